//! One piece of a stage's work. It sees the tables only through here, so what it depends on is what it has read.

use super::store::{Item, Store, Value, in_order};
use super::{Name, Stages, Table};
use crate::geometry::{Box3, Rect};
use crate::lot::{Lot, Settings};
use std::cell::RefCell;
use std::rc::Rc;

/// Which names a read takes in.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    All,
    Before(Name),
    Only(Name),
}

/// One look into a table.
#[derive(Clone, PartialEq)]
pub(super) struct Read {
    pub table: u8,
    pub space: Box3,
    names: Names,
}

impl Read {
    /// Whether it finds this item.
    pub fn finds(&self, item: &Item) -> bool {
        match self.names {
            Names::All => item.touches(&self.space),
            Names::Before(limit) => item.name < limit && item.touches(&self.space),
            Names::Only(name) => item.name == name,
        }
    }

    /// All that it finds, in order of name.
    pub fn found_in<'a>(&self, tables: &'a [Store]) -> Vec<&'a Rc<Item>> {
        let mut found = Vec::new();
        self.gather(tables, &mut found);
        in_order(found)
    }

    fn gather<'a>(&self, tables: &'a [Store], found: &mut Vec<&'a Rc<Item>>) {
        let table = &tables[usize::from(self.table)];
        if let Names::Only(name) = self.names {
            return found.extend(table.get(name));
        }
        table.visit(&self.space, &mut |item| {
            if self.finds(item) {
                found.push(item);
            }
        });
    }
}

/// Where a job looked, and what it wrote.
#[derive(Clone, Default)]
pub(super) struct Outcome {
    pub reads: Vec<Read>,
    pub results: Vec<(u8, Item)>,
}

/// Reads the tables, and writes its results.
pub struct Job<'a> {
    stages: &'a Stages,
    /// The settings and the catalogue. A change to those starts construction afresh.
    pub lot: &'a Lot,
    /// The stage that it belongs to. A question from outside has the first that is not done.
    stage: usize,
    /// The item that it works on.
    subject: Option<&'a Item>,
    pub(super) outcome: RefCell<Outcome>,
}

impl<'a> Job<'a> {
    pub(super) fn new(stages: &'a Stages, lot: &'a Lot, stage: usize, subject: Option<&'a Item>) -> Self {
        Self { stages, lot, stage, subject, outcome: RefCell::default() }
    }

    /// The lot's.
    pub fn settings(&self) -> &'a Settings {
        self.lot.settings()
    }

    fn item(&self) -> &'a Item {
        self.subject.expect("a stage's job has a subject")
    }

    /// What it works on, which is an item of its stage's source.
    pub fn subject<T: Value>(&self, _source: Table<T>) -> Rc<T> {
        self.item().share()
    }

    /// That of its subject.
    pub fn name(&self) -> Name {
        self.item().name
    }

    /// Those of its subject.
    pub fn bounds(&self) -> Box3 {
        self.item().bounds
    }

    /// Its subject's name, in a group of its own stage's, for a table that many stages write.
    pub fn own_name(&self) -> Name {
        self.name().under(self.stage as u8)
    }

    /// What touches a space, in order of name.
    pub fn near<T: Value>(&self, table: Table<T>, space: Box3) -> Vec<&'a T> {
        self.search(table.number, &[space], Names::All).into_iter().map(|item| item.get()).collect()
    }

    /// What touches any of several spaces, once each and in order of name, to keep.
    pub fn shared_near<T: Value>(&self, table: Table<T>, spaces: &[Box3]) -> Vec<Rc<T>> {
        self.search(table.number, spaces, Names::All).into_iter().map(|item| item.share()).collect()
    }

    /// As [`Self::near`], of the names before one. It is the only way to read a table that is still being written.
    pub fn near_before<T: Value>(&self, table: Table<T>, space: Box3, limit: Name) -> Vec<&'a T> {
        self.search(table.number, &[space], Names::Before(limit)).into_iter().map(|item| item.get()).collect()
    }

    /// One item, wherever it is.
    pub fn named<T: Value>(&self, table: Table<T>, name: Name) -> Option<&'a T> {
        self.look_up(table.number, name).map(Item::get)
    }

    /// As [`Self::named`], to keep.
    pub fn shared<T: Value>(&self, table: Table<T>, name: Name) -> Option<Rc<T>> {
        self.look_up(table.number, name).map(Item::share)
    }

    /// Every item from a name on. It is for questions from outside, since no stage may depend on all of a table.
    pub fn all_from<T: Value>(&self, table: Table<T>, first: Name) -> impl Iterator<Item = &'a T> + use<'a, T> {
        debug_assert!(self.subject.is_none() && self.stages.is_complete_before(table.number, self.stage));
        self.stages.tables[usize::from(table.number)].from(first).map(|item| item.get())
    }

    fn search(&self, table: u8, spaces: &[Box3], names: Names) -> Vec<&'a Rc<Item>> {
        debug_assert!(names != Names::All || self.stages.is_complete_before(table, self.stage), "table {table}");
        let mut found = Vec::new();
        for &space in spaces {
            let read = Read { table, space, names };
            read.gather(&self.stages.tables, &mut found);
            self.outcome.borrow_mut().reads.push(read);
        }
        let mut found = in_order(found);
        found.dedup_by_key(|item| item.name);
        found
    }

    fn look_up(&self, table: u8, name: Name) -> Option<&'a Item> {
        debug_assert!(self.stages.is_complete_before(table, self.stage), "table {table}");
        let found = self.stages.tables[usize::from(table)].get(name).map(Rc::as_ref);
        // A change to an item is heard anywhere in its bounds. One that is missing may turn up anywhere at all.
        let space = match found.zip(self.subject) {
            Some((item, subject)) => Box3::around([subject.bounds.centre().max(item.bounds.min).min(item.bounds.max)]),
            None => Rect::EVERYWHERE.column(),
        };
        self.outcome.borrow_mut().reads.push(Read { table, space, names: Names::Only(name) });
        found
    }

    /// Writes a result. Whatever it wrote last time and does not write again is removed.
    pub fn put<T: Value>(&self, table: Table<T>, name: Name, bounds: Box3, value: impl Into<Rc<T>>) {
        self.put_item(table.number, Item::new(name, bounds, value.into()));
    }

    /// As [`Self::put`], for something that takes only these boxes and not the space between them.
    pub fn put_in_boxes<T: Value>(&self, table: Table<T>, name: Name, detail: Vec<Box3>, value: impl Into<Rc<T>>) {
        let bounds = detail.iter().copied().fold(Box3::default(), Box3::union);
        self.put_item(table.number, Item { detail, ..Item::new(name, bounds, value.into()) });
    }

    /// Writes a result with its subject's name and place.
    pub fn pass_on<T: Value>(&self, table: Table<T>, value: impl Into<Rc<T>>) {
        let Item { name, bounds, detail, .. } = self.item();
        self.put_item(table.number, Item { detail: detail.clone(), ..Item::new(*name, *bounds, value.into()) });
    }

    fn put_item(&self, table: u8, item: Item) {
        debug_assert!(self.stages.list[self.stage].writes.contains(&table), "stage {}, table {table}", self.stage);
        item.writer.set(self.name());
        self.outcome.borrow_mut().results.push((table, item));
    }
}
