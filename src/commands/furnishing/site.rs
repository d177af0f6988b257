//! The walls, openings and furniture round a place, and what they leave no room for.

use crate::commands::Draft;
use crate::construct::garden::{Plot, PlotSort};
use crate::construct::room::Room;
use crate::construct::wall::{self, Hole};
use crate::geometry::{Rect, Region, Ring, Segment, V2, ring};
use crate::lot::{Id, Lot, LotObject, Mount, ObjectKind, OpeningKind, Role};
use std::rc::Rc;

/// A piece may be this far into a wall or its neighbour and still only touch it.
const TOUCHING: f64 = 0.012;
/// How far a doorway reaches to either side of its wall.
const DOORWAY: f64 = 0.55;
/// Of a tree only this much is in the way, across its trunk.
const TRUNK: f64 = 0.5;
/// A lower wall than this backs nothing.
const LOWEST_WALL: f64 = 0.3;
/// A plant that is no taller than this can grow in a pond, as reeds do.
const TALLEST_WADER: f64 = 2.5;

/// What stands on one level within some area.
pub struct Site<'a> {
    pub(super) lot: &'a Lot,
    /// The plan of the walls, with no gaps for their openings.
    walls: Region,
    /// The edges of that, each with the open side on its normal.
    pub(super) faces: Vec<Segment>,
    pub(super) holes: Vec<Rc<Hole>>,
    /// Those that rest on no other.
    pub(super) objects: Vec<LotObject>,
    /// Of those objects, in their order.
    pub(super) ids: Vec<Id>,
    rooms: Vec<Rc<Room>>,
    /// Its pools and ponds.
    waters: Vec<Rc<Plot>>,
}

/// The room that something takes: a convex plan, between two heights above the floor.
#[derive(Clone)]
pub(super) struct Bulk {
    pub plan: Ring,
    pub heights: [f64; 2],
}

impl Bulk {
    /// A hair less than its size, so that pieces may touch.
    pub fn of(object: &LotObject, kind: &ObjectKind) -> Self {
        let mut rect = object.rect();
        let foot = object.elevation.get();
        if kind.is_plant() {
            let half = (rect.max / 2.0).min(V2::splat(TRUNK / 2.0));
            rect = Rect { min: -half, max: half };
        }
        let plan = object.frame().ring(rect.grown(-TOUCHING.min(rect.max.min_element() / 2.0)));
        let margin = TOUCHING.min(object.extent().y / 4.0);
        Self { plan, heights: [foot + margin, foot + object.extent().y - margin] }
    }

    pub fn meets(&self, other: &Self) -> bool {
        let is_level_with = self.heights[0] < other.heights[1] && other.heights[0] < self.heights[1];
        is_level_with
            && !ring::has_parting_edge(&self.plan, &other.plan)
            && !ring::has_parting_edge(&other.plan, &self.plan)
    }
}

pub(super) fn is_door(hole: &Hole) -> bool {
    hole.design.kind() == OpeningKind::Door || hole.is_bare
}

impl Draft {
    /// The objects that `leaves_out` accepts are not part of it.
    pub fn site(&self, level: u8, area: Rect, leaves_out: &dyn Fn(Id, &LotObject) -> bool) -> Site<'_> {
        let is_solid = |piece: &Rc<wall::Piece>| {
            piece.storey.level == level && piece.role != wall::Role::Open && piece.solid.bounds().size().y > LOWEST_WALL
        };
        let pieces = self.built().pieces(area).into_iter().filter(is_solid);
        let walls = Region::welded(&pieces.map(|piece| piece.outline.clone()).collect::<Vec<_>>());
        let mut faces = Vec::new();
        for mut corners in walls.rings().cloned() {
            ring::tidy(&mut corners, 0.002);
            faces.extend(ring::edges(&corners).map(|edge| edge.reversed()));
        }
        let mut holes = self.built().holes(area);
        holes.retain(|hole| hole.storey.level == level);
        let mut objects = self.objects_near(area);
        objects.retain(|(id, object)| object.level == level && object.on.is_none() && !leaves_out(*id, object));
        let (ids, objects) = objects.into_iter().unzip();
        let mut rooms = self.built().rooms(&[area]);
        rooms.retain(|room| room.storey.level == level && room.is_indoors());
        let mut waters = self.built().plots(area);
        waters.retain(|plot| level == 1 && matches!(plot.sort, PlotSort::Pool | PlotSort::Pond));
        Site { lot: &self.lot, walls, faces, holes, objects, ids, rooms, waters }
    }
}

impl Site<'_> {
    /// Its objects, each with its kind.
    pub(super) fn furniture(&self) -> impl Iterator<Item = (&LotObject, &ObjectKind)> {
        self.objects.iter().filter_map(|object| Some((object, self.lot.object_kind(&object.kind).ok()?.as_ref())))
    }

    /// An opening, and this far to either side of its wall.
    pub(super) fn before(&self, hole: &Hole, reach: f64) -> Bulk {
        let (floor, across) = (hole.floors[0].max(hole.floors[1]), hole.half_depth + reach);
        Bulk { plan: hole.line.chord().strip([-across, across]), heights: [hole.bottom - floor, hole.top - floor] }
    }

    /// Whether any of a convex plan is in a wall.
    pub fn is_in_wall(&self, plan: &Ring) -> bool {
        let is_crossed = |face: &Segment| {
            ring::contains(plan, face.a) || ring::edges(plan).any(|edge| edge.crossing(face).is_some())
        };
        let area = Rect::around(plan.iter().copied());
        self.faces.iter().filter(|face| face.bounds().touches(&area)).any(is_crossed) || self.walls.contains(plan[0])
    }

    /// Why an object should not stand where it is, in words for a user.
    pub fn obstruction(&self, object: &LotObject, kind: &ObjectKind) -> Option<&'static str> {
        let bulk = Bulk::of(object, kind);
        if self.is_in_wall(&bulk.plan) {
            return Some("it would go through a wall");
        }
        if kind.role == Role::Rug || kind.mount == Mount::Ceiling || object.on.is_some() {
            return None;
        }
        if let Some(reason) = self.wrong_ground(object, kind) {
            return Some(reason);
        }
        let is_hung = kind.mount == Mount::Wall;
        let covers = |hole: &&Rc<Hole>| bulk.meets(&self.before(hole, if is_hung { 0.05 } else { DOORWAY }));
        for hole in self.holes.iter().filter(covers).filter(|_| kind.role != Role::Curtain) {
            if is_door(hole) {
                return Some("it would block a doorway");
            }
            // A window box or a radiator may reach a little over the sill.
            let sill = self.before(hole, 0.0).heights[0];
            if is_hung && bulk.heights[0].midpoint(bulk.heights[1]) > sill {
                return Some("it would hang over a window");
            }
        }
        self.furniture()
            .any(|(other, its_kind)| is_inside(object, kind, other, its_kind))
            .then_some("another piece is there")
    }

    fn wrong_ground(&self, object: &LotObject, kind: &ObjectKind) -> Option<&'static str> {
        if self.room_at(object.at.get()).is_some() {
            return kind.is_plant().then_some("it cannot grow indoors");
        }
        let water = self.waters.iter().find(|water| water.region.contains(object.at.get()))?;
        let can_wade = water.sort == PlotSort::Pond && kind.is_plant() && object.extent().y <= TALLEST_WADER;
        (!can_wade).then_some("it would stand in the water")
    }

    /// Its place among the site's rooms. None outdoors.
    pub(super) fn room_at(&self, point: V2) -> Option<usize> {
        self.rooms.iter().position(|room| room.region.contains(point))
    }

    /// Whether an object would run into any other piece. A rug is in the way only of another rug.
    pub(super) fn is_crowded(&self, object: &LotObject, kind: &ObjectKind) -> bool {
        let bulk = Bulk::of(object, kind);
        let is_rival = |other: &ObjectKind| {
            let is_of_one_layer = |role| (kind.role == role) == (other.role == role);
            let hang_alike = (kind.mount == Mount::Ceiling) == (other.mount == Mount::Ceiling);
            hang_alike && is_of_one_layer(Role::Rug) && is_of_one_layer(Role::Curtain)
        };
        self.furniture().any(|(other, its_kind)| is_rival(its_kind) && Bulk::of(other, its_kind).meets(&bulk))
    }
}

/// Pieces may overlap a little, as a chair under a table does, but not so far that one has its middle in the other.
fn is_inside(object: &LotObject, kind: &ObjectKind, other: &LotObject, its_kind: &ObjectKind) -> bool {
    let is_solid = |kind: &ObjectKind| !matches!(kind.role, Role::Rug | Role::Curtain) && !kind.is_plant();
    let (own, theirs) = (Bulk::of(object, kind), Bulk::of(other, its_kind));
    let is_alike = |a: &LotObject, b: &LotObject| a.extent().y < 2.0 * b.extent().y;
    let holds_middle = ring::contains(&theirs.plan, object.at.get()) || ring::contains(&own.plan, other.at.get());
    // A parasol may stand in a table, and an arc lamp reach over a chair.
    let are_rivals = kind.mount == its_kind.mount && is_alike(object, other) && is_alike(other, object);
    is_solid(kind) && is_solid(its_kind) && are_rivals && own.meets(&theirs) && holds_middle
}
