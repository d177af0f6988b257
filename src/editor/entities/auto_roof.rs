//! The auto roof tool, and its rows. Its handles are in `handles/roof.rs`.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::roof::of_auto_roof;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, auto_roof};
use crate::editor::{Row, outline};
use crate::lot::{AutoRoof, AutoRoofPatch, Id, Lot, RoofEdge};

impl Editable for AutoRoof {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool =
            Tool::new("auto-roof", ToolGroup::Roofs, auto_roof::AUTO_ROOF).making::<Self>(AutoRoofPatch::default());
        vec![tool.with_rows(|_| {
            [Self::PITCH, Self::OVERHANG, Self::THICKNESS, Self::MATERIAL, Self::WALL_MATERIAL].map(Row::of_spec).into()
        })]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        let Some(cluster) = draft.cluster_of(id) else { return Vec::new() };
        let bodies = cluster.structure().roofs.iter().filter(|roof| roof.id == id);
        bodies.flat_map(|roof| outline::of_region(&roof.footprint, roof.floor)).collect()
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        of_auto_roof(draft, id, self)
    }

    fn rows(&self, declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let mut rows = declared;
        rows.push(Row::from(RoofEdge::PITCH).within("edges"));
        rows
    }
}
