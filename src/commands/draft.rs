//! The lot as commands see it: every change is journalled, so it can be taken back or turned into a diff.

use super::Command;
use super::budget::{Budget, Counter, Tally};
use super::carry::Intent;
use super::reuse::Veil;
use crate::construct::ground::Terrain;
use crate::construct::{Construction, Scene, Survey};
use crate::lot::{
    Diff, Entity, Entry, Error, Id, Key, Labels, Lot, MAX_ENTITIES, Result, Settings, Wall, file, phrase,
};
use std::cell::RefCell;
use std::rc::Rc;

/// A lot and what is built from it, with a journal of the changes that have not been announced yet.
pub struct Draft {
    pub(super) lot: Lot,
    pub(super) construction: RefCell<Construction>,
    pub(super) counter: RefCell<Counter>,
    /// Each key that was set, with the entry that it had.
    pub(super) journal: Vec<(Key, Option<Rc<Entry>>)>,
    pub(super) next_id: Id,
    /// While Some, a command goes on past a refusal of its place, so that a preview can show it in red.
    pub(super) overlooked: Option<Vec<Error>>,
    /// What the command under way has to tell [`Self::carry`].
    pub(super) intent: Intent,
    pub(super) veil: RefCell<Option<Veil>>,
}

impl Draft {
    pub(super) fn new(lot: Lot) -> Self {
        let (construction, counter, journal, intent) = Default::default();
        Self { lot, construction, counter, journal, next_id: 1, overlooked: None, intent, veil: RefCell::default() }
    }

    /// The lot in a file or a snapshot, if it is within the budget, and the number of a snapshot's last record.
    pub(super) fn open(bytes: &[u8]) -> Result<(Self, Option<u32>)> {
        let contents = file::open(bytes)?;
        let mut draft = Self::new(contents.lot);
        draft.check_opened(contents.version)?;
        Ok((draft, contents.record_number))
    }

    /// The entries as they stand, with the changes of any open transaction.
    pub fn lot(&self) -> &Lot {
        &self.lot
    }

    /// The lot's size, grid and other settings, as they stand.
    pub fn settings(&self) -> &Settings {
        self.lot.settings()
    }

    /// Everything built from the lot as it stands. It is the same scene until something changes.
    pub fn scene(&self) -> Rc<Scene> {
        self.construction.borrow_mut().scene(&self.lot)
    }

    /// The ground's heights, with any that a source has supplied.
    pub fn terrain(&self) -> Rc<Terrain> {
        self.construction.borrow_mut().terrain(&self.lot)
    }

    /// For questions about what is built, which cost less than a [`Self::scene`].
    pub fn built(&self) -> Survey<'_> {
        Survey::new(&self.construction, &self.lot)
    }

    /// Does one small piece of what a scene needs, and returns how far that is along, from 0 to 1. None if nothing is
    /// left.
    pub fn prepare_step(&self) -> Result<Option<f64>> {
        self.check_memory(0)?;
        Ok(self.construction.borrow_mut().step(&self.lot))
    }

    /// How many jobs construction has run, which measures its work without a clock.
    pub fn jobs_run(&self) -> u64 {
        self.construction.borrow().jobs_run()
    }

    /// Runs a command whole, or not at all.
    pub(super) fn run(&mut self, command: Command) -> Result<Vec<Id>> {
        let (mark, before) = (self.journal.len(), self.tally());
        // A file already has everything where it belongs, and settings change no shape in plan.
        let is_of_whole_lot =
            matches!(command, Command::Replace { .. } | Command::Configure(_) | Command::SetEstimate(_));
        let carries_itself = matches!(command, Command::Paste(_) | Command::Repeat(_) | Command::Mirror(_));
        let tells_of_links = matches!(command, Command::MoveWall { .. });
        self.intent = Intent::default();
        let outcome = command.run(self).and_then(|mut made| {
            self.check_materials_since(mark)?;
            // Carrying builds rooms and roofs, which must not be tried for a lot that is past its budget.
            self.check_within_budget(mark, &before)?;
            let links = if is_of_whole_lot || carries_itself { Vec::new() } else { self.carry(mark)? };
            if !is_of_whole_lot {
                self.tend_groups(mark)?;
            }
            self.check_within_budget(mark, &before)?;
            if tells_of_links {
                made.extend(links);
            }
            Ok(made)
        });
        if outcome.is_err() {
            self.roll_back(mark);
        }
        outcome
    }

    pub(super) fn check_within_budget(&self, mark: usize, before: &Tally) -> Result<()> {
        self.check_budget_since(mark, before, Budget::of(self.settings()))
    }

    /// Makes a change that the lot can do without, and says whether it was allowed. If not, nothing has changed.
    pub(super) fn attempt(&mut self, change: impl FnOnce(&mut Self) -> Result<()>) -> bool {
        let (mark, overlooked) = (self.journal.len(), self.overlooked.take());
        let is_allowed = change(self).is_ok();
        self.overlooked = overlooked;
        if !is_allowed {
            self.roll_back(mark);
        }
        is_allowed
    }

    /// As [`Self::edit`], but an entity that may not be changed like that stays as it is.
    pub(super) fn edit_if_allowed(&mut self, id: Id, change: impl FnOnce(&mut Entity)) {
        self.attempt(|draft| draft.edit(id, change));
    }

    /// None if there is no such entity, or if it is no wall, railing or fence.
    pub fn wall(&self, id: Id) -> Option<&Wall> {
        self.lot.entry(&Key::Entity(id))?.entity()?.as_wall()
    }

    pub(super) fn set(&mut self, key: Key, entry: Option<Rc<Entry>>) {
        if self.lot.entry(&key) != entry.as_ref() {
            let before = self.store(key.clone(), entry);
            self.journal.push((key, before));
        }
    }

    pub(super) fn write(&mut self, key: Key, entry: Entry) {
        self.set(key, Some(Rc::new(entry)));
    }

    fn store(&mut self, key: Key, entry: Option<Rc<Entry>>) -> Option<Rc<Entry>> {
        if let Some(veil) = self.veil.get_mut() {
            veil.is_current = false;
        }
        let is_only_priced =
            matches!(entry.as_deref(), Some(Entry::Settings(new)) if new.unpriced() == self.settings().unpriced());
        if !is_only_priced {
            self.construction.get_mut().touch(&key);
        }
        self.counter.get_mut().touch(&key, self.lot.entry(&key));
        self.lot.set(key, entry)
    }

    pub(super) fn roll_back(&mut self, mark: usize) {
        for (key, before) in self.journal.split_off(mark).into_iter().rev() {
            self.store(key, before);
        }
    }

    pub(super) fn diff_since(&self, mark: usize) -> Diff {
        let mut diff = Diff::default();
        for (key, before) in self.journal[mark..].iter().rev() {
            diff.0.insert(key.clone(), [before.clone(), self.lot.entry(key).cloned()]);
        }
        diff.0.retain(|_, [before, after]| before != after);
        diff
    }

    pub(super) fn new_id(&mut self) -> Id {
        self.next_id += 1;
        self.next_id - 1
    }

    /// Fails for a refusal of where something is, unless this is a preview.
    pub(super) fn refuse(&mut self, outcome: Result<()>) -> Result<()> {
        match (outcome, &mut self.overlooked) {
            (Err(error), Some(overlooked)) => {
                overlooked.push(error);
                Ok(())
            }
            (outcome, _) => outcome,
        }
    }

    /// Stores an entity that has been settled, if it may stand where it is.
    pub(super) fn put(&mut self, id: Id, entity: Entity, labels: Labels) -> Result<()> {
        self.refuse(entity.check_place(&self.lot))?;
        self.write(Key::Entity(id), Entry::Entity(entity, labels));
        // The budget is checked after the command, and one command could make millions.
        Error::unless_at_most("", self.lot.entity_count(), MAX_ENTITIES, phrase!("entities"))
    }

    pub(super) fn put_new(&mut self, mut entity: Entity, labels: Labels) -> Result<Id> {
        entity.settle(&self.lot)?;
        let id = self.new_id();
        self.put(id, entity, labels).map(|()| id)
    }

    /// Changes an entity in place, and checks it again.
    pub(super) fn edit(&mut self, id: Id, change: impl FnOnce(&mut Entity)) -> Result<()> {
        let (mut entity, labels) = self.copy_of(id)?;
        change(&mut entity);
        entity.settle(&self.lot)?;
        self.put(id, entity, labels)
    }

    pub(super) fn copy_of(&self, id: Id) -> Result<(Entity, Labels)> {
        self.lot.labelled(id).map(|(entity, labels)| (entity.clone(), labels.clone()))
    }
}
