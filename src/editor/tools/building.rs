//! Drawing a whole building, and giving a house a style.

use super::polygon;
use super::{Action, Sight};
use crate::commands::Command;
use crate::construct::Surface;
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::geometry::{Region, plan};
use crate::lot::{Building, BuildingPatch, BuildingStorey, Entity, Id, Point};

pub const BUILDING: Action =
    Action::new("building", propose, "Drag out a building, or click its corners").seeing(Sight::Roofs);
pub const STYLE: Action = Action::new("style", restyle, "Click a house to give it this style").seeing(Sight::Roofs);

pub fn propose(context: &Context) -> Proposal {
    let mut aim = context.aim(polygon::first(context), 1);
    let host = building_under(context);
    if let Some((_, Entity::Building(building))) = host {
        // A courtyard is drawn on the roof's level, since that is what shows.
        aim.floor = building.floor(building.storeys.len()).get();
        (aim.point, aim.storey.level) = (context.on_plane(polygon::first(context), aim.floor), 2);
    }
    let dragged = context.gesture.earlier.is_empty().then(|| polygon::dragged(context, &aim, false, None)).flatten();
    let corners = match dragged.ok_or(()).or_else(|()| polygon::clicked(context, &aim).map(|closed| closed.corners)) {
        Ok(corners) => corners,
        Err(drawing) if host.is_some() && context.gesture.earlier.is_empty() => {
            return Proposal { hint: "Drag out a courtyard, or click its corners", ..*drawing };
        }
        Err(drawing) if context.gesture.earlier.is_empty() => return Proposal { hint: "", ..*drawing },
        Err(drawing) => return *drawing,
    };
    if let Some((id, Entity::Building(building))) = host {
        let mut storeys = building.storeys.clone();
        let hole = Region::simple(corners.clone());
        let reaches = |storey: &&mut BuildingStorey| {
            storey.outline(building.segment).is_ok_and(|rings| Region::filled(&rings).overlaps(&hole))
        };
        storeys.iter_mut().filter(reaches).for_each(|storey| storey.rings.push(Point::list(&corners)));
        return Proposal::of(
            Command::update::<Building>(id, BuildingPatch { storeys: Some(storeys), ..BuildingPatch::default() }),
            "Finish to cut the courtyard",
        );
    }
    let storey = BuildingStorey { rings: vec![Point::list(&corners)], smooth: context.options.smooth };
    let storeys = vec![storey; context.options.storeys.into()];
    let drawn = BuildingPatch { storeys: Some(storeys), base: Some(aim.storey.base), ..BuildingPatch::default() };
    Proposal::placing(Command::add::<Building>(context.spec::<Building>(drawn)), "Finish to place the building")
}

/// The building on whose roof the gesture began.
fn building_under<'a>(context: &'a Context) -> Option<(Id, &'a Entity)> {
    let hit = context.hit(polygon::first(context)).filter(|hit| hit.surface == Surface::Roof)?;
    hit.id.zip(context.entity_of(&hit).filter(|entity| matches!(entity, Entity::Building(_))))
}

pub fn restyle(context: &Context) -> Proposal {
    let hit = context.hit(&context.pointer).filter(|hit| !matches!(hit.surface, Surface::Ground | Surface::Shape));
    let Some(hit) = hit else { return Proposal::default() };
    let style = context.options.style.clone();
    let command = match (hit.id, context.entity_of(&hit)) {
        (Some(id), Some(Entity::Building(_))) => {
            Command::update::<Building>(id, BuildingPatch { style: Some(Some(style)), ..BuildingPatch::default() })
        }
        // Rounded, so that the preview is not rebuilt for every pixel.
        _ => Command::ApplyStyle { style, at: Point::from(plan(hit.position())).snapped(0.5) },
    };
    Proposal::of(command, "")
}
