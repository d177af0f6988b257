//! Sizes that are typed during a gesture. A tool asks for them through its context, which also notes that it takes them.

use super::Faces;
use super::context::Context;
use super::gesture::Pointer;
use crate::geometry::{V2, bearing_of, heading};
use crate::lot::Control;
use serde::Serialize;
use tsify::Tsify;

/// What has been typed for each of a gesture's sizes, in their order.
pub type Typed = [Option<f64>; 2];

/// One size of the gesture under way, which the user can type.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Size {
    /// Such as "Width".
    pub label: &'static str,
    /// A length or an angle.
    pub control: Control,
    /// What it is now.
    pub value: f64,
    /// What it is taken to, if it is a size of walls.
    pub faces: Option<Faces>,
}

impl Size {
    pub(super) fn length(label: &'static str, value: f64) -> Self {
        Self { label, control: Control::Length, value, faces: None }
    }

    pub(super) fn angle(label: &'static str, value: f64) -> Self {
        Self { control: Control::Angle, ..Self::length(label, value) }
    }
}

impl Context<'_> {
    /// Those of an earlier click are no longer asked for.
    pub fn offer_sizes(&self, pointer: &Pointer, sizes: &[Size]) {
        if self.is_current(pointer) {
            self.notes.borrow_mut().sizes = sizes.to_vec();
        }
    }

    /// A length as it was dragged, unless one has been typed.
    pub fn sized(&self, pointer: &Pointer, label: &'static str, dragged: f64) -> f64 {
        let length = pointer.typed[0].unwrap_or(dragged);
        self.offer_sizes(pointer, &[Size::length(label, length)]);
        length
    }

    /// The same for a way in plan, which has a length and a direction. A negative length turns it round.
    pub fn sized_way(&self, pointer: &Pointer, label: &'static str, dragged: V2) -> V2 {
        let dragged_way = dragged.normalize_or(V2::X);
        let length = pointer.typed[0].unwrap_or(dragged.length());
        let bearing = pointer.typed[1].unwrap_or(bearing_of(dragged_way));
        self.offer_sizes(pointer, &[Size::length(label, length), Size::angle("Direction", bearing)]);
        match pointer.typed {
            [None, None] => dragged,
            [_, None] => dragged_way * length,
            [_, Some(_)] => heading(bearing) * length,
        }
    }

    /// The same for the two sides of a rectangle, which keep their signs. With a thickness they are the sides of a
    /// room, between centre lines, and are typed and shown to the user's faces.
    pub fn sized_sides(&self, pointer: &Pointer, dragged: V2, thickness: Option<f64>) -> V2 {
        let allowance = thickness.unwrap_or_default() * self.faces.sign();
        let side = |axis: usize| {
            let sign = if dragged[axis] < 0.0 { -1.0 } else { 1.0 };
            pointer.typed[axis]
                .map_or(dragged[axis], |typed| sign * typed.signum() * (typed.abs() - allowance).max(0.0))
        };
        let sides = V2::new(side(0), side(1));
        let faces = thickness.map(|_| self.faces);
        let size = |label, side: f64| Size { faces, ..Size::length(label, (side.abs() + allowance).max(0.0)) };
        self.offer_sizes(pointer, &[size("Width", sides.x), size("Depth", sides.y)]);
        sides
    }
}
