//! The shape of the land round the lot. It is level near the lot, and rises into hills.

use super::part_of;
use crate::construct::texture::noise;
use crate::construct::{Part, Surface};
use crate::geometry::{Mesh, Plane, Rect, Region, V2, V3, lift, smoothstep};
use crate::lot::{Material, Pattern, Scenery};
use std::collections::BTreeMap;

/// The mesh's lines lie this many times further from the lot, one after the other, out to the last distance.
const GROWTH: f64 = 1.22;
const HILLS_END: f64 = 1_500.0;
const HORIZON: f64 = 200_000.0;
/// South of the lot: where the pavement ends, the road ends, and the far pavement ends.
pub const STREET: [f64; 3] = [2.0, 8.5, 10.5];
const KERB: f64 = 0.1;
/// North of the lot: where the sand starts and where it meets the sea.
pub const BEACH: [f64; 2] = [4.0, 17.0];
const SEA_LEVEL: f64 = -0.9;

const ROAD: Material = Pattern::CONCRETE.tinted(0x6f_70_73);
const PAVEMENT: Material = Pattern::PAVING.tinted(0xc4_be_b2);
const SEA: Material = Pattern::WATER.tinted(0x2f_8f_ad);

/// The land round one lot.
pub struct Land {
    pub lot: Rect,
    pub scenery: Scenery,
}

/// Smooth noise from -0.5 to 0.5, with waves of about this many metres.
pub fn waves(at: V2, length: f64) -> f64 {
    noise(at / length / 256.0, 256.0, 256.0)
}

impl Land {
    /// How far a point is from the lot.
    pub fn distance(&self, at: V2) -> f64 {
        at.clamp(self.lot.min, self.lot.max).distance(at)
    }

    pub fn height(&self, at: V2) -> f64 {
        let distance = self.distance(at);
        let swell = (0.42 + waves(at, 330.0) + 0.4 * waves(at + 900.0, 130.0)).max(0.0);
        let steepness = if self.scenery == Scenery::Snow { 0.17 } else { 0.085 };
        let rise = smoothstep([40.0, 220.0], distance) * (1.0 - smoothstep([0.7 * HILLS_END, HILLS_END], distance));
        let hills = swell * steepness * distance * rise;
        match self.scenery {
            Scenery::Street => hills * smoothstep([45.0, 200.0], (at.y - self.lot.max.y).abs()),
            Scenery::Coast => {
                let bays = 1.0 + 1.2 * waves(at.with_y(0.0), 45.0) * smoothstep([0.0, 30.0], distance);
                let seaward = (-at.y - BEACH[0]).max(0.0) * bays / (BEACH[1] - BEACH[0]);
                hills * smoothstep([0.0, 160.0], at.y) + (SEA_LEVEL * seaward).max(-12.0)
            }
            _ => hills,
        }
    }

    /// Whether a tree may stand there.
    pub fn is_green(&self, at: V2) -> bool {
        match self.scenery {
            Scenery::Street => !(-1.0..STREET[2] + 1.0).contains(&(at.y - self.lot.max.y)),
            Scenery::Coast => at.y > -BEACH[0] + 1.0,
            _ => true,
        }
    }

    /// None for the lot itself and for the street.
    fn cover(&self, at: V2) -> Option<Material> {
        match self.scenery {
            _ if self.lot.contains(at) => None,
            Scenery::Street if (0.0..STREET[2]).contains(&(at.y - self.lot.max.y)) => None,
            Scenery::Coast if at.y < -BEACH[0] => Some(Pattern::SAND.plain()),
            _ => Some(Pattern::GRASS.plain()),
        }
    }

    /// Where the mesh is cut along one axis.
    fn lines(&self, axis: usize) -> Vec<f64> {
        let (min, max) = (self.lot.min[axis], self.lot.max[axis]);
        let margins = std::iter::successors(Some(BEACH[0]), |margin| Some(margin + (margin * (GROWTH - 1.0)).max(6.5)));
        let margins: Vec<f64> =
            margins.take_while(|&margin| margin < HILLS_END * GROWTH).chain([8_000.0, HORIZON]).collect();
        let across = (0..=2).map(|half| min + (max - min) * f64::from(half) / 2.0);
        margins
            .iter()
            .rev()
            .map(|margin| min - margin)
            .chain(across)
            .chain(margins.iter().map(|margin| max + margin))
            .collect()
    }

    pub fn parts(&self) -> Vec<Part> {
        let (columns, rows) = (self.lines(0), self.lines(1));
        let corners: Vec<(V3, V3)> =
            rows.iter().flat_map(|&z| columns.iter().map(move |&x| self.corner(V2::new(x, z)))).collect();
        // Each mesh with the numbers that it has given to corners.
        let mut meshes: BTreeMap<Material, (Mesh, BTreeMap<usize, u32>)> = BTreeMap::new();
        for (row, column) in (1..rows.len()).flat_map(|row| (1..columns.len()).map(move |column| (row, column))) {
            let middle = V2::new(columns[column - 1].midpoint(columns[column]), rows[row - 1].midpoint(rows[row]));
            let Some(material) = self.cover(middle) else { continue };
            let (mesh, numbers) = meshes.entry(material).or_default();
            let last = row * columns.len() + column;
            let first = last - columns.len() - 1;
            for corner in [first, last, first + 1, first, last - 1, last] {
                let number = *numbers.entry(corner).or_insert_with(|| {
                    let (point, normal) = corners[corner];
                    mesh.add_vertex(point, normal, V2::new(point.x, -point.z));
                    mesh.positions.len() as u32 - 1
                });
                mesh.indices.push(number);
            }
        }
        let mut parts: Vec<Part> =
            meshes.into_iter().map(|(material, (mesh, _))| part_of(Surface::Ground, material, mesh)).collect();
        match self.scenery {
            Scenery::Street => parts.extend(self.street(&columns)),
            Scenery::Coast => parts.push(sea(&columns, &rows)),
            _ => {}
        }
        parts
    }

    fn corner(&self, at: V2) -> (V3, V3) {
        let step = 1.0 + 0.1 * self.distance(at);
        let slope = |way: V2| (self.height(at + way * step) - self.height(at - way * step)) / (2.0 * step);
        (lift(at, self.height(at)), V3::new(-slope(V2::X), 1.0, -slope(V2::Y)).normalize())
    }

    fn street(&self, columns: &[f64]) -> [Part; 3] {
        const DASH: f64 = 2.5;
        let [mut road, mut pavements, mut dashes] = <[Mesh; 3]>::default();
        let [near, far, end] = STREET.map(|offset| self.lot.max.y + offset);
        let lay = |mesh: &mut Mesh, x: [f64; 2], z: [f64; 2], height: f64| {
            mesh.add_lying(&Rect::new(x, z).into(), Plane::level(height), true);
        };
        for pair in columns.windows(2) {
            let (x, levels) = ([pair[0], pair[1]], [-KERB, 0.0].map(Plane::level));
            lay(&mut road, x, [near, far], -KERB);
            lay(&mut pavements, x, [self.lot.max.y, near], 0.0);
            lay(&mut pavements, x, [far, end], 0.0);
            pavements.add_side(V2::new(x[1], near), V2::new(x[0], near), levels[0], levels[1]);
            pavements.add_side(V2::new(x[0], far), V2::new(x[1], far), levels[0], levels[1]);
        }
        let (along, middle) = (self.lot.grown(80.0), near.midpoint(far));
        for index in 0..(along.size().x / DASH / 2.0) as u32 {
            let start = along.min.x + 2.0 * DASH * f64::from(index);
            lay(&mut dashes, [start, start + DASH], [middle - 0.06, middle + 0.06], 0.015 - KERB);
        }
        [(ROAD, road), (PAVEMENT, pavements), (Pattern::PAINT.plain(), dashes)]
            .map(|(material, mesh)| part_of(Surface::Floor, material, mesh))
    }
}

/// It is cut as the land is, which keeps the depths of the two alike.
fn sea(columns: &[f64], rows: &[f64]) -> Part {
    let mut mesh = Mesh::default();
    let coarse = |lines: &[f64]| lines.iter().step_by(4).chain(lines.last()).copied().collect::<Vec<f64>>();
    let columns = coarse(columns);
    let rows = coarse(&rows[..rows.partition_point(|&z| z <= -BEACH[0])]);
    for (x, z) in columns.windows(2).flat_map(|x| rows.windows(2).map(move |z| ([x[0], x[1]], [z[0], z[1]]))) {
        mesh.add_lying(&Rect::new(x, z).into(), Plane::level(SEA_LEVEL), true);
    }
    part_of(Surface::Water, SEA, mesh)
}

/// Level grass up to the lot's edge; or soil at this height under all of it.
pub fn level(lot: Rect, soil: Option<f64>) -> Part {
    /// Rings that grow outward keep the triangles near the lot small, and so their depths exact.
    const MARGINS: [f64; 5] = [0.0, 60.0, 600.0, 6000.0, HORIZON];
    let mut mesh = Mesh::default();
    let level = Plane::level(soil.unwrap_or(0.0));
    for pair in MARGINS.map(|margin| lot.grown(margin).corners().to_vec()).windows(2) {
        let ring = Region::from_shapes(vec![vec![pair[1].clone(), pair[0].iter().rev().copied().collect()]]);
        mesh.add_lying(&ring, level, true);
    }
    if soil.is_some() {
        mesh.add_lying(&lot.into(), level, true);
    }
    part_of(Surface::Ground, if soil.is_some() { Pattern::EARTH } else { Pattern::GRASS }.plain(), mesh)
}
