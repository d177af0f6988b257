//! Every tolerance of the geometry, in metres.

/// Polygon booleans round to this many steps a metre, which leaves room for coordinates up to 10 km.
pub const GRID_STEPS: f64 = 1e5;
/// A corner this close to a line is on it: a few steps of the boolean grid.
pub const ON_LINE: f64 = 3e-5;
/// Anything thinner is a rounding leftover and is dropped.
pub const SLIVER: f64 = 1e-4;
/// How far to step off an edge to see what lies beside it: past slivers, short of anything stored.
pub const PROBE: f64 = 3e-4;
/// Stored points are rounded to the millimetre, so points this close are meant to meet.
pub const TOUCH: f64 = 1e-3;
/// Faces this far apart do not flicker, and the step between them does not show.
pub const CLEAR: f64 = 2e-3;
/// A roof over surveyed walls runs straight past a corner that is this near to its edge. The wall's thickness hides that.
pub const KINK: f64 = 0.08;
/// Above or below anything that can be built.
pub const FAR: f64 = 1e6;
