//! Drawing and erasing walls, railings and fences.

use super::{Action, Sight, erase};
use crate::commands::Command;
use crate::editor::Faces;
use crate::editor::context::Context;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::snapping::{Reason, Snapped};
use crate::geometry::{Rect, Segment, V2, bearing_of, heading};
use crate::lot::{Milli, Point, SHORTEST_WALL, Storey, Wall, WallPatch};

pub const WALL: Action = Action::new("wall", propose, "Drag from corner to corner. Alt for no snapping, Ctrl to erase")
    .seeing(Sight::Indoors);

pub const ERASE: Action = Action { hint: erase::HINT, ..WALL };

pub fn propose(context: &Context) -> Proposal {
    if let Some(erasing) = context.erases().then(|| erase::on_wall(context)).flatten() {
        return erasing;
    }
    let (start, pointer) = (context.start(), &context.pointer);
    let aim = context.aim_to_build(start);
    let level = aim.storey.level;
    let from = context.corner(aim.point, level, start);
    let reached = context.reached(&aim, pointer);
    let squared = context.grid.settled(from + eighth_turn(reached - from, context.step()));
    let mut held = context.held(reached, level, pointer);
    // The middle of a wall must not pull one askew that is being drawn square.
    let is_drawn_square =
        from != squared && Segment::new(from, squared).across(reached).abs() < reached.distance(held.point);
    if held.reason == Some(Reason::Middle) && is_drawn_square {
        held = context.held_but_for_middles(reached, level, pointer);
    }
    let corner = held.point;
    // A corner that the grid's directions miss can be joined at any angle.
    let is_off_grid = corner != context.snapped(reached, pointer) || from != context.snapped(from, pointer);
    let is_free = pointer.modifiers.free || (held.is_fixed() && held.lines.is_empty() && is_off_grid);
    let along_wall = || {
        context
            .draft
            .walls_near(level, Rect::around([from]))
            .into_iter()
            .map(|(_, wall)| wall.line())
            .find(|line| line.distance(corner) < 0.01 && line.distance(from) < 0.01)
    };
    let erases = context.erases();
    let to = if let Some(meeting) = meeting_with_curve(context, level, Segment::new(from, squared), reached) {
        meeting
    } else if is_free || (erases && along_wall().is_some()) {
        corner
    } else {
        meeting_with_line(&held, Segment::new(from, squared)).unwrap_or(squared)
    };
    let to = if context.gesture.is_drag { from + context.sized_way(pointer, "Length", to - from) } else { to };
    // Where its faces end depends on walls that are yet to be drawn, so its length is always along its centre line.
    if let Some(length) = context.notes.borrow_mut().sizes.first_mut() {
        length.faces = (context.faces != Faces::Centre).then_some(Faces::Centre);
    }
    if to.distance(corner) > 0.01 {
        let lines: Vec<Segment> = held.lines.iter().copied().filter(|line| line.across(to).abs() < 0.01).collect();
        let snapped = &mut context.notes.borrow_mut().snapped;
        *snapped = snapped.take().filter(|_| !lines.is_empty()).map(|held| Snapped { point: to, lines, ..held });
    }
    if !context.gesture.is_drag || from.distance(to) < 2.0 * SHORTEST_WALL {
        return Proposal { dots: Context::at_floor(&aim, &[from]), ..Proposal::default() };
    }
    let ends = Context::at_floor(&aim, &[from, to]);
    let [from, to] = [from, to].map(Point::from);
    if erases {
        return Proposal {
            lines: vec![Line::open(ends.clone()).measured()],
            dots: ends,
            ..Proposal::of(Command::EraseWalls { level, from, to, bulge: Milli::ZERO }, "Release to erase this stretch")
        };
    }
    let ends_given = WallPatch {
        from: Some(from),
        to: Some(to),
        ..on_storey(context.storey_touching(&aim, &[from.get(), to.get()]))
    };
    let command = Command::DrawWall(context.spec::<Wall>(ends_given));
    Proposal {
        dots: ends,
        level: Some(level),
        ..Proposal::of(command, "Release to build it. Alt for no snapping, Ctrl to erase")
    }
}

/// Where a wall that keeps to the grid's directions crosses a line that the pointer is held on.
fn meeting_with_line(held: &Snapped, way: Segment) -> Option<V2> {
    let mut across =
        held.lines.iter().filter(|line| way.length() > 0.0 && line.normal().dot(way.direction()).abs() > 0.5);
    across.find_map(|line| Some(way.a.lerp(way.b, way.line_crossing(line)?[0])))
}

/// Where a wall that keeps to the grid's directions meets a curved one, if the pointer is near there.
fn meeting_with_curve(context: &Context, level: u8, way: Segment, reached: V2) -> Option<V2> {
    let reach = context.tile() / 2.0;
    if context.pointer.modifiers.free || way.length() < reach {
        return None;
    }
    let near = context.draft.walls_near(level, Rect::square(reached, reach));
    let mut arcs = near.iter().map(|(_, wall)| wall.line()).filter(|line| line.is_arc());
    arcs.find_map(|arc| {
        let meeting = arc.crossing_near(&way.into(), reached)?;
        (meeting.distance(reached) < reach && arc.distance(meeting) < SHORTEST_WALL).then_some(meeting)
    })
}

pub fn on_storey(storey: Storey) -> WallPatch {
    WallPatch { level: Some(storey.level), base: Some(storey.base), ..WallPatch::default() }
}

/// The nearest whole number of steps in the nearest of the eight directions.
fn eighth_turn(offset: V2, grid: f64) -> V2 {
    let step = heading((bearing_of(offset) / 45.0).round() * 45.0).round() * grid;
    step * (offset.dot(step) / step.length_squared()).round()
}
