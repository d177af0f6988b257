//! A room keeps its name, its floor and its other settings.

use super::succession::{Heir, Passage, Succession};
use super::{Draft, Edit};
use crate::geometry::{Rect, Region};
use crate::lot::{FormerRoom, Key, MOST_FORMER_ROOMS, Point, RoomMark};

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
        let rooms_now = heirs.iter().map(|heir| &heir.room);
        let rooms_then = heirs.iter().flat_map(|heir| rooms.forebears_of(heir)).map(|passage| &passage.old);
        let areas: Vec<Rect> = rooms_now.chain(rooms_then).map(|room| room.region.bounds()).collect();
        for mark in self.built().marks(&areas) {
            if is_replaced(&mark) && !is_written(&mark.key()) {
                self.set(mark.key(), None);
            }
        }
        for heir in heirs {
            self.write_mark(inherited_mark(heir, rooms));
        }
    }
}

/// Every part of a divided room keeps the floor. Only the chief one keeps the name, and stays a courtyard. Where the
/// room had been joined from several, each part is again the room that it was.
fn inherited_mark(heir: &Heir, rooms: &Succession) -> RoomMark {
    let (room, chief) = (&heir.room, &rooms.passages[heir.forebears[0]]);
    let said = &chief.old.mark;
    let mut former_rooms: Vec<FormerRoom> =
        rooms.forebears_of(heir).flat_map(|passage| bequest(passage, heir, rooms)).take(MOST_FORMER_ROOMS).collect();
    let (name, floor) = FormerRoom::name_and_floor(&former_rooms);
    let is_like_chief = |other: &FormerRoom| other.name.is_none() && other.floor == former_rooms[0].floor;
    if former_rooms.iter().skip(1).all(is_like_chief) {
        former_rooms.clear();
    }
    RoomMark {
        level: room.storey.level,
        base: room.storey.base,
        at: point_within(&room.region, chief.moved(said.at)),
        name,
        open_air: said.open_air && heir.is_first,
        attic: said.attic,
        elevation: said.elevation,
        open_below: said.open_below && heir.is_first,
        floor,
        former_rooms,
    }
}

/// What an old room hands on to one of its heirs: the former rooms that lie in that, or else its own name and floor.
fn bequest(passage: &Passage, heir: &Heir, rooms: &Succession) -> Vec<FormerRoom> {
    let said = &passage.old.mark;
    let mut own = Vec::new();
    for former in &said.former_rooms {
        let at = passage.moved(former.at);
        let holds_it = |part: &Heir| part.room.region.contains(at.get());
        // One that a wall has been pushed over stays with the chief part, so that no push changes a name or a floor.
        let is_stray = || passage.is_copy || !rooms.heirs_of(passage.index).iter().any(|(part, _)| holds_it(part));
        if holds_it(heir) || (heir.is_first && is_stray()) {
            own.push(FormerRoom { at, ..former.clone() });
        }
    }
    if !own.is_empty() {
        return own;
    }
    let keeps_name = heir.is_first && said.former_rooms.is_empty();
    let at = point_within(&heir.room.region, passage.moved(said.at));
    vec![FormerRoom { at, name: said.name.clone().filter(|_| keeps_name), floor: said.floor }]
}

fn point_within(region: &Region, wanted: Point) -> Point {
    let is_well_inside = region.contains(wanted.get()) && region.edge_distance(wanted.get()) > CLEARANCE;
    if is_well_inside { wanted } else { region.inner_point().into() }
}
