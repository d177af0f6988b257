//! Questions about the lot that need what is built from it.

use super::Draft;
use crate::construct::roof::Report;
use crate::construct::room::Room;
use crate::construct::wall::Piece;
use crate::construct::{Cluster, Part, Problem};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2, bearing_of};
use crate::lot::json::{self, Fields};
use crate::lot::{Entity, Error, Id, Key, Milli, Point, Result, Wall};

use std::rc::Rc;

impl Draft {
    /// An entity as `get` returns it: its entry, and what follows from it.
    pub fn describe(&self, id: Id) -> Result<Fields> {
        let (entity, key) = (self.lot.entity(id)?, Key::Entity(id));
        let mut fields = self.lot.entry(&key).map_or_else(Fields::new, |entry| json::literal(&entry.to_json(&key)));
        if let Some((level, at)) = self.place_of(entity) {
            fields.extend(crate::fields! { "level": level, "at": at });
        }
        if let Some(problem) = self.problem_of(id) {
            fields.extend(crate::fields! { "problem": problem.message, "hidden": problem.hidden });
        }
        Ok(fields)
    }

    /// The level and the point of something that is attached to a wall or a roof.
    pub fn place_of(&self, entity: &Entity) -> Option<(u8, Point)> {
        let (host, offset) = entity.attachment()?;
        let host = self.lot.entity(host).ok()?;
        let mut at = host.frame().place(offset.get());
        if let (Entity::Opening(opening), Entity::Roof(roof)) = (entity, host) {
            let edge = opening.side?.edge(&roof.frame(), roof.rect(self.settings()));
            at = edge.at(edge.along(at));
        }
        Some((host.storey()?.level, at.into()))
    }

    pub fn problem_of(&self, id: Id) -> Option<Problem> {
        let entity = self.lot.entity(id).ok()?;
        let can_fail = entity.host().is_some() || matches!(entity, Entity::AutoRoof(_) | Entity::Building(_));
        can_fail.then(|| self.cluster_of(id))??.structure().problems.iter().find(|problem| problem.id == id).cloned()
    }

    /// The doors, windows and fixtures that go with an entity.
    pub fn attachments(&self, host: Id) -> Vec<Id> {
        let Some(cluster) = self.cluster_of(host) else { return Vec::new() };
        cluster
            .entries()
            .filter(|(_, entry)| entry.entity().and_then(Entity::host) == Some(host))
            .filter_map(|(key, _)| key.id())
            .collect()
    }

    pub fn with_parts<T>(&self, id: Id, read: impl FnOnce(Vec<&Part>) -> T) -> Result<T> {
        self.lot.entity(id)?;
        let cluster = self.cluster_of(id);
        Ok(read(
            cluster
                .iter()
                .flat_map(|cluster| &cluster.structure().parts)
                .filter(|part| part.owner == Some(id) && part.is_model())
                .collect(),
        ))
    }

    /// The report on these roofs, dormers or buildings, or else on the lot.
    pub fn roof_report(&self, ids: Option<&[Id]>) -> Result<Report> {
        let Some(ids) = ids else {
            return Ok(Report::of(self.scene().structures().flat_map(|structure| &structure.measures)));
        };
        let mut clusters: Vec<Rc<Cluster>> = Vec::new();
        for &id in ids {
            let entity = self.lot.entity(id)?;
            if !entity.is_roof() && !matches!(entity, Entity::Building(_) | Entity::Dormer(_)) {
                return Err(Error::invalid(
                    "id",
                    format!("{id} is a {}, which has no roof", entity.entity_type().name()),
                ));
            }
            clusters
                .extend(self.cluster_of(id).filter(|cluster| !clusters.iter().any(|known| Rc::ptr_eq(known, cluster))));
        }
        Ok(Report::of(
            clusters.iter().flat_map(|cluster| &cluster.structure().measures).filter(|measure| measure.concerns(ids)),
        ))
    }

    /// The room or courtyard of a level that holds a point.
    pub fn room_at(&self, level: u8, point: V2) -> Option<Room> {
        let clusters = self.clusters_near(Rect::around([point]));
        let rooms = clusters
            .iter()
            .flat_map(|cluster| &cluster.structure().rooms)
            .filter(|room| room.storey.level == level && room.region.contains(point));
        rooms.max_by_key(|room| room.is_indoors()).cloned()
    }

    /// The walls, fences and railings of a level that come within an area.
    pub fn walls_near(&self, level: u8, area: Rect) -> Vec<(Id, Wall)> {
        let clusters = self.clusters_near(area.grown(TOUCH));
        let walls =
            clusters.iter().flat_map(|cluster| cluster.entries()).filter_map(|(key, entry)| match entry.entity()? {
                Entity::Wall(wall) if wall.level == level && wall.line().bounds().touches(&area.grown(TOUCH)) => {
                    Some((key.id()?, wall.clone()))
                }
                _ => None,
            });
        walls.collect()
    }

    /// The nearest built stretch of wall that `accept` takes, as its cluster and its index there.
    pub fn nearest_piece(&self, point: V2, accept: &dyn Fn(&Piece) -> bool) -> Option<(Rc<Cluster>, usize)> {
        [2.0, f64::INFINITY].into_iter().find_map(|reach| {
            let clusters = self.clusters_near(Rect::square(point, reach));
            let pieces = clusters.iter().flat_map(|cluster| {
                cluster.structure().walls.iter().enumerate().map(move |(index, piece)| (cluster, index, piece))
            });
            let scored = pieces
                .filter(|(.., piece)| accept(piece))
                .map(|(cluster, index, piece)| (Milli::new(piece.line.distance(point)), cluster, index));
            scored
                .min_by_key(|found| found.0)
                .filter(|found| found.0.get() <= reach)
                .map(|(_, cluster, index)| (cluster.clone(), index))
        })
    }

    /// The edges of an auto roof as built, for a panel to list.
    pub fn roof_edges(&self, id: Id) -> Result<Vec<Fields>> {
        if !matches!(self.lot.entity(id)?, Entity::AutoRoof(_) | Entity::Building(_)) {
            return Err(Error::invalid("id", format!("{id} is not an auto roof or a building")));
        }
        let cluster = self.cluster_of(id);
        let edges = cluster
            .iter()
            .flat_map(|cluster| &cluster.structure().roofs)
            .filter(|roof| roof.owner == id)
            .flat_map(|roof| &roof.outline);
        let describe = |edge: &crate::construct::roof::OutlineEdge| {
            let (from, to, at) = (Point::from(edge.line.a), Point::from(edge.line.b), Point::from(edge.line.middle()));
            crate::fields! { "from": from, "to": to, "at": at, "face": edge.face, "gable": edge.gable, "pitch": edge.pitch, "azimuth": bearing_of(-edge.line.normal()) }
        };
        Ok(edges.map(describe).collect())
    }
}
