//! Questions about the lot that need what is built from it.

use super::Draft;
use crate::construct::roof::{OutlineEdge, Report};
use crate::construct::room::Room;
use crate::construct::wall::Piece;
use crate::construct::{Part, Problem, buildable};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2, bearing_of};
use crate::lot::{Entity, EntityType, Error, Id, Milli, Placement, Point, Result, RoofPlan, SavedEntity, Wall, phrase};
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

/// An edge of an auto roof, as it was built. A curve is one edge.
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
    /// The true compass bearing that it faces.
    pub azimuth: f64,
}

impl Draft {
    /// One entity. With `expected`, one of another type is an error.
    pub fn describe(&self, id: Id, expected: Option<EntityType>) -> Result<EntityInfo<'_>> {
        let (entity, labels) = self.lot.labelled(id)?;
        let r#type = entity.entity_type();
        if let Some(expected) = expected.filter(|expected| *expected != r#type) {
            return Err(Error::wrong_type(id, r#type.name(), expected.name()));
        }
        let trouble =
            |problem: Problem| Trouble { problem: Some(problem.message.to_string()), hidden: Some(problem.hidden) };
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
        if let (Entity::Opening(opening), Entity::Roof(roof)) = (entity, host)
            && self.lot.roof_kind(&roof.kind).is_ok_and(|kind| kind.plan != RoofPlan::Ellipse)
        {
            let edge = opening.side?.edge(&roof.frame(), roof.rect(self.settings()));
            at = edge.at(edge.along(at));
        }
        if let Some(face) = entity.as_opening().and_then(|opening| host.outer_face(at, opening.side)) {
            at = face.point;
        }
        Some((host.storey()?.level, at.into()))
    }

    /// Why an entity could not be built as asked.
    pub fn problem_of(&self, id: Id) -> Option<Problem> {
        // Looking would construct the lot.
        if !buildable(self.lot.entity(id).ok()?).can_fail() {
            return None;
        }
        self.built().problem_of(id)
    }

    /// The doors, windows and fixtures that go with an entity.
    pub fn attachments(&self, host: Id) -> Vec<Id> {
        self.built().attached_to(host).iter().filter_map(|stored| stored.key.id()).collect()
    }

    /// Lets `read` see an entity's parts, without the stubs of lowered walls. Fails for an unknown id.
    pub fn with_parts<T>(&self, id: Id, read: impl FnOnce(Vec<&Part>) -> T) -> Result<T> {
        self.lot.entity(id)?;
        self.check_memory(0)?;
        let (groups, has_footing) = self.built().parts_of(id);
        let ground = if has_footing { self.scene().ground.clone() } else { Vec::new() };
        let footings = ground.iter().flat_map(|patch| patch.footing_parts());
        let parts = groups.iter().flat_map(|group| group.parts()).chain(footings);
        Ok(read(parts.filter(|part| part.owner == Some(id) && part.is_model()).collect()))
    }

    /// The report on these roofs, dormers or buildings, or else on the lot.
    pub fn roof_report(&self, ids: Option<&[Id]>) -> Result<Report> {
        let Some(ids) = ids else {
            return Ok(Report::of(self.built().measures(&[Rect::EVERYWHERE]).iter().map(Rc::as_ref)));
        };
        for &id in ids {
            let entity = self.lot.entity(id)?;
            if !buildable(entity).has_slopes() {
                return Err(Error::invalid(
                    "id",
                    phrase!("{id} is a {found}, which has no roof", id, found = entity.entity_type().name()),
                ));
            }
        }
        let areas: Vec<Rect> = ids.iter().map(|&id| self.built().area_of(id)).collect();
        let measures = self.built().measures(&areas);
        Ok(Report::of(measures.iter().map(Rc::as_ref).filter(|measure| measure.concerns(ids))))
    }

    /// The room or courtyard of a level that holds a point.
    pub fn room_at(&self, level: u8, point: V2) -> Option<Room> {
        let near = self.built().rooms(&[Rect::around([point])]);
        let rooms = near.iter().filter(|room| room.storey.level == level && room.region.contains(point));
        rooms.max_by_key(|room| room.is_indoors()).map(|room| Room::clone(room))
    }

    /// The walls, fences and railings of a level that come within an area.
    pub fn walls_near(&self, level: u8, area: Rect) -> Vec<(Id, Wall)> {
        let area = area.grown(TOUCH);
        let mut walls = Vec::new();
        for stored in self.built().entries(&[area]) {
            if let Some((id, Entity::Wall(wall))) = stored.entity()
                && wall.level == level
                && wall.line().bounds().touches(&area)
            {
                walls.push((id, wall.clone()));
            }
        }
        walls
    }

    /// The nearest built stretch of wall that `accept` takes.
    pub fn nearest_piece(&self, point: V2, accept: &dyn Fn(&Piece) -> bool) -> Option<Rc<Piece>> {
        [0.5, 4.0, 32.0, f64::INFINITY].into_iter().find_map(|reach| {
            let distance = |piece: &Rc<Piece>| Milli::new(piece.curve.distance(point));
            let near = self.built().pieces(Rect::square(point, reach + TOUCH)).into_iter();
            near.filter(|piece| accept(piece)).min_by_key(distance).filter(|piece| distance(piece).get() <= reach)
        })
    }

    /// The edges of an auto roof as built, for a panel to list.
    pub fn roof_edges(&self, id: Id) -> Result<Vec<EdgeInfo>> {
        if !matches!(self.lot.entity(id)?, Entity::AutoRoof(_) | Entity::Building(_)) {
            return Err(Error::invalid("id", phrase!("{id} is not an auto roof or a building", id)));
        }
        let roofs = self.built().bare_roofs(&[self.built().area_of(id)]);
        let edges = roofs.iter().filter(|roof| roof.owner == id).flat_map(|roof| OutlineEdge::by_face(&roof.outline));
        let describe = |facets: Vec<OutlineEdge>| {
            let OutlineEdge { line, face, gable, pitch, .. } = facets[facets.len() / 2];
            let [from, to, at] = [facets[0].line.a, facets[facets.len() - 1].line.b, line.middle()].map(Point::from);
            EdgeInfo {
                from,
                to,
                at,
                face,
                gable,
                pitch,
                azimuth: self.settings().true_bearing(bearing_of(-line.normal())),
            }
        };
        Ok(edges.map(describe).collect())
    }
}
