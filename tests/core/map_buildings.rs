//! Buildings as OpenStreetMap's Simple 3D Buildings describes them.

use crate::maps::*;
use crate::plot::*;
use crate::strategies::config;
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::construct::Surface;
use ridgepole::construct::roof::EdgeKind::{self, Break, Eave, Hip, Rake, Ridge, Valley};
use ridgepole::exchange::geojson::Assumption::{Direction, Height, Pitch, Shape};
use ridgepole::geometry::{V2, heading};

const SHAPES: [&str; 12] = [
    "flat",
    "gabled",
    "hipped",
    "half-hipped",
    "gambrel",
    "mansard",
    "skillion",
    "pyramidal",
    "round",
    "dome",
    "onion",
    "cone",
];

fn facing(plot: &Plot) -> Vec<i32> {
    let bearings = plot.report().faces.into_iter().filter_map(|face| Some(face.azimuth?.round() as i32 % 360));
    bearings.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

fn length(plot: &Plot, kind: EdgeKind) -> f64 {
    plot.report().lengths[&kind]
}

fn height_at(plot: &Plot, x: f64, z: f64) -> f64 {
    plot.rain(x, z).point[1]
}

fn outlined(tags: Value, corners: &[[f64; 2]]) -> Plot {
    all(vec![polygon(with(json!({ "building": "yes" }), tags), &[corners.to_vec()])]).0
}

#[test]
fn rain_runs_off_the_way_that_the_map_says() {
    let cases: [(&str, Value, &[i32]); 9] = [
        ("gabled", json!({}), &[0, 180]),
        ("gabled", json!({ "roof:orientation": "across" }), &[90, 270]),
        ("gambrel", json!({ "roof:direction": "E" }), &[90, 270]),
        ("gabled", json!({ "roof:direction": 45 }), &[45, 225]),
        ("skillion", json!({ "roof:direction": "0" }), &[0]),
        ("skillion", json!({ "roof:direction": "W" }), &[270]),
        ("skillion", json!({ "roof:direction": "south" }), &[180]),
        ("skillion", json!({ "roof:direction": "NE" }), &[45]),
        ("skillion", json!({ "roof:direction": "112,4°" }), &[112]),
    ];
    for (shape, tags, bearings) in cases {
        assert_eq!(facing(&one(with(json!({ "roof:shape": shape }), tags.clone())).0), bearings, "{tags}");
    }
    // A letter means the side that faces most nearly that way.
    let turned =
        [[0.0, 0.0], [12.0, 0.0], [12.0, 8.0], [0.0, 8.0]].map(|at| heading(110.0).rotate(V2::from(at)).to_array());
    assert_eq!(facing(&outlined(json!({ "roof:shape": "skillion", "roof:direction": "S" }), &turned)), [160]);
}

#[test]
fn each_shape_has_the_profile_of_its_kind() {
    // Heights above the eaves, of 4 m: 1 m and 2 m in from the middle of the north side, and 1 m in from the west end.
    let cases = [
        ("gabled", [1.0, 2.0, 4.0]),
        ("hipped", [1.0, 2.0, 1.0]),
        ("half-hipped", [1.0, 2.0, 3.4]),
        ("gambrel", [1.857, 2.923, 4.0]),
        ("mansard", [3.0, 3.333, 3.0]),
        ("pyramidal", [1.0, 2.0, 0.667]),
        ("round", [2.646, 3.464, 4.0]),
        ("cone", [0.923, 1.949, 0.61]),
        ("dome", [2.556, 3.433, 2.124]),
    ];
    for (shape, expected) in cases {
        let (plot, found) = one(json!({ "roof:shape": shape, "roof:height": 4, "building:levels": 1 }));
        for ([x, z], rise) in [[16.0, 11.0], [16.0, 12.0], [11.0, 14.001]].into_iter().zip(expected) {
            assert!(
                (height_at(&plot, x, z) - 3.15 - rise).abs() < 0.03,
                "{shape} at {x}, {z}: {}",
                height_at(&plot, x, z)
            );
        }
        assert!(!found.buildings[0].roof_assumed && lines(&found).is_empty(), "{shape}");
    }
}

#[test]
fn broken_slopes_are_measured_as_flat_faces() {
    for (shape, faces) in [("gambrel", 4), ("mansard", 8), ("half-hipped", 4)] {
        let plot = one(json!({ "roof:shape": shape, "roof:height": 4 })).0;
        assert_eq!(plot.report().faces.iter().filter(|face| !face.curved).count(), faces, "{shape}");
        assert_eq!(length(&plot, Break) > 20.0, shape != "half-hipped");
    }
}

#[test]
fn an_angle_or_levels_give_the_pitch_and_what_is_guessed_is_marked() {
    assert_eq!(one(json!({ "roof:shape": "gabled", "roof:angle": "37°" })).0.report().faces[0].pitch, 37.0);
    let by_levels = one(json!({ "roof:shape": "gabled", "building:levels": 2, "roof:levels": 1 })).0;
    assert_near(height_at(&by_levels, 16.0, 14.001), 9.15, 0.01);
    let cases = [
        (json!({}), vec![Shape, Pitch, Height]),
        (json!({ "roof:shape": "flat", "height": 5 }), vec![]),
        (json!({ "roof:shape": "gabled", "height": 5 }), vec![Pitch]),
        (json!({ "roof:shape": "skillion", "roof:angle": 5, "height": 5 }), vec![Direction]),
        (json!({ "roof:shape": "saltbox", "roof:angle": 5, "height": 5 }), vec![Shape]),
        (
            json!({ "roof:shape": "hipped", "roof:angle": 20, "roof:orientation": "across", "height": 5 }),
            vec![Direction],
        ),
    ];
    for (tags, assumed) in cases {
        let (plot, found) = one(tags.clone());
        assert_eq!(
            (&found.buildings[0].assumed, plot.report().faces[0].assumed),
            (&assumed, !assumed.is_empty()),
            "{tags}"
        );
    }
}

#[test]
fn what_is_changed_gets_a_line() {
    for (tags, words) in [
        (json!({ "roof:shape": "sawtooth" }), "nearest shape"),
        (json!({ "height": 6, "building:levels": 4 }), "does not fit its height"),
        (json!({ "building:levels": 80 }), "29 were built"),
        (json!({ "height": 900 }), "made lower"),
        (json!({ "height": 5, "roof:height": 9 }), "higher than all of it"),
        (json!({ "height": 5, "min_height": 9 }), "above its own top"),
        (json!({ "roof:material": "gingerbread" }), "known material"),
    ] {
        let said = lines(&one(tags).1);
        assert!(said.len() == 1 && said[0].contains(words), "{said:?}");
    }
}

#[test]
fn a_kink_in_a_wall_makes_no_hip_even_when_the_house_is_made_editable() {
    let kinked = [[0.0, 0.0], [5.0, 0.06], [12.0, 0.0], [12.05, 3.0], [12.0, 8.0], [0.0, 8.0], [-0.01, 5.0]];
    let mut plot = outlined(json!({ "roof:shape": "gabled" }), &kinked);
    assert_eq!(plot.get(1)["storeys"][0]["rings"][0].as_array().unwrap().len(), 6);
    let is_gable = |plot: &Plot| (plot.report().faces.len(), length(plot, Hip), length(plot, Valley)) == (2, 0.0, 0.0);
    assert!(is_gable(&plot));
    let area = plot.report().area;
    plot.run("makeEditable", json!({ "id": 1 }));
    assert!(is_gable(&plot) && (plot.report().area - area).abs() < 0.01);
    let north = plot.rain(16.0, 11.0).point[2] - 1.0;
    let wall = plot.hit([10.6, 1.0, 0.0], [0.0, 0.0, 1.0]).unwrap().id.unwrap();
    plot.run("moveWall", json!({ "id": wall, "by": [0, -2] }));
    assert!(is_gable(&plot) && plot.rain(16.0, north - 1.5).surface == Surface::Roof);
}

#[test]
fn a_skillion_that_is_half_a_degree_off_has_a_ridge_and_an_eave() {
    let skewed = [[0.0, 0.0], [12.0, 0.1], [12.0, 8.0], [0.0, 8.1]];
    for tags in [json!({ "roof:shape": "skillion" }), json!({ "roof:shape": "skillion", "roof:direction": 180 })] {
        let plot = outlined(tags, &skewed);
        let [ridge, eave, rake] = [Ridge, Eave, Rake].map(|kind| length(&plot, kind));
        assert!(ridge > 12.0 && (ridge - eave).abs() < 0.1 && rake < 20.0, "{ridge} {eave} {rake}");
    }
}

#[test]
fn parts_stand_in_their_buildings_place_and_on_one_another() {
    let whole = building(json!({ "name": "Hall", "height": 20, "building:material": "brick" }), [0.0, 0.0, 20.0, 8.0]);
    let part = |tags: Value, from: f64, to: f64| {
        feature(with(json!({ "building:part": "yes" }), tags), &[[from, 0.0, to, 8.0]])
    };
    let spire = part(json!({ "min_height": 12, "height": 20, "roof:shape": "pyramidal", "roof:height": 8 }), 0.0, 8.0);
    let (tower, nave) = (part(json!({ "height": 12 }), 0.0, 8.0), part(json!({ "height": 5 }), 8.0, 20.0));
    let (plot, found) = all(vec![whole.clone(), spire.clone(), tower.clone(), nave]);
    assert_eq!(lines(&found), ["feature 1 was left out: its parts were built in its place"]);
    assert_near(height_at(&plot, 14.0, 14.001), 20.0, 0.01);
    assert_near(height_at(&plot, 25.0, 14.0), 4.8, 0.01);
    assert_eq!((&plot.get(3)["name"], &plot.get(3)["overrides"]["wallMaterial"]), (&json!("Hall"), &json!("brick")));
    assert!(
        (0..40).all(
            |step| plot.hit([0.0, 11.005 + 0.05 * f64::from(step), 14.0], [1.0, 0.0, 0.0]).unwrap().point[0] < 11.0
        )
    );

    // With no part for the nave, it is still there, and not as high as the tower.
    let (plot, found) = all(vec![whole, spire, tower]);
    assert!(found.buildings.len() == 3 && (3.0..8.0).contains(&height_at(&plot, 25.0, 14.0)));
}

#[test]
fn nothing_stands_under_a_raised_part_and_only_posts_under_a_canopy() {
    for tags in [json!({ "min_height": 6, "height": 13 }), json!({ "building:min_level": 2, "building:levels": 4 })] {
        let plot = one(tags).0;
        assert_eq!(plot.get(1)["storeys"].as_array().unwrap().len(), 2);
        assert_near(plot.bounds(1).min.y, 5.8, 0.01);
        assert_eq!(plot.looking([16.0, 1.0, 14.0], [0.0, -1.0, 0.0]), Some(Surface::Ground));
        assert!(plot.0.scene().holes.iter().all(|hole| hole.bottom > 6.3), "it has a door in the air");
    }
    let mut plot = one(json!({ "building": "roof", "height": 5 })).0;
    for _ in 0..2 {
        assert!(plot.0.scene().parts().all(|part| part.surface != Surface::Wall));
        assert_eq!(plot.looking([0.0, 4.7, 10.35], [1.0, 0.0, 0.0]), Some(Surface::Shape));
        assert_near(height_at(&plot, 16.0, 14.0), 5.0, 0.001);
        plot.attempt("makeEditable", json!({ "id": 1 })).ok();
    }
    assert!(plot.try_get(1).is_err());
}

#[test]
fn the_yard_in_a_block_of_buildings_is_open_to_the_sky() {
    let sides = [[0.0, 0.0, 30.0, 8.0], [0.0, 22.0, 30.0, 30.0], [0.0, 8.0, 8.0, 22.0], [22.0, 8.0, 30.0, 22.0]];
    let mut plot = all(sides.map(|each| building(json!({ "building:levels": 2 }), each)).to_vec()).0;
    let is_open = |plot: &Plot| plot.rain(25.0, 25.0).surface == Surface::Ground && plot.room_areas(1).len() == 4;
    assert!(is_open(&plot));
    assert!(plot.0.scene().holes.iter().any(|hole| hole.line.middle().distance(V2::splat(25.0)) < 8.0));
    plot.run("makeEditable", json!({ "id": 1 }));
    assert!(is_open(&plot));
    plot.assert_is_as_fresh();
}

#[test]
fn an_imported_roof_can_be_changed_in_every_way_and_turns_with_its_house() {
    let imported =
        || one(json!({ "roof:shape": "gabled", "roof:direction": 90, "roof:height": 2, "roof:colour": "red" })).0;
    let mut plot = imported();
    plot.update(1, json!({ "style": null }));
    let mut parts = plot.get(1)["parts"].clone();
    assert_eq!(parts["roof"]["shape"], "gable");
    parts["roof"] = with(parts["roof"].clone(), json!({ "shape": "hip", "pitch": 50, "material": "thatch" }));
    plot.update(1, json!({ "parts": parts }));
    assert_eq!((facing(&plot).len(), plot.report().faces[0].pitch), (4, 50.0));
    assert_eq!(plot.rain(16.0, 12.0).material.to_string(), "thatch");

    let mut plot = imported();
    plot.update(1, json!({ "parts": plot.0.lot().style("mediterranean").unwrap().parts }));
    assert_eq!(facing(&plot).len(), 4);

    let mut plot = imported();
    plot.update(1, json!({ "overrides": with(plot.get(1)["overrides"].clone(), json!({ "roofPitch": 30 })) }));
    plot.run("rotate", json!({ "ids": [1], "degrees": 45 }));
    assert_eq!((facing(&plot), plot.report().faces[0].pitch), (vec![135, 315], 30.0));
    plot.assert_is_as_fresh();
}

/// A box, an L or a many-sided tower, turned, with every corner a little off.
fn surveyed_outline() -> impl Strategy<Value = Vec<[f64; 2]>> {
    let tower = (0..14).map(|corner| (heading(-360.0 * f64::from(corner) / 14.0) * 5.0).to_array()).collect();
    let plans = vec![
        vec![[-6.0, -4.0], [0.0, -4.0], [6.0, -4.0], [6.0, 1.0], [6.0, 4.0], [-6.0, 4.0]],
        vec![[-3.0, -3.0], [11.0, -3.0], [11.0, 3.0], [3.0, 3.0], [3.0, 12.0], [-3.0, 12.0]],
        tower,
    ];
    (select(plans), 0.0..360.0, proptest::collection::vec([-0.03..0.03, -0.03..0.03], 14)).prop_map(
        |(plan, turn, noise)| {
            let moved =
                |(corner, off): ([f64; 2], [f64; 2])| heading(turn).rotate(V2::from(corner) + V2::from(off)).to_array();
            plan.into_iter().zip(noise).map(moved).collect()
        },
    )
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn any_shape_on_any_outline_is_closed_and_as_high_as_the_map_says(
        outline in surveyed_outline(),
        shape in select(&SHAPES[..]),
        height in select(&[3.5, 9.0, 26.0][..]),
        more in select(vec![
            json!({}),
            json!({ "roof:height": 3 }),
            json!({ "roof:angle": 50 }),
            json!({ "building:levels": 1, "roof:levels": 1 }),
            json!({ "roof:orientation": "across" }),
            json!({ "roof:direction": "NW", "min_height": 1 }),
        ]),
    ) {
        let plot = outlined(with(json!({ "roof:shape": shape, "height": height }), more), &outline);
        prop_assert!((plot.bounds(1).max.y - height).abs() < 0.06, "its top is at {}", plot.bounds(1).max.y);
        let scene = plot.0.scene();
        let roof = scene.roofs.iter().next().unwrap();
        for point in samples(&roof.footprint, 0.2) {
            prop_assert!(height_at(&plot, point.x, point.y) > roof.floor + 0.14);
        }
        let middle = roof.attic.iter().map(|space| space.top.point(space.region.inner_point())).max_by(|a, b| a.y.total_cmp(&b.y));
        let inside = middle.map(|under| under.with_y(under.y.midpoint(roof.floor))).filter(|point| point.y > roof.floor + 0.05);
        prop_assert_eq!(inside.map_or(Vec::new(), |point| plot.escapes(point, 150)), Vec::new());
    }
}
