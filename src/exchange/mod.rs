//! Other people's formats: GLB, OBJ, STL, SVG plans, CSV, GeoJSON and PNG. Knows nothing of input or GL.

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
pub mod print;
mod svg;

pub use nodes::Scope;
