//! A day of the calendar.

use super::{Error, phrase};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use solar_positioning::time::JulianDate;
use std::fmt;
use std::str::FromStr;
use tsify::Tsify;

/// The years for which the sun's position is known.
pub const YEARS: [i32; 2] = [1, 3000];

/// A day, written like "2026-06-21".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Tsify)]
#[tsify(type = "string")]
pub struct CalendarDate {
    year: i32,
    month: u32,
    day: u32,
}

impl CalendarDate {
    /// The Julian date at which it starts in Greenwich. None if the calendar has no such day.
    fn checked_start(self) -> Option<f64> {
        JulianDate::from_utc_simple(self.year, self.month, self.day, 0, 0, 0.0).ok().map(|start| start.julian_date())
    }

    /// The Julian date at which it starts in Greenwich.
    pub fn start(self) -> f64 {
        self.checked_start().expect("it was checked when it was read")
    }

    fn read(text: &str) -> Option<Self> {
        let [year, month, day] = text.trim().split('-').collect::<Vec<_>>().try_into().ok()?;
        let date = Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
        let is_known = year.len() == 4 && (YEARS[0]..=YEARS[1]).contains(&date.year);
        (is_known && date.checked_start().is_some()).then_some(date)
    }
}

impl FromStr for CalendarDate {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self, Error> {
        let reason = || {
            phrase!(
                "must be a day of the calendar up to the year {last}, written like 2026-06-21",
                last = YEARS[1].to_string()
            )
        };
        Self::read(text).ok_or_else(|| Error::invalid("", reason()))
    }
}

impl fmt::Display for CalendarDate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Serialize for CalendarDate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for CalendarDate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
