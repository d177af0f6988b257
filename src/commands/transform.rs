//! Moving, turning, raising and copying any set of entities.

use super::Draft;
use super::carry::{Journey, Origin};
use super::motion::Motion;
use super::party::Party;
use crate::construct::Stretch;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Region, Segment, V2, heading};
use crate::lot::{
    Code, Entity, Entry, Error, Given, Id, Key, Labels, Milli, Placement, Point, Result, Stairs, TREAD, Wall,
};
use std::collections::BTreeMap;

/// A party, and the way that each of its members goes.
struct Outing {
    party: Party,
    motion: Motion,
    /// What the ground adds to each member's rise.
    rises: BTreeMap<Id, Milli>,
}

impl Outing {
    fn motion_of(&self, id: Id) -> Motion {
        self.motion.with_rise(self.motion.rise + self.rises.get(&id).copied().unwrap_or_default())
    }

    fn motion_of_room(&self, room: usize) -> Motion {
        let mut walls = self.party.plan.round(room).flat_map(|stretch| &stretch.walls);
        walls.find(|id| self.party.members.contains(id)).map_or(self.motion, |&id| self.motion_of(id))
    }

    fn motion_of_decks(&self) -> Motion {
        self.party.rooms.first().map_or(self.motion, |&room| self.motion_of_room(room))
    }
}

impl Draft {
    pub(super) fn shift(&mut self, ids: &[Id], by: Point, together: bool) -> Result<()> {
        self.travel(self.outing(ids, Motion::shift(by.get()), together)?, together)
    }

    /// With all that is in it. Of a longer wall it takes its own stretch, or a copy if a neighbour needs that.
    pub(super) fn move_room(&mut self, level: u8, at: Point, by: Point) -> Result<()> {
        let (room, motion) = (self.required_room(level, at.get())?, Motion::shift(by.get()));
        if !room.is_drawn() {
            return Err(Error::new(Code::DoesNotFit, "this room is made by a roof; move the roof instead").at("at"));
        }
        let party = self.party_with(&self.own_walls_of(&room), true, Some(&room));
        let outing = Outing { rises: self.rises(&party, motion, true), party, motion };
        let mut openings = Vec::new();
        let walls = self.walls_of(&outing.party);
        for (id, line) in self.unshared_lacking_lines(&outing.party) {
            openings.extend(self.attachments_along(id, line)?);
            self.erase_walls(level, [line.a.into(), line.b.into()], Milli::new(line.bulge))?;
        }
        self.travel_from(&walls, &outing, true)?;
        for (id, at, entity, labels) in openings {
            self.write(Key::Entity(id), Entry::Entity(entity, labels));
            self.reattach(id, motion.point(at).into())?;
        }
        Ok(())
    }

    /// Those on one stretch of a wall, each with its place.
    pub(super) fn attachments_along(&self, wall: Id, line: Curve) -> Result<Vec<(Id, V2, Entity, Labels)>> {
        let mut found = Vec::new();
        for id in self.attachments(wall) {
            let (entity, labels) = self.copy_of(id)?;
            let at = self.place_of(&entity).map(|(_, at)| at.get()).filter(|&at| line.distance(at) < 2.0 * TOUCH);
            found.extend(at.map(|at| (id, at, entity, labels)));
        }
        Ok(found)
    }

    pub(super) fn rotate(&mut self, ids: &[Id], degrees: Milli, about: Option<Point>, together: bool) -> Result<()> {
        if !self.turn_freely(ids) {
            degrees.check_eighth_turn("degrees")?;
        }
        let Some(pivot) = self.pivot_of(ids, self.settings().tile.get())? else { return Ok(()) };
        let motion = Motion::turn(about.map_or(pivot, Point::get), degrees.as_bearing());
        self.travel(self.outing(ids, motion, together)?, together)
    }

    /// Whether they take any angle. The shell of a house is tied to the grid.
    pub fn turn_freely(&self, ids: &[Id]) -> bool {
        let is_shell = |entity: &Entity| {
            entity.is_roof()
                || entity.host().is_some()
                || matches!(entity, Entity::Wall(_) | Entity::Stairs(_) | Entity::Building(_))
        };
        !ids.is_empty() && ids.iter().all(|&id| self.lot.entity(id).is_ok_and(|entity| !is_shell(entity)))
    }

    /// One thing with an anchor turns about that, and anything else about the corner of this grid nearest its middle.
    pub fn pivot_of(&self, ids: &[Id], step: f64) -> Result<Option<V2>> {
        let mut points: Vec<V2> = Vec::new();
        for &id in ids {
            points.extend(self.copy_of(id)?.0.pose().points.into_iter().map(|point| point.get()));
        }
        Ok(match points.as_slice() {
            [] => None,
            [anchor] => Some(*anchor),
            _ => Some(Point::from(points.iter().sum::<V2>() / points.len() as f64).snapped(step).get()),
        })
    }

    /// A wall takes its whole house up, since walls make rooms only at one height.
    pub(super) fn raise(&mut self, ids: &[Id], by: Milli) -> Result<()> {
        let mut all: Vec<Id> = Vec::new();
        for &id in ids {
            self.lot.entity(id)?;
            if !all.contains(&id) {
                all.push(id);
                all.extend(self.house_with(id));
            }
        }
        all.sort_unstable();
        all.dedup();
        let motion = Motion::NONE.with_rise(by);
        self.travel(Outing { party: self.party_of(&all, true), motion, rises: BTreeMap::new() }, false)
    }

    fn outing(&self, ids: &[Id], motion: Motion, together: bool) -> Result<Outing> {
        self.check_free_to_move(ids)?;
        let party = self.party_of(ids, together);
        Ok(Outing { rises: self.rises(&party, motion, together), party, motion })
    }

    pub(super) fn check_free_to_move(&self, ids: &[Id]) -> Result<()> {
        for &id in ids {
            self.lot.entity(id)?;
        }
        if !self.are_free_to_move(ids) {
            return Err(Error::new(Code::DoesNotFit, "this roof follows its building; move the walls instead").at("id"));
        }
        Ok(())
    }

    /// A roof that follows a building goes only where that building's walls go, unless it has lost them.
    pub fn are_free_to_move(&self, ids: &[Id]) -> bool {
        let is_held = |&id: &Id| {
            let is_orphaned = || self.problem_of(id).is_some_and(|problem| problem.hidden);
            self.lot.entity(id).is_ok_and(Entity::follows_building) && !is_orphaned()
        };
        ids.iter().any(|&id| self.wall(id).is_some()) || !ids.iter().any(is_held)
    }

    fn travel(&mut self, outing: Outing, pushes: bool) -> Result<()> {
        self.travel_from(&self.walls_of(&outing.party), &outing, pushes)
    }

    /// `walls` are those of the party's plan, as they stood when that was made.
    fn travel_from(&mut self, walls: &BTreeMap<Id, Wall>, outing: &Outing, pushes: bool) -> Result<()> {
        let party = &outing.party;
        for deck in &party.decks {
            self.lay_floor(deck.storey, &deck.region, None);
        }
        for &id in &party.members {
            let entity = self.lot.entity(id)?;
            match (self.place_of(entity), entity.host()) {
                (Some((_, at)), Some(host)) if !party.members.contains(&host) => {
                    self.reattach(id, outing.motion.point(at.get()).into())?
                }
                (_, Some(_)) => {}
                (_, None) => self.move_entity(id, outing.motion_of(id))?,
            }
        }
        self.intent.departed.extend(party.walls_of_its_rooms());
        self.intent.pushes = pushes;
        self.copy_stretches(self.stretches_to_replace(party), walls, Motion::NONE)?;
        self.send_rooms(outing, walls, false)
    }

    /// Porch steps that are only raised keep their foot on the ground, and get more treads.
    pub(super) fn move_entity(&mut self, id: Id, motion: Motion) -> Result<()> {
        let settings = self.settings().clone();
        self.intent.origins.insert(id, Origin { id, motion });
        self.edit(id, |entity| match entity {
            Entity::Stairs(steps) if steps.height.is_some() && motion == Motion::NONE.with_rise(motion.rise) => {
                let treads = steps.treads(&settings);
                steps.height = steps.height.map(|height| Stairs::HEIGHT.clamp(height + motion.rise));
                let added = f64::from(steps.treads(&settings)) - f64::from(treads);
                steps.at = (steps.at.get() - heading(steps.yaw.get()) * TREAD * added).into();
            }
            other => motion.apply(other),
        })
    }

    /// The walls of its plan as they stand.
    pub(super) fn walls_of(&self, party: &Party) -> BTreeMap<Id, Wall> {
        let beside_rooms = party.plan.stretches.iter().filter(|stretch| stretch.divides() && !party.rooms.is_empty());
        let ids = beside_rooms.flat_map(|stretch| &stretch.walls);
        ids.filter_map(|&id| Some((id, self.wall(id)?.clone()))).collect()
    }

    /// The stretches that have left, of the rooms that stay and would be open without them.
    pub(super) fn stretches_to_replace<'a>(&self, party: &'a Party) -> Vec<&'a Stretch> {
        let has_left = |stretch: &Stretch| stretch.walls.iter().all(|id| self.intent.departed.contains(id));
        let staying: Vec<usize> = (0..party.plan.rooms.len()).filter(|room| !party.rooms.contains(room)).collect();
        let losing = staying.iter().filter(|&&room| party.plan.round(room).any(has_left));
        let enclosed = party.enclosed_by(|stretch| !has_left(stretch));
        let is_open = |&&room: &&usize| {
            let holds = |(storey, region): &(_, Region), room: usize| {
                let room = &party.plan.rooms[room];
                *storey == room.storey && region.contains(room.region.inner_point())
            };
            let own = enclosed.iter().find(|face| holds(face, room));
            own.is_none_or(|face| staying.iter().any(|&other| other != room && holds(face, other)))
        };
        losing.filter(is_open).flat_map(|&room| party.plan.round(room)).filter(|stretch| has_left(stretch)).collect()
    }

    fn copy_stretches(&mut self, stretches: Vec<&Stretch>, walls: &BTreeMap<Id, Wall>, motion: Motion) -> Result<()> {
        for (id, line) in lines_along(stretches, walls) {
            self.copy_into_gaps(id, &walls[&id], line, motion)?;
        }
        Ok(())
    }

    /// Gives the rooms that go the walls that they lack and their decks, and tells `carry` of them.
    fn send_rooms(&mut self, outing: &Outing, walls: &BTreeMap<Id, Wall>, is_copy: bool) -> Result<()> {
        let party = &outing.party;
        for &index in &party.rooms {
            let motion = outing.motion_of_room(index);
            self.copy_stretches(
                party.plan.round(index).filter(|stretch| !party.has(stretch)).collect(),
                walls,
                motion,
            )?;
            self.intent.journeys.push(Journey { room: party.plan.rooms[index].clone(), motion, is_copy });
        }
        party.decks.iter().try_for_each(|deck| self.lay_deck(deck, outing.motion_of_decks()))
    }

    /// Returns the copies in the order given, without what came along with its host.
    pub(super) fn duplicate(&mut self, ids: &[Id], by: Point, together: bool) -> Result<Vec<Id>> {
        let outing = self.outing(ids, Motion::shift(by.get()), together)?;
        let walls = self.walls_of(&outing.party);
        let mut copies = Vec::new();
        let mut attached = Vec::new();
        for &id in &outing.party.ids {
            let (mut entity, labels) = self.copy_of(id)?;
            if entity.host().is_some_and(|host| outing.party.members.contains(&host)) {
                continue;
            }
            if let Some((level, at)) = self.place_of(&entity) {
                let placement = Placement::new(level, outing.motion.point(at.get()));
                copies.push(self.add(Given { placement, labels: labels.into(), ..Given::only(entity.to_patch()) })?);
                continue;
            }
            let (motion, on_it) = (outing.motion_of(id), self.attachments(id));
            motion.apply(&mut entity);
            let copy = self.put_new(entity, labels)?;
            self.intent.origins.insert(copy, Origin { id, motion });
            attached.extend(on_it.into_iter().map(|attached| (attached, copy)));
            // Without `together`, the furniture that comes along is not listed.
            copies.extend((together || ids.contains(&id)).then_some(copy));
        }
        for (id, host) in attached {
            self.copy_onto(id, host)?;
        }
        self.send_rooms(&outing, &walls, true)?;
        self.group_copies()?;
        Ok(copies)
    }

    /// Copies an attached entity onto a copy of its host.
    pub(super) fn copy_onto(&mut self, id: Id, new_host: Id) -> Result<()> {
        let (mut entity, labels) = self.copy_of(id)?;
        if let Some((host, _)) = entity.pose().attachment {
            *host = new_host;
        }
        let copy = self.put_new(entity, labels)?;
        self.intent.origins.insert(copy, Origin { id, motion: Motion::NONE });
        Ok(())
    }
}

/// Each straight stretch as a line that runs its wall's way, and each run of facets as an arc.
pub(super) fn lines_along(stretches: Vec<&Stretch>, walls: &BTreeMap<Id, Wall>) -> Vec<(Id, Curve)> {
    let (mut lines, mut facets) = (Vec::new(), BTreeMap::<Id, Vec<Segment>>::new());
    for Stretch { walls: ids, line, .. } in stretches {
        let whole = walls[&ids[0]].line();
        if whole.is_arc() {
            facets.entry(ids[0]).or_default().push(*line);
        } else {
            lines.push((ids[0], if whole.runs_against(line) { line.reversed() } else { *line }.into()));
        }
    }
    for (id, facets) in facets {
        lines.extend(walls[&id].line().joined(&facets).into_iter().map(|arc| (id, arc)));
    }
    lines
}
