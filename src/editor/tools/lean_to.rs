//! A roof that is drawn against a taller wall starts as a lean-to that suits a porch.

use super::roof::placed;
use crate::construct::room::RoomKind;
use crate::construct::wall::{Piece, Role};
use crate::editor::context::{Aim, Context};
use crate::geometry::{Frame, Rect, Region, bearing_of, gradient_of, pitch_of};
use crate::lot::{Extents, GivenOverhang, Milli, RoofPatch, Side, Storey};

const PITCHES: [f64; 2] = [4.0, 15.0];
/// The clear height wanted under the low side.
const HEADROOM: f64 = 2.25;
/// How far under a wall's top the high side starts, to tuck in below the eaves.
const TUCK: f64 = 0.3;
/// On the three sides that are not against the wall.
const OVERHANG: Option<Milli> = Some(Milli(300));

/// The fields that make this footprint a lean-to. Over a room, only the shed tool makes one.
pub fn against_wall(context: &Context, aim: &Aim, frame: Frame, rect: Rect, is_shed: bool) -> Option<RoofPatch> {
    let footprint = Region::simple(frame.ring(rect));
    let area = footprint.bounds().grown(0.02);
    let (near_rooms, near_walls) = (context.scene.rooms.near(area), context.scene.walls.near(area));
    let rooms = || near_rooms.iter().filter(|room| room.kind == RoomKind::Ceiled && room.region.overlaps(&footprint));
    let (level, is_over_room) = (aim.storey.level, rooms().next().is_some());
    if context.pointer.modifiers.free
        || level == 0
        || rooms().any(|room| room.storey.level >= level)
        || (is_over_room && !is_shed)
    {
        return None;
    }
    // For each side: how much of it lies along a wall of the house, and how high that wall is.
    let backing = |side: Side| {
        let edge = side.edge(&frame, rect);
        let is_backing = |piece: &&Piece| {
            matches!(piece.role, Role::Drawn)
                && piece.top - piece.floor > 2.0
                && piece.top > aim.floor + if is_over_room { 1.0 } else { -0.01 }
        };
        let along = near_walls
            .iter()
            .copied()
            .filter(is_backing)
            .filter_map(|piece| Some((edge.overlap(&piece.line, 0.01)?, piece.top)));
        let (spans, tops): (Vec<[f64; 2]>, Vec<f64>) = along.unzip();
        let length = edge.length() - edge.gaps(spans, 0.0).iter().map(|[from, to]| to - from).sum::<f64>();
        (length > edge.length() / 2.0 - 0.01).then(|| (side, length, tops.into_iter().fold(f64::MIN, f64::max)))
    };
    let (side, _, wall_top) = Side::ALL.into_iter().filter_map(backing).max_by(|a, b| a.1.total_cmp(&b.1))?;

    let yaw = Milli::new(bearing_of(frame.direction(side.outward()))).snapped(45.0).as_bearing();
    let turned = Frame::new(frame.origin, yaw.get());
    let rect = Rect::around(frame.ring(rect).into_iter().map(|corner| turned.local(corner)));
    let (depth, ground) =
        (rect.size().y, context.scene.settings.floor(Storey { level: level.max(2) - 1, ..aim.storey }));
    let low = if is_over_room { aim.floor } else { ground + HEADROOM };
    // A porch keeps below the windows of the storey above.
    let wall_top =
        if is_over_room { wall_top } else { wall_top.min(ground + context.scene.settings.height_of(1).get() + 0.8) };
    let pitch = pitch_of((wall_top - TUCK - low) / depth).clamp(PITCHES[0], PITCHES[1]).floor();
    let low = if is_over_room { low } else { low.min(wall_top - TUCK - depth * gradient_of(pitch)) };
    let (level, floor, walls) = if is_over_room {
        (level, aim.floor, vec![Side::Left, Side::Right])
    } else {
        (level.max(2) - 1, ground, Vec::new())
    };
    let overhang = Extents { front: Some(Milli::ZERO), back: OVERHANG, left: OVERHANG, right: OVERHANG };
    Some(RoofPatch {
        kind: Some("shed".into()),
        pitch: Some(Some(Milli::new(pitch))),
        level: Some(level),
        elevation: Some(Milli::new(low - floor)),
        walls: Some(walls),
        overhang: Some(GivenOverhang::Sides(overhang)),
        ..placed(frame.origin, yaw, rect)
    })
}
