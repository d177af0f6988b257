//! A lot to make claims about.

use ridgepole::commands::{Besides, Command, Document};
use ridgepole::construct::roof::{EdgeKind, Measure, Report};
use ridgepole::construct::{Hit, Part, Surface, View};
use ridgepole::geometry::{Box3, Index, Mesh, Ray, Rect, Region, V2, V3};
use ridgepole::lot::{Id, Lot, LotObject, Result, Settings, json};
pub use serde_json::{Value, json};
use std::rc::Rc;

pub struct Plot(pub Document);

/// A picture of one pixel.
pub const DOT: &str = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

pub fn rect([left, top]: [impl Into<f64>; 2], [right, bottom]: [impl Into<f64>; 2]) -> Value {
    let (left, top, right, bottom) = (left.into(), top.into(), right.into(), bottom.into());
    json!([[left, top], [right, top], [right, bottom], [left, bottom]])
}

pub fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

pub fn volume(mesh: &Mesh) -> f64 {
    mesh.triangles().map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

/// Finds the edges or triangles near a place, since a dome has too many to try them all.
pub struct Nearby<const CORNERS: usize> {
    pub all: Vec<[V3; CORNERS]>,
    index: Index,
}

impl<const CORNERS: usize> Nearby<CORNERS> {
    pub fn new(all: Vec<[V3; CORNERS]>) -> Self {
        let index = Index::of(&mut (0..).zip(all.iter().map(|&corners| Box3::around(corners))));
        Self { all, index }
    }

    /// The places in `all` of those that may lie within a millimetre of some points.
    pub fn near(&self, points: &[V3]) -> Vec<usize> {
        let mut found = Vec::new();
        self.index.touching(&Box3::around(points.iter().copied()).grown(1e-3), &mut |place| found.push(place as usize));
        found
    }
}

/// Whether every edge is matched, to the millimetre, by edges that run the other way along it.
pub fn is_closed(mesh: &Mesh) -> bool {
    let edges = Nearby::new(mesh.triangles().flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]).collect());
    edges.all.iter().filter(|[a, b]| a.distance(*b) > 0.01).all(|&[a, b]| {
        let (probe, direction) = (a.lerp(b, 0.437), (b - a).normalize());
        let is_matched_within = |gap: f64| {
            let passing = edges.near(&[probe]).into_iter().map(|place| edges.all[place]).filter(|&[c, d]| {
                let share = (probe - c).dot(d - c) / c.distance_squared(d);
                (0.0..1.0).contains(&share)
                    && c.lerp(d, share).distance(probe) < gap
                    && (d - c).normalize().dot(direction).abs() > 0.9999
            });
            passing.map(|[c, d]| (d - c).dot(direction).signum()).sum::<f64>() == 0.0
        };
        // Beside a very thin face, the wider gap takes in one edge of another pair.
        is_matched_within(1e-3) || is_matched_within(1e-4)
    })
}

impl Plot {
    pub fn new() -> Self {
        Self(Document::new(Lot::new(Settings::default())))
    }

    pub fn with_room(level: u8, outline: Value) -> Self {
        let mut plot = Self::new();
        plot.room(level, outline);
        plot
    }

    pub fn with_all(roofs: &[Value], rooms: &[Value]) -> Self {
        let mut plot = Self::new();
        rooms.iter().for_each(|room| plot.any_room(room.clone()));
        for roof in roofs {
            plot.add("roof", roof.clone());
        }
        plot
    }

    /// With a `radius` it is round, and a `bow` is the bulge of its first wall.
    fn any_room(&mut self, mut spec: Value) {
        let bow = spec.as_object_mut().unwrap().remove("bow");
        let walls = self.run(if spec["radius"].is_null() { "addRoom" } else { "addRoundRoom" }, spec);
        if let (Some(bulge), Some(&first)) = (bow, walls.first()) {
            self.update(first, json!({ "bulge": bulge }));
        }
    }

    /// On level 1.
    #[track_caller]
    pub fn round_room(&mut self, at: [i32; 2], radius: f64) -> Vec<Id> {
        self.run("addRoundRoom", json!({ "level": 1, "at": at, "radius": radius }))
    }

    /// The triangles of one of an entity's mesh groups.
    pub fn group(&self, id: Id, name: &str) -> Mesh {
        self.mesh_where(id, |part| part.group == name)
    }

    pub fn attempt(&mut self, name: &str, arguments: Value) -> Result<Vec<Id>> {
        // Through text, as a request goes, so that 3.0 is a whole number.
        let call = json::parse(&json!({ name: arguments }).to_string())?;
        self.0.apply(Command::read(&call, self.0.lot())?)
    }

    #[track_caller]
    pub fn run(&mut self, name: &str, arguments: Value) -> Vec<Id> {
        self.attempt(name, arguments).unwrap()
    }

    pub fn try_add(&mut self, entity_type: &str, fields: Value) -> Result<Id> {
        self.attempt("add", json!({ "type": entity_type, "fields": fields })).map(|ids| ids[0])
    }

    #[track_caller]
    pub fn add(&mut self, entity_type: &str, fields: Value) -> Id {
        self.try_add(entity_type, fields).unwrap()
    }

    /// On level 2 at [10, 10], unless the fields say otherwise.
    #[track_caller]
    pub fn roof(&mut self, kind: &str, fields: Value) -> Id {
        self.add("roof", with(json!({ "kind": kind, "at": [10, 10], "level": 2 }), fields))
    }

    #[track_caller]
    pub fn room(&mut self, level: u8, outline: Value) -> Vec<Id> {
        self.run("addRoom", json!({ "level": level, "outline": outline }))
    }

    #[track_caller]
    pub fn wall(&mut self, from: [i32; 2], to: [i32; 2]) -> Id {
        self.add("wall", json!({ "level": 1, "from": from, "to": to }))
    }

    /// On level 1, unless the fields say otherwise.
    #[track_caller]
    pub fn object(&mut self, kind: &str, at: [f64; 2], fields: Value) -> Id {
        self.add("object", with(json!({ "kind": kind, "level": 1, "at": at }), fields))
    }

    #[track_caller]
    pub fn copy(&self, ids: &[Id]) -> String {
        self.0.copy(ids, false, Besides::default()).unwrap()
    }

    /// Every object, in order of id.
    pub fn objects(&self) -> Vec<(Id, LotObject)> {
        self.0.objects_near(Rect::EVERYWHERE)
    }

    /// Where an object is, and its bearing.
    #[track_caller]
    pub fn stance(&self, id: Id) -> [f64; 3] {
        let object = self.0.object(id).expect("the object is there");
        [object.at.0, object.at.1, object.yaw].map(|number| number.get())
    }

    /// The least box round an entity's meshes.
    pub fn bounds(&self, id: Id) -> Box3 {
        self.mesh_where(id, |_| true).bounds()
    }

    #[track_caller]
    pub fn update(&mut self, id: Id, fields: Value) {
        self.run("update", json!({ "id": id, "fields": fields }));
    }

    #[track_caller]
    pub fn remove(&mut self, id: Id) {
        self.run("remove", json!({ "ids": [id] }));
    }

    /// The wall of level 1 that passes through a point.
    #[track_caller]
    pub fn wall_at(&self, x: impl Into<f64>, z: impl Into<f64>) -> Id {
        let point = V2::new(x.into(), z.into());
        let walls = self.0.walls_near(1, Rect::around([point]));
        walls.iter().find(|(_, wall)| wall.line().distance(point) < 0.002).expect("a wall is there").0
    }

    #[track_caller]
    pub fn push(&mut self, [x, z]: [impl Into<f64>; 2], by: [i32; 2]) -> Vec<Id> {
        self.run("moveWall", json!({ "id": self.wall_at(x, z), "by": by }))
    }

    /// Paints the room at a point beside a wall, or else the outside of the house.
    #[track_caller]
    pub fn fill(&mut self, at: [f64; 2], material: &str) {
        self.run("paintWall", json!({ "level": 1, "at": at, "material": material, "fill": true }));
    }

    #[track_caller]
    pub fn tile(&mut self, [left, top]: [i32; 2], [right, bottom]: [i32; 2], material: &str) {
        let tiles: Vec<[i32; 2]> = (left..right).flat_map(|x| (top..bottom).map(move |z| [x, z])).collect();
        self.run("paintFloor", json!({ "level": 1, "tiles": tiles, "material": material }));
    }

    pub fn deck(&mut self, from: [i32; 2], to: [i32; 2]) {
        self.tile(from, to, "decking");
    }

    #[track_caller]
    pub fn name_room(&mut self, at: [impl Into<f64>; 2], name: &str) {
        self.run("setRoom", json!({ "level": 1, "at": at.map(Into::into), "name": name }));
    }

    pub fn room_name(&self, x: impl Into<f64>, z: impl Into<f64>) -> Option<String> {
        self.0.room_at(1, V2::new(x.into(), z.into()))?.mark.name
    }

    /// The material that is seen from a point at eye height, looking along the plan.
    #[track_caller]
    pub fn seen(&self, [x, z]: [f64; 2], [towards_x, towards_z]: [i32; 2]) -> Value {
        json!(self.hit([x, 1.5, z], [towards_x.into(), 0.0, towards_z.into()]).unwrap().material)
    }

    #[track_caller]
    pub fn floor_at(&self, x: f64, z: f64) -> Value {
        json!(self.hit([x, 2.0, z], V3::NEG_Y).unwrap().material)
    }

    pub fn problems(&self) -> Vec<String> {
        self.0.problems().into_iter().map(|problem| problem.message.to_string()).collect()
    }

    /// One step of a brush with a radius of 6 m.
    pub fn sculpt(&mut self, operation: &str, at: [i32; 2], strength: f64, falloff: f64) {
        let brush = json!({ "operation": operation, "radius": 6, "strength": strength, "falloff": falloff });
        self.0.begin_stroke(json::read(&brush).unwrap(), json::read(&json!(at)).unwrap()).unwrap();
        self.0.end_stroke().unwrap();
    }

    pub fn try_get(&self, id: Id) -> Result<Value> {
        self.0.describe(id, None).map(|entity| json!(entity))
    }

    #[track_caller]
    pub fn get(&self, id: Id) -> Value {
        self.try_get(id).unwrap()
    }

    pub fn hash(&self) -> String {
        self.0.lot().hash()
    }

    pub fn report(&self) -> Report {
        self.0.roof_report(None).unwrap()
    }

    #[track_caller]
    pub fn assert_report(&self, area: f64, lengths: &[(EdgeKind, f64)]) {
        let report = self.report();
        assert_near(report.area, area, 0.006);
        for (kind, length) in lengths {
            assert!((report.lengths[kind] - length).abs() < 0.006, "{kind:?} in {:?}", report.lengths);
        }
    }

    /// From the smallest up.
    pub fn room_areas(&self, level: u8) -> Vec<f64> {
        let mut areas: Vec<f64> = self.0.built().room_infos(Some(level)).iter().map(|room| room.area).collect();
        areas.sort_by(f64::total_cmp);
        areas
    }

    pub fn mesh_where(&self, id: Id, include: impl Fn(&Part) -> bool) -> Mesh {
        let mut mesh = Mesh::default();
        self.0
            .with_parts(id, |parts| {
                parts.iter().filter(|part| include(part)).for_each(|part| mesh.append(&part.placed()))
            })
            .unwrap();
        mesh
    }

    pub fn slab(&self, id: Id) -> Mesh {
        self.mesh_where(id, |part| part.surface == Surface::Roof && !part.is_trim)
    }

    pub fn hit(&self, origin: impl Into<V3>, direction: impl Into<V3>) -> Option<Hit> {
        self.0.scene().raycast(&Ray::new(origin.into(), direction.into())?, &View::WHOLE)
    }

    pub fn looking(&self, origin: impl Into<V3>, direction: impl Into<V3>) -> Option<Surface> {
        self.hit(origin, direction).map(|hit| hit.surface)
    }

    /// The directions, of this many, in which the open air is seen from a point.
    pub fn escapes(&self, origin: impl Into<V3>, count: u32) -> Vec<V3> {
        let origin = origin.into();
        let is_open = |&direction: &V3| self.looking(origin, direction).is_none_or(|seen| seen == Surface::Ground);
        directions(count).filter(is_open).collect()
    }

    /// What rain at a point lands on.
    pub fn rain(&self, x: f64, z: f64) -> Hit {
        self.hit([x, 900.0, z], V3::NEG_Y).unwrap()
    }

    /// In the order of the scene's sorted roofs.
    pub fn measures(&self) -> Vec<Rc<Measure>> {
        self.0.built().measures(&[Rect::EVERYWHERE])
    }

    /// Everything that is kept equals what a fresh start builds.
    #[track_caller]
    pub fn assert_is_as_fresh(&self) {
        let fresh = self.reloaded();
        assert_eq!(fresh.hash(), self.hash());
        assert_eq!(fresh.0.estimated_triangles(), self.0.estimated_triangles());
        let (kept, built) = (self.0.scene(), fresh.0.scene());
        assert!(kept.rooms.iter().eq(built.rooms.iter()), "the rooms differ from a full rebuild");
        assert!(self.measures() == fresh.measures(), "the measures differ from a full rebuild");
        assert!(kept.walls.iter().eq(built.walls.iter()), "the walls differ from a full rebuild");
        assert!(kept.panels.iter().eq(built.panels.iter()), "the panels differ from a full rebuild");
        assert_eq!(self.0.problems(), fresh.0.problems());
        assert!(kept.parts().eq(built.parts()), "the meshes differ from a full rebuild");
        let [kept, built] = [&kept, &built].map(|scene| scene.ground.iter().flat_map(|patch| patch.parts()));
        assert!(kept.eq(built), "the ground differs from a full rebuild");
    }

    /// A rebuilt copy, with nothing cached.
    pub fn reloaded(&self) -> Self {
        Self(Document::load(ridgepole::lot::file::save(self.0.lot()).as_bytes()).unwrap())
    }
}

/// Directions spread evenly over the sphere.
pub fn directions(count: u32) -> impl Iterator<Item = V3> {
    (0..count).map(move |index| {
        let (y, turn) = (1.0 - 2.0 * (f64::from(index) + 0.5) / f64::from(count), 2.399_963 * f64::from(index));
        V3::new(libm::cos(turn) * (1.0 - y * y).sqrt(), y, libm::sin(turn) * (1.0 - y * y).sqrt())
    })
}

/// Points spread over a region, clear of its edges.
pub fn samples(region: &Region, clearance: f64) -> impl Iterator<Item = V2> + '_ {
    let bounds = region.bounds();
    let spread =
        (1..40).map(move |i| bounds.min + bounds.size() * (V2::new(0.754_877, 0.569_84) * f64::from(i)).fract());
    spread.filter(move |&point| region.contains(point) && region.edge_distance(point) > clearance)
}
