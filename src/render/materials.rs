//! The patterns in use, as the layers of one texture array, and sharper copies of those that are seen from close by.

use super::programs::Uniforms;
use crate::construct::texture::{self, Drawing, MORTAR, SHARP_SIDE, SIDE, noise};
use crate::geometry::V2;
use crate::lot::{OwnMaterials, Pattern};
use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2D, Texture2DArray, Wrapping, vec3};

/// More than the catalogue has, with the ground's and the lot's own.
pub const MOST_LAYERS: usize = 64;
/// Each takes 5.3 MB.
const MOST_SHARP: usize = 6;
/// The first layers are the ground's alone, which is how the shader knows it.
const LAND: [Pattern; 2] = [Pattern::GRASS, Pattern::EARTH];

pub struct Materials {
    /// Those of the lot that is drawn.
    pub own: OwnMaterials,
    /// A pattern is drawn when it is first used, and its layer is its place here.
    layers: Vec<(Pattern, Vec<[u8; 4]>)>,
    array: Texture2DArray,
    uploaded: usize,
    /// The most recently wanted is last. Each has its layer in `sharp_array`.
    sharp: Vec<(Pattern, u32)>,
    sharp_array: Option<Texture2DArray>,
    sharpening: Option<(Pattern, Drawing)>,
    noises: Texture2D,
}

/// three-d takes rows from the top down.
pub fn flipped<Texel: Copy>(texels: &[Texel], width: usize) -> Vec<Texel> {
    texels.chunks_exact(width).rev().flatten().copied().collect()
}

fn drawn(pattern: Pattern) -> (Pattern, Vec<[u8; 4]>) {
    (pattern, flipped(&texture::channels(pattern), SIDE))
}

/// For clouds, hills and fields, as `shaders/sky.glsl` lists them.
fn noises(context: &Context) -> Texture2D {
    const NOISE_SIDE: u32 = 192;
    let texel = |index: u32| {
        let uv = V2::new((index % NOISE_SIDE).into(), (index / NOISE_SIDE).into()) / f64::from(NOISE_SIDE);
        let wave = |count: f64| noise(uv, count, count);
        let cloudy = |[broad, middle, fine]: [f64; 3]| 0.58 * wave(broad) + 0.3 * wave(middle) + 0.14 * wave(fine);
        [cloudy([7.0, 15.0, 33.0]), cloudy([9.0, 20.0, 47.0]), wave(96.0), wave(16.0)]
            .map(|value| (255.0 * (value + 0.5)) as u8)
    };
    let (smooth, repeat) = (Interpolation::Linear, Wrapping::Repeat);
    let texture =
        Texture2D::new_empty::<[u8; 4]>(context, NOISE_SIDE, NOISE_SIDE, smooth, smooth, None, repeat, repeat);
    texture.fill(&(0..NOISE_SIDE * NOISE_SIDE).map(texel).collect::<Vec<_>>());
    texture
}

fn array(context: &Context, side: usize, layers: usize) -> Texture2DArray {
    let (side, smooth) = (side as u32, Interpolation::Linear);
    let mipmap = Mipmap { filter: smooth, max_levels: u32::MAX, max_ratio: 4 };
    Texture2DArray::new_empty::<[u8; 4]>(
        context,
        side,
        side,
        layers as u32,
        smooth,
        smooth,
        Some(mipmap),
        Wrapping::Repeat,
        Wrapping::Repeat,
    )
}

impl Materials {
    pub fn new(context: &Context, own: OwnMaterials) -> Self {
        Self {
            own,
            layers: LAND.map(drawn).to_vec(),
            array: array(context, 1, 1),
            uploaded: 0,
            sharp: Vec::new(),
            sharp_array: None,
            sharpening: None,
            noises: noises(context),
        }
    }

    pub fn layer(&mut self, pattern: Pattern, is_land: bool) -> usize {
        let first = if is_land { 0 } else { LAND.len() };
        let known = (first..self.layers.len()).find(|&layer| self.layers[layer].0 == pattern);
        known.unwrap_or_else(|| {
            let picture = self.own.get(pattern).map(|own| flipped(&texture::picture_channels(own, SIDE), SIDE));
            self.layers.push(picture.map_or_else(|| drawn(pattern), |texels| (pattern, texels)));
            self.layers.len() - 1
        })
    }

    pub fn upload(&mut self, context: &Context) {
        if self.uploaded < self.layers.len() {
            self.array = array(context, SIDE, self.layers.len());
            self.array.fill(&self.layers.iter().map(|layer| layer.1.as_slice()).collect::<Vec<_>>());
            self.uploaded = self.layers.len();
        }
    }

    /// Does a little toward sharp textures for the first of these patterns. Returns false if they are all there.
    pub fn sharpen(&mut self, context: &Context, wanted: &[Pattern]) -> bool {
        let wanted = &wanted[..wanted.len().min(MOST_SHARP)];
        self.sharp.sort_by_key(|(pattern, _)| wanted.contains(pattern));
        let is_missing = |pattern: &&Pattern| self.sharp.iter().all(|(sharp, _)| sharp != *pattern);
        let Some(&missing) = wanted.iter().find(is_missing) else { return false };
        let begun = self.sharpening.take().filter(|(pattern, _)| wanted.contains(pattern));
        let (pattern, mut drawing) = begun.unwrap_or_else(|| (missing, Drawing::new(missing, SHARP_SIDE)));
        let picture = self.own.get(pattern).map(|own| texture::picture_channels(own, SHARP_SIDE));
        if picture.is_none() && drawing.step() {
            self.sharpening = Some((pattern, drawing));
            return true;
        }
        let layer = if self.sharp.len() < MOST_SHARP { self.sharp.len() as u32 } else { self.sharp.remove(0).1 };
        let layers = self.sharp_array.get_or_insert_with(|| array(context, SHARP_SIDE, MOST_SHARP));
        layers.fill_layer(layer, &flipped(&picture.unwrap_or_else(|| drawing.finish()), SHARP_SIDE));
        self.sharp.push((pattern, layer));
        true
    }

    pub fn apply(&self, program: &Program) {
        let [red, green, blue] = MORTAR.map(|channel| f32::from(channel) / 255.0);
        program.set("mortar", vec3(red, green, blue));
        program.set_texture("noises", &self.noises);
        for (name, layers) in
            [("layers", &self.array), ("sharpLayers", self.sharp_array.as_ref().unwrap_or(&self.array))]
        {
            if program.requires_uniform(name) {
                program.use_texture_array(name, layers);
            }
        }
        let slot_of = |(pattern, _): &(Pattern, _)| {
            self.sharp.iter().find(|sharp| sharp.0 == *pattern).map_or(-1.0, |sharp| sharp.1 as f32)
        };
        program.set_all("sharpSlots", &self.layers.iter().map(slot_of).collect::<Vec<f32>>());
    }
}
