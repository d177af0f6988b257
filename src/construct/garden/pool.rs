//! A pool: a lined basin with steps, a ring of coping, and water.

use crate::construct::ground::Terrain;
use crate::construct::kept::Job;
use crate::construct::part::Tag;
use crate::construct::tables::WANTED_SLABS;
use crate::construct::{FLOOR_THICKNESS, Part, Shell, Surface};
use crate::geometry::{Mesh, Plane, Prism, Region, V2, ring};
use crate::lot::{Id, Pattern, Pool};

pub const COPING_WIDTH: f64 = 0.35;
/// How far the coping stands above the rim, and the water lies below it.
pub const COPING_RISE: f64 = 0.04;
const FREEBOARD: f64 = 0.12;
const RISER: f64 = 0.25;
const TREAD: f64 = 0.32;
/// The radius of the top step.
const LANDING: f64 = 0.6;
const MOST_STEPS: u32 = 6;

/// The height of the highest floor of level 1 that the pool is in, or else of the highest ground round it.
pub fn rim_height(job: &Job, region: &Region) -> f64 {
    let slabs = job.near(WANTED_SLABS, region.bounds().column()).into_iter();
    let floors = slabs.filter(|slab| slab.storey.level == 1 && slab.region.overlaps(region)).map(|slab| slab.top);
    floors.reduce(f64::max).unwrap_or_else(|| highest_round(region, &Shell::new(job).ground(region.bounds())))
}

fn highest_round(region: &Region, terrain: &Terrain) -> f64 {
    let heights = region.edges().flat_map(|edge| terrain.draped(edge)).flat_map(|(_, heights)| heights);
    heights.reduce(f64::max).unwrap_or(0.0)
}

/// `plan` is that of the water with the coping round it.
pub fn add_parts(pool: &Pool, owner: Id, plan: &Region, rim: f64, parts: &mut Vec<Part>) {
    let (water, tag) = (pool.region(), Tag::new(owner, Surface::Garden, 1));
    let (floor, under_coping) = (rim - pool.depth.get(), rim - FLOOR_THICKNESS);
    let coping = Prism::level(plan.minus(&water), under_coping, rim + COPING_RISE);
    tag.add(parts, "coping", pool.coping_material, |mesh| mesh.add_prism(&coping));
    tag.add(parts, "lining", pool.material, |mesh| {
        mesh.add_lying(&water, Plane::level(floor), true);
        for edge in water.edges() {
            mesh.add_side(edge.b, edge.a, Plane::level(floor), Plane::level(under_coping));
        }
    });
    tag.add(parts, "steps", pool.material, |mesh| add_steps(mesh, &water, pool.outline[0].get(), [floor, rim]));
    Tag::new(owner, Surface::Water, 1).add(parts, "water", Pattern::WATER.plain(), |mesh| {
        mesh.add_lying(&water, Plane::level(rim - FREEBOARD), true);
    });
}

/// Round steps that fan out from a corner. They take no more than half of the pool's length.
fn add_steps(mesh: &mut Mesh, water: &Region, corner: V2, [floor, rim]: [f64; 2]) {
    let count = (((rim - floor) / RISER).round() as u32).clamp(2, MOST_STEPS + 1) - 1;
    let riser = (rim - floor) / f64::from(count + 1);
    let room = water.bounds().size().max_element() / 2.0;
    let shrink = (room / (LANDING + TREAD * f64::from(count - 1))).min(1.0);
    let mut higher = Region::default();
    for step in 0..count {
        let radius = (LANDING + TREAD * f64::from(step)) * shrink;
        let disc = Region::simple(ring::circle(32).into_iter().map(|way| corner + way * radius).collect());
        let top = rim - riser * f64::from(step + 1);
        mesh.add_prism(&Prism::level(disc.intersection(water).minus(&higher), floor, top));
        higher = disc;
    }
}
