//! A clear year's direct sun, as a few hundred beams.

use super::SunPosition;
use crate::geometry::{V3, heading, lift};
use crate::lot::{Place, Settings};

/// The moments are a Fibonacci lattice over the days and the hours, so that they cover both evenly.
const MOMENTS: u32 = 987;
const HOUR_STRIDE: u32 = 610;
/// The Julian date at which 2025 began. Any year would do.
const NEW_YEAR: f64 = 2_460_676.5;
const DAYS: u32 = 365;

/// The sun at one moment.
#[derive(Clone, Copy)]
pub(super) struct Beam {
    /// Toward it, in the lot's axes.
    pub direction: V3,
    /// On a surface that faces it, as a share of what it is above the air.
    strength: f64,
}

impl Beam {
    /// What it gives a surface that faces this way, if nothing is between them.
    pub fn on(&self, normal: V3) -> f64 {
        self.strength * self.direction.dot(normal).max(0.0)
    }
}

/// The beams of every season and hour at one place.
pub struct Year {
    pub(super) beams: Vec<Beam>,
    /// What they give an unshaded slope with the best pitch and bearing.
    pub(super) best: f64,
}

/// What clear air lets through, by Meinel's formula with Kasten and Young's air mass.
fn strength_at(elevation: f64) -> f64 {
    let air_mass = 1.0 / (libm::sin(elevation.to_radians()) + 0.50572 * libm::pow(elevation + 6.07995, -1.6364));
    libm::pow(0.7, libm::pow(air_mass, 0.678))
}

impl Year {
    /// The settings say where north is.
    pub fn at(place: Place, settings: &Settings) -> Self {
        let mut beams = Vec::new();
        for moment in 0..MOMENTS {
            let day = f64::from(moment * DAYS / MOMENTS);
            let time_of_day = f64::from(moment * HOUR_STRIDE % MOMENTS) / f64::from(MOMENTS);
            let sun = SunPosition::on_julian_date(place, NEW_YEAR + day + time_of_day - place.longitude / 360.0);
            if sun.elevation > 0.0 {
                let direction = SunPosition { azimuth: settings.own_bearing(sun.azimuth), ..sun }.direction();
                beams.push(Beam { direction, strength: strength_at(sun.elevation) });
            }
        }
        let south = heading(settings.own_bearing(180.0));
        let on_pitch = |degrees: i32| {
            let (sine, cosine) = libm::sincos(f64::from(degrees).to_radians());
            beams.iter().map(|beam| beam.on(lift(south * sine, cosine))).sum::<f64>()
        };
        Self { best: (-90..=90).map(on_pitch).fold(0.0, f64::max), beams }
    }
}
