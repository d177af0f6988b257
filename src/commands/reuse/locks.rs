//! Keeping the user from changing a locked entity or group.

use crate::commands::Draft;
use crate::construct::room::Room;
use crate::lot::{Code, Diff, Entry, Error, Group, Id, Key, Phrase, Result, phrase};

impl Draft {
    /// Whether it is locked, by itself or with its group.
    pub fn is_locked(&self, id: Id) -> bool {
        self.lot.labelled(id).is_ok_and(|(_, labels)| labels.locked)
            || self.lot.group_of(id).is_some_and(|group| group.locked)
    }

    /// Fails if these changes have changed or removed something that is locked.
    pub(in crate::commands) fn check_unlocked(&self, diff: &Diff) -> Result<()> {
        refuse_for(locked_entity(diff).or_else(|| self.locked_group(diff)))
    }

    /// Fails if these changes, which have been made, leave something locked without room on its host.
    pub(in crate::commands) fn check_locked_still_fit(&self, diff: &Diff) -> Result<()> {
        refuse_for(self.lot.entries().find_map(|(key, entry)| {
            let Entry::Entity(entity, labels) = entry.as_ref() else { return None };
            let is_affected = labels.locked && diff.0.contains_key(&Key::Entity(entity.host()?));
            (is_affected && self.problem_of(key.id()?).is_some()).then(|| entity.title_with(labels))
        }))
    }

    fn locked_group(&self, diff: &Diff) -> Option<Phrase> {
        let touches_group = diff.0.keys().any(|key| matches!(key, Key::Group(_)));
        if !touches_group && !self.lot.groups().any(|group| group.locked) {
            return None;
        }
        // A group's own name and flags are how it is unlocked.
        let changes = diff.0.iter().filter(|(key, sides)| !matches!((key, sides), (Key::Group(_), [Some(_), Some(_)])));
        let group = changes.flat_map(|(_, sides)| sides).flatten().find_map(|entry| self.lock_on(entry))?;
        Some(Phrase::verbatim(&group.name))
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
            Entry::Settings(_)
            | Entry::Material(_)
            | Entry::RoofKind(_)
            | Entry::Style(_)
            | Entry::ObjectKind(_)
            | Entry::Ground(_) => None,
        };
        group.filter(|group| group.locked)
    }

    /// A room is locked if all its own walls are.
    pub fn lock_on_room(&self, room: &Room) -> Option<&Group> {
        let lock_on_wall = |id| self.lot.group_of(id).filter(|group| group.locked);
        self.own_walls_of(room).into_iter().map(lock_on_wall).collect::<Option<Vec<_>>>()?.pop()
    }
}

fn refuse_for(locked: Option<Phrase>) -> Result<()> {
    locked.map_or(Ok(()), |name| Err(Error::new(Code::NotAllowed, phrase!("“{name}” is locked", name))))
}

/// What is attached goes on following its host.
fn locked_entity(diff: &Diff) -> Option<Phrase> {
    diff.0.values().find_map(|[before, after]| {
        let Entry::Entity(entity, labels) = before.as_deref()? else { return None };
        let follows = entity.host().is_some_and(|host| diff.touches(host));
        let now = after.as_deref().and_then(Entry::entity);
        let is_kept =
            !labels.locked || now.is_some_and(|now| now == entity || follows || diff.carries_auto_roof(entity, now));
        (!is_kept).then(|| entity.title_with(labels))
    })
}
