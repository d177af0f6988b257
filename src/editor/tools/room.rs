//! Drawing the walls of a whole room: a rectangle, a diamond or a clicked polygon.

use super::{Action, Sight};
use super::{polygon, wall};
use crate::commands::{Command, RoomWalls};
use crate::construct::tiles::TileShape;
use crate::editor::context::{Aim, Context};
use crate::editor::proposal::Proposal;
use crate::geometry::V2;
use crate::lot::{Point, Wall};

pub const DRAGGED: Action = Action::new("room", dragged, "Drag out a room").seeing(Sight::Indoors);
pub const CLICKED: Action = Action { propose: clicked, ..DRAGGED };

fn dragged(context: &Context) -> Proposal {
    let aim = context.aim_to_build(polygon::first(context));
    if let Some(corners) = polygon::dragged(context, &aim, context.options.shape == TileShape::Diamond) {
        return walls_round(context, &aim, &corners, "Release to build the room");
    }
    let first = context.corner(aim.point, aim.storey.level, context.start());
    Proposal { dots: Context::at_floor(&aim, &[first]), ..Proposal::default() }
}

fn clicked(context: &Context) -> Proposal {
    let aim = context.aim_to_build(polygon::first(context));
    match polygon::clicked(context, &aim) {
        Ok(closed) => walls_round(context, &aim, &closed.corners, "Click to close the room"),
        Err(drawing) => *drawing,
    }
}

fn walls_round(context: &Context, aim: &Aim, corners: &[V2], hint: &'static str) -> Proposal {
    let storey = context.storey_touching(aim, corners);
    let room = RoomWalls { outline: Point::list(corners), walls: context.spec::<Wall>(wall::on_storey(storey)) };
    Proposal { level: Some(storey.level), ..Proposal::of(Command::AddRoom(room), hint) }
}
