//! Cones, domes, barrels and bent slopes.

use crate::plot::*;
use ridgepole::construct::Surface;
use ridgepole::construct::roof::EdgeKind::*;
use ridgepole::construct::roof::Report;
use std::f64::consts::PI;

fn alone(kind: &str, fields: Value) -> Plot {
    let mut plot = Plot::new();
    let id = plot.roof(kind, with(json!({ "overhang": 0 }), fields));
    assert!(is_closed(&plot.slab(id)), "the slab of a {kind} roof is open");
    plot
}

#[track_caller]
fn assert_is_one_smooth_slope(report: &Report) {
    assert_eq!(report.faces.len(), 1);
    assert!(report.faces[0].curved);
    assert_eq!([Hip, Ridge, Valley].map(|kind| report.lengths[&kind]), [0.0; 3]);
}

#[test]
fn a_cone_a_dome_and_a_barrel_have_their_true_areas() {
    for (kind, height, area) in [("conical", 4, 15.0 * PI), ("dome", 3, 18.0 * PI), ("barrel", 3, 18.0 * PI)] {
        assert_near(alone(kind, json!({ "height": height })).report().area, area, 0.005 * area);
    }
}

#[test]
fn a_cone_and_a_dome_are_one_slope_with_an_eave_all_round() {
    for kind in ["conical", "dome"] {
        let report = alone(kind, json!({})).report();
        assert_is_one_smooth_slope(&report);
        assert_near(report.lengths[&Eave], 6.0 * PI, 0.02);
        assert_eq!(
            (report.faces[0].azimuth, report.faces[0].rings.len(), report.faces[0].rings[0].len()),
            (None, 1, 48)
        );
    }
}

#[test]
fn a_cone_stands_on_the_ellipse_inside_its_footprint() {
    let plot = alone("conical", json!({ "front": 5, "back": 5 }));
    assert_near(plot.rain(10.0, 12.5).point[1], 4.65, 0.01);
    assert_near(plot.rain(11.5, 10.0).point[1], 4.65, 0.01);
    assert_eq!(plot.rain(12.5, 14.0).surface, Surface::Ground);
}

#[test]
fn a_low_barrel_is_a_circular_arc_with_no_ridge() {
    // A chord of 6 m and a rise of 1 m have a radius of 5 m.
    let plot = alone("barrel", json!({ "height": 1 }));
    assert_near(plot.rain(12.0, 10.0).point[1], 3.15 + 21.0_f64.sqrt() - 4.0, 0.003);
    assert_eq!(plot.report().lengths[&Ridge], 0.0);
    assert_eq!(plot.looking([10.0, 3.5, 5.0], [0.0, 0.0, 1.0]), Some(Surface::Wall));
}

#[test]
fn a_curve_and_a_flare_keep_the_eaves_and_the_peak_where_they_are() {
    let halfway = |fields: Value| {
        let plot = alone("hip", fields);
        assert_near(plot.0.built().bare_roof(1).unwrap().peak, 6.0, 1e-6);
        assert_near(plot.rain(12.999, 10.0).point[1], 3.15, 0.005);
        assert_eq!((plot.report().faces.len(), plot.report().lengths[&Break]), (4, 0.0));
        plot.rain(11.5, 10.0).point[1] - 4.65
    };
    assert!(halfway(json!({ "curve": 1 })) > 0.7);
    assert!(halfway(json!({ "curve": -1 })) < -0.7);
    assert!(halfway(json!({ "flare": 1 })) < -0.3);
}

#[test]
fn an_auto_roof_can_be_one_plane_or_a_pyramid() {
    let mut plot = Plot::with_room(1, json!([[5, 5], [15, 5], [15, 11], [5, 11]]));
    let fields =
        json!({ "level": 2, "over": { "buildingAt": [8, 8] }, "pitch": 45, "overhang": 0, "shape": "pyramid" });
    let id = plot.add("auto-roof", fields);
    assert_eq!((plot.report().faces.len(), plot.report().lengths[&Ridge]), (4, 0.0));
    assert_near(plot.rain(10.0, 8.0).point[1], 6.15, 1e-6);

    plot.update(id, json!({ "shape": "shed", "direction": 90, "pitch": 10 }));
    let faces = plot.report().faces;
    assert_eq!((faces.len(), faces[0].azimuth, faces[0].pitch), (1, Some(90.0), 10.0));
    assert!(plot.escapes([7.0, 3.5, 8.0], 300).is_empty());
}

#[test]
fn an_outline_that_no_point_sees_all_of_gets_ridges_and_says_so() {
    let mut plot = Plot::new();
    let ring = json!([[2, 2], [14, 2], [14, 12], [10, 12], [10, 6], [6, 6], [6, 12], [2, 12]]);
    plot.add("auto-roof", json!({ "level": 2, "over": { "rings": [ring] }, "shape": "pyramid" }));
    assert!(plot.problems()[0].contains("built with ridges"));
}

#[test]
fn arched_and_eyebrow_dormers_have_a_window_and_let_no_weather_in() {
    for kind in ["arched", "eyebrow"] {
        let mut plot = Plot::new();
        plot.roof("gable", json!({ "height": 3.5 }));
        let id = plot.add("dormer", json!({ "kind": kind, "at": [12.3, 10] }));
        assert!(plot.0.built().holes_of(id)[0].fits, "{kind}");
        assert_eq!(plot.rain(12.0, 10.1).id, Some(id));
        assert_eq!(plot.escapes([11.6, 4.2, 10.1], 2000), [], "{kind}");
    }
}

#[test]
fn a_dome_takes_a_dormer_a_skylight_and_a_chimney_and_keeps_them_as_it_grows() {
    let mut plot = Plot::new();
    let dome = plot.roof("dome", json!({ "front": 4, "back": 4, "left": 4, "right": 4, "height": 4 }));
    for (entity_type, at) in [("dormer", [13.6, 10.2]), ("skylight", [7.5, 10.2]), ("chimney", [10.2, 8.0])] {
        plot.add(entity_type, json!({ "at": at }));
    }
    plot.update(dome, json!({ "right": 5, "height": 4.5 }));
    assert!(plot.problems().is_empty(), "{:?}", plot.problems());
    assert_eq!(plot.escapes([10.0, 4.5, 10.0], 2000), []);
}

#[test]
fn a_lot_may_have_its_own_kind_under_the_name_of_a_newer_built_in_one() {
    let mut plot = Plot::new();
    plot.run("defineRoofKind", json!({ "name": "barrel", "profiles": {} }));
    plot.roof("barrel", json!({ "overhang": 0 }));
    assert_near(plot.reloaded().report().area, 36.0, 1e-6);
    assert_eq!(plot.0.lot().roof_kinds().filter(|kind| kind.name == "barrel").count(), 1);
}
