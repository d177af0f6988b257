//! Every edit, the history, and the requests and entries that pass between replicas. Knows nothing of input or GL.

mod attach;
mod brush;
mod document;
mod draft;
mod entities;
mod history;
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

pub use brush::{Brush, GreyImage, Mask, Operation};
pub use document::{Document, Event, Trial};
pub use draft::Draft;
pub use paint::{FloorPainting, WallPainting};
pub use sculpt::QueueLimits;

use crate::lot::json::Fields;
use crate::lot::{Chunk, EntityType, Id, Material, Milli, Point, Result, RoofKind, Style};
use serde::{Deserialize, Serialize};

/// One edit. It is the same for the page, a script, a test and a remote replica.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Add {
        r#type: EntityType,
        fields: Fields,
    },
    Update {
        id: Id,
        fields: Fields,
    },
    Remove {
        ids: Vec<Id>,
    },
    Configure(Fields),
    ResizeRoof {
        id: Id,
        fields: Fields,
    },
    MoveRoof {
        id: Id,
        at: Point,
        #[serde(default)]
        snap: bool,
    },
    RotateRoof {
        id: Id,
        degrees: Milli,
    },
    DeleteRoof {
        id: Id,
    },
    Move {
        ids: Vec<Id>,
        by: Point,
    },
    Rotate {
        ids: Vec<Id>,
        degrees: Milli,
    },
    Duplicate {
        ids: Vec<Id>,
        by: Point,
    },
    /// Adds the stretches of a wall where none stands yet.
    DrawWall(Fields),
    AddRoom(Fields),
    EraseWalls {
        level: u8,
        from: Point,
        to: Point,
    },
    MoveWall {
        id: Id,
        by: Point,
    },
    MoveCorner {
        level: u8,
        from: Point,
        to: Point,
    },
    CopyStorey {
        level: u8,
        at: Option<Point>,
    },
    SetRoom(Fields),
    PaintWall(WallPainting),
    PaintFloor(FloorPainting),
    Paint {
        id: Id,
        group: Option<String>,
        material: Material,
    },
    DefineRoofKind(RoofKind),
    DefineStyle(Style),
    ApplyStyle {
        style: String,
        at: Point,
    },
    MakeEditable {
        id: Id,
    },
    /// Replaces the stored heights.
    SetGround {
        chunks: Vec<Chunk>,
    },
    /// Gives the lot the content of a lot file.
    Replace {
        file: String,
    },
}

impl Command {
    /// Returns the ids of what it made.
    fn run(self, draft: &mut Draft) -> Result<Vec<Id>> {
        let nothing = |()| Vec::new();
        match self {
            Self::Add { r#type, fields } => draft.add(r#type, fields).map(|id| vec![id]),
            Self::Update { id, fields } => draft.update(id, fields).map(nothing),
            Self::Remove { ids } => draft.remove(&ids).map(nothing),
            Self::Configure(fields) => draft.configure(fields).map(nothing),
            Self::ResizeRoof { id, fields } => draft.resize_roof(id, fields).map(nothing),
            Self::MoveRoof { id, at, snap } => draft.move_roof(id, at, snap).map(nothing),
            Self::RotateRoof { id, degrees } => {
                draft.check_roof(id).and_then(|()| draft.rotate(&[id], degrees)).map(nothing)
            }
            Self::DeleteRoof { id } => draft.check_roof(id).and_then(|()| draft.remove(&[id])).map(nothing),
            Self::Move { ids, by } => draft.shift(&ids, by).map(nothing),
            Self::Rotate { ids, degrees } => draft.rotate(&ids, degrees).map(nothing),
            Self::Duplicate { ids, by } => draft.duplicate(&ids, by),
            Self::DrawWall(fields) => draft.draw_wall(fields),
            Self::AddRoom(fields) => draft.add_room(fields),
            Self::EraseWalls { level, from, to } => draft.erase_walls(level, from, to),
            Self::MoveWall { id, by } => draft.move_wall(id, by.get()),
            Self::MoveCorner { level, from, to } => draft.move_corner(level, from.get(), to.get()).map(nothing),
            Self::CopyStorey { level, at } => draft.copy_storey(level, at),
            Self::SetRoom(fields) => draft.set_room(fields).map(nothing),
            Self::PaintWall(painting) => draft.paint_wall(&painting).map(nothing),
            Self::PaintFloor(painting) => draft.paint_floor(&painting).map(nothing),
            Self::Paint { id, group, material } => draft.paint(id, group, material).map(nothing),
            Self::DefineRoofKind(kind) => draft.define_roof_kind(kind).map(nothing),
            Self::DefineStyle(style) => draft.define_style(style).map(nothing),
            Self::ApplyStyle { style, at } => draft.apply_style(&style, at.get()).map(nothing),
            Self::MakeEditable { id } => draft.make_editable(id),
            Self::SetGround { chunks } => {
                draft.set_ground(chunks);
                Ok(Vec::new())
            }
            Self::Replace { file } => draft.replace(&file).map(nothing),
        }
    }
}
