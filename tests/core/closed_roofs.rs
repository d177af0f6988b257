//! Roofs keep the weather out from every side, and join without stubs or notches.

use crate::plot::*;
use crate::strategies::{self, KINDS, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::construct::Surface;
use ridgepole::construct::roof::EdgeKind;
use ridgepole::geometry::{Frame, V2, V3, lift};

fn ell(main: &str, wing: Value) -> Plot {
    let mut plot = Plot::new();
    plot.roof(main, json!({ "at": [15, 13], "yaw": 90, "front": 7, "back": 7 }));
    plot.roof("gable", with(json!({ "at": [19, 16], "front": 6, "back": 6 }), wing));
    plot
}

/// Each place in an attic from which the open air is seen, with one such direction.
fn leaks(plot: &Plot, places: usize, rays: u32) -> Vec<[V3; 2]> {
    let mut found = Vec::new();
    for body in plot.0.scene().roofs.iter() {
        for point in samples(&body.footprint, 0.2).take(places) {
            let under = body.slope_at(point).unwrap().under.at(point);
            if under > body.floor + 0.1 {
                let origin = lift(point, body.floor.midpoint(under) + 0.013);
                found.extend(plot.escapes(origin, rays).first().map(|&direction| [origin, direction]));
            }
        }
    }
    found
}

#[test]
fn every_kind_joined_to_every_kind_has_a_closed_attic() {
    for main in KINDS {
        for wing in KINDS {
            let found = leaks(&ell(main, json!({ "kind": wing })), 4, 200);
            assert!(found.is_empty(), "a {wing} wing on a {main} roof: {found:.3?}");
        }
    }
}

#[test]
fn a_wing_that_ends_on_the_ridge_does_not_come_out_of_the_far_slope() {
    let plot = ell("gable", json!({ "at": [15, 16], "front": 3 }));
    // The wing cuts the near slope in two.
    assert_eq!(plot.report().faces.iter().map(|face| face.area > 1.0).collect::<Vec<_>>(), [true; 5]);
    assert_eq!(plot.rain(15.0, 12.7).id, Some(1));
}

#[test]
fn a_wing_that_is_higher_than_the_ridge_keeps_its_overhang() {
    let plot = ell("gable", json!({ "at": [15, 16], "front": 3, "height": 4 }));
    assert_eq!(plot.rain(15.0, 12.7).id, Some(2));
}

#[test]
fn an_eave_that_is_deeper_than_a_cross_gable_s_rakes_leaves_no_strip_before_it() {
    for flare in [0, 1] {
        let mut plot = Plot::new();
        plot.roof(
            "gable",
            json!({ "at": [15, 13], "yaw": 90, "front": 7, "back": 7, "overhang": 0.8, "flare": flare }),
        );
        plot.roof("gable", json!({ "at": [15, 14], "front": 1, "back": 2, "left": 2, "right": 2, "overhang": 0.3 }));
        assert_eq!([16.2, 16.4, 16.7].map(|z| plot.rain(15.5, z).id), [Some(2), None, None]);
        assert_eq!(plot.rain(19.0, 16.7).id, Some(1));
    }
}

#[test]
fn unequal_pitches_leave_no_notch_at_an_inner_corner() {
    for pitch in [12, 43] {
        let mut plot = Plot::new();
        let rings = json!([[[2, 2], [17, 2], [17, 10], [9, 10], [9, 13], [2, 13]]]);
        let edges = json!([{ "at": [9, 11.5], "pitch": pitch }]);
        let id = plot.add("auto-roof", json!({ "level": 2, "over": { "rings": rings }, "pitch": 25, "edges": edges }));
        for [x, z] in [[9.4, 10.6], [9.6, 10.4], [9.45, 10.45], [9.1, 10.45], [9.45, 10.1]] {
            assert_eq!(plot.rain(x, z).surface, Surface::Roof, "at {x}, {z} with a pitch of {pitch}");
        }
        assert_eq!(plot.rain(9.55, 10.55).surface, Surface::Ground);
        assert!(is_closed(&plot.slab(id)));
    }
}

#[test]
fn a_lowered_roof_has_a_floor_only_where_there_is_room_for_it() {
    let mut plot = Plot::new();
    plot.run("addRoom", json!({ "level": 1, "outline": rect([7, 7], [13, 13]), "height": 2 }));
    plot.roof("gable", json!({ "pitch": 45, "elevation": -1 }));
    assert_eq!(plot.rain(12.5, 10.0).surface, Surface::Roof);
    assert_near(plot.hit([11.5, 3.3, 10.0], V3::NEG_Y).unwrap().point[1], 3.0, 1e-6);
}

fn turned(outline: &[V2], degrees: f64, more: Value) -> Plot {
    let frame = Frame::new(V2::splat(16.0), degrees);
    let ring: Vec<[f64; 2]> = outline.iter().map(|&corner| frame.place(corner).to_array()).collect();
    let mut plot = Plot::new();
    plot.add("auto-roof", with(json!({ "level": 2, "over": { "rings": [ring] }, "pitch": 45 }), more));
    plot
}

#[test]
fn overhangs_that_just_meet_across_a_notch_make_one_valley_when_turned() {
    let corners = [[-7, -1], [-2, -1], [-2, 4], [-3, 4], [-3, 2], [-4, 2], [-4, 5], [-5, 5], [-5, 1], [-7, 1]];
    let outline = corners.map(|corner| V2::from(corner.map(f64::from)));
    let report = turned(&outline, 62.587_483, json!({ "overhang": 0.5 })).report();
    assert_near(report.lengths[&EdgeKind::Valley], 2.0 + 3.5 * 3.0_f64.sqrt(), 0.05);
}

/// Columns of tiles side by side, each of which overlaps the next.
fn grid_outline() -> impl Strategy<Value = Vec<V2>> {
    vec((1..4, 1..7, 1..7), 2..6).prop_map(|columns| {
        let (mut north, mut south, mut x) = (Vec::new(), Vec::new(), -7.0);
        for (width, up, down) in columns {
            let next = x + f64::from(width);
            north.extend([V2::new(x, -f64::from(up)), V2::new(next, -f64::from(up))]);
            south.extend([V2::new(x, f64::from(down)), V2::new(next, f64::from(down))]);
            x = next;
        }
        let mut ring: Vec<V2> = north.into_iter().chain(south.into_iter().rev()).collect();
        ridgepole::geometry::ring::tidy(&mut ring, 1e-6);
        ring
    })
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn no_ray_leaves_an_attic(roofs in vec(strategies::roof(), 2..4), rooms in vec(strategies::room(), 0..3)) {
        let found = leaks(&Plot::with_all(&roofs, &rooms), 5, 150);
        prop_assert!(found.is_empty(), "{found:.3?}");
    }

    #[test]
    fn turning_an_outline_changes_nothing_in_its_report(outline in grid_outline(), degrees in 1.0..90.0, overhang in prop::sample::select(&[0.0, 0.5][..])) {
        let [square, turned] = [0.0, degrees].map(|degrees| turned(&outline, degrees, json!({ "overhang": overhang })).report());
        assert_near(turned.area, square.area, 0.05);
        prop_assert_eq!(turned.faces.len(), square.faces.len());
        for (kind, length) in &square.lengths {
            prop_assert!((turned.lengths[kind] - length).abs() < 0.05, "{kind:?}: {:?} {:?}", square.lengths, turned.lengths);
        }
        prop_assert!(square.lengths[&EdgeKind::Hip] > 0.0);
    }

    #[test]
    fn gables_on_a_turned_outline_leave_the_attic_closed(outline in grid_outline(), degrees in 1.0..90.0, gables in vec(0..20_usize, 1..4)) {
        let frame = Frame::new(V2::splat(16.0), degrees);
        let middle = |edge: usize| frame.place(outline[edge % outline.len()].midpoint(outline[(edge + 1) % outline.len()]));
        let edges: Vec<Value> = gables.iter().map(|&edge| json!({ "at": middle(edge).to_array(), "gable": true })).collect();
        let found = leaks(&turned(&outline, degrees, json!({ "edges": edges, "pitch": 25 })), 10, 200);
        prop_assert!(found.is_empty(), "{found:.3?}");
    }
}
