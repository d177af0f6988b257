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

fn viewer_of(core: &Core) -> (Viewer, Gl) {
    let canvas: HtmlCanvasElement =
        web_sys::window().unwrap().document().unwrap().create_element("canvas").unwrap().unchecked_into();
    let gl: Gl = canvas.get_context("webgl2").unwrap().unwrap().unchecked_into();
    let mut viewer = Viewer::new(core);
    viewer.attach(gl.clone()).unwrap();
    (viewer, gl)
}

fn picture(viewer: &mut Viewer, gl: &Gl) -> Vec<u8> {
    let mut pixels = vec![0; 300 * 150 * 4];
    viewer.draw(300, 150, true).unwrap();
    gl.read_pixels_with_opt_u8_array(0, 0, 300, 150, Gl::RGBA, Gl::UNSIGNED_BYTE, Some(&mut pixels)).unwrap();
    assert_eq!(gl.get_error(), Gl::NO_ERROR);
    pixels
}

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
    let core = Core::new(Ts::new_unchecked(Object::new().into())).unwrap();
    let add = r#"{"add":{"type":"roof","fields":{"kind":"hip","level":1,"at":[16,16],"material":"paint #d02010"}}}"#;
    core.edit(JSON::parse(add).unwrap()).unwrap();
    let (mut viewer, gl) = viewer_of(&core);
    assert_eq!([viewer.draw(300, 150, false).unwrap(), viewer.draw(300, 150, false).unwrap()], [true, false]);
    let [roof, grass] = [150, 60].map(|x| {
        let mut pixel = [0; 4];
        gl.read_pixels_with_opt_u8_array(x, 77, 1, 1, Gl::RGBA, Gl::UNSIGNED_BYTE, Some(&mut pixel)).unwrap();
        pixel
    });
    assert!(roof[0] / 2 > roof[1] && grass[1] > grass[0] && gl.get_error() == Gl::NO_ERROR, "{roof:?} {grass:?}");
}

#[wasm_bindgen_test]
fn a_picture_that_was_kept_up_by_small_uploads_equals_one_that_is_uploaded_whole() {
    let core = Core::load(include_bytes!("fixtures/version-1.json")).unwrap();
    // Both are made now, so that they frame the same view.
    let [(mut kept, gl), (mut fresh, fresh_gl)] = [(); 2].map(|()| viewer_of(&core));
    let first = picture(&mut kept, &gl);
    // The spheres outgrow the room that the buffers have to spare, and the boxes reuse what the others have left.
    for (index, kind) in ["box", "sphere", "box", "sphere", "sphere", "box"].into_iter().enumerate() {
        let fields =
            format!(r#"{{"kind":"{kind}","level":1,"at":[{},6],"size":[3,5,3],"sides":64,"steps":32}}"#, 4 + 4 * index);
        core.edit(JSON::parse(&format!(r#"{{"add":{{"type":"shape","fields":{fields}}}}}"#)).unwrap()).unwrap();
        kept.draw(300, 150, false).unwrap();
        if index % 3 == 1 {
            core.undo().unwrap();
        }
    }
    let (last, whole) = (picture(&mut kept, &gl), picture(&mut fresh, &fresh_gl));
    let differing = |other: &[u8]| last.iter().zip(other).filter(|(mine, theirs)| mine.abs_diff(**theirs) > 8).count();
    assert!(differing(&whole) < 30 && differing(&first) > 300, "{} {}", differing(&whole), differing(&first));
}
