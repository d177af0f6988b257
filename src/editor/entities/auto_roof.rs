//! The auto roof tool, and its rows. Its handles are in `handles/roof.rs`.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::roof::of_auto_roof;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, auto_roof};
use crate::editor::{Row, outline};
use crate::geometry::{Rect, lift};
use crate::lot::{AutoRoof, AutoRoofPatch, AutoRoofShape, Id, Lot, Milli, RoofEdge};

impl Editable for AutoRoof {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool =
            Tool::new("auto-roof", ToolGroup::Roofs, auto_roof::AUTO_ROOF).making::<Self>(AutoRoofPatch::default());
        vec![tool.with_rows(|_| {
            [Self::SHAPE, Self::PITCH, Self::OVERHANG, Self::THICKNESS, Self::MATERIAL, Self::WALL_MATERIAL]
                .map(Row::of_spec)
                .into()
        })]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        if let Some(body) = draft.built().bare_roof(id) {
            return outline::of_region(&body.footprint, body.floor);
        }
        // With no walls to take a shape from, it is a small pyramid.
        let centre = Rect::around(self.corners()).centre();
        let floor = draft.settings().floor(self.storey());
        let eaves = outline::at_height(&Rect::square(centre, 1.0).corners(), floor);
        let hips = [0, 1].map(|first| Line::open(vec![eaves[first], lift(centre, floor + 1.0), eaves[first + 2]]));
        hips.into_iter().chain([Line::closed(eaves)]).collect()
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        of_auto_roof(draft, id, self)
    }

    fn rows(&self, declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let mut rows = super::roof::with_bend_and_ornament(declared, [self.curve, self.flare]);
        rows.retain(|row| row.path != Self::DIRECTION.name);
        if matches!(self.shape, AutoRoofShape::Shed | AutoRoofShape::Gable) {
            let facing = self.direction.map_or(0.0, Milli::get);
            rows.push(Row::from(Self::DIRECTION).showing(facing).switched(
                "A direction of my own",
                self.direction.is_some(),
                180.0,
            ));
        }
        rows.push(Row::from(RoofEdge::PITCH).within("edges"));
        rows
    }
}
