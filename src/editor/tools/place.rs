//! Things that one click places: roof fixtures, stairs and columns.

use crate::commands::Command;
use crate::construct::Surface;
use crate::editor::context::Context;
use crate::editor::proposal::{Proposal, Then};
use crate::fields;
use crate::geometry::{Frame, Region, V2, heading, lift, plan};
use crate::lot::json::{self, Fields};
use crate::lot::{Entity, EntityType, Milli, Point, Storey, TREAD};

pub fn fixture(context: &Context, r#type: EntityType) -> Proposal {
    let on_roof = context
        .hit(&context.pointer)
        .filter(|hit| hit.surface == Surface::Roof && context.entity_of(hit).is_some_and(Entity::is_roof));
    on_roof.map_or_else(Proposal::default, |hit| {
        let fields = context.spec(fields! { "at": Point::from(plan(hit.position())), "level": hit.level, "snap": !context.pointer.modifiers.free });
        Proposal::placing(Command::Add { r#type, fields }, "Click to place it")
    })
}

pub fn column(context: &Context) -> Proposal {
    // It stands on what is pointed at, not on a level with no floor there.
    let footing = context
        .hit(&context.pointer)
        .filter(|hit| matches!(hit.surface, Surface::Ground | Surface::Floor))
        .map(|hit| hit.level);
    let aim = context.aim(&context.pointer, footing.unwrap_or(context.view.level));
    let at = context.snapped(aim.point, &context.pointer);
    let command = Command::Add {
        r#type: EntityType::Column,
        fields: context.spec_on(aim.storey, fields! { "at": Point::from(at) }),
    };
    Proposal { then: Then::Stay, dots: vec![lift(at, aim.floor)], ..Proposal::placing(command, "") }
}

pub fn stairs(context: &Context) -> Proposal {
    if context.option("steps") == Some(true) {
        return steps(context);
    }
    let (aim, yaw) = (context.aim(&context.pointer, context.view.level), context.gesture.yaw);
    let width = json::peek(&context.spec(Default::default()), "width").ok().flatten().map_or(1.0, Milli::get);
    // One side of the flight lies on a grid line.
    let side = Frame::new(V2::ZERO, yaw.get()).right * width / 2.0;
    let at = context.snapped(aim.point - side, &context.pointer) + side;
    let fields = context.spec_on(aim.storey, fields! { "at": Point::from(at), "yaw": yaw });
    let is_blocked = !context.pointer.modifiers.free && runs_through_wall(context, &fields);
    Proposal {
        refusal: is_blocked
            .then(|| "the stairs run through a wall. Turn them, or hold Alt to place them anyway".into()),
        ..Proposal::placing(Command::Add { r#type: EntityType::Stairs, fields }, "")
    }
}

fn runs_through_wall(context: &Context, fields: &Fields) -> bool {
    let Ok(Entity::Stairs(stairs)) = Entity::new(EntityType::Stairs, fields.clone(), context.draft.lot()) else {
        return false;
    };
    stairs.flights(&context.scene.settings).iter().any(|flight| {
        // A flight may lie along a wall's centre line, and end on one.
        let inside = Region::simple(flight.frame.ring(flight.rect.grown(-0.11)));
        let walls = context.draft.walls_near(stairs.level, inside.bounds());
        walls.iter().any(|(_, wall)| wall.encloses() && !inside.spans(&wall.line()).is_empty())
    })
}

/// Steps from the ground up to the nearest edge of a raised floor.
fn steps(context: &Context) -> Proposal {
    const REACH: f64 = 2.5;
    let point = context
        .hit(&context.pointer)
        .map_or_else(|| context.on_plane(&context.pointer, 0.0), |hit| plan(hit.position()));
    let edges = context
        .scene
        .structures()
        .flat_map(|structure| &structure.cuts)
        .flat_map(|cut| cut.region.edges().map(|edge| (edge, cut.floor)));
    let ground =
        |edge: &crate::geometry::Segment| context.scene.terrain.height(edge.nearest(point) - edge.normal() * 0.7);
    let raised = edges
        .filter(|(edge, floor)| edge.length() > 0.7 && edge.distance(point) < REACH && *floor > ground(edge) + 0.08);
    let Some((edge, floor)) = raised.min_by(|a, b| a.0.distance(point).total_cmp(&b.0.distance(point))) else {
        return Proposal::hint("Point at the edge of a room or a deck that was raised off the ground");
    };
    let (yaw, base) = (Milli::new(crate::geometry::bearing_of(edge.normal())).snapped(45.0), Milli::new(ground(&edge)));
    let mut fields = context.spec_on(
        Storey { level: 1, base },
        fields! { "kind": "straight", "at": [0, 0], "yaw": yaw, "height": floor - base.get() },
    );
    let treads = match Entity::new(EntityType::Stairs, fields.clone(), context.draft.lot()) {
        Ok(Entity::Stairs(stairs)) => stairs.treads(&context.scene.settings),
        _ => 1,
    };
    let top = edge.nearest(context.snapped(point * 2.0, &context.pointer) / 2.0);
    fields.extend(fields! { "at": Point::from(top - heading(yaw.get()) * TREAD * f64::from(treads)) });
    Proposal::placing(Command::Add { r#type: EntityType::Stairs, fields }, "Click to place the steps")
}
