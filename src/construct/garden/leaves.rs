//! Loose leaves that lie on a surface, as those of a hedge and of ivy do.

use crate::geometry::{Dice, Mesh, V2, V3};

/// Adds a leaf that hangs down a surface and stands a little off it. It is shaded nearly as that surface is.
pub fn add_leaf(mesh: &mut Mesh, at: V3, outward: V3, length: f64, brightness: f64, dice: &mut Dice) {
    const OUTLINE: [[f64; 2]; 4] = [[-0.4, 0.0], [-0.05, 0.42], [0.6, 0.0], [-0.05, -0.42]];
    let facing = (outward + dice.jolt(0.45) + V3::Y * 0.25).normalize_or(outward);
    let hanging = (V3::NEG_Y * 0.7 + dice.jolt(0.8)).reject_from_normalized(facing);
    let along = hanging.normalize_or(facing.any_orthonormal_vector());
    let (across, size) = (along.cross(facing), length * (0.75 + 0.5 * dice.share()));
    let (first, normal) = (mesh.positions.len() as u32, (outward + facing).normalize_or(outward));
    for [down, side] in OUTLINE {
        mesh.add_vertex(at + (along * down + across * side) * size, normal, V2::ZERO);
    }
    mesh.add_fan(first, false);
    mesh.tint_rest(shade(brightness * (0.8 + 0.2 * dice.share()), dice));
}

/// A tint of some brightness, a little yellower or bluer by chance.
pub fn shade(brightness: f64, dice: &mut Dice) -> [u8; 4] {
    [brightness * (0.88 + 0.12 * dice.share()), brightness, brightness, 1.0].map(|share| (255.0 * share) as u8)
}
