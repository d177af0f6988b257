//! The lot's size and grid.

use super::{
    BASE, Code, Declared, Error, Estimate, Filler, LEVEL, Milli, Patchable, Phrase, Result, SavedView, Scenery,
    StoreyHeights, phrase,
};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2};
use serde::{Deserialize, Deserializer, Serialize};
use serde_untagged::UntaggedEnumVisitor;
use tsify::Tsify;

/// The highest level. The basement is level 0.
pub const MAX_LEVEL: u8 = 30;
/// The most tiles along a side of the lot.
pub const MAX_TILES: u32 = 512;
const MAX_ATTRIBUTION_BYTES: usize = 10_000;

/// The lot's size, its grid, and where it is.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// In tiles, from west to east.
    #[field(number, label = "Width in tiles", range = [1.0, MAX_TILES as f64], default = 32_u32)]
    pub width: u32,
    /// In tiles, from north to south.
    #[field(like = Self::WIDTH, label = "Depth in tiles", default = 32_u32)]
    pub depth: u32,
    /// The side of a tile.
    #[field(length, range = [0.1, 10.0], default = 1.0)]
    pub tile: Milli,
    /// From one level's floor to the next.
    #[field(length, range = [1.0, 20.0], step = 0.1, default = 3.0)]
    pub storey_height: Milli,
    /// Floor to floor, by level, where it differs from `storeyHeight`. Giving it replaces all of it.
    #[serde(skip_serializing_if = "super::is_usual")]
    #[tsify(type = "Record<number, number>", optional)]
    #[field(default = StoreyHeights::default())]
    pub storey_heights: StoreyHeights,
    /// The true compass bearing of the lot's -Z. Reported azimuths and the sun follow it.
    #[serde(skip_serializing_if = "super::is_usual")]
    #[tsify(optional)]
    #[field(angle, label = "The lot faces", range = [-360.0, 360.0], default = 0.0)]
    pub north: Milli,
    /// Where the lot's corner [0, 0] is on the earth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// The credit that the lot's source data asks for, in at most 10,000 bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attribution: Option<String>,
    /// What lies round the lot.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(usual = "Meadow")]
    pub scenery: Option<Scenery>,
    /// At most 50 views to come back to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    #[field(default = Vec::new())]
    pub views: Vec<SavedView>,
    /// The waste, the packs and the prices of the order list. `setEstimate` changes a part of it.
    #[serde(skip_serializing_if = "super::is_usual")]
    #[tsify(optional)]
    #[field(default = Estimate::default())]
    pub estimate: Estimate,
    /// Set on a lot from a file of version 1 that was past today's budget, and gives it a larger one. Whatever a call
    /// gives for it is ignored.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    #[field(default = false)]
    pub oversize: bool,
}

/// A place on the earth, in degrees on the WGS 84 ellipsoid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify, Declared)]
pub struct Place {
    /// East of Greenwich.
    #[field(angle, range = [-180.0, 180.0])]
    pub longitude: f64,
    /// North of the equator.
    #[field(angle, range = [-90.0, 90.0])]
    pub latitude: f64,
}

/// Only from an object. People write a pair in either order, so serde must not take one.
impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Named {
            longitude: f64,
            latitude: f64,
        }
        let visitor = UntaggedEnumVisitor::new().expecting("an object").map(|members| members.deserialize());
        let Named { longitude, latitude } = visitor.deserialize(deserializer)?;
        Ok(Self { longitude, latitude })
    }
}

/// A level of one house. Walls make rooms only with walls of the same storey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Storey {
    /// 0 is the basement, and 1 the ground floor.
    pub level: u8,
    /// The height of the house's ground floor.
    pub base: Milli,
}

impl Storey {
    /// Fails if the level or the base is out of range.
    pub fn check(self) -> Result<()> {
        LEVEL.check(&self.level)?;
        BASE.check(&self.base)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::usual()
    }
}

impl Settings {
    /// As [`Self::with`], for what a call gives.
    pub fn changed(&self, given: SettingsPatch) -> Result<Self> {
        self.with(SettingsPatch { oversize: None, ..given })
    }

    /// These settings with some of them changed, checked.
    pub fn with(&self, given: SettingsPatch) -> Result<Self> {
        let settings = Self::merged(given, Some(self))?;
        for (field, tiles) in [(Self::WIDTH, settings.width), (Self::DEPTH, settings.depth)] {
            let code = if tiles > MAX_TILES { Code::Limit } else { Code::InvalidArgument };
            field.check(&tiles).map_err(|error| error.with_code(code))?;
        }
        if let Some(place) = settings.place {
            place.check_ranges().map_err(|error| error.at("place"))?;
        }
        let attribution_bytes = settings.attribution.as_ref().map_or(0, String::len);
        Error::unless_at_most("attribution", attribution_bytes, MAX_ATTRIBUTION_BYTES, phrase!("bytes"))?;
        SavedView::check_all(&settings.views).map_err(|error| error.at("views"))?;
        settings.estimate.check().map_err(|error| error.at("estimate"))?;
        settings.check_ranges()?;
        settings.storey_heights.check().map_err(|error| error.at("storeyHeights"))?;
        Ok(settings)
    }

    /// Those that bear on what is built. A copy that is handed on must not tell where on the earth the lot is.
    pub fn for_clip(&self) -> Self {
        Self { place: None, attribution: None, scenery: None, views: Vec::new(), north: Milli::ZERO, ..self.unpriced() }
    }

    /// The same without the estimate, which nothing that is built reads.
    pub fn unpriced(&self) -> Self {
        Self { estimate: Estimate::default(), ..self.clone() }
    }

    /// The lot in plan, in metres.
    pub fn bounds(&self) -> Rect {
        Rect { min: V2::ZERO, max: V2::new(self.width.into(), self.depth.into()) * self.tile.get() }
    }

    /// The height of a storey's floor.
    pub fn floor(&self, storey: Storey) -> f64 {
        f64::from(storey.base.0 + self.rise_to(storey.level).0) / 1000.0
    }

    /// How far a level's floor is above the ground floor's.
    pub fn rise_to(&self, level: u8) -> Milli {
        if level == 0 {
            return Milli(-self.height_of(0).0);
        }
        let usual = (i32::from(level) - 1) * self.storey_height.0;
        let own = self.storey_heights.0.range(1..level);
        Milli(usual + own.map(|(_, height)| height.0 - self.storey_height.0).sum::<i32>())
    }

    /// From a level's floor to the next.
    pub fn height_of(&self, level: u8) -> Milli {
        self.storey_heights.0.get(&level).copied().unwrap_or(self.storey_height)
    }

    /// The true compass bearing of a bearing in the lot's own axes.
    pub fn true_bearing(&self, bearing: f64) -> f64 {
        (bearing + self.north.get()).rem_euclid(360.0)
    }

    /// The other way round.
    pub fn own_bearing(&self, true_bearing: f64) -> f64 {
        (true_bearing - self.north.get()).rem_euclid(360.0)
    }

    /// The distance between grid lines that run at this bearing.
    pub fn grid_step(&self, yaw: Milli) -> f64 {
        super::step_along(self.tile.get(), yaw)
    }

    /// Fails, and blames this field, unless every point is on the lot.
    pub fn check_inside(&self, field: &str, points: impl IntoIterator<Item = V2>) -> Result<()> {
        let bounds = self.bounds();
        if points.into_iter().all(|point| bounds.grown(TOUCH / 2.0).contains(point)) {
            return Ok(());
        }
        let [width, depth] = bounds.max.to_array().map(|side| Milli::new(side).get());
        let reason = Phrase::verbatim(format!("it would leave the lot, which is {width} by {depth} m"));
        let [width, depth] = [width, depth].map(Filler::Length);
        Err(Error::new(Code::OutsideLot, reason)
            .worded(phrase!("it would leave the lot, which is {width} by {depth}", width, depth))
            .at(field))
    }
}
