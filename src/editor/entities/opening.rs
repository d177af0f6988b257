//! The tools and handles of doors and windows.

use crate::commands::{Command, Draft};
use crate::construct::View;
use crate::construct::wall::Hole;
use crate::editor::Faces;
use crate::editor::dimensions::{Dimension, Measured};
use crate::editor::editable::Editable;
use crate::editor::faces::of_wall;
use crate::editor::handles::{Handle, Motion, Pull, Span, sideways};
use crate::editor::proposal::Line;
use crate::editor::sizes::Size;
use crate::editor::tools::{Action, Tool, ToolGroup, ToolSettings, opening};
use crate::editor::{Row, outline};
use crate::geometry::{Segment, V2, V3, lift, plan};
use crate::lot::{
    Control, Design, Field, Hinge, Id, Lot, MODEL_FRAME, MODEL_LEAF, Milli, Opening, OpeningKind, OpeningPatch, Patch,
    Swing, titled,
};
use std::rc::Rc;

const STEP: f64 = 0.05;
/// A handle stops here; a typed size may go lower.
const SMALLEST: f64 = 0.3;

impl Editable for Opening {
    fn tools(lot: &Lot) -> Vec<Tool> {
        let tool = |kind: OpeningKind| {
            let usual = OpeningPatch { kind: Some(kind), ..OpeningPatch::default() };
            Tool::new(kind.into(), ToolGroup::Openings, opening::OPENING).making::<Self>(usual).with_rows(options)
        };
        let gate =
            OpeningPatch { kind: Some(OpeningKind::Door), design: Some(Design::Gate), ..OpeningPatch::default() };
        let in_fence = Action::new("opening", opening::propose, "Click a fence, a railing or a low wall");
        let mut tools = vec![
            tool(OpeningKind::Door),
            tool(OpeningKind::Window),
            Tool::new("gate", ToolGroup::Openings, in_fence).making::<Self>(gate),
        ];
        for kind in [OpeningKind::Door, OpeningKind::Window] {
            tools.extend(kind.models(lot).map(|model| model_tool(kind, &model.name)));
        }
        tools
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        let Some(hole) = hole_of(id, draft) else { return outline::of_unbuilt(draft, id, self.width, self.height) };
        let (a, b) = (hole.line.a, hole.line.b);
        let mut lines =
            outline::of_rectangle(&[lift(a, hole.bottom), lift(b, hole.bottom), lift(b, hole.top), lift(a, hole.top)]);
        lines.extend(outline::of_swings(&hole));
        lines.iter_mut().flat_map(|line| &mut line.points).for_each(|point| *point = hole.leaned(*point));
        lines
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let Some(hole) = hole_of(id, draft) else { return Vec::new() };
        let Hole { line, bottom, .. } = hole;
        let [width, height, sill] = [self.width, self.height, self.sill].map(Milli::get);
        let mut handles = flips(id, &hole);
        for (name, end, sign) in [("left", line.a, -1.0), ("right", line.b, 1.0)] {
            // Both sides move, so that it keeps its centre.
            let fields = move |pull: Pull| {
                let width = Pull { distance: 2.0 * pull.distance, ..pull }.length(width, 2.0 * STEP, SMALLEST);
                Patch::Opening(OpeningPatch { width, ..OpeningPatch::default() })
            };
            let at = lift(end, bottom + height / 2.0);
            let motion = sideways(-line.normal_at(end).perp() * sign, STEP);
            let span = Some(Span { gain: 2.0, ..Span::of(Size::length("Width", width)) });
            handles.push(Handle { span, ..Handle::new(id, name, at, motion, "Drag to change the width", fields) });
        }
        let foot = lift(line.middle(), bottom);
        let set_height = |height| Patch::Opening(OpeningPatch { height, ..OpeningPatch::default() });
        let span = Some(Span::of(Size::length("Height", height)));
        handles.push(Handle { datum: None, span, ..Handle::rising(id, foot, height, [SMALLEST, STEP], set_height) });
        if self.kind == OpeningKind::Window {
            let fields = move |pull: Pull| {
                Patch::Opening(OpeningPatch { sill: pull.length(sill, STEP, 0.0), ..OpeningPatch::default() })
            };
            let handle =
                Handle::new(id, "sill", foot, Motion::Axis(V3::Y, STEP), "Drag to raise or lower the window", fields);
            handles.push(Handle { span: Some(Span::of(Size::length("Sill", sill))), ..handle });
        }
        handles.iter_mut().for_each(|handle| handle.at = hole.leaned(handle.at));
        handles
    }

    /// Its width, and the wall that is left on each side of it. Typing one of those slides it along.
    fn dimensions(&self, id: Id, draft: &Draft, _view: &View, faces: Faces) -> Vec<Dimension> {
        let Some((hole, line)) = hole_of(id, draft).and_then(|hole| Some((hole.clone(), hole.line.straight()?))) else {
            return Vec::new();
        };
        let floor = hole.floors[0].max(hole.floors[1]);
        let inward = |stretch: Segment| if hole.inward > 0.0 { stretch } else { stretch.reversed() };
        let width = self.width.get();
        let widen = move |_: &Draft, by: f64| {
            vec![Command::update::<Self>(
                id,
                OpeningPatch { width: Some(Milli::new(width + by)), ..OpeningPatch::default() },
            )]
        };
        let mut all = vec![Dimension {
            name: "width".into(),
            measured: Measured::along(inward(line), floor, None),
            grow: Box::new(widen),
        }];
        let Some(wall) = draft.wall(self.host) else { return all };
        let ends = of_wall(draft, self.host, wall, faces).ends.map(|end| line.along(plan(end)));
        let first = ends[0].min(ends[1]);
        let last = ends[0].max(ends[1]);
        let offset = self.offset.get();
        for (name, span, sign) in [("before", [first, 0.0], 1.0), ("after", [width, last], -1.0)] {
            let slide = move |_: &Draft, by: f64| {
                let offset = Some((offset + V2::X * sign * by).into());
                vec![Command::update::<Self>(id, OpeningPatch { offset, ..OpeningPatch::default() })]
            };
            let measured = Measured::along(inward(line.stretch(span)), floor, Some(faces));
            all.push(Dimension { name: name.into(), measured, grow: Box::new(slide) });
        }
        all
    }

    fn rows(&self, _declared: Vec<Row>, lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let model = self.model_in(lot);
        let has_part = |name: &str| model.is_none_or(|model| model.materials.contains_key(name));
        let mut fields = Vec::from_iter(model.is_none().then(|| Self::DESIGN.choices(self.kind.designs())));
        fields.extend([Self::WIDTH, Self::HEIGHT, Self::SILL]);
        fields.extend((self.design.has_glass() && model.is_none()).then_some(Self::BARS));
        fields.extend((self.design.leaves() == 1).then_some(Self::HINGE));
        fields.extend((self.design.leaves() > 0).then_some(Self::SWING));
        fields.extend(has_part(MODEL_LEAF).then_some(Self::MATERIAL));
        fields.extend(has_part(MODEL_FRAME).then_some(Self::FRAME_MATERIAL));
        let mut rows = Row::of_fields(&fields);
        let choices: Vec<String> = self.kind.models(lot).map(|model| model.name.clone()).collect();
        if !choices.is_empty() {
            rows.insert(0, Row { choices, ..Self::MODEL.control(Control::Model).into() });
        }
        rows
    }
}

/// It comes with "door" or "window" in the `tools` attribute.
fn model_tool(kind: OpeningKind, model: &str) -> Tool {
    let family: &'static str = kind.into();
    let usual = OpeningPatch { kind: Some(kind), model: Some(Some(model.to_owned())), ..OpeningPatch::default() };
    let tool = Tool::new(&format!("{family}:{model}"), ToolGroup::Openings, opening::OPENING).labelled(&titled(model));
    Tool { family: Some(family), ..tool.making::<Opening>(usual) }
}

/// A door's two handles, on the floor: where its leaf would be if it opened the other way, and at its other jamb.
fn flips(id: Id, hole: &Hole) -> Vec<Handle> {
    let leaves = hole.leaves();
    let Some(&(leaf, way)) = leaves.first() else { return Vec::new() };
    let flip = |name: &str, at, hint, fields: OpeningPatch| {
        Handle::new(id, name, lift(at, hole.bottom), Motion::Click(None), hint, move |_| Patch::Opening(fields.clone()))
    };
    let swing = Some(if hole.swing == Swing::In { Swing::Out } else { Swing::In });
    let behind = hole.line.middle() - way * 0.8;
    let mut handles = vec![flip(
        "swing",
        behind,
        "Click to make it open this way",
        OpeningPatch { swing, ..OpeningPatch::default() },
    )];
    if leaves.len() == 1 {
        let hinge = Some(if hole.hinge == Hinge::Start { Hinge::End } else { Hinge::Start });
        handles.push(flip(
            "hinge",
            leaf.b,
            "Click to hang it on this side",
            OpeningPatch { hinge, ..OpeningPatch::default() },
        ));
    }
    handles
}

fn hole_of(id: Id, draft: &Draft) -> Option<Hole> {
    draft.built().holes_of(id).pop().map(Rc::unwrap_or_clone)
}

fn options(settings: &ToolSettings) -> Vec<Row> {
    let set = settings.spec_of::<Opening>().fields;
    let kind = set.kind.unwrap_or(OpeningKind::Window);
    let own_size =
        |field: Field, first: f64| Row::of_spec(field).switched("A size of my own", set.width.is_some(), first);
    vec![
        Row::of_spec(Opening::DESIGN.choices(kind.designs())),
        Row::of_spec(Opening::BARS),
        own_size(Opening::WIDTH, 0.8),
        own_size(Opening::HEIGHT, if kind == OpeningKind::Door { 2.0 } else { 0.8 }),
    ]
}
