//! Checks rings that a user gave, and puts them in one form.

use super::tolerance::ON_LINE;
use super::{Ring, Segment, V2, ring};

/// The most corners that one outline may have, holes included.
pub const MAX_CORNERS: usize = 2000;

/// Why rings cannot be an outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// It has this many, which is more than [`MAX_CORNERS`].
    TooManyCorners(usize),
    /// There is no ring, or one has fewer than three real corners.
    NoArea,
    /// Two edges that are not neighbours meet at this point.
    Crosses(V2),
    /// A hole is outside the outer ring, or inside another hole.
    StrayHole,
}

/// The outer ring wound positively and the holes negatively, without repeated or straight corners.
pub fn clean(rings: &[Ring]) -> Result<Vec<Ring>, Flaw> {
    let mut rings = rings.to_vec();
    for ring in &mut rings {
        ring.dedup();
        if ring.len() > 1 && ring.first() == ring.last() {
            ring.pop();
        }
    }
    let corners = rings.iter().map(Vec::len).sum();
    if corners > MAX_CORNERS {
        return Err(Flaw::TooManyCorners(corners));
    }
    for ring in &mut rings {
        ring::tidy(ring, ON_LINE / 10.0);
    }
    if rings.is_empty() || rings.iter().any(|ring| ring.len() < 3) {
        return Err(Flaw::NoArea);
    }
    if let Some(point) = first_crossing(&rings) {
        return Err(Flaw::Crosses(point));
    }
    for (index, ring) in rings.iter_mut().enumerate() {
        if (ring::area(ring) > 0.0) != (index == 0) {
            ring.reverse();
        }
    }
    let is_stray =
        |hole: usize| (0..rings.len()).any(|i| i != hole && ring::contains(&rings[i], rings[hole][0]) != (i == 0));
    if (1..rings.len()).any(is_stray) { Err(Flaw::StrayHole) } else { Ok(rings) }
}

/// A point where two edges that are not neighbours meet. Separate rings may share a corner.
pub fn first_crossing(rings: &[Ring]) -> Option<V2> {
    let numbered =
        rings.iter().enumerate().flat_map(|(r, ring)| ring::edges(ring).enumerate().map(move |(i, edge)| (r, i, edge)));
    let edges: Vec<(usize, usize, Segment)> = numbered.collect();
    for (index, &(r, i, edge)) in edges.iter().enumerate() {
        let reach = edge.bounds().grown(ON_LINE);
        for &(s, j, other) in edges[index + 1..].iter().filter(|other| reach.touches(&other.2.bounds())) {
            let shares_corner = [edge.a, edge.b].iter().any(|end| [other.a, other.b].contains(end));
            let are_neighbours = r == s && (j == i + 1 || j - i == rings[r].len() - 1);
            if are_neighbours || (r != s && shares_corner && edge.overlap(&other, ON_LINE).is_none()) {
                continue;
            }
            let touch =
                |ends: Segment, line: Segment| [ends.a, ends.b].into_iter().find(|&end| line.distance(end) < ON_LINE);
            if let Some(point) = edge.crossing(&other).or_else(|| touch(edge, other)).or_else(|| touch(other, edge)) {
                return Some(point);
            }
        }
    }
    None
}
