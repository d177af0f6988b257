//! The editor under a shop's rules: what they forbid is not offered.

use super::handles::{self, Pull};
use super::stops::as_pitch;
use super::{Editor, Selection, dimensions};
use crate::commands::{Adjustment, Command, Direction, Document, Rounding, Rules, Scrutiny, Travel};
use crate::geometry::V2;
use crate::lot::{Code, Milli, Result};
use std::rc::Rc;

/// A handle is tried this far, to see what it changes.
const PROBE: f64 = 0.1;

/// What cannot be done with the selection. It is found by trying each thing out.
#[derive(Default)]
pub struct Withheld {
    /// The revision, the selection and the level that it is about.
    about: Option<(u64, Selection, u8)>,
    pub handles: Vec<String>,
    pub dimensions: Vec<String>,
    pub delete: bool,
    pub turn: bool,
    pub turn_ridge: bool,
}

impl Editor {
    /// The rules that the user is under, if any.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_deref()
    }

    /// Puts the user under other rules. A gesture that is under way is dropped.
    pub fn set_rules(&mut self, document: &mut Document, rules: Option<Rules>) -> Result<()> {
        if self.rules() != rules.as_ref() {
            self.cancel(document)?;
            self.rules = rules.map(Rc::new);
            self.withheld = Withheld::default();
            self.preview = Default::default();
            self.recall = None;
        }
        Ok(())
    }

    /// Fails if the user may not open this file in place of the lot.
    pub fn check_file(&self, document: &mut Document, file: String) -> Result<()> {
        let Some(rules) = self.rules() else { return Ok(()) };
        document.try_out(&[Command::Replace { file }], |draft, trial| {
            trial.refusal.map_or_else(|| rules.judge(&trial.diff, draft.lot(), Scrutiny::Foreign), Err)
        })
    }

    pub(super) fn can_travel(&self, document: &Document) -> Travel {
        let Travel { can_undo, can_redo } = document.can_travel();
        let may = |direction| self.rules().is_none_or(|rules| document.check_users_travel(direction, rules).is_ok());
        Travel { can_undo: can_undo && may(Direction::Undo), can_redo: can_redo && may(Direction::Redo) }
    }

    /// Has a drag stop at the rules' ranges. What has been typed is meant as it is, and is refused if it is wrong.
    pub(super) fn stop_proposal(&mut self, document: &mut Document) {
        let (Some(rules), Some(stretch)) = (&self.rules, &self.proposal.stretch) else { return };
        let stopped = if self.gesture.typed == [None; 2] {
            stretch.stopped(document, rules, &self.proposal.commands, Rounding::Nearest)
        } else {
            as_pitch(document.lot(), rules, &self.proposal.commands, Rounding::Nearest)
        };
        if let Some(commands) = stopped {
            (self.proposal.smooth, self.proposal.commands) = (commands.clone(), commands);
        }
    }

    pub(super) fn update_withheld(&mut self, document: &mut Document) {
        let about = Some((document.revision(), self.selection.clone(), self.level));
        if self.withheld.about == about {
            return;
        }
        self.withheld = Withheld { about, ..Withheld::default() };
        let ids = self.selection.ids.clone();
        if ids.is_empty() && self.selection.room.is_none() {
            return;
        }
        if self.rules.is_none() && !ids.iter().any(|&id| document.is_locked(id)) {
            return;
        }
        for handle in handles::of(document, &self.selection, self.level) {
            let tries = [PROBE, -PROBE].map(|by| (handle.edit)(Pull { by: V2::splat(by), ..Pull::exact(by) }));
            if tries.iter().any(|commands| self.forbids(document, commands)) {
                self.withheld.handles.push(handle.name);
            }
        }
        for dimension in dimensions::of(document, &self.selection, &self.view(), self.ruler.faces) {
            let commands = (dimension.grow)(document, PROBE);
            if self.forbids(document, &commands) {
                self.withheld.dimensions.push(dimension.name);
            }
        }
        let Some(&id) = ids.first() else { return };
        let turn = Command::Rotate { ids: ids.clone(), degrees: Milli::new(90.0), about: None, together: true };
        self.withheld.turn = self.forbids(document, &[turn]);
        self.withheld.turn_ridge = self.forbids(document, &[Command::Adjust { id, adjustment: Adjustment::TurnRidge }]);
        self.withheld.delete = self.forbids(document, &[Command::Remove { ids }]);
    }

    /// Whether these change something that is locked, so that no other value would help.
    fn forbids(&self, document: &mut Document, commands: &[Command]) -> bool {
        document.try_out(commands, |draft, trial| {
            let breaks = |rules: &Rules| rules.judge(&trial.diff, draft.lot(), Scrutiny::Locks).is_err();
            trial.refusal.as_ref().is_some_and(|error| error.code == Code::NotAllowed)
                || self.rules().is_some_and(breaks)
        })
    }
}
