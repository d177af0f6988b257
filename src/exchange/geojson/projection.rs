//! Longitude and latitude to metres on the WGS 84 ellipsoid, exact enough over one lot.

use crate::geometry::{Rect, V2};
use crate::lot::Place;

const EQUATOR_RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;

pub struct Projection {
    centre: V2,
    /// Metres east per degree of longitude, and south per degree of latitude.
    scale: V2,
}

/// Into -180 up to 180, which also carries a building across the antimeridian.
fn wrapped(position: V2) -> V2 {
    V2::new((position.x + 180.0).rem_euclid(360.0) - 180.0, position.y)
}

impl Projection {
    pub fn around(mut positions: impl Iterator<Item = V2>) -> Option<Self> {
        let first = positions.next()?;
        let offsets = positions.map(|position| wrapped(position - first));
        Some(Self::at(first + Rect::around(offsets.chain([V2::ZERO])).centre()))
    }

    pub fn at(centre: V2) -> Self {
        let (sine, cosine) = libm::sincos(centre.y.to_radians());
        let flattening = 1.0 - ECCENTRICITY_SQUARED * sine * sine;
        let radius = EQUATOR_RADIUS / flattening.sqrt() * 1.0_f64.to_radians();
        Self { centre, scale: V2::new(cosine.max(1e-9), -(1.0 - ECCENTRICITY_SQUARED) / flattening) * radius }
    }

    pub fn project(&self, position: V2) -> V2 {
        wrapped(position - self.centre) * self.scale
    }

    pub fn place(&self, point: V2) -> Place {
        // To about a centimetre, and few enough digits to read back exactly.
        let position = (wrapped(self.centre + point / self.scale) * 1e7).round() / 1e7;
        Place { longitude: position.x, latitude: position.y.clamp(-90.0, 90.0) }
    }
}
