//! Typed sizes, dimensions, snapping, the tape, the plan view and tracing.

use crate::hands::Hands;
use crate::plot::*;
use ridgepole::geometry::{Box3, Rect};

const FOOT: f64 = 0.3048;
const SIXTEENTH: f64 = FOOT / 12.0 / 16.0;

impl Hands {
    fn measuring(&mut self, units: &str, step: Option<f64>, faces: &str) -> &mut Self {
        self.input("ruler", json!({ "units": units, "step": step, "faces": faces }))
    }

    fn dimensions(&mut self) -> Vec<f64> {
        let shown = self.status().overlay.dimensions;
        let mut lengths: Vec<f64> = shown.iter().map(|dimension| (dimension.length * 1e3).round() / 1e3).collect();
        lengths.sort_by(f64::total_cmp);
        lengths
    }

    fn type_over(&mut self, shown: f64, length: f64) -> &mut Self {
        let mut all = self.status().overlay.dimensions.into_iter();
        let name = all.find(|dimension| (dimension.length - shown).abs() < 0.002).expect("it is shown").name;
        self.input("setDimension", json!([name, length]))
    }

    fn captions(&mut self) -> Vec<String> {
        self.status().overlay.captions.into_iter().map(|caption| caption.text.to_string()).collect()
    }
}

/// The box round the walls of a level, without their ornament.
fn walls_box(plot: &Plot, level: u8) -> Box3 {
    let walls = plot.0.walls_near(level, Rect::EVERYWHERE);
    let meshes: Vec<_> = walls.iter().map(|(id, _)| plot.mesh_where(*id, |part| !part.is_trim)).collect();
    Box3::around(meshes.iter().flat_map(|mesh| mesh.positions.iter().copied()))
}

#[test]
fn a_room_that_is_typed_to_its_outer_faces_measures_so() {
    let (width, depth) = (41.5 * FOOT, (28.0 + 1.0 / 3.0) * FOOT);
    let mut hands = Hands::on(Plot::new());
    hands.measuring("imperial", None, "outer").tool("room").hold([9.0, 0.0, 11.0], [13.0, 0.0, 14.0]);
    hands.enter([Some(width), Some(depth)]).input("release", Value::Null);
    let size = walls_box(&hands.plot, 1).size();
    assert_near(size.x, width, SIXTEENTH);
    assert_near(size.z, depth, SIXTEENTH);
    assert_eq!(hands.plot.0.lot().entity_count(), 4);
}

#[test]
fn sizes_that_are_typed_just_after_a_drag_replace_it_and_escape_keeps_it() {
    let mut hands = Hands::on(Plot::new());
    let empty = hands.plot.hash();
    hands.tool("room").drag([16.0, 0.0, 16.0], [13.0, 0.0, 19.0]);
    hands.typing([Some(9.0), None]).input("cancel", Value::Null);
    assert_eq!(hands.plot.room_areas(1), [9.0]);
    hands.input("undo", Value::Null).drag([16.0, 0.0, 16.0], [13.0, 0.0, 19.0]).enter([Some(5.25), None]);
    assert_eq!(hands.plot.room_areas(1), [15.75]);
    assert!(hands.plot.0.room_at(1, [11.0, 18.0].into()).is_some(), "it keeps the way that it was dragged");
    assert_eq!(hands.input("undo", Value::Null).plot.hash(), empty);
}

#[test]
fn a_size_that_cannot_be_built_says_why_and_can_be_typed_over() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("wall").hold([10.0, 0.0, 16.0], [14.0, 0.0, 16.0]).enter([Some(500.0), None]);
    assert!(hands.status().refusal.is_some() && hands.status().is_typing);
    hands.enter([Some(5.0), Some(180.0)]);
    assert_eq!(hands.plot.get(1)["to"], json!([10, 21]));
}

#[test]
fn every_tool_that_is_dragged_out_to_a_size_takes_it_typed() {
    for tool in ["wall", "fence", "room", "gable", "hip", "box", "pool", "floor", "building", "hedge", "flower-bed"] {
        let mut hands = Hands::on(Plot::new());
        hands.tool(tool).hold([12.0, 0.0, 12.0], [16.0, 0.0, 16.0]);
        assert!(!hands.status().sizes.is_empty(), "{tool} has no sizes");
        assert_near(hands.typing([Some(6.35), None]).status().sizes[0].value, 6.35, 0.001);
        let before = hands.plot.hash();
        hands.input("typing", json!("finish"));
        if tool == "box" {
            assert_eq!(hands.enter([Some(2.2), None]).selected(&["size"]), json!([[6.35, 2.2, 4]]));
        }
        assert_ne!(hands.plot.hash(), before, "{tool}");
    }
}

#[test]
fn a_handle_and_a_move_take_a_typed_size() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("gable").click([16.0, 0.0, 16.0]);
    hands.hold([19.0, 0.0, 16.0], [20.7, 0.0, 16.0]).enter([Some(7.35), None]);
    assert_eq!(hands.selected(&["left", "right"]), json!([3, 4.35]));
    hands.input("release", Value::Null).hold([15.0, 1.5, 17.5], [17.0, 1.5, 17.6]).enter([Some(1.25), None]);
    assert_eq!(hands.selected(&["at"]), json!([[17.25, 16]]));
}

#[test]
fn a_wall_that_is_given_a_length_keeps_its_rooms_closed_and_named() {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    plot.wall([14, 10], [14, 16]);
    plot.name_room([16, 12], "Kitchen");
    let front = plot.wall_at(12, 10);
    plot.run("setWallLength", json!({ "id": front, "length": 10.5 }));
    assert_eq!([&plot.get(front)["from"], &plot.get(front)["to"]], [&json!([10, 10]), &json!([20.5, 10])]);
    assert_eq!((plot.room_areas(1), plot.room_name(20, 12)), (vec![24.0, 39.0], Some("Kitchen".into())));
    assert_eq!(
        plot.attempt("setWallLength", json!({ "id": front, "length": 0 })).unwrap_err().field.as_deref(),
        Some("length")
    );
}

#[test]
fn a_rooms_dimensions_are_to_the_chosen_faces_and_can_be_typed_over() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 16])));
    hands.input("planView", json!(true)).click([15.0, 0.0, 14.0]);
    for (faces, expected) in [("centre", [4.0, 6.0]), ("outer", [4.2, 6.2]), ("inner", [3.8, 5.8])] {
        assert_eq!(hands.measuring("metric", None, faces).dimensions(), expected);
    }
    assert_eq!(hands.type_over(5.8, 7.0).dimensions(), [3.8, 7.0]);
    assert_near(hands.plot.room_areas(1)[0], 7.2 * 4.0, 1e-9);
}

#[test]
fn a_walls_and_a_whole_houses_dimensions_can_be_typed_over() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 16])));
    hands.plot.room(2, rect([12, 12], [18, 16]));
    let wall = hands.plot.wall_at(15, 16);
    hands.measuring("metric", None, "outer").input("level", json!(1)).input("selection", json!([wall]));
    hands.type_over(6.2, 8.2);
    assert_eq!([1, 2].map(|level| hands.plot.room_areas(level)), [[32.0]; 2]);
    hands.input("selectHouse", Value::Null).type_over(4.2, 5.2);
    assert_eq!([1, 2].map(|level| hands.plot.room_areas(level)), [[40.0]; 2]);
}

#[test]
fn the_imperial_grid_is_in_whole_feet_at_the_far_corner_of_a_large_lot() {
    let mut hands = Hands::on(Plot::new());
    hands.plot.run("configure", json!({ "width": 200, "depth": 200 }));
    hands.editor.set_camera(ridgepole::lot::json::read(&json!({ "target": [185, 0, 185] })).unwrap()).unwrap();
    hands.measuring("imperial", None, "centre").tool("wall").drag([180.0, 0.0, 190.0], [193.0, 0.0, 190.0]);
    let wall = hands.plot.get(1);
    let feet = [&wall["from"][0], &wall["to"][0], &wall["to"][1]].map(|metres| metres.as_f64().unwrap() / FOOT);
    std::iter::zip(feet, [591.0, 633.0, 623.0]).for_each(|(found, whole)| assert_near(found, whole, 0.0005 / FOOT));
}

#[test]
fn a_room_that_is_nudged_a_foot_at_a_time_stays_on_the_grid() {
    let mut hands = Hands::on(Plot::with_room(1, rect([0.0, 3.048], [3.048, 6.096])));
    hands.measuring("imperial", None, "centre").input("planView", json!(true)).input("reuse", json!("selectAll"));
    for _ in 0..50 {
        hands.input("nudge", json!(["", [1, 0]]));
    }
    assert_eq!(hands.plot.get(1)["from"], json!([15.24, 3.048]));
}

#[test]
fn the_snap_step_is_apart_from_the_tile() {
    let mut hands = Hands::on(Plot::new());
    hands.measuring("metric", Some(0.25), "centre").tool("room").drag([12.2, 0.0, 12.0], [16.7, 0.0, 15.45]);
    assert_eq!((hands.plot.room_areas(1), hands.plot.0.settings().tile.get()), (vec![4.5 * 3.5], 1.0));
}

#[test]
fn a_point_snaps_to_a_corner_a_middle_and_the_line_of_a_wall_that_is_off_the_grid_and_says_why() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12.3, 12.4], [17.3, 16.4])));
    hands.input("planView", json!(true)).tool("wall");
    let places = [([17.35, 16.45], "Corner", [17.3, 16.4]), ([14.75, 16.45], "Middle", [14.8, 16.4])];
    for ([x, z], reason, expected) in places.into_iter().chain([([20.0, 16.35], "In line", [20.0, 16.4])]) {
        assert!(hands.point([x, 0.0, z]).captions().contains(&reason.to_owned()), "{reason}");
        hands.drag([x, 0.0, z], [x, 0.0, 19.0]);
        let (_, drawn) = hands.plot.0.walls_near(1, Rect::square([x, 18.0].into(), 0.5)).remove(0);
        assert_eq!(drawn.from.get().to_array(), expected);
        hands.input("undo", Value::Null);
    }
}

#[test]
fn the_tape_measures_from_face_to_face_and_changes_nothing() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 16])));
    let before = hands.plot.hash();
    hands.input("planView", json!(true)).tool("tape").drag([12.12, 0.0, 12.12], [17.88, 0.0, 12.12]);
    let lengths: Vec<f64> =
        hands.status().overlay.labels.iter().filter(|label| !label.is_area).map(|label| label.value).collect();
    assert_eq!((lengths.len(), hands.plot.hash()), (1, before));
    assert_near(lengths[0], 5.8, 1e-6);
}

#[test]
fn the_plan_view_has_no_perspective_names_its_rooms_and_goes_back_to_the_view_before() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 16])));
    hands.plot.name_room([14, 14], "Hall");
    let look = |hands: &mut Hands| {
        let viewing = hands.status().viewing;
        (viewing.camera.bearing, viewing.camera.tilt, viewing.wall_mode, viewing.show_all_levels)
    };
    let before = look(&mut hands);
    hands.input("planView", json!(true));
    let [foot, top] = [0.0, 3.0].map(|height| hands.editor.project(&hands.plot.0, [12.0, height, 12.0].into()).0);
    assert!(foot.distance(top) < 1e-6);
    assert_eq!((hands.captions(), hands.dimensions()), (vec!["Hall".into()], vec![4.0, 6.0]));
    assert_eq!(hands.status().overlay.labels[0].value, 24.0);
    assert_eq!(look(hands.input("planView", json!(false))), before);
}

#[test]
fn doors_windows_furniture_paint_and_roofs_are_placed_in_the_plan_view() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 16])));
    hands.input("planView", json!(true));
    hands.tool("door").click([13.5, 0.0, 16.05]).tool("window").click([16.0, 0.0, 12.0]);
    hands.tool_with("object", json!({ "spec": { "kind": "sofa" } })).click([15.0, 0.0, 14.0]);
    hands.tool_with("paint", json!({ "material": "brick" })).click([12.05, 0.0, 14.5]);
    hands.tool("gable").drag([12.0, 0.0, 12.0], [18.0, 0.0, 16.0]);
    let types: Vec<Value> = (5..=8).map(|id| hands.plot.get(id)["kind"].clone()).collect();
    assert_eq!(types, ["door", "window", "sofa", "gable"]);
    assert_eq!((&hands.plot.get(8)["level"], hands.plot.seen([13.0, 14.5], [-1, 0])), (&json!(2), json!("brick")));
}

#[test]
fn a_box_selects_what_is_wholly_in_it_and_a_drag_moves_all_of_that() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [16, 16])));
    hands.plot.wall([17, 12], [22, 12]);
    hands.input("planView", json!(true)).drag([11.0, 0.0, 11.0], [18.0, 0.0, 17.0]);
    assert_eq!(hands.status().selection.ids, [1, 2, 3, 4]);
    hands.drag([13.0, 0.0, 16.0], [13.0, 0.0, 18.0]);
    assert!(hands.plot.0.room_at(1, [14.0, 17.5].into()).is_some());
    assert_eq!(hands.input("reuse", json!("selectAll")).status().selection.ids.len(), 5);
}

#[test]
fn a_picture_is_scaled_by_two_points_and_is_no_part_of_what_is_built() {
    let mut hands = Hands::on(Plot::new());
    let picture = hands.plot.add("tracing", json!({ "image": DOT, "at": [16, 16], "width": 10 }));
    hands.input("planView", json!(true)).tool("scale-picture").drag([14.0, 0.0, 16.0], [18.0, 0.0, 16.0]);
    assert!(hands.status().is_typing);
    hands.enter([Some(6.0), None]);
    assert_eq!((&hands.plot.get(picture)["width"], hands.plot.0.scene().parts().count()), (&json!(15), 0));
    hands.tool("room").drag([12.0, 0.0, 12.0], [18.0, 0.0, 16.0]);
    assert_eq!(hands.plot.room_areas(1), [24.0]);
    hands.plot.assert_is_as_fresh();
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_with_the_cause() {
    let cases = [
        ("plan.png", "data: URL"),
        ("data:image/gif;base64,R0lGODlh", "neither PNG nor JPEG"),
        (&DOT[..62], "end of file"),
    ];
    for (image, cause) in cases {
        let error = Plot::new().try_add("tracing", json!({ "image": image, "at": [16, 16] })).unwrap_err();
        assert!(error.field.as_deref() == Some("image") && error.reason.contains(cause), "{error:?}");
    }
}

#[test]
fn an_arrow_sets_true_north() {
    let mut hands = Hands::on(Plot::new());
    hands.input("planView", json!(true)).tool("north").drag([16.0, 0.0, 16.0], [20.0, 0.0, 16.0]);
    assert_eq!(hands.plot.0.settings().north.get(), 270.0);
    assert_near(hands.status().overlay.north.unwrap().rem_euclid(360.0), 90.0, 1e-6);
}

#[test]
fn a_rooms_area_is_between_the_chosen_faces() {
    let outline = json!([[12, 12], [18, 12], [18, 14], [15, 14], [15, 18], [12, 18]]);
    let mut hands = Hands::on(Plot::with_room(1, outline));
    hands.input("planView", json!(true)).click([13.0, 0.0, 13.0]);
    for (faces, expected) in [("centre", 24.0), ("outer", 26.44), ("inner", 21.64)] {
        let shown = hands.measuring("metric", None, faces).status().overlay.labels[0].value;
        assert_near(shown, expected, 1e-9);
        assert_eq!(hands.editor.offers(&hands.plot.0).measure, Some(shown));
    }
}

#[test]
fn a_dimension_of_the_plan_stretches_every_storey_and_room_along_that_side() {
    let mut plot = Plot::with_room(1, rect([12, 12], [18, 14]));
    plot.room(1, rect([12, 14], [18, 17]));
    plot.room(2, rect([12, 12], [18, 17]));
    let mut hands = Hands::on(plot);
    hands.input("planView", json!(true)).type_over(6.0, 8.0);
    assert_eq!([1, 2].map(|level| hands.plot.room_areas(level)), [vec![16.0, 24.0], vec![40.0]]);
}

#[test]
fn an_inner_wall_shows_how_far_it_is_from_the_walls_that_face_it_and_moves_to_a_typed_distance() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [20, 18])));
    let divider = hands.plot.wall([15, 12], [15, 18]);
    hands.measuring("metric", None, "inner").input("planView", json!(true)).input("selection", json!([divider]));
    assert_eq!(hands.dimensions()[..2], [2.8, 4.8]);
    assert_eq!(hands.type_over(2.8, 3.5).plot.get(divider)["from"], json!([15.7, 12]));
}

#[test]
fn the_plan_is_cut_through_its_level_again_after_a_roof_has_been_drawn() {
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 12], [18, 16])));
    let plan = hands.input("planView", json!(true)).status().viewing;
    hands.tool("gable").drag([12.0, 0.0, 12.0], [18.0, 0.0, 16.0]).status();
    assert_eq!(json!(hands.input("stepLevel", json!(-1)).status().viewing), json!(plan));
}
