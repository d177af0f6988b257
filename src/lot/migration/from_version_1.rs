//! From version 1 to version 2: every field that was left out gets the default that it had in version 1, whatever
//! the API's default has become since. `version_1.json` holds those defaults, and never changes.

use crate::lot::json::{Members, Value};
use crate::lot::{Lot, Milli, Section};
use serde_json::json;
use std::sync::LazyLock;

const SIDES: [&str; 4] = ["front", "back", "left", "right"];

static FROZEN: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("version_1.json")).expect("version_1.json is valid"));

pub fn migrate(section: Section, entry: &mut Members, lot: &Lot) {
    if section != Section::Entities {
        return fill(entry, &FROZEN[section.to_string()]);
    }
    let entity_type = text(entry, "type").to_owned();
    fill(entry, &FROZEN["entities"][&entity_type]);
    match entity_type.as_str() {
        "roof" => fill_roof(entry, lot),
        "wall" => fill_wall(entry, lot),
        "building" => fill_building(entry, lot),
        "opening" => {
            fill(entry, &FROZEN["openingsByKind"][text(entry, "kind")]);
            fill(entry, &FROZEN["openingsByDesign"][text(entry, "design")]);
        }
        "shape" => fill(entry, &FROZEN["shapesByKind"][text(entry, "kind")]),
        // The other types had no default that depends on another field.
        _ => {}
    }
}

/// Adds the members that are missing.
fn fill(entry: &mut Members, defaults: &Value) {
    for (key, value) in defaults.as_object().into_iter().flatten() {
        if !entry.contains_key(key) {
            entry.insert(key.clone(), value.clone());
        }
    }
}

fn text<'a>(entry: &'a Members, key: &str) -> &'a str {
    entry.get(key).and_then(Value::as_str).unwrap_or("")
}

fn fill_roof(roof: &mut Members, lot: &Lot) {
    if !roof.contains_key("pitch") {
        fill(roof, &FROZEN["roofWithoutPitch"]);
    }
    let name = text(roof, "kind");
    let kind = match (FROZEN["roofsByKind"].get(name), lot.roof_kind(name)) {
        (Some(built_in), _) => built_in.clone(),
        (None, Ok(defined)) => json!(defined),
        (None, Err(_)) => return,
    };
    let has_knee = roof["knee"].as_f64().is_some_and(|knee| Milli::new(knee) > Milli::ZERO);
    let walls = if has_knee { json!(SIDES) } else { kind["walls"].clone() };
    fill(roof, &json!({ "walls": walls, "parapet": kind["parapet"], "overhang": kind["overhang"], "parameters": {} }));

    if let Some(parameters) = roof["parameters"].as_object_mut() {
        fill(parameters, &kind["parameters"]);
    }
    if let Some(sides) = roof["overhang"].as_object_mut() {
        // On a hip roof, one side's overhang stood for all four.
        let width = sides.values().next().filter(|_| kind["run"] == "hip").unwrap_or(&kind["overhang"]).clone();
        for side in SIDES {
            sides.entry(side).or_insert(width.clone());
        }
    }
}

fn fill_wall(wall: &mut Members, lot: &Lot) {
    if wall["kind"] == "wall" && wall["half"] == false {
        fill(wall, &json!({ "height": lot.settings().storey_height }));
    }
    fill(wall, &FROZEN["wallsByKind"][text(wall, "kind")]);
}

fn fill_building(building: &mut Members, lot: &Lot) {
    let usual_style = &FROZEN["buildingStyle"];
    let style = if building.contains_key("parts") { &Value::Null } else { usual_style };
    fill(building, &json!({ "style": style, "storeyHeight": lot.settings().storey_height }));
    if let (Value::Null, Some(Ok(usual))) = (&building["style"], usual_style.as_str().map(|name| lot.style(name))) {
        fill(building, &json!({ "parts": usual.parts }));
    }
    let storeys = building.get_mut("storeys").and_then(Value::as_array_mut);
    for storey in storeys.into_iter().flatten().filter_map(Value::as_object_mut) {
        fill(storey, &FROZEN["buildingStorey"]);
    }
}
