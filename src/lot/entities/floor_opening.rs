//! Parts of a floor that are open to the room below.

use crate::geometry::{Region, V2};
use crate::lot::{
    BASE, Declared, LEVEL, Look, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose,
    RailingDesign, Result, Standing, Storey, rings_of,
};
use serde::Serialize;
use strum::VariantNames;
use tsify::Tsify;

/// A hole in a floor, through which the room below is seen.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct FloorOpening {
    /// Its corners, in either winding.
    #[tsify(type = "readonly Point[]")]
    pub outline: Vec<Point>,
    /// The level whose floor it opens.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// A railing wherever the floor ends at it, but for the top of stairs.
    #[field(flag, default = true)]
    pub railing: bool,
    /// What that railing looks like.
    #[field(choices = RailingDesign::VARIANTS, label = "Railing design", default = RailingDesign::Balusters)]
    pub railing_design: RailingDesign,
    /// Of the railing.
    #[field(material, default = Pattern::PAINT)]
    pub material: Material,
}

impl FloorOpening {
    /// The storey whose floor it opens.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The outline in metres.
    pub fn corners(&self) -> Vec<V2> {
        self.outline.iter().map(|point| point.get()).collect()
    }

    /// Its plan.
    pub fn region(&self) -> Region {
        Region::filled(&rings_of(std::slice::from_ref(&self.outline)).unwrap_or_default())
    }
}

impl Placeable for FloorOpening {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        rings_of(std::slice::from_ref(&self.outline)).map(drop).map_err(|error| error.at("outline"))
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("outline", self.corners())
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::standing(self.outline.iter_mut().collect(), &mut self.level, &mut self.base)
    }

    fn snap(&mut self, given: &FloorOpeningPatch, step: f64) {
        if given.outline.is_some() {
            self.pose().snap(step);
        }
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }

    fn dress(&mut self, look: &Look) {
        self.railing_design = look.whole.railing_design;
    }
}
