//! Moving, turning and copying any set of entities.

use super::Draft;
use crate::construct::room::{Room, RoomKind};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, Rect, Region, Segment, V2};
use crate::lot::{
    Code, Entity, Entry, Error, FloorPatch, Given, Id, MAX_LEVEL, Milli, Placement, Point, Result, RoomMark, Storey,
};
use std::collections::BTreeSet;

/// A turn about a point, and then a shift.
#[derive(Clone, Copy, Default)]
struct Motion {
    pivot: V2,
    degrees: Milli,
    by: V2,
    levels: u8,
}

impl Motion {
    fn point(&self, point: Point) -> Point {
        Frame::new(self.pivot + self.by, self.degrees.get()).place(point.get() - self.pivot).into()
    }

    fn apply(&self, entity: &mut Entity) {
        let pose = entity.pose();
        for point in pose.points {
            *point = self.point(*point);
        }
        if let Some(yaw) = pose.yaw {
            *yaw = *yaw + self.degrees;
        }
        if let Some(level) = pose.level {
            *level += self.levels;
        }
    }

    fn mark(&self, mark: &RoomMark) -> RoomMark {
        RoomMark { at: self.point(mark.at), level: mark.level + self.levels, ..mark.clone() }
    }
}

impl Draft {
    pub(super) fn shift(&mut self, ids: &[Id], by: Point) -> Result<()> {
        self.transform(ids, Motion { by: by.get(), ..Motion::default() })
    }

    /// One thing with an anchor turns about it; anything else about the grid corner nearest its middle.
    pub(super) fn rotate(&mut self, ids: &[Id], degrees: Milli) -> Result<()> {
        degrees.check_eighth_turn("degrees")?;
        let mut points: Vec<V2> = Vec::new();
        for &id in ids {
            points.extend(self.copy_of(id)?.0.pose().points.into_iter().map(|point| point.get()));
        }
        let pivot = match points.as_slice() {
            [] => return Ok(()),
            [anchor] => *anchor,
            _ => Point::from(points.iter().sum::<V2>() / points.len() as f64).snapped(self.settings().tile.get()).get(),
        };
        self.transform(ids, Motion { pivot, degrees: degrees.as_bearing(), ..Motion::default() })
    }

    /// A roof that follows a building goes only where that building's walls go.
    fn check_free_to_move(&self, ids: &[Id], motion: Motion) -> Result<()> {
        let entities = || ids.iter().filter_map(|&id| self.lot.entity(id).ok());
        if motion.levels == 0
            && entities().any(Entity::follows_building)
            && !entities().any(|entity| matches!(entity, Entity::Wall(_)))
        {
            return Err(Error::new(Code::DoesNotFit, "this roof follows its building; move the walls instead").at("id"));
        }
        Ok(())
    }

    fn transform(&mut self, ids: &[Id], motion: Motion) -> Result<()> {
        self.check_free_to_move(ids, motion)?;
        let ids: BTreeSet<Id> = ids.iter().copied().collect();
        let (marks, attached) = (self.marks_within(&ids), self.attached_to(&ids));
        for &id in &ids {
            let entity = self.lot.entity(id)?;
            match (self.place_of(entity), entity.host()) {
                (Some((_, at)), Some(host)) if !ids.contains(&host) => self.reattach(id, motion.point(at))?,
                _ => self.edit(id, |entity| motion.apply(entity))?,
            }
        }
        for id in attached {
            let mut entity = self.lot.entity(id)?.clone();
            self.carry_attachment(&mut entity, motion);
            self.edit(id, |stored| *stored = entity)?;
        }
        marks.iter().for_each(|mark| self.set(mark.key(), None));
        marks.iter().for_each(|mark| self.write_mark(motion.mark(mark)));
        Ok(())
    }

    /// An auto roof has no axes of its own, so what is on it is stored in the lot's and must be moved with it.
    fn carry_attachment(&self, entity: &mut Entity, motion: Motion) {
        if let Some((host, offset)) = entity.pose().attachment
            && matches!(self.lot.entity(*host), Ok(Entity::AutoRoof(_)))
        {
            *offset = motion.point(*offset);
        }
    }

    fn attached_to(&self, ids: &BTreeSet<Id>) -> Vec<Id> {
        ids.iter().flat_map(|&id| self.attachments(id)).collect()
    }

    /// What was said about the rooms that these walls close by themselves.
    fn marks_within(&self, ids: &BTreeSet<Id>) -> Vec<RoomMark> {
        let line = |&id: &Id| {
            if let Ok(Entity::Wall(wall)) = self.lot.entity(id) { Some((wall.storey(), wall.line())) } else { None }
        };
        let walls: Vec<(Storey, Segment)> = ids.iter().filter_map(line).collect();
        let is_closed = |room: &&Room| {
            let along = |edge: Segment| {
                walls
                    .iter()
                    .filter(|wall| wall.0 == room.storey)
                    .filter_map(|wall| edge.overlap(&wall.1, 2.0 * TOUCH))
                    .collect()
            };
            !room.mark.says_nothing() && room.region.edges().all(|edge| edge.gaps(along(edge), 5.0 * TOUCH).is_empty())
        };
        let clusters = self.clusters_near(Rect::around(walls.iter().flat_map(|wall| [wall.1.a, wall.1.b])));
        clusters
            .iter()
            .flat_map(|cluster| &cluster.structure().rooms)
            .filter(is_closed)
            .map(|room| room.mark.clone())
            .collect()
    }

    pub(super) fn duplicate(&mut self, ids: &[Id], by: Point) -> Result<Vec<Id>> {
        self.copy(ids, Motion { by: by.get(), ..Motion::default() })
    }

    /// Returns the copies in the order given, without what came along with its host.
    fn copy(&mut self, ids: &[Id], motion: Motion) -> Result<Vec<Id>> {
        self.check_free_to_move(ids, motion)?;
        let set: BTreeSet<Id> = ids.iter().copied().collect();
        let (marks, attached, mut copies) = (self.marks_within(&set), self.attached_to(&set), Vec::<(Id, Id)>::new());
        for &id in ids.iter().filter(|id| !attached.contains(id)) {
            let (mut entity, labels) = self.copy_of(id)?;
            let copy = if let Some((level, at)) = self.place_of(&entity) {
                let placement = Placement::new(level, motion.point(at));
                self.add(Given { placement, labels: labels.into(), ..Given::only(entity.to_patch()) })?
            } else {
                motion.apply(&mut entity);
                self.put_new(entity, labels)?
            };
            copies.push((id, copy));
        }
        for id in attached {
            let (mut entity, labels) = self.copy_of(id)?;
            self.carry_attachment(&mut entity, motion);
            if let Some((host, _)) = entity.pose().attachment {
                *host = copies.iter().find(|copy| copy.0 == *host).map_or(*host, |copy| copy.1);
            }
            self.put_new(entity, labels)?;
        }
        marks.iter().for_each(|mark| self.write_mark(motion.mark(mark)));
        Ok(copies.into_iter().map(|copy| copy.1).collect())
    }

    /// Copies a level's walls, openings and floor paint one level up, and lifts the roofs that sat on it.
    pub(super) fn copy_storey(&mut self, level: u8, at: Option<Point>) -> Result<Vec<Id>> {
        Error::unless_within("level", level.into(), [0.0, f64::from(MAX_LEVEL - 1)])?;
        let clusters = self.clusters_near(at.map_or(self.settings().bounds(), |point| Rect::around([point.get()])));
        let (mut walls, mut roofs, mut patches) = (Vec::new(), Vec::new(), Vec::<FloorPatch>::new());
        for cluster in &clusters {
            let structure = cluster.structure();
            let rooms = structure
                .rooms
                .iter()
                .filter(|room| room.storey.level == level && room.kind != RoomKind::UnderRoof && room.owner.is_none());
            let storey = Region::union_of(rooms.map(|room| &room.region));
            let above = |line: &Segment| {
                structure.walls.iter().any(|piece| {
                    piece.storey.level == level + 1
                        && matches!(self.lot.entity(piece.id), Ok(Entity::Wall(_)))
                        && piece.line.overlap(line, TOUCH).is_some()
                })
            };
            for (key, entry) in cluster.entries() {
                match entry {
                    Entry::Entity(Entity::Wall(wall), _)
                        if wall.level == level && wall.kind == crate::lot::WallKind::Wall && !above(&wall.line()) =>
                    {
                        walls.extend(key.id())
                    }
                    Entry::Floor(patch) if patch.level == level && !patch.deck => patches.push(patch.clone()),
                    _ => {}
                }
            }
            let sits_on_it = |roof: &&crate::construct::roof::RoofBody| {
                roof.storey.level == level + 1
                    && roof.host.is_none()
                    && roof.owner == roof.id
                    && roof.footprint.overlaps(&storey)
            };
            roofs.extend(structure.roofs.iter().filter(sits_on_it).map(|roof| roof.id));
        }
        if walls.is_empty() {
            return Err(Error::new(Code::DoesNotFit, "this level has no walls that are not already on the one above")
                .at("level"));
        }
        let up = Motion { levels: 1, ..Motion::default() };
        self.transform(&roofs, up)?;
        for patch in patches {
            self.lay_floor(
                Storey { level: level + 1, ..patch.storey() },
                &patch.region(),
                Some((patch.material, false)),
            );
        }
        self.copy(&walls, up)
    }
}
