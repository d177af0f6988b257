//! Giving a wall a length, and finding the walls that are pushed as one.

use super::Draft;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Rect, Segment, V2};
use crate::lot::{Entity, Error, Field, Id, MAX_LEVEL, Milli, Result, Wall, phrase};

/// Of a wall, along its centre line.
pub const WALL_LENGTH: Field = Field::new("length", "Length", "").length().range([0.02, 10_000.0]).step(0.1);

impl Draft {
    /// With `above`, the walls that stand on the one that is pushed go too.
    pub(super) fn set_wall_length(&mut self, id: Id, length: Milli, above: bool) -> Result<()> {
        let Entity::Wall(wall) = self.copy_of(id)?.0 else {
            return Err(Error::invalid("id", phrase!("{id} is not a wall", id)));
        };
        WALL_LENGTH.check(&length)?;
        let line = wall.line();
        let by = (line.b - line.a) * (length.get() / line.length() - 1.0);
        if by.length() < TOUCH / 2.0 {
            return Ok(());
        }
        let across = self.walls_across(&wall, line.b);
        let mut pushed: Vec<Id> = across.iter().map(|(id, _)| *id).collect();
        pushed.extend(across.iter().filter(|_| above).flat_map(|(_, other)| self.walls_on_top(other)));
        pushed.sort_unstable();
        pushed.dedup();
        match (across.len(), pushed.is_empty()) {
            (_, true) => self.move_corner(wall.level, line.b, line.b + by)?,
            (1, _) => pushed.iter().try_for_each(|&other| self.move_wall(other, by).map(drop))?,
            _ => self.shift(&pushed, by.into(), true)?,
        }
        let stretched = wall.along(line.between(Segment::new(line.a, line.b + by)));
        self.edit(id, |entity| *entity = Entity::Wall(stretched))
    }

    /// The straight walls that cross a wall's end, with all that go straight on from those.
    fn walls_across(&self, wall: &Wall, end: V2) -> Vec<(Id, Wall)> {
        let is_its_like =
            |other: &Wall| other.base == wall.base && other.encloses() == wall.encloses() && !other.line().is_arc();
        let mut found = self.walls_near(wall.level, Rect::around([end]));
        found.retain(|(_, other)| {
            is_its_like(other) && other.line().distance(end) < TOUCH && !other.line().is_parallel_to(&wall.line(), 0.01)
        });
        let mut searched = 0;
        while let Some(line) = found.get(searched).map(|(_, other)| other.line()) {
            searched += 1;
            for (id, other) in self.walls_near(wall.level, line.bounds()) {
                let goes_on = other.line().is_parallel_to(&line, 0.01) && other.line().comes_within(&line, TOUCH);
                if goes_on && is_its_like(&other) && found.iter().all(|known| known.0 != id) {
                    found.push((id, other));
                }
            }
        }
        found
    }

    /// The walls of houses with another base that stand in the same place, and so are built as one with it.
    pub fn walls_sharing(&self, wall: &Wall) -> Vec<Id> {
        let heights = |wall: &Wall| {
            let foot = self.settings().floor(wall.storey());
            [foot, foot + wall.height.get()]
        };
        let [foot, top] = heights(wall);
        let shares = |other: &Wall| {
            let [its_foot, its_top] = heights(other);
            let is_level_with = its_foot < top - TOUCH && its_top > foot + TOUCH;
            other.base != wall.base
                && other.encloses()
                && is_level_with
                && other.line().is_overlapped_by(&wall.line(), TOUCH)
        };
        let levels = wall.level.saturating_sub(1)..=wall.level + 1;
        let near = levels.flat_map(|level| self.walls_near(level, wall.line().bounds()));
        near.filter(|(_, other)| shares(other)).map(|(id, _)| id).collect()
    }

    /// The pieces that look like one wall, as where a gap has been closed again, and the line that they make.
    pub fn straight_run(&self, id: Id, wall: &Wall) -> (Vec<Id>, Curve) {
        let mut ids = vec![id];
        let Some(line) = wall.line().straight() else { return (ids, wall.line()) };
        let mut ends = [line.reversed(), line];
        for outermost in &mut ends {
            while let Some((next, line)) = self.continuation(wall, *outermost)
                && !ids.contains(&next)
            {
                ids.push(next);
                *outermost = line;
            }
        }
        (ids, Segment::new(ends[0].b, ends[1].b).into())
    }

    /// The wall like `model` that goes straight on from the end of a line, if no third wall meets them there.
    fn continuation(&self, model: &Wall, line: Segment) -> Option<(Id, Segment)> {
        let mut meeting = self.walls_near(model.level, Rect::around([line.b]));
        meeting
            .retain(|(_, other)| other.base == model.base && other.encloses() && other.line().distance(line.b) < TOUCH);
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
    pub fn walls_on_top(&self, wall: &Wall) -> Vec<Id> {
        let line = wall.line();
        let stands_on_it = |upper: &Wall| {
            let ends = [upper.from.get(), upper.line().middle(), upper.to.get()];
            upper.base == wall.base && upper.encloses() && ends.iter().all(|&end| line.distance(end) < TOUCH)
        };
        let mut stack = Vec::new();
        for level in wall.level + 1..=MAX_LEVEL {
            let count = stack.len();
            let near = self.walls_near(level, line.bounds());
            stack.extend(near.iter().filter(|(_, upper)| stands_on_it(upper)).map(|(id, _)| *id));
            if stack.len() == count {
                break;
            }
        }
        stack
    }
}
