//! What earlier versions of the format stored. The hashes beside the fixtures come from the release that wrote them.

use crate::plot::*;
use ridgepole::commands::Document;
use ridgepole::lot::migration::{self, VERSION};
use ridgepole::lot::{EntityType, Section, file};
use std::collections::BTreeSet;

/// As version 1 saved it, with every type and every section.
const FULL: &str = include_str!("../fixtures/version-1.json");
/// As a person might type it, with every default left out.
const SPARSE: &str = include_str!("../fixtures/version-1-sparse.json");

#[test]
fn a_version_1_file_opens_with_its_hash_and_is_saved_with_only_its_version_changed() {
    let lot = file::load(FULL.as_bytes()).unwrap();
    assert_eq!(lot.hash(), include_str!("../fixtures/version-1.hash").trim());
    assert_eq!(file::save(&lot), FULL.replace("\"version\": 1", &format!("\"version\": {VERSION}")));
    let types: BTreeSet<&str> = lot.entities().map(|(_, entity)| entity.entity_type().name()).collect();
    let sections: BTreeSet<Section> = lot.entries().map(|(key, _)| key.section()).collect();
    assert_eq!((types.len(), sections.len()), (12, 7));
}

#[test]
fn what_a_version_1_file_leaves_out_gets_the_defaults_of_version_1() {
    let lot = file::load(SPARSE.as_bytes()).unwrap();
    assert_eq!(lot.hash(), include_str!("../fixtures/version-1-sparse.hash").trim());
}

/// Otherwise a change to one of the API's defaults would change old files.
#[test]
fn the_step_from_version_1_leaves_no_field_to_the_defaults_of_today() {
    let lot = file::load(SPARSE.as_bytes()).unwrap();
    let [given, saved] = [SPARSE, &file::save(&lot)].map(|text| serde_json::from_str::<Value>(text).unwrap());
    let mut types = BTreeSet::new();
    for (given, saved) in given["entities"].as_array().unwrap().iter().zip(saved["entities"].as_array().unwrap()) {
        let mut migrated = given.as_object().unwrap().clone();
        migration::bring_up_to_date(Section::Entities, &mut migrated, 1, &lot);
        let missing: Vec<&String> =
            saved.as_object().unwrap().keys().filter(|key| !migrated.contains_key(*key)).collect();
        assert!(missing.is_empty(), "{given} lacks {missing:?}");
        types.insert(serde_json::from_value::<EntityType>(given["type"].clone()).unwrap().name());
    }
    assert_eq!(types.len(), 12);
}

#[test]
fn an_entry_of_the_current_version_is_left_as_it_is() {
    let given = json!({ "id": 1, "type": "column", "at": [3, 3], "level": 1 });
    let mut entry = given.as_object().unwrap().clone();
    migration::bring_up_to_date(Section::Entities, &mut entry, VERSION, Plot::new().0.lot());
    assert_eq!(Value::Object(entry), given);
}

const FULL_2: &str = include_str!("../fixtures/version-2.json");
const SPARSE_2: &str = include_str!("../fixtures/version-2-sparse.json");

#[test]
fn a_version_2_file_opens_with_its_hash_and_is_saved_as_it_was() {
    let plot = Plot(Document::load(FULL_2.as_bytes()).unwrap());
    let lot = plot.0.lot();
    assert_eq!(lot.hash(), include_str!("../fixtures/version-2.hash").trim());
    assert_eq!(file::save(lot), FULL_2.replace("\"version\": 2", &format!("\"version\": {VERSION}")));
    let types: BTreeSet<&str> = lot.entities().map(|(_, entity)| entity.entity_type().name()).collect();
    let sections: BTreeSet<Section> = lot.entries().map(|(key, _)| key.section()).collect();
    assert_eq!((types.len(), sections.len()), (26, 10));
    plot.assert_is_as_fresh();
}

#[test]
fn what_a_version_2_file_leaves_out_gets_the_defaults_of_version_2() {
    let lot = file::load(SPARSE_2.as_bytes()).unwrap();
    assert_eq!(lot.hash(), include_str!("../fixtures/version-2-sparse.hash").trim());
    let types: BTreeSet<&str> = lot.entities().map(|(_, entity)| entity.entity_type().name()).collect();
    assert_eq!(types.len(), 26);
}

/// So a new field or type fails here until it has a new version, and that a fixture.
#[test]
fn the_fixture_of_the_current_version_has_every_field_of_every_type() {
    let saved: Value = serde_json::from_str(FULL_2).unwrap();
    assert_eq!(saved["version"], json!(VERSION));
    let mut missing = Vec::new();
    for entity_type in EntityType::ALL {
        let entities = saved["entities"].as_array().unwrap();
        let of_type: Vec<&Value> = entities.iter().filter(|entity| entity["type"] == entity_type.name()).collect();
        for field in entity_type.fields() {
            if of_type.iter().all(|entity| entity.get(field.name).is_none()) {
                missing.push(format!("{}.{}", entity_type.name(), field.name));
            }
        }
    }
    // A bay window is refused on a roof's wall, so none is stored with a side.
    assert_eq!(missing, ["bay.side"]);
}
