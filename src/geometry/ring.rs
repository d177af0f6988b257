//! Single closed loops.

use super::tolerance::ON_LINE;
use super::{Plane, Rect, Ring, Segment, V2};

/// Up to this many corners, comparing each with every edge is quicker than a sweep.
pub const SMALL: usize = 16;

/// The iterator that [`edges`] returns.
#[derive(Clone)]
pub struct Edges<'a> {
    ring: &'a [V2],
    next: usize,
}

impl Iterator for Edges<'_> {
    type Item = Segment;

    #[inline(always)]
    fn next(&mut self) -> Option<Segment> {
        let a = *self.ring.get(self.next)?;
        self.next += 1;
        Some(Segment { a, b: *self.ring.get(self.next).unwrap_or(&self.ring[0]) })
    }
}

/// From each corner to the next, ending with the edge back to the first.
pub fn edges(ring: &[V2]) -> Edges<'_> {
    Edges { ring, next: 0 }
}

/// Positive for an outer ring, negative for a hole.
pub fn area(ring: &[V2]) -> f64 {
    (2..ring.len()).fold(0.0, |sum, i| sum + (ring[i - 1] - ring[0]).perp_dot(ring[i] - ring[0])) / 2.0
}

/// The centre of its area, which must not be nothing.
pub fn centroid(ring: &[V2]) -> V2 {
    let moment = |pair: &[V2]| (ring[0] + pair[0] + pair[1]) / 3.0 * area(&[ring[0], pair[0], pair[1]]);
    ring.windows(2).map(moment).sum::<V2>() / area(ring)
}

/// The length all the way round, with the closing edge.
pub fn perimeter(ring: &[V2]) -> f64 {
    edges(ring).map(|edge| edge.length()).sum()
}

/// By the even-odd rule, so in either winding. A point on an edge may count either way.
pub fn contains(ring: &[V2], point: V2) -> bool {
    let passes_right = |Segment { a, b }: &Segment| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(ring).filter(passes_right).count() % 2 == 1
}

/// Whether no corner turns against an outer ring's winding, so a convex hole is not.
pub fn is_convex(ring: &[V2]) -> bool {
    let [.., mut a, mut b] = *ring else { return true };
    ring.iter().all(|&c| {
        let turn = (b - a).perp_dot(c - b);
        (a, b) = (b, c);
        turn >= 0.0
    })
}

/// Whether a small ring has an edge with all of the ring on its inner side and all of `others` on its outer.
pub fn has_parting_edge(ring: &[V2], others: &[V2]) -> bool {
    let parts = |Segment { a, b }: Segment| {
        let (run, slack) = (b - a, ON_LINE * a.distance(b));
        others.iter().all(|&point| run.perp_dot(point - a) <= slack)
            && ring.iter().all(|&point| run.perp_dot(point - a) >= -slack)
    };
    ring.len() <= SMALL && edges(ring).any(parts)
}

/// Two small rings as one, if they share an edge and touch nowhere else.
pub fn splice(first: &[V2], second: &[V2]) -> Option<Ring> {
    if first.len().max(second.len()) > SMALL {
        return None;
    }
    let same = |a: V2, b: V2| a.distance_squared(b) < ON_LINE * ON_LINE;
    let (i, j) = edges(first).enumerate().find_map(|(i, edge)| {
        Some((i, edges(second).position(|other| same(edge.a, other.b) && same(edge.b, other.a))?))
    })?;
    let mut ring = [&first[i + 1..], &first[..=i]].concat();
    ring.extend((2..second.len()).map(|step| second[(j + step) % second.len()]));
    is_simple(&ring).then_some(ring)
}

/// Whether a small ring surely neither crosses nor touches itself.
pub fn is_simple(ring: &Ring) -> bool {
    (3..=SMALL).contains(&ring.len()) && super::outline::first_crossing(std::slice::from_ref(ring)).is_none()
}

/// Whether just one stretch of a ring lies where `side` is positive, with no corner that comes back to touch the cut.
pub fn is_cut_once(ring: &[V2], side: Plane) -> bool {
    let crossings =
        |margin: f64| edges(ring).filter(|edge| (side.at(edge.a) >= margin) != (side.at(edge.b) >= margin)).count();
    crossings(0.0) == 2 && crossings(ON_LINE * side.gradient.length()) <= 2
}

/// The part of a ring where `side` is not negative. The ring must be convex, or be cut once.
pub fn clip(ring: &[V2], side: Plane) -> Ring {
    let mut kept = Vec::with_capacity(ring.len() + 1);
    for Segment { a, b } in edges(ring) {
        let (at_a, at_b) = (side.at(a), side.at(b));
        if at_a >= 0.0 {
            kept.push(a);
        }
        if (at_a >= 0.0) != (at_b >= 0.0) {
            kept.push(a.lerp(b, at_a / (at_a - at_b)));
        }
    }
    kept
}

/// The part of a ring within a rectangle. Where that is in pieces, they stay joined along the rectangle's sides.
pub fn clip_to(ring: &[V2], rect: Rect) -> Ring {
    edges(&rect.corners()).fold(ring.to_vec(), |kept, side| clip(&kept, side.distance_plane()))
}

/// Drops repeated corners, corners on a straight run, and spikes thinner than `tolerance`.
pub fn tidy(ring: &mut Ring, tolerance: f64) {
    let mut i = 0;
    let mut kept_in_a_row = 0;
    while ring.len() >= 3 && kept_in_a_row < ring.len() {
        let n = ring.len();
        i = if i < n { i } else { 0 };
        let a = ring[if i > 0 { i } else { n } - 1];
        let b = ring[i];
        let c = ring[if i + 1 < n { i + 1 } else { 0 }];
        let longest = a.distance_squared(b).max(b.distance_squared(c)).max(a.distance_squared(c));
        let cross = (b - a).perp_dot(c - b);
        if cross * cross <= tolerance * tolerance * longest {
            ring.remove(i);
            kept_in_a_row = 0;
        } else {
            i += 1;
            kept_in_a_row += 1;
        }
    }
}

/// The corners of a regular polygon of radius 1, starting on the x axis.
pub fn circle(sides: usize) -> Ring {
    (0..sides).map(|i| super::heading(90.0 + 360.0 * i as f64 / sides as f64)).collect()
}

/// A closed cubic spline through the corners, as straight pieces about `spacing` long.
pub fn spline(ring: &[V2], spacing: f64) -> Ring {
    let n = ring.len();
    let stretch = |i: usize| {
        let [before, a, b, after] = [n - 1, 0, 1, 2].map(|step| ring[(i + step) % n]);
        let length = a.distance(b);
        // Tangents scaled to the stretch's own length keep uneven points from making loops.
        let tangent = |from: V2, at: V2, to: V2| {
            ((at - from).normalize_or_zero() + (to - at).normalize_or_zero()).normalize_or_zero()
        };
        let reach = length * 0.39;
        let (c, d) = (a + tangent(before, a, b) * reach, b - tangent(a, b, after) * reach);
        let pieces = (length * 1.1 / spacing).round().clamp(2.0, 64.0);
        (0..pieces as u32).map(move |piece| {
            let t = f64::from(piece) / pieces;
            a.lerp(c, t).lerp(c.lerp(d, t), t).lerp(c.lerp(d, t).lerp(d.lerp(b, t), t), t)
        })
    };
    (0..n).flat_map(stretch).collect()
}
