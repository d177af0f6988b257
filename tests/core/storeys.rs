//! Levels with heights of their own, split levels, and floors that are open to the room below.

use crate::doubled::doubled;
use crate::plot::*;
use crate::strategies::config;
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::construct::Surface;
use ridgepole::geometry::V3;

fn two_storeys() -> Plot {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    plot.room(2, rect([10, 10], [18, 16]));
    plot
}

/// The height of what lies under a point.
#[track_caller]
fn underfoot(plot: &Plot, at: [f64; 3]) -> f64 {
    plot.hit(at, V3::NEG_Y).unwrap().point[1]
}

#[test]
fn a_taller_level_lifts_all_that_is_above_it_and_stretches_its_walls_and_stairs() {
    let mut plot = two_storeys();
    let roof = plot.add("roof", json!({ "kind": "gable", "level": 3, "at": [14, 13], "left": 4, "right": 4 }));
    let bed = plot.object("double-bed", [16.0, 13.0], json!({ "level": 2 }));
    let stairs = plot.add("stairs", json!({ "kind": "straight", "level": 1, "at": [11, 15.5] }));
    let (wall, before) = (plot.wall_at(14, 10), plot.hash());
    let tops = |plot: &Plot| [roof, bed, wall].map(|id| plot.bounds(id).max.y);
    let (old, old_stairs) = (tops(&plot), plot.bounds(stairs).max.y);

    plot.run("configure", json!({ "storeyHeights": { "1": 3.5 } }));
    std::iter::zip(tops(&plot), old).for_each(|(now, was)| assert_near(now - was, 0.5, 1e-6));
    assert_near(plot.bounds(stairs).max.y - old_stairs, 0.5, 0.02);
    plot.run("configure", json!({ "storeyHeights": { "1": 3.5, "2": 2.4 } }));
    assert_near(tops(&plot)[0] - old[0], -0.1, 1e-6);
    assert_near(tops(&plot)[1] - old[1], 0.5, 1e-6);
    plot.assert_is_as_fresh();

    plot.run("configure", json!({ "storeyHeights": {} }));
    assert_eq!(plot.hash(), before);
}

#[test]
fn a_deeper_basement_goes_down_and_leaves_the_house_where_it_is() {
    let mut plot = two_storeys();
    plot.room(0, rect([10, 10], [18, 16]));
    let [cellar, upstairs] = [-1.0, 4.0].map(|height| underfoot(&plot, [14.0, height, 13.0]));
    plot.run("configure", json!({ "storeyHeights": { "0": 4 } }));
    assert_near(underfoot(&plot, [14.0, -1.0, 13.0]), cellar - 1.0, 1e-6);
    assert_near(underfoot(&plot, [14.0, 4.0, 13.0]), upstairs, 1e-6);
}

#[test]
fn a_height_for_no_level_or_out_of_range_is_refused_by_name() {
    let mut plot = Plot::new();
    for (heights, field) in [(json!({ "1": 0.1 }), "storeyHeights.1"), (json!({ "99": 3 }), "storeyHeights.99")] {
        let error = plot.attempt("configure", json!({ "storeyHeights": heights })).unwrap_err();
        assert_eq!(error.field.as_deref(), Some(field));
    }
}

#[test]
fn a_sunken_room_shares_its_wall_takes_its_furniture_down_and_gets_steps() {
    let mut plot = Plot::with_room(1, rect([10, 10], [20, 16]));
    let divider = plot.wall([15, 10], [15, 16]);
    let door = plot.add("opening", json!({ "kind": "door", "level": 1, "at": [15, 13] }));
    let sofa = plot.object("sofa", [18.0, 11.0], json!({}));
    let (floor, before) = (underfoot(&plot, [18.0, 2.0, 14.0]), plot.hash());
    let foot = plot.bounds(sofa).min.y;

    plot.run("setRoom", json!({ "level": 1, "at": [18, 13], "elevation": -0.6 }));
    assert_near(underfoot(&plot, [18.0, 2.0, 14.0]), floor - 0.6, 1e-6);
    assert_near(underfoot(&plot, [12.0, 2.0, 14.0]), floor, 1e-6);
    assert_near(plot.bounds(sofa).min.y, foot - 0.6, 1e-6);
    assert_eq!(plot.hit([18.0, -0.3, 15.0], V3::NEG_X).unwrap().id, Some(divider));
    assert_eq!(plot.escapes([18.0, -0.3, 14.0], 300), []);
    assert_eq!(
        plot.hit([15.25, 1.0, 13.0], V3::NEG_Y).map(|hit| (hit.id, hit.surface)),
        Some((Some(door), Surface::Stairs))
    );
    plot.assert_is_as_fresh();

    plot.run("setRoom", json!({ "level": 1, "at": [18, 13], "elevation": 0 }));
    assert_eq!(plot.hash(), before);
}

#[test]
fn a_raised_floor_stays_raised_when_its_wall_is_pushed_and_must_leave_room_to_stand() {
    let mut plot = Plot::with_room(1, rect([10, 10], [16, 16]));
    let floor = underfoot(&plot, [13.0, 2.0, 13.0]);
    plot.run("setRoom", json!({ "level": 1, "at": [13, 13], "elevation": 0.5 }));
    plot.push([16, 13], [3, 0]);
    assert_near(underfoot(&plot, [18.0, 2.0, 13.0]), floor + 0.5, 1e-6);
    let error = plot.attempt("setRoom", json!({ "level": 1, "at": [13, 13], "elevation": 2.9 })).unwrap_err();
    assert_eq!(error.field.as_deref(), Some("elevation"));
}

#[test]
fn a_garage_and_a_raised_house_that_each_have_a_wall_in_one_place_show_one_face_to_each_side() {
    let mut plot = Plot::new();
    plot.run("addRoom", json!({ "level": 1, "outline": rect([10, 10], [18, 18]), "material": "brick" }));
    plot.run("addRoom", json!({ "level": 1, "base": 1.5, "outline": rect([18, 9], [27, 17]), "material": "stone" }));
    assert_eq!(doubled(&plot), [""; 0]);
    let seen = |x: f64, way: V3| json!(plot.hit([x, 2.0, 13.3], way).unwrap().material);
    assert_eq!([seen(14.0, V3::X), seen(22.0, V3::NEG_X)], ["brick", "stone"]);
    plot.assert_is_as_fresh();
}

#[test]
fn a_window_in_either_of_two_walls_in_one_place_goes_through_both() {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 18]));
    plot.run("addRoom", json!({ "level": 1, "base": 0.6, "outline": rect([18, 10], [26, 18]) }));
    let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [18, 13], "sill": 1 }));
    let middle = plot.bounds(window).centre() + V3::new(0.0, 0.1, 0.2);
    for way in [V3::X, V3::NEG_X] {
        assert_eq!(plot.hit(middle - way * 2.0, way).unwrap().id, Some(window));
    }
}

#[test]
fn a_door_from_a_garage_into_a_raised_house_is_at_the_houses_floor_and_has_steps_whichever_wall_it_is_in() {
    for is_in_garage in [true, false] {
        let mut plot = Plot::new();
        let garage = plot.room(1, rect([18, 10], [24, 16]));
        let house = plot.run("addRoom", json!({ "level": 1, "base": 0.9, "outline": rect([10, 10], [18, 16]) }));
        let host = if is_in_garage { garage[3] } else { house[1] };
        let door = plot.add("opening", json!({ "kind": "door", "host": host, "offset": [3, 0] }));
        assert_eq!(plot.problems(), [""; 0]);
        assert_near(plot.mesh_where(door, |part| part.surface == Surface::Opening).bounds().min.y, 0.9, 0.02);
        assert_eq!(plot.looking([18.3, 2.0, 13.0], V3::NEG_Y), Some(Surface::Stairs));
        plot.assert_is_as_fresh();
    }
}

#[test]
fn a_room_that_is_open_below_has_no_floor_over_a_room_and_keeps_the_rest() {
    let mut plot = Plot::with_room(1, rect([10, 10], [16, 16]));
    plot.room(2, rect([10, 10], [18, 16]));
    plot.run("setRoom", json!({ "level": 2, "at": [12, 12], "openBelow": true }));
    assert!(underfoot(&plot, [13.0, 4.0, 13.0]) < 0.5);
    assert!(plot.hit([13.0, 1.0, 13.0], V3::Y).unwrap().point[1] > 5.0);
    assert!(underfoot(&plot, [17.0, 4.0, 13.0]) > 2.9);
    assert_eq!(plot.escapes([13.0, 2.9, 13.0], 300), []);
    plot.assert_is_as_fresh();
}

#[test]
fn a_floor_opening_has_a_railing_and_goes_with_its_house() {
    let mut plot = two_storeys();
    let opening = plot.add("floor-opening", json!({ "level": 2, "outline": rect([12, 11], [15, 14]) }));
    assert!(underfoot(&plot, [13.0, 4.0, 13.0]) < 0.5 && underfoot(&plot, [16.0, 4.0, 13.0]) > 2.9);
    assert!(plot.bounds(opening).max.y > 3.8);

    let house = plot.0.house_at([16.0, 12.0].into());
    plot.run("move", json!({ "ids": house, "by": [5, 0], "together": true }));
    assert_eq!(plot.get(opening)["outline"], json!([[17, 11], [20, 11], [20, 14], [17, 14]]));
    assert!(underfoot(&plot, [18.0, 4.0, 13.0]) < 0.5);
    plot.assert_is_as_fresh();
}

#[test]
fn a_floor_opening_over_no_room_says_so() {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    plot.add("floor-opening", json!({ "level": 1, "outline": rect([12, 11], [15, 14]) }));
    assert!(plot.problems()[0].contains("no room under it"));
    assert_eq!(plot.looking([13.0, 1.0, 13.0], V3::NEG_Y), Some(Surface::Floor));
}

#[test]
fn true_north_turns_the_azimuths_that_are_reported() {
    let mut plot = Plot::new();
    plot.roof("gable", json!({}));
    let azimuths = |plot: &Plot| {
        let mut all: Vec<i64> = json!(plot.report().faces)
            .as_array()
            .unwrap()
            .iter()
            .map(|face| face["azimuth"].as_f64().unwrap().round() as i64)
            .collect();
        all.sort_unstable();
        all
    };
    assert_eq!(azimuths(&plot), [90, 270]);
    plot.run("configure", json!({ "north": 30 }));
    assert_eq!(azimuths(&plot), [120, 300]);
    plot.assert_is_as_fresh();
}

#[test]
fn the_outer_door_of_a_sunken_room_stays_above_the_ground() {
    for (base, threshold) in [(0.0, 0.0), (0.6, 0.0), (1.0, 0.4)] {
        let mut plot = Plot::new();
        plot.run("addRoom", json!({ "level": 1, "base": base, "outline": rect([10, 10], [16, 16]) }));
        let door = plot.add("opening", json!({ "kind": "door", "level": 1, "at": [13, 16] }));
        plot.run("setRoom", json!({ "level": 1, "at": [13, 13], "elevation": -0.6 }));
        assert_near(plot.mesh_where(door, |part| part.surface == Surface::Opening).bounds().min.y, threshold, 0.02);
        assert_eq!(plot.group(door, "steps").indices.is_empty(), base > 0.0);
        plot.sculpt("raise", [13, 19], 0.2, 0.0);
        plot.assert_is_as_fresh();
    }
}

#[test]
fn a_floor_opening_stretches_with_a_wall_that_it_lies_against() {
    let mut plot = two_storeys();
    let opening = plot.add("floor-opening", json!({ "level": 2, "outline": rect([14, 10], [18, 13]) }));
    plot.run("setWallLength", json!({ "id": plot.wall_at(14, 10), "length": 10, "above": true }));
    assert_eq!(plot.get(opening)["outline"], json!([[14, 10], [20, 10], [20, 13], [14, 13]]));
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn rooms_at_different_heights_show_no_face_twice_and_stay_closed(
        base in select(&[0.0, 0.3, 1.5, -1.2][..]),
        elevation in select(&[0.0, -0.9, 0.45][..]),
        [top, bottom] in [8..13, 14..19],
        has_basement: bool,
    ) {
        let mut plot = two_storeys();
        for level in u8::from(!has_basement)..2 {
            plot.run("addRoom", json!({ "level": level, "base": base, "outline": rect([18, top], [24, bottom]) }));
        }
        plot.run("setRoom", json!({ "level": 1, "at": [14, 13], "elevation": elevation }));
        prop_assert_eq!(doubled(&plot), [""; 0]);
        for inside in [[14.0, elevation + 0.2, 13.0], [21.0, base + 0.2, 13.0]] {
            prop_assert_eq!(plot.escapes(inside, 200), []);
        }
    }
}
