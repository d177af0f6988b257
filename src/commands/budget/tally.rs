//! Running totals of what a lot holds. An edit counts only the entries that it has changed.

use crate::construct::buildable;
use crate::lot::{Entity, Entry, Key, Lot, Section};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The indent, the comma and the line end round each entry of a file.
const LINE_BYTES: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// For each of [`Section::LISTS`].
    pub records: [usize; Section::LISTS.len()],
    /// In a file, without the ground.
    pub bytes: usize,
    /// Without the stretches of walls. Many large shapes come to more than wasm's `usize` holds.
    pub triangles: u64,
    /// With dormers and buildings.
    pub roofs: usize,
    /// Those of them that take their outlines from walls.
    pub following_roofs: usize,
    pub walls: usize,
    pub buildings: usize,
    /// Paths, beds, pools and ponds.
    pub plots: usize,
}

impl Tally {
    /// Adds an entry, or with a sign of -1 takes it away.
    fn count(&mut self, key: &Key, entry: &Entry, sign: isize, lot: &Lot) {
        let add = |total: &mut usize, amount: usize| *total = total.wrapping_add_signed(sign * amount as isize);
        if let Some(index) = Section::LISTS.iter().position(|&section| section == key.section()) {
            add(&mut self.records[index], 1);
        }
        if !matches!(key, Key::Ground(_)) {
            add(&mut self.bytes, entry.to_json(key).len() + LINE_BYTES);
        }
        let triangles = match entry {
            Entry::Entity(entity, _) => buildable(entity).triangles(lot),
            Entry::Floor(patch) => 4.0 * patch.corners().count() as f64,
            Entry::ObjectKind(kind) => kind.most_triangles() as f64,
            Entry::Settings(_)
            | Entry::Material(_)
            | Entry::RoofKind(_)
            | Entry::Style(_)
            | Entry::Room(_)
            | Entry::Group(_)
            | Entry::Ground(_) => 0.0,
        };
        self.triangles = self.triangles.wrapping_add_signed(sign as i64 * triangles as i64);
        if let Some(entity) = entry.entity() {
            add(&mut self.roofs, super::crowding::is_roof_like(entity).into());
            add(&mut self.following_roofs, entity.follows_building().into());
            add(&mut self.plots, super::crowding::takes_a_plot(entity).into());
            add(&mut self.walls, entity.as_wall().is_some().into());
            add(&mut self.buildings, matches!(entity, Entity::Building(_)).into());
        }
    }
}

/// Keeps a [`Tally`] in step with a lot.
#[derive(Default)]
pub struct Counter {
    /// None until all of the lot has been counted with its present settings and kinds of object.
    tally: Option<Tally>,
    /// For each entry that has changed since, what was counted.
    counted: BTreeMap<Key, Option<Rc<Entry>>>,
    /// The triangles that memory was last found for.
    pub(super) provided_for: u64,
}

impl Counter {
    /// Notes that an entry has changed, and what it was.
    pub fn touch(&mut self, key: &Key, before: Option<&Rc<Entry>>) {
        if matches!(key, Key::Settings | Key::ObjectKind(_)) {
            self.tally = None;
        }
        if self.tally.is_some() {
            self.counted.entry(key.clone()).or_insert_with(|| before.cloned());
        }
    }

    pub fn tally(&mut self, lot: &Lot) -> Tally {
        let counted = std::mem::take(&mut self.counted);
        let Some(tally) = &mut self.tally else {
            let mut tally = Tally::default();
            for (key, entry) in lot.entries() {
                tally.count(key, entry, 1, lot);
            }
            return *self.tally.insert(tally);
        };
        for (key, before) in counted {
            let now = lot.entry(&key);
            if before.as_ref() != now {
                if let Some(entry) = &before {
                    tally.count(&key, entry, -1, lot);
                }
                if let Some(entry) = &now {
                    tally.count(&key, entry, 1, lot);
                }
            }
        }
        *tally
    }
}
