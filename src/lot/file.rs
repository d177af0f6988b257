//! The lot file: readable JSON, one entry to a line.

use super::json::{self, Members, RawValue, Value};
use super::migration::{self, VERSION};
use super::{Code, Entry, Error, Id, Key, Lot, MAX_ENTITIES, MAX_ID, Result, Section, Settings, phrase, text};
use std::collections::BTreeMap;
use std::rc::Rc;

const FORMAT: &str = "ridgepole";

/// What a file or a snapshot holds.
pub struct Contents {
    /// The lot, in today's version whichever the file had.
    pub lot: Lot,
    /// The one that the file had.
    pub version: u8,
    /// In a snapshot, the number of the last record that it takes in.
    pub record_number: Option<u32>,
}

/// The lot as a file of the current version.
pub fn save(lot: &Lot) -> String {
    write(lot, Vec::new())
}

/// The file with the number of the last record that it takes in.
pub fn snapshot(lot: &Lot, record_number: u64) -> String {
    write(lot, vec![format!("\"record\": {record_number}")])
}

fn write(lot: &Lot, mut members: Vec<String>) -> String {
    let last_ids: Vec<Id> = lot.last_ids.values().copied().collect();
    members.push(format!("\"format\": \"{FORMAT}\""));
    members.push(format!("\"version\": {VERSION}"));
    members.push(format!("\"settings\": {}", json::write(lot.settings())));
    members.push(format!("\"lastIds\": {}", json::write(&last_ids)));
    let mut text = format!("{{\n  {}", members.join(",\n  "));
    let mut open = None;
    for (key, entry) in lot.entries().filter(|(key, _)| **key != Key::Settings) {
        match open.replace(key.section()) {
            Some(section) if section == key.section() => text.push(','),
            Some(_) => text.push_str(&format!("\n  ],\n  \"{}\": [", key.section())),
            None => text.push_str(&format!(",\n  \"{}\": [", key.section())),
        }
        text.push_str("\n    ");
        text.push_str(&entry.to_json(key));
    }
    text + if open.is_some() { "\n  ]\n}\n" } else { "\n}\n" }
}

/// Reads a lot file or a snapshot, of this version or an earlier one.
pub fn open(bytes: &[u8]) -> Result<Contents> {
    let text = text::decode(bytes)?;
    let damaged = |error: Error| if json::starts_as_geojson(&text) { not_a_lot(true) } else { error.in_file() };
    let unread: Option<BTreeMap<String, &RawValue>> = json::split(&text).map_err(damaged)?;
    // The lists are read an entry at a time, so that a file with too many is refused before they fill the memory.
    let mut members = Members::new();
    let mut lists = Vec::new();
    for (name, value) in unread.ok_or_else(|| not_a_lot(text.contains("\"Feature\"")))? {
        if let Some(section) = Section::LISTS.into_iter().find(|&section| name == <&str>::from(section)) {
            lists.push((section, value));
        } else {
            let is_read = ["format", "version", "record", "settings", "lastIds"].contains(&name.as_str());
            let value = if is_read { json::parse(value.get()) } else { Ok(Value::Null) };
            members.insert(name.clone(), value.map_err(|error| error.at(&name).in_file())?);
        }
    }
    let version = take_version(&mut members)?;
    let record_number = json::take(&mut members, "record").map_err(Error::in_file)?;
    let lot = read_lot(members, &lists, version).map_err(Error::in_file)?;
    Ok(Contents { lot, version, record_number })
}

/// The lot in a file, whatever its budget.
pub fn load(bytes: &[u8]) -> Result<Lot> {
    Ok(open(bytes)?.lot)
}

/// The reason by which the page knows to read a file as a map.
pub const MAY_BE_GEOJSON: &str = "this is not a Ridgepole lot file; if it is GeoJSON, import it instead";

fn not_a_lot(may_be_geojson: bool) -> Error {
    let reason = if may_be_geojson { MAY_BE_GEOJSON } else { "this is not a Ridgepole lot file" };
    Error::new(Code::BadFile, reason).at("format")
}

fn take_version(members: &mut Members) -> Result<u8> {
    if members.remove("format").as_ref().and_then(Value::as_str) != Some(FORMAT) {
        return Err(not_a_lot(members.contains_key("type") || members.contains_key("elements")));
    }
    match members.remove("version").as_ref().and_then(Value::as_u64) {
        None | Some(0) => Err(Error::new(Code::BadFile, "must be a whole number, 1 or more").at("version")),
        Some(version) if version > VERSION.into() => {
            let reason = phrase!(
                "the file is version {version}, from a newer Ridgepole; this one reads up to version {newest}",
                version,
                newest = VERSION
            );
            Err(Error::new(Code::NewerVersion, reason).at("version"))
        }
        Some(version) => Ok(version as u8),
    }
}

fn read_lot(mut members: Members, lists: &[(Section, &RawValue)], version: u8) -> Result<Lot> {
    let mut lot = Lot::new(Settings::default());
    let settings = members.remove("settings").unwrap_or(Value::Object(Members::new()));
    let (key, entry) = read_entry(Section::Settings, settings, version, &lot).map_err(|error| error.at("settings"))?;
    lot.set(key, Some(Rc::new(entry)));

    let last_ids: Vec<Id> = json::take(&mut members, "lastIds")?.unwrap_or_default();
    for id in last_ids {
        lot.use_id(id.min(MAX_ID));
    }
    let mut ids = Vec::new();
    for section in Section::LISTS {
        if let Some((_, list)) = lists.iter().find(|list| list.0 == section) {
            ids.extend(read_list(section, list, version, &mut lot).map_err(|error| error.at(section.into()))?);
        }
    }
    if let Some(unknown) = members.keys().next() {
        return Err(Error::invalid(unknown, "is not part of a lot file"));
    }
    // An entity may come before its host, so places are checked once all are read.
    for (index, id) in ids.into_iter().enumerate() {
        let (entity, labels) = lot.labelled(id)?;
        let checked = entity.check_place(&lot).and_then(|()| labels.check_group(&lot));
        checked.map_err(|error| error.at(&format!("entities[{index}]")))?;
    }
    Ok(lot)
}

/// Adds one section's entries to the lot, and returns the ids of those that are entities.
fn read_list(section: Section, list: &RawValue, version: u8, lot: &mut Lot) -> Result<Vec<Id>> {
    let values: Vec<&RawValue> = json::split(list.get())?.ok_or_else(|| Error::invalid("", "must be an array"))?;
    Error::unless_at_most("", values.len(), MAX_ENTITIES, phrase!("entries"))?;
    let mut ids = Vec::new();
    for (index, value) in values.into_iter().enumerate() {
        let place = |error: Error| error.at(&format!("[{index}]"));
        let value = json::parse(value.get()).map_err(place)?;
        let (key, entry) = read_entry(section, value, version, lot).map_err(place)?;
        ids.extend(key.id());
        let field = if let Some(id) = key.used_id() {
            lot.use_id(id);
            "id"
        } else {
            ""
        };
        if lot.set(key, Some(Rc::new(entry))).is_some() {
            return Err(place(Error::invalid(field, "is in the file twice")));
        }
    }
    Ok(ids)
}

/// Reads and checks one entry of a file or a record that was written in this version.
pub fn read_entry(section: Section, value: Value, version: u8, lot: &Lot) -> Result<(Key, Entry)> {
    let mut members = json::object(value)?;
    migration::bring_up_to_date(section, &mut members, version, lot);
    Entry::read(section, members, lot)
}
