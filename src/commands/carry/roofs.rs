//! An auto roof stays over its building, and every roof says how it has moved.

use super::succession::Succession;
use super::{Draft, Edit};
use crate::commands::motion::Motion;
use crate::construct::roof::{RoofBody, building_among};
use crate::construct::room::Room;
use crate::geometry::PickByNumber;

use crate::lot::{AutoRoof, Entity, Id, Over, Side};
use std::collections::BTreeSet;
use std::rc::Rc;

/// A roof near the edit that was there before, or is a copy.
pub struct CarriedRoof {
    pub id: Id,
    /// How it has moved as a whole, apart from any change of shape.
    pub motion: Motion,
}

impl Edit {
    /// A roof as it was built before, not joined and with nothing on it.
    pub(super) fn former_body(&self, id: Id) -> Option<&RoofBody> {
        self.before.roofs.get(&self.origin_of(id)).map(Rc::as_ref)
    }
}

impl Draft {
    pub(super) fn follow_buildings(&mut self, edit: &Edit, rooms: &Succession) -> Vec<CarriedRoof> {
        let mut roofs = Vec::new();
        // One whose building has gone from under it is found only among those that were there.
        let now = self.built().entries(&edit.before.areas);
        let near = now.iter().filter_map(|stored| stored.entity()).chain(edit.before.entities());
        let ids: BTreeSet<Id> = near.filter(|(_, entity)| entity.is_roof()).map(|(id, _)| id).collect();
        for id in ids {
            let (Some(former), Ok(entity)) = (edit.former(id), self.lot.entity(id).cloned()) else { continue };
            let (Some(former_storey), Some(storey)) = (former.storey(), entity.storey()) else { continue };
            let motion = match (edit.intent.origins.get(&id), &entity) {
                (Some(origin), _) => origin.motion,
                (None, Entity::AutoRoof(roof)) if entity == *former => self.follow_building(id, roof, edit, rooms),
                (None, _) => moved_whole(edit, id, former, &entity).with_rise(storey.base - former_storey.base),
            };
            roofs.push(CarriedRoof { id, motion });
        }
        roofs
    }

    /// It goes with the largest room that is left of its building. In a terrace, where each house has brought its own
    /// roof, it goes with the room that it was placed on. Returns how that room has moved.
    fn follow_building(&mut self, id: Id, roof: &AutoRoof, edit: &Edit, rooms: &Succession) -> Motion {
        let (&Over::BuildingAt(point), Some(level)) = (&roof.over, roof.level.checked_sub(1)) else {
            return Motion::NONE;
        };
        let own = || rooms.passages.iter().filter(|passage| !passage.is_copy);
        let old_rooms: Vec<&Room> = own().map(|passage| &passage.old).collect();
        let Some((start, building)) = building_among(&old_rooms, level, point.get()) else { return Motion::NONE };
        let members = own().filter(|passage| {
            passage.old.storey == start.storey
                && passage.old.is_indoors()
                && building.contains(passage.old.mark.at.get())
        });
        let heirs: Vec<_> = members.filter_map(|passage| rooms.heirs_of(passage.index).first().copied()).collect();
        let is_over_it_too = |(other_id, other): (Id, &Entity)| {
            let Entity::AutoRoof(AutoRoof { over: Over::BuildingAt(at), level, .. }) = other else { return false };
            other_id != id && *level == roof.level && building.contains(at.get())
        };
        let is_terrace = edit.before.entities().any(is_over_it_too);
        let placed_on = heirs.iter().find(|(_, passage)| is_terrace && passage.old.region.contains(point.get()));
        let largest = heirs.iter().max_by_number(|(_, passage)| passage.old.region.area());
        let Some(&(heir, passage)) = placed_on.or(largest) else {
            return Motion::NONE;
        };
        let motion = passage.motion.unwrap_or(Motion::NONE);
        let new_rooms: Vec<&Room> = rooms.heirs.iter().map(|heir| &heir.room).collect();
        let (moved, inner) = (motion.point(point.get()), heir.room.region.inner_point());
        let is_in_building = building_among(&new_rooms, level, moved).is_some_and(|(_, found)| found.contains(inner));
        self.edit_if_allowed(id, |entity| {
            motion.apply(entity);
            if let Entity::AutoRoof(roof) = entity
                && !is_in_building
            {
                roof.over = Over::BuildingAt(inner.into());
            }
        });
        motion
    }
}

/// How its anchor has been moved or turned. A roof that was stretched with its walls may have a new anchor, and has
/// not moved for that.
fn moved_whole(edit: &Edit, id: Id, former: &Entity, now: &Entity) -> Motion {
    let is_stretched = match (former, now) {
        (Entity::Roof(old), Entity::Roof(new)) => Side::ALL.iter().any(|&side| old.extent(side) != new.extent(side)),
        _ => false,
    };
    let is_by_command = edit.diff.touches(id);
    if former.frame() == now.frame() || (is_stretched && !is_by_command) {
        return Motion::NONE;
    }
    Motion::between(former.frame(), now.frame())
}
