//! Drawing the walls of a whole room: a rectangle, a diamond, a circle or a clicked polygon.

use super::{Action, Sight};
use super::{polygon, wall};
use crate::commands::{Command, RADIUS, RoomWalls, RoundRoom};
use crate::construct::tiles::TileShape;
use crate::editor::context::{Aim, Context};
use crate::editor::dimensions::Measured;
use crate::editor::faces;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::sizes::Size;
use crate::geometry::{Segment, V2, ring};
use crate::lot::{Milli, Patchable, Point, Wall};

pub const DRAGGED: Action = Action::new("room", dragged, "Drag out a room").seeing(Sight::Indoors);
pub const CLICKED: Action = Action { propose: clicked, ..DRAGGED };
pub const ROUND: Action = Action { propose: round, hint: "Drag from the centre out to the wall", ..DRAGGED };

fn thickness(context: &Context) -> f64 {
    let set = context.settings.spec_of::<Wall>().fields.thickness;
    set.or(Wall::defaults().thickness).unwrap_or_default().get()
}

fn round(context: &Context) -> Proposal {
    let (start, pointer) = (context.start(), &context.pointer);
    let aim = context.aim_to_build(start);
    let centre = context.corner(aim.point, aim.storey.level, start);
    let dots = Context::at_floor(&aim, &[centre]);
    if !context.gesture.is_drag {
        return Proposal { dots, ..Proposal::default() };
    }
    let (reached, step) = (context.reached(&aim, pointer) - centre, context.step() / 2.0);
    let radius =
        if pointer.modifiers.free { reached.length() } else { (reached.length() / step).round().max(1.0) * step };
    let allowance = context.faces.sign() * thickness(context) / 2.0;
    let radius = pointer.typed[0].unwrap_or(radius);
    context.offer_sizes(pointer, &[Size { faces: Some(context.faces), ..Size::length("Radius", radius) }]);
    let radius = RADIUS.clamp(Milli::new(radius - allowance));
    let outline: Vec<V2> = ring::circle(24).into_iter().map(|way| centre + way * radius.get()).collect();
    let storey = context.storey_touching(&aim, &outline);
    let room = RoundRoom { at: centre.into(), radius, walls: context.spec::<Wall>(wall::on_storey(storey)) };
    let spoke = Context::at_floor(&aim, &[centre, centre + reached.normalize_or(V2::X) * (radius.get() + allowance)]);
    let proposal = Proposal::of(Command::AddRoundRoom(room), "Release to build the round room. Alt for any radius");
    Proposal { level: Some(storey.level), lines: vec![Line::open(spoke).measured()], dots, ..proposal }
}

fn dragged(context: &Context) -> Proposal {
    let aim = context.aim_to_build(polygon::first(context));
    if let Some(corners) =
        polygon::dragged(context, &aim, context.options.shape == TileShape::Diamond, Some(thickness(context)))
    {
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
    let mut outline = corners.to_vec();
    if ring::area(&outline) < 0.0 {
        outline.reverse();
    }
    let sides = faces::sides_with(&outline, &vec![Some(thickness(context) / 2.0); outline.len()], context.faces);
    let measured =
        |[_, face]: [Segment; 2]| Measured::along(face, context.scene.settings.floor(storey), Some(context.faces));
    let dimensions = faces::without_repeats(sides, context.view.looking).into_iter().map(measured).collect();
    Proposal { level: Some(storey.level), dimensions, ..Proposal::of(Command::AddRoom(room), hint) }
}
