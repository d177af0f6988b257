//! Questions about the lot that need what is built from it.

use super::Draft;
use crate::construct::roof::{OutlineEdge, Report};
use crate::construct::room::Room;
use crate::construct::wall::Piece;
use crate::construct::{Cluster, Part, Problem, buildable};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2, bearing_of};
use crate::lot::{Entity, EntityType, Error, Id, Milli, Placement, Point, Result, SavedEntity, Wall};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const ENTITY: &str = r#"
/** Anything placed, under the field names of its spec, with defaults filled in. */
export type Entity<Type extends EntityType = EntityType> = {
  [Each in Type]: { id: Id; type: Each } & Entities[Each] & Labels & Trouble;
}[Type];"#;

/// An entity as `get` returns it: what is stored, and what follows from that.
#[derive(Serialize)]
pub struct EntityInfo<'a> {
    #[serde(flatten)]
    saved: SavedEntity<'a>,
    #[serde(flatten)]
    placement: Placement,
    #[serde(flatten)]
    trouble: Trouble,
}

/// What is said of an entity that could not be built as asked.
#[derive(Default, Serialize, Tsify)]
struct Trouble {
    /// Why it could not be built as asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    /// With a problem: whether nothing of it is drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<bool>,
}

/// An edge of an auto roof, as it was built.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct EdgeInfo {
    /// Its start.
    pub from: Point,
    /// Its end.
    pub to: Point,
    /// Its middle, which names it in the roof's `edges`.
    pub at: Point,
    /// The number of its slope in the report.
    pub face: u64,
    /// Whether it has a wall in place of a slope.
    pub gable: bool,
    /// Of its slope.
    pub pitch: f64,
    /// The compass bearing that it faces.
    pub azimuth: f64,
}

impl Draft {
    /// One entity. With `expected`, one of another type is an error.
    pub fn describe(&self, id: Id, expected: Option<EntityType>) -> Result<EntityInfo<'_>> {
        let (entity, labels) = self.lot.labelled(id)?;
        let r#type = entity.entity_type();
        if let Some(expected) = expected.filter(|expected| *expected != r#type) {
            return Err(Error::invalid("id", format!("{id} is a {}, not a {}", r#type.name(), expected.name())));
        }
        let trouble = |problem: Problem| Trouble { problem: Some(problem.message), hidden: Some(problem.hidden) };
        Ok(EntityInfo {
            saved: SavedEntity { id, r#type, labels, entity },
            placement: self.place_of(entity).map(|(level, at)| Placement::new(level, at)).unwrap_or_default(),
            trouble: self.problem_of(id).map(trouble).unwrap_or_default(),
        })
    }

    /// Every entity, or those of one type, in order of id.
    pub fn list(&self, wanted: Option<EntityType>) -> Result<Vec<EntityInfo<'_>>> {
        let is_wanted = |entity: &Entity| wanted.is_none_or(|wanted| entity.entity_type() == wanted);
        self.lot.entities().filter(|(_, entity)| is_wanted(entity)).map(|(id, _)| self.describe(id, None)).collect()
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

    /// Why an entity could not be built as asked.
    pub fn problem_of(&self, id: Id) -> Option<Problem> {
        // Looking would construct its cluster.
        if !buildable(self.lot.entity(id).ok()?).can_fail() {
            return None;
        }
        self.cluster_of(id)?.structure().problems.iter().find(|problem| problem.id == id).cloned()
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

    /// Lets `read` see an entity's parts, without the stubs of lowered walls. Fails for an unknown id.
    pub fn with_parts<T>(&self, id: Id, read: impl FnOnce(Vec<&Part>) -> T) -> Result<T> {
        self.lot.entity(id)?;
        let cluster = self.cluster_of(id);
        let is_grounded = cluster.as_ref().is_some_and(|cluster| !cluster.structure().footings.is_empty());
        let ground = if is_grounded { self.scene().ground.clone() } else { Vec::new() };
        Ok(read(
            cluster
                .iter()
                .flat_map(|cluster| &cluster.structure().parts)
                .chain(ground.iter().flat_map(|patch| patch.footing_parts()))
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
            if !buildable(entity).has_slopes() {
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
    pub fn roof_edges(&self, id: Id) -> Result<Vec<EdgeInfo>> {
        if !matches!(self.lot.entity(id)?, Entity::AutoRoof(_) | Entity::Building(_)) {
            return Err(Error::invalid("id", format!("{id} is not an auto roof or a building")));
        }
        let cluster = self.cluster_of(id);
        let edges = cluster
            .iter()
            .flat_map(|cluster| &cluster.structure().roofs)
            .filter(|roof| roof.owner == id)
            .flat_map(|roof| &roof.outline);
        let describe = |edge: &OutlineEdge| EdgeInfo {
            from: edge.line.a.into(),
            to: edge.line.b.into(),
            at: edge.line.middle().into(),
            face: edge.face,
            gable: edge.gable,
            pitch: edge.pitch,
            azimuth: bearing_of(-edge.line.normal()),
        };
        Ok(edges.map(describe).collect())
    }
}
