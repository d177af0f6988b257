//! Between buildings and houses built wall by wall: making one editable, and dressing the other in a style.

use super::Draft;

use crate::construct::building;
use crate::construct::wall::{Hole, Piece, Role, area_of_walls};
use crate::geometry::tolerance::{KINK, TOUCH};
use crate::geometry::{Rect, Region, V2};
use crate::lot::{AutoRoof, Code, Entity, Error, Id, Key, Labels, Look, Over, Result, RoomMark, phrase, rings_of};
use std::collections::BTreeSet;

impl Draft {
    pub(super) fn make_editable(&mut self, id: Id) -> Result<Vec<Id>> {
        let (Entity::Building(building), labels) = self.copy_of(id)? else {
            return Err(Error::invalid("id", phrase!("{id} is not a building", id)));
        };
        let holes = self.built().holes_of(id);
        let contents = building::expand(&building, &self.lot, self.next_id);
        let followed = contents.entities.iter().find_map(|entity| self.point_to_follow(entity));
        // A yard between it and its neighbours would become a room, once it has drawn walls round it.
        let area = Rect::around(building.corners()).grown(TOUCH);
        let near = self.built().rooms(&[area]);
        let yards = near.iter().filter(|room| room.owner.is_some() && !room.is_indoors());
        let is_its_own = |mark: &RoomMark| contents.marks.iter().any(|own| own.key() == mark.key());
        let yards: Vec<RoomMark> = yards.map(|yard| yard.mark.clone()).filter(|mark| !is_its_own(mark)).collect();
        self.set(Key::Entity(id), None);
        let mut made = Vec::new();
        for mut entity in contents.entities {
            let own = self.new_id();
            // A door or a window that gave way stays out.
            if let (Entity::Opening(opening), Some((level, at))) = (&entity, self.place_of(&entity)) {
                let is_its = |hole: &Hole| {
                    (hole.storey.level, hole.design) == (level, opening.design)
                        && hole.line.middle().distance(at.get()) < 5.0 * TOUCH
                };
                if !holes.iter().any(|hole| is_its(hole)) {
                    continue;
                }
            }
            if let (Entity::AutoRoof(roof), Some(point)) = (&mut entity, followed) {
                roof.over = Over::BuildingAt(point.into());
            }
            let labels = if entity.is_roof() { labels.clone() } else { Labels::default() };
            entity.settle(&self.lot)?;
            self.put(own, entity, labels)?;
            made.push(own);
        }
        contents.marks.into_iter().chain(yards).for_each(|mark| self.write_mark(mark));
        contents
            .patches
            .iter()
            .for_each(|patch| self.lay_floor(patch.storey(), &patch.region(), Some((patch.material, true))));
        Ok(made)
    }

    /// A building's roof follows the walls once it is editable, unless that would spread it over the house next door.
    fn point_to_follow(&self, entity: &Entity) -> Option<V2> {
        let Entity::AutoRoof(AutoRoof { over: Over::Rings(rings), level, surveyed, .. }) = entity else { return None };
        let outline = Region::filled(&rings_of(rings).ok()?);
        let point = outline.inner_point();
        let (_, followed) = self.built().building_at(level - 1, point)?;
        let reach = if *surveyed { outline.grown(KINK + TOUCH) } else { outline };
        reach.covers(&followed).then_some(point)
    }

    /// Dresses the house nearest to a point. Its shape, and the size of its doors and windows, stay.
    pub(super) fn apply_style(&mut self, name: &str, at: V2) -> Result<()> {
        let parts = self.lot.style(name)?.parts.clone();
        let found = self.nearest_piece(at, &|piece: &Piece| !matches!(piece.role, Role::Open));
        let start = found.ok_or_else(|| Error::new(Code::NotFound, "there is no house on the lot").at("at"))?;
        let of_level = |level: u8| *parts.storey(usize::from(level.max(1)) - 1);
        let house = self.built().house_of(&start);
        let area = area_of_walls(&house);
        let (roofs, rooms) = (self.built().roofs(area), self.built().rooms(&[area]));
        let mut owners: BTreeSet<Id> = house.iter().map(|piece| piece.owner).collect();
        for piece in house.iter().filter(|piece| piece.owner == piece.id) {
            piece.outer.map_or(Ok(()), |hand| self.paint_face(piece, hand, of_level(piece.storey.level).wall))?;
        }
        let is_of_house = |region: &Region| {
            house.iter().any(|piece| {
                region.contains(piece.line.middle()) || region.edge_distance(piece.line.middle()) < 2.0 * TOUCH
            })
        };
        owners.extend(roofs.iter().filter(|roof| is_of_house(&roof.footprint)).map(|roof| roof.owner));
        for room in rooms.iter().filter(|room| room.owner.is_none() && room.is_indoors() && is_of_house(&room.region)) {
            self.write_mark(RoomMark { floor: Some(of_level(room.storey.level).floor), ..room.mark.clone() });
        }
        // Railings, stairs and columns are no part of its walls.
        let fittings = self.house_at(start.line.middle()).into_iter();
        owners.extend(fittings.filter(|&id| self.lot.entity(id).is_ok_and(|entity| !entity.is_roof())));
        let touches_house = |fence: &Piece| house.iter().any(|piece| piece.curve.comes_within(&fence.curve, 0.2));
        let near = self.built().pieces(area.grown(0.2));
        owners.extend(
            near.iter().filter(|piece| piece.role == Role::Open && touches_house(piece)).map(|piece| piece.owner),
        );
        let attached: Vec<Id> = owners.iter().flat_map(|&id| self.attachments(id)).collect();
        for id in owners.into_iter().chain(attached) {
            let entity = self.lot.entity(id)?;
            let level = match entity.storey() {
                Some(storey) => storey.level,
                None => self.place_of(entity).map_or(1, |(level, _)| level),
            };
            let look = Look { style: name, parts: of_level(level), whole: &parts };
            self.edit(id, |entity| entity.dress(&look))?;
        }
        Ok(())
    }
}
