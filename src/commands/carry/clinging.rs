//! What hangs on a wall, grows on it or has its back to it goes with that wall.

use super::{Descent, Draft, Origin};
use crate::commands::motion::Motion;
use crate::construct::HANGING_GAP;
use crate::geometry::{Rect, V2, bearing_of, heading};
use crate::lot::{Diff, Entity, Id, Ivy, IvyDab, Key, LotObject, Milli, Mount, Role, Wall};
use std::collections::BTreeMap;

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
    wall.level == object.level && wall.encloses() && is_parallel && is_on_face(wall, back.middle())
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
        let reach = |wall: &ChangedWall| wall.was.line().bounds().grown(wall.was.thickness.get() + HANGING_GAP);
        let near = self.built().entries(&walls.iter().map(reach).collect::<Vec<_>>());
        for (id, entity) in
            near.iter().filter(|stored| !diff.0.contains_key(&stored.key)).filter_map(|stored| stored.entity())
        {
            match entity {
                Entity::LotObject(object) if object.on.is_none() => self.keep_against_wall(id, object, &walls, origins),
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
        let moved = LotObject { at, yaw, level: now.level, ..object.clone() };
        let has_only_drawn_back =
            descent.motion == Motion::NONE && descent.rebowed.is_none() && now.thickness == wall.was.thickness;
        let is_obstructed =
            || self.site(moved.level, moved.footprint().bounds(), &|_, _| true).obstruction(&moved, &kind).is_some();
        if is_hung || !(has_only_drawn_back || is_obstructed()) {
            self.edit_if_allowed(id, |entity| *entity = Entity::LotObject(moved));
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
