//! The vertices of parts, as the surface shader reads them.

use super::materials::Materials;
use super::projection::vector;
use crate::construct::model::Detail;
use crate::construct::scenery::BLADES;
use crate::construct::{Part, Surface};
use crate::geometry::Mesh;
use crate::lot::Pattern;
use three_d::core::{Context, Program, Vec3, Vec4, Vector4, VertexBuffer};

#[derive(Default)]
pub struct Vertices {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    /// The place in the texture, in repeats, the texture's layer, and the opacity.
    uvs: Vec<Vec4>,
    /// A colour, and a [`finish`].
    paints: Vec<Vector4<u8>>,
}

/// How a surface takes the light. `shaders/light.glsl` has the same numbers.
#[derive(Clone, Copy)]
enum Shading {
    Plain,
    /// The pane of a window, a door or a roof.
    Window,
    /// The glass of a piece of furniture.
    Clear,
    Water,
    Glowing,
    Leafy,
    /// Of grass.
    Blade,
    Metal,
}

/// The shading times 32, plus the gloss out of 31, as the vertex shader unpacks it.
fn finish(part: &Part) -> u8 {
    let (pattern, info) = (part.material.pattern, part.material.pattern.info());
    let shading = match pattern {
        Pattern::WATER => Shading::Water,
        Pattern::LIGHT => Shading::Glowing,
        Pattern::LEAF => Shading::Leafy,
        Pattern::GRASS if part.group == BLADES => Shading::Blade,
        _ if info.is_metal => Shading::Metal,
        _ if info.is_glass && part.instance.is_some() => Shading::Clear,
        _ if info.is_glass => Shading::Window,
        _ => Shading::Plain,
    };
    32 * shading as u8 + (info.gloss * 31.0).round() as u8
}

impl Vertices {
    /// In the lot's coordinates.
    pub fn of<'a>(parts: impl Iterator<Item = &'a Part>, detail: Detail, materials: &mut Materials) -> Self {
        let mut vertices = Self::default();
        for part in parts {
            vertices.add(&part.placed_at(detail), part, materials);
        }
        vertices
    }

    pub fn count(&self) -> u32 {
        self.positions.len() as u32
    }

    /// Adds a mesh with the looks of a part.
    pub fn add(&mut self, mesh: &Mesh, part: &Part, materials: &mut Materials) {
        let pattern = part.material.pattern;
        let colour = part.material.colour();
        let finish = finish(part);
        let layer = materials.layer(pattern, part.surface == Surface::Ground) as f32;
        let repeats_per_metre = 1.0 / materials.own.repeat_of(pattern).as_vec2();
        self.positions.extend(mesh.positions.iter().copied().map(vector));
        self.normals.extend(mesh.normals.iter().copied().map(Vec3::from));
        for (index, [u, v]) in mesh.uvs.iter().enumerate() {
            let tint = mesh.tint(index);
            let tinted = |channel: usize| (u16::from(colour[channel]) * u16::from(tint[channel]) / 255) as u8;
            self.uvs.push(Vec4::new(
                u * repeats_per_metre.x,
                v * repeats_per_metre.y,
                layer,
                f32::from(tint[3]) / 255.0,
            ));
            self.paints.push(Vector4::new(tinted(0), tinted(1), tinted(2), finish));
        }
    }

    pub fn pad_to(&mut self, count: usize) {
        for attribute in [&mut self.positions, &mut self.normals] {
            attribute.resize(count, Vec3::new(0.0, 0.0, 0.0));
        }
        self.uvs.resize(count, Vec4::new(0.0, 0.0, 0.0, 0.0));
        self.paints.resize(count, Vector4::new(0, 0, 0, 0));
    }
}

pub struct VertexBuffers {
    positions: VertexBuffer<Vec3>,
    normals: VertexBuffer<Vec3>,
    uvs: VertexBuffer<Vec4>,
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
        self.uvs.fill_subset(first * size_of::<Vec4>() as u32, &vertices.uvs);
        self.paints.fill_subset(first * size_of::<Vector4<u8>>() as u32, &vertices.paints);
    }

    pub fn apply(&self, program: &Program) {
        program.use_vertex_attribute("position", &self.positions);
        if program.requires_attribute("normal") {
            program.use_vertex_attribute("normal", &self.normals);
        }
        if program.requires_attribute("paint") {
            program.use_vertex_attribute("uv", &self.uvs);
            program.use_vertex_attribute("paint", &self.paints);
        }
    }
}
