//! Tiles go with their room, and a floor that was tiled all over stays so.

use super::succession::{Heir, Passage, Succession};
use super::{Draft, Edit};
use crate::geometry::{PickByNumber, Region};
use crate::lot::{Material, Storey};

/// The part of one floor patch that lay in a room.
struct Tiles {
    region: Region,
    material: Material,
    is_deck: bool,
}

/// An area to cover with a material, or to clear.
struct Laying {
    storey: Storey,
    region: Region,
    material: Option<Material>,
}

fn tiles_in(edit: &Edit, passage: &Passage) -> Vec<Tiles> {
    let room = &passage.old;
    let near = edit.before.patches.iter().filter(|patch| patch.storey() == room.storey);
    let near = near.filter(|patch| patch.bounds().touches(&room.region.bounds()));
    let parts = near.map(|patch| Tiles {
        region: patch.region().intersection(&room.region),
        material: patch.material,
        is_deck: patch.deck,
    });
    parts.filter(|tiles| !tiles.region.is_empty()).collect()
}

/// The material that covers most of the room, if tiles cover all of it.
fn all_over(tiles: &[Tiles], room: &Region) -> Option<Material> {
    let area_of = |material: Material| -> f64 {
        tiles.iter().filter(|other| other.material == material).map(|other| other.region.area()).sum()
    };
    let commonest = tiles.iter().map(|tiles| tiles.material).max_by_number(|&each| area_of(each))?;
    Region::union_of(tiles.iter().map(|tiles| &tiles.region)).covers(room).then_some(commonest)
}

impl Draft {
    pub(super) fn carry_floors(&mut self, edit: &Edit, successions: &[&Succession]) {
        if edit.before.patches.is_empty() {
            return;
        }
        let mut layings = Vec::new();
        for rooms in successions {
            for heir in rooms.changed() {
                layings.extend(left_behind(edit, self, rooms, heir));
                layings.extend(taken_over(edit, rooms, heir));
            }
        }
        // One room may have moved to where another was, so all is cleared before anything is laid.
        layings.sort_by_key(|laying| laying.material.is_some());
        for Laying { storey, region, material } in layings.into_iter().filter(|laying| !laying.region.is_empty()) {
            self.lay_floor(storey, &region, material.map(|material| (material, false)));
        }
    }
}

/// Clears the tiles from where the room no longer is. Decks stay.
fn left_behind(edit: &Edit, draft: &Draft, rooms: &Succession, heir: &Heir) -> Vec<Laying> {
    let mut layings = Vec::new();
    for passage in rooms.forebears_of(heir).filter(|passage| !passage.is_copy) {
        let heirs = rooms.heirs_of(passage.index);
        let kept = heirs.iter().filter(|_| passage.motion.is_none()).map(|(heir, _)| &heir.room.region);
        let decks = draft.decks_near(passage.old.storey.level, passage.old.region.bounds());
        let kept = Region::union_of(kept.chain(decks.iter().map(|deck| &deck.region)));
        for tiles in tiles_in(edit, passage).iter().filter(|tiles| !tiles.is_deck) {
            layings.push(Laying { storey: passage.old.storey, region: tiles.region.minus(&kept), material: None });
        }
    }
    layings
}

/// Gives the room's own floor to whatever ground it has gained.
fn taken_over(edit: &Edit, rooms: &Succession, heir: &Heir) -> Vec<Laying> {
    let (room, chief) = (&heir.room, &rooms.passages[heir.forebears[0]]);
    let staying = rooms.forebears_of(heir).filter(|passage| passage.motion.is_none());
    let gained = room.region.minus_all(staying.map(|passage| &passage.old.region));
    let tiles = tiles_in(edit, chief);
    let laying = |region: Region, material| Laying { storey: room.storey, region, material };
    let mut layings = vec![laying(gained.clone(), all_over(&tiles, &chief.old.region))];
    if let Some(motion) = chief.motion {
        let moved = |tiles: &Tiles| laying(motion.region(&tiles.region).intersection(&gained), Some(tiles.material));
        layings.extend(tiles.iter().map(moved));
    }
    layings
}
