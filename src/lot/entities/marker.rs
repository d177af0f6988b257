//! Markers.

use crate::geometry::{V3, lift};
use crate::lot::{
    BASE, Declared, LEVEL, Lot, Material, Milli, Occupancy, Patchable, Placeable, Point, Pose, Result, Settings, Shape,
    Standing, Storey,
};
use serde::Serialize;
use tsify::Tsify;

/// A place with a direction and no body, such as a player's start. Give it a `name`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Marker {
    /// Where it is.
    #[field(point, label = "Position")]
    pub at: Point,
    /// 0 is the basement, and 1 the ground floor.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// Lifts it off its level's floor.
    #[field(like = Shape::ELEVATION, default = 0.0)]
    pub elevation: Milli,
    /// The compass bearing that it points in.
    #[field(angle, label = "Direction", step = 15.0, default = 0.0)]
    pub yaw: Milli,
}

impl Marker {
    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// Where it is in space.
    pub fn position(&self, settings: &Settings) -> V3 {
        lift(self.at.get(), settings.floor(self.storey()) + self.elevation.get())
    }
}

impl Placeable for Marker {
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

    fn snap(&mut self, given: &MarkerPatch, step: f64) {
        if given.at.is_some() {
            self.pose().snap(step);
        }
    }

    /// It has no surface.
    fn paint(&mut self, _material: Material) {}

    fn elevation_mut(&mut self) -> Option<&mut Milli> {
        Some(&mut self.elevation)
    }
}
