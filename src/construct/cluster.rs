//! A cluster is a group of entries that can affect one another. This is the order in which one is built.

use super::elements::Elements;
use super::floor::{self, Slab};
use super::ground::Cut;
use super::roof::{self, Measure, RoofBody};
use super::room::{self, Room};
use super::wall::{self, Hole, Piece};
use super::{Part, attic, shape, stairs};
use crate::geometry::Rect;
use crate::lot::{Entry, Id, Key, Lot};
use serde::Serialize;
use std::cell::OnceCell;
use std::rc::Rc;
use tsify::Tsify;

/// Something that is kept on the lot but could not be built as asked.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Problem {
    pub id: Id,
    /// Whether nothing of it is drawn.
    pub hidden: bool,
    pub message: String,
}

impl Problem {
    pub(super) fn hidden(id: Id, message: impl Into<String>) -> Self {
        Self { id, hidden: true, message: message.into() }
    }
}

#[derive(Default)]
pub struct Structure {
    pub parts: Vec<Part>,
    pub rooms: Vec<Room>,
    pub roofs: Vec<RoofBody>,
    pub measures: Vec<Measure>,
    pub walls: Vec<Piece>,
    pub holes: Vec<Hole>,
    pub slabs: Vec<Slab>,
    pub cuts: Vec<Cut>,
    pub problems: Vec<Problem>,
}

pub struct Cluster {
    pub(super) members: Vec<(Key, Rc<Entry>)>,
    pub(super) context: Rc<Lot>,
    /// Everything built lies inside.
    pub bounds: Rect,
    pub(super) structure: OnceCell<Structure>,
}

impl Cluster {
    pub fn structure(&self) -> &Structure {
        self.structure.get_or_init(|| build(&Elements::new(&self.members, &self.context), &self.context))
    }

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

    stairs::add_stairs(elements, settings, &mut parts);
    stairs::add_columns(elements, &roofs, &slabs, settings, &mut parts);
    shape::add_shapes(elements, settings, &mut parts);
    Structure { parts, rooms, roofs, measures, walls, holes, slabs, cuts, problems }
}
