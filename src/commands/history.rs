//! One participant's undo and redo steps.

use super::{Budget, Draft, Rules};
use crate::lot::{Chunk, ChunkAt, Code, Diff, Error, Id, Key, MAX_HEIGHT, Phrase, Result, participant_of, phrase};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

const MAX_STEPS: usize = 5000;

/// What one gesture changed. The ground is kept as differences, so strokes can be undone in any order.
#[derive(Default)]
pub struct Step {
    entries: Diff,
    ground: BTreeMap<ChunkAt, Vec<i32>>,
    /// The rules that a user made it under. It leads between two lots that those allow, so they do not judge it again.
    pub rules: Option<Rc<Rules>>,
}

/// Shared, because a stroke is still being added to, and a waiting undo has named it.
pub type SharedStep = Rc<RefCell<Step>>;

/// A way through the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Back.
    Undo,
    /// Forward again.
    Redo,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<SharedStep>,
    undone: VecDeque<SharedStep>,
    /// The key of the last step, while a transaction with the same key may still add to it.
    merge: Option<String>,
}

impl Step {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.ground.values().flatten().all(|&change| change == 0)
    }

    pub fn moves_ground(&self) -> bool {
        !self.ground.is_empty()
    }

    /// What taking it would change, but for the ground.
    pub fn diff(&self, direction: Direction) -> Diff {
        let mut diff = self.entries.clone();
        if direction == Direction::Undo {
            diff.0.values_mut().for_each(|sides| sides.reverse());
        }
        diff
    }

    pub fn absorb(&mut self, diff: &Diff) {
        for (key, sides) in &diff.0 {
            let &Key::Ground(at) = key else {
                self.entries.push(key.clone(), sides.clone());
                continue;
            };
            let [before, after] = sides.each_ref().map(|side| Chunk::of(side.as_ref(), at).heights);
            let total = self.ground.entry(at).or_insert_with(|| Chunk::level(at).heights);
            total
                .iter_mut()
                .zip(before.iter().zip(after))
                .for_each(|(total, (before, after))| *total += after - before);
        }
    }

    /// Takes the step back or again, unless what it touches has been changed or built on since.
    pub fn replay(&self, draft: &mut Draft, direction: Direction, is_shared: bool) -> Result<()> {
        let conflict = |why: Phrase| Error::new(Code::Conflict, phrase!("that step cannot be taken: {why}", why));
        let diff = self.diff(direction);
        if diff.0.iter().any(|(key, [before, _])| draft.lot.entry(key) != before.as_ref()) {
            return Err(conflict("what it touches has been changed since".into()));
        }
        let hidden = |draft: &Draft| -> BTreeSet<Id> {
            draft.problems().into_iter().filter(|problem| problem.hidden).map(|problem| problem.id).collect()
        };
        let is_checked = is_shared && !self.entries.is_empty();
        let hidden_before = if is_checked { Some(hidden(draft)) } else { None };
        let held = draft.tally();

        for (key, [_, after]) in diff.0 {
            draft.set(key, after);
        }
        let sign = if direction == Direction::Undo { -1 } else { 1 };
        for (&at, changes) in &self.ground {
            let mut heights = Chunk::of(draft.lot.entry(&Key::Ground(at)), at).heights;
            for (height, change) in heights.iter_mut().zip(changes) {
                *height = (*height + sign * change).clamp(-MAX_HEIGHT, MAX_HEIGHT);
            }
            draft.write_chunk(Chunk { at, heights });
        }

        let Some(hidden_before) = hidden_before else { return Ok(()) };
        draft.check_budget_since(0, &held, Budget::of(draft.settings()))?;
        draft.check_all().map_err(|error| conflict(error.into_phrase()))?;
        let makers: BTreeSet<u32> = self.entries.0.keys().filter_map(Key::id).map(participant_of).collect();
        match hidden(draft).difference(&hidden_before).find(|&&id| !makers.contains(&participant_of(id))) {
            Some(_) => Err(conflict("someone else has built on it".into())),
            None => Ok(()),
        }
    }
}

impl History {
    /// The step that the next changes belong to: the last one if the key is the same, or else a new one.
    pub fn open(&mut self, merge: Option<String>) -> SharedStep {
        let continues = merge.is_some() && merge == self.merge;
        self.merge = merge;
        self.undone.clear();
        if let Some(last) = self.done.back().filter(|_| continues) {
            return last.clone();
        }
        if self.done.len() == MAX_STEPS {
            self.done.pop_front();
        }
        let step = SharedStep::default();
        self.done.push_back(step.clone());
        step
    }

    pub fn next(&self, direction: Direction) -> Option<&SharedStep> {
        if direction == Direction::Undo { self.done.back() } else { self.undone.back() }
    }

    /// Names the step to undo or redo, and moves it to the other side.
    pub fn take(&mut self, direction: Direction) -> Option<SharedStep> {
        self.merge = None;
        let (from, to) = if direction == Direction::Undo {
            (&mut self.done, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.done)
        };
        let step = from.pop_back()?;
        to.push_back(step.clone());
        Some(step)
    }

    pub fn forget(&mut self, step: &SharedStep) {
        self.merge = None;
        [&mut self.done, &mut self.undone].into_iter().for_each(|steps| steps.retain(|other| !Rc::ptr_eq(other, step)));
    }
}
