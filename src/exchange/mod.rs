//! Other people's formats: GLB, OBJ, SVG plans, CSV, GeoJSON and PNG. Knows nothing of input or GL.

pub(crate) mod colour;
pub mod csv;
pub mod geojson;
pub mod glb;
pub mod grey;
pub mod image;
pub mod model;
mod nodes;
pub mod obj;
pub mod plan;
pub mod portrait;

mod svg;
