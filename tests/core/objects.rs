//! Where objects stand, and what they cost.

use crate::plot::*;
use ridgepole::construct::{Surface, View, WallMode};
use ridgepole::geometry::V2;
use ridgepole::lot::{Code, Id};
use std::rc::Rc;

fn foot(plot: &Plot, id: Id) -> f64 {
    plot.bounds(id).min.y
}

fn raised_room() -> Plot {
    let mut plot = Plot::new();
    plot.run("addRoom", json!({ "level": 1, "base": 0.5, "outline": rect([4, 4], [10, 9]) }));
    plot
}

#[test]
fn an_object_stands_on_its_floor_or_else_on_the_ground() {
    let mut plot = raised_room();
    plot.sculpt("raise", [22, 22], 2.0, 0.2);
    let indoors = plot.object("sofa", [7.0, 6.0], json!({}));
    let upstairs = plot.object("sofa", [7.0, 6.0], json!({ "level": 2 }));
    let outdoors = plot.object("sofa", [22.0, 22.0], json!({ "level": 2 }));
    let hill = plot.0.terrain().height(V2::splat(22.0));
    assert!(hill > 0.1);
    for (id, height) in [(indoors, 0.5), (upstairs, 3.5), (outdoors, hill)] {
        assert_near(foot(&plot, id), height, 0.002);
    }
    assert_eq!((plot.rain(22.0, 22.0).surface, plot.rain(22.0, 22.0).id), (Surface::Object, Some(outdoors)));
}

#[test]
fn its_front_faces_its_bearing() {
    let mut plot = Plot::new();
    plot.object("sofa", [16.0, 16.0], json!({ "yaw": 90 }));
    // The back of a sofa that faces east is in the west.
    assert!(plot.rain(15.65, 16.0).point[1] > plot.rain(16.3, 16.0).point[1] + 0.2);
}

#[test]
fn a_lamp_rests_on_a_table_and_books_on_a_shelf() {
    let mut plot = raised_room();
    let table = plot.object("dining-table", [7.0, 6.0], json!({}));
    let lamp = plot.object("table-lamp", [7.3, 6.05], json!({ "on": table, "level": 3 }));
    assert_near(foot(&plot, lamp), 1.25, 0.004);
    assert_eq!(plot.get(lamp)["level"], 1);
    plot.update(table, json!({ "size": [1.6, 1.0, 0.9] }));
    assert_near(foot(&plot, lamp), 1.5, 0.004);

    let shelves = plot.object("open-shelves", [9.0, 8.0], json!({}));
    let books = plot.object("books", [9.0, 8.0], json!({ "on": shelves, "shelf": 0.6 }));
    let board = plot.hit([9.3, foot(&plot, books) + 0.1, 8.0], [0.0, -1.0, 0.0]).unwrap();
    assert_eq!(board.id, Some(shelves));
    assert_near(board.point[1], foot(&plot, books), 0.003);
    assert!((1.0..1.6).contains(&board.point[1]));
}

#[test]
fn what_it_rests_on_must_be_another_object_under_it() {
    let mut plot = raised_room();
    let table = plot.object("dining-table", [7.0, 6.0], json!({}));
    let tray = plot.object("book-stack", [7.0, 6.0], json!({ "on": table }));
    let lamp = |at: [i32; 2], on: Id| json!({ "kind": "table-lamp", "level": 1, "at": at, "on": on });
    assert_eq!(plot.try_add("object", lamp([7, 6], 999)).unwrap_err().code, Code::NotFound);
    assert_eq!(plot.try_add("object", lamp([7, 6], plot.wall_at(4, 6))).unwrap_err().code, Code::InvalidArgument);
    assert_eq!(plot.try_add("object", lamp([9, 8], table)).unwrap_err().code, Code::DoesNotFit);
    let circle = plot.attempt("update", json!({ "id": table, "fields": { "on": tray } }));
    assert_eq!(circle.unwrap_err().field.as_deref(), Some("on"));
}

#[test]
fn a_picture_hangs_on_its_wall_and_is_lowered_with_it_and_a_lamp_hangs_from_the_ceiling() {
    let mut plot = raised_room();
    let picture = plot.object("flower-picture", [7.0, 4.12], json!({ "yaw": 180 }));
    let lamp = plot.object("pendant-lamp", [7.0, 6.0], json!({}));
    assert_near(foot(&plot, picture), 0.5 + 1.25, 0.003);
    assert_near(plot.bounds(lamp).max.y, 3.3, 0.003);
    let shows = |looking: V2| {
        let view = View { level: 1, all_levels: false, wall_mode: WallMode::Cutaway, looking };
        plot.0.with_parts(picture, |parts| view.shows(parts[0])).unwrap()
    };
    assert_eq!([shows(V2::NEG_Y), shows(V2::Y)], [true, false]);
}

#[test]
fn each_material_of_a_kind_is_painted_by_its_name() {
    let mut plot = Plot::new();
    let table = plot.object("desk", [16.0, 16.0], json!({}));
    plot.run("paint", json!({ "id": table, "group": "top", "material": "stone #102030" }));
    assert_eq!(plot.floor_at(16.0, 16.0), "stone #102030");
    assert_eq!(plot.get(table)["paint"].as_object().unwrap().len(), 1);
    assert!(plot.attempt("paint", json!({ "id": table, "group": "lid", "material": "stone" })).is_err());
    plot.run("paint", json!({ "id": table, "material": "brick" }));
    assert!(plot.0.with_parts(table, |parts| parts.iter().all(|part| part.material.to_string() == "brick")).unwrap());
}

#[test]
fn copies_share_their_meshes_and_no_two_plants_are_alike() {
    let mut plot = Plot::new();
    let first = plot.object("lavender", [4.0, 4.0], json!({}));
    let copy = plot.run("duplicate", json!({ "ids": [first], "by": [8, 0] }))[0];
    let [one, other] = [first, copy].map(|id| plot.0.with_parts(id, |parts| parts[0].mesh.clone()).unwrap());
    assert!(Rc::ptr_eq(&one, &other));
    let size = plot.bounds(first).size();
    assert!(size.distance(plot.bounds(copy).size()) > 0.01);
    plot.run("move", json!({ "ids": [first], "by": [0, 5] }));
    assert!(size.distance(plot.bounds(first).size()) < 1e-9, "a plant that is moved stays as it grew");
}

#[test]
fn moving_an_object_is_the_same_two_jobs_among_any_number() {
    for count in [10, 300] {
        let mut plot = Plot::with_house();
        let place = |index: i32| [11.0 + f64::from(index % 20) * 0.3, 11.0 + f64::from(index / 20) * 0.3];
        let ids: Vec<Id> = (0..count).map(|index| plot.object("vase", place(index), json!({}))).collect();
        plot.0.scene();
        let before = plot.0.jobs_run();
        plot.run("move", json!({ "ids": [ids[3]], "by": [0.1, 0.1] }));
        plot.0.scene();
        assert_eq!(plot.0.jobs_run() - before, 2);
    }
}

#[test]
fn plans_show_the_furniture_of_their_level_and_the_garden() {
    let mut plot = raised_room();
    plot.object("double-bed", [7.0, 6.0], json!({}));
    plot.object("oak", [20.0, 20.0], json!({}));
    plot.add("path", json!({ "points": [[2, 12], [12, 12]] }));
    plot.add("hedge", json!({ "points": [[2, 14], [12, 14]] }));
    plot.add("flower-bed", json!({ "outline": rect([2, 16], [6, 18]) }));
    plot.add("pool", json!({ "outline": rect([14, 4], [20, 8]) }));
    let [ground, upper] = [1, 2].map(|level| plot.drawn().plan(level).unwrap());
    for class in ["object", "plant", "path", "hedge", "flower-bed", "pool", "water"] {
        let mark = format!("class=\"{class}\"");
        assert!(ground.contains(&mark) && !upper.contains(&mark), "{class}");
    }
}
