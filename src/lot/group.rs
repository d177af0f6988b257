//! Named groups. An entity says which group it is in, in its labels.

use super::{Error, Id, MAX_ID, Milli, Point, Result, Storey, check_name, is_usual};
use serde::{Deserialize, Serialize};

/// Entities that are selected, hidden and locked together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// From the same counter as the entities' ids.
    pub id: Id,
    /// What the list of contents calls it.
    pub name: String,
    /// The view leaves it out. It is still built, measured and exported.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub hidden: bool,
    /// The user cannot select or change it. A script still can.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub locked: bool,
    /// Set while it is one of several copies that change together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Link>,
}

/// How one of several linked groups stands. Each member is at the same place in the axes of each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// A number that all of them have, and nothing else.
    pub family: Id,
    /// The origin of its axes.
    pub at: Point,
    /// Their bearing.
    pub yaw: Milli,
    /// Whether left and right are swapped in them.
    pub mirrored: bool,
    /// The level that its members' levels are counted from.
    pub level: u8,
    /// The same for their bases.
    pub base: Milli,
}

impl Link {
    /// Its level and its base.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }
}

impl Group {
    /// Fails for an id, a name or a link that a lot may not hold.
    pub fn check(&self) -> Result<()> {
        if !(1..=MAX_ID).contains(&self.id) {
            return Err(Error::invalid("id", "must be a safe integer above 0"));
        }
        check_name(Some(&self.name))?;
        self.link.map_or(Ok(()), |link| link.storey().check()).map_err(|error| error.at("link"))
    }
}
