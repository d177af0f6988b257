//! Where the sun stands, and how much of a year's sun reaches the roofs. It knows nothing of weather.

mod position;
mod shade;
mod study;
mod year;

pub use position::SunPosition;
pub use shade::{Casters, Shade, Sunshine};
pub use study::{Cell, SlopeSun, Study, SunMap};
pub use year::Year;
