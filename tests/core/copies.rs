//! Copying, pasting, mirroring and repeating.

use crate::hands::Hands;
use crate::plot::*;
use crate::random_edits::edit;
use crate::strategies::config;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::commands::Besides;
use ridgepole::construct::{Scene, Surface};
use ridgepole::geometry::V3;
use ridgepole::lot::file::save;
use ridgepole::lot::{Code, Id};
use std::collections::BTreeSet;

/// An L-shaped room with paint, a floor, a name, a door, a window and furniture. Returns its walls too.
fn furnished_room() -> (Plot, Vec<Id>) {
    let mut plot = Plot::new();
    let walls = plot.room(1, json!([[4, 4], [11, 4], [11, 7], [8, 7], [8, 10], [4, 10]]));
    plot.fill([4.3, 6.0], "brick");
    plot.tile([4, 4], [6, 6], "tile");
    plot.name_room([7, 6], "Study");
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [5, 10] }));
    plot.add("opening", json!({ "kind": "window", "level": 1, "at": [9.5, 4] }));
    plot.object("sofa", [9.5, 6.0], json!({ "yaw": 90 }));
    let table = plot.object("dining-table", [6.0, 8.0], json!({}));
    plot.object("table-lamp", [6.2, 8.0], json!({ "on": table }));
    (plot, walls)
}

fn mirror_in(plot: &mut Plot, ids: &[Id], [from, to]: [[f64; 2]; 2]) {
    plot.run("mirror", json!({ "ids": ids, "from": from, "to": to, "together": true }));
}

fn everything(plot: &Plot) -> Vec<Id> {
    plot.0.lot().entities().map(|(id, _)| id).collect()
}

fn kinds(plot: &Plot) -> Vec<String> {
    let mut kinds: Vec<String> = everything(plot).into_iter().map(|id| plot.get(id)["kind"].to_string()).collect();
    kinds.sort();
    kinds
}

#[test]
fn a_furnished_room_that_is_pasted_into_another_lot_and_mirrored_has_the_same_area_finishes_and_contents() {
    let (first, walls) = furnished_room();
    let mut second = Plot::new();
    let pasted = second.run("paste", json!({ "text": first.copy(&walls), "by": [0, 10] }));
    let before = second.hash();
    mirror_in(&mut second, &pasted, [[15.0, 0.0], [15.0, 1.0]]);

    assert_eq!((second.room_areas(1), kinds(&second)), (first.room_areas(1), kinds(&first)));
    assert_eq!(second.room_name(23, 16).as_deref(), Some("Study"));
    assert_eq!([second.seen([25.0, 17.0], [1, 0]), second.floor_at(25.0, 15.0)], ["brick", "tile"]);
    assert_eq!(second.seen([28.0, 17.0], [-1, 0]), first.seen([2.0, 7.0], [1, 0]));
    let [sofa, table, lamp] = [0, 1, 2].map(|index| second.objects()[index].0);
    assert_eq!((second.stance(sofa), &second.get(lamp)["on"]), ([20.5, 16.0, 270.0], &json!(table)));
    assert_eq!(second.problems(), Vec::<String>::new());
    second.assert_is_as_fresh();

    mirror_in(&mut second, &pasted, [[15.0, 0.0], [15.0, 1.0]]);
    assert_eq!(second.hash(), before);
}

/// The areas that the faces of each surface have, and where their middle is. Ornament is left out.
fn weights(scene: &Scene, place: impl Fn(V3) -> V3) -> Vec<(Surface, f64, V3)> {
    let weigh = |surface: Surface| {
        let parts = scene.parts().filter(|part| part.surface == surface && !part.is_trim);
        let (mut area, mut moment) = (0.0, V3::ZERO);
        for [a, b, c] in parts.flat_map(|part| part.placed().triangles().collect::<Vec<_>>()) {
            let own = (b - a).cross(c - a).length() / 2.0;
            (area, moment) = (area + own, moment + (a + b + c) / 3.0 * own);
        }
        (surface, area, if area > 0.0 { place(moment / area) } else { V3::ZERO })
    };
    [Surface::Roof, Surface::Wall, Surface::Floor, Surface::Stairs, Surface::Shape].map(weigh).into()
}

#[test]
fn what_is_mirrored_is_built_as_its_mirror_image() {
    let lopsided = json!({ "level": 2, "at": [10, 10], "left": 2, "right": 4, "front": 3, "back": 2, "yaw": 90 });
    let cases = [
        ("roof", with(lopsided.clone(), json!({ "kind": "shed" }))),
        ("roof", with(lopsided.clone(), json!({ "kind": "half-hip", "overhang": { "left": 1 } }))),
        ("roof", with(lopsided, json!({ "kind": "gable", "walls": ["left"] }))),
        ("stairs", json!({ "kind": "l", "level": 1, "at": [10, 12], "turn": "left", "yaw": 45 })),
        ("stairs", json!({ "kind": "spiral", "level": 1, "at": [10, 12] })),
        ("wall", json!({ "level": 1, "from": [5, 5], "to": [11, 7], "bulge": 1.5 })),
        ("shape", json!({ "kind": "ramp", "level": 1, "at": [8, 8], "yaw": 20, "tilt": 10, "roll": 25 })),
    ];
    for (entity_type, fields) in cases {
        let mut plot = Plot::new();
        let id = plot.add(entity_type, fields.clone());
        let expected = weights(&plot.0.scene(), |point| point.with_x(30.0 - point.x));
        mirror_in(&mut plot, &[id], [[15.0, 0.0], [15.0, 1.0]]);
        for (found, expected) in weights(&plot.0.scene(), |point| point).into_iter().zip(expected) {
            let is_alike = (found.1 - expected.1).abs() <= 0.003 * expected.1 && found.2.distance(expected.2) < 0.005;
            assert!(is_alike, "{fields}: {found:?} is not {expected:?}");
        }
    }
}

#[test]
fn a_dormer_and_a_door_are_mirrored_with_what_they_are_in() {
    let mut plot = Plot::with_room(1, rect([4, 4], [12, 10]));
    plot.roof("gable", json!({ "at": [8, 7], "left": 4, "right": 4 }));
    let dormer = plot.add("dormer", json!({ "at": [6, 9] }));
    let door = plot.add("opening", json!({ "kind": "door", "level": 1, "at": [10, 10] }));
    let expected = [dormer, door].map(|id| plot.bounds(id).centre());
    let hand = plot.get(door)["hinge"].clone();
    let all = everything(&plot);
    mirror_in(&mut plot, &all, [[0.0, 15.0], [1.0, 15.0]]);
    for (id, was) in [dormer, door].into_iter().zip(expected) {
        assert!(plot.bounds(id).centre().distance(was.with_z(30.0 - was.z)) < 0.005);
    }
    assert_ne!(plot.get(door)["hinge"], hand);
}

#[test]
fn a_copy_brings_its_kind_of_roof_and_leaves_a_namesake_alone() {
    let with_kind = |like: &str| {
        let mut plot = Plot::new();
        let kind = with(json!(plot.0.lot().roof_kind(like).unwrap()), json!({ "name": "ours" }));
        plot.run("defineRoofKind", kind);
        let roof = plot.roof("ours", json!({}));
        (plot, roof)
    };
    let ((source, hip), (mut target, gable)) = (with_kind("hip"), with_kind("gable"));
    let pasted = target.run("paste", json!({ "text": source.copy(&[hip]), "by": [10, 10] }))[0];
    assert_eq!([gable, pasted].map(|id| target.get(id)["kind"].clone()), ["ours", "ours 2"]);
    assert_near(volume(&target.slab(pasted)), volume(&source.slab(hip)), 1e-6);
    let again = target.run("paste", json!({ "text": source.copy(&[hip]), "by": [0, 10] }))[0];
    assert_eq!(target.get(again)["kind"], "ours 2");
}

#[test]
fn walls_that_are_pasted_take_the_height_of_their_new_level() {
    let (source, walls) = furnished_room();
    let mut target = Plot::new();
    target.run("configure", json!({ "storeyHeights": { "2": 2.4 } }));
    let pasted = target.run("paste", json!({ "text": source.copy(&walls), "level": 2 }));
    assert_eq!((&target.get(pasted[0])["height"], target.room_areas(2)), (&json!(2.4), source.room_areas(1)));
}

#[test]
fn a_paste_that_is_no_copy_or_does_not_fit_is_refused_and_changes_nothing() {
    let (source, walls) = furnished_room();
    let (text, mut plot) = (source.copy(&walls), Plot::new());
    let before = plot.hash();
    for given in ["", "Dear Ann", "{}", &text[..text.len() / 2], &text.replace("\"wall\"", "\"moat\"")] {
        let error = plot.attempt("paste", json!({ "text": given })).unwrap_err();
        assert_eq!(error.code, Code::BadFile, "{error:?}");
    }
    assert!(plot.attempt("paste", json!({ "text": text, "by": [28, 0] })).is_err());
    assert_eq!(plot.hash(), before);
}

#[test]
fn a_copy_that_has_been_through_a_text_editor_pastes_the_same() {
    let (source, walls) = furnished_room();
    let hash_after = |text: String| {
        let mut plot = Plot::new();
        plot.run("paste", json!({ "text": text }));
        plot.hash()
    };
    let text = source.copy(&walls);
    assert_eq!(hash_after(format!("\u{feff}\r\n{}  ", text.replace('\n', "\r\n"))), hash_after(text));
}

#[test]
fn copies_go_along_a_line_or_share_a_circle() {
    let mut plot = Plot::new();
    let chair = plot.object("dining-chair", [16.0, 14.0], json!({ "yaw": 180 }));
    let round = plot.run("repeat", json!({ "ids": [chair], "count": 3, "around": [16, 16] }));
    let stances: Vec<[f64; 3]> = round.iter().map(|&id| plot.stance(id)).collect();
    assert_eq!(stances, [[18.0, 16.0, 270.0], [16.0, 18.0, 0.0], [14.0, 16.0, 90.0]]);

    let walls = plot.room(1, rect([2, 2], [6, 6]));
    plot.run("repeat", json!({ "ids": walls, "count": 2, "by": [4, 0] }));
    assert_eq!(plot.room_areas(1), [16.0; 3]);
    plot.0.undo().unwrap();
    assert_eq!(plot.room_areas(1), [16.0]);
    for wrong in [json!({ "count": 0, "by": [1, 0] }), json!({ "count": 2 }), json!({ "count": 20, "by": [4, 0] })] {
        assert!(plot.attempt("repeat", with(wrong, json!({ "ids": walls }))).is_err());
    }
}

#[test]
fn a_room_that_is_moved_takes_its_things_and_leaves_its_neighbour_closed() {
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    plot.wall([8, 4], [8, 10]);
    plot.name_room([11, 7], "Den");
    plot.fill([8.3, 7.0], "brick");
    let sofa = plot.object("sofa", [11.0, 7.0], json!({}));
    let windows = [6, 12].map(|x| plot.add("opening", json!({ "kind": "window", "level": 1, "at": [x, 10] })));
    for [x, z] in [[5.0, 8.0], [2.0, 0.0]] {
        plot.run("moveRoom", json!({ "level": 1, "at": [11, 7], "by": [x, z] }));
        assert_eq!((plot.room_areas(1), plot.stance(sofa)), (vec![24.0, 36.0], [11.0 + x, 7.0 + z, 0.0]));
        assert_eq!(plot.room_name(11.0 + x, 7.0 + z).as_deref(), Some("Den"));
        assert_eq!(plot.seen([13.0 + x, 7.0 + z], [0, -1]), "brick");
        assert_eq!(windows.map(|id| plot.bounds(id).centre().x.round()), [6.0, 12.0 + x]);
        assert_eq!(plot.looking([9.0, 1.0, 12.0], V3::NEG_Z), None, "no wall is left standing round nothing");
        plot.assert_is_as_fresh();
        plot.0.undo().unwrap();
    }
}

#[test]
fn a_room_is_moved_whole_with_two_stretches_of_one_longer_wall() {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    plot.run("move", json!({ "ids": [plot.wall_at(14, 16)], "by": [-1, 0], "together": true }));
    plot.run("drawWall", json!({ "level": 1, "from": [11, 12], "to": [11, 16] }));
    plot.run("moveRoom", json!({ "level": 1, "at": [12, 12], "by": [0, 10] }));
    assert_eq!(plot.room_areas(1), [48.0]);
    assert_eq!(plot.get(plot.wall_at(11, 23))["to"], json!([11, 26]));
}

#[test]
fn a_room_that_is_pasted_against_a_house_takes_its_floor_height() {
    let mut source = Plot::new();
    let walls = source.run("addRoom", json!({ "level": 1, "base": 0.4, "outline": rect([2, 2], [8, 4]) }));
    let mut hands = Hands::on(Plot::with_room(1, rect([12, 10], [18, 14])));
    for (at, base) in [([12.0, 0.0, 20.0], json!(0.4)), ([12.0, 0.0, 14.2], json!(0))] {
        assert_eq!(hands.input("reuse", json!({ "hold": source.copy(&walls) })).click(at).selected(&["base"])[0], base);
    }
}

/// A deck that stands apart has no id, and nor has what an opened room remembers. They stay, in the way of the image.
fn has_floors_of_no_entity(plot: &Plot) -> bool {
    let copy = plot.0.copy(&everything(plot), true, Besides::default()).unwrap();
    let [copy, lot] = [copy, save(plot.0.lot())].map(|text| serde_json::from_str::<Value>(&text).unwrap());
    ["rooms", "floors"].iter().any(|section| copy["lot"][section] != lot[section])
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn mirroring_a_whole_lot_twice_gives_back_its_hash(
        edits in vec(edit(), 0..10),
        line in select(&[[[16.0, 0.0], [16.0, 1.0]], [[0.0, 16.0], [1.0, 16.0]], [[0.0, 0.0], [1.0, 1.0]]][..]),
    ) {
        let mut plot = Plot::with_house();
        plot.play_all(edits);
        prop_assume!(!has_floors_of_no_entity(&plot));
        let (hash, before) = (plot.hash(), save(plot.0.lot()));
let (ids, areas) = (everything(&plot), plot.room_areas(1));
        let mirroring = json!({ "ids": ids, "from": line[0], "to": line[1], "together": true });
        // A lot that is no longer square may have no room for the image.
        prop_assume!(plot.attempt("mirror", mirroring.clone()).is_ok());
        prop_assert_eq!(plot.room_areas(1).len(), areas.len());
        plot.run("mirror", mirroring);
        let after = save(plot.0.lot());
        let [was, now] = [&before, &after].map(|text| text.lines().map(|line| line.trim_matches([' ', ','])).collect::<BTreeSet<_>>());
        let changed: Vec<_> = was.symmetric_difference(&now).collect();
        prop_assert!(plot.hash() == hash, "{changed:?}");
    }
}
