//! Selecting with a box, and repeating the selection along a line or round a point.

use super::{Action, Tool, ToolGroup, ToolOptions, select};
use crate::commands::{Command, Repeating};
use crate::editor::context::Context;
use crate::editor::proposal::{Cursor, Line, Proposal, Then};
use crate::editor::sizes::Size;
use crate::editor::{Row, Selection, picking};
use crate::geometry::{Rect, V2, bearing_of, heading, lift, plan};
use crate::lot::{Id, Milli};

pub fn tools() -> Vec<Tool> {
    let tool =
        |name, propose, hint| Tool::new(name, ToolGroup::Arrange, Action::new(name, propose, hint).on_selection());
    let rows = |_: &_| Row::of_fields(&[ToolOptions::COPIES, ToolOptions::LINKED]);
    vec![
        tool("box-select", boxed, "Drag a box round things. Shift adds to the selection"),
        tool("repeat", along_line, "Drag from the selection to where the first copy goes")
            .labelled("Repeat in line")
            .with_rows(rows),
        tool("repeat-round", round_point, "Click the point to go round, or drag from it to set the angle")
            .with_rows(rows),
    ]
}

pub fn boxed(context: &Context) -> Proposal {
    if !context.gesture.is_drag {
        return Proposal::default();
    }
    let rubber_band = Rect::around([context.start().pixel, context.pointer.pixel]);
    let mut ids: Vec<Id> = if context.pointer.modifiers.more { context.selection.ids.clone() } else { Vec::new() };
    let more: Vec<Id> = picking::within(context, rubber_band).into_iter().filter(|id| !ids.contains(id)).collect();
    ids.extend(more);
    let then = Then::SelectAndReturn(Selection::of(ids));
    Proposal { rubber_band: Some(rubber_band), then, ..Proposal::hint("Release to select what is wholly in the box") }
}

fn repeating(context: &Context) -> Repeating {
    let ToolOptions { copies, linked, .. } = *context.options;
    Repeating { ids: context.selection.ids.clone(), count: copies, linked, together: true, ..Repeating::default() }
}

fn proposal(repeating: Repeating, hint: &'static str) -> Proposal {
    Proposal::placing(Command::Repeat(repeating), hint)
}

/// While nothing is selected, a click selects.
fn choice(context: &Context) -> Proposal {
    let id = context.hit(context.start()).and_then(|hit| hit.id).filter(|&id| !context.draft.is_locked(id));
    let then = Then::Select(Selection::of(id.map_or_else(Vec::new, |id| select::chosen_with(context, id))));
    Proposal { then, cursor: Cursor::Pointer, ..Proposal::hint("Click what you want to repeat") }
}

fn along_line(context: &Context) -> Proposal {
    if context.selection.ids.is_empty() {
        return choice(context);
    }
    if !context.gesture.is_drag {
        return Proposal::default();
    }
    let (start, pointer) = (context.start(), &context.pointer);
    let grip = context.hit(start).map_or_else(|| lift(context.on_plane(start, 0.0), 0.0), |hit| hit.position());
    let dragged = context.on_plane(pointer, grip.y) - plan(grip);
    let by = context.sized_way(pointer, "Spacing", context.snapped(dragged * 2.0, pointer) / 2.0);
    if by.length() < 0.01 {
        return Proposal::default();
    }
    let lines = vec![Line::open(vec![grip, grip + lift(by, 0.0)]).measured()];
    Proposal {
        lines,
        ..proposal(Repeating { by: Some(by.into()), ..repeating(context) }, "Release to make the copies")
    }
}

fn round_point(context: &Context) -> Proposal {
    let Ok(Some(middle)) = context.draft.pivot_of(&context.selection.ids, context.step()) else {
        return choice(context);
    };
    let (start, pointer) = (context.start(), &context.pointer);
    let aim = context.aim_to_build(start);
    // A table is seldom on the grid, and chairs go round its middle.
    let object = context.hit(start).and_then(|hit| Some(context.entity_of(&hit)?.as_object()?.at.get()));
    let pivot = object.unwrap_or_else(|| context.corner(aim.point, aim.storey.level, start));
    let mut given = Repeating { around: Some(pivot.into()), ..repeating(context) };
    let mut lines = Vec::new();
    if context.gesture.is_drag {
        let (first, reach) = (bearing_of(middle - pivot), middle.distance(pivot));
        let dragged = (bearing_of(context.reached(&aim, pointer) - pivot) - first + 180.0).rem_euclid(360.0) - 180.0;
        let degrees = pointer.typed[0].unwrap_or((dragged / 15.0).round() * 15.0);
        context.offer_sizes(pointer, &[Size::angle("Angle", degrees)]);
        given.degrees = Some(Milli::new(degrees)).filter(|degrees| *degrees != Milli::ZERO);
        let arms: [V2; 3] = [middle, pivot, pivot + heading(first + degrees) * reach];
        lines.push(Line::open(Context::at_floor(&aim, &arms)));
    }
    Proposal { lines, dots: Context::at_floor(&aim, &[pivot]), ..proposal(given, "") }
}
