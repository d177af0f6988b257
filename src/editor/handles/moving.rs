//! The commands that move a selection in plan.

use crate::commands::{Command, Draft};
use crate::construct::View;
use crate::editor::stops::Stretch;
use crate::geometry::V2;
use crate::lot::{Id, Wall};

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

/// The same for any share of the way.
pub fn moving(view: View, ids: Vec<Id>, by: V2) -> Stretch {
    Stretch::new(move |draft, share| moved(draft, &view, &ids, by * share))
}

fn pushed(draft: &Draft, view: &View, id: Id, wall: &Wall, by: V2) -> Vec<Command> {
    let by = by.project_onto_normalized(wall.chord().normal()).into();
    let (mut ids, line) = draft.straight_run(id, wall);
    let is_one_piece = ids.len() == 1;
    if view.all_levels {
        ids.extend(draft.walls_on_top(&wall.along(line)));
    }
    ids.extend(draft.walls_sharing(&wall.along(line)));
    if is_one_piece {
        return ids.into_iter().map(|id| Command::MoveWall { id, by }).collect();
    }
    vec![Command::Move { ids, by, together: true }]
}
