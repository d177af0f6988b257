//! Keeping the user from changing a locked group.

use crate::commands::Draft;
use crate::construct::room::Room;
use crate::lot::{Code, Entry, Error, Group, Key, Result};

impl Draft {
    /// Fails if the changes since `mark` have changed or removed something that is locked.
    pub(in crate::commands) fn check_unlocked(&self, mark: usize) -> Result<()> {
        let touches_group = self.journal[mark..].iter().any(|(key, _)| matches!(key, Key::Group(_)));
        if !touches_group && !self.lot.groups().any(|group| group.locked) {
            return Ok(());
        }
        let diff = self.diff_since(mark);
        let Some(group) = diff.0.values().flatten().flatten().find_map(|entry| self.lock_on(entry)) else {
            return Ok(());
        };
        Err(Error::new(Code::DoesNotFit, format!("“{}” is locked. Unlock it in the list of contents", group.name)))
    }

    fn lock_on<'a>(&'a self, entry: &'a Entry) -> Option<&'a Group> {
        let group = match entry {
            Entry::Entity(entity, labels) => {
                labels.group.and_then(|id| self.lot.group(id).ok()).or_else(|| self.lot.group_of(entity.host()?))
            }
            Entry::Group(group) => Some(group),
            Entry::Room(mark) => self.lock_on_room(&self.room_at(mark.level, mark.at.get())?),
            Entry::Floor(patch) => {
                // One that reaches into another room may have changed there.
                let room = self.room_at(patch.level, patch.region().inner_point());
                self.lock_on_room(&room.filter(|room| room.region.covers(&patch.region()))?)
            }
            Entry::Settings(_) | Entry::RoofKind(_) | Entry::Style(_) | Entry::ObjectKind(_) | Entry::Ground(_) => None,
        };
        group.filter(|group| group.locked)
    }

    /// A room is locked if all its own walls are.
    pub fn lock_on_room(&self, room: &Room) -> Option<&Group> {
        let lock_on_wall = |id| self.lot.group_of(id).filter(|group| group.locked);
        self.own_walls_of(room).into_iter().map(lock_on_wall).collect::<Option<Vec<_>>>()?.pop()
    }
}
