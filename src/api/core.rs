//! One lot, for JavaScript.

use super::query::Query;
use crate::commands::{Brush, Command, Document, Event};
use crate::construct::Cluster;
use crate::exchange::geojson::Import;
use crate::exchange::{glb, image};
use std::collections::BTreeMap;

use crate::geometry::Mesh;
use crate::lot::json::{self, read_call, read_text, write};
use crate::lot::{Error, Id, Lot, Material, Point, Settings, file, text};
use js_sys::{Array, Float32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// What is done to a lot beside editing it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Action {
    Begin {},
    Commit { merge: Option<String> },
    Abort {},
    Undo {},
    Redo {},
    ClearHistory {},
    BeginStroke { brush: json::Value, at: Point },
    MoveStroke { at: Option<Point> },
    Tick { seconds: f64 },
    EndStroke {},
    Route { participant: Option<u32> },
    Entry { on: bool },
    Admit {},
    GroundSource { limits: Option<crate::commands::QueueLimits> },
    SupplyGround { chunk: [i32; 2], heights: Vec<f64> },
    Flush {},
}

/// A stretch of a mesh's indices.
#[derive(Serialize)]
struct Group {
    name: String,
    material: Material,
    start: usize,
    count: usize,
}

#[wasm_bindgen]
pub struct Core {
    pub(super) document: Rc<RefCell<Document>>,
    import: Import,
    unbuilt: Vec<Rc<Cluster>>,
}

impl From<Document> for Core {
    fn from(document: Document) -> Self {
        Self { document: Rc::new(RefCell::new(document)), import: Import::default(), unbuilt: Vec::new() }
    }
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str) -> Result<Self, Error> {
        let settings: Settings =
            json::read_fields(json::object(json::parse(settings)?).map_err(|error| error.at("settings"))?)?;
        settings.check()?;
        Ok(Document::new(Lot::new(settings)).into())
    }

    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        Document::load(bytes).map(Self::from)
    }

    /// An empty lot of the right size. `importNext` fills it.
    #[wasm_bindgen(js_name = fromGeoJson)]
    pub fn from_geojson(bytes: &[u8], options: &str) -> Result<Self, Error> {
        Import::begin(bytes, read_text(options)?).map(|(document, import)| Self { import, ..document.into() })
    }

    /// Adds one building, and with `build` constructs it too. Returns how many are left.
    #[wasm_bindgen(js_name = importNext)]
    pub fn import_next(&mut self, build: bool) -> usize {
        let mut document = self.document.borrow_mut();
        if let Some(cluster) = self.import.step(&mut document).filter(|_| build).and_then(|id| document.cluster_of(id))
        {
            // A terrace is one cluster, which would be rebuilt for each of its houses.
            cluster.entries().nth(1).is_none().then(|| cluster.structure());
        }
        self.import.remaining()
    }

    /// Constructs one cluster that is not built yet, and returns how many are left.
    #[wasm_bindgen(js_name = buildNext)]
    pub fn build_next(&mut self) -> usize {
        if self.unbuilt.is_empty() {
            let document = self.document.borrow();
            self.unbuilt = document.clusters_near(document.settings().bounds());
        }
        self.unbuilt.pop().inspect(|cluster| {
            cluster.structure();
        });
        self.unbuilt.len()
    }

    pub fn imported(&self) -> String {
        write(&self.import)
    }

    pub fn save(&self) -> String {
        file::save(self.document.borrow().lot())
    }

    pub fn hash(&self) -> String {
        self.document.borrow().lot().hash()
    }

    pub fn replace(&self, bytes: &[u8]) -> Result<(), Error> {
        let file = text::decode(bytes)?;
        self.document.borrow_mut().apply(Command::Replace { file }).map(drop)
    }

    /// Returns the ids of what the command made.
    pub fn edit(&self, command: &str) -> Result<String, Error> {
        Ok(write(&self.document.borrow_mut().apply(read_call::<Command>(command)?)?))
    }

    pub fn ask(&self, query: &str) -> Result<String, Error> {
        read_call::<Query>(query)?.answer(&self.document.borrow())
    }

    pub fn act(&self, action: &str) -> Result<String, Error> {
        let mut document = self.document.borrow_mut();
        match read_call(action)? {
            Action::Undo {} => return Ok(write(&document.undo()?)),
            Action::Redo {} => return Ok(write(&document.redo()?)),
            Action::Admit {} => return Ok(write(&document.admit())),
            Action::GroundSource { limits } => return Ok(write(&document.set_ground_source(limits)?)),
            Action::Begin {} => document.begin(),
            Action::Commit { merge } => document.commit(merge),
            Action::Abort {} => document.abort(),
            Action::ClearHistory {} => document.clear_history(),
            Action::BeginStroke { brush, at } => document.begin_stroke(json::read::<Brush>(&brush)?, at)?,
            Action::MoveStroke { at } => document.move_stroke(at)?,
            Action::Tick { seconds } => document.tick(seconds)?,
            Action::EndStroke {} => document.end_stroke()?,
            Action::Route { participant } => document.set_route(participant)?,
            Action::Entry { on } => document.set_recording(on),
            Action::SupplyGround { chunk, heights } => document.supply_ground(chunk, &heights)?,
            Action::Flush {} => document.flush(),
        }
        Ok("null".into())
    }

    /// What has happened since the last call, as pairs of a name and JSON text or bytes.
    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "[\"change\" | \"error\" | \"record\" | \"request\", string | Uint8Array<ArrayBuffer>][]")]
    pub fn take_events(&self) -> Array {
        let pair = |event: Event| match event {
            Event::Change(change) => Array::of2(&"change".into(), &write(&change).into()),
            Event::Error(error) => Array::of2(&"error".into(), &error.into()),
            Event::Record(bytes) => Array::of2(&"record".into(), &Uint8Array::from(bytes.as_slice())),
            Event::Request(bytes) => Array::of2(&"request".into(), &Uint8Array::from(bytes.as_slice())),
        };
        self.document.borrow_mut().take_events().into_iter().map(pair).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "[Float32Array, Float32Array, Float32Array, Uint32Array, string]")]
    pub fn mesh(&self, id: &str) -> Result<Array, Error> {
        let id: Id = read_text(id).map_err(|error| error.at("id"))?;
        let (mut mesh, mut groups) = (Mesh::default(), Vec::new());
        self.document.borrow().with_parts(id, |parts| {
            mesh.reserve(parts.iter().map(|part| part.mesh.positions.len()).sum());
            let mut grouped: BTreeMap<(&str, Material), Vec<&Mesh>> = BTreeMap::new();
            parts.iter().for_each(|part| grouped.entry((&part.group, part.material)).or_default().push(&part.mesh));
            for ((name, material), meshes) in grouped {
                let start = mesh.indices.len();
                meshes.into_iter().for_each(|part| mesh.append(part));
                groups.push(Group { name: name.to_owned(), material, start, count: mesh.indices.len() - start });
            }
        })?;
        let positions: Vec<[f32; 3]> = mesh.positions.iter().map(|position| position.as_vec3().to_array()).collect();
        let [positions, normals, uvs] =
            [positions.as_flattened(), mesh.normals.as_flattened(), mesh.uvs.as_flattened()].map(Float32Array::from);
        Ok(Array::of5(&positions, &normals, &uvs, &Uint32Array::from(mesh.indices.as_slice()), &write(&groups).into()))
    }

    pub fn glb(&self, options: &str) -> Result<Vec<u8>, Error> {
        let document = self.document.borrow();
        Ok(glb::export(document.lot(), &document.scene(), read_text(options)?))
    }

    #[wasm_bindgen(js_name = importHeightMap)]
    pub fn import_height_map(&self, bytes: &[u8], range: &str) -> Result<(), Error> {
        let mut document = self.document.borrow_mut();
        let command = image::height_map(bytes, read_text(range)?, document.settings())?;
        document.apply(command).map(drop)
    }

    pub fn snapshot(&self) -> Result<Vec<u8>, Error> {
        self.document.borrow().snapshot()
    }

    #[wasm_bindgen(js_name = applyRequest)]
    pub fn apply_request(&self, bytes: &[u8], sender: Option<u32>) -> Result<Vec<u8>, Error> {
        self.document.borrow_mut().apply_request(bytes, sender)
    }

    #[wasm_bindgen(js_name = applyRecord)]
    pub fn apply_record(&self, bytes: &[u8]) -> Result<(), Error> {
        self.document.borrow_mut().apply_record(bytes)
    }
}
