//! Random lots and edits for the property tests. Every run uses the same seed, unless PROPTEST_RNG_SEED is set.

use crate::plot::{Value, json, rect};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub const KINDS: [&str; 8] = ["gable", "hip", "shed", "flat", "gambrel", "mansard", "half-hip", "dutch-gable"];

/// THOROUGH multiplies the number of cases.
pub fn config(cases: u32) -> ProptestConfig {
    let (usual, times) =
        (ProptestConfig::default(), std::env::var("THOROUGH").map_or(1, |times| times.parse().unwrap()));
    let rng_seed = if usual.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { usual.rng_seed };
    ProptestConfig { cases: cases * times, rng_seed, failure_persistence: None, max_shrink_iters: 300, ..usual }
}

pub fn point() -> impl Strategy<Value = [i32; 2]> {
    [10..20, 10..20]
}

pub fn roof() -> impl Strategy<Value = Value> {
    let look = (
        select(&KINDS[..]),
        0..8,
        select(&[0.5, 2.0, 3.0, 3.0, 6.0][..]),
        select(&[0.0, 0.3, 0.5][..]),
        select(&[0.0, 0.0, 0.0, 1.0][..]),
    );
    (point(), 2..4, [1..5, 1..5, 0..5, 1..5], look).prop_map(|(at, level, [front, back, left, right], (kind, eighths, height, overhang, knee))| {
        json!({
            "kind": kind, "at": at, "level": level, "yaw": eighths * 45, "front": front, "back": back, "left": left, "right": right,
            "height": height, "overhang": overhang, "knee": knee, "snap": true,
        })
    })
}

pub fn room() -> impl Strategy<Value = Value> {
    (point(), [2..7, 2..7], 1..4).prop_map(
        |([x, z], [width, depth], level)| json!({ "level": level, "outline": rect([x, z], [x + width, z + depth]) }),
    )
}

/// A command's name and arguments. It may well be refused. An id is an index into what the lot holds.
pub fn edit() -> impl Strategy<Value = (&'static str, Value)> {
    let add = |entity_type: &str, fields: Value| ("add", json!({ "type": entity_type, "fields": fields }));
    let material = || select(&["brick", "tile #102030"][..]);
    prop_oneof![
        3 => roof().prop_map(move |fields| add("roof", fields)),
        3 => room().prop_map(|fields| ("addRoom", fields)),
        1 => (point(), point()).prop_map(move |(from, to)| add("wall", json!({ "level": 1, "from": from, "to": to }))),
        1 => (point(), 1..3).prop_map(move |(at, level)| add("opening", json!({ "kind": "window", "level": level, "at": at }))),
        1 => (point(), select(&["dormer", "skylight", "chimney"][..])).prop_map(move |(at, kind)| add(kind, json!({ "at": at }))),
        1 => point().prop_map(move |at| add("auto-roof", json!({ "level": 2, "over": { "buildingAt": at } }))),
        1 => point().prop_map(move |at| add("stairs", json!({ "level": 1, "at": at, "kind": "l" }))),
        1 => point().prop_map(move |at| add("shape", json!({ "level": 1, "at": at, "kind": "arch" }))),
        2 => (0..40, select(&KINDS[..]), 0..6).prop_map(|(id, kind, left)| ("update", json!({ "id": id, "fields": { "kind": kind, "left": left } }))),
        1 => (0..40, [-2..3, -2..3]).prop_map(|(id, by)| ("moveWall", json!({ "id": id, "by": by }))),
        1 => (0..40, [-3..4, -3..4]).prop_map(|(id, by)| ("move", json!({ "ids": [id], "by": by }))),
        1 => (0..40).prop_map(|id| ("rotate", json!({ "ids": [id], "degrees": 45 }))),
        2 => (0..40).prop_map(|id| ("remove", json!({ "ids": [id] }))),
        1 => (point(), 1..5).prop_map(|([x, z], length)| ("eraseWalls", json!({ "level": 1, "from": [x, z], "to": [x + length, z] }))),
        1 => (point(), material(), any::<bool>()).prop_map(|(at, material, fill)| ("paintWall", json!({ "level": 1, "at": at, "material": material, "fill": fill }))),
        2 => (point(), material(), any::<bool>()).prop_map(|(at, material, fill)| ("paintFloor", json!({ "level": 1, "at": at, "material": material, "fill": fill }))),
    ]
}

impl crate::plot::Plot {
    /// Makes a random edit, if the lot takes it.
    pub fn play(&mut self, (name, mut arguments): (&str, Value)) {
        let ids: Vec<_> = self.0.lot().entities().map(|(id, _)| id).collect();
        for path in ["/id", "/ids/0"] {
            if let Some(id) = arguments.pointer_mut(path).filter(|_| !ids.is_empty()) {
                *id = json!(ids[id.as_u64().unwrap() as usize % ids.len()]);
            }
        }
        let before = self.hash();
        if self.attempt(name, arguments).is_err() {
            assert_eq!(self.hash(), before, "a refused edit changes nothing");
        }
    }
}
