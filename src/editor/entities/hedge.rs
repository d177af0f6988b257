//! The tool and handles of hedges.

use crate::commands::{Command, Draft};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::garden::{line_on_ground, of_line};
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, garden};
use crate::lot::{Hedge, HedgePatch, Id, Lot, Patch};

impl Editable for Hedge {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action = Action::new("hedge", propose, garden::LINE_HINT);
        let tool = Tool::new("hedge", ToolGroup::Garden, action).making::<Self>(HedgePatch::default());
        vec![tool.with_rows(|_| [Self::HEIGHT, Self::WIDTH, Self::SMOOTH].map(Row::of_spec).into())]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        line_on_ground(draft, &self.line())
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        of_line(id, draft, &self.points, |points| {
            Patch::Hedge(HedgePatch { points: Some(points), ..HedgePatch::default() })
        })
    }
}

fn propose(context: &Context) -> Proposal {
    garden::line(context, |points, is_freehand| {
        let patch = HedgePatch { points: Some(points), smooth: is_freehand.then_some(true), ..HedgePatch::default() };
        Command::add::<Hedge>(context.spec::<Hedge>(patch))
    })
}
