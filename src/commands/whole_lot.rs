//! Edits to what everything else depends on: the settings, the catalogue and the ground.

use super::{Document, Draft};
use crate::geometry::Rect;
use crate::lot::json::{self, Fields};
use crate::lot::{Chunk, Entity, Entry, Error, Id, Key, Result, RoofKind, Settings, Style, participant_of};

impl Draft {
    pub(super) fn configure(&mut self, given: Fields) -> Result<()> {
        let fields = json::merged(json::to_fields(self.settings()), given);
        let (before, after): (Settings, Settings) = (self.settings().clone(), json::read_fields(fields)?);
        after.check()?;
        self.write(Key::Settings, Entry::Settings(after.clone()));
        let field = [("tile", before.tile != after.tile), ("width", before.width > after.width), ("depth", true)]
            .into_iter()
            .find(|field| field.1);
        let spots = self
            .lot
            .entries()
            .filter(|(_, entry)| matches!(&***entry, Entry::Room(mark) if !after.bounds().contains(mark.at.get())));
        spots.map(|(key, _)| key.clone()).collect::<Vec<_>>().into_iter().for_each(|key| self.set(key, None));
        // Walls that were a storey high stay a storey high.
        let is_storey_high = |entity: &Entity| matches!(entity, Entity::Wall(wall) if wall.encloses() && wall.height == before.storey_height);
        let walls: Vec<Id> = self
            .lot
            .entities()
            .filter(|(_, entity)| before.storey_height != after.storey_height && is_storey_high(entity))
            .map(|(id, _)| id)
            .collect();
        walls.into_iter().try_for_each(|id| self.update(id, crate::fields! { "height": after.storey_height }))?;
        self.check_all().map_err(|error| error.with_field(field.map(|field| field.0)))
    }

    pub(super) fn define_roof_kind(&mut self, kind: RoofKind) -> Result<()> {
        kind.check()?;
        let name = kind.name.clone();
        self.write(Key::RoofKind(name.clone()), Entry::RoofKind(kind));
        let roofs = self.lot.entities().filter(|(_, entity)| matches!(entity, Entity::Roof(roof) if roof.kind == name));
        roofs.map(|(id, _)| id).collect::<Vec<_>>().into_iter().try_for_each(|id| self.update(id, Fields::new()))
    }

    pub(super) fn define_style(&mut self, style: Style) -> Result<()> {
        style.check()?;
        self.write(Key::Style(style.name.clone()), Entry::Style(style));
        Ok(())
    }

    /// Writes only the entries that differ, so that the undo step and the rebuild are as small as the difference.
    pub(super) fn replace(&mut self, file: &str) -> Result<()> {
        let other = Document::load(file.as_bytes())?.draft.lot;
        let keys = self.lot.entries().map(|(key, _)| key);
        let gone: Vec<Key> = keys.filter(|key| other.entry(key).is_none()).cloned().collect();
        for key in gone {
            self.set(key, None);
        }
        for (key, entry) in other.entries() {
            self.set(key.clone(), Some(entry.clone()));
        }

        // A replica learns only of ids that are in use, so of the file's counters only the authority's is taken.
        self.lot.use_id(other.next_id(0) - 1);
        for (id, _) in other.entities() {
            self.lot.use_id(id);
        }
        let participant = participant_of(self.next_id);
        self.next_id = self.next_id.max(self.lot.next_id(participant));
        Ok(())
    }

    pub(super) fn set_ground(&mut self, chunks: Vec<Chunk>) {
        let old: Vec<Key> =
            self.lot.entries().map(|(key, _)| key).filter(|key| matches!(key, Key::Ground(_))).cloned().collect();
        old.into_iter().for_each(|key| self.set(key, None));
        chunks.into_iter().for_each(|chunk| self.write_chunk(chunk));
    }

    /// Level ground is not stored, so that it has one hash however it came about.
    pub(super) fn write_chunk(&mut self, chunk: Chunk) {
        self.set(Key::Ground(chunk.at), (!chunk.is_level()).then(|| Entry::Ground(chunk).into()));
    }

    /// Whether every entry still agrees with the settings, the catalogue and its host.
    pub(super) fn check_all(&self) -> Result<()> {
        for (key, entry) in self.lot.entries() {
            let checked = match entry.as_ref() {
                Entry::Entity(entity, _) => {
                    entity.clone().settle(&self.lot).and_then(|()| entity.check_place(&self.lot))
                }
                Entry::Floor(patch) => self.settings().check_inside("", patch.bounds()),
                Entry::Room(mark) => self.settings().check_inside("", Rect::around([mark.at.get()])),
                _ => Ok(()),
            };
            let what = || {
                entry.entity().map_or("a floor".into(), |entity| {
                    format!("{} {}", entity.entity_type().name(), key.id().unwrap_or(0))
                })
            };
            checked.map_err(|error| Error::new(error.code, format!("{} is in the way: {}", what(), error.reason)))?;
        }
        Ok(())
    }
}
