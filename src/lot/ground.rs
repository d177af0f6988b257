//! The ground's heights: whole millimetres at every grid corner, in square chunks.

use super::Entry;
use super::json::Value;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Grid corners along a chunk's side.
pub const CHUNK: i32 = 32;
/// How far the ground can be moved either way, in millimetres.
pub const MAX_HEIGHT: i32 = 2_000_000;

/// The same as a range, in metres.
pub const GROUND_HEIGHTS: [f64; 2] = [-MAX_HEIGHT as f64 / 1000.0, MAX_HEIGHT as f64 / 1000.0];

/// A chunk's column and row.
pub type ChunkAt = [i32; 2];

/// The heights at a square of grid corners, [`CHUNK`] to a side, in millimetres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub struct Chunk {
    /// Its column and row, counted in chunks from the lot's north-west corner.
    pub at: ChunkAt,
    /// Row by row.
    pub heights: Vec<i32>,
}

/// As saved: a run of equal heights is `[height, count]`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Packed {
    chunk: ChunkAt,
    heights: Vec<Value>,
}

impl Chunk {
    /// What an entry holds, or level ground where none is stored.
    pub fn of(entry: Option<&Rc<Entry>>, at: ChunkAt) -> Self {
        entry.and_then(|entry| entry.chunk()).map_or_else(|| Self::level(at), Self::clone)
    }

    const AREA: usize = (CHUNK * CHUNK) as usize;

    /// With every height at zero.
    pub fn level(at: ChunkAt) -> Self {
        Self { at, heights: vec![0; Self::AREA] }
    }

    /// Whether every height is zero, so that it need not be stored.
    pub fn is_level(&self) -> bool {
        self.heights.iter().all(|&height| height == 0)
    }

    /// The chunk that holds a grid corner, and the corner's index in it.
    pub fn locate([column, row]: [i32; 2]) -> (ChunkAt, usize) {
        (
            [column.div_euclid(CHUNK), row.div_euclid(CHUNK)],
            (row.rem_euclid(CHUNK) * CHUNK + column.rem_euclid(CHUNK)) as usize,
        )
    }
}

impl From<Chunk> for Packed {
    fn from(chunk: Chunk) -> Self {
        let pack = |run: &[i32]| {
            if run.len() == 1 { Value::from(run[0]) } else { Value::from(vec![run[0], run.len() as i32]) }
        };
        Self { chunk: chunk.at, heights: chunk.heights.chunk_by(|a, b| a == b).map(pack).collect() }
    }
}

impl TryFrom<Packed> for Chunk {
    type Error = &'static str;
    fn try_from(packed: Packed) -> Result<Self, Self::Error> {
        const MISCOUNTED: &str = "a chunk holds 1,024 heights";
        if packed.chunk.iter().any(|&index| !(0..=super::MAX_TILES as i32 / CHUNK).contains(&index)) {
            return Err("the chunk lies outside the largest lot");
        }
        let mut heights = Vec::new();
        for run in &packed.heights {
            let (height, count) =
                if run.is_array() { (run[0].as_i64(), run[1].as_u64()) } else { (run.as_i64(), Some(1)) };
            let height = height
                .filter(|height| height.unsigned_abs() <= MAX_HEIGHT as u64)
                .ok_or("a height is whole millimetres, within 2 km")?;
            let count = count.filter(|&count| count <= (Self::AREA - heights.len()) as u64).ok_or(MISCOUNTED)?;
            heights.extend(std::iter::repeat_n(height as i32, count as usize));
        }
        if heights.len() == Self::AREA { Ok(Self { at: packed.chunk, heights }) } else { Err(MISCOUNTED) }
    }
}
