//! Every edit, the history, and the requests and entries that pass between replicas. Knows nothing of input or GL.

mod adjust;
mod attach;
mod brush;
mod command;
mod document;
mod draft;
mod entities;
mod history;
mod measures;
mod paint;
mod query;
mod replica;
mod rooms;
mod sculpt;
mod stroke;
mod styles;
mod transform;
mod walls;
mod whole_lot;
mod wire;

pub use adjust::{Adjustment, ROOF_DEPTH, ROOF_WIDTH, STOREY_COUNT};
pub use brush::{Brush, BrushPatch, GreyImage, Mask, MaskName, MaskTurn, Operation};
pub use command::{Command, EntityCall, RoofSize};
pub use document::{Document, Event, Travel, Trial};
pub use draft::Draft;
pub use measures::MeshGroup;
pub use paint::{FloorPainting, WallPainting};
pub use query::{EdgeInfo, EntityInfo};
pub use sculpt::QueueLimits;
pub use walls::RoomWalls;
