//! A mesh that is stored in a kind, as an imported model's is.

use crate::geometry::{Box3, Mesh, V2, V3};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Three numbers of 16 bits for the place, three of 8 for the normal, and three of 8 for the colour.
const VERTEX_BYTES: usize = 12;
const INDEX_BYTES: usize = 4;
const PLACE_STEPS: f64 = u16::MAX as f64;

/// Triangles in a box. Every index is that of one of its vertices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PackedMeshText", into = "PackedMeshText")]
pub struct PackedMesh {
    vertices: Vec<[u8; VERTEX_BYTES]>,
    indices: Vec<u32>,
}

/// A mesh as base64, with the least significant byte of each number first.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PackedMeshText {
    /// For each: x, y and z in 65,535ths of the box, a normal in signed 127ths, and what red, green and blue are
    /// multiplied by, in 255ths.
    vertices: String,
    /// Three vertex numbers of 32 bits for each, anticlockwise seen from outside.
    triangles: String,
}

impl From<PackedMesh> for PackedMeshText {
    fn from(mesh: PackedMesh) -> Self {
        let indices: Vec<u8> = mesh.indices.iter().flat_map(|index| index.to_le_bytes()).collect();
        Self { vertices: STANDARD.encode(mesh.vertices.as_flattened()), triangles: STANDARD.encode(indices) }
    }
}

impl TryFrom<PackedMeshText> for PackedMesh {
    type Error = &'static str;
    fn try_from(text: PackedMeshText) -> Result<Self, Self::Error> {
        let decoded = |text: &str| STANDARD.decode(text).map_err(|_| "a mesh is written in base64");
        let (vertices, triangles) = (decoded(&text.vertices)?, decoded(&text.triangles)?);
        if triangles.is_empty() || vertices.len() % VERTEX_BYTES != 0 || triangles.len() % (3 * INDEX_BYTES) != 0 {
            return Err("a mesh has 12 bytes for each vertex and for each triangle, and at least one triangle");
        }
        let vertices = vertices.as_chunks().0.to_vec();
        let indices: Vec<u32> = triangles.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        if indices.iter().any(|&index| index as usize >= vertices.len()) {
            return Err("a triangle names a vertex that its mesh does not have");
        }
        Ok(Self { vertices, indices })
    }
}

impl PackedMesh {
    /// Of a mesh that lies within a box which is not flat.
    pub fn new(mesh: &Mesh, bounds: Box3) -> Self {
        let vertex = |index: usize| {
            let place = ((mesh.positions[index] - bounds.min) / bounds.size() * PLACE_STEPS).round();
            let [[x0, x1], [y0, y1], [z0, z1]] = place.to_array().map(|steps| (steps as u16).to_le_bytes());
            let [nx, ny, nz] = mesh.normals[index].map(|share| ((share * 127.0).round() as i8).cast_unsigned());
            let [red, green, blue, _] = mesh.tint(index);
            [x0, x1, y0, y1, z0, z1, nx, ny, nz, red, green, blue]
        };
        Self { vertices: (0..mesh.positions.len()).map(vertex).collect(), indices: mesh.indices.clone() }
    }

    /// As many as it has, or as its vertices cost if those are more.
    pub fn triangle_count(&self) -> usize {
        self.indices.len().max(self.vertices.len()) / 3
    }

    /// Stretched to fill a box.
    pub fn unpacked(&self, bounds: Box3) -> Mesh {
        let mut mesh = Mesh { indices: self.indices.clone(), ..Mesh::default() };
        for &[x0, x1, y0, y1, z0, z1, nx, ny, nz, red, green, blue] in &self.vertices {
            let steps = V3::from_array([[x0, x1], [y0, y1], [z0, z1]].map(|bytes| u16::from_le_bytes(bytes).into()));
            let point = bounds.min + steps / PLACE_STEPS * bounds.size();
            let normal = V3::from_array([nx, ny, nz].map(|byte| byte.cast_signed().into())).normalize_or(V3::Y);
            let [across, up] = Mesh::texture_axes(normal);
            mesh.add_vertex(point, normal, V2::new(point.dot(across), point.dot(up)));
            mesh.tints.push([red, green, blue, u8::MAX]);
        }
        mesh
    }
}
