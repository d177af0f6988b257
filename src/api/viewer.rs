//! An editor on one lot, and the renderer that draws it while it has a canvas.

use super::boundary::{Vec3, give, give_all, plain, read, read_optional};
use super::drawing::{Shot, gpu_of, no_webgl};
use super::{Core, SunMap};
use crate::commands::Document;
use crate::construct::Hit;
use crate::editor::tools::{Tool, ToolPanel};
use crate::editor::{CameraPatch, Editor, EditorInput, Offers, Pacer, Quality, Status};
use crate::geometry::V2;
use crate::lot::{Error, SavedView, json};
use crate::render::{Easel, Purpose};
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
    pub(super) document: Rc<RefCell<Document>>,
    pub(super) editor: Editor,
    easel: Option<Easel>,
    pacer: Pacer,
    /// In place of the pacer's.
    chosen_quality: Option<Quality>,
    /// Whether the last frame differed from the one before only by the camera.
    was_camera_move: bool,
}

#[wasm_bindgen]
impl Viewer {
    /// It draws nothing until it is attached.
    #[wasm_bindgen(constructor)]
    pub fn new(core: &Core) -> Self {
        Self {
            document: core.document.clone(),
            editor: Editor::default().asking_first(),
            easel: None,
            pacer: Pacer::new(""),
            chosen_quality: None,
            was_camera_move: false,
        }
    }

    /// Goes to another lot, and keeps the view and the tool.
    pub fn show(&mut self, core: &Core) -> Result<(), Error> {
        self.editor.forbid(&mut self.document.borrow_mut(), None)?;
        self.editor.perform(&mut self.document.borrow_mut(), EditorInput::Cancel)?;
        self.document = core.document.clone();
        self.editor.reset();
        Ok(())
    }

    /// Draws with this context from now on.
    pub fn attach(&mut self, gl: WebGl2RenderingContext) -> Result<(), Error> {
        self.detach();
        if !gl.is_context_lost() {
            self.pacer = Pacer::new(&gpu_of(&gl));
            self.easel = Some(Easel::new(gl).map_err(no_webgl)?);
        }
        Ok(())
    }

    /// Lets go of the context and of all that is on the GPU.
    pub fn detach(&mut self) {
        self.easel = None;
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

    /// Every tool that the lot offers and the rules leave.
    pub fn tools(&self) -> Vec<Ts<Tool>> {
        let document = self.document.borrow();
        let mut tools = Tool::all(document.lot());
        tools.retain(|tool| self.editor.rules().is_none_or(|rules| tool.is_allowed(rules, document.lot())));
        give_all(&tools)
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

    /// The selection as text for the clipboard, if there is one.
    #[wasm_bindgen(js_name = copySelection)]
    pub fn copy_selection(&self) -> Result<Option<String>, Error> {
        self.editor.copy_selection(&self.document.borrow())
    }

    /// Whether there is anything to copy up from the current level.
    #[wasm_bindgen(js_name = canCopyStorey)]
    pub fn can_copy_storey(&self) -> bool {
        self.editor.can_copy_storey(&self.document.borrow())
    }

    /// Takes the study that the heat map is to show.
    #[wasm_bindgen(js_name = takeSunMap)]
    pub fn take_sun_map(&mut self, map: &SunMap) {
        self.editor.take_sun_map(map.0.clone());
    }

    /// Whether it has one that is still true of the lot.
    #[wasm_bindgen(js_name = hasSunMap)]
    pub fn has_sun_map(&mut self) -> bool {
        self.editor.has_sun_map(&self.document.borrow())
    }

    /// The quality that is drawn at.
    pub fn quality(&self) -> Ts<Quality> {
        give(&self.quality_now())
    }

    fn quality_now(&self) -> Quality {
        self.chosen_quality.unwrap_or(self.pacer.quality())
    }

    /// Fixes the quality, or without one lets it follow the frame time.
    #[wasm_bindgen(js_name = chooseQuality)]
    pub fn choose_quality(&mut self, quality: Option<Ts<Quality>>) -> Result<(), Error> {
        self.chosen_quality = read_optional(quality, "quality")?;
        Ok(())
    }

    /// Notes the seconds from the last frame that was drawn to the next.
    pub fn pace(&mut self, seconds: f64) {
        if self.was_camera_move && self.chosen_quality.is_none() {
            self.pacer.note(seconds);
        }
    }

    /// Draws quickly, unless the canvas already shows this, and says whether it did.
    pub fn draw(&mut self, width: u32, height: u32, always: bool) -> Result<bool, Error> {
        let purpose = Purpose::View(self.quality_now());
        let Some(easel) = &mut self.easel else { return Ok(false) };
        let picture = self.editor.picture(&mut self.document.borrow_mut());
        if easel.has(&picture, [width, height], purpose) && (!always || easel.show_again().map_err(no_webgl)?) {
            return Ok(always);
        }
        self.was_camera_move = easel.picture().is_some_and(|last| last.has_subject_of(&picture));
        let has_begun = easel.begin(picture, [width, height], purpose, None);
        if has_begun {
            easel.sketch(self.was_camera_move).map_err(no_webgl)?;
        }
        Ok(has_begun)
    }

    /// Takes the picture on the canvas one step toward its best.
    pub fn refine(&mut self) -> Result<(), Error> {
        self.easel.as_mut().map_or(Ok(1.0), Easel::refine).map(drop).map_err(no_webgl)
    }

    /// Whether there is nothing left to refine.
    #[wasm_bindgen(js_name = isSettled)]
    pub fn is_settled(&self) -> bool {
        self.easel.as_ref().is_none_or(|easel| easel.progress() == 1.0)
    }

    /// Starts a screenshot of the view as it is now, into another context.
    pub fn shoot(&mut self, gl: WebGl2RenderingContext, width: u32, height: u32) -> Result<Shot, Error> {
        let picture = self.editor.clean_picture(&self.document.borrow());
        if gl.is_context_lost() {
            return Err(no_webgl("its context was lost"));
        }
        let mut easel = Easel::new(gl).map_err(no_webgl)?;
        easel.begin(picture, [width, height], Purpose::Screenshot, self.easel.as_ref().and_then(Easel::lighting));
        Ok(Shot(easel))
    }

    /// The view as it is now, ready to be saved under a name.
    #[wasm_bindgen(js_name = savedView)]
    pub fn saved_view(&self, name: &str) -> Ts<SavedView> {
        give(&self.editor.saved_view(name))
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
