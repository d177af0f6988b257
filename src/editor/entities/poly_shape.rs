//! The tool and handles of shapes from an outline.

use crate::commands::{Command, Draft};
use crate::construct::View;
use crate::editor::Faces;
use crate::editor::dimensions::{self, Dimension};
use crate::editor::editable::Editable;
use crate::editor::handles::{FINE, Handle, rings};
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, shape};
use crate::editor::{Row, outline};
use crate::geometry::{Region, lift};
use crate::lot::{Id, Lot, Patch, Point, PolyShape, PolyShapePatch, titled};
use std::rc::Rc;

impl Editable for PolyShape {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool =
            Tool::new("poly-shape", ToolGroup::Shapes, shape::POLY_SHAPE).making::<Self>(PolyShapePatch::default());
        vec![tool.with_rows(|_| vec![Row::of_spec(Self::MATERIAL)])]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        let floor = draft.settings().floor(self.storey()) + self.elevation.get();
        vec![Line::closed(outline::at_height(&self.corners(), floor))]
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let floor = draft.settings().floor(self.storey()) + self.elevation.get();
        let tile = draft.settings().tile.get();
        let middle = Region::simple(self.corners()).inner_point();
        let set_outline = |mut rings: Vec<Vec<Point>>| {
            Patch::PolyShape(PolyShapePatch { outline: rings.pop(), ..PolyShapePatch::default() })
        };
        let set_height = |height| Patch::PolyShape(PolyShapePatch { height, ..PolyShapePatch::default() });
        let set_elevation = |elevation| Patch::PolyShape(PolyShapePatch { elevation, ..PolyShapePatch::default() });

        let mut handles = rings::of_rings(id, std::slice::from_ref(&self.outline), floor, tile, Rc::new(set_outline));
        handles.push(Handle::rising(id, lift(middle, floor), self.height.get(), [0.05, tile * FINE], set_height));
        let top = lift(middle, floor + self.height.get());
        handles.push(Handle::lifting(id, top, self.elevation, tile * FINE, set_elevation));
        handles
    }

    fn dimensions(&self, id: Id, draft: &Draft, view: &View, _faces: Faces) -> Vec<Dimension> {
        let set = move |outline| {
            Command::update::<Self>(id, PolyShapePatch { outline: Some(outline), ..PolyShapePatch::default() })
        };
        dimensions::of_outline(
            &self.outline,
            draft.settings().floor(self.storey()) + self.elevation.get(),
            view.looking,
            set,
        )
    }

    fn rows(&self, declared: Vec<Row>, _lot: &Lot, group: Option<&str>) -> Vec<Row> {
        let mut rows = declared;
        rows.extend(group.map(|group| Row::of_group(group, format!("{} faces", titled(group)), self.material)));
        rows
    }
}
