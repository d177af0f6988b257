//! The handles of an outline's points.

use super::{Handle, Motion, Pull};
use crate::geometry::lift;
use crate::lot::{Id, Patch, Point};
use std::rc::Rc;

/// Handles that move, remove and add the points of rings. `fields` stores the changed rings.
pub fn of_rings(
    id: Id,
    rings: &[Vec<Point>],
    height: f64,
    tile: f64,
    fields: Rc<dyn Fn(Vec<Vec<Point>>) -> Patch>,
) -> Vec<Handle> {
    let (mut handles, shared) = (Vec::new(), Rc::new(rings.to_vec()));
    let places = rings.iter().enumerate().flat_map(|(ring, points)| (0..points.len()).map(move |index| (ring, index)));
    for (number, (ring, index)) in places.enumerate().take(150) {
        let (point, next) = (rings[ring][index].get(), rings[ring][(index + 1) % rings[ring].len()].get());
        for is_new in [false, true].into_iter().filter(|&is_new| !is_new || point.distance(next) > 1.5 * tile) {
            let (at, shared, fields) =
                (if is_new { point.midpoint(next) } else { point }, shared.clone(), fields.clone());
            let edit = move |pull: Pull| {
                let (mut rings, moved) = (shared.to_vec(), pull.point(at, tile));
                match (is_new, pull.erases) {
                    (true, _) => rings[ring].insert(index + 1, moved),
                    (false, true) => drop(rings[ring].remove(index)),
                    (false, false) => rings[ring][index] = moved,
                }
                // A point that is dropped on its neighbour goes.
                rings[ring].dedup();
                if rings[ring].first() == rings[ring].last() {
                    rings[ring].pop();
                }
                fields(rings)
            };
            let (name, hint) = if is_new {
                ("add", "Drag to add a point")
            } else {
                ("point", "Drag to move this point; drop it on the next to remove it")
            };
            handles.push(Handle::new(id, format!("{name}-{number}"), lift(at, height), Motion::Plan, hint, edit));
        }
    }
    handles
}
