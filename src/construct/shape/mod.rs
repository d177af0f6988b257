//! Block-out shapes, as polygons over shared vertices and as meshes.
//!
//! Guarantee: a shape is closed (but for the plane), faces outward, and until it is tilted its bounds equal its size.

mod block;
mod kinds;
mod polygons;

pub(super) use kinds::build as of_kind;
pub use polygons::{Polygons, PolygonsInfo};

pub use block::Block;
