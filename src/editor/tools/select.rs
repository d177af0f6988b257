//! Selecting, and dragging handles.

use super::Action;
use super::arrange;
use super::drag::{self, DROP_HINT, drag};
use crate::commands::{Command, DeckMove};
use crate::construct::garden::holds_water;
use crate::construct::{Hit, Surface};
use crate::editor::context::Context;
use crate::editor::handles::{self, Handle, Motion, Pull, Span};
use crate::editor::proposal::{Cursor, Proposal, Then};
use crate::editor::{Selection, outline, picking};
use crate::geometry::{PickByNumber, lift, plan};
use crate::lot::{Entity, Id, Point};

pub const SELECT: Action =
    Action::new("select", propose, "Pick a tool, or click something to select it. Drag the ground to look around");

const PLAN_HINT: &str = "Click to select, or drag a box round things. The right button moves the plan";

/// How near an auto roof's edge a click switches it, in metres.
const EDGE_REACH: f64 = 0.5;

pub fn propose(context: &Context) -> Proposal {
    let start = context.start();
    let mut handles = if context.is_read_only {
        Vec::new()
    } else {
        handles::of(context.draft, context.selection, context.view.level)
    };
    handles.retain(|handle| handle.can_be_pulled_in(&start.optics) && !context.withheld_handles.contains(&handle.name));
    // The second half of the double click that selects a roof must not switch its edge.
    if start.modifiers.double && context.gesture.has_just_selected {
        handles.retain(|handle| !matches!(handle.motion, Motion::Click(_)));
    }
    let near = handles.iter().filter(|handle| start.pixels_from(handle.at) < start.reach());
    if let Some(handle) = near.min_by_number(|each| start.pixels_from(each.at)) {
        return pull(context, handle);
    }
    if start.modifiers.erase {
        return Proposal { hint: "Drag a box round things to select them", ..arrange::boxed(context) };
    }
    let hit = context.hit(start);
    let bodiless = picking::bodiless(context, start, hit.as_ref()).filter(|_| !context.is_read_only);
    let hit = hit.filter(|_| bodiless.is_none());
    if let Some(handle) = hit.as_ref().and_then(|hit| edge_at(context, hit, &handles)) {
        return pull(context, handle);
    }
    if let Some(proposal) =
        hit.as_ref().and_then(|hit| on_selected_deck(context, hit).or_else(|| on_selected_room(context, hit)))
    {
        return proposal;
    }
    let solid = hit.as_ref().and_then(|hit| Some((hit.id?, hit.position())));
    // A picture lies under everything, so it is dragged only once it has been selected.
    let tracing = picking::tracing(context, start, hit.as_ref()).filter(|(id, _)| {
        let is_on_ground = hit.as_ref().is_none_or(|hit| hit.surface == Surface::Ground);
        is_held(context, *id) || (is_on_ground && !context.gesture.is_drag && context.selection.ids.is_empty())
    });
    let found = bodiless.or(solid).or(tracing);
    let is_locked = match (found, &hit) {
        (Some((id, _)), _) => context.draft.is_locked(id),
        (None, Some(hit)) => is_in_locked_room(context, hit),
        (None, None) => false,
    };
    let held = found.filter(|_| !context.is_read_only && !is_locked);
    // In a plan there is no camera to turn, though a finger still pans it.
    let may_box = start.optics.is_flat && !start.modifiers.coarse && !context.is_read_only;
    match held {
        // A drag on it turns the camera, as on the ground.
        Some((id, _)) if is_pinned(context, id) && context.gesture.is_drag => {
            Proposal { cursor: Cursor::Default, ..Proposal::default() }
        }
        Some((id, _)) if is_pinned(context, id) => {
            let has_handles = is_held(context, id) && !handles.is_empty();
            let hint =
                if has_handles { "Drag a handle to change it" } else { "Click to select it, or drag to look around" };
            Proposal { cursor: Cursor::Default, hint, ..click(context, Some(id), hit) }
        }
        Some((id, grip)) if context.gesture.is_drag => drag(context, id, grip),
        None if context.gesture.is_drag && may_box => arrange::boxed(context),
        // The page turns the camera with a drag that has nothing to hold.
        None if context.gesture.is_drag => Proposal { cursor: Cursor::Default, ..Proposal::default() },
        None if is_locked && context.rules.is_some() => click(context, None, None),
        None if is_locked => {
            Proposal { hint: "This is locked. Unlock it in Contents and library", ..click(context, None, None) }
        }
        None if may_box => Proposal { cursor: Cursor::Crosshair, hint: PLAN_HINT, ..click(context, None, hit) },
        _ if held.is_some() && held == tracing && context.selection.ids.is_empty() => Proposal {
            cursor: if may_box { Cursor::Crosshair } else { Cursor::Default },
            hint: "Click to select the picture",
            ..click(context, held.map(|(id, _)| id), None)
        },
        _ => click(context, held.map(|(id, _)| id), hit),
    }
}

fn is_pinned(context: &Context, id: Id) -> bool {
    let Ok(entity) = context.draft.lot().entity(id) else { return false };
    // Solar panels lie where they fit, and go with their roof. Water lies in its hollow, and would run out elsewhere.
    let has_its_place = match entity {
        Entity::SolarArray(_) => true,
        Entity::Pond(pond) => holds_water(pond, &context.scene.terrain),
        _ => false,
    };
    has_its_place || context.rules.is_some_and(|rules| rules.pins(entity.entity_type()))
}

/// Whether it is selected, or is attached to something that is.
pub fn is_held(context: &Context, id: Id) -> bool {
    let ids = &context.selection.ids;
    let host = context.draft.lot().entity(id).ok().and_then(Entity::host);
    ids.contains(&id) || (ids.len() > 1 && host.is_some_and(|host| ids.contains(&host)))
}

/// An entity's whole group, unless the user has gone into that with a double click.
pub fn chosen_with(context: &Context, id: Id) -> Vec<Id> {
    let (lot, selected) = (context.draft.lot(), &context.selection.ids);
    let Some(group) = lot.group_of(id) else { return vec![id] };
    let whole = picking::in_whole_groups(context.draft, std::iter::once(id));
    let is_in_it = |other: &Id| lot.group_of(*other).is_some_and(|theirs| theirs.id == group.id);
    let has_gone_in = !selected.is_empty() && selected.iter().all(is_in_it) && selected.len() < whole.len();
    if has_gone_in || context.start().modifiers.double { vec![id] } else { whole }
}

/// The handle of the selected roof's edge that a click is on.
fn edge_at<'a>(context: &Context, hit: &Hit, handles: &'a [Handle]) -> Option<&'a Handle> {
    let is_on_selection = hit.id.is_some_and(|id| context.selection.ids == [id]);
    if !is_on_selection || context.gesture.is_drag || context.start().modifiers.more {
        return None;
    }
    let point = plan(hit.position());
    handles
        .iter()
        .find(|handle| matches!(handle.motion, Motion::Click(Some(edge)) if edge.distance(point) < EDGE_REACH))
}

fn click(context: &Context, id: Option<Id>, hit: Option<Hit>) -> Proposal {
    let is_held = id.is_some_and(|id| context.selection.ids.contains(&id));
    let is_grouped = id.is_some_and(|id| context.draft.lot().group_of(id).is_some()) && context.selection.ids.len() > 1;
    let is_wall = id.is_some_and(|id| context.draft.wall(id).is_some());
    let (cursor, hint) = match id {
        Some(_) if is_held && !context.draft.are_free_to_move(&context.selection.ids) => {
            (Cursor::Pointer, "It follows its walls. Click an edge to switch between hip and gable")
        }
        Some(_) if is_held && is_grouped => (Cursor::Grab, "Drag to move the group, or double-click one of its parts"),
        Some(_) if is_held && is_wall => (Cursor::Grab, "Drag to move it, or double-click to select the whole house"),
        Some(_) if is_held && context.rules.is_some() => (Cursor::Grab, "Drag to move it"),
        Some(_) if is_held => (Cursor::Grab, "Drag to move it. Delete removes it"),
        Some(_) => (Cursor::Pointer, "Click to select it, Shift to add it, or drag to move it"),
        None => (Cursor::Default, ""),
    };
    let modifiers = context.start().modifiers;
    let is_for_house = modifiers.double && !modifiers.more && is_held && is_wall && !is_grouped;
    let then = if is_for_house { Then::SelectHouse } else { Then::Select(clicked(context, id, hit)) };
    Proposal { then, cursor, ..Proposal::hint(hint) }
}

fn clicked(context: &Context, held: Option<Id>, hit: Option<Hit>) -> Selection {
    let adds = context.start().modifiers.more;
    match (held.or(hit.as_ref().and_then(|hit| hit.id)), hit) {
        (Some(id), _) if adds => {
            let chosen = chosen_with(context, id);
            let (same, mut ids): (Vec<Id>, Vec<Id>) =
                context.selection.ids.iter().partition(|other| chosen.contains(other));
            ids.extend(chosen.into_iter().filter(|_| same.is_empty()));
            Selection::of(ids)
        }
        (None, _) if adds => context.selection.clone(),
        (Some(id), hit) => Selection { group: hit.map(|hit| hit.group), ..Selection::of(chosen_with(context, id)) },
        (None, Some(hit)) => floor_under(context, &hit),
        (None, None) => Selection::default(),
    }
}

/// Just inside what is hit, so that the edge of a deck counts as the deck.
fn spot_of(hit: &Hit) -> Point {
    plan(hit.position() - hit.facing() * 0.01).into()
}

/// The room or the deck that is hit. A ceiling seen from above stands for the room under it.
fn floor_under(context: &Context, hit: &Hit) -> Selection {
    let (level, at) = (hit.level, spot_of(hit));
    let room_on = |level: u8| context.draft.room_at(level, at.get());
    let is_on_deck = hit.surface == Surface::Floor && context.draft.deck_at(level, at.get()).is_some();
    if is_on_deck && room_on(level).is_none() {
        return Selection { deck: Some((level, at)), ..Selection::default() };
    }
    let level = [level, level.saturating_sub(1)].into_iter().find(|&level| room_on(level).is_some());
    Selection { room: level.map(|level| (level, at)), ..Selection::default() }
}

fn is_in_locked_room(context: &Context, hit: &Hit) -> bool {
    let room = floor_under(context, hit).room.and_then(|(level, at)| context.draft.room_at(level, at.get()));
    room.is_some_and(|room| context.draft.lock_on_room(&room).is_some())
}

/// Only a selected deck is dragged, so that a drag over any other still turns the camera.
fn on_selected_deck(context: &Context, hit: &Hit) -> Option<Proposal> {
    let (level, at) = context.selection.deck.filter(|_| hit.surface == Surface::Floor && !context.is_read_only)?;
    let deck = context.draft.deck_at(level, at.get())?;
    if hit.level != level || !deck.region.contains(spot_of(hit).get()) {
        return None;
    }
    if !context.gesture.is_drag {
        return Some(Proposal { cursor: Cursor::Grab, ..Proposal::hint("Drag to move the deck. Delete removes it") });
    }
    let by = context.snapped(context.on_plane(&context.pointer, hit.point[1]) - plan(hit.position()), &context.pointer);
    let (by, floor) = (drag::sized(context, by), context.scene.settings.floor(deck.storey));
    let mut lines = outline::of_region(&deck.region, floor);
    lines.iter_mut().flat_map(|line| &mut line.points).for_each(|point| *point += lift(by, 0.0));
    let selection = Selection { deck: Some((level, (spot_of(hit).get() + by).into())), ..Selection::default() };
    let moved = Command::MoveDeck(DeckMove { level, at, by: by.into(), base: None });
    Some(Proposal { lines, cursor: Cursor::Grabbing, then: Then::Select(selection), ..Proposal::of(moved, DROP_HINT) })
}

/// The same for a room.
fn on_selected_room(context: &Context, hit: &Hit) -> Option<Proposal> {
    let (level, at) = context.selection.room.filter(|_| hit.surface == Surface::Floor && !context.is_read_only)?;
    let room = context.draft.room_at(level, at.get()).filter(|room| room.is_drawn() && room.owner.is_none())?;
    if hit.level != level || !room.region.contains(spot_of(hit).get()) {
        return None;
    }
    if !context.gesture.is_drag {
        return Some(Proposal {
            cursor: Cursor::Grab,
            ..Proposal::hint("Drag to move the room, with all that is in it")
        });
    }
    let dragged = context.on_plane(&context.pointer, hit.point[1]) - plan(hit.position());
    let by = drag::sized(context, drag::stepped(context, &context.draft.own_walls_of(&room), hit.position(), dragged));
    let selection = Selection { room: Some((level, (spot_of(hit).get() + by).into())), ..Selection::default() };
    let moved = Proposal::of(Command::MoveRoom { level, at, by: by.into() }, DROP_HINT);
    Some(Proposal { cursor: Cursor::Grabbing, then: Then::Select(selection), ..moved })
}

/// The pull that gives a handle what has been typed for it, if anything has.
fn typed_pull(context: &Context, handle: &Handle, dragged: Pull) -> Option<Pull> {
    let (pointer, exact) = (&context.pointer, Pull { grid: None, ..dragged });
    let pull = match (handle.span(), handle.motion) {
        (Some(Span { size, gain, .. }), _) => {
            // The preview says what it has come to.
            context.offer_sizes(pointer, &[size]);
            Pull { angle: pointer.typed[0], distance: (pointer.typed[0]? - size.value) / gain, ..exact }
        }
        (None, Motion::Axis(..)) => {
            let distance = context.sized(pointer, "Distance", dragged.distance.abs());
            Pull { distance: distance * 1.0_f64.copysign(dragged.distance), ..exact }
        }
        (None, _) => Pull { by: drag::sized(context, dragged.by), ..exact },
    };
    (pointer.typed != [None; 2]).then_some(pull)
}

fn pull(context: &Context, handle: &Handle) -> Proposal {
    let start = context.start();
    let pointer = &context.pointer;
    let is_drag = context.gesture.is_drag;
    let distance =
        if let Motion::Axis(axis, _) = handle.motion { pointer.dragged_along(start, handle.at, axis) } else { 0.0 };
    let by = context.on_plane(pointer, handle.at.y) - context.on_plane(start, handle.at.y);
    let grid = (!pointer.modifiers.free).then_some(context.grid);
    let pull = Pull { distance, by, grid, angle: None, erases: pointer.modifiers.erase && !is_drag };
    let is_clicked = matches!(handle.motion, Motion::Click(_));
    let idle =
        Proposal { cursor: if is_clicked { Cursor::Pointer } else { Cursor::Grab }, ..Proposal::hint(handle.hint) };
    if is_clicked || (pull.erases && handle.name.starts_with("point")) {
        return Proposal { commands: (handle.edit)(pull), ..idle };
    }
    if !is_drag {
        return idle;
    }
    let typed = typed_pull(context, handle, pull);
    Proposal {
        commands: (handle.edit)(typed.or_else(|| onto_walls(context, handle, pull)).unwrap_or(pull)),
        smooth: (handle.edit)(typed.unwrap_or(Pull { grid: None, ..pull })),
        stretch: Some(handle.stretch(pull)),
        is_previewed: true,
        warning: handle.warning,
        held: Some(handle.name.clone()),
        cursor: Cursor::Grabbing,
        ..Proposal::hint("Release to apply. Alt for no snapping, Escape cancels")
    }
}

/// The end of a wall snaps to other walls, as it does while it is drawn.
fn onto_walls(context: &Context, handle: &Handle, pull: Pull) -> Option<Pull> {
    let wall = context.draft.wall(*context.selection.ids.first()?).filter(|_| handle.motion == Motion::Plan)?;
    let held = context.held(plan(handle.at) + pull.by, wall.level, &context.pointer);
    Some(Pull { by: held.point - plan(handle.at), grid: None, ..pull })
}
