//! What is said about a room is stored at a point inside it.

use super::Draft;
use crate::construct::room::{LEAST_HEIGHT, Room};
use crate::geometry::V2;
use crate::lot::{
    Code, Declared, Entity, Entry, Error, FormerRoom, Milli, Patchable, Result, RoomMark, RoomMarkPatch, Stairs,
    check_name, json,
};

impl Draft {
    pub(super) fn set_room(&mut self, given: RoomMarkPatch) -> Result<()> {
        let (level, at) = (json::required(given.level, "level")?, json::required(given.at, "at")?);
        let room = self.required_room(level, at.get())?;
        // The mark stays at its own point of the room.
        let mark =
            RoomMark::merged(RoomMarkPatch { base: None, at: None, former_rooms: None, ..given }, Some(&room.mark))?;
        check_name(mark.name.as_deref())?;
        mark.check_ranges()?;
        if mark.elevation != room.mark.elevation {
            self.move_floor(&room, mark.elevation)?;
        }
        self.write_mark(mark);
        Ok(())
    }

    /// What stands on a room's floor goes up or down with it. Steps keep their top.
    fn move_floor(&mut self, room: &Room, elevation: Milli) -> Result<()> {
        if !(room.is_drawn() && room.is_indoors()) && elevation != Milli::ZERO {
            return Err(Error::new(Code::DoesNotFit, "only a room with walls and a ceiling has a floor to move")
                .at("elevation"));
        }
        let highest = Milli::new(room.top - room.datum - LEAST_HEIGHT).get().max(0.0);
        RoomMark::ELEVATION.range([-20.0, highest]).check(&elevation)?;
        let by = elevation - room.mark.elevation;
        for id in self.contents_of(&[room], &[]) {
            let mut entity = self.copy_of(id)?.0;
            let stands_in_it = entity.storey().is_some_and(|storey| storey.level == room.storey.level)
                && entity.pose().points.first().is_some_and(|point| room.region.contains(point.get()));
            let Some(own) = entity.elevation_mut().filter(|_| stands_in_it) else { continue };
            *own = *own + by;
            if let Entity::Stairs(Stairs { height: Some(height), .. }) = &mut entity {
                *height = Stairs::HEIGHT.clamp(*height - by);
            }
            self.edit_if_allowed(id, |stored| *stored = entity);
        }
        Ok(())
    }

    /// The room at a point, if it is the user's to change.
    pub(super) fn required_room(&self, level: u8, at: V2) -> Result<Room> {
        match self.room_at(level, at) {
            Some(room) if room.owner.is_none() => Ok(room),
            Some(_) => {
                Err(Error::new(Code::DoesNotFit, "the room is a building's; make the building editable first").at("at"))
            }
            None => Err(Error::new(Code::NotFound, "there is no room there").at("at")),
        }
    }

    pub(super) fn write_mark(&mut self, mut mark: RoomMark) {
        // A joined room that is given a name or a floor of its own has become one room for good.
        if FormerRoom::name_and_floor(&mark.former_rooms) != (mark.name.clone(), mark.floor) {
            mark.former_rooms.clear();
        }
        let is_kept = !mark.says_nothing() && self.settings().bounds().contains(mark.at.get());
        self.set(mark.key(), is_kept.then(|| Entry::Room(mark).into()));
    }
}
