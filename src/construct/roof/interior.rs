//! What a roof needs to know of the rooms under it. A room changes far more often than this does.

use super::{Rim, RoofBody};
use crate::construct::Show;
use crate::construct::kept::Job;
use crate::construct::net::on_floor;
use crate::construct::room::{self, Room, RoomKind};
use crate::construct::tables::{INTERIORS, SPACES};

#[derive(PartialEq)]
pub struct Interior {
    /// Of its slab and what is on that.
    pub show: Show,
    /// For each rim, the rooms to its left and its right. One with no wall has none.
    pub beside: Vec<[Option<RoomKind>; 2]>,
}

pub(in crate::construct) fn look_inside(job: &Job, body: &RoofBody) {
    let rooms = job.near(SPACES, on_floor(job, body.storey, body.bounds));
    let is_under =
        |room: &&Room| room.is_roof_room() && room.storey == body.storey && room.region.may_overlap(&body.footprint);
    let show = if !body.encloses() || rooms.iter().any(is_under) { Show::Lid } else { Show::Always };
    let kinds_beside = |rim: &Rim| room::beside(&rooms, body.storey, &rim.line).map(|room| Some(room?.kind));
    let beside = body.rims.iter().map(|rim| if rim.wall { kinds_beside(rim) } else { [None; 2] }).collect();
    job.put(INTERIORS, job.name(), body.bounds.column(), Interior { show, beside });
}

pub(super) fn show_of(job: &Job, body: &RoofBody) -> Show {
    job.named(INTERIORS, body.name()).map_or(Show::Always, |interior| interior.show)
}
