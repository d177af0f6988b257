//! Everything built at one moment. It never changes, so a renderer can hold on to it.

use super::ground::{Patch, Terrain};
use super::room::{Room, RoomInfo};
use super::{Cluster, Part, Structure, Surface, View};
use crate::geometry::tolerance::FAR;
use crate::geometry::{Box3, Ray, V3, lift};
use crate::lot::{Id, Material, Point, Settings};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// Everything built from a lot at one moment. It never changes.
pub struct Scene {
    /// In order of their first keys, whatever edits led to them.
    pub clusters: Vec<Rc<Cluster>>,
    /// One patch for each chunk that has tiles on the lot.
    pub ground: Vec<Rc<Patch>>,
    /// The ground's heights, with nothing cut out for floors.
    pub terrain: Rc<Terrain>,
    /// The lot's, at that moment.
    pub settings: Settings,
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
    /// Each cluster's structure. Those not yet built are built as they are reached.
    pub fn structures(&self) -> impl Iterator<Item = &Structure> {
        self.clusters.iter().map(|cluster| cluster.structure())
    }

    /// Everything but the ground.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        let footings = self.ground.iter().flat_map(|patch| patch.footing_parts());
        self.structures().flat_map(|structure| &structure.parts).chain(footings)
    }

    /// Drawn rooms, roof rooms and the rooms of buildings, by level and then from the north-west.
    pub fn rooms(&self, level: Option<u8>) -> Vec<RoomInfo> {
        let is_wanted = |room: &&Room| room.is_indoors() && level.is_none_or(|level| room.storey.level == level);
        let mut rooms: Vec<&Room> =
            self.structures().flat_map(|structure| &structure.rooms).filter(is_wanted).collect();
        let key = |room: &Room| {
            (room.storey, Point::from(room.region.bounds().min), room.region.corners().map(Point::from).min())
        };
        rooms.sort_by(|a, b| key(a).cmp(&key(b)).then(a.region.area().total_cmp(&b.region.area())));
        rooms.into_iter().map(Room::info).collect()
    }

    /// The least box round the parts that `include` accepts. The ground is left out.
    pub fn bounds(&self, include: &dyn Fn(&Part) -> bool) -> Box3 {
        self.parts().filter(|part| include(part)).fold(Box3::default(), |bounds, part| bounds.union(part.bounds))
    }

    /// The height of the soil that the basement view stands on: just under the lowest basement floor.
    pub fn soil(&self) -> f64 {
        let floors = self.structures().flat_map(|structure| &structure.slabs).filter(|slab| slab.storey.level == 0);
        floors.map(|slab| slab.top).fold(-self.settings.storey_height.get(), f64::min) - 0.02
    }

    /// The first surface that shows in this view.
    pub fn raycast(&self, ray: &Ray, view: &View) -> Option<Hit> {
        self.raycast_where(ray, &|part| view.shows(part))
    }

    /// The first surface among the parts that `include` accepts, the ground's too. Rays pass through trim.
    pub fn raycast_where(&self, ray: &Ray, include: &dyn Fn(&Part) -> bool) -> Option<Hit> {
        let crosses = |area: crate::geometry::Rect| {
            ray.through_box(&Box3 { min: lift(area.min, -FAR), max: lift(area.max, FAR) }).is_some()
        };
        let structure = self
            .clusters
            .iter()
            .filter(|cluster| crosses(cluster.bounds))
            .flat_map(|cluster| &cluster.structure().parts);
        let patches = self.ground.iter().filter(|patch| crosses(patch.area.grown(1.0)));
        let ground = patches.flat_map(|patch| patch.parts().iter().chain(patch.footing_parts()));
        let mut best: Option<((f64, V3), &Part)> = None;
        for part in structure.chain(ground).filter(|part| !part.is_trim && include(part)) {
            let to_beat = best.map_or(f64::INFINITY, |(hit, _)| ray.rank(hit));
            if ray.through_box(&part.bounds).is_some_and(|[enter, _]| enter < to_beat)
                && let Some(hit) = ray.hit_mesh(&part.mesh).filter(|&hit| ray.rank(hit) < to_beat)
            {
                best = Some((hit, part));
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
