//! The items of one table, by name and by place.

use super::Name;
use crate::geometry::{Box3, Index};
use std::any::Any;
use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// What a table can hold. Types are erased, so that the tables share one copy of their code.
pub trait Value: Any {
    fn equals(&self, other: &dyn Value) -> bool;
}

impl<T: Any + PartialEq> Value for T {
    fn equals(&self, other: &dyn Value) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

/// A value with its name and its place.
#[derive(Clone)]
pub struct Item {
    pub name: Name,
    pub bounds: Box3,
    /// If there are any, it takes only these parts of its bounds.
    pub detail: Vec<Box3>,
    pub value: Rc<dyn Value>,
    /// The job that wrote it last. Another that has handed it over must not remove it.
    pub writer: Cell<Name>,
}

const WRONG_TYPE: &str = "a table holds one type";

impl Item {
    pub fn new(name: Name, bounds: Box3, value: Rc<dyn Value>) -> Self {
        Self { name, bounds, detail: Vec::new(), value, writer: Cell::default() }
    }

    pub fn touches(&self, space: &Box3) -> bool {
        self.bounds.touches(space) && (self.detail.is_empty() || self.detail.iter().any(|part| part.touches(space)))
    }

    pub fn equals(&self, other: &Self) -> bool {
        let has_same_value = || Rc::ptr_eq(&self.value, &other.value) || self.value.equals(other.value.as_ref());
        self.bounds == other.bounds && self.detail == other.detail && has_same_value()
    }

    pub fn get<T: Any>(&self) -> &T {
        (self.value.as_ref() as &dyn Any).downcast_ref().expect(WRONG_TYPE)
    }

    pub fn share<T: Any>(&self) -> Rc<T> {
        (self.value.clone() as Rc<dyn Any>).downcast().expect(WRONG_TYPE)
    }
}

pub fn in_order(mut items: Vec<&Rc<Item>>) -> Vec<&Rc<Item>> {
    items.sort_unstable_by_key(|item| &item.name);
    items
}

#[derive(Default)]
pub struct Store {
    numbers: BTreeMap<Name, u32>,
    slots: Vec<Option<Rc<Item>>>,
    free: Vec<u32>,
    /// Made at the first search. Many tables are never searched, and the rest are full by then.
    index: OnceCell<Index>,
}

impl Store {
    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn get(&self, name: Name) -> Option<&Rc<Item>> {
        self.slots[*self.numbers.get(&name)? as usize].as_ref()
    }

    /// In order, from a name on.
    pub fn from(&self, first: Name) -> impl Iterator<Item = &Rc<Item>> {
        self.numbers.range(first..).filter_map(|(_, &number)| self.slots[number as usize].as_ref())
    }

    /// Stores or removes an item, and returns the one that had the name.
    pub fn set(&mut self, name: Name, item: Option<Rc<Item>>) -> Option<Rc<Item>> {
        let number = if item.is_some() {
            *self.numbers.entry(name).or_insert_with(|| {
                self.free.pop().unwrap_or_else(|| {
                    self.slots.push(None);
                    self.slots.len() as u32 - 1
                })
            })
        } else {
            let number = self.numbers.remove(&name)?;
            self.free.push(number);
            number
        };
        let slot = &mut self.slots[number as usize];
        if let Some(index) = self.index.get_mut() {
            index.change(number, slot.as_ref().map(|old| &old.bounds), item.as_ref().map(|new| &new.bounds));
        }
        std::mem::replace(slot, item)
    }

    pub fn is_indexed(&self) -> bool {
        self.index.get().is_some()
    }

    pub fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            Index::of(&mut (0..).zip(&self.slots).filter_map(|(number, slot)| Some((number, slot.as_ref()?.bounds))))
        })
    }

    /// Visits the items that may touch a space, in no order.
    pub fn visit<'a>(&'a self, space: &Box3, visit: &mut dyn FnMut(&'a Rc<Item>)) {
        self.index().touching(space, &mut |number| {
            if let Some(item) = &self.slots[number as usize] {
                visit(item);
            }
        });
    }
}
