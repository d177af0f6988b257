//! Polygons, planes, rays, solids, the straight skeleton and mesh building. Knows nothing of lots.
//!
//! A plan point is `(x, z)`. Outer rings have positive area, which puts the inside on the side of
//! [`Segment::normal`].

pub mod band;
mod bounds;
mod carve;
mod chance;
mod collider;
mod convex;
mod curve;
mod graph;
mod index;
mod mesh;
mod mitre;
pub mod outline;
pub mod path;
mod plane;
mod ray;
mod region;
pub mod ring;
mod rounding;
mod segment;
pub mod sight;
pub mod skeleton;
mod skin;
mod solid;
mod sorting;
pub mod surveyed;
mod sweeps;
pub mod tolerance;
mod triangles;

pub use bounds::{Box3, Rect};
pub use carve::carve;
pub use chance::{Dice, random};
pub use collider::{Collider, Gathered, Overlap, Strike};
pub use curve::{Circle, Curve, MOST_SAG};
pub use graph::{Edge, Graph};
pub use index::Index;
pub use mesh::Mesh;
pub use mitre::{Stroke, mitre};
pub use plane::Plane;
pub use ray::Ray;
pub use region::Region;
pub use rounding::{CurvedRun, Rounding, curved_runs};
pub use segment::Segment;
pub use skin::Skin;
pub use solid::{Facet, Prism, Solid};
pub use sorting::{Extremes, PickByNumber, SortByNumber, extremes};
pub use sweeps::Moulding;

/// A point or direction in plan: `x` is east and `y` is the lot's `z`, south.
pub type V2 = glam::DVec2;
/// A point or direction in space, Y up.
pub type V3 = glam::DVec3;
/// A move, turn, stretch or mirroring in space.
pub type Affine = glam::DAffine3;
/// A closed loop of corners; the first is not repeated.
pub type Ring = Vec<V2>;

/// The point at height `y` above a plan point.
pub fn lift(point: V2, y: f64) -> V3 {
    V3::new(point.x, y, point.y)
}

/// Where a point lies in plan.
pub fn plan(point: V3) -> V2 {
    V2::new(point.x, point.z)
}

/// The turn from one bearing to another the short way round, from -180 up to 180 degrees.
pub fn shortest_turn(from: f64, to: f64) -> f64 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

/// The unit direction of a compass bearing in degrees, exact on the four axes.
pub fn heading(bearing: f64) -> V2 {
    let radians = bearing.to_radians();
    let direction = V2::new(libm::sin(radians), -libm::cos(radians));
    if bearing % 90.0 == 0.0 { direction.round() } else { direction }
}

/// A turn round an axis of length 1, anticlockwise as the axis points at the eye.
pub fn rotation(axis: V3, degrees: f64) -> Affine {
    let half = heading(degrees / 2.0);
    Affine::from_quat(glam::DQuat::from_vec4((axis * half.x).extend(-half.y)))
}

/// The compass bearing of a direction, from 0 up to 360.
pub fn bearing_of(direction: V2) -> f64 {
    let degrees = libm::atan2(direction.x, -direction.y).to_degrees();
    ((degrees * 1e9).round() / 1e9 + 360.0) % 360.0
}

/// A direction's angle from the x axis, in radians.
pub fn angle_of(direction: V2) -> f64 {
    libm::atan2(direction.y, direction.x)
}

/// Rise over run for a pitch in degrees.
pub fn gradient_of(pitch: f64) -> f64 {
    libm::tan(pitch.to_radians())
}

/// The pitch in degrees for a rise over run.
pub fn pitch_of(gradient: f64) -> f64 {
    libm::atan(gradient).to_degrees()
}

/// An origin and axes in plan. At bearing 0 they are the lot's own: `x` to the right and `y` to the back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Where its zero is on the lot.
    pub origin: V2,
    /// Its x axis on the lot, of length 1.
    pub right: V2,
}

impl Frame {
    /// The lot's own, which leaves every point where it is.
    pub const LOT: Self = Self { origin: V2::ZERO, right: V2::X };

    /// The frame at `origin` whose front has this compass bearing.
    pub fn new(origin: V2, bearing: f64) -> Self {
        Self { origin, right: heading(bearing).perp() }
    }

    /// A direction given in this frame, turned into the lot's.
    pub fn direction(&self, local: V2) -> V2 {
        self.right.rotate(local)
    }

    /// Where a point given in this frame is on the lot.
    pub fn place(&self, local: V2) -> V2 {
        self.origin + self.direction(local)
    }

    /// A point of the lot in this frame: the inverse of [`Self::place`].
    pub fn local(&self, point: V2) -> V2 {
        let offset = point - self.origin;
        V2::new(offset.dot(self.right), offset.dot(self.right.perp()))
    }

    /// A rectangle given in this frame, as a ring in the lot.
    pub fn ring(&self, rect: Rect) -> Ring {
        rect.corners().map(|corner| self.place(corner)).to_vec()
    }
}

/// Goes smoothly from 0 to 1 as a value goes from the first limit to the second.
pub fn smoothstep([from, to]: [f64; 2], value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
