//! Where a floor is left out: over a room that is seen from above, and where a room is sunk through its level's floor.

use super::Problem;
use super::elements::Element;
use super::floor::Slab;
use super::kept::Job;
use super::room::{self, Room};
use super::tables::VOIDS;
use crate::geometry::Region;
use crate::geometry::tolerance::TOUCH;
use crate::lot::Entity;

/// An area that the slabs of one level keep out of.
#[derive(PartialEq)]
pub struct Void {
    pub region: Region,
    level: u8,
    /// Those up to this height stay.
    above: f64,
}

impl Void {
    pub fn opens(&self, slab: &Slab) -> bool {
        slab.storey.level == self.level && slab.top > self.above + TOUCH
    }

    fn put(self, job: &Job, number: usize) {
        if !self.region.is_empty() {
            job.put(VOIDS, job.own_name().numbered(number), self.region.bounds().column(), self);
        }
    }

    /// With no room below, there would only be the ground to see.
    fn over_rooms(job: &Job, region: &Region, level: u8) -> Self {
        let near = room::drawn_near(job, region.bounds().column()).into_iter();
        let below = room::area_of(near.filter(|room| room.storey.level + 1 == level));
        Self { region: region.intersection(&below), level, above: f64::NEG_INFINITY }
    }
}

pub(super) fn of_room(job: &Job, room: &Room) {
    if room.mark.open_below {
        Void::over_rooms(job, &room.region, room.storey.level).put(job, 0);
    }
    if room.floor < room.datum {
        Void { region: room.region.clone(), level: room.storey.level, above: room.floor }.put(job, 1);
    }
}

pub(super) fn of_opening(job: &Job, element: &Element) {
    let Entity::FloorOpening(opening) = &element.entity else { return };
    let void = Void::over_rooms(job, &opening.region(), opening.level);
    if void.region.is_empty() {
        Problem::hidden(element.owner, "there is no room under it to open the floor to").report(job, element.id);
    }
    void.put(job, 0);
}
