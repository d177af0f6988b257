//! A unit that a wall has pushed sideways takes the rest of its run along.

use super::Draft;
use crate::commands::motion::Motion;
use crate::geometry::{SortByNumber, V2, heading};
use crate::lot::{Id, LotObject, Role};
use std::collections::BTreeSet;

/// Units that are this near to one another are joined.
const JOINT: f64 = 0.01;

/// A unit as it was before the edit, and how far it has gone.
#[derive(Clone)]
struct Unit {
    id: Id,
    was: LotObject,
    by: V2,
}

impl Unit {
    /// Whether it was joined to another, and has gone along that one's run.
    fn leads(&self, next: &LotObject) -> bool {
        let is_sideways = heading(next.yaw.get()).dot(self.by).abs() < 0.002;
        let is_in_line = next.level == self.was.level && next.elevation == self.was.elevation;
        is_sideways && is_in_line && self.was.footprint().grown(JOINT).overlaps(&next.footprint())
    }
}

impl Draft {
    /// The command itself has written `asked`, and those stay where it put them.
    pub(super) fn close_up_runs(&mut self, mark: usize, asked: &BTreeSet<Id>) {
        let pushed = self.pushed_units(mark, asked);
        let mut settled = asked.clone();
        // A wall that goes far reaches several units, and the one that it has pushed furthest leads them.
        for first in &pushed {
            if !settled.insert(first.id) {
                continue;
            }
            let mut leaders = vec![first.clone()];
            while let Some(leader) = leaders.pop() {
                for next in self.followers(&leader, &pushed) {
                    if settled.insert(next.id) {
                        self.edit_if_allowed(next.id, |entity| Motion::shift(leader.by - next.by).apply(entity));
                        leaders.push(Unit { by: leader.by, ..next });
                    }
                }
            }
        }
    }

    /// The furthest first.
    fn pushed_units(&self, mark: usize, asked: &BTreeSet<Id>) -> Vec<Unit> {
        let mut pushed = Vec::new();
        for (key, sides) in &self.diff_since(mark).0 {
            let [Some(was), Some(now)] = sides.each_ref().map(|side| side.as_ref()?.entity()?.as_object()) else {
                continue;
            };
            let Some(id) = key.id().filter(|id| !asked.contains(id)) else { continue };
            if self.is_unit(was) && was.yaw == now.yaw {
                pushed.push(Unit { id, was: was.clone(), by: now.at.get() - was.at.get() });
            }
        }
        pushed.sort_by_number(|unit| -unit.by.length());
        pushed
    }

    /// The units that were joined to one, and that have stayed or have gone the same way.
    fn followers(&self, leader: &Unit, pushed: &[Unit]) -> Vec<Unit> {
        let near = self.objects_near(leader.was.footprint().bounds().grown(JOINT));
        let has_stayed = |id: Id| pushed.iter().all(|unit| unit.id != id);
        let stayed = near.into_iter().filter(|(id, object)| has_stayed(*id) && self.is_unit(object));
        let stayed = stayed.map(|(id, was)| Unit { id, was, by: V2::ZERO });
        let goes_along = |unit: &&Unit| unit.by.normalize_or_zero().dot(leader.by.normalize_or_zero()) > 0.999;
        let went_along = pushed.iter().filter(goes_along).cloned();
        stayed.chain(went_along).filter(|next| leader.leads(&next.was)).collect()
    }

    fn is_unit(&self, object: &LotObject) -> bool {
        self.lot.object_kind(&object.kind).is_ok_and(|kind| matches!(kind.role, Role::Unit | Role::Corner))
    }
}
