//! The faces of walls and floors that can be seen.

use super::{Coverage, Whereabouts};
use crate::construct::room::{Room, RoomKind};
use crate::construct::{Part, Scene, Show, Surface};
use crate::geometry::tolerance::{CLEAR, FAR, TOUCH};
use crate::geometry::{Facet, Plane, Prism, Region, Ring, Segment, V2, V3, lift, plan};
use crate::lot::Material;
use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// Less than this of a material is not listed, in square metres.
const SPECK: f64 = 0.05;

/// One finish of walls.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct WallArea {
    /// Each colour of a material counts apart.
    pub material: Material,
    /// `outdoors` and `indoors` together.
    pub area: f64,
    /// Above the ground.
    pub outdoors: f64,
    /// In rooms and attics, up to the ceiling or the roof.
    pub indoors: f64,
    /// Outdoors, and then indoors.
    #[serde(skip)]
    pub whereabouts: [Rc<Whereabouts>; 2],
}

/// One finish of floors.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FloorArea {
    /// Each colour of a material counts apart.
    pub material: Material,
    /// With the thresholds of doors.
    pub area: f64,
    /// Those floors.
    #[serde(skip)]
    pub whereabouts: Rc<Whereabouts>,
}

#[derive(Default)]
struct Sum {
    area: f64,
    whereabouts: Whereabouts,
}

/// A flat, upright piece of a part. It looks to the left of its line, and its region is in distance along that and height.
struct Face {
    line: Segment,
    region: Region,
}

fn is_face_of_wall(part: &Part) -> bool {
    let is_face = matches!(part.group.as_str(), "left" | "right") || part.group.starts_with("wall-");
    part.surface == Surface::Wall && is_face && matches!(part.show, Show::Standing(_) | Show::Always | Show::Lid)
}

fn faces_of(part: &Part) -> Vec<Face> {
    let mut planes: Vec<(Segment, Vec<[V3; 3]>)> = Vec::new();
    for corners @ [a, b, c] in part.mesh.triangles() {
        let Some(normal) = (b - a).cross(c - a).try_normalize().filter(|normal| normal.y.abs() < 0.01) else {
            continue;
        };
        let holds = |line: &Segment| {
            line.normal().dot(plan(normal)) < 0.0
                && corners.iter().all(|&corner| line.across(plan(corner)).abs() < TOUCH)
        };
        match planes.iter_mut().find(|(line, _)| holds(line)) {
            Some((_, triangles)) => triangles.push(corners),
            None => planes.push((Segment::new(plan(a), plan(a) + plan(normal).perp()), vec![corners])),
        }
    }
    let unfold = |(line, triangles): (Segment, Vec<[V3; 3]>)| {
        let along = triangles.as_flattened().iter().map(|&corner| line.along(plan(corner)));
        let line = line.stretch([along.clone().fold(FAR, f64::min), along.fold(-FAR, f64::max)]);
        let flat = |corners: &[V3; 3]| corners.iter().map(|&at| V2::new(line.along(plan(at)), at.y)).collect();
        let pieces: Vec<Region> = triangles.iter().map(|corners| Region::simple(flat(corners))).collect();
        Face { line, region: Region::welded(&pieces) }
    };
    planes.into_iter().map(unfold).collect()
}

impl Face {
    /// What some solids cover of it. After a turn, rounding can leave more than a millimetre between walls that met.
    fn behind<'a>(&self, prisms: impl IntoIterator<Item = &'a Prism>) -> Vec<Region> {
        let before = self.line.shifted(-CLEAR);
        prisms.into_iter().flat_map(|prism| prism.section(&before)).map(Region::simple).collect()
    }

    fn under_ground(&self, scene: &Scene) -> Region {
        let steps = (self.line.length() / scene.terrain.tile).ceil().max(1.0);
        let ground_at = |step: u32| {
            let along = self.line.length() * f64::from(step) / steps;
            let point = self.line.shifted(-CLEAR).at(along);
            let cuts = scene.cuts.near(self.line.bounds().grown(CLEAR));
            let dug = cuts.iter().filter(|cut| cut.region.contains(point)).map(|cut| cut.floor);
            V2::new(along, dug.fold(scene.terrain.height(point), f64::min))
        };
        let mut outline: Ring = (0..=steps as u32).map(ground_at).collect();
        let foot = outline.iter().fold(self.region.bounds().min.y, |foot, point| foot.min(point.y)) - 1.0;
        outline.extend([V2::new(self.line.length(), foot), V2::new(0.0, foot)]);
        Region::simple(outline)
    }

    /// What can be seen of it outdoors, and what indoors.
    fn seen(&self, scene: &Scene) -> [Region; 2] {
        let area = self.line.bounds().grown(CLEAR);
        let roofs = scene.roofs.near(area);
        let mut slabs: Vec<Prism> = scene.slabs.near(area).into_iter().map(|slab| slab.prism()).collect();
        slabs.extend(roofs.iter().flat_map(|roof| roof.slabs()));
        let walls = scene.walls.near(area).into_iter().flat_map(|wall| wall.solid.prisms());
        let open = self.region.minus_all(&self.behind(slabs.iter().chain(walls)));

        let rooms = scene.rooms.near(area).into_iter().filter(|room| room.kind == RoomKind::Ceiled);
        let volumes: Vec<Prism> = rooms.map(Room::volume).collect();
        let attics = roofs.iter().filter(|roof| roof.encloses()).flat_map(|roof| &roof.attic);
        let outdoors = open.minus_all(&self.behind(volumes.iter().chain(attics)));
        [outdoors.minus(&self.under_ground(scene)), open.minus(&outdoors)]
    }
}

impl Sum {
    fn add_face(&mut self, level: u8, line: Segment, region: Region) {
        self.area += region.area();
        for ring in region.rings() {
            self.whereabouts.add_loop(level, ring.iter().map(|corner| lift(line.at(corner.x), corner.y)));
        }
        self.whereabouts.on(level).mesh.add_facet(&Facet::Upright { line, region });
    }
}

pub(super) fn walls(coverage: &Coverage) -> Vec<WallArea> {
    let mut sums: BTreeMap<Material, [Sum; 2]> = BTreeMap::new();
    let parts = coverage.scene.groups.sorted().into_iter().flat_map(|group| group.parts());
    for part in parts.filter(|part| is_face_of_wall(part) && part.owner.is_some_and(|id| coverage.has(id))) {
        for face in faces_of(part).into_iter().filter(|face| !face.region.is_empty()) {
            for (sum, region) in sums.entry(part.material).or_default().iter_mut().zip(face.seen(&coverage.scene)) {
                sum.add_face(part.level, face.line, region);
            }
        }
    }
    let describe = |(material, sides): (Material, [Sum; 2])| {
        let [outdoors, indoors] = sides.each_ref().map(|side| if side.area > SPECK { side.area } else { 0.0 });
        let whereabouts = sides.map(|side| side.whereabouts.into());
        WallArea { material, area: outdoors + indoors, outdoors, indoors, whereabouts }
    };
    sums.into_iter().map(describe).filter(|walls| walls.area > 0.0).collect()
}

pub(super) fn floors(coverage: &Coverage) -> Vec<FloorArea> {
    let (scene, mut sums) = (&coverage.scene, BTreeMap::<Material, Sum>::new());
    for slab in scene.slabs.sorted().into_iter().filter(|slab| !slab.is_bare) {
        let level = slab.storey.level;
        let region = match slab.owner {
            Some(building) if coverage.has(building) => slab.region.clone(),
            Some(_) => continue,
            None => coverage.floor_within(level, &slab.region),
        };
        let underfoot = Prism::level(region.clone(), slab.top + TOUCH, slab.top + CLEAR + TOUCH);
        let walls = scene.walls.near(region.bounds()).into_iter().flat_map(|wall| wall.solid.prisms());
        let feet: Vec<Region> = walls.map(|wall| underfoot.shared_with(wall)).collect();
        let (open, sum) = (region.minus_all(&feet), sums.entry(slab.material).or_default());
        sum.area += open.area();
        sum.whereabouts.on(level).mesh.add_lying(&open, Plane::level(slab.top), true);
        for ring in open.rings() {
            sum.whereabouts.add_loop(level, ring.iter().map(|&corner| lift(corner, slab.top)));
        }
    }
    let describe =
        |(material, Sum { area, whereabouts })| FloorArea { material, area, whereabouts: Rc::new(whereabouts) };
    sums.into_iter().map(describe).filter(|floors| floors.area > SPECK).collect()
}
