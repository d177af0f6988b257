//! Gives a stored mesh less detail, by joining the vertices that lie in one cell of a grid and face one way.

use super::Detail;
use crate::geometry::{Box3, Mesh};
use std::collections::BTreeMap;

/// At each detail, a mesh with no more triangles than this is left as it is.
const FEW_ENOUGH: [usize; 3] = [usize::MAX, 3_000, 800];
/// The cells along the longest side of its box.
const CELLS: [f64; 3] = [f64::INFINITY, 48.0, 16.0];

pub(super) fn at_detail(mesh: Mesh, bounds: Box3, detail: Detail) -> Mesh {
    if mesh.triangle_count() <= detail.pick(FEW_ENOUGH) {
        return mesh;
    }
    let side = bounds.size().max_element() / detail.pick(CELLS);
    let cell_of =
        |index: u32| ((mesh.positions[index as usize] - bounds.min) / side).to_array().map(|steps| steps as u32);
    let mut coarse = Mesh::default();
    let mut places = BTreeMap::new();
    let mut joined = BTreeMap::new();
    for triangle in mesh.indices.chunks_exact(3) {
        let [a, b, c] = [0, 1, 2].map(|corner| cell_of(triangle[corner]));
        for &index in triangle.iter().filter(|_| a != b && b != c && c != a) {
            let (cell, old) = (cell_of(index), index as usize);
            let facing = mesh.normals[old].map(|share| share.round() as i8);
            let new = joined.entry((cell, facing)).or_insert_with(|| {
                // All that face different ways share one place, so that no crack opens.
                coarse.positions.push(*places.entry(cell).or_insert(mesh.positions[old]));
                coarse.normals.push(mesh.normals[old]);
                coarse.uvs.push(mesh.uvs[old]);
                coarse.tints.push(mesh.tint(old));
                coarse.positions.len() as u32 - 1
            });
            coarse.indices.push(*new);
        }
    }
    coarse
}
