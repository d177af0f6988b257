//! Finds a free place near a piece, for a copy of it or for itself once it has been turned.

use super::site::{Bulk, Site};
use crate::commands::Draft;
use crate::construct::wall_behind;
use crate::geometry::{SortByNumber, V2};
use crate::lot::{Id, LotObject, Mount, ObjectKind};

/// Places are tried at this many steps to each side.
const STEPS: i32 = 24;
/// A copy goes up to this many of its widths away, or this many metres if that is more.
const COPY_WIDTHS: f64 = 2.0;
const COPY_REACH: f64 = 3.0;

/// Shifts of up to `reach` in an object's own axes, the shortest first. What hangs only slides along its wall.
fn shifts(object: &LotObject, kind: &ObjectKind, reach: f64) -> Vec<V2> {
    let rows = if kind.mount == Mount::Wall { 0..=0 } else { -STEPS..=STEPS };
    let mut shifts = Vec::new();
    for row in rows {
        for column in -STEPS..=STEPS {
            shifts.push(V2::new(column.into(), row.into()) * reach / f64::from(STEPS));
        }
    }
    // Sideways counts for less, which keeps a piece against its wall.
    shifts.sort_by_number(|shift| (*shift * V2::new(0.3, 1.0)).length());
    shifts.into_iter().map(|shift| object.frame().direction(shift)).collect()
}

fn shifted(object: &LotObject, by: V2) -> LotObject {
    LotObject { at: (object.at.get() + by).into(), ..object.clone() }
}

impl Site<'_> {
    /// Whether an object may stand where it has been moved to, without leaving the room that it is in.
    fn allows(&self, object: &LotObject, moved: &LotObject, kind: &ObjectKind) -> bool {
        self.lot.settings().bounds().contains(moved.at.get())
            && self.room_at(moved.at.get()) == self.room_at(object.at.get())
            && self.obstruction(moved, kind).is_none()
    }
}

impl Draft {
    /// How far a copy of an object has to go to be clear of the walls, of other pieces and of its original.
    pub fn vacancy_beside(&self, id: Id) -> Option<V2> {
        let object = self.object(id)?;
        let kind = self.lot.object_kind(&object.kind).ok()?;
        let host = object.on.and_then(|on| self.object(on));
        let reach =
            host.map_or(COPY_REACH, |host| host.rect().size().max_element()).max(COPY_WIDTHS * object.extent().x);
        let area = object.footprint().bounds().grown(1.5 * reach);
        let site = self.site(object.level, area, &|_, _| false);
        let walls = self.built().pieces(area);
        let riders = object.on.zip(host).map(|(on, host)| self.riders_of(on, host)).unwrap_or_default();
        let is_free = |copy: &LotObject| match host {
            Some(host) => {
                let is_met = |(_, rider): &(Id, LotObject)| Bulk::of(rider, kind).meets(&Bulk::of(copy, kind));
                host.footprint().covers(&copy.footprint()) && !riders.iter().any(is_met)
            }
            None if kind.is_plant() => copy.at.get().distance(object.at.get()) > object.extent().x,
            None => !site.is_crowded(copy, kind),
        };
        let is_held = |copy: &LotObject| {
            kind.mount != Mount::Wall || wall_behind(copy, walls.iter().map(|wall| &**wall)).is_some()
        };
        let flush = [1.0, -1.0].map(|side| object.frame().direction(V2::X * side * object.extent().x));
        flush.into_iter().chain(shifts(object, kind, reach)).find(|&by| {
            let copy = shifted(object, by);
            is_free(&copy) && is_held(&copy) && site.allows(object, &copy, kind)
        })
    }

    /// An object as it has been turned, and moved out from the walls as little as it must be. None if it cannot be.
    pub fn vacancy_for_turned(&self, id: Id, turned: &LotObject) -> Option<LotObject> {
        let object = self.object(id)?;
        let kind = self.lot.object_kind(&object.kind).ok()?;
        let reach = object.rect().max.length();
        let site = self.site(object.level, object.footprint().bounds().grown(3.0 * reach), &|other, _| other == id);
        // What the user has put in the way on purpose is left there.
        if object.on.is_some() || site.obstruction(object, kind).is_some() {
            return Some(turned.clone());
        }
        let mut shifts = shifts(object, kind, reach);
        shifts.sort_by_number(|shift| shift.length());
        shifts.into_iter().map(|by| shifted(turned, by)).find(|moved| site.allows(object, moved, kind))
    }
}
