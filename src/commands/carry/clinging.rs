//! What hangs on a wall, grows on it or has its back to it goes with that wall.

use super::{Descent, Draft, Origin};
use crate::commands::motion::Motion;
use crate::construct::HANGING_GAP;
use crate::geometry::{Rect, V2, bearing_of, heading};
use crate::lot::{Diff, Entity, Id, Ivy, IvyDab, Key, LotObject, Milli, Mount, Role, Wall};
use std::collections::BTreeMap;

/// A piece is moved out of a curved wall in steps of this length, and at most this many.
const STEP: f64 = 0.02;
const MOST_STEPS: u32 = 150;
/// Pieces touch their walls, to the millimetre.
const SLACK: f64 = 0.005;

/// A wall that has changed its line or its thickness, or has gone.
struct ChangedWall<'a> {
    was: &'a Wall,
    now: Option<(&'a Wall, Descent<'a>)>,
}

/// Whether a point is on either face of a wall, or just off it.
fn is_on_face(wall: &Wall, point: V2) -> bool {
    wall.line().distance(point) < wall.thickness.get() / 2.0 + HANGING_GAP
}

fn backs(wall: &Wall, object: &LotObject) -> bool {
    let back = object.back();
    let is_parallel = wall.line().normal_at(back.middle()).dot(back.direction()).abs() < 0.2;
    // Inside a curve, only the ends of a wide piece's back reach the wall.
    let line = wall.line();
    let is_on_circle = |end: V2| line.across(end).abs() < wall.thickness.get() / 2.0 + HANGING_GAP;
    let is_beside = (0.0..=line.length()).contains(&line.along(back.middle()));
    let touches = is_on_face(wall, back.middle()) || (is_beside && is_on_circle(back.a) && is_on_circle(back.b));
    wall.level == object.level && wall.encloses() && is_parallel && touches
}

fn front_half(object: &LotObject) -> Rect {
    let Rect { min, max } = object.rect().grown(-SLACK);
    Rect { min, max: max.with_y(0.0) }
}

fn shifted(object: &LotObject, by: V2) -> LotObject {
    LotObject { at: (object.at.get() + by).into(), ..object.clone() }
}

/// Whether all of a piece that is beside a wall is off its face, on the side that has this sign.
fn is_clear_of(object: &LotObject, wall: &Wall, side: f64) -> bool {
    let line = wall.line();
    let outline = object.footprint();
    let mut points = outline.edges().flat_map(|edge| [edge.a, edge.middle()]);
    points.all(|point| {
        let is_beside = (0.0..=line.length()).contains(&line.along(point));
        !is_beside || line.across(point) * side > wall.thickness.get() / 2.0 - SLACK
    })
}

/// With its back this far along a wall, and as near to that as the corners of its back allow.
fn against_curve(object: &LotObject, wall: &Wall, along: f64, is_hung: bool) -> LotObject {
    let line = wall.line();
    let side = line.across(object.at.get()).signum();
    let foot = line.at(along);
    let ahead = line.normal_at(foot) * side;
    let gap = if is_hung { line.across(object.back().middle()).abs() } else { wall.thickness.get() / 2.0 };
    let at = (foot + ahead * (gap + object.rect().max.y)).into();
    let nearest = LotObject { at, yaw: Milli::new(bearing_of(ahead)).as_bearing(), ..object.clone() };
    let mut places = (0..=MOST_STEPS).map(|step| shifted(&nearest, ahead * STEP * f64::from(step)));
    places.find(|moved| is_hung || is_clear_of(moved, wall, side)).unwrap_or(nearest)
}

impl ChangedWall<'_> {
    /// Where a point on a face has gone, and the degrees that the face has turned by there. It stays `margin` from the
    /// ends of a wall that has drawn back.
    fn carried(&self, point: V2, margin: f64) -> Option<(V2, f64)> {
        let (now, descent) = self.now.as_ref()?;
        let old = self.was.line();
        let (line, across) = (now.line(), old.across(point));
        let mut along = line.along(descent.carried(old.nearest(point)));
        if !(0.0..=line.length()).contains(&along) {
            along = along.min(line.length() - margin).max(margin.min(line.length() / 2.0));
        }
        let (foot, thickening) = (line.at(along), (now.thickness - self.was.thickness).get() / 2.0);
        let outward = line.normal_at(foot) * across.signum();
        let turn = bearing_of(outward) - bearing_of(old.normal_at(point) * across.signum());
        Some((foot + outward * (across.abs() + thickening), turn))
    }
}

fn changed_walls<'a>(diff: &'a Diff, origins: &BTreeMap<Id, Origin>) -> Vec<ChangedWall<'a>> {
    let mut changed = Vec::new();
    for (key, sides) in &diff.0 {
        let [Some(was), now] = sides.each_ref().map(|side| side.as_ref()?.entity()?.as_wall()) else { continue };
        let Some(id) = key.id() else { continue };
        if now.is_none_or(|now| (now.line(), now.thickness, now.level) != (was.line(), was.thickness, was.level)) {
            let given = origins.get(&id).map(|origin| origin.motion);
            changed.push(ChangedWall { was, now: now.map(|now| (now, Descent::new(id, was, now, given))) });
        }
    }
    changed
}

impl Draft {
    pub(super) fn carry_against_walls(&mut self, mark: usize, origins: &BTreeMap<Id, Origin>) {
        let diff = self.diff_since(mark);
        let walls = changed_walls(&diff, origins);
        if walls.is_empty() {
            return;
        }
        let reach = |wall: &ChangedWall| {
            let rebowed = wall.now.as_ref().and_then(|(_, descent)| descent.rebowed);
            let swept = wall.was.line().bounds().union(rebowed.map_or(Rect::EMPTY, |line| line.bounds()));
            swept.grown(wall.was.thickness.get() + HANGING_GAP)
        };
        let near = self.built().entries(&walls.iter().map(reach).collect::<Vec<_>>());
        for (id, entity) in
            near.iter().filter(|stored| !diff.0.contains_key(&stored.key)).filter_map(|stored| stored.entity())
        {
            match entity {
                Entity::LotObject(object) if object.on.is_none() => {
                    self.keep_against_wall(id, object, &walls, origins);
                    for wall in &walls {
                        self.push_out_of_bow(id, object, wall);
                    }
                }
                Entity::Ivy(ivy) => self.keep_on_walls(id, ivy, &walls, origins),
                _ => {}
            }
        }
    }

    /// Whether a wall that the command has not moved has its face where one was at a point.
    fn is_still_there(&self, point: V2, was: &Wall, origins: &BTreeMap<Id, Origin>) -> bool {
        let foot = was.line().nearest(point);
        self.walls_near(was.level, Rect::square(foot, 0.01)).iter().any(|(id, wall)| {
            let has_stayed = origins.get(id).is_none_or(|origin| origin.motion.with_rise(Milli::ZERO) == Motion::NONE);
            let is_parallel = wall.line().normal_at(foot).dot(was.line().normal_at(foot)).abs() > 0.9999;
            has_stayed && is_parallel && wall.thickness == was.thickness && wall.line().distance(foot) < 0.003
        })
    }

    /// What hangs is removed with its wall. What stands stays where its wall has gone, or where it cannot follow.
    fn keep_against_wall(&mut self, id: Id, object: &LotObject, walls: &[ChangedWall], origins: &BTreeMap<Id, Origin>) {
        let (Ok(kind), back) = (self.lot.object_kind(&object.kind).cloned(), object.back().middle()) else { return };
        let is_hung = kind.mount == Mount::Wall;
        let Some(wall) = walls.iter().find(|wall| backs(wall.was, object)) else { return };
        let clings = is_hung || matches!(kind.role, Role::Backed | Role::Unit | Role::Corner | Role::Table);
        if !clings || self.is_still_there(back, wall.was, origins) {
            return;
        }
        let Some(((point, turn), (now, descent))) =
            wall.carried(back, object.rect().max.x + wall.was.thickness.get()).zip(wall.now.as_ref())
        else {
            if is_hung {
                self.set(Key::Entity(id), None);
            }
            return;
        };
        let yaw = object.yaw + Milli::new(turn);
        let at = (point + heading(yaw.get()) * object.rect().max.y).into();
        let mut moved = LotObject { at, yaw, level: now.level, ..object.clone() };
        let is_reshaped = descent.rebowed.is_some();
        if is_reshaped {
            moved = self.fitted_to_curve(&moved, now, is_hung);
        }
        let has_only_drawn_back =
            descent.motion == Motion::NONE && descent.rebowed.is_none() && now.thickness == wall.was.thickness;
        let is_obstructed =
            || self.site(moved.level, moved.footprint().bounds(), &|_, _| true).obstruction(&moved, &kind).is_some();
        // Its neighbours may only have yet to follow the curve.
        if is_hung || is_reshaped || !(has_only_drawn_back || is_obstructed()) {
            self.edit_if_allowed(id, |entity| *entity = Entity::LotObject(moved));
        }
    }

    /// Near its ends a bowed wall would turn a piece into the next wall, so that slides toward the middle.
    fn fitted_to_curve(&self, object: &LotObject, wall: &Wall, is_hung: bool) -> LotObject {
        let line = wall.line();
        let start = line.along(object.back().middle());
        let way = (line.length() / 2.0 - start).signum();
        let site = self.site(object.level, line.bounds().grown(object.extent().length()), &|_, _| true);
        let place = |step: u32| against_curve(object, wall, start + way * STEP * f64::from(step), is_hung);
        // What hangs flat on a curve has its corners in that, and only its front is looked at.
        let is_free = |moved: &LotObject| !site.is_in_wall(&moved.frame().ring(front_half(moved)));
        (0..=MOST_STEPS).map(place).find(is_free).unwrap_or_else(|| place(0))
    }

    /// A piece that a bowed wall has reached stays on its own side of that. One that is backed by another wall slides
    /// along it.
    fn push_out_of_bow(&mut self, id: Id, was: &LotObject, wall: &ChangedWall) {
        let (Some((now, descent)), Some(object)) = (&wall.now, self.object(id)) else { return };
        let Ok(kind) = self.lot.object_kind(&object.kind) else { return };
        if descent.rebowed.is_none() || now.level != object.level || !now.encloses() || kind.is_plant() {
            return;
        }
        let side = wall.was.line().across(was.at.get()).signum();
        let is_reached = !is_clear_of(object, now, side) && is_clear_of(was, wall.was, side);
        if !is_reached || (kind.mount == Mount::Wall && backs(now, object)) {
            return;
        }
        // Near its ends a bow's own normal leads into the next wall. A round room has none.
        let line = now.line();
        let is_round = line.length() > 1.5 * line.chord().length();
        let away = if is_round { line.normal_at(object.at.get()) } else { line.chord().normal() } * side;
        let sideways = object.back().direction();
        let near = self.walls_near(object.level, object.back().bounds().grown(2.0 * HANGING_GAP + now.thickness.get()));
        let is_backed = near.iter().any(|(_, other)| !other.line().is_arc() && backs(other, object));
        let way = if is_backed { sideways * sideways.dot(away).signum() } else { away };
        let mut places = (1..=MOST_STEPS).map(|step| shifted(object, way * STEP * f64::from(step)));
        if let Some(clear) = places.find(|moved| is_clear_of(moved, now, side)) {
            self.edit_if_allowed(id, |entity| *entity = Entity::LotObject(clear));
        }
    }

    fn keep_on_walls(&mut self, id: Id, ivy: &Ivy, walls: &[ChangedWall], origins: &BTreeMap<Id, Origin>) {
        let carried = |dab: &IvyDab| {
            let at = dab.at.get();
            // It grows from the ground, so it goes with the walls of the ground floor.
            let under = walls.iter().find(|wall| wall.was.level == 1 && is_on_face(wall.was, at));
            match under.filter(|wall| !self.is_still_there(at, wall.was, origins)) {
                Some(wall) => Some(IvyDab { at: wall.carried(at, 0.0)?.0.into(), ..*dab }),
                None => Some(*dab),
            }
        };
        let dabs: Vec<IvyDab> = ivy.dabs.iter().filter_map(carried).collect();
        if dabs.is_empty() {
            return self.set(Key::Entity(id), None);
        }
        self.edit_if_allowed(id, |entity| *entity = Entity::Ivy(Ivy { dabs, ..ivy.clone() }));
    }
}
