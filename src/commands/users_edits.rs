//! What a user does, as against a script: it is one step, and it must keep to the locks and the rules.

use super::{Command, Direction, Document, Presence, Rules, Scrutiny, Subject};
use crate::lot::{Change, Code, Diff, Error, Id, Result};
use std::rc::Rc;

impl Document {
    /// Opens the transaction that a user's edit is made in.
    pub fn begin_users_edit(&mut self) {
        self.inner_merge = None;
        self.begin();
    }

    /// All of them, or as many as come before one that fails.
    pub fn apply_each(&mut self, commands: Vec<Command>) -> Result<Vec<Id>> {
        let made: Result<Vec<Vec<Id>>> = commands.into_iter().map(|command| self.apply(command)).collect();
        made.map(|ids| ids.concat())
    }

    /// What has been changed in the innermost transaction.
    pub fn open_diff(&self) -> Diff {
        self.open.last().map(|&[mark, _]| self.draft.diff_since(mark)).unwrap_or_default()
    }

    /// Fails if a user may not do what has been done in the innermost transaction.
    pub fn check_users_edit(&self, rules: Option<&Rules>, scrutiny: Scrutiny) -> Result<()> {
        let diff = self.open_diff();
        self.check_unlocked(&diff)?;
        self.check_locked_still_fit(&diff)?;
        rules.map_or(Ok(()), |rules| rules.judge(&diff, &self.lot, scrutiny))
    }

    /// Closes its transaction. It joins the last step if a transaction inside it has asked for that.
    pub fn commit_users_edit(&mut self, rules: Option<&Rc<Rules>>) {
        let (revision, merge) = (self.revision, self.inner_merge.take());
        self.commit(merge);
        if self.revision != revision {
            self.mark_last_step(rules);
        }
    }

    /// Says that a user has made the last step, under these rules.
    pub fn mark_last_step(&mut self, rules: Option<&Rc<Rules>>) {
        if let Some(step) = self.next_step(Direction::Undo) {
            step.borrow_mut().rules = rules.cloned();
        }
    }

    /// Fails if a user may not undo or redo the next step, such as the one in which a script built the lot.
    pub fn check_users_travel(&self, direction: Direction, rules: &Rules) -> Result<()> {
        // A replica's steps are kept by the authority, where they cannot be looked at.
        if self.is_routed() {
            return Err(Error::new(Code::NotAllowed, "steps cannot be undone here"));
        }
        let Some(step) = self.next_step(direction).map(|step| step.borrow()) else { return Ok(()) };
        if step.rules.as_deref() == Some(rules) {
            return Ok(());
        }
        if step.moves_ground() {
            rules.judge_presence(Subject::Ground, Presence::CHANGED)?;
        }
        let diff = step.diff(direction);
        self.check_unlocked(&diff)?;
        rules.judge(&diff, &self.lot, Scrutiny::Values)
    }

    /// Makes the changes of the next step in the open transaction, so that they can be looked at and taken back.
    pub fn rehearse(&mut self, direction: Direction) -> Change {
        let Some(step) = self.next_step(direction).cloned() else { return Change::default() };
        let step = step.borrow();
        if step.replay(&mut self.draft, direction, false).is_ok() {
            return self.open_diff().change();
        }
        Change::default()
    }
}
