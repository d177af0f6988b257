//! Erasing the wall that is under the pointer: with a click between two joints, or with a drag by tiles.

use crate::commands::Command;
use crate::construct::wall::{Piece, Role};
use crate::construct::{Hit, Surface};
use crate::editor::context::Context;
use crate::editor::outline;
use crate::editor::proposal::Proposal;
use crate::geometry::{Curve, Mesh, PickByNumber, Plane, Rect, Segment, plan};
use crate::lot::{Id, MOST_WALL_TURN, Milli, SHORTEST_WALL};
use std::collections::BTreeSet;

pub const HINT: &str = "Click a wall to erase it between two joints, or drag along it to erase a stretch";

/// A wall this near the point that is hit is as much under the pointer, as at a corner.
const NEAR: f64 = 0.25;

/// None if the gesture did not begin on a wall.
pub fn on_wall(context: &Context) -> Option<Proposal> {
    let hit = context.hit(context.start()).filter(|hit| matches!(hit.surface, Surface::Wall | Surface::Opening))?;
    let point = plan(hit.position());
    let is_near = |piece: &&Piece| {
        let is_drawn = piece.owner == piece.id && !matches!(piece.role, Role::Supporting { .. });
        is_drawn && piece.storey.level == hit.level && piece.curve.distance(point) < piece.half_width + NEAR
    };
    let near = context.scene.walls.near(Rect::square(point, NEAR)).into_iter().filter(is_near);
    let erase = |line: Curve| Command::EraseWalls {
        level: hit.level,
        from: line.a.into(),
        to: line.b.into(),
        bulge: Milli::new(line.bulge),
    };
    if context.gesture.is_drag {
        let stretches = near.filter_map(|piece| Some((piece, dragged_over(context, &hit, piece)?)));
        let (piece, line) = stretches.max_by_number(|each| each.1.length())?;
        if line.length() < 2.0 * SHORTEST_WALL {
            return Some(Proposal::hint(HINT));
        }
        let length = line.length();
        let wanted = context.sized(&context.pointer, "Length", line.length());
        let starts_at_end = line.b.distance(point) < line.a.distance(point);
        let line = if wanted == length {
            line
        } else {
            line.stretch(if starts_at_end { [length - wanted, length] } else { [0.0, wanted] })
        };
        let lines = vec![outline::of_curve(&line, piece.floor)];
        return Some(Proposal { lines, ..Proposal::of(erase(line), "Release to erase this stretch") });
    }
    let nearest = near.min_by_number(|each| each.curve.distance(point))?;
    let facets = context.draft.facets_with(nearest);
    let mut doomed_area = Mesh::default();
    for edge in facets.iter().flat_map(|facet| facet.outline.edges()) {
        doomed_area.add_side(edge.a, edge.b, Plane::level(nearest.floor), Plane::level(nearest.top));
    }
    let mut lines = vec![nearest.curve];
    if nearest.rounding.is_some() {
        let walls: BTreeSet<Id> = facets.iter().map(|facet| facet.id).collect();
        let arcs_of = |id: Id| {
            let own = facets.iter().filter(|facet| facet.id == id).map(|facet| &facet.line);
            context.draft.wall(id).map_or_else(Vec::new, |wall| wall.line().joined(own))
        };
        lines = walls.into_iter().flat_map(arcs_of).collect();
    }
    Some(Proposal { commands: lines.into_iter().map(erase).collect(), doomed_area, ..Proposal::hint(HINT) })
}

/// Round a curve it goes as far as the pointer has, since a curve has no tiles.
fn dragged_over(context: &Context, start: &Hit, piece: &Piece) -> Option<Curve> {
    let arc = context.draft.wall(piece.id)?.line();
    if !arc.is_arc() {
        return Some(dragged_along(context, start, piece.line).into());
    }
    let on_wall = context.hit(&context.pointer).filter(|hit| matches!(hit.surface, Surface::Wall | Surface::Opening));
    let reached =
        on_wall.map_or_else(|| context.on_plane(&context.pointer, start.point[1]), |hit| plan(hit.position()));
    let [from, to] = arc.span_of(&Segment::new(plan(start.position()), reached));
    // It may go on into the next wall of the circle, but not round to meet itself.
    let most = arc.length() / arc.turn().abs() * MOST_WALL_TURN.to_radians();
    Some(arc.stretch([from, to.min(from + most)]))
}

/// The part of a wall's line that the drag has passed, out to whole tiles.
fn dragged_along(context: &Context, start: &Hit, line: Segment) -> Segment {
    let pointer = &context.pointer;
    let is_on_face = plan(start.facing()).dot(line.normal()).abs() > 0.9;
    let on_face = pointer.ray.meet_plane(start.position(), start.facing()).filter(|_| is_on_face);
    let reached = on_face.map_or_else(|| context.on_plane(pointer, start.point[1]), plan);
    let bounds = context.scene.settings.bounds();
    let [first, last] = [plan(start.position()), reached.clamp(bounds.min, bounds.max)].map(|point| line.along(point));
    let (from, to) = (first.min(last), first.max(last));
    if pointer.modifiers.free {
        return line.stretch([from, to]);
    }
    // Steps are counted from a grid line, along the axis that the wall runs nearest to.
    let axis = usize::from(line.direction().y.abs() > line.direction().x.abs());
    let step = context.step() / line.direction()[axis].abs();
    let origin = -line.a[axis] / line.direction()[axis];
    let snapped = |along: f64| origin + ((along - origin) / step).round() * step;
    if snapped(from) < snapped(to) || to - from < 0.1 * step {
        return line.stretch([snapped(from), snapped(to)]);
    }
    let tile_start = snapped((from + to - step) / 2.0);
    line.stretch([tile_start, tile_start + step])
}
