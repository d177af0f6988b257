//! The colours of the sky and of its light, through the day and the night.
//!
//! Light is linear red, green and blue. A white surface in light of 1 is as bright as the screen. The values already
//! allow for the eye's adapting, so the night is a tenth as bright as the day and not a millionth.

use super::SunPosition;
use crate::geometry::{V3, smoothstep};
use crate::lot::Scenery;

/// Below this elevation of the sun, the moon casts the shadows.
const MOONRISE: f64 = -3.0;

/// The sky with the sun at one elevation.
struct Palette {
    elevation: f64,
    /// Of the sun, or of the moon.
    beam: [f64; 3],
    zenith: [f64; 3],
    horizon: [f64; 3],
    /// Added low down on the sun's side.
    glow: [f64; 3],
    /// What the whole sky sheds on level ground.
    above: [f64; 3],
}

#[rustfmt::skip]
const PALETTES: [Palette; 7] = [
    Palette { elevation: -14.0, beam: [0.055, 0.085, 0.17], zenith: [0.004, 0.008, 0.026], horizon: [0.02, 0.034, 0.072],
        glow: [0.0, 0.0, 0.0], above: [0.026, 0.044, 0.11] },
    Palette { elevation: -7.0, beam: [0.04, 0.055, 0.1], zenith: [0.018, 0.036, 0.12], horizon: [0.09, 0.105, 0.23],
        glow: [0.26, 0.09, 0.03], above: [0.085, 0.11, 0.22] },
    Palette { elevation: MOONRISE, beam: [0.0, 0.0, 0.0], zenith: [0.05, 0.09, 0.26], horizon: [0.3, 0.25, 0.39],
        glow: [0.75, 0.24, 0.0], above: [0.19, 0.2, 0.33] },
    Palette { elevation: 0.0, beam: [0.5, 0.16, 0.05], zenith: [0.09, 0.16, 0.39], horizon: [0.58, 0.42, 0.44],
        glow: [0.85, 0.3, 0.0], above: [0.27, 0.27, 0.4] },
    Palette { elevation: 5.0, beam: [1.6, 0.8, 0.3], zenith: [0.14, 0.26, 0.56], horizon: [0.82, 0.63, 0.5],
        glow: [0.6, 0.25, 0.0], above: [0.32, 0.34, 0.47] },
    Palette { elevation: 15.0, beam: [1.45, 1.06, 0.62], zenith: [0.15, 0.34, 0.74], horizon: [0.76, 0.76, 0.74],
        glow: [0.3, 0.14, 0.0], above: [0.35, 0.41, 0.54] },
    Palette { elevation: 36.0, beam: [1.06, 0.97, 0.8], zenith: [0.13, 0.35, 0.84], horizon: [0.64, 0.78, 0.9],
        glow: [0.06, 0.04, 0.0], above: [0.39, 0.46, 0.58] },
];

/// All the light that comes from outdoors at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// Toward the sun, which may be below the horizon.
    pub sun: V3,
    /// Toward the moon.
    pub moon: V3,
    /// Toward whichever of the two casts the shadows.
    pub toward: V3,
    /// Its light, on a surface that faces it.
    pub beam: V3,
    /// The colour overhead.
    pub zenith: V3,
    /// The colour at the horizon, which is also that of the haze.
    pub horizon: V3,
    /// What is added to that on the sun's side.
    pub glow: V3,
    /// The sky's light on a surface that faces up.
    pub above: V3,
    /// The land's light on a surface that faces down.
    pub below: V3,
    /// From 0 by day to 1 when the stars are all out.
    pub night: f64,
}

impl Sky {
    /// With the sun there, over this land.
    pub fn new(sun: SunPosition, scenery: Scenery) -> Self {
        let next = PALETTES.partition_point(|palette| palette.elevation < sun.elevation).clamp(1, PALETTES.len() - 1);
        let (low, high) = (&PALETTES[next - 1], &PALETTES[next]);
        let share = ((sun.elevation - low.elevation) / (high.elevation - low.elevation)).clamp(0.0, 1.0);
        let blend = |of: fn(&Palette) -> [f64; 3]| V3::from(of(low)).lerp(of(high).into(), share);
        // Shadows that are longer than this would only be noise.
        let lowest_sun = SunPosition { elevation: sun.elevation.max(2.0), ..sun };
        let toward = if sun.elevation < MOONRISE { sun.moon() } else { lowest_sun }.direction();
        let beam = blend(|palette| palette.beam);
        let above = blend(|palette| palette.above);
        Self {
            sun: sun.direction(),
            moon: sun.moon().direction(),
            toward,
            beam,
            zenith: blend(|palette| palette.zenith),
            horizon: blend(|palette| palette.horizon),
            glow: blend(|palette| palette.glow),
            above,
            below: (above + beam * toward.y.max(0.25)) * reflectance_of(scenery),
            night: 1.0 - smoothstep([-13.0, -3.0], sun.elevation),
        }
    }

    /// The light on a surface in the open that the beam does not reach.
    pub fn ambient(&self, normal: V3) -> V3 {
        self.below.lerp(self.above, normal.y * 0.5 + 0.5)
    }

    /// What a ray that meets nothing sees, without the sun itself.
    pub fn seen_along(&self, direction: V3) -> V3 {
        self.below.lerp(self.above.lerp(self.horizon, 0.35), smoothstep([-0.1, 0.1], direction.y))
    }

    /// One number for how light it is out of doors: about 1 at noon.
    pub fn brightness(&self) -> f64 {
        super::luminance(self.above + self.below)
    }
}

/// The share of light that the land sends back. A lawn's own green would make white walls look ill.
fn reflectance_of(scenery: Scenery) -> V3 {
    match scenery {
        Scenery::Meadow | Scenery::Street | Scenery::Coast => V3::new(0.43, 0.4, 0.32),
        Scenery::Snow => V3::new(0.42, 0.43, 0.44),
        Scenery::Studio | Scenery::Transparent => V3::new(0.5, 0.48, 0.45),
    }
}
