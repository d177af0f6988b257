//! What each sort of room is furnished with. The groups of pieces are data, in `layouts.json`.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::LazyLock;
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

/// What a room is furnished as.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RoomUse {
    /// A sofa and what goes with it.
    LivingRoom,
    /// A run of units, and a table if there is room.
    Kitchen,
    /// A bed, and somewhere for clothes.
    Bedroom,
    /// A toilet, a basin, and a bath or a shower.
    Bathroom,
}

/// Where a group of pieces is tried.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Anchor {
    /// Anywhere along a wall, and best near its middle.
    #[default]
    Wall,
    /// Anywhere along a wall, and best at one of its ends.
    End,
    /// At the end of a wall, in a square corner.
    Corner,
    /// Beside a unit that is there already, or else as [`Self::End`].
    Run,
    /// Beside a unit that is there already, or not at all.
    Filler,
    /// On the wall that the room's first piece looks at.
    Opposite,
    /// Anywhere on the floor, and best in the middle.
    Middle,
    /// Over every window.
    Windows,
}

/// One piece of a group.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// One is picked by chance.
    pub kinds: Vec<String>,
    /// In place of its kind's.
    pub width: Option<f64>,
    /// Along the wall from the group's middle, and out from the wall to its own back.
    #[serde(default)]
    pub at: [f64; 2],
    /// Degrees from facing the room.
    #[serde(default)]
    pub turn: f64,
    /// The number of the earlier member that it rests on. `at` is then from that one's middle.
    pub on: Option<usize>,
    /// How much floor must stay clear in front of it.
    #[serde(default)]
    pub access: f64,
    /// It is put at every free seat of the group's first piece, in place of `at`.
    #[serde(default)]
    pub seated: bool,
    /// The group cannot do without it.
    #[serde(default)]
    pub essential: bool,
}

/// Pieces that are placed together. The group needs its first, and takes those of the rest that fit.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    #[serde(default)]
    pub anchor: Anchor,
    /// What the room must not lack. Of groups that name the same, only the first that fits is placed.
    pub need: Option<String>,
    /// How often it is tried, from 0 to 1. Always, unless given.
    pub chance: Option<f64>,
    pub members: Vec<Member>,
}

impl RoomUse {
    /// In the order in which they are placed.
    pub(super) fn groups(self) -> &'static [Group] {
        static LAYOUTS: LazyLock<BTreeMap<RoomUse, Vec<Group>>> =
            LazyLock::new(|| serde_json::from_str(include_str!("layouts.json")).expect("layouts.json is valid"));
        &LAYOUTS[&self]
    }
}
