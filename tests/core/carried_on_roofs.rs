//! What is on a roof, and what is said of its edges, stays in place when the roof changes.

use crate::plot::*;
use crate::strategies::KINDS;
use ridgepole::lot::{Code, Id};

fn gables(plot: &Plot, roof: Id) -> Value {
    let mut middles: Vec<_> =
        plot.0.roof_edges(roof).unwrap().iter().filter(|edge| edge.gable).map(|edge| edge.at).collect();
    middles.sort();
    json!(middles)
}

/// A wing from x = 4 to 14 and z = 4 to 10, with a gable at its east end.
fn wing() -> (Plot, Id) {
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    let edges = json!([{ "at": [14, 7], "gable": true }]);
    let roof =
        plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [6, 6] }, "pitch": 45, "edges": edges }));
    (plot, roof)
}

#[test]
fn a_dormer_keeps_its_distance_from_the_eave_and_a_chimney_stays_on_the_ridge() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({ "front": 5, "back": 5 }));
    let dormer = plot.add("dormer", json!({ "at": [12.25, 10] }));
    let chimney = plot.add("chimney", json!({ "at": [10, 7] }));
    plot.run("resizeRoof", json!({ "id": roof, "fields": { "right": 5, "front": 7 } }));
    assert_eq!([dormer, chimney].map(|id| plot.get(id)["at"].clone()), [json!([14.25, 10]), json!([11, 7])]);
    assert_eq!(plot.problems(), [""; 0]);
}

#[test]
fn fixtures_survive_every_change_of_kind_height_and_ridge() {
    for kind in KINDS.into_iter().filter(|&kind| kind != "flat") {
        let mut plot = Plot::new();
        let roof = plot.roof("gable", json!({ "front": 6, "back": 6, "left": 4, "right": 4, "height": 4 }));
        for (fixture, at) in
            [("dormer", [13.25, 7.0]), ("dormer", [13.25, 13.0]), ("skylight", [8.0, 14.0]), ("chimney", [10.0, 5.0])]
        {
            plot.add(fixture, json!({ "at": at }));
        }
        plot.update(roof, json!({ "kind": kind }));
        assert_eq!(plot.problems(), [""; 0], "{kind}");
        plot.run("adjust", json!({ "id": roof, "adjustment": "turnRidge" }));
        assert_eq!(plot.problems(), [""; 0], "{kind}, turned");
        plot.update(roof, json!({ "height": 2.5 }));
        assert_eq!(plot.problems(), [""; 0], "{kind}, lowered");
    }
}

#[test]
fn a_dormer_that_sizes_itself_shrinks_grows_back_and_only_then_gives_up() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({}));
    let dormer = plot.add("dormer", json!({ "at": [12.75, 10] }));
    let width_at = |plot: &mut Plot, height: f64| {
        plot.update(roof, json!({ "height": height }));
        plot.get(dormer)["width"].as_f64().unwrap()
    };
    assert!(width_at(&mut plot, 1.6) < 1.5 && plot.problems().is_empty());
    width_at(&mut plot, 0.6);
    assert_eq!(plot.get(dormer)["hidden"], true);
    assert_eq!((width_at(&mut plot, 3.0), plot.problems()), (1.5, vec![]));
    plot.update(dormer, json!({ "width": 2 }));
    assert_eq!((width_at(&mut plot, 4.0), &plot.get(dormer)["sizesItself"]), (2.0, &Value::Null));
}

#[test]
fn the_default_dormer_fits_the_middle_of_every_default_slope() {
    for kind in KINDS.into_iter().filter(|&kind| kind != "flat") {
        let mut plot = Plot::new();
        plot.roof(kind, json!({}));
        let at = match kind {
            "shed" => [10.0, 10.0],
            // Halfway up it.
            "dome" | "barrel" => [12.6, 10.0],
            _ => [11.5, 10.0],
        };
        assert!(plot.try_add("dormer", json!({ "at": at })).is_ok(), "{kind}");
    }
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [6, 6] } }));
    plot.add("dormer", json!({ "at": [9, 8.5] }));
}

#[test]
fn a_chimney_is_never_on_an_overhang() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({}));
    let chimney = plot.add("chimney", json!({ "at": [13.3, 12] }));
    let reach = |plot: &Plot| plot.mesh_where(chimney, |part| part.group == "stack").bounds().max;
    assert!(reach(&plot).x <= 13.0);
    plot.run("resizeRoof", json!({ "id": roof, "fields": { "back": 2 } }));
    assert!(reach(&plot).z <= 12.0 && plot.problems().is_empty());
    let too_wide = plot.attempt("update", json!({ "id": chimney, "fields": { "width": 9 } }));
    assert_eq!(too_wide.unwrap_err().code, Code::DoesNotFit);
}

#[test]
fn a_roof_and_its_dormer_go_with_the_wall_under_them_however_far() {
    let mut plot = Plot::with_room(1, rect([7, 4], [13, 24]));
    let roof = plot.roof("gable", json!({ "front": 6, "back": 14 }));
    let dormer = plot.add("dormer", json!({ "at": [12.5, 20] }));
    plot.push([13, 10], [2, 0]);
    plot.push([10, 4], [0, 10]);
    let body = plot.0.built().bare_roof(roof).unwrap().footprint.bounds();
    assert_eq!([body.min.to_array(), body.max.to_array()], [[7.0, 14.0], [15.0, 24.0]]);
    assert_eq!((&plot.get(dormer)["at"], plot.problems()), (&json!([14.5, 20]), vec![]));
}

#[test]
fn a_gable_its_window_and_its_paint_stay_on_the_end_of_a_wing() {
    let (mut plot, roof) = wing();
    let window = plot.add("opening", json!({ "kind": "window", "level": 2, "at": [14, 7] }));
    plot.run("paintWall", json!({ "level": 2, "at": [14.3, 7], "material": "siding" }));
    let extension = plot.room(1, rect([14, 4], [18, 10]));
    assert_eq!((gables(&plot, roof), &plot.get(window)["at"]), (json!([[18, 7]]), &json!([18, 7])));
    assert_eq!(json!(plot.hit([25.0, 3.3, 7.0], [-1.0, 0.0, 0.0]).unwrap().material), "siding");
    plot.run("remove", json!({ "ids": extension }));
    plot.push([8, 10], [0, 2]);
    assert_eq!((gables(&plot, roof), &plot.get(window)["at"]), (json!([[14, 8]]), &json!([14, 8])));
    assert_eq!(plot.problems(), [""; 0]);
}

#[test]
fn a_gable_window_comes_down_to_stay_in_its_gable() {
    let (mut plot, roof) = wing();
    let window = plot.add("opening", json!({ "kind": "window", "level": 2, "at": [14, 7.2], "sill": 0.9 }));
    plot.update(roof, json!({ "pitch": 35 }));
    assert!(plot.problems().is_empty() && plot.get(window)["sill"].as_f64().unwrap() < 0.9);
}

#[test]
fn a_gable_finds_its_end_again_after_the_roof_was_orphaned() {
    let (mut plot, roof) = wing();
    plot.remove(plot.wall_at(14, 7));
    plot.update(roof, plot.get(roof));
    for (from, to) in [([14, 4], [19, 4]), ([19, 4], [19, 10]), ([19, 10], [14, 10])] {
        plot.wall(from, to);
    }
    assert_eq!(gables(&plot, roof), json!([[19, 7]]));
}

#[test]
fn a_small_bay_does_not_take_the_pitch_of_its_side() {
    let (mut plot, roof) = wing();
    let south = plot.0.roof_edges(roof).unwrap().iter().position(|edge| edge.azimuth == 180.0);
    plot.run("adjust", json!({ "id": roof, "adjustment": { "edge": { "index": south, "pitch": 30 } } }));
    plot.room(1, rect([7, 2], [9, 12]));
    let edges = plot.0.roof_edges(roof).unwrap();
    let own_pitch: Vec<f64> = edges.iter().filter(|edge| edge.pitch == 30.0).map(|edge| edge.azimuth).collect();
    assert_eq!((own_pitch, gables(&plot, roof)), (vec![180.0; 2], json!([[14, 7]])));
}

#[test]
fn an_auto_roof_goes_with_its_walls_and_up_with_a_copied_storey() {
    let (mut plot, roof) = wing();
    let dormer = plot.add("dormer", json!({ "at": [10, 9.5] }));
    let slope = plot.rain(12.0, 5.0).group;
    plot.run("paint", json!({ "id": roof, "group": slope, "material": "slate" }));
    plot.run("move", json!({ "ids": [1, 2, 3, 4], "by": [12, 12] }));
    plot.run("copyStorey", json!({ "level": 1 }));
    assert_eq!((gables(&plot, roof), plot.problems()), (json!([[26, 19]]), vec![]));
    assert_eq!((&plot.get(dormer)["at"], &plot.get(dormer)["level"]), (&json!([22, 21.5]), &json!(3)));
    assert_eq!(json!(plot.rain(24.0, 17.0).material), "slate");
}

#[test]
fn a_slope_keeps_its_paint_when_the_kind_changes() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({ "front": 6, "back": 6 }));
    plot.run("paint", json!({ "id": roof, "group": plot.rain(8.0, 10.0).group, "material": "slate" }));
    plot.update(roof, json!({ "kind": "hip" }));
    assert_eq!(json!([(8.0, 10.0), (10.0, 4.5)].map(|(x, z)| plot.rain(x, z).material)), json!(["slate", "shingle"]));
}

#[test]
fn an_attic_keeps_its_name_and_tiles_when_its_roof_moves() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({}));
    plot.run("setRoom", json!({ "level": 2, "at": [10, 10], "name": "Loft" }));
    plot.run("paintFloor", json!({ "level": 2, "tiles": [[10, 10]], "material": "paving" }));
    plot.run("moveRoof", json!({ "id": roof, "at": [22, 10] }));
    assert_eq!(plot.0.room_at(2, [22.0, 10.0].into()).unwrap().mark.name.unwrap(), "Loft");
    assert_eq!(json!(plot.hit([22.5, 4.0, 10.5], [0.0, -1.0, 0.0]).unwrap().material), "paving");
}

#[test]
fn what_has_had_to_slide_goes_back_when_the_roof_does() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({ "front": 6, "back": 6 }));
    for (fixture, at) in [("dormer", [12.0, 6.0]), ("dormer", [12.0, 9.0]), ("chimney", [10.25, 4.5])] {
        plot.add(fixture, json!({ "at": at }));
    }
    let fixtures = |plot: &Plot| plot.0.attachments(roof).into_iter().map(|id| plot.get(id)).collect::<Vec<_>>();
    let before = fixtures(&plot);
    for kind in ["hip", "mansard", "shed", "flat", "gable"] {
        plot.update(roof, json!({ "kind": kind }));
    }
    assert_eq!(fixtures(&plot), before);
    for fields in
        [json!({ "front": 1 }), json!({ "right": 0, "left": 2 }), json!({ "front": 6, "right": 3, "left": 3 })]
    {
        plot = plot.reloaded();
        plot.update(roof, fields);
    }
    assert_eq!(fixtures(&plot), before);
    for _ in 0..2 {
        plot.run("adjust", json!({ "id": roof, "adjustment": "turnRidge" }));
    }
    assert_eq!(fixtures(&plot), before);
}

#[test]
fn a_wing_that_is_opened_and_closed_gets_its_gable_and_its_fixtures_back() {
    let (mut plot, roof) = wing();
    plot.room(1, rect([10, 10], [14, 16]));
    let end = plot.0.roof_edges(roof).unwrap().iter().position(|edge| json!(edge.at) == json!([12, 16]));
    plot.run("adjust", json!({ "id": roof, "adjustment": { "edge": { "index": end, "gable": true } } }));
    plot.add("opening", json!({ "kind": "window", "level": 2, "at": [12, 16], "sill": 0.1 }));
    plot.add("skylight", json!({ "at": [11, 13] }));
    let state = |plot: &Plot| {
        let fixtures: Vec<Value> = plot.0.attachments(roof).into_iter().map(|id| plot.get(id)).collect();
        json!([gables(plot, roof), fixtures])
    };
    let before = state(&plot);
    let stretch = json!({ "level": 1, "from": [10, 16], "to": [11, 16] });
    plot.run("eraseWalls", stretch.clone());
    assert_eq!(plot.problems().len(), 2);
    plot.run("drawWall", stretch);
    assert_eq!(state(&plot), before);
}

#[test]
fn an_auto_roof_stays_over_a_wing_on_a_wall_that_is_slanted() {
    let (mut plot, roof) = wing();
    plot.room(1, rect([11, 10], [14, 16]));
    plot.wall([7, 4], [7, 10]);
    for z in [11, 12, 9] {
        let from = plot.get(plot.wall_at(4, 5))["from"].clone();
        plot.run("moveCorner", json!({ "level": 1, "from": from, "to": [4, z] }));
        assert_eq!([plot.rain(12.0, 15.0).id, plot.rain(5.0, 5.0).id], [Some(roof); 2]);
    }
}

#[test]
fn a_space_under_a_roof_that_is_open_to_the_air_stays_so_when_the_roof_moves() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({}));
    plot.run("setRoom", json!({ "level": 2, "at": [10, 10], "openAir": true }));
    plot.run("moveRoof", json!({ "id": roof, "at": [20, 20] }));
    assert!(plot.0.room_at(2, [20.0, 20.0].into()).unwrap().mark.open_air);
}

#[test]
fn a_finial_on_a_roof_goes_with_the_house() {
    let mut plot = Plot::with_room(1, rect([7, 7], [13, 13]));
    plot.roof("hip", json!({}));
    let finial = plot.add("shape", json!({ "kind": "cone", "level": 2, "elevation": 3, "at": [10, 10] }));
    let house = plot.0.house_at([10.0, 10.0].into());
    plot.run("move", json!({ "ids": house, "by": [4, 0], "together": true }));
    assert_eq!(plot.get(finial)["at"], json!([14, 10]));
}
