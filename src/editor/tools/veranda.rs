//! A deck that is dragged from a slanted or curved wall runs along that wall, where tiles could only go in steps.

use crate::construct::room;
use crate::editor::context::Context;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region, Ring, Segment, V2, ring};

/// An end of the drag is at a wall if it is this many tiles from it or less.
const AT_WALL: f64 = 0.7;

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
            let [first, last] = [at_wall, away].map(|point| nearest_edge(&edges, point));
            let is_slanted = (edges[first].b - edges[first].a).abs().min_element() > TOUCH;
            if !is_slanted || edges[first].distance(at_wall) > AT_WALL * tile {
                continue;
            }
            let depth = ((edges[last].distance(away) / tile * 2.0).round() / 2.0).max(1.0) * tile;
            return band(&path_between(&edges, [first, last], [at_wall, away]), depth);
        }
    }
    None
}

fn nearest_edge(edges: &[Segment], point: V2) -> usize {
    (0..edges.len()).min_by(|&a, &b| edges[a].distance(point).total_cmp(&edges[b].distance(point))).unwrap_or(0)
}

/// The shorter way round between the places nearest to two points, in the direction of the edges.
fn path_between(edges: &[Segment], [first, last]: [usize; 2], [from, to]: [V2; 2]) -> Vec<Segment> {
    let onward = |start: usize, from: V2, end: usize, to: V2| {
        let is_behind = start == end && edges[start].along(to) < edges[start].along(from);
        let steps = if is_behind { edges.len() } else { (end + edges.len() - start) % edges.len() };
        let mut path: Vec<Segment> = (0..=steps).map(|step| edges[(start + step) % edges.len()]).collect();
        path[0].a = edges[start].nearest(from);
        path[steps].b = edges[end].nearest(to);
        path.retain(|edge| edge.length() > 10.0 * TOUCH);
        path
    };
    let length = |path: &Vec<Segment>| path.iter().map(Segment::length).sum::<f64>();
    let (one_way, other_way) = (onward(first, from, last, to), onward(last, to, first, from));
    if length(&one_way) <= length(&other_way) { one_way } else { other_way }
}

/// It starts a little inside the walls, since the rooms are cut out of it exactly.
fn band(path: &[Segment], depth: f64) -> Option<Ring> {
    const LAP: f64 = 0.02;
    let mut pieces: Vec<Region> = path.iter().map(|edge| Region::simple(edge.strip([-depth, LAP]))).collect();
    for pair in path.windows(2).filter(|pair| pair[0].direction().perp_dot(pair[1].direction()) > 0.0) {
        let (before, after) = (pair[0].normal(), pair[1].normal());
        let mitre = (before + after) / (1.0 + before.dot(after)).max(0.5);
        let wedge = [mitre * LAP, -before * depth, -mitre * depth, -after * depth];
        pieces.push(Region::simple(wedge.map(|offset| pair[0].b + offset).to_vec()));
    }
    let mut outline = Region::welded(&pieces).rings().next()?.clone();
    ring::tidy(&mut outline, 2.0 * TOUCH);
    Some(outline)
}
