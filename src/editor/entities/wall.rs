//! The tools and handles of walls, rooms, railings and fences.

use crate::commands::{Command, Draft};
use crate::construct::tiles::TileShape;
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Motion};
use crate::editor::proposal::Line;
use crate::editor::tools::{Action, Tool, ToolGroup, ToolOptions, ToolOptionsPatch, ToolSettings, room, wall};
use crate::editor::{Row, outline};
use crate::geometry::lift;
use crate::lot::{Id, Lot, Patch, Point, Wall, WallKind, WallPatch};

impl Editable for Wall {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool = |name: &str, action: Action, usual: WallPatch| {
            Tool::new(name, ToolGroup::Walls, action).making::<Self>(usual).with_rows(options)
        };
        let plain = WallPatch::default;
        let diamond = ToolOptionsPatch { shape: Some(TileShape::Diamond), ..ToolOptionsPatch::default() };
        let erasing = ToolOptionsPatch { erase: Some(true), ..ToolOptionsPatch::default() };
        vec![
            tool("wall", wall::WALL, plain()),
            tool("room", room::DRAGGED, plain()),
            tool("diamond", room::DRAGGED, plain()).with_options(diamond),
            tool("polygon", room::CLICKED, plain()),
            tool("half-wall", wall::WALL, WallPatch { half: Some(true), ..plain() }),
            tool("railing", wall::WALL, WallPatch { kind: Some(WallKind::Railing), ..plain() }),
            tool("fence", wall::WALL, WallPatch { kind: Some(WallKind::Fence), ..plain() }),
            tool("erase", wall::ERASE, plain()).with_options(erasing),
        ]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        let ends = [self.from.get(), self.to.get()];
        vec![Line::open(outline::at_height(&ends, draft.settings().floor(self.storey()))).measured()]
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let (floor, tile, level) = (draft.settings().floor(self.storey()), draft.settings().tile.get(), self.level);
        let end = |name: &str, from: Point| Handle {
            name: name.into(),
            at: lift(from.get(), floor),
            motion: Motion::Plan,
            hint: "Drag to move this corner",
            datum: None,
            edit: Box::new(move |pull| vec![Command::MoveCorner { level, from, to: pull.point(from.get(), tile) }]),
        };
        let set_height = |height| Patch::Wall(WallPatch { height, ..WallPatch::default() });
        let height = Handle::rising(id, lift(self.line().middle(), floor), self.height.get(), [0.2, 0.1], set_height);
        vec![end("from", self.from), end("to", self.to), height]
    }

    fn rows(&self, _declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let mut fields = vec![Self::KIND, Self::HEIGHT];
        if self.paint.is_empty() {
            fields.push(Self::MATERIAL);
        } else if self.has_bare_face() {
            fields.push(Self::MATERIAL.label("Where unpainted"));
        }
        if self.kind == WallKind::Wall {
            fields.extend([Self::HALF, Self::THICKNESS, Self::CORNERS]);
            if self.trim.is_some() {
                fields.push(Self::TRIM);
            }
        }
        Row::of_fields(&fields)
    }
}

fn options(settings: &ToolSettings) -> Vec<Row> {
    if settings.options.erase == Some(true) {
        return Vec::new();
    }
    let set = settings.spec_of::<Wall>().fields;
    let is_solid = set.kind.is_none_or(|kind| kind == WallKind::Wall);
    let mut rows = Vec::new();
    if is_solid {
        rows.push(Row::of_spec(Wall::THICKNESS));
    }
    rows.extend([Wall::HEIGHT.step(0.1), Wall::MATERIAL].map(Row::of_spec));
    if is_solid && set.half != Some(true) {
        rows.push(ToolOptions::LIFT.into());
    }
    rows
}
