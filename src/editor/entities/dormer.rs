//! The dormer tool.

use crate::commands::Draft;
use crate::editor::Row;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::outline;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, place};
use crate::lot::{AutoRoof, Dormer, DormerPatch, Entity, Id, Lot, Roof};

impl Editable for Dormer {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool =
            Tool::new("dormer", ToolGroup::Roofs, place::on_roof::<Self>()).making::<Self>(DormerPatch::default());
        vec![tool.with_rows(|_| [Self::KIND, Self::WIDTH.step(0.1), Self::HEIGHT.step(0.1)].map(Row::of_spec).into())]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        outline::of_unbuilt(draft, id, self.width, self.height)
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }

    fn rows(&self, declared: Vec<Row>, lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let host = lot.entity(self.host).ok();
        let walls =
            if let Some(Entity::Roof(Roof { wall_material, .. }) | Entity::AutoRoof(AutoRoof { wall_material, .. })) =
                host
            {
                Some(*wall_material)
            } else {
                None
            };
        declared.into_iter().map(|row| Row { material: walls, ..row }).collect()
    }
}
