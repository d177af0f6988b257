//! An outline clicked corner by corner, for the tools that take one.

use crate::editor::context::{Aim, Context};
use crate::editor::gesture::{Pointer, Touch};
use crate::editor::proposal::{Line, Proposal, Then};
use crate::geometry::outline::first_crossing;
use crate::geometry::{Ring, Segment, V2, lift};
use crate::lot::{Code, Error};

/// A closed outline, and the touches that came after it was closed.
pub struct Closed<'a> {
    pub corners: Ring,
    /// The touch that closed it; None if it is the pointer now that would.
    pub closed_by: Option<&'a Touch>,
}

/// The first press of the gesture.
pub fn first<'a>(context: &'a Context) -> &'a Pointer {
    context.gesture.earlier.first().map_or(context.start(), |touch| &touch.press)
}

/// The outline once a click on its first or its last corner closes it. Until then, what to show.
pub fn clicked<'a>(context: &'a Context, aim: &Aim) -> Result<Closed<'a>, Box<Proposal>> {
    let mut corners: Ring = Vec::new();
    let touches = context.gesture.earlier.iter().map(|touch| (&touch.release, Some(touch)));
    for (pointer, touch) in touches.chain([(&context.pointer, None)]) {
        let pointed = context.corner(context.reached(aim, pointer), aim.storey.level, pointer);
        let point = corners.last().map_or(pointed, |&last| last + context.sized_way(pointer, "Length", pointed - last));
        let is_typed = pointer.typed != [None; 2];
        let is_on = |corner: &V2| {
            corner.distance(point) < 0.01
                || (!is_typed && pointer.pixels_from(lift(*corner, aim.floor)) < pointer.reach() * 0.6)
        };
        if corners.len() >= 3 && (is_on(&corners[0]) || corners.last().is_some_and(is_on)) {
            return match first_crossing(std::slice::from_ref(&corners)) {
                None => Ok(Closed { corners, closed_by: touch }),
                crossing => Err(drawing(aim, &corners, true, crossing)),
            };
        }
        corners.extend((!corners.last().is_some_and(is_on)).then_some(point));
    }
    let edges: Vec<Segment> = corners.windows(2).map(|pair| Segment::new(pair[0], pair[1])).collect();
    let crossing = edges
        .split_last()
        .and_then(|(last, earlier)| earlier.iter().rev().skip(1).find_map(|edge| edge.crossing(last)));
    Err(drawing(aim, &corners, false, crossing))
}

fn drawing(aim: &Aim, corners: &[V2], is_closed: bool, crossing: Option<V2>) -> Box<Proposal> {
    let points = Context::at_floor(aim, corners);
    let last = Line::open(points[points.len().saturating_sub(2)..].to_vec()).measured();
    let cross = crossing.into_iter().flat_map(|at| {
        [V2::ONE, V2::new(1.0, -1.0)].map(|arm| Line::open(Context::at_floor(aim, &[at - arm * 0.3, at + arm * 0.3])))
    });
    Box::new(Proposal {
        lines: [Line { is_closed, ..Line::open(points.clone()) }, last].into_iter().chain(cross).collect(),
        dots: points,
        refusal: crossing.map(|_| Error::new(Code::DoesNotFit, "the outline would cross itself")),
        then: Then::Continue,
        ..Proposal::hint(if corners.len() < 2 {
            "Click the first corner"
        } else {
            "Click the next corner, or the first to close. Backspace takes one back"
        })
    })
}

/// The rectangle that the first press has dragged out, along the grid or along its diagonals. With the thickness of
/// its walls it is a room's, and what is dragged is the faces that the user measures to.
pub fn dragged(context: &Context, aim: &Aim, is_diamond: bool, thickness: Option<f64>) -> Option<Ring> {
    let start = context.start();
    let pointer = &context.pointer;
    let level = aim.storey.level;
    let first = context.held(aim.point, level, start);
    if !context.gesture.is_drag {
        return None;
    }
    let last = context.held(context.reached(aim, pointer), level, pointer);
    let mut from = first.point;
    let span = last.point - first.point;
    let sides = if is_diamond {
        let axes = [V2::ONE, V2::new(1.0, -1.0)];
        let along = axes
            .map(|diagonal| context.snapped(diagonal * span.dot(diagonal) / 2.0, pointer).dot(diagonal.normalize()));
        let sides = context.sized_sides(pointer, along.into(), thickness);
        [axes[0].normalize() * sides.x, axes[1].normalize() * sides.y]
    } else {
        // A side that lies on another wall's line stays there.
        let inward = span.signum() * context.faces.sign() * thickness.unwrap_or_default() / 2.0;
        let [near, far] = [&first, &last].map(|end| V2::select(end.holds().into(), V2::ZERO, inward));
        from += near;
        let sides = context.sized_sides(pointer, span - near - far, thickness);
        [sides * V2::X, sides * V2::Y]
    };
    sides
        .iter()
        .all(|side| side.length() > 0.05)
        .then(|| vec![from, from + sides[0], from + sides[0] + sides[1], from + sides[1]])
}
