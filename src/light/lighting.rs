//! The light in the rooms near the camera. It is estimated at once, and then traced while nothing else is going on.

use super::tracing::Tracing;
use super::windows::{self, Patch};
use super::{Grid, Lamp, LitLamp, MOST_LAMPS, Probe, Sky, Zone, Zones, luminance};
use crate::construct::Scene;
use crate::geometry::{Rect, V3, plan, smoothstep};
use glam::Vec4;
use std::f64::consts::PI;
use std::rc::Rc;

/// Rooms are lit within at least this distance of what the camera looks at.
const LEAST_REACH: f64 = 32.0;
/// The camera may go this share of that distance before the light is found again.
const LEEWAY: f64 = 0.3;
/// The share of light that the surfaces of a usual room send back.
const USUAL_REFLECTANCE: f64 = 0.6;
/// How bright the eye makes a daylit room, beside the light out of doors, and the most that it adapts by.
const ADAPTED: f64 = 0.8;
const MOST_GAIN: f64 = 60.0;
/// The share of the light out of doors that a usual room has.
const USUAL_SHARE: f64 = 0.05;
/// An eye out of doors sees rooms this much brighter than they are, or every window would be black.
const FROM_OUTDOORS: f64 = 5.0;
/// And lamps by this much, after dark.
const LAMPS_FROM_OUTDOORS: f64 = 1.5;

/// What the light in rooms is multiplied by. Daylight out of doors never is, so a view from a window is not burnt out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adaptation {
    /// For what comes through windows.
    pub daylight: f64,
    /// For every lamp.
    pub lamplight: f64,
}

impl Adaptation {
    /// After some seconds of getting used to another light.
    pub fn toward(self, goal: Self, seconds: f64) -> Self {
        self.blended(goal, 1.0 - libm::exp(-seconds / 0.25))
    }

    fn blended(self, goal: Self, share: f64) -> Self {
        Self {
            daylight: self.daylight + (goal.daylight - self.daylight) * share,
            lamplight: self.lamplight + (goal.lamplight - self.lamplight) * share,
        }
    }
}

/// The light of one room. Its daylight is a share of [`Sky::brightness`], so it stays near the truth as the sun moves.
#[derive(Clone, Default)]
pub struct RoomLight {
    /// Over the whole room, as in a [`Probe`].
    pub mean: Vec4,
    /// None until it is traced.
    pub grid: Option<Rc<Grid>>,
    /// The brightness of its lamps that have no shadows of their own, spread evenly.
    pub unshadowed: f32,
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
    sky: Sky,
    around: Around,
    is_traced: bool,
}

/// Tracing that is under way.
pub struct Refining(Tracing, Vec<Lamp>);

impl Lighting {
    /// An estimate, for a camera that looks at `focus` from this far away.
    pub fn new(scene: &Rc<Scene>, sky: Sky, focus: V3, distance: f64) -> Self {
        let around = Around { focus, reach: reach_at(distance) };
        let zones = Rc::new(Zones::of(scene, around.area(), focus));
        let rooms = Rc::new(estimates(scene, &zones, around));
        Self { zones, rooms, lamps: Rc::default(), scene: scene.clone(), sky, around, is_traced: false }
    }

    /// Follows a change, and keeps what it knew of the rooms that are as they were. Returns whether there was one.
    pub fn follow(&mut self, scene: &Rc<Scene>, sky: Sky, focus: V3, distance: f64) -> bool {
        let has_moved =
            reach_at(distance) != self.around.reach || focus.distance(self.around.focus) > LEEWAY * self.around.reach;
        if !has_moved && sky == self.sky && Rc::ptr_eq(scene, &self.scene) {
            return false;
        }
        if has_moved || !has_same_rooms(scene, &self.scene) {
            let mut fresh = Self::new(scene, sky, focus, distance);
            for (light, zone) in Rc::make_mut(&mut fresh.rooms).iter_mut().zip(&fresh.zones.zones) {
                let is_same = |old: &Zone| old.bounds == zone.bounds && old.room.region == zone.room.region;
                if let Some(old) = self.zones.zones.iter().position(is_same) {
                    *light = self.rooms[old].clone();
                }
            }
            *self = Self { lamps: self.lamps.clone(), ..fresh };
        }
        (self.scene, self.sky, self.is_traced) = (scene.clone(), sky, false);
        true
    }

    /// Whether it is more than an estimate.
    pub fn is_traced(&self) -> bool {
        self.is_traced
    }

    /// Starts to trace it.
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
        (self.rooms, self.lamps, self.is_traced) = (Rc::new(rooms), Rc::new(lamps), true);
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
        (self.rooms, self.lamps) = (Rc::new(estimates(&self.scene, &self.zones, self.around)), Rc::default());
    }

    /// How an eye that is there, and looks that way, has adapted.
    pub fn adaptation_at(&self, eye: V3, forward: V3) -> Adaptation {
        /// From this near, it has begun to adapt to the room behind a door or a window.
        const PEERING: f64 = 2.2;
        if let Some(zone) = self.zones.at(eye) {
            return self.adaptation_in(&self.rooms[zone]);
        }
        let darkness = 1.0 - smoothstep([0.05, 0.28], self.sky.sun.y);
        let outdoors =
            Adaptation { daylight: FROM_OUTDOORS * (1.0 - 0.7 * darkness), lamplight: LAMPS_FROM_OUTDOORS * darkness };
        let ahead = self.zones.at(eye + forward * PEERING);
        ahead.map_or(outdoors, |zone| outdoors.blended(self.adaptation_in(&self.rooms[zone]), 0.5))
    }

    fn adaptation_in(&self, room: &RoomLight) -> Adaptation {
        // It adapts only partly, so a dim room still looks dimmer than a bright one.
        let share = luminance(room.mean.truncate().into()).max(1e-4);
        let adapted = ADAPTED / USUAL_SHARE * libm::pow(USUAL_SHARE / share, 0.9);
        let daylight = adapted.clamp(1.0, MOST_GAIN) * (1.0 - 0.72 * self.sky.night);
        let lacking = (0.58 * ADAPTED - share * daylight * self.sky.brightness()).max(0.03);
        // The direct light of lamps is a little over half of what has bounced.
        let of_lamps = 1.6 * f64::from(room.mean.w) + f64::from(room.unshadowed);
        Adaptation { daylight, lamplight: (lacking / of_lamps.max(1e-3)).min(1.0) }
    }
}

impl Refining {
    /// Does a few milliseconds of work. Returns false once there is none left.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// It changes in steps, so that zooming seldom changes it.
fn reach_at(distance: f64) -> f64 {
    libm::exp2(libm::log2((0.5 * distance).max(LEAST_REACH)).ceil())
}

fn has_same_rooms(a: &Scene, b: &Scene) -> bool {
    let covers =
        |a: &Scene, b: &Scene| a.rooms.missing_from(&b.rooms).is_empty() && a.roofs.missing_from(&b.roofs).is_empty();
    covers(a, b) && covers(b, a)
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
        RoomLight { mean, grid: None, unshadowed: spread_through(zones, number, &lamps) as f32 }
    };
    zones.zones.iter().enumerate().map(estimate).collect()
}
