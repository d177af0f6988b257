//! Rooms: the faces of the walls' planar graph, and the closed spaces under roofs.

use super::FLOOR_THICKNESS;
use super::elements::{Elements, each};
use super::roof::RoofBody;
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Graph, Plane, Prism, Region, Segment};
use crate::lot::{Id, Material, Milli, RoomMark, Settings, Storey, Wall, WallKind};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// A space lower than this under a roof is no room.
const LEAST_HEADROOM: f64 = 0.05;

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

#[derive(Clone, Debug)]
pub struct Room {
    pub storey: Storey,
    pub kind: RoomKind,
    pub region: Region,
    pub floor: f64,
    /// The height of its lowest wall.
    pub top: f64,
    pub mark: RoomMark,
    /// The building that it belongs to.
    pub owner: Option<Id>,
}

/// `area` and `rings` are taken at the walls' centre lines.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoomInfo {
    pub level: u8,
    pub base: Milli,
    pub area: f64,
    #[tsify(type = "Point[][]")]
    pub rings: Vec<Vec<[f64; 2]>>,
    pub roof_room: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Only `roomAt` returns a courtyard.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub open_air: bool,
    /// The setting that overrides the attic rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attic: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<Material>,
}

impl Room {
    pub fn is_indoors(&self) -> bool {
        self.kind != RoomKind::OpenAir
    }

    pub fn is_roof_room(&self) -> bool {
        matches!(self.kind, RoomKind::Attic | RoomKind::UnderRoof)
    }

    /// The space that it takes, with its floor and ceiling.
    pub fn volume(&self) -> Prism {
        Prism::level(self.region.clone(), self.floor - FLOOR_THICKNESS, self.top)
    }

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

    fn new(storey: Storey, kind: RoomKind, region: Region, top: f64, elements: &Elements, settings: &Settings) -> Self {
        let said = elements.marks.iter().rfind(|mark| mark.storey() == storey && region.contains(mark.at.get()));
        let mark = said.cloned().unwrap_or_else(|| RoomMark::within(&region, storey));
        let kind = if mark.open_air { RoomKind::OpenAir } else { kind };
        Self { storey, kind, region, floor: settings.floor(storey), top, mark, owner: None }
    }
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

/// A drawn room is an attic if it lies within roofs that rise into it and no roof on a higher level covers it.
pub(super) fn find_attics(rooms: &mut [Room], roofs: &[RoofBody]) {
    for room in rooms.iter_mut().filter(|room| room.kind == RoomKind::Ceiled) {
        let over = roofs.iter().filter(|roof| {
            roof.host.is_none() && roof.peak > room.floor + TOUCH && roof.footprint.overlaps(&room.region)
        });
        let (higher, rising): (Vec<&RoofBody>, Vec<&RoofBody>) =
            over.partition(|roof| roof.storey.level > room.storey.level);
        let is_within = |roofs: &[&RoofBody]| {
            !roofs.is_empty() && Region::union_of(roofs.iter().map(|roof| &roof.footprint)).covers(&room.region)
        };
        let is_covered = is_within(&higher);
        let rising: Vec<&RoofBody> = rising
            .into_iter()
            .filter(|roof| roof.floor < room.top && roof.rises_over(&room.region, room.floor + LEAST_HEADROOM))
            .collect();
        if room.mark.attic.unwrap_or_else(|| !is_covered && is_within(&rising)) {
            room.kind = RoomKind::Attic;
        } else if is_covered {
            // Walls taller than a storey end at the roof that sits on them, rather than cut it.
            let lowest = higher.iter().map(|roof| roof.floor).fold(room.top, f64::min);
            room.top = if lowest > room.floor + 1.0 { lowest } else { room.top };
        }
    }
}

/// The spaces under roofs that are closed on every side, by a wall or by the slope meeting the floor.
pub(super) fn under_roofs(
    plans: &[Plan],
    drawn: &[Room],
    roofs: &[RoofBody],
    elements: &Elements,
    settings: &Settings,
) -> Vec<Room> {
    let mut storeys: BTreeMap<Storey, Vec<&RoofBody>> = BTreeMap::new();
    for roof in
        roofs.iter().filter(|roof| roof.host.is_none() && roof.peak > settings.floor(roof.storey) + LEAST_HEADROOM)
    {
        storeys.entry(roof.storey).or_default().push(roof);
    }
    let mut rooms = Vec::new();
    for (storey, roofs) in storeys {
        let floor = settings.floor(storey);
        let walls = plans.iter().filter(|plan| plan.storey == storey).flat_map(|plan| &plan.walls);
        let mut sides: Vec<Segment> =
            walls.filter(|drawn| drawn.wall.encloses()).map(|drawn| drawn.wall.line()).collect();
        sides.extend(roofs.iter().flat_map(|roof| closed_sides(roof, &roofs, floor)));
        let footprints = Region::union_of(roofs.iter().map(|roof| &roof.footprint));
        for face in Graph::new(&sides).faces(&|_| true) {
            let inside = face.region.inner_point();
            let is_drawn =
                drawn.iter().any(|room| room.storey == storey && room.is_indoors() && room.region.contains(inside));
            if !is_drawn && footprints.contains(inside) && footprints.covers(&face.region) {
                let top = roofs.iter().map(|roof| roof.peak).fold(floor, f64::max);
                let owner = roofs
                    .iter()
                    .find(|roof| roof.owner != roof.id && roof.footprint.contains(inside))
                    .map(|roof| roof.owner);
                let room = Room::new(storey, RoomKind::UnderRoof, face.region, top, elements, settings);
                rooms.push(Room { owner, ..room });
            }
        }
    }
    rooms
}

/// The stretches of a roof's outline that close its attic and do not open into another's.
fn closed_sides(roof: &RoofBody, all: &[&RoofBody], floor: f64) -> Vec<Segment> {
    let mut sides = Vec::new();
    for rim in
        roof.rims.iter().filter(|rim| roof.floor < floor + TOUCH && (rim.wall || roof.floor + rim.rise < floor + TOUCH))
    {
        let others = all.iter().filter(|other| other.id != roof.id && other.encloses());
        let probe = rim.line.shifted(-PROBE);
        let open: Vec<[f64; 2]> = others
            .flat_map(|other| &other.attic)
            .flat_map(|space| space.spans(&probe, Plane::level(floor + 0.02)))
            .collect();
        // The probe misses the last centimetres, where the other roof comes down to the floor.
        let footprints: Vec<[f64; 2]> =
            all.iter().filter(|other| other.id != roof.id).flat_map(|other| other.footprint.spans(&probe)).collect();
        let whole =
            footprints.into_iter().filter(|[from, to]| open.iter().any(|span| span[0] < *to && span[1] > *from));
        sides.extend(rim.line.gaps(whole.collect(), TOUCH).into_iter().map(|span| rim.line.stretch(span)));
    }
    sides
}
