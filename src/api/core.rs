//! One lot for JavaScript: making it, and everything that changes it.

use super::boundary::{Finite, give, give_all, plain, read, read_fields, read_optional, to_js};
use crate::commands::{Brush, Command, Document, Event, QueueLimits};
use crate::exchange::geojson::{GeoJsonOptions, Import, LikeLines};
use crate::exchange::image::{self, HeightRange};
use crate::exchange::model::{self, ModelOptions};
use crate::lot::{Lot, MaterialOptions, OwnMaterial, Point, Result, Settings, SettingsPatch, json, text};
use js_sys::{Array, Uint8Array};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const EVENT: &str = r#"
/** Something that has happened to a lot. */
export type CoreEvent = ["change", Change] | ["error", Fault] | ["record" | "request", Uint8Array<ArrayBuffer>];
"#;

/// A lot with its history.
#[wasm_bindgen]
pub struct Core {
    pub(super) document: Rc<RefCell<Document>>,
    import: Import,
}

impl From<Document> for Core {
    fn from(document: Document) -> Self {
        Self { document: Rc::new(RefCell::new(document)), import: Import::default() }
    }
}

#[wasm_bindgen]
impl Core {
    /// An empty lot.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<SettingsPatch>) -> Result<Self> {
        let settings = Settings::default().changed(read_fields(settings, "settings")?)?;
        Ok(Document::new(Lot::new(settings)).into())
    }

    /// The lot in a file or a snapshot.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        Document::load(bytes).map(Self::from)
    }

    /// An empty lot of the right size. `importNext` fills it.
    #[wasm_bindgen(js_name = fromGeoJson)]
    pub fn from_geojson(bytes: &[u8], options: Ts<GeoJsonOptions>) -> Result<Self> {
        let (document, import) = Import::begin(bytes, read_fields(options, "options")?)?;
        Ok(Self { import, ..document.into() })
    }

    /// Adds one entity, and returns how many are left.
    #[wasm_bindgen(js_name = importNext)]
    pub fn import_next(&mut self) -> usize {
        self.import.step(&mut self.document.borrow_mut());
        self.import.remaining()
    }

    /// What the import has added and left out.
    pub fn imported(&self) -> Ts<Import> {
        give(&self.import)
    }

    /// The lines of `skipped`, with like ones together, for any language.
    pub fn skipped(&self) -> Vec<Ts<LikeLines>> {
        give_all(&self.import.skipped.grouped())
    }

    /// Does one small piece of construction, and returns how far that is along, from 0 to 1. Nothing if none is left.
    #[wasm_bindgen(js_name = buildNext)]
    pub fn build_next(&self) -> Result<Option<f64>> {
        self.document.borrow().prepare_step()
    }

    /// Runs a command, and returns the ids of what it made.
    #[wasm_bindgen(unchecked_return_type = "Id[]")]
    pub fn edit(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Command | EntityCall")] call: JsValue,
    ) -> Result<JsValue> {
        let call = plain(call)?;
        let mut document = self.document.borrow_mut();
        let command = Command::read(&call, document.lot())?;
        Ok(to_js(&document.apply(command)?))
    }

    /// Takes the content of a file, as one edit.
    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        let file = text::decode(bytes)?;
        self.document.borrow_mut().apply(Command::Replace { file }).map(drop)
    }

    /// Replaces the ground with a grey PNG or JPEG.
    #[wasm_bindgen(js_name = importHeightMap)]
    pub fn import_height_map(&self, bytes: &[u8], range: Ts<HeightRange>) -> Result<()> {
        let mut document = self.document.borrow_mut();
        let command = image::height_map(bytes, read_fields(range, "range")?, document.settings())?;
        document.apply(command).map(drop)
    }

    /// Adds a GLB file as a kind of object, and returns the kind's name.
    #[wasm_bindgen(js_name = importModel)]
    pub fn import_model(&self, bytes: &[u8], options: Ts<ModelOptions>) -> Result<String> {
        let mut document = self.document.borrow_mut();
        let kind = model::read_kind(bytes, &read_fields(options, "options")?, document.lot())?;
        let name = kind.name.clone();
        document.apply(Command::AddObjectKind(kind.into())).map(|_| name)
    }

    /// Adds a picture as a material, and returns that.
    #[wasm_bindgen(js_name = defineMaterial)]
    pub fn define_material(&self, bytes: &[u8], options: Ts<MaterialOptions>) -> Result<String> {
        let material = OwnMaterial::new(bytes, read_fields(options, "options")?)?;
        let name = material.name.to_string();
        self.document.borrow_mut().apply(Command::DefineMaterial(material)).map(|_| name)
    }

    /// Opens a transaction.
    pub fn begin(&self) {
        self.document.borrow_mut().begin();
    }

    /// Closes a transaction. It adds to the last step if that has the same key.
    pub fn commit(&self, merge: Option<String>) {
        self.document.borrow_mut().commit(merge);
    }

    /// Closes a transaction, and takes its edits back.
    pub fn abort(&self) {
        self.document.borrow_mut().abort();
    }

    /// Returns whether there was a step.
    pub fn undo(&self) -> Result<bool> {
        self.document.borrow_mut().undo()
    }

    /// Returns whether there was a step.
    pub fn redo(&self) -> Result<bool> {
        self.document.borrow_mut().redo()
    }

    /// Forgets every step.
    #[wasm_bindgen(js_name = clearHistory)]
    pub fn clear_history(&self) {
        self.document.borrow_mut().clear_history();
    }

    /// Takes a stroke's first step.
    #[wasm_bindgen(js_name = beginStroke)]
    pub fn begin_stroke(&self, brush: Ts<Brush>, at: Ts<Point>) -> Result<()> {
        let at = read(at, "at")?;
        self.document.borrow_mut().begin_stroke(read_fields(brush, "brush")?, at)
    }

    /// With no point, the pointer is off the ground.
    #[wasm_bindgen(js_name = moveStroke)]
    pub fn move_stroke(&self, at: Option<Ts<Point>>) -> Result<()> {
        self.document.borrow_mut().move_stroke(read_optional(at, "at")?)
    }

    /// Lets time pass for strokes.
    pub fn tick(&self, seconds: Ts<Finite>) -> Result<()> {
        self.document.borrow_mut().tick(read(seconds, "seconds")?.0)
    }

    /// Ends the stroke, if there is one.
    #[wasm_bindgen(js_name = endStroke)]
    pub fn end_stroke(&self) -> Result<()> {
        self.document.borrow_mut().end_stroke()
    }

    /// Closes the stroke, and takes back what it has done.
    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&self) -> Result<()> {
        self.document.borrow_mut().cancel_stroke()
    }

    /// With limits, the ground comes from a source from now on. With none, it no longer does.
    #[wasm_bindgen(js_name = setGroundSource)]
    pub fn set_ground_source(&self, limits: Option<Ts<QueueLimits>>) -> Result<()> {
        self.document.borrow_mut().set_ground_source(read_optional(limits, "limits")?)
    }

    /// Takes a chunk's heights from the source.
    #[wasm_bindgen(js_name = supplyGround)]
    pub fn supply_ground(&self, column: i32, row: i32, heights: &[f64]) -> Result<()> {
        self.document.borrow_mut().supply_ground([column, row], heights)
    }

    /// Applies what waits for ground, as far as it can.
    pub fn flush(&self) {
        self.document.borrow_mut().flush();
    }

    /// With a participant, edits leave as requests. With null, they are applied here again.
    pub fn route(&self, #[wasm_bindgen(unchecked_param_type = "number | null")] participant: JsValue) -> Result<()> {
        let participant = json::read(&plain(participant)?).map_err(|error| error.at("participant"))?;
        self.document.borrow_mut().set_route(participant)
    }

    /// Says whether anyone wants the records.
    #[wasm_bindgen(js_name = setRecording)]
    pub fn set_recording(&self, is_recording: bool) {
        self.document.borrow_mut().set_recording(is_recording);
    }

    /// A participant number for someone who joins.
    pub fn admit(&self) -> u32 {
        self.document.borrow_mut().admit()
    }

    /// Applies a replica's request, and returns its record.
    #[wasm_bindgen(js_name = applyRequest, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn apply_request(&self, bytes: &[u8], sender: Option<u32>) -> Result<Vec<u8>> {
        self.document.borrow_mut().apply_request(bytes, sender)
    }

    /// Applies the authority's next record.
    #[wasm_bindgen(js_name = applyRecord)]
    pub fn apply_record(&self, bytes: &[u8]) -> Result<()> {
        self.document.borrow_mut().apply_record(bytes)
    }

    /// What has happened since the last call.
    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "CoreEvent[]")]
    pub fn take_events(&self) -> Array {
        let pair = |event: Event| match event {
            Event::Change(change) => Array::of2(&"change".into(), &to_js(&change)),
            Event::Error(error) => Array::of2(&"error".into(), &error.into()),
            Event::Record(bytes) => Array::of2(&"record".into(), &Uint8Array::from(bytes.as_slice())),
            Event::Request(bytes) => Array::of2(&"request".into(), &Uint8Array::from(bytes.as_slice())),
        };
        self.document.borrow_mut().take_events().into_iter().map(pair).collect()
    }
}
