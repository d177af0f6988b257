//! The chimney tool.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::outline;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, place};
use crate::lot::{Chimney, ChimneyPatch, Id, Lot};

impl Editable for Chimney {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        vec![Tool::new("chimney", ToolGroup::Roofs, place::on_roof::<Self>()).making::<Self>(ChimneyPatch::default())]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        outline::of_unbuilt(draft, id, self.width, self.height)
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}
