//! What a user can do to the editor.

use super::context::Touch;
use super::proposal::Then;
use super::tools::Tool;
use super::{Editor, Highlight, Modifiers, Selection};
use crate::commands::{Command, Document};
use crate::construct::WallMode;
use crate::geometry::{V2, plan};
use crate::lot::json::{self, Fields};
use crate::lot::{Error, Id, MAX_LEVEL, Milli, Result};
use serde::Deserialize;
use tsify::Tsify;

/// Pixels are CSS pixels from the canvas's top left corner.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    Resize([f64; 2]),
    Move([f64; 2], Modifiers),
    Press,
    Release,
    /// The pointer has left the canvas.
    Leave,
    /// Drops the gesture.
    Cancel,
    /// Drops the gesture, or else the tool, or else the selection.
    Escape,
    /// Turns the held or selected thing, or else the camera.
    Rotate(Milli),
    Delete,
    Duplicate,
    Undo,
    Redo,
    Tick(f64),
    /// Moves the pointer by grid corners, to the right and up the screen.
    StepCursor([f64; 2], Modifiers),
    /// Moves a handle, or with no name the selection, by steps to the right and up the screen.
    Nudge(String, [f64; 2]),
    /// Selects the next or the previous entity that shows.
    SelectNext(i32),
    Orbit([f64; 2]),
    Pan([f64; 2]),
    /// A factor, about a pixel.
    Zoom(f64, [f64; 2]),
    TopView,
    Frame(#[tsify(type = "readonly Id[] | null")] Option<Vec<Id>>),
    Camera(#[tsify(type = "Partial<Camera>")] Fields),
    Tool(Tool, #[tsify(type = "object")] Fields),
    Selection(#[tsify(type = "readonly Id[]")] Vec<Id>),
    Level(u8),
    ShowAllLevels(bool),
    WallMode(WallMode),
    Grid(bool),
    Hour(f64),
    ReadOnly(bool),
    Highlight(Highlight),
}

impl Editor {
    /// An error is the caller's fault. What the user may not do is said in the status instead.
    pub fn perform(&mut self, document: &mut Document, input: Input) -> Result<()> {
        self.scene(document);
        if !matches!(input, Input::Tick(_) | Input::Resize(_) | Input::Leave | Input::Highlight(_)) {
            self.notice = None;
        }
        match input {
            Input::Resize(size) => self.size = V2::from(size).max(V2::ONE),
            Input::Move(pixel, modifiers) => self.move_pointer(document, pixel.into(), modifiers)?,
            Input::Press => self.press(document),
            Input::Release => self.release(document)?,
            Input::Leave => {
                self.gesture.pointer =
                    self.gesture.pointer.filter(|_| self.gesture.press.is_some() || !self.gesture.earlier.is_empty())
            }
            Input::Cancel => drop(self.cancel(document)?),
            Input::Escape => self.escape(document)?,
            Input::Rotate(degrees) => self.rotate(document, degrees),
            Input::Delete | Input::Duplicate | Input::Undo | Input::Redo | Input::Nudge(..) if self.is_read_only => {}
            Input::Delete => self.delete(document)?,
            Input::Duplicate => self.duplicate(document),
            // In mid-gesture, undo takes back the gesture itself.
            Input::Undo | Input::Redo if !self.is_sculpting(document) && self.cancel(document)? => {}
            Input::Undo => self.notice = document.undo().err().map(|error| error.into_reason()),
            Input::Redo => self.notice = document.redo().err().map(|error| error.into_reason()),
            Input::Tick(seconds) => document.tick(seconds)?,
            Input::StepCursor(by, modifiers) => self.step_cursor(document, by.into(), modifiers)?,
            Input::Nudge(name, by) => self.nudge(document, &name, by.into()),
            Input::SelectNext(step) => self.select_next(document, step),
            Input::Orbit(by) => {
                let ground = if self.view().is_underground() {
                    document.scene().soil()
                } else {
                    document.terrain().height(plan(self.camera.eye()))
                };
                self.camera.orbit(by.into(), ground);
            }
            Input::Pan(by) => self.camera.pan(by.into(), self.size),
            Input::Zoom(factor, pixel) => self.zoom(document, factor, pixel.into()),
            Input::TopView if self.camera.tilt < 90.0 => {
                (self.camera.tilt, self.camera.bearing) = (90.0, (self.camera.bearing / 90.0).round() * 90.0 % 360.0)
            }
            Input::TopView => self.camera.tilt = super::Camera::default().tilt,
            Input::Frame(ids) => {
                ids.iter().flatten().try_for_each(|&id| document.lot().entity(id).map(drop))?;
                self.frame(document, ids.as_deref().filter(|ids| !ids.is_empty()));
            }
            Input::Camera(given) => {
                let fields = json::merged(json::to_fields(&self.camera), given);
                self.camera =
                    json::read_fields(fields).and_then(super::Camera::checked).map_err(|error| error.at("camera"))?;
            }
            Input::Tool(tool, options) => self.take_tool(document, tool, options)?,
            Input::Selection(mut ids) => {
                ids.iter().try_for_each(|&id| document.lot().entity(id).map(drop))?;
                let mut seen = std::collections::BTreeSet::new();
                ids.retain(|&id| seen.insert(id));
                self.selection = Selection::of(ids);
            }
            Input::Level(level) => {
                Error::unless_within("level", level.into(), [0.0, MAX_LEVEL.into()])?;
                self.cancel(document)?;
                (self.level, self.all_levels, self.selection.room) = (level, self.all_levels.or(Some(false)), None);
            }
            Input::ShowAllLevels(all) => self.all_levels = Some(all),
            Input::WallMode(mode) => self.wall_mode = mode,
            Input::Grid(shows) => self.shows_grid = shows,
            Input::Hour(hour) => self.hour = Error::unless_within("hour", hour, [0.0, 24.0]).map(|()| hour)?,
            Input::ReadOnly(is_read_only) => {
                self.is_read_only = is_read_only;
                self.take_tool(document, Tool::Select, Fields::new())?;
            }
            Input::Highlight(highlight) => {
                highlight.inset.map_or(Ok(()), |inset| Error::unless_within("inset", inset, [0.0, 1.0]))?;
                self.highlight = highlight;
            }
        }
        Ok(())
    }

    pub(super) fn is_sculpting(&self, document: &Document) -> bool {
        self.tool == Tool::Sculpt && self.gesture.press.is_some() && document.is_stroking()
    }

    pub(super) fn move_pointer(&mut self, document: &mut Document, pixel: V2, modifiers: Modifiers) -> Result<()> {
        self.gesture.move_to(self.pointer_at(pixel, modifiers));
        if self.is_sculpting(document) {
            self.refresh(document);
            document.move_stroke(self.proposal.stroke.as_ref().and_then(|stroke| stroke.1))?;
        }
        Ok(())
    }

    fn press(&mut self, document: &mut Document) {
        self.gesture.press = self.gesture.pointer.map(|pointer| self.pointer_at(pointer.pixel, pointer.modifiers));
        (self.gesture.is_drag, self.gesture.has_just_built) = (false, false);
        self.refresh(document);
        if let Some((brush, Some(at))) = self.proposal.stroke.clone() {
            self.notice = document.begin_stroke(brush, at).err().map(|error| error.into_reason());
        }
    }

    fn release(&mut self, document: &mut Document) -> Result<()> {
        let Some((press, pointer)) = self.gesture.press.zip(self.gesture.pointer) else { return Ok(()) };
        self.refresh(document);
        let proposal = std::mem::take(&mut self.proposal);
        if matches!(proposal.then, Then::Continue) {
            let touch = Touch { press, release: self.pointer_at(pointer.pixel, pointer.modifiers) };
            self.gesture.earlier.extend(proposal.refusal.is_none().then_some(touch));
            (self.gesture.press, self.gesture.is_drag) = (None, false);
            return Ok(());
        }
        self.cancel(document)?;
        self.notice = proposal.refusal;
        let Some(made) = self.notice.is_none().then(|| self.apply(document, proposal.commands)).flatten() else {
            return Ok(());
        };
        self.gesture.has_just_built = !made.is_empty();
        match proposal.then {
            Then::Select(selection) => self.selection = selection,
            Then::PickUp(material, surface) => self.picked = Some((material, surface)),
            Then::SelectMade => (self.awaited, self.tool) = (made, Tool::Select),
            _ => {}
        }
        Ok(())
    }

    /// One undo step, or else a notice of why not.
    pub(super) fn apply(&mut self, document: &mut Document, commands: Vec<Command>) -> Option<Vec<Id>> {
        document.apply_all(commands).map_err(|error| self.notice = Some(error.into_reason())).ok()
    }

    fn cancel(&mut self, document: &mut Document) -> Result<bool> {
        if self.is_sculpting(document) {
            document.end_stroke()?;
        }
        Ok(self.gesture.cancel())
    }

    fn escape(&mut self, document: &mut Document) -> Result<()> {
        if !self.cancel(document)? && std::mem::replace(&mut self.tool, Tool::Select) == Tool::Select {
            self.selection = Selection::default();
        }
        Ok(())
    }

    fn take_tool(&mut self, document: &mut Document, tool: Tool, options: Fields) -> Result<()> {
        let tool = if self.is_read_only { Tool::Select } else { tool };
        self.cancel(document)?;
        if tool != self.tool && tool != Tool::Select {
            (self.selection, self.gesture.yaw) = Default::default();
            // What is built under a roof must be seen, and so must a roof that is built on.
            if tool.builds_indoors() {
                self.all_levels = Some(false);
            } else if tool.needs_roofs_in_view() && self.level > 0 {
                (self.all_levels, self.wall_mode) = (Some(true), WallMode::Up);
            }
        }
        (self.tool, self.options) = (tool, options);
        Ok(())
    }

    fn rotate(&mut self, document: &mut Document, degrees: Milli) {
        if self.tool.holds_something() {
            self.gesture.yaw = (self.gesture.yaw + degrees).as_bearing();
        } else if self.selection.ids.is_empty() || self.is_read_only {
            self.camera.bearing = (self.camera.bearing + degrees.get()).rem_euclid(360.0);
        } else if self.gesture.press.is_none() {
            self.apply(document, vec![Command::Rotate { ids: self.selection.ids.clone(), degrees }]);
        }
    }

    fn delete(&mut self, document: &mut Document) -> Result<()> {
        if self.gesture.earlier.pop().is_none() && !self.cancel(document)? && !self.selection.ids.is_empty() {
            self.apply(document, vec![Command::Remove { ids: self.selection.ids.clone() }]);
        }
        Ok(())
    }

    /// The copy goes beside the original, on the first side where it may.
    fn duplicate(&mut self, document: &mut Document) {
        let (ids, tile) = (self.selection.ids.clone(), document.settings().tile.get());
        let bounds = document.scene().bounds(&|part| part.owner.is_some_and(|id| ids.contains(&id)));
        let size = if bounds.is_empty() { V2::splat(tile) } else { (bounds.plan().size() / tile + 0.25).ceil() * tile };
        let sides = [V2::X, V2::Y, V2::NEG_X, V2::NEG_Y];
        for by in sides
            .map(|side| side * size)
            .into_iter()
            .chain(sides.map(|side| side * tile))
            .take_while(|_| !ids.is_empty())
        {
            if let Some(made) = self.apply(document, vec![Command::Duplicate { ids: ids.clone(), by: by.into() }]) {
                (self.awaited, self.notice) = (made, None);
                return;
            }
        }
    }

    fn zoom(&mut self, document: &Document, factor: f64, pixel: V2) {
        let ray = self.camera.ray(pixel, self.size);
        let distance =
            self.pick(document, pixel).map_or(self.camera.distance, |hit| hit.distance.min(3.0 * self.camera.distance));
        self.camera.zoom(factor.clamp(0.01, 100.0), ray.at(distance));
    }
}
