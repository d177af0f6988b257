//! Block-out shapes, as polygons over shared vertices and as meshes.
//!
//! Guarantee: a shape is closed (but for the plane), faces outward, and its bounds equal its size.

mod kinds;
mod polygons;

pub(super) use kinds::build as of_kind;
pub use polygons::{Polygons, PolygonsInfo};

use super::part::Tag;
use super::{Fill, Part, Symbol};
use crate::geometry::{Region, Ring, plan, ring};
use crate::lot::{GroupPaint, Material};

/// Adds a part for each face group, in its own paint or else in the shape's material.
pub(super) fn add_groups(polygons: &Polygons, tag: Tag, material: Material, paint: &GroupPaint, parts: &mut Vec<Part>) {
    for (group, mesh) in polygons.meshes() {
        tag.push(parts, group, paint.get(group).copied().unwrap_or(material), mesh);
    }
}

/// A shape as a plan shows it.
pub(super) fn from_above(polygons: &Polygons) -> Symbol {
    // Seen from above, a face that looks up winds backward.
    let faces = polygons.faces.iter().map(|face| polygons.points(face).into_iter().rev().map(plan).collect::<Ring>());
    let upward: Vec<Ring> = faces.filter(|face| ring::area(face) > 0.0).collect();
    Symbol::Area("shape", Region::filled(&upward), Fill::Shaded)
}
