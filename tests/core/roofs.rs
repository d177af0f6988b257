use crate::plot::*;
use crate::strategies::{self, KINDS, config};
use proptest::prelude::*;
use ridgepole::construct::Surface;
use ridgepole::construct::roof::EdgeKind::*;
use ridgepole::geometry::heading;
use ridgepole::lot::Code;

fn one(kind: &str, fields: Value) -> (Plot, u64) {
    let mut plot = Plot::new();
    let id = plot.roof(kind, fields);
    (plot, id)
}

#[test]
fn a_default_gable_has_two_slopes_at_45_degrees_and_eaves_below_the_floor() {
    let (plot, id) = one("gable", json!({}));
    plot.assert_report(69.30, &[(Ridge, 7.0), (Eave, 14.0), (Rake, 19.80), (Abutment, 0.0)]);
    assert_eq!(
        plot.report().faces.iter().map(|face| (face.pitch, face.azimuth)).collect::<Vec<_>>(),
        [(45.0, Some(270.0)), (45.0, Some(90.0))]
    );
    assert_near(plot.slab(id).bounds().min.y, 2.5, 1e-6);
    assert_near(volume(&plot.slab(id)), 49.0 * 0.15, 1e-4);
}

#[test]
fn a_hip_has_its_ridge_along_the_longer_side() {
    let (plot, _) = one("hip", json!({ "left": 5, "right": 5 }));
    plot.assert_report(108.89, &[(Ridge, 4.0), (Hip, 24.25), (Eave, 36.0), (Rake, 0.0)]);
    assert_eq!(plot.report().faces.len(), 4);
    assert_near(
        one("hip", json!({ "left": 5, "right": 5, "front": 6, "back": 6 })).0.report().lengths[&Ridge],
        2.0,
        1e-4,
    );
}

#[test]
fn a_nearly_square_hip_is_a_pyramid_with_a_level_eave() {
    one("hip", json!({ "left": 5, "right": 5, "front": 5, "back": 6 }))
        .0
        .assert_report(153.42, &[(Ridge, 0.0), (Eave, 46.20)]);
}

#[test]
fn a_shed_is_high_at_the_front() {
    let (plot, _) = one("shed", json!({}));
    plot.assert_report(54.78, &[(Ridge, 7.0), (Eave, 7.0)]);
    assert_near(plot.report().faces[0].pitch, 26.565, 0.001);
    assert_eq!(plot.report().faces[0].azimuth, Some(180.0));
}

#[test]
fn the_other_kinds_have_their_own_slopes() {
    for (kind, faces, breaks) in [
        ("flat", 1, false),
        ("gambrel", 4, true),
        ("mansard", 8, true),
        ("half-hip", 4, false),
        ("dutch-gable", 4, false),
    ] {
        let report = one(kind, json!({ "front": 5, "back": 5 })).0.report();
        assert_eq!((report.faces.len(), report.lengths[&Break] > 0.0), (faces, breaks), "{kind}");
    }
    let (plot, _) = one("flat", json!({}));
    assert_near(plot.rain(7.0, 10.0).point[1], 3.65, 1e-6);
}

#[test]
fn a_kind_defined_as_data_is_built_and_saved() {
    let mut plot = Plot::new();
    plot.run(
        "defineRoofKind",
        json!({ "name": "butterfly", "profiles": { "left": [[0, 1], [1, 0]], "right": [[0, 1], [1, 0]] } }),
    );
    plot.roof("butterfly", json!({ "overhang": 0 }));
    plot.reloaded().assert_report(50.91, &[(Valley, 6.0), (Ridge, 12.0)]);
}

#[test]
fn a_roof_keeps_the_pitch_or_the_height_it_was_given() {
    let (mut plot, id) = one("gable", json!({ "pitch": 30 }));
    plot.update(id, json!({ "left": 6 }));
    assert_eq!((plot.report().faces[0].pitch, plot.get(id).get("height")), (30.0, None));
    plot.update(id, json!({ "height": 4.5 }));
    assert_eq!((plot.report().faces[0].pitch, plot.get(id).get("pitch")), (45.0, None));
}

#[test]
fn eight_turns_give_the_same_hash_and_the_dormer_goes_along() {
    let (mut plot, id) = one("gable", json!({ "left": 4, "front": 2 }));
    let dormer = plot.add("dormer", json!({ "at": [12.3, 10] }));
    let (before, area) = (plot.hash(), plot.report().area);
    for _ in 0..8 {
        plot.run("rotateRoof", json!({ "id": id, "degrees": 45 }));
        assert_eq!(plot.get(dormer).get("problem"), None);
        assert_near(plot.report().area, area, 0.001);
    }
    assert_eq!(plot.hash(), before);
}

#[test]
fn a_snapped_diagonal_roof_has_its_sides_on_grid_diagonals() {
    let (plot, id) = one("gable", json!({ "yaw": 45, "snap": true, "overhang": 0 }));
    assert_eq!(plot.get(id)["left"], 2.828);
    assert_near(plot.slab(id).bounds().max.x, 14.0, 1e-6);
}

#[test]
fn bad_input_names_its_field_and_changes_nothing() {
    let cases = [
        (json!({ "level": 0 }), Code::Basement, "level"),
        (json!({ "at": [1, 10] }), Code::OutsideLot, "at"),
        (json!({ "hieght": 2 }), Code::InvalidArgument, "hieght"),
        (json!({ "overhang": { "left": -1 } }), Code::InvalidArgument, "overhang.left"),
        (json!({ "overhang": { "lfet": 1 } }), Code::InvalidArgument, "overhang.lfet"),
        (json!({ "at": [1, "2"] }), Code::InvalidArgument, "at"),
        (json!({ "yaw": 30 }), Code::InvalidArgument, "yaw"),
        (json!({ "kind": "igloo" }), Code::InvalidArgument, "kind"),
        (json!({ "material": "slate #12" }), Code::InvalidArgument, "material"),
        (json!({ "height": 2, "pitch": 30 }), Code::InvalidArgument, "pitch"),
        (json!({ "left": 0, "right": 0 }), Code::InvalidArgument, "left"),
        (json!({ "level": 31 }), Code::InvalidArgument, "level"),
    ];
    let mut plot = Plot::new();
    for (fields, code, field) in cases {
        let error =
            plot.try_add("roof", with(json!({ "kind": "gable", "at": [10, 10], "level": 2 }), fields)).unwrap_err();
        assert_eq!((error.code, error.field.as_deref()), (code, Some(field)), "{error}");
    }
    assert_eq!(plot.hash(), Plot::new().hash());
}

#[test]
fn deleting_a_roof_keeps_the_ceiling_below() {
    let mut plot = Plot::with_room(1, rect([4, 4], [10, 10]));
    let roof = plot.roof("gable", json!({ "at": [7, 7], "right": 6 }));
    assert_eq!(
        (plot.room_areas(2), plot.looking([12.0, 1.0, 7.0], [0.0, 1.0, 0.0])),
        (vec![54.0], Some(Surface::Floor))
    );
    plot.remove(roof);
    assert_eq!(plot.looking([7.0, 1.0, 7.0], [0.0, 1.0, 0.0]), Some(Surface::Floor));
    assert_eq!(plot.looking([12.0, 1.0, 7.0], [0.0, 1.0, 0.0]), None);
}

#[test]
fn a_roof_without_its_gable_wall_has_no_room() {
    let (mut plot, id) = one("gable", json!({}));
    assert_eq!(plot.looking([10.0, 4.0, 10.0], [0.0, 0.0, 1.0]), Some(Surface::Wall));
    plot.update(id, json!({ "walls": ["front"] }));
    assert_eq!((plot.looking([10.0, 4.0, 10.0], [0.0, 0.0, 1.0]), plot.room_areas(2)), (None, vec![]));
}

#[test]
fn no_wall_pokes_through_its_roof_at_any_pitch() {
    for (kind, pitch) in
        KINDS.into_iter().filter(|&kind| kind != "flat").flat_map(|kind| [3, 45, 80].map(|pitch| (kind, pitch)))
    {
        let mut plot = Plot::new();
        let over_walls: Vec<(f64, f64)> = if matches!(kind, "conical" | "dome") {
            plot.round_room([10, 10], 3.0);
            (0..24).map(|step| (10.0 + heading(f64::from(step) * 15.3) * 3.08).into()).collect()
        } else {
            plot.room(1, rect([7, 7], [13, 13]));
            [6.91, 7.0, 7.09, 8.3, 10.0, 13.09]
                .into_iter()
                .flat_map(|x| [(x, 6.91), (x, 13.09), (6.91, x), (13.09, x)])
                .collect()
        };
        plot.roof(kind, json!({ "pitch": pitch, "overhang": 0.3, "thickness": 0.02 }));
        for (x, z) in over_walls {
            assert_eq!(plot.rain(x, z).surface, Surface::Roof, "{kind} at {pitch}°, over {x}, {z}");
        }
    }
}

#[test]
fn dormers_skylights_and_chimneys_cut_their_slope_and_go_with_their_roof() {
    let (mut plot, roof) = one("gable", json!({ "front": 6, "back": 6 }));
    let whole = plot.report().area;
    let skylight = plot.add("skylight", json!({ "at": [8.5, 10] }));
    assert_near(plot.report().area, whole - 0.8 * 1.2, 0.001);
    assert_eq!(plot.rain(8.5, 10.0).id, Some(skylight));
    let chimney = plot.add("chimney", json!({ "at": [10, 6] }));
    assert_eq!((plot.rain(10.0, 6.0).id, plot.report().lengths[&Abutment] > 2.8), (Some(chimney), true));
    for (kind, z) in [("gable", 8.0), ("hip", 11.0), ("shed", 14.0)] {
        let dormer = plot.add("dormer", json!({ "kind": kind, "at": [12.6, z] }));
        assert_eq!(
            plot.hit([11.9, 4.1, z + 0.2], [1.0, 0.0, 0.0]).map(|hit| (hit.surface, hit.id)),
            Some((Surface::Opening, Some(dormer))),
            "{kind}"
        );
    }
    assert!(
        directions(600)
            .all(|direction| plot.hit([11.9, 4.1, 8.0], direction).is_some_and(|hit| hit.surface != Surface::Ground))
    );
    assert_eq!(plot.try_add("dormer", json!({ "at": [9.5, 14] })).unwrap_err().code, Code::DoesNotFit);
    plot.run("moveRoof", json!({ "id": roof, "at": [15, 10] }));
    assert_eq!(plot.get(skylight)["at"], json!([13.5, 10]));
    plot.remove(roof);
    assert_eq!(plot.0.lot().entity_count(), 0);
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_roof_alone_shuts_its_attic_in(fields in strategies::roof()) {
        let mut plot = Plot::new();
        let id = plot.add("roof", fields.clone());
        prop_assert!(is_closed(&plot.slab(id)) && volume(&plot.slab(id)) > 0.0);
        for room in plot.0.scene().rooms.iter() {
            let inside = ridgepole::geometry::lift(room.region.inner_point(), room.floor + 0.02);
            prop_assert!(directions(100).all(|direction| plot.hit(inside, direction).is_some_and(|hit| hit.surface != Surface::Ground)));
        }
        prop_assert_eq!(plot.0.built().room_infos(None).len(), usize::from(fields["kind"] != "flat" || fields["knee"] != 0.0));
    }
}
