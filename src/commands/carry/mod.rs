//! Takes what belongs to a wall, a room, a slope or a wing along when that changes.
//!
//! A command changes only what it was asked to. This then sets the lot as it was beside the lot as it is, finds what
//! has become of each wall, room and edge, and moves everything else to suit. Whatever the command wrote itself is
//! left as it is.

mod edges;
mod faces;
mod fixtures;
mod floors;
mod gables;
mod joints;
mod marks;
mod paint;
mod pushes;
mod reshaping;
mod roofs;
mod succession;
mod walls;

use super::Draft;
use super::motion::Motion;
use crate::construct::room::Room;
use crate::construct::{Cluster, Floorplan};
use crate::geometry::{Rect, V2};
use crate::lot::{Diff, Entity, Entry, FloorPatch, Id, Key, Result, Wall};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use succession::Succession;

/// How far from a changed wall or roof something can stand and still go with it.
const NEAR: f64 = 0.3;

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
    areas: Vec<Rect>,
    before: Vec<Rc<Cluster>>,
    /// Each entity's index in `before`.
    homes: BTreeMap<Id, usize>,
}

/// A wall as it was, and how its body has gone since.
struct Descent<'a> {
    id: Id,
    wall: &'a Wall,
    motion: Motion,
}

impl Edit {
    /// The id that an entity had, or that of its original.
    fn origin_of(&self, id: Id) -> Id {
        self.intent.origins.get(&id).map_or(id, |origin| origin.id)
    }

    /// An entity as it was, or its original.
    fn former(&self, id: Id) -> Option<&Entity> {
        let origin = self.origin_of(id);
        self.before[*self.homes.get(&origin)?].entity(origin)
    }

    /// None for a wall that is new.
    fn body_of(&self, id: Id, now: &Wall) -> Option<Descent<'_>> {
        let wall = self.former(id)?.as_wall()?;
        let given = self.intent.origins.get(&id).map(|origin| origin.motion);
        let motion = given.unwrap_or_else(|| Motion::of_wall(wall.line(), now.line()));
        Some(Descent { id: self.origin_of(id), wall, motion })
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

    fn former_patches(&self) -> impl Iterator<Item = &FloorPatch> {
        self.before.iter().flat_map(|cluster| cluster.patches())
    }

    /// The clusters as they stand now.
    fn after(&self, draft: &Draft) -> Vec<Rc<Cluster>> {
        draft.clusters_touching(&self.areas)
    }

    fn floorplan_after(&self, draft: &Draft) -> Floorplan {
        Floorplan::joined(self.after(draft).iter().map(|cluster| cluster.floorplan()))
    }

    /// False if no wall has changed, or if there are only bare walls, which is worth knowing before finding rooms.
    fn concerns_rooms(&self) -> bool {
        let is_wall = |entry: &Rc<Entry>| entry.entity().and_then(Entity::as_wall).is_some();
        let moves_walls = self.diff.0.values().any(|sides| sides.iter().flatten().any(is_wall) && reshapes(sides));
        let is_bare = |entry: &Entry| match entry.entity() {
            Some(Entity::Wall(wall)) => wall.is_unpainted() && wall.trim.is_none(),
            Some(entity) => entity.host().is_some(),
            None => false,
        };
        let mut entries = self.before.iter().flat_map(|cluster| cluster.entries());
        moves_walls && (self.intent.pushes || !entries.all(|(_, entry)| is_bare(entry)))
    }
}

/// Whether a change can alter a room or a roof.
fn reshapes(sides: &[Option<Rc<Entry>>; 2]) -> bool {
    match sides.each_ref().map(Option::as_deref) {
        [Some(Entry::Entity(Entity::Wall(old), _)), Some(Entry::Entity(Entity::Wall(new), _))] => {
            (old.line(), old.storey(), old.encloses()) != (new.line(), new.storey(), new.encloses())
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
        let Some(edit) = self.edit_since(mark) else { return Ok(Vec::new()) };
        if !edit.concerns_rooms() {
            self.carry_on_walls(&edit)?;
            self.carry_on_roofs(&edit, &Succession::default())?;
            return Ok(Vec::new());
        }
        let old_plan = Floorplan::joined(edit.before.iter().map(|cluster| cluster.floorplan()));
        let mut edit = edit;
        let links = self.hold_joints(&edit, &old_plan)?;
        edit.intent.unfinished.extend(&links);
        self.carry_on_walls(&edit)?;

        let new_plan = edit.floorplan_after(self);
        let rooms = Succession::of_drawn_rooms(&edit, self, &old_plan, &new_plan);
        self.carry_marks(&edit, &rooms);
        self.carry_paint(&edit, &old_plan, &new_plan, &rooms)?;
        self.push_neighbours(&edit, &old_plan, &rooms);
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
        let mut areas = self.areas_changed_by(&diff);
        if areas.is_empty() {
            return None;
        }
        self.roll_back(mark);
        let originals = intent.origins.values().filter_map(|origin| self.cluster_of(origin.id));
        let touched: Vec<Rc<Cluster>> = originals.chain(self.clusters_touching(&areas)).collect();
        areas.extend(touched.iter().map(|cluster| cluster.bounds));
        areas.dedup();
        let before = self.clusters_touching(&areas);
        for (key, [_, after]) in &diff.0 {
            self.set(key.clone(), after.clone());
        }
        let mut homes = BTreeMap::new();
        for (index, cluster) in before.iter().enumerate() {
            homes.extend(cluster.entities().map(|(id, _)| (id, index)));
        }
        Some(Edit { intent, diff, areas, before, homes })
    }

    fn areas_changed_by(&self, diff: &Diff) -> Vec<Rect> {
        let around = |entity: &Entity| Rect::around(entity.corners(self.settings())).grown(NEAR);
        let mut areas = Vec::new();
        for (key, sides) in &diff.0 {
            if let Key::RoofKind(name) = key {
                let of_kind = |entity: &&Entity| matches!(entity, Entity::Roof(roof) if roof.kind == *name);
                areas.extend(self.lot.entities().map(|(_, entity)| entity).filter(of_kind).map(around));
            }
            for entry in sides.iter().flatten().filter(|_| reshapes(sides)) {
                areas.extend(entry.entity().map(around));
                if let Entry::Room(mark) = entry.as_ref() {
                    areas.push(Rect::around([mark.at.get()]));
                }
            }
        }
        areas
    }

    /// Each once.
    pub(super) fn clusters_touching(&self, areas: &[Rect]) -> Vec<Rc<Cluster>> {
        let mut seen = BTreeSet::new();
        let near = areas.iter().flat_map(|&area| self.clusters_near(area));
        near.filter(|cluster| seen.insert(Rc::as_ptr(cluster))).collect()
    }
}
