//! Everything built at one moment. It never changes, so a renderer can hold on to it.

use super::floor::Slab;
use super::garden::Plot;
use super::ground::{Cut, Patch, Terrain};
use super::roof::{Panels, RoofBody};
use super::room::Room;
use super::wall::{Hole, Piece};
use super::{Part, PartGroup, Problem, Sketch, Snapshot, Surface, View};
use crate::geometry::{Box3, Ray, Rect, V3};
use crate::lot::{Id, Material, OwnMaterials, Settings};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// Everything built from a lot at one moment. It never changes.
pub struct Scene {
    /// The drawn rooms and courtyards, and the rooms under roofs.
    pub rooms: Snapshot<Room>,
    /// The roofs and dormers, joined and pierced.
    pub roofs: Snapshot<RoofBody>,
    /// The solar panels that fit their slopes.
    pub panels: Snapshot<Panels>,
    /// The drawn walls, the supporting walls, and the fences and railings.
    pub walls: Snapshot<Piece>,
    /// The doors and windows, with those that a user placed and that do not fit.
    pub holes: Snapshot<Hole>,
    /// The floors, ceilings and decks. Those at one height do not overlap.
    pub slabs: Snapshot<Slab>,
    /// Where floors replace the ground. They may overlap.
    pub cuts: Snapshot<Cut>,
    /// The paths, beds, pools and ponds. They may overlap.
    pub plots: Snapshot<Plot>,
    /// The markers, the section lines, the traced pictures and the floor openings.
    pub sketches: Snapshot<Sketch>,
    /// What could not be built as asked.
    pub problems: Snapshot<Problem>,
    /// Every mesh but the ground's, whichever view shows it.
    pub groups: Snapshot<PartGroup>,
    /// One patch for each chunk that has tiles on the lot.
    pub ground: Vec<Rc<Patch>>,
    /// The ground's heights, with nothing cut out for floors.
    pub terrain: Rc<Terrain>,
    /// The lot's, at that moment.
    pub settings: Settings,
    /// Those that the lot defines itself.
    pub materials: OwnMaterials,
}

/// Where a ray first meets a surface.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Hit {
    /// The sort of thing that was hit.
    pub surface: Surface,
    /// The entity that was hit. Absent for the ground, and for a floor that is not a building's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// On a roof, as in the report.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<u64>,
    /// In the lot's coordinates, in metres with Y up.
    #[tsify(type = "Vec3")]
    pub point: [f64; 3],
    /// Of length 1, pointing out of the surface.
    #[tsify(type = "Vec3")]
    pub normal: [f64; 3],
    /// From the ray's origin, in metres.
    pub distance: f64,
    /// The ground is on level 1.
    pub level: u8,
    /// The name of the mesh group that was hit.
    pub group: String,
    /// What the surface is covered with there, paint included.
    pub material: Material,
}

impl Hit {
    /// `point` as a vector.
    pub fn position(&self) -> V3 {
        V3::from_array(self.point)
    }

    /// `normal` as a vector.
    pub fn facing(&self) -> V3 {
        V3::from_array(self.normal)
    }
}

impl Scene {
    /// Everything but the ground.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        let footings = self.ground.iter().flat_map(|patch| patch.footing_parts());
        self.groups.iter().flat_map(PartGroup::parts).chain(footings)
    }

    /// The groups of parts that may reach into an area, the ground's too.
    pub fn groups_near(&self, area: Rect) -> Vec<Rc<PartGroup>> {
        let patches = self.ground.iter().filter(|patch| patch.area.grown(1.0).touches(&area));
        self.groups.shared_near(area).into_iter().chain(patches.flat_map(|patch| patch.groups()).cloned()).collect()
    }

    /// The parts that belong to some entities, wherever they are.
    pub fn owned_by<'a>(&'a self, ids: &'a [Id]) -> impl Iterator<Item = &'a Part> {
        let is_owned = |owner: Option<Id>| owner.is_some_and(|id| ids.contains(&id));
        let groups = self.groups.iter().take_while(|_| !ids.is_empty()).filter(move |group| is_owned(group.owner()));
        let footings = self.ground.iter().flat_map(|patch| patch.footing_parts());
        groups.flat_map(PartGroup::parts).chain(footings).filter(move |part| is_owned(part.owner))
    }

    /// The least box round the parts that `include` accepts. The ground is left out.
    pub fn bounds(&self, include: &dyn Fn(&Part) -> bool) -> Box3 {
        Part::bounds_of(self.parts().filter(|part| include(part)))
    }

    /// The height of the soil that the basement view stands on: just under the lowest basement floor.
    pub fn soil(&self) -> f64 {
        let floors = self.slabs.iter().filter(|slab| slab.storey.level == 0);
        floors.map(|slab| slab.top).fold(self.settings.rise_to(0).get(), f64::min) - 0.02
    }

    /// The first surface that shows in this view.
    pub fn raycast(&self, ray: &Ray, view: &View) -> Option<Hit> {
        self.raycast_where(ray, &|part| view.shows(part))
    }

    /// The first surface among the parts that `include` accepts, the ground's too. Rays pass through trim.
    pub fn raycast_where(&self, ray: &Ray, include: &dyn Fn(&Part) -> bool) -> Option<Hit> {
        let patches = self.ground.iter().filter(|patch| ray.through_box(&patch.area.grown(1.0).column()).is_some());
        let ground = patches.flat_map(|patch| patch.groups().map(Rc::as_ref));
        let mut best: Option<((f64, V3), &Part)> = None;
        for group in self.groups.along(ray).into_iter().chain(ground) {
            for (index, part) in group.parts().iter().enumerate().filter(|(_, part)| !part.is_trim && include(part)) {
                let to_beat = best.map_or(f64::INFINITY, |(hit, _)| ray.rank(hit));
                if ray.through_box(&part.bounds).is_some_and(|[enter, _]| enter < to_beat)
                    && let Some(hit) = group.hit(index, ray).filter(|&hit| ray.rank(hit) < to_beat)
                {
                    best = Some((hit, part));
                }
            }
        }
        best.map(|((distance, normal), part)| Hit {
            surface: part.surface,
            id: part.owner,
            face: part.face,
            point: ray.at(distance).to_array(),
            // Adding zero turns -0 into 0.
            normal: (normal + 0.0).to_array(),
            distance,
            level: if part.surface == Surface::Ground { 1 } else { part.level },
            group: part.group.clone(),
            material: part.material,
        })
    }
}
