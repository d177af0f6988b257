//! Moving the camera so that things are in view, and clear of the page's panels.

use super::optics::Glide;
use super::visiting::GLIDE_SECONDS;
use super::{Editor, picking};
use crate::commands::Document;
use crate::geometry::{Box3, Rect, V2, V3, heading, lift};
use crate::lot::Id;
use serde::Deserialize;
use tsify::Tsify;

/// A view that is nearer than this share of the distance that takes in everything is a close-up.
const CLOSE_UP: f64 = 0.6;
/// Perspective makes each step of an uncovering only roughly right.
const UNCOVERING_STEPS: usize = 12;
/// The view stays for a thing that has less than this share of it under a panel.
const SLIGHTLY: f64 = 0.03;
/// It backs away to at most this many times its distance, so that in a small element the thing stays large enough.
const FURTHEST_BACK: f64 = 1.5;

/// What the user has last done.
pub enum Latest {
    /// An edit that makes nothing is to the selection.
    Edit { made: Vec<Id> },
    /// It has changed nothing, but may have brought up the inspector.
    Click { pixel: V2 },
}

/// A rectangle of the canvas, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub struct CanvasArea {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl CanvasArea {
    fn rect(self) -> Rect {
        Rect::new([self.left, self.right], [self.top, self.bottom])
    }
}

/// What is to be uncovered.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Uncovered {
    /// What the user has just placed, changed or clicked.
    Latest,
    /// The selection, or without one all that is built.
    Selection,
    /// All that is built.
    Everything,
}

/// The page's request to uncover something.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Uncovering {
    subject: Uncovered,
    /// The camera stays unless the subject is under this. Null if no panel shows.
    panel: Option<CanvasArea>,
    /// What the panels and the bars leave free.
    clear: CanvasArea,
    /// Whether the picture glides to the new view.
    glides: bool,
}

impl Editor {
    /// A view that took in most of what is built goes on doing so in the plan.
    pub(super) fn enter_plan(&mut self, document: &Document) {
        self.show_plan(true);
        let before = self.camera;
        self.frame(document, None);
        if before.distance < CLOSE_UP * self.camera.distance || document.lot().entity_count() == 0 {
            self.camera = before;
        }
    }

    /// Fits these, or everything built, or else the middle of the lot, into the view.
    pub(super) fn frame(&mut self, document: &Document, ids: Option<&[Id]>) {
        let mut boxes = boxes_of(document, ids);
        if boxes.is_empty() {
            boxes = vec![middle_of_lot(document, self.size)];
        } else if self.plan.is_some() {
            boxes = vec![self.with_room_for_dimensions(&boxes)];
        }
        self.camera.frame(&boxes, self.size);
    }

    /// The tool bar is below them.
    fn with_room_for_dimensions(&self, boxes: &[Box3]) -> Box3 {
        let all = boxes.iter().fold(Rect::EMPTY, |all, bounds| all.union(bounds.plan()));
        let below = -heading(self.camera.bearing) * 0.25 * all.size().min_element();
        let lowered = Rect { min: all.min + below, max: all.max + below };
        all.union(lowered).grown(1.0).at(0.0)
    }

    pub(super) fn uncover(&mut self, document: &Document, uncovering: &Uncovering) {
        let panel = uncovering.panel.map_or(Rect::EMPTY, CanvasArea::rect);
        let clear = uncovering.clear.rect();
        let boxes = self.boxes_to_uncover(document, uncovering.subject, panel);
        if !self.visit.is_building() || self.gesture.is_under_way() || clear.size().min_element() <= 0.0 {
            return;
        }
        let corners: Vec<V3> = boxes.iter().flat_map(Box3::corners).collect();
        let Some(whole) = self.on_canvas(&corners) else { return };
        // Someone who has come close to a large thing wants to stay there.
        let is_close_up = whole.size().cmpgt(self.size).any();
        let is_covered = |bounds: &Box3| self.on_canvas(&bounds.corners()).is_some_and(|part| part.touches(&panel));
        let hidden = (whole.max.min(panel.max) - whole.min.max(panel.min)).max(V2::ZERO);
        let is_slight = hidden.element_product() < SLIGHTLY * whole.size().element_product();
        if is_close_up || is_slight || !boxes.iter().any(is_covered) {
            return;
        }
        if uncovering.glides {
            self.visit.glide = Some(Glide::new(self.shown_optics(), GLIDE_SECONDS));
        }
        let room = clear.size().max(whole.size() / FURTHEST_BACK) / 2.0;
        let clear = Rect { min: clear.centre() - room, max: clear.centre() + room };
        for _ in 0..UNCOVERING_STEPS {
            self.step_into(clear, &corners);
        }
    }

    fn boxes_to_uncover(&mut self, document: &Document, subject: Uncovered, panel: Rect) -> Vec<Box3> {
        match subject {
            Uncovered::Latest => match self.latest.take() {
                Some(Latest::Edit { made }) if !made.is_empty() => boxes_of(document, Some(&made)),
                Some(Latest::Edit { .. }) => self.boxes_of_selection(document),
                // Any other click may be the first of two, and the view must hold still for the second.
                Some(Latest::Click { pixel }) if panel.contains(pixel) => self.boxes_of_selection(document),
                Some(Latest::Click { .. }) | None => Vec::new(),
            },
            Uncovered::Selection if self.selection != Default::default() => self.boxes_of_selection(document),
            Uncovered::Selection | Uncovered::Everything => boxes_of(document, None),
        }
    }

    fn boxes_of_selection(&self, document: &Document) -> Vec<Box3> {
        let mut boxes = boxes_of(document, Some(&self.selection.ids));
        let room = self.selection.room.and_then(|(level, at)| document.room_at(level, at.get()));
        boxes.extend(room.map(|room| room.region.bounds().at(room.floor)));
        boxes
    }

    /// None if there are no points, or if one is behind the camera.
    fn on_canvas(&self, points: &[V3]) -> Option<Rect> {
        let optics = self.building_optics();
        let mut pixels = Vec::new();
        for &point in points {
            let (pixel, is_in_front) = optics.project(point, self.size);
            if !is_in_front {
                return None;
            }
            pixels.push(pixel);
        }
        Some(Rect::around(pixels)).filter(|rect| !rect.is_empty())
    }

    /// Backs away if the points are too far apart for the rectangle, and otherwise slides them toward it.
    fn step_into(&mut self, clear: Rect, points: &[V3]) {
        let Some(seen) = self.on_canvas(points) else { return };
        let excess = (seen.size() / clear.size()).max_element();
        if excess > 1.0 {
            return self.camera.zoom(excess * 1.02, self.camera.focus());
        }
        let shift = (clear.min - seen.min).max(V2::ZERO) + (clear.max - seen.max).min(V2::ZERO);
        let middle = Box3::around(points.iter().copied()).centre();
        let optics = self.building_optics();
        let nearness =
            optics.metres_per_pixel(middle, self.size) / optics.metres_per_pixel(self.camera.focus(), self.size);
        self.camera.pan(shift * nearness, self.size);
    }
}

/// Round each part of these entities, or of everything built.
fn boxes_of(document: &Document, ids: Option<&[Id]>) -> Vec<Box3> {
    if ids.is_some_and(<[Id]>::is_empty) {
        return Vec::new();
    }
    let scene = document.shown_scene();
    let is_wanted = |owner: Option<Id>| ids.is_none_or(|ids| owner.is_some_and(|id| ids.contains(&id)));
    let parts = scene.parts().filter(|part| is_wanted(part.owner)).map(|part| part.bounds);
    let sketches = scene.sketches.iter().filter(|sketch| is_wanted(Some(sketch.id)));
    parts.chain(sketches.map(|sketch| picking::bounds_of(sketch, &scene.settings))).collect()
}

/// An upright screen shows less of it, or a house would be too small for a finger.
fn middle_of_lot(document: &Document, view: V2) -> Box3 {
    let scene = document.shown_scene();
    let lot = scene.settings.bounds();
    let centre = lift(lot.centre(), scene.terrain.height(lot.centre()));
    let share = (view.x / view.y.max(1.0)).clamp(0.5, 1.0);
    let half = lift((lot.size() * 0.36).min(V2::splat(20.0)) * share, 0.0);
    Box3 { min: centre - half, max: centre + half }
}
