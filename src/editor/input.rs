//! What a user can do to the editor.

use super::framing::Uncovering;
use super::proposal::Then;
use super::reusing::ReuseInput;
use super::tools::{Tool, ToolOptions, ToolPanel, ToolSettings};
use super::typing::TypingInput;
use super::visiting::VisitInput;
use super::{CameraPatch, Editor, Highlight, Modifiers, Ruler, Selection, SunMeasure};
use crate::commands::{Command, Direction, Document, FloorPainting, Subject};
use crate::construct::WallMode;
use crate::geometry::{V2, plan};
use crate::lot::{Colour, Entity, Error, Id, Lot, LotObject, Milli, Patchable, Result, SolarArray, Storey};
use serde::Deserialize;
use tsify::Tsify;

/// Pixels are CSS pixels from the canvas's top left corner.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EditorInput {
    /// The canvas's new width and height.
    Resize([f64; 2]),
    /// The pointer is at this pixel, with these keys held.
    Move([f64; 2], Modifiers),
    /// Begins a click or a drag where the pointer last moved to.
    Press,
    /// Ends the press, and applies what the tool proposes.
    Release,
    /// The pointer has left the canvas.
    Leave,
    /// Drops the gesture.
    Cancel,
    /// Leaves photo mode or a walk, or else drops the gesture, or else the tool, or else the selection.
    Escape,
    /// Turns the held or selected thing, or else the camera.
    Rotate(Milli),
    /// Takes back the gesture's last click, or else drops the gesture, or else removes what is selected.
    Delete,
    /// Copies what is selected to a place beside it, and selects the copy.
    Duplicate,
    /// Drops the gesture, or else takes back the last step.
    Undo,
    /// Drops the gesture, or else takes the last undone step again.
    Redo,
    /// Lets this many seconds pass, for a stroke, a walk or a glide.
    Tick(f64),
    /// Moves the pointer by grid corners, to the right and up the screen.
    StepCursor([f64; 2], Modifiers),
    /// Moves a handle, or with no name the selection, by steps to the right and up the screen.
    Nudge(String, [f64; 2]),
    /// Selects the next or the previous entity that shows.
    SelectNext(i32),
    /// Adds these degrees to the bearing and the tilt of the camera or the walker.
    Orbit([f64; 2]),
    /// Slides the ground by this many pixels, to the right and down.
    Pan([f64; 2]),
    /// A factor, about a pixel.
    Zoom(f64, [f64; 2]),
    /// Looks straight down, square to the grid, or from there goes back to the usual tilt.
    TopView,
    /// Fits these entities into the view, or with none everything built.
    Frame(#[tsify(type = "readonly Id[] | null")] Option<Vec<Id>>),
    /// Moves the camera just enough to bring something out from under the page's panels.
    Uncover(Uncovering),
    /// Selects these entities in place of what was selected.
    Selection(#[tsify(type = "readonly Id[]")] Vec<Id>),
    /// Selects the whole of the house that the selected wall or room is in.
    SelectHouse,
    /// Selects the walls round the selected room.
    SelectWalls,
    /// Goes to a level. Those above are hidden, unless they have been asked for.
    Level(u8),
    /// Goes up or down by levels, as far as there are any, and hides those above.
    StepLevel(i8),
    /// Whether the levels above the current one show.
    ShowAllLevels(bool),
    /// Shows the whole house with its walls up, or else hides the levels above again.
    ToggleWholeHouse,
    /// Sets the wall mode as the user does, which also hides what would cover the lowered walls.
    ChooseWallMode(WallMode),
    /// Sets the wall mode, and nothing else.
    WallMode(WallMode),
    /// Whether the grid shows.
    Grid(bool),
    /// The time of day that the light is for, from 0 to 24.
    Hour(f64),
    /// Whether the user is kept from editing. Either way, the select tool is taken.
    ReadOnly(bool),
    /// The colour that the selection is tinted with, or null for the usual one.
    Accent(#[tsify(type = "readonly [number, number, number] | null")] Option<Colour>),
    /// Replaces what is lit up.
    Highlight(Highlight),
    /// What the heat map shows, or null to hide it.
    HeatMap(#[tsify(type = "SunMeasure | null")] Option<SunMeasure>),
    /// Goes into the plan view, or back to how the view was before that.
    PlanView(bool),
    /// How the user measures from now on.
    Ruler(Ruler),
    /// Typing the sizes of a gesture.
    Typing(TypingInput),
    /// Gives one of the selection's dimensions, by its name, another length.
    SetDimension(String, f64),
    /// Selecting many things, and using them again.
    Reuse(ReuseInput),
    /// Walking, photo mode and the like.
    Visit(VisitInput),
}

impl EditorInput {
    /// Whether the sizes of the last gesture can still be typed after it.
    fn keeps_last_gesture(&self) -> bool {
        let only_looks = matches!(
            self,
            Self::Orbit(_)
                | Self::Pan(_)
                | Self::Zoom(..)
                | Self::Uncover(_)
                | Self::Accent(_)
                | Self::HeatMap(_)
                | Self::Visit(VisitInput::Ease)
        );
        only_looks || matches!(self, Self::Move(..) | Self::Leave | Self::Tick(_) | Self::Resize(_) | Self::Typing(_))
    }
}

impl Editor {
    /// An error is the caller's fault. What the user may not do is said in the status instead.
    pub fn perform(&mut self, document: &mut Document, input: EditorInput) -> Result<()> {
        self.scene(document);
        if !matches!(
            input,
            EditorInput::Tick(_)
                | EditorInput::Resize(_)
                | EditorInput::Leave
                | EditorInput::Uncover(_)
                | EditorInput::Highlight(_)
                | EditorInput::HeatMap(_)
                | EditorInput::Accent(_)
        ) {
            self.notice = None;
        }
        if !input.keeps_last_gesture() {
            self.recall = None;
        }
        match input {
            EditorInput::Visit(input) => self.visit(document, input)?,
            EditorInput::PlanView(shows) => {
                self.cancel(document)?;
                if shows && self.plan.is_none() { self.enter_plan(document) } else { self.show_plan(shows) }
            }
            EditorInput::Ruler(ruler) => self.ruler = ruler.checked()?,
            EditorInput::Typing(input) => self.type_sizes(document, input)?,
            EditorInput::SetDimension(name, length) => self.set_dimension(document, &name, length),
            EditorInput::Reuse(input) => self.reuse(document, input)?,
            EditorInput::Press | EditorInput::Delete | EditorInput::Duplicate | EditorInput::Nudge(..)
                if !self.visit.is_building() => {}
            EditorInput::Resize(size) => self.size = V2::from(size).max(V2::ONE),
            EditorInput::Move(pixel, modifiers) => self.move_pointer(document, pixel.into(), modifiers)?,
            EditorInput::Press => self.press(document),
            EditorInput::Release => self.release(document)?,
            EditorInput::Leave => self.gesture.pointer = self.gesture.pointer.filter(|_| self.gesture.is_under_way()),
            EditorInput::Cancel => drop(self.cancel(document)?),
            EditorInput::Escape => self.escape(document)?,
            EditorInput::Rotate(degrees) => self.rotate(document, degrees),
            EditorInput::Delete
            | EditorInput::Duplicate
            | EditorInput::Undo
            | EditorInput::Redo
            | EditorInput::Nudge(..)
                if self.is_read_only => {}
            EditorInput::Delete => self.delete(document)?,
            EditorInput::Duplicate => self.duplicate(document, false),
            // In mid-gesture, undo takes back the gesture itself.
            EditorInput::Undo | EditorInput::Redo if !self.is_sculpting(document) && self.cancel(document)? => {}
            EditorInput::Undo => self.travel(document, Direction::Undo),
            EditorInput::Redo => self.travel(document, Direction::Redo),
            EditorInput::Tick(seconds) => {
                document.tick(seconds)?;
                self.pass_time(document, seconds);
            }
            EditorInput::StepCursor(by, modifiers) => self.step_cursor(document, by.into(), modifiers)?,
            EditorInput::Nudge(name, by) => self.nudge(document, &name, by.into()),
            EditorInput::SelectNext(step) => self.select_next(document, step),
            EditorInput::Orbit(by) => self.orbit(document, by.into()),
            EditorInput::Pan(by) => self.pan(by.into()),
            EditorInput::Zoom(factor, pixel) => self.zoom(document, factor, pixel.into()),
            EditorInput::TopView if self.plan.is_some() => self.show_plan(false),
            EditorInput::TopView if self.camera.tilt < 90.0 => {
                (self.camera.tilt, self.camera.bearing) = (90.0, (self.camera.bearing / 90.0).round() * 90.0 % 360.0)
            }
            EditorInput::TopView => self.camera.tilt = super::Camera::default().tilt,
            EditorInput::Frame(ids) => {
                ids.iter().flatten().try_for_each(|&id| document.lot().entity(id).map(drop))?;
                self.frame(document, ids.as_deref().filter(|ids| !ids.is_empty()));
            }
            EditorInput::Uncover(uncovering) => self.uncover(document, &uncovering),
            EditorInput::Selection(mut ids) => {
                ids.iter().try_for_each(|&id| document.lot().entity(id).map(drop))?;
                let mut seen = std::collections::BTreeSet::new();
                ids.retain(|&id| seen.insert(id));
                self.selection = Selection::of(ids);
            }
            EditorInput::SelectHouse => self.select_house(document),
            EditorInput::SelectWalls => self.selection = Selection::of(self.selection.walls_of_room(document)),
            EditorInput::Level(level) => self.set_level(document, level)?,
            EditorInput::StepLevel(by) => self.step_level(document, by)?,
            EditorInput::ToggleWholeHouse => self.toggle_whole_house(),
            EditorInput::ChooseWallMode(mode) => self.choose_wall_mode(mode),
            EditorInput::ShowAllLevels(all) => self.all_levels = Some(all),
            EditorInput::WallMode(mode) => self.wall_mode = mode,
            EditorInput::Accent(colour) => self.accent = colour,
            EditorInput::HeatMap(measure) => self.heat_map.measure = measure,
            EditorInput::Grid(shows) => self.shows_grid = shows,
            EditorInput::Hour(hour) => self.hour = Error::unless_within("hour", hour, [0.0, 24.0]).map(|()| hour)?,
            EditorInput::ReadOnly(is_read_only) => {
                self.is_read_only = is_read_only;
                self.take_tool(document, Tool::select(), ToolSettings::default())?;
            }
            EditorInput::Highlight(highlight) => {
                highlight.inset.map_or(Ok(()), |inset| Error::unless_within("inset", inset, [0.0, 1.0]))?;
                self.highlight = highlight;
            }
        }
        Ok(())
    }

    /// All of it shows, since all of it is about to move.
    pub(super) fn select_house(&mut self, document: &Document) {
        let house = self.selection.house(document);
        if house.len() > self.selection.ids.len() {
            self.selection = Selection::of(house);
            self.all_levels = Some(true);
        }
    }

    fn escape(&mut self, document: &mut Document) -> Result<()> {
        if self.visit.escape() {
            return Ok(());
        }
        if self.is_sculpting(document) {
            document.cancel_stroke()?;
        }
        if self.cancel(document)? {
            return Ok(());
        }
        if self.tool.is_select() {
            self.selection = Selection::default();
        }
        self.tool = Tool::select();
        Ok(())
    }

    /// Changes these fields of the camera, and ends a walk so that it shows.
    pub fn set_camera(&mut self, given: CameraPatch) -> Result<()> {
        let camera = self.camera.with(given).map_err(|error| error.at("camera"))?;
        if camera.tilt != self.camera.tilt {
            self.show_plan(false);
        }
        self.camera = camera;
        (self.visit.walk, self.visit.glide) = (None, None);
        self.notice = None;
        Ok(())
    }

    /// Takes a tool with these settings over its usual ones. A read-only editor keeps the select tool.
    pub fn take_tool(&mut self, document: &mut Document, tool: Tool, chosen: ToolSettings) -> Result<()> {
        self.scene(document);
        let tool = if self.is_read_only { Tool::select() } else { tool };
        let mut settings = tool.settings(chosen, document.lot())?;
        if let Some(rules) = self.rules() {
            settings = settings.within(rules, document.lot())?;
        }
        // A tool that a script hands over after an edit must not object to what has just been built.
        let has_just_built = self.gesture.has_just_built;
        self.cancel(document)?;
        self.gesture.has_just_built = has_just_built;
        if !tool.is_select() {
            self.visit.go_back_to_building();
        }
        if tool.action.name != self.tool.action.name && !tool.is_select() {
            self.gesture.yaw = Milli::ZERO;
            if !tool.action.needs_selection {
                self.selection = Selection::default();
            }
            self.give_sight(tool.action.sight);
        }
        if settings.spec_of::<LotObject>().fields.kind != self.settings.spec_of::<LotObject>().fields.kind {
            self.gesture.yaw = Milli::ZERO;
        }
        self.options = ToolOptions::merged(settings.options.clone(), None)?;
        self.tool = tool;
        self.settings = settings;
        self.notice = None;
        self.recall = None;
        Ok(())
    }

    /// The options of the tool in hand.
    pub fn tool_panel(&self, lot: &Lot) -> Result<ToolPanel> {
        let rows = (self.tool.rows)(&self.settings);
        // The settings of a tool that has been put down may rest on a kind of roof that is gone.
        let values =
            if rows.is_empty() { ToolSettings::default() } else { self.settings.clone().with_defaults(lot)? };
        Ok(ToolPanel { rows, values, subject: self.tool.subject().map(Subject::name) })
    }

    fn rotate(&mut self, document: &mut Document, degrees: Milli) {
        let drags_object = self.tool.is_select()
            && self.gesture.is_drag
            && matches!(&self.proposal.then, Then::Select(held) if held.is_one_object(document));
        if self.tool.action.holds_something || drags_object {
            self.gesture.yaw = (self.gesture.yaw + degrees).as_bearing();
        } else if self.selection.ids.is_empty() || self.is_read_only || !self.visit.is_building() {
            // A plan stays square to the grid.
            let degrees = if self.plan.is_some() { 90.0 * degrees.get().signum() } else { degrees.get() };
            self.camera.bearing = (self.camera.bearing + degrees).rem_euclid(360.0);
        } else if self.gesture.press.is_none() {
            self.turn_selection(document, degrees);
        }
    }

    pub(super) fn delete(&mut self, document: &mut Document) -> Result<()> {
        if self.gesture.earlier.pop().is_some() || self.cancel(document)? {
            return Ok(());
        }
        if let Some((level, at)) = self.selection.deck {
            let removal = FloorPainting::removal(Storey { level, base: Milli::ZERO }, at, true);
            self.apply(document, vec![Command::PaintFloor(removal)]);
        } else if let Some((id, index)) = self.chosen_panel(document) {
            // Its number goes to the next panel, and a second press must not take the whole array.
            self.selection = Selection::default();
            self.apply(document, vec![Command::RemovePanel { id, index }]);
        } else if !self.selection.ids.is_empty() {
            self.apply(document, vec![Command::Remove { ids: self.selection.ids.clone() }]);
        }
        Ok(())
    }

    /// The solar panel that was clicked to select its array.
    pub(super) fn chosen_panel(&self, document: &Document) -> Option<(Id, usize)> {
        let (&[id], group) = (&self.selection.ids[..], self.selection.group.as_ref()?) else { return None };
        let is_array = matches!(document.lot().entity(id), Ok(Entity::SolarArray(_)));
        Some((id, SolarArray::panel_in(group).filter(|_| is_array)?))
    }

    fn orbit(&mut self, document: &Document, by: V2) {
        if let Some(walk) = &mut self.visit.walk {
            return walk.look(by);
        }
        if self.plan.is_some() {
            return;
        }
        let ground = if self.view().is_underground() {
            document.shown_scene().soil()
        } else {
            document.terrain().height(plan(self.camera.eye()))
        };
        self.camera.orbit(by, ground);
    }

    fn zoom(&mut self, document: &Document, factor: f64, pixel: V2) {
        let ray = self.optics().ray(pixel, self.size);
        let distance =
            self.pick(document, pixel).map_or(self.camera.distance, |hit| hit.distance.min(3.0 * self.camera.distance));
        let distance = if self.plan.is_some() { self.optics().camera.distance } else { distance };
        self.camera.zoom(factor.clamp(0.01, 100.0), ray.at(distance));
    }
}
