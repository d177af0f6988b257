//! What is selected.

use crate::lot::{Id, Point};
use serde::Serialize;
use tsify::Tsify;

/// What the user has selected: entities, a room or a deck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Selection {
    /// The selected entities, each once.
    pub ids: Vec<Id>,
    /// The mesh group that was clicked.
    #[tsify(type = "string | null")]
    pub group: Option<String>,
    /// A level, and a point in one of its rooms.
    #[tsify(type = "[number, Point] | null")]
    pub room: Option<(u8, Point)>,
    /// A level, and a point on one of its decks.
    #[tsify(type = "[number, Point] | null")]
    pub deck: Option<(u8, Point)>,
}

impl Selection {
    /// Just these entities, and nothing else.
    pub fn of(ids: Vec<Id>) -> Self {
        Self { ids, ..Self::default() }
    }
}
