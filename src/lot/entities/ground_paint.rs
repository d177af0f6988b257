//! Paint on the ground.

use crate::lot::{
    Declared, GARDEN, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose, Result, Standing,
    check_line,
};
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

/// What the ground is covered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GroundCover {
    /// Bare soil.
    Earth,
    /// Pale and fine.
    Sand,
    /// Small stones.
    Gravel,
    /// Long grass with flowers.
    Meadow,
    /// Bare stone.
    Rock,
    /// The lawn itself, which takes other paint off.
    Grass,
}

impl GroundCover {
    /// What it looks like.
    pub fn pattern(self) -> Pattern {
        match self {
            Self::Earth => Pattern::EARTH,
            Self::Sand => Pattern::SAND,
            Self::Gravel => Pattern::GRAVEL,
            Self::Meadow => Pattern::MEADOW,
            Self::Rock => Pattern::ROCK,
            Self::Grass => Pattern::GRASS,
        }
    }
}

/// One stroke of a soft brush over the ground. A later one lies over it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct GroundPaint {
    /// What it paints.
    #[field(choices = <GroundCover as VariantNames>::VARIANTS, default = GroundCover::Earth)]
    pub cover: GroundCover,
    /// Where the brush went. One point makes a round patch.
    #[tsify(type = "readonly Point[]")]
    pub points: Vec<Point>,
    /// Of the brush, to where it has faded out.
    #[field(length, range = [0.5, 20.0], step = 0.25, default = 1.5)]
    pub radius: Milli,
    /// It also paints all that its points go round.
    #[serde(skip_serializing_if = "crate::lot::is_usual")]
    #[tsify(optional)]
    #[field(flag, default = false)]
    pub filled: bool,
}

impl Placeable for GroundPaint {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        check_line(&mut self.points, 1)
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
        let covers = <GroundCover as VariantArray>::VARIANTS.iter();
        self.cover = covers.copied().find(|cover| cover.pattern() == material.pattern).unwrap_or(self.cover);
    }
}
