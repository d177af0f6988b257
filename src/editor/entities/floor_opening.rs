//! The tool and handles of floor openings.

use crate::commands::{Command, Draft};
use crate::construct::View;
use crate::editor::context::Context;
use crate::editor::dimensions::{self, Dimension};
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, rings};
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Sight, Tool, ToolGroup, garden};
use crate::editor::{Faces, Row, outline};
use crate::lot::{FloorOpening, FloorOpeningPatch, Id, Lot, Patch, Point};
use std::rc::Rc;

fn with_outline(outline: Vec<Point>) -> FloorOpeningPatch {
    FloorOpeningPatch { outline: Some(outline), ..FloorOpeningPatch::default() }
}

impl Editable for FloorOpening {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let hint = "On an upper floor, drag out the part that is open to the room below";
        let action = Action::new("floor-opening", propose, hint).seeing(Sight::Indoors);
        let tool = Tool::new("floor-opening", ToolGroup::Stairs, action).making::<Self>(FloorOpeningPatch::default());
        vec![tool.labelled("Open floor").with_rows(|_| [Self::RAILING, Self::RAILING_DESIGN].map(Row::of_spec).into())]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        outline::of_region(&self.region(), draft.settings().floor(self.storey()))
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let (floor, tile) = (draft.settings().floor(self.storey()), draft.settings().tile.get());
        let set = |rings: Vec<Vec<Point>>| Patch::FloorOpening(with_outline(rings.concat()));
        rings::of_rings(id, std::slice::from_ref(&self.outline), floor, tile, Rc::new(set))
    }

    fn dimensions(&self, id: Id, draft: &Draft, view: &View, _faces: Faces) -> Vec<Dimension> {
        let set = move |outline| Command::update::<Self>(id, with_outline(outline));
        dimensions::of_outline(&self.outline, draft.settings().floor(self.storey()), view.looking, set)
    }
}

fn propose(context: &Context) -> Proposal {
    let proposal = garden::outline_on(context, context.view.level, |outline, storey| {
        let (level, base) = (Some(storey.level), Some(storey.base));
        Command::add::<FloorOpening>(context.spec::<FloorOpening>(FloorOpeningPatch {
            level,
            base,
            ..with_outline(outline)
        }))
    });
    Proposal { must_be_sound: !context.pointer.modifiers.free, ..proposal }
}
