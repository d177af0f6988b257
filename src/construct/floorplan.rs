//! The rooms and walls of a part of the lot, which is all that an edit needs to carry things along.

use super::kept::Job;
use super::room::Room;
use super::tables::{COURTYARDS, DRAWN_ROOMS, EDGES};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Box3, Segment};
use crate::lot::{Id, Storey};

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
    /// Those that touch any of these spaces. Every stretch has its rooms, but a room may lack its further stretches.
    pub(super) fn new(job: &Job, spaces: &[Box3]) -> Self {
        let round_them: Vec<Box3> = spaces.iter().map(|space| space.grown(3.0 * TOUCH)).collect();
        let drawn = [DRAWN_ROOMS, COURTYARDS].map(|table| job.shared_near(table, &round_them)).concat();
        let own = drawn.iter().filter(|room| room.owner.is_none());
        let rooms: Vec<Room> = own.map(|room| Room::clone(&room.marked(job))).collect();
        let mut stretches = Vec::new();
        for edge in job.shared_near(EDGES, spaces) {
            let walls: Vec<Id> = edge.sources.iter().filter(|(owner, id)| owner == id).map(|&(_, id)| id).collect();
            if walls.is_empty() {
                continue;
            }
            let (storey, line) = (edge.storey, edge.line);
            let room_beside = |side: f64| {
                let point = line.shifted(side * 2.0 * TOUCH).middle();
                rooms.iter().position(|room| room.storey == storey && room.region.contains(point))
            };
            stretches.push(Stretch { storey, line, walls, rooms: [-1.0, 1.0].map(room_beside) });
        }
        Self { rooms, stretches }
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
