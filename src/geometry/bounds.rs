//! Axis-aligned boxes.

use super::tolerance::FAR;
use super::{V2, V3, lift, plan};

/// A box in plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The corner with the least coordinates: on the lot, the north-west.
    pub min: V2,
    /// The corner with the greatest coordinates: on the lot, the south-east.
    pub max: V2,
}

impl Default for Rect {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Rect {
    /// Holds no point, and adds nothing to a union.
    pub const EMPTY: Self = Self { min: V2::INFINITY, max: V2::NEG_INFINITY };

    /// Holds everything that can be built.
    pub const EVERYWHERE: Self = Self { min: V2::splat(-FAR), max: V2::splat(FAR) };

    /// From its extent on each axis, with the ends in either order.
    pub fn new(x: [f64; 2], y: [f64; 2]) -> Self {
        Self::around([V2::new(x[0], y[0]), V2::new(x[1], y[1])])
    }

    /// The least box that holds these points, which is empty if there are none.
    pub fn around(points: impl IntoIterator<Item = V2>) -> Self {
        points.into_iter().fold(Self::EMPTY, |rect, point| rect.union(Self { min: point, max: point }))
    }

    /// The square that reaches `half` each way from a centre.
    pub fn square(centre: V2, half: f64) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    /// Whether it is inside out on x, as [`Self::EMPTY`] is. A box round one point is not empty.
    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    /// The least box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// With every side moved outward, or inward for a negative distance.
    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// Whether the boxes overlap or share an edge.
    #[inline(always)]
    pub fn touches(&self, other: &Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    /// A point on an edge counts as inside.
    pub fn contains(&self, point: V2) -> bool {
        self.touches(&Self { min: point, max: point })
    }

    /// Not a number for [`Self::EMPTY`].
    pub fn centre(&self) -> V2 {
        (self.min + self.max) / 2.0
    }

    /// Its width and depth, which are negative for [`Self::EMPTY`].
    pub fn size(&self) -> V2 {
        self.max - self.min
    }

    /// From `min`, along x first, which winds as an outer ring does.
    pub fn corners(&self) -> [V2; 4] {
        [self.min, V2::new(self.max.x, self.min.y), self.max, V2::new(self.min.x, self.max.y)]
    }

    /// The space over it between two heights.
    pub fn between(self, low: f64, high: f64) -> Box3 {
        Box3 { min: lift(self.min, low), max: lift(self.max, high) }
    }

    /// The box laid flat at one height.
    pub fn at(self, height: f64) -> Box3 {
        self.between(height, height)
    }

    /// All the space over and under it.
    pub fn column(self) -> Box3 {
        self.between(-FAR, FAR)
    }

    /// Whether all of another box is in it.
    pub fn holds(&self, other: &Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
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
    /// The corner with the least coordinates.
    pub min: V3,
    /// The corner with the greatest coordinates.
    pub max: V3,
}

impl Default for Box3 {
    fn default() -> Self {
        Self { min: V3::INFINITY, max: V3::NEG_INFINITY }
    }
}

impl Box3 {
    /// The least box that holds these points, which is empty if there are none.
    pub fn around(points: impl IntoIterator<Item = V3>) -> Self {
        let mut bounds = Self::default();
        for point in points {
            (bounds.min, bounds.max) = (bounds.min.min(point), bounds.max.max(point));
        }
        bounds
    }

    /// Whether it is inside out on x, as the default is. A box round one point is not empty.
    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    /// The least box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// With every side moved outward.
    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// Whether the boxes overlap or share a face.
    #[inline(always)]
    pub fn touches(&self, other: &Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.z <= other.max.z
            && other.min.z <= self.max.z
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Not a number for the default, empty box.
    pub fn centre(&self) -> V3 {
        (self.min + self.max) / 2.0
    }

    /// Its width, height and depth.
    pub fn size(&self) -> V3 {
        self.max - self.min
    }

    /// The box seen from above.
    pub fn plan(&self) -> Rect {
        Rect { min: plan(self.min), max: plan(self.max) }
    }

    /// Bits 0, 1 and 2 of a corner's index choose `max` for x, y and z.
    pub fn corners(&self) -> [V3; 8] {
        std::array::from_fn(|i| V3::select(glam::BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min))
    }
}
