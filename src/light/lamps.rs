//! Lamps and fires: whatever has a part in the material "light". Each has a map of how far it shines in each direction.

use super::world::World;
use crate::construct::{Part, PartGroup, Scene};
use crate::exchange::colour::linear;
use crate::geometry::{Box3, Rect, SortByNumber, V2, V3};
use crate::lot::{Mount, Pattern};
use std::rc::Rc;

/// So many lamps, those nearest the camera, cast their own light and shadows. The rest only brighten their rooms.
pub const MOST_LAMPS: usize = 16;
/// Texels along a side of a lamp's map.
pub const LAMP_MAP_SIDE: usize = 128;
/// A flame or a bulb is warmer than the shade that shows it.
const WARMTH: V3 = V3::new(1.0, 0.88, 0.72);
/// No lamp shines further than this.
pub const LONGEST_REACH: f64 = 12.0;

/// A point of light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// The middle of what glows.
    pub at: V3,
    /// What it sheds on a surface that faces it, a metre away.
    pub light: V3,
    /// Where its light has faded to nothing.
    pub reach: f64,
}

impl Lamp {
    /// Those that are lit in an area, nearest to a point first.
    pub fn all(scene: &Scene, area: Rect, focus: V3) -> Vec<Self> {
        let mut lamps: Vec<Self> = scene.groups.near(area).into_iter().filter_map(Self::of).collect();
        lamps.sort_by_number(|lamp| lamp.at.distance(focus));
        lamps
    }

    fn of(group: &PartGroup) -> Option<Self> {
        let model = &group.instance()?.model;
        let glowing: Vec<&Part> = group.parts().iter().filter(|part| part.material.pattern == Pattern::LIGHT).collect();
        let colour = glowing.first()?.material.colour().map(linear).map(f64::from);
        let bounds = glowing.iter().fold(Box3::default(), |bounds, part| bounds.union(part.bounds));
        // Larger lamps are brighter, and one on the ceiling is meant for the whole room.
        let strength = match model.kind.mount {
            Mount::Ceiling => 3.0,
            _ if model.kind.category == "kitchen" => 0.25,
            _ => (2.2 * model.size.y * bounds.size().max_element().sqrt()).clamp(0.12, 3.0),
        };
        // Hard against a ceiling, it would light that only at a graze.
        let drop = if model.kind.mount == Mount::Ceiling { (0.3 - model.size.y).max(0.0) } else { 0.0 };
        Some(Self {
            at: bounds.centre() - V3::Y * drop,
            light: V3::from(colour) * WARMTH * strength,
            reach: (7.0 * strength.sqrt()).min(LONGEST_REACH),
        })
    }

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
