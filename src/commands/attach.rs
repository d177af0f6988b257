//! Turns "at this point" into "on this wall, shape or roof, here", which is what doors, windows and fixtures store.

use super::Draft;
use crate::construct::wall::{Piece, Role};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, PickByNumber, Rect, V2};
use crate::lot::{Code, Design, Entity, Error, Given, Hand, Id, Patch, Point, Result, Seat, Support, Wall, json};
use std::rc::Rc;

/// A point this near a shape, in metres, is at it.
const AT_SHAPE: f64 = 0.3;
/// Fixtures snap to this share of the grid's step.
const FIXTURE_STEP: f64 = 0.25;

impl Draft {
    /// Gives the fields a host and an offset, if the entity needs them and has been given another place.
    pub(super) fn attach(&self, given: &mut Given, current: Option<&Entity>) -> Result<()> {
        let support = given.fields.entity_type().support();
        if support == Support::Storey {
            return Ok(());
        }
        let place = current.and_then(|entity| self.place_of(entity));
        let level = given.placement.level.or(place.map(|(level, _)| level));
        let at = given.placement.at.or(place.map(|(_, at)| at));
        let stays = place.is_some() && level.zip(at) == place && !given.snap.is_on();
        if stays || (at.is_none() && given.fields.is_seated()) {
            return Ok(());
        }
        let at = json::required(at, "at")?.get();
        let step = given.snap.step(self.settings());
        let found = if support == Support::Wall {
            let level = json::required(level, "level")?;
            // Its other fields are checked first, so that a bad one is not reported as a missing wall.
            if current.is_none() {
                given.fields.seat(Seat::default());
                Entity::new(given.fields.clone(), &self.lot)?;
            }
            let design = match (&given.fields, current) {
                (Patch::Opening(patch), old) => patch.design.or(old.and_then(Entity::as_opening).map(|old| old.design)),
                _ => None,
            };
            let piece = self.host_near(level, at, design == Some(Design::Gate));
            if let (Patch::Bay(bay), Some(piece)) = (&mut given.fields, &piece) {
                bay.toward = Some(piece.outer.unwrap_or(Hand::of(piece.line.across(at))));
            }
            let to_wall = piece.as_ref().map_or(f64::INFINITY, |piece| piece.curve.distance(at) - piece.half_width);
            let is_in_shape = current
                .and_then(Entity::host)
                .is_some_and(|host| matches!(self.lot.entity(host), Ok(Entity::Shape(_) | Entity::PolyShape(_))));
            // A point that only lies near a shape is meant for the nearest wall.
            let slack = if is_in_shape || piece.is_none() { f64::INFINITY } else { AT_SHAPE };
            let in_shape =
                matches!(given.fields, Patch::Opening(_)).then(|| self.in_shape(level, at, to_wall, slack, step));
            in_shape
                .flatten()
                .or_else(|| self.on_wall(piece.as_ref()?, at, step))
                .ok_or("there is no wall on that level; a building's walls take openings once it is made editable")
        } else {
            self.on_roof(level, at, step).ok_or("there is no roof there")
        };
        given.fields.seat(found.map_err(|reason| Error::new(Code::DoesNotFit, reason).at("at"))?);
        Ok(())
    }

    /// Only a gate goes in a fence or a railing.
    fn host_near(&self, level: u8, at: V2, is_gate: bool) -> Option<Rc<Piece>> {
        let takes_it = |piece: &Piece| {
            let is_host = self.lot.entity(piece.id).is_ok_and(|host| host.host().is_none());
            piece.storey.level == level && (is_gate || piece.role != Role::Open) && is_host
        };
        self.nearest_piece(at, &takes_it)
    }

    fn on_wall(&self, piece: &Piece, at: V2, grid: Option<f64>) -> Option<Seat> {
        let host = self.lot.entity(piece.id).ok()?;
        let half_step = grid.map(|step| step / 2.0);
        let mut point = piece.curve.nearest(at);
        if let Some(arc) = host.as_wall().map(Wall::line).filter(Curve::is_arc) {
            // Even steps, one of which is in the middle.
            let step = half_step.map(|most| arc.length() / 2.0 / (arc.length() / 2.0 / most).ceil());
            point = step.map_or(point, |step| arc.at((arc.along(point) / step).round() * step));
        } else if let Some(grid) = grid.filter(|_| piece.rounding.is_none()) {
            point = piece.on_grid(point, grid);
        }
        let side = if let Role::Supporting { side, .. } = piece.role { side } else { None };
        let offset = match host {
            Entity::Wall(wall) => wall.offset_at(wall.line().along(point)),
            _ => host.frame().local(point).into(),
        };
        Some(Seat { host: piece.id, offset, side })
    }

    /// In the nearest side of a shape, if that is no further off than the nearest wall, and the point is at most
    /// `slack` outside it.
    fn in_shape(&self, level: u8, at: V2, to_wall: f64, slack: f64, step: Option<f64>) -> Option<Seat> {
        /// A shape is not looked for further off than this.
        const REACH: f64 = 4.0;
        let near = self.built().entries(&[Rect::square(at, REACH)]);
        let on_level = near.iter().filter_map(|stored| stored.entity());
        let on_level = on_level.filter(|(_, entity)| entity.storey().is_some_and(|storey| storey.level == level));
        let faces = on_level.filter_map(|(id, entity)| Some((id, entity, entity.outer_face(at, None)?)));
        let (host, shape, face) = faces.min_by_number(|face| face.2.point.distance(at))?;
        let distance = face.point.distance(at);
        let is_inside = (at - face.point).dot(face.outward) < 0.0;
        if distance > to_wall.min(REACH) || (distance > slack && !is_inside) {
            return None;
        }
        let offset = Point::from(shape.frame().local(face.point));
        let wanted = step.map_or(offset, |step| offset.snapped(step * FIXTURE_STEP));
        let face = shape.outer_face(shape.frame().place(wanted.get()), face.side)?;
        Some(Seat { host, offset: shape.frame().local(face.point).into(), side: face.side })
    }

    /// The doors and windows of a shape that is resized stay where they are along its sides, or slide to stay in them.
    pub(super) fn keep_openings_in_shape(&mut self, id: Id, was: &Entity, now: &Entity) -> Result<()> {
        const JAMB: f64 = 0.05;
        let is_reshaped = match (was, now) {
            (Entity::Shape(old), Entity::Shape(new)) => old.size != new.size && old.yaw == new.yaw,
            (Entity::PolyShape(old), Entity::PolyShape(new)) => !old.is_congruent_to(new),
            _ => false,
        };
        if !is_reshaped {
            return Ok(());
        }
        for attached in self.attachments(id) {
            self.edit(attached, |entity| {
                if let Entity::Opening(opening) = entity
                    && let Some(face) = now.outer_face(was.frame().place(opening.offset.get()), opening.side)
                {
                    let mut offset = now.frame().local(face.point);
                    if let (Entity::Shape(shape), Some(side)) = (now, face.side) {
                        let room = (shape.rect().max - opening.width.get() / 2.0 - JAMB).max(V2::ZERO);
                        offset = V2::select(side.outward().cmpeq(V2::ZERO), offset.clamp(-room, room), offset);
                    }
                    opening.offset = offset.into();
                }
            })?;
        }
        Ok(())
    }

    /// On the highest roof over the point.
    fn on_roof(&self, level: Option<u8>, at: V2, step: Option<f64>) -> Option<Seat> {
        let near = self.built().bare_roofs(&[Rect::square(at, TOUCH)]);
        let roofs = near.iter().filter(|roof| roof.owner == roof.id);
        let heights = roofs
            .filter(|roof| level.is_none_or(|level| roof.storey.level == level))
            .filter_map(|roof| Some((roof.top_of(roof.slope_at(at)?).at(at), roof.id)));
        let (_, host): (f64, Id) = heights.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        let offset = Point::from(self.lot.entity(host).ok()?.frame().local(at));
        let offset = step.map_or(offset, |step| offset.snapped(step * FIXTURE_STEP));
        Some(Seat { host, offset, side: None })
    }
}
