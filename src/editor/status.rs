//! What the page shows round and over the picture, with places as pixels.

use super::proposal::{Cursor, Line};
use super::tools::Tool;
use super::{Camera, Editor, Selection, handles, outline};
use crate::commands::Document;
use crate::construct::{Surface, WallMode};
use crate::geometry::{V3, lift};
use crate::lot::Material;
use serde::Serialize;
use tsify::Tsify;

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

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub tool: Tool,
    pub level: u8,
    pub show_all_levels: bool,
    pub wall_mode: WallMode,
    pub grid: bool,
    pub hour: f64,
    pub camera: Camera,
    pub selection: Selection,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: &'static str,
    pub cursor: Cursor,
    #[tsify(type = "string | null")]
    pub refusal: Option<String>,
    #[tsify(type = "[number, number] | null")]
    pub pointer: Option<[f64; 2]>,
    /// Whether a gesture is under way.
    pub is_busy: bool,
    /// Whether time must be made to pass, for a stroke.
    pub is_ticking: bool,
    pub lines: Vec<ScreenLine>,
    pub dots: Vec<[f64; 2]>,
    pub labels: Vec<ScreenLabel>,
    pub handles: Vec<ScreenHandle>,
    #[tsify(type = "[Material, Surface] | null")]
    pub picked: Option<(Material, Surface)>,
}

impl Editor {
    pub fn status(&mut self, document: &mut Document) -> Status {
        self.refresh(document);
        let scene = self.scene(document);
        let (mut labels, is_dragging) = (Vec::new(), !self.preview.commands[1].is_empty());
        let verdict = if self.refusal().is_some() { Tone::Invalid } else { Tone::Valid };
        let mut lines: Vec<(Line, Tone)> =
            self.proposal.lines.iter().chain(&self.preview.lines).map(|line| (line.clone(), verdict)).collect();
        if !is_dragging {
            let outlines = self.selection.ids.iter().take(200).flat_map(|&id| outline::of(document, id));
            lines.extend(outlines.map(|line| (Line { is_measured: false, ..line }, Tone::Selected)));
        }
        if let Some(room) = self.selection.room.and_then(|(level, at)| document.room_at(level, at.get())) {
            lines.extend(outline::of_region(&room.region, room.floor).into_iter().map(|line| (line, Tone::Selected)));
            labels.extend(self.label(lift(room.region.inner_point(), room.floor), room.region.area(), true));
        }
        if let Some(kind) = &self.highlight.edges {
            let measures = || scene.structures().flat_map(|structure| &structure.measures);
            let has_selection = measures().any(|measure| measure.concerns(&self.selection.ids));
            let edges = measures()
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
        let handles = match self.tool {
            Tool::Select if is_dragging => self.preview.handles.clone(),
            Tool::Select if !self.is_read_only => handles::of(document, &self.selection, self.level)
                .into_iter()
                .map(|handle| (handle.name, handle.at))
                .collect(),
            _ => Vec::new(),
        };
        let [can_undo, can_redo] = document.can_travel();
        Status {
            tool: self.tool,
            level: self.level,
            show_all_levels: self.view().all_levels,
            wall_mode: self.wall_mode,
            grid: self.shows_grid,
            hour: self.hour,
            camera: self.camera,
            selection: self.selection.clone(),
            can_undo,
            can_redo,
            hint: self.proposal.hint,
            cursor: if verdict == Tone::Invalid { Cursor::NotAllowed } else { self.proposal.cursor },
            refusal: self.refusal().cloned(),
            pointer: self.gesture.pointer.map(|pointer| pointer.pixel.into()),
            is_busy: self.gesture.press.is_some() || !self.gesture.earlier.is_empty(),
            is_ticking: self.is_sculpting(document) || document.waiting() > 0,
            lines: lines.iter().filter_map(|(line, tone)| self.on_screen(line, *tone)).collect(),
            dots: self.proposal.dots.iter().filter_map(|&dot| self.pixel(dot)).collect(),
            labels,
            handles: handles
                .into_iter()
                .filter_map(|(name, at)| self.pixel(at).map(|[x, y]| ScreenHandle { name, x, y }))
                .collect(),
            picked: self.picked.take(),
        }
    }

    fn pixel(&self, point: V3) -> Option<[f64; 2]> {
        let (pixel, is_in_front) = self.camera.project(point, self.size);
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
