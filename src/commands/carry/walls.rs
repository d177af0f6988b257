//! Paint, doors and windows stay on the part of their wall where they were.

use super::{Draft, Edit};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, V2};
use crate::lot::{Coats, Entity, Id, Result, Wall};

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
        let shift = line.along(descent.motion.point(was.from.get()));
        let [paint, indoor_paint] =
            [&was.paint, &was.indoor_paint].map(|coats| coats.shifted(shift, was.line().length(), line.length()));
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
        let point = descent.motion.point(descent.wall.line().at(offset.x));
        let holds = |other: &Wall| {
            let is_in_line = other.line().direction().perp_dot(wall.line().direction()).abs() < TOUCH;
            other.base == wall.base
                && other.kind == wall.kind
                && is_in_line
                && other.line().distance(point) < 2.0 * TOUCH
        };
        let mut seat = (host, wall.line());
        if !holds(wall) {
            let near = self.walls_near(wall.level, Rect::around([point]));
            seat = near.iter().find(|(_, other)| holds(other)).map_or(seat, |(id, other)| (*id, other.line()));
        }
        let (new_host, line) = seat;
        self.edit(id, |entity| {
            if let Some((host, offset)) = entity.pose().attachment {
                (*host, *offset) = (new_host, V2::new(line.along(point), 0.0).into());
            }
        })
    }
}
