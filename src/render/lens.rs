//! What the camera takes in, and how much detail that calls for.

use super::projection;
use crate::construct::model::Detail;
use crate::editor::Camera;
use crate::geometry::{Box3, V2, V3};
use glam::DMat4;

/// A plant gets all of its detail from this many pixels across, and half of it from this many.
pub const PLANT_PIXELS: [f64; 2] = [140.0, 42.0];
/// The same for a metre of furniture.
pub const FURNITURE_PIXELS: [f64; 2] = [45.0, 14.0];

#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    pub to_clip: DMat4,
    eye: V3,
    /// What a pixel covers, a metre away.
    pixel: f64,
}

impl Lens {
    /// For a picture of this many pixels, which ends `far` away.
    pub fn new(camera: &Camera, size: V2, far: f64) -> Self {
        let pixel = 2.0 * Camera::spread(size).y / size.y;
        Self { to_clip: projection::perspective(camera, size, far), eye: camera.eye(), pixel }
    }

    pub fn distance(&self, bounds: &Box3) -> f64 {
        self.eye.clamp(bounds.min, bounds.max).distance(self.eye)
    }

    /// Where a box is nearest.
    pub fn metres_per_pixel(&self, bounds: &Box3) -> f64 {
        self.distance(bounds) * self.pixel
    }

    pub fn may_show(&self, bounds: &Box3) -> bool {
        projection::may_show(&self.to_clip, bounds)
    }
}

pub fn detail_for(pixels: f64, [near, middle]: [f64; 2]) -> Detail {
    match pixels {
        _ if pixels >= near => Detail::Near,
        _ if pixels >= middle => Detail::Middle,
        _ => Detail::Far,
    }
}
