//! The brush that paints the ground.

use crate::commands::{Command, Draft};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::handles::garden::line_on_ground;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, garden};
use crate::lot::{GroundPaint, GroundPaintPatch, Id, Lot, Patchable};

impl Editable for GroundPaint {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action = Action::new("ground-paint", propose, "Drag over the ground to paint it. Grass takes paint off");
        let tool = Tool::new("ground-paint", ToolGroup::Garden, action).making::<Self>(GroundPaintPatch::default());
        vec![tool.with_rows(|_| [Self::COVER, Self::RADIUS].map(Row::of_spec).into())]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        line_on_ground(draft, &self.points.iter().map(|point| point.get()).collect::<Vec<_>>())
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}

fn propose(context: &Context) -> Proposal {
    let usual = GroundPaint::layered(context.settings.spec_of::<GroundPaint>().fields, GroundPaint::defaults());
    garden::brushed(context, usual.radius.unwrap_or_default().get(), |points| {
        Command::add::<GroundPaint>(
            context.spec::<GroundPaint>(GroundPaintPatch { points: Some(points), ..GroundPaintPatch::default() }),
        )
    })
}
