//! The light on a lot: the sun and the sky, the lamps, and what bounces round its rooms. It knows nothing of GL.

mod adaptation;
mod lamps;
mod lighting;
mod probes;
mod sky;
mod tracing;
mod windows;
mod world;
mod zones;

pub use crate::construct::Lamp;
pub use crate::sun::SunPosition;
pub use adaptation::Adaptation;
pub use lamps::{LAMP_MAP_SIDE, LitLamp, MOST_LAMPS};
pub use lighting::{Lighting, Refining, RoomLight};
pub use probes::{Grid, Probe};
pub use sky::Sky;
pub use zones::{SPANS, Zone, Zones};

use crate::geometry::V3;

/// How bright a colour of light looks.
pub fn luminance(light: V3) -> f64 {
    light.dot(V3::new(0.2126, 0.7152, 0.0722))
}
