//! Placing a roof with a click, or dragging out its footprint.

use super::rooftop::Start;
use super::{Action, Tool, lean_to, wing};
use crate::commands::Command;
use crate::construct::Surface;
use crate::construct::room::{Room, RoomKind};
use crate::construct::wall::Piece;
use crate::editor::Selection;
use crate::editor::context::{Aim, Context};
use crate::editor::proposal::{Proposal, Then};
use crate::geometry::{Circle, Frame, PickByNumber, Rect, Region, V2, gradient_of, plan};
use crate::lot::{
    Entity, Given, Material, Milli, Patchable, Point, Roof, RoofPatch, RoofPlan, Run, Snap, make, step_along,
};

pub const ROOF: Action = Action::new("roof", propose, "Click to place a roof, or drag out its footprint").holding();

pub fn is_roof_tool(tool: &Tool) -> bool {
    tool.action.name == ROOF.name
}

pub fn propose(context: &Context) -> Proposal {
    let start = context.start();
    let pointer = &context.pointer;
    let yaw = context.gesture.yaw;
    let begun @ Start { aim, held_at } = Start::of(context);
    // A drag may go from corner to corner of walls that are off the grid.
    let first = if context.gesture.is_drag {
        context.corner(aim.point, aim.storey.level, start)
    } else {
        context.snapped(aim.point, start)
    };
    let is_click = !context.gesture.is_drag && !pointer.modifiers.free;
    if is_click && let Some(proposal) = change_of_kind(context) {
        return proposal;
    }
    let (level, base) = (Some(aim.storey.level), Some(aim.storey.base));
    let clicked = RoofPatch { level, base, at: Some(first.into()), yaw: Some(yaw), ..RoofPatch::default() };
    let spec = context.spec::<Roof>(clicked);
    let mut fields = spec.fields.clone();
    let room = room_under(context, &aim).filter(|_| held_at.is_some());
    let mut hint = "";
    if held_at.is_some() {
        match_walls(context, aim.point, aim.storey.level, &mut fields.wall_material);
    }
    let room = room.filter(|_| is_click);
    let covers_room = room.is_some();
    let mut joins = Vec::new();
    let tower = tower_under(context, &aim, &fields).filter(|_| held_at.is_some() && !context.gesture.is_drag);
    if let Some(Circle { centre, radius }) = tower {
        fields = Roof::layered(placed(centre, yaw, Rect::square(V2::ZERO, radius)), fields);
        hint = "Click to roof this round room";
    } else if let Some(room) = room {
        if has_auto_roof(context, &room) {
            return Proposal::refused("an auto roof covers this room; select that to change it, or drag to add a roof");
        }
        hint = "Click to roof this room, or drag from corner to corner. Shift keeps the tool in hand";
        (fields, joins) =
            wing::joined(context, unless_a_spire(context, Roof::layered(covering(context, &room.region, yaw), fields)));
    } else if context.gesture.is_drag {
        let last = context.corner(begun.dragged_to(context), aim.storey.level, pointer);
        let (frame, rect) = footprint(context, first, last, yaw);
        fields = unless_a_spire(context, Roof::layered(along_long_side(context, &fields, frame, rect), fields));
        hint = "Release to place it. Comma and full stop turn it";
        let is_shed = fields.kind.as_deref() == Some("shed");
        if let Some(lean_to) = lean_to::against_wall(context, &aim, frame, rect, is_shed) {
            // What was set for another kind of roof does not suit it.
            let look = RoofPatch { height: None, pitch: None, knee: None, parameters: None, parapet: None, ..fields };
            fields = Roof::layered(lean_to, look);
            hint = "Release to place a lean-to. Alt for the roof as it is";
        }
    }
    // A wing ends on a ridge, which need not lie on the grid. Nor need a size that a shop's rules have set.
    let is_exact = covers_room || tower.is_some() || context.gesture.is_drag || context.rules.is_some();
    let snap = if is_exact { Snap::Off } else { context.snap() };
    let mut proposal = Proposal::placing(Command::add::<Roof>(Given { fields, snap, ..spec }), hint);
    proposal.commands.append(&mut joins);
    if covers_room && pointer.modifiers.more {
        // The next room is usually roofed next.
        proposal.then = Then::SelectMadeAndStay;
    }
    proposal
}

/// The room that is pointed at, or whose wall is.
fn room_under(context: &Context, aim: &Aim) -> Option<Room> {
    /// Through any usual wall.
    const INWARD: f64 = 0.4;
    let on_wall = context.hit(context.start()).filter(|hit| matches!(hit.surface, Surface::Wall | Surface::Opening));
    let behind_wall = on_wall.map(|hit| plan(hit.position() - hit.facing() * INWARD));
    let room_at = |point: V2| context.draft.room_at(aim.storey.level.checked_sub(1)?, point);
    let room = room_at(aim.point).or_else(|| room_at(behind_wall?));
    room.filter(|room| room.kind == RoomKind::Ceiled)
}

/// A second roof in the same place would be buried in the first, so a click on a roof gives that the tool's kind.
fn change_of_kind(context: &Context) -> Option<Proposal> {
    let hit = context.hit(&context.pointer).filter(|_| !context.pointer.modifiers.more)?;
    let (id, Entity::Roof(roof)) = hit.id.zip(context.entity_of(&hit))? else { return None };
    let kind = context.settings.spec_of::<Roof>().fields.kind.filter(|kind| *kind != roof.kind)?;
    let command = Command::update::<Roof>(id, RoofPatch { kind: Some(kind), ..RoofPatch::default() });
    let proposal = Proposal::of(command, "Click to give this roof that kind, or drag to add another");
    Some(Proposal { then: Then::SelectAndReturn(Selection::of(vec![id])), ..proposal })
}

/// It may be hidden with the levels above.
fn has_auto_roof(context: &Context, room: &Room) -> bool {
    context.scene.roofs.near(room.region.bounds()).iter().any(|roof| {
        let is_automatic = matches!(context.draft.lot().entity(roof.id), Ok(Entity::AutoRoof(_)));
        is_automatic && roof.storey.level == room.storey.level + 1 && roof.footprint.covers(&room.region)
    })
}

/// The usual height would make a spire of a shed's roof. Unless the user has set a height, such a roof gets the usual
/// pitch instead.
fn unless_a_spire(context: &Context, fields: RoofPatch) -> RoofPatch {
    /// So many times the usual gradient.
    const SPIRE: f64 = 1.6;
    let lot = context.draft.lot();
    let pitch_of = |fields: RoofPatch| {
        let roof: Roof = make(fields, None, lot).ok()?;
        let kind = lot.roof_kind(&roof.kind).ok()?;
        let is_pitched = kind.plan == RoofPlan::Rectangle && !kind.profiles.is_empty();
        Some(roof.height_and_pitch(lot).ok().filter(|_| is_pitched)?.pitch)
    };
    let usual_size = RoofPatch { front: None, back: None, left: None, right: None, ..fields.clone() };
    let has_rise = fields.height.flatten().is_some() || fields.pitch.flatten().is_some();
    match pitch_of(usual_size).zip(pitch_of(fields.clone())) {
        Some((usual, own)) if gradient_of(own.get()) > SPIRE * gradient_of(usual.get()) && !has_rise => {
            RoofPatch { height: None, pitch: Some(Some(usual)), ..fields }
        }
        _ => fields,
    }
}

/// The circle of curved walls that a round roof is held over.
fn tower_under(context: &Context, aim: &Aim, fields: &RoofPatch) -> Option<Circle> {
    /// The largest radius that is looked for.
    const REACH: f64 = 15.0;
    let kind = context.draft.lot().roof_kind(fields.kind.as_deref()?).ok()?;
    if kind.plan != RoofPlan::Ellipse || context.pointer.modifiers.free {
        return None;
    }
    let near = context.draft.walls_near(aim.storey.level.checked_sub(1)?, Rect::square(aim.point, REACH));
    let walls = near.iter().map(|(_, wall)| wall).filter(|wall| wall.encloses() && context.draft.is_of_tower(wall));
    let round_it = walls
        .filter_map(|wall| wall.line().circle())
        .filter(|circle| circle.centre.distance(aim.point) < circle.radius + 0.2);
    round_it.min_by_number(|each| each.radius)
}

/// A ridge, or a shed's high edge, takes the long side. Each quarter turn that the user gives it swaps the sides.
fn along_long_side(context: &Context, fields: &RoofPatch, frame: Frame, rect: Rect) -> RoofPatch {
    let (yaw, size) = (context.gesture.yaw, rect.size());
    let is_swapped = yaw.0 % 180_000 >= 90_000;
    let [width, length] = if is_swapped { [size.y, size.x] } else { [size.x, size.y] };
    let kind = fields.kind.as_deref().and_then(|name| context.draft.lot().roof_kind(name).ok());
    let must_turn = match kind.filter(|kind| !kind.profiles.is_empty()).map(|kind| kind.run) {
        Some(Run::HalfWidth | Run::Width) => width > length + 0.01,
        Some(Run::Length) => length > width + 0.01,
        Some(Run::HalfShorter | Run::Hip) | None => false,
    };
    let yaw = if must_turn { yaw + Milli::new(90.0) } else { yaw };
    let turned = Frame::new(frame.origin, yaw.get());
    placed(frame.origin, yaw, Rect::around(frame.ring(rect).into_iter().map(|corner| turned.local(corner))))
}

/// The least rectangle round a room, with the ridge along its longer side.
fn covering(context: &Context, room: &Region, yaw: Milli) -> RoofPatch {
    let around = |frame: Frame| Rect::around(room.corners().map(|corner| frame.local(corner)));
    let anchor = context.snapped(room.bounds().centre(), &context.pointer);
    let size = around(Frame::new(anchor, yaw.get())).size();
    let yaw = if size.x > size.y { yaw + Milli::new(90.0) } else { yaw };
    placed(anchor, yaw, around(Frame::new(anchor, yaw.get())))
}

/// Unless the user has chosen a material, a roof's walls take that of the outer wall below.
pub fn match_walls(context: &Context, point: V2, level: u8, material: &mut Option<Material>) {
    const AT_WALL: f64 = 1.0;
    let is_below = |piece: &Piece| piece.storey.level + 1 == level && piece.outer.is_some();
    if material.is_none_or(|chosen| Some(chosen) == Roof::defaults().wall_material)
        && let Some(piece) = context.draft.nearest_piece(point, &is_below)
        && (piece.line.distance(point) < AT_WALL || context.draft.room_at(piece.storey.level, point).is_some())
    {
        *material = context.draft.built().outer_material(&piece);
    }
}

pub fn placed(at: V2, yaw: Milli, rect: Rect) -> RoofPatch {
    let [front, back, left, right] =
        [-rect.min.y, rect.max.y, -rect.min.x, rect.max.x].map(|extent| Some(Milli::new(extent.max(0.0))));
    RoofPatch { at: Some(at.into()), yaw: Some(yaw), front, back, left, right, ..RoofPatch::default() }
}

/// The rectangle between two corners, at least a tile each way, anchored on the grid corner nearest its centre.
fn footprint(context: &Context, first: V2, last: V2, yaw: Milli) -> (Frame, Rect) {
    let (axes, step) = (Frame::new(first, yaw.get()), step_along(context.step(), yaw));
    let least = (context.grid.spacing() / step - 1e-6).ceil() * step;
    let far = axes.local(last).map(|length| if length < -1e-6 { length.min(-least) } else { length.max(least) });
    let far = context.sized_sides(&context.pointer, far, None);
    let middle = axes.place(far / 2.0);
    let on_grid = context.snapped(axes.place(far / 2.0), &context.pointer);
    let is_within = Rect::around([V2::ZERO, far]).grown(1e-6).contains(axes.local(on_grid));
    let frame = Frame { origin: if is_within { on_grid } else { Point::from(middle).get() }, ..axes };
    (frame, Rect::around([first, axes.place(far)].map(|corner| frame.local(corner))))
}
