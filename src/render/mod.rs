//! Draws a [`Picture`]. The only importer of three-d. It holds nothing that cannot be made again, so it is
//! thrown away when its context is lost.

mod batch;
mod cells;
mod crowd;
mod lens;
mod light;
mod materials;
mod projection;
mod vertices;

use crate::editor::{Camera, Mark, Picture};
use crate::geometry::{SortByNumber, V2};
use batch::{Batch, Buffers, Pass};
use cells::Batches;
use lens::Lens;
use light::{Daylight, Shadows};
use materials::Materials;
use projection::{matrix, vector};
use std::sync::Arc;
use three_d::core::{
    Blend, ClearState, Context, CoreError, Cull, DepthTest, Program, RenderStates, RenderTarget, Viewport, WriteMask,
    vec2, vec4,
};
use web_sys::WebGl2RenderingContext;

const SKY: &str = include_str!("shaders/sky.glsl");

/// Where a pixel covers more metres than this, glazing bars are left out.
const FINEST: f64 = 0.12;

/// How far away the haze hides everything.
fn haze_of(picture: &Picture) -> f64 {
    picture.camera.distance * 3.2 + picture.scene.settings.bounds().max.length() + 60.0
}

struct Programs {
    sky: Program,
    surface: Program,
    depth: Program,
    mark: Program,
}

/// Draws pictures with one WebGL context, and keeps their meshes and textures on the GPU.
pub struct Renderer {
    gl: WebGl2RenderingContext,
    context: Context,
    programs: Programs,
    materials: Materials,
    batches: Batches,
    shadows: Shadows,
    marks: Vec<(Mark, Buffers)>,
}

impl Renderer {
    /// Fails if three-d cannot work with the context.
    pub fn new(gl: WebGl2RenderingContext) -> Result<Self, CoreError> {
        gl.get_extension("EXT_texture_filter_anisotropic").ok();
        #[allow(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(three_d::context::Context::from_webgl2_context(gl.clone())))?;
        let program =
            |vertex: &str, fragment: &str| Program::from_source(&context, vertex, &format!("{SKY}{fragment}"));
        let plain = concat!(include_str!("shaders/copy.glsl"), include_str!("shaders/plain.vert"));
        let programs = Programs {
            sky: program(include_str!("shaders/sky.vert"), include_str!("shaders/sky.frag"))?,
            surface: program(
                concat!(include_str!("shaders/copy.glsl"), include_str!("shaders/surface.vert")),
                concat!(include_str!("shaders/shade.glsl"), include_str!("shaders/surface.frag")),
            )?,
            depth: Program::from_source(&context, plain, "void main() {}")?,
            mark: Program::from_source(&context, plain, include_str!("shaders/mark.frag"))?,
        };
        let (materials, shadows) = (Materials::new(&context), Shadows::new(&context));
        Ok(Self { gl, context, programs, materials, batches: Batches::default(), shadows, marks: Vec::new() })
    }

    /// Draws into a canvas of this many device pixels. Returns false if it cannot.
    pub fn draw(&mut self, picture: &Picture, [width, height]: [u32; 2]) -> bool {
        if self.gl.is_context_lost() || width == 0 || height == 0 {
            return false;
        }
        let lens = Lens::new(&picture.camera, V2::new(width.into(), height.into()), haze_of(picture) * 1.5);
        let has_changed = self.batches.update(&self.context, picture, &lens, &mut self.materials);
        if !self.marks.iter().map(|(mark, _)| mark).eq(&picture.marks) {
            self.marks =
                picture.marks.iter().map(|mark| (mark.clone(), Buffers::plain(&self.context, &mark.mesh))).collect();
        }
        let daylight = Daylight::at(picture.hour);
        let contents = (&self.context, &mut self.batches, &mut self.materials);
        self.shadows.update(&self.programs.depth, contents, picture, &daylight, has_changed);
        self.materials.upload(&self.context);
        let screen = RenderTarget::screen(&self.context, width, height);
        screen.clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 1.0, 1.0));
        let drawn = screen.write::<CoreError>(|| {
            self.draw_passes(picture, &lens, &daylight, Viewport::new_at_origo(width, height));
            Ok(())
        });
        drawn.is_ok()
    }

    /// Solids, the sky where none is, and then what is translucent.
    fn draw_passes(&self, picture: &Picture, lens: &Lens, daylight: &Daylight, viewport: Viewport) {
        let (camera, size) = (&picture.camera, V2::new(viewport.width.into(), viewport.height.into()));
        let (Programs { sky, surface, mark, .. }, lot) = (&self.programs, picture.scene.settings.bounds().max);
        let (haze, to_clip) = (haze_of(picture), lens.to_clip);
        let solid = RenderStates { cull: Cull::Back, ..RenderStates::default() };
        let translucent = RenderStates {
            blend: Blend::TRANSPARENCY,
            write_mask: WriteMask::COLOR,
            depth_test: DepthTest::LessOrEqual,
            ..solid
        };

        daylight.apply(surface);
        self.materials.apply(surface);
        self.shadows.apply(surface, &self.gl);
        surface.use_uniform("toClip", matrix(to_clip));
        surface.use_uniform("eye", vector(camera.eye()));
        surface.use_uniform("haze", haze as f32);
        surface.use_uniform("lot", vec2(lot.x as f32, lot.y as f32));
        let grid_height = if picture.view.is_underground() { picture.scene.soil() as f32 } else { picture.grid[1] };
        surface.use_uniform("grid", vec4(picture.scene.settings.tile.get() as f32, picture.grid[0], grid_height, 0.0));
        surface.use_uniform("ghost", vec4(0.0_f32, 0.0, 0.0, 0.0));
        let mut shown: Vec<&Batch> = self.batches.shadowing().filter(|batch| lens.may_show(&batch.bounds)).collect();
        // Nearest first, so that what is hidden is never shaded.
        shown.sort_by_number(|batch| lens.distance(&batch.bounds));
        shown.extend(self.batches.land());
        let draw_solids = |batch: &Batch, states| {
            batch.draw(surface, Pass::Solid, states, viewport);
            if lens.metres_per_pixel(&batch.bounds) < FINEST {
                batch.draw(surface, Pass::Fine, states, viewport);
            }
        };
        for crowd in self.batches.crowds() {
            crowd.draw(surface, Pass::Solid, solid, viewport);
        }
        shown.iter().for_each(|batch| draw_solids(batch, solid));
        for batch in &shown {
            batch.draw(surface, Pass::Paint, translucent, viewport);
        }

        let ([right, up, forward], spread) = (camera.axes(), Camera::spread(size));
        daylight.apply(sky);
        sky.use_uniform_array("frustum", &[right * spread.x, up * spread.y, forward].map(vector));
        sky.draw_arrays(RenderStates { blend: Blend::Disabled, cull: Cull::None, ..translucent }, viewport, 3);

        for crowd in self.batches.crowds() {
            crowd.draw(surface, Pass::Glass, translucent, viewport);
        }
        shown.iter().rev().for_each(|batch| batch.draw(surface, Pass::Glass, translucent, viewport));
        if let Some(ghost) = &self.batches.ghost {
            let [red, green, blue, strength] = picture.ghosts.1;
            surface.use_uniform("ghost", vec4(red, green, blue, strength));
            // Its depth goes in first, so that only its nearest surface is blended.
            draw_solids(ghost, RenderStates { write_mask: WriteMask::DEPTH, ..solid });
            draw_solids(ghost, translucent);
        }
        mark.use_uniform("toClip", matrix(projection::nearer(camera, to_clip)));
        for (Mark { colour: [red, green, blue, alpha], .. }, buffers) in &self.marks {
            mark.use_uniform("colour", vec4(*red, *green, *blue, *alpha));
            buffers.draw(mark, translucent, viewport);
        }
    }
}
