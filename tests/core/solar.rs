//! The sun on the roofs, and solar panels.

use crate::hands::Hands;
use crate::plot::*;
use crate::strategies::{config, roof};
use proptest::prelude::*;
use ridgepole::commands::PanelInfo;
use ridgepole::construct::Surface;
use ridgepole::geometry::{Rect, Region, V3, plan};
use ridgepole::lot::{Code, Id};
use ridgepole::sun::{SlopeSun, Study};
use std::rc::Rc;

const LATITUDE: f64 = 48.0;

impl Plot {
    fn placed() -> Self {
        let mut plot = Self::new();
        plot.run("configure", json!({ "place": { "latitude": LATITUDE, "longitude": 11.0 } }));
        plot
    }

    fn sun_on(&self, roof: Id) -> Vec<SlopeSun> {
        Study::of(&self.0.scene()).unwrap().finish().slopes.into_iter().filter(|slope| slope.roof == roof).collect()
    }

    /// 4 m square round [10, 10], with its upper face 0.15 m over the ground.
    fn flat(&mut self, fields: Value) -> Id {
        let size = json!({ "level": 1, "front": 2, "back": 2, "left": 2, "right": 2, "parapet": 0, "height": 0.001 });
        self.roof("flat", with(size, fields))
    }

    /// Its ridge runs from west to east along z = 10, from x = 5 to 15.
    fn long_gable(&mut self) -> Id {
        self.roof(
            "gable",
            json!({ "level": 1, "yaw": 90, "front": 5, "back": 5, "left": 4, "right": 4, "pitch": 35, "knee": 2.5 }),
        )
    }

    fn fill_south(&mut self, fields: Value) -> Id {
        self.add("solar-array", with(json!({ "at": [10, 12] }), fields))
    }

    fn panels(&self) -> Vec<PanelInfo> {
        self.0.solar_panels(None).unwrap().panels
    }

    /// Each lies just over its slope, this far within its edges, and on no other.
    #[track_caller]
    fn assert_panels_lie_well(&self, setback: f64) {
        let (scene, panels) = (self.0.scene(), self.panels());
        let plans: Vec<&Region> = scene.panels.iter().flat_map(|panels| &panels.all).map(|panel| &panel.plan).collect();
        assert_near(Region::union_of(plans.iter().copied()).area(), plans.iter().map(|plan| plan.area()).sum(), 1e-3);
        for PanelInfo { corners, roof, face, .. } in panels {
            let [a, b, c, _] = corners.map(V3::from);
            let (down, middle) = ((b - a).cross(c - a).normalize(), a.midpoint(c));
            assert!(down.y < 0.0);
            for corner in corners.map(V3::from) {
                let along = |side: V3| side.normalize() * side.dot(corner - middle).signum() * (setback - 0.01) * 0.7;
                let ray = ridgepole::geometry::Ray { origin: corner + along(b - a) + along(c - b), direction: down };
                let hit =
                    scene.raycast_where(&ray, &|part| part.surface == Surface::Roof && part.face.is_some()).unwrap();
                assert_eq!((hit.id, hit.face), (Some(roof), Some(face)));
                assert_near(hit.distance, 0.11, 0.002);
            }
        }
    }
}

/// The share of a year's direct sun that a wall leaves a level square, from textbook formulas alone. The wall's top runs
/// from west to east, `gap` south of the square and `height` over it.
fn access_beside_wall(side: f64, gap: f64, height: f64, half_length: f64) -> f64 {
    let (sine, cosine) =
        (|degrees: f64| libm::sin(degrees.to_radians()), |degrees: f64| libm::cos(degrees.to_radians()));
    let (mut lit, mut all) = (0.0, 0.0);
    for day in (0..365).step_by(3) {
        let declination = 23.45 * sine(360.0 * f64::from(284 + day) / 365.0);
        for hour_angle in (-180..180).step_by(3).map(f64::from) {
            let up = sine(LATITUDE) * sine(declination) + cosine(LATITUDE) * cosine(declination) * cosine(hour_angle);
            let south =
                sine(LATITUDE) * cosine(declination) * cosine(hour_angle) - cosine(LATITUDE) * sine(declination);
            let west = cosine(declination) * sine(hour_angle);
            if up <= 0.0 {
                continue;
            }
            let amount = up * libm::pow(0.7, libm::pow(1.0 / up, 0.678));
            for cell in 0..100 {
                let [across, back] = [cell % 10, cell / 10].map(|index| (f64::from(index) + 0.5) / 10.0 * side);
                let reach = (gap + back) / south;
                let is_shaded =
                    south > 0.0 && reach * up < height && (across - side / 2.0 + reach * west).abs() < half_length;
                all += amount;
                lit += if is_shaded { 0.0 } else { amount };
            }
        }
    }
    lit / all
}

#[test]
fn a_lone_flat_roof_gets_all_its_sun_and_one_under_a_closed_canopy_none() {
    let mut plot = Plot::placed();
    let id = plot.roof("flat", json!({ "level": 1 }));
    let [with_parapet] = plot.sun_on(id)[..] else { panic!("one slope") };
    plot.update(id, json!({ "parapet": 0 }));
    let [open] = plot.sun_on(id)[..] else { panic!("one slope") };
    assert_eq!((with_parapet.access, open.access), (1.0, 1.0));
    assert!(with_parapet.exposure < open.exposure - 0.03);

    plot.add("shape", json!({ "kind": "box", "level": 1, "at": [10, 10], "size": [12, 8, 12] }));
    assert_eq!(plot.sun_on(id)[0].access, 0.0);
}

#[test]
fn beside_a_tall_wall_to_its_south_it_agrees_with_a_sum_made_apart() {
    for (gap, height) in [(1.0, 6.0), (4.0, 6.0), (0.5, 2.5)] {
        let mut plot = Plot::placed();
        let id = plot.flat(json!({}));
        let (top, z) = (plot.rain(10.0, 10.0).point[1], 12.0 + gap + 0.1);
        plot.add("wall", json!({ "level": 1, "from": [1, z], "to": [19, z], "height": height + top }));
        let expected = access_beside_wall(4.0, gap, height, 9.0);
        assert!((0.1..0.95).contains(&expected));
        assert_near(plot.sun_on(id)[0].access, expected, 0.01);

        // The wall is now to its north.
        plot.run("configure", json!({ "north": 180 }));
        assert!(plot.sun_on(id)[0].access > 0.95);
    }
}

#[test]
fn a_tree_a_hill_a_chimney_and_a_neighbour_each_take_some_sun() {
    let shades: [fn(&mut Plot); 4] = [
        |plot| _ = plot.object("oak", [10.0, 15.0], json!({})),
        |plot| (0..3).for_each(|_| plot.sculpt("raise", [10, 19], 4.0, 0.5)),
        |plot| _ = plot.add("chimney", json!({ "at": [10, 11], "height": 2 })),
        |plot| _ = plot.add("building", json!({ "storeys": [{ "rings": [rect([5, 14], [15, 20])] }] })),
    ];
    for (index, shade) in shades.into_iter().enumerate() {
        let mut plot = Plot::placed();
        let id = plot.flat(json!({}));
        shade(&mut plot);
        let access = plot.sun_on(id)[0].access;
        assert!((0.05..0.97).contains(&access), "{index}: {access}");
    }
}

#[test]
fn a_north_slope_is_unshaded_but_far_from_the_best_and_a_lot_needs_a_place() {
    let mut plot = Plot::placed();
    let id = plot.long_gable();
    let mut slopes = plot.sun_on(id);
    slopes.sort_by(|a, b| a.exposure.total_cmp(&b.exposure));
    assert_eq!([slopes[0].access, slopes[1].access], [1.0; 2]);
    assert!(slopes[0].exposure < 0.45 && slopes[1].exposure > 0.98, "{slopes:?}");
    assert_eq!(Study::of(&Plot::new().0.scene()).err().unwrap().field.as_deref(), Some("place"));
}

#[test]
fn a_heat_map_outlasts_panels_and_prices_and_goes_when_the_shade_changes() {
    let mut hands = Hands::on(Plot::placed());
    hands.plot.long_gable();
    let map = Study::of(&hands.plot.0.scene()).unwrap().finish();
    let covered: f64 = map.cells.iter().map(|cell| cell.region.area() / cell.top.normal().y).sum();
    assert_near(covered, hands.plot.report().area, 0.01);
    hands.editor.take_sun_map(Rc::new(map));
    hands.input("heatMap", json!("access"));
    hands.plot.fill_south(json!({}));
    hands.plot.run("setEstimate", json!({ "waste": 0.2 }));
    assert!(!hands.picture().marks.is_empty());
    hands.plot.object("oak", [10.0, 20.0], json!({}));
    assert!(hands.picture().marks.is_empty());
}

#[test]
fn a_slope_is_filled_within_its_setbacks_and_round_what_stands_on_it() {
    let mut plot = Plot::new();
    plot.long_gable();
    // The slope is 11 by 5.49 m, which leaves 10.4 by 4.74 m.
    let id = plot.fill_south(json!({ "width": 1, "length": 1.5, "watts": 400 }));
    let summary = plot.0.solar_panels(Some(&[id])).unwrap();
    assert_eq!((summary.count, summary.kilowatts_peak), (30, 12.0));
    plot.assert_panels_lie_well(0.3);

    let fixtures = [("dormer", [7.0, 13.0]), ("skylight", [10.0, 12.0]), ("chimney", [13.0, 11.5])];
    let ids = fixtures.map(|(kind, at)| plot.add(kind, json!({ "at": at })));
    assert!(plot.problems()[0].contains("panels that no longer fit"));
    plot.update(id, json!({ "panels": [] }));
    assert!(plot.problems().is_empty() && (5..25).contains(&plot.panels().len()));
    plot.assert_panels_lie_well(0.3);
    for panel in plot.0.scene().panels.iter().flat_map(|panels| &panels.all) {
        assert!(ids[1..].iter().all(|&id| !panel.plan.overlaps(&plot.bounds(id).plan().grown(0.15).into())));
    }
}

#[test]
fn filling_leaves_out_what_is_too_shaded_and_says_when_nothing_is_left() {
    let mut plot = Plot::placed();
    plot.long_gable();
    plot.add("shape", json!({ "kind": "box", "level": 1, "at": [5, 17], "size": [6, 10, 4] }));
    let id = plot.fill_south(json!({ "minAccess": 0 }));
    let all = plot.panels().len();
    plot.update(id, json!({ "minAccess": 0.8 }));
    let sunny = plot.panels();
    assert!((1..all).contains(&sunny.len()));
    assert!(sunny.iter().all(|panel| panel.corners[0][0] > 8.0));
    let error = plot.attempt("update", json!({ "id": id, "fields": { "minAccess": 1 } })).unwrap_err();
    assert!(error.code == Code::DoesNotFit && error.to_string().contains("too shaded"));

    plot.roof("dome", json!({ "level": 1, "at": [24, 24] }));
    assert!(plot.try_add("solar-array", json!({ "at": [25, 24] })).unwrap_err().to_string().contains("curved"));
}

#[test]
fn panels_follow_their_roof_and_one_that_was_taken_out_stays_out() {
    let mut plot = Plot::new();
    let roof = plot.long_gable();
    let id = plot.fill_south(json!({}));
    plot.run("removePanel", json!({ "id": id, "index": 0 }));
    let count = plot.panels().len();
    let edits = [
        ("moveRoof", json!({ "id": roof, "at": [16, 16] })),
        ("rotateRoof", json!({ "id": roof, "degrees": 45 })),
        ("resizeRoof", json!({ "id": roof, "fields": { "pitch": 22 } })),
        ("resizeRoof", json!({ "id": roof, "fields": { "pitch": 50, "front": 7, "left": 5, "right": 5 } })),
        ("mirror", json!({ "ids": [roof], "from": [16, 0], "to": [16, 1] })),
    ];
    for (name, arguments) in edits {
        plot.run(name, arguments.clone());
        assert_eq!(plot.panels().len(), count, "{arguments}");
        plot.assert_panels_lie_well(0.3);
    }
    plot.run("resizeRoof", json!({ "id": roof, "fields": { "front": 2, "back": 2 } }));
    assert!((1..count).contains(&plot.panels().len()));
    plot.assert_panels_lie_well(0.3);
    plot.run("resizeRoof", json!({ "id": roof, "fields": { "front": 7, "back": 7 } }));
    assert_eq!(plot.panels().len(), count);
    plot.assert_is_as_fresh();
    plot.remove(roof);
    assert_eq!(plot.0.lot().entity_count(), 0);
}

#[test]
fn panels_on_an_auto_roof_go_with_its_walls_whether_it_is_pitched_or_flat() {
    for pitch in [30, 0] {
        let mut plot = Plot::with_room(1, rect([8, 8], [20, 16]));
        plot.add("auto-roof", json!({ "level": 2, "over": { "buildingAt": [10, 10] }, "pitch": pitch }));
        plot.add("solar-array", json!({ "at": [14, 14] }));
        let count = plot.panels().len();
        plot.push([20, 12], [1, 0]);
        let ids = plot.0.house_at([14.0, 12.0].into());
        plot.run("rotate", json!({ "ids": ids, "degrees": 90, "together": true }));
        assert_eq!(plot.panels().len(), count, "{pitch}");
        plot.assert_panels_lie_well(0.3);
    }
}

#[test]
fn the_tool_fills_a_slope_and_takes_out_one_panel_at_a_time_as_demolish_and_delete_do() {
    let mut hands = Hands::on(Plot::new());
    hands.plot.long_gable();
    let on_slope = hands.plot.rain(10.0, 12.0).point;
    hands.tool_with("solar-panels", json!({ "spec": { "watts": 300 } })).click(on_slope);
    let count = hands.plot.panels().len();
    assert_eq!(hands.plot.panels()[0].watts, 300);
    for (tool, left) in [("solar-panels", count - 1), ("demolish", count - 2), ("select", count - 3)] {
        let corners = hands.plot.panels()[3].corners.map(V3::from);
        let middle = corners[0].midpoint(corners[2]);
        hands.tool(tool).click(middle.into()).input("delete", Value::Null).input("delete", Value::Null);
        let panels = hands.plot.panels();
        assert_eq!(panels.len(), left, "{tool}");
        assert!(
            panels
                .iter()
                .all(|panel| !Rect::around(panel.corners.map(|corner| plan(corner.into()))).contains(plan(middle)))
        );
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn panels_stay_on_their_slope_whatever_is_done_to_the_roofs(first in roof(), second in roof(), pick in 0..8_usize) {
        let large = json!({ "front": 5, "back": 4, "left": 5, "curve": 0, "flare": 0 });
        let mut plot = Plot::with_all(&[with(first, large)], &[]);
        let slopes = plot.0.scene().roofs.sorted()[0].kept.clone();
        let at = slopes[pick % slopes.len()].region.inner_point().to_array();
        prop_assume!(plot.try_add("solar-array", json!({ "at": at, "width": 0.8, "length": 1 })).is_ok());
        plot.assert_panels_lie_well(0.3);
        plot.add("roof", second);
        plot.run("resizeRoof", json!({ "id": 1, "fields": { "front": 3, "left": 4 } }));
        plot.assert_panels_lie_well(0.3);
        plot.assert_is_as_fresh();
    }
}
