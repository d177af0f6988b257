//! Lamps and fires: whatever has a part in the material "light".

use super::{Part, Scene};
use crate::geometry::{Rect, SortByNumber, V3};
use crate::lot::colour::linear;
use crate::lot::{Mount, Pattern};

/// A flame or a bulb is warmer than the shade that shows it.
const WARMTH: V3 = V3::new(1.0, 0.88, 0.72);
/// No lamp shines further than this.
const LONGEST_REACH: f64 = 12.0;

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
        let mut lamps: Vec<Self> =
            scene.groups.near(area).into_iter().filter_map(|group| Self::of(group.parts())).collect();
        lamps.sort_by_number(|lamp| lamp.at.distance(focus));
        lamps
    }

    /// That of one object's parts, if it is lit.
    pub fn of(parts: &[Part]) -> Option<Self> {
        let model = &parts.first()?.instance.as_ref()?.model;
        let glowing: Vec<&Part> = parts.iter().filter(|part| part.material.pattern == Pattern::LIGHT).collect();
        let colour = glowing.first()?.material.colour().map(linear).map(f64::from);
        let bounds = Part::bounds_of(glowing);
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
}
