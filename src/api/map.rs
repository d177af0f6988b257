//! The map on which the page lets a user pick a part of a wide file.

use super::boundary::give;
use crate::exchange::geojson::{MapPick, Overview};
use crate::geometry::V2;
use crate::lot::Result;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The outlines of the buildings in a GeoJSON file.
#[wasm_bindgen]
pub struct MapOverview(Overview);

#[wasm_bindgen]
impl MapOverview {
    /// Fails as an import would for a file that cannot be read.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self> {
        Overview::read(bytes).map(Self)
    }

    /// For each outline, the number of its corners, and then x and y of each.
    pub fn shapes(&self) -> Vec<f64> {
        self.0.shapes()
    }

    /// A circle to start with.
    #[wasm_bindgen(js_name = firstPick)]
    pub fn first_pick(&self) -> Ts<MapPick> {
        give(&self.0.first_pick())
    }

    /// The circle with this centre on the overview, and this radius in metres.
    pub fn pick(&self, x: f64, y: f64, radius: f64) -> Ts<MapPick> {
        give(&self.0.pick(V2::new(x, y), radius))
    }
}
