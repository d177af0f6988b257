//! Roofing a building with one click.

use super::Action;
use super::roof::match_walls;
use super::rooftop::storey_under;
use crate::commands::Command;
use crate::construct::Surface;
use crate::construct::roof::building_at;
use crate::construct::room::{self, RoomKind};
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::geometry::{Region, Segment, plan};
use crate::lot::{AutoRoof, AutoRoofPatch, Entity, Over};

pub const AUTO_ROOF: Action = Action::new("auto-roof", propose, "Click a building to roof it");

pub fn propose(context: &Context) -> Proposal {
    let Some((storey, hit)) = context.hit(&context.pointer).and_then(|hit| Some((storey_under(context, &hit)?, hit)))
    else {
        return Proposal::default();
    };
    let mut point = plan(hit.position());
    let Some(structure) = context
        .scene
        .clusters
        .iter()
        .filter(|cluster| cluster.bounds.contains(point))
        .map(|cluster| cluster.structure())
        .find(|structure| !structure.rooms.is_empty())
    else {
        return Proposal::refused("these walls close no room");
    };
    if hit.surface != Surface::Floor {
        let distance = |line: &Segment| line.distance(point);
        let wall = structure
            .walls
            .iter()
            .filter(|piece| piece.storey == storey)
            .map(|piece| piece.line)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let rooms = wall.iter().flat_map(|line| room::beside(&structure.rooms, storey, line));
        point =
            rooms.flatten().find(|room| room.kind == RoomKind::Ceiled).map_or(point, |room| room.region.inner_point());
    }
    let Some((room, building)) = building_at(&structure.rooms, storey.level, point) else {
        return Proposal::refused("these walls close no room");
    };
    let is_automatic = |id| matches!(context.draft.lot().entity(id), Ok(Entity::AutoRoof(_) | Entity::Building(_)));
    if structure.roofs.iter().any(|roof| {
        roof.storey.level == storey.level + 1 && is_automatic(roof.owner) && roof.footprint.overlaps(&building)
    }) {
        return Proposal::refused("this storey already has an auto roof");
    }
    let roofs = structure.roofs.iter().filter(|roof| roof.storey.level > storey.level);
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
