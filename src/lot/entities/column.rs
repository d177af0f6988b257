//! Columns.

use crate::lot::{
    BASE, Declared, LEVEL, Look, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result,
    Standing, Storey,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// The shape of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ColumnKind {
    /// Four flat sides.
    Square,
    /// A cylinder.
    Round,
    /// A post with a square foot and head, and swellings between them.
    Turned,
    /// Four sides that lean in, on a tall pedestal.
    Tapered,
    /// A round shaft that narrows, with a moulded base and capital.
    Classical,
}

/// A column. It reaches the roof or floor above it, or else the next level.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Column {
    /// Its shape.
    #[field(choices = ColumnKind::VARIANTS, default = ColumnKind::Square)]
    pub kind: ColumnKind,
    /// Its centre.
    #[field(point, label = "Position")]
    pub at: Point,
    /// 0 is the basement, and 1 the ground floor.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor, which lets a house stand on a hill.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// Across its shaft.
    #[field(length, range = [0.04, 3.0], default = 0.18)]
    pub width: Milli,
    /// What it is made of.
    #[field(material, default = Pattern::PAINT)]
    pub material: Material,
}

impl Column {
    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }
}

impl Placeable for Column {
    const OCCUPANCY: Occupancy = Occupancy::Solid;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("at", [self.at.get()])
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::standing(vec![&mut self.at], &mut self.level, &mut self.base)
    }

    fn snap(&mut self, given: &ColumnPatch, step: f64) {
        if given.at.is_some() {
            self.pose().snap(step);
        }
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }

    fn dress(&mut self, look: &Look) {
        self.kind = look.whole.column_kind.unwrap_or(self.kind);
    }
}
