//! The tools and handles of doors and windows.

use crate::commands::Draft;
use crate::construct::wall::Hole;
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Motion, Pull, sideways};
use crate::editor::proposal::Line;
use crate::editor::tools::{Tool, ToolGroup, ToolSettings, opening};
use crate::editor::{Row, outline};
use crate::geometry::{V3, lift};
use crate::lot::{Field, Id, Lot, Milli, Opening, OpeningKind, OpeningPatch, Patch};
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
        vec![tool(OpeningKind::Door), tool(OpeningKind::Window)]
    }

    fn outline(&self, id: Id, draft: &Draft) -> Vec<Line> {
        let Some(hole) = hole_of(id, draft) else { return outline::of_unbuilt(draft, id, self.width, self.height) };
        let (a, b) = (hole.line.a, hole.line.b);
        outline::of_rectangle(&[lift(a, hole.bottom), lift(b, hole.bottom), lift(b, hole.top), lift(a, hole.top)])
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let Some(Hole { line, bottom, .. }) = hole_of(id, draft) else { return Vec::new() };
        let [width, height, sill] = [self.width, self.height, self.sill].map(Milli::get);
        let mut handles = Vec::new();
        for (name, end, sign) in [("left", line.a, -1.0), ("right", line.b, 1.0)] {
            // Both sides move, so that it keeps its centre.
            let fields = move |pull: Pull| {
                let width = Pull { distance: 2.0 * pull.distance, ..pull }.length(width, 2.0 * STEP, SMALLEST);
                Patch::Opening(OpeningPatch { width, ..OpeningPatch::default() })
            };
            let (at, motion) = (lift(end, bottom + height / 2.0), sideways(line.direction() * sign, STEP));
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
        Row::of_fields(&[design, Self::WIDTH, Self::HEIGHT, Self::SILL, Self::MATERIAL, Self::FRAME_MATERIAL])
    }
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
        own_size(Opening::WIDTH, 0.8),
        own_size(Opening::HEIGHT, if kind == OpeningKind::Door { 2.0 } else { 0.8 }),
    ]
}
