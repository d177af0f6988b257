//! Placing something with one click, on a roof or on a floor.

use super::{Action, Sight};
use crate::commands::Command;
use crate::construct::{Part, Surface};
use crate::editor::context::Context;
use crate::editor::proposal::{Proposal, Then};
use crate::geometry::lift;
use crate::lot::{Entity, InPatch, Point, Storey};

/// The action of a tool that puts an entity of this type on the slope under the pointer.
pub fn on_roof<T: InPatch>() -> Action {
    let propose = |context: &Context| {
        let is_roof = |hit: &_| context.entity_of(hit).is_some_and(Entity::is_roof);
        // Solar panels give way to it.
        let is_firm = |part: &Part| !part.is_solar_panel() && context.view.shows(part);
        match context
            .scene
            .raycast_where(&context.pointer.ray, &is_firm)
            .filter(|hit| hit.surface == Surface::Roof && is_roof(hit))
        {
            Some(hit) => Proposal::placing(Command::add::<T>(context.spec_at::<T>(&hit)), "Click to place it"),
            None => Proposal::default(),
        }
    };
    Action::new(T::TYPE.name(), propose, "Click a slope of a roof").seeing(Sight::Roofs)
}

/// Puts an entity on the grid corner under the pointer, and keeps the tool in hand. `place` gives its fields for that.
pub fn on_floor<T: InPatch>(context: &Context, place: fn(Storey, Point) -> T::Patch) -> Proposal {
    // It stands on what is pointed at, not on a level with no floor there.
    let footing = context.hit(&context.pointer).filter(|hit| matches!(hit.surface, Surface::Ground | Surface::Floor));
    let aim = context.aim(&context.pointer, footing.map_or(context.view.level, |hit| hit.level));
    let at = context.snapped(aim.point, &context.pointer);
    let command = Command::add::<T>(context.spec::<T>(place(aim.storey, at.into())));
    Proposal { then: Then::Stay, dots: vec![lift(at, aim.floor)], ..Proposal::placing(command, "") }
}
