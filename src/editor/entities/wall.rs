//! The tools and handles of walls, rooms, railings and fences.

use crate::commands::{Adjustment, Command, Draft, RADIUS, WALL_LENGTH};
use crate::construct::View;
use crate::construct::roof::RoofBody;
use crate::construct::tiles::TileShape;
use crate::editor::Faces;
use crate::editor::dimensions::{self, Dimension};
use crate::editor::editable::Editable;
use crate::editor::faces::of_wall;
use crate::editor::handles::{Handle, Motion, Pull, sideways};
use crate::editor::proposal::Line;
use crate::editor::tools::{Action, Tool, ToolGroup, ToolOptions, ToolOptionsPatch, ToolSettings, room, wall};
use crate::editor::{Row, outline};
use crate::geometry::{Curve, lift};
use crate::lot::{
    Declared, Entity, Field, Id, Lot, MOST_WALL_TURN, Milli, Patch, Point, Wall, WallKind, WallOrnament, WallPatch,
};
use std::rc::Rc;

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
            tool("round-room", room::ROUND, plain()).labelled("Round"),
            tool("polygon", room::CLICKED, plain()),
            tool("half-wall", wall::WALL, WallPatch { half: Some(true), ..plain() }),
            tool("railing", wall::WALL, WallPatch { kind: Some(WallKind::Railing), ..plain() }),
            tool("fence", wall::WALL, WallPatch { kind: Some(WallKind::Fence), ..plain() }),
            tool("erase", wall::ERASE, plain()).with_options(erasing),
        ]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        vec![outline::of_curve(&self.line(), draft.settings().floor(self.storey()))]
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let floor = draft.settings().floor(self.storey());
        let tile = draft.settings().tile.get();
        let level = self.level;
        let end = |name: &str, from: Point| Handle {
            name: name.into(),
            at: lift(from.get(), floor),
            motion: Motion::Plan,
            hint: "Drag to move this corner",
            datum: None,
            span: None,
            warning: None,
            edit: Rc::new(move |pull| vec![Command::MoveCorner { level, from, to: pull.point(from.get(), tile) }]),
        };
        let set_height = |height| Patch::Wall(WallPatch { height, ..WallPatch::default() });
        let height = Handle::rising(id, lift(self.line().middle(), floor), self.height.get(), [0.2, 0.1], set_height);
        if draft.is_of_tower(self) {
            return Vec::from_iter(radius_handle(id, self, floor, tile).into_iter().chain([height]));
        }
        vec![end("from", self.from), end("to", self.to), height, bow_handle(id, self, draft)]
    }

    fn dimensions(&self, id: Id, draft: &Draft, _view: &View, faces: Faces) -> Vec<Dimension> {
        if draft.is_of_tower(self) {
            return Vec::new();
        }
        let length = self.line().length();
        let grow =
            move |_: &Draft, by: f64| vec![Command::SetWallLength { id, length: Milli::new(length + by), above: true }];
        let own = Dimension { name: "length".into(), measured: of_wall(draft, id, self, faces), grow: Box::new(grow) };
        [own].into_iter().chain(dimensions::across_rooms(draft, self, faces)).collect()
    }

    fn rows(&self, _declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let mut fields = vec![Self::KIND, Self::HEIGHT];
        if self.paint.is_empty() {
            fields.push(Self::MATERIAL);
        } else if self.has_bare_face() {
            fields.push(Self::MATERIAL.label("Where unpainted"));
        }
        fields.extend(design_of(self.kind));
        if self.kind == WallKind::Wall {
            fields.extend([Self::HALF, Self::THICKNESS, Self::CORNERS]);
            if self.trim.is_some() {
                fields.push(Self::TRIM);
            }
        }
        let mut rows = Row::of_fields(&fields);
        rows.insert(1, Row::from(WALL_LENGTH).showing(self.line().length()));
        rows.push(Row::from(Self::BULGE).showing(self.bulge));
        rows.extend(self.line().circle().map(|circle| Row::from(RADIUS).showing(Milli::new(circle.radius))));
        if self.kind == WallKind::Wall {
            let ornament = Row::of_fields(WallOrnament::FIELDS).into_iter();
            rows.extend(ornament.map(|row| row.in_section("Ornament of this storey")));
        }
        rows
    }
}

fn design_of(kind: WallKind) -> Option<Field> {
    match kind {
        WallKind::Wall => None,
        WallKind::Railing => Some(Wall::RAILING_DESIGN),
        WallKind::Fence => Some(Wall::FENCE_DESIGN),
    }
}

/// The walls that carry it on upward are bowed with it.
fn bow_handle(id: Id, wall: &Wall, draft: &Draft) -> Handle {
    let (line, step) = (wall.line(), draft.settings().tile.get() / 4.0);
    let is_alike = |upper: &Wall| upper.line() == line;
    let above = draft.walls_on_top(wall).into_iter().filter(|&upper| draft.wall(upper).is_some_and(is_alike));
    let ids: Vec<Id> = [id].into_iter().chain(above).collect();
    let top_level = wall.level + (ids.len() - 1) as u8;
    let rests_on_it = |roof: &RoofBody| {
        roof.storey.level == top_level + 1 && roof.footprint.edge_distance(line.chord().middle()) < 0.01
    };
    let roofs = draft.built().bare_roofs(&[line.bounds()]);
    let is_under_fixed_roof = wall.encloses()
        && roofs
            .iter()
            .any(|roof| rests_on_it(roof) && !draft.lot().entity(roof.id).is_ok_and(Entity::follows_building));
    let most = Curve::turning(line.chord(), (MOST_WALL_TURN - 10.0).to_radians()).bulge;
    let edit = move |pull: Pull| {
        let bulge = Some(Milli::new(pull.round(line.bulge + pull.distance, step).clamp(-most, most)));
        ids.iter().map(|&id| Command::update::<Wall>(id, WallPatch { bulge, ..WallPatch::default() })).collect()
    };
    let floor = draft.settings().floor(wall.storey());
    Handle {
        name: "bow".into(),
        at: lift(line.middle(), floor),
        motion: sideways(-line.chord().normal(), step),
        hint: "Drag to bow it into a curve",
        datum: line.is_arc().then(|| lift(line.chord().middle(), floor)),
        span: None,
        warning: is_under_fixed_roof
            .then_some("only an auto roof follows a curve, and this wall is under another kind"),
        edit: Rc::new(edit),
    }
}

fn radius_handle(id: Id, wall: &Wall, floor: f64, tile: f64) -> Option<Handle> {
    let circle = wall.line().circle()?;
    let middle = wall.line().middle();
    let step = tile / 4.0;
    let edit = move |pull: Pull| {
        let radius = RADIUS.clamp(Milli::new(pull.round(circle.radius + pull.distance, step)));
        vec![Command::Adjust { id, adjustment: Adjustment::Radius(radius) }]
    };
    Some(Handle {
        name: "radius".into(),
        at: lift(middle, floor),
        motion: sideways((middle - circle.centre).normalize(), step),
        hint: "Drag to change the radius",
        datum: Some(lift(circle.centre, floor)),
        span: None,
        warning: None,
        edit: Rc::new(edit),
    })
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
    rows.extend(set.kind.and_then(design_of).map(Row::of_spec));
    if is_solid && set.half != Some(true) {
        rows.push(ToolOptions::LIFT.into());
    }
    rows
}
