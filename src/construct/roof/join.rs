//! Joins roofs to one another and cuts them by rooms, one slope at a time, with 2D booleans.
//!
//! Guarantee: a slope is cut only where another slope or a room's ceiling is over it, so rain stays out.

use super::{RoofBody, Slope};
use crate::construct::FLOOR_THICKNESS;
use crate::construct::kept::{Job, Table};
use crate::construct::room::{self, Room, RoomKind};
use crate::construct::tables::{BARE_ROOFS, BODIES, CUT_ROOFS, JOINED_ROOFS};
use crate::geometry::tolerance::{SLIVER, TOUCH};
use crate::geometry::{Box3, Plane, Region};
use std::rc::Rc;

/// Takes away what other roofs and rooms cover of one roof.
pub(in crate::construct) fn cut(job: &Job, body: &Rc<RoofBody>) {
    job.pass_on(CUT_ROOFS, remains(job, BODIES, body).map_or_else(|| body.clone(), Rc::new));
}

/// In one plane the lower id wins, with what it has left. So the order of placing changes no total.
pub(in crate::construct) fn join(job: &Job, body: &Rc<RoofBody>) {
    let earlier = job.near_before(CUT_ROOFS, body.bounds.column(), job.name());
    job.pass_on(JOINED_ROOFS, without_twins(body, &earlier).map_or_else(|| body.clone(), Rc::new));
}

/// A roof as it would be joined if no roof had a dormer.
pub(in crate::construct) fn joined_without_dormers(job: &Job, bare: &RoofBody) -> RoofBody {
    let cut = |roof: &RoofBody| remains(job, BARE_ROOFS, roof).unwrap_or_else(|| roof.clone());
    let body = cut(bare);
    let mut earlier = job.near_before(BARE_ROOFS, body.bounds.column(), body.name());
    earlier.retain(|other| body.kept.iter().any(|slope| !twins_of(&body, slope, other, &other.slopes).is_empty()));
    let earlier: Vec<RoofBody> = earlier.into_iter().map(cut).collect();
    without_twins(&body, &earlier.iter().collect::<Vec<_>>()).unwrap_or(body)
}

/// The plans of those of another roof's slopes that lie in one plane with a slope.
fn twins_of(body: &RoofBody, slope: &Slope, other: &RoofBody, theirs: &[Slope]) -> Vec<Region> {
    let top = body.top_of(slope);
    let twins = theirs.iter().filter(|twin| are_flush(other.top_of(twin) - top, &slope.region));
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
fn remains(job: &Job, roofs: Table<RoofBody>, body: &RoofBody) -> Option<RoofBody> {
    let (mut kept, mut shelter) = (Vec::new(), Vec::new());
    let mut others = job.near(roofs, body.bounds.column());
    others.retain(|other| !other.is(body));
    let space = body.boxes().into_iter().fold(Box3::default(), Box3::union);
    let rooms = room::drawn_near(job, space.grown(TOUCH));
    if others.is_empty() && rooms.is_empty() {
        return None;
    }
    for canopy in &body.canopy {
        let Some(slope) = body.slopes.iter().find(|slope| slope.face == canopy.face) else { continue };
        let mut cuts: Vec<Region> =
            others.iter().flat_map(|other| lost_to(other, body, slope, &canopy.region)).collect();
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

/// What a slope, taken as far as `reach`, loses to another roof.
fn lost_to(other: &RoofBody, body: &RoofBody, slope: &Slope, reach: &Region) -> Vec<Region> {
    let top = body.top_of(slope);
    let (mut cuts, mut beneath, mut runs_into) = (Vec::new(), Vec::new(), false);
    for theirs in other.slopes.iter().filter(|theirs| theirs.region.may_overlap(reach)) {
        let (shared, above) = (reach.intersection(&theirs.region), other.top_of(theirs) - top);
        if are_flush(above, &shared) {
            continue;
        }
        let under = shared.where_positive(above);
        let (low, high) = slope.region.intersection(&theirs.region).range(above);
        runs_into |= low < -TOUCH && high > TOUCH;
        cuts.push(under.where_positive(top - theirs.under));
        beneath.push(under);
    }
    let is_level_with = (body.floor - other.floor).abs() < TOUCH;
    for under in beneath.iter().filter(|under| !under.is_empty()) {
        let inside = under.intersection(&other.footprint);
        cuts.push(if is_level_with { inside } else { inside.where_positive(top - Plane::level(other.floor)) });
        // Without this, an eave would run on as a stub under its neighbour's soffit.
        if runs_into && body.storey.level == other.storey.level && other.host.is_none() {
            cuts.push(under.minus(&body.footprint));
        }
    }
    cuts.retain(|cut| !cut.is_empty());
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
