//! Copying a storey one level up.

use super::Draft;
use super::carry::Journey;
use super::motion::Motion;
use crate::construct::Cluster;
use crate::construct::room::RoomKind;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region};
use crate::lot::{Code, Entity, Error, Id, MAX_LEVEL, OpeningKind, Point, Result, Wall, WallKind};
use std::rc::Rc;

const UP: Motion = Motion::NONE.with_levels(1);

fn walls_on(cluster: &Cluster, level: u8) -> impl Iterator<Item = (Id, &Wall)> {
    let walls = cluster.entities().filter_map(|(id, entity)| Some((id, entity.as_wall()?)));
    walls.filter(move |(_, wall)| wall.level == level && wall.kind == WallKind::Wall)
}

impl Draft {
    fn clusters_at(&self, at: Option<Point>) -> Vec<Rc<Cluster>> {
        self.clusters_near(at.map_or(self.settings().bounds(), |point| Rect::around([point.get()])))
    }

    /// Whether a level has any wall that the one above lacks.
    pub fn can_copy_storey(&self, level: u8, at: Option<Point>) -> bool {
        let is_lacking =
            |wall: &Wall| !self.gaps_along(&Wall { level: level + 1, ..wall.clone() }, wall.line()).is_empty();
        let clusters = self.clusters_at(at);
        level < MAX_LEVEL && clusters.iter().any(|cluster| walls_on(cluster, level).any(|(_, wall)| is_lacking(wall)))
    }

    /// Fills in the level above with this one's walls, openings and rooms, and lifts the roofs that sat on it.
    pub(super) fn copy_storey(&mut self, level: u8, at: Option<Point>) -> Result<Vec<Id>> {
        Error::unless_within("level", level.into(), [0.0, f64::from(MAX_LEVEL - 1)])?;
        if !self.can_copy_storey(level, at) {
            let reason = "this level has no walls that are not already on the one above";
            return Err(Error::new(Code::DoesNotFit, reason).at("level"));
        }
        let mut made = Vec::new();
        for cluster in self.clusters_at(at) {
            let count = made.len();
            let mut openings = Vec::new();
            for (id, wall) in walls_on(&cluster, level) {
                let copies = self.copy_into_gaps(id, wall, wall.line(), UP)?;
                openings.extend(copies.iter().flat_map(|&copy| self.openings_for(copy, id, &cluster)));
                made.extend(copies);
            }
            if made.len() == count {
                continue;
            }
            for (opening, copy) in openings {
                self.copy_onto(opening, copy)?;
            }
            self.lift_roofs(&cluster, level)?;
            let rooms = cluster.floorplan().rooms.iter().filter(|room| room.storey.level == level);
            self.intent.journeys.extend(rooms.map(|room| Journey { room: room.clone(), motion: UP, is_copy: true }));
        }
        Ok(made)
    }

    /// The original's openings that lie in a copied stretch, each with that copy. A door to the outdoors stays below.
    fn openings_for(&self, copy: Id, original: Id, cluster: &Cluster) -> Vec<(Id, Id)> {
        let (Some(copied), Some(wall)) = (self.wall(copy), self.wall(original)) else { return Vec::new() };
        let mut found = Vec::new();
        for (id, entity) in cluster.entities().filter(|(_, entity)| entity.host() == Some(original)) {
            let Entity::Opening(opening) = entity else { continue };
            let point = wall.line().at(opening.offset.0.get());
            let is_indoors = |side: f64| {
                let beside = point + wall.line().normal() * side * 5.0 * TOUCH;
                let mut rooms = cluster.floorplan().rooms.iter();
                rooms.any(|room| room.storey == wall.storey() && room.is_indoors() && room.region.contains(beside))
            };
            let leads_out = opening.kind == OpeningKind::Door && is_indoors(-1.0) != is_indoors(1.0);
            if copied.line().distance(point) < 2.0 * TOUCH && !(leads_out && wall.level > 0) {
                found.push((id, copy));
            }
        }
        found
    }

    fn lift_roofs(&mut self, cluster: &Cluster, level: u8) -> Result<()> {
        let structure = cluster.structure();
        let rooms = structure.rooms.iter().filter(|room| room.storey.level == level);
        let drawn = rooms.filter(|room| room.kind != RoomKind::UnderRoof && room.owner.is_none());
        let storey = Region::union_of(drawn.map(|room| &room.region));
        let roofs = || structure.roofs.iter().filter(|roof| roof.host.is_none() && roof.owner == roof.id);
        let follows = |id: Id| cluster.entity(id).is_some_and(Entity::follows_building);
        let mut has_lifted_follower = false;
        for roof in roofs().filter(|roof| roof.storey.level == level + 1 && roof.footprint.overlaps(&storey)) {
            self.move_entity(roof.id, UP)?;
            has_lifted_follower |= follows(roof.id);
        }
        // The auto roof of a smaller storey above would now spread over the same rooms as the one that was lifted.
        for roof in roofs().filter(|roof| has_lifted_follower && roof.storey.level == level + 2) {
            if follows(roof.id) && storey.covers(&roof.footprint) && self.attachments(roof.id).is_empty() {
                self.remove(&[roof.id])?;
            }
        }
        Ok(())
    }
}
