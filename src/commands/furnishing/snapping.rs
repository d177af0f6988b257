//! Takes a piece from where it is pointed at to where it belongs.

use super::site::{Bulk, Site, is_door};
use crate::construct::wall::Hole;
use crate::geometry::{PickByNumber, Plane, Region, Segment, V2, bearing_of, heading};
use crate::lot::{LotObject, Milli, Mount, ObjectKind, Role};

/// A piece goes to a wall if its back would be within this of it. What hangs looks further.
const WALL_PULL: f64 = 0.4;
const HANGING_PULL: f64 = 1.2;
/// A unit closes a gap of this much to its neighbour or a corner. Other pieces close a smaller one.
const RUN_PULL: f64 = 0.45;
const SIDE_PULL: f64 = 0.1;
const STEP_ALONG: f64 = 0.05;
/// A chair goes to a seat within this, where it is this far under the table.
const SEAT_PULL: f64 = 0.55;
const TUCK: f64 = 0.13;
const ELBOW_ROOM: f64 = 0.14;
/// A curtain goes to a window whose middle is within this of the window's own width.
const WINDOW_PULL: f64 = 0.4;

impl LotObject {
    /// Puts its back to a face of a wall, with its middle this far along that. `turn` is from facing the room.
    pub(super) fn set_against(&mut self, face: &Segment, along: f64, turn: Milli) {
        self.yaw = (Milli::new(bearing_of(face.normal())) + turn).as_bearing();
        self.at = (face.at(along) + face.normal() * self.reach_toward(face.normal())).into();
    }

    /// From its middle to its furthest corner in a direction.
    fn reach_toward(&self, direction: V2) -> f64 {
        let frame = self.frame();
        (frame.local(frame.origin + direction).abs() * self.rect().max).element_sum()
    }

    /// The places for chairs of a size round it, each with the bearing that a chair there has.
    pub(super) fn seats(&self, chair: &LotObject) -> Vec<(V2, Milli)> {
        let size = chair.extent();
        let mut seats = Vec::new();
        for edge in self.footprint().edges() {
            let count = ((edge.length() - ELBOW_ROOM) / (size.x + ELBOW_ROOM)).floor().clamp(1.0, 8.0);
            let line = edge.shifted(TUCK.min(size.z / 3.0) - size.z / 2.0);
            let pitch = (edge.length() - ELBOW_ROOM) / count;
            let place = |index: u32| line.at(ELBOW_ROOM / 2.0 + pitch * (f64::from(index) + 0.5));
            seats.extend(
                (0..count as u32).map(|index| (place(index), Milli::new(bearing_of(edge.normal())).as_bearing())),
            );
        }
        seats
    }

    /// Whether it faces a table from close by, as a chair that is drawn up to it does.
    pub(super) fn is_seated_at(&self, table: &LotObject) -> bool {
        let knees = self.at.get() + heading(self.yaw.get()) * (self.rect().max.y + 0.2);
        self.level == table.level && self.on.is_none() && table.rect().contains(table.frame().local(knees))
    }
}

impl Site<'_> {
    /// The object where its kind belongs, if there is such a place near it. `turn` is how far the user has turned it.
    pub fn snapped(&self, object: &LotObject, kind: &ObjectKind, turn: Milli) -> Option<LotObject> {
        match (kind.role, kind.mount) {
            (Role::Chair, _) => self.at_table(object, kind),
            (Role::Corner, _) => self.in_corner(object, kind),
            (Role::Unit, _) => self.turning_corner(object, kind).or_else(|| self.along_wall(object, kind, Milli::ZERO)),
            (Role::Curtain, _) => self.at_window(object, kind).or_else(|| self.along_wall(object, kind, Milli::ZERO)),
            (_, Mount::Wall) => self.along_wall(object, kind, Milli::ZERO),
            (Role::Backed, _) => self.along_wall(object, kind, turn),
            (Role::Free | Role::Table | Role::Rug, _) => None,
        }
    }

    /// The nearest face that a point is in front of. The end of a wall is too narrow to count.
    fn face_near(&self, point: V2, reach: f64) -> Option<Segment> {
        let is_wide = |face: &&Segment| face.length() > 0.25;
        let near =
            self.faces.iter().filter(is_wide).filter(|face| face.across(point) > -0.1 && face.distance(point) < reach);
        near.min_by_number(|each| each.distance(point)).copied()
    }

    fn along_wall(&self, object: &LotObject, kind: &ObjectKind, turn: Milli) -> Option<LotObject> {
        let pull = if kind.mount == Mount::Wall { HANGING_PULL } else { WALL_PULL };
        let face = self.face_near(object.at.get(), object.rect().max.y + pull)?;
        let mut placed = object.clone();
        let wanted = face.along(object.at.get());
        placed.set_against(&face, wanted, turn);
        let half = placed.reach_toward(face.direction());
        let distance = |[from, to]: &[f64; 2]| (from - wanted).max(wanted - to).max(0.0);
        let narrowest =
            kind.sizes.width.filter(|_| kind.role == Role::Unit).map_or(2.0 * half, |[least, _]| least.get());
        let mut gaps = self.gaps_along(&face, &placed, kind);
        gaps.retain(|gap @ [from, to]| to - from > narrowest - 0.005 && distance(gap) < half);
        let mut along = (wanted / STEP_ALONG).round() * STEP_ALONG;
        if let Some([from, to]) = gaps.into_iter().min_by_number(distance) {
            let half = half.min((to - from) / 2.0);
            if kind.role == Role::Unit {
                placed.size[0] = Milli::new(2.0 * half).max(Milli::new(narrowest));
            }
            along = flush_within(
                [from + half, to - half],
                along,
                if kind.role == Role::Unit { RUN_PULL } else { SIDE_PULL },
            );
        }
        placed.set_against(&face, along, turn);
        Some(self.clear_of_curve(placed, kind, &face))
    }

    /// The stretches of a face where no other piece is in the way of one that is set against it.
    fn gaps_along(&self, face: &Segment, placed: &LotObject, kind: &ObjectKind) -> Vec<[f64; 2]> {
        let depth = 2.0 * placed.reach_toward(face.normal());
        let lane = Bulk { plan: face.strip([0.0, depth - 0.02]), ..Bulk::of(placed, kind) };
        let is_in_the_way = |(other, its_kind): &(&LotObject, &ObjectKind)| {
            let is_passed = matches!(its_kind.role, Role::Rug | Role::Curtain) || its_kind.mount == Mount::Ceiling;
            !is_passed && kind.role != Role::Curtain && Bulk::of(other, its_kind).meets(&lane)
        };
        let along = Plane::through(face.a, 0.0, face.direction());
        let corner_units = self.corner_units_of(face, placed, kind);
        let in_the_way = self.furniture().filter(is_in_the_way).map(|(other, _)| other).chain(&corner_units);
        face.gaps(in_the_way.map(|other| other.footprint().range(along).into()).collect(), 0.001)
    }

    /// What a unit would become at the ends of a face. A run stops short of those places, so that it can turn there.
    fn corner_units_of(&self, face: &Segment, unit: &LotObject, kind: &ObjectKind) -> Vec<LotObject> {
        let in_front = face.shifted(STEP_ALONG);
        let pointed_at = |along: f64| LotObject { at: in_front.at(along).into(), ..unit.clone() };
        let ends = [STEP_ALONG, face.length() - STEP_ALONG].map(pointed_at);
        ends.iter().filter_map(|pointed| self.turning_corner(pointed, kind)).collect()
    }

    /// On the inside of a curved wall, a piece stands out until its corners are clear.
    fn clear_of_curve(&self, placed: LotObject, kind: &ObjectKind, face: &Segment) -> LotObject {
        let steps = if face.length() < placed.extent().x { 0..30 } else { 0..0 };
        let stood_out = |step: i32| LotObject {
            at: (placed.at.get() + face.normal() * 0.015 * f64::from(step)).into(),
            ..placed.clone()
        };
        steps.map(stood_out).find(|moved| !self.is_in_wall(&Bulk::of(moved, kind).plan)).unwrap_or(placed)
    }

    /// The faces that end in a square corner of a room.
    pub(super) fn faces_into_corners(&self) -> impl Iterator<Item = &Segment> {
        let turns_in = |face: &Segment, next: &Segment| next.a == face.b && next.direction().dot(face.normal()) > 0.999;
        self.faces.iter().filter(move |face| self.faces.iter().any(|next| turns_in(face, next)))
    }

    fn in_corner(&self, object: &LotObject, kind: &ObjectKind) -> Option<LotObject> {
        let distance = |face: &&Segment| face.b.distance(object.at.get());
        let facing = self.faces_into_corners().filter(|face| face.across(object.at.get()) > -0.1);
        let face = facing.min_by_number(distance)?;
        let mut placed = object.clone();
        placed.set_against(face, face.length() - object.rect().max.x, Milli::ZERO);
        let pull = if kind.role == Role::Corner { RUN_PULL } else { 0.0 };
        placed.rect().grown(pull + 0.1).contains(placed.frame().local(object.at.get())).then_some(placed)
    }

    /// A unit that is pointed into a free corner becomes its kind's corner unit.
    fn turning_corner(&self, object: &LotObject, kind: &ObjectKind) -> Option<LotObject> {
        let corner = self.lot.object_kind(kind.corner.as_ref()?).ok()?;
        let mut turned = LotObject { kind: corner.name.clone(), size: corner.size, ..object.clone() };
        turned.paint.retain(|name, _| corner.materials.contains_key(name));
        let placed = self.in_corner(&turned, kind)?;
        let bulk = Bulk::of(&placed, corner);
        let is_taken = self.furniture().any(|(other, its_kind)| {
            its_kind.mount == corner.mount && its_kind.role != Role::Rug && Bulk::of(other, its_kind).meets(&bulk)
        });
        (!is_taken && self.obstruction(&placed, corner).is_none()).then_some(placed)
    }

    fn at_table(&self, chair: &LotObject, kind: &ObjectKind) -> Option<LotObject> {
        let point = chair.at.get();
        let mut seats = Vec::new();
        for (table, _) in self.furniture().filter(|(_, its_kind)| its_kind.role == Role::Table) {
            let is_pointed_at = table.footprint().contains(point);
            seats.extend(
                table.seats(chair).into_iter().filter(|(at, _)| is_pointed_at || at.distance(point) < SEAT_PULL),
            );
        }
        let seated = seats.into_iter().map(|(at, yaw)| LotObject { at: at.into(), yaw, ..chair.clone() });
        let free = seated.filter(|seated| self.obstruction(seated, kind).is_none());
        free.min_by_number(|each| each.at.get().distance(point))
    }

    fn at_window(&self, curtain: &LotObject, kind: &ObjectKind) -> Option<LotObject> {
        let point = curtain.at.get();
        let face = self.face_near(point, HANGING_PULL)?;
        let offset = |hole: &Hole| (face.along(hole.line.middle()) - face.along(point)).abs();
        let near = self.windows_in(&face).filter(|hole| offset(hole) < hole.line.length() / 2.0 + WINDOW_PULL);
        let window = near.min_by_number(|each| offset(each))?;
        Some(self.dressing(window, &face, curtain, kind))
    }

    pub(super) fn windows_in<'b>(&'b self, face: &'b Segment) -> impl Iterator<Item = &'b Hole> {
        let is_in_face = |hole: &&Hole| {
            let behind = Region::simple(face.strip([-hole.half_depth - 0.05, 0.0]));
            !is_door(hole) && behind.contains(hole.line.middle())
        };
        self.holes.iter().map(|hole| hole.as_ref()).filter(is_in_face)
    }

    /// Fits a curtain to a window. One that can be made longer reaches the floor, and is drawn back beside the glass.
    pub(super) fn dressing(&self, window: &Hole, face: &Segment, curtain: &LotObject, kind: &ObjectKind) -> LotObject {
        let (beside, above) = if kind.sizes.height.is_some() { (0.3, 0.16) } else { (0.07, 0.1) };
        let along = face.along(window.line.middle());
        let half = (window.line.length() / 2.0 + beside).min(along).min(face.length() - along);
        let top = self.before(window, 0.0).heights[1] + above;
        let size = kind.built_size(curtain.extent().with_x(2.0 * half).with_y(top - kind.elevation.get()));
        let mut placed =
            LotObject { size: size.to_array().map(Milli::new), elevation: Milli::new(top - size.y), ..curtain.clone() };
        placed.set_against(face, along, Milli::ZERO);
        placed
    }
}

/// A value within a range, or the nearer end of that if it is within `pull` of it.
fn flush_within([from, to]: [f64; 2], value: f64, pull: f64) -> f64 {
    let (after_start, before_end) = (value - from, to - value);
    match (after_start.min(before_end) < pull, after_start <= before_end) {
        (false, _) => value,
        (true, true) => from,
        (true, false) => to,
    }
}
