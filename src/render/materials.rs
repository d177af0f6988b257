//! The patterns in use, as the layers of one texture array.

use crate::construct::texture::{self, MORTAR, SIDE};
use crate::lot::{CATALOGUE, Pattern};
use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2DArray, Vec4, Wrapping, vec3, vec4};

pub struct Materials {
    /// A pattern is drawn when it is first used, and its layer is its place here.
    layers: Vec<(Pattern, Vec<[u8; 4]>)>,
    array: Texture2DArray,
    uploaded: usize,
}

fn array(context: &Context, layers: usize) -> Texture2DArray {
    let (side, smooth) = (SIDE as u32, Interpolation::Linear);
    let mipmap = Mipmap { filter: smooth, max_levels: u32::MAX, max_ratio: 1 };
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
        let mut materials = Self { layers: Vec::new(), array: array(context, 1), uploaded: 0 };
        // The shader knows these two by their layers.
        materials.layer(Pattern::Grass);
        materials.layer(Pattern::Earth);
        materials
    }

    pub fn layer(&mut self, pattern: Pattern) -> u8 {
        let known = self.layers.iter().position(|layer| layer.0 == pattern);
        known.unwrap_or_else(|| {
            // three-d takes rows from the top down.
            self.layers
                .push((pattern, texture::channels(pattern).chunks_exact(SIDE).rev().flatten().copied().collect()));
            self.layers.len() - 1
        }) as u8
    }

    pub fn upload(&mut self, context: &Context) {
        if self.uploaded < self.layers.len() {
            self.array = array(context, self.layers.len());
            self.array.fill(&self.layers.iter().map(|layer| layer.1.as_slice()).collect::<Vec<_>>());
            self.uploaded = self.layers.len();
        }
    }

    pub fn apply(&self, program: &Program) {
        let describe = |pattern: Pattern| {
            let gloss = match pattern {
                Pattern::Metal => 0.35,
                Pattern::Slate | Pattern::Tile | Pattern::Checker | Pattern::Parquet => 0.12,
                _ => 0.0,
            };
            vec4(1.0 / texture::size(pattern).x as f32, gloss, f32::from(u8::from(pattern == Pattern::Glass)), 0.0)
        };
        let mut patterns: Vec<Vec4> = self.layers.iter().map(|layer| describe(layer.0)).collect();
        patterns.resize(CATALOGUE.len(), describe(Pattern::Paint));
        let [red, green, blue] = MORTAR.map(|channel| f32::from(channel) / 255.0);
        program.use_uniform_array("patterns", &patterns);
        program.use_uniform("mortar", vec3(red, green, blue));
        program.use_texture_array("layers", &self.array);
    }
}
