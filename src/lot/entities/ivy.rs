//! Ivy.

use crate::lot::{
    Declared, Error, GARDEN, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result,
    Standing, phrase,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_DABS: usize = 1_000;
const HEIGHTS: [f64; 2] = [0.0, 100.0];

/// One touch of the brush that paints ivy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct IvyDab {
    /// On the face of a wall.
    pub at: Point,
    /// Above the ground there.
    pub height: Milli,
}

/// Ivy on the outdoor faces of walls and fences. It keeps off doors and windows.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Ivy {
    /// Where it grows, at most 1,000.
    #[tsify(type = "readonly IvyDab[]")]
    pub dabs: Vec<IvyDab>,
    /// How far it spreads from each dab.
    #[field(length, label = "Spread", range = [0.2, 2.0], step = 0.1, default = 0.6)]
    pub radius: Milli,
    /// Of its leaves.
    #[field(material, label = "Leaves", default = Pattern::LEAF.tinted(0x57_8a_43))]
    pub material: Material,
}

impl Placeable for Ivy {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        if self.dabs.is_empty() {
            return Err(Error::invalid("dabs", "must have a dab"));
        }
        Error::unless_at_most("dabs", self.dabs.len(), MOST_DABS, phrase!("dabs"))?;
        self.dabs.iter().try_for_each(|dab| Error::unless_within("dabs.height", dab.height.get(), HEIGHTS))
    }

    fn standing(&self) -> Standing {
        GARDEN
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("dabs", self.dabs.iter().map(|dab| dab.at.get()))
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::on_ground(self.dabs.iter_mut().map(|dab| &mut dab.at))
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }
}
