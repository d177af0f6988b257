//! A lot with its history. Every edit passes through here, and leaves as one diff.

use super::history::{Direction, History, SharedStep};
use super::replica::Request;
use super::sculpt::Sculpting;
use super::stroke::Stroke;
use super::{Command, Draft};
use crate::lot::json::Value;
use crate::lot::{Change, Diff, Error, Id, Lot, Phrase, Result, phrase};
use std::collections::BTreeMap;
use std::ops::Deref;

/// Queued until the call returns, so that a listener can call back in.
#[derive(Clone, Debug)]
pub enum Event {
    /// For listeners: what has just changed on the lot.
    Change(Change),
    /// For replicas.
    Record(Vec<u8>),
    /// For the authority.
    Request(Vec<u8>),
    /// A failure with no call to throw from.
    Error(Error),
}

/// Whether there is a step to take each way.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Travel {
    /// Back.
    pub can_undo: bool,
    /// Forward again.
    pub can_redo: bool,
}

/// How commands that were only tried out came off.
#[derive(Default)]
pub struct Trial {
    /// The ids of what they would make.
    pub made: Vec<Id>,
    /// The first reason why they would be refused, or None if they would all be applied.
    pub refusal: Option<Error>,
    /// What they would change.
    pub diff: Diff,
}

/// A lot with each participant's history. It is read as a [`Draft`], and every edit goes through it.
pub struct Document {
    pub(super) draft: Draft,
    pub(super) histories: BTreeMap<u32, History>,
    /// For each open transaction, how long the journal and `pending` were at its start.
    pub(super) open: Vec<[usize; 2]>,
    /// The key that the last transaction inside an open one was committed with.
    pub(super) inner_merge: Option<String>,
    /// The commands of the open transaction as they go on the wire, each with the first id that it may use.
    pending: Vec<(Id, Value)>,
    pub(super) events: Vec<Event>,
    /// Set while edits are routed to an authority, which is participant 0.
    pub(super) route: Option<u32>,
    pub(super) record_number: u64,
    /// Grows whenever the lot or its ground changes.
    pub(super) revision: u64,
    pub(super) is_recording: bool,
    pub(super) stroke: Option<Stroke>,
    pub(super) sculpting: Sculpting,
}

impl Deref for Document {
    type Target = Draft;
    fn deref(&self) -> &Draft {
        &self.draft
    }
}

impl Document {
    /// Starts with no history, and applies its own edits.
    pub fn new(lot: Lot) -> Self {
        Self::around(Draft::new(lot))
    }

    pub(super) fn around(draft: Draft) -> Self {
        Self {
            draft,
            histories: BTreeMap::new(),
            open: Vec::new(),
            inner_merge: None,
            pending: Vec::new(),
            events: Vec::new(),
            route: None,
            record_number: 0,
            revision: 0,
            is_recording: false,
            stroke: None,
            sculpting: Sculpting::default(),
        }
    }

    /// Empties the queue of events, oldest first.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// A number that grows whenever the lot or its ground changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether its edits go to an authority, and so come back only later.
    pub fn is_routed(&self) -> bool {
        self.route.is_some()
    }

    pub(super) fn participant(&self) -> u32 {
        self.route.unwrap_or(0)
    }

    /// One undo step, unless a transaction is open. Returns the ids of what it made.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Id>> {
        // The authority may find more walls to build than this replica did, and needs ids for them.
        const SPARE_IDS: Id = 8192;
        let first_id = self.lot.next_id(self.participant());
        let has_links = self.lot.groups().any(|group| group.link.is_some());
        let makes_few = matches!(command, Command::Add(_) | Command::Update { .. }) && !has_links;
        let spare = if self.route.is_some() && !makes_few { SPARE_IDS } else { 0 };
        let routed = self.route.map(|_| (first_id, serde_json::json!(command)));
        self.draft.next_id = first_id;
        let made = self.draft.run(command)?;
        if self.draft.next_id + spare > first_id {
            self.draft.lot.use_id(self.draft.next_id + spare - 1);
        }
        self.pending.extend(routed);
        self.finish(None);
        Ok(made)
    }

    /// Looks at the lot as it would be after these commands, and puts it back.
    pub fn try_out<T>(&mut self, commands: &[Command], look: impl FnOnce(&Draft, Trial) -> T) -> T {
        let mark = self.draft.journal.len();
        let mut trial = Trial::default();
        self.draft.next_id = self.lot.next_id(self.participant());
        self.draft.overlooked = Some(Vec::new());
        let outcome =
            commands.iter().try_for_each(|command| self.draft.run(command.clone()).map(|made| trial.made.extend(made)));
        trial.refusal = self.draft.overlooked.take().into_iter().flatten().next().or(outcome.err());
        trial.diff = self.draft.diff_since(mark);
        trial.refusal = trial.refusal.or_else(|| self.check_unlocked(&trial.diff).err());
        let seen = look(&self.draft, trial);
        self.draft.roll_back(mark);
        seen
    }

    /// Opens a transaction. They nest, and nothing is announced until the outermost is committed.
    pub fn begin(&mut self) {
        self.open.push([self.draft.journal.len(), self.pending.len()]);
    }

    /// Closes the innermost transaction. The outermost becomes a step, or joins the last if `merge` is its key.
    pub fn commit(&mut self, merge: Option<String>) {
        self.open.pop();
        self.inner_merge.clone_from(&merge);
        self.finish(merge);
    }

    /// Closes the innermost transaction, and takes back what was done in it.
    pub fn abort(&mut self) {
        if let Some([journal, pending]) = self.open.pop() {
            self.draft.roll_back(journal);
            self.pending.truncate(pending);
        }
    }

    pub(super) fn check_no_transaction(&self, what: &'static str) -> Result<()> {
        if self.open.is_empty() {
            Ok(())
        } else {
            Err(Error::invalid("", phrase!("{what} is not possible inside a transaction", what = Phrase::from(what))))
        }
    }

    fn finish(&mut self, merge: Option<String>) {
        if !self.open.is_empty() {
            return;
        }
        if self.route.is_none() {
            return self.keep_step(0, merge);
        }
        self.draft.roll_back(0);
        let commands = std::mem::take(&mut self.pending);
        if !commands.is_empty() {
            self.send(Request::Edit { commands, merge });
        }
    }

    /// Makes what is in the journal a step in a participant's history.
    pub(super) fn keep_step(&mut self, participant: u32, merge: Option<String>) {
        let diff = self.publish();
        if !diff.is_empty() {
            let history = self.histories.entry(participant).or_default();
            let step = history.open(merge);
            step.borrow_mut().absorb(&diff);
            // A slider that came back to where it began has done nothing.
            if step.borrow().is_empty() {
                history.forget(&step);
            }
        }
    }

    /// Empties the journal, and tells listeners and replicas.
    pub(super) fn publish(&mut self) -> Diff {
        let diff = self.draft.diff_since(0);
        self.draft.journal.clear();
        if !diff.is_empty() {
            self.revision += 1;
            self.record(&diff);
            self.events.push(Event::Change(diff.change()));
        }
        diff
    }

    /// Ends any stroke and takes back the last step. False if there is none; a replica only asks, and says true.
    pub fn undo(&mut self) -> Result<bool> {
        self.travel(Direction::Undo)
    }

    /// Takes the last undone step again, and answers as [`Self::undo`] does.
    pub fn redo(&mut self) -> Result<bool> {
        self.travel(Direction::Redo)
    }

    /// Whether undo and redo have a step. A replica cannot know, and says yes.
    pub fn can_travel(&self) -> Travel {
        let has = |direction| self.route.is_some() || self.next_step(direction).is_some();
        Travel { can_undo: has(Direction::Undo), can_redo: has(Direction::Redo) }
    }

    pub(super) fn next_step(&self, direction: Direction) -> Option<&SharedStep> {
        self.histories.get(&0)?.next(direction)
    }

    /// Undoes or redoes.
    pub fn travel(&mut self, direction: Direction) -> Result<bool> {
        self.check_no_transaction("undo or redo")?;
        self.end_stroke()?;
        self.submit(Request::Travel(direction))
    }

    /// A step that conflicts is dropped.
    pub(super) fn replay(
        &mut self,
        participant: u32,
        step: &SharedStep,
        direction: Direction,
        has_waited: bool,
    ) -> Result<()> {
        let is_shared = has_waited || self.histories.len() > 1;
        let outcome = step.borrow().replay(&mut self.draft, direction, is_shared);
        if outcome.is_err() {
            self.draft.roll_back(0);
            self.histories.entry(participant).or_default().forget(step);
        }
        self.publish();
        outcome
    }

    /// Forgets every participant's undo and redo steps.
    pub fn clear_history(&mut self) {
        self.histories.values_mut().for_each(|history| *history = History::default());
    }
}
