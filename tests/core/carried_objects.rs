//! A piece goes with its wall, its table and its room.

use crate::plot::*;
use ridgepole::lot::Id;

struct Furnished {
    plot: Plot,
    walls: Vec<Id>,
    /// On the north wall, and against it.
    picture: Id,
    sofa: Id,
    table: Id,
    lamp: Id,
    chair: Id,
}

fn furnished() -> Furnished {
    let mut plot = Plot::new();
    let walls = plot.room(1, rect([4, 4], [12, 10]));
    let picture = plot.object("flower-picture", [6.0, 4.12], json!({ "yaw": 180 }));
    let sofa = plot.object("sofa", [9.0, 4.56], json!({ "yaw": 180 }));
    let table = plot.object("dining-table", [8.0, 7.0], json!({}));
    let lamp = plot.object("table-lamp", [8.4, 7.0], json!({ "on": table }));
    let chair = plot.object("dining-chair", [8.0, 7.6], json!({}));
    Furnished { plot, walls, picture, sofa, table, lamp, chair }
}

#[test]
fn what_is_on_or_against_a_wall_follows_it_however_it_is_moved() {
    for name in ["moveWall", "move", "update"] {
        let Furnished { mut plot, picture, sofa, table, .. } = furnished();
        let id = plot.wall_at(8, 4);
        let arguments = match name {
            "moveWall" => json!({ "id": id, "by": [0, -2] }),
            "move" => json!({ "ids": [id], "by": [0, -2] }),
            _ => json!({ "id": id, "fields": { "from": [4, 2], "to": [12, 2] } }),
        };
        let before = plot.hash();
        plot.run(name, arguments);
        let expected = [[6.0, 2.12, 180.0], [9.0, 2.56, 180.0], [8.0, 7.0, 0.0]];
        assert_eq!([picture, sofa, table].map(|id| plot.stance(id)), expected, "{name}");
        plot.0.undo().unwrap();
        assert_eq!(plot.hash(), before);
    }
}

#[test]
fn a_picture_stays_on_a_wall_that_is_thickened_slanted_or_bowed_and_is_removed_with_it() {
    let Furnished { mut plot, picture, sofa, .. } = furnished();
    let id = plot.wall_at(8, 4);
    plot.update(id, json!({ "thickness": 0.4 }));
    assert_eq!(plot.stance(picture), [6.0, 4.22, 180.0]);
    let gap = |plot: &Plot| plot.0.wall(id).unwrap().line().distance(plot.0.object(picture).unwrap().back().middle());
    plot.run("moveCorner", json!({ "level": 1, "from": [4, 4], "to": [4, 2] }));
    assert_near(gap(&plot), 0.2, 0.003);
    assert_near(plot.stance(picture)[2], 194.036, 0.01);
    plot.update(id, json!({ "bulge": 1 }));
    assert_near(gap(&plot), 0.2, 0.003);
    plot.remove(id);
    assert!(plot.0.object(picture).is_none() && plot.0.object(sofa).is_some());
}

#[test]
fn a_picture_stays_where_it_is_while_its_wall_is_only_stretched_or_divided() {
    let Furnished { mut plot, picture, .. } = furnished();
    plot.push([4, 7], [-2, 0]);
    plot.run("eraseWalls", json!({ "level": 1, "from": [3, 4], "to": [4, 4] }));
    assert_eq!(plot.stance(picture), [6.0, 4.12, 180.0]);
}

#[test]
fn a_table_takes_its_lamp_and_its_chair_as_it_is_moved_turned_and_resized() {
    let Furnished { mut plot, table, lamp, chair, .. } = furnished();
    plot.run("move", json!({ "ids": [table], "by": [-1, 0] }));
    assert_eq!([lamp, chair].map(|id| plot.stance(id)), [[7.4, 7.0, 0.0], [7.0, 7.6, 0.0]]);
    plot.run("rotate", json!({ "ids": [table], "degrees": 90 }));
    assert_eq!([lamp, chair].map(|id| plot.stance(id)), [[7.0, 7.4, 90.0], [6.4, 7.0, 90.0]]);
    plot.update(table, json!({ "size": [3.2, 0.75, 1.1] }));
    assert_eq!([lamp, chair].map(|id| plot.stance(id)), [[7.0, 7.8, 90.0], [6.3, 7.0, 90.0]]);
    plot.assert_is_as_fresh();
}

#[test]
fn what_rests_on_a_table_is_copied_and_removed_with_it_and_drops_if_moved_off() {
    let Furnished { mut plot, table, lamp, chair, .. } = furnished();
    let copies = plot.run("duplicate", json!({ "ids": [table], "by": [10, 0] }));
    let (_, copied_lamp) = plot.objects().pop().unwrap();
    assert_eq!((copies.len(), copied_lamp.on, copied_lamp.at.0.get()), (1, Some(copies[0]), 18.4));
    plot.remove(copies[0]);
    assert_eq!(plot.objects().last().unwrap().0, chair);
    plot.run("move", json!({ "ids": [lamp], "by": [2, 2] }));
    assert_eq!(plot.get(lamp)["on"], Value::Null);
    assert_near(plot.bounds(lamp).min.y, 0.0, 0.002);
}

#[test]
fn a_room_takes_all_its_furniture_once_and_leaves_the_neighbours() {
    for together in [false, true] {
        let Furnished { mut plot, walls, .. } = furnished();
        let before = plot.objects();
        plot.room(1, rect([4, 1], [12, 4]));
        let next_door = plot.object("wall-clock", [6.0, 3.875], json!({}));
        plot.run("move", json!({ "ids": walls, "by": [1, 12], "together": together }));
        for (id, old) in before {
            assert_eq!(plot.stance(id), [old.at.0.get() + 1.0, old.at.1.get() + 12.0, old.yaw.get()], "{}", old.kind);
        }
        assert_eq!(plot.stance(next_door), [6.0, 3.875, 0.0]);
    }
}

#[test]
fn a_copy_of_a_room_has_its_own_furniture_and_a_raised_one_lifts_it() {
    let Furnished { mut plot, walls, lamp, .. } = furnished();
    assert_eq!(plot.run("duplicate", json!({ "ids": walls, "by": [14, 0] })).len(), 4);
    let copies = plot.objects().split_off(5);
    let copied = |kind: &str| copies.iter().find(|(_, object)| object.kind == kind).unwrap();
    assert_eq!((copies.len(), copied("table-lamp").1.on), (5, Some(copied("dining-table").0)));
    plot.run("raise", json!({ "ids": [walls[0]], "by": 1 }));
    assert_near(plot.bounds(lamp).min.y, 1.75, 0.004);
}

#[test]
fn a_building_takes_its_furniture_and_its_ivy() {
    let mut plot = Plot::new();
    let building = plot.add("building", json!({ "storeys": [{ "rings": [rect([4, 4], [12, 10])] }] }));
    let bed = plot.object("double-bed", [8.0, 7.0], json!({}));
    let ivy = plot.add("ivy", json!({ "dabs": [{ "at": [4.3, 10.1], "height": 1 }] }));
    plot.run("move", json!({ "ids": [building], "by": [10, 0] }));
    assert_eq!(plot.stance(bed), [18.0, 7.0, 0.0]);
    assert_near(plot.bounds(ivy).centre().x, 14.3, 0.3);
}

#[test]
fn a_run_of_counters_stays_closed_when_the_wall_at_its_end_is_pushed() {
    let mut plot = Plot::with_room(1, rect([4, 4], [12, 10]));
    let run = [4.4, 5.0, 5.6].map(|x| plot.object("counter", [x, 4.4], json!({ "yaw": 180 })));
    plot.push([4, 7], [1, 0]);
    assert_eq!(run.map(|id| plot.stance(id)[0]), [5.4, 6.0, 6.6]);
}
