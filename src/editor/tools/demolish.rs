//! Removing whatever is under the pointer.

use super::Action;
use crate::commands::{Command, FloorPainting};
use crate::construct::Surface;
use crate::editor::context::Context;
use crate::editor::entities::solar_array;
use crate::editor::picking;
use crate::editor::proposal::{Cursor, Proposal};
use crate::geometry::plan;
use crate::lot::Storey;

pub const DEMOLISH: Action = Action::new("demolish", propose, "Click something to remove it");

pub fn propose(context: &Context) -> Proposal {
    let Some(hit) = context.hit(&context.pointer) else { return Proposal::default() };
    if let Some(proposal) = solar_array::removal(context, &hit) {
        return proposal;
    }
    if let Some(id) = picking::bodiless(context, &context.pointer, Some(&hit)).map(|(id, _)| id).or(hit.id) {
        return Proposal {
            commands: vec![Command::Remove { ids: vec![id] }],
            doomed: vec![id],
            cursor: Cursor::Pointer,
            ..Proposal::default()
        };
    }
    let point = plan(hit.position());
    let mut slabs = context.scene.slabs.iter();
    match slabs.find(|slab| {
        hit.surface == Surface::Floor && slab.is_deck && slab.storey.level == hit.level && slab.region.contains(point)
    }) {
        Some(deck) => {
            let painting = FloorPainting::removal(Storey { level: hit.level, ..deck.storey }, point.into(), false);
            Proposal::of(Command::PaintFloor(painting), "Click to remove this floor tile")
        }
        None => Proposal::default(),
    }
}
