//! Furnishing a whole room with one click.

use super::{Action, Sight, Tool, ToolGroup, ToolOptionsPatch};
use crate::commands::{Command, Furnishing, RoomUse};
use crate::construct::Surface;
use crate::editor::context::Context;
use crate::editor::outline;
use crate::editor::proposal::{Cursor, Proposal};
use crate::geometry::plan;
use crate::lot::titled;
use strum::VariantArray;

const FURNISH: Action = Action::new("furnish", propose, "Click a room to furnish it").seeing(Sight::Rooms);

pub fn tools() -> Vec<Tool> {
    let tool = |&room_use: &RoomUse| {
        let name: &str = room_use.into();
        let tool = Tool::new(&format!("furnish-{name}"), ToolGroup::Furniture, FURNISH).labelled(&titled(name));
        let options = ToolOptionsPatch { room_use: Some(room_use), ..ToolOptionsPatch::default() };
        Tool { family: Some("furnish"), ..tool.with_options(options) }
    };
    RoomUse::VARIANTS.iter().map(tool).collect()
}

/// Nothing is previewed, since that would show the next layout in place of the one that has just been made.
fn propose(context: &Context) -> Proposal {
    let is_seen = |part: &_| context.view.shows(part);
    let hit =
        context.scene.raycast_where(&context.pointer.ray, &|part| part.surface != Surface::Object && is_seen(part));
    let spot = hit.map(|hit| (hit.level, plan(hit.position() + hit.facing() * 0.02)));
    let Some(room) = spot.and_then(|(level, at)| context.draft.room_at(level, at)) else { return Proposal::default() };
    let (level, at) = (room.storey.level, room.region.inner_point().into());
    Proposal {
        commands: vec![Command::FurnishRoom(Furnishing { level, at, kind: context.options.room_use, layout: None })],
        lines: outline::of_region(&room.region, room.floor),
        cursor: Cursor::Pointer,
        ..Proposal::hint("Click to furnish this room, and again for another layout")
    }
}
