//! The daylight that panes let in. Few random rays would find a window, so each is aimed at instead.

use super::world::{LIFT, Matter, World};
use super::{Grid, Probe, Sky, Zones, luminance};
use crate::construct::{Part, Scene, View};
use crate::geometry::{Box3, Dice, Rect, V3};
use std::f64::consts::PI;

/// A pane is cut into patches of about this many square metres, within these counts.
const PATCH_AREA: f64 = 0.3;
const PATCH_COUNTS: [f64; 2] = [4.0, 24.0];
/// The share that gets past the glass and its bars.
const CLARITY: f64 = 0.85;
/// How far inside a pane its room is looked for.
const INSIDE: f64 = 0.2;

/// A small piece of a pane, or of the sunlit spot that it throws.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub at: V3,
    /// Into the room.
    pub normal: V3,
    pub area: f64,
    /// That room's.
    pub zone: usize,
}

impl Patch {
    /// Toward it from a point, and the share of that point's view that it fills. None if something is in the way.
    fn seen_from(&self, point: V3, world: &World) -> Option<(V3, f64)> {
        let (direction, distance) = (self.at - point).normalize_and_length();
        let shown = self.area * -direction.dot(self.normal);
        let is_seen = shown > 0.0 && world.first(point, direction, distance - 2.0 * LIFT).is_none();
        is_seen.then(|| (direction, shown / (PI * distance * distance + self.area)))
    }
}

/// Both sides of a pane have triangles, so each side that looks into a room gets its own patches.
fn patches_of(pane: &Part, zones: &Zones) -> Vec<Patch> {
    let triangles: Vec<([V3; 3], V3)> =
        pane.mesh.triangles().map(|corners @ [a, b, c]| (corners, (b - a).cross(c - a) / 2.0)).collect();
    let area: f64 = triangles.iter().map(|(_, across)| across.length()).sum();
    let patch_area = area / (area / PATCH_AREA).clamp(2.0 * PATCH_COUNTS[0], 2.0 * PATCH_COUNTS[1]);
    let mut patches = Vec::new();
    let mut owed = 0.5;
    let mut dice = Dice::new(0);
    for ([a, b, c], across) in triangles {
        owed += across.length() / patch_area;
        let count = owed.floor();
        owed -= count;
        for number in 0..count as u32 {
            // Even steps outward from one corner, and golden ones from side to side.
            let outward = ((f64::from(number) + 0.3 + 0.4 * dice.share()) / count).sqrt();
            let sideways = (0.5 + 0.618 * f64::from(number)).fract();
            let (at, normal) = (a.lerp(b.lerp(c, sideways), outward), across.normalize_or_zero());
            let zone = zones.at(at + normal * INSIDE);
            patches.extend(zone.map(|zone| Patch { at, normal, area: patch_area, zone }));
        }
    }
    patches
}

/// The patches of all the panes in an area, in order of zone.
pub fn patches_in(scene: &Scene, area: Rect, zones: &Zones) -> Vec<Patch> {
    let parts = scene.groups.near(area).into_iter().flat_map(|group| group.parts());
    let panes = parts.filter(|part| part.is_pane() && View::WHOLE.shows(part));
    let mut patches: Vec<Patch> = panes.flat_map(|pane| patches_of(pane, zones)).collect();
    patches.sort_by_key(|patch| patch.zone);
    patches
}

/// The windows that one room gets light from, and the spots of sun that they throw into it.
pub struct Windows {
    patches: Vec<Patch>,
    spots: Vec<(Patch, V3)>,
}

impl Windows {
    /// Its own, and the nearest of its neighbours', which may shine through an archway or down the stairs.
    pub fn of(zone: usize, grid: &Grid, all: &[Patch], world: &World, sky: &Sky) -> Self {
        const NEIGHBOURLY: f64 = 5.0;
        const MOST_PATCHES: usize = 160;
        const GLIMPSES: usize = 80;
        // Some of its probes, picked at random since even steps would line up.
        let mut dice = Dice::new(0);
        let glimpses: Vec<V3> = (0..GLIMPSES).map(|_| grid.position(dice.below(grid.probes.len()))).collect();
        let near = Box3::around(glimpses.iter().copied()).grown(NEIGHBOURLY);
        let is_glimpsed = |patch: &Patch| glimpses.iter().any(|&point| patch.seen_from(point, world).is_some());
        let is_useful =
            |patch: &&Patch| patch.zone == zone || (Box3::around([patch.at]).touches(&near) && is_glimpsed(patch));
        let useful: Vec<&Patch> = all.iter().filter(is_useful).collect();
        // In a hall of glass, some stand for the rest.
        let stride = useful.len().div_ceil(MOST_PATCHES).max(1);
        let standing = |patch: &&Patch| Patch { area: patch.area * stride as f64, ..**patch };
        let patches: Vec<Patch> = useful.iter().step_by(stride).map(standing).collect();
        let spots = patches.iter().filter_map(|patch| spot_of(patch, world, sky)).collect();
        Self { patches, spots }
    }

    /// What a point sees through the panes.
    pub fn skylight_at(&self, point: V3, world: &World, zones: &Zones, sky: &Sky) -> Probe {
        let mut probe = Probe::default();
        for patch in &self.patches {
            if let Some((direction, share)) = patch.seen_from(point, world) {
                let light = seen_outside(patch.at + direction * LIFT, direction, world, zones, sky);
                probe.gather(direction, (light * share * CLARITY).as_vec3().extend(0.0));
            }
        }
        probe
    }

    /// What a point gets from the spots of sun.
    pub fn sunlight_at(&self, point: V3, world: &World) -> Probe {
        let mut probe = Probe::default();
        for (spot, light) in &self.spots {
            if let Some((direction, share)) = spot.seen_from(point, world) {
                probe.gather(direction, (*light * share).as_vec3().extend(0.0));
            }
        }
        probe
    }
}

/// Where the sun lands that comes through a patch, and how bright it makes that.
fn spot_of(patch: &Patch, world: &World, sky: &Sky) -> Option<(Patch, V3)> {
    let caught = patch.area * -patch.normal.dot(sky.toward);
    if caught <= 0.0 || luminance(sky.beam) == 0.0 || world.first_opaque(patch.at, sky.toward, f64::MAX).is_some() {
        return None;
    }
    let strike = world.first_opaque(patch.at, -sky.toward, f64::MAX)?;
    let normal = strike.normal * strike.normal.dot(sky.toward).signum();
    let at = patch.at - sky.toward * strike.distance + normal * LIFT;
    let light = sky.beam * strike.tag.reflectance() * CLARITY * caught / patch.area;
    Some((Patch { at, normal, ..*patch }, light))
}

/// The sky, or whatever stands before it. Another room is taken to be dark beside those.
fn seen_outside(origin: V3, direction: V3, world: &World, zones: &Zones, sky: &Sky) -> V3 {
    let Some(strike) = world.first_opaque(origin, direction, f64::MAX) else { return sky.seen_along(direction) };
    let normal = strike.normal * -strike.normal.dot(direction).signum();
    let point = origin + direction * strike.distance + normal * LIFT;
    if zones.at(point + normal * 0.1).is_some() {
        return V3::ZERO;
    }
    let slant = normal.dot(sky.toward);
    let is_sunlit = slant > 0.0 && world.first_opaque(point, sky.toward, f64::MAX).is_none();
    let light = sky.ambient(normal) + if is_sunlit { sky.beam * slant } else { V3::ZERO };
    light * paled(strike.tag)
}

/// A lawn would turn every ceiling green, which the eye discounts in a real room and not in a picture.
fn paled(matter: Matter) -> V3 {
    let reflectance = matter.reflectance();
    reflectance.lerp(V3::new(1.1, 1.0, 0.85) * luminance(reflectance), 0.75)
}
