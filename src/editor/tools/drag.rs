//! Dragging what is selected.

use super::select::{chosen_with, is_held};
use super::{object, opening};
use crate::commands::Command;
use crate::construct::Surface;
use crate::editor::context::Context;
use crate::editor::proposal::{Cursor, Proposal, Then};
use crate::editor::{Selection, handles};
use crate::geometry::{Ray, Region, V2, V3, bearing_of, heading, plan};
use crate::lot::{Entity, Given, Id, Milli, Patch, Placement, Snap, Support, Wall};

pub const DROP_HINT: &str = "Release to put it down. Alt for no snapping, Escape cancels";

/// `grip` is the point at which the entity was taken hold of.
pub fn drag(context: &Context, id: Id, grip: V3) -> Proposal {
    let selection =
        if is_held(context, id) { context.selection.clone() } else { Selection::of(chosen_with(context, id)) };
    let (pointer, ids) = (&context.pointer, &selection.ids);
    let entity = context.draft.lot().entity(id).ok().filter(|_| ids.len() == 1);
    let by = over_the_ground(context, ids, grip).unwrap_or_else(|| context.on_plane(pointer, grip.y) - plan(grip));
    if let Some(held) = entity.and_then(Entity::as_object) {
        let proposal = object::dragged(context, id, held, sized(context, by));
        return Proposal { cursor: Cursor::Grabbing, then: Then::Select(selection), ..proposal };
    }
    let mut stretch = None;
    let (commands, smooth) = match (entity, entity.and_then(|entity| context.draft.place_of(entity))) {
        (Some(entity), Some((level, at))) => {
            let target = slid(context, entity, id, at.get() - plan(grip));
            let (level, pointed) = target.unwrap_or((level, at.get()));
            let at = at.get() + sized(context, pointed - at.get());
            let is_typed = pointer.typed != [None; 2];
            let update = |snap: Snap| {
                let nothing = Given::only(Patch::empty(entity.entity_type()));
                vec![Command::Update { id, fields: Given { placement: Placement::new(level, at), snap, ..nothing } }]
            };
            let commands = update(if is_typed { Snap::Off } else { context.snap() });
            (commands.clone(), commands)
        }
        _ => {
            let step = match entity.and_then(Entity::as_wall).filter(|wall| !wall.line().is_arc()) {
                Some(wall) if wall.encloses() => {
                    let normal = wall.chord().normal();
                    let step = step_across(normal, by, context)
                        .unwrap_or_else(|| stepped(context, ids, grip, normal * by.dot(normal)));
                    let distance = step.dot(normal);
                    normal * context.sized(pointer, "Distance", distance.abs()) * 1.0_f64.copysign(by.dot(normal))
                }
                // A picture is lined up by eye.
                _ if matches!(entity, Some(Entity::Tracing(_))) => sized(context, by),
                _ => sized(context, stepped(context, ids, grip, by)),
            };
            let by = if pointer.typed == [None; 2] { by } else { step };
            stretch = Some(handles::moving(context.view, ids.clone(), by));
            (
                handles::moved(context.draft, &context.view, ids, step),
                handles::moved(context.draft, &context.view, ids, by),
            )
        }
    };

    let is_push = entity.and_then(Entity::as_wall).is_some_and(Wall::encloses);
    Proposal {
        warning: commands.first().filter(|_| is_push).and_then(|command| warning_for(context, command)),
        commands,
        smooth,
        stretch,
        is_previewed: true,
        cursor: Cursor::Grabbing,
        must_be_sound: matches!(entity, Some(Entity::Stairs(_))) && !pointer.modifiers.free,
        then: Then::Select(selection),
        ..Proposal::hint(DROP_HINT)
    }
}

/// How far something that rides on the ground has been dragged, so that it stays under the pointer on a hill.
fn over_the_ground(context: &Context, ids: &[Id], grip: V3) -> Option<V2> {
    let rides = |entity: &Entity| match entity {
        Entity::Building(_) => true,
        Entity::Wall(wall) => wall.level == 1 && (ids.len() > 1 || !wall.encloses()),
        other => {
            let is_on_ground_floor = other.storey().is_some_and(|storey| storey.level == 1);
            other.is_loose() && is_on_ground_floor && context.draft.room_at(1, plan(grip)).is_none()
        }
    };
    if !ids.iter().any(|&id| context.draft.lot().entity(id).is_ok_and(rides)) {
        return None;
    }
    let terrain = &context.scene.terrain;
    let clearance = V3::Y * (grip.y - terrain.height(plan(grip)));
    let ground_under = |ray: Ray| terrain.raycast(&Ray { origin: ray.origin - clearance, ..ray }, f64::INFINITY);
    Some(plan(ground_under(context.pointer.ray)? - ground_under(context.start().ray)?))
}

fn warning_for(context: &Context, push: &Command) -> Option<&'static str> {
    let (ids, by) = match push {
        Command::MoveWall { id, by } => (std::slice::from_ref(id), by),
        Command::Move { ids, by, .. } => (ids.as_slice(), by),
        _ => return None,
    };
    let mut walls = ids.iter().filter_map(|&id| context.draft.wall(id));
    let goes_too_far = walls.any(|wall| passes_a_wall(context, wall, by.get()));
    goes_too_far.then_some("this closes up a room, or passes through its far wall")
}

fn passes_a_wall(context: &Context, wall: &Wall, by: V2) -> bool {
    let Some(line) = wall.line().straight() else { return false };
    let distance = line.normal().dot(by);
    let swept = Region::simple(line.strip([0.01 * distance.signum(), distance + 0.01 * distance.signum()]));
    let is_passed = |other: &Wall| {
        let is_parallel = other.line().is_parallel_to(&line.into(), 0.01);
        other.encloses() && is_parallel && swept.spans(&other.chord()).iter().any(|[from, to]| to - from > 0.01)
    };
    let near = context.draft.walls_near(wall.level, swept.bounds());
    near.iter().any(|(_, other)| is_passed(other))
}

/// A wall on a grid diagonal moves from one diagonal to the next.
fn step_across(normal: V2, by: V2, context: &Context) -> Option<V2> {
    let is_diagonal = (normal.x.abs() - normal.y.abs()).abs() < 1e-6 && !context.pointer.modifiers.free;
    let spacing = context.step() * std::f64::consts::FRAC_1_SQRT_2;
    is_diagonal.then(|| normal * (by.dot(normal) / spacing).round() * spacing)
}

/// By whole steps, unless the corner nearest to where they are held comes into line with a wall that stays.
pub fn stepped(context: &Context, ids: &[Id], grip: V3, by: V2) -> V2 {
    let walls = ids.iter().filter_map(|&id| context.draft.wall(id)).filter(|wall| wall.encloses());
    let corners = walls.flat_map(|wall| [wall.from, wall.to].map(|end| (end.get(), wall.level)));
    match corners.min_by_key(|(corner, level)| (Milli::new(corner.distance(plan(grip))), *level)) {
        Some((corner, level)) => context.aligned(corner, by, level, ids),
        None => context.snapped(by, &context.pointer),
    }
}

/// A distance that is typed for a drag that is nearly along the grid goes exactly along it.
pub fn sized(context: &Context, by: V2) -> V2 {
    let square = heading((bearing_of(by) / 45.0).round() * 45.0);
    let is_meant_square = context.pointer.typed[0].is_some() && by != V2::ZERO && !context.pointer.modifiers.free;
    context.sized_way(&context.pointer, "Distance", if is_meant_square { square * by.dot(square) } else { by })
}

/// Where on a wall or a roof an attachment has been slid to. `grip` is from where it was taken hold of to its anchor.
fn slid(context: &Context, entity: &Entity, id: Id, grip: V2) -> Option<(u8, V2)> {
    if entity.entity_type().support() == Support::Wall {
        return opening::on_wall(context).map(|hit| (hit.level, plan(hit.position()) + grip));
    }
    let under = |pointer: &crate::editor::gesture::Pointer| {
        let is_bare_roof = |part: &crate::construct::Part| {
            part.surface == Surface::Roof
                && !part.is_solar_panel()
                && part.owner != Some(id)
                && context.view.shows(part)
        };
        context.scene.raycast_where(&pointer.ray, &is_bare_roof)
    };
    let (hit, anchor) = (under(&context.pointer)?, context.draft.place_of(entity)?.1.get());
    let grip = under(context.start()).map_or(grip, |first| anchor - plan(first.position()));
    Some((hit.level, plan(hit.position()) + grip))
}
