//! What could not be built as asked.

use super::kept::{Job, Name};
use super::tables::PROBLEMS;
use crate::lot::{Id, Phrase};
use serde::Serialize;
use tsify::Tsify;

/// Something that is kept on the lot but could not be built as asked.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Problem {
    /// The entity that has the problem.
    pub id: Id,
    /// Whether nothing of it is drawn.
    pub hidden: bool,
    /// What is wrong, in words to show a user.
    #[serde(serialize_with = "Phrase::write_english")]
    #[tsify(type = "string")]
    pub message: Phrase,
}

impl Problem {
    pub(super) fn shown(id: Id, message: impl Into<Phrase>) -> Self {
        Self { id, hidden: false, message: message.into() }
    }

    pub(super) fn hidden(id: Id, message: impl Into<Phrase>) -> Self {
        Self { id, hidden: true, message: message.into() }
    }

    /// Reports it of one element, which has at most one problem.
    pub(super) fn report(self, job: &Job, element: Id) {
        job.put(PROBLEMS, Name::of_owner(self.id, element), job.bounds(), self);
    }
}
