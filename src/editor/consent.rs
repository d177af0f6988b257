//! An edit of the user's waits here while the host is asked about it. Meanwhile the lot reads as the edit leaves it.

use super::framing::Latest;
use super::tools::Tool;
use super::{Editor, Selection};
use crate::commands::{Brush, Command, Direction, Document, Presence, Scrutiny, Subject};
use crate::lot::{Change, Code, Error, Id, Phrase, Point, Result};

/// An edit that has kept to the rules, and has its transaction open.
pub struct Pending {
    change: Change,
    deed: Deed,
    selection: Selection,
    tool: Tool,
    level: u8,
    /// The revision that a gesture was taken back to, if this one is to replace it.
    pub(super) taken_back: Option<u64>,
}

enum Deed {
    /// It is done.
    Edit,
    /// It has only been rehearsed.
    Travel(Direction),
    /// It has not begun.
    Stroke(Box<Brush>, Point),
}

impl Editor {
    /// From now on each edit waits for [`Self::allow`] or [`Self::forbid`].
    pub fn asking_first(self) -> Self {
        Self { asks_first: true, ..self }
    }

    /// What the waiting edit changes, if there is one.
    pub fn pending(&self) -> Option<&Change> {
        self.pending.as_ref().map(|pending| &pending.change)
    }

    /// One undo step, or else a notice of why not.
    pub(super) fn apply(&mut self, document: &mut Document, commands: Vec<Command>) -> Option<Vec<Id>> {
        let scrutiny = Scrutiny::of(&commands);
        document.begin_users_edit();
        let made = document.apply_each(commands.clone()).inspect_err(|_| document.abort());
        let made = made.map_err(|error| self.broken_rule(document, &commands).unwrap_or(error));
        let made = made.and_then(|made| self.submit(document, scrutiny).map(|()| made));
        let made = made.map_err(|error| self.notice = Some(error)).ok()?;
        if !commands.is_empty() {
            self.latest = Some(Latest::Edit { made: made.clone() });
        }
        Some(made)
    }

    /// A rule's range helps more than that a size far beyond it would leave the lot.
    fn broken_rule(&self, document: &mut Document, commands: &[Command]) -> Option<Error> {
        let rules = self.rules()?;
        document.try_out(commands, |draft, trial| rules.judge(&trial.diff, draft.lot(), Scrutiny::Values).err())
    }

    /// Takes over the open transaction, as an edit of the user's. If it fails, that has been taken back.
    pub fn submit(&mut self, document: &mut Document, scrutiny: Scrutiny) -> Result<()> {
        self.recall = None;
        document.check_users_edit(self.rules.as_deref(), scrutiny).inspect_err(|_| document.abort())?;
        self.ask(document, document.open_diff().change(), Deed::Edit);
        Ok(())
    }

    pub(super) fn travel(&mut self, document: &mut Document, direction: Direction) {
        let checked = self.rules.as_ref().map_or(Ok(()), |rules| document.check_users_travel(direction, rules));
        self.notice = checked.and_then(|()| document.end_stroke()).err();
        if self.notice.is_none() {
            document.begin_users_edit();
            let change = if self.asks_first { document.rehearse(direction) } else { Change::default() };
            self.ask(document, change, Deed::Travel(direction));
        }
    }

    pub(super) fn begin_stroke(&mut self, document: &mut Document, brush: Brush, at: Point) {
        self.notice =
            self.rules.as_ref().and_then(|rules| rules.judge_presence(Subject::Ground, Presence::CHANGED).err());
        if self.notice.is_none() {
            document.begin_users_edit();
            self.ask(document, Change { other: vec!["ground"], ..Change::default() }, Deed::Stroke(brush.into(), at));
        }
    }

    fn ask(&mut self, document: &mut Document, change: Change, deed: Deed) {
        // While one waits, only a listener can make another, and that becomes part of it.
        if !self.asks_first || change == Change::default() || self.pending.is_some() {
            return self.carry_through(document, deed);
        }
        let (selection, tool) = (self.selection.clone(), self.tool.clone());
        self.pending = Some(Pending { change, deed, selection, tool, level: self.level, taken_back: None });
    }

    fn carry_through(&mut self, document: &mut Document, deed: Deed) {
        if !matches!(deed, Deed::Edit) {
            document.abort();
        }
        match deed {
            Deed::Edit => document.commit_users_edit(self.rules.as_ref()),
            Deed::Travel(direction) => self.notice = document.travel(direction).err(),
            Deed::Stroke(brush, at) => self.notice = document.begin_stroke(*brush, at).err(),
        }
    }

    /// Lets the waiting edit happen.
    pub fn allow(&mut self, document: &mut Document) {
        let Some(pending) = self.pending.take() else { return };
        self.carry_through(document, pending.deed);
        self.keep_recall(document);
    }

    /// Takes the waiting edit back, and shows the host's reason at the pointer.
    pub fn forbid(&mut self, document: &mut Document, reason: Option<String>) -> Result<()> {
        let Some(pending) = self.pending.take() else { return Ok(()) };
        document.abort();
        self.selection = pending.selection;
        self.tool = pending.tool;
        self.level = pending.level;
        self.recall = None;
        self.scene = None;
        self.taken_back = pending.taken_back;
        self.awaited.clear();
        self.latest = None;
        self.cancel(document)?;
        let reason = reason.map_or("that cannot be done here".into(), Phrase::verbatim);
        self.notice = Some(Error::new(Code::NotAllowed, reason));
        Ok(())
    }
}
