//! Ornament is drawn where a builder would put it, follows every edit, and is never measured.

use crate::doubled::doubled;
use crate::hands::Hands;
use crate::plot::*;
use crate::strategies::{self, KINDS, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::construct::Surface;
use ridgepole::geometry::{Mesh, Rect, V2, V3, plan};
use ridgepole::lot::{Bars, ColumnKind, FenceDesign, Id, RailingDesign};
use strum::VariantNames;

fn everything(eaves: &str) -> Value {
    json!({ "gutters": true, "eaves": eaves, "brackets": true, "bargeBoards": "pierced", "finials": true, "cresting": true })
}

fn cottage(kind: &str, ornament: Value) -> (Plot, Id) {
    let mut plot = Plot::with_room(1, rect([7, 6], [13, 14]));
    let roof = plot.roof(kind, with(json!({ "front": 4, "back": 4 }), ornament));
    (plot, roof)
}

/// Where some things that stand apart are in plan: one point of each, at about this height.
fn places(mesh: &Mesh, height: f64) -> Vec<V2> {
    let mut found: Vec<V2> = Vec::new();
    for point in mesh.positions.iter().filter(|point| (point.y - height).abs() < 0.1).map(|&point| plan(point)) {
        if found.iter().all(|known| known.distance(point) > 0.3) {
            found.push(point);
        }
    }
    found
}

#[track_caller]
fn assert_all_differ(meshes: Vec<Mesh>) {
    for (index, mesh) in meshes.iter().enumerate() {
        assert!(mesh.triangle_count() > 0 && !meshes[..index].contains(mesh), "design {index}");
    }
}

#[test]
fn ornament_changes_no_report_and_no_room_and_doubles_no_face() {
    for kind in KINDS {
        let (plain, _) = cottage(kind, json!({}));
        for eaves in ["boxed", "open"] {
            let (mut plot, _) = cottage(kind, everything(eaves));
            let ornament = json!({ "cornice": true, "stringCourse": true, "timbering": "braced", "skirting": true });
            plot.run("adjust", json!({ "id": 1, "adjustment": { "ornament": ornament } }));
            assert_eq!((plot.report(), plot.room_areas(1)), (plain.report(), plain.room_areas(1)));
            assert_eq!(doubled(&plot), Vec::<String>::new(), "{kind} with {eaves} eaves");
        }
    }
}

#[test]
fn gutters_are_on_eaves_alone_and_close_round_a_hip_roof() {
    let (gabled, roof) = cottage("gable", json!({ "gutters": true, "overhang": 0.5 }));
    assert!(gabled.group(roof, "gutters").positions.iter().all(|corner| (corner.x - 10.0).abs() > 3.49));
    let (hipped, roof) = cottage("hip", json!({ "gutters": true, "overhang": 0.5 }));
    let gutters = hipped.group(roof, "gutters");
    assert!(is_closed(&gutters) && volume(&gutters) > 0.0);
    assert_near(gutters.bounds().plan().size().distance(V2::new(7.26, 9.26)), 0.0, 1e-3);
}

#[test]
fn downpipes_reach_the_ground_and_step_aside_for_a_window() {
    let (mut plot, roof) = cottage("gable", json!({ "gutters": true }));
    let feet = places(&plot.group(roof, "downpipes"), 0.0);
    assert_eq!(feet.len(), 2);
    let window =
        plot.add("opening", json!({ "kind": "window", "level": 1, "at": [feet[0].x, feet[0].y.clamp(6.75, 13.25)] }));
    let before_it = plot.group(window, "frame").bounds().plan().grown(0.05);
    let feet = places(&plot.group(roof, "downpipes"), 0.0);
    assert!(
        feet.len() == 2
            && feet.iter().all(|foot| !(before_it.min.y..before_it.max.y).contains(&foot.y)
                || (foot.x - before_it.centre().x).abs() > 1.0)
    );
    plot.run("raise", json!({ "ids": [1], "by": 0.8 }));
    assert_near(plot.mesh_where(roof, |_| true).bounds().min.y, 0.0, 1e-6);
}

#[test]
fn a_downpipe_ends_on_the_roof_below() {
    let mut plot = Plot::with_room(1, rect([4, 4], [16, 16]));
    plot.room(2, rect([8, 8], [12, 12]));
    plot.add("auto-roof", json!({ "level": 2, "pitch": 15, "over": { "buildingAt": [5, 5] } }));
    let upper = plot.add("auto-roof", json!({ "level": 3, "gutters": true, "over": { "buildingAt": [10, 10] } }));
    let pipes = plot.group(upper, "downpipes").positions;
    let lowest = pipes.into_iter().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    let hit = plot.hit(lowest + V3::Y * 0.1, V3::NEG_Y).unwrap();
    assert!(hit.surface == Surface::Roof && hit.distance < 0.25, "{hit:?}");
}

#[test]
fn finials_stand_on_free_peaks_and_cresting_on_ridges() {
    for (kind, count) in [("gable", 2), ("hip", 2), ("conical", 1), ("dome", 1), ("flat", 0)] {
        let (plot, roof) = cottage(kind, json!({ "finials": true, "cresting": true }));
        let finials = plot.group(roof, "finials");
        assert_eq!(places(&finials, finials.bounds().max.y).len(), count, "{kind}");
        assert_eq!(plot.group(roof, "cresting").triangle_count() > 0, count == 2, "{kind}");
    }
    let (blunt, dome) = cottage("dome", json!({ "finials": true, "curve": 1 }));
    assert!(blunt.group(dome, "finials").bounds().plan().size().length() < 0.3);
    let (mut plot, _) = cottage("gable", json!({}));
    let wing =
        plot.roof("gable", json!({ "at": [13, 10], "yaw": 90, "left": 2, "right": 2, "height": 2, "finials": true }));
    assert!(plot.group(wing, "finials").bounds().min.x > 16.0);
}

#[test]
fn boxed_eaves_are_level_and_a_cornice_hangs_under_them() {
    let (mut plot, roof) = cottage("hip", json!({ "eaves": "boxed", "overhang": 0.5, "pitch": 45 }));
    plot.update(1, json!({ "cornice": true }));
    assert_near(plot.mesh_where(roof, |part| part.is_trim && part.group == "soffit").bounds().min.y, 2.5, 1e-3);
    assert_near(plot.group(1, "cornice").bounds().max.y, 2.5, 1e-3);
    plot.update(roof, json!({ "pitch": 20 }));
    assert_near(plot.group(1, "cornice").bounds().max.y, 3.0 - 0.5 * libm::tan(20_f64.to_radians()), 1e-3);
}

#[test]
fn mouldings_and_timbers_keep_to_their_side_and_stop_at_a_door() {
    let (mut plot, roof) = cottage("gable", json!({}));
    let south = plot.wall_at(10, 14);
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [10, 14] }));
    plot.update(south, json!({ "stringCourse": true, "timbering": "close", "skirting": true }));
    let doorway = Rect::new([9.56, 10.44], [-1.0, 1.99]);
    for (group, is_outside) in [("string-course", true), ("timbers", true), ("skirting", false)] {
        let mesh = plot.group(south, group);
        assert_eq!(mesh.bounds().centre().z > 14.0, is_outside, "{group}");
        let middles: Vec<V3> = mesh.triangles().map(|[a, b, c]| (a + b + c) / 3.0).collect();
        assert!(!middles.is_empty() && middles.iter().all(|at| !doorway.contains(V2::new(at.x, at.y))), "{group}");
    }
    assert!(plot.group(roof, "timbers").bounds().min.z > 14.0 && plot.group(roof, "timbers").bounds().max.y > 5.0);
}

#[test]
fn a_new_wing_takes_the_ornament_of_its_house() {
    let (mut plot, _) = cottage("hip", json!({}));
    plot.run("applyStyle", json!({ "style": "victorian", "at": [10, 10] }));
    let wing = plot.room(1, rect([13, 8], [17, 12]));
    assert!(wing.iter().all(|&wall| plot.get(wall)["stringCourse"] == true && plot.get(wall)["skirting"] == true));
}

#[test]
fn a_style_dresses_roofs_windows_railings_and_columns() {
    let (mut plot, roof) = cottage("gable", json!({}));
    let window = plot.add("opening", json!({ "kind": "window", "level": 1, "at": [10, 6] }));
    let porch = plot.run("addPorch", json!({ "level": 1, "from": [7, 14], "to": [13, 14] }));
    plot.run("applyStyle", json!({ "style": "victorian", "at": [10, 10] }));
    let fields =
        [(roof, "bargeBoards"), (window, "bars"), (porch[1], "kind"), (porch[porch.len() - 1], "railingDesign")];
    assert_eq!(fields.map(|(id, field)| plot.get(id)[field].clone()), ["scalloped", "border", "turned", "turned"]);
}

#[test]
fn every_design_looks_different() {
    let built = |entity_type: &str, spec: Value, field: &str, designs: &[&str]| {
        let build = |design: &&str| {
            let mut plot = Plot::with_room(1, rect([4, 4], [10, 8]));
            let id = plot.add(entity_type, with(spec.clone(), json!({ "level": 1, field: design })));
            assert_eq!(doubled(&plot), Vec::<String>::new(), "{design}");
            plot.mesh_where(id, |_| true)
        };
        designs.iter().map(build).collect()
    };
    let line = |kind: &str| json!({ "kind": kind, "from": [12, 12], "to": [18, 12], "bulge": 1 });
    assert_all_differ(built("wall", line("railing"), "railingDesign", RailingDesign::VARIANTS));
    assert_all_differ(built("wall", line("fence"), "fenceDesign", FenceDesign::VARIANTS));
    assert_all_differ(built("column", json!({ "at": [12, 12] }), "kind", ColumnKind::VARIANTS));
    assert_all_differ(built(
        "opening",
        json!({ "kind": "window", "design": "picture", "width": 2.4, "at": [7, 4] }),
        "bars",
        Bars::VARIANTS,
    ));
}

#[test]
fn a_gate_takes_the_place_of_some_fence_and_goes_with_it() {
    let mut plot = Plot::new();
    let fence = plot.add(
        "wall",
        json!({ "kind": "fence", "fenceDesign": "boards", "height": 1.8, "level": 1, "from": [4, 8], "to": [14, 8] }),
    );
    let gate = plot.add("opening", json!({ "kind": "door", "design": "gate", "level": 1, "at": [9, 8] }));
    let struck = |plot: &Plot, x: f64| plot.hit([x, 1.3, 0.0], V3::Z).and_then(|hit| hit.id);
    assert_eq!([struck(&plot, 9.1), struck(&plot, 11.1)], [Some(gate), Some(fence)]);
    plot.run("move", json!({ "ids": [fence], "by": [2, 1] }));
    assert_eq!([struck(&plot, 9.1), struck(&plot, 11.1)], [Some(fence), Some(gate)]);
    assert!(plot.try_add("opening", json!({ "kind": "door", "design": "gate", "level": 1, "at": [6.2, 9] })).is_err());
    plot.assert_is_as_fresh();
}

#[test]
fn a_doors_hinge_and_swing_are_flipped_by_their_handles() {
    let mut plot = Plot::with_room(1, rect([10, 10], [18, 16]));
    let door = plot.add("opening", json!({ "kind": "door", "level": 1, "at": [14, 16] }));
    let leaf = |hands: &Hands| hands.plot.0.built().holes_of(door)[0].leaves()[0];
    let mut hands = Hands::on(plot);
    let (shut, way) = leaf(hands.click([14.0, 1.0, 16.03]));
    assert_eq!(way, V2::NEG_Y);
    hands.click([14.0, 0.0, 16.8]).click([shut.b.x, 0.0, 16.1]);
    assert_eq!((leaf(&hands).0.a.x, leaf(&hands).1), (shut.b.x, V2::Y));
    assert_eq!(hands.selected(&["hinge", "swing"]), json!(["end", "out"]));
}

#[test]
fn a_glass_roof_has_bars_and_no_ceiling_under_it() {
    let (mut plot, roof) = cottage("gable", json!({ "material": "glass-roof" }));
    assert_eq!(json!(plot.hit([9.0, 1.0, 10.0], V3::Y).unwrap().material), "glass-roof");
    assert!(plot.group(roof, "glazing-bars").triangle_count() > 0);
    plot.run("paint", json!({ "id": roof, "material": "green-roof" }));
    assert_eq!(plot.looking([9.0, 1.0, 10.0], V3::Y), Some(Surface::Floor));
}

#[test]
fn paint_can_fill_the_outside_of_one_storey() {
    let (mut plot, _) = cottage("gable", json!({}));
    plot.run("copyStorey", json!({ "level": 1 }));
    plot.run(
        "paintWall",
        json!({ "level": 2, "at": [6, 10], "material": "fish-scale", "fill": true, "oneStorey": true }),
    );
    let seen = [1.5, 4.5, 6.5].map(|y| json!(plot.hit([10.0, y, 20.0], V3::NEG_Z).unwrap().material));
    assert_eq!(seen, ["plaster", "fish-scale", "plaster"]);
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn ornament_on_roofs_that_join_is_sound_and_is_never_measured(roofs in vec(strategies::roof(), 2..4), rooms in vec(strategies::room(), 0..2)) {
        let dressed: Vec<Value> = roofs.iter().map(|roof| with(roof.clone(), everything("boxed"))).collect();
        let plot = Plot::with_all(&dressed, &rooms);
        prop_assert_eq!(plot.report(), Plot::with_all(&roofs, &rooms).report());
        prop_assert!(plot.0.scene().parts().all(|part| part.mesh.positions.iter().all(|corner| corner.is_finite())));
    }
}
