//! The skylight tool.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, place};
use crate::lot::{Id, Lot, Skylight, SkylightPatch};

impl Editable for Skylight {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        vec![Tool::new("skylight", ToolGroup::Roofs, place::on_roof::<Self>()).making::<Self>(SkylightPatch::default())]
    }

    fn outline(&self, _id: Id, _draft: &Draft) -> Vec<Line> {
        Vec::new()
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}
