//! What is moved over the ground rides on it.

use super::Draft;
use super::motion::Motion;
use super::party::Party;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2, extremes};
use crate::lot::{Entity, Id, Milli, WallKind};
use std::collections::BTreeMap;

/// A base this near the ground was set on it.
const ON_GROUND: f64 = 0.02;

/// Entities that touch, and so ride as one.
struct Riders<'a> {
    bounds: Rect,
    members: Vec<(Id, &'a Entity)>,
}

impl Draft {
    /// How far each one's base has to go up. Walls ride only if they go `together` with all that is on them.
    pub(super) fn rises(&self, party: &Party, motion: Motion, together: bool) -> BTreeMap<Id, Milli> {
        // A porch that goes alone keeps the height of its deck.
        if party.rooms.is_empty() && !party.decks.is_empty() {
            return BTreeMap::new();
        }
        let mut groups: Vec<Riders> = Vec::new();
        let members = party.ids.iter().filter_map(|&id| Some((id, self.lot.entity(id).ok()?)));
        for (id, entity) in members.filter(|(_, entity)| entity.as_object().is_none()) {
            let bounds = Rect::around(entity.corners(self.settings())).grown(TOUCH);
            let mut joined = Riders { bounds, members: vec![(id, entity)] };
            while let Some(index) = groups.iter().position(|group| group.bounds.touches(&joined.bounds)) {
                let mut other = groups.swap_remove(index);
                other.members.append(&mut joined.members);
                joined = Riders { bounds: joined.bounds.union(other.bounds), members: other.members };
            }
            groups.push(joined);
        }
        // What stands on a house's deck rides with the house.
        if !party.decks.is_empty() {
            let bounds = groups.iter().fold(Rect::EMPTY, |bounds, group| bounds.union(group.bounds));
            groups = vec![Riders { bounds, members: groups.into_iter().flat_map(|group| group.members).collect() }];
        }
        let mut rises = BTreeMap::new();
        for group in groups {
            let rise = self.rise_of(&group, party, motion, together).unwrap_or_default();
            rises.extend(group.members.iter().map(|&(id, _)| (id, rise)));
        }
        rises
    }

    fn rise_of(&self, group: &Riders, party: &Party, motion: Motion, together: bool) -> Option<Milli> {
        let is_solid_wall = |entity: &Entity| entity.as_wall().is_some_and(|wall| wall.kind == WallKind::Wall);
        let is_shell = |entity: &Entity| is_solid_wall(entity) || matches!(entity, Entity::Building(_));
        let mut standing: Vec<&Entity> = group.members.iter().map(|member| member.1).collect();
        standing.retain(|entity| stands_on_ground_floor(entity));
        let is_house = standing.iter().any(|entity| is_shell(entity));
        standing.retain(|entity| is_shell(entity) || !is_house);
        let base = standing.iter().filter_map(|entity| entity.storey()).map(|storey| storey.base).min()?;

        let mut points: Vec<V2> = standing.iter().flat_map(|entity| entity.corners(self.settings())).collect();
        let middle = Rect::around(points.iter().copied()).centre();
        if standing.iter().any(|entity| is_solid_wall(entity)) {
            if !together || (party.rooms.is_empty() && self.base_of_walls_at(&points, party).is_some()) {
                return None;
            }
            let moved: Vec<V2> = points.iter().map(|&point| motion.point(point)).collect();
            if let Some(theirs) = self.base_of_walls_at(&moved, party) {
                return Some(theirs - base);
            }
        } else if !is_house && let Some(floor) = self.floor_at(motion.point(middle)) {
            let clearance = self.floor_at(middle).map_or(Milli::ZERO, |before| base - before);
            return Some(floor + clearance - base);
        }
        points.push(middle);
        let has_left_floor = !is_house && self.floor_at(middle) == Some(base);
        let terrain = self.terrain();
        let ground_after = |motion: Motion| extremes(points.iter().map(|&point| terrain.height(motion.point(point))));
        let before = ground_after(Motion::NONE);
        let after = ground_after(motion);
        if before == after && !has_left_floor {
            return None;
        }
        // A house stands on the highest ground, with a foundation under the rest. A shape sinks to the lowest.
        let seat = if is_house { after.high } else { after.low };
        let clearance = base.get() - base.get().clamp(before.low, before.high);
        let keeps_clearance = clearance.abs() > ON_GROUND && !has_left_floor;
        Some(Milli::new(if keeps_clearance { seat + clearance } else { seat }) - base)
    }

    /// The base of a ground-floor wall that stays, and that passes through one of these points.
    fn base_of_walls_at(&self, points: &[V2], party: &Party) -> Option<Milli> {
        let near = self.walls_near(1, Rect::around(points.iter().copied()));
        let staying = near.iter().filter(|(id, wall)| wall.encloses() && !party.members.contains(id));
        let mut met = staying.filter(|(_, wall)| points.iter().any(|&point| wall.line().distance(point) < TOUCH));
        met.next().map(|(_, wall)| wall.base)
    }

    /// The base of the ground floor's room or deck at a point.
    fn floor_at(&self, point: V2) -> Option<Milli> {
        let room = self.room_at(1, point).filter(|room| room.is_indoors()).map(|room| room.storey.base);
        room.or_else(|| self.deck_at(1, point).map(|deck| deck.storey.base))
    }
}

/// A shape that was lifted stands on something else. What has no base finds its own height.
fn stands_on_ground_floor(entity: &Entity) -> bool {
    let is_lifted = match entity {
        Entity::Shape(shape) => shape.elevation > Milli::ZERO,
        Entity::PolyShape(shape) => shape.elevation > Milli::ZERO,
        _ => false,
    };
    entity.has_base() && !is_lifted && !entity.is_roof() && entity.storey().is_some_and(|storey| storey.level == 1)
}
