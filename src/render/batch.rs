//! Parts gathered into a few large buffers, since a draw call costs far more than a vertex. Each group of parts has
//! its own stretch of them, so a change uploads only that group.

use super::materials::Materials;
use super::projection::vector;
use super::vertices::{VertexBuffers, Vertices};
use crate::construct::{Part, PartGroup};
use crate::geometry::{Box3, Mesh};
use range_alloc::RangeAllocator;
use std::ops::Range;
use std::rc::Rc;
use three_d::core::{Context, ElementBuffer, Program, RenderStates, Vec3, VertexBuffer, Viewport};

/// Room for edits that every buffer has beside a quarter of its contents, in vertices or indices.
const SPARE: u32 = 4096;
/// When more groups than this change at once, one upload of everything is quicker than one for each.
const MOST_UPLOADS: usize = 256;

/// Says which parts are drawn.
pub type Shows<'a> = &'a dyn Fn(&Part) -> bool;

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

/// A group with its stretches of the buffers.
struct Resident {
    group: Rc<PartGroup>,
    vertices: Range<u32>,
    /// In the order of [`Pass`].
    indices: [Range<u32>; 3],
    /// For each part.
    shown: Vec<bool>,
    bounds: Box3,
    /// Of what shows and can cast a shadow. Level ground cannot.
    casters: Box3,
}

/// How many vertices a group has, and how many indices in each pass.
fn sizes_of(group: &PartGroup) -> (u32, [u32; 3]) {
    let (mut vertices, mut indices) = (0, [0; 3]);
    for part in group.parts() {
        vertices += part.mesh.positions.len() as u32;
        indices[Pass::of(part) as usize] += part.mesh.indices.len() as u32;
    }
    (vertices, indices)
}

impl Resident {
    /// Returns whether that has changed anything.
    fn show(&mut self, shows: Shows) -> bool {
        let parts = self.group.parts();
        if parts.iter().map(shows).eq(self.shown.iter().copied()) {
            return false;
        }
        self.shown = parts.iter().map(shows).collect();
        let casters = parts.iter().filter(|part| shows(part) && part.casts_shadow());
        self.casters = casters.fold(Box3::default(), |bounds, part| bounds.union(part.bounds));
        true
    }

    /// Its whole stretch of one pass. What is hidden is left as zeros, which make triangles with no area.
    fn indices_in(&self, pass: usize) -> Vec<u32> {
        let (mut first, mut indices) = (self.vertices.start, Vec::with_capacity(self.indices[pass].len()));
        for (part, &is_shown) in self.group.parts().iter().zip(&self.shown) {
            if is_shown && Pass::of(part) as usize == pass {
                indices.extend(part.mesh.indices.iter().map(|index| first + index));
            }
            first += part.mesh.positions.len() as u32;
        }
        indices.resize(self.indices[pass].len(), 0);
        indices
    }
}

/// The free stretches of one buffer.
struct Room(RangeAllocator<u32>);

impl Room {
    fn around(contents: u32) -> Self {
        Self(RangeAllocator::new(0..contents + contents / 4 + SPARE))
    }

    fn size(&self) -> usize {
        self.0.initial_range().len()
    }

    fn take(&mut self, length: u32) -> Option<Range<u32>> {
        if length == 0 { Some(0..0) } else { self.0.allocate_range(length).ok() }
    }

    fn give_back(&mut self, stretch: &Range<u32>) {
        if !stretch.is_empty() {
            self.0.free_range(stretch.clone());
        }
    }
}

pub struct Batch {
    pub bounds: Box3,
    /// Of what shows and can cast a shadow.
    pub casters: Box3,
    residents: Vec<Resident>,
    vertex_room: Room,
    index_room: [Room; 3],
    vertices: VertexBuffers,
    /// In the order of [`Pass`].
    triangles: [ElementBuffer<u32>; 3],
    /// How far each of those is in use.
    ends: [u32; 3],
}

impl Batch {
    pub fn new(context: &Context, groups: Vec<Rc<PartGroup>>, shows: Shows, materials: &mut Materials) -> Self {
        let sizes: Vec<(u32, [u32; 3])> = groups.iter().map(|group| sizes_of(group)).collect();
        let vertex_room = Room::around(sizes.iter().map(|size| size.0).sum());
        // A new allocator hands its stretches out one after the other.
        let mut vertices = Vertices::of(groups.iter().flat_map(|group| group.parts()), materials);
        vertices.pad_to(vertex_room.size());
        let mut batch = Self {
            bounds: Box3::default(),
            casters: Box3::default(),
            residents: Vec::new(),
            vertex_room,
            index_room: [0, 1, 2].map(|pass| Room::around(sizes.iter().map(|size| size.1[pass]).sum())),
            vertices: VertexBuffers::new(context, &vertices),
            triangles: std::array::from_fn(|_| ElementBuffer::new(context)),
            ends: [0; 3],
        };
        for group in groups {
            let resident = batch.lodge(group, shows).expect("there is room for all that it was made for");
            batch.residents.push(resident);
        }
        batch.upload_all_indices();
        batch.measure();
        batch
    }

    pub fn is_empty(&self) -> bool {
        self.residents.is_empty()
    }

    /// None if there is no room, after which the batch must be made again.
    fn lodge(&mut self, group: Rc<PartGroup>, shows: Shows) -> Option<Resident> {
        let (vertices, [solid, fine, glass]) = sizes_of(&group);
        let [for_solid, for_fine, for_glass] = &mut self.index_room;
        let mut resident = Resident {
            vertices: self.vertex_room.take(vertices)?,
            indices: [for_solid.take(solid)?, for_fine.take(fine)?, for_glass.take(glass)?],
            shown: Vec::new(),
            bounds: group.bounds(),
            casters: Box3::default(),
            group,
        };
        resident.show(shows);
        Some(resident)
    }

    /// Takes some groups out and puts others in.
    pub fn exchange(&mut self, context: &Context, change: Exchange, shows: Shows, materials: &mut Materials) {
        let Exchange { mut gone, new } = change;
        gone.sort_unstable();
        let is_gone = |resident: &mut Resident| gone.binary_search(&Rc::as_ptr(&resident.group)).is_ok();
        let leaving: Vec<Resident> = self.residents.extract_if(.., is_gone).collect();
        let staying = self.residents.len();
        let is_small = leaving.len() + new.len() <= MOST_UPLOADS;
        if is_small {
            leaving.iter().for_each(|resident| self.clear(resident));
        }
        if is_small && new.iter().all(|group| self.insert(group, shows, materials)) {
            return self.measure();
        }
        let groups = self.residents[..staying].iter().map(|resident| resident.group.clone()).chain(new).collect();
        *self = Self::new(context, groups, shows, materials);
    }

    fn clear(&mut self, resident: &Resident) {
        self.vertex_room.give_back(&resident.vertices);
        for (pass, stretch) in resident.indices.iter().enumerate() {
            self.index_room[pass].give_back(stretch);
            upload_indices(&mut self.triangles[pass], stretch, &vec![0; stretch.len()]);
        }
    }

    /// Returns whether there was room.
    fn insert(&mut self, group: &Rc<PartGroup>, shows: Shows, materials: &mut Materials) -> bool {
        let Some(resident) = self.lodge(group.clone(), shows) else { return false };
        self.vertices.write(resident.vertices.start, &Vertices::of(group.parts().iter(), materials));
        self.residents.push(resident);
        self.upload_indices_of(self.residents.len() - 1);
        true
    }

    /// Only the triangles change with the view; the vertices stay. Returns whether any has.
    pub fn show(&mut self, shows: Shows) -> bool {
        let changed: Vec<usize> =
            (0..self.residents.len()).filter(|&index| self.residents[index].show(shows)).collect();
        if changed.len() > MOST_UPLOADS {
            self.upload_all_indices();
        } else {
            changed.iter().for_each(|&index| self.upload_indices_of(index));
        }
        self.measure();
        !changed.is_empty()
    }

    fn upload_indices_of(&mut self, index: usize) {
        let resident = &self.residents[index];
        for (pass, buffer) in self.triangles.iter_mut().enumerate() {
            upload_indices(buffer, &resident.indices[pass], &resident.indices_in(pass));
        }
    }

    fn upload_all_indices(&mut self) {
        for (pass, buffer) in self.triangles.iter_mut().enumerate() {
            let mut indices = vec![0; self.index_room[pass].size()];
            for resident in &self.residents {
                let own = resident.indices_in(pass);
                indices[resident.indices[pass].start as usize..][..own.len()].copy_from_slice(&own);
            }
            buffer.fill(&indices);
        }
    }

    fn measure(&mut self) {
        (self.bounds, self.casters, self.ends) = Default::default();
        for resident in &self.residents {
            self.bounds = self.bounds.union(resident.bounds);
            self.casters = self.casters.union(resident.casters);
            for (end, stretch) in self.ends.iter_mut().zip(&resident.indices) {
                *end = stretch.end.max(*end);
            }
        }
    }

    pub fn draw(&self, program: &Program, pass: Pass, states: RenderStates, viewport: Viewport) {
        let end = self.ends[pass as usize];
        if end > 0 {
            self.vertices.apply(program);
            program.draw_subset_of_elements(states, viewport, &self.triangles[pass as usize], 0, end);
        }
    }
}

/// The groups that leave a batch, and those that enter it.
#[derive(Default)]
pub struct Exchange {
    pub gone: Vec<*const PartGroup>,
    pub new: Vec<Rc<PartGroup>>,
}

fn upload_indices(buffer: &mut ElementBuffer<u32>, stretch: &Range<u32>, indices: &[u32]) {
    if !indices.is_empty() {
        // three-d takes the offset in bytes.
        buffer.fill_subset(stretch.start * size_of::<u32>() as u32, indices);
    }
}
