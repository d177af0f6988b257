//! Copying a storey one level up.

use super::Draft;
use super::carry::Journey;
use super::motion::Motion;
use crate::construct::Floorplan;
use crate::construct::roof::RoofBody;
use crate::construct::room::Room;
use crate::construct::wall::{Piece, Role, area_of_walls};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Rect, Region, V2};
use crate::lot::{Code, Entity, Error, Id, MAX_LEVEL, OpeningKind, Point, Result, Wall, WallKind};
use std::collections::BTreeSet;
use std::rc::Rc;

const UP: Motion = Motion::NONE.with_levels(1);

/// The walls of one level of a house, and the area that they stand in.
struct Floor {
    walls: Vec<(Id, Wall)>,
    area: Rect,
}

impl Draft {
    /// The house at a point, or else the nearest if the point is in the box round it, as in the notch of an L.
    fn house_to_copy(&self, point: V2) -> Vec<Rc<Piece>> {
        let house = self.house_round(point);
        if !house.is_empty() {
            return house;
        }
        let nearest = self.nearest_piece(point, &|piece| piece.role == Role::Drawn);
        let house = nearest.map(|piece| self.built().house_of(&piece));
        house.filter(|house| area_of_walls(house).grown(1.0).contains(point)).unwrap_or_default()
    }

    /// That of the house at a point, or else that of the whole lot.
    fn floor_to_copy(&self, level: u8, at: Option<Point>) -> Floor {
        let house = at.map(|at| self.house_to_copy(at.get()));
        let area = house.as_deref().map_or(self.settings().bounds(), area_of_walls);
        let rooms = self.built().rooms(&[area]);
        let is_of_house = |pieces: &[Rc<Piece>], line: Curve| {
            let is_its_room =
                |room: &Room| pieces.iter().any(|piece| room.region.edge_distance(piece.line.middle()) < 2.0 * TOUCH);
            pieces.iter().any(|piece| piece.curve.comes_within(&line, 2.0 * TOUCH))
                || rooms.iter().any(|room| room.region.contains(line.middle()) && is_its_room(room))
        };
        let mut walls = self.walls_near(level, area);
        walls.retain(|(_, wall)| {
            wall.kind == WallKind::Wall && house.as_ref().is_none_or(|house| is_of_house(house, wall.line()))
        });
        Floor { walls, area }
    }

    /// Whether a level has any wall that the one above lacks.
    pub fn can_copy_storey(&self, level: u8, at: Option<Point>) -> bool {
        let is_lacking =
            |wall: &Wall| !self.gaps_along(&Wall { level: level + 1, ..wall.clone() }, wall.line()).is_empty();
        if level >= MAX_LEVEL {
            return false;
        }
        match at {
            Some(_) => self.floor_to_copy(level, at).walls.iter().any(|(_, wall)| is_lacking(wall)),
            None => self.built().topmost_walls(level).into_iter().filter_map(|id| self.wall(id)).any(is_lacking),
        }
    }

    /// Fills in the level above with this one's walls, openings and rooms, and lifts the roofs that sat on it.
    pub(super) fn copy_storey(&mut self, level: u8, at: Option<Point>) -> Result<Vec<Id>> {
        Error::unless_within("level", level.into(), [0.0, f64::from(MAX_LEVEL - 1)])?;
        if !self.can_copy_storey(level, at) {
            let reason = "this level has no walls that are not already on the one above";
            return Err(Error::new(Code::DoesNotFit, reason).at("level"));
        }
        let Floor { walls, area } = self.floor_to_copy(level, at);
        let (plan, roofs) = (self.built().floorplan(&[area]), self.built().bare_roofs(&[area]));
        let mut made = Vec::new();
        let mut openings = Vec::new();
        let mut copied = BTreeSet::new();
        for (id, wall) in &walls {
            let copies = self.copy_into_gaps(*id, wall, wall.line(), UP)?;
            openings.extend(copies.iter().flat_map(|&copy| self.openings_for(copy, *id, &plan.rooms)));
            copied.extend(copies.first().map(|_| *id));
            made.extend(copies);
        }
        for (opening, copy) in openings {
            self.copy_onto(opening, copy)?;
        }
        let mut rooms = rooms_reached(&plan, &copied);
        rooms.retain(|room| room.storey.level == level);
        self.lift_roofs(&roofs, &Region::union_of(rooms.iter().map(|room| &room.region)), level)?;
        self.intent.journeys.extend(rooms.into_iter().map(|room| Journey {
            room: room.clone(),
            motion: UP,
            is_copy: true,
        }));
        Ok(made)
    }

    /// The original's openings that lie in a copied stretch, each with that copy. A door to the outdoors stays below.
    fn openings_for(&self, copy: Id, original: Id, rooms: &[Room]) -> Vec<(Id, Id)> {
        let (Some(copied), Some(wall)) = (self.wall(copy), self.wall(original)) else { return Vec::new() };
        let mut found = Vec::new();
        for id in self.attachments(original) {
            let Ok(Entity::Opening(opening)) = self.lot.entity(id) else { continue };
            let point = wall.line().at(wall.along_of(opening.offset));
            let is_indoors = |side: f64| {
                let beside = point + wall.line().normal_at(point) * side * (5.0 * TOUCH + wall.line().slack());
                rooms
                    .iter()
                    .any(|room| room.storey == wall.storey() && room.is_indoors() && room.region.contains(beside))
            };
            let leads_out = opening.kind == OpeningKind::Door && is_indoors(-1.0) != is_indoors(1.0);
            if copied.line().distance(point) < 2.0 * TOUCH && !(leads_out && wall.level > 0) {
                found.push((id, copy));
            }
        }
        found
    }

    fn lift_roofs(&mut self, near: &[Rc<RoofBody>], storey: &Region, level: u8) -> Result<()> {
        let roofs = || near.iter().filter(|roof| roof.owner == roof.id);
        let mut has_lifted_follower = false;
        for roof in roofs().filter(|roof| roof.storey.level == level + 1 && roof.footprint.overlaps(storey)) {
            self.move_entity(roof.id, UP)?;
            has_lifted_follower |= self.lot.entity(roof.id)?.follows_building();
        }
        // The auto roof of a smaller storey above would now spread over the same rooms as the one that was lifted.
        for roof in roofs().filter(|roof| has_lifted_follower && roof.storey.level == level + 2) {
            let follows = self.lot.entity(roof.id)?.follows_building();
            if follows && storey.covers(&roof.footprint) && self.attachments(roof.id).is_empty() {
                self.remove(&[roof.id])?;
            }
        }
        Ok(())
    }
}

/// The rooms beside some walls, and all that adjoin those or stand in them.
fn rooms_reached<'a>(plan: &'a Floorplan, walls: &BTreeSet<Id>) -> Vec<&'a Room> {
    let mut neighbours = vec![Vec::new(); plan.rooms.len()];
    let mut open = Vec::new();
    for stretch in &plan.stretches {
        if stretch.walls.iter().any(|id| walls.contains(id)) {
            open.extend(stretch.rooms.into_iter().flatten());
        }
        if let [Some(left), Some(right)] = stretch.rooms {
            neighbours[left].push(right);
            neighbours[right].push(left);
        }
    }
    let mut is_reached = vec![false; plan.rooms.len()];
    while let Some(room) = open.pop() {
        if !std::mem::replace(&mut is_reached[room], true) {
            open.extend(&neighbours[room]);
        }
    }
    plan.rooms.iter().zip(is_reached).filter_map(|(room, is_reached)| is_reached.then_some(room)).collect()
}
