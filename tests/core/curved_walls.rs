//! Curved walls make rooms, join other walls, and keep what is on them when they change.

use crate::doubled::doubled;
use crate::hands::Hands;
use crate::plot::*;
use crate::strategies::{self, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::construct::Surface;
use ridgepole::construct::roof::EdgeKind;
use ridgepole::geometry::{V2, V3, heading, lift, plan};
use ridgepole::lot::{Code, Id, Milli};
use std::f64::consts::PI;

const CENTRE: V2 = V2::splat(10.0);

fn tower(radius: f64) -> (Plot, Vec<Id>) {
    let mut plot = Plot::new();
    let walls = plot.round_room([10, 10], radius);
    (plot, walls)
}

/// An 8 by 6 m room, and its north wall.
fn hall() -> (Plot, Id) {
    let plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    let north = plot.wall_at(14, 10);
    (plot, north)
}

/// The area between an arc and its chord.
fn segment_area(chord: f64, bulge: f64) -> f64 {
    let (radius, turn) = ((chord * chord / 4.0 + bulge * bulge) / (2.0 * bulge), 4.0 * libm::atan(2.0 * bulge / chord));
    radius * radius * (turn - libm::sin(turn)) / 2.0
}

#[test]
fn a_round_room_has_the_area_of_its_circle() {
    for radius in [0.5, 2.0, 9.0] {
        let (plot, _) = tower(radius);
        assert_near(plot.room_areas(1)[0], PI * radius * radius, 1e-4);
        assert_eq!(plot.escapes([10.0, 1.5, 10.0], 300), Vec::<V3>::new());
    }
}

#[test]
fn a_window_of_any_width_fits_anywhere_round_it_and_follows_the_curve() {
    for (width, bearing) in [(1.2, 0.0), (1.2, 37.0), (1.2, 90.0), (0.3, 200.0), (5.0, 250.0)] {
        let (mut plot, _) = tower(2.0);
        let at = CENTRE + heading(bearing) * 2.0;
        let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": at.to_array(), "width": width }));
        let sees = |aside: f64| {
            plot.hit(lift(CENTRE, 1.3), lift(heading(bearing + (aside / 2.0).to_degrees()), 0.0)).unwrap().id
        };
        for side in [-1.0, 1.0] {
            assert_eq!(sees(side * (width / 2.0 - 0.04)), Some(window), "{width} m at {bearing}°");
            assert_ne!(sees(side * (width / 2.0 + 0.1)), Some(window), "{width} m at {bearing}°");
        }
        let glass = plot.group(window, "glass").positions;
        assert!(glass.iter().all(|&corner| (plan(corner).distance(CENTRE) - 2.0).abs() < 1e-3) && !glass.is_empty());
        assert_eq!(plot.escapes([10.0, 1.5, 10.0], 300), Vec::<V3>::new());
    }
}

#[test]
fn a_curved_face_is_shaded_as_its_circle_and_its_bricks_run_on() {
    let (plot, walls) = tower(2.0);
    let face = plot.group(walls[0], "left");
    for (index, &position) in face.positions.iter().enumerate() {
        let normal = V2::new(face.normals[index][0].into(), face.normals[index][2].into());
        assert!(normal.dot((plan(position) - CENTRE).normalize()) > 0.9999);
        for twin in (0..index).filter(|&other| face.positions[other].distance(position) < 1e-4) {
            // Plaster repeats every 2 m.
            let repeats = f64::from(face.uvs[index][0] - face.uvs[twin][0]) / 2.0;
            assert_near(repeats, repeats.round(), 1e-3);
        }
    }
}

#[test]
fn bowing_a_wall_changes_its_room_by_the_true_area_and_keeps_its_paint_and_its_window() {
    let (mut plot, north) = hall();
    plot.fill([9.0, 12.0], "brick");
    plot.name_room([12, 12], "Hall");
    let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [14, 10] }));
    let before = plot.hash();
    for bulge in [1.5, -1.0] {
        plot.update(north, json!({ "bulge": bulge }));
        assert_near(plot.room_areas(1)[0], 48.0 + segment_area(8.0, bulge), 1e-3);
        assert_eq!((&plot.get(window)["at"], plot.problems()), (&json!([14.0, 10.0 - bulge].map(Milli::new)), vec![]));
        assert_eq!([10.3, 12.0, 17.7].map(|x| plot.seen([x, 5.0], [0, 1])), ["brick"; 3]);
        assert_eq!(plot.room_name(12, 12).as_deref(), Some("Hall"));
    }
    plot.update(north, json!({ "bulge": 0 }));
    assert_eq!(plot.hash(), before);
}

#[test]
fn a_partition_stays_joined_to_a_wall_that_is_bowed_or_pushed() {
    let (mut plot, north) = hall();
    plot.wall([13, 10], [13, 16]);
    for bulge in [2.0, -1.0, 0.7] {
        plot.update(north, json!({ "bulge": bulge }));
        let areas = plot.room_areas(1);
        assert_eq!(areas.len(), 2, "with a bulge of {bulge}");
        assert_near(areas.iter().sum(), 48.0 + segment_area(8.0, bulge), 0.01);
    }
    plot.run("moveWall", json!({ "id": north, "by": [0, -2] }));
    plot.push([18, 13], [2, 0]);
    assert_eq!(plot.room_areas(1).len(), 2);
    assert_near(plot.room_areas(1).iter().sum(), 80.0 + segment_area(10.0, 0.875), 0.01);
}

#[test]
fn a_tower_on_a_corner_joins_the_house_and_stays_round_when_a_wall_is_pushed() {
    let (mut plot, _) = hall();
    plot.round_room([10, 10], 2.0);
    assert_eq!(plot.room_areas(1).len(), 3);
    plot.run("eraseWalls", json!({ "level": 1, "from": [12, 10], "to": [10, 12], "bulge": 0.586 }));
    plot.run("eraseWalls", json!({ "level": 1, "from": [10, 10], "to": [12, 10] }));
    plot.run("eraseWalls", json!({ "level": 1, "from": [10, 10], "to": [10, 12] }));
    assert_eq!(plot.room_areas(1).len(), 1);
    assert_near(plot.room_areas(1)[0], 48.0 + 3.0 * PI, 0.01);
    plot.push([15, 10], [0, -1]);
    assert_eq!((plot.room_areas(1).len(), plot.escapes([10.0, 1.5, 10.0], 300)), (1, vec![]));
    for bearing in [0.0, 45.0, 200.0, 270.0] {
        assert_near(plot.hit(lift(CENTRE, 1.5), lift(heading(bearing), 0.0)).unwrap().distance, 1.9, 0.02);
    }
}

#[test]
fn a_new_radius_takes_every_storey_the_windows_and_the_roof_along() {
    let (mut plot, walls) = tower(2.0);
    let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [10, 12] }));
    let roof = plot.roof("conical", json!({ "front": 2, "back": 2, "left": 2, "right": 2 }));
    plot.run("copyStorey", json!({ "level": 1 }));
    plot.run("adjust", json!({ "id": walls[0], "adjustment": { "radius": 3 } }));
    for level in [1, 2] {
        assert_near(plot.room_areas(level)[0], 9.0 * PI, 1e-3);
    }
    assert_eq!(
        (&plot.get(window)["at"], &plot.get(roof)["left"], plot.problems()),
        (&json!([10, 13]), &json!(3), vec![])
    );
}

#[test]
fn one_click_paints_a_curve_from_joint_to_joint() {
    let (mut plot, _) = tower(2.0);
    plot.wall([10, 8], [10, 12]);
    plot.run("paintWall", json!({ "level": 1, "at": [12.3, 10.4], "material": "brick" }));
    assert_eq!([8.5, 11.5].map(|z| plot.seen([15.0, z], [-1, 0])), ["brick"; 2]);
    assert_eq!([plot.seen([5.0, 10.5], [1, 0]), plot.seen([11.0, 10.5], [1, 0])], ["plaster"; 2]);
}

#[test]
fn an_auto_roof_over_a_round_room_is_one_smooth_slope() {
    let (mut plot, _) = tower(3.0);
    let roof = plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [10, 10] } }));
    let report = plot.report();
    assert_eq!((report.faces.len(), report.lengths[&EdgeKind::Hip]), (1, 0.0));
    assert_eq!((plot.group(roof, "cap").triangle_count(), plot.0.roof_edges(roof).unwrap().len()), (0, 1));
}

#[test]
fn a_smooth_building_stays_smooth_when_it_is_made_editable() {
    let mut plot = Plot::new();
    let storeys = json!([{ "rings": [rect([8, 8], [20, 16])], "smooth": true }]);
    let building = plot.add("building", json!({ "storeys": storeys }));
    let (area, roof) = (plot.room_areas(1)[0], plot.report().area);
    let made = plot.run("makeEditable", json!({ "id": building }));
    let walls: Vec<Value> = made.iter().map(|&id| plot.get(id)).filter(|entity| entity["type"] == "wall").collect();
    assert!(walls.iter().all(|wall| wall["bulge"].as_f64().is_some_and(|bulge| bulge > 0.0)), "{walls:?}");
    assert_near(plot.room_areas(1)[0], area, 1e-3);
    assert_near(plot.report().area, roof, 0.05);
    assert_eq!((plot.report().faces.len(), plot.report().lengths[&EdgeKind::Hip], plot.problems()), (1, 0.0, vec![]));
}

#[test]
fn a_deck_fills_a_curved_railing_and_follows_a_wall_that_bows_away() {
    let (mut plot, _) = hall();
    let railing =
        plot.add("wall", json!({ "kind": "railing", "level": 1, "from": [12, 16], "to": [16, 16], "bulge": -2 }));
    plot.run("paintFloor", json!({ "level": 1, "at": [14, 17], "material": "decking", "fill": true }));
    assert_near(plot.0.deck_at(1, V2::new(14.0, 17.0)).unwrap().info().area, 2.0 * PI, 0.03);
    let corners = plot.group(railing, "fence").positions;
    assert!(corners.iter().all(|&corner| (plan(corner).distance(V2::new(14.0, 16.0)) - 2.0).abs() < 0.05));
    plot.update(plot.wall_at(11, 16), json!({ "bulge": -1 }));
    assert_eq!(plot.floor_at(14.0, 15.5), "decking");
}

#[test]
fn a_curve_that_cannot_be_built_is_refused() {
    let (mut plot, north) = hall();
    let before = plot.hash();
    let refusals = [
        (plot.attempt("update", json!({ "id": north, "fields": { "bulge": 100 } })), Code::InvalidArgument, "bulge"),
        (plot.attempt("update", json!({ "id": north, "fields": { "bulge": 12 } })), Code::OutsideLot, "bulge"),
        (
            plot.attempt("addRoundRoom", json!({ "level": 1, "at": [9, 9], "radius": 0 })),
            Code::InvalidArgument,
            "radius",
        ),
        (
            plot.attempt("addRoundRoom", json!({ "level": 1, "at": [9, 9], "radius": 1, "thickness": 2 })),
            Code::InvalidArgument,
            "radius",
        ),
        (plot.attempt("addRoundRoom", json!({ "level": 1, "at": [1, 1], "radius": 2 })), Code::OutsideLot, "at"),
    ];
    for (outcome, code, field) in refusals {
        let error = outcome.unwrap_err();
        assert_eq!((error.code, error.field.as_deref()), (code, Some(field)), "{error}");
    }
    assert_eq!(plot.hash(), before);
}

#[test]
fn the_pointer_draws_a_round_room_joins_a_wall_to_it_roofs_it_and_erases_it() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("round-room").drag([16.0, 0.0, 16.0], [19.1, 0.0, 16.0]);
    assert_near(hands.plot.room_areas(1)[0], 9.0 * PI, 1e-3);
    hands.tool("wall").drag([13.2, 0.0, 17.0], [18.9, 0.0, 17.1]);
    assert_eq!(hands.plot.room_areas(1).len(), 2);
    hands.input("level", json!(2)).tool("conical").click([16.6, 3.0, 15.4]);
    assert_eq!(hands.selected(&["at", "left", "front"]), json!([[16, 16], 3, 3]));
    hands.input("level", json!(1)).tool("erase").click([16.0, 1.0, 19.1]);
    assert_eq!((hands.plot.room_areas(1).len(), hands.plot.looking([16.0, 1.0, 18.0], V3::Z)), (1, None));
}

#[test]
fn a_wall_is_bowed_by_its_handle() {
    let (plot, _) = hall();
    let mut hands = Hands::on(plot);
    hands.click([12.0, 1.0, 16.1]).drag([14.0, 0.0, 16.0], [14.0, 0.0, 17.5]);
    assert_eq!(hands.selected(&["bulge"]), json!([1.5]));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn rooms_of_any_shape_that_run_into_each_other_are_closed_and_show_no_face_twice(rooms in vec(strategies::room(), 2..5)) {
        let on_one_level: Vec<Value> = rooms.into_iter().map(|room| with(room, json!({ "level": 1 }))).collect();
        let plot = Plot::with_all(&[], &on_one_level);
        for point in plot.0.scene().rooms.iter().flat_map(|room| samples(&room.region, 0.15).take(2)) {
            prop_assert_eq!(plot.escapes(lift(point, 1.4), 60), Vec::<V3>::new(), "from {}", point);
        }
        let found = doubled(&plot);
        prop_assert!(found.is_empty(), "{found:#?}");
    }

    #[test]
    fn an_auto_roof_over_curved_walls_keeps_the_weather_out(rooms in vec(strategies::room(), 1..4)) {
        let on_one_level: Vec<Value> = rooms.into_iter().map(|room| with(room, json!({ "level": 1 }))).collect();
        let mut plot = Plot::with_all(&[], &on_one_level);
        let inside = plot.0.scene().rooms.iter().next().unwrap().region.inner_point();
        plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": inside.to_array() } }));
        let scene = plot.0.scene();
        for point in samples(&scene.roofs.iter().next().unwrap().footprint, 0.3).take(8) {
            prop_assert_eq!(plot.rain(point.x, point.y).surface, Surface::Roof);
            prop_assert_eq!(plot.escapes(lift(point, 3.05), 60), Vec::<V3>::new(), "from {}", point);
        }
        prop_assert_eq!(plot.problems(), Vec::<String>::new());
    }
}
