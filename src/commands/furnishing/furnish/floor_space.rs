//! What is left of a room as it is furnished.

use crate::commands::Draft;
use crate::commands::furnishing::layout::Group;
use crate::commands::furnishing::site::{Bulk, Site, is_door};
use crate::construct::roof::RoofBody;
use crate::construct::room::Room;
use crate::geometry::{Plane, Rect, Region, Ring, Segment, V2, ring};
use crate::lot::{Entity, Id, LotObject, Mount, ObjectKind, Occupancy, Role};
use std::rc::Rc;

/// How far the floor is kept clear before a door, before a window, and round stairs.
const DOOR_ROOM: f64 = 0.9;
const WINDOW_ROOM: f64 = 0.6;
const STAIR_ROOM: f64 = 0.7;
/// What stands before a window may be this much higher than its sill.
const OVER_SILL: f64 = 0.06;
/// A unit up to this height is a worktop with a tap, and is in a window's way only as high as that top.
const TAP_HEIGHT: f64 = 1.25;
const WORKTOP: f64 = 0.9;
/// The heights that someone who uses a piece needs clear before it, and how far a chair is drawn back.
const STANDING: [f64; 2] = [0.05, 1.0];
const DRAWN_BACK: f64 = 0.3;
/// In an attic, pieces have their backs to the line where the roof is this high.
const LOW_ROOF: f64 = 1.3;

#[derive(Clone)]
pub struct FloorSpace<'a> {
    pub site: Rc<Site<'a>>,
    pub level: u8,
    /// Those of the site that look into the room.
    pub faces: Rc<[Segment]>,
    /// Where the roof comes down too low to stand under, with the room on each one's normal.
    pub eaves: Rc<[Segment]>,
    /// The room's plan without its stairwells.
    pub floor: Rc<Region>,
    floor_height: f64,
    roofs: Rc<[Rc<RoofBody>]>,
    /// What is taken, and what must stay clear. Two of the second may overlap.
    solids: Vec<Bulk>,
    clearances: Vec<Bulk>,
    /// Rugs, which are only in each other's way, and the same for what hangs from the ceiling.
    rugs: Vec<Bulk>,
    lamps: Vec<Bulk>,
    /// The low units, which a run goes on from.
    pub units: Vec<LotObject>,
}

impl<'a> FloorSpace<'a> {
    /// The objects that are `leaving` are not in the way.
    pub fn of(draft: &'a Draft, room: &Room, leaving: &[Id]) -> Self {
        let (level, area) = (room.storey.level, room.region.bounds().grown(0.5));
        let site = Rc::new(draft.site(level, area, &|id, _| leaving.contains(&id)));
        let looks_in = |face: &&Segment| room.region.contains(face.shifted(0.02).middle());
        let slabs = draft.built().slabs(area);
        let floors = Region::union_of(slabs.iter().filter(|slab| slab.storey == room.storey).map(|slab| &slab.region));
        let roofs = draft.built().roofs(area);
        let mut space = Self {
            level,
            eaves: eaves_of(room, &roofs, &site.faces).into(),
            faces: site.faces.iter().filter(looks_in).copied().collect(),
            floor: if room.is_indoors() { room.region.intersection(&floors) } else { room.region.clone() }.into(),
            floor_height: room.floor,
            roofs: roofs.into(),
            solids: Vec::new(),
            clearances: site
                .holes
                .iter()
                .filter(|hole| is_door(hole))
                .map(|door| site.before(door, DOOR_ROOM))
                .collect(),
            rugs: Vec::new(),
            lamps: Vec::new(),
            units: Vec::new(),
            site: site.clone(),
        };
        for object in &site.objects {
            space.take(object, 0.0);
        }
        space.keep_clear_of_structure(draft, room, area);
        space
    }

    /// A piece that the room had already, and that could be the first of a group.
    pub fn lead_of(&self, group: &Group) -> Option<&LotObject> {
        let is_lead = |object: &&LotObject| group.members[0].kinds.contains(&object.kind);
        self.site.objects.iter().filter(is_lead).find(|object| self.floor.contains(object.at.get()))
    }

    /// Stairs at either end, and columns and shapes.
    fn keep_clear_of_structure(&mut self, draft: &Draft, room: &Room, area: Rect) {
        for stored in draft.built().entries(&[area]) {
            let Some((id, entity)) = stored.entity() else { continue };
            let Some(level) = entity.storey().map(|storey| storey.level) else { continue };
            let (reach, heights) = (draft.built().reach_of(id), [0.0, f64::INFINITY]);
            let bulk = |margin: f64| Bulk { plan: reach.grown(margin).corners().to_vec(), heights };
            // Of the garden's plots, only a pool can be in a room.
            let is_solid = entity.occupancy() == Occupancy::Solid || matches!(entity, Entity::Pool(_));
            if let Entity::Stairs(_) = entity {
                if (level..=level + 1).contains(&self.level) && room.region.contains(reach.centre()) {
                    self.clearances.push(bulk(STAIR_ROOM));
                }
            } else if level == self.level && is_solid {
                self.solids.push(bulk(0.0));
            }
        }
    }

    pub fn kind_of(&self, object: &LotObject) -> &'a ObjectKind {
        self.site.lot.object_kind(&object.kind).expect("a checked object's kind is known")
    }

    fn is_on_floor(&self, bulk: &Bulk) -> bool {
        let crosses_edge = |side: Segment| self.floor.edges().any(|edge| edge.crossing(&side).is_some());
        self.floor.contains(bulk.plan[0])
            && !ring::edges(&bulk.plan).any(crosses_edge)
            && !self.site.is_in_wall(&bulk.plan)
    }

    /// Whether the roofs leave this height over all of a plan.
    fn has_headroom(&self, plan: &[V2], height: f64) -> bool {
        let mut slopes = self.roofs.iter().flat_map(|roof| &roof.kept);
        !slopes.any(|slope| {
            let is_low = |&corner: &V2| (-0.3..height).contains(&(slope.under.at(corner) - self.floor_height));
            plan.iter().any(|corner| is_low(corner) && slope.region.contains(*corner))
        })
    }

    /// Whether a plan is in no wall, and not beyond the eaves.
    pub fn is_within(&self, plan: &Ring) -> bool {
        let is_over_floor = plan.iter().all(|&corner| self.floor.contains(corner));
        is_over_floor && !self.site.is_in_wall(plan) && self.has_headroom(plan, LOW_ROOF)
    }

    /// Whether a piece would hide any of a window, if it were lifted by this much.
    pub fn would_cover_window(&self, object: &LotObject, lift: f64) -> bool {
        let kind = self.kind_of(object);
        let Bulk { plan, heights: [foot, top] } = Bulk::of(object, kind);
        let top = if kind.role == Role::Unit && top < TAP_HEIGHT { top.min(WORKTOP) } else { top };
        let bulk = Bulk { plan, heights: [foot + lift, top + lift - OVER_SILL] };
        self.site.holes.iter().any(|hole| bulk.meets(&self.site.before(hole, WINDOW_ROOM)))
    }

    /// `face` is that of the wall that its group is against.
    pub fn has_room_for(&self, object: &LotObject, access: f64, face: Option<&Segment>) -> bool {
        let kind = self.kind_of(object);
        let bulk = Bulk::of(object, kind);
        let meets_any = |others: &[Bulk]| others.iter().any(|other| other.meets(&bulk));
        if kind.role == Role::Rug {
            return !self.rugs.iter().any(|rug| rug.meets(&flat(&bulk))) && self.is_on_floor(&bulk);
        }
        if kind.mount == Mount::Ceiling {
            return self.lamps.is_empty()
                && self.is_on_floor(&bulk)
                && self.has_headroom(&bulk.plan, 2.0 + object.extent().y);
        }
        let is_held = |face: &Segment| [object.back().a, object.back().b].iter().all(|&end| face.distance(end) < 0.02);
        if kind.mount == Mount::Wall && !face.is_some_and(is_held) {
            return false;
        }
        let is_in_the_way =
            kind.role != Role::Curtain && (meets_any(&self.clearances) || self.would_cover_window(object, 0.0));
        if is_in_the_way || meets_any(&self.solids) || !self.is_on_floor(&bulk) {
            return false;
        }
        self.has_headroom(&bulk.plan, bulk.heights[1]) && before(object, access).is_none_or(|zone| self.is_clear(&zone))
    }

    fn is_clear(&self, zone: &Bulk) -> bool {
        !self.solids.iter().any(|solid| solid.meets(zone)) && self.is_on_floor(zone)
    }

    pub fn take(&mut self, object: &LotObject, access: f64) {
        let kind = self.kind_of(object);
        let bulk = Bulk::of(object, kind);
        match (kind.role, kind.mount) {
            (Role::Rug, _) => self.rugs.push(flat(&bulk)),
            (_, Mount::Ceiling) => self.lamps.extend(self.floor.contains(object.at.get()).then_some(bulk)),
            _ => self.solids.push(bulk),
        }
        self.clearances.extend(before(object, access));
        if matches!(kind.role, Role::Unit | Role::Corner)
            && kind.mount == Mount::Floor
            && object.extent().y < TAP_HEIGHT
        {
            self.units.push(object.clone());
        }
    }

    /// Takes a chair that is partly under a table, if it can be drawn back from there.
    pub fn take_seat(&mut self, chair: &LotObject) -> bool {
        let Rect { min, max } = chair.rect().grown(-0.02);
        let behind = Rect { min: min.with_y(0.0), max: max + V2::Y * DRAWN_BACK };
        let zone = Bulk { plan: chair.frame().ring(behind), heights: STANDING };
        let own = Bulk { plan: chair.frame().ring(Rect { max, ..behind }), heights: STANDING };
        let is_free = self.is_clear(&zone) && !self.clearances.iter().any(|other| other.meets(&own));
        if is_free {
            self.solids.push(own);
            self.clearances.push(zone);
        }
        is_free
    }
}

fn eaves_of(room: &Room, roofs: &[Rc<RoofBody>], faces: &[Segment]) -> Vec<Segment> {
    /// An edge that is nearer than this to a wall's face is at that wall.
    const AT_WALL: f64 = 0.2;
    let slopes = roofs.iter().filter(|roof| roof.storey == room.storey).flat_map(|roof| &roof.slopes);
    let low: Vec<Region> =
        slopes.map(|slope| slope.region.where_positive(Plane::level(room.floor + LOW_ROOF) - slope.under)).collect();
    let mut eaves = Vec::new();
    for mut corners in room.region.minus(&Region::welded(&low)).rings().cloned() {
        ring::tidy(&mut corners, 0.002);
        eaves.extend(
            ring::edges(&corners).filter(|edge| faces.iter().all(|face| face.distance(edge.middle()) > AT_WALL)),
        );
    }
    eaves
}

fn flat(bulk: &Bulk) -> Bulk {
    Bulk { plan: bulk.plan.clone(), heights: [0.0, 1.0] }
}

/// The floor in front of a piece, to this depth.
fn before(object: &LotObject, depth: f64) -> Option<Bulk> {
    let Rect { min, max } = object.rect();
    let zone = Rect::new([0.9 * min.x, 0.9 * max.x], [min.y - depth, min.y - 0.02]);
    (depth > 0.0).then(|| Bulk { plan: object.frame().ring(zone), heights: STANDING })
}
