//! The dimensions of the selection, which can be typed over, and how walls and rooms are measured to their faces.

use super::entities::editable;
use super::{Editor, Faces, Selection, handles};
use crate::commands::{Command, Document, Draft};
use crate::construct::View;
use crate::construct::room::Room;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Ring, Segment, V2, V3, lift, ring};
use crate::lot::{Code, Error, Hand, Id, Milli, Point, Storey, Wall};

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
    /// The commands that make it longer by this much.
    pub grow: Box<dyn Fn(&Draft, f64) -> Vec<Command>>,
}

/// Half the thickness of the wall on a side of a room. None for a facet of a curve, which has no length to state.
fn half_width_on(draft: &Draft, storey: Storey, side: Segment) -> Option<f64> {
    let near = draft.built().pieces(Rect::square(side.middle(), 2.0 * TOUCH));
    let piece = near.iter().find(|piece| piece.storey == storey && side.overlap(&piece.line, 2.0 * TOUCH).is_some());
    piece.map_or(Some(0.0), |piece| piece.rounding.is_none().then_some(piece.half_width))
}

/// The straight sides of an outline on centre lines, each as it is and between these faces.
pub fn sides_between(draft: &Draft, storey: Storey, outline: &[V2], faces: Faces) -> Vec<[Segment; 2]> {
    let mut corners: Ring = outline.to_vec();
    ring::tidy(&mut corners, 2.0 * TOUCH);
    let halves: Vec<Option<f64>> = ring::edges(&corners).map(|side| half_width_on(draft, storey, side)).collect();
    sides_with(&corners, &halves, faces)
}

/// The same for walls whose half thicknesses are known.
pub fn sides_with(corners: &[V2], halves: &[Option<f64>], faces: Faces) -> Vec<[Segment; 2]> {
    let sides: Vec<Segment> = ring::edges(corners).collect();
    let face =
        |index: usize| sides[index % sides.len()].shifted(-faces.sign() * halves[index % sides.len()].unwrap_or(0.0));
    let meeting = |own: Segment, other: Segment, otherwise: V2| {
        let is_corner = own.direction().dot(other.normal()).abs() > 0.1;
        own.line_crossing(&other).filter(|_| is_corner).map_or(otherwise, |[share, _]| own.a.lerp(own.b, share))
    };
    let between = |index: usize| {
        let (own, before, after) = (face(index), face(index + sides.len() - 1), face(index + 1));
        [sides[index], Segment::new(meeting(own, before, own.a), meeting(own, after, own.b))]
    };
    (0..sides.len()).filter(|&index| halves[index].is_some()).map(between).collect()
}

/// Of a rectangle, only the two sides that are nearest to the viewer.
pub fn without_repeats(mut sides: Vec<[Segment; 2]>, looking: V2) -> Vec<[Segment; 2]> {
    let is_opposite =
        |one: usize| (sides[one][0].b - sides[one][0].a).distance(sides[one + 2][0].a - sides[one + 2][0].b) < 0.005;
    if sides.len() == 4 && is_opposite(0) {
        let toward = looking - looking.perp() * 0.01;
        sides.retain(|[side, _]| side.normal().dot(toward) > 0.0);
    }
    sides
}

/// How far past the end of its centre line a wall's face goes, given the walls that meet it there.
fn overrun(draft: &Draft, wall: &Wall, toward_end: Segment, inside: Option<V2>, faces: Faces) -> f64 {
    let (end, half) = (toward_end.b, wall.thickness.get() / 2.0);
    let pieces = draft.built().pieces(Rect::square(end, 2.0 * TOUCH));
    let mut arms: Vec<(V2, f64)> = Vec::new();
    for piece in pieces.iter().filter(|piece| piece.storey == wall.storey()) {
        let ways = [piece.line, piece.line.reversed()].into_iter().filter(|way| way.a.distance(end) < 2.0 * TOUCH);
        arms.extend(ways.map(|way| (way.direction(), piece.half_width)));
    }
    let goes_on = arms.iter().any(|(way, _)| way.dot(toward_end.direction()) > 0.99);
    arms.retain(|(way, _)| way.dot(toward_end.normal()).abs() > 0.1);
    let reach = |&(way, other_half): &(V2, f64)| {
        (other_half - half * way.dot(toward_end.direction())) / way.dot(toward_end.normal()).abs()
    };
    let Some(inside) = inside else { return arms.first().map_or(0.0, |arm| faces.sign() * reach(arm)) };
    // A face stops short at a wall on its own side, and otherwise goes round the outside of the corner.
    let is_on_its_side = |arm: &&(V2, f64)| arm.0.dot(inside) * faces.sign() < 0.0;
    match (arms.iter().find(is_on_its_side), arms.first()) {
        (Some(arm), _) => -reach(arm),
        (None, Some(arm)) if !goes_on => faces.sign().abs() * reach(arm),
        _ => 0.0,
    }
}

/// A wall's length between these faces. A curve's is along its centre line.
pub fn of_wall(draft: &Draft, id: Id, wall: &Wall, faces: Faces) -> Measured {
    let floor = draft.settings().floor(wall.storey());
    let Some(line) = wall.line().straight() else {
        return Measured { length: wall.line().length(), ..Measured::along(wall.chord(), floor, Some(Faces::Centre)) };
    };
    let outer = draft.built().pieces(line.bounds()).iter().filter(|piece| piece.id == id).find_map(|piece| piece.outer);
    let inside = outer.map(|hand| line.normal() * -hand.sign());
    let [start, end] = [line.reversed(), line].map(|way| overrun(draft, wall, way, inside, faces));
    let face = line.stretch([-start, line.length() + end]);
    Measured::along(if outer == Some(Hand::Right) { face.reversed() } else { face }, floor, Some(faces))
}

/// Each side is made longer by pushing the wall at its east or south end.
fn of_room(draft: &Draft, room: &Room, view: View, faces: Faces) -> Vec<Dimension> {
    let sides =
        room.region.rings().next().map_or_else(Vec::new, |outline| sides_between(draft, room.storey, outline, faces));
    if sides.len() > MOST_SIDES || !room.is_drawn() || room.owner.is_some() {
        return Vec::new();
    }
    let storey = room.storey;
    let dimension = |(index, [side, face]): (usize, [Segment; 2])| {
        let way = if side.direction().dot(V2::new(1.0, 0.9)) > 0.0 { side } else { side.reversed() };
        let grow = move |draft: &Draft, by: f64| {
            let is_across = |wall: &Wall| {
                wall.encloses() && wall.base == storey.base && !wall.line().is_parallel_to(&way.into(), 0.1)
            };
            let remoteness = |wall: &Wall| Milli::new(wall.line().distance(way.b + side.normal() * 0.05));
            let near = draft.walls_near(storey.level, Rect::around([way.b])).into_iter();
            let pushed = near.filter(|(_, wall)| is_across(wall)).min_by_key(|(_, wall)| remoteness(wall));
            let push = |(id, wall): (Id, Wall)| {
                let normal = wall.chord().normal();
                handles::moved(draft, &view, &[id], normal * normal.dot(way.direction()) * by)
            };
            pushed.map_or_else(Vec::new, push)
        };
        Dimension {
            name: format!("side-{index}"),
            measured: Measured::along(face, room.floor, Some(faces)),
            grow: Box::new(grow),
        }
    };
    without_repeats(sides, view.looking).into_iter().enumerate().map(dimension).collect()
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
        return of_room(draft, &room, *view, faces);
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
        let mut all = of(document, &self.selection, &self.view(), self.ruler.faces).into_iter();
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
