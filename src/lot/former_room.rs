//! What is remembered of rooms that have been joined into one.

use super::{Error, Material, Point, Result, check_name, phrase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A room remembers no more of them than this.
pub const MOST_FORMER_ROOMS: usize = 100;

/// A room that has been joined to another. It comes back when a wall parts the two again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct FormerRoom {
    /// A point that was in it.
    pub at: Point,
    /// The name that it had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The floor that it had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<Material>,
}

impl FormerRoom {
    /// The name and the floor of the one room that these make: the first that any of them has.
    pub fn name_and_floor(rooms: &[Self]) -> (Option<String>, Option<Material>) {
        (rooms.iter().find_map(|room| room.name.clone()), rooms.iter().find_map(|room| room.floor))
    }

    pub(super) fn check_all(rooms: &[Self]) -> Result<()> {
        Error::unless_at_most("formerRooms", rooms.len(), MOST_FORMER_ROOMS, phrase!("rooms"))?;
        rooms.iter().try_for_each(|room| check_name(room.name.as_deref()).map_err(|error| error.at("formerRooms")))
    }
}
