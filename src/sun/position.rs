//! Where the sun and the moon stand.

use crate::geometry::{V3, heading, lift};
use crate::lot::{CalendarDate, Declared, Error, Place, Result, YEARS, phrase};
use serde::Serialize;
use solar_positioning::time::JulianDate;
use solar_positioning::{Location, SolarPositions};
use std::f64::consts::PI;
use tsify::Tsify;

/// The hours between which the sun is up, on a lot with no place or no date.
const DAYLIGHT: [f64; 2] = [5.0, 19.0];
/// The Julian dates of the start of 1970, and of the start of the year 1.
const UNIX_EPOCH: f64 = 2_440_587.5;
const FIRST_YEAR: f64 = 1_721_425.5;
const DAYS_IN_YEAR: f64 = 365.2425;
/// How far clocks lag the earth's orbit in this century, in seconds. An hour's error would move the sun by 0.04°.
const DELTA_T: f64 = 69.0;

/// A direction in the sky, in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct SunPosition {
    /// A true compass bearing.
    pub azimuth: f64,
    /// Above the horizon, without refraction.
    pub elevation: f64,
}

impl SunPosition {
    /// At a moment, in milliseconds since the start of 1970.
    pub fn at(place: Place, milliseconds: f64) -> Result<Self> {
        place.check_ranges().map_err(|error| error.at("place"))?;
        let julian_date = UNIX_EPOCH + milliseconds / 86_400_000.0;
        if !(FIRST_YEAR..FIRST_YEAR + f64::from(YEARS[1]) * DAYS_IN_YEAR).contains(&julian_date) {
            return Err(Error::invalid(
                "time",
                phrase!(
                    "must be in the years {first} to {last}",
                    first = YEARS[0].to_string(),
                    last = YEARS[1].to_string()
                ),
            ));
        }
        Ok(Self::on_julian_date(place, julian_date))
    }

    pub(super) fn on_julian_date(Place { latitude, longitude }: Place, julian_date: f64) -> Self {
        let position = JulianDate::new(julian_date, DELTA_T)
            .and_then(|time| SolarPositions::new().at_from_julian(time, Location { latitude, longitude }, 0.0, None))
            .expect("the place and the time have been checked");
        Self { azimuth: position.azimuth(), elevation: position.elevation_angle() }
    }

    /// At an hour of local solar time, in which the sun is at its highest at 12.
    pub fn on_date(place: Place, date: CalendarDate, hour: f64) -> Self {
        let mean_noon = date.start() + 0.5 - place.longitude / 360.0;
        let days_early = Self::on_julian_date(place, mean_noon).hour_angle(place.latitude) / 360.0;
        Self::on_julian_date(place, mean_noon - days_early + (hour - 12.0) / 24.0)
    }

    /// The degrees that the earth has turned since the sun was at its highest.
    fn hour_angle(self, latitude: f64) -> f64 {
        let toward = self.direction();
        let (sine, cosine) = libm::sincos(latitude.to_radians());
        libm::atan2(-toward.x, toward.y * cosine + toward.z * sine).to_degrees()
    }

    /// With no place or no date, it rises in the north-east and sets in the north-west, as in a northern summer.
    pub fn usual(hour: f64) -> Self {
        let [sunrise, sunset] = DAYLIGHT;
        let day = (hour - sunrise) / (sunset - sunrise);
        if (0.0..=1.0).contains(&day) {
            return Self { azimuth: 70.0 + 220.0 * day, elevation: 4.0 + 52.0 * libm::sin(day * PI) };
        }
        let night = (hour - sunset).rem_euclid(24.0) / (24.0 - (sunset - sunrise));
        Self { azimuth: (290.0 + 140.0 * night) % 360.0, elevation: 4.0 - 36.0 * libm::sin(night * PI) }
    }

    /// The moon is always full and up at night, so that there is light to build by.
    pub fn moon(self) -> Self {
        Self { azimuth: (self.azimuth + 170.0) % 360.0, elevation: (16.0 - 0.6 * self.elevation).clamp(16.0, 45.0) }
    }

    /// Toward it, in the lot's axes.
    pub fn direction(self) -> V3 {
        let (sine, cosine) = libm::sincos(self.elevation.to_radians());
        lift(heading(self.azimuth) * cosine, sine)
    }
}
