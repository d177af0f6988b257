//! What follows from the records: rooms, joined roofs, trimmed walls, meshes, reports and raycasts.
//! Construction is pure, and cached by site. It knows nothing of input or GL.

pub mod building;
mod cache;
mod elements;
pub mod floor;
pub mod ground;
mod part;
pub mod roof;
pub mod room;
mod scene;
pub mod shape;
mod site;
mod stairs;
pub mod texture;
pub mod tiles;
pub mod wall;

pub use cache::Construction;
pub use part::{Facing, Part, Show, Surface, View, WallMode};
pub use scene::{Hit, Scene};
pub use site::{Built, Problem, Site};

/// Floors and ceilings hang this far below their level's height.
pub const FLOOR_THICKNESS: f64 = 0.2;
