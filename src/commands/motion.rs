//! A rigid move of something on the lot.

use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Frame, Region, Ring, Segment, V2, bearing_of};
use crate::lot::{Entity, Milli, Storey};

/// What lay at a place in one frame comes to lie at the same place in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    from: Frame,
    to: Frame,
    /// How many levels it goes up.
    pub levels: u8,
    /// How much its base goes up.
    pub rise: Milli,
}

impl Motion {
    pub const NONE: Self = Self::between(Frame::LOT, Frame::LOT);

    pub const fn between(from: Frame, to: Frame) -> Self {
        Self { from, to, levels: 0, rise: Milli::ZERO }
    }

    pub fn shift(by: V2) -> Self {
        Self::between(Frame::LOT, Frame { origin: by, ..Frame::LOT })
    }

    pub fn turn(pivot: V2, degrees: Milli) -> Self {
        Self::between(Frame::new(pivot, 0.0), Frame::new(pivot, degrees.get()))
    }

    /// How the body of a wall goes when it gets new ends. It stays with an end that stays.
    pub fn of_wall(before: Segment, after: Segment) -> Self {
        if before == after {
            return Self::NONE;
        }
        let growth = after.length() - before.length();
        let is_parallel = before.direction().distance(after.direction()) < TOUCH;
        let start = if before.b.distance(after.b) < TOUCH {
            growth
        } else if before.a.distance(after.a) < TOUCH || growth.abs() < 3.0 * TOUCH {
            0.0
        } else if is_parallel {
            after.along(before.a)
        } else {
            growth / 2.0
        };
        Self::between(before.frame(), Frame { origin: after.at(start), ..after.frame() })
    }

    pub fn with_rise(self, rise: Milli) -> Self {
        Self { rise, ..self }
    }

    pub const fn with_levels(self, levels: u8) -> Self {
        Self { levels, ..self }
    }

    /// The way back, in plan alone.
    pub fn undone(&self) -> Self {
        Self::between(self.to, self.from)
    }

    pub fn point(&self, point: V2) -> V2 {
        self.to.place(self.from.local(point))
    }

    pub fn line(&self, line: Segment) -> Segment {
        Segment::new(self.point(line.a), self.point(line.b))
    }

    pub fn curve(&self, curve: Curve) -> Curve {
        Curve { a: self.point(curve.a), b: self.point(curve.b), ..curve }
    }

    pub fn region(&self, region: &Region) -> Region {
        let ring = |ring: &Ring| ring.iter().map(|&corner| self.point(corner)).collect();
        Region::from_shapes(region.shapes().iter().map(|shape| shape.iter().map(ring).collect()).collect())
    }

    pub fn storey(&self, storey: Storey) -> Storey {
        Storey { level: storey.level + self.levels, base: storey.base + self.rise }
    }

    /// What is attached goes with its host, and does not change here.
    pub fn apply(&self, entity: &mut Entity) {
        let pose = entity.pose();
        for point in pose.points {
            *point = self.point(point.get()).into();
        }
        if let Some(yaw) = pose.yaw {
            *yaw = *yaw + Milli::new(bearing_of(self.to.right) - bearing_of(self.from.right));
        }
        if let Some(level) = pose.level {
            *level += self.levels;
        }
        if let Some(base) = pose.base {
            *base = *base + self.rise;
        }
    }
}
