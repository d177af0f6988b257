//! The light in the rooms near the camera. It is estimated at once, and then traced while nothing else is going on.

use super::tracing::Tracing;
use super::windows::{self, Patch};
use super::{Grid, Lamp, LitLamp, MOST_LAMPS, Probe, Sky, Zone, Zones, luminance};
use crate::construct::Scene;
use crate::construct::room::Room;
use crate::geometry::{Rect, V3, plan};
use glam::Vec4;
use std::f64::consts::PI;
use std::rc::Rc;

/// Rooms are lit within at least this distance of what the camera looks at.
const LEAST_REACH: f64 = 32.0;
/// The camera may go this share of that distance before the light is found again.
const LEEWAY: f64 = 0.3;
/// The share of light that the surfaces of a usual room send back.
const USUAL_REFLECTANCE: f64 = 0.6;

/// The light of one room. Its daylight is a share of [`Sky::brightness`], so it stays near the truth as the sun moves.
#[derive(Clone, Default)]
pub struct RoomLight {
    /// Over the whole room, as in a [`Probe`].
    pub mean: Vec4,
    /// None until it is traced.
    pub grid: Option<Rc<Grid>>,
    /// The brightness of its lamps that have no shadows of their own, spread evenly.
    pub unshadowed: f32,
    /// An edit has changed its shape, so its zone no longer holds.
    pub is_gone: bool,
}

/// Where the light is wanted.
#[derive(Clone, Copy, PartialEq)]
struct Around {
    focus: V3,
    reach: f64,
}

impl Around {
    fn area(self) -> Rect {
        Rect::square(plan(self.focus), self.reach)
    }
}

/// The best that is known of the light in a scene.
#[derive(Clone)]
pub struct Lighting {
    /// Which room each point is in.
    pub zones: Rc<Zones>,
    /// For each zone.
    pub rooms: Rc<Vec<RoomLight>>,
    /// Those that cast their own shadows.
    pub lamps: Rc<Vec<LitLamp>>,
    scene: Rc<Scene>,
    pub(super) sky: Sky,
    around: Around,
    /// Whether the zones are those of that scene and that place.
    is_zoned: bool,
    is_traced: bool,
}

/// Tracing that is under way.
pub struct Refining(Tracing, Vec<Lamp>);

impl Lighting {
    /// An estimate, for a camera that looks at `focus` from this far away.
    pub fn new(scene: &Rc<Scene>, sky: Sky, focus: V3, distance: f64) -> Self {
        Self::round(scene, sky, Around { focus, reach: reach_at(distance) })
    }

    fn round(scene: &Rc<Scene>, sky: Sky, around: Around) -> Self {
        let zones = Rc::new(Zones::of(scene, around.area(), around.focus));
        let rooms = Rc::new(estimates(scene, &zones, around));
        Self { zones, rooms, lamps: Rc::default(), scene: scene.clone(), sky, around, is_zoned: true, is_traced: false }
    }

    /// Follows a change quickly enough for a drag: rooms that are no longer as they were count as outdoors until
    /// [`Self::rezone`]. Returns whether there was a change.
    pub fn follow(&mut self, scene: &Rc<Scene>, sky: Sky, focus: V3, distance: f64) -> bool {
        let has_moved =
            reach_at(distance) != self.around.reach || focus.distance(self.around.focus) > LEEWAY * self.around.reach;
        if !has_moved && sky == self.sky && Rc::ptr_eq(scene, &self.scene) {
            return false;
        }
        if has_moved {
            (self.around, self.is_zoned) = (Around { focus, reach: reach_at(distance) }, false);
        }
        let rooms = self.scene.rooms.missing_from(&scene.rooms);
        let roofs = self.scene.roofs.missing_from(&scene.roofs);
        let has_gained = !scene.rooms.missing_from(&self.scene.rooms).is_empty()
            || !scene.roofs.missing_from(&self.scene.roofs).is_empty();
        self.is_zoned &= rooms.is_empty() && roofs.is_empty() && !has_gained;
        for (number, Zone { room, bounds }) in self.zones.zones.iter().enumerate() {
            let has_lost_roof = room.is_roof_room() && roofs.iter().any(|roof| roof.bounds.touches(&bounds.plan()));
            let has_lost_shape = rooms.iter().any(|gone| has_shape_of(gone, room))
                && !scene.rooms.near(bounds.plan()).into_iter().any(|now| has_shape_of(now, room));
            if (has_lost_roof || has_lost_shape) && !self.rooms[number].is_gone {
                Rc::make_mut(&mut self.rooms)[number].is_gone = true;
            }
        }
        self.scene = scene.clone();
        self.sky = sky;
        self.is_traced = false;
        true
    }

    /// Whether a point is in a room that is no longer as it was.
    pub fn is_gone_at(&self, point: V3) -> bool {
        self.zones.at(point).is_some_and(|zone| self.rooms[zone].is_gone)
    }

    /// Finds the rooms again if they have changed, and keeps the light of the others. Returns whether it had to.
    pub fn rezone(&mut self) -> bool {
        if self.is_zoned {
            return false;
        }
        let mut fresh = Self::round(&self.scene, self.sky, self.around);
        for (light, zone) in Rc::make_mut(&mut fresh.rooms).iter_mut().zip(&fresh.zones.zones) {
            let is_same = |old: &Zone| old.bounds == zone.bounds && has_shape_of(&old.room, &zone.room);
            if let Some(old) = self.zones.zones.iter().position(is_same) {
                *light = RoomLight { is_gone: false, ..self.rooms[old].clone() };
            }
        }
        *self = Self { lamps: self.lamps.clone(), ..fresh };
        true
    }

    /// Whether it is more than an estimate.
    pub fn is_traced(&self) -> bool {
        self.is_traced
    }

    /// Starts to trace it, once it has been rezoned.
    pub fn refining(&self) -> Refining {
        let mut lamps = Lamp::all(&self.scene, self.around.area(), self.around.focus);
        let others = lamps.split_off(lamps.len().min(MOST_LAMPS));
        let patches = windows::patches_in(&self.scene, self.around.area(), &self.zones);
        Refining(Tracing::new(self.scene.clone(), self.sky, self.zones.clone(), patches, lamps), others)
    }

    /// Takes the results of tracing, and does whatever is left of that first.
    pub fn adopt(&mut self, Refining(mut tracing, others): Refining) {
        while tracing.step() {}
        let (lamps, grids) = tracing.finish();
        let mut rooms = estimates(&self.scene, &self.zones, self.around);
        let as_share = Vec4::new(1.0, 1.0, 1.0, 0.0) / self.sky.brightness() as f32 + Vec4::W;
        for (zone, (light, mut grid)) in rooms.iter_mut().zip(grids).enumerate() {
            grid.probes.iter_mut().for_each(|probe| *probe = Probe(probe.0.map(|side| side * as_share)));
            light.mean = grid.probes.iter().map(Probe::mean).sum::<Vec4>() / grid.probes.len() as f32;
            light.unshadowed = spread_through(&self.zones, zone, &others) as f32;
            light.grid = Some(Rc::new(grid));
        }
        self.rooms = Rc::new(rooms);
        self.lamps = Rc::new(lamps);
        self.is_traced = true;
    }

    /// The daylight and the lamplight on a surface in a room, without the beam of the sun. None out of doors.
    pub fn indoors_on(&self, point: V3, normal: V3) -> Option<[V3; 2]> {
        let room = &self.rooms[self.zones.at(point + normal * 0.1)?];
        let light = room.grid.as_ref().map_or(room.mean, |grid| grid.light_on(point, normal));
        let from_lamps: V3 = self.lamps.iter().map(|lamp| lamp.light_on(point, normal)).sum();
        Some([light.truncate().as_dvec3() * self.sky.brightness(), from_lamps + f64::from(light.w + room.unshadowed)])
    }

    /// Estimates the rooms afresh, where that will do because they are seen only from far off.
    pub fn estimate_again(&mut self) {
        self.rooms = Rc::new(estimates(&self.scene, &self.zones, self.around));
        self.lamps = Rc::default();
    }
}

impl Refining {
    /// Does a few milliseconds of work. Returns false once there is none left.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }
}

/// It changes in steps, so that zooming seldom changes it.
fn reach_at(distance: f64) -> f64 {
    libm::exp2(libm::log2((0.5 * distance).max(LEAST_REACH)).ceil())
}

fn has_shape_of(a: &Room, b: &Room) -> bool {
    (a.kind, a.floor, a.top, &a.region) == (b.kind, b.floor, b.top, &b.region)
}

/// The area that soaks up a room's light: all its surfaces, times the share that they do not send back.
fn absorbing_area(zone: &Zone) -> f64 {
    let perimeter: f64 = zone.room.region.edges().map(|edge| edge.length()).sum();
    (2.0 * zone.room.region.area() + perimeter * zone.bounds.size().y) * (1.0 - USUAL_REFLECTANCE)
}

/// The mean light in a room from those of some lamps that are in it.
fn spread_through(zones: &Zones, zone: usize, lamps: &[Lamp]) -> f64 {
    let inside = lamps.iter().filter(|lamp| zones.at(lamp.at) == Some(zone));
    4.0 * PI * inside.map(|lamp| luminance(lamp.light)).sum::<f64>() / absorbing_area(&zones.zones[zone])
}

/// All the light that enters a room is soaked up in it, which gives its mean with no rays at all.
fn estimates(scene: &Scene, zones: &Zones, around: Around) -> Vec<RoomLight> {
    /// What a square metre of window lets in, as a share of the brightness out of doors.
    const DAYLIGHT: f64 = 0.5;
    let patches = windows::patches_in(scene, around.area(), zones);
    let lamps = Lamp::all(scene, around.area(), around.focus);
    let estimate = |(number, zone): (usize, &Zone)| {
        let own: &[Patch] = &patches[patches.partition_point(|patch| patch.zone < number)..];
        let glass: f64 = own.iter().take_while(|patch| patch.zone == number).map(|patch| patch.area).sum();
        let daylight = (DAYLIGHT * glass / absorbing_area(zone)).min(DAYLIGHT) as f32;
        let mean = Vec4::new(1.0, 1.0, 1.0, 0.0) * daylight;
        RoomLight { mean, unshadowed: spread_through(zones, number, &lamps) as f32, ..RoomLight::default() }
    };
    zones.zones.iter().enumerate().map(estimate).collect()
}
