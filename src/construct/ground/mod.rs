//! The ground: its height field, and its mesh with the floors cut out.

mod patch;
mod surroundings;
mod terrain;

pub use patch::{Cut, Patch};
pub use surroundings::surroundings;
pub use terrain::Terrain;
