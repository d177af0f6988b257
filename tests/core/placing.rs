//! Placing furniture with the pointer.

use crate::hands::Hands;
use crate::plot::*;
use ridgepole::geometry::{Rect, Region, V2};
use ridgepole::lot::LotObject;

/// A room whose walls have their faces at 4.1, 11.9 and 9.9, seen from the south.
fn in_room() -> Hands {
    let mut plot = Plot::with_room(1, rect([4, 4], [12, 10]));
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [12, 7] }));
    plot.add("opening", json!({ "kind": "window", "level": 1, "at": [10, 4], "width": 1.2 }));
    let mut hands = Hands::on(plot);
    let camera = json!({ "target": [8, 0, 7], "bearing": 0, "tilt": 55, "distance": 14 });
    hands.editor.set_camera(ridgepole::lot::json::read(&camera).unwrap()).unwrap();
    hands
}

impl Hands {
    fn holding(&mut self, kind: &str) -> &mut Self {
        self.tool_with("object", json!({ "spec": { "kind": kind } }))
    }

    /// Clicks, and returns what that has placed.
    #[track_caller]
    fn place(&mut self, at: [f64; 3]) -> LotObject {
        let count = self.plot.objects().len();
        let refusal = self.click(at).status().refusal.map(|fault| json!(fault));
        assert_eq!(self.plot.objects().len(), count + 1, "{refusal:?}");
        self.plot.objects().pop().unwrap().1
    }

    fn objection(&mut self, at: [f64; 3]) -> String {
        self.point(at).status().refusal.map_or(String::new(), |fault| json!(fault).to_string())
    }
}

fn stance(object: &LotObject) -> [f64; 3] {
    [object.at.0, object.at.1, object.yaw].map(|number| number.get())
}

#[test]
fn a_sofa_turns_its_back_to_the_wall_that_it_is_near() {
    let mut hands = in_room();
    assert_eq!(stance(&hands.holding("sofa").place([7.0, 0.0, 4.8])), [7.0, 4.56, 180.0]);
    assert_eq!(stance(&hands.place([4.1, 1.0, 7.5])), [4.56, 7.5, 90.0]);
    assert_eq!(stance(&hands.place([8.0, 0.0, 7.5])), [8.0, 7.5, 0.0]);
}

#[test]
fn keys_and_a_drag_turn_a_piece_by_eighths_and_alt_turns_it_freely() {
    let mut hands = in_room();
    assert_eq!(hands.holding("armchair").input("rotate", json!(-45)).place([6.0, 0.0, 6.0]).yaw.get(), 315.0);
    hands.drag([8.0, 0.0, 6.0], [10.0, 0.0, 6.3]).keys(json!({ "free": true })).drag([8.0, 0.0, 8.0], [10.0, 0.0, 8.3]);
    let turned = hands.plot.objects();
    assert_eq!(stance(&turned[1].1), [8.0, 6.0, 90.0]);
    assert_near(turned[2].1.yaw.get(), 98.53, 0.05);
}

#[test]
fn through_a_wall_or_across_a_doorway_is_refused_unless_alt_is_held() {
    let mut hands = in_room();
    assert!(hands.holding("dining-table").objection([4.4, 0.0, 7.0]).contains("through a wall"));
    assert!(hands.holding("sofa").objection([11.5, 0.0, 7.0]).contains("doorway"));
    assert!(hands.click([11.5, 0.0, 7.0]).plot.objects().is_empty());
    assert_eq!(hands.holding("doormat").objection([11.3, 0.0, 7.0]), "");
    assert!(hands.holding("wall-clock").objection([8.0, 0.0, 7.0]).contains("needs a wall"));
    assert!(hands.holding("wall-mirror").objection([10.0, 1.5, 4.1]).contains("window"));
    assert_eq!(hands.holding("sofa").keys(json!({ "free": true })).place([11.5, 0.0, 7.0]).at.0.get(), 11.5);
}

#[test]
fn a_picture_hangs_where_it_is_pointed_and_curtains_fit_their_window() {
    let mut hands = in_room();
    let picture = hands.holding("flower-picture").place([6.0, 2.225, 4.1]);
    assert_eq!((stance(&picture), picture.elevation.get()), ([6.0, 4.12, 180.0], 1.9));
    let curtains = hands.holding("curtains").place([10.3, 1.5, 4.1]);
    assert_eq!((curtains.at.0.get(), curtains.size[0].get()), (10.0, 1.8));
}

#[test]
fn chairs_find_the_free_seats_of_a_table_and_a_lamp_its_top() {
    let mut hands = in_room();
    let table = hands.plot.object("dining-table", [8.0, 7.0], json!({}));
    let first = hands.holding("dining-chair").place([8.3, 0.0, 6.2]);
    assert_eq!(stance(&first), [8.365, 6.425, 180.0]);
    assert_eq!(stance(&hands.place([8.05, 0.0, 6.3])), [7.635, 6.425, 180.0]);
    assert_eq!(hands.place([9.1, 0.0, 7.0]).yaw.get(), 270.0);
    assert_eq!(hands.holding("table-lamp").place([7.5, 0.75, 7.1]).on, Some(table));
}

#[test]
fn counters_turn_the_corner_join_into_runs_and_fill_a_gap() {
    let mut hands = in_room();
    let corner = hands.holding("counter").place([4.5, 0.0, 4.5]);
    assert_eq!((corner.kind.as_str(), corner.at.0.get(), corner.at.1.get()), ("corner-counter", 4.55, 4.55));
    assert_eq!(stance(&hands.place([5.5, 0.0, 4.5])), [5.3, 4.4, 180.0]);
    assert_eq!(stance(&hands.place([4.5, 0.0, 5.5])), [4.4, 5.3, 90.0]);
    hands.plot.object("cooker", [6.3, 4.4], json!({ "yaw": 180 }));
    let filler = hands.place([5.8, 0.0, 4.5]);
    assert_eq!((filler.at.0.get(), filler.size[0].get()), (5.8, 0.4));
    assert_eq!(hands.holding("wall-cupboard").place([4.3, 1.7, 4.1]).kind, "corner-cupboard");
}

/// How many separate stretches of worktop there are.
fn worktops(hands: &Hands) -> usize {
    let tops: Vec<Region> = hands.plot.objects().iter().map(|(_, unit)| unit.footprint().grown(0.002)).collect();
    Region::union_of(&tops).shapes().len()
}

#[test]
fn a_counter_grows_to_close_the_slot_that_a_corner_unit_leaves() {
    let mut hands = in_room();
    let counter = hands.plot.object("counter", [5.45, 4.4], json!({ "yaw": 180 }));
    assert_eq!(hands.holding("counter").place([4.5, 0.0, 4.5]).kind, "corner-counter");
    assert_eq!(
        (hands.plot.stance(counter), hands.plot.get(counter)["size"][0].clone()),
        ([5.375, 4.4, 180.0], json!(0.75))
    );
    assert_eq!(worktops(&hands), 1);
}

#[test]
fn a_drag_along_a_wall_lays_a_run_into_the_corner_in_one_step() {
    let mut hands = in_room();
    hands.holding("counter").drag([8.0, 0.0, 4.5], [4.4, 0.0, 4.5]);
    let units = hands.plot.objects();
    assert_eq!((units.len(), units[units.len() - 1].1.kind.as_str(), worktops(&hands)), (7, "corner-counter", 1));
    hands.plot.0.undo().unwrap();
    assert!(hands.plot.objects().is_empty());
}

#[test]
fn a_selected_piece_turns_clear_of_its_wall_and_a_hung_one_stays() {
    let mut hands = in_room();
    let sofa = hands.plot.object("sofa", [7.0, 4.56], json!({ "yaw": 180 }));
    hands.input("selection", json!([sofa])).input("rotate", json!(90));
    assert_eq!(hands.plot.stance(sofa)[2], 270.0);
    assert_near(hands.plot.bounds(sofa).min.z, 4.1, 0.05);
    let clock = hands.plot.object("wall-clock", [5.0, 4.13], json!({ "yaw": 180 }));
    assert!(hands.input("selection", json!([clock])).input("rotate", json!(45)).status().refusal.is_some());
    assert_eq!(hands.plot.stance(clock)[2], 180.0);
}

#[test]
fn copies_of_a_piece_fill_its_room_but_never_a_wall_or_each_other() {
    let mut hands = in_room();
    let bed = hands.plot.object("double-bed", [10.0, 8.8], json!({}));
    for _ in 0..20 {
        hands.input("selection", json!([bed])).input("duplicate", Value::Null);
    }
    assert!(hands.status().refusal.is_some());
    let beds: Vec<Region> = hands
        .plot
        .objects()
        .iter()
        .map(|(_, bed)| Region::simple(bed.frame().ring(bed.rect().grown(-0.015))))
        .collect();
    let room = Region::from(Rect { min: V2::splat(4.1), max: V2::new(11.9, 9.9) });
    assert!(beds.len() > 3 && beds.iter().all(|bed| room.covers(bed)));
    assert_eq!(Region::union_of(&beds).shapes().len(), beds.len());
}

#[test]
fn a_tree_keeps_out_of_rooms_and_water_but_reeds_may_wade() {
    let mut hands = in_room();
    hands.plot.add("pool", json!({ "outline": rect([14, 4], [18, 8]) }));
    hands.plot.run("digPond", json!({ "outline": rect([13, 11], [19, 16]) }));
    hands.input("zoom", json!([3, [400, 300]]));
    assert!(hands.holding("birch").objection([8.0, 0.0, 7.0]).contains("indoors"));
    assert!(hands.objection([16.0, -0.15, 6.0]).contains("water"));
    assert!(hands.objection([16.0, -0.15, 13.5]).contains("water"));
    assert_eq!(hands.holding("reeds").objection([16.0, -0.15, 13.5]), "");
}

#[test]
fn a_dragged_piece_snaps_as_a_new_one_does() {
    let mut hands = in_room();
    let sofa = hands.plot.object("sofa", [8.0, 7.0], json!({}));
    let table = hands.plot.object("coffee-table", [8.0, 8.5], json!({}));
    let vase = hands.plot.object("vase", [6.0, 6.0], json!({}));
    hands.input("chooseWallMode", json!("cutaway"));
    let seat = hands.plot.hit([8.0, 2.0, 7.0], [0.0, -1.0, 0.0]).unwrap().point[1];
    hands.drag([8.0, seat, 7.0], [7.0, seat, 4.8]);
    assert_eq!(hands.plot.stance(sofa), [7.0, 4.56, 180.0]);
    hands.drag([6.0, 0.15, 6.05], [8.2, 0.42, 8.5]);
    assert_eq!(hands.plot.get(vase)["on"], table);
}

#[test]
fn the_eyedropper_picks_up_a_piece_with_its_size_and_paint() {
    let mut hands = in_room();
    let own = json!({ "size": [1.5, 0.42, 0.6], "paint": { "top": "brick" }, "yaw": 90 });
    hands.plot.object("coffee-table", [8.0, 7.0], own);
    hands.input("chooseWallMode", json!("cutaway"));
    let spec = hands.tool("eyedropper").click([8.0, 0.42, 7.0]).status().picked_object.unwrap();
    let copy = hands.tool_with("object", json!({ "spec": spec })).place([6.0, 0.0, 7.0]);
    assert_eq!(LotObject { at: copy.at, ..hands.plot.objects()[0].1.clone() }, copy);
}

#[test]
fn the_garden_tools_draw_lines_outlines_and_strokes() {
    let mut hands = in_room();
    hands.input("zoom", json!([3, [400, 300]]));
    hands
        .tool("path")
        .click([14.0, 0.0, 4.0])
        .click([16.0, 0.0, 8.0])
        .click([14.0, 0.0, 12.0])
        .click([14.0, 0.0, 12.0]);
    hands.tool("hedge").drag([2.0, 0.0, 14.0], [10.1, 0.0, 14.1]);
    hands.tool("pool").drag([18.0, 0.0, 4.0], [22.0, 0.0, 8.0]);
    hands.tool("flower-bed").drag([4.0, 0.0, 16.0], [8.0, 0.0, 18.0]);
    hands.tool("ground-paint").drag([12.0, 0.0, 16.0], [14.0, 0.0, 16.0]);
    hands.tool("pond").click([20.0, 0.0, 16.0]);
    hands.input("wallMode", json!("up")).tool("ivy").drag([6.0, 0.5, 10.1], [6.0, 2.0, 10.1]);
    let made: Vec<Value> = hands.plot.0.lot().entities().skip(6).map(|(id, _)| hands.plot.get(id)).collect();
    let types: Vec<&Value> = made.iter().map(|entity| &entity["type"]).collect();
    assert_eq!(json!(types), json!(["path", "hedge", "pool", "flower-bed", "ground-paint", "pond", "ivy"]));
    assert_eq!(made[0]["points"], json!([[14, 4], [16, 8], [14, 12]]));
    assert_eq!(made[1]["points"], json!([[2, 14], [10, 14]]));
    assert!(hands.plot.problems().is_empty());
}
