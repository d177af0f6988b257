use crate::plot::*;
use crate::strategies::config;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::construct::Surface;
use ridgepole::lot::Style;
use std::collections::BTreeMap;

const STYLES: [&str; 6] = ["cottage", "townhouse", "farmhouse", "chalet", "mediterranean", "modern"];

/// The area drawn in each material.
fn look(plot: &Plot) -> BTreeMap<String, i64> {
    let mut areas = BTreeMap::<String, f64>::new();
    for part in plot.0.scene().parts() {
        *areas.entry(part.material.to_string()).or_default() +=
            part.mesh.triangles().map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum::<f64>();
    }
    areas.into_iter().map(|(material, area)| (material, (area * 10.0 + 0.123) as i64)).collect()
}

#[test]
fn a_concave_storey_has_one_room_a_door_and_no_floor_in_the_notch() {
    let mut plot = Plot::new();
    plot.add(
        "building",
        json!({ "storeys": [{ "rings": [[[0, 0], [6, 0], [6, 6], [4, 6], [4, 2], [2, 2], [2, 6], [0, 6]]] }] }),
    );
    assert_eq!(
        (plot.room_areas(1), plot.looking([3.0, 1.0, 4.0], [0.0, -1.0, 0.0])),
        (vec![28.0], Some(Surface::Ground))
    );
    assert_eq!(plot.0.scene().parts().filter(|part| part.group == "leaf").count(), 1);
}

#[test]
fn made_editable_it_looks_the_same_in_every_style_and_is_one_step() {
    let mut looks = Vec::new();
    for style in STYLES {
        let (mut plot, hole) = (Plot::new(), rect([8, 8], [11, 11]));
        let storeys = json!([{ "rings": [rect([4, 4], [20, 15]), hole] }, { "rings": [rect([4, 4], [15, 15]), hole] }]);
        let id = plot.add("building", json!({ "storeys": storeys, "style": style, "storeyHeight": 3.3 }));
        let (before, hash) = (look(&plot), plot.hash());
        plot.run("makeEditable", json!({ "id": id }));
        assert_eq!((look(&plot.reloaded()), plot.rain(9.5, 9.5).surface), (before.clone(), Surface::Ground), "{style}");
        assert!(plot.0.undo().unwrap() && plot.hash() == hash && !looks.contains(&before));
        looks.push(before);
    }
}

#[test]
fn a_saved_style_travels_in_the_file_and_dresses_a_house_built_by_hand() {
    let mut plot = Plot::with_room(1, rect([7, 7], [13, 13]));
    plot.roof("gable", json!({}));
    let mut parts = json!(Style::built_in()[0].parts);
    parts["storeys"][0]["wall"] = json!("log #112233");
    plot.run("defineStyle", json!({ "name": "mine", "parts": parts }));
    let mut plot = plot.reloaded();
    plot.run("applyStyle", json!({ "style": "mine", "at": [10, 10] }));
    assert_eq!(
        [plot.hit([0.0, 1.0, 10.0], [1.0, 0.0, 0.0]).unwrap(), plot.rain(9.0, 9.0)].map(|hit| hit.material.to_string()),
        ["log #112233", "thatch"]
    );
}

#[test]
fn a_storey_that_rises_out_of_a_roof_is_dressed_and_painted_as_the_outside() {
    let mut plot = Plot::with_room(1, rect([4, 4], [20, 10]));
    plot.room(2, rect([4, 4], [10, 10]));
    plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [15, 7] }, "pitch": 15 }));
    let over_the_wing = |plot: &Plot| plot.hit([14.0, 5.5, 7.0], [-1.0, 0.0, 0.0]).unwrap().material.to_string();
    plot.run("applyStyle", json!({ "style": "farmhouse", "at": [4, 7] }));
    assert_eq!(over_the_wing(&plot), "siding #eeeee8");
    plot.run("paintWall", json!({ "level": 1, "at": [3.8, 7], "material": "brick", "fill": true }));
    assert_eq!(over_the_wing(&plot), "brick");
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn rain_never_gets_into_a_building(storeys in vec(([6..12, 6..12], [3..10, 3..10], proptest::bool::weighted(0.2)), 1..4), style in select(&STYLES[..])) {
        let mut plot = Plot::new();
        let storeys: Vec<Value> = storeys.into_iter().map(|([x, z], [width, depth], smooth)| json!({ "rings": [rect([x, z], [x + width, z + depth])], "smooth": smooth })).collect();
        plot.add("building", json!({ "storeys": storeys, "style": style }));
        for room in plot.0.scene().rooms.iter().filter(|room| !room.is_roof_room()) {
            for point in room.region.corners().map(|corner| corner.lerp(room.region.inner_point(), 0.13)) {
                prop_assert!(plot.rain(point.x, point.y).point[1] > room.top - 1e-3);
            }
        }
    }
}

#[test]
fn in_a_terrace_each_house_has_its_own_door_and_nothing_opens_next_door() {
    let mut plot = Plot::new();
    let houses =
        [2, 7, 12].map(|x| plot.add("building", json!({ "storeys": [{ "rings": [rect([x, 2], [x + 5, 14])] }] })));
    let scene = plot.0.scene();
    let holes = || scene.holes.iter();
    assert_eq!(holes().filter(|hole| hole.bottom == 0.0).map(|hole| hole.owner).collect::<Vec<_>>(), houses);
    assert!(holes().all(|hole| ![7.0, 12.0].contains(&hole.line.middle().x)));
}

#[test]
fn floors_and_terraces_are_tiled_by_the_segment() {
    let mut plot = Plot::new();
    let storeys = json!([{ "rings": [[[2, 2], [14, 3], [9, 13]]] }, { "rings": [[[5, 4], [11, 4], [9, 9]]] }]);
    let id = plot.add("building", json!({ "storeys": storeys, "segment": 2 }));
    let floor = plot.mesh_where(id, |part| part.group == "floor" && part.level == 2);
    assert!(floor.triangles().all(|[a, b, c]| (a.max(b).max(c) - a.min(b).min(c)).max_element() < 2.001));
    assert_near(floor.triangles().map(|[a, b, c]| (b - a).cross(c - a).y / 2.0).sum(), 62.5, 0.01);
}
