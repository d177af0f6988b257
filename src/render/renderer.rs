//! Draws one sample of a picture, with as much effort as it is told to.

use super::film::{Drawn, EMPTY, Film};
use super::lens::{Lens, Sample};
use super::passes::Passes;
use super::programs::{Programs, Shader, Variant};
use super::stock::Stock;
use crate::editor::Picture;
use crate::light::{Adaptation, Lighting};
use crate::lot::Scenery;
use std::sync::Arc;
use three_d::core::{ClearState, Context, CoreError, RenderTarget};
use web_sys::WebGl2RenderingContext;

/// Lamps that are dimmer than this beside the daylight are not drawn.
pub const LEAST_LAMP_GAIN: f64 = 0.02;

/// What goes into one sample.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Without the film it goes straight to the screen, with no bloom.
    pub uses_film: bool,
    pub is_multisampled: bool,
    /// Ambient occlusion, mirror images, and soft shadows.
    pub is_fine: bool,
}

/// One sample, and the light for it.
pub struct Exposure<'a> {
    pub picture: &'a Picture,
    pub lens: &'a Lens,
    pub lighting: &'a Lighting,
    pub adaptation: Adaptation,
    pub effort: Effort,
    /// None while the picture moves.
    pub sample: Option<Sample>,
}

pub struct Renderer {
    pub gl: WebGl2RenderingContext,
    context: Context,
    /// Whether it can draw into targets that hold more than the screen's range.
    is_high_range: bool,
    programs: Programs,
    pub stock: Stock,
    film: Option<Film>,
}

/// Where no sky is drawn, this shows through any hairline between two meshes.
fn under_the_land(picture: &Picture) -> ClearState {
    let [red, green, blue] = (picture.sky.below * 0.4).as_vec3().to_array().map(f32::sqrt);
    if picture.scenery == Scenery::Transparent {
        EMPTY
    } else {
        ClearState::color_and_depth(red, green, blue, 1.0, 1.0)
    }
}

impl Renderer {
    /// Fails if three-d cannot work with the context.
    pub fn new(gl: WebGl2RenderingContext) -> Result<Self, CoreError> {
        let has = |extension: &str| gl.get_extension(extension).is_ok_and(|found| found.is_some());
        has("EXT_texture_filter_anisotropic");
        let is_high_range = has("EXT_color_buffer_float");
        #[allow(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(three_d::context::Context::from_webgl2_context(gl.clone())))?;
        let (programs, stock) = (Programs::new(&context), Stock::new(&gl, &context));
        Ok(Self { gl, context, is_high_range, programs, stock, film: None })
    }

    /// The stock must have followed the picture. A sample of a still picture is added to those before it.
    pub fn expose(&mut self, Exposure { picture, lens, lighting, adaptation, effort, sample }: Exposure) -> Drawn {
        let mut lens = *lens;
        lens.is_hasty = !effort.uses_film;
        self.stock.aim(&lens);
        self.stock.light(&*self.programs.get(Shader::Depth, Variant::default())?, picture, lighting, sample.is_some());
        let size = lens.size.as_uvec2().to_array();
        let variant = Variant {
            is_direct: !effort.uses_film || !self.is_high_range,
            is_fine: effort.is_fine,
            has_lamps: self.stock.has_lamps() && adaptation.lamplight > LEAST_LAMP_GAIN,
            has_rooms: !lighting.rooms.is_empty(),
            is_night: picture.sky.night > 0.0,
            scenery: picture.scenery,
        };
        let jitter = if effort.is_multisampled { 0.45 } else { 0.7 };
        let lens = sample.map_or(lens, |sample| lens.sampled(sample, jitter, picture.depth_of_field));
        let passes = Passes {
            programs: &self.programs,
            stock: &self.stock,
            picture,
            lens,
            sample: sample.unwrap_or(Sample::ONLY),
            adaptation,
            variant,
        };
        if !effort.uses_film {
            let screen = RenderTarget::screen(&self.context, size[0], size[1]);
            return screen.clear(under_the_land(picture)).write(|| passes.draw_all()).map(drop);
        }
        self.film.take_if(|film| film.size != size);
        let film = self.film.get_or_insert_with(|| Film::new(&self.context, size, self.is_high_range));
        if self.is_high_range {
            if effort.is_multisampled {
                film.draw_multisampled(|| passes.draw_solids())?;
            } else {
                film.draw_deferred(|| passes.record_solids(), || passes.program(Shader::Deferred))?;
                film.solids().write(|| passes.draw_overlays())?;
            }
            film.compose(&self.programs, &lens, passes.sample, effort.is_fine, picture.scenery)?;
            let glass = passes.program(Shader::Glass)?;
            film.draw_glass(&glass, || passes.draw_glass(&glass))?;
        } else {
            film.solids().clear(EMPTY).write(|| passes.draw_all())?;
        }
        sample.map_or(Ok(()), |sample| film.accumulate(&self.programs, &lens, sample, picture.depth_of_field))
    }

    /// Puts the film on the screen: the mean of a still picture's samples, or else the last one drawn.
    pub fn present(&self, picture: &Picture, is_still: bool) -> Drawn {
        self.film.as_ref().map_or(Ok(()), |film| film.present(&self.programs, is_still, picture.scenery.is_landscape()))
    }
}
