//! What dresses the edges of a roof. It is drawn, and never measured.

use super::{Declared, is_usual};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// How the underside of an overhang is finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Eaves {
    /// Boards that follow the slope.
    #[default]
    Plain,
    /// Closed in by level boards.
    Boxed,
    /// The rafters' tails show.
    Open,
}

/// The boards along the sloping edges of a gable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BargeBoards {
    /// No deeper than the slab.
    #[default]
    Plain,
    /// With a row of round lobes.
    Scalloped,
    /// With a row of points.
    Toothed,
    /// With a row of holes, over a wavy edge.
    Pierced,
}

/// What dresses the edges of a roof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct RoofOrnament {
    /// A gutter on every free eave, with downpipes.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(flag, default = false)]
    pub gutters: bool,
    /// How the overhangs are finished underneath.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(choices = Eaves::VARIANTS, default = Eaves::Plain)]
    pub eaves: Eaves,
    /// Brackets from the walls to the overhangs.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(flag, default = false)]
    pub brackets: bool,
    /// The boards along the sloping edges of its gables.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(choices = BargeBoards::VARIANTS, default = BargeBoards::Plain)]
    pub barge_boards: BargeBoards,
    /// A spike on each peak, and on each free end of a ridge.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(flag, default = false)]
    pub finials: bool,
    /// Ironwork along its ridges.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(flag, label = "Ridge cresting", default = false)]
    pub cresting: bool,
}

/// Both types of roof have the fields of a [`RoofOrnament`] as their own.
macro_rules! has_ornament {
    ($roof:ty) => {
        impl $roof {
            /// What dresses its edges.
            pub fn ornament(&self) -> $crate::lot::RoofOrnament {
                let Self { gutters, eaves, brackets, barge_boards, finials, cresting, .. } = *self;
                $crate::lot::RoofOrnament { gutters, eaves, brackets, barge_boards, finials, cresting }
            }

            /// Replaces all of that.
            pub fn set_ornament(&mut self, ornament: $crate::lot::RoofOrnament) {
                $crate::lot::RoofOrnament {
                    gutters: self.gutters,
                    eaves: self.eaves,
                    brackets: self.brackets,
                    barge_boards: self.barge_boards,
                    finials: self.finials,
                    cresting: self.cresting,
                } = ornament;
            }
        }
    };
}
pub(super) use has_ornament;
