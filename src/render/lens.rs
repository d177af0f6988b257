//! What the camera takes in, and how much detail that calls for.

use super::programs::Uniforms;
use super::projection::{self, matrix, vector};
use crate::construct::model::Detail;
use crate::editor::{Optics, Picture};
use crate::geometry::{Box3, V2, V3, gradient_of, heading};
use glam::DMat4;
use three_d::core::{Program, vec2};

/// A plant gets all of its detail from this many pixels across, and half of it from this many.
pub const PLANT_PIXELS: [f64; 2] = [140.0, 42.0];
/// The same for a metre of furniture.
pub const FURNITURE_PIXELS: [f64; 2] = [45.0, 14.0];

#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    pub to_clip: DMat4,
    pub eye: V3,
    optics: Optics,
    /// Of the picture, in pixels.
    pub size: V2,
    /// How far away the haze hides everything.
    haze: f64,
    /// Of a sample, as a share of the picture.
    shift: V2,
    /// Whether grass and relief are left out, and the landscape gets its least detail.
    pub is_hasty: bool,
}

/// One of the slightly different views whose mean is a still picture.
#[derive(Clone, Copy)]
pub struct Sample {
    pub number: u32,
    pub count: u32,
}

impl Sample {
    /// For a picture that is drawn only once.
    pub const ONLY: Self = Self { number: 0, count: 1 };

    /// From 0 to 1, spread evenly over the samples.
    pub fn chance(self) -> f64 {
        (f64::from(self.number) * 0.618_034).fract()
    }

    /// Its place in a disc of radius 1. The first are near the middle.
    fn in_disc(self, turn: f64) -> V2 {
        heading(turn * f64::from(self.number)) * (f64::from(self.number) / f64::from(self.count)).sqrt()
    }
}

impl Lens {
    /// For a picture of this many pixels.
    pub fn new(picture: &Picture, size: V2) -> Self {
        let (optics, lot) = (picture.optics, picture.scene.settings.bounds().max.length());
        let haze = 1_500.0 + 6.0 * optics.camera.distance + lot;
        let lens = Self {
            to_clip: DMat4::ZERO,
            eye: optics.camera.eye(),
            optics,
            size,
            haze,
            shift: V2::ZERO,
            is_hasty: false,
        };
        Self { to_clip: projection::through(&optics, size, lens.planes()), ..lens }
    }

    fn planes(&self) -> [f64; 2] {
        // A wide lens reaches further to the side, where it must not cut into a wall beside the walker.
        let near = self.optics.camera.distance * 0.03 * (self.optics.lens / 18.0).min(1.0);
        [near.max(0.05), 1.5 * self.haze]
    }

    /// The same view with everything drawn a little toward the eye, so that a tint wins over its surface.
    pub fn nearer(&self) -> DMat4 {
        const STEP: f64 = 0.01;
        if self.optics.is_flat {
            return self.to_clip * DMat4::from_translation(self.optics.camera.axes()[2] * -STEP);
        }
        let [out, back] = [self.eye, -self.eye].map(DMat4::from_translation);
        self.to_clip * out * DMat4::from_scale(V3::splat(0.9985)) * back
    }

    /// Shifted within a pixel, which smooths edges, and within the lens's opening, which blurs what is out of focus.
    pub fn sampled(&self, sample: Sample, pixels: f64, depth_of_field: Option<[f64; 2]>) -> Self {
        let [focus, opening] = depth_of_field.unwrap_or([1.0, 0.0]);
        let [right, up, _] = self.optics.camera.axes();
        let offset = sample.in_disc(137.508) * opening;
        let moved = right * offset.x + up * offset.y;
        let shift = sample.in_disc(-105.4) * pixels * 2.0 / self.size + offset / focus / self.optics.spread(self.size);
        let to_clip = DMat4::from_translation(shift.extend(0.0)) * self.to_clip * DMat4::from_translation(-moved);
        Self { to_clip, eye: self.eye + moved, shift: shift / 2.0, ..*self }
    }

    /// The share of the picture's width and height that a metre covers, this far ahead.
    pub fn share_of_metre(&self, ahead: f64) -> V2 {
        0.5 / ahead / self.optics.spread(self.size)
    }

    /// The share of the picture's height, from the bottom, that is so far below the horizon that it can show only land.
    pub fn share_of_land(&self) -> f64 {
        /// In degrees. The land ends at the far plane, which is never lower than this.
        const DIP: f64 = 8.0;
        let rise = gradient_of((self.optics.camera.tilt - DIP).clamp(-89.0, 89.0));
        (0.5 + 0.5 * rise / self.optics.spread(self.size).y).clamp(0.0, 1.0)
    }

    /// What a pixel covers, a metre away.
    fn pixel(&self) -> f64 {
        2.0 * self.optics.spread(self.size).y / self.size.y
    }

    pub fn distance(&self, bounds: &Box3) -> f64 {
        self.eye.clamp(bounds.min, bounds.max).distance(self.eye)
    }

    /// Where a box is nearest.
    pub fn metres_per_pixel(&self, bounds: &Box3) -> f64 {
        let ahead = if self.optics.is_flat { self.optics.camera.distance } else { self.distance(bounds) };
        ahead * self.pixel()
    }

    pub fn may_show(&self, bounds: &Box3) -> bool {
        projection::may_show(&self.to_clip, bounds)
    }

    /// From 0 for a box that would hide what the camera looks at, to 1 for one that is well clear of that.
    pub fn clearance(&self, bounds: &Box3) -> f64 {
        let camera = &self.optics.camera;
        let along = (bounds.centre() - self.eye).dot(camera.axes()[2]).clamp(0.0, camera.distance);
        let nearest = self.eye + camera.axes()[2] * along;
        let gap = nearest.clamp(bounds.min, bounds.max).distance(nearest);
        let wanted = 0.5 + 0.22 * along.min(camera.distance - along).min(40.0);
        (gap / wanted - 0.5).clamp(0.0, 0.5) * 2.0
    }

    pub fn apply(&self, program: &Program, sample: Sample) {
        let [right, up, forward] = self.optics.camera.axes();
        let spread = self.optics.spread(self.size);
        let [near, far] = self.planes();
        program.set("toClip", matrix(self.to_clip));
        program.set("eye", vector(self.eye));
        program.set_all("frustum", &[right * spread.x, up * spread.y, forward].map(vector));
        program.set("planes", vec2(near as f32, far as f32));
        program.set("shift", vec2(self.shift.x as f32, self.shift.y as f32));
        program.set("pixel", self.pixel() as f32);
        program.set("haze", self.haze as f32);
        program.set("chance", sample.chance() as f32);
    }
}

pub fn detail_for(pixels: f64, [near, middle]: [f64; 2]) -> Detail {
    match pixels {
        _ if pixels >= near => Detail::Near,
        _ if pixels >= middle => Detail::Middle,
        _ => Detail::Far,
    }
}
