//! A room keeps its name, its floor and its other settings.

use super::succession::{Heir, Succession};
use super::{Draft, Edit};
use crate::lot::{Entry, Key, RoomMark};

/// A mark this near a wall is moved further in.
const CLEARANCE: f64 = 0.02;

impl Draft {
    /// A room that has been opened has no heir. Its mark stays, and holds again if the room is closed.
    pub(super) fn carry_marks(&mut self, edit: &Edit, rooms: &Succession) {
        let is_written = |key: &Key| edit.diff.0.contains_key(key);
        let heirs: Vec<&Heir> = rooms.changed().filter(|heir| !is_written(&heir.room.mark.key())).collect();
        if heirs.is_empty() {
            return;
        }
        let is_replaced = |mark: &RoomMark| {
            heirs.iter().any(|heir| {
                let is_inside = heir.room.storey == mark.storey() && heir.room.region.contains(mark.at.get());
                is_inside || rooms.forebears_of(heir).any(|passage| !passage.is_copy && passage.old.mark == *mark)
            })
        };
        for cluster in edit.after(self) {
            for (key, entry) in cluster.entries() {
                if matches!(entry, Entry::Room(mark) if is_replaced(mark)) && !is_written(key) {
                    self.set(key.clone(), None);
                }
            }
        }
        for heir in heirs {
            self.write_mark(inherited_mark(heir, rooms));
        }
    }
}

/// Every part of a divided room keeps the floor. Only the chief one keeps the name, and stays a courtyard.
fn inherited_mark(heir: &Heir, rooms: &Succession) -> RoomMark {
    let (room, chief) = (&heir.room, &rooms.passages[heir.forebears[0]]);
    let said = &chief.old.mark;
    let point = chief.motion.map_or(said.at.get(), |motion| motion.point(said.at.get()));
    let is_well_inside = room.region.contains(point) && room.region.edge_distance(point) > CLEARANCE;
    let marks = rooms.forebears_of(heir).map(|passage| &passage.old.mark);
    RoomMark {
        level: room.storey.level,
        base: room.storey.base,
        at: if is_well_inside { point } else { room.region.inner_point() }.into(),
        name: marks.clone().find_map(|mark| mark.name.clone()).filter(|_| heir.is_first),
        open_air: said.open_air && heir.is_first,
        attic: said.attic,
        floor: marks.clone().find_map(|mark| mark.floor),
    }
}
