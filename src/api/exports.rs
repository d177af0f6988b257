//! The files that JavaScript can have of a lot.

use super::Core;
use super::boundary::{give, read_fields, read_optional};
use super::questions::IdList;
use crate::commands::Document;
use crate::exchange::csv;
use crate::exchange::glb::{self, GlbOptions};
use crate::exchange::obj::{self, ObjOptions};
use crate::exchange::print::{self, PrintJob, StlOptions};
use crate::lot::{Result, file};
use crate::quantities::Lettering;
use js_sys::{Map, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn check_room_for_obj(document: &Document) -> Result<()> {
    document.check_memory(obj::BYTES_PER_TRIANGLE)?;
    document.check_free(obj::copied_triangles(&document.scene()) * obj::BYTES_PER_TRIANGLE)
}

#[wasm_bindgen]
impl Core {
    /// The lot file.
    pub fn save(&self) -> String {
        file::save(self.document.borrow().lot())
    }

    /// The lot file with its record number.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn snapshot(&self) -> Result<Vec<u8>> {
        self.document.borrow().snapshot()
    }

    /// Binary glTF.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn glb(&self, options: Ts<GlbOptions>) -> Result<Vec<u8>> {
        let (options, document) = (read_fields(options, "options")?, self.document.borrow());
        document.check_memory(glb::BYTES_PER_TRIANGLE)?;
        glb::export(&document, &options)
    }

    /// Wavefront OBJ.
    pub fn obj(&self, options: Ts<ObjOptions>) -> Result<String> {
        let (options, document) = (read_fields(options, "options")?, self.document.borrow());
        check_room_for_obj(&document)?;
        obj::export(&document, &options)
    }

    /// Wavefront OBJ with its material file and textures, by their names.
    #[wasm_bindgen(js_name = objFiles, unchecked_return_type = "Map<string, Uint8Array<ArrayBuffer>>")]
    pub fn obj_files(&self, options: Ts<ObjOptions>, stem: &str) -> Result<Map> {
        let options = read_fields(options, "options")?;
        let document = self.document.borrow();
        let files = Map::new();
        check_room_for_obj(&document)?;
        for (name, bytes) in obj::export_files(&document, &options, stem)? {
            files.set(&name.into(), &Uint8Array::from(&bytes[..]));
        }
        Ok(files)
    }

    /// The solids that an STL file is made of.
    #[wasm_bindgen(js_name = printJob)]
    pub fn print_job(&self, options: Ts<StlOptions>) -> Result<Ts<PrintJob>> {
        let (options, document) = (read_fields(options, "options")?, self.document.borrow());
        document.check_memory(0)?;
        Ok(give(&print::job(&document, &options)?))
    }

    /// The roof report on these entities, or else on the lot, as CSV.
    #[wasm_bindgen(js_name = roofCsv)]
    pub fn roof_csv(&self, ids: Option<Ts<IdList>>, options: Ts<Lettering>) -> Result<String> {
        let (lettering, document) = (read_fields(options, "options")?, self.document.borrow());
        let ids = read_optional(ids, "id")?.map(|list| list.0);
        csv::roof_report(document.lot(), &document.roof_report(ids.as_deref())?, &lettering)
    }
}
