//! Where a roof that is pointed at or dragged out is meant to go.

use crate::construct::room::{Room, RoomKind};
use crate::construct::{Hit, Surface};
use crate::editor::context::{Aim, Context};
use crate::geometry::{Rect, Region, V2, plan};
use crate::lot::{Entity, MAX_LEVEL, Milli, Storey};

/// How much of a wall counts as its foot, or as its top.
const FOOT: f64 = 0.4;

/// Where a roof's gesture has begun.
#[derive(Clone, Copy)]
pub struct Start {
    pub aim: Aim,
    /// On or beside a house: the height at which it was taken hold of.
    pub held_at: Option<f64>,
}

/// The storey of the drawn wall or the room that a hit is on.
pub fn storey_under(context: &Context, hit: &Hit) -> Option<Storey> {
    let room = |level: u8| {
        let room = context.draft.room_at(level, plan(hit.position()));
        room.filter(|room| room.kind == RoomKind::Ceiled).map(|room| room.storey)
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

/// The drawn rooms above the ground that a roof could go on.
fn rooms<'a>(context: &'a Context) -> impl Iterator<Item = &'a Room> {
    let all = context.scene.rooms.iter();
    all.filter(|room| room.kind == RoomKind::Ceiled && room.owner.is_none() && room.storey.level > 0)
}

impl Start {
    fn on(context: &Context, below: Storey, point: V2, height: f64) -> Self {
        let storey = Storey { level: (below.level + 1).min(MAX_LEVEL), ..below };
        let aim = Aim { point, storey, floor: context.scene.settings.floor(storey), is_on_ground: false };
        Self { aim, held_at: Some(height) }
    }

    pub fn of(context: &Context) -> Self {
        let pointer = context.start();
        let hit = context.hit(pointer);
        if let Some((below, hit)) = hit.as_ref().and_then(|hit| Some((storey_under(context, hit)?, hit))) {
            // The foot of an upper wall is where a lower wing's corner is pointed at.
            let is_foot = hit.surface == Surface::Wall
                && below.level > 1
                && hit.normal[1] < 0.5
                && hit.point[1] < context.scene.settings.floor(below) + FOOT;
            let below = Storey { level: below.level - u8::from(is_foot), ..below };
            return Self::on(context, below, plan(hit.position()), hit.point[1]);
        }
        let is_aside = hit.as_ref().is_none_or(|hit| matches!(hit.surface, Surface::Ground | Surface::Floor));
        let beside = Self::beside_house(context, hit.as_ref()).filter(|_| is_aside && !pointer.modifiers.free);
        beside.unwrap_or_else(|| Self { aim: context.aim_to_build(pointer), held_at: None })
    }

    /// Within a tile of a house's foot, or on the screen of its top. A drag away from the house makes a lean-to.
    fn beside_house(context: &Context, hit: Option<&Hit>) -> Option<Self> {
        let (pointer, tile) = (context.start(), context.tile());
        let mut best: Option<((Milli, u8), Self)> = None;
        for room in rooms(context).filter(|_| context.view.level > 0) {
            let at_foot = hit.map(|hit| (plan(hit.position()), hit.point[1]));
            let at_top = (context.on_plane(pointer, room.top), room.top);
            let is_near = |&(point, _): &(V2, f64)| {
                room.region.bounds().grown(tile).contains(point) && room.region.edge_distance(point) < tile
            };
            let Some((point, height)) = at_foot.filter(is_near).or(Some(at_top).filter(is_near)) else { continue };
            let start = Self::on(context, room.storey, point, height);
            let ends = [point, start.dragged_to(context)].map(|end| context.snapped(end, pointer));
            let covered = Region::from(Rect::around(ends)).intersection(&room.region).area();
            let merit = (Milli::new(covered), room.storey.level);
            if (covered > 0.0 || !context.gesture.is_drag) && best.is_none_or(|(other, _)| merit > other) {
                best = Some((merit, start));
            }
        }
        best.map(|(_, start)| start)
    }

    /// From a wall's top a drag stays at that height. From lower down it follows floors and the ground.
    pub fn dragged_to(&self, context: &Context) -> V2 {
        let (pointer, floor) = (&context.pointer, self.aim.floor);
        let Some(height) = self.held_at else { return context.reached(&self.aim, pointer) };
        let hit = context.hit(pointer);
        let is_on_house = |hit: &&Hit| match hit.surface {
            Surface::Wall | Surface::Opening => storey_under(context, hit).is_some(),
            Surface::Floor => (hit.point[1] - floor).abs() < FOOT,
            _ => false,
        };
        if let Some(hit) = hit.as_ref().filter(is_on_house) {
            return plan(hit.position());
        }
        let is_low = |hit: &Hit| matches!(hit.surface, Surface::Floor | Surface::Ground) && hit.point[1] < floor - FOOT;
        let on_ground = hit.filter(is_low).map(|hit| plan(hit.position()));
        let usual = on_ground.filter(|_| height < floor - FOOT).unwrap_or_else(|| context.on_plane(pointer, height));
        // A corner of the house that is nearly pointed at, at its foot or at its top, is what is meant.
        let from_corner = |point: V2| {
            let corners = rooms(context).flat_map(|room| room.region.corners());
            corners.map(|corner| corner.distance(point)).fold(f64::INFINITY, f64::min)
        };
        let mut readings = [Some(usual), on_ground, Some(context.on_plane(pointer, floor))].into_iter().flatten();
        readings.find(|&point| from_corner(point) < context.tile() && !pointer.modifiers.free).unwrap_or(usual)
    }
}
