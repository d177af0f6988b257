//! The camera, the selection and the tools. It takes inputs and knows nothing of keys, the DOM or GL.

mod annotations;
mod arranging;
mod camera;
mod consent;
mod context;
pub mod declarations;
mod dimensions;
mod editable;
mod entities;
mod faces;
mod framing;
mod gesture;
mod handles;
mod heat_map;
mod input;
mod lit;
mod misfits;
mod offers;
mod optics;
mod outline;
mod overlay;
pub mod panel;
mod photography;
mod picking;
mod picture;
mod pressing;
mod preview;
mod proposal;
mod quality;
mod reusing;
mod ruler;
mod ruling;
mod selection;
mod sizes;
mod snapping;
mod status;
mod stepping;
mod stops;
pub mod tools;
mod typing;
mod viewing;
mod visiting;
mod walk;

pub use camera::{Camera, CameraPatch};
pub use gesture::Modifiers;
pub use heat_map::{SunMeasure, heat_colours};
pub use input::EditorInput;
pub use offers::Offers;
pub use optics::Optics;
pub use panel::Row;
pub use picture::{Highlight, MAX_PICTURE_SIDE, Mark, Picture, Underlay};
pub use quality::{Pacer, Quality};
pub use ruler::{Faces, Ruler};
pub use selection::Selection;
pub use status::Status;
pub use viewing::Viewing;
pub use walk::{OpenDoor, Walker};

use crate::commands::{Document, Rules};
use crate::construct::{Hit, Scene, View, WallMode};
use crate::geometry::{V2, V3, heading};
use crate::lot::{Colour, Entity, Error, Id, Key, Lot, LotObjectPatch, Material, Patchable, Storey};
use context::Context;
use gesture::{Gesture, Pointer};
use preview::Preview;
use proposal::Proposal;
use std::rc::Rc;
use tools::{Tool, ToolOptions, ToolSettings};
use visiting::Visit;

/// One user's camera, selection and tool. It does not hold the document, which calls are given.
pub struct Editor {
    /// Where the lot is seen from. [`Self::set_camera`] changes it with checks.
    pub camera: Camera,
    /// The canvas, in CSS pixels.
    size: V2,
    level: u8,
    /// None until someone chooses: the whole lot shows, until a level is picked.
    all_levels: Option<bool>,
    wall_mode: WallMode,
    shows_grid: bool,
    hour: f64,
    visit: Visit,
    is_read_only: bool,
    rules: Option<Rc<Rules>>,
    withheld: ruling::Withheld,
    /// Whether the host is asked before each edit.
    asks_first: bool,
    pending: Option<consent::Pending>,
    /// The colour of the selection, if the host has one of its own.
    accent: Option<Colour>,
    selection: Selection,
    /// What a tool has just made. On a replica it is selected only when its entry arrives.
    awaited: Vec<Id>,
    /// What the user has last done, until the page has seen to it that no panel covers that.
    latest: Option<framing::Latest>,
    highlight: Highlight,
    lit_lines: lit::LitLines,
    heat_map: heat_map::HeatMap,
    tool: Tool,
    settings: ToolSettings,
    options: ToolOptions,
    gesture: Gesture,
    /// The lot as it stands, and the revision that it is of.
    scene: Option<(u64, Rc<Scene>)>,
    proposal: Proposal,
    preview: Preview,
    /// What the eyedropper has just picked up.
    picked: Option<(Material, crate::construct::Surface)>,
    picked_object: Option<LotObjectPatch>,
    /// Why the last action failed. It stays until the pointer moves on.
    notice: Option<Error>,
    ruler: Ruler,
    /// Set in the plan view.
    plan: Option<viewing::BeforePlan>,
    /// What the paste tool places.
    clip: Option<tools::paste::HeldClip>,
    recall: Option<typing::Recall>,
    /// The revision that undoing the last gesture has led to, while its sizes are typed again.
    taken_back: Option<u64>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            size: V2::new(800.0, 600.0),
            level: 1,
            all_levels: None,
            wall_mode: WallMode::Up,
            shows_grid: true,
            hour: 14.5,
            visit: Visit::default(),
            is_read_only: false,
            rules: None,
            withheld: Default::default(),
            asks_first: false,
            pending: None,
            accent: None,
            selection: Selection::default(),
            awaited: Vec::new(),
            latest: None,
            highlight: Highlight::default(),
            lit_lines: Default::default(),
            heat_map: Default::default(),
            tool: Tool::select(),
            settings: ToolSettings::default(),
            options: ToolOptions::usual(),
            gesture: Gesture::default(),
            scene: None,
            proposal: Proposal::default(),
            preview: Preview::default(),
            picked: None,
            picked_object: None,
            notice: None,
            ruler: Ruler::default(),
            plan: None,
            clip: None,
            recall: None,
            taken_back: None,
        }
    }
}

impl Editor {
    /// What shows at the current level, wall mode and bearing.
    pub fn view(&self) -> View {
        if self.visit.walk.is_some() {
            return View { looking: V2::X, ..View::WHOLE };
        }
        View {
            level: self.level,
            all_levels: self.all_levels.unwrap_or(true),
            wall_mode: self.wall_mode,
            looking: heading(self.camera.bearing),
        }
    }

    /// Starts afresh on another lot.
    pub fn reset(&mut self) {
        (self.scene, self.selection, self.awaited, self.highlight, self.gesture) = Default::default();
        (self.recall, self.taken_back, self.withheld, self.lit_lines, self.heat_map) = Default::default();
        self.latest = None;
        self.show_plan(false);
        self.visit.go_back_to_building();
    }

    /// Once what the last gesture made is in the lot, selects it and brings it into view.
    fn select_awaited(&mut self, lot: &Lot) {
        if self.awaited.first().is_none_or(|&id| lot.entity(id).is_err()) {
            return;
        }
        let made: Vec<&Entity> = self.awaited.iter().filter_map(|&id| lot.entity(id).ok()).collect();
        self.show_made(&made);
        self.selection = Selection::of(std::mem::take(&mut self.awaited));
    }

    /// What was in the preview must not vanish when it is placed.
    fn show_made(&mut self, made: &[&Entity]) {
        let lone_roof = if let [roof] = made { roof.storey().filter(|_| roof.is_roof()) } else { None };
        if let Some(Storey { level, .. }) = lone_roof {
            self.wall_mode = WallMode::Up;
            // The view does not go up to a roof, or furniture would land in the attic. But a plan shows one level alone.
            self.level = if self.plan.is_some() { level } else { level.min(self.level) };
        }
        let is_above = |entity: &&Entity| entity.storey().is_some_and(|storey| storey.level > self.level);
        let is_overhead = match lone_roof {
            Some(_) => made.iter().any(is_above),
            None => made.len() > 1 && made.iter().any(|entity| entity.is_roof() || is_above(entity)),
        };
        if is_overhead && self.plan.is_none() {
            (self.all_levels, self.wall_mode) = (Some(true), WallMode::Up);
        }
    }

    fn scene(&mut self, document: &Document) -> Rc<Scene> {
        if let Some((_, scene)) = self.scene.as_ref().filter(|known| known.0 == document.revision()) {
            return scene.clone();
        }
        self.preview = Preview::default();
        self.select_awaited(document.lot());
        self.selection
            .ids
            .retain(|&id| document.lot().entry(&Key::Entity(id)).is_some() && !document.lot().is_hidden(id));
        self.selection.room = self.selection.room.filter(|&(level, at)| document.room_at(level, at.get()).is_some());
        self.selection.deck = self.selection.deck.filter(|&(level, at)| document.deck_at(level, at.get()).is_some());
        let scene = self.scene.insert((document.revision(), document.shown_scene())).1.clone();
        if let Some(walk) = &mut self.visit.walk {
            walk.follow(&scene);
        }
        scene
    }

    fn building_optics(&self) -> Optics {
        if self.plan.is_some() { Optics::of_plan(self.camera) } else { self.camera.optics() }
    }

    /// The pointer now, with what has been typed. The camera may have moved since the pointer did.
    fn current_pointer(&self) -> Option<Pointer> {
        let last = self.gesture.pointer?;
        let pointer = if self.gesture.is_frozen { last } else { self.pointer_at(last.pixel, last.modifiers) };
        Some(Pointer { typed: self.gesture.typed, ..pointer })
    }

    fn pointer_at(&self, pixel: V2, modifiers: Modifiers) -> Pointer {
        let optics = self.building_optics();
        Pointer {
            pixel,
            modifiers,
            optics,
            size: self.size,
            ray: optics.ray(pixel, self.size),
            typed: Default::default(),
        }
    }

    /// The first surface that shows at a pixel. A preview is not in the way.
    pub fn pick(&self, document: &Document, pixel: V2) -> Option<Hit> {
        document.shown_scene().raycast(&self.optics().ray(pixel, self.size), &self.view())
    }

    /// A point's pixel, and whether it is in the view and not behind anything.
    pub fn project(&self, document: &Document, point: V3) -> (V2, bool) {
        let (pixel, is_in_front) = self.optics().project(point, self.size);
        let is_on_screen = is_in_front && pixel.cmpge(V2::ZERO).all() && pixel.cmple(self.size).all();
        let distance = point.distance(self.optics().ray(pixel, self.size).origin);
        (pixel, is_on_screen && self.pick(document, pixel).is_none_or(|hit| hit.distance > distance - 0.25))
    }

    /// Asks the tool what the gesture so far would do, and tries that out.
    fn refresh(&mut self, document: &mut Document) {
        self.scene(document);
        self.update_withheld(document);
        self.lit_lines.update(document, self.highlight.line.as_ref());
        self.proposal = self.propose(document);
        self.stop_proposal(document);
        if self.tool.is_select() && self.visit.is_building() && document.lot().entity_count() == 0 {
            self.proposal.hint = "The lot is empty. Pick a tool below to start";
        }
        // A finger that has lifted points at nothing, and would never learn what can be done with the selection.
        let is_idle = self.tool.is_select() && self.proposal.hint == self.tool.action.hint;
        if is_idle
            && !self.selection.ids.is_empty()
            && !self.is_read_only
            && self.rules().is_none()
            && document.are_free_to_move(&self.selection.ids)
        {
            self.proposal.hint = "Drag a handle to reshape it, or drag it anywhere else to move it";
        }
        self.update_preview(document);
    }

    fn propose(&mut self, document: &Document) -> Proposal {
        let scene = self.scene(document);
        if !self.visit.is_building() {
            return self.propose_visit(document);
        }
        let is_resting = self.gesture.has_just_built && !self.tool.is_select();
        let Some(pointer) = self.current_pointer().filter(|_| !is_resting) else {
            return Proposal::hint(self.tool.action.hint);
        };
        self.tool.action.proposal(&Context {
            draft: document,
            scene: &scene,
            view: self.view(),
            gesture: &self.gesture,
            pointer,
            selection: &self.selection,
            settings: &self.settings,
            options: &self.options,
            is_read_only: self.is_read_only,
            rules: self.rules(),
            withheld_handles: &self.withheld.handles,
            grid: self.ruler.grid(document.settings()),
            faces: self.ruler.faces,
            snaps_to_faces: self.tool.action.snaps_to_faces,
            clip: self.clip.as_ref(),
            notes: Default::default(),
        })
    }
}
