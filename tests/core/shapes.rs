use crate::plot::*;
use crate::strategies::config;
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::construct::buildable;
use ridgepole::construct::shape::Polygons;
use ridgepole::geometry::{Box3, Mesh, V3};
use std::collections::BTreeSet;

const KINDS: [&str; 12] =
    ["box", "plane", "cylinder", "cone", "sphere", "capsule", "torus", "stairs", "ramp", "arch", "door-frame", "pipe"];

fn make(entity_type: &str, fields: Value) -> (Plot, Polygons, f64) {
    let mut plot = Plot::new();
    let place = if entity_type == "shape" { json!({ "level": 1, "at": [0, 0] }) } else { json!({ "level": 1 }) };
    let id = plot.add(entity_type, with(place, fields));
    let (polygons, volume) = (
        buildable(plot.0.lot().entity(id).unwrap()).block(plot.0.settings()).unwrap().polygons(),
        volume(&plot.mesh_where(id, |_| true)),
    );
    (plot, polygons, volume)
}

#[test]
fn stairs_have_treads_on_top_and_risers_in_front() {
    let (_, polygons, volume) = make("shape", json!({ "kind": "stairs", "size": [2, 3, 6], "steps": 6 }));
    assert_near(volume, 21.0, 1e-9);
    assert_eq!(["top", "front"].map(|group| polygons.faces.iter().filter(|face| face.group == group).count()), [6, 6]);
}

#[test]
fn a_door_frame_leaves_its_opening() {
    assert_near(
        make("shape", json!({ "kind": "door-frame", "size": [4, 3, 0.4], "thickness": 0.5, "inner": 0.5 })).2,
        2.8,
        1e-9,
    );
}

#[test]
fn an_outline_is_pulled_up_either_way_round() {
    let mut outline = vec![[0, 0], [5, 0], [5, 2], [2, 2], [2, 4], [0, 4]];
    for _ in 0..2 {
        let (_, polygons, volume) = make("poly-shape", json!({ "outline": outline, "height": 3 }));
        assert_eq!((volume.round(), polygons.faces.len(), polygons.vertices.len()), (42.0, 8, 12));
        outline.reverse();
    }
}

#[test]
fn numbers_are_clamped_and_a_painted_group_survives_them() {
    let (mut plot, ..) =
        make("shape", json!({ "kind": "torus", "size": [-1, 1, 1], "sides": 900, "steps": 0, "inner": 3 }));
    assert_eq!(
        ["size", "sides", "steps", "inner"].map(|key| plot.get(1)[key].clone()),
        [json!([0.001, 1, 1]), json!(256), json!(3), json!(0.49)]
    );
    plot.update(1, json!({ "kind": "cylinder" }));
    plot.run("paint", json!({ "id": 1, "group": "top", "material": "brick" }));
    plot.update(1, json!({ "sides": 5, "size": [2, 2, 2] }));
    assert_eq!(plot.rain(0.0, 0.0).material.to_string(), "brick");
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_shape_is_closed_faces_outward_and_fills_its_box(
        kind in select(&KINDS[..]),
        size in [select(&[-1.0, 0.002, 0.4, 1.0, 2.0, 37.0][..]), select(&[0.0, 0.4, 1.0, 2.0, 90.0][..]), select(&[0.0, 1.0, 2.0, 5.5][..])],
        counts in [-2..40, -2..20],
        shares in [-1.0..5.0, -0.5..1.5],
    ) {
        let (plot, polygons, volume) = make("shape", json!({ "kind": kind, "size": size, "sides": counts[0], "steps": counts[1], "thickness": shares[0], "inner": shares[1] }));
        let (bounds, size) = (Box3::around(polygons.vertices.iter().copied()), V3::from(serde_json::from_value::<[f64; 3]>(plot.get(1)["size"].clone()).unwrap()));
        prop_assert!((bounds.max - bounds.min).abs_diff_eq(size, 1e-9) && bounds.centre().abs_diff_eq(V3::Y * size.y / 2.0, 1e-9));
        prop_assert!(polygons.faces.iter().all(|face| Mesh::area_vector(&polygons.points(face)).length() > 1e-15));
        let edges: Vec<(usize, usize)> = polygons.faces.iter().flat_map(|face| face.corners.iter().copied().zip(face.corners.iter().copied().cycle().skip(1))).collect();
        let unique: BTreeSet<_> = edges.iter().copied().collect();
        prop_assert!(kind == "plane" || (volume > 0.0 && unique.len() == edges.len() && edges.iter().all(|&(a, b)| unique.contains(&(b, a)))));
    }
}

#[test]
fn a_tilted_shape_keeps_its_volume_and_rests_on_its_floor() {
    let fields = json!({ "kind": "box", "at": [10, 10], "size": [2, 4, 1], "yaw": 17, "tilt": 90 });
    let (plot, _, volume) = make("shape", fields);
    assert_near(volume, 8.0, 1e-9);
    assert_near(plot.bounds(1).min.y, 0.0, 1e-9);
    assert_near(plot.bounds(1).max.y, 1.0, 1e-9);
}

#[test]
fn a_door_that_is_aimed_at_a_box_goes_through_it_and_not_into_a_far_wall() {
    let mut hands = crate::hands::Hands::on(Plot::with_room(1, rect([2, 2], [8, 8])));
    let block = hands.plot.add("shape", json!({ "kind": "box", "level": 1, "at": [16, 16], "size": [4, 3, 0.5] }));
    hands.tool("door").click([17.0, 1.0, 16.25]);
    let (door, plot) = (block + 1, &mut hands.plot);
    let ([width, height], cut) =
        (["width", "height"].map(|key| plot.get(door)[key].as_f64().unwrap()), plot.mesh_where(block, |_| true));
    assert_eq!(plot.get(door)["host"], json!(block));
    assert!(is_closed(&cut));
    assert_near(volume(&cut), (12.0 - width * height) * 0.5, 1e-4);

    plot.add("shape", json!({ "kind": "box", "level": 1, "at": [4, 13] }));
    let near_box = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [4, 11] }));
    assert_eq!(plot.get(near_box)["host"], json!(plot.wall_at(4, 8)), "a point near a shape still finds its wall");
    plot.update(block, json!({ "size": [2, 3, 0.5] }));
    assert_eq!((plot.problems(), &plot.get(door)["offset"]), (Vec::new(), &json!([0.5, 0.25])));
    plot.0.undo().unwrap();
    plot.update(block, json!({ "at": [20, 20], "yaw": 90 }));
    assert!(plot.bounds(door).centre().with_y(0.0).distance(V3::new(20.0, 0.0, 21.0)) < 0.3);
    plot.assert_is_as_fresh();
}

#[test]
fn a_window_leaves_a_round_or_tilted_shape_closed() {
    for fields in
        [json!({ "kind": "cylinder" }), json!({ "kind": "pipe" }), json!({ "kind": "box", "tilt": 12, "yaw": 30 })]
    {
        let mut plot = Plot::new();
        let shape = plot.add("shape", with(json!({ "level": 1, "at": [16, 16], "size": [3, 4, 3] }), fields.clone()));
        let whole = volume(&plot.mesh_where(shape, |_| true));
        plot.add("opening", json!({ "kind": "window", "level": 1, "at": [16, 17.6] }));
        let cut = plot.mesh_where(shape, |_| true);
        assert!(plot.problems().is_empty() && is_closed(&cut) && volume(&cut) < whole - 0.1, "{fields}");
    }
}

#[test]
fn a_marker_has_a_name_and_a_direction_and_no_body() {
    let mut hands = crate::hands::Hands::on(Plot::new());
    hands.tool("marker").drag([16.0, 0.0, 16.0], [19.0, 0.0, 16.0]).plot.update(1, json!({ "name": "Start" }));
    assert_eq!((&hands.plot.get(1)["yaw"], hands.plot.0.scene().parts().count()), (&json!(90), 0));
    let status = hands.tool("select").input("selection", json!([])).click([16.0, 0.0, 16.0]).status();
    assert_eq!((status.selection.ids, status.overlay.captions[0].text.to_string()), (vec![1], "Start".into()));
}
