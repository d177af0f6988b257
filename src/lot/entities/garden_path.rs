//! Paths and drives.

use crate::geometry::V2;
use crate::lot::{
    Declared, GARDEN, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result, Standing,
    check_line, check_untangled, line_through,
};
use serde::Serialize;
use tsify::Tsify;

/// A path or a drive, draped on the ground. It stops at floors and water, and a later one lies over it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct GardenPath {
    /// Along its middle.
    #[tsify(type = "readonly Point[]")]
    pub points: Vec<Point>,
    /// From edge to edge.
    #[field(length, range = [0.2, 12.0], step = 0.1, default = 1.1)]
    pub width: Milli,
    /// Whether it curves through its points.
    #[field(flag, label = "Curved", default = true)]
    pub smooth: bool,
    /// What it is laid with.
    #[field(material, default = Pattern::PAVING)]
    pub material: Material,
}

impl GardenPath {
    /// Its middle, as it is built.
    pub fn line(&self) -> Vec<V2> {
        line_through(&self.points, self.smooth)
    }
}

impl Placeable for GardenPath {
    const OCCUPANCY: Occupancy = Occupancy::Plot;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        check_line(&mut self.points, 2)?;
        check_untangled("points", &self.line(), self.width.get())
    }

    fn standing(&self) -> Standing {
        GARDEN
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("points", self.points.iter().map(|point| point.get()))
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::on_ground(&mut self.points)
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }
}
