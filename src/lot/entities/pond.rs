//! Ponds.

use crate::lot::{
    Declared, GARDEN, GROUND_HEIGHTS, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose,
    Result, Standing,
};
use serde::Serialize;
use tsify::Tsify;

/// Water that fills a hollow in the ground. It never stands higher than where it would run out.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Pond {
    /// A point in the hollow.
    #[field(point, label = "Position")]
    pub at: Point,
    /// The height of its water, from the lot's zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(length, label = "Water level", range = GROUND_HEIGHTS, usual = "Full")]
    pub water_level: Option<Milli>,
    /// Water that would get further than this from its point runs out.
    #[field(length, label = "Reach", range = [1.0, 60.0], step = 1.0, default = 20.0)]
    pub radius: Milli,
    /// Of its water.
    #[field(material, label = "Water", default = Pattern::WATER.tinted(0x4f_8f_8c))]
    pub material: Material,
    /// Whether water lilies float on it.
    #[field(flag, default = true)]
    pub lilies: bool,
}

impl Placeable for Pond {
    const OCCUPANCY: Occupancy = Occupancy::Plot;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    fn standing(&self) -> Standing {
        GARDEN
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("at", [self.at.get()])
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::on_ground([&mut self.at])
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }
}
