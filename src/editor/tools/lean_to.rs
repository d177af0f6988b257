//! A roof that is drawn against a taller wall starts as a lean-to that suits a porch.

use super::roof::placed;
use crate::construct::room::RoomKind;
use crate::construct::wall::Role;
use crate::editor::context::{Aim, Context};
use crate::geometry::{Frame, PickByNumber, Rect, Region, bearing_of, gradient_of, pitch_of};
use crate::lot::{Extents, GivenOverhang, Milli, RoofPatch, Side, Storey};

const PITCHES: [f64; 2] = [4.0, 15.0];
/// The clear height wanted under the low side.
const HEADROOM: f64 = 2.25;
/// How far under a wall's top the high side starts, to tuck in below the eaves.
const TUCK: f64 = 0.3;
/// On the three sides that are not against the wall.
const OVERHANG: Option<Milli> = Some(Milli(300));

/// A lower wall is a garden's.
const LOWEST_WALL: f64 = 2.0;
/// How far a wall must rise over a room for a roof to lean on it.
const LEAST_RISE: f64 = 1.0;
/// How far over their floor windows begin.
const SILL: f64 = 0.8;

/// A side of the footprint that lies along the house.
struct Backing {
    side: Side,
    /// How much of it does.
    length: f64,
    wall_top: f64,
}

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
    let backing = |side: Side| {
        let edge = side.edge(&frame, rect);
        let lowest_top = aim.floor + if is_over_room { LEAST_RISE } else { -0.01 };
        let mut spans = Vec::new();
        let mut wall_top = f64::MIN;
        for piece in &near_walls {
            let is_of_house = matches!(piece.role, Role::Drawn) && piece.top - piece.floor > LOWEST_WALL;
            if is_of_house
                && piece.top > lowest_top
                && let Some(span) = edge.overlap(&piece.line, 0.01)
            {
                spans.push(span);
                wall_top = wall_top.max(piece.top);
            }
        }
        let bare: f64 = edge.gaps(spans, 0.0).iter().map(|[from, to]| to - from).sum();
        let length = edge.length() - bare;
        (length > edge.length() / 2.0 - 0.01).then_some(Backing { side, length, wall_top })
    };
    let Backing { side, wall_top, .. } = Side::ALL.into_iter().filter_map(backing).max_by_number(|each| each.length)?;

    let yaw = Milli::new(bearing_of(frame.direction(side.outward()))).snapped(45.0).as_bearing();
    let turned = Frame::new(frame.origin, yaw.get());
    let rect = Rect::around(frame.ring(rect).into_iter().map(|corner| turned.local(corner)));
    let depth = rect.size().y;
    let pitch_between =
        |eave: f64, wall_top: f64| pitch_of((wall_top - TUCK - eave) / depth).clamp(PITCHES[0], PITCHES[1]).floor();
    let overhang = Extents { front: Some(Milli::ZERO), back: OVERHANG, left: OVERHANG, right: OVERHANG };
    let shed = RoofPatch {
        kind: Some("shed".into()),
        overhang: Some(GivenOverhang::Sides(overhang)),
        ..placed(frame.origin, yaw, rect)
    };
    if is_over_room {
        return Some(RoofPatch {
            pitch: Some(Some(Milli::new(pitch_between(aim.floor, wall_top)))),
            level: Some(level),
            elevation: Some(Milli::ZERO),
            walls: Some(vec![Side::Left, Side::Right]),
            ..shed
        });
    }

    // A porch stands on the storey below, and keeps under the windows of the storey above.
    let settings = &context.scene.settings;
    let level = level.max(2) - 1;
    let ground = settings.floor(Storey { level, ..aim.storey });
    let wall_top = wall_top.min(ground + settings.height_of(1).get() + SILL);
    let pitch = pitch_between(ground + HEADROOM, wall_top);
    let eave = (ground + HEADROOM).min(wall_top - TUCK - depth * gradient_of(pitch));
    Some(RoofPatch {
        pitch: Some(Some(Milli::new(pitch))),
        level: Some(level),
        elevation: Some(Milli::new(eave - ground)),
        walls: Some(Vec::new()),
        ..shed
    })
}
