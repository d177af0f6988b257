//! The wasm-bindgen classes: convert, call, return. Arguments and results cross as JSON, so that one reader
//! checks them all; `www/api/` wraps these in the typed API.

mod core;
mod query;
mod viewer;

pub use self::core::Core;
pub use viewer::Viewer;

use crate::geometry::{gradient_of, pitch_of};
use crate::lot::{Error, json};
use wasm_bindgen::prelude::*;

/// Construction makes many small vectors, and this is quicker at them than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A safe integer, never reused. */
export type Id = number;
export type Vec3 = readonly [number, number, number];
/** The outer ring, then any holes. Either winding, closed or not. */
export type Rings = readonly (readonly Point[])[];
"#;

/// It is thrown as JSON text, which JavaScript makes a `RidgepoleError` of.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        json::write(&error).into()
    }
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = heightFromPitch)]
pub fn height_from_pitch(pitch: f64, width: f64) -> Result<f64, Error> {
    Error::unless_within("pitch", pitch, [0.0, 89.999])?;
    Error::unless_within("width", width, [0.001, 1e6])?;
    Ok(width / 2.0 * gradient_of(pitch))
}

#[wasm_bindgen(js_name = pitchFromHeight)]
pub fn pitch_from_height(height: f64, width: f64) -> Result<f64, Error> {
    Error::unless_within("height", height, [0.0, 1e6])?;
    Error::unless_within("width", width, [0.001, 1e6])?;
    Ok(pitch_of(2.0 * height / width))
}

#[wasm_bindgen]
pub fn materials() -> String {
    json::write(&crate::lot::materials())
}

#[wasm_bindgen(js_name = materialPng)]
pub fn material_png(material: &str) -> Result<Vec<u8>, Error> {
    material.parse().map(crate::exchange::image::material_png).map_err(|error: Error| error.at("material"))
}

#[wasm_bindgen(js_name = maskFromPng)]
pub fn mask_from_png(bytes: &[u8]) -> Result<String, Error> {
    crate::exchange::image::read_mask(bytes).map(|mask| json::write(&mask))
}
