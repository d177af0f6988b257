//! What is said about a room is stored at a point inside it.

use super::Draft;
use crate::construct::room::Room;
use crate::geometry::V2;
use crate::lot::{Code, Entry, Error, FormerRoom, Patchable, Result, RoomMark, RoomMarkPatch, check_name, json};

impl Draft {
    pub(super) fn set_room(&mut self, given: RoomMarkPatch) -> Result<()> {
        let (level, at) = (json::required(given.level, "level")?, json::required(given.at, "at")?);
        let room = self.required_room(level, at.get())?;
        // The mark stays at its own point of the room.
        let mark =
            RoomMark::merged(RoomMarkPatch { base: None, at: None, former_rooms: None, ..given }, Some(&room.mark))?;
        check_name(mark.name.as_deref())?;
        self.write_mark(mark);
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
