//! A rigid move of something on the lot, or its reflection.

use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Frame, Region, Ring, Segment, V2, bearing_of};
use crate::lot::{Entity, Link, Milli, Storey};

/// What lay at a place in one frame comes to lie at the same place in another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    from: Frame,
    to: Frame,
    /// Whether left and right are swapped on the way.
    pub is_mirrored: bool,
    /// How many levels it goes up.
    pub levels: i8,
    /// How much its base goes up.
    pub rise: Milli,
}

impl Motion {
    pub const NONE: Self = Self::between(Frame::LOT, Frame::LOT);

    pub const fn between(from: Frame, to: Frame) -> Self {
        Self { from, to, is_mirrored: false, levels: 0, rise: Milli::ZERO }
    }

    pub fn shift(by: V2) -> Self {
        Self::between(Frame::LOT, Frame { origin: by, ..Frame::LOT })
    }

    pub fn turn(pivot: V2, degrees: Milli) -> Self {
        Self::between(Frame::new(pivot, 0.0), Frame::new(pivot, degrees.get()))
    }

    /// In the line through two points.
    pub fn reflection(line: Segment) -> Self {
        let axes = Frame { origin: line.a, right: line.normal() };
        Self { is_mirrored: true, ..Self::between(axes, axes) }
    }

    /// From one linked group to another.
    pub fn between_links(from: &Link, to: &Link) -> Self {
        let [start, end] = [from, to].map(|link| Frame::new(link.at.get(), link.yaw.get()));
        let motion = Self { is_mirrored: from.mirrored != to.mirrored, ..Self::between(start, end) };
        motion.climbing(from.storey(), to.storey())
    }

    /// The same in plan, from one storey to another.
    pub fn climbing(self, from: Storey, to: Storey) -> Self {
        Self { levels: to.level.cast_signed() - from.level.cast_signed(), rise: to.base - from.base, ..self }
    }

    /// This in plan, and then a shift.
    pub fn shifted(self, by: V2) -> Self {
        Self { to: Frame { origin: self.to.origin + by, ..self.to }, ..self }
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

    pub const fn with_levels(self, levels: i8) -> Self {
        Self { levels, ..self }
    }

    /// The way back, in plan alone.
    pub fn undone(&self) -> Self {
        Self { is_mirrored: self.is_mirrored, ..Self::between(self.to, self.from) }
    }

    pub fn point(&self, point: V2) -> V2 {
        let local = self.from.local(point);
        self.to.place(if self.is_mirrored { local.with_x(-local.x) } else { local })
    }

    pub fn direction(&self, way: V2) -> V2 {
        self.point(way) - self.point(V2::ZERO)
    }

    pub fn bearing(&self, bearing: Milli) -> Milli {
        let [from, to] = [self.from, self.to].map(|frame| bearing_of(frame.right));
        if self.is_mirrored { Milli::new(to + from - 180.0) - bearing } else { bearing + Milli::new(to - from) }
    }

    /// A ring that is reflected is reversed too, so that it winds as it did.
    pub fn ring(&self, ring: impl Iterator<Item = V2>) -> Ring {
        let mut moved: Ring = ring.map(|corner| self.point(corner)).collect();
        if self.is_mirrored {
            moved.reverse();
        }
        moved
    }

    pub fn link(&self, link: Link) -> Link {
        let Storey { level, base } = self.storey(link.storey());
        let (at, yaw) = (self.point(link.at.get()).into(), self.bearing(link.yaw).as_bearing());
        Link { at, yaw, mirrored: link.mirrored != self.is_mirrored, level, base, ..link }
    }

    pub fn line(&self, line: Segment) -> Segment {
        Segment::new(self.point(line.a), self.point(line.b))
    }

    pub fn curve(&self, curve: Curve) -> Curve {
        Curve { a: self.point(curve.a), b: self.point(curve.b), ..curve }
    }

    pub fn region(&self, region: &Region) -> Region {
        let ring = |ring: &Ring| self.ring(ring.iter().copied());
        Region::from_shapes(region.shapes().iter().map(|shape| shape.iter().map(ring).collect()).collect())
    }

    pub fn storey(&self, storey: Storey) -> Storey {
        Storey { level: storey.level.saturating_add_signed(self.levels), base: storey.base + self.rise }
    }

    /// What is attached goes with its host, and does not change here. Nor do an entity's own left and right.
    pub fn apply(&self, entity: &mut Entity) {
        let pose = entity.pose();
        for point in pose.points {
            *point = self.point(point.get()).into();
        }
        if let Some(yaw) = pose.yaw {
            *yaw = self.bearing(*yaw);
        }
        if let Some(level) = pose.level {
            *level = level.saturating_add_signed(self.levels);
        }
        if let Some(base) = pose.base {
            *base = *base + self.rise;
        }
    }
}
