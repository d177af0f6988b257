//! What the page shows round and over the picture, with places as pixels.

use super::overlay::{Overlay, Tone};
use super::proposal::Cursor;
use super::sizes::Size;
use super::{Editor, Selection, Viewing};
use crate::commands::{Document, Travel};
use crate::construct::Surface;
use crate::lot::{Fault, LotObjectPatch, Material, Phrase, Scenery};
use serde::Serialize;
use tsify::Tsify;

const REFUSED_HINT: &str = "It cannot go there. Drag on, or press Escape";

const TYPING_HINT: &str = "Tab goes to the other size. Enter applies them, and Escape cancels";

/// What a page shows round and over the picture. Places are CSS pixels from the canvas's top left corner.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// The name of the tool in hand.
    pub tool: String,
    /// Whether the turning keys turn what is about to be placed.
    pub holds_something: bool,
    /// How the lot is being looked at.
    #[serde(flatten)]
    pub viewing: Viewing,
    /// What lies round the lot.
    pub scenery: Scenery,
    /// What is selected.
    pub selection: Selection,
    /// Whether undo and redo have a step.
    #[serde(flatten)]
    pub travel: Travel,
    /// A line that tells the user what the tool does next.
    pub hint: &'static str,
    /// The CSS cursor for the canvas.
    pub cursor: Cursor,
    /// Why the last action failed, or why the one under way would.
    #[tsify(type = "Fault | null")]
    pub refusal: Option<Fault>,
    /// What harm the action under way would do, such as to something that would no longer fit. It is still allowed.
    #[tsify(type = "Phrase | null")]
    pub warning: Option<Phrase>,
    /// The pointer's pixel. Null when it is off the canvas with no gesture under way.
    #[tsify(type = "[number, number] | null")]
    pub pointer: Option<[f64; 2]>,
    /// Whether a gesture is under way.
    pub is_busy: bool,
    /// Whether time must be made to pass, for a stroke.
    pub is_ticking: bool,
    /// The same for a walk, a glide or the wind.
    pub is_moving: bool,
    /// Whether the user has placed, changed or clicked something since the page last had that uncovered.
    pub may_be_covered: bool,
    /// What is drawn over the picture.
    #[serde(flatten)]
    pub overlay: Overlay,
    /// Those of the gesture under way, or else of the last one, which can be typed.
    pub sizes: Vec<Size>,
    /// Whether they are being typed.
    pub is_typing: bool,
    /// What the tools snap to, in metres.
    pub snap_step: f64,
    /// What the eyedropper has just picked up, and from what. Only one status reports it.
    #[tsify(type = "[Material, Surface] | null")]
    pub picked: Option<(Material, Surface)>,
    /// The same for an object: the `spec` with which the object tool places another like it.
    #[tsify(type = "LotObjectPatch | null")]
    pub picked_object: Option<LotObjectPatch>,
}

impl Editor {
    /// The status now, with the tool's preview brought up to date. It uses up `picked`.
    pub fn status(&mut self, document: &mut Document) -> Status {
        self.refresh(document);
        let scene = self.scene(document);
        let verdict = if self.refusal().is_some() { Tone::Invalid } else { Tone::Valid };
        let recalled = self.recall(document).filter(|_| !self.gesture.is_under_way());
        Status {
            tool: self.tool.name.clone(),
            holds_something: self.tool.action.holds_something,
            viewing: self.viewing(),
            scenery: self.scenery(&scene.settings),
            selection: self.selection.clone(),
            travel: self.can_travel(document),
            hint: if verdict == Tone::Invalid && self.gesture.is_drag && !self.gesture.is_typing {
                REFUSED_HINT
            } else if self.gesture.is_typing && self.proposal.sizes.len() > 1 {
                TYPING_HINT
            } else {
                self.proposal.hint
            },
            cursor: if verdict == Tone::Invalid { Cursor::NotAllowed } else { self.proposal.cursor },
            refusal: self.refusal().map(|error| Fault::clone(error)),
            warning: self.proposal.warning.map(Phrase::from).or_else(|| self.preview.outcome.warning.clone()),
            pointer: self.gesture.pointer.map(|pointer| pointer.pixel.into()),
            is_busy: self.gesture.is_under_way(),
            is_ticking: self.is_sculpting(document) || document.waiting() > 0,
            is_moving: self.visit.is_moving(),
            may_be_covered: self.latest.is_some(),
            overlay: self.overlay(document, &scene, verdict),
            sizes: recalled.map_or(&self.proposal.sizes, |recall| &recall.sizes).clone(),
            is_typing: self.gesture.is_typing,
            snap_step: self.ruler.grid(&scene.settings).step,
            picked: self.picked.take(),
            picked_object: self.picked_object.take(),
        }
    }
}
