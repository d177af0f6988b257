//! Rooms: the faces of the walls' planar graph. What roofs do to them is in `attic.rs`.

use super::FLOOR_THICKNESS;
use super::kept::{Job, Name};
use super::net::{self, Loop, on_floor};
use super::tables::{COURTYARDS, DRAWN_ROOMS, MARKS, ROOMS, SPACES};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Box3, Prism, Rect, Region, Ring, Segment, ring};
use crate::lot::{Id, Material, Milli, RoomMark, Storey};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// A floor is raised no nearer to its ceiling than this.
pub const LEAST_HEIGHT: f64 = 0.5;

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
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// The level and the base of its walls.
    pub storey: Storey,
    /// What covers it.
    pub kind: RoomKind,
    /// Its plan, out to the walls' centre lines.
    pub region: Region,
    /// What it gains, or loses, where a bowed wall leaves the facets that its plan has.
    pub bowed_area: f64,
    /// The height of its floor's upper face.
    pub floor: f64,
    /// That of its storey, which its floor is raised or sunk from.
    pub datum: f64,
    /// The height in the lot at which it ends: the top of its lowest wall. For a room under a roof it is the floor.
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
    /// How far its floor has been raised above its level's, or sunk if it is negative.
    #[serde(skip_serializing_if = "crate::lot::is_usual")]
    #[tsify(optional)]
    pub elevation: Milli,
    /// Whether it has no floor over the rooms below.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub open_below: bool,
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

    /// False for a space that roofs close, also if that has been called a courtyard.
    pub fn is_drawn(&self) -> bool {
        self.top > self.floor
    }

    /// To the centre lines of its walls, with their curves exact.
    pub fn area(&self) -> f64 {
        self.region.area() + self.bowed_area
    }

    /// The space that it takes, with its floor and ceiling.
    pub fn volume(&self) -> Prism {
        Prism::level(self.region.clone(), self.floor.min(self.datum) - FLOOR_THICKNESS, self.top)
    }

    /// The boxes round its outline and its holes, for those that have a side in any of these areas. So a garden counts
    /// only as far as the house that is touched.
    pub fn rings_touching(&self, areas: &[Rect]) -> Vec<Rect> {
        let is_touched =
            |ring: &&Ring| ring::edges(ring).any(|edge| areas.iter().any(|area| edge.bounds().touches(area)));
        self.region.rings().filter(is_touched).map(|ring| Rect::around(ring.iter().copied()).grown(TOUCH)).collect()
    }

    /// As the API describes it, with the area rounded to the square millimetre.
    pub fn info(&self) -> RoomInfo {
        RoomInfo {
            level: self.storey.level,
            base: self.storey.base,
            area: (self.area() * 1e6).round() / 1e6,
            rings: self.region.rings().map(|ring| ring.iter().map(|corner| corner.to_array()).collect()).collect(),
            roof_room: self.is_roof_room(),
            name: self.mark.name.clone(),
            open_air: self.mark.open_air,
            attic: self.mark.attic,
            floor: self.mark.floor,
            elevation: self.mark.elevation,
            open_below: self.mark.open_below,
        }
    }

    /// It has only as much of its mark as bears on its shape.
    pub(super) fn new(job: &Job, storey: Storey, kind: RoomKind, region: Region, height: f64) -> Self {
        let mark = match said_of(job, storey, &region) {
            Some(said) => RoomMark { name: None, floor: None, former_rooms: Vec::new(), ..said.clone() },
            None => RoomMark::within(&region, storey),
        };
        let kind = if mark.open_air { RoomKind::OpenAir } else { kind };
        let datum = job.settings().floor(storey);
        let has_own_floor = kind == RoomKind::Ceiled;
        let highest = Milli::new((height - LEAST_HEIGHT).max(0.0));
        let elevation = if has_own_floor { mark.elevation.min(highest) } else { Milli::ZERO };
        let floor = job.settings().floor(Storey { base: storey.base + elevation, ..storey });
        Self { storey, kind, region, bowed_area: 0.0, floor, datum, top: datum + height, mark, owner: None }
    }

    /// With all of its mark.
    pub(super) fn marked(self: &Rc<Self>, job: &Job) -> Rc<Self> {
        match said_of(job, self.storey, &self.region) {
            Some(said) if *said != self.mark => Rc::new(Self { mark: said.clone(), ..Self::clone(self) }),
            _ => self.clone(),
        }
    }

    pub(super) fn bounds(&self) -> Box3 {
        self.region.bounds().between(self.floor.min(self.datum) - FLOOR_THICKNESS, self.top)
    }
}

fn said_of<'a>(job: &Job<'a>, storey: Storey, region: &Region) -> Option<&'a RoomMark> {
    let marks = job.near(MARKS, on_floor(job, storey, region.bounds()));
    marks.into_iter().rfind(|mark| mark.storey() == storey && region.contains(mark.at.get()))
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
pub fn beside<'a>(rooms: &[&'a Room], storey: Storey, line: &Segment) -> [Option<&'a Room>; 2] {
    [-1.0, 1.0].map(|side| {
        let point = line.shifted(side * 2.0 * TOUCH).middle();
        rooms.iter().copied().find(|room| room.storey == storey && room.is_indoors() && room.region.contains(point))
    })
}

/// Where [`beside`] looks.
pub fn round_middle(line: &Segment) -> Rect {
    Rect::square(line.middle(), 3.0 * TOUCH)
}

/// The group of the rooms under roofs, which come after the drawn ones.
pub(super) const UNDER_ROOFS: u8 = 1;
/// The group of the courtyards, which come last.
const OPEN_AIR: u8 = 2;

/// The drawn rooms that touch a space, once it is known which are attics.
pub(super) fn drawn_near<'a>(job: &Job<'a>, space: Box3) -> Vec<&'a Room> {
    job.near_before(SPACES, space, Name::start_of(UNDER_ROOFS))
}

/// As [`beside`], among all the rooms.
pub(super) fn found_beside<'a>(job: &Job<'a>, storey: Storey, line: &Segment) -> [Option<&'a Room>; 2] {
    beside(&job.near(SPACES, on_floor(job, storey, round_middle(line))), storey, line)
}

pub(super) fn drawn(job: &Job, outline: &Loop) {
    let Some(face) = net::face(job, outline) else { return };
    let mut room = Room::new(job, outline.storey, RoomKind::Ceiled, face.region, face.height.get());
    if outline.is_between_buildings && said_of(job, room.storey, &room.region).is_none() {
        (room.kind, room.mark.open_air) = (RoomKind::OpenAir, true);
    }
    let (table, name) =
        if room.is_indoors() { (DRAWN_ROOMS, job.name()) } else { (COURTYARDS, job.name().under(OPEN_AIR)) };
    job.put(table, name, room.bounds(), Room { owner: face.owner, bowed_area: face.bowed_area, ..room });
}

pub(super) fn mark(job: &Job, room: &Rc<Room>) {
    job.pass_on(ROOMS, room.marked(job));
}
