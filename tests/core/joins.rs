use crate::plot::*;
use crate::strategies::{self, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::construct::Surface;
use ridgepole::construct::roof::EdgeKind::*;
use ridgepole::construct::room::RoomKind;
use ridgepole::geometry::lift;

fn tee(overhang: f64) -> Plot {
    let mut plot = Plot::new();
    plot.roof("gable", json!({ "at": [10, 7], "yaw": 90, "front": 6, "back": 6, "overhang": overhang }));
    plot.roof("gable", json!({ "at": [10, 7], "front": 0, "back": 9, "overhang": overhang }));
    plot
}

#[test]
fn two_gables_form_valleys_and_one_attic() {
    let plot = tee(0.0);
    plot.assert_report(152.74, &[(Ridge, 21.0), (Valley, 10.39), (Abutment, 0.0)]);
    assert_eq!(plot.room_areas(2), [108.0]);
    assert_near(plot.hit([10.0, 4.0, 15.0], [0.0, 0.0, -1.0]).unwrap().point[2], 5.0, 1e-3);
}

#[test]
fn no_eave_runs_on_under_its_neighbour() {
    let plot = tee(0.5);
    assert_near(plot.report().lengths[&Eave], 13.0 + 6.0 + 2.0 * 6.0, 0.01);
    assert_eq!(plot.hit([6.9, 0.1, 10.4], [0.0, 1.0, 0.0]).unwrap().id, Some(2));
    assert_eq!(plot.hit([6.6, 0.1, 10.1], [0.0, 1.0, 0.0]).unwrap().id, Some(1));
}

#[test]
fn a_slab_that_hangs_below_a_thinner_one_shows_a_fascia_there() {
    let mut plot = Plot::new();
    plot.roof("gable", json!({ "at": [10, 7], "yaw": 90, "front": 6, "back": 6, "thickness": 0.4 }));
    plot.roof("gable", json!({ "at": [10, 7], "front": 0, "back": 9, "thickness": 0.1, "elevation": 0.3 }));
    let hit = plot.hit([8.5, 4.65, 12.0], [0.0, 0.0, -1.0]).unwrap();
    assert_eq!((hit.id, hit.group.as_str()), (Some(1), "fascia"));
}

#[test]
fn two_roofs_in_one_place_count_once() {
    let mut plot = Plot::new();
    plot.roof("gable", json!({}));
    plot.roof("gable", json!({ "at": [10, 13] }));
    plot.assert_report(98.99, &[(Ridge, 10.0), (Eave, 20.0), (Rake, 19.80)]);
}

#[test]
fn a_lean_to_under_a_higher_eave_stays_whole() {
    let mut plot = Plot::with_room(1, rect([7, 7], [13, 13]));
    plot.roof("gable", json!({ "pitch": 20 }));
    let fields = json!({ "level": 1, "at": [13, 10], "yaw": 270, "front": 0, "back": 2, "pitch": 10, "elevation": 2, "walls": [], "overhang": { "front": 0 } });
    let porch = plot.roof("shed", fields);
    let report = plot.0.roof_report(Some(&[porch])).unwrap();
    assert_near(report.area, 7.0 * 2.5 / libm::cos(10.0_f64.to_radians()), 0.001);
    assert_near(report.lengths[&Abutment], 6.2, 0.01);
    assert_eq!(plot.looking([13.3, 2.62, 10.0], [-1.0, 0.0, 0.0]), Some(Surface::Wall));
}

#[test]
fn a_room_inside_a_roof_is_an_attic_until_it_gets_a_roof_or_is_told_otherwise() {
    let mut plot = Plot::new();
    plot.roof("gable", json!({ "front": 5, "back": 5 }));
    let whole = plot.report().area;
    plot.room(2, rect([8, 8], [11, 11]));
    assert_eq!((plot.report().area, plot.rain(8.0, 9.0).surface), (whole, Surface::Roof));
    assert!(plot.0.built().room_infos(Some(2)).iter().all(|room| room.roof_room));
    assert_eq!(plot.room_areas(2), [9.0, 51.0]);

    plot.run("setRoom", json!({ "level": 2, "at": [9, 9], "attic": false }));
    assert_eq!(plot.rain(8.5, 9.0).surface, Surface::Floor);
    plot.0.undo().unwrap();
    plot.roof("hip", json!({ "level": 3, "at": [9, 9], "front": 1, "left": 1, "back": 2, "right": 2 }));
    assert_eq!(plot.looking([8.5, 3.1, 9.0], [0.0, 1.0, 0.0]), Some(Surface::Floor));
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn rain_never_reaches_the_inside_of_a_footprint(roofs in vec(strategies::roof(), 2..5), rooms in vec(strategies::room(), 0..3)) {
        let plot = Plot::with_all(&roofs, &rooms);
        for body in plot.0.scene().roofs.iter() {
            for point in samples(&body.footprint, 0.01) {
                let under = body.slope_at(point).unwrap().under.at(point);
                prop_assert!(plot.rain(point.x, point.y).point[1] > under - 1e-3, "at {point}");
            }
            let slab = plot.slab(body.id);
            prop_assert!(is_closed(&slab) && volume(&slab) >= 0.0, "the slab of {} is open", body.id);
        }
    }

    #[test]
    fn no_roof_shows_inside_a_room_with_a_ceiling(roofs in vec(strategies::roof(), 1..4), rooms in vec(strategies::room(), 1..4)) {
        let plot = Plot::with_all(&roofs, &rooms);
        for room in plot.0.scene().rooms.iter().filter(|room| room.kind == RoomKind::Ceiled) {
            for (point, direction) in samples(&room.region, 0.15).take(4).flat_map(|point| directions(40).map(move |direction| (point, direction))) {
                let hit = plot.hit(lift(point, room.floor + 1.4), direction);
                let is_room = |id: u64| plot.get(id)["type"] == "wall";
                prop_assert!(hit.as_ref().is_some_and(|hit| hit.surface != Surface::Ground && hit.id.is_none_or(is_room)), "from {point}: {hit:?}");
            }
        }
    }

    #[test]
    fn placing_order_changes_no_total(mut roofs in vec(strategies::roof(), 2..5), rooms in vec(strategies::room(), 0..3)) {
        let first = Plot::with_all(&roofs, &rooms).report();
        roofs.reverse();
        let second = Plot::with_all(&roofs, &rooms).report();
        assert_near(first.area, second.area, 0.005);
        prop_assert!(first.lengths.iter().all(|(kind, length)| (length - second.lengths[kind]).abs() < 0.01), "{:?} {:?}", first.lengths, second.lengths);
    }
}

#[test]
fn a_shared_plane_that_a_third_roof_cuts_counts_the_same_in_either_order() {
    let mut roofs = [
        json!({ "kind": "half-hip", "at": [17, 14], "level": 3, "left": 2, "right": 2, "front": 1, "overhang": 0.3 }),
        json!({ "kind": "gable", "at": [15, 11], "level": 2, "left": 2, "right": 2, "front": 1, "back": 4, "overhang": 0 }),
        json!({ "kind": "gable", "at": [12, 10], "level": 3, "yaw": 90, "left": 0, "back": 1, "height": 0.5, "overhang": 0 }),
    ];
    let area = Plot::with_all(&roofs, &[]).report().area;
    roofs.reverse();
    assert_near(Plot::with_all(&roofs, &[]).report().area, area, 1e-4);
}

#[test]
fn an_edge_along_a_seam_in_a_wall_counts_the_same_in_either_order() {
    let mut roofs = [
        json!({ "kind": "gable", "at": [12, 15], "level": 2, "yaw": 315, "left": 2, "right": 1, "front": 1, "back": 2, "knee": 1, "overhang": 0, "snap": true }),
        json!({ "kind": "mansard", "at": [17, 17], "level": 3, "yaw": 135, "left": 0, "right": 3, "front": 1, "back": 3, "height": 0.5, "overhang": 0, "snap": true }),
        json!({ "kind": "hip", "at": [11, 16], "level": 3, "left": 0, "front": 1, "back": 1, "overhang": 0.3 }),
    ];
    let abutment = Plot::with_all(&roofs, &[]).report().lengths[&Abutment];
    roofs.reverse();
    assert_near(Plot::with_all(&roofs, &[]).report().lengths[&Abutment], abutment, 1e-3);
}
