//! Parts gathered into a few large buffers, since a draw call costs far more than a vertex.

use super::is_glass;
use super::materials::Materials;
use super::projection::vector;
use crate::construct::ground::Patch;
use crate::construct::{Part, Site};
use crate::editor::Picture;
use crate::geometry::{Box3, Mesh, Plane, Rect, Region};
use crate::lot::{Material, Pattern};
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::{Context, ElementBuffer, Program, RenderStates, Vec2, Vec3, Vector4, VertexBuffer, Viewport};

/// The side of the squares that the lot is batched by, in metres.
const CELL: f64 = 64.0;
/// The land round the lot reaches this far.
const HORIZON: f64 = 200_000.0;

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
    uvs: VertexBuffer<Vec2>,
    /// A colour and a texture layer.
    paints: VertexBuffer<Vector4<u8>>,
    /// What shows: solid, then glass.
    triangles: [ElementBuffer<u32>; 2],
}

impl Batch {
    fn new<'a>(
        context: &Context,
        meshes: impl Iterator<Item = (&'a Mesh, Material)>,
        materials: &mut Materials,
    ) -> Self {
        let (mut positions, mut normals, mut uvs, mut paints, mut bounds) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new(), Box3::default());
        for (mesh, material) in meshes {
            let [red, green, blue] = material.colour();
            positions.extend(mesh.positions.iter().copied().map(vector));
            normals.extend(mesh.normals.iter().copied().map(Vec3::from));
            uvs.extend(mesh.uvs.iter().copied().map(Vec2::from));
            paints.resize(positions.len(), Vector4::new(red, green, blue, materials.layer(material.pattern)));
            bounds = bounds.union(mesh.bounds());
        }
        Self {
            bounds,
            positions: VertexBuffer::new_with_data(context, &positions),
            normals: VertexBuffer::new_with_data(context, &normals),
            uvs: VertexBuffer::new_with_data(context, &uvs),
            paints: VertexBuffer::new_with_data(context, &paints),
            triangles: [ElementBuffer::new(context), ElementBuffer::new(context)],
        }
    }

    fn of_parts(context: &Context, parts: &[&Part], materials: &mut Materials) -> Self {
        Self::new(context, parts.iter().map(|part| (&part.mesh, part.material)), materials)
    }

    /// Only the triangles change with the view; the vertices stay.
    fn show(&mut self, parts: &[&Part], shown: &[bool]) {
        let (mut first, mut indices) = (0, [Vec::new(), Vec::new()]);
        for (part, &is_shown) in parts.iter().zip(shown) {
            if is_shown {
                indices[usize::from(is_glass(part))].extend(part.mesh.indices.iter().map(|index| first + index));
            }
            first += part.mesh.positions.len() as u32;
        }
        self.triangles.iter_mut().zip(indices).for_each(|(buffer, indices)| buffer.fill(&indices));
    }

    pub fn draw(&self, program: &Program, glass: bool, states: RenderStates, viewport: Viewport) {
        let triangles = &self.triangles[usize::from(glass)];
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

/// What stands in one square of the lot.
#[derive(Default)]
struct Contents {
    sites: Vec<Rc<Site>>,
    ground: Vec<Rc<Patch>>,
}

impl Contents {
    fn is(&self, other: &Self) -> bool {
        self.sites.iter().map(Rc::as_ptr).eq(other.sites.iter().map(Rc::as_ptr))
            && self.ground.iter().map(Rc::as_ptr).eq(other.ground.iter().map(Rc::as_ptr))
    }

    fn parts(&self) -> Vec<&Part> {
        self.sites
            .iter()
            .flat_map(|site| &site.built().parts)
            .chain(self.ground.iter().flat_map(|patch| patch.parts()))
            .collect()
    }
}

struct Cell {
    contents: Contents,
    batch: Batch,
    shown: Vec<bool>,
    /// Of what can cast a shadow. Level ground cannot.
    casters: Box3,
}

#[derive(Default)]
pub struct Batches {
    cells: BTreeMap<[i32; 2], Cell>,
    /// The land round the lot, or the soil under it, and what it was made for.
    land: Option<((Rect, Option<f64>), Batch)>,
    pub ghost: Option<Batch>,
}

impl Batches {
    pub fn shadowing(&self) -> impl Iterator<Item = &Batch> {
        self.cells.values().map(|cell| &cell.batch)
    }

    pub fn all(&self) -> impl Iterator<Item = &Batch> {
        self.shadowing().chain(self.land.iter().map(|land| &land.1))
    }

    pub fn casters(&self) -> Box3 {
        self.cells.values().fold(Box3::default(), |bounds, cell| bounds.union(cell.casters))
    }

    /// Returns whether anything that casts a shadow has changed.
    pub fn update(&mut self, context: &Context, picture: &Picture, materials: &mut Materials) -> bool {
        let (scene, mut wanted) = (&picture.scene, BTreeMap::<[i32; 2], Contents>::new());
        let cell_of = |area: Rect| (area.centre() / CELL).floor().to_array().map(|index| index as i32);
        scene.sites.iter().for_each(|site| wanted.entry(cell_of(site.bounds)).or_default().sites.push(site.clone()));
        scene.ground.iter().for_each(|patch| wanted.entry(cell_of(patch.area)).or_default().ground.push(patch.clone()));
        let is_ghost = |part: &Part| part.owner.is_some_and(|id| picture.ghosts.0.contains(&id));

        let (mut old, mut has_changed) = (std::mem::take(&mut self.cells), false);
        for (key, contents) in wanted {
            let mut cell = old.remove(&key).filter(|cell| cell.contents.is(&contents)).unwrap_or_else(|| {
                let batch = Batch::of_parts(context, &contents.parts(), materials);
                Cell { contents, batch, shown: Vec::new(), casters: Box3::default() }
            });
            let parts = cell.contents.parts();
            let shown: Vec<bool> = parts.iter().map(|part| picture.view.shows(part) && !is_ghost(part)).collect();
            if shown != cell.shown {
                cell.batch.show(&parts, &shown);
                let standing = parts.iter().zip(&shown).filter(|(part, is_shown)| {
                    **is_shown && (part.group != "ground" || part.bounds.max.y > part.bounds.min.y)
                });
                cell.casters = standing.fold(Box3::default(), |bounds, (part, _)| bounds.union(part.bounds));
                (cell.shown, has_changed) = (shown, true);
            }
            self.cells.insert(key, cell);
        }

        let ghosts: Vec<&Part> = scene
            .parts()
            .take_while(|_| !picture.ghosts.0.is_empty())
            .filter(|part| is_ghost(part) && part.is_model())
            .collect();
        self.ghost = (!ghosts.is_empty()).then(|| Batch::of_parts(context, &ghosts, materials));
        self.ghost.iter_mut().for_each(|batch| batch.show(&ghosts, &vec![true; ghosts.len()]));
        let land = (scene.settings.bounds(), picture.view.is_underground().then(|| scene.soil()));
        if self.land.as_ref().is_none_or(|known| known.0 != land) {
            self.land = Some((land, land_batch(context, land, materials)));
        }
        has_changed || !old.is_empty()
    }
}

fn land_batch(context: &Context, (lot, soil): (Rect, Option<f64>), materials: &mut Materials) -> Batch {
    let (mut mesh, level) = (Mesh::default(), Plane::level(soil.unwrap_or(0.0)));
    // Rings that grow outward keep the triangles near the lot small, and so their depths exact.
    let rings = [0.0, 60.0, 600.0, 6000.0, HORIZON].map(|margin| lot.grown(margin).corners().to_vec());
    for pair in rings.windows(2) {
        mesh.add_lying(
            &Region::from_shapes(vec![vec![pair[1].clone(), pair[0].iter().rev().copied().collect()]]),
            level,
            true,
        );
    }
    if soil.is_some() {
        mesh.add_lying(&lot.into(), level, true);
    }
    let material = if soil.is_some() { Pattern::Earth } else { Pattern::Grass }.plain();
    let mut batch = Batch::new(context, [(&mesh, material)].into_iter(), materials);
    batch.triangles[0].fill(&mesh.indices);
    batch
}
