//! Sorting by a measure, such as a length or an angle.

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
