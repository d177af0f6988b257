//! The space that stairs need: the wells that they open above them, and what is still in their way.

use super::elements::Element;
use super::floor::Slab;
use super::kept::Job;
use super::roof::RoofBody;
use super::tables::{PIECES, STAIRS};
use super::wall::Role;
use super::{FLOOR_THICKNESS, Problem, Shell};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Rect, Region, V2, ring};
use crate::lot::{Entity, Flight, Settings, Stairs};

/// The clear height wanted over every tread.
const HEADROOM: f64 = 2.0;
/// A flight may lie along a wall's centre line, and end on one.
const WALL_MARGIN: f64 = 0.11;

/// The hole over one staircase.
#[derive(PartialEq)]
pub struct Well {
    pub region: Region,
    /// The plan of the last tread.
    pub landing: Region,
    pub level: u8,
    foot: f64,
    head: f64,
    /// Porch steps lead to no storey, and open only the floor that they reach.
    is_to_next_level: bool,
}

impl Well {
    /// Whether something on this level, with its underside at this height, would be in the way of a head.
    fn is_blocked_by(&self, level: u8, underside: f64) -> bool {
        self.is_to_next_level && level == self.level + 1 && (self.foot..self.head + HEADROOM).contains(&underside)
    }

    pub fn opens(&self, slab: &Slab) -> bool {
        let is_passed = slab.top > self.foot + TOUCH && slab.top < self.head + TOUCH;
        is_passed || self.is_blocked_by(slab.storey.level, slab.top - FLOOR_THICKNESS)
    }

    /// Stairs come out on a flat roof. A pitched one stays closed.
    pub fn opens_roof(&self, roof: &RoofBody) -> bool {
        let is_flat = roof.slopes.iter().all(|slope| slope.under.gradient == V2::ZERO);
        is_flat && roof.kept.iter().any(|slope| self.is_blocked_by(roof.storey.level, slope.under.offset))
    }

    pub fn over(stairs: &Stairs, settings: &Settings) -> Self {
        // A little wider than the stairs, so that its edge is not in the plane of a wall beside them.
        let widened = |flight: &Flight| {
            let Rect { min, max } = flight.rect;
            Region::simple(flight.frame.ring(Rect { min: min - V2::X * CLEAR, max: max + V2::X * CLEAR }))
        };
        let mut flights: Vec<Region> = stairs.flights(settings).iter().map(widened).collect();
        flights.extend(stairs.spiral(settings).map(|spiral| Region::simple(spiral.outline(spiral.radius + CLEAR))));
        let foot = stairs.foot(settings);
        Self {
            region: Region::welded(&flights),
            landing: Region::simple(stairs.tread_outlines(settings).pop().unwrap_or_default()),
            level: stairs.level,
            foot,
            head: foot + stairs.rise(settings),
            is_to_next_level: stairs.height.is_none(),
        }
    }
}

/// Reports stairs that are built, but that no one could climb.
pub(super) fn check(job: &Job, element: &Element) {
    let Entity::Stairs(stairs) = &element.entity else { return };
    let (walked, walls) = (walked_area(stairs, job.settings()), job.near(PIECES, job.bounds()));
    let has_wall_on = |level: u8| {
        let mut drawn = walls.iter().filter(|piece| matches!(piece.role, Role::Drawn));
        drawn.any(|piece| piece.storey.level == level && !walked.spans(&piece.line).is_empty())
    };
    let is_in_the_way = |other: &Element| match &other.entity {
        Entity::Stairs(theirs) if other.id != element.id => {
            theirs.level == stairs.level && walked_area(theirs, job.settings()).overlaps(&walked)
        }
        _ => false,
    };
    let reason = if has_wall_on(stairs.level) {
        "the stairs run through a wall"
    } else if stairs.height.is_none() && has_wall_on(stairs.level + 1) {
        "a wall stands across the top of the stairs"
    } else if job.near(STAIRS, job.bounds()).into_iter().any(is_in_the_way) {
        "the stairs run into other stairs"
    } else if lacks_headroom(stairs, &Shell::new(job), job.bounds().plan()) {
        "there is too little headroom over the stairs"
    } else {
        return;
    };
    Problem::shown(element.owner, reason).report(job, element.id);
}

fn walked_area(stairs: &Stairs, settings: &Settings) -> Region {
    Region::union_of(&stairs.outlines(settings, -WALL_MARGIN).into_iter().map(Region::simple).collect::<Vec<_>>())
}

fn lacks_headroom(stairs: &Stairs, shell: &Shell, area: Rect) -> bool {
    let settings = shell.settings;
    let roofs = shell.roofs(area);
    let slabs = shell.slabs(area);
    let floor = stairs.foot(settings);
    let riser = stairs.rise(settings) / f64::from(stairs.treads(settings));
    let is_cramped = |point: V2, tread: f64| {
        let slopes = roofs.iter().flat_map(|roof| &roof.kept).filter(|slope| slope.region.contains(point));
        let slabs = slabs.iter().filter(|slab| slab.region.contains(point));
        let mut undersides =
            slopes.map(|slope| slope.under.at(point)).chain(slabs.map(|slab| slab.top - FLOOR_THICKNESS));
        undersides.any(|underside| underside > floor && underside < tread + HEADROOM - TOUCH)
    };
    let mut treads = stairs.tread_outlines(settings).into_iter().zip(1..);
    treads.any(|(outline, number)| is_cramped(ring::centroid(&outline), floor + riser * f64::from(number)))
}
