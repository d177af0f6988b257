//! The ground brush. It is aimed at the height field alone, so it never lands on a building.

use crate::commands::{Brush, Operation};
use crate::editor::context::Context;
use crate::editor::proposal::{Line, Proposal};
use crate::geometry::{Frame, lift, plan, ring};
use crate::lot::json;

const DEFAULT_REACH: f64 = 1000.0;

pub fn propose(context: &Context) -> Proposal {
    let mut brush: Brush = match json::read_fields(context.spec(Default::default())) {
        Ok(brush) => brush,
        Err(error) => return Proposal::refused(error.to_string()),
    };
    brush.operation = match (brush.operation, context.start().modifiers.erase) {
        (Operation::Raise, true) => Operation::Lower,
        (Operation::Lower, true) => Operation::Raise,
        (operation, _) => operation,
    };
    let (pointer, terrain) = (&context.pointer, &context.scene.terrain);
    let ray = if context.option("centred") == Some(true) {
        pointer.camera.ray(pointer.size / 2.0, pointer.size)
    } else {
        pointer.ray
    };
    let centre = terrain.raycast(&ray, context.option("reach").unwrap_or(DEFAULT_REACH));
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
