//! Placing a staircase, or steps up to a porch.

use super::{Action, Sight};
use crate::commands::Command;
use crate::construct::ground::Cut;
use crate::editor::context::Context;
use crate::editor::proposal::Proposal;
use crate::geometry::Rect;
use crate::geometry::{Frame, PickByNumber, V2, heading, plan};
use crate::lot::{Given, Milli, Patchable, Point, Stairs, StairsKind, StairsPatch, Storey, TREAD, make};

pub const STAIRS: Action = Action::new("stairs", staircase, "Click to place the stairs. Comma and full stop turn them")
    .seeing(Sight::Indoors)
    .holding();
pub const STEPS: Action = Action { propose: steps, holds_something: false, ..STAIRS };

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
    let (aim, yaw) = (context.aim_to_build(&context.pointer), context.gesture.yaw);
    let mut spec = spec_on(context, aim.storey, yaw);
    let width = spec.fields.width.or(Stairs::defaults().width).unwrap_or_default();
    let stairs = make::<Stairs>(spec.fields.clone(), None, context.draft.lot());
    let at = if let Some(spiral) = stairs.ok().and_then(|stairs| stairs.spiral(&context.scene.settings)) {
        // Its pole stands at the pointer, on half the grid.
        context.snapped(aim.point * 2.0, &context.pointer) / 2.0 - spiral.centre
    } else {
        // One side of the flight lies on a grid line.
        let side = Frame::new(V2::ZERO, yaw.get()).right * width.get() / 2.0;
        context.snapped(aim.point - side, &context.pointer) + side
    };
    spec.fields.at = Some(at.into());
    spec.fields.elevation = Some(Milli::new(aim.floor - context.scene.settings.floor(aim.storey)));
    Proposal { must_be_sound: !context.pointer.modifiers.free, ..Proposal::placing(Command::add::<Stairs>(spec), "") }
}

/// Steps from the ground up to the nearest edge of a raised floor.
fn steps(context: &Context) -> Proposal {
    const REACH: f64 = 2.5;
    let point = context
        .hit(&context.pointer)
        .map_or_else(|| context.on_plane(&context.pointer, 0.0), |hit| plan(hit.position()));
    // Wide enough that the edges where it cuts floors off are out of reach.
    let cuts = Cut::merged(context.scene.cuts.near(Rect::square(point, 2.0 * REACH + 1.0)));
    let edges = cuts.iter().flat_map(|cut| cut.region.edges().map(|edge| (edge, cut.floor)));
    let ground =
        |edge: &crate::geometry::Segment| context.scene.terrain.height(edge.nearest(point) - edge.normal() * 0.7);
    let raised = edges
        .filter(|(edge, floor)| edge.length() > 0.7 && edge.distance(point) < REACH && *floor > ground(edge) + 0.08);
    let Some((edge, floor)) = raised.min_by_number(|each| each.0.distance(point)) else {
        return Proposal::hint("Point at the edge of a room or a deck that was raised off the ground");
    };
    let yaw = Milli::new(crate::geometry::bearing_of(edge.normal())).snapped(45.0);
    let base = Milli::new(ground(&edge));
    let mut spec = spec_on(context, Storey { level: 1, base }, yaw);
    spec.fields.kind = Some(StairsKind::Straight);
    spec.fields.height = Some(Some(Milli::new(floor - base.get())));
    let stairs = make::<Stairs>(spec.fields.clone(), None, context.draft.lot());
    let treads = stairs.map_or(1, |stairs| stairs.treads(&context.scene.settings));
    let top = edge.nearest(context.snapped(point * 2.0, &context.pointer) / 2.0);
    spec.fields.at = Some((top - heading(yaw.get()) * TREAD * f64::from(treads)).into());
    let must_be_sound = !context.pointer.modifiers.free;
    Proposal { must_be_sound, ..Proposal::placing(Command::add::<Stairs>(spec), "Click to place the steps") }
}
