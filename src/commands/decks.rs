//! A deck as one thing: all the decking of one storey that hangs together.

use super::Draft;
use super::motion::Motion;
use crate::construct::Stored;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Graph, Rect, Region, Segment, SortByNumber, V2};
use crate::lot::{BASE, Code, Entry, Error, Id, Material, Milli, Point, Result, Storey, Wall};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// Decking of one storey that hangs together.
#[derive(Clone, Debug)]
pub struct Deck {
    /// That of its patches.
    pub storey: Storey,
    /// All of it.
    pub region: Region,
    /// Its parts by material, the largest first.
    pub covers: Vec<(Region, Material)>,
}

/// All the decking that hangs together at one height.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct DeckInfo {
    /// The level that it is on, where 1 is the ground floor.
    pub level: u8,
    /// Its height, if it is on level 1. On another level, that of its house's ground floor.
    pub base: Milli,
    /// In square metres.
    pub area: f64,
    /// Its outline, and then any holes.
    pub rings: Vec<Vec<Point>>,
    /// What covers most of it.
    pub material: Material,
}

/// Which deck to move, and where to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct DeckMove {
    /// The deck's level.
    pub level: u8,
    /// A point on the deck.
    pub at: Point,
    /// How far it goes in plan.
    #[serde(default)]
    #[tsify(optional)]
    pub by: Point,
    /// Its new base.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<Milli>,
}

impl Deck {
    /// As the API describes it.
    pub fn info(&self) -> DeckInfo {
        DeckInfo {
            level: self.storey.level,
            base: self.storey.base,
            area: (self.region.area() * 1e6).round() / 1e6,
            rings: self.region.rings().map(|ring| Point::list(ring)).collect(),
            material: self.covers[0].1,
        }
    }

    fn of(storey: Storey, region: Region, patches: &[(Region, Material)]) -> Self {
        let mut covers = patches.to_vec();
        covers.retain(|(patch, _)| patch.overlaps(&region));
        covers.sort_by_number(|(region, _)| -region.area());
        Self { storey, region, covers }
    }
}

fn face_at(lines: &[Segment], point: V2) -> Option<Region> {
    Graph::new(lines).faces(&|_| true).into_iter().map(|face| face.region).find(|region| region.contains(point))
}

/// The straight lines that stand for some walls. Those of an arc pass through the ends of any walls that stop on it.
fn facets_of(walls: &[(Id, Wall)]) -> Vec<Segment> {
    let lines: Vec<Curve> = walls.iter().map(|(_, wall)| wall.line()).collect();
    lines.iter().flat_map(|line| line.facets_among(&lines)).collect()
}

impl Draft {
    /// The decks of a level that come within an area.
    pub fn decks_near(&self, level: u8, area: Rect) -> Vec<Deck> {
        let mut storeys: BTreeMap<Storey, Vec<(Region, Material)>> = BTreeMap::new();
        for stored in self.deck_patches(level, area) {
            if let Entry::Floor(patch) = stored.entry.as_ref() {
                storeys.entry(patch.storey()).or_default().push((patch.region(), patch.material));
            }
        }
        let mut decks = Vec::new();
        for (storey, patches) in storeys {
            let whole = Region::union_of(patches.iter().map(|(region, _)| region));
            let near = whole.pieces().filter(|region| region.bounds().touches(&area));
            decks.extend(near.map(|region| Deck::of(storey, region, &patches)));
        }
        decks.retain(|deck| !deck.covers.is_empty());
        decks
    }

    /// The patches of decks that touch an area, with those that touch them in turn.
    fn deck_patches(&self, level: u8, area: Rect) -> Vec<Rc<Stored>> {
        let bounds_of = |stored: &Stored| match stored.entry.as_ref() {
            Entry::Floor(patch) if patch.deck && patch.level == level => Some(patch.bounds().grown(TOUCH)),
            _ => None,
        };
        let mut found = BTreeMap::new();
        let mut frontier = vec![area];
        while !frontier.is_empty() {
            for stored in self.built().entries(&std::mem::take(&mut frontier)) {
                if let Some(bounds) = bounds_of(&stored).filter(|_| !found.contains_key(&stored.key)) {
                    frontier.push(bounds);
                    found.insert(stored.key.clone(), stored);
                }
            }
        }
        found.into_values().collect()
    }

    /// The highest deck of a level over a point.
    pub fn deck_at(&self, level: u8, point: V2) -> Option<Deck> {
        self.decks_near(level, Rect::around([point])).into_iter().rfind(|deck| deck.region.contains(point))
    }

    pub(super) fn move_deck(&mut self, given: &DeckMove) -> Result<()> {
        BASE.check(&given.base)?;
        let deck = self.deck_at(given.level, given.at.get());
        let deck = deck.ok_or_else(|| Error::new(Code::NotFound, "there is no deck there").at("at"))?;
        let rise = given.base.map_or(Milli::ZERO, |base| base - deck.storey.base);
        let motion = Motion::shift(given.by.get()).with_rise(rise);
        if self.outdoors(given.level, &motion.region(&deck.region)).is_empty() {
            self.refuse(Err(Error::new(Code::DoesNotFit, "all of the deck would be indoors").at("by")))?;
        }
        self.shift_deck(&deck, motion)
    }

    /// Moves a deck with what stands on it.
    pub(super) fn shift_deck(&mut self, deck: &Deck, motion: Motion) -> Result<()> {
        for id in self.contents_of(&[], std::slice::from_ref(deck)) {
            self.move_entity(id, motion)?;
        }
        self.lay_floor(deck.storey, &deck.region, None);
        self.lay_deck(deck, motion)
    }

    /// Lays a deck again somewhere else, wherever that is outdoors.
    pub(super) fn lay_deck(&mut self, deck: &Deck, motion: Motion) -> Result<()> {
        let storey = motion.storey(deck.storey);
        storey.check()?;
        self.refuse(self.settings().check_inside("by", motion.region(&deck.region).corners()))?;
        for (region, material) in &deck.covers {
            self.lay_floor(storey, &self.outdoors(storey.level, &motion.region(region)), Some((*material, true)));
        }
        Ok(())
    }

    /// What a fill outdoors covers: the deck at a point, or else what railings, fences and walls close round it.
    pub fn outdoor_area_at(&self, storey: Storey, point: V2) -> Option<(Storey, Region)> {
        // Nothing ties railings together, so the search has to stop somewhere.
        const REACH: f64 = 50.0;
        if let Some(deck) = self.deck_at(storey.level, point) {
            return Some((deck.storey, deck.region));
        }
        let walls = self.walls_near(storey.level, Rect::square(point, REACH));
        let closed = face_at(&facets_of(&walls), point)?;
        let walls = walls.iter().map(|(_, wall)| wall);
        let base = walls
            .filter(|wall| closed.edge_distance(wall.line().middle()) < TOUCH + wall.line().slack())
            .map(|wall| wall.base)
            .max();
        Some((Storey { base: base.unwrap_or(storey.base), ..storey }, self.outdoors(storey.level, &closed)))
    }

    /// Tiles cannot follow a wall or a railing that runs across the grid, so they are cut off at it, on `start`'s side.
    pub(super) fn up_to_slanted_walls(&self, level: u8, tiles: &Region, start: V2) -> Region {
        let walls = self.walls_near(level, tiles.bounds());
        let lines = facets_of(&walls).into_iter();
        let slanted = lines.filter(|line| (line.b - line.a).abs().min_element() > TOUCH);
        let parts_them =
            |line: &Segment| [-TOUCH, TOUCH].iter().all(|&side| !tiles.spans(&line.shifted(2.0 * side)).is_empty());
        let mut lines: Vec<Segment> = slanted.filter(parts_them).collect();
        if lines.is_empty() {
            return tiles.clone();
        }
        lines.extend(tiles.edges());
        face_at(&lines, start).map_or_else(|| tiles.clone(), |face| face.intersection(tiles))
    }

    /// The part of an area that is in no room of a level.
    pub(super) fn outdoors(&self, level: u8, area: &Region) -> Region {
        let near = self.built().rooms(&[area.bounds()]);
        let rooms = near.iter();
        area.minus_all(rooms.filter(|room| room.storey.level == level && room.is_indoors()).map(|room| &room.region))
    }
}
