//! Tells when two things have the same shape and materials, so that they can share a mesh.

use crate::construct::Part;
use crate::geometry::{Mesh, V3};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// To the millimetre. The odd offset keeps the round numbers that a house is full of away from where it steps.
fn rounded(value: f64) -> i64 {
    (value * 1000.0 + 0.3137).floor() as i64
}

/// What a thing has in one material.
#[derive(Default)]
struct Summary {
    /// The place, the facing and the tint of each corner of its main faces.
    corners: BTreeSet<([i64; 3], [i64; 3], [u8; 4])>,
    area: f64,
    /// The sum of its triangles' middles, each times its area.
    moment: V3,
}

/// The same for two things with the same corners and areas, each in its own axes. How a face was cut into triangles,
/// where its texture starts and how the facets of a handle or a pipe are turned depend on where it stands on the lot,
/// and are left out.
pub fn likeness(parts: &[(&Part, Mesh)]) -> u64 {
    let mut summaries: BTreeMap<String, Summary> = BTreeMap::new();
    for (part, mesh) in parts {
        let summary = summaries.entry(part.material.to_string()).or_default();
        let corner = |index: usize| {
            let facing = mesh.normals[index].map(|share| rounded(f64::from(share) / 10.0));
            (mesh.positions[index].to_array().map(rounded), facing, mesh.tint(index))
        };
        if !part.is_trim && !part.is_fine {
            summary.corners.extend(mesh.indices.iter().map(|&index| corner(index as usize)));
        }
        for [a, b, c] in mesh.triangles() {
            let area = (b - a).cross(c - a).length() / 2.0;
            summary.area += area;
            summary.moment += (a + b + c) / 3.0 * area;
        }
    }
    let mut hasher = DefaultHasher::new();
    for (material, Summary { corners, area, moment }) in summaries {
        let middle = (moment / area).to_array().map(|place| rounded(place / 5.0));
        (material, corners, rounded(area / 10.0), middle).hash(&mut hasher);
    }
    hasher.finish()
}
