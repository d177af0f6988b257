//! A cluster is a group of entries that can affect one another. This is the order in which one is built.

use super::elements::Elements;
use super::floor::{self, Slab};
use super::ground::Cut;
use super::roof::{self, Measure, RoofBody};
use super::room::{self, Room};
use super::wall::{self, Hole, Piece};
use super::{Part, Shell, attic, buildable};
use crate::geometry::Rect;
use crate::lot::{Entry, Id, Key, Lot};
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
    /// What could not be built as asked.
    pub problems: Vec<Problem>,
}

/// Entries that can affect one another, and so are built together. An edit replaces it with a new one.
pub struct Cluster {
    pub(super) members: Vec<(Key, Rc<Entry>)>,
    pub(super) context: Rc<Lot>,
    /// Everything built lies inside.
    pub bounds: Rect,
    pub(super) structure: OnceCell<Structure>,
}

impl Cluster {
    /// Built on first use, and then kept.
    pub fn structure(&self) -> &Structure {
        self.structure.get_or_init(|| build(&Elements::new(&self.members, &self.context), &self.context))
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
    attic::find_attics(&mut rooms, &roofs);
    roof::join(&mut roofs, &rooms);
    let roof_rooms = attic::under_roofs(&plans, &rooms, &roofs, elements, settings);
    rooms.extend(roof_rooms);
    let chimneys = roof::add_fixtures(elements, &mut roofs, &rooms, &mut parts, &mut problems);

    let mut walls = wall::drawn(&plans, &rooms, &roofs, settings);
    let supports = wall::supporting(&roofs, &rooms, &walls);
    walls.extend(supports);
    let mut measures = roof::add_slabs(&roofs, &rooms, &walls, &chimneys, &mut parts);
    measures.iter_mut().for_each(|measure| measure.assumed = elements.assumed.contains(&measure.roof));

    let slabs = floor::slabs(&rooms, elements, settings);
    let cuts = floor::add_parts(&slabs, &walls, elements, &mut parts);
    let holes = wall::cut_openings(elements, &roofs, &mut walls, &mut parts, &mut problems);
    walls.iter().for_each(|piece| piece.add_parts(&slabs, &holes, &mut parts));
    walls.extend(wall::add_fences(elements, settings, &mut parts));

    let shell = Shell { settings, roofs: &roofs, slabs: &slabs };
    for element in &elements.items {
        buildable(&element.entity).add_parts(element.owner, &shell, &mut parts);
    }
    Structure { parts, rooms, roofs, measures, walls, holes, slabs, cuts, problems }
}
