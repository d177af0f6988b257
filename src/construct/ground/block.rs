//! A small square of the ground's heights, as the stages are told of it.

use super::Terrain;
use crate::construct::kept::Name;
use crate::geometry::Rect;
use crate::lot::{CHUNK, Chunk, ChunkAt, Settings};
use std::rc::Rc;

/// Grid corners along a block's side. A chunk is a whole number of blocks.
const SIDE: i32 = 8;

#[derive(PartialEq)]
pub struct Block {
    /// Its north-west grid corner.
    first: [i32; 2],
    /// Row by row, in millimetres.
    heights: [i32; (SIDE * SIDE) as usize],
}

fn corner_of(first: [i32; 2], index: usize) -> [i32; 2] {
    [first[0] + index as i32 % SIDE, first[1] + index as i32 / SIDE]
}

impl Block {
    /// Those that a chunk is made of.
    pub fn all_of(terrain: &Terrain, at: ChunkAt) -> Vec<Self> {
        let chunk = terrain.chunks.get(&at);
        let height = |corner: [i32; 2]| chunk.map_or(0, |chunk| chunk.heights[Chunk::locate(corner).1]);
        let starts = |axis: usize| (at[axis] * CHUNK..(at[axis] + 1) * CHUNK).step_by(SIDE as usize);
        let firsts = starts(1).flat_map(|row| starts(0).map(move |column| [column, row]));
        firsts
            .map(|first| Self { first, heights: std::array::from_fn(|index| height(corner_of(first, index))) })
            .collect()
    }

    pub fn name(&self) -> Name {
        Name::of_owner(self.first[0] as u64, self.first[1] as u64)
    }

    pub fn is_level(&self) -> bool {
        self.heights.iter().all(|&height| height == 0)
    }

    /// Round its corners.
    pub fn area(&self, terrain: &Terrain) -> Rect {
        Rect::around([self.first, self.first.map(|index| index + SIDE - 1)].map(|corner| terrain.position(corner)))
    }
}

impl Terrain {
    /// Ground that is level but for these blocks.
    pub(in crate::construct) fn patchwork(settings: &Settings, blocks: Vec<&Block>) -> Self {
        let mut terrain = Self::new(settings);
        for block in blocks {
            let (at, _) = Chunk::locate(block.first);
            let chunk = Rc::make_mut(terrain.chunks.entry(at).or_insert_with(|| Chunk::level(at).into()));
            for (index, &height) in block.heights.iter().enumerate() {
                chunk.heights[Chunk::locate(corner_of(block.first, index)).1] = height;
            }
        }
        terrain
    }
}
