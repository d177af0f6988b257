//! Parts gathered into a few large buffers, since a draw call costs far more than a vertex. Each group of parts has
//! its own stretch of them, so a change uploads only that group.

use super::materials::Materials;
use super::projection::vector;
use super::vertices::{VertexBuffers, Vertices};
use crate::construct::model::Detail;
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

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Solid,
    /// Glazing bars and handles, which from far off are much thinner than a pixel and only shimmer.
    Fine,
    Glass,
    /// Ground paint, which is blended over the ground in the order of its parts.
    Paint,
}

const PASSES: usize = 4;

impl Pass {
    pub fn of(part: &Part) -> Self {
        if part.is_ground_paint() {
            Self::Paint
        } else if part.material.pattern.info().is_glass {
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
    indices: [Range<u32>; PASSES],
    /// For each part.
    shown: Vec<bool>,
    bounds: Box3,
    /// Of what shows and can cast a shadow. Level ground cannot.
    casters: Box3,
}

/// How many vertices a group has, and how many indices in each pass.
fn sizes_of(group: &PartGroup, detail: Detail) -> (u32, [u32; PASSES]) {
    let mut vertices = 0;
    let mut indices = [0; PASSES];
    for (part, mesh) in group.parts().iter().filter_map(|part| Some((part, part.mesh_at(detail)?))) {
        vertices += mesh.positions.len() as u32;
        indices[Pass::of(part) as usize] += mesh.indices.len() as u32;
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
        self.casters = Part::bounds_of(casters);
        true
    }

    /// Its whole stretch of one pass. What is hidden is left as zeros, which make triangles with no area.
    fn indices_in(&self, pass: usize, detail: Detail) -> Vec<u32> {
        let mut first = self.vertices.start;
        let mut indices = Vec::with_capacity(self.indices[pass].len());
        for (part, &is_shown) in self.group.parts().iter().zip(&self.shown) {
            let Some(mesh) = part.mesh_at(detail) else { continue };
            if is_shown && Pass::of(part) as usize == pass {
                indices.extend(mesh.indices.iter().map(|index| first + index));
            }
            first += mesh.positions.len() as u32;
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
    /// Of the models in it.
    detail: Detail,
    residents: Vec<Resident>,
    vertex_room: Room,
    index_room: [Room; PASSES],
    vertices: VertexBuffers,
    /// In the order of [`Pass`].
    triangles: [ElementBuffer<u32>; PASSES],
    /// How far each of those is in use.
    ends: [u32; PASSES],
}

impl Batch {
    pub fn new(
        context: &Context,
        groups: Vec<Rc<PartGroup>>,
        detail: Detail,
        shows: Shows,
        materials: &mut Materials,
    ) -> Self {
        let sizes: Vec<(u32, [u32; PASSES])> = groups.iter().map(|group| sizes_of(group, detail)).collect();
        let vertex_room = Room::around(sizes.iter().map(|size| size.0).sum());
        // A new allocator hands its stretches out one after the other.
        let mut vertices = Vertices::of(groups.iter().flat_map(|group| group.parts()), detail, materials);
        vertices.pad_to(vertex_room.size());
        let mut batch = Self {
            bounds: Box3::default(),
            casters: Box3::default(),
            detail,
            residents: Vec::new(),
            vertex_room,
            index_room: std::array::from_fn(|pass| Room::around(sizes.iter().map(|size| size.1[pass]).sum())),
            vertices: VertexBuffers::new(context, &vertices),
            triangles: std::array::from_fn(|_| ElementBuffer::new(context)),
            ends: [0; PASSES],
        };
        for group in groups {
            let resident = batch.lodge(group, shows).expect("there is room for all that it was made for");
            batch.residents.push(resident);
        }
        batch.upload_all_indices();
        batch.measure();
        batch
    }

    /// One that shows all of some parts, and never changes.
    pub fn whole(context: &Context, parts: Vec<Part>, materials: &mut Materials) -> Self {
        Self::new(context, vec![Rc::new(PartGroup::new(parts))], Detail::Near, &|_| true, materials)
    }

    pub fn is_empty(&self) -> bool {
        self.residents.is_empty()
    }

    /// None if there is no room, after which the batch must be made again.
    fn lodge(&mut self, group: Rc<PartGroup>, shows: Shows) -> Option<Resident> {
        let (vertices, counts) = sizes_of(&group, self.detail);
        let mut indices: [Range<u32>; PASSES] = Default::default();
        for (pass, room) in self.index_room.iter_mut().enumerate() {
            indices[pass] = room.take(counts[pass])?;
        }
        let mut resident = Resident {
            vertices: self.vertex_room.take(vertices)?,
            indices,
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
        *self = Self::new(context, groups, self.detail, shows, materials);
    }

    /// Makes it again if its models have another detail. Returns whether it has.
    pub fn set_detail(&mut self, context: &Context, detail: Detail, shows: Shows, materials: &mut Materials) -> bool {
        let is_new = detail != self.detail;
        if is_new {
            let groups = self.residents.iter().map(|resident| resident.group.clone()).collect();
            *self = Self::new(context, groups, detail, shows, materials);
        }
        is_new
    }

    pub fn detail(&self) -> Detail {
        self.detail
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
        self.vertices.write(resident.vertices.start, &Vertices::of(group.parts().iter(), self.detail, materials));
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
            upload_indices(buffer, &resident.indices[pass], &resident.indices_in(pass, self.detail));
        }
    }

    fn upload_all_indices(&mut self) {
        for (pass, buffer) in self.triangles.iter_mut().enumerate() {
            let mut indices = vec![0; self.index_room[pass].size()];
            for resident in &self.residents {
                let own = resident.indices_in(pass, self.detail);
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

    pub fn has(&self, pass: Pass) -> bool {
        self.ends[pass as usize] > 0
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
