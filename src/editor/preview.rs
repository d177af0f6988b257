//! The pending commands, tried out on the lot: what the user sees is what they get.

use super::dimensions::{self, Measured};
use super::proposal::{Line, Proposal, Then};
use super::{Editor, Faces, Selection, handles, misfits, outline};
use crate::commands::{Command, Document, Draft, Rules, Scrutiny, Trial};
use crate::construct::{Problem, Scene, View};
use crate::geometry::V3;
use crate::lot::{Code, Error, Id, Phrase, phrase};
use std::rc::Rc;

#[derive(Default)]
pub struct Preview {
    /// The proposal's, as they were when this was made.
    commands: Vec<Command>,
    smooth: Vec<Command>,
    pub scene: Option<Rc<Scene>>,
    pub outcome: Outcome,
    /// The length that the held handle changes.
    pub measure: Option<Line>,
    pub handles: Vec<(String, V3)>,
    /// What the held handle's size has come to.
    pub size: Option<f64>,
    /// Those of the selection, as a release would leave it.
    pub dimensions: Vec<(String, Measured)>,
}

/// What a release would lead to.
#[derive(Default)]
pub struct Outcome {
    pub made: Vec<Id>,
    pub refusal: Option<Error>,
    /// Round what is made or dragged.
    pub lines: Vec<Line>,
    /// What would be wrong with that.
    pub own_problem: Option<Phrase>,
    /// What would not fit that does now, with its outlines, and words for the first of them.
    pub harmed: Vec<Id>,
    pub harmed_lines: Vec<Line>,
    pub warning: Option<Phrase>,
}

impl Outcome {
    fn of(draft: &Draft, trial: Trial, dragged: &[Id], known: &[Problem], view: &View) -> Self {
        let subjects = if trial.made.is_empty() { dragged } else { &trial.made };
        let mut problems = draft.problems();
        let own_problem = problems.iter().find(|problem| subjects.contains(&problem.id));
        let own_problem = own_problem.map(|problem| problem.message.clone());
        problems.retain(|problem| !known.iter().any(|old| old.id == problem.id && old.hidden == problem.hidden));
        let harmed: Vec<Id> =
            problems.iter().map(|problem| problem.id).filter(|&id| misfits::is_in_view(draft, view, id)).collect();
        let warning = |problem: &Problem| {
            Some(phrase!(
                "{subject}: {reason}",
                subject = draft.lot().title_of(problem.id).ok()?,
                reason = problem.message.clone()
            ))
        };
        Self {
            lines: outline::of_all(draft, subjects),
            own_problem,
            harmed_lines: outline::of_all(draft, &harmed),
            harmed,
            warning: problems.first().and_then(warning),
            made: trial.made,
            refusal: trial.refusal,
        }
    }
}

impl Preview {
    pub fn is_dragging(&self) -> bool {
        !self.smooth.is_empty()
    }

    /// The lines and the verdict come from the real commands. The picture comes from the smooth ones, if there are any.
    fn update(
        &mut self,
        document: &mut Document,
        proposal: &Proposal,
        selection: &Selection,
        view: &View,
        faces: Faces,
        rules: Option<&Rules>,
    ) {
        let Proposal { commands, smooth, held, is_previewed, .. } = proposal;
        if *commands != self.commands || smooth.is_empty() != self.smooth.is_empty() {
            *self = Self { commands: commands.clone(), ..Self::default() };
            if !commands.is_empty() && *is_previewed {
                let known = document.problems();
                let dragged = if smooth.is_empty() { &[] } else { selection.ids.as_slice() };
                document.try_out(commands, |draft, mut trial| {
                    let broken =
                        rules.and_then(|rules| rules.judge(&trial.diff, draft.lot(), Scrutiny::of(commands)).err());
                    trial.refusal = broken.or(trial.refusal);
                    self.scene = Some(draft.shown_scene());
                    self.outcome = Outcome::of(draft, trial, dragged, &known, view);
                    if !smooth.is_empty() {
                        let handles = handles::of(draft, selection, view.level);
                        let span = handles
                            .iter()
                            .find(|handle| Some(&handle.name) == held.as_ref())
                            .and_then(handles::Handle::span);
                        self.size = span.map(|span| span.size.value);
                        let shown = dimensions::of(draft, selection, view, faces);
                        self.dimensions =
                            shown.into_iter().map(|dimension| (dimension.name, dimension.measured)).collect();
                    }
                });
            }
        }
        if *smooth != self.smooth {
            self.smooth = smooth.clone();
            document.try_out(smooth, |draft, _| {
                self.scene = Some(draft.shown_scene());
                let handles = handles::of(draft, selection, view.level);
                let held = handles.iter().find(|handle| Some(&handle.name) == held.as_ref());
                self.measure = held.and_then(handles::Handle::measure);
                self.handles = handles.into_iter().map(|handle| (handle.name, handle.at)).collect();
            });
        }
    }
}

impl Editor {
    pub(super) fn update_preview(&mut self, document: &mut Document) {
        let selection = if let Then::Select(dragged) = &self.proposal.then { dragged } else { &self.selection };
        let view = self.view();
        self.preview.update(document, &self.proposal, selection, &view, self.ruler.faces, self.rules.as_deref());
        if let (Some(size), Some(value)) = (self.proposal.sizes.first_mut(), self.preview.size) {
            size.value = value;
        }
        if let Some(problem) = self.preview.outcome.own_problem.as_ref().filter(|_| self.proposal.must_be_sound) {
            let reason = phrase!("{reason}. Hold Alt to allow that", reason = problem.clone());
            self.proposal.refusal.get_or_insert(Error::new(Code::DoesNotFit, reason));
        }
    }
}
