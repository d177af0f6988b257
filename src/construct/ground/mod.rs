//! The ground: its height field, and its mesh with the floors cut out.

mod block;
mod cut;
mod drape;
mod footing;
mod land;
mod patch;
mod terrain;

pub(super) use block::Block;
pub use cut::Cut;
pub use footing::{Footing, FootingShape};
pub(super) use land::Land;
pub use patch::Patch;
pub use terrain::Terrain;
