//! Placing doors and windows.

use crate::commands::Command;
use crate::construct::{Hit, Surface};
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::fields;
use crate::geometry::plan;
use crate::lot::json;
use crate::lot::{Entity, EntityType, Milli, OpeningKind, Point};

/// The wall under the pointer, or the one whose foot it is near.
pub fn on_wall(context: &Context) -> Option<Hit> {
    let hit = context.hit(&context.pointer)?;
    let (level, point) = (hit.level, plan(hit.position()));
    let is_near = || {
        context
            .scene
            .structures()
            .flat_map(|structure| &structure.walls)
            .any(|piece| piece.storey.level == level && piece.line.distance(point) < 0.6)
    };
    let is_wall = matches!(hit.surface, Surface::Wall | Surface::Opening)
        || (matches!(hit.surface, Surface::Floor | Surface::Ground) && is_near());
    is_wall.then_some(hit)
}

pub fn propose(context: &Context) -> Proposal {
    let Some(hit) = on_wall(context) else { return Proposal::default() };
    if matches!(context.entity_of(&hit), Some(Entity::Building(_))) {
        return Proposal::refused("select the building and make it editable first");
    }
    let mut fields = context.spec(fields! { "level": hit.level, "at": Point::from(plan(hit.position())), "snap": !context.pointer.modifiers.free });
    // High in a gable a window goes where it is pointed at; in a storey's wall it keeps its usual sill.
    if let Some(storey) = context.entity_of(&hit).filter(|entity| entity.is_roof()).and_then(Entity::storey) {
        let mut trial = json::merged(fields.clone(), fields! { "host": 1, "offset": [0, 0] });
        ["level", "at", "snap"].into_iter().for_each(|key| drop(trial.remove(key)));
        if let Ok(Entity::Opening(opening)) = Entity::new(EntityType::Opening, trial, context.draft.lot())
            && opening.kind == OpeningKind::Window
        {
            let sill = hit.point[1] - context.scene.settings.floor(storey) - opening.height.get() / 2.0;
            fields.insert("sill".into(), json::to_value(&Milli::new(sill.max(0.1)).snapped(0.1)));
        }
    }
    Proposal::of(Command::Add { r#type: EntityType::Opening, fields }, "Click to place it. Alt for no snapping")
}
