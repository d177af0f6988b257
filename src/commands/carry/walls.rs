//! Paint, doors and windows stay on the part of their wall where they were.

use super::{Draft, Edit};
use crate::geometry::Rect;
use crate::geometry::tolerance::TOUCH;
use crate::lot::{Coats, Entity, Hand, Id, Result, Wall};

impl Draft {
    pub(super) fn carry_on_walls(&mut self, edit: &Edit) -> Result<()> {
        let near = self.built().entries(&edit.before.areas);
        for (id, entity) in near.iter().filter_map(|stored| stored.entity()) {
            if let Some(wall) = entity.as_wall() {
                self.shift_paint(edit, id, wall)?;
            } else if let Some(host) = entity.host()
                && let Some(wall) = self.wall(host).cloned()
            {
                self.keep_in_wall(edit, id, entity, (host, &wall))?;
            }
        }
        Ok(())
    }

    fn shift_paint(&mut self, edit: &Edit, id: Id, now: &Wall) -> Result<()> {
        let Some(descent) = edit.body_of(id, now) else { return Ok(()) };
        let (was, line) = (descent.wall, now.line());
        if was.line() == line || was.paint != now.paint {
            return Ok(());
        }
        let (old_length, length) = (was.line().length(), line.length());
        // Measured at its own middle, since the way round a circle is ambiguous far from there.
        let shift = length / 2.0 - was.line().along(descent.source_of(line.middle()));
        let [paint, indoor_paint] = [&was.paint, &was.indoor_paint].map(|coats| match descent.rebowed {
            Some(_) => coats.scaled(length / old_length),
            None => coats.shifted(shift, old_length, length),
        });
        self.edit(id, |entity| *entity = Entity::Wall(Wall { paint, indoor_paint, ..now.clone() }))
    }

    /// Where its own wall has drawn back and the next one has taken the place, it goes over to that.
    fn keep_in_wall(&mut self, edit: &Edit, id: Id, opening: &Entity, (host, wall): (Id, &Wall)) -> Result<()> {
        let (Some(offset), Some(descent)) = (edit.former_offset(id, opening), edit.body_of(host, wall)) else {
            return Ok(());
        };
        if descent.wall.line() == wall.line() {
            return Ok(());
        }
        let point = descent.carried(descent.wall.line().at(descent.wall.along_of(offset.into())));
        let holds = |other: &Wall| {
            let is_in_line = other.line().is_parallel_to(&wall.line(), TOUCH);
            other.base == wall.base
                && other.kind == wall.kind
                && is_in_line
                && other.line().distance(point) < 2.0 * TOUCH
        };
        let mut seat = (host, wall.clone());
        if !holds(wall) {
            let near = self.walls_near(wall.level, Rect::around([point]));
            seat = near.into_iter().find(|(_, other)| holds(other)).unwrap_or(seat);
        }
        let (new_host, new_wall) = seat;
        self.edit(id, |entity| {
            if let Some((host, offset)) = entity.pose().attachment {
                (*host, *offset) = (new_host, new_wall.offset_at(new_wall.line().along(point)));
            }
            if let Entity::Bay(bay) = entity
                && new_wall.line().runs_against(&wall.chord())
            {
                bay.toward = Hand::of(-bay.toward.sign());
            }
        })
    }
}
