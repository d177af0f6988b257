//! What the viewer needs of a GPU, and screenshots.

use super::boundary::{Finite, read};
use crate::editor::MAX_PICTURE_SIDE;
use crate::lot::{Code, Error, phrase};
use crate::render::Easel;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

pub fn no_webgl(error: impl std::fmt::Display) -> Error {
    Error::new(Code::NoWebgl, phrase!("WebGL 2 could not be set up: {cause}", cause = error.to_string()))
}

/// The GPU's name, if the browser tells it.
pub fn gpu_of(gl: &WebGl2RenderingContext) -> String {
    const UNMASKED_RENDERER: u32 = 0x9246;
    let name = |parameter: u32| gl.get_parameter(parameter).ok().and_then(|name| name.as_string());
    // Firefox names it outright, and warns of the extension.
    let plain = name(WebGl2RenderingContext::RENDERER).filter(|name| name != "WebKit WebGL");
    let unmasked =
        || gl.get_extension("WEBGL_debug_renderer_info").ok().flatten().and_then(|_| name(UNMASKED_RENDERER));
    plain.or_else(unmasked).unwrap_or_default()
}

/// A screenshot that is being drawn, on a canvas of its own.
#[wasm_bindgen]
pub struct Shot(pub(super) Easel);

#[wasm_bindgen]
impl Shot {
    /// Fails unless a screenshot can have a side of this many pixels.
    #[wasm_bindgen(js_name = checkSide)]
    pub fn check_side(name: &str, pixels: Ts<Finite>) -> Result<(), Error> {
        let Finite(pixels) = read(pixels, name)?;
        if pixels.fract() != 0.0 {
            return Err(Error::invalid(name, "must be a whole number of pixels"));
        }
        Error::unless_within(name, pixels, [1.0, MAX_PICTURE_SIDE.into()])
    }

    /// Draws some more, and returns how far it is. At 1 the canvas has the picture.
    pub fn step(&mut self) -> Result<f64, Error> {
        self.0.refine().map_err(no_webgl)
    }
}
