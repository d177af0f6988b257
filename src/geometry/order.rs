//! Sorting, and collecting into sorted maps, through one copy of the standard library's sort. Each direct call
//! of it adds several kilobytes to the download.

use std::cmp::Ordering;

pub trait Order<T> {
    /// A stable sort.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// From the least measure up.
    fn order_on(&mut self, measure: impl Fn(&T) -> f64) {
        self.order_by(|a, b| measure(a).total_cmp(&measure(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.is_sorted_by(|a, b| compare(a, b).is_le()) {
            return;
        }
        for (a, b) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])).into_iter().enumerate() {
            self.swap(a, b);
        }
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let (mut place_of, mut item_at): (Vec<usize>, Vec<usize>) = ((0..count).collect(), (0..count).collect());
    for (place, source) in sources.iter_mut().enumerate() {
        *source = place_of[*source];
        (place_of[item_at[place]], item_at[*source]) = (*source, item_at[place]);
    }
    sources
}

pub trait Gather: Iterator + Sized {
    /// As `collect`, which for a sorted map or set would sort first.
    fn gather<Collection: Default + Extend<Self::Item>>(self) -> Collection {
        let mut collection = Collection::default();
        collection.extend(self);
        collection
    }

    /// The items in order, each once.
    fn distinct(self) -> Vec<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.order();
        items.dedup();
        items
    }
}

impl<Items: Iterator> Gather for Items {}
