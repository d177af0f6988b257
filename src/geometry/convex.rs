//! Booleans with a small convex ring, done by clipping. Most regions of a house are such rings, and this is far
//! quicker than the general sweep. Each function gives None where its answer would not be convex.

use super::tolerance::ON_LINE;
use super::{Ring, Segment, V2, ring};

/// With more rings than this to clip by, one sweep is quicker.
pub const MOST_CLIPS: usize = 6;

/// Whether a ring is convex, and small enough to clip by.
pub fn is_small(ring: &[V2]) -> bool {
    ring.len() <= ring::SMALL && ring::is_convex(ring)
}

/// What lies within a convex ring of any other ring. It is empty if that has no area.
pub fn part_within(other: &[V2], convex: &[V2]) -> Option<Ring> {
    let mut kept = other.to_vec();
    for edge in ring::edges(convex) {
        let inside = edge.distance_plane();
        if kept.iter().any(|&corner| inside.at(corner) < 0.0) {
            kept = ring::clip(&kept, inside);
        }
    }
    // Clipping a ring that is not convex leaves spurs along the cuts, which have no area.
    ring::tidy(&mut kept, ON_LINE);
    if kept.len() < 3 {
        return Some(Ring::new());
    }
    ring::is_convex(&kept).then_some(kept)
}

/// The pieces that are left of a convex ring when a convex part of it is taken away.
pub fn pieces_round(convex: &[V2], part: &[V2]) -> Option<Vec<Ring>> {
    let is_on_outline = |point: V2| ring::edges(convex).any(|side| side.distance(point) < ON_LINE);
    if !part.iter().all(|&corner| is_on_outline(corner)) {
        return None;
    }
    let is_chord = |edge: &Segment| !is_on_outline(edge.middle());
    Some(ring::edges(part).filter(is_chord).map(|chord| ring::clip(convex, -chord.distance_plane())).collect())
}
