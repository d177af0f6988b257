//! What goes along when some entities are moved or copied: the rooms that they close, and what stands in those.

use super::Draft;
use super::decks::Deck;
use crate::construct::roof::RoofBody;
use crate::construct::room::Room;
use crate::construct::wall::{Piece, Role};
use crate::construct::{Floorplan, Stretch};
use crate::geometry::{Graph, PickByNumber, Rect, Region, Segment, V2};
use crate::lot::{Entity, Id, Storey, Wall};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What is this near a floor's edge stands on that floor.
const MARGIN: f64 = 0.15;

/// Everything that one move concerns.
pub struct Party {
    /// Those that were named, in their order, and then those that go with them.
    pub ids: Vec<Id>,
    pub members: BTreeSet<Id>,
    /// Of the rooms that the walls among them touch or enclose.
    pub plan: Floorplan,
    /// The indices of the rooms in `plan` that go.
    pub rooms: Vec<usize>,
    pub decks: Vec<Deck>,
}

impl Party {
    pub fn has(&self, stretch: &Stretch) -> bool {
        stretch.walls.iter().any(|id| self.members.contains(id))
    }

    /// The members that stand beside a room that goes.
    pub fn walls_of_its_rooms(&self) -> impl Iterator<Item = Id> {
        let is_beside = |stretch: &&Stretch| stretch.rooms.iter().flatten().any(|room| self.rooms.contains(room));
        let walls = self.plan.stretches.iter().filter(is_beside).flat_map(|stretch| &stretch.walls);
        walls.copied().filter(|id| self.members.contains(id))
    }

    /// The areas that the stretches which `accept` takes enclose by themselves, on each storey.
    pub fn enclosed_by(&self, accept: impl Fn(&Stretch) -> bool) -> Vec<(Storey, Region)> {
        let mut storeys: BTreeMap<Storey, Vec<Segment>> = BTreeMap::new();
        for stretch in self.plan.stretches.iter().filter(|stretch| stretch.divides() && accept(stretch)) {
            storeys.entry(stretch.storey).or_default().push(stretch.line);
        }
        let faces = |(storey, lines): (Storey, Vec<Segment>)| {
            Graph::new(&lines).faces(&|_| true).into_iter().map(move |face| (storey, face.region))
        };
        storeys.into_iter().flat_map(faces).collect()
    }

    /// A room goes if the walls that go enclose it, or are most of its own, by number and by length.
    fn find_rooms(&self, chosen: Option<&Room>) -> Vec<usize> {
        let enclosed = self.enclosed_by(|stretch| self.has(stretch));
        let goes = |&index: &usize| {
            let room = &self.plan.rooms[index];
            let vote = |stretch: &Stretch| stretch.line.length() * if self.has(stretch) { 1.0 } else { -1.0 };
            let is_enclosed = |(storey, region): &(Storey, Region)| {
                *storey == room.storey && region.contains(room.region.inner_point())
            };
            let walls: BTreeSet<Id> = self.plan.round(index).map(|stretch| stretch.walls[0]).collect();
            let has_most_walls = 2 * walls.intersection(&self.members).count() > walls.len();
            let is_chosen = chosen.is_some_and(|own| own.storey == room.storey && own.region == room.region);
            is_chosen
                || (has_most_walls && self.plan.round(index).map(vote).sum::<f64>() > 0.01)
                || enclosed.iter().any(is_enclosed)
        };
        (0..self.plan.rooms.len()).filter(goes).collect()
    }
}

fn do_touch(one: &Region, other: &Region) -> bool {
    one.bounds().grown(MARGIN).touches(&other.bounds()) && one.grown(MARGIN).overlaps(other)
}

impl Draft {
    /// Without `together`, nothing goes that was not named but the furnishings of the rooms that go.
    pub(super) fn party_of(&self, ids: &[Id], together: bool) -> Party {
        self.party_with(ids, together, None)
    }

    /// The same with a room that goes whatever its walls do.
    pub(super) fn party_with(&self, ids: &[Id], together: bool, room: Option<&Room>) -> Party {
        let walls = ids.iter().filter_map(|&id| self.wall(id));
        // A room that they enclose need not touch any of them.
        let area = walls
            .fold(room.map_or(Rect::EMPTY, |room| room.region.bounds()), |area, wall| area.union(wall.line().bounds()));
        let mut party = Party {
            ids: ids.to_vec(),
            members: ids.iter().copied().collect(),
            plan: self.whole_rooms_in(area),
            rooms: Vec::new(),
            decks: Vec::new(),
        };
        party.rooms = party.find_rooms(room);
        let rooms: Vec<&Room> = party.rooms.iter().map(|&index| &party.plan.rooms[index]).collect();
        let decks = if together { self.decks_going_with(&rooms, &party.members) } else { Vec::new() };
        let mut contents = self.contents_of(&rooms, &decks);
        contents.extend(ids.iter().flat_map(|&id| self.contents_of_building(id)));
        contents.retain(|&id| together || self.is_furnishing(id));
        party.ids.extend(contents.into_iter().filter(|&id| party.members.insert(id)));
        party.decks = decks;
        party
    }

    /// The walls that lie wholly on a room's outline. One that goes on past it belongs to the house.
    pub fn own_walls_of(&self, room: &Room) -> Vec<Id> {
        let is_own = |wall: &Wall| {
            let line = wall.line();
            let sides = room.region.edges().flat_map(|edge| line.overlaps(&edge.into(), 0.002));
            wall.base == room.storey.base && line.gaps(sides.collect(), 0.01).is_empty()
        };
        let near = self.walls_near(room.storey.level, room.region.bounds());
        near.into_iter().filter(|(_, wall)| is_own(wall)).map(|(id, _)| id).collect()
    }

    /// These entities, and then what goes with them in the page.
    pub fn with_company(&self, ids: &[Id]) -> Vec<Id> {
        self.party_of(ids, true).ids
    }

    /// What stands in a building or grows on it. Empty for anything else.
    fn contents_of_building(&self, id: Id) -> Vec<Id> {
        if !matches!(self.lot.entity(id), Ok(Entity::Building(_))) {
            return Vec::new();
        }
        let rooms = self.built().rooms(&[self.built().reach_of(id)]);
        let own: Vec<&Room> = rooms.iter().map(Rc::as_ref).filter(|room| room.owner == Some(id)).collect();
        let is_loose_in_it = |entity: &Entity| entity.is_loose() && !matches!(entity, Entity::Building(_));
        let mut contents = self.contents_of(&own, &[]);
        contents.retain(|&id| self.is_furnishing(id) || self.lot.entity(id).is_ok_and(is_loose_in_it));
        contents
    }

    fn is_furnishing(&self, id: Id) -> bool {
        matches!(self.lot.entity(id), Ok(Entity::LotObject(_) | Entity::Ivy(_)))
    }

    /// The floor plan of the rooms that touch an area, each with all its walls.
    fn whole_rooms_in(&self, area: Rect) -> Floorplan {
        let touched = self.built().floorplan(&[area]);
        let rings = touched.rooms.iter().flat_map(|room| room.rings_touching(&[area]));
        self.built().floorplan(&rings.chain([area]).collect::<Vec<_>>())
    }

    /// Those that go with these rooms, and those of any porches among these entities.
    fn decks_going_with(&self, rooms: &[&Room], members: &BTreeSet<Id>) -> Vec<Deck> {
        let mut decks = self.decks_held_by(rooms);
        for porch in self.decks_under(members) {
            if decks.iter().all(|deck| deck.region != porch.region) {
                decks.push(porch);
            }
        }
        decks
    }

    /// A deck has no id, so it counts as chosen when all that is built on it is, and that is more than a post or two.
    pub(super) fn decks_under(&self, members: &BTreeSet<Id>) -> Vec<Deck> {
        const FEWEST_PARTS: usize = 3;
        let is_built = |entity: &Entity| {
            matches!(entity, Entity::Column(_) | Entity::AutoRoof(_))
                || entity.as_wall().is_some_and(|wall| !wall.encloses())
        };
        let mut areas: BTreeMap<u8, Rect> = BTreeMap::new();
        for entity in members.iter().filter_map(|&id| self.lot.entity(id).ok()).filter(|entity| is_built(entity)) {
            let area = areas.entry(entity.storey().map_or(1, |storey| storey.level)).or_insert(Rect::EMPTY);
            *area = area.union(Rect::around(entity.corners(self.settings())));
        }
        let mut decks: Vec<Deck> = areas.into_iter().flat_map(|(level, area)| self.decks_near(level, area)).collect();
        decks.retain(|deck| {
            let mut parts = self.contents_of(&[], std::slice::from_ref(deck));
            parts.retain(|&id| self.lot.entity(id).is_ok_and(is_built));
            parts.len() >= FEWEST_PARTS && parts.iter().all(|id| members.contains(id))
        });
        decks
    }

    /// The decks that touch these rooms or lie on them, and touch no other.
    fn decks_held_by(&self, rooms: &[&Room]) -> Vec<Deck> {
        let area = rooms.iter().fold(Rect::EMPTY, |area, room| area.union(room.region.bounds())).grown(MARGIN);
        let levels: BTreeSet<u8> = rooms.iter().flat_map(|room| [room.storey.level, room.storey.level + 1]).collect();
        let mut decks: Vec<Deck> = levels.into_iter().flat_map(|level| self.decks_near(level, area)).collect();
        decks.retain(|deck| {
            let is_near = |room: &&Room| {
                (room.storey.level..=room.storey.level + 1).contains(&deck.storey.level)
                    && do_touch(&room.region, &deck.region)
            };
            let plan = self.built().floorplan(&[deck.region.bounds().grown(MARGIN)]);
            let holders: Vec<&Room> = plan.rooms.iter().filter(is_near).collect();
            !holders.is_empty() && holders.iter().all(|holder| rooms.contains(holder))
        });
        decks
    }

    /// What stands in these rooms, on these decks, on top of either, or on their roofs.
    pub fn contents_of(&self, rooms: &[&Room], decks: &[Deck]) -> Vec<Id> {
        let mut floors: BTreeMap<u8, Vec<&Region>> = BTreeMap::new();
        rooms.iter().for_each(|room| floors.entry(room.storey.level).or_default().push(&room.region));
        decks.iter().for_each(|deck| floors.entry(deck.storey.level).or_default().push(&deck.region));
        let areas: Vec<Rect> = floors.values().flatten().map(|region| region.bounds().grown(MARGIN)).collect();
        let entries = self.built().entries_with_roofs(&areas);
        let roofs = self.built().bare_roofs(&areas);
        let under_roofs = roofs.iter().map(|roof| roof.footprint.bounds().grown(MARGIN));
        let plan = self.built().floorplan(&under_roofs.chain(areas.iter().copied()).collect::<Vec<_>>());
        let goes = |room: &Room| rooms.iter().any(|own| own.storey == room.storey && own.region == room.region);
        let mut carrier = Carrier {
            floors: floors
                .into_iter()
                .map(|(level, regions)| (level, Region::union_of(regions).grown(MARGIN)))
                .collect(),
            other_rooms: plan.rooms.iter().filter(|room| !goes(room)).collect(),
            other_walls: BTreeSet::new(),
        };
        for stretch in plan.stretches.iter().filter(|stretch| stretch.divides()) {
            if stretch.rooms.iter().flatten().any(|&room| !goes(&plan.rooms[room])) {
                carrier.other_walls.extend(&stretch.walls);
            }
        }
        let borne: Vec<&RoofBody> = roofs
            .iter()
            .map(Rc::as_ref)
            .filter(|body| carrier.bears_roof(body.storey.level, &body.footprint))
            .collect();
        let mut contents = Vec::new();
        for (id, entity) in entries.iter().filter_map(|stored| stored.entity()) {
            let Some(Storey { level, .. }) = entity.storey() else { continue };
            let is_carried = if entity.is_roof() {
                borne.iter().any(|body| body.id == id)
            } else {
                let corners = entity.corners(self.settings());
                let middle = Rect::around(corners.iter().copied()).centre();
                let is_on = |roof: &&RoofBody| level == roof.storey.level && roof.footprint.contains(middle);
                carrier.bears(id, entity, level, &corners) || (entity.is_loose() && borne.iter().any(is_on))
            };
            if is_carried {
                contents.push(id);
            }
        }
        contents
    }

    /// Everything that makes the house at a point or within a metre of it, in order of id.
    pub fn house_at(&self, point: V2) -> Vec<Id> {
        self.with_contents(&self.house_round(point))
    }

    /// The walls of the house at a point or within a metre of it.
    pub(super) fn house_round(&self, point: V2) -> Vec<Rc<Piece>> {
        const REACH: f64 = 1.0;
        let rooms = self.built().rooms(&[Rect::around([point])]);
        let holding = rooms.iter().filter(|room| room.region.contains(point));
        let room = holding.min_by_number(|each| each.region.area());
        let distance = |piece: &Piece| match room {
            Some(room) if room.region.edge_distance(piece.line.middle()) < MARGIN => 0.0,
            _ => piece.line.distance(point),
        };
        let area = Rect::square(point, REACH).union(room.map_or(Rect::EMPTY, |room| room.region.bounds()));
        let solid = self.built().pieces(area).into_iter().filter(|piece| piece.role == Role::Drawn);
        let nearest = solid.min_by_number(|each| distance(each));
        nearest.filter(|piece| distance(piece) < REACH).map_or_else(Vec::new, |start| self.built().house_of(&start))
    }

    /// The house that a wall is part of. Empty for anything else.
    pub fn house_with(&self, wall: Id) -> Vec<Id> {
        let mut pieces = self.built().pieces(self.built().reach_of(wall)).into_iter();
        let start = pieces.find(|piece| piece.id == wall && piece.role == Role::Drawn);
        start.map_or_else(Vec::new, |start| self.with_contents(&self.built().house_of(&start)))
    }

    fn with_contents(&self, pieces: &[Rc<Piece>]) -> Vec<Id> {
        let mut owners: BTreeSet<Id> = pieces.iter().map(|piece| piece.owner).collect();
        owners.retain(|&id| self.lot.entity(id).is_ok_and(|entity| entity.host().is_none()));
        self.party_of(&Vec::from_iter(owners), true).members.into_iter().collect()
    }
}

/// The floors that move, and what stays beside them.
struct Carrier<'a> {
    /// By level, with their margins.
    floors: BTreeMap<u8, Region>,
    other_rooms: Vec<&'a Room>,
    /// Those that close the other rooms.
    other_walls: BTreeSet<Id>,
}

impl Carrier<'_> {
    /// A roof goes with what lies under most of it, and a lean-to with the only rooms that it touches.
    fn bears_roof(&self, level: u8, footprint: &Region) -> bool {
        let under = Region::union_of(self.floors.range(level.saturating_sub(1)..=level).map(|(_, floor)| floor));
        let borne = footprint.intersection(&under).area();
        let is_near = |room: &&&Room| (level.saturating_sub(1)..=level).contains(&room.storey.level);
        let mut others = self.other_rooms.iter().filter(is_near);
        borne > footprint.area() / 2.0 || (borne > 0.0 && !others.any(|room| do_touch(&room.region, footprint)))
    }

    fn bears(&self, id: Id, entity: &Entity, level: u8, corners: &[V2]) -> bool {
        let Some(floor) = self.floors.get(&level) else { return false };
        let middle = Rect::around(corners.iter().copied()).centre();
        match entity {
            Entity::Wall(wall) => {
                let middle = wall.line().middle();
                !self.other_walls.contains(&id) && corners.iter().chain([&middle]).all(|&point| floor.contains(point))
            }
            Entity::Stairs(steps) if steps.height.is_some() => corners.iter().any(|&corner| floor.contains(corner)),
            Entity::Ivy(_) => corners.iter().all(|&dab| floor.contains(dab)),
            // What hangs outside goes too, but not what is behind the wall in a room that stays.
            Entity::LotObject(object) => {
                let is_next_door = |room: &&Room| room.storey.level == level && room.region.contains(middle);
                let is_borne = floor.contains(middle) || floor.contains(object.back().middle());
                entity.is_loose() && is_borne && !self.other_rooms.iter().any(is_next_door)
            }
            _ => entity.is_loose() && floor.contains(middle),
        }
    }
}
