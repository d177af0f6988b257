//! Block-out shapes: a footprint first, then the height.

use super::polygon;
use crate::commands::Command;
use crate::construct::Surface;
use crate::editor::context::{Aim, Context, Pointer};
use crate::editor::proposal::{Line, Proposal, Then};
use crate::fields;
use crate::geometry::{Frame, V2, V3, lift, plan};
use crate::lot::json::{self, Fields};
use crate::lot::{EntityType, Milli, Point, Storey};

const HEIGHT_HINT: &str = "Move up to set the height, then click";

/// On the ground, a floor or another shape: whatever faces up under the pointer.
fn aim(context: &Context, pointer: &Pointer) -> Aim {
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
        None => context.aim(pointer, context.view.level),
    }
}

/// On a slope it sinks to the lowest ground under it, so that no corner hangs in the air.
fn standing(context: &Context, aim: &Aim, corners: &[V2], fields: Fields) -> Fields {
    let (terrain, floor) = (&context.scene.terrain, context.scene.settings.floor(aim.storey));

    let lowest = corners.iter().map(|&corner| terrain.height(corner)).fold(f64::INFINITY, f64::min);
    let (storey, elevation) = if aim.is_on_ground {
        (Storey { base: Milli::new(lowest), ..aim.storey }, 0.0)
    } else {
        (aim.storey, aim.floor - floor)
    };
    context.spec_on(storey, json::merged(fields! { "elevation": elevation }, fields))
}

/// How far the pointer has gone up since the footprint was finished, and a line that measures it.
fn pulled_up(context: &Context, since: &Pointer, foot: V3) -> (f64, Line) {
    let step = if context.pointer.modifiers.free { 0.01 } else { context.tile() / 4.0 };
    let height = ((context.pointer.dragged_along(since, foot, V3::Y) / step).round() * step).max(step);
    (height, Line::open(vec![foot, foot + V3::Y * height]).measured())
}

pub fn propose(context: &Context) -> Proposal {
    let (start, yaw, finished) = (polygon::first(context), context.gesture.yaw, context.gesture.earlier.first());
    let aim = aim(context, start);
    let first = context.snapped(aim.point, start);
    let add = |corners: &[V2], fields: Fields| Command::Add {
        r#type: EntityType::Shape,
        fields: standing(context, &aim, corners, fields),
    };
    if finished.is_none() && !context.gesture.is_drag {
        return Proposal::placing(add(&[first], fields! { "at": Point::from(first), "yaw": yaw }), "");
    }
    let end = finished.map_or(&context.pointer, |touch| &touch.release);
    let (frame, last) = (Frame::new(first, yaw.get()), context.snapped(context.reached(&aim, end), end));
    let (span, thinnest) = (frame.local(last), context.tile() / 4.0);
    let is_flat = context.spec(Fields::new()).get("kind").is_some_and(|kind| kind == "plane");
    let pulled = finished.map(|touch| pulled_up(context, &touch.release, lift(last, aim.floor)));
    let size =
        [span.x.abs().max(thinnest), pulled.as_ref().map_or(thinnest, |pulled| pulled.0), span.y.abs().max(thinnest)];
    let corners = frame.ring(crate::geometry::Rect::around([V2::ZERO, span]));
    let command = add(&corners, fields! { "at": Point::from(first.midpoint(last)), "yaw": yaw, "size": size });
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
    let fields =
        fields! { "outline": Point::list(&closed.corners), "height": pulled.as_ref().map_or(0.05, |pulled| pulled.0) };
    let command =
        Command::Add { r#type: EntityType::PolyShape, fields: standing(context, &aim, &closed.corners, fields) };
    match pulled {
        Some((_, line)) => Proposal { lines: vec![line], ..Proposal::placing(command, HEIGHT_HINT) },
        None => Proposal { then: Then::Continue, ..Proposal::placing(command, "Click to close the outline") },
    }
}
