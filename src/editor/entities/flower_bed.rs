//! The tool and handles of flower beds.

use crate::commands::{Command, Draft};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::garden::{of_outline, rings_on_ground};
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, garden};
use crate::lot::{FlowerBed, FlowerBedPatch, Id, Lot, Patch};

impl Editable for FlowerBed {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action = Action::new("flower-bed", propose, garden::OUTLINE_HINT);
        let tool = Tool::new("flower-bed", ToolGroup::Garden, action).making::<Self>(FlowerBedPatch::default());
        vec![tool.with_rows(|_| [Self::SMOOTH, Self::PLANTS].map(Row::of_spec).into())]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        rings_on_ground(draft, &self.region())
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        of_outline(id, draft, &self.outline, |outline| {
            Patch::FlowerBed(FlowerBedPatch { outline: Some(outline), ..FlowerBedPatch::default() })
        })
    }
}

fn propose(context: &Context) -> Proposal {
    garden::outline(context, |outline| {
        Command::add::<FlowerBed>(
            context.spec::<FlowerBed>(FlowerBedPatch { outline: Some(outline), ..FlowerBedPatch::default() }),
        )
    })
}
