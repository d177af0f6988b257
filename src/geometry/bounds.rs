//! Axis-aligned boxes.

use super::{V2, V3, plan};

/// A box in plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: V2,
    pub max: V2,
}

impl Default for Rect {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Rect {
    pub const EMPTY: Self = Self { min: V2::INFINITY, max: V2::NEG_INFINITY };

    pub fn new(x: [f64; 2], y: [f64; 2]) -> Self {
        Self::around([V2::new(x[0], y[0]), V2::new(x[1], y[1])])
    }

    pub fn around(points: impl IntoIterator<Item = V2>) -> Self {
        points.into_iter().fold(Self::EMPTY, |rect, point| rect.union(Self { min: point, max: point }))
    }

    pub fn square(centre: V2, half: f64) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// Whether the boxes overlap or share an edge.
    #[inline(always)]
    pub fn touches(&self, other: &Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    pub fn contains(&self, point: V2) -> bool {
        self.touches(&Self { min: point, max: point })
    }

    pub fn centre(&self) -> V2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(&self) -> V2 {
        self.max - self.min
    }

    pub fn corners(&self) -> [V2; 4] {
        [self.min, V2::new(self.max.x, self.min.y), self.max, V2::new(self.min.x, self.max.y)]
    }

    /// The squares of a grid with this spacing that the box touches.
    pub fn cells(&self, spacing: f64) -> impl Iterator<Item = [i32; 2]> + use<> {
        let (low, high) = ((self.min / spacing).floor(), (self.max / spacing).floor());
        (low.y as i32..=high.y as i32).flat_map(move |y| (low.x as i32..=high.x as i32).map(move |x| [x, y]))
    }
}

/// A box in space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Box3 {
    pub min: V3,
    pub max: V3,
}

impl Default for Box3 {
    fn default() -> Self {
        Self { min: V3::INFINITY, max: V3::NEG_INFINITY }
    }
}

impl Box3 {
    pub fn around(points: impl IntoIterator<Item = V3>) -> Self {
        let mut bounds = Self::default();
        for point in points {
            (bounds.min, bounds.max) = (bounds.min.min(point), bounds.max.max(point));
        }
        bounds
    }

    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn centre(&self) -> V3 {
        (self.min + self.max) / 2.0
    }

    pub fn plan(&self) -> Rect {
        Rect { min: plan(self.min), max: plan(self.max) }
    }

    pub fn corners(&self) -> [V3; 8] {
        std::array::from_fn(|i| V3::select(glam::BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min))
    }
}
