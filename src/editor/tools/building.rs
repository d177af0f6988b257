//! Drawing a whole building, and giving a house a style.

use super::polygon;
use crate::commands::Command;
use crate::construct::Surface;
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::fields;
use crate::geometry::{Region, plan};
use crate::lot::{BuildingStorey, Entity, EntityType, Id, Point};

pub fn propose(context: &Context) -> Proposal {
    let mut aim = context.aim(polygon::first(context), 1);
    let host = building_under(context);
    if let Some((_, Entity::Building(building))) = host {
        // A courtyard is drawn on the roof's level, since that is what shows.
        aim.floor = building.base.get() + building.storey_height.get() * building.storeys.len() as f64;
        (aim.point, aim.storey.level) = (context.on_plane(polygon::first(context), aim.floor), 2);
    }
    let dragged = polygon::dragged(context, &aim, false).filter(|_| context.gesture.earlier.is_empty());
    let corners = match dragged.ok_or(()).or_else(|()| polygon::clicked(context, &aim).map(|closed| closed.corners)) {
        Ok(corners) => corners,
        Err(drawing) if host.is_some() && context.gesture.earlier.is_empty() => {
            return Proposal { hint: "Drag out a courtyard, or click its corners", ..*drawing };
        }
        Err(drawing) if context.gesture.earlier.is_empty() => return Proposal { hint: "", ..*drawing },
        Err(drawing) => return *drawing,
    };
    if let Some((id, Entity::Building(building))) = host {
        let (mut storeys, hole) = (building.storeys.clone(), Region::simple(corners.clone()));
        let reaches = |storey: &&mut BuildingStorey| {
            storey.outline(building.segment).is_ok_and(|rings| Region::filled(&rings).overlaps(&hole))
        };
        storeys.iter_mut().filter(reaches).for_each(|storey| storey.rings.push(Point::list(&corners)));
        return Proposal::of(
            Command::Update { id, fields: fields! { "storeys": storeys } },
            "Finish to cut the courtyard",
        );
    }
    let storey =
        BuildingStorey { rings: vec![Point::list(&corners)], smooth: context.option("smooth").unwrap_or(false) };
    let storeys = vec![storey; context.option::<u8>("storeys").unwrap_or(2).into()];
    Proposal::placing(
        Command::Add {
            r#type: EntityType::Building,
            fields: context.spec(fields! { "storeys": storeys, "base": aim.storey.base }),
        },
        "Finish to place the building",
    )
}

/// The building on whose roof the gesture began.
fn building_under<'a>(context: &'a Context) -> Option<(Id, &'a Entity)> {
    let hit = context.hit(polygon::first(context)).filter(|hit| hit.surface == Surface::Roof)?;
    hit.id.zip(context.entity_of(&hit).filter(|entity| matches!(entity, Entity::Building(_))))
}

pub fn restyle(context: &Context) -> Proposal {
    let hit = context.hit(&context.pointer).filter(|hit| !matches!(hit.surface, Surface::Ground | Surface::Shape));
    let Some((hit, style)) = hit.zip(context.option::<String>("style")) else { return Proposal::default() };
    let command = match (hit.id, context.entity_of(&hit)) {
        (Some(id), Some(Entity::Building(_))) => Command::Update { id, fields: fields! { "style": style } },
        // Rounded, so that the preview is not rebuilt for every pixel.
        _ => Command::ApplyStyle { style, at: Point::from(plan(hit.position())).snapped(0.5) },
    };
    Proposal::of(command, "")
}
