//! A porch that goes round a corner keeps its depth when one of its walls is pushed.

use super::Draft;
use super::pushes::RoomSide;
use crate::commands::decks::Deck;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Region, Segment, V2};
use crate::lot::{Entity, Id, Over, Result};

/// How far steps and the like may stand out from a porch.
const BEYOND: f64 = 1.0;

impl Draft {
    /// What lies before the wall goes with it, and the rest stretches. False if the deck has no open roof, and so is
    /// no porch, or if it cannot go there.
    pub(super) fn stretch_porch(&mut self, deck: &Deck, side: &RoomSide) -> bool {
        let is_over = |entity: &Entity| match entity {
            Entity::AutoRoof(roof) if roof.open && matches!(roof.over, Over::Rings(_)) => {
                roof.level == deck.storey.level + 1 && Region::simple(roof.corners()).overlaps(&deck.region)
            }
            _ => false,
        };
        let near = self.built().entries(&[deck.region.bounds()]);
        let mut ids: Vec<Id> = near
            .iter()
            .filter_map(|stored| stored.entity())
            .filter(|(_, entity)| is_over(entity))
            .map(|(id, _)| id)
            .collect();
        let Some(depth) = depth_before(deck, side.line).filter(|_| !ids.is_empty()) else { return false };
        let is_shell = |id: &Id| self.wall(*id).is_some_and(|wall| wall.encloses());
        ids.extend(self.contents_of(&[], std::slice::from_ref(deck)).into_iter().filter(|id| !is_shell(id)));
        ids.sort_unstable();
        ids.dedup();

        let (line, by) = (side.line, side.line.normal() * side.inward);
        let moved = |point: V2, behind: f64| {
            let is_abreast = (-depth - BEYOND..line.length() + depth + BEYOND).contains(&line.along(point));
            if is_abreast && (-depth - BEYOND..behind).contains(&line.across(point)) { point + by } else { point }
        };
        self.attempt(|draft| {
            for id in ids {
                draft.edit(id, |entity| {
                    // A roof's outline reaches as far into the house as out of it.
                    let behind = if entity.is_roof() { depth + 0.01 } else { 0.01 };
                    entity.pose().points.into_iter().for_each(|point| *point = moved(point.get(), behind).into());
                })?;
            }
            draft.relay(deck, &|corner| moved(corner, 0.01))
        })
    }

    fn relay(&mut self, deck: &Deck, moved: &dyn Fn(V2) -> V2) -> Result<()> {
        self.lay_floor(deck.storey, &deck.region, None);
        for (region, material) in &deck.covers {
            let rings: Vec<Vec<V2>> =
                region.rings().map(|ring| ring.iter().map(|&corner| moved(corner)).collect()).collect();
            self.settings().check_inside("by", rings.concat())?;
            self.lay_floor(
                deck.storey,
                &self.outdoors(deck.storey.level, &Region::filled(&rings)),
                Some((*material, true)),
            );
        }
        Ok(())
    }
}

/// How far a deck reaches out from a wall that has the room on its normal's side.
fn depth_before(deck: &Deck, wall: Segment) -> Option<f64> {
    let [from, to] = *deck.region.spans(&wall.shifted(-5.0 * TOUCH)).first()?;
    let start = wall.at(from.midpoint(to));
    let outward = Segment::new(start, start - wall.normal() * deck.region.bounds().size().length());
    Some(deck.region.spans(&outward).first()?[1])
}
