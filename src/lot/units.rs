//! Stored numbers: whole thousandths, so that equal lots are equal on every platform.

use super::{Code, Error, Result, phrase};
use crate::geometry::outline::{self, Flaw};
use crate::geometry::{Ring, V2};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::ops::{Add, Sub};
use tsify::Tsify;

const LARGEST: f64 = 1e6;

/// Metres or degrees, kept to a thousandth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Tsify)]
#[tsify(type = "number")]
pub struct Milli(pub i32);

impl Milli {
    /// Nothing.
    pub const ZERO: Self = Self(0);

    /// The nearest thousandth, within a million of zero.
    pub fn new(value: f64) -> Self {
        Self((value.clamp(-LARGEST, LARGEST) * 1000.0).round() as i32)
    }

    /// In metres or degrees.
    pub fn get(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// Fails for a number too large to store.
    pub fn checked(value: f64) -> Result<Self> {
        if value.abs() <= LARGEST {
            Ok(Self::new(value))
        } else {
            Err(Error::invalid("", "must be within a million of zero"))
        }
    }

    /// The nearest value in a range. Where the range is empty, its low end wins.
    pub fn clamped(self, [low, high]: [f64; 2]) -> Self {
        Self::new(self.get().min(high).max(low))
    }

    /// The nearest multiple of a step.
    pub fn snapped(self, step: f64) -> Self {
        Self::new((self.get() / step).round() * step)
    }

    /// An angle brought into 0 up to 360.
    pub fn as_bearing(self) -> Self {
        Self(self.0.rem_euclid(360_000))
    }

    /// Fails unless it is a multiple of 45.
    pub fn check_eighth_turn(self, field: &str) -> Result<()> {
        if self.0 % 45_000 == 0 {
            return Ok(());
        }
        Err(Error::invalid(field, phrase!("must be a multiple of 45, not {value}", value = self.get())))
    }
}

impl Add for Milli {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.get() + other.get())
    }
}

impl Sub for Milli {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.get() - other.get())
    }
}

impl Serialize for Milli {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        if self.0 % 1000 == 0 { serializer.serialize_i32(self.0 / 1000) } else { serializer.serialize_f64(self.get()) }
    }
}

impl<'de> Deserialize<'de> for Milli {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::checked(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl From<f64> for Milli {
    fn from(value: f64) -> Self {
        Self::new(value)
    }
}

impl From<Milli> for f64 {
    fn from(value: Milli) -> Self {
        value.get()
    }
}

/// A point in plan, [x, z].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[tsify(type = "readonly [number, number]")]
#[serde(expecting = "a point, [x, z]")]
pub struct Point(pub Milli, pub Milli);

impl From<V2> for Point {
    fn from(point: V2) -> Self {
        Self(Milli::new(point.x), Milli::new(point.y))
    }
}

impl Point {
    /// In metres.
    pub fn get(self) -> V2 {
        V2::new(self.0.get(), self.1.get())
    }

    /// The nearest corner of a grid.
    pub fn snapped(self, step: f64) -> Self {
        Self(self.0.snapped(step), self.1.snapped(step))
    }

    /// Each rounded to the millimetre.
    pub fn list(ring: &[V2]) -> Vec<Self> {
        ring.iter().map(|&point| point.into()).collect()
    }
}

/// A user's outline, checked and wound for geometry.
pub fn rings_of(rings: &[Vec<Point>]) -> Result<Vec<Ring>> {
    let rings: Vec<Ring> = rings.iter().map(|ring| ring.iter().map(|point| point.get()).collect()).collect();
    outline::clean(&rings).map_err(Error::from)
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::TooManyCorners(count) => {
                Error::new(Code::Limit, phrase!("the outline has {count} corners, and the limit is 2,000", count))
            }
            Flaw::NoArea => Error::invalid("", "the outline has no area"),
            Flaw::Crosses(at) => {
                let point = format!("[{:.3}, {:.3}]", at.x, at.y);
                Error::invalid("", phrase!("the outline crosses or touches itself at {point}", point))
            }
            Flaw::StrayHole => Error::invalid("", "a hole lies outside the outline or inside another hole"),
        }
    }
}
