//! The ground: its height field, and its mesh with the floors cut out.

mod cut;
mod footing;
mod land;
mod patch;
mod surroundings;
mod terrain;

pub use cut::Cut;
pub use footing::{Footing, FootingShape};
pub(super) use land::Land;
pub use patch::Patch;
pub use surroundings::surroundings;
pub use terrain::Terrain;
