//! Sees through the noise in an outline that was surveyed or traced, and so is never quite straight or square.

use super::{Frame, Rect, Ring, Segment, SortByNumber, V2, angle_of, outline, ring};

/// A curve turns by between these angles, in radians, at each of its corners.
const CURVE_TURNS: [f64; 2] = [0.026, 0.53];

/// How far a ring turns at each corner, in radians. An outer ring turns positively at its outside corners.
pub fn turns(ring: &[V2]) -> Vec<f64> {
    let edges: Vec<V2> = ring::edges(ring).map(|edge| edge.direction()).collect();
    let turn = |corner: usize| {
        let (before, after) = (edges[(corner + edges.len() - 1) % edges.len()], edges[corner]);
        angle_of(V2::new(before.dot(after), before.perp_dot(after)))
    };
    (0..edges.len()).map(turn).collect()
}

/// An outline without the corners that lie within `tolerance` of a straight side. Curves keep all of theirs.
pub fn straightened(rings: &[Ring], tolerance: f64, must_stay: &dyn Fn(V2) -> bool) -> Vec<Ring> {
    let plainer: Vec<Ring> = rings.iter().map(|ring| straightened_ring(ring, tolerance, must_stay)).collect();
    if plainer == rings || outline::clean(&plainer).is_err() { rings.to_vec() } else { plainer }
}

fn straightened_ring(ring: &[V2], tolerance: f64, must_stay: &dyn Fn(V2) -> bool) -> Ring {
    let (count, turns) = (ring.len(), turns(ring));
    let before = |corner: usize| (corner + count - 1) % count;
    let after = |corner: usize| (corner + 1) % count;
    let is_gentle = |corner: usize| (CURVE_TURNS[0]..CURVE_TURNS[1]).contains(&turns[corner].abs());
    let is_on_curve = |corner: usize| {
        let goes_on = |other: usize| is_gentle(other) && turns[other] * turns[corner] > 0.0;
        is_gentle(corner) && (goes_on(before(corner)) || goes_on(after(corner)))
    };
    let deviation = |corner: usize| Segment::new(ring[before(corner)], ring[after(corner)]).distance(ring[corner]);
    let may_go = |&corner: &usize| deviation(corner) <= tolerance && !is_on_curve(corner) && !must_stay(ring[corner]);
    let mut candidates: Vec<usize> = (0..count).filter(may_go).collect();
    candidates.sort_by_number(|&corner| deviation(corner));

    let mut stays = vec![true; count];
    let mut left = count;
    for corner in candidates {
        let mut from = before(corner);
        let mut to = after(corner);
        let mut passed_over = vec![corner];
        while !stays[from] {
            passed_over.push(from);
            from = before(from);
        }
        while !stays[to] {
            passed_over.push(to);
            to = after(to);
        }
        let side = Segment::new(ring[from], ring[to]);
        if left > 4 && passed_over.iter().all(|&other| side.distance(ring[other]) <= tolerance) {
            stays[corner] = false;
            left -= 1;
        }
    }
    (0..count).filter(|&corner| stays[corner]).map(|corner| ring[corner]).collect()
}

/// The least rectangle round a ring that lies along one of its edges.
#[derive(Clone, Copy, Debug)]
pub struct SnugBox {
    /// At its middle, with x along its length.
    pub frame: Frame,
    /// Its length, and its width, which is no greater.
    pub size: V2,
}

impl SnugBox {
    /// Of a ring that has an area.
    pub fn around(ring: &[V2]) -> Self {
        let along = |edge: Segment| {
            let axes = edge.frame();
            let rect = Rect::around(ring.iter().map(|&corner| axes.local(corner)));
            let (origin, size) = (axes.place(rect.centre()), rect.size());
            if size.x >= size.y {
                Self { frame: Frame { origin, ..axes }, size }
            } else {
                Self { frame: Frame { origin, right: axes.right.perp() }, size: V2::new(size.y, size.x) }
            }
        };
        // The margin keeps rounding from choosing between the four sides of a rectangle.
        let smaller = |best: Self, other: Self| if other.area() < 0.999 * best.area() { other } else { best };
        ring::edges(ring).map(along).reduce(smaller).unwrap_or(Self { frame: Frame::LOT, size: V2::ZERO })
    }

    /// In square metres.
    pub fn area(&self) -> f64 {
        self.size.element_product()
    }

    /// One of the two directions from its middle to a long side.
    pub fn across(&self) -> V2 {
        self.frame.right.perp()
    }
}
