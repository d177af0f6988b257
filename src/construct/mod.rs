//! What follows from the entries: rooms, joined roofs, trimmed walls, meshes, reports and raycasts.
//! Construction is pure, and cached by cluster. It knows nothing of input or GL.

mod attic;
mod buildable;
pub mod building;
mod cache;
mod cluster;
mod elements;
mod entities;
pub mod floor;
pub mod ground;
mod layout;
mod part;
pub mod roof;
pub mod room;
mod scene;
pub mod shape;

mod stairwell;
pub mod texture;
pub mod tiles;
pub mod wall;

pub use buildable::{Buildable, Fill, Reach, Shell, Symbol};
pub use cache::Construction;
pub use cluster::{Cluster, Problem, Structure};
pub use entities::buildable;
pub use layout::{Floorplan, Roofing, Stretch};
pub use part::{Facing, Part, Show, Surface, View, WallMode};
pub use scene::{Hit, Scene};

/// Floors and ceilings hang this far below their level's height.
pub const FLOOR_THICKNESS: f64 = 0.2;
