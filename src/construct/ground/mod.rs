//! The ground: its height field, and its mesh with the floors cut out.

mod patch;
mod terrain;

pub use patch::{Cut, Patch};
pub use terrain::Terrain;
