//! The column tool.

use crate::commands::Draft;
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, place};
use crate::lot::{Column, ColumnPatch, Id, Lot};

impl Editable for Column {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action = Action::new("column", propose, "Click to place a column");
        let tool = Tool::new("column", ToolGroup::Stairs, action).making::<Self>(ColumnPatch::default());
        vec![tool.with_rows(|_| [Self::KIND, Self::WIDTH.step(0.02), Self::MATERIAL].map(Row::of_spec).into())]
    }

    fn outline(&self, _id: Id, _draft: &Draft) -> Vec<Line> {
        Vec::new()
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}

fn propose(context: &Context) -> Proposal {
    place::on_floor::<Column>(context, |storey, at| ColumnPatch {
        at: Some(at),
        level: Some(storey.level),
        base: Some(storey.base),
        ..ColumnPatch::default()
    })
}
