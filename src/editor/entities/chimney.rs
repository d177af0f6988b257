//! The chimney tool.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, place};
use crate::lot::{Chimney, ChimneyPatch, Id, Lot};

impl Editable for Chimney {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        vec![Tool::new("chimney", ToolGroup::Roofs, place::on_roof::<Self>()).making::<Self>(ChimneyPatch::default())]
    }

    fn outline(&self, _id: Id, _draft: &Draft) -> Vec<Line> {
        Vec::new()
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}
