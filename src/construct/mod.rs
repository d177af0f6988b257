//! What follows from the entries: rooms, joined roofs, trimmed walls, meshes, reports and raycasts.
//! Construction is pure, and kept in stages: `stages.rs` lists them. It knows nothing of input or GL.

mod attic;
mod bay;
mod buildable;
pub mod building;
mod cache;
mod elements;
mod entities;
pub mod floor;
mod floorplan;
pub mod garden;
pub mod ground;
mod kept;
mod lamp;
pub mod model;
mod net;
mod part;
mod part_group;
mod problem;
pub mod roof;
pub mod room;
mod runs;
mod scene;
pub mod scenery;
pub mod shape;
mod shell;
mod stages;
mod stairwell;
mod stance;
mod survey;
mod tables;
pub mod texture;
pub mod tiles;
mod void;
pub mod wall;

pub use crate::lot::WallMode;
pub use buildable::{Buildable, Fill, Reach, Symbol};
pub use cache::{Construction, area_of};
pub use elements::{Filing, Sketch, Stored};
pub use entities::buildable;
pub use floorplan::{Floorplan, Stretch};
pub use kept::Snapshot;
pub use lamp::Lamp;
pub use part::{Facing, Part, Show, Surface, View};
pub use part_group::PartGroup;
pub use problem::Problem;
pub use scene::{Hit, Scene};
pub use shell::Shell;
pub use stance::{HANGING_GAP, wall_behind};
pub use survey::Survey;

/// Floors and ceilings hang this far below their level's height.
pub const FLOOR_THICKNESS: f64 = 0.2;
