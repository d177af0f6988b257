//! The units that people read and order in.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// In metres.
pub const FOOT: f64 = 0.3048;
/// A roofer's square, which is 100 square feet, in square metres.
pub const SQUARE: f64 = 100.0 * FOOT * FOOT;

/// How lengths and areas are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Units {
    /// Metres and square metres.
    #[default]
    Metric,
    /// Feet and inches, and square feet.
    Imperial,
}

/// What a quantity is counted in, and what its price is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum OrderUnit {
    /// Of length.
    Metre,
    /// Of length.
    Foot,
    /// Of area.
    SquareMetre,
    /// Of area.
    SquareFoot,
    /// 100 square feet of roofing.
    Square,
    /// Whole things.
    Piece,
}

impl OrderUnit {
    /// In metres, square metres or pieces.
    pub fn size(self) -> f64 {
        match self {
            Self::Metre | Self::SquareMetre | Self::Piece => 1.0,
            Self::Foot => FOOT,
            Self::SquareFoot => FOOT * FOOT,
            Self::Square => SQUARE,
        }
    }
}

impl Units {
    /// The metre or the foot.
    pub fn of_length(self) -> OrderUnit {
        if self == Self::Metric { OrderUnit::Metre } else { OrderUnit::Foot }
    }

    /// The square metre or the square foot.
    pub fn of_area(self) -> OrderUnit {
        if self == Self::Metric { OrderUnit::SquareMetre } else { OrderUnit::SquareFoot }
    }
}
