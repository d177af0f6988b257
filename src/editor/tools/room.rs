//! Drawing the walls of a whole room: a rectangle, a diamond or a clicked polygon.

use super::polygon;
use crate::commands::Command;
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::fields;
use crate::lot::Point;

pub fn propose(context: &Context) -> Proposal {
    let (shape, aim) = (
        context.option::<String>("shape").unwrap_or_default(),
        context.aim(polygon::first(context), context.view.level),
    );
    let (corners, hint) = if shape == "polygon" {
        match polygon::clicked(context, &aim) {
            Ok(closed) => (closed.corners, "Click to close the room"),
            Err(drawing) => return *drawing,
        }
    } else if let Some(corners) = polygon::dragged(context, &aim, shape == "diamond") {
        (corners, "Release to build the room")
    } else {
        return Proposal {
            dots: Context::at_floor(&aim, &[context.corner(aim.point, aim.storey.level, context.start())]),
            ..Proposal::default()
        };
    };
    Proposal::of(Command::AddRoom(context.spec_on(aim.storey, fields! { "outline": Point::list(&corners) })), hint)
}
