//! Joins roofs to one another and cuts them by rooms, one slope at a time, with 2D booleans.
//!
//! Guarantee: a slope is cut only where another slope or a room's ceiling is over it, so rain stays out.

use super::{RoofBody, Slope};
use crate::construct::FLOOR_THICKNESS;
use crate::construct::room::{Room, RoomKind};
use crate::geometry::tolerance::{SLIVER, TOUCH};
use crate::geometry::{Plane, Region};

pub(in crate::construct) fn join(bodies: &mut [RoofBody], rooms: &[Room]) {
    for index in 0..bodies.len() {
        let (mut kept, shelter) = remains(&bodies[index], bodies, rooms);
        // In one plane the lower id wins, with what it has left. So the order of placing changes no total.
        for earlier in bodies[..index].iter().filter(|earlier| earlier.bounds.touches(&bodies[index].bounds)) {
            let without = |slope: &Slope| {
                let top = bodies[index].top_of(slope);
                let twins = earlier.kept.iter().filter(|theirs| are_flush(earlier.top_of(theirs) - top, &slope.region));
                cut(slope, &twins.map(|theirs| theirs.region.clone()).collect::<Vec<_>>())
            };
            kept = kept.iter().filter_map(without).collect();
        }
        (bodies[index].kept, bodies[index].shelter) = (kept, shelter);
    }
}

fn are_flush(difference: Plane, over: &Region) -> bool {
    let (low, high) = over.range(difference);
    low > -SLIVER && high < SLIVER
}

/// A cut that ends on the slope's own edge can leave a hair of it, which welding takes away.
fn cut(slope: &Slope, cuts: &[Region]) -> Option<Slope> {
    let left = slope.region.minus_all(cuts);
    slope.over(if left == slope.region { left } else { Region::welded(&[left]) })
}

fn remains(body: &RoofBody, all: &[RoofBody], rooms: &[Room]) -> (Vec<Slope>, Vec<Slope>) {
    let (mut kept, mut shelter) = (Vec::new(), Vec::new());
    let others: Vec<&RoofBody> =
        all.iter().filter(|other| other.id != body.id && other.bounds.touches(&body.bounds)).collect();
    for canopy in &body.canopy {
        let Some(slope) = body.slopes.iter().find(|slope| slope.face == canopy.face) else { continue };
        let mut cuts: Vec<Region> =
            others.iter().flat_map(|other| lost_to(other, body, slope, &canopy.region)).collect();
        shelter.extend(canopy.over(canopy.region.minus_all(&cuts)));
        let cutting =
            rooms.iter().filter(|room| room.kind == RoomKind::Ceiled && room.region.may_overlap(&slope.region));
        cuts.extend(cutting.map(|room| inside_room(room, body, slope)));
        kept.extend(cut(slope, &cuts));
    }
    (kept, shelter)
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
