//! What has been said about a room.

use super::Key;
use super::Spot;
use super::{Declared, FormerRoom, Material, Milli, Patchable, Point, Storey};
use crate::geometry::Region;
use serde::Serialize;

/// What a user said about the room round a point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
pub struct RoomMark {
    /// The room's level.
    #[field(like = super::LEVEL)]
    pub level: u8,
    /// That of the room's walls. `setRoom` finds it from the room, whatever it is given.
    #[field(like = super::BASE, default = 0.0)]
    pub base: Milli,
    /// A point in the room.
    #[field(point)]
    pub at: Point,
    /// At most 1,000 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Makes it a courtyard: no ceiling, no automatic floor, and not in `rooms`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[field(flag, default = false)]
    pub open_air: bool,
    /// Overrides the rule that says whether a roof trims the room or the room cuts the roof.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(flag, label = "Attic room")]
    pub attic: Option<bool>,
    /// The material of its floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(material, usual = "Plank")]
    pub floor: Option<Material>,
    /// Raises its floor above its level's, or sinks it. Its ceiling stays, and its walls reach down to it.
    #[serde(skip_serializing_if = "super::is_usual")]
    #[field(length, label = "Raise or sink the floor", range = [-20.0, 20.0], default = 0.0)]
    pub elevation: Milli,
    /// Takes its floor away wherever a room lies below.
    #[serde(skip_serializing_if = "super::is_usual")]
    #[field(flag, label = "Open to the room below", default = false)]
    pub open_below: bool,
    /// The rooms that were joined to make it, the chief one first. `setRoom` ignores this.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[field(default = Vec::new())]
    pub former_rooms: Vec<FormerRoom>,
}

impl RoomMark {
    /// A mark inside a region, which says nothing yet.
    pub fn within(region: &Region, Storey { level, base }: Storey) -> Self {
        Self { level, base, at: region.inner_point().into(), ..Self::default() }
    }

    /// Only a room with this level and this base takes the mark.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// Its storey and its point, so a mark that moves gets a new key.
    pub fn key(&self) -> Key {
        Key::Room(Spot(self.level, self.base, self.at))
    }

    /// Whether every setting is at its default, so that the mark need not be stored.
    pub fn says_nothing(&self) -> bool {
        *self
            == Self {
                level: self.level,
                base: self.base,
                at: self.at,
                former_rooms: self.former_rooms.clone(),
                ..Self::default()
            }
    }
}
