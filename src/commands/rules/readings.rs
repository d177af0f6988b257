//! An entity's values by the names that rules give them. Those are the inspector's, and not all are stored as such.

use super::Subject;
use crate::lot::json::{self, Value};
use crate::lot::{Entity, EntityType, Labels, Lot, Milli, Support};
use serde_json::json;
use std::collections::BTreeMap;

/// By the fields' names.
pub type Readings = BTreeMap<String, Value>;

/// The stored fields that are parts of `at`.
const OF_PLACE: [&str; 6] = ["host", "offset", "side", "home", "on", "shelf"];
/// The lot keeps these for itself.
const BOOKKEEPING: [&str; 4] = ["seed", "layout", "formerRooms", "indoorPaint"];
/// The choice of a door or a window that is built from its design.
pub const NO_MODEL: &str = "none";
const SIZES: [&str; 3] = ["width", "height", "depth"];

pub fn is_place(name: &str) -> bool {
    ["at", "from", "to", "outline", "points", "over"].contains(&name)
}

/// The field that another is a part of. Only a rule that names such a part binds it.
pub fn whole_of(subject: Subject, name: &str) -> Option<&'static str> {
    match (subject, name) {
        (Subject::Entity(EntityType::Roof), "left" | "right") => Some("width"),
        (Subject::Entity(EntityType::Roof), "front" | "back") => Some("depth"),
        (_, "paint") => Some("material"),
        _ => None,
    }
}

/// The field that a path such as "size.0" or "paint.wall-front" comes under.
pub fn name_at(subject: Subject, path: &str) -> &str {
    let is_roof = matches!(subject, Subject::Entity(EntityType::Roof | EntityType::AutoRoof));
    match path.split_once('.') {
        None => path,
        Some(("size", axis)) => axis.parse().ok().and_then(|axis: usize| SIZES.get(axis)).unwrap_or(&"size"),
        Some(("edges", "pitch")) => "pitch",
        Some(("paint", group)) if is_roof && group.starts_with("wall") => "wallMaterial",
        Some(("paint", group)) if is_roof && !group.starts_with("slope") => "trimMaterial",
        Some(("paint", _)) => "material",
        Some((name, _)) => name,
    }
}

pub fn of_fields(fields: &impl serde::Serialize) -> Readings {
    let mut readings: Readings = json::object(json!(fields)).unwrap_or_default().into_iter().collect();
    readings.retain(|name, _| !BOOKKEEPING.contains(&name.as_str()));
    readings
}

pub fn of_entity(entity: &Entity, labels: &Labels, lot: &Lot) -> Readings {
    let mut readings = of_fields(&entity.to_patch());
    readings.extend([("name".into(), json!(labels.name)), ("meta".into(), json!(labels.meta))]);
    if entity.entity_type().support() != Support::Storey || entity.as_object().is_some() {
        let place = ["at"].iter().chain(&OF_PLACE).filter_map(|&name| readings.remove(name)).collect();
        readings.insert("at".into(), place);
    }
    readings.extend(worked_out(entity, lot).into_iter().map(|(name, value)| (name.to_owned(), value)));
    let parts = parts_of(entity);
    let coats = parts.iter().filter(|(path, _)| path.starts_with("paint.")).cloned();
    readings.insert("paint".into(), Value::Object(coats.collect()));
    for (path, value) in parts {
        let whole = readings.entry(name_at(entity.entity_type().into(), &path).to_owned()).or_default();
        if !whole.is_object() {
            *whole = json!({ "": whole.take() });
        }
        whole[path] = value;
    }
    readings
}

fn worked_out(entity: &Entity, lot: &Lot) -> Vec<(&'static str, Value)> {
    let sizes = |size: [Milli; 3]| SIZES.into_iter().zip(size.map(|side| json!(side))).chain([("size", Value::Null)]);
    match entity {
        Entity::Roof(roof) => {
            let mut all = vec![("width", json!(roof.left + roof.right)), ("depth", json!(roof.front + roof.back))];
            if let Ok(rise) = roof.height_and_pitch(lot) {
                all.extend([("height", json!(rise.height)), ("pitch", json!(rise.pitch))]);
            }
            all
        }
        Entity::AutoRoof(roof) => {
            let gables: Vec<_> =
                roof.edges.iter().filter(|edge| edge.gable == Some(true)).map(|edge| edge.at).collect();
            vec![("edges", json!(gables))]
        }
        Entity::Wall(wall) => {
            let radius = wall.line().circle().map(|circle| Milli::new(circle.radius));
            vec![("length", json!(Milli::new(wall.line().length()))), ("radius", json!(radius))]
        }
        Entity::Building(building) => {
            vec![("storeys", json!(building.storeys.len())), ("at", json!(building.storeys.first()))]
        }
        Entity::Opening(opening) => vec![("model", json!(opening.model.as_deref().unwrap_or(NO_MODEL)))],
        Entity::Shape(shape) => sizes(shape.size).collect(),
        Entity::LotObject(object) => sizes(object.size).collect(),
        _ => Vec::new(),
    }
}

/// What has been painted or pitched piece by piece, by paths.
fn parts_of(entity: &Entity) -> Vec<(String, Value)> {
    let groups = entity.group_paint().or(entity.as_object().map(|object| &object.paint)).into_iter().flatten();
    let mut parts: Vec<_> = groups.map(|(group, material)| (format!("paint.{group}"), json!(material))).collect();
    for coat in entity.as_wall().iter().flat_map(|wall| &wall.paint) {
        let stretch = json::write(&(coat.side, coat.from, coat.to));
        parts.push((format!("paint.{stretch}"), json!(coat.material)));
    }
    if let Entity::AutoRoof(roof) = entity {
        let pitches: Vec<Milli> = roof.edges.iter().filter_map(|edge| edge.pitch).collect();
        parts.extend((!pitches.is_empty()).then(|| ("edges.pitch".to_owned(), json!(pitches))));
    }
    parts
}

/// The names and numbers in a reading, each with its path. A plain one has an empty path.
pub fn leaves(reading: &Value) -> Vec<(String, &Value)> {
    let within =
        |(key, inner): (String, _)| leaves(inner).into_iter().map(move |(path, leaf)| (key.clone() + &path, leaf));
    match reading {
        Value::Null => Vec::new(),
        Value::Object(members) => members.iter().map(|(key, inner)| (key.clone(), inner)).flat_map(within).collect(),
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        leaf => vec![(String::new(), leaf)],
    }
}
