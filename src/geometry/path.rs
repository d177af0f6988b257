//! Paths along a ring, and the bands beside them.

use super::tolerance::TOUCH;
use super::{Region, Segment, V2};

/// The index of the edge that is nearest to a point.
pub fn nearest_edge(edges: &[Segment], point: V2) -> usize {
    (0..edges.len()).min_by(|&a, &b| edges[a].distance(point).total_cmp(&edges[b].distance(point))).unwrap_or(0)
}

/// From end to end.
pub fn length(path: &[Segment]) -> f64 {
    path.iter().map(Segment::length).sum()
}

/// The point this far along a path, which must have an edge.
pub fn at(path: &[Segment], mut distance: f64) -> V2 {
    for edge in path {
        if distance <= edge.length() {
            return edge.at(distance);
        }
        distance -= edge.length();
    }
    path[path.len() - 1].b
}

/// The way round a ring in the direction of its edges, between the places nearest to two points.
pub fn onward(edges: &[Segment], from: V2, to: V2) -> Vec<Segment> {
    let [start, end] = [from, to].map(|point| nearest_edge(edges, point));
    let is_behind = start == end && edges[start].along(to) < edges[start].along(from);
    let steps = if is_behind { edges.len() } else { (end + edges.len() - start) % edges.len() };
    let mut path: Vec<Segment> = (0..=steps).map(|step| edges[(start + step) % edges.len()]).collect();
    path[0].a = edges[start].nearest(from);
    path[steps].b = edges[end].nearest(to);
    path.retain(|edge| edge.length() > 10.0 * TOUCH);
    path
}

/// The shorter and the longer way round a ring between the places nearest to two points, in the direction of its edges.
pub fn ways_round(edges: &[Segment], [from, to]: [V2; 2]) -> [Vec<Segment>; 2] {
    let (one_way, other_way) = (onward(edges, from, to), onward(edges, to, from));
    if length(&one_way) <= length(&other_way) { [one_way, other_way] } else { [other_way, one_way] }
}

/// All that lies from `outward` to the left of a path to `inward` to its right, with mitred corners.
pub fn band(path: &[Segment], outward: f64, inward: f64) -> Region {
    let mut pieces: Vec<Region> = path.iter().map(|edge| Region::simple(edge.strip([-outward, inward]))).collect();
    for pair in path.windows(2) {
        let (before, after) = (pair[0].normal(), pair[1].normal());
        // The strips leave a gap on the outside of the turn.
        let (reach, lap) = if before.perp_dot(after) > 0.0 { (-outward, inward) } else { (inward, -outward) };
        let mitre = (before + after) / (1.0 + before.dot(after)).max(0.5);
        let wedge = [mitre * lap.clamp(-0.02, 0.02), before * reach, mitre * reach, after * reach];
        pieces.push(Region::simple(wedge.map(|offset| pair[0].b + offset).to_vec()));
    }
    Region::welded(&pieces)
}
