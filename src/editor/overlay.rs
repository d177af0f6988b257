//! Outlines, guides, dimensions and handles, as pixels for the page to draw over the picture.

use super::dimensions::{self, Measured};
use super::proposal::Line;
use super::{Editor, Faces, Optics, faces, handles, misfits, outline};
use crate::commands::Document;
use crate::construct::Scene;
use crate::geometry::{Rect, V2, V3, lift};
use crate::lot::Phrase;
use serde::Serialize;
use tsify::Tsify;

/// How far a dimension stands off what it measures, in pixels.
const STANDOFF: f64 = 30.0;
/// One that is shorter than this on the screen is left out, as a height is in a plan.
const SHORTEST_DIMENSION: f64 = 14.0;
/// A preview of more outlines than this shows no lengths.
const MOST_MEASURED: usize = 4;
/// About that of a dimension's number, in pixels.
const DIMENSION_SIZE: V2 = V2::new(96.0, 20.0);
/// About half the width and the height of a label, in pixels.
const LABEL_REACH: V2 = V2::new(24.0, 8.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Valid,
    Invalid,
    Selected,
    Highlighted,
    /// Round a surface that is highlighted.
    Rimmed,
    /// It shows why a point has snapped.
    Guide,
    /// A door's swing in the plan view.
    Drawn,
    /// A window there.
    Glazed,
    Marker,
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

/// A name, or why a point has snapped.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ScreenCaption {
    pub at: [f64; 2],
    pub text: Phrase,
    pub tone: Tone,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ScreenDimension {
    /// Set if it can be typed over.
    pub name: Option<String>,
    /// From one end of what it measures, out to its own line, along that, and back to the other end.
    pub points: [[f64; 2]; 4],
    /// In metres.
    pub length: f64,
    pub faces: Option<Faces>,
}

impl ScreenDimension {
    fn middle(&self) -> V2 {
        V2::from(self.points[1]).midpoint(self.points[2].into())
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ScreenHandle {
    pub name: String,
    pub x: f64,
    pub y: f64,
}

/// Places are CSS pixels from the canvas's top left corner.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Overlay {
    /// Outlines and guides.
    pub lines: Vec<ScreenLine>,
    /// Points to mark, such as the corner that a wall would start from.
    pub dots: Vec<[f64; 2]>,
    /// Lengths and areas.
    pub labels: Vec<ScreenLabel>,
    /// Words.
    pub captions: Vec<ScreenCaption>,
    /// Lengths with lines of their own.
    pub dimensions: Vec<ScreenDimension>,
    /// The selection's handles, which can be dragged.
    pub handles: Vec<ScreenHandle>,
    /// Degrees clockwise from the top of the screen to true north, while that is of interest.
    pub north: Option<f64>,
}

/// An overlay on its way.
pub(super) struct Pen {
    pub optics: Optics,
    pub size: V2,
    pub overlay: Overlay,
}

impl Pen {
    fn pixel(&self, point: V3) -> Option<V2> {
        let (pixel, is_in_front) = self.optics.project(point, self.size);
        is_in_front.then(|| (pixel * 100.0).round() / 100.0)
    }

    pub fn line(&mut self, line: &Line, tone: Tone) {
        let points = line.points.iter().chain(line.points.first().filter(|_| line.is_closed));
        let pixels: Option<Vec<[f64; 2]>> = points.map(|&point| self.pixel(point).map(Into::into)).collect();
        self.overlay.lines.extend(pixels.map(|points| ScreenLine { points, tone }));
    }

    pub fn lines(&mut self, lines: &[Line], tone: Tone) {
        lines.iter().for_each(|line| self.line(line, tone));
    }

    /// Left out where it would lie on another.
    pub fn label(&mut self, at: V3, value: f64, is_area: bool) {
        let Some(at) = self.pixel(at).filter(|_| value > 0.001) else { return };
        let is_clear = |other: &ScreenLabel| (V2::from(other.at) - at).abs().cmpgt(LABEL_REACH * 2.0 - 3.0).any();
        if self.overlay.labels.iter().all(is_clear) {
            self.overlay.labels.push(ScreenLabel { at: at.into(), value, is_area });
        }
    }

    pub fn caption(&mut self, at: V3, text: Phrase, tone: Tone) {
        let caption = self.pixel(at).map(|at| ScreenCaption { at: at.into(), text, tone });
        self.overlay.captions.extend(caption);
    }

    /// One whose number would lie on another's is left out.
    pub fn spare_dimension(&mut self, measured: &Measured, name: Option<String>) {
        let Some(own) = self.on_screen(measured, name) else { return };
        let is_clear = |other: &ScreenDimension| (other.middle() - own.middle()).abs().cmpgt(DIMENSION_SIZE).any();
        if self.overlay.dimensions.iter().all(is_clear) {
            self.overlay.dimensions.push(own);
        }
    }

    /// Whether a name and an area that are written above a point would show.
    pub fn is_clear_of_dimensions(&self, at: V3) -> bool {
        const WORDS_ABOVE: V2 = V2::new(0.0, 26.0);
        let is_clear = |dimension: &ScreenDimension, at: V2| {
            (dimension.middle() - at + WORDS_ABOVE).abs().cmpgt(DIMENSION_SIZE * V2::new(0.8, 1.4)).any()
        };
        self.pixel(at).is_some_and(|at| self.overlay.dimensions.iter().all(|dimension| is_clear(dimension, at)))
    }

    fn on_screen(&self, measured: &Measured, name: Option<String>) -> Option<ScreenDimension> {
        let [from, to, inside] =
            [self.pixel(measured.ends[0])?, self.pixel(measured.ends[1])?, self.pixel(measured.inside)?];
        if from.distance(to) < SHORTEST_DIMENSION {
            return None;
        }
        let across = (to - from).normalize().perp();
        let aside = across * STANDOFF * -1.0_f64.copysign(across.dot(inside - from));
        let points = [from, from + aside, to + aside, to].map(Into::into);
        Some(ScreenDimension { name, points, length: measured.length, faces: measured.faces })
    }
}

impl Editor {
    pub(super) fn overlay(&self, document: &Document, scene: &Scene, verdict: Tone) -> Overlay {
        let mut pen = Pen { optics: self.shown_optics(), size: self.size, overlay: Overlay::default() };
        pen.lines(&self.proposal.lines, verdict);
        pen.overlay.dots = self.proposal.dots.iter().filter_map(|&dot| pen.pixel(dot)).map(Into::into).collect();
        if !self.visit.is_building() {
            return pen.overlay;
        }
        self.draw_gesture(&mut pen, verdict);
        self.draw_selection(&mut pen, document);
        self.draw_highlighted_edges(&mut pen, document);
        self.draw_lit_line(&mut pen);
        let shown = self.preview.scene.as_deref().unwrap_or(scene);
        self.annotate(&mut pen, document, shown);
        if self.plan.is_some() || self.tool.name == "north" {
            pen.overlay.north = Some(scene.settings.own_bearing(0.0) - self.camera.bearing);
        }
        pen.overlay
    }

    fn draw_gesture(&self, pen: &mut Pen, verdict: Tone) {
        let (proposal, outcome) = (&self.proposal, &self.preview.outcome);
        pen.lines(&outcome.lines, verdict);
        pen.lines(self.preview.measure.as_slice(), verdict);
        pen.lines(&outcome.harmed_lines, Tone::Invalid);
        let of_selection = self.preview.dimensions.iter().filter(|(name, _)| !self.withheld.dimensions.contains(name));
        let dimensions: Vec<&Measured> =
            proposal.dimensions.iter().chain(of_selection.map(|(_, measured)| measured)).collect();
        dimensions.iter().for_each(|measured| pen.spare_dimension(measured, None));
        // The lengths of everything that is pasted or repeated would only hide it.
        let is_measured = dimensions.is_empty() && outcome.lines.len() <= MOST_MEASURED;
        let of_preview = outcome.lines.iter().chain(&self.preview.measure).filter(|_| is_measured);
        let measured = proposal.lines.iter().chain(of_preview).filter(|line| line.is_measured);
        for pair in measured.take(16).flat_map(|line| line.points.windows(2)) {
            pen.label(pair[0].midpoint(pair[1]), pair[0].distance(pair[1]), false);
        }
        if let Some(rubber_band) = proposal.rubber_band {
            let corners = rubber_band.corners();
            let points = corners.iter().chain(&corners[..1]).map(|&corner| corner.into()).collect();
            pen.overlay.lines.push(ScreenLine { points, tone: Tone::Guide });
        }
        let Some((held, reason)) = proposal.snapped.as_ref().and_then(|held| Some((held, held.reason?))) else {
            return;
        };
        pen.caption(lift(held.point, held.floor), reason.words().into(), Tone::Guide);
        for line in &held.lines {
            let far = if line.along(held.point) > line.length() / 2.0 { line.a } else { line.b };
            pen.line(&Line::open(outline::at_height(&[far, held.point], held.floor)), Tone::Guide);
        }
    }

    fn draw_selection(&self, pen: &mut Pen, document: &Document) {
        let view = self.view();
        let is_dragging = self.preview.is_dragging();
        if !is_dragging {
            if !self.is_read_only {
                for misfit in misfits::in_view(document, &view) {
                    pen.lines(&misfit.lines, Tone::Invalid);
                }
            }
            pen.lines(&outline::of_all(document, &self.selection.ids), Tone::Selected);
        }
        let mut draw_floor = |region: &crate::geometry::Region, floor: f64, area: f64| {
            pen.lines(&outline::of_region(region, floor), Tone::Selected);
            pen.label(lift(outline::label_place(region), floor), area, true);
        };
        if self.proposal.commands.is_empty()
            && let Some((level, at)) = self.selection.room
            && let Some(room) = document.room_at(level, at.get())
        {
            draw_floor(&room.region, room.floor, faces::area_of(document, &room, self.ruler.faces));
        } else if let Some(deck) = self.selected_deck(document) {
            draw_floor(&deck.region, document.settings().floor(deck.storey), deck.region.area());
        }
        if !self.tool.is_select() || self.is_read_only {
            return;
        }
        let handles = if is_dragging {
            self.preview.handles.clone()
        } else {
            handles::of(document, &self.selection, self.level)
                .into_iter()
                .filter(|handle| handle.can_be_pulled_in(&pen.optics))
                .map(|handle| (handle.name, handle.at))
                .collect()
        };
        let on_screen = |(name, at): (String, V3)| pen.pixel(at).map(|V2 { x, y }| ScreenHandle { name, x, y });
        pen.overlay.handles = handles
            .into_iter()
            .filter(|(name, _)| !self.withheld.handles.contains(name))
            .filter_map(on_screen)
            .collect();
        if !self.gesture.is_drag {
            let all = dimensions::of(document, &self.selection, &view, self.ruler.faces).into_iter();
            for dimension in all.filter(|dimension| !self.withheld.dimensions.contains(&dimension.name)) {
                let shown = pen.on_screen(&dimension.measured, Some(dimension.name));
                pen.overlay.dimensions.extend(shown);
            }
        }
    }

    /// Lines show through the house. Those round a tinted surface are thinner.
    fn draw_lit_line(&self, pen: &mut Pen) {
        const MOST_LINES: usize = 1_500;
        for spot in self.lit_lines.spots(self.highlight.line.as_ref(), self.view()) {
            let tone = if spot.mesh.indices.is_empty() { Tone::Highlighted } else { Tone::Rimmed };
            spot.lines.iter().take(MOST_LINES).for_each(|points| pen.line(&Line::open(points.clone()), tone));
        }
    }

    fn draw_highlighted_edges(&self, pen: &mut Pen, document: &Document) {
        let Some(kind) = self.highlight.edges else { return };
        let measures = document.built().measures(&[Rect::EVERYWHERE]);
        let has_selection = measures.iter().any(|measure| measure.concerns(&self.selection.ids));
        let concerned = measures.iter().filter(|measure| !has_selection || measure.concerns(&self.selection.ids));
        for edge in concerned.flat_map(|measure| &measure.edges).filter(|edge| edge.kind == kind) {
            pen.line(&Line::open(vec![edge.from.into(), edge.to.into()]), Tone::Highlighted);
        }
    }
}
