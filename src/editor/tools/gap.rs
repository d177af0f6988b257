//! Finds room in a straight wall for a door or a window that the grid would put into a corner or a neighbour.

use crate::construct::wall::{Hole, Piece, Role};
use crate::editor::context::Context;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, PickByNumber, Rect, Segment, V2};
use crate::lot::Opening;

/// How far the pointer may be from a wall, to put something in it.
pub const WALL_REACH: f64 = 0.6;
/// How far it may be from a gap in that wall.
const GAP_REACH: f64 = 0.25;
/// What is left beside it for its casing, if the gap has that much to spare.
const JAMB: f64 = 0.1;

/// The nearest place where it fits, if the grid's place is none and the pointer is at a gap that is wide enough.
pub fn slid_into_gap(context: &Context, level: u8, pointed: V2, opening: &Opening) -> Option<V2> {
    let width = opening.width.get();
    let around = Rect::square(pointed, 2.0 * width + WALL_REACH);
    let mut pieces = context.scene.walls.near(around);
    pieces.retain(|piece| piece.storey.level == level && piece.role == Role::Drawn);
    let nearest = *pieces.iter().min_by_number(|piece| piece.curve.distance(pointed))?;
    if nearest.rounding.is_some() || nearest.curve.distance(pointed) > WALL_REACH {
        return None;
    }
    let middle = nearest.line.along(pointed);
    let line = nearest.line.stretch([middle - 2.0 * width, middle + 2.0 * width]);

    let bottom = nearest.floors[0].max(nearest.floors[1]) + opening.sill.get();
    let mut holes = context.scene.holes.near(around);
    holes.retain(|hole| hole.fits && hole.bottom < bottom + opening.height.get() && hole.top > bottom);

    let wanted = line.along(pointed);
    let distance = |[from, to]: &[f64; 2]| (wanted - wanted.clamp(*from, *to)).abs();
    let gaps = free_stretches(line, &pieces, &holes).into_iter().filter(|gap| distance(gap) <= GAP_REACH);
    let [from, to] = gaps.min_by_number(distance)?;
    let on_grid = line.along(nearest.on_grid(pointed, context.step()));
    let spare = (to - from - width) / 2.0;
    let centre = (from + to) / 2.0;
    let fits_on_grid = (on_grid - centre).abs() <= spare + TOUCH;
    if fits_on_grid || spare < 0.0 {
        return None;
    }
    let play = (spare - JAMB).max(0.0);
    Some(line.at(on_grid.clamp(centre - play, centre + play)))
}

/// Where along a line both faces of a wall are plain, with no corner, joint or opening.
fn free_stretches(line: Segment, pieces: &[&Piece], holes: &[&Hole]) -> Vec<[f64; 2]> {
    let curve = Curve::from(line);
    let mut taken: Vec<[f64; 2]> = holes.iter().flat_map(|hole| curve.overlaps(&hole.line, 2.0 * TOUCH)).collect();
    let in_line: Vec<_> = pieces.iter().filter(|piece| curve.is_overlapped_by(&piece.curve, 2.0 * TOUCH)).collect();
    for side in [-1.0, 1.0] {
        let faces = in_line.iter().flat_map(|piece| piece.outline.spans(&piece.near_face(line, side)));
        taken.extend(curve.gaps(faces.collect(), 2.0 * TOUCH));
    }
    curve.gaps(taken, 2.0 * TOUCH)
}
