//! Joins roofs to one another and cuts them by rooms, one slope at a time, with 2D booleans.
//!
//! Guarantee: within its footprint, a slope is cut only where another slope or a room's ceiling is over it, so rain
//! stays out.

use super::{RoofBody, Slope};
use crate::construct::FLOOR_THICKNESS;
use crate::construct::kept::Job;
use crate::construct::room::{self, Room, RoomKind};
use crate::construct::tables::{BODIES, CUT_ROOFS, JOINED_ROOFS};
use crate::geometry::tolerance::{SLIVER, TOUCH};
use crate::geometry::{Box3, Plane, Region, Segment};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Takes away what other roofs and rooms cover of one roof.
pub(in crate::construct) fn cut(job: &Job, body: &Rc<RoofBody>) {
    job.pass_on(CUT_ROOFS, remains(job, true, body).map_or_else(|| body.clone(), Rc::new));
}

/// In one plane the lower id wins, with what it has left. So the order of placing changes no total.
pub(in crate::construct) fn join(job: &Job, body: &Rc<RoofBody>) {
    let earlier = job.near_before(CUT_ROOFS, body.bounds.column(), job.name());
    job.pass_on(JOINED_ROOFS, without_twins(body, &earlier).map_or_else(|| body.clone(), Rc::new));
}

/// A roof as it would be joined if no roof had a dormer.
pub(in crate::construct) fn joined_without_dormers(job: &Job, bare: &RoofBody) -> RoofBody {
    let cut = |roof: &RoofBody| remains(job, false, roof).unwrap_or_else(|| roof.clone());
    let body = cut(bare);
    let mut earlier = job.near_before(BODIES, body.bounds.column(), body.name());
    earlier.retain(|other| other.host.is_none());
    earlier.retain(|other| body.kept.iter().any(|slope| !twins_of(&body, slope, other, &other.slopes).is_empty()));
    let earlier: Vec<RoofBody> = earlier.into_iter().map(cut).collect();
    without_twins(&body, &earlier.iter().collect::<Vec<_>>()).unwrap_or(body)
}

/// The plans of those of another roof's slopes that lie in one plane with a slope.
fn twins_of(body: &RoofBody, slope: &Slope, other: &RoofBody, theirs: &[Slope]) -> Vec<Region> {
    let top = body.top_of(slope);
    let near = theirs.iter().filter(|twin| twin.region.may_overlap(&slope.region));
    let twins = near.filter(|twin| are_flush(other.top_of(twin) - top, &slope.region));
    twins.map(|twin| twin.region.clone()).collect()
}

/// None if it has no slope in one plane with theirs.
fn without_twins(body: &RoofBody, earlier: &[&RoofBody]) -> Option<RoofBody> {
    let twins = |slope: &Slope| earlier.iter().flat_map(|other| twins_of(body, slope, other, &other.kept)).collect();
    let cuts: Vec<Vec<Region>> = body.kept.iter().map(twins).collect();
    if cuts.iter().all(Vec::is_empty) {
        return None;
    }
    let kept =
        body.kept.iter().zip(&cuts).filter_map(|(slope, cuts)| welded(slope, slope.region.minus_all(cuts))).collect();
    Some(RoofBody { kept, ..body.clone() })
}

fn are_flush(difference: Plane, over: &Region) -> bool {
    let (low, high) = over.range(difference);
    low > -SLIVER && high < SLIVER
}

/// A cut that ends on the slope's own edge can leave a hair of it, which welding takes away.
fn welded(slope: &Slope, left: Region) -> Option<Slope> {
    slope.over(if left == slope.region { left } else { Region::welded(&[left]) })
}

/// None if nothing is near it.
fn remains(job: &Job, with_dormers: bool, body: &RoofBody) -> Option<RoofBody> {
    let mut kept = Vec::new();
    let mut shelter = Vec::new();
    let mut others = job.near(BODIES, body.bounds.column());
    others.retain(|other| !other.is(body) && (with_dormers || other.host.is_none()));
    let space = body.boxes().into_iter().fold(Box3::default(), Box3::union);
    let rooms = room::drawn_near(job, space.grown(TOUCH));
    if others.is_empty() && rooms.is_empty() {
        return None;
    }
    let crossed: Vec<BTreeSet<u64>> = others.iter().map(|other| faces_running_into(other, body)).collect();
    // A room takes away the eaves that hang below it, and those then cut nothing.
    let rooms_of = |other: &&RoofBody| {
        let mut rooms = if other.floor > body.floor + TOUCH {
            room::drawn_near(job, body.bounds.at(other.floor + 2.0 * TOUCH))
        } else {
            Vec::new()
        };
        rooms.retain(|room| room.kind == RoomKind::Ceiled && room.floor < other.floor + TOUCH);
        rooms
    };
    let over_eaves: Vec<Vec<&Room>> = others.iter().map(rooms_of).collect();
    for canopy in &body.canopy {
        let is_same = |slope: &&Slope| (slope.face, slope.facet) == (canopy.face, canopy.facet);
        // With no overhang, a curved slope's lowest band is in its canopy alone.
        let missing = Slope { region: Region::default(), ..canopy.clone() };
        let slope = body.slopes.iter().find(is_same).unwrap_or(&missing);
        let mut cuts = Vec::new();
        for ((other, faces), its_rooms) in others.iter().zip(&crossed).zip(&over_eaves) {
            cuts.extend(lost_to(other, its_rooms, body, canopy, faces.contains(&slope.face)));
        }
        let sheltering = canopy.region.minus_all(&cuts);
        shelter.extend(canopy.over(sheltering.clone()));
        let cutting =
            rooms.iter().filter(|room| room.kind == RoomKind::Ceiled && room.region.may_overlap(&slope.region));
        let in_rooms: Vec<Region> =
            cutting.map(|room| inside_room(room, body, slope)).filter(|cut| !cut.is_empty()).collect();
        if in_rooms.is_empty() && canopy.region == slope.region {
            kept.extend(welded(slope, sheltering));
        } else {
            cuts.extend(in_rooms);
            kept.extend(welded(slope, slope.region.minus_all(&cuts)));
        }
    }
    Some(RoofBody { kept, shelter, ..body.clone() })
}

/// The numbers of a roof's slopes that pass from under another roof's to over them.
fn faces_running_into(other: &RoofBody, body: &RoofBody) -> BTreeSet<u64> {
    let mut faces = BTreeSet::new();
    for slope in &body.slopes {
        let crosses = |theirs: &Slope| {
            let above = other.top_of(theirs) - body.top_of(slope);
            let changes_sign = |(low, high): (f64, f64)| low < -TOUCH && high > TOUCH;
            theirs.region.may_overlap(&slope.region)
                && changes_sign(slope.region.range(above))
                && changes_sign(slope.region.intersection(&theirs.region).range(above))
        };
        if !faces.contains(&slope.face) && other.slopes.iter().any(crosses) {
            faces.insert(slope.face);
        }
    }
    faces
}

/// What a slope loses to another roof.
fn lost_to(other: &RoofBody, its_rooms: &[&Room], body: &RoofBody, slope: &Slope, runs_into: bool) -> Vec<Region> {
    let (top, reach) = (body.top_of(slope), &slope.region);
    let mut cuts = Vec::new();
    let mut beneath = Vec::new();
    for theirs in other.slopes.iter().filter(|theirs| theirs.region.may_overlap(reach)) {
        let above = other.top_of(theirs) - top;
        if reach.range(above).1 <= 0.0 {
            continue;
        }
        let shared = reach.intersection(&theirs.region);
        if are_flush(above, &shared) {
            continue;
        }
        let under = shared.where_positive(above);
        let gone: Vec<Region> = its_rooms.iter().map(|room| inside_room(room, other, theirs)).collect();
        cuts.push(under.where_positive(top - theirs.under).minus_all(&gone));
        beneath.push(under);
    }
    let loses_eave = runs_into && body.storey.level == other.storey.level && other.host.is_none();
    let is_level_with = (body.floor - other.floor).abs() < TOUCH;
    for under in beneath.iter().filter(|under| !under.is_empty()) {
        let inside = under.intersection(&other.footprint);
        cuts.push(if is_level_with { inside } else { inside.where_positive(top - Plane::level(other.floor)) });
        // Without this, an eave would run on as a stub under its neighbour's soffit.
        if loses_eave {
            cuts.push(under.minus(&body.footprint));
        }
    }
    if loses_eave {
        cuts.extend(eave_before_rakes(other, body, slope));
    }
    cuts.retain(|cut| !cut.is_empty());
    cuts
}

/// An eave that reaches further out than a cross gable's rakes would be left there as a strip in mid-air.
fn eave_before_rakes(other: &RoofBody, body: &RoofBody, slope: &Slope) -> Vec<Region> {
    /// The cosine of the angle within which two directions are the same.
    const SAME_WAY: f64 = 0.99;
    let (top, uphill) = (body.top_of(slope), slope.under.gradient.normalize_or_zero());
    let mut cuts = Vec::new();
    for theirs in other.slopes.iter().filter(|_| !slope.is_round()) {
        let is_rake = |edge: &Segment| theirs.under.gradient.dot(edge.normal()).abs() < SLIVER;
        for rake in theirs.region.edges().filter(|edge| edge.normal().dot(uphill) > SAME_WAY && is_rake(edge)) {
            let depth = slope.region.corners().map(|corner| -rake.across(corner)).fold(0.0, f64::max);
            let before = Region::simple(rake.strip([-depth - TOUCH, TOUCH]));
            if depth > SLIVER && !before.overlaps(&body.footprint) && theirs.region.overlaps(&body.footprint) {
                cuts.push(before.intersection(&slope.region).where_positive(other.top_of(theirs) - top));
            }
        }
    }
    cuts
}

/// Where a slope would show inside a room.
fn inside_room(room: &Room, body: &RoofBody, slope: &Slope) -> Region {
    let clear = Plane::level(room.top - body.makeup.thickness.min(FLOOR_THICKNESS));
    let inside = room.region.where_positive(clear - slope.under);
    if body.floor > room.floor - TOUCH {
        inside
    } else {
        inside.where_positive(body.top_of(slope).raised(FLOOR_THICKNESS / 2.0 - room.floor))
    }
}
