//! The camera keeps what the user works on out from under the page's panels.

use crate::hands::Hands;
use crate::plot::*;
use crate::strategies::config;
use proptest::prelude::*;

/// Of a canvas of 800 by 600 pixels.
const PANEL_LEFT: f64 = 520.0;

fn uncover(hands: &mut Hands, subject: &str) {
    let panel = json!({ "left": PANEL_LEFT, "top": 0, "right": 800, "bottom": 600 });
    let clear = json!({ "left": 60, "top": 60, "right": PANEL_LEFT - 10.0, "bottom": 500 });
    hands.input("uncover", json!({ "subject": subject, "panel": panel, "clear": clear, "glides": false }));
}

fn across(hands: &Hands, point: [f64; 3]) -> f64 {
    hands.editor.project(&hands.plot.0, point.into()).0.x
}

fn looking_north(plot: Plot) -> Hands {
    let mut hands = Hands::on(plot);
    hands.editor.camera.bearing = 0.0;
    hands
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn a_new_room_comes_out_from_under_the_panel(bearing in 0.0..360.0, tilt in 20.0..90.0, half in 2..8) {
        let mut hands = Hands::on(Plot::new());
        (hands.editor.camera.bearing, hands.editor.camera.tilt) = (bearing, tilt);
        let [near, far] = [16.0 - f64::from(half), 16.0 + f64::from(half)];
        hands.input("pan", json!([90, 0])).tool("room").drag([near, 0.0, near], [far, 0.0, far]);
        prop_assert!(hands.status().may_be_covered);
        uncover(&mut hands, "latest");
        prop_assert!(!hands.status().may_be_covered);
        for [x, z] in [[near, near], [near, far], [far, near], [far, far]] {
            prop_assert!((0.0..PANEL_LEFT).contains(&across(&hands, [x, 2.8, z])));
        }
    }
}

#[test]
fn the_view_holds_still_for_what_is_clear_of_the_panel_and_for_a_close_up() {
    let mut hands = looking_north(Plot::new());
    let camera = hands.editor.camera;
    hands.tool("room").drag([8.0, 0.0, 12.0], [14.0, 0.0, 18.0]);
    uncover(&mut hands, "latest");
    assert_eq!(hands.editor.camera, camera);

    hands.editor.camera.target = [12.0, 0.0, 15.0];
    hands.editor.camera.distance = 8.0;
    let close_up = hands.editor.camera;
    uncover(&mut hands, "everything");
    assert_eq!(hands.editor.camera, close_up);
}

#[test]
fn a_click_moves_the_view_only_if_the_panel_has_come_over_the_pointer() {
    let mut hands = looking_north(Plot::with_room(1, rect([12, 12], [26, 18])));
    let camera = hands.editor.camera;
    hands.click([13.0, 1.0, 18.1]);
    uncover(&mut hands, "latest");
    assert_eq!((hands.status().selection.ids.len(), hands.editor.camera), (1, camera));

    assert!(across(&hands, [25.0, 1.0, 18.1]) > PANEL_LEFT);
    hands.click([25.0, 1.0, 18.1]);
    uncover(&mut hands, "latest");
    assert!(across(&hands, [26.0, 1.0, 18.1]) < PANEL_LEFT);
}

#[test]
fn sizes_can_still_be_typed_after_the_view_has_moved() {
    let mut hands = looking_north(Plot::new());
    let camera = hands.editor.camera;
    hands.tool("room").drag([18.0, 0.0, 12.0], [25.0, 0.0, 18.0]);
    uncover(&mut hands, "latest");
    assert_ne!(hands.editor.camera, camera);
    hands.enter([Some(5.0), None]);
    assert_eq!(hands.plot.0.room_at(1, [19.0, 13.0].into()).unwrap().region.area(), 30.0);
}
