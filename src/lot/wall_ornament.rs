//! What dresses a wall, and the designs of railings and fences. They are drawn, and never measured.

use super::{Declared, is_usual};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// Timbers on a wall's outer face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Timbering {
    /// No timbers.
    #[default]
    None,
    /// Posts and rails.
    Frame,
    /// Posts and rails, with sloping braces.
    Braced,
    /// Studs that stand close together.
    Close,
}

/// What fills a railing between its posts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RailingDesign {
    /// Square uprights.
    #[default]
    Balusters,
    /// Uprights that swell and narrow.
    Turned,
    /// A cross in each bay.
    Crossed,
    /// Thin level wires.
    Cable,
    /// Clear panels.
    Glass,
}

/// What fills a fence between its posts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum FenceDesign {
    /// Pointed pickets with gaps between them.
    #[default]
    Picket,
    /// Boards that leave no gaps.
    Boards,
    /// Three long rails.
    Rails,
    /// Thin bars with spear heads.
    Iron,
}

/// What dresses the faces of a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct WallOrnament {
    /// A moulding along the top of its outer face.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(flag, default = false)]
    pub cornice: bool,
    /// A band round its outer face, under the windows.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(flag, default = false)]
    pub string_course: bool,
    /// Timbers on its outer face.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(choices = Timbering::VARIANTS, label = "Half-timbering", default = Timbering::None)]
    pub timbering: Timbering,
    /// A board along the foot of each face that is in a room.
    #[serde(skip_serializing_if = "is_usual")]
    #[field(flag, default = false)]
    pub skirting: bool,
}
