//! What the page shows round and over the picture, with places as pixels.

use super::proposal::{Cursor, Line};

use super::{Editor, Selection, Viewing, handles, misfits, outline};
use crate::commands::{Document, Travel};
use crate::construct::Surface;
use crate::geometry::{Rect, V3, lift};
use crate::lot::{Fault, LotObjectPatch, Material, Scenery};
use serde::Serialize;
use tsify::Tsify;

const REFUSED_HINT: &str = "It cannot go there. Drag on, or press Escape";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Valid,
    Invalid,
    Selected,
    Highlighted,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ScreenLine {
    pub points: Vec<[f64; 2]>,
    pub tone: Tone,
}

/// A length in metres, or an area in square metres.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScreenLabel {
    pub at: [f64; 2],
    pub value: f64,
    pub is_area: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ScreenHandle {
    pub name: String,
    pub x: f64,
    pub y: f64,
}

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
    #[tsify(type = "string | null")]
    pub warning: Option<String>,
    /// The pointer's pixel. Null when it is off the canvas with no gesture under way.
    #[tsify(type = "[number, number] | null")]
    pub pointer: Option<[f64; 2]>,
    /// Whether a gesture is under way.
    pub is_busy: bool,
    /// Whether time must be made to pass, for a stroke.
    pub is_ticking: bool,
    /// The same for a walk, a glide or the wind.
    pub is_moving: bool,
    /// Outlines and guides to draw over the picture.
    pub lines: Vec<ScreenLine>,
    /// Points to mark, such as the corner that a wall would start from.
    pub dots: Vec<[f64; 2]>,
    /// Lengths and areas to write over the picture.
    pub labels: Vec<ScreenLabel>,
    /// The selection's handles, which can be dragged.
    pub handles: Vec<ScreenHandle>,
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
        let (mut labels, is_dragging) = (Vec::new(), self.preview.is_dragging());
        let verdict = if self.refusal().is_some() { Tone::Invalid } else { Tone::Valid };
        let outcome = &self.preview.outcome;
        let proposed = self.proposal.lines.iter().chain(&outcome.lines).chain(&self.preview.measure);
        let mut lines: Vec<(Line, Tone)> = proposed.map(|line| (line.clone(), verdict)).collect();
        let mut misfit_lines = outcome.harmed_lines.clone();
        if !self.is_read_only && !is_dragging {
            misfit_lines.extend(misfits::in_view(document, &self.view()).into_iter().flat_map(|misfit| misfit.lines));
        }
        lines.extend(misfit_lines.into_iter().map(|line| (Line { is_measured: false, ..line }, Tone::Invalid)));
        if !is_dragging {
            let outlines = outline::of_all(document, &self.selection.ids).into_iter();
            lines.extend(outlines.map(|line| (Line { is_measured: false, ..line }, Tone::Selected)));
        }
        let room = self.selection.room.and_then(|(level, at)| document.room_at(level, at.get()));
        let deck = self.selected_deck(document).map(|deck| (deck.region, scene.settings.floor(deck.storey)));
        if let Some((region, floor)) = room.map(|room| (room.region, room.floor)).or(deck) {
            lines.extend(outline::of_region(&region, floor).into_iter().map(|line| (line, Tone::Selected)));
            labels.extend(self.label(lift(region.inner_point(), floor), region.area(), true));
        }
        if let Some(kind) = &self.highlight.edges {
            let measures = document.built().measures(&[Rect::EVERYWHERE]);
            let has_selection = measures.iter().any(|measure| measure.concerns(&self.selection.ids));
            let edges = measures
                .iter()
                .filter(|measure| !has_selection || measure.concerns(&self.selection.ids))
                .flat_map(|measure| &measure.edges);
            let edges = edges.filter(|edge| edge.kind == *kind);
            lines.extend(edges.map(|edge| (Line::open(vec![edge.from.into(), edge.to.into()]), Tone::Highlighted)));
        }
        for pair in
            lines.iter().filter(|(line, _)| line.is_measured).take(16).flat_map(|(line, _)| line.points.windows(2))
        {
            let label = self.label(pair[0].midpoint(pair[1]), pair[0].distance(pair[1]), false);
            let is_clear = |label: &ScreenLabel| {
                labels.iter().all(|other: &ScreenLabel| {
                    (other.at[0] - label.at[0]).abs() > 44.0 || (other.at[1] - label.at[1]).abs() > 14.0
                })
            };
            labels.extend(label.filter(is_clear));
        }
        let mut handles = if !self.tool.is_select() || self.is_read_only {
            Vec::new()
        } else if is_dragging {
            self.preview.handles.clone()
        } else {
            handles::of(document, &self.selection, self.level)
                .into_iter()
                .map(|handle| (handle.name, handle.at))
                .collect()
        };
        if !self.visit.is_building() {
            lines.truncate(self.proposal.lines.len());
            (labels, handles) = Default::default();
        }
        Status {
            tool: self.tool.name.clone(),
            holds_something: self.tool.action.holds_something,
            viewing: self.viewing(),
            scenery: self.scenery(&scene.settings),
            selection: self.selection.clone(),
            travel: document.can_travel(),
            hint: if verdict == Tone::Invalid && self.gesture.is_drag { REFUSED_HINT } else { self.proposal.hint },
            cursor: if verdict == Tone::Invalid { Cursor::NotAllowed } else { self.proposal.cursor },
            refusal: self.refusal().map(|error| Fault::clone(error)),
            warning: self.proposal.warning.map(str::to_owned).or_else(|| self.preview.outcome.warning.clone()),
            pointer: self.gesture.pointer.map(|pointer| pointer.pixel.into()),
            is_busy: self.gesture.press.is_some() || !self.gesture.earlier.is_empty(),
            is_ticking: self.is_sculpting(document) || document.waiting() > 0,
            is_moving: self.visit.is_moving(),
            lines: lines.iter().filter_map(|(line, tone)| self.on_screen(line, *tone)).collect(),
            dots: self.proposal.dots.iter().filter_map(|&dot| self.pixel(dot)).collect(),
            labels,
            handles: handles
                .into_iter()
                .filter_map(|(name, at)| self.pixel(at).map(|[x, y]| ScreenHandle { name, x, y }))
                .collect(),
            picked: self.picked.take(),
            picked_object: self.picked_object.take(),
        }
    }

    fn pixel(&self, point: V3) -> Option<[f64; 2]> {
        let (pixel, is_in_front) = self.shown_optics().project(point, self.size);
        is_in_front.then(|| ((pixel * 100.0).round() / 100.0).into())
    }

    fn label(&self, at: V3, value: f64, is_area: bool) -> Option<ScreenLabel> {
        Some(ScreenLabel { at: self.pixel(at).filter(|_| value > 0.001)?, value, is_area })
    }

    fn on_screen(&self, line: &Line, tone: Tone) -> Option<ScreenLine> {
        let points = line.points.iter().chain(line.points.first().filter(|_| line.is_closed));
        Some(ScreenLine { points: points.map(|&point| self.pixel(point)).collect::<Option<_>>()?, tone })
    }
}
