//! Depth maps of what hides the sun or the moon, near the camera and further off, and of what hides the sky.

use super::batch::Pass;
use super::cells::Batches;
use super::materials::Materials;
use super::programs::Uniforms;
use super::projection::{self, matrix};
use super::surroundings::Surroundings;
use crate::editor::{Camera, Picture};
use crate::geometry::{Box3, V3};
use glam::DMat4;
use three_d::core::{
    ClearState, Context, CoreError, Cull, DepthTexture2D, Program, RenderStates, Viewport, Wrapping, WriteMask, f24,
    vec3,
};
use web_sys::WebGl2RenderingContext as Gl;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// The lot's shadows round what the camera looks at.
    Near,
    /// Those beyond, and those of the trees round the lot.
    Wide,
    Sky,
}

impl Purpose {
    /// In texels.
    fn side(self) -> u32 {
        if self == Self::Sky { 1024 } else { 2048 }
    }

    /// How far it reaches from what the camera looks at. It changes in steps, so that zooming seldom redraws it.
    fn reach(self, camera: &Camera) -> f64 {
        let wanted = match self {
            Self::Near => (1.1 * camera.distance).max(8.0),
            Self::Wide => (3.0 * camera.distance).max(64.0),
            Self::Sky => (1.2 * camera.distance).max(32.0),
        };
        libm::exp2(libm::log2(wanted).ceil())
    }
}

struct Map {
    purpose: Purpose,
    texture: DepthTexture2D,
    to_clip: DMat4,
    /// In metres.
    texel: f64,
    is_stale: bool,
}

/// What casts shadows.
pub struct Casters<'a> {
    pub batches: &'a mut Batches,
    pub surroundings: &'a mut Surroundings,
    pub materials: &'a mut Materials,
}

/// Lasting maps, redrawn only when what they show changes.
pub struct Shadows {
    maps: [Map; 3],
    /// Toward the light that the wide map was drawn for.
    toward: V3,
}

impl Shadows {
    pub fn new(context: &Context) -> Self {
        let map = |purpose: Purpose| {
            let (side, edge) = (purpose.side(), Wrapping::ClampToEdge);
            let texture = DepthTexture2D::new::<f24>(context, side, side, edge, edge);
            Map { purpose, texture, to_clip: DMat4::ZERO, texel: 1.0, is_stale: true }
        };
        Self { maps: [Purpose::Near, Purpose::Wide, Purpose::Sky].map(map), toward: V3::ZERO }
    }

    /// Something that casts a shadow has changed.
    pub fn outdate(&mut self) {
        self.maps.iter_mut().for_each(|map| map.is_stale = true);
    }

    /// An edit is near the camera, so the wide map waits for the picture to come to rest.
    pub fn update(
        &mut self,
        context: &Context,
        program: &Program,
        mut casters: Casters,
        picture: &Picture,
        is_at_rest: bool,
    ) {
        let (built, camera) = (casters.batches.casters(), &picture.optics.camera);
        let all = built.union(casters.surroundings.casters());
        let has_turned = std::mem::replace(&mut self.toward, picture.sky.toward) != picture.sky.toward;
        for map in &mut self.maps {
            let (forward, held, deep) = match map.purpose {
                Purpose::Near => (-picture.sky.toward, built, all),
                Purpose::Wide => (-picture.sky.toward, all, all),
                Purpose::Sky => (V3::NEG_Y, built, built),
            };
            let focus = focus(camera, map.purpose.reach(camera), &held);
            let (to_clip, texel) = projection::orthographic(forward, &focus, &deep, map.purpose.side());
            let can_wait = map.purpose == Purpose::Wide
                && map.is_stale
                && !is_at_rest
                && !has_turned
                && map.to_clip != DMat4::ZERO;
            if (map.is_stale || to_clip != map.to_clip) && !can_wait {
                map.to_clip = to_clip;
                map.texel = texel;
                map.is_stale = false;
                map.draw(context, program, &mut casters);
            }
        }
    }

    pub fn apply(&self, program: &Program, gl: &Gl) {
        for (map, [texture, to_clip]) in
            self.maps.iter().zip([["nearMap", "toNear"], ["wideMap", "toWide"], ["skyMap", "toSky"]])
        {
            program.set(to_clip, matrix(map.to_clip));
            program.set_depths(texture, &map.texture);
            if map.purpose == Purpose::Sky || !program.requires_uniform(texture) {
                continue;
            }
            // three-d has no comparing samplers, which give smooth edges at the price of one lookup.
            for (name, value) in [
                (Gl::TEXTURE_COMPARE_MODE, Gl::COMPARE_REF_TO_TEXTURE),
                (Gl::TEXTURE_MIN_FILTER, Gl::LINEAR),
                (Gl::TEXTURE_MAG_FILTER, Gl::LINEAR),
            ] {
                gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
            }
        }
        let [near, wide, sky] = self.maps.each_ref().map(|map| map.texel as f32);
        program.set("texels", vec3(near, wide, sky));
    }
}

impl Map {
    fn draw(&self, context: &Context, program: &Program, Casters { batches, surroundings, materials }: &mut Casters) {
        let viewport = Viewport::new_at_origo(self.purpose.side(), self.purpose.side());
        let states = RenderStates { write_mask: WriteMask::DEPTH, cull: Cull::None, ..RenderStates::default() };
        // The sky's map only knows how high things are, and under a tree that would be night.
        let is_of_beam = self.purpose != Purpose::Sky;
        program.use_uniform("toClip", matrix(self.to_clip));
        let draw = || {
            let solids = batches.shadowing().chain(surroundings.houses().filter(|_| is_of_beam));
            for batch in solids.filter(|batch| projection::may_show(&self.to_clip, &batch.bounds)) {
                batch.draw(program, Pass::Solid, states, viewport);
                if self.purpose == Purpose::Near {
                    batch.draw(program, Pass::Fine, states, viewport);
                }
            }
            for crowd in
                batches.crowds_mut().chain(surroundings.trees_mut()).filter(|crowd| is_of_beam || !crowd.is_of_plants())
            {
                // The sky's map takes the copies that the sun's has picked, which saves picking them at every edit.
                if is_of_beam {
                    crowd.aim_shadows(context, self.to_clip, self.texel, materials);
                }
                crowd.draw_shadows(program, states, viewport);
            }
            Ok(())
        };
        self.texture.as_depth_target().clear(ClearState::depth(1.0)).write::<CoreError>(draw).ok();
    }
}

/// The part of some casters that is near enough to what the camera looks at. It moves in steps.
fn focus(camera: &Camera, reach: f64, casters: &Box3) -> Box3 {
    let centre = (camera.focus() / (reach / 4.0)).round() * (reach / 4.0);
    let min = (casters.min - 2.0).max(centre - reach);
    let max = (casters.max + 2.0).min(centre + reach);
    if min.cmplt(max).all() {
        Box3 { min: min.floor(), max: max.ceil() }
    } else {
        Box3 { min: centre - 1.0, max: centre + 1.0 }
    }
}
