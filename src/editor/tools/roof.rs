//! Placing a roof with a click, or dragging out its footprint.

use super::lean_to;
use super::{Action, Tool};
use crate::commands::Command;
use crate::construct::room::RoomKind;
use crate::construct::wall::Piece;
use crate::construct::{Hit, Surface};
use crate::editor::context::{Aim, Context, Pointer};
use crate::editor::proposal::Proposal;
use crate::geometry::{Frame, Rect, Region, V2, plan};
use crate::lot::{Entity, Given, MAX_LEVEL, Material, Milli, Patchable, Roof, RoofPatch, Storey};

pub const ROOF: Action = Action::new("roof", propose, "Click to place a roof, or drag out its footprint").holding();

pub fn is_roof_tool(tool: &Tool) -> bool {
    tool.action.name == ROOF.name
}

/// How much of a wall counts as its foot, or as its top.
const FOOT: f64 = 0.4;

/// The storey of the drawn wall or the room that a hit is on.
pub fn storey_under(context: &Context, hit: &Hit) -> Option<Storey> {
    let room = |level: u8| {
        context
            .draft
            .room_at(level, plan(hit.position()))
            .filter(|room| room.kind == RoomKind::Ceiled)
            .map(|room| room.storey)
    };
    let entity = context.entity_of(hit);
    match entity.and_then(Entity::host).and_then(|host| context.draft.lot().entity(host).ok()).or(entity) {
        Some(Entity::Wall(wall)) => Some(wall.storey()),
        Some(Entity::Column(column)) => Some(column.storey()),
        // A ceiling seen from above stands for the room under it.
        _ if hit.surface == Surface::Floor && context.draft.room_at(hit.level, plan(hit.position())).is_none() => {
            room(hit.level.checked_sub(1)?)
        }
        _ if matches!(hit.surface, Surface::Floor | Surface::Stairs) => room(hit.level),
        _ => None,
    }
}

/// Where the roof goes, and the height of the plane that the pointer then moves on.
fn aim(context: &Context, pointer: &Pointer) -> (Aim, Option<f64>) {
    match context.hit(pointer).and_then(|hit| Some((storey_under(context, &hit)?, hit))) {
        Some((below, hit)) => {
            // The foot of an upper wall is where a lower wing's corner is pointed at.
            let is_foot = hit.surface == Surface::Wall
                && below.level > 1
                && hit.normal[1] < 0.5
                && hit.point[1] < context.scene.settings.floor(below) + FOOT;
            let storey = Storey { level: (below.level + u8::from(!is_foot)).min(MAX_LEVEL), ..below };
            (
                Aim {
                    point: plan(hit.position()),
                    storey,
                    floor: context.scene.settings.floor(storey),
                    is_on_ground: false,
                },
                Some(hit.point[1]),
            )
        }
        None => (context.aim(pointer, context.view.level), None),
    }
}

pub fn propose(context: &Context) -> Proposal {
    let (start, pointer, yaw) = (context.start(), &context.pointer, context.gesture.yaw);
    let (aim, held_at) = aim(context, start);
    let first = context.snapped(aim.point, start);
    let (level, base) = (Some(aim.storey.level), Some(aim.storey.base));
    let clicked = RoofPatch { level, base, at: Some(first.into()), yaw: Some(yaw), ..RoofPatch::default() };
    let spec = context.spec::<Roof>(clicked);
    let mut fields = spec.fields.clone();
    let room = context
        .draft
        .room_at(aim.storey.level.saturating_sub(1), aim.point)
        .filter(|room| held_at.is_some() && room.kind == RoomKind::Ceiled);
    let mut hint = if room.is_some() { "Drag from corner to corner, or Shift-click to cover this room" } else { "" };
    if held_at.is_some() {
        match_walls(context, aim.point, aim.storey.level, &mut fields.wall_material);
    }
    if let Some(room) = room.filter(|_| pointer.modifiers.more && !context.gesture.is_drag) {
        fields = Roof::layered(covering(context, &room.region, yaw), fields);
    } else if context.gesture.is_drag {
        // From a wall's top the drag stays at that height; from lower down it also follows floors and the ground.
        let is_low = held_at.is_some_and(|height| height < aim.floor - FOOT);
        let is_followed = |hit: &Hit| match hit.surface {
            Surface::Wall => held_at.is_some() && storey_under(context, hit).is_some(),
            Surface::Floor | Surface::Ground => is_low && hit.point[1] < aim.floor - FOOT,
            _ => false,
        };
        let on_wall = context.hit(pointer).filter(is_followed);
        let on_plane =
            held_at.map_or_else(|| context.reached(&aim, pointer), |height| context.on_plane(pointer, height));
        let last = context.snapped(on_wall.map_or(on_plane, |hit| plan(hit.position())), pointer);
        let (frame, rect) = footprint(context, first, last, yaw);
        fields = Roof::layered(placed(frame.origin, yaw, rect), fields);
        hint = "Release to place it. Comma and full stop turn it";
        let is_shed = fields.kind.as_deref() == Some("shed");
        if let Some(lean_to) = lean_to::against_wall(context, &aim, frame, rect, is_shed) {
            // What was set for another kind of roof does not suit it.
            let look = RoofPatch { height: None, pitch: None, knee: None, parameters: None, parapet: None, ..fields };
            fields = Roof::layered(lean_to, look);
            hint = "Release to place a lean-to. Alt for the roof as it is";
        }
    }
    Proposal::placing(Command::add::<Roof>(Given { fields, snap: !pointer.modifiers.free, ..spec }), hint)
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
    let is_below = |piece: &Piece| piece.storey.level + 1 == level && piece.outer.is_some();
    if material.is_none_or(|chosen| Some(chosen) == Roof::defaults().wall_material)
        && let Some((cluster, index)) = context.draft.nearest_piece(point, &is_below)
        && cluster.bounds.contains(point)
    {
        *material = Some(cluster.structure().walls[index].outer_material());
    }
}

pub fn placed(at: V2, yaw: Milli, rect: Rect) -> RoofPatch {
    let [front, back, left, right] =
        [-rect.min.y, rect.max.y, -rect.min.x, rect.max.x].map(|extent| Some(Milli::new(extent.max(0.0))));
    RoofPatch { at: Some(at.into()), yaw: Some(yaw), front, back, left, right, ..RoofPatch::default() }
}

/// The rectangle between two corners, at least a tile each way, anchored on the grid corner nearest its centre.
fn footprint(context: &Context, first: V2, last: V2, yaw: Milli) -> (Frame, Rect) {
    let (axes, step) = (Frame::new(first, yaw.get()), context.scene.settings.grid_step(yaw));
    let least = (context.tile() / step - 1e-6).ceil() * step;
    let far = axes.local(last).map(|length| if length < -1e-6 { length.min(-least) } else { length.max(least) });
    let frame = Frame { origin: context.snapped(axes.place(far / 2.0), &context.pointer), ..axes };
    (frame, Rect::around([first, axes.place(far)].map(|corner| frame.local(corner))))
}
