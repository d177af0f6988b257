//! Everything that a renderer needs for one frame.

use super::lit::LineRef;
use super::proposal::Then;
use super::{Editor, OpenDoor, Optics, picking};
use crate::commands::{Deck, Document};
use crate::construct::roof::EdgeKind;
use crate::construct::tiles::{self, Tile};
use crate::construct::wall::Role;
use crate::construct::{Part, Scene, Surface, View};
use crate::geometry::{Mesh, Plane, V3, lift};
use crate::light::Sky;
use crate::lot::{Entity, Error, Id, Scenery, Settings, StoredImage, Storey, Tracing};
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// The longest side of a screenshot, in pixels.
pub const MAX_PICTURE_SIDE: u32 = 4096;

/// A pale blue. A deeper one turns a tiled roof purple while its colour is being chosen.
const SELECTED: [f32; 4] = [0.25, 0.68, 0.95, 0.16];
const HIGHLIGHTED: [f32; 4] = [1.0, 0.72, 0.1, 0.6];
const GUIDE: [f32; 4] = [0.15, 0.3, 0.55, 0.3];
const VALID: [f32; 4] = [0.2, 0.85, 0.45, 0.4];
const INVALID: [f32; 4] = [0.95, 0.2, 0.15, 0.5];
/// Objects have many triangles. In a larger selection than this they only get their outlines.
const MOST_OBJECTS_TINTED: usize = 12;

/// What a host page has asked to light up. Each call replaces the last.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Highlight {
    /// Each as a column and a row, lit on the ground. Those off the lot are ignored.
    #[tsify(type = "readonly Point[]")]
    pub tiles: Vec<Tile>,
    /// Each tile's scale, 0.9 by default.
    #[tsify(type = "number")]
    pub inset: Option<f64>,
    /// Slopes, by the `roof` and `face` that the report gives them.
    #[tsify(type = "readonly FaceRef[]")]
    pub faces: Vec<FaceRef>,
    /// Roof edges of one kind, as the report names them.
    #[tsify(type = "EdgeKind")]
    pub edges: Option<EdgeKind>,
    /// What a line of the order list counts.
    #[tsify(type = "LineRef")]
    pub line: Option<LineRef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct FaceRef {
    pub roof: Id,
    pub face: u64,
}

/// A translucent colour laid over a surface.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// In the lot's coordinates.
    pub mesh: Rc<Mesh>,
    /// Red, green, blue and opacity, each from 0 to 1.
    pub colour: [f32; 4],
}

/// A traced picture where it lies.
#[derive(Clone, Debug, PartialEq)]
pub struct Underlay {
    /// Its pixels.
    pub image: StoredImage,
    /// Its top left corner, its top right and its bottom left.
    pub corners: [V3; 3],
    /// From 0 to 1.
    pub opacity: f32,
}

impl Underlay {
    /// Just clear of the floor, so that a room that is drawn over it does not hide it.
    fn of(tracing: &Tracing, settings: &Settings) -> Self {
        const LIFT: f64 = 0.012;
        let (corners, height) = (tracing.corners(), settings.floor(tracing.storey()) + LIFT);
        let order = if tracing.mirrored { [1, 0, 2] } else { [0, 1, 3] };
        Self {
            image: tracing.image.clone(),
            corners: order.map(|index| lift(corners[index], height)),
            opacity: tracing.opacity.get() as f32,
        }
    }
}

/// What to draw in one frame. Two are equal only if they share one scene.
#[derive(Clone)]
pub struct Picture {
    /// The lot as it stands, or as the gesture under way would leave it.
    pub scene: Rc<Scene>,
    /// Which of the scene's parts show.
    pub view: View,
    /// Where it is seen from.
    pub optics: Optics,
    /// How far ahead things are sharp, and the radius of the lens's opening, in metres. None if everything is.
    pub depth_of_field: Option<[f64; 2]>,
    /// Entities that are only proposed, and their tint.
    pub ghosts: (Vec<Id>, [f32; 4]),
    /// The tints for the selection, highlights and the tool's guides.
    pub marks: Vec<Mark>,
    /// The pictures that are being traced.
    pub underlays: Vec<Underlay>,
    /// How strongly the grid shows, on floors of which height beside the ground, and how far apart its lines are.
    pub grid: [f32; 3],
    /// The light out of doors.
    pub sky: Sky,
    /// What lies round the lot.
    pub scenery: Scenery,
    /// The seconds for which the wind has blown.
    pub clock: f64,
    /// Those that a walker has opened.
    pub doors: Vec<OpenDoor>,
    /// Whether the night is lightened, for someone who is at work.
    pub has_work_light: bool,
}

impl Picture {
    /// Whether a part of the scene is drawn as it is, rather than hidden, as a ghost or swung open.
    pub fn shows(&self, part: &Part) -> bool {
        let is_ghost = part.owner.is_some_and(|id| self.ghosts.0.contains(&id));
        self.view.shows(part) && !is_ghost && !self.doors.iter().any(|door| door.moves(part))
    }

    /// Whether it shows the same things as another, from wherever and at whatever moment.
    pub fn has_subject_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.scene, &other.scene)
            && (self.grid, self.sky, self.scenery) == (other.grid, other.sky, other.scenery)
            && self.underlays == other.underlays
            && (&self.ghosts, &self.marks, self.has_work_light) == (&other.ghosts, &other.marks, other.has_work_light)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.has_subject_of(other)
            && (self.view, self.optics, self.depth_of_field) == (other.view, other.optics, other.depth_of_field)
            && (self.clock, &self.doors) == (other.clock, &other.doors)
    }
}

/// The triangles of some entities' parts that show.
fn gathered(scene: &Scene, view: View, ids: &[Id], include: &dyn Fn(&Part) -> bool) -> Mesh {
    let mut mesh = Mesh::default();
    for part in scene.owned_by(ids).filter(|part| include(part) && view.shows(part)) {
        mesh.append(&part.placed());
    }
    mesh
}

impl Mark {
    /// One for each mesh that is not empty.
    pub(super) fn all(meshes: impl IntoIterator<Item = (Mesh, [f32; 4])>) -> impl Iterator<Item = Self> {
        let filled = meshes.into_iter().filter(|(mesh, _)| !mesh.indices.is_empty());
        filled.map(|(mesh, colour)| Self { mesh: mesh.into(), colour })
    }
}

impl Highlight {
    fn marks(&self, scene: &Scene, view: View) -> Vec<Mark> {
        let is_lit = |part: &Part| {
            part.surface == Surface::Roof
                && self.faces.iter().any(|face| (part.owner, part.face) == (Some(face.roof), Some(face.face)))
        };
        let roofs: Vec<Id> = self.faces.iter().map(|face| face.roof).collect();
        let tiles = tiles::highlight(&self.tiles, self.inset.unwrap_or(0.9), &scene.terrain, &scene.settings);
        Mark::all([tiles, gathered(scene, view, &roofs, &is_lit)].map(|mesh| (mesh, HIGHLIGHTED))).collect()
    }
}

impl Editor {
    pub(super) fn refusal(&self) -> Option<&Error> {
        self.notice.as_ref().or(self.proposal.refusal.as_ref()).or(self.preview.outcome.refusal.as_ref())
    }

    /// None while it is being dragged, since the tool then shows where it would go.
    pub(super) fn selected_deck(&self, document: &Document) -> Option<Deck> {
        let (level, at) = self.selection.deck.filter(|_| self.proposal.commands.is_empty())?;
        document.deck_at(level, at.get())
    }

    /// The lot as it stands, with no grid, selection or preview. What the host has lit up stays.
    pub fn clean_picture(&mut self, document: &Document) -> Picture {
        let scene = self.scene(document);
        self.picture_of(scene, document)
    }

    fn lit_marks(&mut self, scene: &Scene, document: &Document) -> Vec<Mark> {
        let view = self.view();
        let mut marks = self.heat_marks(document, scene);
        self.lit_lines.update(document, self.highlight.line.as_ref());
        let spots = self.lit_lines.spots(self.highlight.line.as_ref(), view);
        marks.extend(Mark::all(spots.into_iter().map(|spot| (spot.mesh.clone(), HIGHLIGHTED))));
        marks.extend(self.highlight.marks(scene, view));
        marks
    }

    fn picture_of(&mut self, scene: Rc<Scene>, document: &Document) -> Picture {
        let view = self.view();
        Picture {
            view,
            optics: self.optics(),
            depth_of_field: self.depth_of_field(document),
            ghosts: Default::default(),
            marks: self.lit_marks(&scene, document),
            underlays: Vec::new(),
            grid: [0.0, 0.0, 1.0],
            sky: self.sky(&scene.settings),
            scenery: self.scenery(&scene.settings),
            clock: self.visit.clock,
            doors: self.visit.walk.as_ref().map_or_else(Vec::new, |walk| walk.doors.open.clone()),
            has_work_light: false,
            scene,
        }
    }

    fn underlays(&self, scene: &Scene, view: &View) -> Vec<Underlay> {
        let shown =
            scene.sketches.sorted().into_iter().filter(|sketch| !self.is_read_only && picking::shows(sketch, view));
        let tracings =
            shown.filter_map(|sketch| if let Entity::Tracing(tracing) = &sketch.entity { Some(tracing) } else { None });
        tracings.map(|tracing| Underlay::of(tracing, &scene.settings)).collect()
    }

    /// The frame to draw now, with the tool's preview brought up to date.
    pub fn picture(&mut self, document: &mut Document) -> Picture {
        self.refresh(document);
        let (standing, view) = (self.scene(document), self.view());
        let scene = self.preview.scene.clone().unwrap_or(standing);
        let clean = Picture { optics: self.shown_optics(), ..self.picture_of(scene.clone(), document) };
        if !self.visit.is_building() {
            return clean;
        }
        let gather = |ids: &[Id], include: &dyn Fn(&Part) -> bool| gathered(&scene, view, ids, include);
        let owned_by = |ids: &[Id]| {
            let tints_objects = ids.len() <= MOST_OBJECTS_TINTED;
            gather(ids, &|part| part.instance.is_none() || (tints_objects && part.surface == Surface::Object))
        };
        let is_chosen_group = |part: &Part| {
            (part.surface == Surface::Shape || part.is_solar_panel())
                && part.owner == self.selection.ids.first().copied()
                && Some(&part.group) == self.selection.group.as_ref()
        };
        let is_refused = self.preview.outcome.refusal.is_some() || self.proposal.refusal.is_some();
        // A tint would hide the colours that are being chosen for it, and its outline shows that it is selected.
        let is_tinted = is_refused || !self.selection.is_one_object(document);
        let boxed = if let (Some(_), Then::SelectAndReturn(boxed)) = (self.proposal.rubber_band, &self.proposal.then) {
            boxed
        } else {
            &self.selection
        };
        let mut selected = if is_tinted { owned_by(&boxed.ids) } else { Mesh::default() };
        let mut guide = Mesh::default();
        if let Some(room) = self.selection.room.and_then(|(level, at)| document.room_at(level, at.get())) {
            selected.add_lying(&room.region, Plane::level(room.floor), true);
        }
        if let Some(deck) = self.selected_deck(document) {
            selected.add_lying(&deck.region, Plane::level(scene.settings.floor(deck.storey)), true);
        }
        // The walls of the storey below, or in the basement those above, show on this level's floor.
        if !view.all_levels && view.level != 1 {
            let guiding = if view.level == 0 { 1 } else { view.level - 1 };
            for piece in scene.walls.iter() {
                if piece.storey.level == guiding && matches!(piece.role, Role::Drawn) {
                    let floor = scene.settings.floor(Storey { level: view.level, ..piece.storey });
                    guide.add_lying(&piece.outline, Plane::level(floor), true);
                }
            }
        }
        let chosen = self.accent.map_or(SELECTED, |colour| {
            let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
            [red, green, blue, SELECTED[3]]
        });
        let verdict = if self.refusal().is_some() { INVALID } else { VALID };
        let marks = [
            (guide, GUIDE),
            (selected, if is_refused { INVALID } else { chosen }),
            (
                gather(&self.selection.ids, &is_chosen_group),
                if self.chosen_panel(document).is_some() { HIGHLIGHTED } else { chosen },
            ),
            (self.proposal.area.clone(), [verdict[0], verdict[1], verdict[2], 0.18]),
            (owned_by(&self.proposal.doomed), INVALID),
            (self.proposal.doomed_area.clone(), INVALID),
            (owned_by(&self.preview.outcome.harmed), INVALID),
        ];
        let strength = if !self.shows_grid || self.is_read_only {
            0.0
        } else if self.tool.is_select() && !self.gesture.is_drag {
            0.35
        } else {
            1.0
        };
        let floor = scene.settings.floor(Storey { level: view.level, base: Default::default() });
        let spacing =
            if self.tool.is_brush() { scene.settings.tile.get() } else { self.ruler.grid(&scene.settings).spacing() };
        Picture {
            ghosts: if self.proposal.is_ghost && !self.preview.outcome.made.is_empty() {
                (self.preview.outcome.made.clone(), verdict)
            } else {
                Default::default()
            },
            marks: clean.marks.iter().cloned().chain(Mark::all(marks)).collect(),
            underlays: self.underlays(&scene, &view),
            grid: [strength, floor as f32, spacing as f32],
            has_work_light: clean.sky.night > 0.0 && (!self.tool.is_select() || !self.selection.ids.is_empty()),
            ..clean
        }
    }
}
