//! Placing a staircase, or steps up to a porch.

use super::{Action, Sight};
use crate::commands::Command;
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::geometry::{Frame, Region, V2, heading, plan};
use crate::lot::{Given, Milli, Patchable, Point, Stairs, StairsKind, StairsPatch, Storey, TREAD, make};

pub const STAIRS: Action = Action::new("stairs", staircase, "Click to place the stairs. Comma and full stop turn them")
    .seeing(Sight::Indoors)
    .holding();
pub const STEPS: Action = Action { propose: steps, ..STAIRS };

/// The tool's stairs on a storey, at the lot's corner for now.
fn spec_on(context: &Context, storey: Storey, yaw: Milli) -> Given<StairsPatch> {
    let (level, base) = (Some(storey.level), Some(storey.base));
    context.spec::<Stairs>(StairsPatch {
        level,
        base,
        yaw: Some(yaw),
        at: Some(Point::default()),
        ..StairsPatch::default()
    })
}

fn staircase(context: &Context) -> Proposal {
    let (aim, yaw) = (context.aim(&context.pointer, context.view.level), context.gesture.yaw);
    let mut spec = spec_on(context, aim.storey, yaw);
    let width = spec.fields.width.or(Stairs::defaults().width).unwrap_or_default();
    // One side of the flight lies on a grid line.
    let side = Frame::new(V2::ZERO, yaw.get()).right * width.get() / 2.0;
    spec.fields.at = Some((context.snapped(aim.point - side, &context.pointer) + side).into());
    let is_blocked = !context.pointer.modifiers.free && runs_through_wall(context, &spec.fields);
    let proposal = Proposal::placing(Command::add::<Stairs>(spec), "");
    if is_blocked {
        proposal.refusing("the stairs run through a wall. Turn them, or hold Alt to place them anyway")
    } else {
        proposal
    }
}

fn runs_through_wall(context: &Context, fields: &StairsPatch) -> bool {
    let Ok(stairs) = make::<Stairs>(fields.clone(), None, context.draft.lot()) else {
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
    let mut spec = spec_on(context, Storey { level: 1, base }, yaw);
    spec.fields.kind = Some(StairsKind::Straight);
    spec.fields.height = Some(Some(Milli::new(floor - base.get())));
    let stairs = make::<Stairs>(spec.fields.clone(), None, context.draft.lot());
    let treads = stairs.map_or(1, |stairs| stairs.treads(&context.scene.settings));
    let top = edge.nearest(context.snapped(point * 2.0, &context.pointer) / 2.0);
    spec.fields.at = Some((top - heading(yaw.get()) * TREAD * f64::from(treads)).into());
    Proposal::placing(Command::add::<Stairs>(spec), "Click to place the steps")
}
