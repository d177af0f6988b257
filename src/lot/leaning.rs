//! How a shape is tipped out of the upright.

use super::Milli;
use crate::geometry::{Affine, Frame, lift, rotation};

/// Rolls to a frame's right and then tilts to its front, about its origin at height 0.
pub fn leaning(frame: Frame, tilt: Milli, roll: Milli) -> Affine {
    if (tilt, roll) == Default::default() {
        return Affine::IDENTITY;
    }
    let origin = lift(frame.origin, 0.0);
    let right = lift(frame.right, 0.0);
    let back = lift(frame.right.perp(), 0.0);
    let turn = rotation(right, -tilt.get()) * rotation(back, -roll.get());
    Affine::from_translation(origin) * turn * Affine::from_translation(-origin)
}
