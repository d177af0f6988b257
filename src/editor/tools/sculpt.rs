//! The ground brush. It is aimed at the height field alone, so it never lands on a building.

use super::{Action, Tool, ToolGroup, ToolOptions, ToolSettings, ToolSpec};
use crate::commands::{Brush, BrushPatch, Mask, MaskName, MaskTurn, Operation};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::proposal::{Line, Proposal};
use crate::geometry::{Frame, lift, plan, ring};
use crate::lot::{Milli, Patchable};

pub const SCULPT: Action = Action::new("sculpt", propose, "Hold and drag on the ground. Ctrl swaps raise and lower");

pub fn tools() -> Vec<Tool> {
    use Operation::{Flatten, Lower, Raise, Smooth, Stamp};
    let tool = |operation: Operation| {
        let mut brush = BrushPatch {
            operation: Some(operation),
            radius: Some(Milli(4000)),
            strength: Some(Milli(30)),
            ..BrushPatch::default()
        };
        if operation == Stamp {
            brush.mask = Some(Some(Mask::Named(MaskName::Rocky)));
            brush.strength = Some(Milli(200));
        }
        let mut tool = Tool::new(operation.into(), ToolGroup::Ground, SCULPT).with_rows(rows);
        tool.usual.spec = ToolSpec::Brush(brush);
        tool
    };
    [Raise, Lower, Smooth, Flatten, Stamp].map(tool).into()
}

fn rows(settings: &ToolSettings) -> Vec<Row> {
    let brush = settings.brush();
    let mut rows: Vec<Row> =
        [Brush::RADIUS, Brush::STRENGTH, Brush::FALLOFF, Brush::SHAPE, Brush::MASK].map(Row::of_spec).into();
    if brush.operation == Some(Operation::Stamp) {
        rows.push(Row::of_spec(Brush::STAMP_HEIGHT));
    }
    if matches!(brush.operation, Some(Operation::Stamp | Operation::Flatten)) {
        rows.push(Row::of_spec(Brush::TARGET).switched("To a given height", brush.target.flatten().is_some(), 0.0));
    }

    let mut pace: Vec<Row> = [Brush::TURN, Brush::ANGLE].map(Row::of_spec).into();
    if brush.turn == Some(MaskTurn::Random) {
        pace.extend([Brush::ANGLE_RANGE, Brush::SEED].map(Row::of_spec));
    }
    let is_by_distance = brush.spacing.flatten().is_some();
    pace.push(Row::of_spec(Brush::SPACING).switched("Step by distance", is_by_distance, Brush::USUAL_SPACING));
    if !is_by_distance {
        pace.push(Row::of_spec(Brush::RATE));
    }
    rows.extend(pace.into_iter().map(|row| row.in_section("Turning and pace")));
    rows.push(Row::from(ToolOptions::HIGH).in_section("Height map"));
    rows
}

fn propose(context: &Context) -> Proposal {
    let mut brush = match Brush::merged(context.settings.brush(), None) {
        Ok(brush) => brush,
        Err(error) => return Proposal { refusal: Some(error), ..Proposal::default() },
    };
    brush.operation = match (brush.operation, context.start().modifiers.erase) {
        (Operation::Raise, true) => Operation::Lower,
        (Operation::Lower, true) => Operation::Raise,
        (operation, _) => operation,
    };
    let (pointer, terrain) = (&context.pointer, &context.scene.terrain);
    let ray = if context.options.centred { pointer.optics.ray(pointer.size / 2.0, pointer.size) } else { pointer.ray };
    let centre = terrain.raycast(&ray, context.options.reach);
    let lines = centre.map(|centre| {
        let frame = Frame::new(plan(centre), brush.angle.get());
        let rim = ring::circle(72)
            .into_iter()
            .map(|spoke| frame.place(spoke * brush.radius.get() / brush.outline().distance(spoke)));
        Line::closed(rim.map(|point| lift(point, terrain.height(point))).collect())
    });
    Proposal {
        lines: lines.into_iter().collect(),
        dots: centre.into_iter().collect(),
        stroke: Some((brush, centre.map(|at| plan(at).into()))),
        ..Proposal::default()
    }
}
