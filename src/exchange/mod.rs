//! Other people's formats: GLB, OBJ, STL, SVG drawings, CSV, GeoJSON and PNG. Knows nothing of input or GL.

pub mod csv;
pub mod drawing;
pub mod geojson;
pub mod glb;
pub mod grey;
pub mod image;
pub mod model;
mod nodes;
pub mod obj;
pub mod portrait;
pub mod print;

pub use nodes::Scope;
