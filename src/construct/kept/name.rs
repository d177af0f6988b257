//! Names for what is built. A name follows from what the thing is, so it owes nothing to the history of edits.

use crate::geometry::{Segment, V2};
use crate::lot::{Id, Storey};

/// Points that are nearer than a millimetre are one node, so a tenth of that tells nodes apart.
const STEPS_PER_METRE: f64 = 1e4;

/// Tells one item of a table from the others, and puts them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    /// One byte for each group that it has been put in, the latest first.
    groups: u32,
    storey: (u8, i32),
    words: [u64; 2],
    number: u32,
}

/// Sorts by x, and then by y.
fn word_of(point: V2) -> u64 {
    let [x, y] = (point * STEPS_PER_METRE).round().to_array().map(|steps| (steps as i32).cast_unsigned() ^ (1 << 31));
    u64::from(x) << 32 | u64::from(y)
}

impl Name {
    /// Entities come in order of id, and then the parts of each building, whose ids hold only within it.
    pub fn of_element(owner: Id, id: Id) -> Self {
        Self { words: [if owner == id { 0 } else { owner }, id], ..Self::default() }
    }

    /// In order of id, whether or not it is a building's. [`Self::numbered`] and `aspect` tell its items apart.
    pub fn of_owner(owner: Id, aspect: u64) -> Self {
        Self { words: [owner, aspect], ..Self::default() }
    }

    /// In order of storey, and then from the north-west. The line's direction counts.
    pub fn of_line(storey: Storey, line: Segment) -> Self {
        Self { storey: (storey.level, storey.base.0), words: [word_of(line.a), word_of(line.b)], ..Self::default() }
    }

    /// As for a line of no length.
    pub fn of_point(storey: Storey, point: V2) -> Self {
        Self::of_line(storey, Segment::new(point, point))
    }

    /// The same name in a group. Lower groups come first, and a name that is in none is in group 0.
    pub const fn under(self, group: u8) -> Self {
        debug_assert!(self.groups as u8 == 0, "a name is in at most four groups");
        Self { groups: (group as u32) << 24 | self.groups >> 8, ..self }
    }

    /// A name that comes before every other in a group, and after those of lower groups.
    pub const fn start_of(group: u8) -> Self {
        Self { groups: (group as u32) << 24, storey: (0, i32::MIN), words: [0; 2], number: 0 }
    }

    /// One of several things that come from the same one.
    pub fn numbered(self, number: usize) -> Self {
        Self { number: number as u32, ..self }
    }
}
