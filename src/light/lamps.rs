//! The shadows of lamps. Each has a map of how far it shines in each direction.

use super::world::World;
use crate::construct::Lamp;
use crate::geometry::{V2, V3};
use std::rc::Rc;

/// So many lamps, those nearest the camera, cast their own light and shadows. The rest only brighten their rooms.
pub const MOST_LAMPS: usize = 16;
/// Texels along a side of a lamp's map.
pub const LAMP_MAP_SIDE: usize = 128;

impl Lamp {
    /// The share of its light that is left at a distance. `shaders/lamps.glsl` has the same rule.
    fn falloff(&self, distance: f64) -> f64 {
        let fade = (1.0 - (distance / self.reach).powi(4)).max(0.0);
        fade * fade / (distance * distance + 0.6)
    }
}

/// A lamp with its shadows.
#[derive(Clone)]
pub struct LitLamp {
    /// That lamp.
    pub lamp: Lamp,
    /// The distance to the first surface in each direction, row by row, over an unfolded octahedron.
    pub distances: Rc<Vec<f32>>,
}

/// The lower half of the octahedron folds out into the corners of the square.
fn folded(point: V2) -> V2 {
    (1.0 - V2::new(point.y, point.x).abs()) * point.signum()
}

impl LitLamp {
    pub(super) fn trace(lamp: Lamp, world: &World) -> Self {
        let distance = |texel: usize| {
            let place = V2::new((texel % LAMP_MAP_SIDE) as f64, (texel / LAMP_MAP_SIDE) as f64) + 0.5;
            let square = place / LAMP_MAP_SIDE as f64 * 2.0 - 1.0;
            let down = 1.0 - square.abs().element_sum();
            let level = if down < 0.0 { folded(square) } else { square };
            let direction = V3::new(level.x, -down, level.y).normalize();
            world.first_opaque(lamp.at, direction, lamp.reach).map_or(lamp.reach, |strike| strike.distance) as f32
        };
        Self { lamp, distances: Rc::new((0..LAMP_MAP_SIDE * LAMP_MAP_SIDE).map(distance).collect()) }
    }

    /// Its direct light on a surface.
    pub fn light_on(&self, point: V3, normal: V3) -> V3 {
        let (direction, distance) = (point + normal * 0.06 - self.lamp.at).normalize_and_length();
        let slant = -direction.dot(normal);
        if slant <= 0.0 || distance >= self.lamp.reach {
            return V3::ZERO;
        }
        let level = V2::new(direction.x, direction.z) / direction.abs().element_sum();
        let square = if direction.y > 0.0 { folded(level) } else { level };
        let [column, row] = ((square * 0.5 + 0.5) * LAMP_MAP_SIDE as f64).to_array().map(|index| index as usize);
        let free = self.distances[row.min(LAMP_MAP_SIDE - 1) * LAMP_MAP_SIDE + column.min(LAMP_MAP_SIDE - 1)];
        if f64::from(free) + 0.05 < distance { V3::ZERO } else { self.lamp.light * slant * self.lamp.falloff(distance) }
    }
}
