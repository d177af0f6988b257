use crate::plot::*;
use ridgepole::construct::Surface;
use ridgepole::lot::Code;

#[test]
fn a_garden_shed_is_one_gable_and_a_door() {
    let mut plot = Plot::new();
    plot.roof(
        "gable",
        json!({ "level": 1, "left": 1.2, "right": 1.2, "front": 1.8, "back": 1.8, "knee": 2.1, "pitch": 30 }),
    );
    let doors =
        [[10.0, 11.8], [11.2, 10.0]].map(|at| plot.add("opening", json!({ "kind": "door", "level": 1, "at": at })));
    assert_eq!(plot.room_areas(1), [8.64]);
    assert_eq!(
        [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0]].map(|toward| plot.hit([10.0, 1.0, 10.0], toward).unwrap().id.unwrap()),
        doors
    );
}

#[test]
fn every_design_cuts_a_real_hole_in_a_diagonal_wall() {
    let doors = ["panel", "glazed", "double", "garage", "archway"].map(|design| ("door", design));
    for (kind, design) in doors
        .into_iter()
        .chain(["casement", "sash", "picture", "shuttered", "arched", "round"].map(|design| ("window", design)))
    {
        let mut plot = Plot::new();
        let wall = plot.wall([2, 2], [8, 8]);
        let whole = volume(&plot.mesh_where(wall, |_| true));
        let id = plot.add("opening", json!({ "kind": kind, "design": design, "level": 1, "at": [5.5, 4.5] }));
        let (opening, mesh) = (plot.get(id), plot.mesh_where(wall, |_| true));
        let share =
            (whole - volume(&mesh)) / 0.2 / opening["width"].as_f64().unwrap() / opening["height"].as_f64().unwrap();
        assert!(opening["at"] == json!([5, 5]) && (0.75..1.001).contains(&share), "{design}: {share}");
        assert_eq!(
            plot.looking([6.0, 1.45, 4.0], [-1.0, 0.0, 1.0]),
            (design != "archway").then_some(Surface::Opening),
            "{design}"
        );
    }
}

#[test]
fn what_does_not_fit_is_refused_and_what_stops_fitting_is_hidden() {
    let mut plot = Plot::new();
    let wall = plot.wall([2, 2], [8, 2]);
    plot.wall([4, 2], [4, 5]);
    let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [7, 2] }));
    for (fields, words) in [
        (json!({ "at": [2.2, 2] }), "end"),
        (json!({ "at": [4.2, 2] }), "another wall"),
        (json!({ "at": [6.5, 2] }), "overlaps"),
        (json!({ "at": [3, 2], "sill": 2.5 }), "high"),
    ] {
        let error = plot.try_add("opening", with(json!({ "kind": "window", "level": 1 }), fields)).unwrap_err();
        assert!(error.code == Code::DoesNotFit && error.reason.contains(words), "{error}");
    }
    plot.update(wall, json!({ "to": [7, 2] }));
    assert_eq!(
        (&plot.get(window)["hidden"], plot.looking([6.8, 1.3, 4.0], [0.0, 0.0, -1.0])),
        (&json!(true), Some(Surface::Wall))
    );
    plot.update(wall, json!({ "to": [8, 2] }));
    plot.update(wall, json!({ "from": [1, 2] }));
    assert_eq!((plot.get(window).get("problem"), &plot.get(window)["at"]), (None, &json!([7, 2])));
    plot.remove(wall);
    assert_eq!(plot.try_get(window).unwrap_err().code, Code::NotFound);
}

#[test]
fn a_window_in_a_gable_follows_its_wall() {
    let mut plot = Plot::new();
    let roof = plot.roof("gable", json!({}));
    let window = plot.add("opening", json!({ "kind": "window", "level": 2, "at": [10, 13] }));
    plot.update(roof, json!({ "back": 9 }));
    assert_eq!(
        (&plot.get(window)["at"], plot.hit([10.0, 4.3, 10.0], [0.0, 0.0, 1.0]).unwrap().id),
        (&json!([10, 19]), Some(window))
    );
}

#[test]
fn stairs_reach_the_next_level_and_open_its_floor_whenever_it_comes() {
    for (kind, top) in [("straight", [8.0, 8.1]), ("l", [10.15, 9.5]), ("u", [9.0, 11.65])] {
        let mut plot = Plot::new();
        let stairs = plot.add("stairs", json!({ "kind": kind, "level": 1, "at": [8, 12] }));
        plot.room(2, rect([4, 4], [14, 14]));
        let down = |plot: &Plot, [x, z]: [f64; 2]| {
            plot.hit([x, 5.0, z], [0.0, -1.0, 0.0]).map(|hit| (hit.surface, (hit.point[1] * 1e4).round() / 1e4))
        };
        assert_eq!(
            [top, [8.0, 11.9]].map(|point| down(&plot, point)),
            [Some((Surface::Stairs, 3.0)), Some((Surface::Stairs, 0.1875))],
            "{kind}"
        );
        plot.remove(stairs);
        assert_eq!(down(&plot, [8.0, 11.9]), Some((Surface::Floor, 3.0)));
    }
}

#[test]
fn a_column_reaches_whatever_is_above_it() {
    let mut plot = Plot::new();
    let column = plot.add("column", json!({ "level": 1, "at": [10, 10] }));
    let top = |plot: &Plot| plot.mesh_where(column, |_| true).bounds().max.y;
    assert_near(top(&plot), 3.0, 1e-9);
    plot.roof("flat", json!({ "level": 1, "elevation": 4.5, "walls": [] }));
    assert_near(top(&plot), 4.5, 1e-9);
    plot.run("paintFloor", json!({ "level": 2, "tiles": [[10, 10]], "material": "decking" }));
    assert_near(top(&plot), 2.8, 1e-9);
}
