//! Pictures to draw over.

use crate::geometry::{Frame, Rect, Ring, V2};
use crate::lot::{
    BASE, Declared, LEVEL, Lot, Material, Milli, Occupancy, Patchable, Placeable, Point, Pose, Result, Settings,
    Standing, StoredImage, Storey, is_usual,
};
use serde::Serialize;
use tsify::Tsify;

/// A plan or an aerial photo that lies on a level, to draw over. It shows only while building, and is never exported.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Tracing {
    /// A PNG or a JPEG as a `data:` URL in base 64, of at most 8 MB and 4,096 pixels a side.
    #[tsify(type = "string")]
    pub image: StoredImage,
    /// Its middle. The rest may reach past the lot.
    #[field(point, label = "Position", step = 0.1)]
    pub at: Point,
    /// It shows while this level is built on.
    #[field(like = LEVEL, default = 1_u8)]
    pub level: u8,
    /// The height of its house's ground floor.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// The compass bearing of the picture's top.
    #[field(angle, label = "Turn", step = 0.5, default = 0.0)]
    pub yaw: Milli,
    /// From the picture's left edge to its right.
    #[field(length, range = [0.1, 10_000.0], step = 0.1, default = 20.0)]
    pub width: Milli,
    /// From 0.05, nearly clear, to 1.
    #[field(number, range = [0.05, 1.0], step = 0.05, default = 0.7)]
    pub opacity: Milli,
    /// Swaps the picture's left and right.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(flag, default = false)]
    pub mirrored: bool,
}

impl Tracing {
    /// The storey that it lies on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The picture's corners on the lot, clockwise from its top left.
    pub fn corners(&self) -> Ring {
        let half = V2::new(1.0, self.image.aspect()) * self.width.get() / 2.0;
        Frame::new(self.at.get(), self.yaw.get()).ring(Rect { min: -half, max: half })
    }
}

impl Placeable for Tracing {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.yaw = self.yaw.as_bearing();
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

    fn mirror(&mut self, _lot: &Lot) {
        self.mirrored = !self.mirrored;
    }

    /// A picture takes no paint.
    fn paint(&mut self, _material: Material) {}

    fn plan_corners(&self, _settings: &Settings) -> Option<Vec<V2>> {
        Some(self.corners())
    }

    /// What is drawn over it must not push it or take it along.
    fn is_loose(&self) -> bool {
        false
    }

    fn noun(&self) -> Option<String> {
        Some("traced picture".into())
    }
}
