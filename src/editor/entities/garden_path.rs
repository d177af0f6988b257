//! The tools and handles of paths and drives.

use crate::commands::{Command, Draft};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::garden::{line_on_ground, of_line};
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, garden};
use crate::lot::{GardenPath, GardenPathPatch, Id, Lot, Milli, Patch, Pattern};

impl Editable for GardenPath {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let drive = GardenPathPatch {
            width: Some(Milli(3000)),
            material: Some(Pattern::GRAVEL.plain()),
            ..GardenPathPatch::default()
        };
        let tool = |(name, usual)| {
            let tool = Tool::new(name, ToolGroup::Garden, Action::new("path", propose, garden::LINE_HINT))
                .making::<Self>(usual);
            tool.with_rows(|_| [Self::WIDTH, Self::MATERIAL, Self::SMOOTH].map(Row::of_spec).into())
        };
        [("path", GardenPathPatch::default()), ("drive", drive)].map(tool).into()
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        line_on_ground(draft, &self.line())
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        of_line(id, draft, &self.points, |points| {
            Patch::GardenPath(GardenPathPatch { points: Some(points), ..GardenPathPatch::default() })
        })
    }
}

fn propose(context: &Context) -> Proposal {
    garden::line(context, |points, _| {
        Command::add::<GardenPath>(
            context.spec::<GardenPath>(GardenPathPatch { points: Some(points), ..GardenPathPatch::default() }),
        )
    })
}
