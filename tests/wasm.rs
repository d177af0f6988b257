//! The core and the renderer in a real browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Object};
use ridgepole::api::{Core, Viewer};
use tsify::Ts;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl};

mod scripted;

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn the_fixture_and_a_scripted_build_have_the_hashes_that_they_have_natively() {
    assert_eq!(
        Core::load(include_bytes!("fixtures/version-1.json")).unwrap().hash(),
        include_str!("fixtures/version-1.hash").trim()
    );
    assert_eq!(scripted::hashes(), [scripted::HASH; 2]);
}

#[wasm_bindgen_test]
fn a_red_roof_is_drawn_red_and_only_once() {
    let canvas: HtmlCanvasElement =
        web_sys::window().unwrap().document().unwrap().create_element("canvas").unwrap().unchecked_into();
    let gl: Gl = canvas.get_context("webgl2").unwrap().unwrap().unchecked_into();
    let core = Core::new(Ts::new_unchecked(Object::new().into())).unwrap();
    let add = r#"{"add":{"type":"roof","fields":{"kind":"hip","level":1,"at":[16,16],"material":"paint #d02010"}}}"#;
    core.edit(JSON::parse(add).unwrap()).unwrap();
    let mut viewer = Viewer::new(&core);
    viewer.attach(gl.clone()).unwrap();
    assert_eq!([viewer.draw(300, 150, false), viewer.draw(300, 150, false)], [true, false]);
    let [roof, grass] = [150, 60].map(|x| {
        let mut pixel = [0; 4];
        gl.read_pixels_with_opt_u8_array(x, 77, 1, 1, Gl::RGBA, Gl::UNSIGNED_BYTE, Some(&mut pixel)).unwrap();
        pixel
    });
    assert!(roof[0] / 2 > roof[1] && grass[1] > grass[0] && gl.get_error() == Gl::NO_ERROR, "{roof:?} {grass:?}");
}
