//! The wasm-bindgen classes. They convert, call and return, and hold no rule of their own.
//! `www/api/` wraps them in the public API.

mod boundary;
mod core;
mod drawing;
mod estimating;
mod exports;
mod map;
mod memory;
mod questions;
mod ruling;
mod viewer;

pub use self::core::Core;
pub use drawing::Shot;
pub use estimating::{SheetSet, SunMap, SunStudy};
pub use map::MapOverview;
pub use viewer::Viewer;

use crate::commands::GreyImage;
use crate::editor::declarations::{self, Declarations};
use crate::exchange::image;
use crate::light::SunPosition;
use crate::lot::{self, Error, Material, MaterialInfo, OwnMaterials, Place, Result, pitch};
use boundary::{Finite, give, give_all, read};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The height of a roof with two equal slopes.
#[wasm_bindgen(js_name = heightFromPitch)]
pub fn height_from_pitch(pitch: Ts<Finite>, width: Ts<Finite>) -> Result<f64> {
    pitch::height_from_pitch(read(pitch, "pitch")?.0, read(width, "width")?.0)
}

/// The pitch of a roof with two equal slopes.
#[wasm_bindgen(js_name = pitchFromHeight)]
pub fn pitch_from_height(height: Ts<Finite>, width: Ts<Finite>) -> Result<f64> {
    pitch::pitch_from_height(read(height, "height")?.0, read(width, "width")?.0)
}

/// Where the sun stands, at a time in milliseconds since the start of 1970.
#[wasm_bindgen(js_name = sunPosition)]
pub fn sun_position(place: Ts<Place>, time: Ts<Finite>) -> Result<Ts<SunPosition>> {
    Ok(give(&SunPosition::at(read(place, "place")?, read(time, "time")?.0)?))
}

/// The catalogue of materials.
#[wasm_bindgen]
pub fn materials() -> Vec<Ts<MaterialInfo>> {
    give_all(lot::materials())
}

/// One repeat of a material, as a PNG file.
#[wasm_bindgen(js_name = materialPng, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn material_png(material: Ts<Material>) -> Result<Vec<u8>> {
    picture_of(read(material, "material")?, &OwnMaterials::default())
}

fn picture_of(material: Material, own: &OwnMaterials) -> Result<Vec<u8>> {
    if material.pattern.is_own() && own.get(material.pattern).is_none() {
        return Err(Error::invalid("material", "only the lot that defines it has its picture"));
    }
    Ok(image::material_png(material, own))
}

/// A grey PNG as a brush's mask.
#[wasm_bindgen(js_name = maskFromPng)]
pub fn mask_from_png(bytes: &[u8]) -> Result<Ts<GreyImage>> {
    Ok(give(&image::read_mask(bytes)?))
}

/// For the build, which writes the reference and the page's constants from them.
#[wasm_bindgen]
pub fn declarations() -> Ts<Declarations> {
    give(&declarations::declarations())
}
