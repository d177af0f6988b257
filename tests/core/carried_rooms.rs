//! A room keeps its name, its floor and its paint, whatever is done to its walls.

use crate::plot::*;
use ridgepole::lot::Id;

const NORTH: [i32; 2] = [0, -1];
const SOUTH: [i32; 2] = [0, 1];
const WEST: [i32; 2] = [-1, 0];
const EAST: [i32; 2] = [1, 0];

/// A wooden kitchen west of x = 14 and a stone living room east of it, in a brick house.
fn two_rooms() -> Plot {
    let mut plot = Plot::with_room(1, rect([11, 12], [21, 20]));
    plot.wall([14, 12], [14, 20]);
    plot.run("setRoom", json!({ "level": 1, "at": [12, 16], "name": "Kitchen", "floor": "checker" }));
    plot.name_room([17, 16], "Living");
    plot.fill([12.0, 12.3], "wood");
    plot.fill([17.0, 12.3], "stone");
    plot.fill([12.0, 11.7], "brick");
    plot
}

/// Two named rooms side by side, the second of which has no wall of its own at x = 10.
fn neighbours() -> (Plot, [Vec<Id>; 2]) {
    let mut plot = Plot::new();
    let walls = [5, 10].map(|x| plot.room(1, rect([x, 5], [x + 5, 10])));
    for (x, name, material) in [(7.0, "West", "wood"), (12.0, "East", "stone")] {
        plot.name_room([x, 7.0], name);
        plot.fill([x, 5.3], material);
    }
    plot.fill([7.0, 4.7], "brick");
    (plot, walls)
}

#[test]
fn names_floors_and_paint_follow_a_partition_both_ways() {
    let mut plot = two_rooms();
    plot.push([14, 16], [6, 0]);
    assert_eq!([19.0, 20.5].map(|x| plot.room_name(x, 16).unwrap()), ["Kitchen", "Living"]);
    assert_eq!([plot.floor_at(19.0, 16.0), plot.floor_at(20.5, 16.0)], ["checker", "plank"]);
    assert_eq!([19.5, 20.5].map(|x| plot.seen([x, 16.0], NORTH)), ["wood", "stone"]);
    plot.push([20, 16], [-8, 0]);
    assert_eq!([11.5, 13.0].map(|x| plot.room_name(x, 16).unwrap()), ["Kitchen", "Living"]);
    assert_eq!([11.5, 12.5].map(|x| plot.seen([x, 16.0], SOUTH)), ["wood", "stone"]);
}

#[test]
fn a_partition_that_jumps_another_leaves_every_name() {
    let mut plot = two_rooms();
    plot.wall([16, 12], [16, 20]);
    plot.name_room([15, 16], "Hall");
    plot.push([14, 16], [5, 0]);
    assert_eq!([12, 17, 20].map(|x| plot.room_name(x, 16).unwrap()), ["Kitchen", "Hall", "Living"]);
}

#[test]
fn an_accent_wall_grows_with_its_room() {
    let mut plot = two_rooms();
    plot.run("paintWall", json!({ "level": 1, "at": [12, 12.3], "material": "tile" }));
    plot.push([14, 16], [3, 0]);
    assert_eq!([plot.seen([16.0, 16.0], NORTH), plot.seen([16.0, 16.0], SOUTH)], ["tile", "wood"]);
}

#[test]
fn a_wall_that_keeps_a_room_closed_is_finished_on_both_faces() {
    let (mut plot, _) = neighbours();
    assert_eq!(plot.push([12, 5], [0, -3]).len(), 1);
    assert_eq!([plot.seen([8.0, 3.0], EAST), plot.seen([12.0, 3.0], WEST)], ["brick", "stone"]);
    plot.push([12, 2], [0, 6]);
    assert_eq!([plot.seen([13.0, 6.5], WEST), plot.seen([12.0, 9.0], WEST)], ["brick", "stone"]);
}

#[test]
fn an_extension_takes_the_cladding_and_leaves_none_indoors() {
    let mut plot = two_rooms();
    plot.room(1, rect([21, 14], [25, 18]));
    assert_eq!([plot.seen([23.0, 10.0], SOUTH), plot.seen([23.0, 16.0], WEST)], ["brick", "plaster"]);
    plot.run("addRoom", json!({ "level": 1, "outline": rect([7, 14], [11, 18]), "material": "siding" }));
    assert_eq!(plot.seen([9.0, 10.0], SOUTH), "siding");
}

#[test]
fn a_room_that_is_opened_and_closed_again_is_as_it_was() {
    let mut plot = two_rooms();
    plot.run("eraseWalls", json!({ "level": 1, "from": [21, 12], "to": [21, 20] }));
    assert_eq!((plot.room_name(17, 16), plot.seen([17.0, 16.0], WEST)), (None, json!("stone")));
    plot.run("drawWall", json!({ "level": 1, "from": [21, 12], "to": [21, 20] }));
    assert_eq!(plot.room_name(17, 16).unwrap(), "Living");
    assert_eq!([NORTH, WEST, EAST].map(|way| plot.seen([17.0, 16.0], way)), ["stone"; 3]);
    assert_eq!(plot.seen([23.0, 16.0], WEST), "brick");
}

#[test]
fn an_extension_that_is_drawn_wall_by_wall_is_finished_as_one_that_is_drawn_at_once() {
    let corners = [[12, 20], [12, 24], [18, 24], [18, 20]];
    for order in [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 1, 0]] {
        let mut plot = two_rooms();
        for index in order {
            plot.run("drawWall", json!({ "level": 1, "from": corners[index], "to": corners[index + 1] }));
        }
        assert_eq!([NORTH, SOUTH, WEST, EAST].map(|way| plot.seen([15.0, 22.0], way)), ["plaster"; 4], "{order:?}");
        let outside = [plot.seen([9.0, 22.0], EAST), plot.seen([15.0, 26.0], NORTH), plot.seen([20.0, 22.0], WEST)];
        assert_eq!(outside, ["brick"; 3], "{order:?}");
    }
}

#[test]
fn an_extension_that_is_pulled_down_wall_by_wall_leaves_cladding_in_any_order() {
    for order in [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 1, 0]] {
        let mut plot = two_rooms();
        let extension = plot.room(1, rect([12, 20], [18, 24]));
        plot.fill([13.0, 23.7], "paving");
        for index in order {
            plot.remove(extension[index]);
        }
        for x in [11.5, 13.0, 16.0, 20.0] {
            assert_eq!(plot.seen([x, 22.0], NORTH), "brick", "{order:?} at {x}");
        }
    }
}

#[test]
fn a_room_in_the_middle_gets_its_paint_back_behind_a_new_bay() {
    let mut plot = two_rooms();
    plot.wall([14, 16], [18, 16]);
    plot.wall([18, 16], [18, 20]);
    plot.fill([16.0, 19.7], "checker");
    plot.run("paintWall", json!({ "level": 1, "at": [16, 16.3], "material": "paving" }));
    plot.run("eraseWalls", json!({ "level": 1, "from": [14, 20], "to": [18, 20] }));
    assert_eq!([NORTH, WEST, EAST].map(|way| plot.seen([16.0, 18.0], way)), ["brick"; 3], "a recess is outdoors");

    let mut plot = plot.reloaded();
    plot.push([16, 16], [0, -2]);
    for [from, to] in [[[14, 20], [14, 22]], [[14, 22], [18, 22]], [[18, 22], [18, 20]]] {
        plot.run("drawWall", json!({ "level": 1, "from": from, "to": to }));
    }
    for z in [15.0, 18.0, 21.0] {
        assert_eq!([WEST, EAST].map(|way| plot.seen([16.0, z], way)), ["checker"; 2], "at {z}");
    }
    assert_eq!([NORTH, SOUTH].map(|way| plot.seen([16.0, 18.0], way)), ["paving", "checker"]);
    assert_eq!([plot.seen([16.0, 24.0], NORTH), plot.seen([20.0, 21.0], WEST)], ["brick"; 2]);
    assert!(!ridgepole::lot::file::save(plot.0.lot()).contains("indoorPaint"));
}

#[test]
fn a_room_that_moves_away_from_its_neighbour_leaves_both_closed_and_finished() {
    for (moved, [stays_at, goes_to]) in [(0, [12.0, 7.0]), (1, [7.0, 12.0])] {
        let (mut plot, walls) = neighbours();
        plot.run("move", json!({ "ids": walls[moved], "by": [0, 10] }));
        let (names, materials) = (["West", "East"], ["wood", "stone"]);
        assert_eq!(plot.room_name(goes_to, 17).unwrap(), names[moved]);
        assert_eq!(plot.room_name(stays_at, 7).unwrap(), names[1 - moved]);
        for way in [EAST, WEST] {
            assert_eq!(plot.seen([goes_to, 17.0], way), materials[moved]);
            assert_eq!(plot.seen([stays_at, 7.0], way), materials[1 - moved]);
        }
        for z in [7.0, 17.0] {
            assert_eq!([plot.seen([1.0, z], EAST), plot.seen([20.0, z], WEST)], ["brick"; 2]);
        }
    }
}

#[test]
fn a_copy_of_a_room_and_a_turned_room_have_all_that_it_had() {
    let (mut plot, walls) = neighbours();
    plot.tile([11, 6], [12, 7], "paving");
    let copies = plot.run("duplicate", json!({ "ids": walls[1], "by": [10, 10] }));
    assert_eq!([plot.room_name(12, 7), plot.room_name(22, 17)].map(Option::unwrap), ["East"; 2]);
    assert_eq!([plot.floor_at(11.5, 6.5), plot.floor_at(21.5, 16.5)], ["paving"; 2]);
    assert_eq!([plot.seen([22.0, 17.0], WEST), plot.seen([17.0, 17.0], EAST)], ["stone", "brick"]);

    let all = plot.0.house_with(copies[0]);
    plot.run("rotate", json!({ "ids": all, "degrees": 180 }));
    assert_eq!(plot.room_name(23, 18).unwrap(), "East");
    assert_eq!([plot.floor_at(24.5, 19.5), plot.floor_at(21.5, 16.5)], ["paving", "plank"]);
}

#[test]
fn a_fully_tiled_floor_stays_full_and_no_tile_goes_next_door() {
    let mut plot = two_rooms();
    plot.tile([11, 12], [14, 20], "paving");
    plot.tile([14, 15], [18, 16], "slate");
    plot.push([14, 16], [2, 0]);
    plot.push([12, 20], [0, 3]);
    let floors = [(15.5, 15.5), (12.0, 22.0), (16.5, 15.5), (17.0, 22.0)].map(|(x, z)| plot.floor_at(x, z));
    assert_eq!(floors, ["paving", "paving", "slate", "plank"]);
    plot.push([16, 16], [-4, 0]);
    assert_eq!([plot.floor_at(11.5, 15.5), plot.floor_at(13.0, 15.5)], ["paving", "plank"]);
}

#[test]
fn merged_rooms_keep_a_name_and_a_new_partition_takes_the_paint() {
    let mut plot = two_rooms();
    plot.run("drawWall", json!({ "level": 1, "from": [19, 12], "to": [19, 20] }));
    assert_eq!([plot.seen([17.0, 16.0], EAST), plot.seen([20.0, 16.0], WEST)], ["stone"; 2]);
    assert_eq!((plot.room_name(17, 16).unwrap(), plot.room_name(20, 16)), ("Living".into(), None));
    plot.push([19, 16], [-4, 0]);
    plot.remove(plot.wall_at(15, 16));
    assert_eq!(plot.room_name(20, 16).unwrap(), "Living");
}

#[test]
fn a_partition_and_a_diagonal_stay_joined_whichever_is_pushed() {
    let mut plot = Plot::with_room(1, json!([[4, 4], [12, 4], [20, 12], [4, 12]]));
    let partition = plot.wall([4, 8], [16, 8]);
    assert_eq!(plot.push([8, 8], [0, -2]), [0; 0]);
    assert_eq!(plot.get(partition)["to"], json!([14, 6]));
    plot.push([8, 12], [0, 2]);
    assert_eq!((plot.room_areas(1).len(), &plot.get(partition)["to"]), (2, &json!([13.6, 6])));
}

#[test]
fn walls_that_are_moved_together_stay_joined_to_the_rest() {
    let mut plot = two_rooms();
    let corner = [plot.wall_at(12, 12), plot.wall_at(21, 16)];
    plot.run("move", json!({ "ids": corner, "by": [2, -3], "together": true }));
    assert_eq!([12, 20].map(|x| plot.room_name(x, 14).unwrap()), ["Kitchen", "Living"]);
}

#[test]
fn walls_that_are_moved_by_themselves_leave_their_neighbours_behind() {
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    let east = plot.get(2);
    plot.run("move", json!({ "ids": [1, 3], "by": [0, 12] }));
    assert_eq!((plot.0.lot().entity_count(), plot.get(2)), (4, east));
}

#[test]
fn a_window_goes_over_to_the_wall_that_takes_its_place() {
    let (mut plot, _) = neighbours();
    let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [11, 5] }));
    plot.push([10, 7], [3, 0]);
    assert_eq!((&plot.get(window)["at"], &plot.get(window)["host"]), (&json!([11, 5]), &json!(plot.wall_at(6, 5))));
}

#[test]
fn what_stands_against_a_pushed_wall_stays_against_it_and_the_rest_stays_in_its_room() {
    let mut plot = two_rooms();
    let stairs = plot.add("stairs", json!({ "level": 1, "at": [14.5, 18] }));
    let column = plot.add("column", json!({ "level": 1, "at": [16, 13] }));
    plot.push([14, 16], [-1, 0]);
    assert_eq!([stairs, column].map(|id| plot.get(id)["at"].clone()), [json!([13.5, 18]), json!([16, 13])]);
    plot.push([13, 16], [5, 0]);
    assert_eq!([stairs, column].map(|id| plot.get(id)["at"].clone()), [json!([18.5, 18]), json!([18.15, 13])]);
}

#[test]
fn a_storey_is_copied_round_what_stands_above_and_the_front_door_stays_below() {
    let mut plot = two_rooms();
    for (kind, at) in [("door", [18, 20]), ("door", [14, 18]), ("window", [18, 12]), ("window", [12, 12])] {
        plot.add("opening", json!({ "kind": kind, "level": 1, "at": at, "width": 0.8 }));
    }
    plot.room(2, rect([11, 12], [14, 15]));
    plot.run("setRoom", json!({ "level": 2, "at": [12, 13], "name": "Tower" }));
    plot.run("copyStorey", json!({ "level": 1 }));
    assert_eq!(plot.room_areas(2), [9.0, 15.0, 56.0]);
    assert_eq!(plot.0.room_at(2, [12.0, 13.0].into()).unwrap().mark.name.unwrap(), "Tower");
    let openings = plot.0.lot().entities().map(|(id, _)| plot.get(id)).filter(|entity| entity["type"] == "opening");
    let upstairs: Vec<Value> =
        openings.filter(|entity| entity["level"] == 2).map(|entity| entity["at"].clone()).collect();
    assert_eq!(upstairs, [json!([18, 12]), json!([14, 18])]);
    assert!(!plot.0.can_copy_storey(1, None));
}

#[test]
fn rooms_that_are_joined_and_parted_again_have_their_own_names_and_floors() {
    let mut plot = two_rooms();
    plot.wall([18, 12], [18, 20]);
    plot.run("setRoom", json!({ "level": 1, "at": [20, 16], "name": "Study", "floor": "paving" }));
    plot.name_room([16, 16], "Living");
    plot.remove(plot.wall_at(14, 16));
    plot.remove(plot.wall_at(18, 16));
    assert_eq!(plot.room_areas(1), [80.0]);

    let mut plot = plot.reloaded();
    let house = plot.0.house_at([12.0, 16.0].into());
    plot.run("move", json!({ "ids": house, "by": [5, 0] }));
    plot.push([20, 20], [0, 2]);
    plot.wall([19, 12], [19, 22]);
    plot.wall([23, 12], [23, 22]);
    assert_eq!([17, 21, 25].map(|x| plot.room_name(x, 16).unwrap()), ["Kitchen", "Living", "Study"]);
    assert_eq!([17.0, 21.0, 25.0].map(|x| plot.floor_at(x, 16.0)), ["checker", "plank", "paving"]);
    assert!(!ridgepole::lot::file::save(plot.0.lot()).contains("formerRooms"));
}

#[test]
fn a_joined_room_keeps_its_name_through_a_push_and_forgets_its_parts_when_it_is_renamed() {
    let mut plot = two_rooms();
    plot.remove(plot.wall_at(14, 16));
    plot.push([21, 16], [-6, 0]);
    assert_eq!((plot.room_name(12, 16).unwrap(), plot.floor_at(12.0, 16.0)), ("Living".into(), json!("checker")));
    plot.push([15, 16], [6, 0]);
    plot.name_room([12, 16], "Open plan");
    plot.wall([14, 12], [14, 20]);
    assert_eq!((plot.room_name(12, 16), plot.room_name(17, 16).unwrap()), (None, "Open plan".into()));
    assert_eq!([12.0, 17.0].map(|x| plot.floor_at(x, 16.0)), ["checker"; 2]);
}

#[test]
fn a_new_extension_gets_the_paint_of_an_old_one_only_on_the_same_site() {
    for (left, right, paint) in [(14, 20, "paving"), (11, 15, "plaster")] {
        let mut plot = two_rooms();
        let extension = plot.room(1, rect([14, 20], [20, 23]));
        plot.fill([15.0, 22.7], "paving");
        plot.run("remove", json!({ "ids": extension }));
        plot.room(1, rect([left, 20], [right, 23]));
        assert_eq!([NORTH, SOUTH, WEST, EAST].map(|way| plot.seen([14.5, 21.5], way)), [paint; 4]);
    }
}

#[test]
fn a_file_with_too_many_former_rooms_is_refused() {
    let mut file: Value = serde_json::from_str(&ridgepole::lot::file::save(two_rooms().0.lot())).unwrap();
    file["rooms"][0]["formerRooms"] = json!(vec![json!({ "at": [12, 16] }); 101]);
    let error = ridgepole::lot::file::load(file.to_string().as_bytes()).err().unwrap();
    assert!(error.to_string().contains("formerRooms"), "{error}");
}
