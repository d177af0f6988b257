//! A walker is stopped by what is solid, carried by what can be stood on, and let through doors.

use crate::hands::Hands;
use crate::plot::*;
use crate::strategies::{self, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::geometry::{Box3, V2, V3, bearing_of, plan};
use ridgepole::lot::Entity;

fn house() -> Plot {
    Plot::with_room(1, rect([8, 8], [20, 18]))
}

fn door(plot: &mut Plot, at: [f64; 2], fields: Value) {
    plot.add("opening", with(json!({ "level": 1, "at": at, "kind": "door" }), fields));
}

/// Where a walk to the north ends.
fn end_of_walk(plot: Plot, from: [f64; 2], seconds: f64) -> V3 {
    Hands::on(plot).stand(1, from, 0.0).walk_on(seconds).feet()
}

#[test]
fn a_wall_a_window_a_railing_a_fence_a_hedge_and_furniture_all_stop_a_walker() {
    let across = |kind: &str| json!({ "kind": kind, "level": 1, "from": [6, 10], "to": [18, 10] });
    let obstacles: [&dyn Fn(&mut Plot); 8] = [
        &|plot| _ = plot.add("wall", across("wall")),
        &|plot| _ = plot.add("wall", across("railing")),
        &|plot| _ = plot.add("wall", across("fence")),
        &|plot| {
            plot.add("wall", across("wall"));
            plot.add(
                "opening",
                json!({ "level": 1, "at": [12, 10], "kind": "window", "sill": 0.1, "height": 2.3, "width": 2.4 }),
            );
        },
        &|plot| _ = plot.add("hedge", json!({ "points": [[6, 10], [18, 10]] })),
        &|plot| _ = plot.object("sofa", [12.0, 10.0], json!({ "yaw": 180 })),
        &|plot| _ = plot.object("double-bed", [12.0, 9.5], json!({ "yaw": 180 })),
        &|plot| _ = plot.object("coffee-table", [12.0, 10.0], json!({})),
    ];
    for (index, add) in obstacles.into_iter().enumerate() {
        let mut plot = Plot::new();
        add(&mut plot);
        let feet = end_of_walk(plot, [12.0, 13.0], 3.0);
        assert!((10.1..11.0).contains(&feet.z) && feet.y.abs() < 0.01, "obstacle {index}: {feet}");
    }
    assert_near(end_of_walk(Plot::new(), [12.0, 13.0], 3.0).z, 7.3, 0.05);
}

#[test]
fn a_walker_slides_along_a_wall() {
    let feet = Hands::on(house()).stand(1, [10.0, 9.0], 45.0).walk_on(3.0).feet();
    assert!(feet.x > 13.5 && (8.3..8.35).contains(&feet.z), "{feet}");
}

#[test]
fn every_door_lets_a_walker_through_and_swings_clear_of_the_way() {
    for design in ["panel", "glazed", "double", "garage"] {
        for (hinge, swing) in [("start", "in"), ("start", "out"), ("end", "in"), ("end", "out")] {
            let mut plot = house();
            door(&mut plot, [14.0, 18.0], json!({ "design": design, "hinge": hinge, "swing": swing }));
            let (mut hands, what) = (Hands::on(plot), format!("{design} {hinge} {swing}"));
            let hash = hands.stand(1, [14.0, 21.0], 0.0).plot.hash();
            assert!(hands.picture().doors.is_empty());

            let picture = hands.walk_on(1.2).picture();
            let leaves = picture.doors[0].parts(&picture.scene);
            let way = Box3 { min: V3::new(13.75, 0.1, 16.0), max: V3::new(14.25, 1.8, 20.0) };
            let mut triangles = leaves.iter().flat_map(|leaf| leaf.mesh.triangles());
            assert!(!triangles.any(|corners| Box3::around(corners).touches(&way)), "{what}");
            let middle = leaves.iter().fold(Box3::default(), |all, leaf| all.union(leaf.bounds)).centre();
            assert_eq!(middle.z < 18.0, swing == "in" || design == "garage", "{what}: {middle}");

            assert!(hands.walk_on(2.5).feet().z < 14.5, "{what}");
            assert!(hands.picture().doors.is_empty() && !hands.status().is_moving);
            assert_eq!(hands.plot.hash(), hash);
        }
    }
}

#[test]
fn a_door_stays_shut_for_someone_who_walks_along_its_wall() {
    let mut plot = house();
    door(&mut plot, [20.0, 13.0], json!({}));
    let mut hands = Hands::on(plot);
    hands.stand(1, [19.6, 17.0], 0.0).visit("steer", json!({ "ahead": 1 }));
    assert!((0..20).all(|_| hands.wait(0.1).picture().doors.is_empty()));
    hands.visit("steer", json!({})).wait(1.0).input("orbit", json!([90, 0]));
    assert!(hands.status().is_moving && hands.wait(1.0).picture().doors.len() == 1);
}

#[test]
fn a_walk_starts_facing_the_house_and_turns_toward_a_clicked_spot() {
    let mut hands = Hands::on(house());
    hands.visit("chooseStart", Value::Null).tap([21.0, 0.0, 20.0]);
    assert_near(hands.editor.viewing().walker.unwrap().bearing, 315.0, 0.01);
    assert_near(hands.tap([15.0, 0.0, 20.0]).wait(5.0).editor.viewing().walker.unwrap().bearing, 270.0, 1.0);
}

#[test]
fn a_gate_opens_too() {
    let mut plot = Plot::new();
    plot.add("wall", json!({ "kind": "fence", "level": 1, "from": [6, 10], "to": [18, 10] }));
    door(&mut plot, [12.0, 10.0], json!({ "design": "gate" }));
    let mut hands = Hands::on(plot);
    let picture = hands.stand(1, [12.0, 13.0], 0.0).walk_on(1.0).picture();
    assert!(picture.doors[0].parts(&picture.scene)[0].bounds.size().z > 0.6);
    assert!(hands.walk_on(2.0).feet().z < 8.0);
}

#[test]
fn stairs_carry_a_walker_up_and_down_again() {
    let mut plot = house();
    plot.room(2, rect([8, 8], [20, 18]));
    plot.add("stairs", json!({ "level": 1, "at": [14, 16] }));
    let mut hands = Hands::on(plot);
    let top = hands.stand(1, [14.0, 17.0], 0.0).walk_on(6.0).feet();
    assert!((top.y - 3.0).abs() < 1e-3 && top.z < 8.4, "{top}");
    let foot = hands.input("orbit", json!([180, 0])).walk_on(6.0).feet();
    assert!(foot.y.abs() < 1e-3 && foot.z > 17.6, "{foot}");
}

#[test]
fn stairs_of_every_kind_can_be_climbed_tread_by_tread() {
    for kind in ["straight", "l", "u", "spiral"] {
        let mut plot = Plot::with_room(1, rect([6, 6], [22, 20]));
        let id = plot.add("stairs", json!({ "level": 1, "at": [14, 16], "kind": kind }));
        let Ok(Entity::Stairs(stairs)) = plot.0.lot().entity(id) else { panic!("it was just added") };
        let treads = stairs.tread_outlines(plot.0.lot().settings());
        let mut hands = Hands::on(plot);
        hands.stand(1, [14.0, 17.5], 0.0);
        for tread in treads {
            let middle = tread.iter().sum::<V2>() / tread.len() as f64;
            let toward = bearing_of(middle - plan(hands.feet()));
            let turn = toward - hands.editor.viewing().walker.unwrap().bearing;
            let seconds = middle.distance(plan(hands.feet())) / 1.9;
            hands.input("orbit", json!([turn, 0])).visit("steer", json!({ "ahead": 1 })).input("tick", json!(seconds));
            hands.visit("steer", json!({})).wait(0.5);
        }
        assert!(hands.feet().y > 2.75, "{kind}: {}", hands.feet());
    }
}

#[test]
fn a_ramp_and_a_hill_carry_a_walker_and_a_box_does_not() {
    let shape = |kind: &str| {
        let mut plot = Plot::new();
        plot.add("shape", json!({ "kind": kind, "level": 1, "at": [12, 10], "size": [3, 2, 6], "yaw": 180 }));
        end_of_walk(plot, [12.0, 14.0], 3.0)
    };
    assert!(shape("ramp").y > 1.4, "{}", shape("ramp"));
    assert!(shape("box").y == 0.0 && shape("box").z > 13.0);

    let mut hill = Plot::new();
    hill.sculpt("raise", [12, 8], 1.0, 1.0);
    let mut hands = Hands::on(hill);
    let feet = hands.stand(1, [12.0, 14.0], 0.0).walk_on(3.0).feet();
    assert!(feet.y > 0.5);
    assert_near(feet.y, hands.plot.0.terrain().height(plan(feet)), 1e-3);
}

#[test]
fn a_walker_falls_from_an_edge_but_keeps_out_of_deep_water_and_near_the_lot() {
    let mut hands = Hands::on(house());
    assert_near(hands.stand(2, [14.0, 9.0], 0.0).feet().y, 3.0, 1e-3);
    assert_eq!(hands.walk_on(2.0).feet().y, 0.0);
    assert_near(hands.walk_on(20.0).feet().z, -8.0, 1e-6);

    let mut plot = Plot::new();
    plot.add("pool", json!({ "outline": rect([8, 6], [18, 10]), "depth": 1.5 }));
    let feet = end_of_walk(plot, [14.0, 13.0], 4.0);
    assert!(feet.z > 9.8 && feet.y >= 0.0, "{feet}");
}

#[test]
fn a_walk_starts_beside_whatever_is_in_the_way_and_on_that_levels_floor() {
    let mut plot = Plot::with_all(&[], &[json!({ "level": 1, "base": 0.8, "outline": rect([8, 8], [20, 18]) })]);
    plot.run("addRoom", json!({ "level": 0, "base": 0.8, "outline": rect([8, 8], [20, 18]) }));
    plot.object("wardrobe", [14.0, 12.0], json!({}));
    let mut hands = Hands::on(plot);
    let feet = hands.stand(1, [14.0, 12.0], 0.0).feet();
    assert!((feet.y - 0.8).abs() < 1e-3 && (0.45..1.0).contains(&(feet.z - 12.0).abs()), "{feet}");
    assert_near(hands.stand(0, [10.0, 10.0], 0.0).walk_on(2.0).feet().y, -2.2, 1e-3);
}

#[test]
fn a_click_stands_there_and_the_next_walks_round_a_table_to_its_spot() {
    let mut plot = Plot::new();
    plot.object("side-table", [16.0, 14.0], json!({}));
    let mut hands = Hands::on(plot);
    hands.editor.camera.bearing = 0.0;
    hands.input("readOnly", json!(true)).visit("chooseStart", Value::Null).tap([16.0, 0.0, 17.0]);
    assert!(hands.feet().distance(V3::new(16.0, 0.0, 17.0)) < 1e-3);
    // The table would hide a spot that is nearer.
    let feet = hands.tap([16.0, 0.0, 9.0]).wait(7.0).feet();
    assert!(feet.distance(V3::new(16.0, 0.0, 9.0)) < 0.2 && !hands.status().is_moving, "{feet}");
    assert_eq!(hands.input("escape", Value::Null).editor.viewing().walker, None);
}

#[test]
fn a_walker_stays_on_top_and_outside_when_the_lot_is_edited() {
    let mut hands = Hands::on(Plot::new());
    hands.stand(1, [12.0, 8.0], 0.0).plot.sculpt("raise", [12, 8], 1.0, 1.0);
    assert_near(hands.wait(0.1).feet().y, hands.plot.0.terrain().height([12.0, 8.0].into()), 1e-3);
    hands.stand(1, [24.0, 24.0], 0.0).plot.wall([20, 24], [28, 24]);
    assert!((hands.wait(0.1).feet().z - 24.0).abs() > 0.3);
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn no_running_or_slow_frame_gets_a_walker_out_of_a_closed_room(
        roof in strategies::roof(),
        radius in 1.5..5.0,
        dashes in vec((0.0..360.0, 0.01..2.0), 10),
    ) {
        let mut plot = Plot::new();
        plot.round_room([15, 15], radius);
        plot.add("roof", with(roof, json!({ "level": 2 })));
        plot.object("armchair", [15.0, 15.0 - radius / 2.0], json!({}));
        let mut hands = Hands::on(plot);
        hands.stand(1, [15.0, 15.5], 0.0).visit("steer", json!({ "ahead": 1, "isRunning": true }));
        for (turn, seconds) in dashes {
            let feet = hands.input("orbit", json!([turn, 0])).input("tick", json!(seconds)).feet();
            prop_assert!(plan(feet).distance([15.0, 15.0].into()) < radius - 0.25 && feet.y.abs() < 1e-3, "{feet}");
        }
    }
}
