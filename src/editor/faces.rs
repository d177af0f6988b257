//! Walls and rooms, measured to their centre lines or to their faces.

use super::Faces;
use super::dimensions::Measured;
use crate::commands::Draft;
use crate::construct::room::Room;
use crate::construct::wall::Piece;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Ring, Segment, V2, ring};
use crate::lot::{Hand, Id, Storey, Wall};
use std::rc::Rc;

/// The wall on a side of a room.
fn piece_on(draft: &Draft, storey: Storey, side: Segment) -> Option<Rc<Piece>> {
    let near = draft.built().pieces(Rect::square(side.middle(), 2.0 * TOUCH));
    near.into_iter().find(|piece| piece.storey == storey && side.overlap(&piece.line, 2.0 * TOUCH).is_some())
}

fn tidied(outline: &[V2]) -> Ring {
    let mut corners: Ring = outline.to_vec();
    ring::tidy(&mut corners, 2.0 * TOUCH);
    corners
}

/// A room's area between these faces of the walls round it.
pub fn area_of(draft: &Draft, room: &Room, faces: Faces) -> f64 {
    let gain = |outline: &Ring| {
        let corners = tidied(outline);
        let half_on = |side| Some(piece_on(draft, room.storey, side).map_or(0.0, |piece| piece.half_width));
        let sides = sides_with(&corners, &ring::edges(&corners).map(half_on).collect::<Vec<_>>(), faces);
        ring::area(&sides.iter().flat_map(|[_, face]| [face.a, face.b]).collect::<Ring>()) - ring::area(&corners)
    };
    if faces == Faces::Centre {
        room.area()
    } else {
        (room.area() + room.region.rings().map(gain).sum::<f64>()).max(0.0)
    }
}

/// The straight sides of an outline on centre lines, each as it is and between these faces.
pub fn sides_between(draft: &Draft, storey: Storey, outline: &[V2], faces: Faces) -> Vec<[Segment; 2]> {
    // A facet of a curve has no length to state.
    let half_of = |piece: Rc<Piece>| piece.rounding.is_none().then_some(piece.half_width);
    let corners = tidied(outline);
    let halves: Vec<Option<f64>> =
        ring::edges(&corners).map(|side| piece_on(draft, storey, side).map_or(Some(0.0), half_of)).collect();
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
        let own = face(index);
        let before = face(index + sides.len() - 1);
        let after = face(index + 1);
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
    /// A wall that leaves the end.
    struct Arm {
        way: V2,
        half_width: f64,
    }
    /// The cosine above which an arm goes straight on, and the sine above which it turns off.
    const STRAIGHT: f64 = 0.99;
    const TURNED: f64 = 0.1;
    let mut arms = Vec::new();
    for piece in pieces.iter().filter(|piece| piece.storey == wall.storey()) {
        for line in [piece.line, piece.line.reversed()] {
            if line.a.distance(end) < 2.0 * TOUCH {
                arms.push(Arm { way: line.direction(), half_width: piece.half_width });
            }
        }
    }
    let onward = |arm: &Arm| arm.way.dot(toward_end.direction());
    let sideways = |arm: &Arm| arm.way.dot(toward_end.normal()).abs();
    let goes_on = arms.iter().any(|arm| onward(arm) > STRAIGHT);
    arms.retain(|arm| sideways(arm) > TURNED);
    let reach = |arm: &Arm| (arm.half_width - half * onward(arm)) / sideways(arm);

    let Some(first) = arms.first() else { return 0.0 };
    let Some(inside) = inside else { return faces.sign() * reach(first) };
    // A face stops short at a wall on its own side, and otherwise goes round the outside of the corner.
    if let Some(arm) = arms.iter().find(|arm| arm.way.dot(inside) * faces.sign() < 0.0) {
        -reach(arm)
    } else if goes_on || faces == Faces::Centre {
        0.0
    } else {
        reach(first)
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
