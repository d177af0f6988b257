//! The sun and the sky, and the depth maps of what hides each.

use super::batch::Pass;
use super::cells::Batches;
use super::materials::Materials;
use super::projection::{self, matrix, vector};
use crate::editor::Picture;
use crate::geometry::{Box3, V3, heading, lift};
use glam::DMat4;
use three_d::core::{
    ClearState, Context, CoreError, Cull, DepthTexture2D, Program, RenderStates, Viewport, Wrapping, WriteMask, f24,
    vec2,
};
use web_sys::WebGl2RenderingContext as Gl;

/// The sun's map and the sky's, in texels.
const SIDES: [u32; 2] = [2048, 1024];

pub struct Daylight {
    /// Toward the sun.
    direction: V3,
    /// From 0 with a high sun to 1 at sunrise and sunset.
    dusk: f64,
}

impl Daylight {
    /// The sun rises in the north-east at 5 and sets in the north-west at 19, as in a northern summer.
    pub fn at(hour: f64) -> Self {
        let [sunrise, sunset] = crate::editor::DAYLIGHT;
        let day = ((hour - sunrise) / (sunset - sunrise)).clamp(0.0, 1.0);
        let altitude = 4.0 + 52.0 * libm::sin(day * std::f64::consts::PI);
        let (sine, cosine) = libm::sincos(altitude.to_radians());
        Self {
            direction: lift(heading(70.0 + 220.0 * day) * cosine, sine),
            dusk: (1.0 - (altitude - 8.0) / 28.0).clamp(0.0, 1.0),
        }
    }

    pub fn apply(&self, program: &Program) {
        program.use_uniform_if_required("sun", vector(self.direction));
        program.use_uniform_if_required("dusk", self.dusk as f32);
    }
}

struct Map {
    texture: DepthTexture2D,
    to_clip: DMat4,
    /// Its width in metres.
    span: f64,
}

/// Two lasting maps, redrawn only when what they show changes.
pub struct Shadows([Map; 2]);

impl Shadows {
    pub fn new(context: &Context) -> Self {
        let texture =
            |side| DepthTexture2D::new::<f24>(context, side, side, Wrapping::ClampToEdge, Wrapping::ClampToEdge);
        Self(SIDES.map(|side| Map { texture: texture(side), to_clip: DMat4::ZERO, span: 1.0 }))
    }

    pub fn update(
        &mut self,
        program: &Program,
        (context, batches, materials): (&Context, &mut Batches, &mut Materials),
        picture: &Picture,
        daylight: &Daylight,
        has_changed: bool,
    ) {
        let casters = batches.casters();
        let focus = focus(picture, &casters);
        for ((map, forward), side) in self.0.iter_mut().zip([-daylight.direction, V3::NEG_Y]).zip(SIDES) {
            let (to_clip, span) = projection::orthographic(forward, &focus, &casters);
            if !has_changed && to_clip == map.to_clip {
                continue;
            }
            (map.to_clip, map.span) = (to_clip, span);
            // The sky's map only knows how high things are, and under a tree that would be night.
            let is_sun = forward != V3::NEG_Y;
            for crowd in batches.crowds_mut().filter(|_| is_sun) {
                crowd.aim_shadows(context, to_clip, span / f64::from(side), materials);
            }
            let viewport = Viewport::new_at_origo(side, side);
            let states = RenderStates { write_mask: WriteMask::DEPTH, cull: Cull::None, ..RenderStates::default() };
            program.use_uniform("toClip", matrix(to_clip));
            let draw = || {
                let near = batches.shadowing().filter(|batch| projection::may_show(&to_clip, &batch.bounds));
                for (batch, pass) in near.flat_map(|batch| [(batch, Pass::Solid), (batch, Pass::Fine)]) {
                    batch.draw(program, pass, states, viewport);
                }
                for crowd in batches.crowds().filter(|crowd| is_sun || !crowd.is_of_plants()) {
                    crowd.draw_shadows(program, states, viewport);
                }
                Ok(())
            };
            map.texture.as_depth_target().clear(ClearState::depth(1.0)).write::<CoreError>(draw).ok();
        }
    }

    pub fn apply(&self, program: &Program, gl: &Gl) {
        let [sun, sky] = &self.0;
        program.use_uniform("toSky", matrix(sky.to_clip));
        program.use_depth_texture("skyMap", &sky.texture);
        program.use_uniform("toSun", matrix(sun.to_clip));
        program.use_depth_texture("sunMap", &sun.texture);
        // three-d has no comparing samplers, which give smooth edges at the price of one lookup.
        for (name, value) in [
            (Gl::TEXTURE_COMPARE_MODE, Gl::COMPARE_REF_TO_TEXTURE),
            (Gl::TEXTURE_MIN_FILTER, Gl::LINEAR),
            (Gl::TEXTURE_MAG_FILTER, Gl::LINEAR),
        ] {
            gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
        }
        let [sun, sky] = [0, 1].map(|map| (self.0[map].span / f64::from(SIDES[map])) as f32);
        program.use_uniform("texels", vec2(sun, sky));
    }
}

/// What is built, near enough to what the camera looks at. It moves in steps, so that shadows hold still.
fn focus(picture: &Picture, casters: &Box3) -> Box3 {
    let reach = libm::exp2(libm::log2(picture.camera.distance.max(14.0) * 1.2).ceil());
    let centre = (picture.camera.focus() / (reach / 4.0)).round() * (reach / 4.0);
    let (min, max) = ((casters.min - 2.0).max(centre - reach), (casters.max + 2.0).min(centre + reach));
    if min.cmplt(max).all() {
        Box3 { min: min.floor(), max: max.ceil() }
    } else {
        Box3 { min: centre - 1.0, max: centre + 1.0 }
    }
}
