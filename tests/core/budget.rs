//! Whatever is accepted can be built, saved and opened again. The rest is refused with `limit`.

use crate::plot::*;
use crate::sites::SITES;
use ridgepole::commands::{Budget, Document, Event};
use ridgepole::lot::{Code, Result, file};

fn sphere(index: usize) -> Value {
    json!({ "kind": "sphere", "sides": 256, "steps": 256, "level": 1, "at": [5, 5], "size": [1, 1, index + 1] })
}

fn small_roof(index: usize) -> Value {
    json!({ "kind": "flat", "level": 1, "at": [10.0 + 0.001 * index as f64, 10] })
}

fn file_of(version: u8, entity_type: &str, entities: impl Iterator<Item = Value>) -> Vec<u8> {
    let numbered = entities.zip(1..).map(|(fields, id)| with(fields, json!({ "id": id, "type": entity_type })));
    let settings = json!({ "width": 512, "depth": 512 });
    let entities: Vec<Value> = numbered.collect();
    json!({ "format": "ridgepole", "version": version, "settings": settings, "entities": entities }).to_string().into()
}

#[track_caller]
fn assert_limit<T>(outcome: Result<T>, words: &str) {
    let error = outcome.err().expect("it is refused");
    assert!(error.code == Code::Limit && error.reason.contains(words), "{error}");
}

/// Adds things until one is refused. That changes nothing, and the lot opens again. Returns how many there are.
#[track_caller]
fn fill(plot: &mut Plot, entity_type: &str, fields: impl Fn(usize) -> Value, words: &str) -> usize {
    let count = (0..400).find(|&index| plot.try_add(entity_type, fields(index)).is_err()).expect("there is a limit");
    let hash = plot.hash();
    assert_limit(plot.try_add(entity_type, fields(count)), words);
    assert_eq!([plot.hash(), plot.reloaded().hash()], [hash.clone(), hash]);
    count
}

#[test]
fn edits_stop_at_the_triangles_that_files_do() {
    let fields = |index| with(sphere(index), json!({ "size": [1, 1, 1] }));
    let count = fill(&mut Plot::new(), "shape", fields, "8 million triangles");
    assert_eq!(count, Budget::USUAL.triangles / (2 * 256 * 256));
    assert_limit(Document::load(&file_of(2, "shape", (0..=count).map(fields))), "8 million triangles");
}

#[test]
fn edits_stop_at_the_roofs_on_one_spot_that_files_do() {
    let mut plot = Plot::new();
    let count = fill(&mut plot, "roof", small_roof, "one spot");
    assert_eq!(count, Budget::USUAL.roofs_on_one_spot);
    assert_limit(Document::load(&file_of(2, "roof", (0..=count).map(small_roof))), "one spot");
    let beside = plot.roof("flat", json!({ "at": [25, 25] }));
    assert_limit(plot.attempt("moveRoof", json!({ "id": beside, "at": [11, 11] })), "one spot");
}

#[test]
fn roofs_that_follow_walls_count_over_their_whole_building() {
    let mut plot = Plot::with_room(1, rect([2, 2], [12, 12]));
    plot.room(1, rect([14, 2], [24, 12]));
    let over = |x: f64| json!({ "level": 2, "pitch": 0, "over": { "buildingAt": [x, 5] } });
    plot.add("auto-roof", over(20.0));
    let count = fill(&mut plot, "auto-roof", |index| over(3.0 + 0.2 * index as f64), "one spot");
    assert_eq!(count, Budget::USUAL.roofs_on_one_spot);
    assert_limit(plot.attempt("addRoom", json!({ "level": 1, "outline": rect([12, 4], [14, 6]) })), "one spot");
}

#[test]
fn a_lot_never_grows_past_what_can_be_opened() {
    let fields = json!({ "kind": "box", "level": 1, "at": [5, 5], "meta": { "note": "x".repeat(99_000) } });
    let mut plot = Plot::new();
    assert!(fill(&mut plot, "shape", |_| fields.clone(), "32 MB") > 330);
    assert!(plot.0.undo().unwrap() && plot.try_add("shape", fields).is_ok());
}

#[test]
fn walls_that_cut_one_another_into_too_many_stretches_are_refused() {
    let grid = (0..600).map(|index| {
        let (place, ends) = (1 + index / 2, [0, 400]);
        let [from, to] = ends.map(|end| if index % 2 == 0 { [place, end] } else { [end, place] });
        json!({ "level": 1, "from": from, "to": to })
    });
    assert_limit(Document::load(&file_of(2, "wall", grid)), "triangles");
}

#[test]
fn a_checkerboard_of_too_many_areas_is_refused() {
    let mut plot = Plot::new();
    plot.run("configure", json!({ "width": 512, "depth": 512 }));
    let tiles: Vec<[i32; 2]> = (0..512 * 200).map(|index| [index / 256, index % 256 * 2 + index / 256 % 2]).collect();
    assert_limit(
        plot.attempt("paintFloor", json!({ "level": 1, "tiles": tiles, "material": "paving" })),
        "areas of floor",
    );
}

#[test]
fn a_file_of_millions_of_objects_is_refused_before_it_is_read() {
    let objects = "{},".repeat(1_100_000);
    let in_list = format!(r#"{{"format":"ridgepole","version":1,"entities":[{objects}0]}}"#);
    assert_limit(Document::load(in_list.as_bytes()), "entries");
    let in_entry = format!(r#"{{"format":"ridgepole","version":1,"entities":[[{objects}0]]}}"#);
    assert_limit(Document::load(in_entry.as_bytes()), "objects");
}

#[test]
fn a_version_1_file_past_the_budget_opens_is_edited_and_opens_again() {
    for file in [file_of(1, "roof", (0..60).map(small_roof)), file_of(1, "shape", (0..70).map(sphere))] {
        let mut plot = Plot(Document::load(&file).unwrap());
        assert_eq!(plot.hash(), file::load(&file).unwrap().hash());
        plot.roof("flat", json!({}));
        assert!(plot.0.settings().oversize && plot.reloaded().hash() == plot.hash());

        let mut other = Plot::new();
        other.run("replace", json!({ "file": String::from_utf8(file).unwrap() }));
        assert!(other.0.settings().oversize && other.0.undo().unwrap() && !other.0.settings().oversize);
    }
    assert_limit(Document::load(&file_of(1, "shape", (0..320).map(|_| sphere(0)))), "24 million triangles");
}

#[test]
fn a_lot_within_the_budget_is_not_oversize_and_no_call_makes_it_so() {
    let mut plot = Plot(Document::load(&file_of(1, "roof", (0..3).map(small_roof))).unwrap());
    plot.run("configure", json!({ "oversize": true }));
    assert!(!file::save(plot.0.lot()).contains("oversize"));
}

#[test]
fn a_request_that_was_within_the_budget_when_it_was_made_meets_it_again_at_the_authority() {
    let mut authority = Plot::with_all(&Vec::from_iter((1..Budget::USUAL.roofs_on_one_spot).map(small_roof)), &[]);
    let mut replica = authority.reloaded();
    replica.0.set_route(Some(1)).unwrap();
    replica.add("roof", small_roof(0));
    let Some(Event::Request(request)) = replica.0.take_events().pop() else { panic!("it sends a request") };
    authority.add("roof", small_roof(0));
    let hash = authority.hash();
    assert_limit(authority.0.apply_request(&request, Some(1)), "one spot");
    assert_eq!(authority.hash(), hash);
}

#[test]
fn a_building_too_high_to_roof_says_so() {
    let mut plot = Plot::new();
    let storeys = vec![json!({ "rings": [rect([5, 5], [9, 9])] }); 3];
    plot.add("building", json!({ "base": 4990, "storeyHeight": 20, "storeys": storeys }));
    assert!(plot.problems()[0].starts_with("its roof cannot be built: base"), "{:?}", plot.problems());
}

#[test]
fn the_estimate_of_triangles_is_near_what_is_built() {
    let kinds = "box plane cylinder cone sphere capsule torus pipe stairs ramp arch door-frame".split(' ');
    let shapes =
        kinds.map(|kind| ("shape", json!({ "kind": kind, "level": 1, "at": [9, 9], "sides": 24, "steps": 12 })));
    let fences =
        ["fence", "railing"].map(|kind| ("wall", json!({ "kind": kind, "level": 1, "from": [1, 1], "to": [30, 1] })));
    let others = [
        ("stairs", json!({ "level": 1, "at": [9, 9] })),
        ("building", json!({ "storeys": vec![json!({ "rings": [rect([2, 2], [30, 22])] }); 3] })),
    ];
    let alone = shapes.chain(fences).chain(others).map(|(entity_type, fields)| {
        let mut plot = Plot::new();
        plot.add(entity_type, fields.clone());
        (fields.to_string(), plot)
    });
    for (name, plot) in alone.chain(SITES.map(|(name, make, small)| (name.to_owned(), make(small)))) {
        let built: usize = plot.0.scene().parts().map(|part| part.mesh.triangle_count()).sum();
        let share = plot.0.estimated_triangles() as f64 / built as f64;
        assert!((0.8..1.8).contains(&share), "{name} has {built} triangles, and is estimated at {share} times that");
    }
}

/// A record as an authority would seal it.
fn record_of(changes: Value) -> Vec<u8> {
    let body = json!([1, changes]).to_string();
    let step = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    [b"RPR\x02", &body.bytes().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()[..], body.as_bytes()].concat()
}

#[test]
fn a_record_that_would_leave_a_lot_that_cannot_be_opened_is_refused() {
    let mut plot = Plot::with_room(1, rect([4, 4], [30, 10]));
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [8, 4] }));
    let entity = |id: u32, fields: Value| json!([[{ "entity": id }, with(fields, json!({ "id": id }))]]);
    let column = |x: i32| json!({ "type": "column", "level": 1, "at": [x, 12] });
    let damaging = [
        entity(9, column(93)),
        entity(9, json!({ "type": "chimney", "host": 77, "offset": [1, 1] })),
        entity(1, column(5)),
        json!([[{ "entity": 1 }, null]]),
        json!([["settings", { "width": 8 }]]),
    ];
    let mut replica = plot.reloaded();
    for changes in damaging {
        let error = replica.0.apply_record(&record_of(changes.clone())).unwrap_err();
        assert_eq!((error.code, replica.hash()), (Code::BadFile, plot.hash()), "{changes}");
    }
    replica.0.apply_record(&record_of(entity(9, column(5)))).unwrap();
}
