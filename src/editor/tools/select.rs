//! Selecting, and dragging handles or the things themselves.

use super::Action;
use super::opening;
use crate::commands::Command;
use crate::construct::{Hit, Surface};
use crate::editor::Selection;
use crate::editor::context::Context;
use crate::editor::handles::{self, Handle, Motion, Pull};
use crate::editor::proposal::{Cursor, Proposal, Then};
use crate::geometry::{V2, plan};
use crate::lot::{Entity, Given, Id, Patch, Placement};

pub const SELECT: Action =
    Action::new("select", propose, "Pick a tool, or click something to select it. Drag the ground to look around");

/// How near an auto roof's edge a click switches it, in metres.
const EDGE_REACH: f64 = 0.5;

pub fn propose(context: &Context) -> Proposal {
    let start = context.start();
    let handles = if context.is_read_only {
        Vec::new()
    } else {
        handles::of(context.draft, context.selection, context.view.level)
    };
    let near = handles.iter().filter(|handle| start.pixels_from(handle.at) < start.reach());
    if let Some(handle) = near.min_by(|a, b| start.pixels_from(a.at).total_cmp(&start.pixels_from(b.at))) {
        return pull(context, handle);
    }
    let hit = context.hit(start);
    let on_selection = hit.as_ref().filter(|hit| {
        hit.id.is_some_and(|id| context.selection.ids == [id]) && !context.gesture.is_drag && !start.modifiers.more
    });
    let is_along = |handle: &&Handle| matches!((handle.motion, on_selection), (Motion::Click(edge), Some(hit)) if edge.distance(plan(hit.position())) < EDGE_REACH);
    if let Some(handle) = handles.iter().find(is_along) {
        return pull(context, handle);
    }
    let id = hit.as_ref().and_then(|hit| hit.id).filter(|_| !context.is_read_only);
    match (hit, id) {
        (Some(hit), Some(id)) if context.gesture.is_drag => drag(context, &hit, id),
        // The page turns the camera with a drag that has nothing to hold.
        _ if context.gesture.is_drag => Proposal { cursor: Cursor::Default, ..Proposal::default() },
        (hit, id) => {
            let is_held = id.is_some_and(|id| context.selection.ids.contains(&id));
            let (cursor, hint) = match id {
                Some(id) if is_held && context.draft.lot().entity(id).is_ok_and(Entity::follows_building) => {
                    (Cursor::Pointer, "It follows its walls. Click an edge to switch between hip and gable")
                }
                Some(_) if is_held => (Cursor::Grab, "Drag to move it. Comma and full stop turn it, Delete removes it"),
                Some(_) => (Cursor::Pointer, "Click to select it, Shift to add it, or drag to move it"),
                None => (Cursor::Default, ""),
            };
            Proposal { then: Then::Select(clicked(context, hit)), cursor, ..Proposal::hint(hint) }
        }
    }
}

fn clicked(context: &Context, hit: Option<Hit>) -> Selection {
    let adds = context.start().modifiers.more;
    match hit {
        Some(Hit { id: Some(id), .. }) if adds => {
            let (same, mut ids): (Vec<Id>, Vec<Id>) = context.selection.ids.iter().partition(|&&other| other == id);
            ids.extend(same.is_empty().then_some(id));
            Selection::of(ids)
        }
        _ if adds => context.selection.clone(),
        Some(Hit { id: Some(id), group, .. }) => Selection { group: Some(group), ..Selection::of(vec![id]) },
        Some(hit) => {
            let (level, point) = (hit.level, plan(hit.position()));
            // A ceiling seen from above stands for the room under it.
            let level =
                [level, level.saturating_sub(1)].into_iter().find(|&at| context.draft.room_at(at, point).is_some());
            Selection { room: level.map(|level| (level, point.into())), ..Selection::default() }
        }
        None => Selection::default(),
    }
}

fn pull(context: &Context, handle: &Handle) -> Proposal {
    let (start, pointer, is_drag) = (context.start(), &context.pointer, context.gesture.is_drag);
    let distance =
        if let Motion::Axis(axis, _) = handle.motion { pointer.dragged_along(start, handle.at, axis) } else { 0.0 };
    let by = context.on_plane(pointer, handle.at.y) - context.on_plane(start, handle.at.y);
    let pull = Pull { distance, by, snaps: !pointer.modifiers.free, erases: pointer.modifiers.erase && !is_drag };
    let is_clicked = matches!(handle.motion, Motion::Click(_));
    let idle =
        Proposal { cursor: if is_clicked { Cursor::Pointer } else { Cursor::Grab }, ..Proposal::hint(handle.hint) };
    if is_clicked || (pull.erases && handle.name.starts_with("point")) {
        return Proposal { commands: (handle.edit)(pull), ..idle };
    }
    if !is_drag {
        return idle;
    }
    Proposal {
        commands: (handle.edit)(pull),
        smooth: (handle.edit)(Pull { snaps: false, ..pull }),
        is_previewed: true,
        held: Some(handle.name.clone()),
        cursor: Cursor::Grabbing,
        ..Proposal::hint("Release to apply. Alt for no snapping, Escape cancels")
    }
}

fn drag(context: &Context, hit: &Hit, id: Id) -> Proposal {
    let selection =
        if context.selection.ids.contains(&id) { context.selection.clone() } else { Selection::of(vec![id]) };
    let (pointer, ids) = (&context.pointer, &selection.ids);
    let by = context.on_plane(pointer, hit.point[1]) - plan(hit.position());
    let entity = context.entity_of(hit).filter(|_| ids.len() == 1);
    let (commands, smooth) = match (entity, entity.and_then(|entity| context.draft.place_of(entity))) {
        (Some(entity), Some((level, at))) => {
            let target = slid(context, entity, id, at.get() - plan(hit.position()));
            let (level, at) = target.unwrap_or((level, at.get()));
            let update = |snap: bool| {
                let nothing = Given::only(Patch::empty(entity.entity_type()));
                vec![Command::Update { id, fields: Given { placement: Placement::new(level, at), snap, ..nothing } }]
            };
            (update(!pointer.modifiers.free), update(!pointer.modifiers.free))
        }
        _ => {
            let step = if let Some(Entity::Wall(wall)) = entity {
                grid_step_across(wall.line().normal(), by, context)
            } else {
                context.snapped(by, pointer)
            };
            (handles::moved(context.draft, ids, step), handles::moved(context.draft, ids, by))
        }
    };
    let hint = "Release to put it down. Alt for no snapping, Escape cancels";
    Proposal {
        commands,
        smooth,
        is_previewed: true,
        cursor: Cursor::Grabbing,
        then: Then::Select(selection),
        ..Proposal::hint(hint)
    }
}

/// A wall on a grid diagonal moves from one diagonal to the next.
fn grid_step_across(normal: V2, by: V2, context: &Context) -> V2 {
    let is_diagonal = (normal.x.abs() - normal.y.abs()).abs() < 1e-6 && !context.pointer.modifiers.free;
    let spacing = context.tile() * std::f64::consts::FRAC_1_SQRT_2;
    if is_diagonal {
        normal * (by.dot(normal) / spacing).round() * spacing
    } else {
        context.snapped(by, &context.pointer)
    }
}

/// Where on a wall or a roof an attachment has been slid to. `grip` is from where it was taken hold of to its anchor.
fn slid(context: &Context, entity: &Entity, id: Id, grip: V2) -> Option<(u8, V2)> {
    if matches!(entity, Entity::Opening(_)) {
        return opening::on_wall(context).map(|hit| (hit.level, plan(hit.position()) + grip));
    }
    let under = |pointer: &crate::editor::context::Pointer| {
        let is_bare_roof = |part: &crate::construct::Part| {
            part.surface == Surface::Roof && part.owner != Some(id) && context.view.shows(part)
        };
        context.scene.raycast_where(&pointer.ray, &is_bare_roof)
    };
    let (hit, anchor) = (under(&context.pointer)?, context.draft.place_of(entity)?.1.get());
    let grip = under(context.start()).map_or(grip, |first| anchor - plan(first.position()));
    Some((hit.level, plan(hit.position()) + grip))
}
