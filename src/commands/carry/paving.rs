//! A path or a pool clears the low plants from the ground that it takes.

use super::Draft;
use crate::construct::garden::region_of;
use crate::geometry::Region;
use crate::lot::{Entity, Key};

/// A taller plant is left for the user to move.
const TALLEST_CLEARED: f64 = 1.5;

fn paved_by(entity: &Entity) -> Option<Region> {
    match entity {
        Entity::GardenPath(path) => Some(region_of(path)),
        Entity::Pool(pool) => Some(pool.region()),
        _ => None,
    }
}

impl Draft {
    /// A plant that was put on a path, or that the command has moved along with one, stays.
    pub(super) fn clear_paved_ground(&mut self, mark: usize) {
        let diff = self.diff_since(mark);
        for sides in diff.0.values() {
            let [was, Some(now)] = sides.each_ref().map(|side| paved_by(side.as_ref()?.entity()?)) else { continue };
            let taken = now.minus_all(&was);
            for (id, object) in self.objects_near(now.bounds()) {
                let is_plant = self.lot.object_kind(&object.kind).is_ok_and(|kind| kind.is_plant());
                let is_low = object.level == 1 && object.on.is_none() && object.extent().y <= TALLEST_CLEARED;
                let is_written = diff.touches(id);
                if is_plant && is_low && !is_written && taken.contains(object.at.get()) {
                    self.set(Key::Entity(id), None);
                }
            }
        }
    }
}
