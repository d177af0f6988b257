//! The space that stairs need: the wells that they open above them, and what is still in their way.

use super::elements::{Elements, each};
use super::floor::Slab;
use super::roof::RoofBody;
use super::wall::{Piece, Role};
use super::{FLOOR_THICKNESS, Problem, Shell};
use crate::geometry::tolerance::{CLEAR, TOUCH};
use crate::geometry::{Rect, Region, V2};
use crate::lot::{Flight, Settings, Stairs};

/// The clear height wanted over every tread.
const HEADROOM: f64 = 2.0;
/// A flight may lie along a wall's centre line, and end on one.
const WALL_MARGIN: f64 = 0.11;

/// The hole over one staircase.
pub(super) struct Well {
    pub region: Region,
    level: u8,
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
}

pub(super) fn wells(elements: &Elements, settings: &Settings) -> Vec<Well> {
    let well = |stairs: &Stairs| {
        // A little wider than the stairs, so that its edge is not in the plane of a wall beside them.
        let widened = |flight: &Flight| {
            let Rect { min, max } = flight.rect;
            Region::simple(flight.frame.ring(Rect { min: min - V2::X * CLEAR, max: max + V2::X * CLEAR }))
        };
        let flights: Vec<Region> = stairs.flights(settings).iter().map(widened).collect();
        let foot = settings.floor(stairs.storey());
        Well {
            region: Region::welded(&flights),
            level: stairs.level,
            foot,
            head: foot + stairs.rise(settings),
            is_to_next_level: stairs.height.is_none(),
        }
    };
    each!(elements, Stairs).map(|(_, stairs)| well(stairs)).collect()
}

/// Stairs come out on a flat roof. A pitched one stays closed.
pub(super) fn open_flat_roofs(wells: &[Well], roofs: &mut [RoofBody]) {
    for well in wells {
        for roof in roofs.iter_mut().filter(|roof| roof.slopes.iter().all(|slope| slope.under.gradient == V2::ZERO)) {
            if roof.kept.iter().any(|slope| well.is_blocked_by(roof.storey.level, slope.under.offset)) {
                roof.kept = roof.kept.iter().filter_map(|slope| slope.over(slope.region.minus(&well.region))).collect();
            }
        }
    }
}

/// Stairs that are built, but that no one could climb.
pub(super) fn problems(elements: &Elements, shell: &Shell, walls: &[Piece]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (element, stairs) in each!(elements, Stairs) {
        let walked = walked_area(stairs, shell.settings);
        let has_wall_on = |level: u8| {
            let mut drawn = walls.iter().filter(|piece| matches!(piece.role, Role::Drawn));
            drawn.any(|piece| piece.storey.level == level && !walked.spans(&piece.line).is_empty())
        };
        let mut others = each!(elements, Stairs).filter(|(other, _)| other.id != element.id).map(|(_, other)| other);
        let reason = if has_wall_on(stairs.level) {
            "the stairs run through a wall"
        } else if stairs.height.is_none() && has_wall_on(stairs.level + 1) {
            "a wall stands across the top of the stairs"
        } else if others
            .any(|other| other.level == stairs.level && walked_area(other, shell.settings).overlaps(&walked))
        {
            "the stairs run into other stairs"
        } else if lacks_headroom(stairs, shell) {
            "there is too little headroom over the stairs"
        } else {
            continue;
        };
        problems.push(Problem::shown(element.owner, reason));
    }
    problems
}

fn walked_area(stairs: &Stairs, settings: &Settings) -> Region {
    let flights = stairs.flights(settings).into_iter().filter(|flight| flight.treads > 0);
    Region::filled(&flights.map(|flight| flight.frame.ring(flight.rect.grown(-WALL_MARGIN))).collect::<Vec<_>>())
}

fn lacks_headroom(stairs: &Stairs, shell: &Shell) -> bool {
    let settings = shell.settings;
    let (floor, riser) = (settings.floor(stairs.storey()), stairs.rise(settings) / f64::from(stairs.treads(settings)));
    let is_cramped = |point: V2, tread: f64| {
        let slopes = shell.roofs.iter().flat_map(|roof| &roof.kept).filter(|slope| slope.region.contains(point));
        let slabs = shell.slabs.iter().filter(|slab| slab.region.contains(point));
        let mut undersides =
            slopes.map(|slope| slope.under.at(point)).chain(slabs.map(|slab| slab.top - FLOOR_THICKNESS));
        undersides.any(|underside| underside > floor && underside < tread + HEADROOM - TOUCH)
    };
    stairs.flights(settings).iter().any(|flight| {
        let going = flight.rect.size().y / f64::from(flight.treads);
        (0..flight.treads).any(|step| {
            let middle = V2::new(flight.rect.centre().x, flight.rect.max.y - going * (f64::from(step) + 0.5));
            is_cramped(flight.frame.place(middle), floor + riser * f64::from(flight.first + step))
        })
    })
}
