//! Counts what a property test really checked, so that it cannot pass by skipping its cases.

use crate::strategies::config;
use proptest::prelude::*;
use proptest::test_runner::{TestCaseResult, TestRunner};
use std::cell::RefCell;
use std::collections::BTreeMap;

pub struct Tally {
    cases: u32,
    counts: RefCell<BTreeMap<String, u32>>,
}

impl Tally {
    /// Runs a property, and returns what it counted.
    #[track_caller]
    pub fn of<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value, &Self) -> TestCaseResult) -> Self {
        let config = config(cases);
        let tally = Self { cases: config.cases, counts: RefCell::default() };
        if let Err(failure) = TestRunner::new(config).run(&strategy, |value| test(value, &tally)) {
            panic!("{failure}");
        }
        tally
    }

    pub fn count(&self, what: &str) {
        *self.counts.borrow_mut().entry(what.to_owned()).or_default() += 1;
    }

    /// `share` is the least count for each case that was run.
    #[track_caller]
    pub fn assert_share(&self, what: &str, share: f64) {
        let counts = self.counts.borrow();
        let count = counts.get(what).copied().unwrap_or(0);
        assert!(
            f64::from(count) >= share * f64::from(self.cases),
            "too few of {what:?} in {} cases: {counts:?}",
            self.cases
        );
    }
}
