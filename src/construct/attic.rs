//! The rooms that roofs make: drawn rooms that turn out to be attics, and the closed spaces under roofs.

use super::elements::Elements;
use super::roof::RoofBody;
use super::room::{Plan, Room, RoomKind};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Graph, Plane, Region, Segment};
use crate::lot::{Settings, Storey};
use std::collections::BTreeMap;

/// A space lower than this under a roof is no room.
const LEAST_HEADROOM: f64 = 0.05;

/// A drawn room is an attic if it lies within roofs that rise into it and no roof on a higher level covers it.
pub(super) fn find_attics(rooms: &mut [Room], roofs: &[RoofBody]) {
    for room in rooms.iter_mut().filter(|room| room.kind == RoomKind::Ceiled) {
        let over = roofs.iter().filter(|roof| {
            roof.host.is_none() && roof.peak > room.floor + TOUCH && roof.footprint.overlaps(&room.region)
        });
        let (higher, rising): (Vec<&RoofBody>, Vec<&RoofBody>) =
            over.partition(|roof| roof.storey.level > room.storey.level);
        let is_within = |roofs: &[&RoofBody]| {
            !roofs.is_empty() && Region::union_of(roofs.iter().map(|roof| &roof.footprint)).covers(&room.region)
        };
        let is_covered = is_within(&higher);
        let rising: Vec<&RoofBody> = rising
            .into_iter()
            .filter(|roof| roof.floor < room.top && roof.rises_over(&room.region, room.floor + LEAST_HEADROOM))
            .collect();
        if room.mark.attic.unwrap_or_else(|| !is_covered && is_within(&rising)) {
            room.kind = RoomKind::Attic;
        } else if is_covered {
            // Walls taller than a storey end at the roof that sits on them, rather than cut it.
            let lowest = higher.iter().map(|roof| roof.floor).fold(room.top, f64::min);
            room.top = if lowest > room.floor + 1.0 { lowest } else { room.top };
        }
    }
}

/// The spaces under roofs that are closed on every side, by a wall or by the slope meeting the floor.
pub(super) fn under_roofs(
    plans: &[Plan],
    drawn: &[Room],
    roofs: &[RoofBody],
    elements: &Elements,
    settings: &Settings,
) -> Vec<Room> {
    let mut storeys: BTreeMap<Storey, Vec<&RoofBody>> = BTreeMap::new();
    for roof in
        roofs.iter().filter(|roof| roof.host.is_none() && roof.peak > settings.floor(roof.storey) + LEAST_HEADROOM)
    {
        storeys.entry(roof.storey).or_default().push(roof);
    }
    let mut rooms = Vec::new();
    for (storey, roofs) in storeys {
        let floor = settings.floor(storey);
        let walls = plans.iter().filter(|plan| plan.storey == storey).flat_map(|plan| &plan.walls);
        let mut sides: Vec<Segment> =
            walls.filter(|drawn| drawn.wall.encloses()).map(|drawn| drawn.wall.line()).collect();
        sides.extend(roofs.iter().flat_map(|roof| closed_sides(roof, &roofs, floor)));
        let footprints = Region::union_of(roofs.iter().map(|roof| &roof.footprint));
        for face in Graph::new(&sides).faces(&|_| true) {
            let inside = face.region.inner_point();
            let is_drawn =
                drawn.iter().any(|room| room.storey == storey && room.is_indoors() && room.region.contains(inside));
            if !is_drawn && footprints.contains(inside) && footprints.covers(&face.region) {
                let top = roofs.iter().map(|roof| roof.peak).fold(floor, f64::max);
                let owner = roofs
                    .iter()
                    .find(|roof| roof.owner != roof.id && roof.footprint.contains(inside))
                    .map(|roof| roof.owner);
                let room = Room::new(storey, RoomKind::UnderRoof, face.region, top, elements, settings);
                rooms.push(Room { owner, ..room });
            }
        }
    }
    rooms
}

/// The stretches of a roof's outline that close its attic and do not open into another's.
fn closed_sides(roof: &RoofBody, all: &[&RoofBody], floor: f64) -> Vec<Segment> {
    let mut sides = Vec::new();
    for rim in
        roof.rims.iter().filter(|rim| roof.floor < floor + TOUCH && (rim.wall || roof.floor + rim.rise < floor + TOUCH))
    {
        let others = all.iter().filter(|other| other.id != roof.id && other.encloses());
        let probe = rim.line.shifted(-PROBE);
        let open: Vec<[f64; 2]> = others
            .flat_map(|other| &other.attic)
            .flat_map(|space| space.spans(&probe, Plane::level(floor + 0.02)))
            .collect();
        // The probe misses the last centimetres, where the other roof comes down to the floor.
        let footprints: Vec<[f64; 2]> =
            all.iter().filter(|other| other.id != roof.id).flat_map(|other| other.footprint.spans(&probe)).collect();
        let whole =
            footprints.into_iter().filter(|[from, to]| open.iter().any(|span| span[0] < *to && span[1] > *from));
        sides.extend(rim.line.gaps(whole.collect(), TOUCH).into_iter().map(|span| rim.line.stretch(span)));
    }
    sides
}
