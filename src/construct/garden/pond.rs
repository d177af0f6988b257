//! Fills a hollow in the ground with water.

use crate::construct::ground::Terrain;
use crate::geometry::{Region, Ring, V2, plan};
use crate::lot::Pond;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

/// A full pond stands this many millimetres below where it would run out.
const FREEBOARD: i32 = 40;
/// Shallower water than this, in millimetres, is no pond.
const SHALLOWEST: i32 = 20;
/// The corners that one is joined to by the edges of the ground's triangles, in order round it.
const NEIGHBOURS: [[i32; 2]; 6] = [[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1]];

type Corner = [i32; 2];

pub struct Water {
    pub region: Region,
    pub height: f64,
}

fn neighbours(corner: Corner) -> [Corner; 6] {
    NEIGHBOURS.map(|step| [corner[0] + step[0], corner[1] + step[1]])
}

/// None where the ground holds no water.
pub fn fill(pond: &Pond, terrain: &Terrain) -> Option<Water> {
    let start = (pond.at.get() / terrain.tile).round().to_array().map(|index| index as i32);
    let is_outlet = |corner: Corner| {
        let is_on_border = (0..2).any(|axis| corner[axis] <= 0 || corner[axis] >= terrain.size[axis]);
        is_on_border || terrain.position(corner).distance(pond.at.get()) > pond.radius.get()
    };
    let bottom = downhill(terrain, start, &is_outlet);
    let (flooded, spill) = flood(terrain, bottom, &is_outlet);
    let level = pond.water_level.map_or(i32::MAX, |level| level.0).min(spill - FREEBOARD);
    if level < terrain.millimetres(bottom) + SHALLOWEST {
        return None;
    }
    let wet: BTreeSet<Corner> =
        flooded.into_iter().filter(|&(_, reached_at)| reached_at < level).map(|(corner, _)| corner).collect();
    let height = f64::from(level) / 1000.0;
    Some(Water { region: Region::filled(&shores(terrain, &wet, height)), height })
}

/// Where water that is poured at a corner comes to rest.
fn downhill(terrain: &Terrain, mut corner: Corner, is_outlet: &dyn Fn(Corner) -> bool) -> Corner {
    loop {
        let lowest = neighbours(corner).into_iter().min_by_key(|&next| terrain.millimetres(next)).unwrap_or(corner);
        if is_outlet(corner) || terrain.millimetres(lowest) >= terrain.millimetres(corner) {
            return corner;
        }
        corner = lowest;
    }
}

/// Raises the water from a corner until it runs out. Gives the level at which it reaches each corner, and the last.
fn flood(terrain: &Terrain, bottom: Corner, is_outlet: &dyn Fn(Corner) -> bool) -> (BTreeMap<Corner, i32>, i32) {
    let mut level = terrain.millimetres(bottom);
    let mut flooded = BTreeMap::new();
    let mut shore = BinaryHeap::from([Reverse((level, bottom))]);
    while let Some(Reverse((height, corner))) = shore.pop() {
        level = level.max(height);
        if is_outlet(corner) {
            break;
        }
        if flooded.contains_key(&corner) {
            continue;
        }
        flooded.insert(corner, level);
        let dry = neighbours(corner).into_iter().filter(|next| !flooded.contains_key(next));
        shore.extend(dry.map(|next| Reverse((terrain.millimetres(next), next))));
    }
    (flooded, level)
}

/// The rings where the ground comes up through the water: the outer shore, and that of each island.
fn shores(terrain: &Terrain, wet: &BTreeSet<Corner>, height: f64) -> Vec<Ring> {
    // The shore crosses each edge from a wet corner to a dry one, and then the next such edge of the same triangle.
    let mut onward: BTreeMap<[Corner; 2], [Corner; 2]> = BTreeMap::new();
    for &corner in wet {
        let around = neighbours(corner);
        for (index, dry) in around.into_iter().enumerate().filter(|(_, other)| !wet.contains(other)) {
            let third = around[(index + 1) % around.len()];
            onward.insert([corner, dry], if wet.contains(&third) { [third, dry] } else { [corner, third] });
        }
    }
    let crossing = |edge: [Corner; 2]| -> V2 {
        let [under, over] = edge.map(|corner| terrain.point(corner));
        plan(under.lerp(over, (height - under.y) / (over.y - under.y)))
    };
    let mut rings = Vec::new();
    while let Some((first, mut edge)) = onward.pop_first() {
        let mut ring = vec![crossing(first)];
        while let Some(next) = onward.remove(&edge) {
            ring.push(crossing(edge));
            edge = next;
        }
        rings.push(ring);
    }
    rings
}
