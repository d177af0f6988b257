//! The last few runs of costly jobs. An edit looks at the lot as it was and then as it is, and a drag does so at every
//! step, so the same job comes round again with just what it saw before.

use super::job::Outcome;
use super::store::{Item, Store};
use std::collections::VecDeque;
use std::rc::Rc;

/// Enough for every roof of a large house, before and after an edit.
const MOST_RUNS: usize = 64;

struct Run {
    stage: usize,
    subject: Rc<Item>,
    /// What each read found.
    seen: Vec<Vec<Rc<Item>>>,
    outcome: Outcome,
}

impl Run {
    fn would_see_the_same(&self, tables: &[Store]) -> bool {
        self.outcome.reads.iter().zip(&self.seen).all(|(read, seen)| {
            let found = read.found_in(tables);
            found.len() == seen.len() && found.iter().zip(seen).all(|(now, then)| is_same(now, then))
        })
    }
}

fn is_same(one: &Item, other: &Item) -> bool {
    one.name == other.name && one.equals(other)
}

/// The latest first.
#[derive(Default)]
pub struct Recall(VecDeque<Run>);

impl Recall {
    /// What a job would come to, if it has lately had this subject and these surroundings.
    pub(super) fn find(&mut self, stage: usize, subject: &Item, tables: &[Store]) -> Option<Outcome> {
        let fits = |run: &Run| run.stage == stage && is_same(&run.subject, subject) && run.would_see_the_same(tables);
        let run = self.0.remove(self.0.iter().position(fits)?)?;
        let outcome = run.outcome.clone();
        self.0.push_front(run);
        Some(outcome)
    }

    /// The tables must be as the job saw them.
    pub(super) fn note(&mut self, stage: usize, subject: Rc<Item>, outcome: Outcome, tables: &[Store]) {
        let seen = outcome.reads.iter().map(|read| read.found_in(tables).into_iter().cloned().collect()).collect();
        self.0.truncate(MOST_RUNS - 1);
        self.0.push_front(Run { stage, subject, seen, outcome });
    }
}
