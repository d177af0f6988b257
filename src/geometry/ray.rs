//! Rays and what they hit.

use super::tolerance::ON_LINE;
use super::{Box3, PickByNumber, V3};

/// A half line with a direction of length 1.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// Where it starts. Nothing behind it is hit.
    pub origin: V3,
    /// Of length 1, so that distances along it are metres.
    pub direction: V3,
}

impl Ray {
    /// None for a direction without length.
    pub fn new(origin: V3, direction: V3) -> Option<Self> {
        Some(Self { origin, direction: (direction / direction.abs().max_element()).try_normalize()? })
    }

    /// The point at this distance from the origin.
    pub fn at(&self, distance: f64) -> V3 {
        self.origin + self.direction * distance
    }

    /// Where the ray meets the plane through `point`.
    pub fn meet_plane(&self, point: V3, normal: V3) -> Option<V3> {
        let distance = (point - self.origin).dot(normal) / self.direction.dot(normal);
        (distance.is_finite() && distance >= 0.0).then(|| self.at(distance))
    }

    /// Where the ray comes to a height, or None if it is level or points away.
    pub fn meet_level(&self, height: f64) -> Option<V3> {
        self.meet_plane(V3::Y * height, V3::Y)
    }

    /// The distances between which the ray is inside a box.
    pub fn through_box(&self, bounds: &Box3) -> Option<[f64; 2]> {
        let mut enter = 0.0_f64;
        let mut leave = f64::INFINITY;
        for axis in 0..3 {
            let low = bounds.min[axis] - ON_LINE - self.origin[axis];
            let high = bounds.max[axis] + ON_LINE - self.origin[axis];
            let step = self.direction[axis];
            if step != 0.0 {
                enter = enter.max((low / step).min(high / step));
                leave = leave.min((low / step).max(high / step));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        (enter <= leave && !bounds.is_empty()).then_some([enter, leave])
    }

    /// The distance to the nearest triangle, from either side, and its outward normal.
    pub fn hit_nearest(&self, triangles: impl Iterator<Item = [V3; 3]>) -> Option<(f64, V3)> {
        let hits = triangles.filter_map(|triangle| self.hit_triangle(triangle));
        hits.min_by_number(|hit| self.rank(*hit))
    }

    /// Orders hits by distance. Where two solids touch, the face that looks at the ray comes first.
    pub fn rank(&self, (distance, normal): (f64, V3)) -> f64 {
        if normal.dot(self.direction) > 0.0 { distance + 4.0 * ON_LINE } else { distance }
    }

    /// Triangles count as slightly larger than they are, so that no ray slips between two.
    pub fn hit_triangle(&self, [a, b, c]: [V3; 3]) -> Option<(f64, V3)> {
        let normal = (b - a).cross(c - a).try_normalize()?;
        let closing = self.direction.dot(normal);
        let distance = (a - self.origin).dot(normal) / closing;
        if closing.abs() < 1e-9 || distance < 0.0 {
            return None;
        }
        let point = self.at(distance);
        let within = |from: V3, to: V3| (to - from).cross(point - from).dot(normal) >= -ON_LINE * from.distance(to);
        let near = || point.cmpge(a.min(b).min(c) - ON_LINE).all() && point.cmple(a.max(b).max(c) + ON_LINE).all();
        (within(a, b) && within(b, c) && within(c, a) && near()).then_some((distance, normal))
    }
}
