//! The brush that paints ivy up a wall.

use crate::commands::{Command, Draft};
use crate::construct::{Part, Surface};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::editable::Editable;
use crate::editor::handles::Handle;
use crate::editor::proposal::{Line, Proposal};
use crate::editor::tools::{Action, Sight, Tool, ToolGroup};
use crate::geometry::{V3, plan};
use crate::lot::{Id, Ivy, IvyDab, IvyPatch, Lot, Milli};

/// From each dab of a stroke to the next, in metres.
const DAB_STEP: f64 = 0.2;

impl Editable for Ivy {
    fn tools(_lot: &Lot) -> Vec<Tool> {
        let action =
            Action::new("ivy", propose, "Drag up an outside wall or a fence to grow ivy on it").seeing(Sight::Walls);
        let tool = Tool::new("ivy", ToolGroup::Garden, action).making::<Self>(IvyPatch::default());
        vec![tool.with_rows(|_| [Self::RADIUS, Self::MATERIAL].map(Row::of_spec).into())]
    }

    fn outline(&self, _id: Id, _draft: &Draft) -> Vec<Line> {
        Vec::new()
    }

    fn handles(&self, _id: Id, _draft: &Draft, _level: u8) -> Vec<Handle> {
        Vec::new()
    }
}

fn propose(context: &Context) -> Proposal {
    let is_heeded =
        |part: &Part| context.view.shows(part) && !matches!(part.surface, Surface::Garden | Surface::Object);
    let hits = context.trail().filter_map(|pointer| context.scene.raycast_where(&pointer.ray, &is_heeded));
    let mut points: Vec<V3> = Vec::new();
    for hit in hits.filter(|hit| hit.surface == Surface::Wall) {
        let is_indoors = context
            .draft
            .room_at(hit.level, plan(hit.position() + hit.facing() * 0.05))
            .is_some_and(|room| room.is_indoors());
        if !is_indoors && points.last().is_none_or(|last| last.distance(hit.position()) > DAB_STEP) {
            points.extend(points.last().copied().into_iter().flat_map(|last| between(last, hit.position())));
            points.push(hit.position());
        }
    }
    if points.is_empty() {
        return Proposal::default();
    }
    let dab = |point: V3| {
        let height = point.y - context.scene.terrain.height(plan(point));
        IvyDab { at: plan(point).into(), height: Milli::new(height.max(0.0)) }
    };
    let patch = IvyPatch { dabs: Some(points.into_iter().map(dab).collect()), ..IvyPatch::default() };
    Proposal::of(Command::add::<Ivy>(context.spec::<Ivy>(patch)), "")
}

/// Fills the gap that a quick pointer leaves. A long jump is to another wall, and is not filled.
fn between(from: V3, to: V3) -> impl Iterator<Item = V3> {
    const LONGEST_GAP: f64 = 3.0;
    let steps = if from.distance(to) < LONGEST_GAP { (from.distance(to) / DAB_STEP) as u32 } else { 0 };
    (1..steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)))
}
