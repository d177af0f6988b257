//! The targets that a picture passes through on its way to the screen.
//!
//! Solid surfaces are drawn into `solids`. They are darkened into `whole`, where glass and water go over them. The
//! samples of a still picture are averaged in `means`. Bloom and tone mapping come last.

use super::lens::{Lens, Sample};
use super::programs::{Programs, Shader, Uniforms, Variant};
use crate::lot::Scenery;
use std::rc::Rc;
use three_d::core::{
    Blend, ClearState, Context, CoreError, Cull, DepthTest, DepthTexture2D, Interpolation, Program, RenderStates,
    RenderTarget, RenderTargetMultisample, Texture2D, Texture2DArray, TextureDataType, Viewport, Wrapping, WriteMask,
    f16, f24, vec2, vec3,
};

pub type Drawn = Result<(), CoreError>;

pub const EMPTY: ClearState = ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0);
const MULTISAMPLES: u32 = 4;
/// The bloom starts at a quarter of the picture's size, and halves so many times.
const BLOOM_LEVELS: u32 = 5;
/// Light blooms by as much as it is brighter than this.
const BLOOM_THRESHOLD: f32 = 0.9;
const BLOOM: f32 = 0.1;
const VIGNETTE: f32 = 0.12;

fn target<Texel: TextureDataType>(context: &Context, [width, height]: [u32; 2]) -> Texture2D {
    let (smooth, edge) = (Interpolation::Linear, Wrapping::ClampToEdge);
    Texture2D::new_empty::<Texel>(context, width.max(1), height.max(1), smooth, smooth, None, edge, edge)
}

/// Runs a program over every pixel of the target that is being written.
fn cover(program: &Program, blend: Blend, viewport: Viewport) -> Drawn {
    let states = RenderStates { write_mask: WriteMask::COLOR, depth_test: DepthTest::Always, blend, cull: Cull::None };
    program.draw_arrays(states, viewport, 3);
    Ok(())
}

fn fill(texture: &Texture2D, program: &Program, blend: Blend) -> Drawn {
    let target = texture.as_color_target(None);
    target.write(|| cover(program, blend, target.viewport())).map(drop)
}

pub struct Film {
    context: Context,
    pub size: [u32; 2],
    /// Without it the targets hold the screen's own colours, and only the averaging is done.
    is_high_range: bool,
    multisampled: Option<RenderTargetMultisample<[f16; 4], f24>>,
    /// The three layers that `shaders/record.frag` writes.
    materials: Option<Texture2DArray>,
    solids: Texture2D,
    depths: DepthTexture2D,
    occlusion: Texture2D,
    whole: Texture2D,
    /// The first is the latest. They are made when a picture first comes to rest.
    means: Option<[Texture2D; 2]>,
    bloom: Vec<Texture2D>,
}

impl Film {
    pub fn new(context: &Context, size: [u32; 2], is_high_range: bool) -> Self {
        let edge = Wrapping::ClampToEdge;
        let colours = if is_high_range { target::<[f16; 4]> } else { target::<[u8; 4]> };
        Self {
            context: context.clone(),
            size,
            is_high_range,
            multisampled: None,
            materials: None,
            solids: colours(context, size),
            depths: DepthTexture2D::new::<f24>(context, size[0], size[1], edge, edge),
            occlusion: target::<u8>(context, size),
            whole: colours(context, if is_high_range { size } else { [1, 1] }),
            means: None,
            bloom: (0..BLOOM_LEVELS).map(|level| colours(context, size.map(|side| side >> (level + 2)))).collect(),
        }
    }

    pub fn solids(&self) -> RenderTarget<'_> {
        RenderTarget::new(self.solids.as_color_target(None), self.depths.as_depth_target())
    }

    pub fn draw_multisampled(&mut self, draw: impl FnOnce() -> Drawn) -> Drawn {
        let [width, height] = self.size;
        let make = || RenderTargetMultisample::new(&self.context, width, height, MULTISAMPLES);
        let target = self.multisampled.take().unwrap_or_else(make);
        target.clear(EMPTY).write(draw)?.resolve_to(&self.solids());
        self.multisampled = Some(target);
        Ok(())
    }

    /// Has `record` note the materials, and then shades each pixel once. Software GL would otherwise shade every
    /// triangle, hidden or not.
    pub fn draw_deferred(
        &mut self,
        record: impl FnOnce() -> Drawn,
        shader: impl FnOnce() -> Result<Rc<Program>, CoreError>,
    ) -> Drawn {
        let [width, height] = self.size;
        let exact = Interpolation::Nearest;
        let edge = Wrapping::ClampToEdge;
        let make =
            || Texture2DArray::new_empty::<[f16; 4]>(&self.context, width, height, 3, exact, exact, None, edge, edge);
        let materials = self.materials.get_or_insert_with(make);
        RenderTarget::new(materials.as_color_target(&[0, 1, 2], None), self.depths.as_depth_target())
            .clear(EMPTY)
            .write(record)?;
        let program = shader()?;
        program.use_texture_array("materials", materials);
        program.set_depths("depths", &self.depths);
        fill(&self.solids, &program, Blend::Disabled)
    }

    /// Finds the ambient occlusion of the solids, if that is wanted, and darkens them by it.
    pub fn compose(
        &self,
        programs: &Programs,
        lens: &Lens,
        sample: Sample,
        is_occluded: bool,
        scenery: Scenery,
    ) -> Drawn {
        if is_occluded {
            let program = programs.get(Shader::Occlusion, Variant::default())?;
            lens.apply(&program, sample);
            program.set_depths("depths", &self.depths);
            fill(&self.occlusion, &program, Blend::Disabled)?;
        }
        let program = programs.get(Shader::Compose, Variant::default())?;
        program.set_texture("solids", &self.solids);
        program.set_texture("occlusion", &self.occlusion);
        program.set("isOccluded", f32::from(is_occluded));
        program.set("isTransparent", f32::from(scenery == Scenery::Transparent));
        fill(&self.whole, &program, Blend::Disabled)
    }

    /// Over the composed solids, with a program that may look at them.
    pub fn draw_glass(&self, program: &Program, draw: impl FnOnce()) -> Drawn {
        program.set_texture("solids", &self.solids);
        program.set_depths("depths", &self.depths);
        let draw = || {
            draw();
            Ok(())
        };
        self.whole.as_color_target(None).write(draw).map(drop)
    }

    fn latest(&self) -> &Texture2D {
        if self.is_high_range { &self.whole } else { &self.solids }
    }

    /// Adds what has just been drawn to the mean of the samples before it.
    pub fn accumulate(
        &mut self,
        programs: &Programs,
        lens: &Lens,
        sample: Sample,
        depth_of_field: Option<[f64; 2]>,
    ) -> Drawn {
        let colours = if self.is_high_range { target::<[f16; 4]> } else { target::<[u8; 4]> };
        let [earlier, next] = self.means.take().unwrap_or_else(|| [(); 2].map(|()| colours(&self.context, self.size)));
        let program = programs.get(Shader::Accumulate, Variant::default())?;
        let [focus, opening] = depth_of_field.unwrap_or([1.0, 0.0]);
        let gaps = (lens.share_of_metre(focus) * opening * 1.3 / f64::from(sample.count).sqrt()).as_vec2();
        lens.apply(&program, sample);
        program.set_texture("latest", self.latest());
        program.set_texture("earlier", &earlier);
        program.set_depths("depths", &self.depths);
        program.set("share", 1.0 / (sample.number + 1) as f32);
        program.set("focus", vec3(focus as f32, gaps.x, gaps.y));
        fill(&next, &program, Blend::Disabled)?;
        self.means = Some([next, earlier]);
        Ok(())
    }

    /// Puts the mean on the screen, or else what has just been drawn.
    pub fn present(&self, programs: &Programs, is_mean: bool, has_vignette: bool) -> Drawn {
        let picture = self.means.as_ref().filter(|_| is_mean).map_or(self.latest(), |means| &means[0]);
        if self.is_high_range {
            self.spread_bloom(&*programs.get(Shader::Blur, Variant::default())?, picture)?;
        }
        let program =
            programs.get(Shader::Present, Variant { is_direct: !self.is_high_range, ..Variant::default() })?;
        program.set_texture("picture", picture);
        program.set_texture("bloom", &self.bloom[0]);
        program.set("lens", vec2(BLOOM, if has_vignette { VIGNETTE } else { 0.0 }));
        let screen = RenderTarget::screen(&self.context, self.size[0], self.size[1]);
        screen.write(|| cover(&program, Blend::Disabled, screen.viewport())).map(drop)
    }

    /// Down through ever smaller pictures, and back up with each added to the next.
    fn spread_bloom(&self, blur: &Program, picture: &Texture2D) -> Drawn {
        let step = |source: &Texture2D, target: &Texture2D, reach: [f32; 2], blend: Blend| {
            blur.set_texture("source", source);
            blur.set("reach", vec2(reach[0], reach[1]));
            fill(target, blur, blend)
        };
        step(picture, &self.bloom[0], [1.0, BLOOM_THRESHOLD], Blend::Disabled)?;
        for pair in self.bloom.windows(2) {
            step(&pair[0], &pair[1], [1.0, 0.0], Blend::Disabled)?;
        }
        self.bloom.windows(2).rev().try_for_each(|pair| step(&pair[1], &pair[0], [0.6, 0.0], Blend::ADD))
    }
}
