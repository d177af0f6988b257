//! The commands that move a selection in plan.

use crate::commands::{Command, Draft};
use crate::construct::View;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Rect, Segment, V2};
use crate::lot::{Id, MAX_LEVEL, Wall};

/// Moves entities in plan. One wall alone goes square to itself, and takes its neighbours' ends along.
/// One of a round room takes the whole circle.
pub fn moved(draft: &Draft, view: &View, ids: &[Id], by: V2) -> Vec<Command> {
    if let &[id] = ids
        && let Some(wall) = draft.wall(id).filter(|wall| wall.encloses())
    {
        if draft.is_of_tower(wall) {
            let walls = if view.all_levels { draft.tower_with(wall) } else { draft.round_with(wall, wall.level) };
            return vec![Command::Move {
                ids: walls.iter().map(|(id, _)| *id).collect(),
                by: by.into(),
                together: true,
            }];
        }
        return pushed(draft, view, id, wall, by);
    }
    if ids.is_empty() {
        return Vec::new();
    }
    vec![Command::Move { ids: ids.to_vec(), by: by.into(), together: true }]
}

fn pushed(draft: &Draft, view: &View, id: Id, wall: &Wall, by: V2) -> Vec<Command> {
    let by = by.project_onto_normalized(wall.chord().normal()).into();
    let (mut ids, line) = straight_run(draft, id, wall);
    let is_one_piece = ids.len() == 1;
    if view.all_levels {
        ids.extend(walls_on_top(draft, &wall.along(line)));
    }
    if is_one_piece {
        return ids.into_iter().map(|id| Command::MoveWall { id, by }).collect();
    }
    vec![Command::Move { ids, by, together: true }]
}

/// The pieces that look like one wall, as where a gap has been closed again, and the line that they make.
fn straight_run(draft: &Draft, id: Id, wall: &Wall) -> (Vec<Id>, Curve) {
    let mut ids = vec![id];
    let Some(line) = wall.line().straight() else { return (ids, wall.line()) };
    let mut ends = [line.reversed(), line];
    for outermost in &mut ends {
        while let Some((next, line)) = continuation(draft, wall, *outermost)
            && !ids.contains(&next)
        {
            ids.push(next);
            *outermost = line;
        }
    }
    (ids, Segment::new(ends[0].b, ends[1].b).into())
}

/// The wall like `model` that goes straight on from the end of a line, if no third wall meets them there.
fn continuation(draft: &Draft, model: &Wall, line: Segment) -> Option<(Id, Segment)> {
    let mut meeting = draft.walls_near(model.level, Rect::around([line.b]));
    meeting.retain(|(_, other)| other.base == model.base && other.encloses() && other.line().distance(line.b) < TOUCH);
    if meeting.len() != 2 {
        return None;
    }
    meeting.iter().find_map(|(id, other)| {
        let theirs = other.line().straight()?;
        let onward = [theirs, theirs.reversed()].into_iter().find(|way| way.a.distance(line.b) < TOUCH)?;
        let is_straight = onward.direction().dot(line.direction()) > 0.0 && line.across(onward.b).abs() < TOUCH;
        (is_straight && (other.height, other.thickness) == (model.height, model.thickness)).then_some((*id, onward))
    })
}

/// The walls that carry it on upward, level by level. While they show, they are pushed with it.
pub fn walls_on_top(draft: &Draft, wall: &Wall) -> Vec<Id> {
    let line = wall.line();
    let stands_on_it = |upper: &Wall| {
        let ends = [upper.from.get(), upper.line().middle(), upper.to.get()];
        upper.base == wall.base && upper.encloses() && ends.iter().all(|&end| line.distance(end) < TOUCH)
    };
    let mut stack = Vec::new();
    for level in wall.level + 1..=MAX_LEVEL {
        let count = stack.len();
        let near = draft.walls_near(level, line.bounds());
        stack.extend(near.iter().filter(|(_, upper)| stands_on_it(upper)).map(|(id, _)| *id));
        if stack.len() == count {
            break;
        }
    }
    stack
}
