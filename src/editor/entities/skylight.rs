//! The skylight tool.

use crate::commands::Draft;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::outline;
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, place};
use crate::lot::{Id, Lot, Skylight, SkylightPatch};

impl Editable for Skylight {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        vec![Tool::new("skylight", ToolGroup::Roofs, place::on_roof::<Self>()).making::<Self>(SkylightPatch::default())]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        outline::of_unbuilt(draft, id, self.width, self.length)
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}
