//! The part of the lot that an edit can bear on, and what stood there before it. Carrying reads nothing outside this,
//! so it costs the same in a cottage and in a mansion.

use super::{Draft, Intent, reshapes};
use crate::construct::roof::{Rim, RoofBody};
use crate::construct::room::Room;
use crate::construct::{Floorplan, Stored, area_of};
use crate::geometry::Rect;
use crate::geometry::tolerance::{SLIVER, TOUCH};
use crate::lot::{Diff, Entity, Entry, FloorPatch, Id, Key, Wall};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How far from a changed wall or roof something can stand and still go with it.
const NEAR: f64 = 0.3;

/// A part of the lot as it was.
#[derive(Default)]
pub struct Scope {
    /// Round what the edit has changed.
    pub changed: Vec<Rect>,
    /// Those, and the rooms, roofs and decks that they touch.
    pub areas: Vec<Rect>,
    /// In order of key.
    pub entries: Vec<Rc<Stored>>,
    /// Empty unless the edit has moved a wall.
    pub plan: Floorplan,
    /// Before they were joined.
    pub roofs: BTreeMap<Id, Rc<RoofBody>>,
    /// Those that carry anything, as other roofs and rooms had cut them.
    pub laden: Vec<Rc<RoofBody>>,
    /// The rooms under roofs.
    pub attics: Vec<Room>,
    /// The floor paint and the decks in those, and in the drawn rooms.
    pub patches: Vec<FloorPatch>,
}

impl Scope {
    pub fn entity(&self, id: Id) -> Option<&Entity> {
        let index = self.entries.binary_search_by(|stored| stored.key.cmp(&Key::Entity(id))).ok()?;
        self.entries[index].entry.entity()
    }

    pub fn entities(&self) -> impl Iterator<Item = (Id, &Entity)> {
        self.entries.iter().filter_map(|stored| stored.entity())
    }

    fn holds(&self, area: &Rect) -> bool {
        self.areas.iter().any(|known| known.holds(area))
    }

    /// Adds the areas that it does not hold yet, and says whether there were any.
    fn widen(&mut self, more: impl IntoIterator<Item = Rect>) -> bool {
        let mut has_grown = false;
        for area in more {
            if !area.is_empty() && !self.holds(&area) {
                self.areas.retain(|known| !area.holds(known));
                self.areas.push(area);
                has_grown = true;
            }
        }
        has_grown
    }

    /// Takes in the rooms that the edit touches, and says whether any was not in it yet.
    pub fn take_in<'a>(&mut self, rooms: impl Iterator<Item = &'a Room>) -> bool {
        // With the changes that it touches, so that a room that has only been stretched needs no second look.
        let with_changes = |ring: Rect| {
            self.changed.iter().filter(|area| area.touches(&ring)).fold(ring, |all, &area| all.union(area))
        };
        let rings = rooms.flat_map(|room| room.rings_touching(&self.changed));
        let rings: Vec<Rect> = rings.filter(|ring| !self.holds(ring)).map(with_changes).collect();
        self.widen(rings)
    }
}

fn wall_in(entry: &Option<Rc<Entry>>) -> Option<&Wall> {
    entry.as_ref()?.entity()?.as_wall()
}

pub fn moves_walls(diff: &Diff) -> bool {
    diff.0.values().any(|sides| sides.iter().any(|side| wall_in(side).is_some()) && reshapes(sides))
}

impl Draft {
    /// Round what a diff reshapes, once it has been applied. Empty if nothing can have to be carried.
    pub(super) fn areas_changed_by(&self, diff: &Diff, intent: &Intent) -> Vec<Rect> {
        let mut areas = Vec::new();
        for (key, sides) in &diff.0 {
            if let Key::RoofKind(name) = key {
                let of_kind = self
                    .lot
                    .entities()
                    .filter(|(_, entity)| matches!(entity, Entity::Roof(roof) if roof.kind == *name));
                areas.extend(of_kind.map(|(id, _)| self.built().reach_of(id)));
            }
            if !reshapes(sides) {
                continue;
            }
            let places = sides.iter().flatten().filter_map(|entry| area_of(entry, &self.lot));
            if intent.pushes {
                // A wall that is pushed passes over all that lies between.
                areas.push(places.fold(Rect::EMPTY, Rect::union));
            } else {
                areas.extend(places);
            }
        }
        areas.into_iter().map(|area| area.grown(NEAR)).collect()
    }

    /// Round the walls that have left their lines since `mark`, but for those of the command's own diff.
    pub(super) fn areas_turned_since(&self, mark: usize, own: &Diff) -> Vec<Rect> {
        let mut areas = Vec::new();
        for (_, [old, new]) in self.diff_since(mark).0.iter().filter(|(key, _)| !own.0.contains_key(key)) {
            let Some(line) = wall_in(new).map(Wall::line) else { continue };
            let is_on_line = |old: &Wall| [line.a, line.b].iter().all(|&end| old.line().across(end).abs() < SLIVER);
            if !wall_in(old).is_some_and(is_on_line) {
                areas.push(line.bounds().grown(NEAR));
            }
        }
        areas
    }

    /// Reads the scope of a diff. The lot must be as it was before that.
    pub(super) fn read_scope(&self, scope: &mut Scope, diff: &Diff, intent: &Intent) {
        let built = self.built();
        let originals = intent.origins.values().map(|origin| built.reach_of(origin.id));
        scope.widen(scope.changed.clone().into_iter().chain(originals));
        scope.widen(intent.journeys.iter().map(|journey| journey.room.region.bounds()));
        let changed_roofs: Vec<Rect> =
            diff.0.keys().filter_map(|key| Some(built.bare_roof(key.id()?)?.bounds)).collect();
        scope.changed.extend(&changed_roofs);
        scope.widen(changed_roofs);

        let near = built.rooms(&scope.changed);
        if moves_walls(diff) {
            scope.take_in(near.iter().map(Rc::as_ref).filter(|room| room.is_drawn()));
            self.widen_for_walls(scope, diff, intent);
            scope.plan = built.floorplan(&scope.areas);
        }
        let attics = near.iter().filter(|room| !room.is_drawn() && room.owner.is_none());
        scope.attics = attics.map(|room| Room::clone(room)).collect();
        let in_attics = scope.attics.iter().map(|attic| attic.region.bounds());
        scope.patches = built.patches(&in_attics.chain(scope.areas.iter().copied()).collect::<Vec<_>>());
        scope.entries = built.entries_with_roofs(&scope.areas);

        let roofs = scope.entities().filter(|(_, entity)| entity.is_roof());
        scope.roofs = roofs.filter_map(|(id, _)| Some((id, built.bare_roof(id)?))).collect();
        let hosts = scope.entities().filter_map(|(_, entity)| entity.host());
        scope.laden =
            hosts.filter(|host| scope.roofs.contains_key(host)).filter_map(|host| built.cut_roof(host)).collect();
    }

    fn widen_for_walls(&self, scope: &mut Scope, diff: &Diff, intent: &Intent) {
        let built = self.built();
        let moved: Vec<_> =
            diff.0.values().filter(|sides| reshapes(sides)).filter_map(|[old, _]| wall_in(old)).collect();
        for roof in built.bare_roofs(&scope.changed) {
            if !self.lot.entity(roof.id).is_ok_and(Entity::follows_building) {
                // A side of a roof goes with its walls only if they have all moved alike.
                let rests_on_moved =
                    |rim: &&Rim| moved.iter().any(|wall| rim.curve().is_overlapped_by(&wall.line(), 2.0 * TOUCH));
                let sides = roof.rims.iter().filter(|rim| intent.pushes && rests_on_moved(rim));
                scope.widen(sides.map(|rim| rim.line.bounds().grown(TOUCH)));
            } else if !intent.journeys.is_empty() || (!intent.pushes && !moved.is_empty()) {
                // The building may come apart, and its roof then goes with the largest room of all.
                scope.widen([roof.bounds]);
            }
        }
        for wall in moved.iter().filter(|_| intent.pushes) {
            let decks = self.decks_near(wall.level, wall.line().bounds().grown(NEAR));
            scope.widen(decks.iter().map(|deck| deck.region.bounds().grown(NEAR)));
        }
        // The walls of a room that stands open keep its paint together.
        loop {
            let near = built.entries(&scope.areas);
            let walls = near.iter().filter_map(|stored| stored.entry.entity()?.as_wall());
            let remembering = walls.filter(|wall| !wall.indoor_paint.is_empty());
            if !scope.widen(remembering.map(|wall| wall.line().bounds().grown(TOUCH))) {
                break;
            }
        }
    }
}
