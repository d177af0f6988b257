//! Dragging a porch along the outside of a house.

use super::{Action, Tool, ToolGroup, ToolOptions};
use crate::commands::{Command, Porch};
use crate::construct::Surface;
use crate::construct::wall::{Piece, Role};
use crate::editor::Row;
use crate::editor::context::Context;
use crate::editor::gesture::Pointer;
use crate::editor::proposal::Proposal;
use crate::geometry::{V2, lift, plan};

/// A drag must start within this many metres of a wall.
const REACH: f64 = 4.0;

pub fn tool() -> Tool {
    let action = Action::new("porch", propose, "Drag along the outside of a house, and round its corners");
    let rows = |_: &_| Row::of_fields(&[ToolOptions::DEPTH, ToolOptions::POSTS, ToolOptions::RAILING]);
    Tool::new("porch", ToolGroup::Stairs, action).with_rows(rows)
}

fn point_under(context: &Context, pointer: &Pointer) -> V2 {
    let seen = context.hit(pointer).map_or_else(|| context.on_plane(pointer, 0.0), |hit| plan(hit.position()));
    context.snapped(seen * 2.0, pointer) / 2.0
}

fn propose(context: &Context) -> Proposal {
    let start = context.start();
    // On the wall of an upper storey it is a balcony.
    let wall = context.hit(start).filter(|hit| matches!(hit.surface, Surface::Wall | Surface::Opening));
    let level = wall.map_or(1, |hit| hit.level);
    let from = point_under(context, start);
    let is_outer = |piece: &Piece| piece.storey.level == level && piece.role == Role::Drawn && piece.outer.is_some();
    let Some(piece) = context.draft.nearest_piece(from, &is_outer).filter(|piece| piece.line.distance(from) < REACH)
    else {
        return Proposal::default();
    };
    let dots = vec![lift(piece.line.nearest(from), piece.floor)];
    if !context.gesture.is_drag {
        return Proposal { dots, ..Proposal::default() };
    }
    // A length is typed along the wall where the drag began.
    let (pointed, along) = (point_under(context, &context.pointer), piece.line.direction());
    let dragged = (pointed - from).dot(along);
    let length = context.sized(&context.pointer, "Length", dragged.abs());
    let to = if context.pointer.typed[0].is_some() { from + along * length.copysign(dragged) } else { pointed };
    let porch = Porch {
        level,
        from: from.into(),
        to: to.into(),
        depth: context.options.depth,
        long_way: context.pointer.modifiers.more,
        column_kind: Some(context.options.posts),
        railing_design: context.options.railing,
    };
    Proposal {
        dots,
        ..Proposal::of(Command::AddPorch(porch), "Release to build the porch. Shift for the long way round")
    }
}
