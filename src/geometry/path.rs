//! Paths along a ring or through points, and the bands and loops round them.

use super::tolerance::TOUCH;
use super::{PickByNumber, Region, Segment, V2, V3};

/// The index of the edge that is nearest to a point.
pub fn nearest_edge(edges: &[Segment], point: V2) -> usize {
    (0..edges.len()).min_by_number(|&index| edges[index].distance(point)).unwrap_or(0)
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

/// A smooth curve through some points, with `pieces` straight pieces from each to the next.
pub fn smoothed(points: &[V3], pieces: usize, is_closed: bool) -> Vec<V3> {
    let count = points.len() as isize;
    let point = |index: isize| {
        let within = if is_closed { index.rem_euclid(count) } else { index.clamp(0, count - 1) };
        points[within as usize]
    };
    let tangent = |index: isize| {
        let arriving = (point(index) - point(index - 1)).normalize_or_zero();
        let leaving = (point(index + 1) - point(index)).normalize_or_zero();
        (arriving + leaving).normalize_or_zero()
    };
    let mut curve = Vec::new();
    for index in 0..if is_closed { count } else { count - 1 } {
        let (from, to) = (point(index), point(index + 1));
        // Handles in proportion to the stretch's own length keep uneven points from making loops.
        let reach = 0.36 * from.distance(to);
        let (leave, arrive) = (from + tangent(index) * reach, to - tangent(index + 1) * reach);
        for piece in 0..pieces {
            let share = piece as f64 / pieces as f64;
            let middle = leave.lerp(arrive, share);
            let early = from.lerp(leave, share).lerp(middle, share);
            let late = middle.lerp(arrive.lerp(to, share), share);
            curve.push(early.lerp(late, share));
        }
    }
    if !is_closed {
        curve.extend(points.last());
    }
    curve
}

/// Loops of `sides` points round a line, one at each of its points, which twist as little as they can.
pub fn loops_round(line: &[V3], sides: usize, radius_at: impl Fn(usize) -> f64) -> Vec<Vec<V3>> {
    let circle = super::ring::circle(sides);
    let mut sideways = V3::new(0.8, 0.0, 0.6);
    let mut loops = Vec::new();
    for (index, &centre) in line.iter().enumerate() {
        let arriving = (centre - line[index.saturating_sub(1)]).normalize_or_zero();
        let leaving = (line[(index + 1).min(line.len() - 1)] - centre).normalize_or_zero();
        let onward = (arriving + leaving).normalize_or(V3::Y);
        sideways = sideways.reject_from_normalized(onward).normalize_or(onward.any_orthonormal_vector());
        let (across, radius) = (sideways.cross(onward), radius_at(index));
        loops.push(circle.iter().map(|way| centre + (sideways * way.x + across * way.y) * radius).collect());
    }
    loops
}
