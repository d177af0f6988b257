//! What is drawn: a lot or a part of it, as it stood at one moment.

use crate::commands::{Belongings, Draft};
use crate::construct::roof::{Measure, RoofBody};
use crate::construct::room::Room;
use crate::construct::wall::{Hole, Piece, Role};
use crate::construct::{Part, Scene, Surface, View};
use crate::exchange::Scope;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, Rect, Region, Segment, V2, bearing_of, plan};
use crate::lot::{Entity, Id, Lot, Milli, OpeningKind, Phrase, Result, WallKind};
use crate::quantities::{LetteredSlope, Lettering, OpeningCount, Takeoff, TakeoffOptions};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use tsify::Tsify;

/// What stands this near a house is drawn with it.
const NEAR_HOUSE: f64 = 1.0;
/// A deck that reaches further from the house belongs to the garden.
const WIDEST_PORCH: f64 = 5.0;

/// What the areas of rooms are measured to.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Areas {
    /// The centre lines of their walls.
    Centre,
    /// The faces of their walls.
    Inner,
}

pub struct Subject {
    pub lot: Lot,
    pub scene: Rc<Scene>,
    pub lettering: Lettering,
    pub areas: Areas,
    /// Of its roofs.
    pub measures: Vec<Rc<Measure>>,
    pub slopes: Vec<LetteredSlope>,
    pub openings: Vec<OpeningCount>,
    /// Where each leaves its gutter.
    pub downpipes: Vec<V2>,
    pub chosen: Option<Belongings>,
    /// Round its walls and roofs.
    pub house: Rect,
}

/// The axes that most of some lines run along. The many sides of a turret have none. They are turned by at most 45°.
pub fn main_axes(lines: impl Iterator<Item = Segment>) -> Option<Frame> {
    const LEAST_SHARE: f64 = 0.4;
    let mut lengths: BTreeMap<i32, (f64, Segment)> = BTreeMap::new();
    for line in lines {
        let tenths = (bearing_of(line.direction()) * 10.0).round() as i32 % 900;
        let (sum, longest) = lengths.entry(tenths).or_insert((0.0, line));
        *sum += line.length();
        if line.length() > longest.length() {
            *longest = line;
        }
    }
    let all: f64 = lengths.values().map(|(sum, _)| sum).sum();
    let (sum, line) = lengths.into_values().max_by_key(|(sum, _)| Milli::new(*sum))?;
    (sum >= LEAST_SHARE * all).then(|| Frame::new(V2::ZERO, (bearing_of(line.direction()) + 45.0) % 90.0 - 45.0))
}

impl Subject {
    pub fn of(draft: &Draft, ids: Option<&[Id]>, areas: Areas, lettering: Lettering) -> Result<Self> {
        let (slopes, openings) = Takeoff::marks(draft, &TakeoffOptions { waste: None, ids: ids.map(Vec::from) })?;
        let chosen = draft.chosen(ids)?;
        let mut measures = draft.built().measures(&[Rect::EVERYWHERE]);
        let has = |roof: Id| chosen.as_ref().is_none_or(|chosen| chosen.ids.contains(&roof));
        measures.retain(|measure| has(measure.roof));
        let pipes = draft.built().gutters().into_iter().filter(|run| has(run.roof)).flat_map(|run| run.downpipes);
        let downpipes = pipes.map(|pipe| plan(pipe[0])).collect();
        let (lot, scene) = (draft.lot().clone(), draft.scene());
        let subject =
            Self { lot, scene, lettering, areas, measures, slopes, openings, downpipes, chosen, house: Rect::EMPTY };
        Ok(Self { house: subject.find_house(), ..subject })
    }

    pub fn has(&self, id: Id) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen.ids.contains(&id))
    }

    /// Whether it takes in a room or a deck.
    pub fn has_floor(&self, level: u8, region: &Region) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| !chosen.floor_within(level, region).is_empty())
    }

    pub fn entities(&self) -> impl Iterator<Item = (Id, &Entity)> {
        self.lot.entities().filter(|&(id, _)| self.has(id))
    }

    pub fn rooms(&self) -> Vec<&Room> {
        let mut rooms = self.scene.rooms.sorted();
        rooms.retain(|room| room.is_indoors() && self.has_floor(room.storey.level, &room.region));
        rooms
    }

    pub fn roofs(&self) -> Vec<&RoofBody> {
        let mut roofs = self.scene.roofs.sorted();
        roofs.retain(|roof| self.has(roof.owner));
        roofs
    }

    /// With the fences and the railings.
    pub fn pieces(&self) -> Vec<&Piece> {
        let mut pieces = self.scene.walls.sorted();
        pieces.retain(|piece| self.has(piece.owner));
        pieces
    }

    /// Those of which something stands.
    pub fn walls(&self) -> Vec<&Piece> {
        let mut walls = self.pieces();
        walls.retain(|piece| piece.role != Role::Open && !piece.solid.prisms().is_empty());
        walls
    }

    pub fn decks(&self) -> impl Iterator<Item = (u8, &Region)> {
        let decks = self.scene.slabs.sorted().into_iter().filter(|slab| slab.is_deck);
        decks.map(|slab| (slab.storey.level, &slab.region)).filter(|&(level, region)| self.has_floor(level, region))
    }

    /// Its porches and terraces. A deck that leads away, as a drive does, is cut off near the house.
    pub fn decks_of_house(&self) -> Vec<(u8, Region)> {
        let widest = self.house.grown(WIDEST_PORCH);
        let near = Region::from(self.house.grown(NEAR_HOUSE));
        let pieces = self.decks().flat_map(|(level, deck)| deck.pieces().map(move |piece| (level, piece)));
        let adjoining = pieces.filter(|(_, deck)| deck.bounds().touches(&self.house));
        let trimmed = |(level, deck): (u8, Region)| {
            let is_porch = widest.holds(&deck.bounds());
            (level, if is_porch { deck } else { deck.intersection(&near) })
        };
        adjoining.map(trimmed).filter(|(_, deck)| !deck.is_empty()).collect()
    }

    /// Round the house with its porches, and with room for their steps.
    pub fn surrounds(&self) -> Rect {
        self.decks_of_house().iter().fold(self.house, |all, (_, deck)| all.union(deck.bounds())).grown(NEAR_HOUSE)
    }

    /// Round its walls and roofs, or where it has none, round its shapes and decks.
    fn find_house(&self) -> Rect {
        let walls = self.walls().into_iter().map(|wall| wall.outline.bounds());
        let built = walls.chain(self.roofs().into_iter().map(|roof| roof.bounds)).fold(Rect::EMPTY, Rect::union);
        if !built.is_empty() {
            return built;
        }
        let shapes = self.scene.parts().filter(|part| part.surface == Surface::Shape);
        let chosen = shapes.filter(|part| part.owner.is_some_and(|id| self.has(id))).map(|part| part.bounds.plan());
        chosen.chain(self.decks().map(|(_, deck)| deck.bounds())).fold(Rect::EMPTY, Rect::union)
    }

    /// What a room lacks of its floor, as over stairs.
    pub fn void_in(&self, room: &Room) -> Region {
        let slabs = self.scene.slabs.near(room.region.bounds()).into_iter();
        let open =
            room.region.minus_all(slabs.filter(|slab| (slab.top - room.floor).abs() < TOUCH).map(|slab| &slab.region));
        // Under a lowered roof the floor ends short of the room's edge.
        let is_well =
            |piece: &Region| room.is_drawn() || piece.corners().any(|corner| room.region.edge_distance(corner) > 0.5);
        Region::union_of(&open.pieces().filter(is_well).collect::<Vec<_>>())
    }

    /// False for a space under a roof that has no stairs, door, window, furniture or name.
    pub fn is_lived_in(&self, room: &Room) -> bool {
        let level = room.storey.level;
        let is_use = |entity: &Entity| match entity {
            Entity::LotObject(object) => object.level == level && room.region.contains(object.at.get()),
            Entity::Stairs(stairs) => stairs.level + 1 == level && room.region.contains(stairs.at.get()),
            _ => false,
        };
        let is_at = |room: &Room, hole: &Hole| {
            room.storey.level == hole.storey.level
                && room.region.touches(&Rect::square(hole.line.middle(), 0.01).into())
        };
        // A window of the room next door may look out over it.
        let is_own = |hole: &&Hole| {
            let is_next_door =
                || self.scene.rooms.near(hole.line.bounds()).iter().any(|other| other.is_drawn() && is_at(other, hole));
            hole.fits && is_at(room, hole) && (hole.design.kind() == OpeningKind::Door || !is_next_door())
        };
        room.is_drawn()
            || room.mark.name.is_some()
            || level == 1
            || self.scene.holes.near(room.region.bounds()).iter().any(is_own)
            || self.entities().any(|(_, entity)| is_use(entity))
    }

    /// The levels that are worth a plan.
    pub fn levels(&self) -> BTreeSet<u8> {
        let lived_in = self.rooms().into_iter().filter(|room| self.is_lived_in(room));
        let drawn = self.walls().into_iter().filter(|wall| wall.role == Role::Drawn).map(|wall| wall.storey.level);
        let shapes = self.entities().filter(|(_, entity)| entity.is_block_out());
        let on_ground =
            shapes.filter_map(|(_, shape)| shape.storey()).map(|storey| storey.level).filter(|&level| level == 1);
        drawn
            .chain(lived_in.map(|room| room.storey.level))
            .chain(self.decks().map(|(level, _)| level))
            .chain(on_ground)
            .collect()
    }

    /// Those of the house as a whole.
    pub fn axes(&self) -> Frame {
        let walls = self.walls().into_iter().filter(|wall| wall.rounding.is_none()).map(|wall| wall.line);
        let rims = self.roofs().into_iter().flat_map(|roof| &roof.rims).filter(|rim| rim.rounding.is_none());
        main_axes(walls.chain(rims.map(|rim| rim.line))).unwrap_or(Frame::LOT)
    }

    /// A fence would stand in front of the house.
    pub fn is_of_fence(&self, id: Id) -> bool {
        let host = self.lot.entity(id).ok().and_then(Entity::host).unwrap_or(id);
        self.lot.entity(host).ok().and_then(Entity::as_wall).is_some_and(|wall| wall.kind == WallKind::Fence)
    }

    /// All that is built, without the furniture, the garden and the ground.
    pub fn parts(&self) -> Vec<Part> {
        let (lot, scene) = (&self.lot, self.scene.clone());
        let scope = Scope { lot, scene, chosen: self.chosen.clone(), ground: false, ornament: true };
        let surrounds = self.surrounds();
        let is_of_house = |part: &&Part| {
            let is_loose = matches!(part.surface, Surface::Object | Surface::Garden | Surface::Water);
            let area = part.bounds.plan();
            let is_near = if part.surface == Surface::Shape {
                self.house.contains(area.centre())
            } else {
                surrounds.touches(&area)
            };
            is_near && !is_loose && View::WHOLE.shows(part) && !part.owner.is_some_and(|id| self.is_of_fence(id))
        };
        let groups = self.scene.groups.sorted().into_iter();
        let of_ground = self.scene.ground.iter().flat_map(|patch| patch.groups()).map(Rc::as_ref);
        let parts = groups.chain(of_ground).flat_map(|group| group.parts());
        parts.filter(is_of_house).filter_map(|part| scope.share_of(part)).collect()
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.lettering.lexicon.say(phrase)
    }
}
