//! The tools and handles of traced pictures.

use crate::commands::{Command, Draft};
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Pull, Span, sideways};
use crate::editor::proposal::{Line, Proposal, Then};
use crate::editor::sizes::Size;
use crate::editor::tools::{Action, Tool, ToolGroup};
use crate::editor::{Row, Selection, outline, picking};
use crate::geometry::{Frame, Segment, V2, lift, plan};
use crate::lot::{Control, Entity, Id, Lot, Milli, Patch, Tracing, TracingPatch};

fn with_width(width: f64) -> TracingPatch {
    TracingPatch { width: Some(Milli::new(width)), ..TracingPatch::default() }
}

impl Editable for Tracing {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let hint = "Choose a plan or an aerial photo, or drop one here";
        let choose = Tool::new("trace", ToolGroup::Measure, Action::new("trace", |_| Proposal::default(), hint));
        let hint = "Drag between two points of the picture, and type how far apart they really are";
        vec![
            choose.labelled("Trace a picture").with_rows(|_| vec![Row::from(Self::IMAGE.control(Control::Picture))]),
            Tool::new("scale-picture", ToolGroup::Measure, Action::new("scale-picture", scale, hint))
                .labelled("Scale it"),
        ]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        vec![Line::closed(outline::at_height(&self.corners(), draft.settings().floor(self.storey())))]
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let (frame, width) = (Frame::new(self.at.get(), self.yaw.get()), self.width.get());
        let middle = lift(frame.origin, draft.settings().floor(self.storey()));
        let resize = move |pull: Pull| Patch::Tracing(with_width((width + 2.0 * pull.distance).max(0.1)));
        let at = middle + lift(frame.right * width / 2.0, 0.0);
        let size = Handle::new(id, "right", at, sideways(frame.right, 0.1), "Drag to scale the picture", resize);
        // A scan is seldom out by as much as a step of the usual handle.
        let set_yaw = |yaw| Patch::Tracing(TracingPatch { yaw, ..TracingPatch::default() });
        let arm = frame.direction(V2::NEG_Y * width * self.image.aspect() / 2.0);
        let Handle { edit, .. } = Handle::turning(id, middle, arm, self.yaw, set_yaw);
        let freely = std::rc::Rc::new(move |pull: Pull| edit(Pull { grid: None, ..pull }));
        vec![
            Handle { span: Some(Span { gain: 2.0, ..Span::of(Size::length("Width", width)) }), ..size },
            Handle { edit: freely, ..Handle::turning(id, middle, arm, self.yaw, set_yaw) },
        ]
    }

    fn rows(&self, mut declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        declared.insert(1, Self::YAW.into());
        declared
    }
}

/// The picture is scaled about its middle.
fn scale(context: &Context) -> Proposal {
    let Some((id, grip)) = picking::tracing(context, context.start(), None) else { return Proposal::default() };
    let Ok(Entity::Tracing(tracing)) = context.draft.lot().entity(id) else { return Proposal::default() };
    let line = Segment::new(plan(grip), context.on_plane(&context.pointer, grip.y));
    if !context.gesture.is_drag || line.length() < 0.01 {
        return Proposal { dots: vec![grip], ..Proposal::default() };
    }
    let length = context.sized(&context.pointer, "True length", line.length());
    let ends = vec![grip, lift(line.b, grip.y)];
    let shown = Proposal { lines: vec![Line::open(ends.clone())], dots: ends, ..Proposal::default() };
    if context.pointer.typed[0].is_none() {
        return Proposal {
            then: Then::AskSize,
            hint: "Type how far apart the two points really are, and press Enter",
            ..shown
        };
    }
    let scaled = Command::update::<Tracing>(id, with_width(tracing.width.get() * length / line.length()));
    Proposal {
        commands: vec![scaled],
        then: Then::SelectAndReturn(Selection::of(vec![id])),
        hint: "Press Enter to scale it",
        ..shown
    }
}
