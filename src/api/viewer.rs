//! An editor on one lot, and the renderer that draws it while it has a canvas.

use super::Core;
use super::boundary::{Vec3, give, give_all, plain, read};
use crate::commands::Document;
use crate::construct::Hit;
use crate::editor::tools::{Tool, ToolPanel};
use crate::editor::{CameraPatch, Editor, EditorInput, Offers, Picture, Status};
use crate::geometry::V2;
use crate::lot::{Code, Error, json};
use crate::render::Renderer;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

/// Where a point of the lot appears.
#[derive(serde::Serialize, Tsify)]
pub struct Projected {
    /// In pixels from the canvas's left edge.
    x: f64,
    /// In pixels from its top edge.
    y: f64,
    /// Whether it is in view, with nothing in front of it.
    visible: bool,
}

/// What an element shows of a lot, and what its user does to it.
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
    /// It draws nothing until it is attached.
    #[wasm_bindgen(constructor)]
    pub fn new(core: &Core) -> Self {
        Self { document: core.document.clone(), editor: Editor::default(), renderer: None, drawn: None }
    }

    /// Goes to another lot, and keeps the view and the tool.
    pub fn show(&mut self, core: &Core) -> Result<(), Error> {
        self.editor.perform(&mut self.document.borrow_mut(), EditorInput::Cancel)?;
        self.document = core.document.clone();
        self.editor.reset();
        Ok(())
    }

    /// Draws with this context from now on.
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

    /// Lets go of the context and of all that is on the GPU.
    pub fn detach(&mut self) {
        (self.renderer, self.drawn) = (None, None);
    }

    /// Tells the editor what the user or the host has done.
    pub fn perform(&mut self, input: Ts<EditorInput>) -> Result<(), Error> {
        let input = json::read_call(&plain(input)?)?;
        self.editor.perform(&mut self.document.borrow_mut(), input)
    }

    /// Changes these fields of the camera.
    #[wasm_bindgen(js_name = setCamera)]
    pub fn set_camera(&mut self, camera: Ts<CameraPatch>) -> Result<(), Error> {
        self.editor.set_camera(read(camera, "camera")?)
    }

    /// Every tool that the lot offers.
    pub fn tools(&self) -> Vec<Ts<Tool>> {
        give_all(&Tool::all(self.document.borrow().lot()))
    }

    /// Fails if a tool could not work on this lot with these settings.
    #[wasm_bindgen(js_name = checkTool)]
    pub fn check_tool(
        &self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "ToolSettings")] settings: JsValue,
        is_typed: bool,
    ) -> Result<(), Error> {
        let document = self.document.borrow();
        let tool = Tool::named(name, document.lot())?;
        let chosen = tool.read_settings(plain(settings)?)?;
        if is_typed { tool.check_typed(chosen, document.lot()) } else { tool.check(chosen, document.lot()) }
    }

    /// Takes a tool, with these settings over its usual ones.
    #[wasm_bindgen(js_name = takeTool)]
    pub fn take_tool(
        &mut self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "ToolSettings")] settings: JsValue,
    ) -> Result<(), Error> {
        let mut document = self.document.borrow_mut();
        let tool = Tool::named(name, document.lot())?;
        let chosen = tool.read_settings(plain(settings)?)?;
        self.editor.take_tool(&mut document, tool, chosen)
    }

    /// The options of the tool in hand.
    #[wasm_bindgen(js_name = toolPanel)]
    pub fn tool_panel(&self) -> Result<Ts<ToolPanel>, Error> {
        Ok(give(&self.editor.tool_panel(self.document.borrow().lot())?))
    }

    /// What the page shows round and over the picture.
    pub fn status(&mut self) -> Ts<Status> {
        give(&self.editor.status(&mut self.document.borrow_mut()))
    }

    /// Which buttons would do something now.
    pub fn offers(&self) -> Ts<Offers> {
        give(&self.editor.offers(&self.document.borrow()))
    }

    /// Whether there is anything to copy up from the current level.
    #[wasm_bindgen(js_name = canCopyStorey)]
    pub fn can_copy_storey(&self) -> bool {
        self.editor.can_copy_storey(&self.document.borrow())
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

    /// What shows at a pixel.
    pub fn pick(&self, x: f64, y: f64) -> Option<Ts<Hit>> {
        self.editor.pick(&self.document.borrow(), V2::new(x, y)).as_ref().map(give)
    }

    /// Where a point appears.
    pub fn project(&self, point: Ts<Vec3>) -> Result<Ts<Projected>, Error> {
        let (pixel, visible) = self.editor.project(&self.document.borrow(), read(point, "point")?.into());
        Ok(give(&Projected { x: pixel.x, y: pixel.y, visible }))
    }
}
