//! The vertices of parts, as the surface shader reads them.

use super::materials::Materials;
use super::projection::vector;
use crate::construct::{Part, Surface};
use crate::lot::MaterialInfo;
use three_d::core::{Context, Program, Vec3, Vector4, VertexBuffer};

#[derive(Default)]
pub struct Vertices {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    /// The place in the texture, in repeats, and the texture's layer.
    uvs: Vec<Vec3>,
    /// A colour, and a [`finish`].
    paints: Vec<Vector4<u8>>,
}

/// The gloss in hundredths, plus 128 for glass, as the vertex shader unpacks it.
fn finish(info: &MaterialInfo) -> u8 {
    let gloss = (info.gloss * 100.0).round() as u8;
    if info.is_glass { gloss + 128 } else { gloss }
}

impl Vertices {
    pub fn of<'a>(parts: impl Iterator<Item = &'a Part>, materials: &mut Materials) -> Self {
        let mut vertices = Self::default();
        parts.for_each(|part| vertices.add(part, materials));
        vertices
    }

    fn add(&mut self, Part { mesh, material, surface, .. }: &Part, materials: &mut Materials) {
        let info = material.pattern.info();
        let [red, green, blue] = material.colour();
        let layer = materials.layer(material.pattern, *surface == Surface::Ground) as f32;
        let repeats_per_metre = 1.0 / info.size as f32;
        self.positions.extend(mesh.positions.iter().copied().map(vector));
        self.normals.extend(mesh.normals.iter().copied().map(Vec3::from));
        self.uvs.extend(mesh.uvs.iter().map(|[u, v]| Vec3::new(u * repeats_per_metre, v * repeats_per_metre, layer)));
        self.paints.resize(self.positions.len(), Vector4::new(red, green, blue, finish(info)));
    }

    pub fn pad_to(&mut self, count: usize) {
        for attribute in [&mut self.positions, &mut self.normals, &mut self.uvs] {
            attribute.resize(count, Vec3::new(0.0, 0.0, 0.0));
        }
        self.paints.resize(count, Vector4::new(0, 0, 0, 0));
    }
}

pub struct VertexBuffers {
    positions: VertexBuffer<Vec3>,
    normals: VertexBuffer<Vec3>,
    uvs: VertexBuffer<Vec3>,
    paints: VertexBuffer<Vector4<u8>>,
}

impl VertexBuffers {
    pub fn new(context: &Context, vertices: &Vertices) -> Self {
        Self {
            positions: VertexBuffer::new_with_data(context, &vertices.positions),
            normals: VertexBuffer::new_with_data(context, &vertices.normals),
            uvs: VertexBuffer::new_with_data(context, &vertices.uvs),
            paints: VertexBuffer::new_with_data(context, &vertices.paints),
        }
    }

    /// Overwrites those from one on.
    pub fn write(&mut self, first: u32, vertices: &Vertices) {
        // three-d takes the offset in bytes.
        let offset = first * size_of::<Vec3>() as u32;
        self.positions.fill_subset(offset, &vertices.positions);
        self.normals.fill_subset(offset, &vertices.normals);
        self.uvs.fill_subset(offset, &vertices.uvs);
        self.paints.fill_subset(first * size_of::<Vector4<u8>>() as u32, &vertices.paints);
    }

    pub fn apply(&self, program: &Program) {
        program.use_vertex_attribute("position", &self.positions);
        if program.requires_attribute("paint") {
            program.use_vertex_attribute("normal", &self.normals);
            program.use_vertex_attribute("uv", &self.uvs);
            program.use_vertex_attribute("paint", &self.paints);
        }
    }
}
