use crate::hands::Hands;
use crate::plot::*;

#[test]
fn a_drag_draws_a_footprint_anchored_near_its_centre() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("hip").drag([10.2, 0.0, 12.1], [18.1, 0.0, 15.9]);
    assert_eq!(hands.selected(&["at", "level", "front", "back", "left", "right"]), json!([[14, 14], 1, 2, 2, 4, 4]));
    assert_eq!(json!(hands.status().tool), "select");
}

#[test]
fn pointing_at_a_wall_puts_the_roof_on_the_level_above() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 18])));
    hands.tool("gable").drag([12.0, 3.0, 12.0], [18.0, 3.0, 18.0]);
    assert_eq!(
        (hands.selected(&["kind", "at", "level", "left"]), hands.status().viewing.level),
        (json!(["gable", [15, 15], 2, 3]), 1)
    );
}

#[test]
fn a_roof_drawn_against_a_wall_is_a_lean_to() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 18])));
    hands.tool("gable").drag([13.0, 0.0, 21.0], [17.0, 0.0, 18.2]);
    assert_eq!(hands.selected(&["kind", "yaw", "walls", "pitch"]), json!(["shed", 0, [], 8]));
}

#[test]
fn a_refused_roof_says_why_and_is_not_placed() {
    let mut hands = Hands::on(Plot::new());
    assert!(hands.tool("gable").point([1.0, 0.0, 16.0]).status().refusal.unwrap().reason.contains("leave the lot"));
    assert!(
        hands.input("level", json!(0)).click([16.0, -3.0, 16.0]).status().refusal.unwrap().reason.contains("basement")
    );
    assert_eq!(hands.plot.0.lot().entity_count(), 0);
}

#[test]
fn a_handle_moves_smoothly_snaps_on_release_and_is_cancelled_by_escape() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("gable").click([16.0, 0.0, 16.0]);
    let before = hands.plot.hash();
    hands.hold([19.0, 0.0, 16.0], [20.7, 0.0, 16.0]);
    assert_near(hands.editor.picture(&mut hands.plot.0).scene.bounds(&|_| true).max.x, 21.2, 0.01);
    assert!(hands.status().overlay.dimensions.iter().any(|dimension| dimension.length == 8.0));
    assert_eq!(hands.input("escape", Value::Null).input("release", Value::Null).plot.hash(), before);
    hands.drag([19.0, 0.0, 16.0], [20.7, 0.0, 16.0]).drag([17.0, 3.0, 16.0], [17.0, -4.0, 16.0]);
    assert_eq!(hands.selected(&["right", "height"]), json!([5, 0.5]));
    assert_eq!(hands.input("undo", Value::Null).input("undo", Value::Null).plot.hash(), before);
}

#[test]
fn walls_go_in_eight_directions_and_what_is_hidden_cannot_be_picked() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("wall").drag([12.0, 0.0, 12.0], [16.3, 0.0, 15.6]);
    assert_eq!(hands.plot.get(1)["to"], json!([16, 16]));
    hands.tool("select");
    assert_eq!(hands.click([14.0, 2.0, 14.0]).status().selection.ids, [1]);
    assert!(
        hands
            .input("selection", json!([]))
            .input("wallMode", json!("down"))
            .click([14.0, 2.0, 14.0])
            .status()
            .selection
            .ids
            .is_empty()
    );
}

#[test]
fn a_poly_shape_is_clicked_out_and_pulled_up_but_may_not_cross_itself() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("poly-shape").click([12.0, 0.0, 12.0]).click([18.0, 0.0, 12.0]).click([18.0, 0.0, 18.0]);
    assert!(hands.click([14.0, 0.0, 9.0]).status().refusal.is_some());
    hands.click([12.0, 0.0, 18.0]).click([12.0, 0.0, 12.0]).click([12.0, 2.0, 12.0]);
    assert_eq!(hands.selected(&["outline", "height"]), json!([[[12, 12], [18, 12], [18, 18], [12, 18]], 2]));
}

#[test]
fn the_foot_of_an_upper_wall_is_the_corner_of_a_lower_wing() {
    let mut plot = Plot::with_room(1, rect([10, 10], [22, 18]));
    plot.room(2, rect([10, 10], [16, 18]));
    let mut hands = Hands::on(plot);
    hands.tool("gable").drag([16.1, 3.1, 10.2], [22.0, 3.0, 18.0]);
    assert_eq!(hands.selected(&["kind", "level", "at"]), json!(["gable", 2, [19, 14]]));
}

#[test]
fn a_porch_drawn_from_a_wall_stays_on_its_storey_and_a_column_stands_under_it() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 18])));
    hands.tool("shed").drag([13.0, 2.0, 18.1], [17.0, 0.0, 21.0]);
    assert_eq!(hands.selected(&["level", "left", "right", "front", "back"]), json!([1, 2, 2, 2, 1]));
    hands.input("level", json!(2)).tool("column").click([17.0, 0.0, 21.0]);
    assert_eq!([&hands.plot.get(6)["level"], &hands.plot.get(6)["at"]], [&json!(1), &json!([17, 21])]);
}

#[test]
fn a_door_that_was_just_placed_is_not_refused_as_a_second_one() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 18])));
    hands.tool("door");
    assert_eq!(hands.click([15.0, 1.0, 18.1]).status().refusal, None);
    assert!(hands.point([15.1, 1.0, 18.1]).status().refusal.is_some());
}

#[test]
fn a_shape_is_resized_lifted_and_turned_by_its_handles() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("box").click([16.0, 0.0, 16.0]);
    hands.drag([17.0, 0.0, 16.0], [19.0, 0.0, 16.0]).drag([17.0, 2.9, 16.0], [17.0, 3.9, 16.0]);
    hands.drag([19.5, 1.0, 17.5], [15.5, 1.0, 18.5]);
    assert_eq!(hands.selected(&["size", "at", "elevation", "yaw"]), json!([[4, 2, 2], [17, 16], 1, 90]));
}

#[test]
fn a_chimney_slides_over_its_roof() {
    let mut plot = Plot::new();
    plot.roof("gable", json!({ "level": 1, "at": [16, 16] }));
    plot.add("chimney", json!({ "at": [17.5, 15] }));
    let mut hands = Hands::on(plot);
    hands.drag([17.8, 1.7, 15.0], [17.8, 1.7, 17.0]);
    assert_eq!(hands.selected(&["type", "at"]), json!(["chimney", [17.5, 17]]));
}

#[test]
fn a_click_anywhere_along_an_auto_roofs_edge_switches_it() {
    let mut hands = Hands::on(Plot::with_room(1, rect([10, 12], [20, 18])));
    hands.tool("auto-roof").click([15.0, 3.0, 15.0]).click([18.0, 3.15, 18.0]);
    assert_eq!(hands.selected(&["edges"]), json!([[{ "at": [15, 18], "gable": true }]]));
}

#[test]
fn a_brush_passes_through_a_roof_and_can_be_aimed_at_the_centre_of_the_view() {
    let brush = |more: Value| with(json!({ "spec": { "radius": 1, "strength": 1 } }), more);
    let mut hands = Hands::on(Plot::new());
    hands.plot.roof("gable", json!({ "level": 1 }));
    hands.tool_with("raise", brush(json!({}))).click([10.0, 0.0, 10.0]);
    hands.tool_with("raise", brush(json!({ "centred": true, "reach": 10 }))).click([20.0, 0.0, 20.0]);
    hands.tool_with("raise", brush(json!({ "centred": true }))).click([20.0, 0.0, 20.0]);
    assert_eq!([10.0, 16.0, 20.0].map(|at| hands.plot.height(at, at)), [1.0, 1.0, 0.0]);
}

fn two_storeys() -> Hands {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    plot.room(2, rect([10, 10], [18, 16]));
    Hands::on(plot)
}

#[test]
fn a_deck_goes_on_the_ground_unless_an_upper_level_is_there_to_hold_it() {
    let mut hands = two_storeys();
    hands.input("level", json!(2)).tool("floor");
    hands.click([12.5, 0.0, 20.5]).click([18.5, 3.0, 15.5]);
    assert_eq!(
        [hands.plot.rain(12.5, 20.5), hands.plot.rain(18.5, 15.5)].map(|hit| (hit.group, hit.point[1])),
        [("floor".into(), 0.0), ("floor".into(), 3.0)]
    );
}

#[test]
fn a_porch_dragged_from_a_column_keeps_below_the_upper_windows_and_lifts_off_in_a_cutaway() {
    let mut hands = two_storeys();
    hands.plot.add("column", json!({ "level": 1, "at": [11, 20] }));
    hands
        .input("level", json!(3))
        .input("showAllLevels", json!(true))
        .tool("shed")
        .drag([11.0, 3.0, 20.0], [17.0, 3.0, 16.1]);
    assert_eq!(hands.selected(&["level", "walls"]), json!([1, []]));
    assert!((3.0..3.7).contains(&hands.plot.rain(14.0, 16.15).point[1]));
    let porch = hands.status().selection.ids;
    assert_eq!(hands.click([14.0, 2.7, 19.0]).status().selection.ids, porch);
    assert_ne!(hands.input("wallMode", json!("cutaway")).click([14.0, 2.7, 19.0]).status().selection.ids, porch);
}

#[test]
fn a_window_slides_into_the_gap_that_it_is_aimed_at() {
    let mut hands = Hands::on(Plot::with_room(1, rect([10, 10], [20, 16])));
    for x in [13.0, 15.5] {
        hands.plot.add("opening", json!({ "kind": "window", "level": 1, "at": [x, 16], "width": 1.2 }));
    }
    let middles = |hands: &Hands| {
        let scene = hands.plot.0.scene();
        let holes = scene.holes.iter().filter(|hole| hole.fits);
        let mut middles: Vec<i64> = holes.map(|hole| (hole.line.middle().x * 1000.0).round() as i64).collect();
        middles.sort_unstable();
        middles
    };
    hands.input("wallMode", json!("up")).tool("window");
    // Between two others, at a corner, where the grid's place is free, and on a window.
    for x in [14.1, 19.9, 17.9, 13.0] {
        hands.click([x, 1.4, 16.1]);
    }
    assert_eq!(middles(&hands), [13_000, 14_250, 15_500, 18_000, 19_225]);
}

#[test]
fn a_tool_that_is_taken_after_an_edit_objects_to_nothing_until_the_pointer_moves() {
    let mut hands = Hands::on(Plot::with_room(1, rect([10, 10], [20, 16])));
    hands.input("wallMode", json!("up")).tool("door").click([15.0, 1.0, 16.1]).tool("window");
    assert!(hands.status().refusal.is_none());
    assert!(hands.click([15.0, 1.1, 16.1]).status().refusal.is_some());
}

#[test]
fn a_roof_can_cover_the_room_under_it_and_its_gables_match_the_walls() {
    let mut hands = Hands::on(Plot::with_room(1, rect([10, 10], [19, 16])));
    hands.plot.run("paintWall", json!({ "level": 1, "at": [9.8, 12], "material": "brick", "fill": true }));
    let pixel = hands.editor.project(&hands.plot.0, [12.0, 3.0, 12.0].into()).0;
    hands
        .tool("gable")
        .input("move", json!([pixel.to_array(), { "more": true }]))
        .input("press", Value::Null)
        .input("release", Value::Null);
    assert_eq!(hands.selected(&["level", "yaw", "wallMaterial"]), json!([2, 90, "brick"]));
    assert_eq!(hands.plot.room_areas(2), [54.0]);
}

#[test]
fn an_edge_that_becomes_a_gable_has_the_outsides_paint_and_a_covered_edge_has_no_handle() {
    let mut plot = Plot::with_room(1, rect([10, 10], [22, 16]));
    plot.room(2, rect([10, 10], [19, 16]));
    let roof = plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [21, 12] } }));
    plot.run("paintWall", json!({ "level": 1, "at": [9.8, 12], "material": "brick", "fill": true }));
    let mut hands = Hands::on(plot);
    let handles = hands.input("selection", json!([roof])).status().overlay.handles;
    assert_eq!(handles.iter().filter(|handle| handle.name.starts_with("edge")).count(), 1);
    hands.click([22.0, 3.0, 13.0]);
    assert_eq!(hands.plot.hit([30.0, 4.0, 13.0], [-1.0, 0.0, 0.0]).unwrap().material.to_string(), "brick");
}

#[test]
fn stairs_are_refused_through_a_wall_but_not_along_one() {
    let mut hands = Hands::on(Plot::with_room(1, rect([10, 10], [18, 16])));
    hands.tool("stairs");
    assert!(hands.point([14.5, 0.0, 12.0]).status().refusal.unwrap().reason.contains("through a wall"));
    assert_eq!(hands.input("wallMode", json!("down")).point([10.5, 0.0, 14.0]).status().refusal, None);
}

#[test]
fn a_click_roofs_the_room_under_it_at_the_usual_pitch_and_leaves_the_level() {
    let mut hands = Hands::on(Plot::with_room(1, rect([14, 14], [17, 16])));
    hands.tool("gable").click([15.5, 2.0, 16.1]);
    let id = hands.status().selection.ids[0];
    let ring = hands.plot.0.lot().entity(id).unwrap().corners(hands.plot.0.settings());
    assert_eq!(ridgepole::geometry::Rect::around(ring), ridgepole::geometry::Rect::new([14.0, 17.0], [14.0, 16.0]));
    assert_eq!(hands.selected(&["pitch"]), json!([45]));
    let status = hands.status();
    assert_eq!((status.viewing.level, status.viewing.show_all_levels, status.tool.as_str()), (1, true, "select"));
}

#[test]
fn a_click_on_a_roof_changes_its_kind_and_a_room_under_an_auto_roof_takes_no_second() {
    let mut plot = Plot::with_room(1, rect([4, 12], [10, 18]));
    plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [6, 14] } }));
    let roof = plot.roof("gable", json!({ "at": [20, 16] }));
    let on_slope = plot.rain(21.5, 16.0).point;
    let mut hands = Hands::on(plot);
    hands.tool("hip").click(on_slope);
    assert_eq!((hands.status().selection.ids, hands.selected(&["kind"])), (vec![roof], json!(["hip"])));
    let before = hands.plot.hash();
    hands.input("stepLevel", json!(0)).tool("gable").click([7.0, 1.5, 18.1]);
    assert!(hands.status().refusal.is_some() && hands.plot.hash() == before);
}

#[test]
fn a_wall_that_is_drawn_square_is_not_pulled_to_the_middle_of_another() {
    let mut hands = Hands::on(Plot::with_room(1, rect([10.0, 10.0], [20.3, 18.0])));
    hands.input("planView", json!(true)).input("ruler", json!({ "units": "metric", "step": 0.25, "faces": "centre" }));
    hands.tool("wall").drag([15.0, 0.0, 12.0], [15.0, 0.0, 18.0]);
    assert_eq!(hands.plot.get(hands.plot.wall_at(15, 14))["to"], json!([15, 18]));
}

#[test]
fn a_drag_on_a_pond_leaves_it_in_its_hollow() {
    let mut plot = Plot::new();
    plot.run("digPond", json!({ "outline": rect([12, 12], [20, 18]) }));
    let mut hands = Hands::on(plot);
    let before = hands.plot.hash();
    hands.click([14.0, -0.15, 14.0]).drag([14.0, -0.15, 14.0], [6.0, 0.0, 6.0]);
    assert_eq!((hands.status().selection.ids.len(), hands.plot.hash()), (1, before));
}
