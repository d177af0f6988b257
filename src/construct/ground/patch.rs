//! The mesh of one chunk of ground. The stored heights stay; floors are cut out here.

use super::{Cut, Footing, Terrain};
use crate::construct::part::Tag;
use crate::construct::{FLOOR_THICKNESS, Part, PartGroup, Surface};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Mesh, Plane, Rect, Region, Segment, V2, V3, lift, plan};
use crate::lot::Pattern;
use std::cell::OnceCell;
use std::rc::Rc;

/// One chunk of ground as it is drawn.
pub struct Patch {
    /// The part of the chunk that is on the lot.
    pub area: Rect,
    /// Those that come near the area. They may reach outside it, and do not overlap.
    pub cuts: Vec<Cut>,
    /// Those that come near the area.
    pub footings: Vec<Footing>,
    pub(super) terrain: Rc<Terrain>,
    parts: OnceCell<Rc<PartGroup>>,
    footing_parts: OnceCell<Rc<PartGroup>>,
}

impl Patch {
    /// Nothing is meshed until [`Self::parts`] is called.
    pub fn new(area: Rect, terrain: Rc<Terrain>, cuts: Vec<Cut>, footings: Vec<Footing>) -> Self {
        Self { area, cuts, footings, terrain, parts: OnceCell::new(), footing_parts: OnceCell::new() }
    }

    /// What carries fences, garden walls and columns down to the ground. Each part belongs to its entity.
    pub fn footing_parts(&self) -> &[Part] {
        self.footing_group().parts()
    }

    fn footing_group(&self) -> &Rc<PartGroup> {
        let parts = || self.footings.iter().flat_map(|footing| footing.parts(self)).collect();
        self.footing_parts.get_or_init(|| Rc::new(PartGroup::new(parts())))
    }

    /// [`Self::parts`], and then [`Self::footing_parts`].
    pub fn groups(&self) -> [&Rc<PartGroup>; 2] {
        [self.own_group(), self.footing_group()]
    }

    /// The grass, the banks of earth and the foundations, meshed on first use.
    pub fn parts(&self) -> &[Part] {
        self.own_group().parts()
    }

    fn own_group(&self) -> &Rc<PartGroup> {
        self.parts.get_or_init(|| {
            let mut parts = Vec::new();
            let tag = Tag::new(None, Surface::Ground, 0);
            let [earth, foundation] = self.banks();
            tag.push(&mut parts, "ground", Pattern::GRASS.plain(), self.surface());
            tag.push(&mut parts, "earth", Pattern::EARTH.plain(), earth);
            Tag::new(None, Surface::Floor, 1).push(
                &mut parts,
                "foundation",
                Pattern::STONE.tinted(0x9a_96_8d),
                foundation,
            );
            Rc::new(PartGroup::new(parts))
        })
    }

    fn surface(&self) -> Mesh {
        let terrain = &self.terrain;
        let mut mesh = Mesh::default();
        let cuts = || self.cuts.iter().map(|cut| &cut.region);
        if terrain.is_level(self.area) {
            mesh.add_lying(&Region::from(self.area).minus_all(cuts()), Plane::level(0.0), true);
            return mesh;
        }
        let inside = self.area.grown(-terrain.tile / 2.0);
        let corners: Vec<[i32; 2]> = Rect { max: inside.max + terrain.tile, ..inside }.cells(terrain.tile).collect();
        let (origin, row) = (corners[0], (self.area.size().x / terrain.tile).round() as i32 + 1);
        for point in corners.into_iter().map(|corner| terrain.point(corner)) {
            mesh.add_vertex(point, terrain.normal(plan(point)), V2::new(point.x, -point.z));
        }
        for tile in inside.cells(terrain.tile) {
            let first = (tile[1] - origin[1]) * row + tile[0] - origin[0];
            let bounds =
                Rect::around([terrain.position(tile), terrain.position([tile[0] + 1, tile[1] + 1])]).grown(-TOUCH);
            // Only a tile that a floor's edge crosses needs cutting.
            let near = || cuts().filter(|cut| cut.bounds().touches(&bounds));
            if !near().any(|cut| cut.edges().any(|edge| edge.bounds().touches(&bounds))) {
                if !near().any(|cut| cut.contains(bounds.centre())) {
                    mesh.indices.extend([0, row + 1, 1, 0, row, row + 1].map(|step| (first + step) as u32));
                }
                continue;
            }
            for triangle in terrain.triangles(tile) {
                let left = Region::simple(triangle.map(plan).to_vec()).minus_all(cuts());
                let added = mesh.positions.len();
                left.shapes()
                    .iter()
                    .for_each(|shape| mesh.add_shape(shape, V3::Y, &|point| lift(point, terrain.height(point))));
                for vertex in added..mesh.positions.len() {
                    mesh.normals[vertex] = terrain.normal(plan(mesh.positions[vertex])).as_vec3().to_array();
                }
            }
        }
        mesh
    }

    /// Earth where the ground stands above a floor or the land round the lot, and foundations where it falls short.
    fn banks(&self) -> [Mesh; 2] {
        let mut earth = Mesh::default();
        let mut foundation = Mesh::default();
        let area = Region::from(self.area);
        let here = |edge: Segment| area.spans(&edge.shifted(PROBE)).into_iter().map(move |span| edge.stretch(span));
        for (cut, edge) in
            self.cuts.iter().flat_map(|cut| cut.region.edges().flat_map(here).map(move |edge| (cut, edge)))
        {
            let under = cut.floor - FLOOR_THICKNESS;
            let mut taken = Vec::new();
            for other in &self.cuts {
                for span in other.region.spans(&edge.shifted(-PROBE)) {
                    let line = edge.stretch(span);
                    add_bank(&mut foundation, line.reversed(), [under; 2], [other.floor - FLOOR_THICKNESS; 2]);
                    taken.push(span);
                }
            }
            for (line, ground) in
                edge.gaps(taken, TOUCH).into_iter().flat_map(|span| self.terrain.draped(edge.stretch(span)))
            {
                add_bank(&mut foundation, line, ground, [under; 2]);
                add_bank(&mut earth, line.reversed(), [cut.floor; 2], [ground[1], ground[0]]);
            }
        }
        for (line, ground) in
            Region::from(self.terrain.bounds()).edges().flat_map(here).flat_map(|edge| self.terrain.draped(edge))
        {
            add_bank(&mut earth, line, [0.0; 2], ground);
            add_bank(&mut earth, line.reversed(), [ground[1], ground[0]], [0.0; 2]);
        }
        [earth, foundation]
    }
}

/// An upright face that looks away from the line's normal, wherever `top` is above `bottom`.
pub(super) fn add_bank(mesh: &mut Mesh, line: Segment, bottom: [f64; 2], top: [f64; 2]) {
    let top = [0, 1].map(|end| top[end].max(bottom[end]));
    if top[0] - bottom[0] + top[1] - bottom[1] > TOUCH {
        let mut corners =
            vec![lift(line.a, bottom[0]), lift(line.a, top[0]), lift(line.b, top[1]), lift(line.b, bottom[1])];
        corners.dedup();
        mesh.add_polygon(&corners);
    }
}
