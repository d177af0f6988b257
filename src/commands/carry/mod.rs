//! Takes what belongs to a wall, a room, a slope or a wing along when that changes.
//!
//! A command changes only what it was asked to. This then sets the lot as it was beside the lot as it is, finds what
//! has become of each wall, room and edge, and moves everything else to suit. Whatever the command wrote itself is
//! left as it is.

mod clinging;
mod edges;
mod faces;
mod fixtures;
mod floors;
mod gables;
mod joints;
mod marks;
mod paint;
mod paving;
mod porches;
mod pushes;
mod reshaping;
mod resting;
mod roofs;
mod runs;
mod scope;
mod succession;
mod walls;

use super::Draft;
use super::motion::Motion;
use crate::construct::room::Room;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Curve, V2};
use crate::lot::{Diff, Entity, Entry, Id, Result, Wall};
use scope::{Scope, moves_walls};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use succession::Succession;

/// What a command meant, where its changes alone do not show that.
#[derive(Default)]
pub(super) struct Intent {
    /// The entities that were moved, copied or cut from another.
    pub origins: BTreeMap<Id, Origin>,
    /// The rooms that were moved or copied whole.
    pub journeys: Vec<Journey>,
    /// The walls that left with those rooms.
    pub departed: BTreeSet<Id>,
    /// New walls that were given no material, and so are finished like their neighbours.
    pub unfinished: BTreeSet<Id>,
    /// The walls that it moved are to stay joined, and to push what stands against them.
    pub pushes: bool,
}

/// The entity that another one was, or is a copy or a piece of.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub id: Id,
    pub motion: Motion,
}

#[derive(Clone)]
pub(super) struct Journey {
    pub room: Room,
    pub motion: Motion,
    pub is_copy: bool,
}

/// One command's changes, with what stood near them before.
struct Edit {
    intent: Intent,
    diff: Diff,
    before: Scope,
}

/// A wall as it was, and how its body has gone since.
struct Descent<'a> {
    id: Id,
    wall: &'a Wall,
    motion: Motion,
    /// Its line now, if it has been bent or its curve has changed. Places on it then keep their share of its length.
    rebowed: Option<Curve>,
}

fn by_share(point: V2, from: &Curve, to: &Curve) -> V2 {
    to.at(from.along(point) / from.length() * to.length())
}

impl<'a> Descent<'a> {
    /// `given` is how the command has moved it, if that says.
    fn new(id: Id, wall: &'a Wall, now: &Wall, given: Option<Motion>) -> Self {
        let (old, new) = (wall.line(), now.line());
        // An arc whose ends have only slid round its circle has not moved.
        let given = given.or(old.shares_circle(&new).then_some(Motion::NONE));
        let motion = given.unwrap_or_else(|| Motion::of_wall(old.chord(), new.chord()));
        let is_rigid = old.bulge == new.bulge && (old.chord().length() - new.chord().length()).abs() < 2.0 * TOUCH;
        let is_rebowed = given.is_none() && (old.is_arc() || new.is_arc()) && !is_rigid;
        Self { id, wall, motion, rebowed: is_rebowed.then_some(new) }
    }

    /// Where a point of the wall has gone.
    fn carried(&self, point: V2) -> V2 {
        self.rebowed.map_or_else(|| self.motion.point(point), |now| by_share(point, &self.wall.line(), &now))
    }

    /// Where a point of the wall has come from.
    fn source_of(&self, point: V2) -> V2 {
        self.rebowed.map_or_else(|| self.motion.undone().point(point), |now| by_share(point, &now, &self.wall.line()))
    }
}

impl Edit {
    /// The id that an entity had, or that of its original.
    fn origin_of(&self, id: Id) -> Id {
        self.intent.origins.get(&id).map_or(id, |origin| origin.id)
    }

    /// An entity as it was, or its original.
    fn former(&self, id: Id) -> Option<&Entity> {
        self.before.entity(self.origin_of(id))
    }

    /// None for a wall that is new.
    fn body_of(&self, id: Id, now: &Wall) -> Option<Descent<'_>> {
        let wall = self.former(id)?.as_wall()?;
        let given = self.intent.origins.get(&id).map(|origin| origin.motion);
        Some(Descent::new(self.origin_of(id), wall, now, given))
    }

    /// None also for a wall that has been taken from its rooms to another storey.
    fn descent(&self, id: Id, now: &Wall) -> Option<Descent<'_>> {
        self.body_of(id, now).filter(|descent| descent.motion.storey(descent.wall.storey()) == now.storey())
    }

    /// Where an attached entity was on its host, unless the command has put it somewhere else.
    fn former_offset(&self, id: Id, now: &Entity) -> Option<V2> {
        let (host, offset) = now.attachment()?;
        (self.former(id)?.attachment() == Some((self.origin_of(host), offset))).then(|| offset.get())
    }
}

/// Whether a change can alter a room or a roof.
fn reshapes(sides: &[Option<Rc<Entry>>; 2]) -> bool {
    match sides.each_ref().map(Option::as_deref) {
        [Some(Entry::Entity(Entity::Wall(old), _)), Some(Entry::Entity(Entity::Wall(new), _))] => {
            (old.line(), old.storey(), old.encloses()) != (new.line(), new.storey(), new.encloses())
        }
        [Some(Entry::Entity(old, _)), Some(Entry::Entity(new, _))] if old.is_roof() => {
            old.bare_roof() != new.bare_roof()
        }
        [Some(Entry::Room(old)), Some(Entry::Room(new))] => (old.open_air, old.attic) != (new.open_air, new.attic),
        [Some(Entry::Room(mark)), None] | [None, Some(Entry::Room(mark))] => mark.open_air || mark.attic.is_some(),
        [Some(Entry::Entity(entity, _)), _] | [_, Some(Entry::Entity(entity, _))] => {
            entity.is_roof() || entity.as_wall().is_some()
        }
        _ => false,
    }
}

impl Draft {
    /// Carries everything through the changes since `mark`. Returns the walls that it added to keep rooms closed.
    pub(super) fn carry(&mut self, mark: usize) -> Result<Vec<Id>> {
        let origins = self.intent.origins.clone();
        let asked: BTreeSet<Id> = self.journal[mark..].iter().filter_map(|(key, _)| key.id()).collect();
        self.claim_changed_pieces(mark)?;
        let links = self.carry_shell(mark)?;
        self.carry_against_walls(mark, &origins);
        self.close_up_runs(mark, &asked);
        self.clear_paved_ground(mark);
        self.carry_on_objects(mark, &origins)?;
        Ok(links)
    }

    fn carry_shell(&mut self, mark: usize) -> Result<Vec<Id>> {
        let Some(mut edit) = self.edit_since(mark) else { return Ok(Vec::new()) };
        if !moves_walls(&edit.diff) {
            self.carry_on_roofs(&edit, &Succession::default())?;
            return Ok(Vec::new());
        }
        let links = self.hold_joints(&edit, &edit.before.plan)?;
        edit.intent.unfinished.extend(&links);

        // A wall that was turned to keep a joint, or a room that has only now been closed, can reach further.
        let turned = self.areas_turned_since(mark, &edit.diff);
        edit.before.changed.extend(turned);
        let mut new_plan = self.built().floorplan(&edit.before.areas);
        if edit.before.take_in(new_plan.rooms.iter()) {
            self.look_back(mark, &mut edit);
            new_plan = self.built().floorplan(&edit.before.areas);
        }
        self.carry_on_walls(&edit)?;

        let old_plan = &edit.before.plan;
        let rooms = Succession::of_drawn_rooms(&edit, self, old_plan, &new_plan);
        self.carry_marks(&edit, &rooms);
        self.carry_paint(&edit, old_plan, &new_plan, &rooms)?;
        self.push_neighbours(&edit, old_plan, &rooms);
        self.carry_on_roofs(&edit, &rooms)?;
        Ok(links)
    }

    /// The roofs, and then what can be placed only once they stand: what is on them, and the floors under them.
    fn carry_on_roofs(&mut self, edit: &Edit, rooms: &Succession) -> Result<()> {
        let roofs = self.follow_buildings(edit, rooms);
        for roof in &roofs {
            self.carry_edges(edit, roof)?;
        }
        for roof in &roofs {
            self.carry_fixtures(edit, roof)?;
        }
        let attics = Succession::of_attics(edit, self, &roofs, rooms);
        self.carry_marks(edit, &attics);
        self.carry_floors(edit, &[rooms, &attics]);
        Ok(())
    }

    /// None if nothing can have to be carried.
    fn edit_since(&mut self, mark: usize) -> Option<Edit> {
        let (intent, diff) = (std::mem::take(&mut self.intent), self.diff_since(mark));
        let changed = self.areas_changed_by(&diff, &intent);
        if changed.is_empty() {
            return None;
        }
        let mut edit = Edit { intent, diff, before: Scope { changed, ..Scope::default() } };
        self.look_back(mark, &mut edit);
        Some(edit)
    }

    /// Takes the changes since `mark` back for as long as it takes to read their scope.
    fn look_back(&mut self, mark: usize, edit: &mut Edit) {
        let so_far = self.diff_since(mark);
        self.roll_back(mark);
        self.read_scope(&mut edit.before, &edit.diff, &edit.intent);
        for (key, [_, after]) in so_far.0 {
            self.set(key, after);
        }
    }
}
