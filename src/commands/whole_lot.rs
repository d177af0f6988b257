//! Edits to what everything else depends on: the settings, the catalogue and the ground.

use super::Draft;
use crate::lot::{
    Chunk, Entity, Entry, EstimateChange, Id, Key, OwnMaterial, Result, Roof, RoofKind, RoofPatch, Settings,
    SettingsPatch, Style, participant_of, phrase,
};

impl Draft {
    pub(super) fn configure(&mut self, given: SettingsPatch) -> Result<()> {
        let before = self.settings().clone();
        let after = before.changed(given)?;
        self.write(Key::Settings, Entry::Settings(after.clone()));

        let is_off_the_lot =
            |entry: &Entry| matches!(entry, Entry::Room(mark) if !after.bounds().contains(mark.at.get()));
        let marks: Vec<Key> =
            self.lot.entries().filter(|(_, entry)| is_off_the_lot(entry)).map(|(key, _)| key.clone()).collect();
        for key in marks {
            self.set(key, None);
        }
        let has_new_heights =
            (before.storey_height, &before.storey_heights) != (after.storey_height, &after.storey_heights);
        if has_new_heights {
            for id in self.ids_where(|entity| matches!(entity, Entity::Wall(_) | Entity::AutoRoof(_))) {
                self.edit(id, |entity| entity.fit_to_storeys(&before, &after))?;
            }
        }
        let blamed = if before.tile != after.tile {
            Settings::TILE
        } else if before.storey_heights != after.storey_heights {
            Settings::STOREY_HEIGHTS
        } else if before.width > after.width {
            Settings::WIDTH
        } else {
            Settings::DEPTH
        };
        self.check_all().map_err(|error| error.with_field(Some(blamed.name)))
    }

    pub(super) fn set_estimate(&mut self, change: EstimateChange) -> Result<()> {
        let estimate = self.settings().estimate.clone().changed(change)?;
        estimate.check()?;
        self.write(Key::Settings, Entry::Settings(Settings { estimate, ..self.settings().clone() }));
        Ok(())
    }

    pub(super) fn ids_where(&self, is_wanted: impl Fn(&Entity) -> bool) -> Vec<Id> {
        self.lot.entities().filter(|(_, entity)| is_wanted(entity)).map(|(id, _)| id).collect()
    }

    pub(super) fn define_roof_kind(&mut self, kind: RoofKind) -> Result<()> {
        kind.check()?;
        let name = kind.name.clone();
        self.write(Key::RoofKind(name.clone()), Entry::RoofKind(kind));
        // An update with nothing in it fits a roof's parameters and overhang to its kind.
        for id in self.ids_where(|entity| matches!(entity, Entity::Roof(roof) if roof.kind == name)) {
            self.change::<Roof>(id, RoofPatch::default())?;
        }
        Ok(())
    }

    pub(super) fn define_material(&mut self, material: OwnMaterial) -> Result<()> {
        material.check()?;
        self.write(material.key(), Entry::Material(material));
        Ok(())
    }

    /// Fails if the changes since `mark` use a material that the lot does not define.
    pub(super) fn check_materials_since(&self, mark: usize) -> Result<()> {
        let mut changed = self.journal[mark..].iter().filter_map(|(key, _)| Some((key, self.lot.entry(key)?)));
        changed.try_for_each(|(key, entry)| self.lot.check_materials(key, entry))
    }

    pub(super) fn define_style(&mut self, style: Style) -> Result<()> {
        style.check()?;
        self.write(Key::Style(style.name.clone()), Entry::Style(style));
        Ok(())
    }

    /// Writes only the entries that differ, so that the undo step and the rebuild are as small as the difference.
    pub(super) fn replace(&mut self, text: &str) -> Result<()> {
        let other = Self::open(text.as_bytes())?.0.lot;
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
        for id in other.entries().filter_map(|(key, _)| key.used_id()) {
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
                Entry::Entity(entity, labels) => {
                    let placed = entity.clone().settle(&self.lot).and_then(|()| entity.check_place(&self.lot));
                    placed.and_then(|()| labels.check_group(&self.lot))
                }
                Entry::Floor(patch) => self.settings().check_inside("", patch.corners()),
                Entry::Room(mark) => self.settings().check_inside("", [mark.at.get()]),
                Entry::Settings(_)
                | Entry::Material(_)
                | Entry::RoofKind(_)
                | Entry::Style(_)
                | Entry::ObjectKind(_)
                | Entry::Group(_)
                | Entry::Ground(_) => Ok(()),
            };
            let checked = checked.and_then(|()| self.lot.check_materials(key, entry));
            let in_the_way = || match entry.entity().zip(key.id()) {
                Some((entity, id)) => {
                    phrase!("{found} {id} is in the way: {reason}", found = entity.entity_type().name(), id)
                }
                None => phrase!("a floor is in the way: {reason}"),
            };
            checked.map_err(|error| error.within(in_the_way()).with_field(None))?;
        }
        Ok(())
    }
}
