//! Values on their way between JavaScript and Rust.
//!
//! serde-wasm-bindgen reads a struct by asking for its fields, and so never sees a misspelt key. An argument
//! therefore becomes a plain value first, and is then checked by the reader that checks files and requests.

use crate::geometry::V3;
use crate::lot::json::{self, Value};
use crate::lot::{self, Error, Phrase, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const RINGS: &str = r#"
/** The outer ring, then any holes. Either winding, closed or not. */
export type Rings = readonly (readonly Point[])[];
"#;

/// The number that names an entity. It is a safe integer, and is never reused.
#[derive(Deserialize, Tsify)]
#[tsify(type = "number")]
pub struct Id(pub lot::Id);

/// 0 is the basement, and 1 the ground floor.
#[derive(Deserialize, Tsify)]
pub struct Level(pub u8);

/// A finite number. wasm-bindgen's own `f64` would take text for one.
#[derive(Deserialize, Tsify)]
pub struct Finite(pub f64);

/// A point or a direction in space, [x, y, z], with y up.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(type = "readonly [number, number, number]")]
pub struct Vec3(pub [f64; 3]);

impl From<Vec3> for V3 {
    fn from(vector: Vec3) -> Self {
        vector.0.into()
    }
}

/// An argument as a plain value. `www/api/guard.ts` has already refused what JSON could not hold.
pub fn plain(argument: impl Into<JsValue>) -> Result<Value> {
    serde_wasm_bindgen::from_value(argument.into()).map_err(|error| Error::invalid("", Phrase::verbatim(error)))
}

/// Reads an argument, and blames its name for a fault.
pub fn read<T: Tsify + DeserializeOwned>(argument: Ts<T>, name: &str) -> Result<T> {
    json::read(&plain(argument)?).map_err(|error| error.at(name))
}

/// Reads an argument that may be left out.
pub fn read_optional<T: Tsify + DeserializeOwned>(argument: Option<Ts<T>>, name: &str) -> Result<Option<T>> {
    argument.map(|argument| read(argument, name)).transpose()
}

/// Reads an object of options or of fields. A fault within it is blamed on that field alone.
pub fn read_fields<T: Tsify + DeserializeOwned>(argument: Ts<T>, name: &str) -> Result<T> {
    let members = json::object(plain(argument)?).map_err(|error| error.at(name))?;
    json::read(&Value::Object(members))
}

/// Plain objects, arrays and null, as JSON would give.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("ids are safe integers, and keys are text")
}

/// A result, under its TypeScript type.
pub fn give<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// A list of results.
pub fn give_all<'a, T: Tsify + Serialize + 'a>(values: impl IntoIterator<Item = &'a T>) -> Vec<Ts<T>> {
    values.into_iter().map(give).collect()
}

/// A real `Error` with the fault's members. `www/api/error.ts` gives it its class.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("RidgepoleError");
        js_sys::Object::assign(&thrown, to_js(&error).unchecked_ref::<js_sys::Object>()).into()
    }
}
