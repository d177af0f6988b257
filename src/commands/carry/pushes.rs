//! A wall that is pushed takes along what rests on it or stands against it.

use super::succession::Succession;
use super::{Draft, Edit};
use crate::commands::decks::Deck;
use crate::commands::motion::Motion;
use crate::construct::Floorplan;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Plane, Region, Segment, V2};
use crate::lot::{Entity, FloorOpening, Id, Milli, Point, Roof, Settings, Side, Storey};

/// What is nearer than this to a wall's centre line stands against the wall.
const AGAINST: f64 = 0.3;

/// One side of a room, and how far it has moved.
pub(super) struct RoomSide {
    pub storey: Storey,
    /// Where it was, with the room on its normal's side.
    pub line: Segment,
    /// Where it is now.
    pub moved: Segment,
    /// Its place in the plan from before the edit.
    pub room: usize,
    pub is_outer: bool,
    /// Into the room. It is 0 unless the wall has stayed parallel.
    inward: f64,
    /// Its wall has been bent, or its curve has changed.
    is_rebowed: bool,
}

impl RoomSide {
    fn is_pushed(&self) -> bool {
        self.inward.abs() > TOUCH
    }

    /// Pushed, or turned.
    fn is_displaced(&self) -> bool {
        self.line.across(self.moved.a).abs().max(self.line.across(self.moved.b).abs()) > TOUCH
    }

    pub fn runs_along(&self, region: &Region) -> bool {
        let outside = self.line.shifted(-5.0 * TOUCH);
        region.spans(&outside).iter().any(|[from, to]| to - from > 20.0 * TOUCH)
    }
}

fn room_sides(edit: &Edit, draft: &Draft, plan: &Floorplan) -> Vec<RoomSide> {
    let mut sides = Vec::new();
    for stretch in plan.stretches.iter().filter(|stretch| stretch.divides()) {
        let id = stretch.walls[0];
        let descent = draft.wall(id).and_then(|now| edit.descent(id, now));
        let descent = descent.filter(|_| !edit.intent.departed.contains(&id));
        for (line, room) in [stretch.line.reversed(), stretch.line].into_iter().zip(stretch.rooms) {
            let Some(room) = room else { continue };
            let moved =
                descent.as_ref().map_or(line, |descent| Segment::new(descent.carried(line.a), descent.carried(line.b)));
            let is_rebowed = descent.as_ref().is_some_and(|descent| descent.rebowed.is_some());
            let is_parallel = (line.across(moved.a) - line.across(moved.b)).abs() < 2.0 * TOUCH;
            let inward = if is_parallel && !is_rebowed { line.across(moved.middle()) } else { 0.0 };
            sides.push(RoomSide {
                storey: stretch.storey,
                line,
                moved,
                room,
                is_outer: stretch.rooms.contains(&None),
                inward,
                is_rebowed,
            });
        }
    }
    sides
}

impl Draft {
    pub(super) fn push_neighbours(&mut self, edit: &Edit, old_plan: &Floorplan, rooms: &Succession) {
        if !edit.intent.pushes {
            return;
        }
        let sides = room_sides(edit, self, old_plan);
        let followed = self.push_decks(&sides, old_plan);
        self.fill_decks_to_bows(&sides, old_plan, &followed);
        for (id, entity) in edit.before.entities() {
            if self.lot.entity(id) != Ok(entity) {
                continue;
            }
            if let Entity::Roof(roof) = entity {
                let stretched = over_its_walls(roof, &sides, self.settings());
                self.edit_if_allowed(id, |entity| *entity = Entity::Roof(stretched));
            } else if let Entity::FloorOpening(opening) = entity {
                let stretched = to_its_walls(opening, &sides);
                self.edit_if_allowed(id, |entity| *entity = Entity::FloorOpening(stretched));
            } else if entity.is_loose() {
                self.push_loose(id, entity, &sides, rooms);
            }
        }
    }

    /// A deck goes with the wall if it can slide along any others that it touches. If not, it is stretched to the wall.
    /// Returns where those that went had been.
    fn push_decks(&mut self, sides: &[RoomSide], old_plan: &Floorplan) -> Vec<Region> {
        let mut decks: Vec<(Deck, &RoomSide)> = Vec::new();
        for side in sides.iter().filter(|side| side.is_outer && (side.is_displaced() || side.is_rebowed)) {
            let near = self.decks_near(side.storey.level, side.line.bounds().grown(AGAINST));
            decks.extend(near.into_iter().filter(|deck| side.runs_along(&deck.region)).map(|deck| (deck, side)));
        }
        let mut moved: Vec<&Deck> = Vec::new();
        for (deck, side) in &decks {
            if moved.iter().any(|other| other.region == deck.region) {
                continue;
            }
            let by = side.line.normal() * side.inward;
            let mut beside = sides.iter().filter(|other| other.storey.level == deck.storey.level && other.is_outer);
            let is_held = beside.any(|other| {
                let is_left_behind = (by.dot(other.line.normal()) - other.inward).abs() > TOUCH;
                is_left_behind && other.runs_along(&deck.region)
            });
            let slide = |draft: &mut Self| {
                side.is_pushed() && !is_held && draft.attempt(|draft| draft.shift_deck(deck, Motion::shift(by)))
            };
            if self.relay_porch(deck, side, sides, old_plan) || slide(self) {
                moved.push(deck);
            } else if !side.is_rebowed {
                self.stretch_deck(deck, side);
            }
        }
        moved.into_iter().map(|deck| deck.region.clone()).collect()
    }

    /// A deck is laid on up to a wall that has been bowed away from it.
    fn fill_decks_to_bows(&mut self, sides: &[RoomSide], old_plan: &Floorplan, followed: &[Region]) {
        let mut filled: Vec<Region> = Vec::new();
        for side in sides.iter().filter(|side| side.is_outer && side.is_rebowed) {
            if followed.iter().any(|deck| side.runs_along(deck)) {
                continue;
            }
            let level = side.storey.level;
            let near = self.decks_near(level, side.line.bounds().grown(AGAINST));
            let Some(deck) = near.iter().find(|deck| side.runs_along(&deck.region)) else { continue };
            let inside = side.line.shifted(5.0 * TOUCH).middle();
            if filled.iter().any(|gap| gap.contains(inside)) {
                continue;
            }
            let vacated = self.outdoors(level, &old_plan.rooms[side.room].region);
            if let Some(gap) = vacated.pieces().find(|gap| gap.contains(inside)) {
                self.lay_floor(deck.storey, &gap, Some((deck.covers[0].1, true)));
                filled.push(gap);
            }
        }
    }

    fn stretch_deck(&mut self, deck: &Deck, side: &RoomSide) {
        for (region, material) in &deck.covers {
            for span in region.spans(&side.line.shifted(-5.0 * TOUCH)) {
                let touched = side.line.stretch(span);
                // Well past the wall, which then cuts it off.
                let reach = 2.0 * side.line.across(side.moved.a).max(side.line.across(side.moved.b)).max(0.0);
                let gap = Region::simple(touched.strip([0.0, reach])).where_positive(-side.moved.distance_plane());
                self.lay_floor(deck.storey, &self.outdoors(deck.storey.level, &gap), Some((*material, true)));
            }
        }
    }

    /// What stands against the wall stays against it. What stands further in is pushed once the wall reaches it.
    fn push_loose(&mut self, id: Id, entity: &Entity, sides: &[RoomSide], rooms: &Succession) {
        let corners = entity.corners(self.settings());
        let level = entity.storey().map(|storey| storey.level);
        let holds = |region: &Region, by: V2| {
            corners.iter().all(|&corner| region.contains(corner + by) || region.edge_distance(corner + by) < AGAINST)
        };
        for side in sides.iter().filter(|side| side.is_pushed() && Some(side.storey.level) == level) {
            let Some(&(heir, passage)) = rooms.heirs_of(side.room).first() else { continue };
            let (first, last) = Plane::through(side.line.a, 0.0, side.line.direction()).range(corners.iter().copied());
            let is_in_front = last > TOUCH && first < side.line.length() - TOUCH;
            let gap = side.line.distance_plane().range(corners.iter().copied()).0;
            let distance = if gap < AGAINST { side.inward } else { (side.inward - gap + AGAINST / 2.0).max(0.0) };
            let by = side.line.normal() * distance;
            let is_in_room = gap > -AGAINST && holds(&passage.old.region, V2::ZERO);
            if is_in_front && is_in_room && distance != 0.0 && holds(&heir.room.region, by) {
                return self.edit_if_allowed(id, |entity| Motion::shift(by).apply(entity));
            }
        }
    }
}

/// The corners of a floor opening that lie against a wall stay against it.
fn to_its_walls(opening: &FloorOpening, sides: &[RoomSide]) -> FloorOpening {
    let middle = opening.region().inner_point();
    let follow = |corner: &Point| {
        let mut moves: Vec<V2> = Vec::new();
        for side in sides.iter().filter(|side| side.is_pushed() && side.storey == opening.storey()) {
            let by = side.line.normal() * side.inward;
            let is_against = side.line.distance(corner.get()) < AGAINST && side.line.across(middle) > 0.0;
            if is_against && moves.iter().all(|other| other.distance(by) > TOUCH) {
                moves.push(by);
            }
        }
        Point::from(corner.get() + moves.into_iter().sum::<V2>())
    };
    FloorOpening { outline: opening.outline.iter().map(follow).collect(), ..opening.clone() }
}

/// A side of a roof goes with the outer walls that it rests on or leans against, if they have all moved alike.
fn over_its_walls(roof: &Roof, sides: &[RoomSide], settings: &Settings) -> Roof {
    let mut stretched = roof.clone();
    for side in Side::ALL {
        let edge = side.edge(&roof.frame(), roof.rect(settings));
        let mut moves = Vec::new();
        for wall in sides.iter().filter(|wall| wall.is_outer && edge.overlap(&wall.line, 2.0 * TOUCH).is_some()) {
            let is_over_room = wall.line.normal().dot(edge.normal()) > 0.0;
            if is_over_room && roof.level == wall.storey.level + 1 {
                moves.push(Milli::new(wall.inward));
            } else if !is_over_room && roof.level == wall.storey.level {
                moves.push(Milli::new(-wall.inward));
            }
        }
        moves.dedup();
        if let [inward] = moves[..] {
            *stretched.extent_mut(side) = roof.extent(side) - inward;
        }
    }
    // The anchor must stay inside the footprint.
    for side in Side::ALL {
        let lacking = stretched.extent(side).min(Milli::ZERO);
        stretched.at = stretched.frame().place(side.outward() * lacking.get()).into();
        *stretched.extent_mut(side) = stretched.extent(side) - lacking;
        *stretched.extent_mut(side.opposite()) = stretched.extent(side.opposite()) + lacking;
    }
    stretched
}
