//! An editor on one lot, and the renderer that draws it while it has a canvas.

use super::Core;
use crate::commands::Document;
use crate::editor::{Editor, Input, Picture};
use crate::geometry::V2;
use crate::lot::json::{read_call, read_text, write};
use crate::lot::{Code, Error};
use crate::render::Renderer;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

#[wasm_bindgen]
pub struct Viewer {
    document: Rc<RefCell<Document>>,
    editor: Editor,
    renderer: Option<Renderer>,
    /// What is on the canvas, and at which size.
    drawn: Option<(Picture, [u32; 2])>,
}

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new(core: &Core) -> Self {
        Self { document: core.document.clone(), editor: Editor::default(), renderer: None, drawn: None }
    }

    pub fn show(&mut self, core: &Core) -> Result<(), Error> {
        self.editor.perform(&mut self.document.borrow_mut(), Input::Cancel)?;
        self.document = core.document.clone();
        self.editor.reset();
        Ok(())
    }

    pub fn attach(&mut self, gl: WebGl2RenderingContext) -> Result<(), Error> {
        self.detach();
        if !gl.is_context_lost() {
            self.renderer = Some(
                Renderer::new(gl)
                    .map_err(|error| Error::new(Code::NoWebgl, format!("WebGL 2 could not be set up: {error}")))?,
            );
        }
        Ok(())
    }

    pub fn detach(&mut self) {
        (self.renderer, self.drawn) = (None, None);
    }

    pub fn perform(&mut self, input: &str) -> Result<(), Error> {
        self.editor.perform(&mut self.document.borrow_mut(), read_call(input)?)
    }

    pub fn status(&mut self) -> String {
        write(&self.editor.status(&mut self.document.borrow_mut()))
    }

    /// Draws unless the canvas already shows this, and says whether it did.
    pub fn draw(&mut self, width: u32, height: u32, always: bool) -> bool {
        let Some(renderer) = &mut self.renderer else { return false };
        let next = (self.editor.picture(&mut self.document.borrow_mut()), [width, height]);
        let is_drawn = (always || self.drawn.as_ref() != Some(&next)) && renderer.draw(&next.0, next.1);
        if is_drawn {
            self.drawn = Some(next);
        }
        is_drawn
    }

    pub fn pick(&self, x: f64, y: f64) -> String {
        write(&self.editor.pick(&self.document.borrow(), V2::new(x, y)))
    }

    /// A point's x and y in pixels, and whether it shows.
    pub fn project(&self, point: &str) -> Result<String, Error> {
        let point: [f64; 3] = read_text(point).map_err(|error| error.at("point"))?;
        let (pixel, is_visible) = self.editor.project(&self.document.borrow(), point.into());
        Ok(write(&(pixel.x, pixel.y, is_visible)))
    }
}
