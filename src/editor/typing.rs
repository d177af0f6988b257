//! Typing the sizes of a gesture. Just after one has ended, typing takes it back and opens it again, since a hand that
//! holds a trackpad down cannot type.

use super::gesture::Gesture;
use super::proposal::Then;
use super::sizes::{Size, Typed};
use super::tools::Tool;
use super::{Editor, Selection};
use crate::commands::Document;
use crate::construct::WallMode;
use crate::lot::{Error, Result};
use serde::Deserialize;
use tsify::Tsify;

/// No size is typed that is further from zero than this.
const LARGEST: f64 = 10_000.0;

/// What the page's size fields tell the editor.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TypingInput {
    /// Starts typing, if the gesture under way or the last one has sizes.
    Begin,
    /// What has been typed for each size so far.
    Values(#[tsify(type = "[number | null, number | null]")] Typed),
    /// Ends the gesture with those, as a release would.
    Finish,
}

/// The last gesture, and the editor as it was before that ended.
pub struct Recall {
    gesture: Gesture,
    tool: Tool,
    selection: Selection,
    view: (u8, Option<bool>, WallMode),
    pub sizes: Vec<Size>,
    /// Those of the lot before it and after it.
    revisions: [u64; 2],
}

impl Editor {
    pub(super) fn about_to_end(&self, document: &Document) -> Recall {
        Recall {
            gesture: self.gesture.clone(),
            tool: self.tool.clone(),
            selection: self.selection.clone(),
            view: (self.level, self.all_levels, self.wall_mode),
            sizes: self.proposal.sizes.clone(),
            revisions: [document.revision(); 2],
        }
    }

    /// A replica's undo comes back too late for this.
    pub(super) fn remember(&mut self, document: &Document, recall: Recall) {
        let is_of_use = !recall.sizes.is_empty() || !recall.tool.is_select();
        let recall = Recall { revisions: [recall.revisions[0], document.revision()], ..recall };
        self.recall = (is_of_use && !document.is_routed()).then_some(recall);
    }

    /// The gesture's own edit has had to wait, and has only now changed the lot.
    pub(super) fn keep_recall(&mut self, document: &Document) {
        if let Some(recall) = &mut self.recall {
            recall.revisions[1] = document.revision();
        }
    }

    /// None once anything else has changed the lot.
    pub(super) fn recall(&self, document: &Document) -> Option<&Recall> {
        self.recall.as_ref().filter(|recall| recall.revisions[1] == document.revision())
    }

    pub(super) fn type_sizes(&mut self, document: &mut Document, input: TypingInput) -> Result<()> {
        match input {
            TypingInput::Begin => self.begin_typing(document)?,
            TypingInput::Values(typed) => {
                typed
                    .into_iter()
                    .flatten()
                    .try_for_each(|value| Error::unless_within("size", value, [-LARGEST, LARGEST]))?;
                self.gesture.typed = typed;
            }
            TypingInput::Finish if self.gesture.is_typing => self.finish_typing(document)?,
            TypingInput::Finish => {}
        }
        Ok(())
    }

    fn begin_typing(&mut self, document: &mut Document) -> Result<()> {
        if self.gesture.is_typing || self.is_read_only || self.is_sculpting(document) {
            return Ok(());
        }
        let (now, is_under_way) = (self.about_to_end(document), self.gesture.is_under_way());
        if !is_under_way && !self.reopen(document)? {
            return Ok(());
        }
        self.gesture.start_typing();
        self.refresh(document);
        if self.proposal.sizes.is_empty() {
            self.take_up_again(document)?;
            self.go_back_to(now);
        }
        Ok(())
    }

    fn reopen(&mut self, document: &mut Document) -> Result<bool> {
        let is_current = self.recall(document).is_some();
        let Some(recall) = self.recall.take().filter(|_| is_current) else { return Ok(false) };
        if recall.revisions[0] != recall.revisions[1] {
            if recall.sizes.is_empty() {
                return Ok(false);
            }
            document.undo()?;
            self.taken_back = Some(document.revision());
        }
        self.awaited.clear();
        self.go_back_to(recall);
        Ok(true)
    }

    fn go_back_to(&mut self, recall: Recall) {
        self.gesture = recall.gesture;
        self.tool = recall.tool;
        self.selection = recall.selection;
        (self.level, self.all_levels, self.wall_mode) = recall.view;
    }

    /// Puts back what was taken back for typing, if that has come to nothing.
    pub(super) fn take_up_again(&mut self, document: &mut Document) -> Result<()> {
        if self.taken_back.take() == Some(document.revision()) {
            document.redo()?;
        }
        Ok(())
    }

    /// Sizes that cannot be built stay in their fields, to be typed over.
    fn finish_typing(&mut self, document: &mut Document) -> Result<()> {
        self.refresh(document);
        let is_empty = self.proposal.commands.is_empty() && !matches!(self.proposal.then, Then::Continue);
        if self.refusal().is_some() || is_empty {
            return Ok(());
        }
        let taken_back = self.taken_back.take();
        self.gesture.press = self.gesture.press.or(self.gesture.pointer);
        self.end_gesture(document)?;
        if let Some(pending) = &mut self.pending {
            pending.taken_back = taken_back;
        }
        Ok(())
    }
}
