//! What a user does to use something again: selecting much at once, the clipboard, mirroring and groups.

use super::tools::paste::{self, HeldClip};
use super::tools::{Tool, ToolSettings};
use super::{Editor, Selection, picking};
use crate::commands::{Besides, Command, Document, Draft, Mirroring};
use crate::geometry::{Rect, V2, heading};
use crate::lot::{Id, Result};
use serde::Deserialize;
use tsify::Tsify;

/// An input that selects many things, or uses them again.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReuseInput {
    /// Selects all that shows and is not locked.
    SelectAll,
    /// Takes what was copied in hand, to place it with a click.
    Hold(String),
    /// Removes all that `copySelection` has taken.
    Cut,
    /// Reflects the selection in its middle, as it is seen: its left and right, or with true its near and far sides.
    Mirror(bool),
    /// Makes a group of the selection, with all that stands in its rooms.
    Group,
    /// Copies the selection to a place beside it, as a group that changes with it.
    LinkedCopy,
}

impl Selection {
    /// What stands for it: the entities of its room or its deck, if it is one of those.
    fn contents(&self, draft: &Draft) -> (Vec<Id>, Besides) {
        let room = self.room.and_then(|(level, at)| draft.room_at(level, at.get()));
        let room = room.filter(|room| room.is_drawn() && room.owner.is_none());
        let deck = self.deck.and_then(|(level, at)| draft.deck_at(level, at.get()));
        let ids = match (&room, &deck) {
            (Some(room), _) => draft.own_walls_of(room),
            (_, Some(deck)) => draft.contents_of(&[], std::slice::from_ref(deck)),
            _ => self.ids.clone(),
        };
        (ids, Besides { room, deck })
    }
}

/// The middle of the walls among some entities, or else of all their anchors. A reflection in it leaves it in place.
fn middle_of(draft: &Draft, ids: &[Id]) -> V2 {
    let has_walls = ids.iter().any(|&id| draft.wall(id).is_some());
    let mut points = Vec::new();
    for entity in ids.iter().filter_map(|&id| draft.lot().entity(id).ok()) {
        if !has_walls || entity.as_wall().is_some() {
            points.extend(entity.clone().pose().points.into_iter().map(|point| point.get()));
        }
    }
    if points.is_empty() {
        let places = ids.iter().filter_map(|&id| draft.place_of(draft.lot().entity(id).ok()?));
        points.extend(places.map(|(_, at)| at.get()));
    }
    Rect::around(points).centre()
}

impl Editor {
    /// The text for the clipboard. None if nothing is selected that can be copied.
    pub fn copy_selection(&self, draft: &Draft) -> Result<Option<String>> {
        let (ids, besides) = self.selection.contents(draft);
        if ids.is_empty() && besides.room.is_none() && besides.deck.is_none() {
            return Ok(None);
        }
        draft.copy(&ids, true, besides).map(Some)
    }

    pub(super) fn reuse(&mut self, document: &mut Document, input: ReuseInput) -> Result<()> {
        if !self.visit.is_building() || (self.is_read_only && !matches!(input, ReuseInput::SelectAll)) {
            return Ok(());
        }
        self.cancel(document)?;
        match input {
            ReuseInput::SelectAll => {
                let shown = picking::selectable(document, &self.scene(document), &self.view());
                self.selection = Selection::of(picking::in_whole_groups(document, shown.into_keys()));
                self.tool = Tool::select();
            }
            ReuseInput::Hold(text) => {
                self.clip = Some(HeldClip::read(text)?);
                self.take_tool(document, paste::tool(), ToolSettings::default())?;
            }
            ReuseInput::Cut => self.cut(document),
            ReuseInput::Mirror(is_in_depth) => self.mirror_selection(document, is_in_depth),
            ReuseInput::Group => {
                let ids = document.with_company(&self.selection.contents(document).0);
                if self.apply(document, vec![Command::Group { ids: ids.clone(), name: None }]).is_some() {
                    self.selection = Selection::of(ids);
                }
            }
            ReuseInput::LinkedCopy => self.duplicate(document, true),
        }
        Ok(())
    }

    fn cut(&mut self, document: &mut Document) {
        let (ids, besides) = self.selection.contents(document);
        let commands = document.removal_of(&ids, besides);
        self.apply(document, commands);
    }

    fn mirror_selection(&mut self, document: &mut Document, is_in_depth: bool) {
        let ids = self.selection.contents(document).0;
        if ids.is_empty() {
            return;
        }
        let ahead = heading((self.camera.bearing / 90.0).round() * 90.0);
        let middle = middle_of(document, &ids);
        let way = if is_in_depth { ahead.perp() } else { ahead };
        let mirroring = Mirroring { ids, from: middle.into(), to: (middle + way).into(), together: true };
        self.apply(document, vec![Command::Mirror(mirroring)]);
    }
}
