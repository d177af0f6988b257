//! The ground: its height field, and its mesh with the floors cut out.

mod footing;
mod patch;
mod surroundings;
mod terrain;

pub use footing::{Footing, FootingShape};
pub use patch::{Cut, Patch};
pub use surroundings::surroundings;
pub use terrain::Terrain;
