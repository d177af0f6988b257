//! Flower beds.

use crate::geometry::Region;
use crate::lot::{
    Control, Declared, Error, GARDEN, Key, Lot, Material, ObjectKind, Occupancy, Patchable, Pattern, Placeable, Point,
    Pose, Reference, Result, Standing, area_within, check_outline, phrase,
};
use serde::Serialize;
use std::sync::Arc;
use tsify::Tsify;

const USUAL_PLANTS: [&str; 4] = ["tulips", "lavender", "daisies", "foxgloves"];
const MOST_KINDS: usize = 12;

/// A bed of soil with an edging, planted in drifts.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct FlowerBed {
    /// Its corners, in either winding.
    #[tsify(type = "readonly Point[]")]
    pub outline: Vec<Point>,
    /// Whether it curves through its corners.
    #[field(flag, label = "Curved", default = false)]
    pub smooth: bool,
    /// Of its edging.
    #[field(material, label = "Edging", default = Pattern::STONE)]
    pub material: Material,
    /// The kinds of object that grow in it, at most 12. With none it is bare.
    #[tsify(type = "readonly string[]")]
    #[field(control = Control::Plants, default = USUAL_PLANTS.map(String::from).to_vec())]
    pub plants: Vec<String>,
}

impl FlowerBed {
    /// The kinds that a list of plants names. Fails if one is unknown, or if there are too many.
    pub fn kinds_of(plants: &[String], lot: &Lot) -> Result<Vec<Arc<ObjectKind>>> {
        Error::unless_at_most("plants", plants.len(), MOST_KINDS, phrase!("kinds"))?;
        let kind = |name: &String| lot.object_kind(name).cloned().map_err(|error| error.with_field(Some("plants")));
        plants.iter().map(kind).collect()
    }

    /// Its plan, with its edging.
    pub fn region(&self) -> Region {
        area_within(&self.outline, self.smooth)
    }
}

impl Placeable for FlowerBed {
    const OCCUPANCY: Occupancy = Occupancy::Plot;

    fn settle(&mut self, lot: &Lot) -> Result<()> {
        Self::kinds_of(&self.plants, lot)?;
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

    fn references(&mut self) -> Vec<Reference<'_>> {
        self.plants.iter_mut().map(|name| Reference { name, key: Key::ObjectKind }).collect()
    }
}
