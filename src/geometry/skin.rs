//! Surfaces of rounded things. They are drawn and bent as bare triangles, and get their normals last.

use super::{Box3, Mesh, Ring, V2, V3};
use std::collections::BTreeMap;

/// Faces that meet at more than about 53° keep a sharp edge. So one bevel of 45° is shaded as a round edge.
const CREASE_COSINE: f64 = 0.6;
/// Corners that round to the same multiple of this are one.
const WELD: f64 = 1e-5;

/// Triangles, anticlockwise seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Skin {
    triangles: Vec<[V3; 3]>,
}

impl Skin {
    /// Joins each loop to the next. All have as many points, and run as outer rings do when the next is above.
    pub fn add_loft(&mut self, loops: &[Vec<V3>]) {
        for pair in loops.windows(2) {
            let (low, high) = (&pair[0], &pair[1]);
            for index in 0..low.len() {
                let next = (index + 1) % low.len();
                self.triangles.push([low[index], high[index], high[next]]);
                self.triangles.push([low[index], high[next], low[next]]);
            }
        }
    }

    /// Adds a flat shape with holes, as [`Mesh::add_shape`] does.
    pub fn add_cap(&mut self, shape: &[Ring], normal: V3, place: &dyn Fn(V2) -> V3) {
        let mut cap = Mesh::default();
        cap.add_shape(shape, normal, place);
        self.triangles.extend(cap.triangles());
    }

    /// Moves every corner, in a way that must not mirror it.
    pub fn bend(&mut self, moved: impl Fn(V3) -> V3) {
        for corner in self.triangles.as_flattened_mut() {
            *corner = moved(*corner);
        }
    }

    /// Shades it smoothly but for its creases, and lays a texture on it whose grain runs the long way.
    pub fn into_mesh(self) -> Mesh {
        let size = Box3::around(self.triangles.as_flattened().iter().copied()).size();
        let faces: Vec<Face> = self.triangles.into_iter().filter_map(Face::new).collect();
        let mut corners_at: BTreeMap<[i32; 3], Vec<usize>> = BTreeMap::new();
        for (index, corner) in faces.iter().flat_map(|face| face.corners).enumerate() {
            corners_at.entry((corner / WELD).round().to_array().map(|steps| steps as i32)).or_default().push(index);
        }
        let mut mesh = Mesh { indices: vec![0; 3 * faces.len()], ..Mesh::default() };
        for corners in corners_at.values() {
            let first = mesh.positions.len();
            let position = faces[corners[0] / 3].corners[corners[0] % 3];
            for &corner in corners {
                let face = &faces[corner / 3];
                let round_about = corners.iter().map(|other| &faces[other / 3]);
                let smooth_with = round_about.filter(|other| other.normal.dot(face.normal) > CREASE_COSINE);
                // Weighted by area, a wide face stays flat and its narrow bevel takes the whole turn.
                let normal = smooth_with.map(|other| other.normal * other.area).sum::<V3>().normalize_or(face.normal);
                mesh.indices[corner] = vertex_since(&mut mesh, first, position, normal, face.uv(position, size));
            }
        }
        mesh
    }
}

/// Adds a vertex, unless one from `first` on has the same normal and place in the texture.
fn vertex_since(mesh: &mut Mesh, first: usize, position: V3, normal: V3, uv: V2) -> u32 {
    let is_same = |&index: &usize| {
        mesh.normals[index] == normal.as_vec3().to_array() && mesh.uvs[index] == uv.as_vec2().to_array()
    };
    if let Some(index) = (first..mesh.positions.len()).find(is_same) {
        return index as u32;
    }
    mesh.add_vertex(position, normal, uv);
    mesh.positions.len() as u32 - 1
}

struct Face {
    corners: [V3; 3],
    normal: V3,
    area: f64,
}

impl Face {
    /// None where a loop has shrunk to a point or a line.
    fn new(corners: [V3; 3]) -> Option<Self> {
        let (normal, doubled_area) = Mesh::area_vector(&corners).normalize_and_length();
        (doubled_area > WELD * WELD).then_some(Self { corners, normal, area: doubled_area / 2.0 })
    }

    /// The point as it is seen along the axis that the face looks along most.
    fn uv(&self, point: V3, size: V3) -> V2 {
        let facing = self.normal.abs().max_position();
        let (one, other) = ((facing + 1) % 3, (facing + 2) % 3);
        if size[one] >= size[other] { V2::new(point[one], point[other]) } else { V2::new(point[other], point[one]) }
    }
}
