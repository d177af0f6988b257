//! Erasing the wall that is under the pointer: with a click between two joints, or with a drag by tiles.

use crate::commands::Command;
use crate::construct::wall::{Piece, Role};
use crate::construct::{Hit, Surface};
use crate::editor::context::Context;
use crate::editor::proposal::{Line, Proposal};
use crate::geometry::{Mesh, Plane, Rect, Segment, lift, plan};
use crate::lot::SHORTEST_WALL;

pub const HINT: &str = "Click a wall to erase it between two joints, or drag along it to erase a stretch";

/// A wall this near the point that is hit is as much under the pointer, as at a corner.
const NEAR: f64 = 0.25;

/// None if the gesture did not begin on a wall.
pub fn on_wall(context: &Context) -> Option<Proposal> {
    let hit = context.hit(context.start()).filter(|hit| matches!(hit.surface, Surface::Wall | Surface::Opening))?;
    let point = plan(hit.position());
    let is_near = |piece: &&Piece| {
        let is_drawn = piece.owner == piece.id && !matches!(piece.role, Role::Supporting { .. });
        is_drawn && piece.storey.level == hit.level && piece.line.distance(point) < piece.half_width + NEAR
    };
    let near = context.scene.walls.near(Rect::square(point, NEAR)).into_iter().filter(is_near);
    let (piece, line) = if context.gesture.is_drag {
        let stretches = near.map(|piece| (piece, dragged_along(context, &hit, piece.line)));
        stretches.max_by(|a, b| a.1.length().total_cmp(&b.1.length()))?
    } else {
        let nearest = near.min_by(|a, b| a.line.distance(point).total_cmp(&b.line.distance(point)))?;
        (nearest, nearest.line)
    };
    if line.length() < 2.0 * SHORTEST_WALL {
        return Some(Proposal::hint(HINT));
    }
    let command = Command::EraseWalls { level: hit.level, from: line.a.into(), to: line.b.into() };
    let lines = vec![Line::open(vec![lift(line.a, piece.floor), lift(line.b, piece.floor)]).measured()];
    if context.gesture.is_drag {
        return Some(Proposal { lines, ..Proposal::of(command, "Release to erase this stretch") });
    }
    let mut doomed_area = Mesh::default();
    for edge in piece.outline.edges() {
        doomed_area.add_side(edge.a, edge.b, Plane::level(piece.floor), Plane::level(piece.top));
    }
    Some(Proposal { commands: vec![command], doomed_area, ..Proposal::hint(HINT) })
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
    let (step, origin) = (context.tile() / line.direction()[axis].abs(), -line.a[axis] / line.direction()[axis]);
    let snapped = |along: f64| origin + ((along - origin) / step).round() * step;
    if snapped(from) < snapped(to) || to - from < 0.1 * step {
        return line.stretch([snapped(from), snapped(to)]);
    }
    let tile_start = snapped((from + to - step) / 2.0);
    line.stretch([tile_start, tile_start + step])
}
