//! The tools and handles of doors and windows.

use crate::commands::Draft;
use crate::construct::wall::Hole;
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Motion, Pull, sideways};
use crate::editor::proposal::Line;
use crate::editor::tools::{Action, Tool, ToolGroup, ToolSettings, opening};
use crate::editor::{Row, outline};
use crate::geometry::{Curve, Segment, V3, lift};
use crate::lot::{Design, Field, Hinge, Id, Lot, Milli, Opening, OpeningKind, OpeningPatch, Patch, Swing};
use std::rc::Rc;

const STEP: f64 = 0.05;
/// A handle stops here; a typed size may go lower.
const SMALLEST: f64 = 0.3;

impl Editable for Opening {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let tool = |kind: OpeningKind| {
            let usual = OpeningPatch { kind: Some(kind), ..OpeningPatch::default() };
            Tool::new(kind.into(), ToolGroup::Openings, opening::OPENING).making::<Self>(usual).with_rows(options)
        };
        let gate =
            OpeningPatch { kind: Some(OpeningKind::Door), design: Some(Design::Gate), ..OpeningPatch::default() };
        let in_fence = Action::new("opening", opening::propose, "Click a fence, a railing or a low wall");
        vec![
            tool(OpeningKind::Door),
            tool(OpeningKind::Window),
            Tool::new("gate", ToolGroup::Openings, in_fence).making::<Self>(gate),
        ]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        let Some(hole) = hole_of(id, draft) else { return outline::of_unbuilt(draft, id, self.width, self.height) };
        let (a, b) = (hole.line.a, hole.line.b);
        let mut lines =
            outline::of_rectangle(&[lift(a, hole.bottom), lift(b, hole.bottom), lift(b, hole.top), lift(a, hole.top)]);
        for (leaf, way) in hole.leaves() {
            let turn = leaf.normal().dot(way).signum() * std::f64::consts::FRAC_PI_2;
            let sweep = Curve::turning(Segment::new(leaf.b, leaf.a + way * leaf.length()), turn);
            lines.push(Line::open(outline::at_height(&[sweep.corners(), vec![leaf.a]].concat(), hole.bottom)));
        }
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
            let (at, motion) = (lift(end, bottom + height / 2.0), sideways(-line.normal_at(end).perp() * sign, STEP));
            handles.push(Handle::new(id, name, at, motion, "Drag to change the width", fields));
        }
        let foot = lift(line.middle(), bottom);
        let set_height = |height| Patch::Opening(OpeningPatch { height, ..OpeningPatch::default() });
        handles.push(Handle { datum: None, ..Handle::rising(id, foot, height, [SMALLEST, STEP], set_height) });
        if self.kind == OpeningKind::Window {
            let fields = move |pull: Pull| {
                Patch::Opening(OpeningPatch { sill: pull.length(sill, STEP, 0.0), ..OpeningPatch::default() })
            };
            handles.push(Handle::new(
                id,
                "sill",
                foot,
                Motion::Axis(V3::Y, STEP),
                "Drag to raise or lower the window",
                fields,
            ));
        }
        handles
    }

    fn rows(&self, _declared: Vec<Row>, _lot: &Lot, _group: Option<&str>) -> Vec<Row> {
        let design = Self::DESIGN.choices(self.kind.designs());
        let mut fields = vec![design, Self::WIDTH, Self::HEIGHT, Self::SILL];
        fields.extend(self.design.has_glass().then_some(Self::BARS));
        fields.extend((self.design.leaves() == 1).then_some(Self::HINGE));
        fields.extend((self.design.leaves() > 0).then_some(Self::SWING));
        fields.extend([Self::MATERIAL, Self::FRAME_MATERIAL]);
        Row::of_fields(&fields)
    }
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
