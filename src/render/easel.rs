//! Decides what to draw next. A picture that has changed is drawn quickly. One that rests is given its light and its
//! detail, is drawn a fixed number of times more, and is then left alone.

use super::film::Drawn;
use super::lens::{Lens, Sample};
use super::renderer::{Effort, Exposure, LEAST_LAMP_GAIN, Renderer};
use crate::editor::{Picture, Quality};
use crate::geometry::V2;
use crate::light::{Adaptation, Lighting, Refining};
use js_sys::Date;
use three_d::core::CoreError;
use web_sys::WebGl2RenderingContext;

/// The milliseconds of each frame that go into light and detail, while the camera moves and once it rests.
const SLICES: [f64; 2] = [4.0, 24.0];
/// From further off than this, rooms are glimpsed so little by day that an estimate of their light will do.
const TRACED_WITHIN: f64 = 24.0;
/// In pixels.
const LARGE_PICTURE: f64 = 3e6;

/// What a picture is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It is shown as it grows.
    View(Quality),
    /// Only its final state counts.
    Screenshot,
}

impl Purpose {
    fn while_moving(self) -> Effort {
        let quality = if let Self::View(quality) = self { quality } else { Quality::Low };
        Effort { uses_film: quality > Quality::Low, is_multisampled: true, is_fine: quality == Quality::High }
    }

    fn at_rest(self) -> Effort {
        Effort { uses_film: true, is_multisampled: self.while_moving().uses_film, is_fine: true }
    }

    fn samples(self, picture: &Picture, size: V2) -> u32 {
        let usual = match self {
            _ if picture.optics.is_flat => 2,
            Self::View(Quality::Low) => 4,
            Self::View(Quality::Medium) => 8,
            // The grain of a large picture is finer to begin with.
            Self::Screenshot if size.element_product() > LARGE_PICTURE => 5,
            Self::Screenshot => 9,
            Self::View(Quality::High) => 12,
        };
        if picture.depth_of_field.is_some() { 2 * usual } else { usual }
    }
}

/// The picture in hand.
struct Work {
    picture: Picture,
    lens: Lens,
    purpose: Purpose,
    lighting: Lighting,
    refining: Option<Refining>,
    /// Whether the light is as good as this view needs.
    is_lit: bool,
    adaptation: Adaptation,
    samples_drawn: u32,
}

/// Draws pictures with one WebGL context.
pub struct Easel {
    renderer: Renderer,
    work: Option<Work>,
}

impl Easel {
    /// Fails if three-d cannot work with the context.
    pub fn new(gl: WebGl2RenderingContext) -> Result<Self, CoreError> {
        Ok(Self { renderer: Renderer::new(gl)?, work: None })
    }

    /// The picture in hand.
    pub fn picture(&self) -> Option<&Picture> {
        self.work.as_ref().map(|work| &work.picture)
    }

    /// The light that it has found, which another easel can start from.
    pub fn lighting(&self) -> Option<Lighting> {
        self.work.as_ref().map(|work| work.lighting.clone())
    }

    /// Whether it has this picture in hand already.
    pub fn has(&self, picture: &Picture, size: [u32; 2], purpose: Purpose) -> bool {
        let is_same = |work: &Work| {
            work.picture == *picture && work.lens.size.as_uvec2() == size.into() && work.purpose == purpose
        };
        self.work.as_ref().is_some_and(is_same)
    }

    /// Takes a picture of this many device pixels in hand, but draws nothing. Returns false if it cannot.
    pub fn begin(
        &mut self,
        picture: Picture,
        [width, height]: [u32; 2],
        purpose: Purpose,
        known: Option<Lighting>,
    ) -> bool {
        if self.renderer.gl.is_context_lost() || width == 0 || height == 0 {
            return false;
        }
        let lens = Lens::new(&picture, V2::new(width.into(), height.into()));
        let camera = picture.optics.camera;
        self.renderer.stock.follow(&picture, &lens);
        let (known, mut refining, before) = match self.work.take() {
            Some(work) => (Some(work.lighting), work.refining, Some((work.adaptation, work.picture.clock))),
            None => (known, None, None),
        };
        let mut lighting =
            known.unwrap_or_else(|| Lighting::new(&picture.scene, picture.sky, camera.focus(), camera.distance));
        if lighting.follow(&picture.scene, picture.sky, camera.focus(), camera.distance) {
            refining = None;
        }
        if lighting.is_gone_at(lens.eye) {
            lighting.rezone();
        }
        // Someone who walks through a door takes a moment to adapt.
        let goal = lighting.adaptation_at(lens.eye, camera.axes()[2]);
        let walking = before.filter(|&(_, clock)| picture.clock > clock);
        let adaptation = walking.map_or(goal, |(adaptation, clock)| adaptation.toward(goal, picture.clock - clock));
        self.work =
            Some(Work { picture, lens, purpose, lighting, refining, is_lit: false, adaptation, samples_drawn: 0 });
        true
    }

    /// Draws the picture in hand once, quickly. While only the camera moves, a little of the slow work is done too.
    pub fn sketch(&mut self, is_camera_move: bool) -> Drawn {
        if is_camera_move {
            self.prepare(SLICES[0], false);
        }
        let Some(work) = &self.work else { return Ok(()) };
        let effort = work.purpose.while_moving();
        self.renderer.expose(work.exposure(effort, None))?;
        if effort.uses_film { self.renderer.present(&work.picture, false) } else { Ok(()) }
    }

    /// Puts what it has refined so far on the screen again. Returns false if there is none.
    pub fn show_again(&self) -> Result<bool, CoreError> {
        let refined = self.work.as_ref().filter(|work| work.samples_drawn > 0 && !self.renderer.gl.is_context_lost());
        refined.map_or(Ok(false), |work| self.renderer.present(&work.picture, true).map(|()| true))
    }

    /// Works on light and detail for some milliseconds. Returns whether they are done.
    fn prepare(&mut self, milliseconds: f64, is_at_rest: bool) -> bool {
        let Some(work) = &mut self.work else { return true };
        let deadline = Date::now() + milliseconds;
        let wants_detail = is_at_rest || work.purpose.while_moving().uses_film;
        while Date::now() < deadline {
            let has_worked = work.improve_light(is_at_rest)
                || (wants_detail && self.renderer.stock.add_detail(&work.picture, &work.lens));
            if !has_worked {
                return true;
            }
        }
        false
    }

    /// Takes the picture in hand one step further, and returns how far it is, from 0 to 1.
    pub fn refine(&mut self) -> Result<f64, CoreError> {
        if self.progress() == 1.0 {
            return Ok(1.0);
        }
        if self.prepare(SLICES[1], true)
            && let Some(work) = &mut self.work
        {
            let sample =
                Sample { number: work.samples_drawn, count: work.purpose.samples(&work.picture, work.lens.size) };
            work.adaptation = work.lighting.adaptation_at(work.lens.eye, work.picture.optics.camera.axes()[2]);
            work.samples_drawn += 1;
            self.renderer.expose(work.exposure(work.purpose.at_rest(), Some(sample)))?;
            if work.purpose != Purpose::Screenshot || work.samples_drawn == sample.count {
                self.renderer.present(&work.picture, true)?;
            }
        }
        Ok(self.progress())
    }

    /// How far the picture in hand is, from 0 to 1. With a lost context it goes no further, and so is at 1.
    pub fn progress(&self) -> f64 {
        let drawn = |work: &Work| {
            f64::from(work.samples_drawn) / f64::from(work.purpose.samples(&work.picture, work.lens.size))
        };
        self.work.as_ref().filter(|_| !self.renderer.gl.is_context_lost()).map_or(1.0, drawn)
    }
}

impl Work {
    fn exposure(&self, effort: Effort, sample: Option<Sample>) -> Exposure<'_> {
        // Deferred shading and occlusion find a pixel's place from its depth, which they can do only in perspective.
        let effort = if self.picture.optics.is_flat {
            Effort { is_multisampled: true, is_fine: false, ..effort }
        } else {
            effort
        };
        Exposure {
            picture: &self.picture,
            lens: &self.lens,
            lighting: &self.lighting,
            adaptation: self.adaptation,
            effort,
            sample,
        }
    }

    /// Returns false if there was nothing to do.
    fn improve_light(&mut self, is_at_rest: bool) -> bool {
        if self.is_lit || self.lighting.is_traced() {
            return false;
        }
        if self.lighting.rezone() {
            return true;
        }
        let is_near = self.picture.optics.camera.distance < TRACED_WITHIN && !self.picture.view.is_opened();
        if !is_near && self.adaptation.lamplight <= LEAST_LAMP_GAIN {
            if is_at_rest {
                self.lighting.estimate_again();
                self.is_lit = true;
            }
            return false;
        }
        let mut refining = self.refining.take().unwrap_or_else(|| self.lighting.refining());
        if refining.step() {
            self.refining = Some(refining);
        } else {
            self.lighting.adopt(refining);
        }
        true
    }
}
