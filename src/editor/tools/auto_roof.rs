//! Roofing a building with one click.

use super::Action;
use super::roof::match_walls;
use super::rooftop::storey_under;
use crate::commands::Command;
use crate::construct::Surface;
use crate::construct::room::{self, RoomKind};
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::geometry::{PickByNumber, Rect, Region, Segment, plan};
use crate::lot::{AutoRoof, AutoRoofPatch, Entity, Over};

pub const AUTO_ROOF: Action = Action::new("auto-roof", propose, "Click a building to roof it");

pub fn propose(context: &Context) -> Proposal {
    let Some((storey, hit)) = context.hit(&context.pointer).and_then(|hit| Some((storey_under(context, &hit)?, hit)))
    else {
        return Proposal::default();
    };
    let mut point = plan(hit.position());
    if hit.surface != Surface::Floor {
        // From a click on the eaves to the wall under them.
        const REACH: f64 = 3.0;
        let distance = |line: &Segment| line.distance(point);
        let walls = context.scene.walls.near(Rect::square(point, REACH));
        let lines = walls.iter().filter(|piece| piece.storey == storey).map(|piece| piece.line);
        if let Some(line) = lines.min_by_number(distance) {
            let beside = room::beside(&context.scene.rooms.near(room::round_middle(&line)), storey, &line);
            let ceiled = beside.into_iter().flatten().find(|room| room.kind == RoomKind::Ceiled);
            point = ceiled.map_or(point, |room| room.region.inner_point());
        }
    }
    let Some((room, building)) = context.draft.built().building_at(storey.level, point) else {
        return Proposal::refused("these walls close no room");
    };
    let is_automatic = |id| matches!(context.draft.lot().entity(id), Ok(Entity::AutoRoof(_) | Entity::Building(_)));
    let near = context.scene.roofs.near(building.bounds());
    if near.iter().any(|roof| {
        roof.storey.level == storey.level + 1 && is_automatic(roof.owner) && roof.footprint.overlaps(&building)
    }) {
        return Proposal::refused("this storey already has an auto roof");
    }
    let roofs = near.iter().filter(|roof| roof.storey.level > storey.level);
    if Region::union_of(roofs.map(|roof| &roof.footprint)).covers(&building) {
        return Proposal::refused("this building is already roofed");
    }
    let level = storey.level + 1;
    let over = Over::BuildingAt(room.region.inner_point().into());
    let mut spec =
        context.spec::<AutoRoof>(AutoRoofPatch { level: Some(level), over: Some(over), ..AutoRoofPatch::default() });
    match_walls(context, point, level, &mut spec.fields.wall_material);
    Proposal::placing(Command::add::<AutoRoof>(spec), "Click to roof this building")
}
