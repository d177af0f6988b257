//! Between buildings and houses built wall by wall: making one editable, and dressing the other in a style.

use super::Draft;

use crate::construct::building;
use crate::construct::roof::building_at;
use crate::construct::wall::{Piece, Role, house_of};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Region, V2};
use crate::lot::{Code, Entity, Error, Id, Key, Labels, Look, Over, Result, RoomMark, rings_of};
use std::collections::BTreeSet;

impl Draft {
    pub(super) fn make_editable(&mut self, id: Id) -> Result<Vec<Id>> {
        let (Entity::Building(building), labels) = self.copy_of(id)? else {
            return Err(Error::invalid("id", format!("{id} is not a building")));
        };
        let (cluster, contents) = (self.cluster_of(id), building::expand(&building, &self.lot, self.next_id));
        self.set(Key::Entity(id), None);
        let mut made = Vec::new();
        for mut entity in contents.entities {
            let own = self.new_id();
            // A door or a window that gave way stays out.
            if let (Entity::Opening(opening), Some((level, at))) = (&entity, self.place_of(&entity)) {
                let mut holes = cluster.iter().flat_map(|cluster| &cluster.structure().holes);
                if !holes.any(|hole| {
                    (hole.owner, hole.storey.level, hole.design) == (id, level, opening.design)
                        && hole.line.middle().distance(at.get()) < 5.0 * TOUCH
                }) {
                    continue;
                }
            }
            if let Entity::AutoRoof(roof) = &mut entity
                && let Over::Rings(rings) = &roof.over
            {
                // The roof follows the walls from now on, unless that would spread it over the house next door.
                let outline = Region::filled(&rings_of(rings)?);
                let point = outline.inner_point();
                let followed =
                    cluster.as_ref().and_then(|cluster| building_at(&cluster.structure().rooms, roof.level - 1, point));
                if followed.is_some_and(|(_, region)| outline.covers(&region)) {
                    roof.over = Over::BuildingAt(point.into());
                }
            }
            let labels = if entity.is_roof() { labels.clone() } else { Labels::default() };
            entity.settle(&self.lot)?;
            self.put(own, entity, labels)?;
            made.push(own);
        }
        contents.marks.into_iter().for_each(|mark| self.write_mark(mark));
        contents
            .patches
            .iter()
            .for_each(|patch| self.lay_floor(patch.storey(), &patch.region(), Some((patch.material, true))));
        Ok(made)
    }

    /// Dresses the house nearest to a point. Its shape, and the size of its doors and windows, stay.
    pub(super) fn apply_style(&mut self, name: &str, at: V2) -> Result<()> {
        let parts = self.lot.style(name)?.parts.clone();
        let found = self.nearest_piece(at, &|piece: &Piece| !matches!(piece.role, Role::Open));
        let (cluster, index) =
            found.ok_or_else(|| Error::new(Code::NotFound, "there is no house on the lot").at("at"))?;
        let (structure, of_level) = (cluster.structure(), |level: u8| *parts.storey(usize::from(level.max(1)) - 1));
        let house = house_of(structure, index);
        let mut owners: BTreeSet<Id> = house.iter().map(|piece| piece.owner).collect();
        for piece in house.iter().filter(|piece| piece.owner == piece.id) {
            piece.outer.map_or(Ok(()), |hand| self.paint_face(piece, hand, of_level(piece.storey.level).wall))?;
        }
        let is_of_house = |region: &Region| {
            house.iter().any(|piece| {
                region.contains(piece.line.middle()) || region.edge_distance(piece.line.middle()) < 2.0 * TOUCH
            })
        };
        owners.extend(structure.roofs.iter().filter(|roof| is_of_house(&roof.footprint)).map(|roof| roof.owner));
        for room in
            structure.rooms.iter().filter(|room| room.owner.is_none() && room.is_indoors() && is_of_house(&room.region))
        {
            self.write_mark(RoomMark { floor: Some(of_level(room.storey.level).floor), ..room.mark.clone() });
        }
        let attached: Vec<Id> = owners.iter().flat_map(|&id| self.attachments(id)).collect();
        for id in owners.into_iter().chain(attached) {
            let entity = self.lot.entity(id)?;
            let chosen = of_level(
                entity.storey().map(|storey| storey.level).or(self.place_of(entity).map(|place| place.0)).unwrap_or(1),
            );
            let look = Look { style: name, parts: chosen, roofing: parts.roof.material, corners: parts.corners };
            self.edit(id, |entity| entity.dress(&look))?;
        }
        Ok(())
    }
}
