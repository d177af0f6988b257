//! How much one lot may hold. Edits, files, links, requests and records all meet this one budget, so whatever is
//! accepted can be built, saved and opened again.

mod crowding;
mod memory;
mod tally;

pub(super) use tally::{Counter, Tally};

use super::Draft;
use crate::construct::area_of;
use crate::geometry::Rect;
use crate::lot::text::MAX_FILE_BYTES;
use crate::lot::{CHUNK, Code, Entity, Entry, Error, Key, MAX_ENTITIES, Result, Section, Settings, phrase};

/// What a stretch of wall between two joints counts for, in triangles. Most of its memory goes on what construction
/// keeps about it.
const TRIANGLES_PER_STRETCH: usize = 60;
/// Kept free in every file for what is not an entry.
const HEAD_BYTES: usize = 64 * 1024;
/// The longest line that a chunk of ground can have.
const CHUNK_BYTES: usize = 9 * (CHUNK * CHUNK) as usize + 64;

/// Gives the areas of the changed entities that pass a test.
type ChangedAreas<'a> = &'a dyn Fn(fn(&Entity) -> bool) -> Vec<Rect>;

/// The limits that are not the file format's own.
#[derive(Clone, Copy)]
pub struct Budget {
    /// As estimated, without building them.
    pub triangles: usize,
    /// Roofs, dormers and buildings whose boxes in plan share a point, on whatever levels.
    pub roofs_on_one_spot: usize,
}

impl Budget {
    /// For every lot that is made today. Its triangles take about a gigabyte.
    pub const USUAL: Self = Self { triangles: 8_000_000, roofs_on_one_spot: 40 };
    /// Version 1 had no budget. This is as much as that release could draw in the 4 GB that wasm has.
    pub const OVERSIZE: Self = Self { triangles: 24_000_000, roofs_on_one_spot: 256 };

    pub(super) fn of(settings: &Settings) -> Self {
        if settings.oversize { Self::OVERSIZE } else { Self::USUAL }
    }
}

/// The size of a lot's file if all its ground were sculpted. So a brush is never refused.
fn file_bytes(tally: &Tally, settings: &Settings) -> usize {
    let chunks = [settings.width, settings.depth].map(|tiles| tiles as usize / CHUNK as usize + 1);
    HEAD_BYTES + tally.bytes + chunks[0] * chunks[1] * CHUNK_BYTES
}

fn too_many_triangles(budget: Budget) -> Error {
    let millions = budget.triangles / 1_000_000;
    Error::new(Code::Limit, phrase!("the lot would have more than the limit of {millions} million triangles", millions))
}

impl Draft {
    /// What the lot holds now.
    pub(super) fn tally(&self) -> Tally {
        self.counter.borrow_mut().tally(&self.lot)
    }

    /// About how many triangles the lot comes to. This is the figure that its budget limits.
    pub fn estimated_triangles(&self) -> usize {
        let stretches = self.construction.borrow_mut().stretch_count(&self.lot, Budget::OVERSIZE.triangles);
        self.tally().triangles as usize + TRIANGLES_PER_STRETCH * stretches
    }

    /// Fails if the changes since `mark` have taken the lot past its budget. `before` is what it held then.
    pub(super) fn check_budget_since(&self, mark: usize, before: &Tally, budget: Budget) -> Result<()> {
        let tally = self.tally();
        // A file of version 1 may have grown past the limit by being read. It can still be made smaller.
        if tally.bytes > before.bytes || self.journal[mark..].iter().any(|(key, _)| *key == Key::Settings) {
            self.check_file_size(&tally)?;
        }
        let areas = |is_wanted: fn(&Entity) -> bool| {
            let changed = self.journal[mark..].iter().filter_map(|(key, _)| self.lot.entry(key));
            let wanted = changed.filter(|entry| entry.entity().is_some_and(is_wanted));
            wanted.filter_map(|entry| area_of(entry, &self.lot)).collect()
        };
        self.check_contents(&tally, budget, &areas)
    }

    /// Checks a lot that has just been read. One from version 1 that is past the usual budget is marked oversize.
    pub(super) fn check_opened(&mut self, version: u8) -> Result<()> {
        let tally = self.tally();
        let check = |draft: &Self, budget| draft.check_contents(&tally, budget, &|_| vec![Rect::EVERYWHERE]);
        let usual = self.check_file_size(&tally).and_then(|()| check(self, Budget::USUAL));
        if usual.is_ok() || (version > 1 && !self.settings().oversize) {
            return usual;
        }
        check(self, Budget::OVERSIZE)?;
        self.write(Key::Settings, Entry::Settings(Settings { oversize: true, ..self.settings().clone() }));
        self.journal.clear();
        Ok(())
    }

    fn check_file_size(&self, tally: &Tally) -> Result<()> {
        if file_bytes(tally, self.settings()) <= MAX_FILE_BYTES {
            return Ok(());
        }
        Err(Error::new(
            Code::Limit,
            phrase!("the lot's file would pass the limit of {size} MB", size = MAX_FILE_BYTES >> 20),
        ))
    }

    /// The cheapest checks come first, so that nothing is built for a lot that those refuse.
    fn check_contents(&self, tally: &Tally, budget: Budget, changed: ChangedAreas) -> Result<()> {
        for (section, &count) in Section::LISTS.into_iter().zip(&tally.records) {
            Error::unless_at_most("", count, MAX_ENTITIES, section.things())?;
        }
        let spare = (budget.triangles as u64).checked_sub(tally.triangles).ok_or_else(|| too_many_triangles(budget))?;
        let may_be_crowded = tally.roofs > budget.roofs_on_one_spot;
        let areas = if may_be_crowded { changed(crowding::bears_on_roofs) } else { Vec::new() };
        self.check_crowding(&areas, false, budget)?;
        if tally.plots > crowding::PLOTS_ON_ONE_SPOT {
            self.check_plots(&changed(crowding::takes_a_plot))?;
        }

        // Walls cannot cut one another into more stretches than the square of their number.
        let most_stretches = spare as usize / TRIANGLES_PER_STRETCH;
        let may_be_too_many = tally.buildings > 0 || tally.walls.saturating_mul(tally.walls) > most_stretches;
        if may_be_too_many && self.construction.borrow_mut().stretch_count(&self.lot, most_stretches) > most_stretches {
            return Err(too_many_triangles(budget));
        }
        if tally.following_roofs > 0 {
            self.check_crowding(&areas, true, budget)?;
        }
        Ok(())
    }
}
