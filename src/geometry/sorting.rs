//! Sorting and picking by a measure, such as a length or an angle.

/// For lists whose order is given by one number.
pub trait SortByNumber<T> {
    /// From the least up. Each number is worked out once, and items with equal ones keep their order.
    fn sort_by_number(&mut self, number: impl FnMut(&T) -> f64);
}

impl<T> SortByNumber<T> for [T] {
    fn sort_by_number(&mut self, mut number: impl FnMut(&T) -> f64) {
        self.sort_by_cached_key(|item| Number(number(item)));
    }
}

/// For picking one item by a number.
pub trait PickByNumber: Iterator + Sized {
    /// The first of those with the least.
    fn min_by_number(self, mut number: impl FnMut(&Self::Item) -> f64) -> Option<Self::Item> {
        self.min_by_key(|item| Number(number(item)))
    }

    /// The last of those with the most.
    fn max_by_number(self, mut number: impl FnMut(&Self::Item) -> f64) -> Option<Self::Item> {
        self.max_by_key(|item| Number(number(item)))
    }
}

impl<I: Iterator> PickByNumber for I {}

/// The least and the greatest of some numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extremes {
    /// Infinite if there are none.
    pub low: f64,
    /// Negative and infinite if there are none.
    pub high: f64,
}

/// Finds them in one pass.
pub fn extremes(numbers: impl IntoIterator<Item = f64>) -> Extremes {
    let mut found = Extremes { low: f64::INFINITY, high: f64::NEG_INFINITY };
    for number in numbers {
        found.low = found.low.min(number);
        found.high = found.high.max(number);
    }
    found
}

/// A number in the order of [`f64::total_cmp`].
struct Number(f64);

impl Ord for Number {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}
