//! The tape measure, and the arrow that sets true north.

use super::{Action, Tool, ToolGroup};
use crate::commands::Command;
use crate::construct::Surface;
use crate::editor::context::Context;
use crate::editor::gesture::Pointer;
use crate::editor::outline;
use crate::editor::proposal::{Line, Proposal, Then};
use crate::editor::sizes::Size;
use crate::geometry::{PickByNumber, Rect, V3, bearing_of, heading, lift, plan};
use crate::lot::{Milli, SettingsPatch};

/// A tape that rises by less than this is level, and one that runs by less is plumb.
const LEVEL: f64 = 0.005;

pub fn tools() -> Vec<Tool> {
    let tape = Action::new("tape", tape, "Drag from one point to another, or click both").with_faces();
    let north = Action::new("north", north, "Drag an arrow that points to true north");
    vec![
        Tool::new("tape", ToolGroup::Measure, tape),
        Tool::new("north", ToolGroup::Measure, north).labelled("True north"),
    ]
}

/// The corner of a wall, a roof or a shape that is near the pointer and is not hidden behind what it is on.
fn corner_near(context: &Context, pointer: &Pointer, seen: V3) -> Option<V3> {
    let reach = pointer.reach() * pointer.optics.metres_per_pixel(seen, pointer.size);
    let groups = context.scene.groups_near(Rect::square(plan(seen), reach));
    let parts = groups.iter().flat_map(|group| group.parts());
    let solid = parts.filter(|part| {
        part.instance.is_none() && !part.is_trim && part.surface != Surface::Ground && context.view.shows(part)
    });
    let corners = solid.flat_map(|part| &part.mesh.positions).filter(|corner| corner.distance(seen) < 2.0 * reach);
    let near = corners.filter(|&&corner| pointer.pixels_from(corner) < 0.6 * pointer.reach());
    near.min_by_number(|&&each| pointer.pixels_from(each)).copied()
}

/// A plan measures on the level, whatever is pointed at.
fn end_at(context: &Context, pointer: &Pointer) -> V3 {
    let hit = context.hit(pointer);
    let seen = hit.as_ref().map_or_else(|| lift(context.on_plane(pointer, 0.0), 0.0), |hit| hit.position());
    let corner = corner_near(context, pointer, seen).filter(|_| !pointer.modifiers.free);
    let is_flat = pointer.optics.is_flat;
    let in_plan = || {
        let held = context.held(plan(seen), hit.as_ref().map_or(1, |hit| hit.level), pointer);
        let is_underfoot = is_flat || hit.as_ref().is_none_or(|hit| hit.normal[1] > 0.99);
        if is_underfoot { lift(held.point, seen.y) } else { seen }
    };
    let end = corner.unwrap_or_else(in_plan);
    if is_flat { end.with_y(0.0) } else { end }
}

/// The last measure stays until another is begun.
fn tape(context: &Context) -> Proposal {
    let (gesture, pointer) = (context.gesture, &context.pointer);
    let mut open = None;
    let mut last = None;
    for touch in &gesture.earlier {
        let is_dragged = touch.press.pixel.distance(touch.release.pixel) > touch.press.reach();
        match open.take().filter(|_| !is_dragged).or(is_dragged.then_some(&touch.press)) {
            Some(first) => last = Some([first, &touch.release]),
            None => open = Some(&touch.release),
        }
    }
    let first = if gesture.is_drag { gesture.press.as_ref() } else { open };
    let ends = first.map(|first| [first, pointer]).or(last).map(|ends| ends.map(|end| end_at(context, end)));
    let mut proposal = Proposal { dots: vec![end_at(context, pointer)], then: Then::Continue, ..Proposal::default() };
    if let Some([from, to]) = ends {
        proposal.dots.extend([from, to]);
        proposal.lines.push(Line::open(vec![from, to]).measured());
        if (to.y - from.y).abs() > LEVEL && plan(from).distance(plan(to)) > LEVEL {
            let (low, high) = if from.y < to.y { (from, to) } else { (to, from) };
            proposal.lines.push(Line::open(vec![low, high.with_y(low.y), high]).measured());
        }
    }
    proposal
}

fn north(context: &Context) -> Proposal {
    if !context.gesture.is_drag {
        return Proposal::default();
    }
    let (aim, pointer) = (context.aim(context.start(), 1), &context.pointer);
    let dragged = context.on_plane(pointer, aim.floor) - aim.point;
    let bearing = pointer.typed[0].unwrap_or((bearing_of(dragged) * 10.0).round() / 10.0);
    context.offer_sizes(pointer, &[Size::angle("Direction", bearing)]);
    let arrow = outline::arrow(aim.point, heading(bearing) * dragged.length().max(2.0));
    let settings = SettingsPatch { north: Some(Milli::new(-bearing).as_bearing()), ..SettingsPatch::default() };
    Proposal {
        commands: vec![Command::Configure(settings)],
        lines: vec![Line::open(Context::at_floor(&aim, &arrow))],
        ..Proposal::hint("Release to make this true north")
    }
}
