//! The outline that an auto roof stands on: its own, or that of the building below.

use super::RoofBody;
use crate::construct::room::{Plan, Room, RoomKind, area_of};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Region, Ring, Segment, V2, outline, ring};
use crate::lot::{AutoRoof, Over, rings_of};

pub(super) struct GroundPlan {
    pub rings: Vec<Ring>,
    /// The number of the slope that rises from each edge.
    pub faces: Vec<u64>,
    /// What the storey above takes.
    pub covered: Region,
}

/// The rooms of a level that hang together with the room at a point, as one area. Courtyards are holes in it.
pub fn building_at(rooms: &[Room], level: u8, point: V2) -> Option<(&Room, Region)> {
    let is_roofable =
        |room: &&Room| room.storey.level == level && matches!(room.kind, RoomKind::Ceiled | RoomKind::Attic);
    let holds = |region: &Region| region.contains(point) || region.edge_distance(point) < TOUCH;
    let start = rooms.iter().filter(is_roofable).find(|room| holds(&room.region))?;
    let storey = area_of(rooms.iter().filter(is_roofable).filter(|room| room.storey == start.storey));
    Some((start, storey.pieces().find(holds)?))
}

pub(super) fn ground_plan(
    roof: &AutoRoof,
    plans: &[Plan],
    rooms: &[Room],
    higher: &[RoofBody],
) -> Result<GroundPlan, String> {
    let point = match &roof.over {
        Over::BuildingAt(point) => point.get(),
        Over::Rings(rings) => {
            let rings = rings_of(rings).map_err(|error| error.into_reason())?;
            return Ok(GroundPlan {
                faces: (0..rings.iter().map(Vec::len).sum::<usize>() as u64).collect(),
                rings,
                covered: Region::default(),
            });
        }
    };
    let below = roof.level.saturating_sub(1);
    let (start, building) =
        building_at(rooms, below, point).ok_or("no closed room is under the roof, so it is orphaned")?;
    let mut rings: Vec<Ring> = building.rings().cloned().collect();
    rings.iter_mut().for_each(|ring| ring::tidy(ring, TOUCH));
    let corners: usize = rings.iter().map(Vec::len).sum();
    if corners > outline::MAX_CORNERS {
        return Err(outline::Flaw::TooManyCorners(corners).to_string());
    }
    let covered = storey_above(roof, &building, rooms, higher);
    if covered.covers(&building) {
        return Err("the storey above covers the whole building, so there is nothing to roof".into());
    }
    // A slope takes its number from the wall under it, so that it keeps its paint when walls move.
    let mut taken = Vec::new();
    let mut number = |edge: Segment| {
        let walls = plans.iter().filter(|plan| plan.storey == start.storey).flat_map(|plan| &plan.walls);
        let wall = walls
            .filter(|drawn| edge.overlap(&drawn.wall.line(), 2.0 * TOUCH).is_some())
            .map(|drawn| drawn.id & 0xff_ffff_ffff)
            .min();
        let face = (wall.unwrap_or(0)..).step_by(1_000_000).find(|face| !taken.contains(face)).unwrap_or(0);
        taken.push(face);
        face
    };
    let faces = rings.iter().flat_map(|ring| ring::edges(ring)).map(&mut number).collect();
    Ok(GroundPlan { rings, faces, covered })
}

/// Rooms on the roof's level are a storey of their own if they reach the outer walls, have a roof, or say so.
/// Otherwise they are attic rooms, and the roof goes over them.
fn storey_above(roof: &AutoRoof, building: &Region, rooms: &[Room], higher: &[RoofBody]) -> Region {
    let upper = || {
        rooms.iter().filter(|room| {
            room.storey.level == roof.level && room.kind == RoomKind::Ceiled && room.mark.attic != Some(true)
        })
    };
    let is_storey = |block: &Region| {
        let has_roof = higher.iter().any(|other| other.storey.level > roof.level && other.footprint.overlaps(block));
        let says_so = upper().any(|room| room.mark.attic == Some(false) && block.overlaps(&room.region));
        has_roof || says_so || !building.covers(&block.grown(0.02))
    };
    let blocks: Vec<Region> = area_of(upper()).pieces().filter(is_storey).collect();
    Region::union_of(&blocks)
}
