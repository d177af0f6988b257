//! Chimneys.

use crate::lot::{
    Declared, Home, Id, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result, Standing,
};
use serde::Serialize;
use tsify::Tsify;

/// A chimney stack with a pot.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Roof)]
pub struct Chimney {
    /// The roof that it is on.
    pub host: Id,
    /// Its centre in the roof's own axes.
    pub offset: Point,
    /// Set while a change to its roof has made it slide. Moving it yourself clears this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<Home>,
    /// Across the slope.
    #[field(length, range = [0.2, 10.0], default = 0.8)]
    pub width: Milli,
    /// Down the slope, in plan.
    #[field(length, range = [0.2, 10.0], default = 0.6)]
    pub depth: Milli,
    /// Above the highest point where it leaves the roof.
    #[field(length, range = [0.2, 30.0], default = 1.1)]
    pub height: Milli,
    /// Of the stack.
    #[field(material, default = Pattern::BRICK)]
    pub material: Material,
}

impl Placeable for Chimney {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Host(self.host, self.offset)
    }

    fn check_place(&self, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::perched(&mut self.host, &mut self.offset, &mut self.home)
    }

    /// It snaps as it finds its host.
    fn snap(&mut self, _given: &ChimneyPatch, _step: f64) {}

    fn paint(&mut self, material: Material) {
        self.material = material;
    }
}
