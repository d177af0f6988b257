//! An orbiting camera.

use super::optics::{BUILDING_LENS, Optics};
use crate::geometry::{Box3, V2, V3, heading, lift};
use crate::lot::{Declared, Error, FARTHEST, Patchable, Result};
use serde::Serialize;
use tsify::Tsify;

const DISTANCES: [f64; 2] = [0.5, 20_000.0];
const TILTS: [f64; 2] = [-60.0, 90.0];

/// Where the view is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
pub struct Camera {
    /// The point that it looks at and turns round, within 100 km of the lot's corner.
    #[tsify(type = "Vec3")]
    #[field(default = [16.0, 0.0, 16.0])]
    pub target: [f64; 3],
    /// The compass bearing in which it looks.
    #[field(angle, default = 330.0)]
    pub bearing: f64,
    /// Degrees below the horizon: 90 looks straight down.
    #[field(angle, range = [-90.0, 90.0], default = 32.0)]
    pub tilt: f64,
    /// From the target.
    #[field(length, range = [0.01, FARTHEST], default = 42.0)]
    pub distance: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self::usual()
    }
}

impl Camera {
    /// The camera with these fields changed, checked.
    pub fn with(&self, given: CameraPatch) -> Result<Self> {
        let camera = Self::merged(given, Some(self))?;
        for coordinate in camera.target {
            Error::unless_within("target", coordinate, [-FARTHEST, FARTHEST])?;
        }
        camera.check_ranges()?;
        Ok(Self { bearing: camera.bearing.rem_euclid(360.0), ..camera })
    }

    /// `target` as a vector.
    pub fn focus(&self) -> V3 {
        self.target.into()
    }

    /// Right, up and forward.
    pub fn axes(&self) -> [V3; 3] {
        let ahead = heading(self.bearing);
        let (sine, cosine) = libm::sincos(self.tilt.to_radians());
        [lift(ahead.perp(), 0.0), lift(ahead * sine, cosine), lift(ahead * cosine, -sine)]
    }

    /// Where it stands: `distance` back from the target.
    pub fn eye(&self) -> V3 {
        self.focus() - self.axes()[2] * self.distance
    }

    /// With the lens that is built through.
    pub fn optics(&self) -> Optics {
        Optics { camera: *self, lens: BUILDING_LENS, is_flat: false }
    }

    /// It may look up at the eaves, but stays above `ground`.
    pub fn orbit(&mut self, by: V2, ground: f64) {
        let lowest =
            libm::asin(((ground + 0.4 - self.target[1]) / self.distance).clamp(-1.0, 0.2)).to_degrees().max(TILTS[0]);
        self.bearing = (self.bearing + by.x).rem_euclid(360.0);
        self.tilt = (self.tilt + by.y).clamp(lowest.min(self.tilt), TILTS[1]);
    }

    /// Slides the ground under the pointer by this many pixels.
    pub fn pan(&mut self, by: V2, size: V2) {
        let ahead = heading(self.bearing);
        let scale = self.optics().metres_per_pixel(self.focus(), size);
        let foreshortening = libm::sin(self.tilt.to_radians()).max(0.35);
        let target = self.focus() + lift(ahead * by.y / foreshortening - ahead.perp() * by.x, 0.0) * scale;
        self.target = target.clamp(V3::splat(-1e4), V3::splat(1e4)).into();
    }

    /// Scales the view about a point, which keeps its pixel.
    pub fn zoom(&mut self, factor: f64, about: V3) {
        let distance = (self.distance * factor).clamp(DISTANCES[0], DISTANCES[1]);
        self.target = about.lerp(self.focus(), distance / self.distance).into();
        self.distance = distance;
    }

    /// Fits these boxes, a little above the middle, clear of the tool bar.
    pub fn frame(&mut self, boxes: &[Box3], size: V2) {
        let bounds = boxes.iter().copied().fold(Box3::default(), Box3::union);
        const MARGIN: f64 = 1.2;
        let (axes, spread) = (self.axes(), self.optics().spread(size) / MARGIN);
        let target = bounds.centre().with_y(bounds.min.y + (bounds.max.y - bounds.min.y) * 0.22);
        let needed = boxes.iter().flat_map(Box3::corners).map(|corner| {
            let [across, up, depth] = axes.map(|axis| (corner - target).dot(axis));
            (V2::new(across, up).abs() / spread).max_element() - depth
        });
        self.target = target.into();
        self.distance = needed.fold(2.0, f64::max);
    }
}
