//! Random lots and edits for the property tests. Every run uses the same seed, unless PROPTEST_RNG_SEED is set.

use crate::plot::{Value, json, rect, with};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub const KINDS: [&str; 11] =
    ["gable", "hip", "shed", "flat", "gambrel", "mansard", "half-hip", "dutch-gable", "conical", "dome", "barrel"];

/// A roof's `curve` and `flare`. Most are straight.
const BENDS: [[f64; 2]; 9] =
    [[0.0; 2], [0.0; 2], [0.0; 2], [0.0; 2], [0.0; 2], [0.0; 2], [-0.7, 0.0], [0.0, 1.0], [0.6, 0.5]];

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
        select(&BENDS[..]),
    );
    (point(), 2..4, [1..5, 1..5, 0..5, 1..5], look).prop_map(|(at, level, [front, back, left, right], (kind, eighths, height, overhang, knee, [curve, flare]))| {
        json!({
            "kind": kind, "at": at, "level": level, "yaw": eighths * 45, "front": front, "back": back, "left": left, "right": right,
            "height": height, "overhang": overhang, "knee": knee, "curve": curve, "flare": flare, "snap": true,
        })
    })
}

/// A rectangle, a circle, or a rectangle whose first wall is bowed, as `Plot::any_room` takes them.
pub fn room() -> impl Strategy<Value = Value> {
    let bowed =
        (square_room(), select(&[-0.6, 0.3, 1.0, 2.0][..])).prop_map(|(room, bow)| with(room, json!({ "bow": bow })));
    prop_oneof![2 => square_room(), 1 => round_room(), 1 => bowed]
}

pub fn round_room() -> impl Strategy<Value = Value> {
    (point(), select(&[1.0, 2.0, 2.5, 4.0][..]), 1..4)
        .prop_map(|(at, radius, level)| json!({ "level": level, "at": at, "radius": radius }))
}

pub fn square_room() -> impl Strategy<Value = Value> {
    (point(), [2..7, 2..7], 1..4).prop_map(
        |([x, z], [width, depth], level)| json!({ "level": level, "outline": rect([x, z], [x + width, z + depth]) }),
    )
}
