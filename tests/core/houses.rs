//! Whole houses, decks and the ground under them.

use crate::plot::*;
use ridgepole::construct::Surface;
use ridgepole::lot::Id;

struct Porch {
    plot: Plot,
    roof: Id,
    column: Id,
    steps: Id,
}

/// A named, roofed room at 0.4 m, with a deck to its south that has a column on it and steps up to it.
fn porch() -> Porch {
    let mut plot = Plot::new();
    plot.run("addRoom", json!({ "level": 1, "base": 0.4, "outline": rect([2, 2], [8, 8]) }));
    plot.name_room([5, 5], "Hall");
    let tiles: Vec<[i32; 2]> = (3..7).flat_map(|x| [[x, 8], [x, 9]]).collect();
    plot.run("paintFloor", json!({ "level": 1, "base": 0.4, "tiles": tiles, "material": "decking" }));
    Porch {
        roof: plot.roof("gable", json!({ "at": [5, 5], "base": 0.4 })),
        column: plot.add("column", json!({ "level": 1, "base": 0.4, "at": [3, 10] })),
        steps: plot.add("stairs", json!({ "level": 1, "at": [5, 10.75], "height": 0.4 })),
        plot,
    }
}

fn deck_at(plot: &Plot, x: f64, z: f64) -> Option<(f64, f64)> {
    plot.0.deck_at(1, [x, z].into()).map(|deck| (deck.info().area, deck.storey.base.get()))
}

#[test]
fn a_house_moves_with_its_roof_its_deck_and_what_stands_there() {
    let Porch { mut plot, roof, column, steps } = porch();
    let bystander = plot.add("column", json!({ "level": 1, "at": [9, 9] }));
    let house = plot.0.house_at([5.0, 5.0].into());
    assert_eq!(house, [1, 2, 3, 4, roof, column, steps]);
    plot.run("move", json!({ "ids": [1, 2, 3, 4], "by": [10, 0], "together": true }));
    let places = [roof, column, steps, bystander].map(|id| plot.get(id)["at"].clone());
    assert_eq!(json!(places), json!([[15, 5], [13, 10], [15, 10.75], [9, 9]]));
    assert_eq!([deck_at(&plot, 15.0, 9.0), deck_at(&plot, 5.0, 9.0)], [Some((8.0, 0.4)), None]);
}

#[test]
fn without_together_only_what_is_named_moves() {
    let Porch { mut plot, roof, .. } = porch();
    plot.run("move", json!({ "ids": [1, 2, 3, 4], "by": [10, 0] }));
    assert_eq!((&plot.get(roof)["at"], deck_at(&plot, 5.0, 9.0)), (&json!([5, 5]), Some((8.0, 0.4))));
}

#[test]
fn a_raised_house_gets_a_foundation_and_longer_steps() {
    let Porch { mut plot, roof, steps, .. } = porch();
    plot.run("raise", json!({ "ids": [1], "by": 0.7 }));
    assert_eq!((plot.room_name(5, 5).unwrap(), &plot.get(roof)["base"]), ("Hall".into(), &json!(1.1)));
    assert_eq!(plot.hit([0.0, 0.5, 5.0], [1.0, 0.0, 0.0]).unwrap().group, "foundation");
    let (top_step, deck) = (plot.rain(5.0, 10.1), plot.rain(5.0, 9.9));
    assert_eq!((top_step.id, &plot.get(steps)["base"]), (Some(steps), &json!(0)));
    assert_near(top_step.point[1], deck.point[1], 1e-6);
    assert_near(deck.point[1], 1.1, 1e-6);
}

#[test]
fn a_deck_goes_with_its_wall_or_is_stretched_to_it() {
    let Porch { mut plot, column, .. } = porch();
    plot.push([5, 8], [0, 3]);
    assert_eq!((deck_at(&plot, 5.0, 12.0), &plot.get(column)["at"]), (Some((8.0, 0.4)), &json!([3, 13])));

    let mut plot = Plot::with_room(1, rect([2, 2], [8, 8]));
    plot.deck([2, 1], [10, 10]);
    plot.push([5, 8], [0, -2]);
    assert_eq!(deck_at(&plot, 5.0, 7.0), Some((48.0, 0.0)));
    plot.run("paintFloor", json!({ "level": 1, "at": [5, 5], "material": null, "fill": true }));
    plot.push([5, 6], [0, 3]);
    assert_eq!([plot.floor_at(5.0, 8.5), plot.floor_at(5.0, 9.5)], ["plank", "decking"]);
}

#[test]
fn a_deck_is_filled_between_railings_repainted_whole_and_cut_at_a_slanted_one() {
    let mut plot = Plot::new();
    plot.run("addRoom", json!({ "level": 1, "kind": "railing", "outline": [[4, 4], [10, 4], [4, 10]] }));
    for material in ["decking", "paving"] {
        plot.run("paintFloor", json!({ "level": 1, "at": [5, 5], "material": material, "fill": true }));
        assert_eq!((deck_at(&plot, 5.0, 5.0), plot.floor_at(8.0, 5.0)), (Some((18.0, 0.0)), json!(material)));
    }
    plot.run("drawWall", json!({ "level": 1, "kind": "railing", "from": [20, 24], "to": [24, 20] }));
    let tiles: Vec<[i32; 2]> = (20..24).flat_map(|x| (20..24).map(move |z| [x, z])).collect();
    plot.run("paintFloor", json!({ "level": 1, "at": [20.5, 20.5], "tiles": tiles, "material": "decking" }));
    assert_eq!(deck_at(&plot, 21.0, 21.0), Some((8.0, 0.0)));
}

#[test]
fn a_door_says_that_a_deck_buries_it() {
    let Porch { mut plot, .. } = porch();
    let door = plot.add("opening", json!({ "kind": "door", "level": 1, "at": [5, 8] }));
    assert_eq!(plot.problems(), [""; 0]);
    plot.run("moveDeck", json!({ "level": 1, "at": [5, 9], "base": 1 }));
    assert!(plot.get(door)["problem"].as_str().unwrap().contains("buries"));
}

#[test]
fn fences_garden_walls_and_columns_reach_ground_that_is_lowered() {
    let mut plot = Plot::new();
    let fence = plot.add("wall", json!({ "kind": "fence", "level": 1, "from": [4, 8], "to": [16, 8] }));
    let wall = plot.wall([4, 6], [16, 6]);
    let column = plot.add("column", json!({ "level": 1, "at": [10, 10] }));
    plot.sculpt("lower", [10, 8], 1.5, 0.5);
    for (id, z) in [(wall, 5.5), (fence, 7.5), (column, 9.5)] {
        assert_eq!(plot.hit([10.0, -1.2, z], [0.0, 0.0, 1.0]).unwrap().id, Some(id));
        assert!(plot.0.mesh(id).unwrap().0.bounds().min.y < -1.45);
    }
}

#[test]
fn a_fence_goes_over_a_hill_and_across_chunks_at_its_own_height() {
    let mut plot = Plot::new();
    plot.run("configure", json!({ "width": 64 }));
    let fence = plot.add("wall", json!({ "kind": "fence", "level": 1, "from": [24, 8], "to": [40, 8] }));
    plot.sculpt("raise", [32, 8], 2.0, 1.0);
    for x in [24.0, 28.0, 32.0, 36.0] {
        let (post, ground) = (plot.rain(x + 0.01, 8.0), plot.0.terrain().height([x, 8.0].into()));
        assert_eq!(post.id, Some(fence));
        assert_near(post.point[1], ground + 1.0, 0.01);
    }
}

#[test]
fn a_deck_still_meets_a_wall_that_is_slanted_away_from_it() {
    let mut plot = Plot::with_room(1, rect([2, 2], [8, 8]));
    plot.deck([2, 8], [8, 10]);
    plot.run("moveCorner", json!({ "level": 1, "from": [8, 8], "to": [8, 6] }));
    assert_eq!(deck_at(&plot, 7.5, 7.0), Some((18.0, 0.0)));
}

#[test]
fn a_deck_in_the_corner_of_an_l_slides_along_the_wing() {
    let mut plot = Plot::with_room(1, json!([[4, 4], [16, 4], [16, 18], [10, 18], [10, 10], [4, 10]]));
    plot.deck([5, 10], [10, 13]);
    let railing = plot.add("wall", json!({ "kind": "railing", "level": 1, "from": [5, 10], "to": [5, 13] }));
    plot.push([6, 10], [0, 4]);
    assert_eq!((deck_at(&plot, 6.0, 16.0), &plot.get(railing)["from"]), (Some((15.0, 0.0)), &json!([5, 14])));
}

#[test]
fn a_railing_on_a_deck_has_no_legs() {
    let Porch { mut plot, .. } = porch();
    let railing =
        plot.add("wall", json!({ "kind": "railing", "level": 1, "base": 0.4, "from": [7, 8], "to": [7, 10] }));
    assert!(plot.0.mesh(railing).unwrap().0.bounds().min.y > 0.39);
}

#[test]
fn what_is_moved_onto_a_hill_rides_on_it_and_comes_down_again() {
    let Porch { mut plot, roof, .. } = porch();
    plot.sculpt("raise", [22, 22], 2.0, 0.1);
    let building = plot.add("building", json!({ "storeys": [{ "rings": [rect([20, 2], [24, 6])] }] }));
    let shape = plot.add("shape", json!({ "kind": "box", "level": 1, "at": [4, 22] }));
    let house = plot.0.house_at([5.0, 5.0].into());
    for (ids, [x, z], watched, base) in
        [(vec![building], [0, 18], building, 0.0), (vec![shape], [18, 0], shape, 0.0), (house, [17, 17], roof, 0.4)]
    {
        plot.run("move", json!({ "ids": ids, "by": [x, z], "together": true }));
        assert_near(plot.get(watched)["base"].as_f64().unwrap(), base + 2.0, 1e-9);
        plot.run("move", json!({ "ids": ids, "by": [-x, -z], "together": true }));
        assert_near(plot.get(watched)["base"].as_f64().unwrap(), base, 1e-9);
    }
    assert_eq!((plot.room_name(5, 5).unwrap(), deck_at(&plot, 5.0, 9.0)), ("Hall".into(), Some((8.0, 0.4))));
}

#[test]
fn low_walls_are_built_up_to_what_stands_on_them() {
    let low = json!({ "level": 1, "height": 2.4, "outline": rect([7, 7], [13, 13]) });
    let in_the_band = |plot: &Plot| plot.looking([0.0, 2.7, 10.0], [1.0, 0.0, 0.0]);
    let mut plot = Plot::with_all(&[], &[low]);
    assert_eq!(in_the_band(&plot), None);
    let roof = plot.roof("gable", json!({ "overhang": 0 }));
    assert_eq!(in_the_band(&plot), Some(Surface::Wall));
    plot.remove(roof);
    plot.room(2, rect([6, 6], [14, 14]));
    assert_eq!(in_the_band(&plot), Some(Surface::Wall));
}
