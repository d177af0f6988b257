//! The lot file: readable JSON, one entry to a line.

use super::json::{self, Members, Value};
use super::migration::{self, VERSION};
use super::{Code, Entry, Error, Id, Key, Lot, MAX_ENTITIES, MAX_ID, Result, Section, Settings, text};
use std::rc::Rc;

const FORMAT: &str = "ridgepole";

/// What a file or a snapshot holds.
pub struct Contents {
    /// The lot, in today's version whichever the file had.
    pub lot: Lot,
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
    for section in Section::LISTS {
        let entries = lot.entries().filter(|(key, _)| key.section() == section);
        let lines: Vec<String> = entries.map(|(key, entry)| entry.to_json(key)).collect();
        if !lines.is_empty() {
            members.push(format!("\"{section}\": [\n    {}\n  ]", lines.join(",\n    ")));
        }
    }
    format!("{{\n  {}\n}}\n", members.join(",\n  "))
}

/// Reads a lot file or a snapshot, of this version or an earlier one.
pub fn open(bytes: &[u8]) -> Result<Contents> {
    let value = json::parse(&text::decode(bytes)?).map_err(Error::in_file)?;
    let Value::Object(mut members) = value else { return Err(not_a_lot("")) };
    let version = take_version(&mut members)?;
    let record_number = json::take(&mut members, "record").map_err(Error::in_file)?;
    let lot = read_lot(members, version).map_err(Error::in_file)?;
    Ok(Contents { lot, record_number })
}

/// The lot in a file.
pub fn load(bytes: &[u8]) -> Result<Lot> {
    Ok(open(bytes)?.lot)
}

fn not_a_lot(hint: &str) -> Error {
    Error::new(Code::BadFile, format!("this is not a Ridgepole lot file{hint}")).at("format")
}

fn take_version(members: &mut Members) -> Result<u8> {
    if members.remove("format").as_ref().and_then(Value::as_str) != Some(FORMAT) {
        return Err(not_a_lot(if members.contains_key("type") { "; if it is GeoJSON, import it instead" } else { "" }));
    }
    match members.remove("version").as_ref().and_then(Value::as_u64) {
        None | Some(0) => Err(Error::new(Code::BadFile, "must be a whole number, 1 or more").at("version")),
        Some(version) if version > VERSION.into() => {
            let reason = format!(
                "the file is version {version}, from a newer Ridgepole; this one reads up to version {VERSION}"
            );
            Err(Error::new(Code::NewerVersion, reason).at("version"))
        }
        Some(version) => Ok(version as u8),
    }
}

fn read_lot(mut members: Members, version: u8) -> Result<Lot> {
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
        if let Some(list) = members.remove(section.into()) {
            ids.extend(read_list(section, list, version, &mut lot).map_err(|error| error.at(section.into()))?);
        }
    }
    if let Some(unknown) = members.keys().next() {
        return Err(Error::invalid(unknown, "is not part of a lot file"));
    }
    // An entity may come before its host, so places are checked once all are read.
    for (index, id) in ids.into_iter().enumerate() {
        lot.entity(id)?.check_place(&lot).map_err(|error| error.at(&format!("entities[{index}]")))?;
        lot.use_id(id);
    }
    Ok(lot)
}

/// Adds one section's entries to the lot, and returns the ids of those that are entities.
fn read_list(section: Section, list: Value, version: u8, lot: &mut Lot) -> Result<Vec<Id>> {
    let Value::Array(values) = list else { return Err(Error::invalid("", "must be an array")) };
    Error::unless_at_most("", values.len(), MAX_ENTITIES, "entries")?;
    let mut ids = Vec::new();
    for (index, value) in values.into_iter().enumerate() {
        let place = |error: Error| error.at(&format!("[{index}]"));
        let (key, entry) = read_entry(section, value, version, lot).map_err(place)?;
        ids.extend(key.id());
        let field = if matches!(key, Key::Entity(_)) { "id" } else { "" };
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
