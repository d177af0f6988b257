//! The handles of an outline's points.

use super::{Handle, Motion, Pull};
use crate::geometry::lift;
use crate::lot::{Id, Patch, Point};
use std::rc::Rc;

type RingChange = Box<dyn Fn(&mut Vec<Point>, Pull)>;

/// Handles that move, remove and add the points of rings. `fields` stores the changed rings.
pub fn of_rings(
    id: Id,
    rings: &[Vec<Point>],
    height: f64,
    tile: f64,
    fields: Rc<dyn Fn(Vec<Vec<Point>>) -> Patch>,
) -> Vec<Handle> {
    const MOST_POINTS: usize = 150;
    let shared = Rc::new(rings.to_vec());
    // What a pull stores, once `change` has been made to one ring.
    let edit = |ring: usize, change: RingChange| {
        let shared = shared.clone();
        let fields = fields.clone();
        move |pull: Pull| {
            let mut rings = shared.to_vec();
            let points = &mut rings[ring];
            change(points, pull);
            // A point that is dropped on its neighbour goes.
            points.dedup();
            if points.first() == points.last() {
                points.pop();
            }
            fields(rings)
        }
    };

    let mut handles = Vec::new();
    let places = rings.iter().enumerate().flat_map(|(ring, points)| (0..points.len()).map(move |index| (ring, index)));
    for (number, (ring, index)) in places.enumerate().take(MOST_POINTS) {
        let point = rings[ring][index].get();
        let shift = move |points: &mut Vec<Point>, pull: Pull| {
            if pull.erases {
                points.remove(index);
            } else {
                points[index] = pull.point(point, tile);
            }
        };
        let hint = "Drag to move this point; drop it on the next to remove it";
        let moving = edit(ring, Box::new(shift));
        handles.push(Handle::new(id, format!("point-{number}"), lift(point, height), Motion::Plan, hint, moving));

        let next = rings[ring][(index + 1) % rings[ring].len()].get();
        if point.distance(next) > 1.5 * tile {
            let middle = point.midpoint(next);
            let insert = move |points: &mut Vec<Point>, pull: Pull| points.insert(index + 1, pull.point(middle, tile));
            let hint = "Drag to add a point";
            let adding = edit(ring, Box::new(insert));
            handles.push(Handle::new(id, format!("add-{number}"), lift(middle, height), Motion::Plan, hint, adding));
        }
    }
    handles
}
