//! Reading and writing JSON, with errors that name the field. Calls, files and requests all pass through here.

use super::reader::Reader;
use super::{Code, Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
pub use serde_json::Value;

/// An object's members, before they are checked against a type.
pub type Fields = serde_json::Map<String, Value>;

pub fn parse(text: &str) -> Result<Value> {
    let mut value = serde_json::from_str(text).map_err(|error: serde_json::Error| {
        let cause = if error.is_eof() { "the JSON is cut short" } else { "the JSON is damaged" };
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("");
        let near: String = line
            .char_indices()
            .filter(|(at, _)| at + 12 >= error.column())
            .map(|(_, letter)| letter)
            .take(30)
            .collect();
        Error::new(Code::InvalidArgument, format!("{cause}: {error}, near {:?}", near.trim()))
    })?;
    make_whole(&mut value);
    Ok(value)
}

/// `3.0` is as good as `3`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < 9.1e15) {
                *value = Value::from(whole as i64);
            }
        }
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(members) => members.values_mut().for_each(make_whole),
        _ => {}
    }
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(Reader(value))
}

/// For a `Deserialize` that looks at the value before it knows the type.
pub fn read_by<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    read: fn(&Value) -> Result<T>,
) -> std::result::Result<T, D::Error> {
    read(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

pub fn read_text<T: DeserializeOwned>(text: &str) -> Result<T> {
    read(&parse(text)?)
}

/// Reads `{ "name": arguments }`. An error names the argument alone, as the caller wrote it.
pub fn read_call<T: DeserializeOwned>(text: &str) -> Result<T> {
    read_text(text).map_err(without_call)
}

fn without_call(error: Error) -> Error {
    let path = error.field.clone();
    error.with_field(path.as_deref().map(|path| path.split_once('.').map_or(path, |split| split.1)))
}

pub fn read_fields<T: DeserializeOwned>(fields: Fields) -> Result<T> {
    read(&Value::Object(fields))
}

/// Reads one member, if it is there.
pub fn peek<T: DeserializeOwned>(fields: &Fields, key: &str) -> Result<Option<T>> {
    fields.get(key).map(|value| read(value).map_err(|error| error.at(key))).transpose()
}

/// Reads and removes one member, if it is there.
pub fn take<T: DeserializeOwned>(fields: &mut Fields, key: &str) -> Result<Option<T>> {
    let member = peek(fields, key);
    fields.remove(key);
    member
}

pub fn required<T>(member: Option<T>, key: &str) -> Result<T> {
    member.ok_or_else(|| Error::invalid(key, "is required"))
}

/// Sets a member that the caller left out.
pub fn or_default(fields: &mut Fields, key: &str, value: impl Serialize) {
    #[inline(never)]
    fn set(fields: &mut Fields, key: &str, value: &dyn Json) {
        if !fields.contains_key(key) {
            fields.insert(key.to_owned(), to_value(value));
        }
    }
    set(fields, key, &value);
}

pub fn object(value: Value) -> Result<Fields> {
    match value {
        Value::Object(fields) => Ok(fields),
        _ => Err(Error::new(Code::InvalidArgument, "must be an object")),
    }
}

/// Anything that can be written. It is used through a reference, so that callers share one copy of the code.
pub trait Json {
    fn write_to(&self, bytes: &mut Vec<u8>);
}

impl<T: Serialize> Json for T {
    fn write_to(&self, bytes: &mut Vec<u8>) {
        // The project's own types always serialise.
        serde_json::to_writer(bytes, self).ok();
    }
}

#[inline(never)]
pub fn write(value: &dyn Json) -> String {
    let mut bytes = Vec::with_capacity(64);
    value.write_to(&mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

#[inline(never)]
pub fn to_value(value: &dyn Json) -> Value {
    parse(&write(value)).unwrap_or_default()
}

#[inline(never)]
pub fn to_fields(value: &dyn Json) -> Fields {
    literal(&write(value))
}

/// The members of an object that the project wrote itself.
pub fn literal(text: &str) -> Fields {
    parse(text).and_then(object).unwrap_or_default()
}

#[inline(never)]
pub fn pairs(members: &[(&str, &dyn Json)]) -> Fields {
    let mut fields = Fields::new();
    for &(key, value) in members {
        fields.insert(key.to_owned(), to_value(value));
    }
    fields
}

/// The first fields, with the second over them.
#[inline(never)]
pub fn merged(mut under: Fields, over: Fields) -> Fields {
    under.extend(over);
    under
}

/// Builds [`Fields`] from `"key": value` pairs.
#[macro_export]
macro_rules! fields {
    ($($key:literal : $value:expr),* $(,)?) => {
        $crate::lot::json::pairs(&[$(($key, &$value)),*])
    };
}
