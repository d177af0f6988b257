//! Block-out shapes: twelve kinds from one entry, and outlines pulled up.

use super::json::{self, Fields};
use super::{Lot, Material, Milli, Point, Result, Spec, Storey, rings_of};
use crate::geometry::{Frame, Rect, V2, V3};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

const SIZES: [f64; 2] = [0.001, 5000.0];
const NUMBERS: [&str; 4] = ["sides", "steps", "thickness", "inner"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ShapeKind {
    Box,
    Plane,
    Cylinder,
    Cone,
    Sphere,
    Capsule,
    Torus,
    Stairs,
    Ramp,
    Arch,
    DoorFrame,
    Pipe,
}

impl ShapeKind {
    /// The usual size, and the usual sides, steps, thickness and inner.
    pub fn usual(self) -> ([f64; 3], [f64; 4]) {
        match self {
            Self::Box => ([2.0, 2.0, 2.0], [16.0, 1.0, 0.4, 0.5]),
            Self::Plane => ([4.0, 0.0, 4.0], [16.0, 1.0, 0.4, 0.5]),
            Self::Cylinder | Self::Cone => ([1.0, 2.0, 1.0], [16.0, 1.0, 0.4, 0.5]),
            Self::Sphere => ([1.0, 1.0, 1.0], [24.0, 12.0, 0.4, 0.5]),
            Self::Capsule => ([1.0, 2.0, 1.0], [16.0, 6.0, 0.4, 0.5]),
            Self::Torus => ([2.0, 0.5, 2.0], [24.0, 12.0, 0.4, 0.25]),
            Self::Stairs => ([2.0, 2.5, 4.0], [16.0, 12.0, 0.4, 0.5]),
            Self::Ramp => ([2.0, 2.0, 4.0], [16.0, 1.0, 0.4, 0.5]),
            Self::Arch => ([4.0, 3.2, 0.4], [12.0, 1.0, 0.4, 0.5]),
            Self::DoorFrame => ([4.0, 3.0, 0.4], [16.0, 1.0, 0.5, 0.55]),
            Self::Pipe => ([1.0, 2.0, 1.0], [16.0, 1.0, 0.4, 0.7]),
        }
    }
}

/// Numbers out of range are clamped, not refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Shape {
    pub kind: ShapeKind,
    /// It is centred here, and sits on its level's floor.
    pub at: Point,
    pub level: u8,
    pub base: Milli,
    pub elevation: Milli,
    pub yaw: Milli,
    #[tsify(type = "Vec3")]
    pub size: [Milli; 3],
    pub sides: u32,
    pub steps: u32,
    pub thickness: Milli,
    pub inner: Milli,
    pub material: Material,
    /// Materials of face groups: top, bottom, side, front, back, left, right, bore.
    #[tsify(type = "Record<string, Material>")]
    pub paint: BTreeMap<String, Material>,
}

impl Shape {
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.at.get(), self.yaw.get())
    }

    pub fn extent(&self) -> V3 {
        V3::from_array(self.size.map(Milli::get))
    }

    pub fn rect(&self) -> Rect {
        let half = crate::geometry::plan(self.extent()) / 2.0;
        Rect { min: -half, max: half }
    }
}

impl Spec for Shape {
    const DEFAULTS: &str = r#"{ "base": 0, "elevation": 0, "yaw": 0, "material": "grid", "paint": {} }"#;

    fn expand(given: &mut Fields, current: Option<&Self>, _lot: &Lot) -> Result<()> {
        let kind: ShapeKind = json::required(json::peek(given, "kind")?.or(current.map(|shape| shape.kind)), "kind")?;
        let (size, numbers) = kind.usual();
        match current {
            None => json::or_default(given, "size", size),
            Some(old) if old.kind == ShapeKind::Plane => {
                json::or_default(given, "size", [old.size[0].get(), size[1], old.size[2].get()])
            }
            Some(_) => {}
        }
        // Clamped as plain numbers first, so that one too large to store is no error either.
        if let Some(size) = json::peek::<[f64; 3]>(given, "size")? {
            given.insert("size".into(), json::to_value(&size.map(Milli::new)));
        }
        for (index, field) in NUMBERS.into_iter().enumerate() {
            let old = current.map(|old| {
                ([old.sides.into(), old.steps.into(), old.thickness.get(), old.inner.get()][index], old.kind)
            });
            let kept = old.filter(|(value, kind)| *value != kind.usual().1[index]).map(|(value, _)| value);
            let value: f64 = json::peek(given, field)?.or(kept).unwrap_or(numbers[index]);
            let value = if index < 2 { value.round().clamp(0.0, 256.0) } else { value };
            given.insert(field.into(), json::to_value(&Milli::new(value)));
        }
        Ok(())
    }

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        use ShapeKind::{Arch, DoorFrame, Plane, Sphere, Torus};
        self.storey().check()?;
        self.yaw = self.yaw.as_bearing();
        self.size = self.size.map(|size| size.clamped(SIZES));
        self.sides = self.sides.max(3);
        self.steps = self.steps.max(match self.kind {
            Sphere => 2,
            Torus => 3,
            _ => 1,
        });
        self.inner = self.inner.clamped([0.02, if self.kind == Torus { 0.49 } else { 0.98 }]);
        let thickest = if matches!(self.kind, Arch | DoorFrame) { self.size[1].get() - SIZES[0] } else { SIZES[1] };
        self.thickness = self.thickness.clamped([SIZES[0], thickest]);
        if self.kind == Plane {
            self.size[1] = Milli::ZERO;
        }
        self.elevation.check("elevation", [-5000.0, 5000.0])
    }

    fn corners(&self, _lot: &Lot) -> Vec<V2> {
        vec![self.at.get()]
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        vec![&mut self.at]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct PolyShape {
    #[tsify(type = "readonly Point[]")]
    pub outline: Vec<Point>,
    pub height: Milli,
    pub level: u8,
    pub base: Milli,
    pub elevation: Milli,
    pub material: Material,
    /// Materials of face groups: top, bottom, side.
    #[tsify(type = "Record<string, Material>")]
    pub paint: BTreeMap<String, Material>,
}

impl PolyShape {
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }
}

impl Spec for PolyShape {
    const DEFAULTS: &str = r#"{ "base": 0, "elevation": 0, "material": "grid", "paint": {} }"#;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.storey().check()?;
        rings_of(std::slice::from_ref(&self.outline)).map_err(|error| error.at("outline"))?;
        self.height = self.height.clamped(SIZES);
        self.elevation.check("elevation", [-5000.0, 5000.0])
    }

    fn corners(&self, _lot: &Lot) -> Vec<V2> {
        self.outline.iter().map(|point| point.get()).collect()
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        self.outline.iter_mut().collect()
    }
}
