//! What the entities of a garden share: they lie on the ground, along a line or within an outline.

use super::{Code, Error, Milli, Point, Result, Standing, Storey, phrase, rings_of};
use crate::geometry::{Index, Rect, Region, V2, lift, path, plan, ring};

/// The ground counts as level 1.
pub const GARDEN: Standing = Standing::Storey(Storey { level: 1, base: Milli::ZERO });

const MOST_POINTS: usize = 1_000;
/// A smooth line is made of pieces about this long, within these numbers between each two of its points.
const PIECE: f64 = 0.3;
const PIECES: [usize; 2] = [2, 12];
/// The most pairs of a line's pieces that may lie near one another. Joining those takes time and memory for each.
const MOST_NEAR_PAIRS: usize = 100_000;
/// An outline gets a coping or an edging of less than this width.
const WIDEST_RIM: f64 = 1.0;

/// Drops points that are given twice in a row, and fails unless at least `least` are left.
pub fn check_line(points: &mut Vec<Point>, least: usize) -> Result<()> {
    Error::unless_at_most("points", points.len(), MOST_POINTS, phrase!("points"))?;
    points.dedup();
    match (points.len() < least, least) {
        (false, _) => Ok(()),
        (true, 1) => Err(Error::invalid("points", "must have a point")),
        (true, _) => Err(Error::invalid("points", phrase!("must have at least {least} different points", least))),
    }
}

/// Fails if a line of some width winds over the same ground too often to be built.
pub fn check_untangled(field: &str, line: &[V2], width: f64) -> Result<()> {
    if line.len() * line.len() / 2 <= MOST_NEAR_PAIRS {
        return Ok(());
    }
    let reach = |piece: &[V2]| Rect::around(piece.iter().copied()).grown(width / 2.0).at(0.0);
    let index = Index::of(&mut (0..).zip(line.windows(2).map(reach)));
    let mut pairs = 0;
    for (number, piece) in (0..).zip(line.windows(2)) {
        index.touching(&reach(piece), &mut |other| pairs += usize::from(other > number));
        if pairs > MOST_NEAR_PAIRS {
            return Err(Error::new(Code::Limit, "it winds over the same ground too often; use fewer points").at(field));
        }
    }
    Ok(())
}

/// Fails unless the corners enclose an area without crossing.
pub fn check_outline(outline: &[Point], smooth: bool) -> Result<()> {
    Error::unless_at_most("outline", outline.len(), MOST_POINTS, phrase!("corners"))?;
    rings_of(&[outline.to_vec()]).map_err(|error| error.at("outline"))?;
    check_untangled("outline", &line_through(outline, smooth), WIDEST_RIM)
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
