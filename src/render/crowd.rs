//! The copies of one model in one set of materials. They share a mesh and a draw at each detail.

use super::batch::{Pass, Shows};
use super::lens::{FURNITURE_PIXELS, Lens, PLANT_PIXELS, detail_for};
use super::materials::Materials;
use super::projection::may_show;
use super::vertices::{VertexBuffers, Vertices};
use crate::construct::model::{Detail, Instance};
use crate::construct::{Part, PartGroup};
use crate::geometry::Box3;
use glam::DMat4;
use std::collections::BTreeMap;
use std::rc::Rc;
use three_d::core::{Context, ElementBuffer, InstanceBuffer, Program, RenderStates, Vec3, Vec4, Viewport};

const DETAILS: [Detail; 3] = [Detail::Near, Detail::Middle, Detail::Far];
/// What covers fewer pixels than this is left out.
const LEAST_PIXELS: f64 = 2.5;
/// Up to so many copies cast shadows at the middle detail, and more at the least.
const MOST_FINE_SHADOWS: usize = 24;
/// A map whose texels cover more metres than this gets the least detail too.
const COARSE_TEXEL: f64 = 0.06;
/// A tree of the scenery gets the detail of one that is this share of its size.
const SCENERY_DETAIL: f64 = 0.6;

/// The model's meshes at one detail.
struct Figure {
    vertices: VertexBuffers,
    /// For each pass that it has any in.
    triangles: Vec<(Pass, ElementBuffer<u32>)>,
}

impl Figure {
    fn new(context: &Context, parts: &[Part], detail: Detail, materials: &mut Materials) -> Self {
        let mut vertices = Vertices::default();
        let mut passes = [Pass::Solid, Pass::Glass].map(|pass| (pass, Vec::new()));
        for (part, mesh) in parts.iter().filter_map(|part| Some((part, part.mesh_at(detail)?))) {
            let first = vertices.count();
            let (_, indices) = &mut passes[usize::from(Pass::of(part) == Pass::Glass)];
            indices.extend(mesh.indices.iter().map(|index| first + index));
            vertices.add(mesh, part, materials);
        }
        let used = passes.into_iter().filter(|(_, indices)| !indices.is_empty());
        let triangles = used.map(|(pass, indices)| (pass, ElementBuffer::new_with_data(context, &indices))).collect();
        Self { vertices: VertexBuffers::new(context, &vertices), triangles }
    }
}

/// Where some of the copies stand, and the detail that they are drawn at.
struct Squad {
    detail: Detail,
    count: u32,
    /// The rows of each one's matrix.
    rows: [InstanceBuffer<Vec4>; 3],
    tints: InstanceBuffer<Vec3>,
}

impl Squad {
    fn new(context: &Context, detail: Detail, copies: &[Instance]) -> Self {
        let matrices: Vec<glam::Mat4> = copies.iter().map(|copy| DMat4::from(copy.affine()).as_mat4()).collect();
        let row = |row: usize| matrices.iter().map(|matrix| Vec4::from(matrix.row(row).to_array())).collect::<Vec<_>>();
        let tints: Vec<Vec3> =
            copies.iter().map(|copy| copy.tint.map(|share| f32::from(share) / 255.0).into()).collect();
        Self {
            detail,
            count: copies.len() as u32,
            rows: [0, 1, 2].map(|index| InstanceBuffer::new_with_data(context, &row(index))),
            tints: InstanceBuffer::new_with_data(context, &tints),
        }
    }
}

struct Member {
    group: Rc<PartGroup>,
    bounds: Box3,
    is_shown: bool,
}

#[derive(Default)]
pub struct Crowd {
    members: BTreeMap<*const PartGroup, Member>,
    figures: [Option<Figure>; 3],
    /// Those that the camera sees, and the lens that they were picked for. None once a member has changed.
    seen: Option<(Lens, Vec<Squad>)>,
    /// The same for the last shadow map that it was drawn into.
    casting: Option<(DMat4, Option<Squad>)>,
    /// Round the members that show. It may be larger, once one has left.
    pub casters: Box3,
    /// Scenery shrinks away where it would hide the lot, and is seldom worth its full detail.
    is_scenery: bool,
}

impl Crowd {
    pub fn of_scenery() -> Self {
        Self { is_scenery: true, ..Self::default() }
    }

    pub fn groups(&self) -> impl Iterator<Item = &Rc<PartGroup>> {
        self.members.values().map(|member| &member.group)
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn is_of_plants(&self) -> bool {
        self.groups().next().and_then(|group| group.instance()).is_some_and(|copy| copy.model.kind.is_plant())
    }

    pub fn insert(&mut self, group: Rc<PartGroup>, shows: Shows) {
        let member = Member { bounds: group.bounds(), is_shown: shows(&group.parts()[0]), group };
        self.casters = self.casters.union(if member.is_shown { member.bounds } else { Box3::default() });
        self.members.insert(Rc::as_ptr(&member.group), member);
        (self.seen, self.casting) = (None, None);
    }

    pub fn remove(&mut self, group: &Rc<PartGroup>) {
        self.members.remove(&Rc::as_ptr(group));
        (self.seen, self.casting) = (None, None);
    }

    /// Returns whether that has changed anything.
    pub fn show(&mut self, shows: Shows) -> bool {
        let mut has_changed = false;
        for member in self.members.values_mut() {
            let is_shown = shows(&member.group.parts()[0]);
            has_changed |= std::mem::replace(&mut member.is_shown, is_shown) != is_shown;
        }
        if has_changed {
            (self.seen, self.casting) = (None, None);
        }
        has_changed
    }

    fn shown(&self) -> impl Iterator<Item = (&Instance, &Box3)> {
        let members = self.members.values().filter(|member| member.is_shown);
        members.filter_map(|member| Some((member.group.instance()?.as_ref(), &member.bounds)))
    }

    /// Picks the copies that a lens sees, each at its detail.
    pub fn aim(&mut self, context: &Context, lens: &Lens, materials: &mut Materials) {
        if self.seen.as_ref().is_some_and(|(known, _)| known == lens) {
            return;
        }
        let is_of_plants = self.is_of_plants();
        let mut by_detail = [const { Vec::new() }; 3];
        let mut casters = Box3::default();
        for (copy, bounds) in self.shown() {
            casters = casters.union(*bounds);
            let per_metre = 1.0 / lens.metres_per_pixel(bounds);
            let pixels = per_metre * (copy.model.size * copy.scale).max_element();
            let clearance = if self.is_scenery { lens.clearance(bounds) } else { 1.0 };
            if pixels * clearance > LEAST_PIXELS && lens.may_show(bounds) {
                let detail = if self.is_scenery && lens.is_hasty {
                    Detail::Far
                } else if is_of_plants {
                    detail_for(pixels * if self.is_scenery { SCENERY_DETAIL } else { 1.0 }, PLANT_PIXELS)
                } else {
                    detail_for(per_metre, FURNITURE_PIXELS)
                };
                by_detail[detail as usize].push(Instance { scale: copy.scale * clearance, ..copy.clone() });
            }
        }
        let used = DETAILS.into_iter().zip(by_detail).filter(|(_, copies)| !copies.is_empty());
        let squads: Vec<Squad> = used.map(|(detail, copies)| Squad::new(context, detail, &copies)).collect();
        for squad in &squads {
            self.provide(context, squad.detail, materials);
        }
        (self.seen, self.casters) = (Some((*lens, squads)), casters);
    }

    /// Picks the copies that are in a shadow map, whose texels cover this many metres.
    pub fn aim_shadows(&mut self, context: &Context, to_clip: DMat4, texel: f64, materials: &mut Materials) {
        if self.casting.as_ref().is_some_and(|(known, _)| *known == to_clip) {
            return;
        }
        let casts =
            |(_, bounds): &(&Instance, &Box3)| bounds.size().max_element() > 4.0 * texel && may_show(&to_clip, bounds);
        let copies: Vec<Instance> = self.shown().filter(casts).map(|(copy, _)| copy.clone()).collect();
        let detail =
            if copies.len() <= MOST_FINE_SHADOWS && texel < COARSE_TEXEL { Detail::Middle } else { Detail::Far };
        let squad = (!copies.is_empty()).then(|| Squad::new(context, detail, &copies));
        if let Some(squad) = &squad {
            self.provide(context, squad.detail, materials);
        }
        self.casting = Some((to_clip, squad));
    }

    fn provide(&mut self, context: &Context, detail: Detail, materials: &mut Materials) {
        if let Some(member) = self.members.values().next() {
            self.figures[detail as usize]
                .get_or_insert_with(|| Figure::new(context, member.group.parts(), detail, materials));
        }
    }

    pub fn draw(&self, program: &Program, pass: Pass, states: RenderStates, viewport: Viewport) {
        let squads = self.seen.iter().flat_map(|(_, squads)| squads);
        for squad in squads {
            self.draw_squad(squad, program, pass, states, viewport);
        }
    }

    pub fn draw_shadows(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        let squad = self.casting.iter().flat_map(|(_, squad)| squad);
        for squad in squad {
            self.draw_squad(squad, program, Pass::Solid, states, viewport);
        }
    }

    fn draw_squad(&self, squad: &Squad, program: &Program, pass: Pass, states: RenderStates, viewport: Viewport) {
        let Some(Figure { vertices, triangles }) = &self.figures[squad.detail as usize] else { return };
        let Some((_, triangles)) = triangles.iter().find(|(own, _)| *own == pass) else { return };
        vertices.apply(program);
        for (name, row) in ["copyX", "copyY", "copyZ"].into_iter().zip(&squad.rows) {
            program.use_instance_attribute(name, row);
        }
        if program.requires_attribute("copyTint") {
            program.use_instance_attribute("copyTint", &squad.tints);
        }
        program.use_uniform("isCopy", 1.0_f32);
        program.draw_elements_instanced(states, viewport, triangles, squad.count);
        program.use_uniform("isCopy", 0.0_f32);
    }
}
