//! The outline that an auto roof stands on: its own, or that of the building below.

use super::{SHARPEST_MITRE, eaves_reach};
use crate::construct::kept::{Job, Table};
use crate::construct::net::on_floor;
use crate::construct::room::{Room, RoomKind, area_of};
use crate::construct::tables::{DRAWN_ROOMS, EDGES, FOOTPRINTS, LOOPS};
use crate::geometry::surveyed::straightened;
use crate::geometry::tolerance::{FAR, KINK, TOUCH};
use crate::geometry::{PickByNumber, Rect, Region, Ring, Segment, V2, outline, ring};
use crate::lot::{AutoRoof, Error, Over, Phrase, rings_of};

pub(super) struct GroundPlan {
    pub rings: Vec<Ring>,
    /// The number of the slope that rises from each edge.
    pub faces: Vec<u64>,
    /// What the storey above takes.
    pub covered: Region,
}

impl GroundPlan {
    /// Of an outline that is given, whose slopes are numbered as its edges are.
    pub fn of_rings(rings: Vec<Ring>, covered: Region) -> Self {
        Self { faces: (0..rings.iter().map(Vec::len).sum::<usize>() as u64).collect(), rings, covered }
    }
}

fn is_roofable(room: &Room, level: u8) -> bool {
    room.storey.level == level && matches!(room.kind, RoomKind::Ceiled | RoomKind::Attic)
}

fn holds(region: &Region, point: V2) -> bool {
    region.contains(point) || region.edge_distance(point) < TOUCH
}

/// Of these rooms, those of a level that hang together with the one at a point, as one area. Courtyards are holes in
/// it.
pub fn building_among<'a>(rooms: &[&'a Room], level: u8, point: V2) -> Option<(&'a Room, Region)> {
    let roofable = || rooms.iter().copied().filter(|room| is_roofable(room, level));
    let start = roofable().find(|room| holds(&room.region, point))?;
    let storey = area_of(roofable().filter(|room| room.storey == start.storey));
    Some((start, storey.pieces().find(|piece| holds(piece, point))?))
}

/// As [`building_among`], of all the rooms in a table. It reads no further than the building reaches.
pub(in crate::construct) fn building_at<'a>(
    job: &Job<'a>,
    rooms: Table<Room>,
    level: u8,
    point: V2,
) -> Option<(&'a Room, Region)> {
    let spot = Rect::square(point, TOUCH);
    let mut at_point = job.near(rooms, spot.column()).into_iter();
    let storey = at_point.find(|room| is_roofable(room, level) && holds(&room.region, point))?.storey;
    // The loop round the outside of its walls is nearly always round all of it.
    let mut outsides = job.near(LOOPS, on_floor(job, storey, spot));
    outsides.retain(|outside| outside.storey == storey && outside.area < 0.0);
    let smallest = outsides.into_iter().max_by_number(|each| each.area);
    let mut area = smallest.map_or(spot, |outside| Rect::around(outside.corners.iter().copied()));
    loop {
        // Just above the floor, so that the storey below is left out.
        let space = area.grown(2.0 * TOUCH).at(job.settings().floor(storey) + TOUCH);
        let (start, building) = building_among(&job.near(rooms, space), level, point)?;
        if area.grown(TOUCH).holds(&building.bounds()) {
            return Some((start, building));
        }
        area = area.union(building.bounds());
    }
}

pub(super) fn ground_plan(job: &Job, roof: &AutoRoof) -> Result<GroundPlan, Phrase> {
    let point = match &roof.over {
        Over::BuildingAt(point) => point.get(),
        Over::Rings(rings) => {
            let rings = rings_of(rings).map_err(|error| error.into_phrase())?;
            let covered =
                if roof.open { rooms_run_into(job, roof, &Region::filled(&rings))? } else { Region::default() };
            return Ok(GroundPlan::of_rings(rings, covered));
        }
    };
    let below = roof.level.saturating_sub(1);
    let (start, building) =
        building_at(job, DRAWN_ROOMS, below, point).ok_or("no closed room is under the roof, so it is orphaned")?;
    let mut rings: Vec<Ring> = building.rings().cloned().collect();
    rings.iter_mut().for_each(|ring| ring::tidy(ring, TOUCH));
    let corners: usize = rings.iter().map(Vec::len).sum();
    if corners > outline::MAX_CORNERS {
        return Err(Error::from(outline::Flaw::TooManyCorners(corners)).into_phrase());
    }
    let slack = if roof.surveyed { KINK } else { 0.0 };
    if roof.surveyed {
        rings = straightened(&rings, slack, &|_| false);
    }
    let covered = storey_above(job, roof, &building, start.top);
    if covered.covers(&building) {
        return Err("the storey above covers the whole building, so there is nothing to roof".into());
    }
    // A slope takes its number from the wall under it, so that it keeps its paint when walls move.
    let mut taken = Vec::new();
    let mut number = |edge: Segment| {
        let reach = slack + 2.0 * TOUCH;
        let walls = job.near(EDGES, on_floor(job, start.storey, edge.bounds().grown(reach))).into_iter();
        let under = walls.filter(|wall| wall.storey == start.storey && edge.overlap(&wall.line, reach).is_some());
        let wall = under.flat_map(|wall| &wall.sources).map(|(_, id)| id & 0xff_ffff_ffff).min();
        let face = (wall.unwrap_or(0)..).step_by(1_000_000).find(|face| !taken.contains(face)).unwrap_or(0);
        taken.push(face);
        face
    };
    let faces = rings.iter().flat_map(|ring| ring::edges(ring)).map(&mut number).collect();
    Ok(GroundPlan { rings, faces, covered })
}

/// An open roof stops at the rooms that reach above its eaves, as a porch's does.
fn rooms_run_into(job: &Job, roof: &AutoRoof, outline: &Region) -> Result<Region, &'static str> {
    let eaves = job.settings().floor(roof.storey()) + roof.elevation.get() + roof.knee.get();
    let reach = eaves_reach(roof.overhang, roof.wall_thickness, SHARPEST_MITRE);
    let near = job.near(DRAWN_ROOMS, outline.bounds().grown(reach).at(eaves)).into_iter();
    let rooms = area_of(near.filter(|room| room.floor < eaves - TOUCH && room.top > eaves + TOUCH));
    if rooms.covers(outline) { Err("all of the roof is inside rooms") } else { Ok(rooms) }
}

/// Rooms on the roof's level are a storey of their own if they reach the outer walls, have a roof, or say so.
/// Otherwise they are attic rooms, and the roof goes over them.
fn storey_above(job: &Job, roof: &AutoRoof, building: &Region, ceiling: f64) -> Region {
    let eaves = eaves_reach(roof.overhang, roof.wall_thickness, SHARPEST_MITRE);
    let rooms = job.near(DRAWN_ROOMS, building.bounds().grown(eaves).between(ceiling + TOUCH, FAR));
    let upper = || {
        rooms.iter().copied().filter(|room| {
            room.storey.level == roof.level && room.kind == RoomKind::Ceiled && room.mark.attic != Some(true)
        })
    };
    let is_storey = |block: &Region| {
        let higher = job.near_before(FOOTPRINTS, block.bounds().column(), job.name());
        let has_roof = higher.iter().any(|other| other.level > roof.level && other.region.overlaps(block));
        let says_so = upper().any(|room| room.mark.attic == Some(false) && block.overlaps(&room.region));
        has_roof || says_so || !building.covers(&block.grown(0.02))
    };
    let blocks: Vec<Region> = area_of(upper()).pieces().filter(is_storey).collect();
    Region::union_of(&blocks)
}
