//! The patterns in use, as the layers of one texture array.

use crate::construct::texture::{self, MORTAR, SIDE};
use crate::lot::Pattern;
use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2DArray, Wrapping, vec3};

/// The first layers are the ground's alone, which is how the shader knows it.
const LAND: [Pattern; 2] = [Pattern::GRASS, Pattern::EARTH];

pub struct Materials {
    /// A pattern is drawn when it is first used, and its layer is its place here.
    layers: Vec<(Pattern, Vec<[u8; 4]>)>,
    array: Texture2DArray,
    uploaded: usize,
}

fn drawn(pattern: Pattern) -> (Pattern, Vec<[u8; 4]>) {
    // three-d takes rows from the top down.
    (pattern, texture::channels(pattern).chunks_exact(SIDE).rev().flatten().copied().collect())
}

fn array(context: &Context, layers: usize) -> Texture2DArray {
    let (side, smooth) = (SIDE as u32, Interpolation::Linear);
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
    pub fn new(context: &Context) -> Self {
        Self { layers: LAND.map(drawn).to_vec(), array: array(context, 1), uploaded: 0 }
    }

    pub fn layer(&mut self, pattern: Pattern, is_land: bool) -> usize {
        let first = if is_land { 0 } else { LAND.len() };
        let known = (first..self.layers.len()).find(|&layer| self.layers[layer].0 == pattern);
        known.unwrap_or_else(|| {
            self.layers.push(drawn(pattern));
            self.layers.len() - 1
        })
    }

    pub fn upload(&mut self, context: &Context) {
        if self.uploaded < self.layers.len() {
            self.array = array(context, self.layers.len());
            self.array.fill(&self.layers.iter().map(|layer| layer.1.as_slice()).collect::<Vec<_>>());
            self.uploaded = self.layers.len();
        }
    }

    pub fn apply(&self, program: &Program) {
        let [red, green, blue] = MORTAR.map(|channel| f32::from(channel) / 255.0);

        program.use_uniform("mortar", vec3(red, green, blue));
        program.use_texture_array("layers", &self.array);
    }
}
