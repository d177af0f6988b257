//! What the entities of a garden share: they lie on the ground, along a line or within an outline.

use super::{Error, Footing, Milli, Point, Result, Storey, rings_of};
use crate::geometry::{Region, V2, lift, path, plan, ring};

/// The ground counts as level 1.
pub const GARDEN: Footing = Footing::Storey(Storey { level: 1, base: Milli::ZERO });

const MOST_POINTS: usize = 1_000;
/// A smooth line is made of pieces about this long, within these numbers between each two of its points.
const PIECE: f64 = 0.3;
const PIECES: [usize; 2] = [2, 12];

/// Drops points that are given twice in a row, and fails unless at least `least` are left.
pub fn check_line(points: &mut Vec<Point>, least: usize) -> Result<()> {
    Error::unless_at_most("points", points.len(), MOST_POINTS, "points")?;
    points.dedup();
    match (points.len() < least, least) {
        (false, _) => Ok(()),
        (true, 1) => Err(Error::invalid("points", "must have a point")),
        (true, _) => Err(Error::invalid("points", format!("must have at least {least} different points"))),
    }
}

/// Fails unless the corners enclose an area without crossing.
pub fn check_outline(outline: &[Point]) -> Result<()> {
    Error::unless_at_most("outline", outline.len(), MOST_POINTS, "corners")?;
    rings_of(&[outline.to_vec()]).map(drop).map_err(|error| error.at("outline"))
}

fn smoothed(points: &[V2], is_closed: bool) -> Vec<V2> {
    let mean_step = ring::perimeter(points) / points.len() as f64;
    let pieces = ((mean_step / PIECE).ceil() as usize).clamp(PIECES[0], PIECES[1]);
    let in_space: Vec<_> = points.iter().map(|&point| lift(point, 0.0)).collect();
    path::smoothed(&in_space, pieces, is_closed).into_iter().map(plan).collect()
}

/// The line as it is built. One that ends where it starts is a loop.
pub fn line_through(points: &[Point], smooth: bool) -> Vec<V2> {
    let points: Vec<V2> = points.iter().map(|point| point.get()).collect();
    match points.as_slice() {
        _ if !smooth || points.len() < 3 => points,
        [ring @ .., last] if ring[0] == *last && ring.len() > 2 => [smoothed(ring, true), vec![*last]].concat(),
        _ => smoothed(&points, false),
    }
}

/// The area as it is built.
pub fn area_within(outline: &[Point], smooth: bool) -> Region {
    let mut corners: Vec<V2> = outline.iter().map(|point| point.get()).collect();
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    if ring::area(&corners) < 0.0 {
        corners.reverse();
    }
    Region::filled([&if smooth { smoothed(&corners, true) } else { corners }])
}
