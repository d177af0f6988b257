//! The gestures of the garden's tools: lines, outlines and strokes over the ground.

use super::polygon;
use crate::commands::Command;
use crate::construct::ground::Terrain;
use crate::editor::context::Context;
use crate::editor::gesture::Pointer;
use crate::editor::proposal::{Line, Proposal, Then};
use crate::geometry::{Segment, V2, V3, lift, ring};
use crate::lot::{Point, Storey};

/// A line that is drawn freehand keeps a point about this often, in metres.
const FREEHAND_STEP: f64 = 1.5;
pub const LINE_HINT: &str = "Drag to draw it, or click its points one by one";
pub const OUTLINE_HINT: &str = "Drag out a rectangle, or click the corners of any outline";

/// Points on the ground, with enough between them to follow it.
pub fn draped(terrain: &Terrain, points: &[V2]) -> Vec<V3> {
    let pieces = points.windows(2).flat_map(|pair| terrain.draped(Segment::new(pair[0], pair[1])));
    let onward = pieces.map(|(piece, heights)| lift(piece.b, heights[1]));
    points.first().map(|&first| lift(first, terrain.height(first))).into_iter().chain(onward).collect()
}

/// The ground under the drag so far, with a point about every `step` and one at its end.
pub fn stroke(context: &Context, step: f64) -> Vec<V2> {
    let trail: Vec<V2> = context.trail().filter_map(|pointer| context.on_ground(pointer)).collect();
    let mut points: Vec<V2> = Vec::new();
    for &point in &trail {
        if points.last().is_none_or(|last| last.distance(point) >= step) {
            points.push(point);
        }
    }
    if let Some(&end) = trail.last() {
        // A last piece that is much shorter than the rest would put a hook in a curve.
        if points.len() > 1 && points[points.len() - 1].distance(end) < step / 2.0 {
            points.pop();
        }
        points.push(end);
    }
    points.dedup();
    points
}

/// A stroke of a round brush. It is previewed only once it has begun.
pub fn brushed(context: &Context, radius: f64, command: impl FnOnce(Vec<Point>) -> Command) -> Proposal {
    let rim = context.on_ground(&context.pointer).map(|centre| {
        let round = ring::circle(48).into_iter().map(|way| centre + way * radius);
        Line::closed(round.map(|point| lift(point, context.scene.terrain.height(point))).collect())
    });
    let points = stroke(context, (radius / 4.0).min(1.0));
    let is_painting = context.gesture.press.is_some() && !points.is_empty();
    let proposal = if is_painting { Proposal::of(command(Point::list(&points)), "") } else { Proposal::default() };
    Proposal { lines: Vec::from_iter(rim), ..proposal }
}

/// A line that is dragged freehand, or clicked point by point until its last or its first point is clicked again.
/// `command` is also told whether it was freehand.
pub fn line(context: &Context, command: impl FnOnce(Vec<Point>, bool) -> Command) -> Proposal {
    if context.gesture.is_drag && context.gesture.earlier.is_empty() {
        let mut points = straightened(context, stroke(context, FREEHAND_STEP));
        if let [first] | [first, _] = points[..] {
            let way = context.sized_way(&context.pointer, "Length", points[points.len() - 1] - first);
            points = vec![first, first + way];
            points.dedup();
        }
        if points.len() < 2 {
            return Proposal::default();
        }
        return Proposal::of(command(Point::list(&points), points.len() > 2), "Release to lay it");
    }
    let (points, is_finished) = clicked_line(context);
    let terrain = &context.scene.terrain;
    let dots: Vec<V3> = points.iter().map(|&point| lift(point, terrain.height(point))).collect();
    let lines = vec![Line::open(dots[dots.len().saturating_sub(2)..].to_vec()).measured()];
    let then = if is_finished { Then::Stay } else { Then::Continue };
    if points.len() < 2 {
        return Proposal { dots, then, ..Proposal::default() };
    }
    let hint = if is_finished { "Click to finish it" } else { "Click the next point, or the last one again to finish" };
    Proposal { dots, lines, then, ..Proposal::of(command(Point::list(&points), false), hint) }
}

/// Points keep to half tiles, unless snapping is off.
fn snapped(context: &Context, point: V2, pointer: &Pointer) -> V2 {
    context.snapped(2.0 * point, pointer) / 2.0
}

/// A stroke that is nearly straight was meant to be straight.
fn straightened(context: &Context, points: Vec<V2>) -> Vec<V2> {
    let [first, .., last] = points[..] else { return points };
    let chord = Segment::new(first, last);
    if points.iter().any(|&point| chord.distance(point) > 0.1 + 0.025 * chord.length()) {
        return points;
    }
    let mut ends = [first, last].map(|end| snapped(context, end, &context.pointer)).to_vec();
    ends.dedup();
    ends
}

/// The points so far, with the pointer's, and whether a click there would finish the line.
fn clicked_line(context: &Context) -> (Vec<V2>, bool) {
    let at = |pointer: &Pointer| Some(snapped(context, context.on_ground(pointer)?, pointer));
    let next = |points: &[V2], pointer: &Pointer| {
        let pointed = at(pointer)?;
        Some(points.last().map_or(pointed, |&last| last + context.sized_way(pointer, "Length", pointed - last)))
    };
    let mut points: Vec<V2> = Vec::new();
    for touch in &context.gesture.earlier {
        points.extend(next(&points, &touch.release));
    }
    points.dedup();
    let (pointer, coming) = (&context.pointer, next(&points, &context.pointer));
    if pointer.typed != [None; 2] {
        return (points.into_iter().chain(coming).collect(), false);
    }
    let is_on = |point: &V2| {
        at(pointer) == Some(*point)
            || pointer.pixels_from(lift(*point, context.scene.terrain.height(*point))) < pointer.reach()
    };
    if points.last().is_some_and(is_on) {
        let is_line = points.len() > 1;
        return (points, is_line);
    }
    let closes = points.len() > 2 && is_on(&points[0]);
    points.extend(if closes { Some(points[0]) } else { at(pointer) });
    (points, closes)
}

/// A rectangle that is dragged out, or an outline that is clicked corner by corner.
pub fn outline(context: &Context, command: impl FnOnce(Vec<Point>) -> Command) -> Proposal {
    outline_on(context, 1, |outline, _| command(outline))
}

/// The same on any level.
pub fn outline_on(context: &Context, level: u8, command: impl FnOnce(Vec<Point>, Storey) -> Command) -> Proposal {
    let aim = context.aim(polygon::first(context), level);
    let clicked = polygon::clicked(context, &aim);
    let dragged = context.gesture.earlier.is_empty().then(|| polygon::dragged(context, &aim, false, None)).flatten();
    let (corners, hint) = match (dragged, clicked) {
        (Some(corners), _) => (corners, "Release to lay it"),
        (None, Ok(closed)) => (closed.corners, "Click to close the outline"),
        (None, Err(drawing)) if context.gesture.earlier.is_empty() => return Proposal { hint: "", ..*drawing },
        (None, Err(drawing)) => return *drawing,
    };
    let lines = vec![Line::open(Context::at_floor(&aim, &corners[..3])).measured()];
    Proposal { lines, ..Proposal::of(command(Point::list(&corners), aim.storey), hint) }
}
