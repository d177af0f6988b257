//! Drawing the walls of a whole room: a rectangle, a diamond, a circle or a clicked polygon.

use super::{Action, Sight};
use super::{polygon, wall};
use crate::commands::{Command, RADIUS, RoomWalls, RoundRoom};
use crate::construct::tiles::TileShape;
use crate::editor::context::{Aim, Context};
use crate::editor::proposal::{Line, Proposal};
use crate::geometry::{V2, ring};
use crate::lot::{Milli, Point, Wall};

pub const DRAGGED: Action = Action::new("room", dragged, "Drag out a room").seeing(Sight::Indoors);
pub const CLICKED: Action = Action { propose: clicked, ..DRAGGED };
pub const ROUND: Action = Action { propose: round, hint: "Drag from the centre out to the wall", ..DRAGGED };

fn round(context: &Context) -> Proposal {
    let (start, pointer) = (context.start(), &context.pointer);
    let aim = context.aim_to_build(start);
    let centre = context.corner(aim.point, aim.storey.level, start);
    let dots = Context::at_floor(&aim, &[centre]);
    if !context.gesture.is_drag {
        return Proposal { dots, ..Proposal::default() };
    }
    let (reached, step) = (context.reached(&aim, pointer) - centre, context.tile() / 2.0);
    let radius =
        if pointer.modifiers.free { reached.length() } else { (reached.length() / step).round().max(1.0) * step };
    let radius = RADIUS.clamp(Milli::new(radius));
    let outline: Vec<V2> = ring::circle(24).into_iter().map(|way| centre + way * radius.get()).collect();
    let storey = context.storey_touching(&aim, &outline);
    let room = RoundRoom { at: centre.into(), radius, walls: context.spec::<Wall>(wall::on_storey(storey)) };
    let spoke = Context::at_floor(&aim, &[centre, centre + reached.normalize_or(V2::X) * radius.get()]);
    let proposal = Proposal::of(Command::AddRoundRoom(room), "Release to build the round room. Alt for any radius");
    Proposal { level: Some(storey.level), lines: vec![Line::open(spoke).measured()], dots, ..proposal }
}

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
