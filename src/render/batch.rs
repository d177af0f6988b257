//! Parts gathered into a few large buffers, since a draw call costs far more than a vertex.

use super::materials::Materials;
use super::projection::vector;
use crate::construct::{Part, Surface};
use crate::geometry::{Box3, Mesh};
use crate::lot::MaterialInfo;
use three_d::core::{Context, ElementBuffer, Program, RenderStates, Vec3, Vector4, VertexBuffer, Viewport};

/// Positions and triangles alone.
pub struct Buffers {
    positions: VertexBuffer<Vec3>,
    triangles: ElementBuffer<u32>,
}

impl Buffers {
    pub fn plain(context: &Context, mesh: &Mesh) -> Self {
        let positions: Vec<Vec3> = mesh.positions.iter().copied().map(vector).collect();
        Self {
            positions: VertexBuffer::new_with_data(context, &positions),
            triangles: ElementBuffer::new_with_data(context, &mesh.indices),
        }
    }

    pub fn draw(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        program.use_vertex_attribute("position", &self.positions);
        program.draw_elements(states, viewport, &self.triangles);
    }
}

pub struct Batch {
    pub bounds: Box3,
    positions: VertexBuffer<Vec3>,
    normals: VertexBuffer<Vec3>,
    /// The place in the texture, in repeats, and the texture's layer.
    uvs: VertexBuffer<Vec3>,
    /// A colour, and a [`finish`].
    paints: VertexBuffer<Vector4<u8>>,
    /// What shows, in the order of [`Pass`].
    triangles: [ElementBuffer<u32>; 3],
}

#[derive(Clone, Copy)]
pub enum Pass {
    Solid,
    /// Glazing bars and handles, which from far off are much thinner than a pixel and only shimmer.
    Fine,
    Glass,
}

impl Pass {
    fn of(part: &Part) -> Self {
        if part.material.pattern.info().is_glass {
            Self::Glass
        } else if part.is_fine {
            Self::Fine
        } else {
            Self::Solid
        }
    }
}

/// The gloss in hundredths, plus 128 for glass, as the vertex shader unpacks it.
fn finish(info: &MaterialInfo) -> u8 {
    let gloss = (info.gloss * 100.0).round() as u8;
    if info.is_glass { gloss + 128 } else { gloss }
}

impl Batch {
    pub fn new(context: &Context, parts: &[&Part], materials: &mut Materials) -> Self {
        let (mut positions, mut normals, mut uvs, mut paints) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut bounds = Box3::default();
        for Part { mesh, material, surface, bounds: own, .. } in parts {
            let info = material.pattern.info();
            let [red, green, blue] = material.colour();
            let layer = materials.layer(material.pattern, *surface == Surface::Ground) as f32;
            let repeats_per_metre = 1.0 / info.size as f32;
            positions.extend(mesh.positions.iter().copied().map(vector));
            normals.extend(mesh.normals.iter().copied().map(Vec3::from));
            uvs.extend(mesh.uvs.iter().map(|[u, v]| Vec3::new(u * repeats_per_metre, v * repeats_per_metre, layer)));
            paints.resize(positions.len(), Vector4::new(red, green, blue, finish(info)));
            bounds = bounds.union(*own);
        }
        Self {
            bounds,
            positions: VertexBuffer::new_with_data(context, &positions),
            normals: VertexBuffer::new_with_data(context, &normals),
            uvs: VertexBuffer::new_with_data(context, &uvs),
            paints: VertexBuffer::new_with_data(context, &paints),
            triangles: std::array::from_fn(|_| ElementBuffer::new(context)),
        }
    }

    pub fn whole(context: &Context, parts: &[&Part], materials: &mut Materials) -> Self {
        let mut batch = Self::new(context, parts, materials);
        batch.show(parts, &vec![true; parts.len()]);
        batch
    }

    /// Only the triangles change with the view; the vertices stay.
    pub fn show(&mut self, parts: &[&Part], shown: &[bool]) {
        let (mut first, mut indices) = (0, <[Vec<u32>; 3]>::default());
        for (part, &is_shown) in parts.iter().zip(shown) {
            if is_shown {
                indices[Pass::of(part) as usize].extend(part.mesh.indices.iter().map(|index| first + index));
            }
            first += part.mesh.positions.len() as u32;
        }
        self.triangles.iter_mut().zip(indices).for_each(|(buffer, indices)| buffer.fill(&indices));
    }

    pub fn draw(&self, program: &Program, pass: Pass, states: RenderStates, viewport: Viewport) {
        let triangles = &self.triangles[pass as usize];
        if triangles.count() == 0 {
            return;
        }
        program.use_vertex_attribute("position", &self.positions);
        if program.requires_attribute("paint") {
            program.use_vertex_attribute("normal", &self.normals);
            program.use_vertex_attribute("uv", &self.uvs);
            program.use_vertex_attribute("paint", &self.paints);
        }
        program.draw_elements(states, viewport, triangles);
    }
}
