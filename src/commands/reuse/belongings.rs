//! All that goes with some entities into an export.

use super::Besides;
use crate::commands::Draft;
use crate::geometry::{Region, V2};
use crate::lot::{Id, Result};
use std::collections::BTreeSet;

/// A floor's edge and its foundation lie on its outline or just outside it.
const EDGE: f64 = 0.01;

/// Some entities, with what is attached to them or rests on them, and the floors of the rooms that they close.
#[derive(Clone)]
pub struct Belongings {
    /// The entities.
    pub ids: BTreeSet<Id>,
    /// By level. A room's ceiling is a floor of the level above.
    floors: Vec<(u8, Region)>,
    /// The same without the ceilings, and with the floors under their roofs.
    underfoot: Vec<(u8, Region)>,
}

impl Belongings {
    /// Whether a level's floor at a point is one of theirs.
    pub fn has_floor(&self, level: u8, point: V2) -> bool {
        self.floors.iter().any(|(own, region)| *own == level && region.contains(point))
    }

    /// What is theirs of an area of floor that can be walked on. The ceilings of their rooms are not.
    pub fn floor_within(&self, level: u8, area: &Region) -> Region {
        let own = self.underfoot.iter().filter(|(own, region)| *own == level && region.may_overlap(area));
        area.intersection(&Region::union_of(own.map(|(_, region)| region)))
    }
}

impl Draft {
    /// The belongings of an option `ids`, if it is given.
    pub fn chosen(&self, ids: Option<&[Id]>) -> Result<Option<Belongings>> {
        ids.map(|ids| self.belongings(ids)).transpose().map_err(|error| error.with_field(Some("ids")))
    }

    /// Fails for an id that the lot does not have.
    pub fn belongings(&self, ids: &[Id]) -> Result<Belongings> {
        let party = self.take(ids, false, Besides::default(), &|_| false)?.party;
        let (ids, scene) = (self.with_dependants(&party.members), self.scene());
        let of_buildings = scene.rooms.iter().filter(|room| room.owner.is_some_and(|owner| ids.contains(&owner)));
        let mut floors = Vec::new();
        let mut underfoot = Vec::new();
        for room in party.rooms.iter().map(|&index| &party.plan.rooms[index]).chain(of_buildings) {
            floors.extend([0, 1].map(|above| (room.storey.level + above, room.region.grown(EDGE))));
            underfoot.push((room.storey.level, room.region.clone()));
        }
        floors.extend(party.decks.iter().map(|deck| (deck.storey.level, deck.region.grown(EDGE))));
        underfoot.extend(party.decks.iter().map(|deck| (deck.storey.level, deck.region.clone())));
        let roofs = scene.roofs.iter().filter(|roof| ids.contains(&roof.owner) && roof.encloses());
        underfoot.extend(roofs.map(|roof| (roof.storey.level, roof.footprint.clone())));
        Ok(Belongings { ids, floors, underfoot })
    }
}
