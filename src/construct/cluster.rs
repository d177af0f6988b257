//! A cluster is a group of entries that can affect one another. This is the order in which one is built.

use super::elements::Elements;
use super::floor::{self, Slab};
use super::ground::{Cut, Footing};
use super::roof::{self, Measure, RoofBody};
use super::room::{self, Room};
use super::wall::{self, Hole, Piece};
use super::{Floorplan, Part, Roofing, Shell, attic, buildable, stairwell};
use crate::geometry::Rect;
use crate::lot::{Entity, Entry, FloorPatch, Id, Key, Lot};
use serde::Serialize;
use std::cell::OnceCell;
use std::rc::Rc;
use tsify::Tsify;

/// Something that is kept on the lot but could not be built as asked.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Problem {
    /// The entity that has the problem.
    pub id: Id,
    /// Whether nothing of it is drawn.
    pub hidden: bool,
    /// What is wrong, in words to show a user.
    pub message: String,
}

impl Problem {
    pub(super) fn shown(id: Id, message: impl Into<String>) -> Self {
        Self { id, hidden: false, message: message.into() }
    }

    pub(super) fn hidden(id: Id, message: impl Into<String>) -> Self {
        Self { id, hidden: true, message: message.into() }
    }
}

/// What is built from one cluster.
#[derive(Default)]
pub struct Structure {
    /// All its meshes, whichever view shows them.
    pub parts: Vec<Part>,
    /// The drawn rooms and courtyards, and then the rooms under roofs.
    pub rooms: Vec<Room>,
    /// Its roofs and dormers after joining, in order of id.
    pub roofs: Vec<RoofBody>,
    /// What each of `roofs` adds to a report, in the same order.
    pub measures: Vec<Measure>,
    /// The drawn walls, then the supporting walls, then the fences and railings.
    pub walls: Vec<Piece>,
    /// Its doors and windows, with those that a user placed and that do not fit.
    pub holes: Vec<Hole>,
    /// Its floors, ceilings and decks. Those at one height do not overlap.
    pub slabs: Vec<Slab>,
    /// Where its floors replace the ground. They do not overlap.
    pub cuts: Vec<Cut>,
    /// What must be carried down to the ground, where that lies lower.
    pub footings: Vec<Footing>,
    /// What could not be built as asked.
    pub problems: Vec<Problem>,
}

/// Entries that can affect one another, and so are built together. An edit replaces it with a new one.
pub struct Cluster {
    pub(super) members: Vec<(Key, Rc<Entry>)>,
    context: Rc<Lot>,
    /// Everything built lies inside.
    pub bounds: Rect,
    pub(super) structure: OnceCell<Structure>,
    floorplan: OnceCell<Floorplan>,
    roofing: OnceCell<Roofing>,
}

impl Cluster {
    pub(super) fn new(members: Vec<(Key, Rc<Entry>)>, bounds: Rect, context: Rc<Lot>) -> Self {
        let (structure, floorplan, roofing) = Default::default();
        Self { members, context, bounds, structure, floorplan, roofing }
    }

    /// Built on first use, and then kept.
    pub fn structure(&self) -> &Structure {
        self.structure.get_or_init(|| build(&Elements::new(&self.members, &self.context), &self.context))
    }

    /// Its drawn rooms and walls, which costs far less than its [`Self::structure`].
    pub fn floorplan(&self) -> &Floorplan {
        self.floorplan.get_or_init(|| Floorplan::new(&Elements::new(&self.members, &self.context), &self.context))
    }

    /// Its roofs with nothing on them, and no meshes.
    pub fn roofing(&self) -> &Roofing {
        self.roofing.get_or_init(|| Roofing::new(&Elements::new(&self.members, &self.context), &self.context))
    }

    /// One of its members, as it was when the cluster was formed.
    pub fn entity(&self, id: Id) -> Option<&Entity> {
        let index = self.members.binary_search_by(|(key, _)| key.cmp(&Key::Entity(id))).ok()?;
        self.members[index].1.entity()
    }

    /// Those of its members that are entities, in order of id.
    pub fn entities(&self) -> impl Iterator<Item = (Id, &Entity)> {
        self.entries().filter_map(|(key, entry)| Some((key.id()?, entry.entity()?)))
    }

    /// Its floor paint and its decks.
    pub fn patches(&self) -> impl Iterator<Item = &FloorPatch> {
        self.entries().filter_map(|(_, entry)| if let Entry::Floor(patch) = entry { Some(patch) } else { None })
    }

    /// Its members, in order of key.
    pub fn entries(&self) -> impl Iterator<Item = (&Key, &Entry)> {
        self.members.iter().map(|(key, entry)| (key, entry.as_ref()))
    }
}

fn build(elements: &Elements, lot: &Lot) -> Structure {
    let settings = lot.settings();
    let (mut parts, mut problems) = (Vec::new(), Vec::new());

    let plans = room::plans(elements);
    let mut rooms = room::drawn(&plans, elements, settings);
    let mut roofs = roof::bodies(elements, &plans, &rooms, lot, &mut problems);
    roof::add_dormers(elements, &mut roofs, &mut problems);
    attic::find_attics(&mut rooms, &roofs);
    roof::join(&mut roofs, &rooms);
    let roof_rooms = attic::under_roofs(&plans, &rooms, &roofs, elements, settings);
    rooms.extend(roof_rooms);
    let wells = stairwell::wells(elements, settings);
    stairwell::open_flat_roofs(&wells, &mut roofs);
    let chimneys = roof::add_fixtures(elements, &mut roofs, &rooms, &mut parts, &mut problems);

    let mut walls = wall::drawn(&plans, &rooms, &roofs, settings);
    let supports = wall::supporting(&roofs, &rooms, &walls);
    walls.extend(supports);
    let mut measures = roof::add_slabs(&roofs, &rooms, &walls, &chimneys, &mut parts);
    measures.iter_mut().for_each(|measure| measure.assumed = elements.assumed.contains(&measure.roof));

    let slabs = floor::slabs(&rooms, elements, &wells, settings);
    let cuts = floor::add_parts(&slabs, &walls, elements, &mut parts);
    let holes = wall::cut_openings(elements, &roofs, &mut walls, &mut parts, &mut problems);
    wall::add_parts(&walls, &slabs, &holes, &mut parts);
    walls.extend(wall::add_fences(elements, settings, &mut parts));

    problems.extend(wall::buried_doors(&holes, &slabs));
    let shell = Shell { settings, roofs: &roofs, slabs: &slabs };
    problems.extend(stairwell::problems(elements, &shell, &walls));
    let mut footings: Vec<Footing> = walls.iter().filter_map(|piece| piece.footing(elements)).collect();
    for element in &elements.items {
        let built = buildable(&element.entity);
        built.add_parts(element.owner, &shell, &mut parts);
        footings.extend(built.footing(element.owner, settings));
    }
    Structure { parts, rooms, roofs, measures, walls, holes, slabs, cuts, footings, problems }
}
