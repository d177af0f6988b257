//! A deck that is dragged from a slanted or curved wall runs along that wall, where tiles could only go in steps.

use crate::construct::room;
use crate::editor::context::Context;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Ring, Segment, V2, path, ring};

/// An end of the drag is at a wall if it is this many tiles from it or less.
const AT_WALL: f64 = 0.7;

/// It starts a little inside the walls, since the rooms are cut out of it exactly.
const LAP: f64 = 0.02;

/// Rooms as far as this from the drag count toward the outline that it follows.
const HOUSE: f64 = 15.0;

/// The deck's outline, if either end of the drag is at such a wall. The other end says how long and how deep it is.
pub fn along_wall(context: &Context, level: u8, ends: [V2; 2]) -> Option<Ring> {
    let (tile, area) = (context.tile(), Rect::around(ends).grown(context.tile()));
    let rooms = context.scene.rooms.near(area.grown(HOUSE)).into_iter();
    let houses = room::area_of(rooms.filter(|room| room.storey.level == level && room.is_indoors()));
    if houses.contains(ends[0]) {
        return None;
    }
    for [at_wall, away] in [ends, [ends[1], ends[0]]] {
        for outline in houses.rings() {
            let edges: Vec<Segment> = ring::edges(outline).collect();
            let [first, last] = [at_wall, away].map(|point| path::nearest_edge(&edges, point));
            let is_slanted = (edges[first].b - edges[first].a).abs().min_element() > TOUCH;
            if !is_slanted || edges[first].distance(at_wall) > AT_WALL * tile {
                continue;
            }
            let depth = ((edges[last].distance(away) / tile * 2.0).round() / 2.0).max(1.0) * tile;
            let [shorter, _] = path::ways_round(&edges, [at_wall, away]);
            let mut outline = path::band(&shorter, depth, LAP).rings().next()?.clone();
            ring::tidy(&mut outline, 2.0 * TOUCH);
            return Some(outline);
        }
    }
    None
}
