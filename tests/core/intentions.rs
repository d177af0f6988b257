//! Tools do what was meant, also when the pointer is a little off.

use crate::hands::Hands;
use crate::plot::*;
use ridgepole::construct::roof::EdgeKind;
use ridgepole::editor::tools::Tool;
use ridgepole::geometry::ring;
use ridgepole::lot::{Control, Point};

fn house() -> Hands {
    Hands::on(Plot::with_room(1, rect([11, 13], [21, 19])))
}

fn red_lines(hands: &mut Hands) -> usize {
    hands.status().overlay.lines.iter().filter(|line| json!(line.tone) == "invalid").count()
}

#[test]
fn a_roof_that_is_begun_beside_a_house_goes_on_top_with_its_ridge_the_long_way() {
    let corners = [([10.8, 19.2], [21.0, 13.0]), ([21.2, 19.2], [11.0, 13.0]), ([10.8, 12.8], [21.2, 19.2])];
    for ([from_x, from_z], [to_x, to_z]) in corners {
        // The far corners' feet are hidden, so they are pointed at from above.
        let height = |z: f64| if z < 16.0 { 3.0 } else { 0.0 };
        let mut hands = house();
        hands.tool("gable").drag([from_x, height(from_z), from_z], [to_x, height(to_z), to_z]);
        let roof = hands.selected(&["kind", "level", "at", "yaw", "front", "left"]);
        assert_eq!(roof, json!(["gable", 2, [16, 16], 90, 5, 3]), "from {from_x}, {from_z}");
    }
}

#[test]
fn a_drag_away_from_a_wall_is_still_a_lean_to() {
    let mut hands = house();
    hands.tool("gable").drag([13.0, 0.0, 19.2], [17.0, 0.0, 22.0]);
    assert_eq!(hands.selected(&["kind", "level"]), json!(["shed", 1]));
}

#[test]
fn the_rooms_of_an_l_get_joined_ridges_in_either_order() {
    for rooms in [[[18.0, 13.0], [13.0, 18.0]], [[13.0, 18.0], [18.0, 13.0]]] {
        let mut hands = Hands::on(Plot::with_room(1, rect([10, 10], [22, 16])));
        hands.plot.room(1, rect([10, 16], [16, 21]));
        hands.input("topView", Value::Null).keys(json!({ "more": true }));
        for [x, z] in rooms {
            hands.tool("gable").click([x, 3.0, z]);
        }
        let lengths = hands.plot.report().lengths;
        assert_near(lengths[&EdgeKind::Ridge], 13.0 + 8.5, 0.01);
        assert!(lengths[&EdgeKind::Valley] > 10.0, "{lengths:?}");
    }
}

#[test]
fn a_room_on_the_grass_stands_on_the_grass_after_roofing() {
    let mut hands = house();
    hands.tool("auto-roof").click([16.0, 3.0, 16.0]);
    hands.input("stepLevel", json!(1)).tool("room").drag([21.0, 0.0, 21.0], [24.0, 0.0, 24.0]);
    assert_eq!((hands.plot.room_areas(1), hands.status().viewing.level), (vec![9.0, 60.0], 1));
}

#[test]
fn a_room_that_is_begun_on_an_open_ceiling_is_an_upper_storey() {
    let mut hands = house();
    hands.input("level", json!(2)).tool("room").drag([10.9, 3.0, 12.9], [15.0, 3.0, 20.0]);
    assert_eq!(hands.plot.room_areas(2), [28.0]);
}

#[test]
fn a_wing_and_a_deck_take_the_height_of_the_house_that_they_end_at() {
    let mut hands = house();
    hands.plot.run("raise", json!({ "ids": [1], "by": 0.6 }));
    hands.tool("room").drag([12.0, 0.0, 23.0], [15.0, 0.0, 19.1]);
    assert_eq!(hands.plot.0.room_at(1, [13.0, 21.0].into()).unwrap().floor, 0.6);
    hands.tool("deck").drag([20.5, 0.0, 22.5], [18.5, 0.0, 19.5]);
    assert_eq!(hands.plot.0.deck_at(1, [19.0, 21.0].into()).unwrap().storey.base.get(), 0.6);
}

#[test]
fn a_dragged_wall_takes_the_walls_on_top_along_while_they_show() {
    let mut hands = house();
    hands.plot.run("copyStorey", json!({ "level": 1 }));
    hands.drag([16.0, 1.0, 19.1], [16.0, 1.0, 21.1]);
    assert_eq!([1, 2].map(|level| hands.plot.room_areas(level)), [[80.0], [80.0]]);
    hands.input("stepLevel", json!(0)).drag([14.0, 1.0, 21.1], [14.0, 1.0, 22.1]);
    assert_eq!([1, 2].map(|level| hands.plot.room_areas(level)), [[90.0], [80.0]]);
}

#[test]
fn erase_takes_the_stretch_that_is_pointed_at_on_a_face() {
    let mut hands = house();
    hands.plot.wall([18, 13], [18, 19]);
    let stands_at = |hands: &Hands, x: f64| hands.plot.hit([x, 1.5, 25.0], [0.0, 0.0, -1.0]).unwrap().point[2] > 19.0;
    hands.tool("erase").drag([13.1, 1.8, 19.1], [14.9, 1.2, 19.1]);
    assert_eq!([12.5, 13.5, 14.5, 15.5].map(|x| stands_at(&hands, x)), [true, false, false, true]);
    hands.click([20.0, 2.0, 19.1]);
    assert_eq!([17.5, 18.5, 20.5].map(|x| stands_at(&hands, x)), [true, false, false]);
}

#[test]
fn escape_takes_back_a_stroke_and_leaves_nothing_to_redo() {
    let mut hands = Hands::on(Plot::new());
    let level = hands.plot.hash();
    hands.tool("raise").hold([16.0, 0.0, 16.0], [17.0, 0.0, 16.0]).input("tick", json!(0.5));
    assert_ne!(hands.plot.hash(), level);
    hands.input("escape", Value::Null).input("tick", json!(0.5)).input("release", Value::Null);
    let status = hands.status();
    assert_eq!((hands.plot.hash(), status.travel.can_undo, status.travel.can_redo), (level, false, false));
    assert_eq!(status.tool, "raise");
}

#[test]
fn dragged_stairs_are_refused_where_placed_ones_are() {
    let mut hands = house();
    let stairs = hands.plot.add("stairs", json!({ "level": 1, "at": [16.5, 18] }));
    hands.input("level", json!(1)).input("topView", Value::Null).hold([16.5, 0.8, 17.1], [16.5, 0.8, 14.1]);
    assert!(hands.status().refusal.unwrap().reason.contains("through a wall"));
    assert_eq!(hands.input("release", Value::Null).plot.get(stairs)["at"], json!([16.5, 18]));
    hands.keys(json!({ "free": true })).drag([16.5, 0.8, 17.1], [16.5, 0.8, 14.1]);
    assert_eq!(hands.plot.problems(), ["the stairs run through a wall"]);
}

#[test]
fn what_will_not_fit_is_shown_first_and_can_then_be_dragged_by_its_outline() {
    let mut hands = house();
    let window = hands.plot.add("opening", json!({ "kind": "window", "level": 1, "at": [15, 19] }));
    hands.tool("wall").hold([15.0, 0.0, 23.0], [15.0, 0.0, 19.2]);
    assert_eq!(hands.status().warning.unwrap().to_string(), "Window: another wall meets the wall there");
    assert!(red_lines(&mut hands) > 0);
    hands.input("release", Value::Null).tool("select");
    assert!(hands.plot.get(window)["hidden"] == true && red_lines(&mut hands) > 0);
    hands.drag([15.3, 1.5, 19.0], [19.3, 1.5, 19.1]);
    assert_eq!((hands.plot.problems(), red_lines(&mut hands)), (vec![], 0));
}

#[test]
fn a_dormer_that_cannot_fit_is_an_outline_that_can_be_deleted() {
    let mut hands = Hands::on(Plot::new());
    let roof = hands.plot.roof("gable", json!({ "at": [16, 16], "level": 1 }));
    let dormer = hands.plot.add("dormer", json!({ "at": [18.5, 16] }));
    hands.plot.update(roof, json!({ "kind": "flat" }));
    hands.click([18.5, 0.7, 16.0]);
    assert_eq!(hands.status().selection.ids, [dormer]);
    assert!(hands.input("delete", Value::Null).plot.try_get(dormer).is_err());
}

#[test]
fn a_double_click_selects_a_house_and_makes_no_gable() {
    let mut hands = house();
    let roof = hands.plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [16, 16] } }));
    let (eave, before) = ([14.0, 3.3, 18.8], hands.plot.hash());
    hands.click(eave).keys(json!({ "double": true })).click(eave);
    assert_eq!((hands.plot.hash(), hands.status().selection.ids), (before.clone(), vec![roof]));
    assert_ne!(hands.keys(json!({})).click(eave).plot.hash(), before);
    hands.click([14.0, 1.0, 19.1]).keys(json!({ "double": true })).click([14.0, 1.0, 19.1]);
    assert_eq!(hands.status().selection.ids, [1, 2, 3, 4, roof]);
}

#[test]
fn a_deck_is_selected_dragged_and_deleted() {
    let mut hands = Hands::on(Plot::new());
    hands.plot.deck([14, 14], [17, 17]);
    hands.click([15.5, 0.0, 15.5]).drag([15.5, 0.0, 15.5], [19.4, 0.0, 15.6]);
    assert_eq!([hands.plot.floor_at(15.5, 15.5), hands.plot.floor_at(20.5, 15.5)], ["grass", "decking"]);
    assert!(hands.input("delete", Value::Null).plot.0.lot().summary().is_empty);
}

#[test]
fn only_buttons_that_would_do_something_are_offered() {
    let mut hands = house();
    let roof = hands.plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [16, 16] } }));
    let door = hands.plot.add("opening", json!({ "kind": "door", "level": 1, "at": [15, 19] }));
    let column = hands.plot.add("column", json!({ "level": 1, "at": [3, 3] }));
    let [hip, gable] = ["hip", "gable"].map(|kind| hands.plot.roof(kind, json!({ "at": [5, 25] })));
    let mut offered = |id| {
        hands.input("selection", json!([id]));
        let offers = hands.editor.offers(&hands.plot.0);
        [offers.turn, offers.duplicate, offers.turn_ridge, offers.select_house]
    };
    assert_eq!(offered(roof), [false; 4]);
    assert_eq!([door, column].map(&mut offered), [[false, true, false, false]; 2]);
    assert_eq!([hip, gable].map(&mut offered), [[true, true, false, false], [true, true, true, false]]);
    assert_eq!(offered(1), [true, true, false, true]);
    hands.input("level", json!(2));
    assert!(!hands.editor.can_copy_storey(&hands.plot.0));
}

#[test]
fn every_number_of_every_tool_refuses_a_bad_value_at_once() {
    let mut hands = Hands::on(Plot::new());
    let mut taken = Vec::new();
    for tool in Tool::all(hands.plot.0.lot()) {
        hands.tool(&tool.name);
        let rows = hands.editor.tool_panel(hands.plot.0.lot()).unwrap().rows;
        let numbers = rows.iter().filter(|row| matches!(row.control, Control::Length | Control::Number));
        for row in numbers {
            let settings = row.path.rsplit('.').fold(json!(-99_999), |inner, key| json!({ key: inner }));
            if tool.read_settings(settings).and_then(|chosen| tool.check_typed(chosen, hands.plot.0.lot())).is_ok() {
                taken.push(format!("{}: {}", tool.name, row.path));
            }
        }
    }
    assert_eq!(taken, [""; 0]);
}

#[test]
fn three_rooms_of_an_l_get_one_ridge_and_a_wing_in_any_order() {
    let [bed, living, kitchen] = [[11.0, 13.0], [18.0, 13.0], [18.0, 19.0]];
    for rooms in [[bed, kitchen, living], [living, kitchen, bed], [bed, living, kitchen]] {
        let mut hands = Hands::on(Plot::with_room(1, rect([9, 10], [21, 16])));
        hands.plot.wall([14, 10], [14, 16]);
        hands.plot.room(1, rect([16, 16], [21, 21]));
        hands.input("topView", Value::Null).keys(json!({ "more": true })).tool("gable");
        for [x, z] in rooms {
            hands.click([x, 3.0, z]);
        }
        assert_near(hands.plot.report().lengths[&EdgeKind::Ridge], 13.0 + 8.5, 0.01);
    }
}

#[test]
fn a_copy_of_a_house_goes_beside_it_or_nowhere() {
    let mut hands = Hands::on(Plot::with_room(1, rect([9, 9], [23, 23])));
    hands.input("selection", json!([1, 2, 3, 4])).input("duplicate", Value::Null);
    assert!(hands.status().refusal.unwrap().reason.contains("no room beside it"));
    hands.plot.run("configure", json!({ "width": 48 }));
    assert_eq!(hands.input("duplicate", Value::Null).plot.room_areas(1), [196.0; 2]);
}

#[test]
fn a_shape_that_is_dragged_onto_a_hill_stays_under_the_pointer() {
    let mut hands = Hands::on(Plot::new());
    hands.plot.sculpt("raise", [20, 14], 2.0, 0.5);
    hands.plot.add("shape", json!({ "kind": "box", "level": 1, "at": [11, 18] }));
    hands.drag([11.0, 2.0, 18.0], [20.0, 4.0, 14.0]);
    assert_eq!(hands.selected(&["at", "base"]), json!([[20, 14], 2]));
}

#[test]
fn a_deck_that_is_dragged_from_corner_to_corner_ends_at_those_corners() {
    let mut hands = Hands::on(Plot::new());
    hands.tool("deck").drag([11.95, 0.0, 14.0], [18.05, 0.0, 18.05]);
    assert_eq!(hands.plot.0.deck_at(1, [15.0, 15.0].into()).unwrap().info().area, 24.0);
}

#[test]
fn a_wall_that_is_dragged_through_another_says_so() {
    let mut hands = house();
    hands.input("topView", Value::Null).hold([16.0, 3.0, 19.05], [16.0, 3.0, 15.0]);
    assert_eq!(hands.status().warning, None);
    assert!(hands.point([16.0, 3.0, 12.0]).status().warning.unwrap().to_string().contains("far wall"));
}

#[test]
fn a_deck_runs_along_a_diagonal_wall_and_round_a_curved_one() {
    let mut hands = Hands::on(Plot::with_room(1, json!([[10, 10], [20, 10], [20, 12], [12, 20], [10, 20]])));
    hands.input("topView", Value::Null).tool("deck").drag([19.2, 0.0, 13.2], [14.4, 0.0, 20.4]);
    let deck = hands.plot.0.deck_at(1, [17.0, 16.5].into()).unwrap().info();
    assert_eq!(deck.rings[0].len(), 4);
    assert_near(deck.area, 2.0 * 72_f64.sqrt(), 0.05);

    let mut hands = Hands::on(Plot::new());
    let circle: Vec<_> = ring::circle(24).into_iter().map(|spoke| Point::from(spoke * 4.0 + 16.0)).collect();
    hands.plot.room(1, json!(circle));
    hands.input("topView", Value::Null).tool("deck").drag([20.4, 0.0, 16.3], [16.3, 0.0, 22.0]);
    let deck = hands.plot.0.deck_at(1, [19.5, 19.5].into()).unwrap();
    assert!(deck.region.corners().all(|corner| (3.9..6.1).contains(&corner.distance([16.0, 16.0].into()))));
    assert_near(deck.region.area(), 14.5, 1.0);
}

#[test]
fn a_wall_that_has_been_mended_is_dragged_as_one_with_its_roof() {
    let mut hands = house();
    hands.plot.wall([18, 13], [18, 19]);
    hands.plot.name_room([12, 14], "Hall");
    hands.plot.fill([12.0, 18.7], "wood");
    hands.plot.run("eraseWalls", json!({ "level": 1, "from": [13, 19], "to": [15, 19] }));
    hands.plot.run("drawWall", json!({ "level": 1, "from": [13, 19], "to": [15, 19] }));
    let roof = hands.plot.roof("gable", json!({ "level": 2, "at": [16, 16], "left": 5, "right": 5 }));
    let count = hands.plot.0.lot().entity_count();
    hands.drag([14.0, 1.0, 19.1], [14.0, 1.0, 21.1]);
    assert_eq!((hands.plot.room_areas(1), hands.plot.0.lot().entity_count()), (vec![24.0, 56.0], count));
    assert_eq!(hands.plot.room_name(12, 20).unwrap(), "Hall");
    assert_eq!([12.0, 14.0, 17.0].map(|x| hands.plot.seen([x, 20.0], [0, 1])), ["wood"; 3]);
    assert_eq!(hands.plot.rain(12.0, 21.0).id, Some(roof));
}

#[test]
fn the_wall_of_one_room_is_dragged_without_that_of_the_next() {
    let mut hands = house();
    hands.plot.room(1, rect([21, 13], [24, 19]));
    hands.drag([14.0, 1.0, 19.1], [14.0, 1.0, 21.1]);
    assert_eq!(hands.plot.room_areas(1), [18.0, 80.0]);
}

#[test]
fn a_mended_wall_that_is_dragged_through_another_says_so() {
    let mut hands = house();
    hands.plot.run("eraseWalls", json!({ "level": 1, "from": [15, 19], "to": [17, 19] }));
    hands.plot.wall([15, 19], [17, 19]);
    hands.input("topView", Value::Null).hold([16.0, 3.0, 19.05], [16.0, 3.0, 15.0]);
    assert_eq!(hands.status().warning, None);
    assert!(hands.point([16.0, 3.0, 12.0]).status().warning.unwrap().to_string().contains("far wall"));
}
