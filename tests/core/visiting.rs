//! Photo mode, saved views, the camera's glide and the quality's pace.

use crate::hands::Hands;
use crate::plot::*;
use ridgepole::editor::{Pacer, Quality};
use ridgepole::geometry::V3;
use ridgepole::lot::Scenery;

fn hands() -> Hands {
    Hands::on(Plot::with_room(1, rect([8, 8], [20, 18])))
}

#[test]
fn a_clean_picture_has_no_grid_selection_or_preview() {
    let mut hands = hands();
    let wall = hands.plot.wall_at(14, 18);
    let shown = hands.input("selection", json!([wall])).picture();
    assert!(shown.grid[0] > 0.0 && !shown.marks.is_empty());
    hands.tool("column").point([4.0, 0.0, 22.0]);
    assert!(!hands.picture().ghosts.0.is_empty());
    let clean = hands.editor.clean_picture(&hands.plot.0);
    assert!(clean.grid[0] == 0.0 && clean.marks.is_empty() && clean.ghosts.0.is_empty());
    assert_eq!(clean.scene.parts().count(), shown.scene.parts().count());
}

#[test]
fn photo_mode_has_a_lens_and_a_focus_and_edits_nothing() {
    let mut hands = hands();
    let (wall, hash, corner) = (hands.plot.wall_at(14, 18), hands.plot.hash(), [20.0, 1.0, 17.0]);
    let off_centre = |hands: &Hands| hands.editor.project(&hands.plot.0, corner.into()).0.x - 400.0;
    let usual = off_centre(&hands);
    hands.input("selection", json!([wall])).visit("photo", json!({ "lens": 80, "blur": 0.5 }));
    assert_near(off_centre(&hands), 2.0 * usual, 1e-6);
    let [focus, opening] = hands.tap(corner).picture().depth_of_field.unwrap();
    let camera = hands.editor.camera;
    assert_near(focus, (V3::from(corner) - camera.eye()).dot(camera.axes()[2]), 0.3);
    assert!(opening > 0.0 && hands.status().overlay.handles.is_empty() && hands.picture().marks.is_empty());
    hands.drag([14.0, 1.0, 18.0], [14.0, 1.0, 22.0]).input("delete", Value::Null).input("escape", Value::Null);
    assert_eq!((hands.plot.hash(), hands.status().selection.ids), (hash, vec![wall]));
    assert_eq!(off_centre(&hands), usual);
}

#[test]
fn a_saved_view_comes_back_from_the_file_and_can_be_undone() {
    let mut hands = hands();
    let empty = hands.plot.hash();
    hands.input("hour", json!(20.5)).visit("date", json!("2026-06-21")).input("chooseWallMode", json!("cutaway"));
    let (outside, above) = (hands.editor.saved_view("Outside"), hands.picture());
    hands
        .stand(1, [12.0, 12.0], 70.0)
        .input("orbit", json!([0, -20]))
        .visit("photo", json!({ "blur": 0.4, "focus": 2 }));
    let (inside, within) = (hands.editor.saved_view("Inside"), hands.picture());
    hands.plot.run("configure", json!({ "views": [outside, inside], "scenery": "snow" }));

    let mut other = Hands::on(hands.plot.reloaded());
    let shown = other.visit("showView", json!("Inside")).picture();
    assert!(shown.optics.camera.eye().distance(within.optics.camera.eye()) < 1e-3);
    assert_eq!(
        (shown.optics.lens, shown.optics.camera.tilt, shown.depth_of_field),
        (18.0, -16.0, within.depth_of_field)
    );
    let shown = other.visit("showView", json!("Outside")).picture();
    assert_eq!((shown.optics, shown.view, shown.sky.sun), (above.optics, above.view, above.sky.sun));
    assert_eq!(
        (shown.scenery, other.visit("scenery", json!("studio")).picture().scenery),
        (Scenery::Snow, Scenery::Studio)
    );

    hands.plot.0.undo().unwrap();
    assert_eq!(hands.plot.hash(), empty);
}

#[test]
fn bad_views_are_refused_with_their_place() {
    let mut hands = hands();
    let view = json!(hands.editor.saved_view("Front"));
    let faults = [
        (json!([view, view]), "views[1].name"),
        (json!([with(view.clone(), json!({ "name": " " }))]), "views[0].name"),
        (json!([with(view.clone(), json!({ "hour": 25 }))]), "views[0].hour"),
        (json!([with(view.clone(), json!({ "date": "2026-02-30" }))]), "views[0].date"),
        (json!([with(view.clone(), json!({ "photo": { "lens": 0, "blur": 0 } }))]), "views[0].photo.lens"),
        (json!(vec![view; 51]), "views"),
    ];
    for (views, field) in faults {
        let error = hands.plot.attempt("configure", json!({ "views": views })).unwrap_err();
        assert_eq!(error.field.as_deref(), Some(field));
    }
}

#[test]
fn the_sun_is_real_only_with_both_a_place_and_a_date() {
    let mut hands = hands();
    let usual = hands.input("hour", json!(12)).picture().sky;
    assert_eq!(hands.visit("date", json!("2026-06-21")).picture().sky, usual);
    hands.plot.run("configure", json!({ "place": { "latitude": -33.87, "longitude": 151.21 } }));
    let sun = hands.picture().sky.sun;
    assert!(sun.z < -0.8 && sun.x.abs() < 1e-3, "in Sydney's winter it is low in the north: {sun}");
    assert_eq!(hands.visit("date", Value::Null).picture().sky, usual);
}

#[test]
fn only_the_picture_glides_and_it_takes_the_short_way_round() {
    let mut hands = hands();
    hands.visit("ease", Value::Null).input("rotate", json!(45));
    assert_eq!(hands.status().viewing.camera.bearing, 15.0);
    let bearings: Vec<f64> =
        (0..4).map(|_| (hands.input("tick", json!(0.08)).picture().optics.camera.bearing + 30.0) % 360.0).collect();
    assert!(bearings.is_sorted_by(|a, b| a < b) && bearings[0] > 15.0 && bearings[3] == 45.0, "{bearings:?}");
    assert!(!hands.status().is_moving);
}

#[test]
fn the_wind_blows_only_while_someone_walks_or_asks_for_it() {
    let mut hands = hands();
    assert_eq!(hands.wait(1.0).stand(1, [4.0, 20.0], 0.0).wait(1.0).picture().clock, 0.0);
    let walked = hands.walk_on(1.0).picture().clock;
    assert!(walked > 1.0 && hands.wait(1.0).picture().clock == walked);
    assert_near(hands.visit("animate", json!(true)).wait(1.0).picture().clock, walked + 1.0, 1e-9);
}

#[test]
fn quality_settles_at_the_best_that_a_machine_keeps_up_with() {
    let settled = |gpu: &str, seconds: [f64; 3]| {
        let mut pacer = Pacer::new(gpu);
        let mut frame = || {
            pacer.note(seconds[pacer.quality() as usize]);
            pacer.quality()
        };
        let history: Vec<Quality> = (0..3_000).map(|_| frame()).collect();
        assert!(history[1_500..].iter().all(|&quality| quality == history[1_500]));
        history[1_500]
    };
    assert_eq!(settled("Apple M2", [0.016; 3]), Quality::High);
    assert_eq!(settled("Intel UHD", [0.016, 0.016, 0.06]), Quality::Medium);
    assert_eq!(settled("Saving power", [0.033; 3]), Quality::Medium);
    assert_eq!(settled("Mali-G52", [0.016, 0.09, 0.2]), Quality::Low);
    assert_eq!(settled("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))", [0.016; 3]), Quality::Low);
}
