//! A shape where it stands: its doors and windows are cut while it is upright, and then it is tilted.

use super::Polygons;
use crate::construct::part::Tag;
use crate::construct::{Fill, Part, Shell, Symbol};
use crate::geometry::{Affine, Box3, Region, Ring, V3, carve, plan, ring};
use crate::lot::{GroupPaint, Id, Material};

/// A block-out shape on the lot.
pub struct Block {
    /// In the lot's coordinates, before it is tilted.
    pub upright: Polygons,
    /// The height of its lowest point.
    pub floor: f64,
    /// Its tilt, about an axis at height 0.
    pub turn: Affine,
}

impl Block {
    /// Tilts it about its foot, and lifts it until none of it is below that.
    pub fn leaning(&self) -> Affine {
        if self.turn == Affine::IDENTITY {
            return Affine::IDENTITY;
        }
        let about_zero = self.turn * Affine::from_translation(V3::NEG_Y * self.floor);
        let lowest =
            Box3::around(self.upright.vertices.iter().map(|&vertex| about_zero.transform_point3(vertex))).min.y;
        Affine::from_translation(V3::Y * (self.floor - lowest)) * about_zero
    }

    /// As it leans, without its doors and windows.
    pub fn polygons(mut self) -> Polygons {
        let leaning = self.leaning();
        for vertex in &mut self.upright.vertices {
            *vertex = leaning.transform_point3(*vertex);
        }
        self.upright
    }

    /// Adds a part for each face group, in its own paint or else in the shape's material.
    pub(in crate::construct) fn add_parts(
        &self,
        (owner, tag): (Id, Tag),
        shell: &Shell,
        (material, paint): (Material, &GroupPaint),
        parts: &mut Vec<Part>,
    ) {
        let mut meshes = self.upright.meshes();
        let area = Box3::around(self.upright.vertices.iter().copied()).plan();
        for cutter in shell.holes(area).into_iter().filter_map(|hole| hole.cutter_in(owner)) {
            let faces: Vec<Vec<V3>> = cutter.faces.iter().map(|face| cutter.points(face)).collect();
            let lining = carve(meshes.values_mut(), &faces);
            meshes.entry("bore").or_default().append(&lining);
        }
        let leaning = self.leaning();
        for (group, mesh) in meshes.into_iter().filter(|(_, mesh)| !mesh.indices.is_empty()) {
            parts.push(tag.part(group, paint.get(group).copied().unwrap_or(material), mesh).moved(&leaning));
        }
    }

    /// As a plan shows it.
    pub(in crate::construct) fn symbol(self) -> Symbol {
        let polygons = self.polygons();
        // Seen from above, a face that looks up winds backward.
        let faces =
            polygons.faces.iter().map(|face| polygons.points(face).into_iter().rev().map(plan).collect::<Ring>());
        let upward: Vec<Ring> = faces.filter(|face| ring::area(face) > 0.0).collect();
        Symbol::Area("shape", Region::filled(&upward), Fill::Shaded)
    }
}
