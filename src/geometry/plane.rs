//! Planes that are not vertical, as height over the plan.

use super::{Segment, V2, V3, lift};
use std::ops::{Neg, Sub};

/// A linear function of the plan. The difference of two planes is zero where they meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// Points uphill; its length is rise over run.
    pub gradient: V2,
    /// The height at the plan's origin.
    pub offset: f64,
}

impl Plane {
    /// The plane that has this height everywhere.
    pub fn level(height: f64) -> Self {
        Self { gradient: V2::ZERO, offset: height }
    }

    /// The plane with this gradient that has this height over a point.
    pub fn through(point: V2, height: f64, gradient: V2) -> Self {
        Self { gradient, offset: height - gradient.dot(point) }
    }

    /// The height over a point.
    pub fn at(&self, point: V2) -> f64 {
        self.gradient.dot(point) + self.offset
    }

    /// The point of the plane that is straight over or under a plan point.
    pub fn point(&self, point: V2) -> V3 {
        lift(point, self.at(point))
    }

    /// Moved straight up, or down for a negative distance.
    pub fn raised(self, by: f64) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    /// The plane that has this one's heights along a line, and is level across it.
    pub fn along(self, line: &Segment) -> Self {
        Self::through(line.a, self.at(line.a), line.direction() * self.gradient.dot(line.direction()))
    }

    /// The upward unit normal.
    pub fn normal(&self) -> V3 {
        lift(-self.gradient, 1.0).normalize()
    }

    /// The lowest and highest height at these points.
    pub fn range(&self, points: impl IntoIterator<Item = V2>) -> (f64, f64) {
        let heights = points.into_iter().map(|point| self.at(point));
        heights.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), y| (low.min(y), high.max(y)))
    }
}

impl Sub for Plane {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { gradient: self.gradient - other.gradient, offset: self.offset - other.offset }
    }
}

impl Neg for Plane {
    type Output = Self;
    fn neg(self) -> Self {
        Self { gradient: -self.gradient, offset: -self.offset }
    }
}
