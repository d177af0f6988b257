//! A cluster's rooms and roofs without their meshes, which is all that an edit needs to carry things along.

use super::attic;
use super::elements::Elements;
use super::roof::{self, RoofBody};
use super::room::{self, Room};
use crate::geometry::Segment;
use crate::geometry::tolerance::TOUCH;
use crate::lot::{Id, Lot, Storey};

/// Wall between two joints.
#[derive(Clone, Debug)]
pub struct Stretch {
    /// That of its walls.
    pub storey: Storey,
    /// It may run either way along them.
    pub line: Segment,
    /// The drawn walls that lie on it, which is one unless they overlap.
    pub walls: Vec<Id>,
    /// The indices of the rooms to the left and the right of the line.
    pub rooms: [Option<usize>; 2],
}

/// The rooms and courtyards that drawn walls close, and those walls. A building's are left out.
#[derive(Clone, Debug, Default)]
pub struct Floorplan {
    /// None has been told from an attic yet.
    pub rooms: Vec<Room>,
    /// Half walls among them.
    pub stretches: Vec<Stretch>,
}

impl Floorplan {
    pub(super) fn new(elements: &Elements, lot: &Lot) -> Self {
        let plans = room::plans(elements);
        let mut rooms = room::drawn(&plans, elements, lot.settings());
        rooms.retain(|room| room.owner.is_none());
        let mut stretches = Vec::new();
        for plan in &plans {
            for (index, edge) in plan.graph.edges.iter().enumerate() {
                let sources = edge.sources.iter().map(|&source| &plan.walls[source]);
                let walls: Vec<Id> = sources.filter(|drawn| drawn.owner == drawn.id).map(|drawn| drawn.id).collect();
                if walls.is_empty() {
                    continue;
                }
                let (storey, line) = (plan.storey, plan.graph.segment(index));
                let room_beside = |side: f64| {
                    let point = line.shifted(side * 2.0 * TOUCH).middle();
                    rooms.iter().position(|room| room.storey == storey && room.region.contains(point))
                };
                stretches.push(Stretch { storey, line, walls, rooms: [-1.0, 1.0].map(room_beside) });
            }
        }
        Self { rooms, stretches }
    }

    /// Several as one.
    pub fn joined<'a>(plans: impl Iterator<Item = &'a Self>) -> Self {
        let mut whole = Self::default();
        for plan in plans {
            let first = whole.rooms.len();
            whole.rooms.extend(plan.rooms.iter().cloned());
            for stretch in &plan.stretches {
                let rooms = stretch.rooms.map(|room| room.map(|index| first + index));
                whole.stretches.push(Stretch { rooms, ..stretch.clone() });
            }
        }
        whole
    }

    /// The stretches that close a room, without those that only stand in it.
    pub fn round(&self, room: usize) -> impl Iterator<Item = &Stretch> {
        self.stretches.iter().filter(move |stretch| stretch.rooms.contains(&Some(room)) && stretch.divides())
    }
}

impl Stretch {
    /// Whether its two faces look into different rooms, or into a room and the open air.
    pub fn divides(&self) -> bool {
        self.rooms[0] != self.rooms[1]
    }
}

/// A cluster's roofs, joined, with no dormer or fixture on them.
#[derive(Clone, Debug, Default)]
pub struct Roofing {
    /// In order of id.
    pub roofs: Vec<RoofBody>,
    /// The spaces that they close.
    pub rooms: Vec<Room>,
}

impl Roofing {
    pub(super) fn new(elements: &Elements, lot: &Lot) -> Self {
        let plans = room::plans(elements);
        let mut drawn = room::drawn(&plans, elements, lot.settings());
        let mut roofs = roof::bodies(elements, &plans, &drawn, lot, &mut Vec::new());
        attic::find_attics(&mut drawn, &roofs);
        roof::join(&mut roofs, &drawn);
        let rooms = attic::under_roofs(&plans, &drawn, &roofs, elements, lot.settings());
        Self { roofs, rooms }
    }

    /// The body of one roof, if it is built.
    pub fn roof(&self, id: Id) -> Option<&RoofBody> {
        self.roofs.iter().find(|body| body.id == id)
    }
}
