//! The posts that carry a building which has no walls.

use crate::geometry::surveyed::turns;
use crate::geometry::{Region, Ring, V2, ring};
use crate::lot::{Column, ColumnKind, Material, Milli, Storey};

const WIDTH: Milli = Milli(180);
/// From the outline to the middle of a post.
const SETBACK: f64 = 0.35;
/// The least and the greatest distance between two posts.
const SPANS: [f64; 2] = [1.5, 8.0];
/// A corner that turns by less, in radians, is not worth a post of its own.
const LEAST_TURN: f64 = 0.5;

/// One at each corner, and more along the sides where those are far apart.
pub(super) fn posts(rings: &[Ring], storey: Storey, material: Material) -> Vec<Column> {
    let region = Region::filled(rings);
    let mut places = Vec::<V2>::new();
    let mut offer = |place: V2, clearance: f64| {
        if region.contains(place) && places.iter().all(|other| other.distance(place) >= clearance) {
            places.push(place);
        }
    };
    for ring in rings {
        let sides: Vec<_> = ring::edges(ring).collect();
        for (index, turn) in turns(ring).into_iter().enumerate().filter(|(_, turn)| turn.abs() >= LEAST_TURN) {
            let inward = sides[index].normal() + sides[(index + sides.len() - 1) % sides.len()].normal();
            offer(ring[index] + inward * SETBACK / (1.0 + libm::cos(turn)).max(0.3), SPANS[0]);
        }
    }
    for side in rings.iter().flat_map(|ring| ring::edges(ring)).map(|side| side.shifted(SETBACK)) {
        let bays = (side.length() / SPANS[1]).ceil();
        for bay in 0..bays as u32 {
            offer(side.at(side.length() * f64::from(bay) / bays), SPANS[1] / 2.0 - SETBACK * 2.0);
        }
    }
    let Storey { level, base } = storey;
    let post = |at: V2| Column { kind: ColumnKind::Square, at: at.into(), level, base, width: WIDTH, material };
    places.into_iter().map(post).collect()
}
