//! Finds the light in rooms by tracing rays from their probes, a little at a time.
//!
//! First every probe looks through the windows. Then each looks round its room, for the first bounce. All the later
//! bounces follow from that one and from how pale the room is, since by then the light has spread evenly.

use super::windows::{Patch, Windows};
use super::world::{LIFT, Matter, World};
use super::{Grid, Lamp, LitLamp, Probe, Sky, Zones, luminance};
use crate::construct::Scene;
use crate::geometry::{Box3, V3, heading, lift, random};
use glam::Vec4;
use std::rc::Rc;

/// Between probes, in metres.
const SPACING: f64 = 0.7;
/// The rooms nearest to the camera are traced, until they have this many probes.
const MOST_PROBES: usize = 6_000;
const RAYS: usize = 48;
/// Later bounces are given less than their due, since they reach into corners here that they would not in a room.
const LATER_BOUNCES: f32 = 0.7;
/// One step traces this many probes.
const STEP: usize = 24;
/// What stands this far from a room can still shade its windows.
const SURROUNDINGS: f64 = 8.0;

struct Traced {
    /// Straight from the windows.
    direct: Grid,
    /// After one bounce.
    bounced: Grid,
    /// Which probes are in the room's air.
    is_in_air: Vec<bool>,
    /// The sum of the reflectances that its rays have met, and their count.
    met: (V3, f64),
    windows: Option<Windows>,
}

#[derive(Clone, Copy)]
enum Task {
    Gather,
    Lamp(usize),
    /// A room, and the first of its probes.
    Windows(usize, usize),
    Bounce(usize, usize),
}

/// The work of lighting one scene under one sky.
pub struct Tracing {
    scene: Rc<Scene>,
    sky: Sky,
    zones: Rc<Zones>,
    patches: Vec<Patch>,
    lamps: Vec<Lamp>,
    tasks: Vec<Task>,
    done: usize,
    world: Option<World>,
    lit: Vec<LitLamp>,
    rooms: Vec<Traced>,
}

impl Tracing {
    /// Nothing is traced until it is stepped.
    pub fn new(scene: Rc<Scene>, sky: Sky, zones: Rc<Zones>, patches: Vec<Patch>, lamps: Vec<Lamp>) -> Self {
        let mut rooms = Vec::new();
        let mut count = 0;
        for zone in &zones.zones {
            let grid = Grid::dark(&zone.bounds, SPACING);
            count += grid.probes.len();
            if count > MOST_PROBES && !rooms.is_empty() {
                break;
            }
            let is_in_air = vec![false; grid.probes.len()];
            rooms.push(Traced { direct: grid.clone(), bounced: grid, is_in_air, met: (V3::ZERO, 0.0), windows: None });
        }
        let stretches = || {
            let firsts = |(room, traced): (usize, &Traced)| {
                (0..traced.is_in_air.len()).step_by(STEP).map(move |first| (room, first))
            };
            rooms.iter().enumerate().flat_map(firsts)
        };
        let mut tasks = vec![Task::Gather];
        tasks.extend((0..lamps.len()).map(Task::Lamp));
        tasks.extend(stretches().map(|(room, first)| Task::Windows(room, first)));
        tasks.extend(stretches().map(|(room, first)| Task::Bounce(room, first)));
        Self { scene, sky, zones, patches, lamps, tasks, done: 0, world: None, lit: Vec::new(), rooms }
    }

    /// Does a few milliseconds of work. Returns false once there is none left.
    pub fn step(&mut self) -> bool {
        let Some(&task) = self.tasks.get(self.done) else { return false };
        let world = self.world.take().unwrap_or_else(|| World::within(&self.scene, self.bounds()));
        match task {
            Task::Gather => {}
            Task::Lamp(lamp) => self.lit.push(LitLamp::trace(self.lamps[lamp], &world)),
            Task::Windows(room, first) => self.look_out(&world, room, first),
            Task::Bounce(room, first) => self.look_round(&world, room, first),
        }
        (self.world, self.done) = (Some(world), self.done + 1);
        true
    }

    fn bounds(&self) -> Box3 {
        let rooms = self.zones.zones.iter().take(self.rooms.len()).map(|zone| zone.bounds.grown(SURROUNDINGS));
        let lamps = self.lamps.iter().map(|lamp| Box3::around([lamp.at]).grown(lamp.reach));
        rooms.chain(lamps).fold(Box3::default(), Box3::union)
    }

    fn look_out(&mut self, world: &World, room: usize, first: usize) {
        let Traced { direct, is_in_air, windows, .. } = &mut self.rooms[room];
        let windows = windows.get_or_insert_with(|| Windows::of(room, direct, &self.patches, world, &self.sky));
        let end = is_in_air.len().min(first + STEP);
        for (index, is_usable) in is_in_air.iter_mut().enumerate().take(end).skip(first) {
            let point = direct.position(index);
            *is_usable = self.zones.at(point) == Some(room) && is_in_the_air(point, world);
            if *is_usable {
                let skylight = windows.skylight_at(point, world, &self.zones, &self.sky);
                direct.probes[index] = skylight + windows.sunlight_at(point, world);
            }
        }
        if end == is_in_air.len() {
            direct.smooth(is_in_air, 0.35);
            direct.fill_gaps(is_in_air);
        }
    }

    fn look_round(&mut self, world: &World, room: usize, first: usize) {
        for index in first..self.rooms[room].is_in_air.len().min(first + STEP) {
            if !self.rooms[room].is_in_air[index] {
                continue;
            }
            let origin = self.rooms[room].direct.position(index);
            let mut probe = Probe::default();
            let mut met = V3::ZERO;
            for direction in spread_evenly(index as u64) {
                let (light, reflectance) = self.seen_along(world, origin, direction);
                probe.gather(direction, light * 4.0 / RAYS as f32);
                met += reflectance;
            }
            let traced = &mut self.rooms[room];
            traced.bounced.probes[index] = probe;
            traced.met = (traced.met.0 + met, traced.met.1 + RAYS as f64);
        }
    }

    /// The light that comes back along a ray, and the reflectance of what sends it.
    fn seen_along(&self, world: &World, origin: V3, direction: V3) -> (Vec4, V3) {
        let Some(strike) = world.first(origin, direction, f64::MAX) else {
            // Through an opening with no glass in it.
            return (self.sky.seen_along(direction).as_vec3().extend(0.0), V3::ZERO);
        };
        let reflectance = strike.tag.reflectance();
        let normal = strike.normal * -strike.normal.dot(direction).signum();
        let point = origin + direction * strike.distance + normal * LIFT;
        let mut daylight = match self.zones.at(point + normal * 0.1) {
            Some(zone) => {
                self.rooms.get(zone).map_or(V3::ZERO, |room| room.direct.light_on(point, normal).truncate().into())
            }
            None if strike.tag == Matter::Pane => V3::ZERO,
            None => self.sky.ambient(normal),
        };
        let slant = normal.dot(self.sky.toward);
        if slant > 0.0 && world.is_open(point, self.sky.toward) {
            daylight += self.sky.beam * slant;
        }
        let lamplight: V3 = self.lit.iter().map(|lamp| lamp.light_on(point, normal)).sum();
        ((daylight * reflectance).extend(luminance(lamplight * reflectance)).as_vec4(), reflectance)
    }

    /// The lamps with their shadows, and the light of each room that was traced.
    pub fn finish(self) -> (Vec<LitLamp>, Vec<Grid>) {
        (self.lit, self.rooms.into_iter().map(Traced::finish).collect())
    }
}

impl Traced {
    fn finish(self) -> Grid {
        let Self { mut direct, mut bounced, is_in_air, met: (sum, count), .. } = self;
        for _ in 0..2 {
            bounced.smooth(&is_in_air, 0.8);
        }
        let mut spread = bounced.clone();
        for _ in 0..6 {
            spread.smooth(&is_in_air, 0.8);
        }
        // Each bounce deepens the room's colour, which the eye mostly discounts.
        let reflectance = sum / count.max(1.0);
        let reflectance = reflectance.lerp(V3::splat(luminance(reflectance)), 0.6).extend(luminance(reflectance));
        let later_bounces = (reflectance / (1.0 - reflectance)).as_vec4() * LATER_BOUNCES;
        for (index, probe) in direct.probes.iter_mut().enumerate() {
            *probe = *probe + bounced.probes[index] + Probe::even(spread.probes[index].mean() * later_bounces);
        }
        direct.fill_gaps(&is_in_air);
        direct
    }
}

/// False inside a wall, a staircase or a cupboard, where mostly the backs of faces are seen.
fn is_in_the_air(point: V3, world: &World) -> bool {
    let ways = V3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
    let sees_back = |way: &V3| {
        world.first(point, *way, 3.0).is_some_and(|strike| strike.tag != Matter::Pane && strike.normal.dot(*way) > 0.0)
    };
    ways.filter(sees_back).count() < 3
}

/// Directions all round, on a spiral that each seed starts at another place.
fn spread_evenly(seed: u64) -> impl Iterator<Item = V3> {
    const GOLDEN_ANGLE: f64 = 137.507_764;
    let (turn, shift) = (360.0 * random(seed), random(!seed));
    (0..RAYS).map(move |ray| {
        let height = 1.0 - 2.0 * (ray as f64 + shift) / RAYS as f64;
        lift(heading(turn + GOLDEN_ANGLE * ray as f64) * (1.0 - height * height).max(0.0).sqrt(), height)
    })
}
