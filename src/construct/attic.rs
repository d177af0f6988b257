//! The rooms that roofs make: drawn rooms that turn out to be attics, and the closed spaces under roofs.

use super::kept::{Job, Name};
use super::net::on_floor;
use super::roof::RoofBody;
use super::room::{self, Room, RoomKind};
use super::tables::{ATTIC_SIDES, BARE_ROOFS, EDGES, SPACES};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Graph, Plane, Rect, Region, Segment};
use crate::lot::{Id, Storey};
use std::collections::BTreeSet;
use std::rc::Rc;

/// A space lower than this under a roof is no room.
const LEAST_HEADROOM: f64 = 0.05;

pub(super) fn tell_apart(job: &Job, drawn: &Rc<Room>) {
    // Most rooms have their roof on top of them, and need not look at it.
    let starts_in_it = |roof: &&RoofBody| roof.floor < drawn.top - PROBE;
    let is_reached = || job.near(BARE_ROOFS, job.bounds()).iter().any(starts_in_it);
    if drawn.mark.attic != Some(true) && !is_reached() {
        return job.pass_on(SPACES, drawn.clone());
    }
    let room = under(drawn, &job.near(BARE_ROOFS, drawn.region.bounds().column()));
    job.put(SPACES, job.name(), room.bounds(), room);
}

/// A drawn room is an attic if it lies within roofs that rise into it and no roof on a higher level covers it.
fn under(room: &Room, roofs: &[&RoofBody]) -> Room {
    let over =
        roofs.iter().filter(|roof| roof.peak > room.floor + TOUCH && roof.footprint.overlaps_clearly(&room.region));
    let (higher, mut rising): (Vec<&RoofBody>, Vec<&RoofBody>) =
        over.partition(|roof| roof.storey.level > room.storey.level);
    let is_within = |roofs: &[&RoofBody]| {
        !roofs.is_empty() && Region::union_of(roofs.iter().map(|roof| &roof.footprint)).covers(&room.region)
    };
    let is_covered = is_within(&higher);
    rising.retain(|roof| roof.floor < room.top && roof.rises_over(&room.region, room.floor + LEAST_HEADROOM));
    if room.mark.attic.unwrap_or_else(|| !is_covered && is_within(&rising)) {
        return Room { kind: RoomKind::Attic, ..room.clone() };
    }
    // Walls taller than a storey end at the roof that sits on them, rather than cut it.
    let lowest = higher.iter().map(|roof| roof.floor).fold(room.top, f64::min);
    Room { top: if is_covered && lowest > room.floor + 1.0 { lowest } else { room.top }, ..room.clone() }
}

fn has_headroom(job: &Job, roof: &RoofBody) -> bool {
    !roof.makeup.is_open && roof.peak > job.settings().floor(roof.storey) + LEAST_HEADROOM
}

/// The roofs of a storey that may have a room under them.
fn roofs_near<'a>(job: &Job<'a>, storey: Storey, area: Rect) -> Vec<&'a RoofBody> {
    let mut roofs = job.near(BARE_ROOFS, area.grown(TOUCH).column());
    roofs.retain(|roof| roof.storey == storey && has_headroom(job, roof));
    roofs
}

/// The lines that can close a space under one roof: its own closed sides, and the walls that stand there.
#[derive(PartialEq)]
pub struct Sides {
    name: Name,
    storey: Storey,
    footprint: Region,
    /// The building that the roof belongs to.
    owner: Option<Id>,
    lines: Vec<Segment>,
}

pub(super) fn list_sides(job: &Job, roof: &RoofBody) {
    if !has_headroom(job, roof) {
        return;
    }
    let (storey, area) = (roof.storey, roof.footprint.bounds());
    let mut sides = closed_sides(roof, &roofs_near(job, storey, area), job.settings().floor(storey));
    let walls = job.near(EDGES, on_floor(job, storey, area.grown(TOUCH)));
    sides.extend(walls.iter().filter(|edge| edge.storey == storey && edge.encloses).map(|edge| edge.line));
    let owner = (roof.owner != roof.id).then_some(roof.owner);
    let sides = Sides { name: job.name(), storey, footprint: roof.footprint.clone(), owner, lines: sides };
    job.put(ATTIC_SIDES, job.name(), on_floor(job, storey, area), sides);
}

/// The roofs whose footprints touch one, and those that touch them in turn. None unless it is the first of them.
fn group_led_by<'a>(job: &Job<'a>, first: &'a Sides) -> Option<Vec<&'a Sides>> {
    let mut group = vec![first];
    let mut names = BTreeSet::from([first.name]);
    let mut searched = 0;
    while let Some(&member) = group.get(searched) {
        searched += 1;
        for other in job.near(ATTIC_SIDES, on_floor(job, first.storey, member.footprint.bounds().grown(TOUCH))) {
            if other.storey != first.storey
                || names.contains(&other.name)
                || !member.footprint.touches(&other.footprint)
            {
                continue;
            }
            if other.name < first.name {
                return None;
            }
            names.insert(other.name);
            group.push(other);
        }
    }
    Some(group)
}

/// The spaces under a group of roofs that are closed on every side, by a wall or by the slope meeting the floor.
pub(super) fn under_roofs<'a>(job: &Job<'a>, first: &'a Sides) {
    let Some(group) = group_led_by(job, first) else { return };
    let lines: Vec<Segment> = group.iter().flat_map(|sides| &sides.lines).copied().collect();
    let is_alone_and_closed = group.len() == 1 && first.footprint.edges().eq(lines.iter().copied());
    if is_alone_and_closed {
        return first.footprint.pieces().for_each(|piece| add_room(job, &group, piece));
    }
    let footprints = Region::union_of(group.iter().map(|sides| &sides.footprint));
    for face in Graph::new(&lines).faces(&|_| true) {
        if face.region == footprints
            || (footprints.contains(face.region.inner_point()) && footprints.covers(&face.region))
        {
            add_room(job, &group, face.region);
        }
    }
}

/// Unless a drawn room is there.
fn add_room(job: &Job, group: &[&Sides], region: Region) {
    let (storey, inside) = (group[0].storey, region.inner_point());
    let drawn = room::drawn_near(job, on_floor(job, storey, Rect::around([inside])));
    if drawn.iter().any(|room| room.storey == storey && room.region.contains(inside)) {
        return;
    }
    let Some(lowest) = region.edges().map(|edge| Name::of_line(storey, edge)).min() else { return };
    let owner = group.iter().filter(|sides| sides.footprint.contains(inside)).find_map(|sides| sides.owner);
    let room = Room { owner, ..Room::new(job, storey, RoomKind::UnderRoof, region, 0.0) };
    job.put(SPACES, lowest.under(room::UNDER_ROOFS), room.bounds(), room);
}

/// The stretches of a roof's outline that close its attic and do not open into another's.
fn closed_sides(roof: &RoofBody, all: &[&RoofBody], floor: f64) -> Vec<Segment> {
    let mut sides = Vec::new();
    for rim in
        roof.rims.iter().filter(|rim| roof.floor < floor + TOUCH && (rim.wall || roof.floor + rim.rise < floor + TOUCH))
    {
        let others = all.iter().filter(|other| !other.is(roof) && other.encloses());
        let probe = rim.line.shifted(-PROBE);
        let open: Vec<[f64; 2]> = others
            .flat_map(|other| &other.attic)
            .flat_map(|space| space.spans(&probe, Plane::level(floor + 0.02)))
            .collect();
        // The probe misses the last centimetres, where the other roof comes down to the floor.
        let footprints: Vec<[f64; 2]> =
            all.iter().filter(|other| !other.is(roof)).flat_map(|other| other.footprint.spans(&probe)).collect();
        let whole =
            footprints.into_iter().filter(|[from, to]| open.iter().any(|span| span[0] < *to && span[1] > *from));
        sides.extend(rim.line.gaps(whole.collect(), TOUCH).into_iter().map(|span| rim.line.stretch(span)));
    }
    sides
}
