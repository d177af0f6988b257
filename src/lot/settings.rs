//! The lot's size and grid.

use super::{Code, Error, Milli, Result};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MAX_LEVEL: u8 = 30;
const MAX_TILES: f64 = 512.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// In tiles, up to 512.
    pub width: u32,
    pub depth: u32,
    pub tile: Milli,
    pub storey_height: Milli,
    /// Where the lot's corner [0, 0] is on the earth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// The credit that the lot's source data asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attribution: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Place {
    pub longitude: f64,
    pub latitude: f64,
}

/// A level of one house. Walls make rooms only with walls of the same storey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Storey {
    pub level: u8,
    pub base: Milli,
}

impl Storey {
    pub fn check(self) -> Result<()> {
        Error::unless_within("level", self.level.into(), [0.0, MAX_LEVEL.into()])?;
        self.base.check("base", [-5000.0, 5000.0])
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { width: 32, depth: 32, tile: Milli(1000), storey_height: Milli(3000), place: None, attribution: None }
    }
}

impl Settings {
    pub fn check(&self) -> Result<()> {
        for (field, tiles) in [("width", self.width), ("depth", self.depth)] {
            let code = if f64::from(tiles) > MAX_TILES { Code::Limit } else { Code::InvalidArgument };
            Error::unless_within(field, tiles.into(), [1.0, MAX_TILES]).map_err(|error| error.with_code(code))?;
        }
        if let Some(place) = self.place {
            Error::unless_within("place.longitude", place.longitude, [-180.0, 180.0])?;
            Error::unless_within("place.latitude", place.latitude, [-90.0, 90.0])?;
        }
        Error::unless_at_most("attribution", self.attribution.as_ref().map_or(0, String::len), 10_000, "bytes")?;
        self.tile.check("tile", [0.1, 10.0])?;
        self.storey_height.check("storeyHeight", [1.0, 20.0])
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: V2::ZERO, max: V2::new(self.width.into(), self.depth.into()) * self.tile.get() }
    }

    pub fn floor(&self, storey: Storey) -> f64 {
        f64::from(storey.base.0 + (i32::from(storey.level) - 1) * self.storey_height.0) / 1000.0
    }

    /// The distance between grid lines that run at this bearing.
    pub fn grid_step(&self, yaw: Milli) -> f64 {
        self.tile.get() * if yaw.0 % 90_000 == 0 { 1.0 } else { std::f64::consts::FRAC_1_SQRT_2 }
    }

    pub fn check_inside(&self, field: &str, extent: Rect) -> Result<()> {
        let bounds = self.bounds();
        if extent.is_empty()
            || [extent.min, extent.max].iter().all(|&corner| bounds.grown(TOUCH / 2.0).contains(corner))
        {
            return Ok(());
        }
        let reason = format!(
            "it would leave the lot, which is {} by {} m",
            Milli::new(bounds.max.x).get(),
            Milli::new(bounds.max.y).get()
        );
        Err(Error::new(Code::OutsideLot, reason).at(field))
    }
}
