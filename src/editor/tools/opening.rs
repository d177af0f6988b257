//! Placing doors and windows.

use super::Action;
use super::gap::{WALL_REACH, slid_into_gap};
use crate::commands::{Command, Limit, Rounding};
use crate::construct::shape::Block;
use crate::construct::{Hit, Surface, buildable};
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::geometry::{Rect, plan};
use crate::lot::{Entity, EntityType, Milli, Opening, OpeningKind, Placement, Seat, Snap, Storey, Supported, make};

pub const OPENING: Action = Action::new("opening", propose, "Click a wall, or the side of a shape");

/// The wall under the pointer, or the one whose foot it is near.
pub fn on_wall(context: &Context) -> Option<Hit> {
    let hit = context.hit(&context.pointer)?;
    let (level, point) = (hit.level, plan(hit.position()));
    let is_near = || {
        let near = context.scene.walls.near(Rect::square(point, WALL_REACH));
        near.iter().any(|piece| piece.storey.level == level && piece.curve.distance(point) < WALL_REACH)
    };
    // A shape takes them as it would stand upright.
    if let Some(block) = shape_at(context, &hit) {
        return Some(Hit { point: block.leaning().inverse().transform_point3(hit.position()).into(), ..hit });
    }
    let is_wall = matches!(hit.surface, Surface::Wall | Surface::Opening)
        || (matches!(hit.surface, Surface::Floor | Surface::Ground) && is_near());
    is_wall.then_some(hit)
}

fn shape_at(context: &Context, hit: &Hit) -> Option<Block> {
    buildable(context.entity_of(hit)?).block(&context.scene.settings)
}

pub fn refusal_on_building(context: &Context, hit: &Hit) -> Option<Proposal> {
    let is_building = matches!(context.entity_of(hit), Some(Entity::Building(_)));
    is_building.then(|| Proposal::refused("select the building and make it editable first"))
}

pub fn propose(context: &Context) -> Proposal {
    let Some(hit) = on_wall(context) else { return Proposal::default() };
    if let Some(refusal) = refusal_on_building(context, &hit) {
        return refusal;
    }
    let mut spec = context.spec_at::<Opening>(&hit);
    let mut trial = spec.fields.clone();
    Opening::seat(&mut trial, Seat::default());
    if let Ok(opening) = make::<Opening>(trial, None, context.draft.lot()) {
        if let Some(storey) = context.entity_of(&hit).filter(|entity| entity.is_roof()).and_then(Entity::storey) {
            spec.fields.sill = sill_in_gable(context, &opening, hit.point[1], storey).or(spec.fields.sill);
        } else if shape_at(context, &hit).is_none()
            && !context.pointer.modifiers.free
            && let Some(place) = slid_into_gap(context, hit.level, plan(hit.position()), &opening)
        {
            (spec.placement, spec.snap) = (Placement::new(hit.level, place), Snap::Off);
        }
    }
    Proposal::of(Command::add::<Opening>(spec), "Click to place it. Alt for no snapping")
}

/// High in a gable a window goes where it is pointed at; in a storey's wall it keeps its usual sill.
fn sill_in_gable(context: &Context, opening: &Opening, pointed: f64, storey: Storey) -> Option<Milli> {
    if opening.kind != OpeningKind::Window {
        return None;
    }
    let sill = pointed - context.scene.settings.floor(storey) - opening.height.get() / 2.0;
    let sill = Milli::new(sill.max(0.1)).snapped(0.1);
    match context.rules.map(|rules| rules.limit(EntityType::Opening, Opening::SILL.name)) {
        Some(Limit::Locked) => None,
        Some(Limit::Range(range)) => Some(range.allowed(sill.get(), sill.get(), Rounding::Nearest).into()),
        _ => Some(sill),
    }
}
