//! Block-out shapes: a footprint first, then the height.

use super::Action;
use super::polygon;
use crate::commands::Command;
use crate::construct::Surface;
use crate::editor::context::{Aim, Context};
use crate::editor::gesture::Pointer;
use crate::editor::proposal::{Line, Proposal, Then};
use crate::geometry::{Frame, V2, V3, lift, plan};
use crate::lot::{Milli, Point, PolyShape, PolyShapePatch, Shape, ShapeKind, ShapePatch, Storey};

pub const SHAPE: Action =
    Action::new("shape", propose, "Click to place the shape, or drag out its footprint").holding().with_faces();
pub const POLY_SHAPE: Action = Action::new("poly-shape", propose_poly, "Click the corners of an outline").with_faces();

const HEIGHT_HINT: &str = "Move up to set the height, then click";

/// On the ground, a floor or another shape: whatever faces up under the pointer.
pub fn aim(context: &Context, pointer: &Pointer) -> Aim {
    match context.hit(pointer).filter(|hit| hit.surface != Surface::Ground && hit.normal[1] > 0.5) {
        Some(hit) => {
            let point = plan(hit.position());
            let level = hit.level.min(crate::lot::MAX_LEVEL);
            let base = context
                .entity_of(&hit)
                .and_then(|entity| entity.storey())
                .map(|storey| storey.base)
                .or(context.built_base(point, level));
            Aim {
                point,
                storey: Storey { level, base: base.unwrap_or_default() },
                floor: hit.point[1],
                is_on_ground: false,
            }
        }
        None => context.aim_to_build(pointer),
    }
}

/// On a slope it sinks to the lowest ground under it, so that no corner hangs in the air.
/// Returns its storey, and how far above that storey's floor it is.
fn standing(context: &Context, aim: &Aim, corners: &[V2]) -> (Storey, Milli) {
    if !aim.is_on_ground {
        return (aim.storey, Milli::new(aim.floor - context.scene.settings.floor(aim.storey)));
    }
    let lowest = corners.iter().map(|&corner| context.scene.terrain.height(corner)).fold(f64::INFINITY, f64::min);
    (Storey { base: Milli::new(lowest), ..aim.storey }, Milli::ZERO)
}

/// How far the pointer has gone up since the footprint was finished, and a line that measures it.
fn pulled_up(context: &Context, since: &Pointer, foot: V3) -> (f64, Line) {
    let step = if context.pointer.modifiers.free { 0.01 } else { context.grid.step_for(context.tile() / 4.0) };
    let height = ((context.pointer.dragged_along(since, foot, V3::Y) / step).round() * step).max(step);
    let height = context.sized(&context.pointer, "Height", height);
    (height, Line::open(vec![foot, foot + V3::Y * height]).measured())
}

pub fn propose(context: &Context) -> Proposal {
    let start = polygon::first(context);
    let yaw = context.gesture.yaw;
    let finished = context.gesture.earlier.first();
    let aim = aim(context, start);
    let first = context.corner(aim.point, aim.storey.level, start);
    let add = |corners: &[V2], at: V2, size: Option<[f64; 3]>| {
        let (storey, elevation) = standing(context, &aim, corners);
        Command::add::<Shape>(context.spec::<Shape>(ShapePatch {
            at: Some(at.into()),
            level: Some(storey.level),
            base: Some(storey.base),
            elevation: Some(elevation),
            yaw: Some(yaw),
            size,
            ..ShapePatch::default()
        }))
    };
    if finished.is_none() && !context.gesture.is_drag {
        return Proposal::placing(add(&[first], first, None), "");
    }
    let end = finished.map_or(&context.pointer, |touch| &touch.release);
    let frame = Frame::new(first, yaw.get());
    let last = context.corner(context.reached(&aim, end), aim.storey.level, end);
    let span = context.sized_sides(end, frame.local(last), None);
    let (last, thinnest) = (frame.place(span), context.tile() / 4.0);
    let side = |axis: usize| if end.typed[axis].is_some() { span[axis].abs() } else { span[axis].abs().max(thinnest) };
    let is_flat = context.settings.spec_of::<Shape>().fields.kind == Some(ShapeKind::Plane);
    let pulled = finished.map(|touch| pulled_up(context, &touch.release, lift(last, aim.floor)));
    let size = [side(0), pulled.as_ref().map_or(thinnest, |pulled| pulled.0), side(1)];
    let corners = frame.ring(crate::geometry::Rect::around([V2::ZERO, span]));
    let command = add(&corners, first.midpoint(last), Some(size));
    match pulled {
        Some((_, line)) => Proposal { lines: vec![line], ..Proposal::placing(command, HEIGHT_HINT) },
        None if is_flat => Proposal::placing(command, "Release to place it"),
        None => Proposal { then: Then::Continue, ..Proposal::placing(command, "Release, then set the height") },
    }
}

pub fn propose_poly(context: &Context) -> Proposal {
    let aim = aim(context, polygon::first(context));
    let closed = match polygon::clicked(context, &aim) {
        Ok(closed) => closed,
        Err(drawing) => return *drawing,
    };
    let pulled = closed
        .closed_by
        .map(|touch| pulled_up(context, &touch.release, lift(context.on_plane(&touch.release, aim.floor), aim.floor)));
    let (storey, elevation) = standing(context, &aim, &closed.corners);
    let command = Command::add::<PolyShape>(context.spec::<PolyShape>(PolyShapePatch {
        outline: Some(Point::list(&closed.corners)),
        height: Some(Milli::new(pulled.as_ref().map_or(0.05, |pulled| pulled.0))),
        level: Some(storey.level),
        base: Some(storey.base),
        elevation: Some(elevation),
        ..PolyShapePatch::default()
    }));
    match pulled {
        Some((_, line)) => Proposal { lines: vec![line], ..Proposal::placing(command, HEIGHT_HINT) },
        None => Proposal { then: Then::Continue, ..Proposal::placing(command, "Click to close the outline") },
    }
}
