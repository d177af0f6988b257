//! Unites solids into one watertight STL file. Mesh booleans would add a fifteenth to the core's download, and few
//! people print, so this is a wasm module of its own. `src/exchange/print.rs` says what the solids are.

use manifold_rust::boolean3::boolean;
use manifold_rust::impl_mesh::ManifoldImpl;
use manifold_rust::linalg::{Vec3, cross, dot, length};
use manifold_rust::manifold::Manifold;
use manifold_rust::types::{MeshGL64, OpType};
use std::collections::BTreeSet;
use wasm_bindgen::prelude::*;

const HEADER_BYTES: usize = 80;
/// Points are written on a grid with this many steps along the model. Single precision holds all of them apart.
const GRID_STEPS: f64 = 1e6;
/// A loose piece that is smaller than a cube of this many steps is left over from rounding.
const SPECK: f64 = 500.0;

/// A binary STL file. `counts` has the number of each solid's points and of its triangles. One with no triangles, or
/// whose triangles do not close, is the hull of its points.
#[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn unite(title: &str, counts: &[u32], mut points: &[f64], mut triangles: &[u32]) -> Vec<u8> {
    let step = points.iter().copied().fold(0.0, f64::max) / GRID_STEPS;
    let mut solids = Vec::new();
    for &[point_count, triangle_count] in counts.as_chunks().0 {
        let own_points = points.split_off(..3 * point_count as usize).unwrap_or_default();
        let own_triangles = triangles.split_off(..3 * triangle_count as usize).unwrap_or_default();
        solids.push(solid(own_points, own_triangles));
    }
    solids.retain(|solid| !solid.is_empty());
    let whole = union(solids).simplify(4.0 * step);
    // A hollow would only trap resin, and a speck puzzle a slicer.
    let is_a_piece = |shell: &Manifold| signed_volume(shell) > (SPECK * step).powi(3);
    let shells: Vec<Manifold> = whole.decompose().into_iter().filter(is_a_piece).collect();
    stl(title, &shells, step)
}

fn solid(points: &[f64], triangles: &[u32]) -> Manifold {
    let tri_verts = triangles.iter().map(|&index| index.into()).collect();
    let mesh = MeshGL64 { num_prop: 3, vert_properties: points.to_vec(), tri_verts, ..MeshGL64::default() };
    let closed = Some(Manifold::from_mesh_gl64(&mesh)).filter(|closed| !closed.is_empty());
    let corners = || points.as_chunks().0.iter().map(|&[x, y, z]| Vec3::new(x, y, z)).collect::<Vec<_>>();
    closed.unwrap_or_else(|| Manifold::hull(&corners()))
}

/// Neighbours are united first, which keeps the meshes small for longest.
fn union(mut solids: Vec<Manifold>) -> Manifold {
    if solids.len() < 2 {
        return solids.pop().unwrap_or_default();
    }
    let middle = |solid: &Manifold, axis: usize| {
        let centre = solid.bounding_box().center();
        [centre.x, centre.y, centre.z][axis]
    };
    let spread = |&axis: &usize| {
        let places = || solids.iter().map(|solid| middle(solid, axis));
        places().fold(f64::MIN, f64::max) - places().fold(f64::MAX, f64::min)
    };
    let axis = (0..3).max_by(|a, b| spread(a).total_cmp(&spread(b))).unwrap_or(0);
    solids.sort_by(|a, b| middle(a, axis).total_cmp(&middle(b, axis)));
    let others = solids.split_off(solids.len() / 2);
    // The library's own `union` would bring its second engine along, which doubles the download.
    Manifold::from_impl(boolean(union(solids).as_impl(), union(others).as_impl(), OpType::Add))
}

/// Negative for the skin of a hollow.
fn signed_volume(shell: &Manifold) -> f64 {
    let shell = shell.as_impl();
    let volumes = triangles(shell, &shell.vert_pos).map(|[a, b, c]| dot(a, cross(b, c)));
    volumes.sum::<f64>() / 6.0
}

/// `points` has a place for each of the shell's vertices.
fn triangles<'a>(shell: &'a ManifoldImpl, points: &'a [Vec3]) -> impl Iterator<Item = [Vec3; 3]> + 'a {
    shell
        .halfedge
        .as_chunks()
        .0
        .iter()
        .map(|edges: &[_; 3]| edges.each_ref().map(|edge| points[edge.start_vert as usize]))
}

fn stl(title: &str, shells: &[Manifold], step: f64) -> Vec<u8> {
    // A file that starts with "solid" is taken for text.
    let title = if title.starts_with("solid") { format!(" {title}") } else { title.to_owned() };
    let end = (0..=HEADER_BYTES).rfind(|&end| title.is_char_boundary(end)).unwrap_or(0);
    let mut file = title.as_bytes()[..end].to_vec();
    file.resize(HEADER_BYTES, b' ');
    file.extend((shells.iter().map(Manifold::num_tri).sum::<usize>() as u32).to_le_bytes());
    let mut taken = BTreeSet::new();
    for shell in shells.iter().map(Manifold::as_impl) {
        let points: Vec<Vec3> = shell.vert_pos.iter().map(|&point| own_place(point, step, &mut taken)).collect();
        for [a, b, c] in triangles(shell, &points) {
            let area = cross(b - a, c - a);
            let normal = area / length(area).max(f64::MIN_POSITIVE);
            for number in [normal, a, b, c].into_iter().flat_map(|vector| [vector.x, vector.y, vector.z]) {
                file.extend((number as f32).to_le_bytes());
            }
            file.extend([0, 0]);
        }
    }
    file
}

/// The nearest free point of the grid. The format knows a corner only by its place, so two in one place would read as
/// one, and four faces would seem to share an edge.
fn own_place(point: Vec3, step: f64, taken: &mut BTreeSet<[i64; 3]>) -> Vec3 {
    let mut place = [point.x, point.y, point.z].map(|value| (value / step).round() as i64);
    while !taken.insert(place) {
        place[0] += 1;
    }
    // As it will be read, so that the normals agree with it.
    let [x, y, z] = place.map(|steps| f64::from((steps as f64 * step) as f32));
    Vec3::new(x, y, z)
}
