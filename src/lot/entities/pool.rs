//! Swimming pools.

use crate::geometry::Region;
use crate::lot::{
    Declared, GARDEN, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result, Standing,
    area_within, check_outline,
};
use serde::Serialize;
use tsify::Tsify;

/// A pool with coping, steps and water. Its rim is level with the highest ground or floor round it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Pool {
    /// The corners of its water, in either winding. The steps start at the first.
    #[tsify(type = "readonly Point[]")]
    pub outline: Vec<Point>,
    /// From its rim to its floor.
    #[field(length, range = [0.3, 6.0], step = 0.1, default = 1.5)]
    pub depth: Milli,
    /// Whether it curves through its corners.
    #[field(flag, label = "Curved", default = false)]
    pub smooth: bool,
    /// Of its walls, its floor and its steps.
    #[field(material, label = "Lining", default = Pattern::TILE.tinted(0xa9_dc_e3))]
    pub material: Material,
    /// Of the stones round its rim.
    #[field(material, label = "Coping", default = Pattern::CONCRETE.tinted(0xe9_e1_cf))]
    pub coping_material: Material,
}

impl Pool {
    /// The plan of its water.
    pub fn region(&self) -> Region {
        area_within(&self.outline, self.smooth)
    }
}

impl Placeable for Pool {
    const OCCUPANCY: Occupancy = Occupancy::Plot;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        check_outline(&self.outline, self.smooth)
    }

    fn standing(&self) -> Standing {
        GARDEN
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("outline", self.outline.iter().map(|point| point.get()))
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::on_ground(&mut self.outline)
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }
}
