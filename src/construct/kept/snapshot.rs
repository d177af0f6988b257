//! A table as it was at one moment. It is kept in shelves that each hold one square of the lot, and a later snapshot
//! shares every shelf that has not changed.

use super::store::{Item, Value, in_order};
use crate::geometry::{Box3, Index, Ray, Rect, plan};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::rc::Rc;

/// The side of a shelf's square, in metres.
const SIDE: f64 = 16.0;

/// The items whose middles are in one square, in order of name.
#[derive(Default)]
struct Shelf {
    items: Vec<Rc<Item>>,
    bounds: OnceCell<Box3>,
    index: OnceCell<Index>,
}

impl Clone for Shelf {
    /// A shelf is copied only to be changed.
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), ..Self::default() }
    }
}

impl Shelf {
    fn bounds(&self) -> &Box3 {
        self.bounds.get_or_init(|| self.items.iter().fold(Box3::default(), |bounds, item| bounds.union(item.bounds)))
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(&mut (0..).zip(self.items.iter().map(|item| item.bounds))))
    }
}

#[derive(Clone, Default)]
pub(super) struct Shelves(Rc<BTreeMap<[i32; 2], Rc<Shelf>>>);

impl Shelves {
    pub fn change(&mut self, item: &Rc<Item>, is_stored: bool) {
        let square = (plan(item.bounds.centre()) / SIDE).floor().to_array().map(|index| index as i32);
        let shelves = Rc::make_mut(&mut self.0);
        let shelf = Rc::make_mut(shelves.entry(square).or_default());
        (shelf.bounds, shelf.index) = Default::default();
        let place = shelf.items.partition_point(|other| other.name < item.name);
        if is_stored {
            shelf.items.insert(place, item.clone());
        } else {
            shelf.items.remove(place);
        }
        if shelf.items.is_empty() {
            shelves.remove(&square);
        }
    }

    fn items(&self) -> impl Iterator<Item = &Rc<Item>> {
        self.0.values().flat_map(|shelf| &shelf.items)
    }

    fn near(&self, area: Rect) -> Vec<&Rc<Item>> {
        let shelves = self.0.values().filter(|shelf| shelf.bounds().plan().touches(&area));
        let items = shelves.flat_map(|shelf| &shelf.items).filter(|item| item.bounds.plan().touches(&area));
        in_order(items.collect())
    }

    /// The items here that another snapshot lacks.
    fn missing_from<'a>(&'a self, other: &Self) -> Vec<&'a Item> {
        let mut missing = Vec::new();
        for (square, shelf) in self.0.iter() {
            let theirs = other.0.get(square);
            if theirs.is_some_and(|theirs| Rc::ptr_eq(shelf, theirs)) {
                continue;
            }
            let mut rest = theirs.map_or(&[][..], |theirs| &theirs.items).iter().peekable();
            for item in &shelf.items {
                while rest.next_if(|other| other.name < item.name).is_some() {}
                if rest.next_if(|other| Rc::ptr_eq(&other.value, &item.value)).is_none() {
                    missing.push(item.as_ref());
                }
            }
        }
        missing
    }
}

/// All that one table held at one moment. It never changes.
pub struct Snapshot<T>(Shelves, PhantomData<T>);

impl<T> Clone for Snapshot<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T> Default for Snapshot<T> {
    fn default() -> Self {
        Self(Shelves::default(), PhantomData)
    }
}

impl<T: Value> Snapshot<T> {
    pub(super) fn new(shelves: Shelves) -> Self {
        Self(shelves, PhantomData)
    }

    /// Square by square, in an order that owes nothing to the history of edits.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.items().map(|item| item.get())
    }

    /// In order of name.
    pub fn sorted(&self) -> Vec<&T> {
        self.near(Rect::EVERYWHERE)
    }

    /// Those whose boxes touch an area, in order of name.
    pub fn near(&self, area: Rect) -> Vec<&T> {
        self.0.near(area).into_iter().map(|item| item.get()).collect()
    }

    /// As [`Self::near`], to keep.
    pub fn shared_near(&self, area: Rect) -> Vec<Rc<T>> {
        self.0.near(area).into_iter().map(|item| item.share()).collect()
    }

    /// Those whose boxes a ray may pass through, in order of name.
    pub fn along(&self, ray: &Ray) -> Vec<&T> {
        let mut found = Vec::new();
        for shelf in self.0.0.values().filter(|shelf| ray.through_box(shelf.bounds()).is_some()) {
            found.extend(shelf.index().along(ray).into_iter().map(|number| &shelf.items[number as usize]));
        }
        in_order(found).into_iter().map(|item| item.get()).collect()
    }

    /// What is here and not in another snapshot of the same table. It costs only what has changed between them.
    pub fn missing_from(&self, other: &Self) -> Vec<Rc<T>> {
        self.0.missing_from(&other.0).into_iter().map(Item::share).collect()
    }
}
