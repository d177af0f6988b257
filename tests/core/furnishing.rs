//! Furnishing a whole room.

use crate::plot::*;
use proptest::prelude::*;
use ridgepole::geometry::{Rect, Region};
use ridgepole::lot::{Code, Id, LotObject, Mount, Role};

/// Each sort of room, and for each of its needs the kinds that meet it.
const NEEDS: [(&str, &[&[&str]]); 4] = [
    ("living-room", &[&["sofa"]]),
    ("kitchen", &[&["sink-counter"], &["cooker"], &["fridge"]]),
    ("bedroom", &[&["double-bed", "single-bed"], &["wardrobe"]]),
    ("bathroom", &[&["bath", "roll-top-bath", "shower"], &["toilet"], &["basin", "vanity"]]),
];

/// With a door in the south wall and a window in the north one.
fn room(width: f64, depth: f64, [door, window]: [f64; 2]) -> Plot {
    let mut plot = Plot::with_room(1, rect([10.0, 10.0], [10.0 + width, 10.0 + depth]));
    let along = |share: f64| 11.0 + (width - 2.0) * share;
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [along(door), 10.0 + depth] }));
    plot.add("opening", json!({ "kind": "window", "level": 1, "at": [along(window), 10] }));
    plot
}

fn furnish(plot: &mut Plot, kind: &str) -> Vec<Id> {
    let at = plot.0.built().rooms(&[Rect::EVERYWHERE])[0].region.inner_point();
    plot.run("furnishRoom", json!({ "level": 1, "at": at.to_array(), "kind": kind }))
}

/// Measured on the meshes that are built, and not by the rules that placed them.
fn assert_is_liveable(plot: &Plot) {
    let (scene, objects) = (plot.0.scene(), plot.objects());
    let kind = |object: &LotObject| plot.0.lot().object_kind(&object.kind).unwrap();
    let plan = |object: &LotObject| Region::simple(object.frame().ring(object.rect().grown(-0.015)));
    for (index, (id, object)) in objects.iter().enumerate() {
        let (own, heights) = (plan(object), plot.bounds(*id));
        assert!(scene.rooms.iter().any(|room| room.region.covers(&own)), "{} is outside", object.kind);
        assert!(!scene.walls.iter().any(|wall| wall.outline.overlaps(&own)), "{} is in a wall", object.kind);
        if matches!(kind(object).role, Role::Rug | Role::Curtain) || kind(object).mount == Mount::Ceiling {
            continue;
        }
        for hole in scene.holes.iter() {
            let is_before = Region::simple(hole.line.strip([-0.6, 0.6])).overlaps(&own);
            let top = if object.kind == "sink-counter" { 0.9 } else { heights.max.y };
            let is_level_with = top > hole.bottom + 0.1 && heights.min.y < hole.top - 0.02;
            assert!(!(is_before && is_level_with), "{} is before a {:?}", object.kind, hole.design);
        }
        for (other_id, other) in &objects[..index] {
            let may_overlap = matches!(kind(other).role, Role::Rug | Role::Table) || object.on == Some(*other_id);
            let theirs = plot.bounds(*other_id);
            let is_level_with = theirs.min.y < heights.max.y - 0.02 && heights.min.y < theirs.max.y - 0.02;
            assert!(may_overlap || !is_level_with || !plan(other).overlaps(&own), "{} in {}", object.kind, other.kind);
        }
    }
}

proptest! {
    #![proptest_config(crate::strategies::config(24))]

    #[test]
    fn any_room_gets_what_it_needs_with_its_door_and_window_clear(
        [width, depth] in [8..15, 8..12],
        openings in [0.0..1.0, 0.0..1.0],
        (kind, needs) in proptest::sample::select(&NEEDS[..]),
        eighths in 0..8,
    ) {
        let mut plot = room(f64::from(width) / 2.0, f64::from(depth) / 2.0, openings);
        let walls: Vec<Id> = (1..=4).collect();
        plot.run("rotate", json!({ "ids": walls, "degrees": 45 * eighths }));
        let mut layouts = Vec::new();
        for _ in 0..2 {
            let ids = furnish(&mut plot, kind);
            let objects = plot.objects();
            prop_assert_eq!(objects.len(), ids.len());
            for need in needs {
                prop_assert!(objects.iter().any(|(_, object)| need.contains(&object.kind.as_str())), "no {:?}", need);
            }
            assert_is_liveable(&plot);
            layouts.push(ids.iter().map(|&id| plot.stance(id)).collect::<Vec<_>>());
        }
        prop_assert_ne!(&layouts[0], &layouts[1]);
    }
}

#[test]
fn another_layout_leaves_what_the_user_has_placed_or_changed() {
    let mut plot = room(6.0, 5.0, [0.0, 0.5]);
    let own = plot.object("piano", [15.59, 12.5], json!({ "yaw": 270 }));
    let bed = furnish(&mut plot, "bedroom")[0];
    plot.run("paint", json!({ "id": bed, "material": "fabric" }));
    let before = plot.hash();
    furnish(&mut plot, "living-room");
    assert!([own, bed].iter().all(|&id| plot.0.object(id).is_some()));
    assert!(plot.objects().iter().all(|(_, object)| object.kind != "wardrobe"));
    assert_is_liveable(&plot);
    plot.0.undo().unwrap();
    assert_eq!(plot.hash(), before);
}

#[test]
fn a_table_that_was_moved_keeps_its_chairs_and_gets_no_rival() {
    let mut plot = room(7.0, 6.0, [0.0, 0.5]);
    furnish(&mut plot, "kitchen");
    let dining_set = |plot: &Plot| -> Vec<Id> {
        let is_of_set = |kind: &str| matches!(plot.0.lot().object_kind(kind).unwrap().role, Role::Table | Role::Chair);
        plot.objects().iter().filter(|(_, object)| is_of_set(&object.kind)).map(|(id, _)| *id).collect()
    };
    let set = dining_set(&plot);
    assert!(set.len() > 2);
    plot.run("move", json!({ "ids": [set[0]], "by": [0.1, 0] }));
    furnish(&mut plot, "kitchen");
    assert_eq!(dining_set(&plot), set);
}

#[test]
fn a_round_room_gets_what_it_needs_inside_its_curve() {
    for (kind, needs) in NEEDS {
        let mut plot = Plot::new();
        plot.run("addRoundRoom", json!({ "level": 1, "at": [16, 16], "radius": 3 }));
        plot.run("furnishRoom", json!({ "level": 1, "at": [16, 16], "kind": kind }));
        let objects = plot.objects();
        for need in needs {
            assert!(objects.iter().any(|(_, object)| need.contains(&object.kind.as_str())), "no {need:?}");
        }
        for (_, object) in &objects {
            let furthest = object.footprint().corners().map(|corner| (corner - 16.0).length()).fold(0.0, f64::max);
            assert!(furthest < 2.92, "{} reaches {furthest}", object.kind);
        }
    }
}

#[test]
fn a_small_bathroom_and_an_attic_are_furnished_and_a_cupboard_is_not() {
    let mut plot = room(2.5, 3.0, [0.0, 1.0]);
    furnish(&mut plot, "bathroom");
    assert!(
        ["toilet", "basin"]
            .iter()
            .all(|kind| plot.objects().iter().any(|(_, own)| own.kind.replace("vanity", "basin") == *kind))
    );
    assert_is_liveable(&plot);

    let mut plot = Plot::with_house();
    let ids = plot.run("furnishRoom", json!({ "level": 2, "at": [14, 13], "kind": "bedroom" }));
    for id in ids {
        let bounds = plot.bounds(id);
        let covers = |corner: &ridgepole::geometry::V2| plot.rain(corner.x, corner.y).id != Some(id);
        assert!(
            bounds.plan().grown(-0.02).corners().iter().all(covers),
            "{} is through the roof",
            plot.get(id)["kind"]
        );
    }

    let mut plot = Plot::with_room(1, rect([4.0, 4.0], [4.7, 4.7]));
    let refusal = plot.attempt("furnishRoom", json!({ "level": 1, "at": [4.3, 4.3], "kind": "bedroom" }));
    assert_eq!(refusal.unwrap_err().code, Code::DoesNotFit);
}

#[test]
fn a_kitchen_turns_a_corner_with_no_gap_in_its_runs() {
    let mut plot = room(5.0, 5.0, [0.0, 0.5]);
    furnish(&mut plot, "kitchen");
    let mut units = plot.objects();
    units.retain(|(_, object)| {
        let kind = plot.0.lot().object_kind(&object.kind).unwrap();
        matches!(kind.role, Role::Unit | Role::Corner) && kind.mount == Mount::Floor
    });
    let worktop: Vec<Region> = units.iter().map(|(_, unit)| unit.footprint().grown(0.002)).collect();
    assert_eq!((units[0].1.kind.as_str(), Region::union_of(&worktop).shapes().len()), ("corner-counter", 1));
}
