//! Rooms: the faces of the walls' planar graph. What roofs do to them is in `attic.rs`.

use super::FLOOR_THICKNESS;
use super::elements::{Elements, each};

use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Graph, Prism, Region, Segment};
use crate::lot::{Id, Material, Milli, RoomMark, Settings, Storey, Wall, WallKind};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// What covers a room, which decides how it and the roofs cut one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// Drawn, with a ceiling. It cuts roofs.
    Ceiled,
    /// Drawn inside a roof. Its walls are trimmed to the underside.
    Attic,
    /// Closed by a roof and its supporting walls.
    UnderRoof,
    /// A courtyard.
    OpenAir,
}

/// An area of one storey that walls or a roof enclose.
#[derive(Clone, Debug)]
pub struct Room {
    /// The level and the base of its walls.
    pub storey: Storey,
    /// What covers it.
    pub kind: RoomKind,
    /// Its plan, out to the walls' centre lines.
    pub region: Region,
    /// The height of its floor's upper face.
    pub floor: f64,
    /// The height in the lot at which it ends: the top of its lowest wall, unless a roof is its ceiling.
    pub top: f64,
    /// What a user said about it, or else a mark inside it that says nothing.
    pub mark: RoomMark,
    /// The building that it belongs to.
    pub owner: Option<Id>,
}

/// `area` and `rings` are taken at the walls' centre lines.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoomInfo {
    /// The level that it is on, where 1 is the ground floor.
    pub level: u8,
    /// The height of its house's ground floor, in metres.
    pub base: Milli,
    /// In square metres, without its holes.
    pub area: f64,
    /// Its outline, and then any holes.
    #[tsify(type = "Point[][]")]
    pub rings: Vec<Vec<[f64; 2]>>,
    /// Whether it is an attic or a space that a roof closes, with no ceiling of its own.
    pub roof_room: bool,
    /// Absent unless it has been given one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Only `roomAt` returns a courtyard.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub open_air: bool,
    /// The setting that overrides the attic rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attic: Option<bool>,
    /// The material that its floor has been given, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<Material>,
}

impl Room {
    /// True for all but a courtyard.
    pub fn is_indoors(&self) -> bool {
        self.kind != RoomKind::OpenAir
    }

    /// Whether it has a roof over it in place of a ceiling.
    pub fn is_roof_room(&self) -> bool {
        matches!(self.kind, RoomKind::Attic | RoomKind::UnderRoof)
    }

    /// The space that it takes, with its floor and ceiling.
    pub fn volume(&self) -> Prism {
        Prism::level(self.region.clone(), self.floor - FLOOR_THICKNESS, self.top)
    }

    /// As the API describes it, with the area rounded to the square millimetre.
    pub fn info(&self) -> RoomInfo {
        RoomInfo {
            level: self.storey.level,
            base: self.storey.base,
            area: (self.region.area() * 1e6).round() / 1e6,
            rings: self.region.rings().map(|ring| ring.iter().map(|corner| corner.to_array()).collect()).collect(),
            roof_room: self.is_roof_room(),
            name: self.mark.name.clone(),
            open_air: self.mark.open_air,
            attic: self.mark.attic,
            floor: self.mark.floor,
        }
    }

    pub(super) fn new(
        storey: Storey,
        kind: RoomKind,
        region: Region,
        top: f64,
        elements: &Elements,
        settings: &Settings,
    ) -> Self {
        let said = elements.marks.iter().rfind(|mark| mark.storey() == storey && region.contains(mark.at.get()));
        let mark = said.cloned().unwrap_or_else(|| RoomMark::within(&region, storey));
        let kind = if mark.open_air { RoomKind::OpenAir } else { kind };
        Self { storey, kind, region, floor: settings.floor(storey), top, mark, owner: None }
    }
}

/// These rooms as one area. A joint on a slanted wall is rounded, which would leave a crack between those beside it.
pub fn area_of<'a>(rooms: impl Iterator<Item = &'a Room>) -> Region {
    let regions: Vec<Region> = rooms.map(|room| room.region.clone()).collect();
    let is_slanted = |edge: Segment| edge.a.x != edge.b.x && edge.a.y != edge.b.y;
    if regions.len() > 1 && regions.iter().flat_map(Region::edges).any(is_slanted) {
        return Region::welded_within(&regions, TOUCH);
    }
    Region::union_of(&regions)
}

/// The rooms to the left and right of a wall's middle.
pub fn beside<'a>(rooms: &'a [Room], storey: Storey, line: &Segment) -> [Option<&'a Room>; 2] {
    [-1.0, 1.0].map(|side| {
        let point = line.shifted(side * 2.0 * TOUCH).middle();
        rooms.iter().find(|room| room.storey == storey && room.is_indoors() && room.region.contains(point))
    })
}

/// A drawn wall, with the entity that answers for it and its own id.
pub(super) struct Drawn<'a> {
    pub owner: Id,
    pub id: Id,
    pub wall: &'a Wall,
}

/// The walls of one storey. The graph's sources count through `walls`.
pub(super) struct Plan<'a> {
    pub storey: Storey,
    pub walls: Vec<Drawn<'a>>,
    pub graph: Graph,
}

impl Plan<'_> {
    /// Of the walls that lie on one edge, the one that is built. Drawing order only settles a tie between equals.
    pub fn wall_on(&self, edge: usize) -> &Drawn<'_> {
        let sources = &self.graph.edges[edge].sources;
        let rank = |&&source: &&usize| {
            let wall = self.walls[source].wall;
            (wall.encloses(), wall.height, wall.thickness, wall.material, std::cmp::Reverse(source))
        };
        &self.walls[*sources.iter().max_by_key(rank).unwrap_or(&0)]
    }
}

pub(super) fn plans(elements: &Elements) -> Vec<Plan<'_>> {
    let mut storeys: BTreeMap<Storey, Vec<Drawn>> = BTreeMap::new();
    for (element, wall) in each!(elements, Wall).filter(|(_, wall)| wall.kind == WallKind::Wall) {
        storeys.entry(wall.storey()).or_default().push(Drawn { owner: element.owner, id: element.id, wall });
    }
    let lines = |walls: &[Drawn]| walls.iter().map(|drawn| drawn.wall.line()).collect::<Vec<_>>();
    storeys.into_iter().map(|(storey, walls)| Plan { storey, graph: Graph::new(&lines(&walls)), walls }).collect()
}

pub(super) fn drawn(plans: &[Plan], elements: &Elements, settings: &Settings) -> Vec<Room> {
    let mut rooms = Vec::new();
    for plan in plans {
        for face in plan.graph.faces(&|edge| edge.sources.iter().any(|&source| plan.walls[source].wall.encloses())) {
            let walls = || face.edges.iter().map(|&edge| plan.wall_on(edge));
            let top =
                settings.floor(plan.storey) + walls().map(|drawn| drawn.wall.height).min().unwrap_or_default().get();
            let owner = walls().map(|drawn| (drawn.owner != drawn.id).then_some(drawn.owner)).max().flatten();
            rooms
                .push(Room { owner, ..Room::new(plan.storey, RoomKind::Ceiled, face.region, top, elements, settings) });
        }
    }
    rooms
}
