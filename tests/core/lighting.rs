//! Light comes in by windows and from lamps, and through nothing else.

use crate::plot::*;
use crate::strategies::{self, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::geometry::{Rect, V3, lift};
use ridgepole::light::{Lighting, MOST_LAMPS, Sky, SunPosition, Zones, luminance};
use ridgepole::lot::Scenery;

const FOCUS: V3 = V3::new(14.0, 1.5, 14.0);

fn sky_at(hour: f64) -> Sky {
    Sky::new(SunPosition::usual(hour), Scenery::Meadow)
}

fn estimated(plot: &Plot, hour: f64) -> Lighting {
    Lighting::new(&plot.0.scene(), sky_at(hour), FOCUS, 5.0)
}

fn traced(plot: &Plot, hour: f64) -> Lighting {
    let mut lighting = estimated(plot, hour);
    lighting.adopt(lighting.refining());
    lighting
}

/// The daylight and the lamplight on a floor.
fn on_floor(lighting: &Lighting, [x, y, z]: [f64; 3]) -> [f64; 2] {
    lighting.indoors_on(V3::new(x, y, z), V3::Y).unwrap().map(luminance)
}

/// Two rooms side by side, and one over the first.
fn house() -> Plot {
    let mut plot = Plot::with_room(1, rect([10, 10], [14, 17]));
    plot.room(1, rect([14, 10], [18, 17]));
    plot.room(2, rect([10, 10], [14, 17]));
    plot
}

fn window(plot: &mut Plot, at: [i32; 2]) {
    plot.add("opening", json!({ "level": 1, "at": at, "kind": "window", "width": 1.6 }));
}

#[test]
fn a_room_is_bright_by_its_window_and_dimmer_at_the_back_and_its_neighbours_get_nothing() {
    let mut plot = house();
    window(&mut plot, [12, 10]);
    let lighting = traced(&plot, 12.0);
    let along = [11.5, 13.0, 14.5, 16.5].map(|z| on_floor(&lighting, [12.0, 0.0, z])[0]);
    assert!(along.is_sorted_by(|a, b| a > b) && along[0] > 3.0 * along[3] && along[3] > 0.002, "{along:?}");
    assert_eq!([on_floor(&lighting, [14.15, 0.0, 11.0]), on_floor(&lighting, [12.0, 3.0, 11.0])], [[0.0; 2]; 2]);
    // Only bounced light reaches the wall that the window is in.
    assert!(luminance(lighting.indoors_on(V3::new(10.5, 1.5, 10.1), V3::Z).unwrap()[0]) > 0.004);
}

#[test]
fn sun_on_the_floor_brightens_the_ceiling_and_a_dark_room_bounces_less() {
    let ceiling_with = |z: i32, paint: &str| {
        let mut plot = house();
        window(&mut plot, [12, z]);
        plot.fill([10.2, 13.0], paint);
        luminance(traced(&plot, 12.0).indoors_on(V3::new(12.0, 2.8, 13.5), V3::NEG_Y).unwrap()[0])
    };
    let (north, south) = (ceiling_with(10, "plaster"), ceiling_with(17, "plaster"));
    assert!(south > 1.4 * north, "{south} {north}");
    assert!(ceiling_with(17, "plaster #303030") < 0.6 * south);
}

#[test]
fn daylight_comes_through_an_archway_and_a_skylight() {
    let mut plot = house();
    window(&mut plot, [10, 13]);
    plot.add("opening", json!({ "level": 1, "at": [14, 13], "kind": "door", "design": "archway" }));
    assert!(on_floor(&traced(&plot, 12.0), [15.5, 0.0, 13.0])[0] > 0.002);

    let mut hut = Plot::new();
    hut.add("roof", json!({ "kind": "gable", "level": 1, "at": [14, 14], "knee": 2 }));
    assert_eq!(on_floor(&traced(&hut, 12.0), [14.0, 0.0, 14.0])[0], 0.0);
    hut.add("skylight", json!({ "at": [15.5, 14] }));
    assert!(on_floor(&traced(&hut, 12.0), [14.0, 0.0, 14.0])[0] > 0.005);
}

#[test]
fn a_lamp_lights_its_own_room_and_spills_from_its_window() {
    let mut plot = house();
    window(&mut plot, [12, 10]);
    let lamp = plot.object("pendant-lamp", [12.0, 12.0], json!({}));
    let lighting = traced(&plot, 23.0);
    let [near, far] = [12.0, 16.5].map(|z| on_floor(&lighting, [12.0, 0.0, z])[1]);
    assert!(near > 2.0 * far && far > 0.05, "{near} {far}");
    assert_eq!([on_floor(&lighting, [14.11, 0.0, 12.0])[1], on_floor(&lighting, [12.0, 3.0, 12.0])[1]], [0.0; 2]);
    let on_lawn = |x: f64, z: f64| luminance(lighting.lamps[0].light_on(V3::new(x, 0.0, z), V3::Y));
    assert!(on_lawn(12.0, 7.0) > 0.01);
    assert_eq!([on_lawn(12.0, 9.8), on_lawn(8.0, 12.0)], [0.0; 2]);

    plot.update(lamp, json!({ "switchedOn": false }));
    assert_eq!(on_floor(&traced(&plot, 23.0), [12.0, 0.0, 12.0])[1], 0.0);
}

#[test]
fn lamps_take_over_from_daylight_at_dusk_indoors_as_they_do_seen_from_outside() {
    let mut plot = house();
    window(&mut plot, [12, 10]);
    plot.object("pendant-lamp", [12.0, 13.0], json!({}));
    let lamps_share = |hour: f64| {
        let lighting = traced(&plot, hour);
        let eye = lighting.adaptation_at(V3::new(12.0, 1.6, 15.0), V3::NEG_Z);
        let [daylight, lamplight] = on_floor(&lighting, [12.0, 0.0, 13.5]);
        lamplight * eye.lamplight / (lamplight * eye.lamplight + daylight * eye.daylight)
    };
    let [noon, dusk, night] = [12.0, 18.8, 23.0].map(lamps_share);
    assert!(noon < 0.2 && dusk > 0.5 && night > 0.9, "{noon} {dusk} {night}");
}

#[test]
fn lamps_past_the_limit_still_light_their_rooms() {
    let mut plot = house();
    for index in 0..MOST_LAMPS {
        plot.object("candlestick", [13.0, 13.0 + 0.1 * index as f64], json!({}));
    }
    plot.object("floor-lamp", [17.5, 10.5], json!({}));
    let lighting = traced(&plot, 23.0);
    assert_eq!(lighting.lamps.len(), MOST_LAMPS);
    assert!(on_floor(&lighting, [16.0, 0.0, 13.0])[1] > 0.1);
}

#[test]
fn an_estimate_is_near_what_is_traced_and_an_edit_keeps_the_light_of_other_rooms() {
    let mut plot = house();
    window(&mut plot, [12, 10]);
    plot.object("ceiling-lamp", [12.0, 13.0], json!({}));
    let (rough, mut fine) = (estimated(&plot, 12.0), traced(&plot, 12.0));
    let middle = [12.0, 0.0, 13.5];
    let known = on_floor(&fine, middle);
    for (rough, fine) in on_floor(&rough, middle).into_iter().zip(known) {
        assert!((0.5..2.0).contains(&(rough / fine)), "{rough} {fine}");
    }
    assert!(!fine.follow(&plot.0.scene(), sky_at(12.0), FOCUS + V3::X, 5.0) && fine.is_traced());
    plot.push([18, 13], [2, 0]);
    assert!(fine.follow(&plot.0.scene(), sky_at(12.0), FOCUS, 5.0) && !fine.is_traced());
    assert_eq!([middle, [16.0, 1.0, 13.0]].map(|point| fine.is_gone_at(point.into())), [false, true]);
    assert!(fine.rezone() && !fine.rezone());
    assert_eq!(on_floor(&fine, middle), known);
    assert!(fine.zones.at(V3::new(19.5, 1.0, 13.0)).is_some());
}

proptest! {
    // Among these cases are a ridge inside the floor above, and a column of light on a seam of a dome.
    #![proptest_config(config(240))]

    #[test]
    fn every_floor_has_its_rooms_light_and_no_roof_has(roofs in vec(strategies::roof(), 1..3), rooms in vec(strategies::room(), 0..3)) {
        let plot = Plot::with_all(&roofs, &rooms);
        let scene = plot.0.scene();
        let zones = Zones::of(&scene, Rect::EVERYWHERE, FOCUS);
        for room in scene.rooms.iter().filter(|room| room.is_indoors()) {
            for point in samples(&room.region, 0.15).step_by(3) {
                let top = plot.rain(point.x, point.y);
                prop_assert_eq!(zones.at(top.position() + top.facing() * 0.1 + V3::Y * 0.05), None, "over {}", point);
                let is_roomy = plot.hit(lift(point, room.floor + 0.01), V3::Y).is_some_and(|hit| hit.distance > 0.4 && hit.facing().y < 0.0);
                prop_assert!(!is_roomy || zones.at(lift(point, room.floor + 0.1)).is_some(), "at {}", point);
            }
        }
    }
}
