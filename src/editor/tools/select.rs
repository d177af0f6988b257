//! Selecting, and dragging handles.

use super::Action;
use super::drag::{DROP_HINT, drag};
use crate::commands::{Command, DeckMove};
use crate::construct::{Hit, Surface};
use crate::editor::context::Context;
use crate::editor::handles::{self, Handle, Motion, Pull};
use crate::editor::proposal::{Cursor, Proposal, Then};
use crate::editor::{Selection, misfits, outline};
use crate::geometry::{lift, plan};
use crate::lot::{Id, Point};

pub const SELECT: Action =
    Action::new("select", propose, "Pick a tool, or click something to select it. Drag the ground to look around");

/// How near an auto roof's edge a click switches it, in metres.
const EDGE_REACH: f64 = 0.5;

pub fn propose(context: &Context) -> Proposal {
    let start = context.start();
    let mut handles = if context.is_read_only {
        Vec::new()
    } else {
        handles::of(context.draft, context.selection, context.view.level)
    };
    // The second half of the double click that selects a roof must not switch its edge.
    if start.modifiers.double && context.gesture.has_just_selected {
        handles.retain(|handle| !matches!(handle.motion, Motion::Click(_)));
    }
    let near = handles.iter().filter(|handle| start.pixels_from(handle.at) < start.reach());
    if let Some(handle) = near.min_by(|a, b| start.pixels_from(a.at).total_cmp(&start.pixels_from(b.at))) {
        return pull(context, handle);
    }
    let misfit = misfits::at_pointer(context.draft, &context.view, start).filter(|_| !context.is_read_only);
    let hit = context.hit(start).filter(|_| misfit.is_none());
    if let Some(handle) = hit.as_ref().and_then(|hit| edge_at(context, hit, &handles)) {
        return pull(context, handle);
    }
    if let Some(proposal) = hit.as_ref().and_then(|hit| on_selected_deck(context, hit)) {
        return proposal;
    }
    let solid = hit.as_ref().and_then(|hit| Some((hit.id?, hit.position())));
    match misfit.or(solid).filter(|_| !context.is_read_only) {
        Some((id, grip)) if context.gesture.is_drag => drag(context, id, grip),
        // The page turns the camera with a drag that has nothing to hold.
        None if context.gesture.is_drag => Proposal { cursor: Cursor::Default, ..Proposal::default() },
        held => click(context, held.map(|(id, _)| id), hit),
    }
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
    let is_wall = id.is_some_and(|id| context.draft.wall(id).is_some());
    let (cursor, hint) = match id {
        Some(_) if is_held && !context.draft.are_free_to_move(&context.selection.ids) => {
            (Cursor::Pointer, "It follows its walls. Click an edge to switch between hip and gable")
        }
        Some(_) if is_held && is_wall => (Cursor::Grab, "Drag to move it, or double-click to select the whole house"),
        Some(_) if is_held => (Cursor::Grab, "Drag to move it. Delete removes it"),
        Some(_) => (Cursor::Pointer, "Click to select it, Shift to add it, or drag to move it"),
        None => (Cursor::Default, ""),
    };
    let modifiers = context.start().modifiers;
    let is_for_house = modifiers.double && !modifiers.more && is_held && is_wall;
    let then = if is_for_house { Then::SelectHouse } else { Then::Select(clicked(context, id, hit)) };
    Proposal { then, cursor, ..Proposal::hint(hint) }
}

fn clicked(context: &Context, held: Option<Id>, hit: Option<Hit>) -> Selection {
    let adds = context.start().modifiers.more;
    match (held.or(hit.as_ref().and_then(|hit| hit.id)), hit) {
        (Some(id), _) if adds => {
            let (same, mut ids): (Vec<Id>, Vec<Id>) = context.selection.ids.iter().partition(|&&other| other == id);
            ids.extend(same.is_empty().then_some(id));
            Selection::of(ids)
        }
        (None, _) if adds => context.selection.clone(),
        (Some(id), hit) => Selection { group: hit.map(|hit| hit.group), ..Selection::of(vec![id]) },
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
    let floor = context.scene.settings.floor(deck.storey);
    let mut lines = outline::of_region(&deck.region, floor);
    lines.iter_mut().flat_map(|line| &mut line.points).for_each(|point| *point += lift(by, 0.0));
    let selection = Selection { deck: Some((level, (spot_of(hit).get() + by).into())), ..Selection::default() };
    let moved = Command::MoveDeck(DeckMove { level, at, by: by.into(), base: None });
    Some(Proposal { lines, cursor: Cursor::Grabbing, then: Then::Select(selection), ..Proposal::of(moved, DROP_HINT) })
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
        warning: handle.warning,
        held: Some(handle.name.clone()),
        cursor: Cursor::Grabbing,
        ..Proposal::hint("Release to apply. Alt for no snapping, Escape cancels")
    }
}
