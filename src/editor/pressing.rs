//! The course of a gesture: moves, the press, and the release that carries out what the tool proposes.

use super::framing::Latest;
use super::gesture::Touch;
use super::proposal::{Proposal, Then};
use super::tools::Tool;
use super::typing::TypingInput;
use super::{Editor, Modifiers};
use crate::commands::Document;
use crate::geometry::V2;
use crate::lot::{Milli, Result};

impl Editor {
    pub(super) fn is_sculpting(&self, document: &Document) -> bool {
        self.tool.is_brush() && self.gesture.press.is_some() && document.is_stroking()
    }

    pub(super) fn move_pointer(&mut self, document: &mut Document, pixel: V2, modifiers: Modifiers) -> Result<()> {
        self.gesture.move_to(self.pointer_at(pixel, modifiers));
        if self.is_sculpting(document) {
            self.refresh(document);
            document.move_stroke(self.proposal.stroke.as_ref().and_then(|stroke| stroke.1))?;
        }
        Ok(())
    }

    pub(super) fn press(&mut self, document: &mut Document) {
        if self.gesture.is_typing {
            self.gesture.awaits_release = true;
            return;
        }
        self.visit.glide = None;
        self.gesture.press = self.gesture.pointer.map(|pointer| self.pointer_at(pointer.pixel, pointer.modifiers));
        (self.gesture.is_drag, self.gesture.has_just_built) = (false, false);
        self.gesture.trail.clear();
        if self.tool.is_select() {
            self.gesture.yaw = Milli::ZERO;
        }
        self.refresh(document);
        if let Some((brush, Some(at))) = self.proposal.stroke.clone() {
            self.begin_stroke(document, brush, at);
        }
    }

    pub(super) fn release(&mut self, document: &mut Document) -> Result<()> {
        if !self.gesture.is_typing {
            return self.end_gesture(document);
        }
        if std::mem::take(&mut self.gesture.awaits_release) {
            self.type_sizes(document, TypingInput::Finish)?;
        }
        Ok(())
    }

    pub(super) fn end_gesture(&mut self, document: &mut Document) -> Result<()> {
        let Some((press, release)) = self.gesture.press.zip(self.current_pointer()) else { return Ok(()) };
        self.refresh(document);
        let recall = self.about_to_end(document);
        let proposal = std::mem::take(&mut self.proposal);
        match proposal.then {
            Then::Continue => {
                self.gesture.earlier.extend(proposal.refusal.is_none().then_some(Touch { press, release }));
                self.gesture.go_on();
            }
            Then::AskSize => self.gesture.start_typing(),
            _ => {
                self.cancel(document)?;
                self.latest = Some(Latest::Click { pixel: release.pixel });
                self.carry_out(document, proposal);
                self.remember(document, recall);
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, document: &mut Document, proposal: Proposal) {
        self.notice = proposal.refusal;
        if self.notice.is_some() {
            return;
        }
        let Some(made) = self.apply(document, proposal.commands) else { return };
        self.gesture.has_just_built = !made.is_empty();
        self.level = proposal.level.unwrap_or(self.level);
        match proposal.then {
            Then::Select(selection) => {
                self.gesture.has_just_selected = selection.ids != self.selection.ids;
                self.selection = selection;
            }
            Then::SelectHouse => self.select_house(document),
            Then::SelectAndReturn(selection) => (self.selection, self.tool) = (selection, Tool::select()),
            Then::PickUp(material, surface) => self.picked = Some((material, surface)),
            Then::PickUpObject(spec) => self.picked_object = Some(*spec),
            Then::SelectMade => (self.awaited, self.tool) = (made, Tool::select()),
            Then::SelectMadeAndStay => self.awaited = made,
            Then::Stay | Then::Continue | Then::AskSize => {}
        }
    }

    pub(super) fn cancel(&mut self, document: &mut Document) -> Result<bool> {
        if self.is_sculpting(document) {
            document.end_stroke()?;
        }
        self.take_up_again(document)?;
        Ok(self.gesture.cancel())
    }
}
