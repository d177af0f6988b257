//! The lot as commands see it: every change is journalled, so it can be taken back or turned into a diff.

use super::Command;
use crate::construct::ground::Terrain;
use crate::construct::{Cluster, Construction, Scene};
use crate::geometry::Rect;
use crate::lot::{Diff, Entity, Entry, Error, Id, Key, Labels, Lot, MAX_ENTITIES, Result, Settings};
use std::cell::RefCell;
use std::rc::Rc;

/// A lot and what is built from it, with a journal of the changes that have not been announced yet.
pub struct Draft {
    pub(super) lot: Lot,
    pub(super) construction: RefCell<Construction>,
    /// Each key that was set, with the entry that it had.
    pub(super) journal: Vec<(Key, Option<Rc<Entry>>)>,
    pub(super) next_id: Id,
    /// While Some, a command goes on past a refusal of its place, so that a preview can show it in red.
    pub(super) overlooked: Option<Vec<Error>>,
    /// How many roofs follow a building.
    pub(super) followers: usize,
}

fn is_follower(entry: Option<&Rc<Entry>>) -> bool {
    entry.and_then(|entry| entry.entity()).is_some_and(Entity::follows_building)
}

impl Draft {
    pub(super) fn new(lot: Lot) -> Self {
        let followers = lot.entries().filter(|(_, entry)| is_follower(Some(entry))).count();
        Self { lot, construction: RefCell::default(), journal: Vec::new(), next_id: 1, overlooked: None, followers }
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

    /// The cluster that holds an entity, or None if there is no such entity.
    pub fn cluster_of(&self, id: Id) -> Option<Rc<Cluster>> {
        self.construction.borrow_mut().cluster_of(&self.lot, id)
    }

    /// The clusters whose bounds touch an area.
    pub fn clusters_near(&self, area: Rect) -> Vec<Rc<Cluster>> {
        self.construction.borrow_mut().clusters_near(&self.lot, area)
    }

    /// Runs a command whole, or not at all.
    pub(super) fn run(&mut self, command: Command) -> Result<Vec<Id>> {
        let mark = self.journal.len();
        // A file already has its rooms' names and floors where they belong.
        let brings_rooms = matches!(command, Command::Replace { .. });
        let made = command.run(self);
        match made {
            Ok(_) if brings_rooms => {}
            Ok(_) => self.carry_rooms(mark),
            Err(_) => self.roll_back(mark),
        }
        made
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
        self.construction.get_mut().touch(&key);
        self.followers += usize::from(is_follower(entry.as_ref()));
        let before = self.lot.set(key, entry);
        self.followers -= usize::from(is_follower(before.as_ref()));
        before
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
        Error::unless_at_most("", self.lot.entity_count(), MAX_ENTITIES, "entities")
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
