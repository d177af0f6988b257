//! Reads JSON into types, with errors that name the field. Files, requests and calls from JavaScript all pass
//! through here, so that one mistake gets one error wherever it is made.

use super::{Code, Error, Result, json_error, phrase};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
pub use serde_json::Value;
pub use serde_json::value::RawValue;

/// An object's members, before they are read as a type.
pub type Members = serde_json::Map<String, Value>;

/// An error shows the text near the damage.
pub fn parse(text: &str) -> Result<Value> {
    check_weight(text)?;
    let mut value = serde_json::from_str(text).map_err(|error| json_error::in_text(&error, text))?;
    make_whole(&mut value);
    Ok(value)
}

/// One value or several, as in a file with one to a line. An error shows the text near the damage.
pub fn parse_sequence(text: &str) -> Result<Vec<Value>> {
    check_weight(text)?;
    // RFC 8142 puts a record separator before each.
    let text = text.replace('\u{1e}', " ");
    let values = serde_json::Deserializer::from_str(&text).into_iter().collect::<serde_json::Result<Vec<Value>>>();
    let mut values = values.map_err(|error| json_error::in_text(&error, &text))?;
    values.iter_mut().for_each(make_whole);
    Ok(values)
}

/// Whether the text starts with an object that has a "type" and no "format", as each line of a GeoJSON sequence does.
pub fn starts_as_geojson(text: &str) -> bool {
    let stream = serde_json::Deserializer::from_str(text.trim_start_matches('\u{1e}'));
    let first = stream.into_iter::<std::collections::BTreeMap<String, &RawValue>>().next().and_then(|first| first.ok());
    first.is_some_and(|members| members.contains_key("type") && !members.contains_key("format"))
}

/// Splits a document into its members or its items, and leaves those unread. None if it is JSON of another shape.
pub fn split<'a, T: Deserialize<'a>>(text: &'a str) -> Result<Option<T>> {
    serde_json::from_str(text).map(Some).or_else(|_| {
        let damage = serde_json::from_str::<&RawValue>(text).err();
        damage.map_or(Ok(None), |error| Err(json_error::in_text(&error, text)))
    })
}

/// An empty object is two bytes of text and hundreds in memory, so a small file could fill all of that.
fn check_weight(text: &str) -> Result<()> {
    const MOST_OBJECTS: usize = 1_000_000;
    const MOST_ARRAYS: usize = 3_000_000;
    if text.len() > MOST_OBJECTS {
        Error::unless_at_most("", text.matches('{').count(), MOST_OBJECTS, phrase!("objects"))?;
        Error::unless_at_most("", text.matches('[').count(), MOST_ARRAYS, phrase!("arrays"))?;
    }
    Ok(())
}

/// Some programs write `3.0` for `3`, which serde would not take for a level or an id.
fn make_whole(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < 9.1e15) {
                *value = Value::from(whole as i64);
            }
        }
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(members) => members.values_mut().for_each(make_whole),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
}

/// Reads a value as a type.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(json_error::in_value)
}

/// Reads a struct. Unlike serde alone, it does not take an array of the fields for one.
pub fn read_object<T: DeserializeOwned>(value: Value) -> Result<T> {
    read(&Value::Object(object(value)?))
}

/// Reads `{ "name": arguments }` as an enum. An error names the argument alone, as the caller wrote it.
pub fn read_call<T: DeserializeOwned>(call: &Value) -> Result<T> {
    read(call).map_err(|error| {
        let Some((_, argument)) = error.field.as_deref().and_then(|path| path.split_once('.')) else { return error };
        let argument = argument.strip_prefix("fields.").unwrap_or(argument).to_owned();
        error.with_field(Some(&argument))
    })
}

/// For a `Deserialize` that looks at the value before it knows the type.
pub fn read_by<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    read: fn(&Value) -> Result<T>,
) -> std::result::Result<T, D::Error> {
    read(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

/// For `deserialize_with` on a field that may be left out. Null is then a value like any other, and not the same
/// as leaving it out.
pub fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// Reads and removes one member, if it is there.
pub fn take<T: DeserializeOwned>(members: &mut Members, key: &str) -> Result<Option<T>> {
    members.remove(key).map(|value| read(&value).map_err(|error| error.at(key))).transpose()
}

/// Fails for a field that was left out.
pub fn required<T>(member: Option<T>, key: &str) -> Result<T> {
    member.ok_or_else(|| Error::invalid(key, "is required"))
}

/// Fails for anything but an object.
pub fn object(value: Value) -> Result<Members> {
    let Value::Object(members) = value else { return Err(Error::new(Code::InvalidArgument, "must be an object")) };
    Ok(members)
}

/// On one line.
pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the project's maps have text for keys")
}
