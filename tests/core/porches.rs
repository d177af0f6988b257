//! Porches, bay windows and spiral stairs, and what becomes of them when the house changes.

use crate::doubled::doubled;
use crate::hands::Hands;
use crate::plot::*;
use ridgepole::construct::Surface;
use ridgepole::geometry::{V2, V3, lift, ring};
use ridgepole::lot::{Code, Entity, Id};

fn house() -> Plot {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [12, 12] } }));
    plot
}

/// Along the south wall, and 4 m up the east one.
fn porch(plot: &mut Plot) -> Vec<Id> {
    plot.run("addPorch", json!({ "level": 1, "from": [10, 16], "to": [18, 12] }))
}

fn deck_area(plot: &Plot, x: f64, z: f64) -> f64 {
    plot.0.deck_at(1, V2::new(x, z)).unwrap().info().area
}

#[test]
fn a_porch_goes_round_a_corner_with_its_roof_its_posts_and_a_way_in_at_the_door() {
    let mut plot = house();
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [14, 16] }));
    let made = porch(&mut plot);
    assert_eq!((deck_area(&plot, 19.0, 17.0), plot.problems(), plot.room_areas(1)), (28.0, vec![], vec![48.0]));
    assert_eq!([[11.0, 17.5], [19.5, 17.5], [19.5, 13.0]].map(|[x, z]| plot.rain(x, z).id), [Some(made[0]); 3]);
    assert_eq!(plot.hit([14.0, 1.0, 15.0], V3::Y).unwrap().surface, Surface::Floor);
    let at_handrail = |x: f64| plot.hit([x, 0.93, 22.0], V3::NEG_Z).unwrap().surface;
    assert_eq!([at_handrail(14.0), at_handrail(11.0)], [Surface::Opening, Surface::Wall]);
    for post in made.iter().filter(|&&id| plot.get(id)["type"] == "column") {
        assert!((2.2..2.9).contains(&plot.group(*post, "column").bounds().max.y));
    }
    assert_eq!(doubled(&plot), Vec::<String>::new());
}

#[test]
fn a_porch_keeps_its_depth_when_a_wall_is_pushed_and_goes_with_its_house() {
    for by in [2, -1] {
        let mut plot = house();
        let roof = porch(&mut plot)[0];
        plot.push([14, 16], [0, by]);
        let edge = 18.0 + f64::from(by);
        assert_eq!(deck_area(&plot, 19.0, 13.0), 28.0 + 2.0 * f64::from(by));
        assert_eq!([edge - 0.3, edge + 0.5].map(|z| plot.rain(12.0, z).id), [Some(roof), None]);
        assert_near(plot.hit([11.0, 0.93, 25.0], V3::NEG_Z).unwrap().point[2], edge - 0.12, 0.02);
        plot.run("move", json!({ "ids": plot.0.house_at(V2::splat(12.0)), "by": [3, 0], "together": true }));
        assert_eq!((plot.rain(22.5, 13.0).id, plot.problems()), (Some(roof), vec![]));
    }
}

#[test]
fn a_porch_follows_a_tower_and_has_steps_where_the_house_is_raised() {
    let mut plot = Plot::new();
    plot.run("addRoom", json!({ "level": 1, "base": 0.6, "outline": rect([10, 10], [18, 16]) }));
    plot.run("addRoundRoom", json!({ "level": 1, "base": 0.6, "at": [18, 16], "radius": 2 }));
    let made = plot.run("addPorch", json!({ "level": 1, "from": [12, 16], "to": [18, 12] }));
    let count = |wanted: &dyn Fn(&Value) -> bool| made.iter().filter(|&&id| wanted(&plot.get(id))).count();
    assert!(count(&|entity| !entity["bulge"].is_null()) >= 3);
    assert_eq!((count(&|entity| entity["type"] == "stairs"), plot.problems()), (1, vec![]));
    assert_eq!((plot.rain(20.5, 18.5).id, plot.rain(21.5, 19.5).surface), (Some(made[0]), Surface::Ground));
}

#[test]
fn a_porch_round_a_tower_is_as_if_built_afresh_after_a_push_and_a_new_radius() {
    let towered = |south: i32, radius: f64| {
        let mut plot = Plot::with_room(1, rect([10, 10], [18, south]));
        let tower = plot.round_room([18, 16], radius)[0];
        (plot, tower)
    };
    let spec = |south: i32| json!({ "level": 1, "from": [11, south], "to": [18, 11] });
    let posts = |plot: &Plot| {
        let columns = plot.0.lot().entities().filter(|(_, entity)| matches!(entity, Entity::Column(_)));
        let mut places: Vec<[i64; 2]> = columns
            .map(|(_, post)| (post.corners(plot.0.settings())[0] * 5.0).round().to_array().map(|at| at as i64))
            .collect();
        places.sort_unstable();
        places
    };
    let (mut changed, tower) = towered(16, 2.0);
    changed.run("addPorch", with(spec(16), json!({ "longWay": true })));
    changed.push([13, 16], [0, 1]);
    changed.run("adjust", json!({ "id": tower, "adjustment": { "radius": 3 } }));
    let (mut fresh, _) = towered(17, 3.0);
    fresh.run("addPorch", with(spec(17), json!({ "longWay": true })));
    assert_near(deck_area(&changed, 12.0, 18.0), deck_area(&fresh, 12.0, 18.0), 0.1);
    assert_near(changed.report().area, fresh.report().area, 0.1);
    assert_eq!((posts(&changed), changed.problems(), changed.room_areas(2)), (posts(&fresh), vec![], vec![]));
}

#[test]
fn a_porch_needs_a_house_and_some_length() {
    let on_nothing = Plot::new().attempt("addPorch", json!({ "level": 1, "from": [10, 16], "to": [18, 12] }));
    let at_a_point = house().attempt("addPorch", json!({ "level": 1, "from": [12, 16], "to": [12, 17] }));
    assert_eq!([on_nothing, at_a_point].map(|outcome| outcome.unwrap_err().code), [Code::NotFound, Code::DoesNotFit]);
}

#[test]
fn one_drag_builds_a_porch_and_one_click_a_bay_window() {
    let mut hands = Hands::on(house());
    hands.tool("bay").click([12.0, 1.2, 16.1]);
    assert_eq!(hands.plot.rain(12.0, 16.9).surface, Surface::Roof);
    hands.input("level", json!(1)).tool("porch").drag([15.0, 0.0, 16.7], [19.0, 0.0, 15.0]);
    assert_eq!(deck_area(&hands.plot, 19.0, 17.0), 12.0);
}

#[test]
fn spiral_stairs_stand_with_their_pole_at_the_pointer() {
    let mut hands = Hands::on(Plot::with_room(1, rect([10, 10], [18, 16])));
    hands.tool("spiral-stairs").click([14.1, 0.0, 12.0]);
    let id = hands.status().selection.ids[0];
    assert_near(hands.plot.group(id, "treads").bounds().plan().centre().distance(V2::new(14.0, 12.0)), 0.0, 0.02);
}

#[test]
fn a_bay_window_is_open_to_its_room_and_closed_to_the_weather() {
    for kind in ["canted", "square", "round"] {
        let mut plot = house();
        plot.fill([9.0, 12.0], "brick");
        let bay = plot.add("bay", json!({ "kind": kind, "level": 1, "at": [14, 16.1], "floorMaterial": "tile" }));
        assert_eq!(
            plot.hit([14.2, 1.2, 13.0], V3::Z).map(|hit| (hit.id, hit.surface)),
            Some((Some(bay), Surface::Opening))
        );
        assert_eq!((plot.floor_at(14.0, 16.5), plot.rain(14.0, 16.9).id), (json!("tile"), Some(bay)), "{kind}");
        assert_eq!(json!(plot.hit([14.0, 0.3, 20.0], V3::NEG_Z).unwrap().material), "brick");
        assert_eq!((plot.escapes([14.0, 1.2, 16.4], 500), plot.problems()), (vec![], vec![]), "{kind}");
        assert_eq!(doubled(&plot), Vec::<String>::new(), "{kind}");
        plot.push([11, 16], [0, 2]);
        assert_eq!((plot.rain(14.0, 18.9).id, plot.escapes([14.0, 1.2, 18.4], 200)), (Some(bay), vec![]));
        plot.assert_is_as_fresh();
    }
}

#[test]
fn a_bay_window_is_refused_where_it_does_not_fit() {
    let mut plot = house();
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [14, 16] }));
    plot.round_room([25, 25], 3.0);
    for (at, reason) in [([14.5, 16.0], "overlaps"), ([10.5, 16.0], "past the end"), ([25.0, 28.0], "straight")] {
        let error = plot.try_add("bay", json!({ "level": 1, "at": at })).unwrap_err();
        assert!(error.code == Code::DoesNotFit && error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn spiral_stairs_climb_evenly_through_a_round_well_with_room_for_a_head() {
    for (turn, width) in [("left", 1.0), ("right", 0.7)] {
        let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
        plot.room(2, rect([10, 10], [18, 16]));
        let id =
            plot.add("stairs", json!({ "kind": "spiral", "level": 1, "at": [14, 13], "turn": turn, "width": width }));
        let Entity::Stairs(stairs) = plot.0.lot().entity(id).unwrap() else { panic!("it is stairs") };
        let treads = stairs.tread_outlines(plot.0.settings());
        for (outline, number) in treads.iter().zip(1..) {
            let foot = lift(ring::centroid(outline), 3.0 * f64::from(number) / 16.0 + 0.01);
            assert_near(plot.hit(foot, V3::NEG_Y).unwrap().distance, 0.01, 1e-6);
            assert!(plot.hit(foot, V3::Y).unwrap().distance > 2.0, "over tread {number}");
        }
        assert_eq!((treads.len(), plot.problems(), doubled(&plot)), (16, vec![], vec![]));
    }
}
