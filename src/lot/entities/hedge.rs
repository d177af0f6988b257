//! Hedges.

use crate::geometry::V2;
use crate::lot::{
    Declared, GARDEN, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result, Standing,
    check_line, check_untangled, line_through,
};
use serde::Serialize;
use tsify::Tsify;

/// A clipped hedge that follows the ground. It leaves a gap for a path, a floor or water.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Hedge {
    /// Along its middle. One that ends where it starts is a loop.
    #[tsify(type = "readonly Point[]")]
    pub points: Vec<Point>,
    /// Above the ground.
    #[field(length, range = [0.2, 5.0], step = 0.1, default = 1.2)]
    pub height: Milli,
    /// From face to face.
    #[field(length, range = [0.2, 3.0], step = 0.1, default = 0.7)]
    pub width: Milli,
    /// Whether it curves through its points.
    #[field(flag, label = "Curved", default = false)]
    pub smooth: bool,
    /// Of its leaves.
    #[field(material, label = "Leaves", default = Pattern::LEAF.tinted(0x5c_8a_45))]
    pub material: Material,
}

impl Hedge {
    /// Its middle, as it is built.
    pub fn line(&self) -> Vec<V2> {
        line_through(&self.points, self.smooth)
    }
}

impl Placeable for Hedge {
    const OCCUPANCY: Occupancy = Occupancy::Free;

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
