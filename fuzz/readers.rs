//! Gives every reader the same bytes. Whatever one accepts must build, save and open again. See docs/testing.md.
#![no_main]

use ridgepole::commands::{Command, Document, Pasting};
use ridgepole::exchange::geojson::{GeoJsonOptions, Import};
use ridgepole::exchange::model::{self, ModelOptions};
use ridgepole::lot::{MaterialOptions, Milli, OwnMaterial, file};

/// Larger lots are within the budget, but would take all of the fuzzer's time.
const MOST_BUILT: usize = 30_000;
/// What requests and records are applied to.
const HOUSE: &[u8] = br#"{"format":"ridgepole","version":2,"entities":[
    {"id":1,"type":"wall","level":1,"from":[4,4],"to":[12,4]}, {"id":2,"type":"wall","level":1,"from":[12,4],"to":[9,12]},
    {"id":3,"type":"wall","level":1,"from":[9,12],"to":[4,4]}, {"id":4,"type":"opening","kind":"door","host":1,"offset":[3,0]},
    {"id":5,"type":"roof","kind":"gable","level":2,"at":[8,8]}, {"id":6,"type":"dormer","host":5,"offset":[2,0]},
    {"id":7,"type":"auto-roof","level":2,"over":{"buildingAt":[8,6]}}]}"#;

fn build(document: &Document) {
    if document.estimated_triangles() < MOST_BUILT {
        for patch in &document.scene().ground {
            patch.groups();
        }
    }
}

fn build_and_reopen(document: &Document) {
    build(document);
    let opened = Document::load(file::save(document.lot()).as_bytes()).expect("what was accepted opens again");
    assert_eq!(opened.lot().hash(), document.lot().hash());
}

/// With the checksum that the fuzzer would never find.
fn sealed(tag: &[u8], body: &[u8]) -> Vec<u8> {
    let sum = body
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    [tag, &[2], &sum.to_le_bytes(), body].concat()
}

fn house() -> Document {
    Document::load(HOUSE).expect("the house is sound")
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(document) = Document::load(bytes) {
        build_and_reopen(&document);
    }
    if let Ok((mut document, mut import)) =
        Import::begin(bytes, GeoJsonOptions { surroundings: true, ..GeoJsonOptions::default() })
    {
        while import.remaining() > 0 {
            import.step(&mut document);
        }
        build_and_reopen(&document);
    }
    if let Ok(text) = std::str::from_utf8(bytes) {
        let (by, degrees) = Default::default();
        let mut document = house();
        if document.apply(Command::Paste(Pasting { text: text.into(), by, degrees, level: None, base: None })).is_ok() {
            build_and_reopen(&document);
        }
    }
    if bytes.starts_with(b"glTF") {
        let mut document = house();
        let kind = model::read_kind(bytes, &ModelOptions { name: "model".into(), category: None }, document.lot());
        if kind.and_then(|kind| document.apply(Command::DefineObjectKind(kind.into()))).is_ok() {
            build_and_reopen(&document);
        }
    }
    let options = MaterialOptions { name: "picture".into(), width: Milli::new(1.0), height: None, family: None };
    if let Ok(material) = OwnMaterial::new(bytes, options) {
        let mut document = house();
        if document.apply(Command::DefineMaterial(material)).is_ok() {
            build_and_reopen(&document);
        }
    }
    if bytes.starts_with(b"[") {
        let (mut authority, mut replica) = (house(), house());
        if authority.apply_request(&sealed(b"RPQ", bytes), None).is_ok() {
            build_and_reopen(&authority);
        }
        if replica.apply_record(&sealed(b"RPR", bytes)).is_ok() {
            build_and_reopen(&replica);
        }
    }
});
