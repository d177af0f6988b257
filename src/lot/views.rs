//! What a lot keeps of how it is seen: the land round it, and its saved views.

use super::{CalendarDate, Declared, Error, LEVEL, Patchable, Result, phrase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The most views that a lot keeps.
pub const MOST_VIEWS: usize = 50;
/// The farthest that a camera's target lies from the lot's corner along an axis, and that its eye stands from that.
pub const FARTHEST: f64 = 1e5;
const LONGEST_NAME: usize = 100;

/// How the walls of the current level show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum WallMode {
    /// All at their full height.
    #[default]
    Up,
    /// Those that would hide a room from the camera are lowered.
    Cutaway,
    /// All are lowered to stubs.
    Down,
}

/// What lies round the lot.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Scenery {
    /// Fields, woods and hills.
    #[default]
    Meadow,
    /// A road along the lot's south side, with neighbours.
    Street,
    /// A beach and the sea to the north.
    Coast,
    /// Firs and mountains, with snow on whatever is open to the sky.
    Snow,
    /// A plain, pale backdrop.
    Studio,
    /// Nothing but the shadows, so that the page shows through.
    Transparent,
}

impl Scenery {
    /// Whether it has a sky and land, rather than a backdrop.
    pub fn is_landscape(self) -> bool {
        !matches!(self, Self::Studio | Self::Transparent)
    }
}

/// The camera of photo mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared, Patchable)]
#[serde(deny_unknown_fields)]
pub struct Photo {
    /// The focal length in millimetres, as on a full-frame camera. Building has 40, and walking 18.
    #[field(number, range = [10.0, 200.0], default = 40.0)]
    pub lens: f64,
    /// How much is blurred before and behind the focus. At 0 everything is sharp.
    #[field(number, range = [0.0, 1.0], step = 0.05, default = 0.0)]
    pub blur: f64,
    /// How far ahead things are sharp. Without it, that is whatever is in the middle of the view.
    #[serde(default)]
    #[tsify(type = "number | null")]
    #[field(length, range = [0.1, FARTHEST], usual = "The middle of the view")]
    pub focus: Option<f64>,
}

/// A view that is saved with the lot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SavedView {
    /// From 1 to 100 characters, and unlike the others' names.
    pub name: String,
    /// The camera's target, or the walker's feet.
    #[tsify(type = "Vec3")]
    pub at: [f64; 3],
    /// The compass bearing in which it looks.
    pub bearing: f64,
    /// Degrees below the horizon.
    pub tilt: f64,
    /// From the target to the camera. A view that was saved while walking has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distance: Option<f64>,
    /// The lens and the focus, if it was saved in photo mode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photo: Option<Photo>,
    /// The time of day.
    pub hour: f64,
    /// The day, if one was set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<CalendarDate>,
    /// The level that was built on.
    pub level: u8,
    /// Whether the levels above it showed.
    pub show_all_levels: bool,
    /// How its walls showed.
    pub wall_mode: WallMode,
}

impl SavedView {
    fn check(&self) -> Result<()> {
        if self.name.trim().is_empty() {
            return Err(Error::invalid("name", "must not be empty"));
        }
        Error::unless_at_most("name", self.name.chars().count(), LONGEST_NAME, phrase!("characters"))?;
        for coordinate in self.at {
            Error::unless_within("at", coordinate, [-FARTHEST, FARTHEST])?;
        }
        Error::unless_within("bearing", self.bearing, [-360.0, 360.0])?;
        Error::unless_within("tilt", self.tilt, [-90.0, 90.0])?;
        Error::unless_within("hour", self.hour, [0.0, 24.0])?;
        if let Some(distance) = self.distance {
            Error::unless_within("distance", distance, [0.01, FARTHEST])?;
        }
        if let Some(photo) = &self.photo {
            photo.check_ranges().map_err(|error| error.at("photo"))?;
        }
        LEVEL.check(&self.level)
    }

    /// Fails if there are too many, if one is out of range, or if two share a name.
    pub fn check_all(views: &[Self]) -> Result<()> {
        Error::unless_at_most("", views.len(), MOST_VIEWS, phrase!("views"))?;
        for (index, view) in views.iter().enumerate() {
            let place = |error: Error| error.at(&format!("[{index}]"));
            view.check().map_err(place)?;
            if views[..index].iter().any(|earlier| earlier.name == view.name) {
                return Err(place(Error::invalid("name", "is taken by another view")));
            }
        }
        Ok(())
    }
}
