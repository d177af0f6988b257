//! Turns "at this point" into "on this wall or roof, here", which is what doors, windows and fixtures store.

use super::Draft;
use crate::construct::wall::{Piece, Role};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2};
use crate::lot::{Code, Entity, Error, Given, Id, Point, Result, Seat, Support, json};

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
            self.on_wall(level, at, given.snap)
                .ok_or("there is no wall on that level; a building's walls take openings once it is made editable")
        } else {
            self.on_roof(level, at, given.snap).ok_or("there is no roof there")
        };
        given.fields.seat(found.map_err(|reason| Error::new(Code::DoesNotFit, reason).at("at"))?);
        Ok(())
    }

    fn on_wall(&self, level: u8, at: V2, snap: bool) -> Option<Seat> {
        let takes_openings = |piece: &Piece| {
            let is_host = self.lot.entity(piece.id).is_ok_and(|host| host.host().is_none());
            piece.storey.level == level && !matches!(piece.role, Role::Open) && is_host
        };
        let piece = self.nearest_piece(at, &takes_openings)?;
        let (host, mut point) = (self.lot.entity(piece.id).ok()?, piece.line.nearest(at));
        if snap {
            let step = self.settings().tile.get() / 2.0 / piece.line.direction().abs().max_element();
            point = piece.line.at((piece.line.along(point) / step).round() * step);
        }
        let side = if let Role::Supporting { side, .. } = piece.role { side } else { None };
        let offset = host.frame().local(point) * V2::new(1.0, if matches!(host, Entity::Wall(_)) { 0.0 } else { 1.0 });
        Some(Seat { host: piece.id, offset: offset.into(), side })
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
