//! The tool and the handles of bay windows.

use crate::commands::{Command, Draft};
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::{Handle, Pull, sideways};
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Tool, ToolGroup, opening};
use crate::editor::{Row, outline};
use crate::geometry::{Curve, lift, plan};
use crate::lot::{Bay, BayPatch, Id, Lot, Milli, Patch, Patchable};

const STEP: f64 = 0.1;

impl Editable for Bay {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action = Action::new("bay", propose, "Click an outside wall");
        let tool =
            Tool::new("bay", ToolGroup::Openings, action).labelled("Bay window").making::<Self>(BayPatch::default());
        vec![
            tool.with_rows(|_| {
                [Self::KIND, Self::WIDTH, Self::DEPTH, Self::WINDOW, Self::BARS].map(Row::of_spec).into()
            }),
        ]
    }

    fn outline(&self, _id: Id, draft: &Draft) -> Vec<Line> {
        let Some(wall) = draft.wall(self.host) else { return Vec::new() };
        let (mouth, floor) = (self.mouth(wall), draft.settings().floor(wall.storey()));
        let corners = [Curve::corners_round(&self.sides(wall)), vec![mouth.b]].concat();
        vec![
            Line::open(outline::at_height(&corners, floor)),
            Line::open(outline::at_height(&[mouth.a, mouth.b], floor)).measured(),
        ]
    }

    fn handles(&self, id: Id, draft: &Draft, _level: u8) -> Vec<Handle> {
        let Some(wall) = draft.wall(self.host) else { return Vec::new() };
        let (mouth, floor) = (self.mouth(wall), draft.settings().floor(wall.storey()));
        let (width, depth) = (self.width.get(), self.depth.get());
        let deepen = move |pull: Pull| {
            let depth = Self::DEPTH.clamp(Milli::new(pull.round(depth + pull.distance, STEP)));
            Patch::Bay(BayPatch { depth: Some(depth), ..BayPatch::default() })
        };
        let front = lift(mouth.shifted(-depth).middle(), floor);
        let mut handles =
            vec![Handle::new(id, "depth", front, sideways(-mouth.normal(), STEP), "Drag to change the depth", deepen)];
        for (name, side) in [("left", mouth.reversed()), ("right", mouth)] {
            let widen = move |pull: Pull| {
                let width = Self::WIDTH.clamp(Milli::new(pull.round(width + 2.0 * pull.distance, STEP)));
                Patch::Bay(BayPatch { width: Some(width), ..BayPatch::default() })
            };
            let motion = sideways(side.direction(), STEP);
            handles.push(Handle::new(id, name, lift(side.b, floor), motion, "Drag to change the width", widen));
        }
        handles
    }
}

/// It takes the floor of its room and the covering of its house.
fn propose(context: &Context) -> Proposal {
    let Some(hit) = opening::on_wall(context) else { return Proposal::default() };
    if let Some(refusal) = opening::refusal_on_building(context, &hit) {
        return refusal;
    }
    let mut spec = context.spec_at::<Bay>(&hit);
    let behind = [-0.3, 0.3].map(|step| plan(hit.position() + hit.facing() * step));
    if let Some(room) = behind.into_iter().find_map(|point| context.draft.room_at(hit.level, point)) {
        spec.fields.floor_material = Some(room.mark.floor);
        if spec.fields.material.is_none_or(|chosen| Some(chosen) == Bay::defaults().material) {
            spec.fields.material = context.draft.covering_over(&room.region);
        }
    }
    Proposal::of(Command::add::<Bay>(spec), "Click to place it. Alt for no snapping")
}
