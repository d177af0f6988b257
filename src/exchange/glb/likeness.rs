//! Tells when two things have the same shape and materials, so that they can share a mesh.

use super::materials::Look;
use crate::geometry::Mesh;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// To the millimetre. The odd offset keeps the round numbers that a house is full of away from where it steps.
fn rounded(value: f64) -> i64 {
    (value * 1000.0 + 0.3137).floor() as i64
}

/// The same for two sets of meshes with the same corners and areas. How a face was cut into triangles, and where its
/// texture starts, depend on where it stands on the lot, and are left out.
pub fn likeness(meshes: &BTreeMap<Look, Mesh>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (look, mesh) in meshes {
        let corner = |index: usize| {
            let facing = mesh.normals[index].map(|share| rounded(f64::from(share) / 10.0));
            (mesh.positions[index].to_array().map(rounded), facing, mesh.tint(index))
        };
        let corners: BTreeSet<_> = mesh.indices.iter().map(|&index| corner(index as usize)).collect();
        let area: f64 = mesh.triangles().map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum();
        (look.material.to_string(), look.is_blended, corners, rounded(area / 10.0)).hash(&mut hasher);
    }
    hasher.finish()
}
