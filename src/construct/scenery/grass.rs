//! Blades of grass, for the squares of lawn that are near the camera.

use super::land::{Land, waves};
use crate::construct::part::Tag;
use crate::construct::{Part, Scene, Surface};
use crate::geometry::{Collider, Dice, Gathered, Mesh, Ray, Rect, Region, V2, V3, heading, lift};
use crate::lot::{Pattern, Scenery};

/// Their mesh group.
pub const BLADES: &str = "blades";
/// The side of a square, in metres.
pub const GRASS_CELL: f64 = 4.0;
/// A vertex's opacity holds its height above the ground, as a share of this.
pub const TALLEST_BLADE: f64 = 0.2;
const TUFTS_ALONG: u32 = 28;
const BLADES_IN_TUFT: u32 = 7;
/// Grass keeps this far from paths and floors, and off slopes whose normal rises less than this.
const MARGIN: f64 = 0.05;
const STEEPEST: f64 = 0.85;

/// The plan of one square.
pub fn grass_area(cell: [i32; 2]) -> Rect {
    let corner = V2::new(cell[0].into(), cell[1].into()) * GRASS_CELL;
    Rect { min: corner, max: corner + GRASS_CELL }
}

/// The blades in one square. None if it has no lawn.
pub fn grass_in(scene: &Scene, scenery: Scenery, cell: [i32; 2]) -> Option<Part> {
    let (area, land) = (grass_area(cell), Land { lot: scene.settings.bounds(), scenery });
    let near = area.grown(MARGIN);
    let cuts = scene.cuts.near(near).into_iter().map(|cut| &cut.region);
    let taken: Vec<&Region> = cuts.chain(scene.plots.near(near).into_iter().map(|plot| &plot.region)).collect();
    let covers = covers_in(scene, area);
    let root_at = |at: V2| {
        if !land.lot.contains(at) {
            return land.is_green(at).then(|| lift(at, land.height(at)));
        }
        let root = lift(at, scene.terrain.height(at));
        let is_taken = taken.iter().any(|region| region.contains(at) || region.edge_distance(at) < MARGIN);
        let down = Ray { origin: root + V3::Y * TALLEST_BLADE, direction: V3::NEG_Y };
        let is_covered = || covers.cast(&down, TALLEST_BLADE + MARGIN, |()| true).is_some();
        (!is_taken && scene.terrain.normal(at).y > STEEPEST && !is_covered()).then_some(root)
    };
    let mut mesh = Mesh::default();
    let mut dice = Dice::new(cell[0] as u64).branch(cell[1] as u64);
    for tuft in 0..TUFTS_ALONG * TUFTS_ALONG {
        let place =
            V2::new((tuft % TUFTS_ALONG).into(), (tuft / TUFTS_ALONG).into()) + V2::new(dice.share(), dice.share());
        let at = area.min + place * GRASS_CELL / f64::from(TUFTS_ALONG);
        if let Some(root) = root_at(at) {
            add_tuft(&mut mesh, root, 0.095 + 0.07 * waves(at, 1.3), &mut dice);
        }
    }
    (!mesh.indices.is_empty()).then(|| Tag::new(None, Surface::Ground, 0).part(BLADES, Pattern::GRASS.plain(), mesh))
}

/// What lies on the lawn and leaves no grass: ground paint that is not faint, steps, shapes and rugs.
fn covers_in(scene: &Scene, area: Rect) -> Collider<()> {
    let mut gathered = Gathered::within(area.column());
    for group in scene.groups_near(area) {
        for part in group.parts().iter().filter(|part| part.bounds.plan().touches(&area)) {
            if part.is_ground_paint() && ![Pattern::MEADOW, Pattern::GRASS].contains(&part.material.pattern) {
                let is_thick =
                    |triangle: &&[u32]| triangle.iter().any(|&corner| part.mesh.tint(corner as usize)[3] > 160);
                let indices = part.mesh.indices.chunks_exact(3).filter(is_thick).flatten().copied().collect();
                gathered.add(&Mesh { indices, ..Mesh::clone(&part.mesh) }, ());
            } else if matches!(part.surface, Surface::Stairs | Surface::Shape)
                || part.bounds.size().y < MARGIN && part.instance.is_some()
            {
                gathered.add(&part.placed(), ());
            }
        }
    }
    gathered.finish()
}

/// Blades face up, as the lawn does, so that they fade into it.
fn add_tuft(mesh: &mut Mesh, root: V3, height: f64, dice: &mut Dice) {
    let (shade, dryness) = (0.88 + 0.12 * dice.share(), 0.12 * dice.share());
    for _ in 0..BLADES_IN_TUFT {
        let (way, height) = (heading(360.0 * dice.share()), height * (0.6 + 0.6 * dice.share()));
        let foot = root + lift(way * 0.1 * dice.share(), 0.0);
        let across = lift(way.perp() * 0.008, 0.0);
        let tip = foot + lift(way * height * 0.6 * dice.share(), height);
        for (point, rise) in [(foot - across, 0.0), (foot + across, 0.0), (tip, height)] {
            let light = shade * if rise > 0.0 { 1.0 } else { 0.78 };
            mesh.indices.push(mesh.positions.len() as u32);
            mesh.add_vertex(point, lift(way * 0.15, 1.0).normalize(), V2::new(root.x, -root.z));
            let shares = [light * (0.88 + dryness), light * 0.98, light * 0.86, rise / TALLEST_BLADE];
            mesh.tints.push(shares.map(|share| (255.0 * share) as u8));
        }
    }
}
