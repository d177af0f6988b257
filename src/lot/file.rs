//! The lot file: readable JSON, one entry to a line.

use super::json::{self, Fields, Value};
use super::{Code, Entry, Error, Id, Key, Lot, MAX_ENTITIES, MAX_ID, Result, Settings, text};
use std::rc::Rc;

const FORMAT: &str = "ridgepole";
const VERSION: u64 = 1;
/// In the order of [`Key`].
const LISTS: [&str; 6] = ["roofKinds", "styles", "entities", "rooms", "floors", "ground"];

pub fn save(lot: &Lot) -> String {
    let last_ids: Vec<Id> = lot.last_ids.values().copied().collect();
    let (settings, last_ids) = (json::write(lot.settings()), json::write(&last_ids));
    let mut text = format!(
        "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"settings\": {settings},\n  \"lastIds\": {last_ids}"
    );
    let mut open = None;
    for (key, entry) in lot.entries().filter(|(key, _)| **key != Key::Settings) {
        match open.replace(key.section()) {
            Some(section) if section == key.section() => text.push_str(",\n    "),
            before => {
                text.extend([if before.is_some() { "\n  ]" } else { "" }, ",\n  \"", key.section(), "\": [\n    "])
            }
        }
        text.push_str(&entry.to_json(key));
    }
    text + if open.is_some() { "\n  ]\n}\n" } else { "\n}\n" }
}

/// A file's top-level members. A snapshot has more of them than [`read`] takes.
pub fn open(bytes: &[u8]) -> Result<Fields> {
    let value = json::parse(&text::decode(bytes)?).map_err(Error::in_file)?;
    let mut fields = json::object(value).unwrap_or_default();
    if fields.remove("format").as_ref().and_then(Value::as_str) != Some(FORMAT) {
        let hint = if fields.contains_key("type") { "; if it is GeoJSON, import it instead" } else { "" };
        return Err(Error::new(Code::BadFile, format!("this is not a Ridgepole lot file{hint}")).at("format"));
    }
    match fields.remove("version").as_ref().and_then(Value::as_u64) {
        Some(VERSION) => Ok(fields),
        Some(version) if version > VERSION => {
            let reason =
                format!("the file is version {version}, from a newer Ridgepole; this one reads version {VERSION}");
            Err(Error::new(Code::NewerVersion, reason).at("version"))
        }
        _ => Err(Error::new(Code::BadFile, "must be a whole number, 1 or more").at("version")),
    }
}

pub fn read(fields: Fields) -> Result<Lot> {
    read_members(fields).map_err(Error::in_file)
}

pub fn load(bytes: &[u8]) -> Result<Lot> {
    read(open(bytes)?)
}

fn read_members(mut fields: Fields) -> Result<Lot> {
    let mut lot = Lot::new(Settings::default());
    if let Some(value) = fields.remove("settings") {
        let (key, entry) = Entry::from_json("settings", value, &lot).map_err(|error| error.at("settings"))?;
        lot.set(key, Some(Rc::new(entry)));
    }
    let last_ids: Vec<Id> = json::take(&mut fields, "lastIds")?.unwrap_or_default();
    last_ids.into_iter().for_each(|id| lot.use_id(id.min(MAX_ID)));
    let mut ids = Vec::new();
    for section in LISTS {
        let values = match fields.remove(section) {
            None => continue,
            Some(Value::Array(values)) => values,
            Some(_) => return Err(Error::invalid(section, "must be an array")),
        };
        Error::unless_at_most(section, values.len(), MAX_ENTITIES, "entries")?;
        for (index, value) in values.into_iter().enumerate() {
            let place = |error: Error| error.at(&format!("{section}[{index}]"));
            let (key, entry) = Entry::from_json(section, value, &lot).map_err(place)?;
            ids.extend(key.id());
            if lot.set(key.clone(), Some(Rc::new(entry))).is_some() {
                return Err(place(Error::invalid(
                    if matches!(key, Key::Entity(_)) { "id" } else { "" },
                    "is in the file twice",
                )));
            }
        }
    }
    if let Some(unknown) = fields.keys().next() {
        return Err(Error::invalid(unknown, "is not part of a lot file"));
    }
    for (index, id) in ids.into_iter().enumerate() {
        lot.entity(id)?.check_place(&lot).map_err(|error| error.at(&format!("entities[{index}]")))?;
        lot.use_id(id);
    }
    Ok(lot)
}
