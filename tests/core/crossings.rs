//! Features that were made apart, where they meet.

use crate::plot::*;
use ridgepole::commands::Document;
use ridgepole::geometry::V2;
use ridgepole::lot::{Code, Entity, Id};

fn furnish(plot: &mut Plot, level: u8, at: [i32; 2], kind: &str) -> Vec<Id> {
    plot.run("furnishRoom", json!({ "level": level, "at": at, "kind": kind }))
}

/// The kinds of the pieces that have a corner outside the room at a point.
fn sticking_out(plot: &Plot, at: [f64; 2]) -> Vec<String> {
    let room = plot.0.room_at(1, at.into()).unwrap();
    let mut objects = plot.objects();
    objects.retain(|(_, object)| object.footprint().corners().any(|corner| !room.region.contains(corner)));
    objects.into_iter().map(|(_, object)| object.kind).collect()
}

fn posts(plot: &Plot) -> Vec<V2> {
    let entities = plot.0.lot().entities();
    entities
        .filter_map(|(_, entity)| if let Entity::Column(post) = entity { Some(post.at.get()) } else { None })
        .collect()
}

fn turn_all(plot: &mut Plot, degrees: i32) {
    let ids: Vec<Id> = plot.0.lot().entities().map(|(id, _)| id).collect();
    plot.run("rotate", json!({ "ids": ids, "degrees": degrees, "together": true }));
}

#[test]
fn a_room_without_a_floor_is_not_furnished() {
    let mut plot = Plot::with_room(1, rect([10, 10], [16, 16]));
    plot.run("copyStorey", json!({ "level": 1 }));
    plot.run("setRoom", json!({ "level": 2, "at": [12, 12], "openBelow": true }));
    let error = plot.attempt("furnishRoom", json!({ "level": 2, "at": [12, 12], "kind": "living-room" })).unwrap_err();
    assert!(error.code == Code::DoesNotFit && error.to_string().contains("no floor"), "{error}");
}

#[test]
fn an_attic_without_an_upright_wall_is_furnished_under_its_slopes() {
    for kind in ["hip", "mansard", "dome", "conical"] {
        let mut plot = Plot::with_room(1, rect([10, 10], [22, 22]));
        plot.roof(
            kind,
            json!({ "level": 2, "at": [16, 16], "front": 6, "back": 6, "left": 6, "right": 6, "height": 5 }),
        );
        plot.attempt("furnishRoom", json!({ "level": 2, "at": [16, 16], "kind": "bedroom" })).expect(kind);
        assert!(plot.objects().iter().any(|(_, object)| object.kind.contains("bed")), "{kind}");
        for (id, object) in plot.objects().into_iter().filter(|(_, object)| object.footprint().area() > 0.5) {
            let top = plot.bounds(id).max.y;
            assert!(object.footprint().corners().all(|at| plot.rain(at.x, at.y).position().y > top), "{kind} {id}");
        }
    }
}

#[test]
fn turning_a_house_leaves_the_ceiling_beside_a_low_porch_roof() {
    let mut plot = Plot(Document::load(include_bytes!("../../examples/lots/cottage.json")).unwrap());
    let tops = |plot: &Plot| {
        let mut tops: Vec<i64> = plot.0.scene().rooms.iter().map(|room| (room.top * 100.0).round() as i64).collect();
        tops.sort_unstable();
        tops
    };
    let before = tops(&plot);
    let house = plot.0.house_at([21.0, 19.0].into());
    plot.run("rotate", json!({ "ids": house, "degrees": 45, "together": true }));
    assert_eq!(tops(&plot), before);
}

#[test]
fn turning_a_split_level_house_keeps_the_area_of_its_outer_walls() {
    let mut plot = Plot::with_room(1, rect([9, 14], [23, 22]));
    plot.run("addRoom", json!({ "level": 1, "outline": rect([11, 10], [17, 14]), "base": 0.5 }));
    let outdoors = |plot: &Plot| {
        let takeoff = ridgepole::quantities::Takeoff::of(&plot.0, &Default::default()).unwrap();
        takeoff.walls.iter().map(|walls| walls.outdoors).sum::<f64>()
    };
    let before = outdoors(&plot);
    turn_all(&mut plot, 45);
    assert_near(outdoors(&plot), before, 0.2);
}

#[test]
fn furniture_stays_against_the_wall_of_a_round_room_that_is_resized() {
    for radius in [2.8, 4.5] {
        let mut plot = Plot::new();
        let walls = plot.round_room([16, 16], 3.5);
        furnish(&mut plot, 1, [16, 16], "living-room");
        plot.run("adjust", json!({ "id": walls[0], "adjustment": { "radius": radius } }));
        assert_eq!(sticking_out(&plot, [16.0, 16.0]), [""; 0], "{radius}");
        let (_, sofa) = plot.objects().into_iter().find(|(_, object)| object.kind.contains("sofa")).unwrap();
        assert_near(sofa.back().a.distance(V2::splat(16.0)), radius - 0.1, 0.05);
    }
}

#[test]
fn a_wall_that_is_bowed_inward_pushes_the_furniture_in_its_corners() {
    for kind in ["kitchen", "bedroom", "living-room"] {
        for [x, z] in [[23.0, 19.0], [17.0, 19.0], [20.0, 17.0], [20.0, 22.0]] {
            let mut plot = Plot::with_room(1, rect([17, 17], [23, 22]));
            furnish(&mut plot, 1, [20, 20], kind);
            plot.update(plot.wall_at(x, z), json!({ "bulge": -1 }));
            assert!(plot.room_areas(1)[0] < 30.0);
            assert_eq!(sticking_out(&plot, [20.0, 19.5]), [""; 0], "{kind} {x} {z}");
        }
    }
}

#[test]
fn a_porch_follows_a_wall_that_is_bowed() {
    for bulge in [1.5, -1.5] {
        let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
        plot.run("addPorch", json!({ "level": 1, "from": [10.5, 16], "to": [17.5, 16] }));
        plot.update(plot.wall_at(14, 16), json!({ "bulge": bulge }));
        let room = plot.0.room_at(1, [14.0, 12.0].into()).unwrap();
        assert!(posts(&plot).len() >= 3);
        for post in posts(&plot) {
            assert_near(room.region.edge_distance(post), 1.85, 0.1);
        }
    }
}

#[test]
fn a_porch_goes_round_a_wing_whose_floor_is_higher() {
    let built = |base: f64| {
        let mut plot = Plot::with_room(1, rect([8, 14], [22, 22]));
        plot.run("addRoom", json!({ "level": 1, "outline": rect([11, 10], [17, 14]), "base": base }));
        plot.run("addPorch", json!({ "level": 1, "from": [8, 17], "to": [21, 14] }));
        posts(&plot)
    };
    assert_eq!(built(0.5), built(0.0));
}

#[test]
fn each_house_of_a_terrace_keeps_its_roof_when_the_middle_one_goes() {
    for linked in [true, false] {
        let mut plot = Plot::with_room(1, rect([4, 4], [10, 12]));
        plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [6, 8] } }));
        let house = plot.0.house_at([6.0, 8.0].into());
        plot.run("repeat", json!({ "ids": house, "count": 2, "by": [6, 0], "linked": linked }));
        plot.run("moveRoom", json!({ "level": 1, "at": [13, 8], "by": [0, 14] }));
        for x in [7.0, 19.0] {
            assert!(plot.rain(x, 8.0).position().y > 4.0, "{linked} {x}");
        }
    }
}

#[test]
fn stairs_in_a_building_reach_its_next_floor_and_move_with_it() {
    let mut plot = Plot::new();
    let storey = json!({ "rings": [rect([4, 4], [14, 14])] });
    let building = plot.add("building", json!({ "storeys": [storey, storey], "storeyHeight": 3.6 }));
    let stairs = plot.add("stairs", json!({ "level": 1, "at": [8, 12], "railing": false }));
    let floor = plot.0.room_at(2, [12.0, 6.0].into()).unwrap().floor;
    assert_near(plot.bounds(stairs).max.y, floor, 0.01);
    assert_eq!(plot.problems(), [""; 0]);
    plot.run("move", json!({ "ids": [building], "by": [12, 0], "together": true }));
    assert_eq!(plot.get(stairs)["at"], json!([20, 12]));
}

#[test]
fn an_elevation_gives_the_top_of_a_cone_or_a_dome() {
    for kind in ["conical", "dome"] {
        let mut plot = Plot::new();
        plot.round_room([16, 16], 3.0);
        let roof = plot.roof(kind, json!({ "level": 2, "at": [16, 16], "height": 3 }));
        let top = format!("+{:.2} m", plot.slab(roof).bounds().max.y);
        assert!(plot.drawn().elevation(ridgepole::exchange::drawing::Compass::South).unwrap().contains(&top), "{top}");
    }
}

/// Each has picked the name while it was still free.
#[test]
fn a_model_from_a_replica_does_not_replace_another_of_its_name() {
    let mut plot = Plot::new();
    plot.run("addObjectKind", crate::catalogue::crate_kind(1.0));
    plot.run("addObjectKind", crate::catalogue::crate_kind(1.0));
    let before = plot.hash();
    let error = plot.attempt("addObjectKind", crate::catalogue::crate_kind(2.0)).unwrap_err();
    assert_eq!((error.code, plot.hash()), (Code::Conflict, before));
}

#[test]
fn a_porch_beside_a_low_storey_has_headroom_over_its_steps() {
    for height in [2.3, 2.7, 3.0] {
        let mut plot = Plot::new();
        plot.run("configure", json!({ "storeyHeight": height }));
        plot.run("addRoom", json!({ "level": 1, "outline": rect([4, 4], [12, 12]), "base": 0.35 }));
        plot.run("addPorch", json!({ "level": 1, "from": [4, 12.3], "to": [12, 12.3] }));
        assert_eq!(plot.problems(), [""; 0], "{height}");
    }
}
