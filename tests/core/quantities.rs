//! What a house is made of, and the list to order it from.

use crate::plot::*;
use crate::strategies::{config, roof, room};
use proptest::prelude::*;
use ridgepole::commands::Document;
use ridgepole::construct::roof::EdgeKind;
use ridgepole::exchange::csv;
use ridgepole::lot::{Code, FOOT, Id, Units, json};
use ridgepole::quantities::{EdgingKind, Lettering, OrderLine, OrderList, Takeoff, TakeoffOptions, letter_of};

impl Plot {
    fn takeoff(&self, options: Value) -> Takeoff {
        Takeoff::of(&self.0, &json::read(&options).unwrap()).unwrap()
    }

    fn order(&self, units: Units) -> OrderList {
        OrderList::of(&self.0, &TakeoffOptions::default(), &Lettering { units, ..Lettering::default() }).unwrap()
    }

    fn edging(&self, kind: EdgingKind) -> f64 {
        self.takeoff(json!({})).edging.iter().filter(|edging| edging.kind == kind).map(|edging| edging.length).sum()
    }
}

fn line<'a>(list: &'a OrderList, key: &str) -> &'a OrderLine {
    list.lines().find(|line| line.key == key).unwrap()
}

fn gable(fields: Value) -> (Plot, Id) {
    let mut plot = Plot::new();
    let id = plot.roof("gable", with(json!({ "level": 1 }), fields));
    (plot, id)
}

#[test]
fn the_default_gable_needs_its_area_and_a_tenth_more_and_two_gutters() {
    let (plot, id) = gable(json!({ "gutters": true, "knee": 2.5 }));
    let takeoff = plot.takeoff(json!({}));
    let [roofing] = &takeoff.roofing[..] else { panic!("one material") };
    for (found, expected) in [(roofing.area, 69.30), (roofing.with_waste, 76.23), (roofing.squares, 8.20)] {
        assert_near(found, expected, 0.005);
    }
    assert_eq!(roofing.packs, 25.0);
    let runs: Vec<_> = takeoff.gutters.iter().map(|run| (run.roof, run.length, run.corners, run.downpipes)).collect();
    assert_eq!(runs, [(id, 7.0, 0, 1); 2]);
    let rake = 3.5 * 2_f64.sqrt();
    assert_near(plot.edging(EdgingKind::RidgeCap), 7.0, 1e-6);
    assert_near(plot.edging(EdgingKind::Starter), 14.0, 1e-6);
    assert_near(plot.edging(EdgingKind::DripEdge), 14.0 + 4.0 * rake, 1e-6);
    assert_near(plot.takeoff(json!({ "waste": 0 })).roofing[0].with_waste, roofing.area, 1e-9);
}

#[test]
fn a_gutter_round_a_hip_has_four_corners_and_one_round_a_cone_has_none() {
    for (kind, corners) in [("hip", 4), ("conical", 0)] {
        let mut plot = Plot::new();
        plot.roof(kind, json!({ "gutters": true }));
        let gutters = plot.takeoff(json!({})).gutters;
        assert_eq!(gutters.iter().map(|run| run.corners).collect::<Vec<_>>(), [corners], "{kind}");
    }
}

#[test]
fn a_chimney_needs_step_flashing_up_its_sides_and_headwall_flashing_across() {
    let (mut plot, _) = gable(json!({}));
    plot.add("chimney", json!({ "at": [11.5, 10], "width": 1, "depth": 0.6 }));
    assert_near(plot.edging(EdgingKind::HeadwallFlashing), 2.0, 0.01);
    assert_near(plot.edging(EdgingKind::StepFlashing), 1.2 * 2_f64.sqrt(), 0.01);
}

#[test]
fn the_strip_of_a_porchs_roof_that_is_buried_behind_the_eave_needs_no_flashing() {
    let plot = Plot(Document::load(include_bytes!("../../examples/lots/cottage.json")).unwrap());
    let report = plot.report();
    let porch: Vec<f64> = report.faces.iter().filter(|face| face.pitch < 10.0).map(|face| face.area).collect();
    assert!(porch.iter().all(|area| !(0.01..1.0).contains(area)), "{porch:?}");
    // Before two dormers of 1.7 m and on both sides of a chimney of 1 m, and a few stubs.
    assert_near(plot.edging(EdgingKind::HeadwallFlashing), 2.0 * 1.7 + 2.0, 0.3);
}

#[test]
fn a_flat_roof_needs_a_drip_edge_and_no_starter() {
    let mut plot = Plot::new();
    plot.roof("flat", json!({ "parapet": 0, "overhang": 0.5 }));
    assert_eq!([EdgingKind::DripEdge, EdgingKind::Starter].map(|kind| plot.edging(kind)), [28.0, 0.0]);
}

#[test]
fn a_painted_slope_is_ordered_apart_and_slopes_keep_their_letters_in_a_selection() {
    let (mut plot, first) = gable(json!({}));
    let second = plot.roof("gable", json!({ "level": 1, "at": [22, 22] }));
    let face = plot.report().faces[0].face;
    plot.run("paint", json!({ "id": first, "group": format!("slope-{face}"), "material": "slate" }));
    let areas = |takeoff: Takeoff| -> Vec<String> {
        takeoff.roofing.iter().map(|roofing| format!("{} {:.2}", roofing.material, roofing.area)).collect()
    };
    assert_eq!(areas(plot.takeoff(json!({}))), ["shingle 103.94", "slate 34.65"]);
    let selected = plot.takeoff(json!({ "ids": [second] }));
    assert_eq!(selected.slopes.iter().map(|slope| slope.letter.as_str()).collect::<Vec<_>>(), ["C", "D"]);
    assert_eq!(areas(selected), ["shingle 69.30"]);
    assert_eq!([0, 25, 26, 27, 701, 702].map(letter_of), ["A", "Z", "AA", "AB", "ZZ", "AAA"]);
}

#[test]
fn walls_and_floors_are_their_visible_faces_less_their_openings() {
    let mut plot = Plot::with_room(1, rect([4, 4], [10, 8]));
    let sides = |plot: &Plot| {
        let walls = plot.takeoff(json!({})).walls;
        walls.iter().fold([0.0; 2], |[outdoors, indoors], walls| [outdoors + walls.outdoors, indoors + walls.indoors])
    };
    let floor = |plot: &Plot| plot.takeoff(json!({})).floors.iter().map(|floors| floors.area).sum::<f64>();
    // Indoors the ceiling takes 0.2 m of the height.
    let (outdoors, indoors) = (2.0 * (6.2 + 4.2) * 3.0, 2.0 * (5.8 + 3.8) * 2.8);
    assert_near(sides(&plot)[0], outdoors, 0.01);
    assert_near(sides(&plot)[1], indoors, 0.01);
    assert_near(floor(&plot), 5.8 * 3.8, 0.001);

    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [6, 4], "width": 1, "height": 2 }));
    plot.add("opening", json!({ "kind": "window", "level": 1, "at": [6, 8], "width": 1.5, "height": 1 }));
    assert_near(sides(&plot)[0], outdoors - 3.5, 0.01);
    assert_near(sides(&plot)[1], indoors - 3.5, 0.01);
    // The floor goes into the doorway as far as the wall's centre line.
    assert_near(floor(&plot), 5.8 * 3.8 + 0.1, 0.001);

    plot.room(2, rect([4, 4], [10, 8]));
    plot.add("floor-opening", json!({ "level": 2, "outline": rect([5, 5], [7, 6]) }));
    assert_near(floor(&plot), 2.0 * 5.8 * 3.8 + 0.1 - 2.0, 0.001);
}

#[test]
fn a_basements_outer_faces_are_in_the_ground_and_a_wall_over_a_wing_is_partly_in_its_attic() {
    let basement = Plot::with_room(0, rect([4, 4], [10, 8])).takeoff(json!({}));
    assert_eq!(basement.walls.iter().map(|walls| walls.outdoors).sum::<f64>(), 0.0);

    let mut plot = Plot::with_room(2, rect([4, 4], [10, 12]));
    let tower: Vec<Id> = plot.0.lot().entities().map(|(id, _)| id).collect();
    let outdoors =
        |plot: &Plot| plot.takeoff(json!({ "ids": tower })).walls.iter().map(|walls| walls.outdoors).sum::<f64>();
    let before = outdoors(&plot);
    let wing = json!({ "at": [13, 8], "yaw": 90, "left": 2, "right": 2, "height": 2, "overhang": 0, "thickness": 0.1 });
    plot.roof("gable", wing);
    // Its triangle, and the edge of its slab.
    assert_near(before - outdoors(&plot), 4.0 + 4.0 * 0.1, 0.06);
}

#[test]
fn like_doors_and_windows_share_a_mark_and_objects_are_counted_by_kind() {
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    for (kind, x, width) in [("window", 6, 1.0), ("window", 8, 1.0), ("window", 10, 1.5), ("door", 12, 0.9)] {
        plot.add("opening", json!({ "kind": kind, "level": 1, "at": [x, 4], "width": width }));
    }
    plot.roof("gable", json!({ "at": [9, 7], "left": 5, "right": 5 }));
    plot.add("skylight", json!({ "at": [11, 7] }));
    for (kind, x) in [("oak", 20.0), ("oak", 26.0), ("double-bed", 8.0)] {
        plot.object(kind, [x, 7.0], json!({}));
    }
    let takeoff = plot.takeoff(json!({}));
    let marks: Vec<_> =
        takeoff.openings.iter().map(|like| (like.mark.as_str(), like.width.get(), like.count)).collect();
    assert_eq!(marks, [("D1", 0.9, 1), ("W1", 1.0, 2), ("W2", 1.5, 1), ("S1", 0.8, 1)]);
    let kinds: Vec<_> = takeoff.objects.iter().map(|like| (like.kind.as_str(), like.count)).collect();
    assert_eq!(kinds, [("double-bed", 1), ("oak", 2)]);
}

#[test]
fn prices_are_saved_and_undone_rebuild_nothing_and_follow_the_units() {
    let (mut plot, _) = gable(json!({ "gutters": true, "knee": 2.5 }));
    let (unpriced, scene) = (plot.hash(), plot.0.scene());
    let prices = json!({ "roofing:shingle": 100, "gutter:run": 2, "packs:shingle": 30 });
    plot.run("setEstimate", json!({ "prices": prices, "packs": { "shingle": 25 }, "units": "imperial" }));
    assert!(std::rc::Rc::ptr_eq(&scene, &plot.0.scene()));

    let list = plot.reloaded().order(Units::Imperial);
    let (roofing, packs) = (line(&list, "roofing:shingle"), line(&list, "packs:shingle"));
    assert_eq!((roofing.quantity, roofing.price, roofing.cost), (8.2, Some(100.0), Some(820.0)));
    assert_eq!((packs.quantity, packs.pack_size), (33.0, Some(25.0)));
    assert_eq!(list.total, 820.0 + 33.0 * 30.0 + 2.0 * 45.94);
    assert_near(line(&plot.order(Units::Metric), "gutter:1").price.unwrap(), 2.0 / FOOT, 1e-4);

    plot.0.undo().unwrap();
    assert_eq!(plot.hash(), unpriced);
    plot.run("setEstimate", json!({ "waste": 0.1, "prices": { "gutter:run": null } }));
    assert_eq!(plot.hash(), unpriced);
}

#[test]
fn a_bad_waste_price_or_pack_is_refused_and_a_copy_carries_no_prices() {
    let (mut plot, id) = gable(json!({}));
    let cases = [
        (json!({ "waste": 10 }), "waste"),
        (json!({ "prices": { "roofing:shingle": -1 } }), "prices.roofing:shingle"),
        (json!({ "prices": { "shingle": 1 } }), "prices.shingle"),
        (json!({ "packs": { "shingle": 0 } }), "packs.shingle"),
        (json!({ "packs": { "shingel": 3 } }), "packs"),
    ];
    for (change, field) in cases {
        let error = plot.attempt("setEstimate", change).unwrap_err();
        assert_eq!((error.code, error.field.as_deref()), (Code::InvalidArgument, Some(field)));
    }
    plot.run("setEstimate", json!({ "prices": { "roofing:shingle": 7 } }));
    assert!(!plot.copy(&[id]).contains("roofing:shingle"));
}

#[test]
fn the_csv_says_what_it_covers_and_keeps_a_name_as_text() {
    let (plot, id) = gable(json!({ "gutters": true, "knee": 2.5, "name": "=HYPERLINK(\"a\",1)" }));
    let write = |ids: Option<Vec<Id>>| {
        let list =
            OrderList::of(&plot.0, &TakeoffOptions { waste: None, ids: ids.clone() }, &Lettering::default()).unwrap();
        csv::order_list(plot.0.lot(), &list, &ids.unwrap_or_default(), &Lettering::default())
    };
    assert_eq!(write(None).lines().nth(1), Some("covers,the whole lot,,,,,"));
    assert_eq!(write(Some(vec![id])).lines().nth(1), Some(r#"covers,a selection,"'=HYPERLINK(""a"",1)",,,,"#));
    assert!(write(None).contains(r#"Gutters,Gutter run 1,"'=HYPERLINK(""a"",1). Corners: 0. Downpipes: 1",7,m,,"#));
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_quantities_add_up_to_the_roof_report_and_each_roofs_to_the_lots(
        roofs in proptest::collection::vec(roof(), 1..4),
        rooms in proptest::collection::vec(room(), 0..3),
    ) {
        let plot = Plot::with_all(&roofs, &rooms);
        let (takeoff, report) = (plot.takeoff(json!({})), plot.report());
        let area = |takeoff: &Takeoff| takeoff.roofing.iter().map(|roofing| roofing.area).sum::<f64>();
        assert_near(area(&takeoff), report.area, 1e-6);
        let flashing = plot.edging(EdgingKind::StepFlashing) + plot.edging(EdgingKind::HeadwallFlashing);
        assert_near(flashing, report.lengths[&EdgeKind::Abutment], 1e-6);
        let open = report.lengths[&EdgeKind::Eave] + report.lengths[&EdgeKind::Rake];
        assert_near(plot.edging(EdgingKind::DripEdge), open, 1e-6);
        let each = plot.0.lot().entities().filter(|(_, entity)| entity.is_roof());
        assert_near(each.map(|(id, _)| area(&plot.takeoff(json!({ "ids": [id] })))).sum(), report.area, 1e-6);
    }
}
