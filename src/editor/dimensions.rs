//! The dimensions of the selection and of the plan view, which can be typed over.

use super::entities::editable;
use super::faces::{sides_between, sides_with, without_repeats};
use super::{Editor, Faces, Selection, handles};
use crate::commands::{Command, Document, Draft};
use crate::construct::View;
use crate::construct::room::{self, Room};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Ring, Segment, V2, V3, lift, ring};
use crate::lot::{Code, Error, Id, Point, Storey, Wall};
use std::collections::BTreeSet;

/// A room with more sides than this shows none.
const MOST_SIDES: usize = 12;

/// A length that is shown beside what it measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measured {
    pub ends: [V3; 2],
    /// It is drawn on the side away from this.
    pub inside: V3,
    pub length: f64,
    /// Set for walls and rooms.
    pub faces: Option<Faces>,
}

impl Measured {
    /// Along a line that has the inside on its normal's side.
    pub fn along(line: Segment, height: f64, faces: Option<Faces>) -> Self {
        let inside = lift(line.shifted(1.0).middle(), height);
        Self { ends: [lift(line.a, height), lift(line.b, height)], inside, length: line.length(), faces }
    }
}

/// One that can be given another length.
pub struct Dimension {
    pub name: String,
    pub measured: Measured,
    pub grow: Box<Growth>,
}

/// The commands that make something longer by this much.
type Growth = dyn Fn(&Draft, f64) -> Vec<Command>;

/// Pushes the walls that lie on a line, with those that stand on them. A typed size is meant for the whole house.
fn push_along(draft: &Draft, storey: Storey, line: Segment, by: V2) -> Vec<Command> {
    let mut walls = draft.walls_near(storey.level, line.bounds());
    walls.retain(|(_, wall)| {
        wall.encloses() && wall.base == storey.base && wall.line().is_overlapped_by(&line.into(), 2.0 * TOUCH)
    });
    let by = by.project_onto(line.normal());
    if let [(id, _)] = walls[..] {
        return handles::moved(draft, &View::WHOLE, &[id], by);
    }
    let above = walls.iter().flat_map(|(_, wall)| draft.walls_on_top(&wall.along(line)));
    let ids: BTreeSet<Id> = walls.iter().map(|(id, _)| *id).chain(above).collect();
    vec![Command::Move { ids: ids.into_iter().collect(), by: by.into(), together: true }]
}

/// The sides of a room or a house. Each is made longer by pushing the walls at its east or south end.
fn of_walls_round(
    draft: &Draft,
    storey: Storey,
    outline: &[V2],
    floor: f64,
    view: &View,
    faces: Faces,
) -> Vec<Dimension> {
    let sides = sides_between(draft, storey, outline, faces);
    let dimension = |[side, face]: [Segment; 2]| {
        let way = if side.direction().dot(V2::new(1.0, 0.9)) > 0.0 { side } else { side.reversed() };
        let ends_there = |other: &Segment| *other != side && (other.a == way.b || other.b == way.b);
        let pushed = sides.iter().map(|[other, _]| *other).find(ends_there);
        let grow = move |draft: &Draft, by: f64| {
            pushed.map_or_else(Vec::new, |line| push_along(draft, storey, line, way.direction() * by))
        };
        Dimension {
            name: format!("side-{}", sides.iter().position(|[other, _]| *other == side).unwrap_or_default()),
            measured: Measured::along(face, floor, Some(faces)),
            grow: Box::new(grow),
        }
    };
    without_repeats(sides.clone(), view.looking).into_iter().map(dimension).collect()
}

fn of_room(draft: &Draft, room: &Room, view: &View, faces: Faces) -> Vec<Dimension> {
    let outline = room.region.rings().next().filter(|_| room.is_drawn() && room.owner.is_none());
    let all = outline.map(|outline| of_walls_round(draft, room.storey, outline, room.floor, view, faces));
    all.filter(|all| all.len() <= MOST_SIDES).unwrap_or_default()
}

/// The outsides of the houses that some rooms make.
pub fn of_houses(draft: &Draft, rooms: &[&Room], view: &View, faces: Faces) -> Vec<Dimension> {
    let mut all = Vec::new();
    for storey in rooms.iter().map(|room| room.storey).collect::<BTreeSet<Storey>>() {
        let houses = room::area_of(rooms.iter().copied().filter(|room| room.storey == storey && room.is_drawn()));
        for outline in houses.shapes().iter().filter_map(|shape| shape.first()) {
            all.extend(of_walls_round(draft, storey, outline, draft.settings().floor(storey), view, faces));
        }
    }
    let numbered = |(index, dimension): (usize, Dimension)| Dimension { name: format!("house-{index}"), ..dimension };
    all.into_iter().enumerate().map(numbered).collect()
}

/// From a wall between two rooms to the wall that faces it in each. It is the wall itself that moves.
pub fn across_rooms(draft: &Draft, wall: &Wall, faces: Faces) -> Vec<Dimension> {
    const FURTHEST: f64 = 100.0;
    let (Some(line), storey) = (wall.line().straight().filter(|_| wall.encloses()), wall.storey()) else {
        return Vec::new();
    };
    // Clear of the handles in its middle.
    let start = line.at(0.3 * line.length());
    let rooms = [1.0, -1.0].map(|side| draft.room_at(storey.level, start + line.normal() * side * 5.0 * TOUCH));
    let [Some(first), Some(second)] = rooms else { return Vec::new() };
    let faces = if faces == Faces::Centre { faces } else { Faces::Inner };
    let dimension = |(name, room, way): (&str, Room, V2)| {
        let ray = Segment::new(start, start + way * FURTHEST);
        let end = ray.at(room.region.spans(&ray).first()?[1]);
        let pieces = draft.built().pieces(Rect::square(end, 2.0 * TOUCH));
        let facing =
            pieces.iter().find(|piece| piece.storey == storey && piece.line.normal().dot(way).abs() > 0.999)?;
        let [near, far] = [wall.thickness.get() / 2.0, facing.half_width].map(|half| way * half * faces.sign());
        let measured = Measured::along(Segment::new(start - near, end + far), room.floor, Some(faces));
        let measured = Measured { inside: lift(line.b, room.floor), ..measured };
        let grow = move |draft: &Draft, by: f64| push_along(draft, storey, line, -way * by);
        Some(Dimension { name: name.into(), measured, grow: Box::new(grow) })
    };
    [("right", first, line.normal()), ("left", second, -line.normal())].into_iter().filter_map(dimension).collect()
}

/// The overall width and depth of several walls. Those that stand furthest east or south are pushed, on every level.
fn of_house(draft: &Draft, ids: &[Id], looking: V2, faces: Faces) -> Vec<Dimension> {
    let walls: Vec<(Id, &Wall)> =
        ids.iter().filter_map(|&id| Some((id, draft.wall(id).filter(|wall| wall.encloses())?))).collect();
    let Some(storey) = walls.iter().map(|(_, wall)| wall.storey()).min_by_key(|storey| storey.level.abs_diff(1)) else {
        return Vec::new();
    };
    let corners = walls.iter().fold(Rect::EMPTY, |all, (_, wall)| all.union(wall.line().bounds())).corners();
    let on = |side: Segment| {
        walls
            .iter()
            .filter(move |(_, wall)| wall.line().straight().is_some_and(|line| side.overlap(&line, TOUCH).is_some()))
    };
    let halves: Vec<Option<f64>> = ring::edges(&corners)
        .map(|side| on(side).map(|(_, wall)| wall.thickness.get() / 2.0).reduce(f64::max))
        .collect();
    if halves.contains(&None) {
        return Vec::new();
    }
    let dimension = |[side, face]: [Segment; 2]| {
        let is_width = side.direction().x != 0.0;
        let (name, way, far) = if is_width { ("width", V2::X, [1, 2]) } else { ("depth", V2::Y, [2, 3]) };
        let pushed: Vec<Id> = on(Segment::new(corners[far[0]], corners[far[1]])).map(|(id, _)| *id).collect();
        let grow = move |_: &Draft, by: f64| {
            vec![Command::Move { ids: pushed.clone(), by: (way * by).into(), together: true }]
        };
        let measured = Measured::along(face, draft.settings().floor(storey), Some(faces));
        Dimension { name: name.into(), measured, grow: Box::new(grow) }
    };
    without_repeats(sides_with(&corners, &halves, faces), looking).into_iter().map(dimension).collect()
}

/// The sides of an outline that an entity stores. One is made longer by moving the next side.
pub fn of_outline(
    outline: &[Point],
    height: f64,
    looking: V2,
    set: impl Fn(Vec<Point>) -> Command + Clone + 'static,
) -> Vec<Dimension> {
    let corners: Ring = outline.iter().map(|point| point.get()).collect();
    let (count, is_reversed) = (corners.len(), ring::area(&corners) < 0.0);
    let sides = ring::edges(&corners).map(|side| [if is_reversed { side.reversed() } else { side }, side]);
    let dimension = |[inward, side]: [Segment; 2]| {
        let index = corners.iter().position(|&corner| corner == side.a)?;
        let (outline, set) = (outline.to_vec(), set.clone());
        let grow = move |_: &Draft, by: f64| {
            let mut grown = outline.clone();
            for step in 1..=if count > 3 { 2 } else { 1 } {
                grown[(index + step) % count] = (outline[(index + step) % count].get() + side.direction() * by).into();
            }
            vec![set(grown)]
        };
        Some(Dimension {
            name: format!("side-{index}"),
            measured: Measured::along(inward, height, None),
            grow: Box::new(grow),
        })
    };
    without_repeats(sides.filter(|_| count <= MOST_SIDES).collect(), looking)
        .into_iter()
        .filter_map(dimension)
        .collect()
}

pub fn of(draft: &Draft, selection: &Selection, view: &View, faces: Faces) -> Vec<Dimension> {
    if let Some(room) = selection.room.and_then(|(level, at)| draft.room_at(level, at.get())) {
        return of_room(draft, &room, view, faces);
    }
    match selection.ids[..] {
        [id] => draft
            .lot()
            .entity(id)
            .map_or_else(|_| Vec::new(), |entity| editable(entity).dimensions(id, draft, view, faces)),
        _ => of_house(draft, &selection.ids, view.looking, faces),
    }
}

impl Editor {
    pub(super) fn set_dimension(&mut self, document: &mut Document, name: &str, length: f64) {
        const LENGTHS: [f64; 2] = [0.0, 10_000.0];
        let of_selection = of(document, &self.selection, &self.view(), self.ruler.faces);
        let scene = self.scene(document);
        let mut all = of_selection.into_iter().chain(self.dimensions_of_plan(document, &scene));
        let Some(dimension) = all.find(|dimension| dimension.name == name).filter(|_| !self.is_read_only) else {
            return;
        };
        if !(LENGTHS[0]..=LENGTHS[1]).contains(&length) {
            self.notice = Some(Error::new(Code::InvalidArgument, "it cannot have that length"));
            return;
        }
        let commands = (dimension.grow)(document, length - dimension.measured.length);
        self.apply(document, commands);
    }
}
