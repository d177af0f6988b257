//! Finds all that belongs with some entities, and makes a clip of it.

use super::Clip;
use super::clip::SlopePlace;
use crate::commands::party::Party;
use crate::commands::transform::lines_along;
use crate::commands::{Command, Deck, Draft, FloorPainting};
use crate::construct::Stretch;
use crate::construct::room::Room;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Rect, Region};
use crate::lot::{Entity, Entry, FloorPatch, Group, Id, Key, Labels, Lot, Milli, Pattern, Result, Storey, Wall};
use std::collections::BTreeSet;
use std::rc::Rc;

/// What is chosen beside some entities, and has no id.
#[derive(Default)]
pub struct Besides {
    /// It comes with all that is in it.
    pub room: Option<Room>,
    /// It comes alone.
    pub deck: Option<Deck>,
}

/// A clip, with what is known of it only in the lot that it was taken from.
pub(super) struct Taken {
    pub clip: Clip,
    pub party: Party,
    /// The floors that are its own.
    pub floors: Vec<(Storey, Region)>,
}

impl Draft {
    /// Text that any lot can paste.
    pub fn copy(&self, ids: &[Id], together: bool, besides: Besides) -> Result<String> {
        Ok(self.take_whole(ids, together, besides)?.clip.text())
    }

    /// The commands that remove what a copy takes, but for the walls that the rooms which stay need.
    pub fn removal_of(&self, ids: &[Id], besides: Besides) -> Vec<Command> {
        let Ok(Taken { clip, party, .. }) = self.take(ids, true, besides, &|_| true) else { return Vec::new() };
        let is_needed = |stretch: &&Stretch| {
            let goes = stretch.rooms.map(|room| room.map(|room| party.rooms.contains(&room)));
            goes.contains(&Some(true)) && goes.contains(&Some(false))
        };
        let needed: BTreeSet<Id> =
            party.plan.stretches.iter().filter(is_needed).flat_map(|stretch| &stretch.walls).copied().collect();
        let stays = |&id: &Id| needed.contains(&self.lot.entity(id).ok().and_then(Entity::host).unwrap_or(id));
        let clear = |deck: &Deck| {
            Command::PaintFloor(FloorPainting::removal(deck.storey, deck.region.inner_point().into(), true))
        };
        let ids = clip.ids.into_iter().filter(|id| !stays(id)).collect();
        let erase = |(id, line): (Id, Curve)| {
            let from = line.a.into();
            let to = line.b.into();
            let bulge = Milli::new(line.bulge);
            Some(Command::EraseWalls { level: self.wall(id)?.level, from, to, bulge })
        };
        let erasures = self.unshared_lacking_lines(&party).into_iter().filter_map(erase);
        party.decks.iter().map(clear).chain([Command::Remove { ids }]).chain(erasures).collect()
    }

    /// As [`Self::take`], with the stretches of other walls that its rooms need to be closed.
    pub(super) fn take_whole(&self, ids: &[Id], together: bool, besides: Besides) -> Result<Taken> {
        let mut taken = self.take(ids, together, besides, &|_| true)?;
        for (id, line) in self.lacking_lines(&taken.party) {
            self.add_stretch(&mut taken.clip, id, line)?;
        }
        let used: BTreeSet<Pattern> =
            taken.clip.lot.entries().flat_map(|(key, entry)| entry.own_patterns(key)).collect();
        for key in used.into_iter().map(Pattern::key) {
            taken.clip.lot.set(key.clone(), self.lot.entry(&key).cloned());
        }
        Ok(taken)
    }

    /// Of the entities that are not named, only those come along that `is_wanted` accepts.
    pub(super) fn take(
        &self,
        ids: &[Id],
        together: bool,
        besides: Besides,
        is_wanted: &dyn Fn(Id) -> bool,
    ) -> Result<Taken> {
        ids.iter().try_for_each(|&id| self.lot.entity(id).map(drop))?;
        let mut party = self.party_with(ids, together, besides.room.as_ref());
        if !together {
            party.decks = self.decks_under(&party.members);
        }
        party.decks.retain(|deck| besides.deck.as_ref().is_none_or(|chosen| chosen.region != deck.region));
        party.decks.extend(besides.deck);
        party.members.retain(|&id| ids.contains(&id) || is_wanted(id));
        let mut clip = Clip {
            lot: Lot::new(self.settings().for_clip()),
            ids: self.with_dependants(&party.members),
            slopes: Vec::new(),
            ground: Milli::ZERO,
        };
        for id in clip.ids.clone() {
            self.add_entity(&mut clip, id)?;
        }
        self.add_groups(&mut clip);
        let floors = self.floors_of(&party);
        self.add_floors(&mut clip.lot, &floors, &party.decks);
        clip.ground = Milli::new(self.terrain().height(clip.anchor()));
        Ok(Taken { clip, party, floors })
    }

    /// With what is attached to them and what rests on them.
    pub(super) fn with_dependants(&self, ids: &BTreeSet<Id>) -> BTreeSet<Id> {
        let mut all = ids.clone();
        let mut open = Vec::from_iter(ids.iter().copied());
        while let Some(id) = open.pop() {
            let dependants = match self.object(id) {
                Some(object) => self.riders_of(id, object).into_iter().map(|(rider, _)| rider).collect(),
                None => self.attachments(id),
            };
            open.extend(dependants.into_iter().filter(|&other| all.insert(other)));
        }
        all
    }

    fn add_entity(&self, clip: &mut Clip, id: Id) -> Result<()> {
        let (mut entity, labels) = self.copy_of(id)?;
        if let Some(host) = entity.host().filter(|host| !clip.ids.contains(host)) {
            self.add_entity(clip, host)?;
        }
        for reference in entity.references() {
            clip.lot.set(reference.key(), self.lot.entry(&reference.key()).cloned());
        }
        if matches!(&entity, Entity::AutoRoof(roof) if !roof.paint.is_empty()) {
            let edges = self.built().bare_roof(id).map(|body| body.asked.clone()).unwrap_or_default();
            clip.slopes.extend(edges.iter().map(|edge| SlopePlace {
                roof: id,
                face: edge.face,
                eave: edge.line.middle().into(),
            }));
        }
        clip.put(id, entity, Labels { group: None, twin: None, ..labels });
        Ok(())
    }

    /// A group comes along only if all of it does, and its link does not.
    fn add_groups(&self, clip: &mut Clip) {
        for (group, members) in self.whole_groups_among(&clip.ids) {
            clip.lot.set(Key::Group(group.id), Some(Rc::new(Entry::Group(Group { link: None, ..group.clone() }))));
            for id in members {
                if let Ok((entity, labels)) = clip.lot.labelled(id) {
                    clip.put(id, entity.clone(), Labels { group: Some(group.id), ..labels.clone() });
                }
            }
        }
    }

    /// Its rooms, and the spaces under its roofs.
    fn floors_of(&self, party: &Party) -> Vec<(Storey, Region)> {
        let rooms = party.rooms.iter().map(|&index| &party.plan.rooms[index]);
        let mut floors: Vec<(Storey, Region)> = rooms.map(|room| (room.storey, room.region.clone())).collect();
        for roof in party.members.iter().filter_map(|&id| self.built().bare_roof(id)) {
            let near = self.built().rooms(&[roof.footprint.bounds()]);
            let attics = near.iter().filter(|room| !room.is_drawn() && room.storey == roof.storey);
            floors.extend(attics.map(|attic| (attic.storey, attic.region.intersection(&roof.footprint))));
        }
        floors
    }

    fn add_floors(&self, into: &mut Lot, floors: &[(Storey, Region)], decks: &[Deck]) {
        let mut put = |key: Key, entry: Entry| into.set(key, Some(Rc::new(entry)));
        let all = || {
            floors
                .iter()
                .map(|(storey, region)| (*storey, region))
                .chain(decks.iter().map(|deck| (deck.storey, &deck.region)))
        };
        let areas: Vec<Rect> = all().map(|(_, region)| region.bounds()).collect();
        for mark in self.built().marks(&areas) {
            if floors.iter().any(|(storey, region)| *storey == mark.storey() && region.contains(mark.at.get())) {
                put(mark.key(), Entry::Room((*mark).clone()));
            }
        }
        for patch in self.built().patches(&areas) {
            let own = Region::union_of(all().filter(|(storey, _)| *storey == patch.storey()).map(|(_, region)| region));
            // One that goes whole keeps its corners as they are, so that it can come back to the same hash.
            if own.grown(2.0 * TOUCH).covers(&patch.region()) {
                put(patch.key(), Entry::Floor(patch));
                continue;
            }
            for shape in patch.region().intersection(&own).shapes() {
                let piece = FloorPatch::new(shape, patch.storey(), patch.material, patch.deck);
                if !piece.is_sliver() {
                    put(piece.key(), Entry::Floor(piece));
                }
            }
        }
    }

    /// The sides of the rooms that go whose walls stay.
    pub(super) fn lacking_lines(&self, party: &Party) -> Vec<(Id, Curve)> {
        self.lacking_lines_where(party, |_| true)
    }

    /// Those of them that no other room needs.
    pub(in crate::commands) fn unshared_lacking_lines(&self, party: &Party) -> Vec<(Id, Curve)> {
        self.lacking_lines_where(party, |stretch| stretch.rooms.contains(&None))
    }

    fn lacking_lines_where(&self, party: &Party, accept: impl Fn(&Stretch) -> bool) -> Vec<(Id, Curve)> {
        let is_lacking = |stretch: &&Stretch| {
            stretch.divides()
                && accept(stretch)
                && !party.has(stretch)
                && stretch.rooms.iter().flatten().any(|room| party.rooms.contains(room))
        };
        lines_along(party.plan.stretches.iter().filter(is_lacking).collect(), &self.walls_of(party))
    }

    /// Adds a stretch of a wall as a wall of its own, with the doors and windows that are in it.
    fn add_stretch(&self, clip: &mut Clip, id: Id, line: Curve) -> Result<()> {
        let Some(wall) = self.wall(id) else { return Ok(()) };
        let part = part_along(wall, line);
        let own_id = clip.add(Entity::Wall(part.clone()), self.lot.next_id(0));
        for (_, at, mut entity, _) in self.attachments_along(id, line)? {
            if let Some((host, offset)) = entity.pose().attachment {
                (*host, *offset) = (own_id, part.offset_at(part.line().along(at)));
                clip.add(entity, own_id);
            }
        }
        Ok(())
    }
}

/// The part of a wall that lies on a line, with its paint.
pub(super) fn part_along(wall: &Wall, line: Curve) -> Wall {
    let middle = wall.line().along(line.middle());
    wall.part([middle - line.length() / 2.0, middle + line.length() / 2.0])
}

impl Clip {
    fn put(&mut self, id: Id, entity: Entity, labels: Labels) {
        self.lot.set(Key::Entity(id), Some(Rc::new(Entry::Entity(entity, labels))));
        self.lot.use_id(id);
    }

    /// Under an id that is `least` or more.
    fn add(&mut self, entity: Entity, least: Id) -> Id {
        let id = self.lot.next_id(0).max(least);
        self.put(id, entity, Labels::default());
        self.ids.insert(id);
        id
    }
}
