//! Work in stages, whose results are kept in tables. It knows nothing of buildings.
//!
//! A stage runs one job for each item of its source table. Each job notes where in which tables it has looked. When
//! an item changes, its own jobs run again, and so do those that looked where it was or is. A result that comes out
//! as it was goes no further.
//!
//! Guarantee: a job reads only what earlier stages or earlier names have written, so what is kept equals what a fresh
//! start would give, whatever edits led to it.

mod job;
mod name;
mod recall;
mod snapshot;
mod store;

pub use job::Job;
pub use name::Name;
pub use snapshot::Snapshot;
pub use store::Value;

use crate::geometry::Box3;
use crate::lot::Lot;
use job::{Outcome, Read};
use recall::Recall;
use snapshot::Shelves;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::rc::Rc;
use store::{Item, Store};

/// Names a table whose items are all of one type.
pub struct Table<T> {
    pub number: u8,
    holds: PhantomData<fn() -> T>,
}

impl<T> Table<T> {
    pub const fn new(number: u8) -> Self {
        Self { number, holds: PhantomData }
    }
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Table<T> {}

/// What is done for each item of a table.
pub struct Stage {
    pub source: u8,
    pub writes: &'static [u8],
    pub run: fn(&Job),
}

/// What a job read and wrote when it last ran.
#[derive(PartialEq)]
struct Record {
    reads: Vec<Read>,
    wrote: Vec<(u8, Name)>,
    /// Once it has heard of one change, it need not hear of more.
    is_stale: Cell<bool>,
}

/// The jobs of one stage.
#[derive(Default)]
struct Jobs {
    /// Each lies round all that it has read.
    records: Store,
    due: BTreeSet<Name>,
    /// A bit for each table that any of them has read.
    tables_read: u64,
    /// Since the stage last had none due.
    done: usize,
}

/// The tables, and the jobs that are due.
pub struct Stages {
    list: &'static [Stage],
    tables: Vec<Store>,
    /// For each table, how many stages must be done for it to be complete.
    depths: Vec<usize>,
    /// For the tables that snapshots are taken of.
    shelves: Vec<Option<Shelves>>,
    jobs: Vec<Jobs>,
    jobs_run: u64,
    /// The tables whose jobs are worth recalling.
    costly: Vec<u8>,
    recall: Recall,
}

impl Stages {
    pub fn new(list: &'static [Stage], table_count: usize, published: &[u8], costly: &[u8]) -> Self {
        assert!(table_count <= u64::BITS as usize, "each table has a bit");
        let numbers = 0..table_count as u8;
        let depth = |table: u8| list.iter().rposition(|stage| stage.writes.contains(&table)).map_or(0, |last| last + 1);
        Self {
            list,
            tables: numbers.clone().map(|_| Store::default()).collect(),
            depths: numbers.clone().map(depth).collect(),
            shelves: numbers.map(|table| published.contains(&table).then(Shelves::default)).collect(),
            jobs: list.iter().map(|_| Jobs::default()).collect(),
            jobs_run: 0,
            costly: costly.to_vec(),
            recall: Recall::default(),
        }
    }

    /// How many jobs have been run so far, which measures work without a clock.
    pub fn jobs_run(&self) -> u64 {
        self.jobs_run
    }

    fn is_complete_before(&self, table: u8, stage: usize) -> bool {
        self.depths[usize::from(table)] <= stage
    }

    /// Stores or removes an item of a table that no stage writes, and returns where it was.
    pub fn feed<T: Value>(&mut self, table: Table<T>, name: Name, placed: Option<(Box3, T)>) -> Option<Box3> {
        let former = self.tables[usize::from(table.number)].get(name).map(|item| item.bounds);
        let item = placed.map(|(bounds, value)| Item::new(name, bounds, Rc::new(value)));
        self.commit(table.number, name, item);
        former
    }

    /// Brings a table up to date, with all that comes before it, and returns something to read them with.
    pub fn complete<'a>(&'a mut self, table: u8, lot: &'a Lot) -> Job<'a> {
        let depth = self.depths[usize::from(table)];
        for stage in 0..depth {
            while self.run_next(stage, lot) {}
        }
        Job::new(self, lot, depth, None)
    }

    /// How many items a table has once it is up to date. It gives up, with a number that is too high, as soon as there
    /// are more than `most` for certain.
    pub fn count(&mut self, table: u8, most: usize, lot: &Lot) -> usize {
        let size = |stages: &Self| stages.tables[usize::from(table)].len();
        // Any of those that are there now may be about to go.
        let hopeless = most + size(self);
        for stage in 0..self.depths[usize::from(table)] {
            while size(self) <= hopeless && self.run_next(stage, lot) {}
        }
        size(self)
    }

    /// A published table as it is now, complete or not.
    pub fn snapshot<T: Value>(&self, table: Table<T>) -> Snapshot<T> {
        Snapshot::new(self.shelves[usize::from(table.number)].clone().expect("the table is published"))
    }

    /// Does one small piece of what is left, and returns how far that is along, from 0 to 1. None if nothing is left.
    pub fn step(&mut self, lot: &Lot) -> Option<f64> {
        let Some(stage) = self.jobs.iter().position(|jobs| !jobs.due.is_empty()) else {
            // The first edit would otherwise have to wait for these.
            self.jobs.iter().find(|jobs| !jobs.records.is_indexed())?.records.index();
            return Some(1.0);
        };
        let Jobs { done, due, .. } = &self.jobs[stage];
        let within = *done as f64 / (done + due.len()) as f64;
        self.run_next(stage, lot);
        Some((stage as f64 + within) / self.list.len() as f64)
    }

    /// Runs the first job of a stage that is due, and says whether there was one.
    fn run_next(&mut self, stage: usize, lot: &Lot) -> bool {
        let Some(name) = self.jobs[stage].due.pop_first() else { return false };
        let subject = self.tables[usize::from(self.list[stage].source)].get(name).cloned();
        let outcome = subject.map(|subject| self.outcome_of(stage, subject, lot));
        let Outcome { mut reads, results } = outcome.unwrap_or_default();

        let jobs = &mut self.jobs[stage];
        jobs.done = if jobs.due.is_empty() { 0 } else { jobs.done + 1 };
        let mut bounds = Box3::default();
        for read in &reads {
            jobs.tables_read |= 1 << read.table;
            bounds = bounds.union(read.space);
        }
        let mut wrote: Vec<(u8, Name)> = results.iter().map(|(table, item)| (*table, item.name)).collect();
        wrote.sort_unstable();
        reads.dedup();
        reads.shrink_to_fit();
        let record = Rc::new(Record { reads, wrote, is_stale: Cell::new(false) });
        let is_idle = record.reads.is_empty() && record.wrote.is_empty();
        let item = (!is_idle).then(|| Rc::new(Item::new(name, bounds, record.clone())));
        if let Some(last) = jobs.records.set(name, item) {
            for &(table, written) in &last.get::<Record>().wrote {
                let is_dropped = record.wrote.binary_search(&(table, written)).is_err();
                let is_own =
                    || self.tables[usize::from(table)].get(written).is_some_and(|item| item.writer.get() == name);
                if is_dropped && is_own() {
                    self.commit(table, written, None);
                }
            }
        }
        for (table, item) in results {
            self.commit(table, item.name, Some(item));
        }
        true
    }

    fn outcome_of(&mut self, stage: usize, subject: Rc<Item>, lot: &Lot) -> Outcome {
        let is_costly = self.list[stage].writes.iter().any(|table| self.costly.contains(table));
        if is_costly && let Some(outcome) = self.recall.find(stage, &subject, &self.tables) {
            return outcome;
        }
        let job = Job::new(self, lot, stage, Some(&subject));
        (self.list[stage].run)(&job);
        let outcome = job.outcome.into_inner();
        self.jobs_run += 1;
        if is_costly {
            self.recall.note(stage, subject, outcome.clone(), &self.tables);
        }
        outcome
    }

    fn commit(&mut self, table: u8, name: Name, new: Option<Item>) {
        let store = &mut self.tables[usize::from(table)];
        match (store.get(name), &new) {
            (Some(old), Some(new)) if old.equals(new) => return old.writer.set(new.writer.get()),
            (None, None) => return,
            _ => {}
        }
        let new = new.map(Rc::new);
        let old = store.set(name, new.clone());
        if let Some(shelves) = &mut self.shelves[usize::from(table)] {
            old.iter().for_each(|old| shelves.change(old, false));
            new.iter().for_each(|new| shelves.change(new, true));
        }
        for (stage, jobs) in self.list.iter().zip(&mut self.jobs) {
            if stage.source == table {
                jobs.due.insert(name);
            }
            if jobs.tables_read & 1 << table != 0 && !jobs.records.is_empty() {
                jobs.hear_of(table, [old.as_deref(), new.as_deref()]);
            }
        }
    }
}

impl Jobs {
    /// Makes those due that have looked where an item was or is.
    fn hear_of(&mut self, table: u8, versions: [Option<&Item>; 2]) {
        let mut searched = None;
        for version in versions.into_iter().flatten() {
            if searched.replace(version.bounds) == Some(version.bounds) {
                continue;
            }
            self.records.visit(&version.bounds, &mut |job| {
                let record = job.get::<Record>();
                if !record.is_stale.get() && record.has_read(table, versions) {
                    record.is_stale.set(true);
                    self.due.insert(job.name);
                }
            });
        }
    }
}

impl Record {
    /// Whether it has looked where either version of an item is.
    fn has_read(&self, table: u8, [old, new]: [Option<&Item>; 2]) -> bool {
        let finds = |read: &Read, version: Option<&Item>| version.is_some_and(|item| read.finds(item));
        self.reads.iter().any(|read| read.table == table && (finds(read, old) || finds(read, new)))
    }
}
