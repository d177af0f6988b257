//! A camera with a lens, and its glide from one place to another.

use super::Camera;
use crate::geometry::{Ray, V2, V3, shortest_turn};

/// The focal lengths for building and for walking, in millimetres.
pub const BUILDING_LENS: f64 = 40.0;
pub const WALKING_LENS: f64 = 18.0;
/// Half the shorter side of a full-frame film, in millimetres.
const HALF_FRAME: f64 = 12.0;

/// A camera with a lens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Optics {
    /// Where it stands and looks.
    pub camera: Camera,
    /// The focal length, in millimetres.
    pub lens: f64,
    /// Without perspective: everything is drawn at the scale of the camera's target.
    pub is_flat: bool,
}

impl Optics {
    /// The tangents of half the field of view, across and up a canvas of this size.
    pub fn spread(&self, size: V2) -> V2 {
        size / size.min_element() * (HALF_FRAME / self.lens)
    }

    /// From the eye through a pixel, counted from the top left of a canvas of this size.
    pub fn ray(&self, pixel: V2, size: V2) -> Ray {
        let [right, up, forward] = self.camera.axes();
        let slant = (pixel / size * 2.0 - 1.0) * self.spread(size);
        let aside = right * slant.x - up * slant.y;
        if self.is_flat {
            return Ray { origin: self.camera.eye() + aside * self.camera.distance, direction: forward };
        }
        Ray { origin: self.camera.eye(), direction: (forward + aside).normalize_or(forward) }
    }

    /// Without perspective. It stands well back with a long lens, so that it is above any roof.
    pub fn of_plan(camera: Camera) -> Self {
        const LEAST_DISTANCE: f64 = 120.0;
        let distance = camera.distance.max(LEAST_DISTANCE);
        Self { camera: Camera { distance, ..camera }, lens: BUILDING_LENS * distance / camera.distance, is_flat: true }
    }

    /// The scale at a point's depth, on a canvas of this size in pixels.
    pub fn metres_per_pixel(&self, at: V3, size: V2) -> f64 {
        self.depth_for(at).abs() * 2.0 * self.spread(size).min_element() / size.min_element()
    }

    /// The distance ahead at whose scale a point is drawn.
    fn depth_for(&self, point: V3) -> f64 {
        if self.is_flat { self.camera.distance } else { (point - self.camera.eye()).dot(self.camera.axes()[2]) }
    }

    /// A point's pixel, and whether it is in front of the camera.
    pub fn project(&self, point: V3, size: V2) -> (V2, bool) {
        let [across, up, depth] = self.camera.axes().map(|axis| (point - self.camera.eye()).dot(axis));
        ((V2::new(across, -up) / self.depth_for(point).max(0.01) / self.spread(size) + 1.0) / 2.0 * size, depth > 0.01)
    }
}

/// The picture on its way to where the camera has been put. Only the picture lags: rays and the API never do.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    from: Optics,
    seconds: f64,
    elapsed: f64,
}

impl Glide {
    pub fn new(from: Optics, seconds: f64) -> Self {
        Self { from, seconds, elapsed: 0.0 }
    }

    /// None once it has arrived.
    pub fn advanced(self, seconds: f64) -> Option<Self> {
        Some(Self { elapsed: self.elapsed + seconds, ..self }).filter(|glide| glide.elapsed < glide.seconds)
    }

    /// Where it is now. It starts fast, so that a key or the wheel answers at once.
    pub fn toward(&self, to: Optics) -> Optics {
        if to.is_flat != self.from.is_flat {
            return to;
        }
        let share = 1.0 - (1.0 - self.elapsed / self.seconds).powi(3);
        let (from, between) = (self.from.camera, |from: f64, to: f64| from + (to - from) * share);
        let turn = shortest_turn(from.bearing, to.camera.bearing);
        let camera = Camera {
            target: from.focus().lerp(to.camera.focus(), share).into(),
            bearing: (from.bearing + turn * share).rem_euclid(360.0),
            tilt: between(from.tilt, to.camera.tilt),
            distance: between(from.distance, to.camera.distance),
        };
        Optics { camera, lens: between(self.from.lens, to.lens), ..to }
    }
}
