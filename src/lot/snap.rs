//! The grid that a call asks for its values to be put on.

use super::json::{self, Value};
use super::{Error, Milli, Result, Settings};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The finest and the coarsest step of a grid, in metres.
pub const SNAP_STEPS: [f64; 2] = [0.001, 10.0];

/// Calls give it as false, true or a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Snap {
    /// Values are exact.
    #[default]
    Off,
    /// To the lot's tiles.
    Tiles,
    /// To multiples of this many metres. It is not rounded, so a foot does not drift across the lot.
    Step(f64),
}

impl From<bool> for Snap {
    fn from(is_on: bool) -> Self {
        if is_on { Self::Tiles } else { Self::Off }
    }
}

impl Serialize for Snap {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Step(step) => step.serialize(serializer),
            Self::Off | Self::Tiles => self.is_on().serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Snap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        json::read_by(deserializer, Self::read)
    }
}

impl Snap {
    pub(super) fn read(given: &Value) -> Result<Self> {
        let Some(step) = given.as_f64() else { return json::read::<bool>(given).map(Self::from) };
        Error::unless_within("", step, SNAP_STEPS)?;
        Ok(Self::Step(step))
    }

    /// Whether it moves anything.
    pub fn is_on(self) -> bool {
        self != Self::Off
    }

    /// In metres. None if it is off.
    pub fn step(self, settings: &Settings) -> Option<f64> {
        match self {
            Self::Off => None,
            Self::Tiles => Some(settings.tile.get()),
            Self::Step(step) => Some(step),
        }
    }
}

/// The distance between the lines of a grid that run at this bearing, which is a multiple of 45.
pub fn step_along(step: f64, yaw: Milli) -> f64 {
    if yaw.0 % 90_000 == 0 { step } else { step * std::f64::consts::FRAC_1_SQRT_2 }
}
