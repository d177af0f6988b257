//! Turns "at this point" into "on this wall or roof, here", which is what doors, windows and fixtures store.

use super::Draft;
use crate::construct::wall::{Piece, Role};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Rect, V2};
use crate::lot::{Code, Design, Entity, Error, Given, Hand, Id, Patch, Point, Result, Seat, Support, Wall, json};
use std::rc::Rc;

/// Fixtures snap to this share of a tile.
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
        let stays = place.is_some() && level.zip(at) == place && !given.snap;
        if stays || (at.is_none() && given.fields.is_seated()) {
            return Ok(());
        }
        let at = json::required(at, "at")?.get();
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
            piece
                .and_then(|piece| self.on_wall(&piece, at, given.snap))
                .ok_or("there is no wall on that level; a building's walls take openings once it is made editable")
        } else {
            self.on_roof(level, at, given.snap).ok_or("there is no roof there")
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

    fn on_wall(&self, piece: &Piece, at: V2, snap: bool) -> Option<Seat> {
        let (host, half_tile) = (self.lot.entity(piece.id).ok()?, self.settings().tile.get() / 2.0);
        let mut point = piece.curve.nearest(at);
        if let Some(arc) = host.as_wall().map(Wall::line).filter(Curve::is_arc) {
            // Even steps, one of which is in the middle.
            let step = arc.length() / 2.0 / (arc.length() / 2.0 / half_tile).ceil();
            point = if snap { arc.at((arc.along(point) / step).round() * step) } else { point };
        } else if snap && piece.rounding.is_none() {
            let step = half_tile / piece.line.direction().abs().max_element();
            point = piece.line.at((piece.line.along(point) / step).round() * step);
        }
        let side = if let Role::Supporting { side, .. } = piece.role { side } else { None };
        let offset = match host {
            Entity::Wall(wall) => wall.offset_at(wall.line().along(point)),
            _ => host.frame().local(point).into(),
        };
        Some(Seat { host: piece.id, offset, side })
    }

    /// On the highest roof over the point.
    fn on_roof(&self, level: Option<u8>, at: V2, snap: bool) -> Option<Seat> {
        let near = self.built().bare_roofs(&[Rect::square(at, TOUCH)]);
        let roofs = near.iter().filter(|roof| roof.owner == roof.id);
        let heights = roofs
            .filter(|roof| level.is_none_or(|level| roof.storey.level == level))
            .filter_map(|roof| Some((roof.top_of(roof.slope_at(at)?).at(at), roof.id)));
        let (_, host): (f64, Id) = heights.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        let offset = Point::from(self.lot.entity(host).ok()?.frame().local(at));
        let offset = if snap { offset.snapped(self.settings().tile.get() * FIXTURE_STEP) } else { offset };
        Some(Seat { host, offset, side: None })
    }
}
