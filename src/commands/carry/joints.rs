//! Walls that met beside a room still meet once one of them has moved.

use super::{Draft, Edit};
use crate::construct::{Floorplan, Stretch};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, Segment, V2};
use crate::lot::{Entity, Id, Labels, MOST_WALL_TURN, Point, Result, SHORTEST_WALL, Storey, Wall};
use std::collections::{BTreeMap, BTreeSet};

/// Where a wall that has moved met another.
struct Joint {
    at: V2,
    moved: Id,
    other: Id,
}

fn do_touch(one: Curve, other: Curve) -> bool {
    one.comes_within(&other, 0.99 * TOUCH)
}

/// To be a wall of its own.
fn is_too_short(line: Curve) -> bool {
    line.chord().length() <= 2.0 * SHORTEST_WALL
}

/// The line with its end at `from` put at `to`, if it has an end there.
fn with_end(line: Curve, from: V2, to: V2) -> Option<Curve> {
    if line.a.distance(from) < 2.0 * TOUCH {
        return Some(line.slid_to(Segment::new(to, line.b)));
    }
    (line.b.distance(from) < 2.0 * TOUCH).then(|| line.slid_to(Segment::new(line.a, to)))
}

impl Draft {
    /// Returns the walls that had to be added.
    pub(super) fn hold_joints(&mut self, edit: &Edit, old_plan: &Floorplan) -> Result<Vec<Id>> {
        let mut links = Vec::new();
        if edit.intent.pushes {
            // Twice, since a wall that draws back can leave a gap for the one in line with it to close.
            let joints = self.strained_joints(edit, old_plan);
            for joint in joints.iter().chain(&joints) {
                links.extend(self.mend(edit, joint)?);
            }
            links.extend(self.bridge_vanished(edit, old_plan)?);
        }
        Ok(links)
    }

    /// Where a wall has shrunk to nothing, the walls at its two ends must now meet.
    fn bridge_vanished(&mut self, edit: &Edit, old_plan: &Floorplan) -> Result<Vec<Id>> {
        let mut links = Vec::new();
        for gone in old_plan.stretches.iter().filter(|stretch| stretch.divides()) {
            if gone.walls.iter().any(|&id| self.wall(id).is_some()) {
                continue;
            }
            let [first, second] = [gone.line.a, gone.line.b].map(|at| {
                let ends_there =
                    |other: &&Stretch| other.storey == gone.storey && [other.line.a, other.line.b].contains(&at);
                let ids = old_plan.stretches.iter().filter(ends_there).flat_map(|other| &other.walls);
                ids.filter_map(|&id| Some((place_on(edit, id, self.wall(id)?, at), self.wall(id)?.clone())))
                    .collect::<Vec<_>>()
            });
            let do_meet =
                first.iter().any(|(_, one)| second.iter().any(|(_, other)| do_touch(one.line(), other.line())));
            if let (false, Some((from, model)), Some((to, _))) = (do_meet, first.first(), second.first()) {
                links.extend(self.fill_gaps(model, Segment::new(*from, *to), &Labels::default())?);
            }
        }
        Ok(links)
    }

    fn strained_joints(&self, edit: &Edit, old_plan: &Floorplan) -> Vec<Joint> {
        let mut nodes: BTreeMap<(Storey, Point), BTreeSet<Id>> = BTreeMap::new();
        for stretch in old_plan.stretches.iter().filter(|stretch| stretch.rooms != [None; 2]) {
            let staying = stretch.walls.iter().filter(|id| !edit.intent.departed.contains(id));
            for end in [stretch.line.a, stretch.line.b] {
                nodes.entry((stretch.storey, end.into())).or_default().extend(staying.clone());
            }
        }
        let has_moved = |id: Id| {
            let now = self.wall(id);
            now.and_then(|now| Some(edit.descent(id, now)?.wall.line() != now.line())) == Some(true)
        };
        let mut joints = Vec::new();
        for ((_, at), walls) in nodes {
            for &moved in walls.iter().filter(|&&id| has_moved(id)) {
                let others = walls.iter().filter(|&&other| other != moved);
                joints.extend(others.map(|&other| Joint { at: at.get(), moved, other }));
            }
        }
        joints
    }

    /// The other wall is made longer or shorter if that will do. Otherwise a new wall links the two.
    fn mend(&mut self, edit: &Edit, joint: &Joint) -> Result<Vec<Id>> {
        let (Some(moved), Some(other)) = (self.wall(joint.moved).cloned(), self.wall(joint.other).cloned()) else {
            return Ok(Vec::new());
        };
        if moved.storey() != other.storey() {
            return Ok(Vec::new());
        }
        let (mine, theirs) = (moved.line(), other.line());
        let crossing = mine.crossing_near(&theirs, joint.at);
        let meeting = crossing.filter(|&point| mine.distance(point) < TOUCH);
        if let Some(meeting) = meeting
            && let Some(line) = with_end(theirs, joint.at, meeting)
            && theirs.along(line.b) > theirs.along(line.a)
            && line.turn().abs().to_degrees() < MOST_WALL_TURN
            && !is_too_short(line)
        {
            let growth = theirs.slid_to(Segment::new(joint.at, meeting));
            let is_free = self.gaps_along(&other, growth) == [[0.0, growth.length()]];
            if line.length() < theirs.length() || is_free || is_too_short(growth) {
                self.edit(joint.other, |entity| *entity = Entity::Wall(other.along(line)))?;
                return Ok(Vec::new());
            }
            return self.fill_gaps(&other, growth, &Labels::default());
        }
        if do_touch(mine, theirs) || !moved.encloses() || !other.encloses() {
            return Ok(Vec::new());
        }
        let [from, to] =
            [(joint.other, &other), (joint.moved, &moved)].map(|(id, now)| place_on(edit, id, now, joint.at));
        let link = Curve::from(Segment::new(from, to));
        if !is_too_short(link) {
            return self.fill_gaps(&moved, link, &Labels::default());
        }
        if let Some(line) = with_end(theirs, from, to) {
            self.edit(joint.other, |entity| *entity = Entity::Wall(other.along(line)))?;
        } else if let Some(line) = with_end(mine, to, from) {
            self.edit(joint.moved, |entity| *entity = Entity::Wall(moved.along(line)))?;
        }
        Ok(Vec::new())
    }
}

/// Where a joint has come to be on one of its walls. An end stays an end.
fn place_on(edit: &Edit, id: Id, now: &Wall, joint: V2) -> V2 {
    let line = now.line();
    let Some(descent) = edit.descent(id, now) else { return line.nearest(joint) };
    let was = descent.wall.line();
    if was.a.distance(joint) < 2.0 * TOUCH {
        line.a
    } else if was.b.distance(joint) < 2.0 * TOUCH {
        line.b
    } else {
        line.nearest(descent.carried(joint))
    }
}
