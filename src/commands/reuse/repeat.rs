//! Copies along a line or round a point.

use super::Besides;
use crate::commands::Draft;
use crate::commands::motion::Motion;
use crate::lot::{Error, Field, Id, Milli, Point, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What to repeat, and how. Give `by` or `around`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Repeating {
    /// The entities.
    #[tsify(type = "readonly Id[]")]
    pub ids: Vec<Id>,
    /// How many copies to make, from 1 to 200.
    pub count: u32,
    /// From each to the next, along a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Point>,
    /// The point that they go round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub around: Option<Point>,
    /// From each to the next, clockwise. Without it, they share the whole circle with the original.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub degrees: Option<Milli>,
    /// Makes each a group that changes with the original, which is grouped first if it is not a group yet.
    #[serde(default)]
    #[tsify(optional)]
    pub linked: bool,
    /// As for a move. Linked copies always take all of that.
    #[serde(default)]
    #[tsify(optional)]
    pub together: bool,
}

impl Repeating {
    /// The declaration of `count`.
    pub const COUNT: Field = Field::new("count", "Copies", "").number().range([1.0, 200.0]);

    fn motions(&self) -> Result<Vec<Motion>> {
        Self::COUNT.check(&self.count)?;
        let numbers = (1..=self.count).map(f64::from);
        match (self.by, self.around) {
            (Some(_), None) if self.degrees.is_some() => Err(Error::invalid("degrees", "goes only with around")),
            (Some(by), None) => Ok(numbers.map(|number| Motion::shift(by.get() * number)).collect()),
            (None, Some(pivot)) => {
                let step = self.degrees.map_or(360.0 / f64::from(self.count + 1), Milli::get);
                Ok(numbers.map(|number| Motion::turn(pivot.get(), Milli::new(step * number % 360.0))).collect())
            }
            _ => Err(Error::invalid("by", "give by or around, and not both")),
        }
    }
}

impl Draft {
    /// Each copy rides over the ground, as in a move.
    pub(in crate::commands) fn repeat(&mut self, given: &Repeating) -> Result<Vec<Id>> {
        let motions = given.motions()?;
        self.check_free_to_move(&given.ids)?;
        let together = given.together || given.linked;
        let taken = self.take_whole(&given.ids, together, Besides::default())?;
        let riding = |motion: Motion| {
            motion.with_rise(self.rises(&taken.party, motion, together).into_values().next().unwrap_or_default())
        };
        let motions: Vec<Motion> = motions.into_iter().map(riding).collect();
        if given.linked {
            return self.add_linked_copies(&given.ids, &motions);
        }
        let mut made = Vec::new();
        for motion in motions {
            made.extend(self.place_copy(&taken.clip, motion)?);
        }
        Ok(made)
    }
}
