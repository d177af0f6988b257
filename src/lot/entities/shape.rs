//! Block-out shapes: twelve kinds with the same fields.

use crate::geometry::{Affine, Frame, PickByNumber, Rect, V2, V3, lift, plan};
use crate::lot::{
    BASE, Declared, GroupPaint, LEVEL, Lot, Material, Milli, Occupancy, OuterFace, Patchable, Pattern, Placeable,
    Point, Pose, Result, Settings, Side, Standing, Storey, is_usual, json, leaning, swap_in_names,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};
use tsify::Tsify;

const SIZES: [f64; 2] = [0.001, 5000.0];
const MOST_DIVISIONS: u32 = 256;

/// The kinds of block-out shape.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ShapeKind {
    /// Six flat faces.
    Box,
    /// One flat face, with no height.
    Plane,
    /// An upright cylinder.
    Cylinder,
    /// A cone with its tip up.
    Cone,
    /// A ball.
    Sphere,
    /// A cylinder with rounded ends.
    Capsule,
    /// A ring, lying flat.
    Torus,
    /// A solid flight of steps.
    Stairs,
    /// A wedge.
    Ramp,
    /// A wall with a round opening.
    Arch,
    /// A wall with a square opening.
    DoorFrame,
    /// A cylinder with a bore.
    Pipe,
}

/// The defaults that depend on a shape's kind.
struct Usual {
    size: [f64; 3],
    sides: f64,
    steps: f64,
    thickness: f64,
    inner: f64,
}

impl ShapeKind {
    fn usual(self) -> Usual {
        let sized = |size| Usual { size, sides: 16.0, steps: 1.0, thickness: 0.4, inner: 0.5 };
        match self {
            Self::Box => sized([2.0, 2.0, 2.0]),
            Self::Plane => sized([4.0, 0.0, 4.0]),
            Self::Cylinder | Self::Cone => sized([1.0, 2.0, 1.0]),
            Self::Sphere => Usual { sides: 24.0, steps: 12.0, ..sized([1.0, 1.0, 1.0]) },
            Self::Capsule => Usual { steps: 6.0, ..sized([1.0, 2.0, 1.0]) },
            Self::Torus => Usual { sides: 24.0, steps: 12.0, inner: 0.25, ..sized([2.0, 0.5, 2.0]) },
            Self::Stairs => Usual { steps: 12.0, ..sized([2.0, 2.5, 4.0]) },
            Self::Ramp => sized([2.0, 2.0, 4.0]),
            Self::Arch => Usual { sides: 12.0, ..sized([4.0, 3.2, 0.4]) },
            Self::DoorFrame => Usual { thickness: 0.5, inner: 0.55, ..sized([4.0, 3.0, 0.4]) },
            Self::Pipe => Usual { inner: 0.7, ..sized([1.0, 2.0, 1.0]) },
        }
    }
}

/// A block-out shape. Its size and its kind's numbers are brought into range, not refused.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Shape {
    /// What shape it is.
    #[field(choices = <ShapeKind as VariantNames>::VARIANTS)]
    pub kind: ShapeKind,
    /// It is centred here, and sits on its level's floor.
    #[field(point, label = "Position")]
    pub at: Point,
    /// 0 is the basement, and 1 the ground floor.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor, which lets a house stand on a hill.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// Lifts it off its level's floor.
    #[field(length, range = [-5000.0, 5000.0], step = 0.1, default = 0.0)]
    pub elevation: Milli,
    /// The compass bearing of its front.
    #[field(angle, step = 5.0, default = 0.0)]
    pub yaw: Milli,
    /// Leans its top toward its front, in degrees. Its lowest point stays at its elevation.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(angle, range = [-180.0, 180.0], step = 5.0, default = 0.0)]
    pub tilt: Milli,
    /// Leans its top to its right, before it is tilted.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = Self::TILT, label = "Roll", default = 0.0)]
    pub roll: Milli,
    /// Its width, height and depth.
    #[tsify(type = "Vec3")]
    #[field(length, range = SIZES, clamps, step = 0.1, given = [f64; 3], usual = "The kind's")]
    pub size: [Milli; 3],
    /// The faces round a round shape, or along an arch's curve.
    #[field(number, range = [3.0, MOST_DIVISIONS as f64], clamps, given = f64, usual = "The kind's")]
    pub sides: u32,
    /// The steps of stairs, the cells along a plane, or the bands of a sphere, a capsule's cap or a torus's tube.
    #[field(number, range = [1.0, MOST_DIVISIONS as f64], clamps, given = f64, usual = "The kind's")]
    pub steps: u32,
    /// The wall above the opening of an arch or a door frame.
    #[field(length, label = "Wall above", range = SIZES, clamps, given = f64, usual = "The kind's")]
    pub thickness: Milli,
    /// The share of its width that an opening, a pipe's bore or a torus's tube takes. A tube takes at most 0.49.
    #[field(number, range = [0.02, 0.98], clamps, step = 0.02, given = f64, usual = "The kind's")]
    pub inner: Milli,
    /// Of the faces that are not painted.
    #[field(material, default = Pattern::GRID)]
    pub material: Material,
    /// Materials of face groups: top, bottom, side, front, back, left, right, bore.
    #[tsify(type = "Record<string, Material>")]
    #[field(default = GroupPaint::new())]
    pub paint: GroupPaint,
}

impl Shape {
    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// Its own axes, from its centre.
    pub fn frame(&self) -> Frame {
        Frame::new(self.at.get(), self.yaw.get())
    }

    /// Its size in metres.
    pub fn extent(&self) -> V3 {
        V3::from_array(self.size.map(Milli::get))
    }

    /// Its tilt and its roll, about the middle of its underside.
    pub fn leaning(&self) -> Affine {
        leaning(self.frame(), self.tilt, self.roll)
    }

    /// The plan of its box as it leans.
    pub fn leaning_corners(&self) -> Vec<V2> {
        let upright = self.frame().ring(self.rect());
        if (self.tilt, self.roll) == Default::default() {
            return upright;
        }
        let corners = upright.into_iter().flat_map(|corner| [lift(corner, 0.0), lift(corner, self.size[1].get())]);
        corners.map(|corner| plan(self.leaning().transform_point3(corner))).collect()
    }

    /// Its footprint in its own axes.
    pub fn rect(&self) -> Rect {
        let half = plan(self.extent()) / 2.0;
        Rect { min: -half, max: half }
    }
}

impl Placeable for Shape {
    const OCCUPANCY: Occupancy = Occupancy::Solid;

    fn complete(given: &mut ShapePatch, current: Option<&Self>, _lot: &Lot) -> Result<()> {
        let usual = json::required(given.kind.or(current.map(|old| old.kind)), "kind")?.usual();
        given.size = given.size.or(match current {
            None => Some(usual.size),
            // A plane has no height to keep.
            Some(old) if old.kind == ShapeKind::Plane => Some([old.size[0].get(), usual.size[1], old.size[2].get()]),
            Some(_) => None,
        });
        // What still has its kind's default follows the kind.
        if current.is_none_or(|old| f64::from(old.sides) == old.kind.usual().sides) {
            given.sides.get_or_insert(usual.sides);
        }
        if current.is_none_or(|old| f64::from(old.steps) == old.kind.usual().steps) {
            given.steps.get_or_insert(usual.steps);
        }
        if current.is_none_or(|old| old.thickness.get() == old.kind.usual().thickness) {
            given.thickness.get_or_insert(usual.thickness);
        }
        if current.is_none_or(|old| old.inner.get() == old.kind.usual().inner) {
            given.inner.get_or_insert(usual.inner);
        }
        Ok(())
    }

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.yaw = self.yaw.as_bearing();
        self.size = self.size.map(|size| Self::SIZE.clamp(size));
        self.sides = Self::SIDES.clamp(self.sides);
        self.steps = Self::STEPS.clamp(self.steps);
        self.thickness = Self::THICKNESS.clamp(self.thickness);
        self.inner = Self::INNER.clamp(self.inner);
        match self.kind {
            ShapeKind::Plane => self.size[1] = Milli::ZERO,
            ShapeKind::Sphere => self.steps = self.steps.max(2),
            ShapeKind::Torus => {
                self.steps = self.steps.max(3);
                self.inner = self.inner.min(Milli(490));
            }
            ShapeKind::Arch | ShapeKind::DoorFrame => {
                self.thickness = self.thickness.clamped([SIZES[0], self.size[1].get() - SIZES[0]])
            }
            ShapeKind::Box
            | ShapeKind::Cylinder
            | ShapeKind::Cone
            | ShapeKind::Capsule
            | ShapeKind::Stairs
            | ShapeKind::Ramp
            | ShapeKind::Pipe => {}
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("at", [self.at.get()])
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose { yaw: Some(&mut self.yaw), ..Pose::standing(vec![&mut self.at], &mut self.level, &mut self.base) }
    }

    fn snap(&mut self, given: &ShapePatch, step: f64) {
        if given.at.is_some() {
            self.pose().snap(step);
        }
    }

    fn mirror(&mut self, _lot: &Lot) {
        self.roll = Milli(-self.roll.0);
        swap_in_names(&mut self.paint, [Side::Left, Side::Right]);
    }

    fn outer_face(&self, near: V2, side: Option<Side>) -> Option<OuterFace> {
        let (frame, rect) = (self.frame(), self.rect());
        match self.kind {
            ShapeKind::Plane => None,
            ShapeKind::Box | ShapeKind::Stairs | ShapeKind::Ramp | ShapeKind::Arch | ShapeKind::DoorFrame => {
                let distance = |side: &Side| side.edge(&frame, rect).distance(near);
                let side = side.or(Side::ALL.into_iter().min_by_number(distance))?;
                let edge = side.edge(&frame, rect);
                Some(OuterFace { point: edge.nearest(near), outward: -edge.normal(), side: Some(side) })
            }
            ShapeKind::Cylinder
            | ShapeKind::Cone
            | ShapeKind::Sphere
            | ShapeKind::Capsule
            | ShapeKind::Torus
            | ShapeKind::Pipe => {
                let on_circle = (frame.local(near) / rect.max).normalize_or(V2::Y);
                let outward = frame.direction((on_circle / rect.max).normalize());
                Some(OuterFace { point: frame.place(on_circle * rect.max), outward, side: None })
            }
        }
    }

    fn frame(&self) -> Frame {
        Self::frame(self)
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
        self.paint.clear();
    }

    fn group_paint(&self) -> Option<&GroupPaint> {
        Some(&self.paint)
    }

    fn group_paint_mut(&mut self) -> Option<&mut GroupPaint> {
        Some(&mut self.paint)
    }

    fn plan_corners(&self, _settings: &Settings) -> Option<Vec<V2>> {
        Some(self.leaning_corners())
    }

    fn noun(&self) -> Option<String> {
        Some(<&str>::from(self.kind).into())
    }

    fn elevation_mut(&mut self) -> Option<&mut Milli> {
        Some(&mut self.elevation)
    }
}
