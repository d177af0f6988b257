//! The built-in kinds of object, and those that a lot defines.

use crate::plot::*;
use ridgepole::construct::model::{Detail, Meshes, build};
use ridgepole::exchange::portrait;
use ridgepole::geometry::{Box3, V3};
use ridgepole::lot::{Code, Milli, ObjectKind, Role, standing_box};
use std::collections::BTreeSet;

/// A cube of one material.
pub fn crate_kind(side: f64) -> Value {
    let across = [-side / 2.0, side / 2.0];
    json!({
        "name": "crate",
        "category": "store",
        "size": [side, side, side],
        "materials": { "boards": "wood" },
        "parts": [{ "material": "boards", "x": across, "y": [0, side], "z": across }],
    })
}

fn bounds(meshes: &Meshes) -> Box3 {
    meshes.0.values().fold(Box3::default(), |all, mesh| all.union(mesh.bounds()))
}

fn triangles(meshes: &Meshes) -> usize {
    meshes.0.values().map(|mesh| mesh.triangle_count()).sum()
}

#[track_caller]
fn assert_fills(kind: &ObjectKind, size: V3) {
    let (meshes, room) = (build(kind, size, 0, Detail::Near), standing_box(size));
    let misfit = (bounds(&meshes).min - room.min).abs().max((bounds(&meshes).max - room.max).abs());
    // What grows is lopsided.
    let grows = kind.materials.values().any(|material| material.to_string().starts_with("leaf"));
    let allowed = if grows { size * V3::new(0.2, 0.05, 0.2) } else { V3::splat(0.015) };
    assert!(misfit.cmple(allowed).all(), "{} at {size} is {misfit} out", kind.name);
}

#[test]
fn the_catalogue_has_pieces_for_every_room_and_plants() {
    let kinds = ObjectKind::built_in();
    let names: BTreeSet<&str> = kinds.iter().map(|kind| kind.name.as_str()).collect();
    assert_eq!(names.len(), kinds.len());
    let (plants, pieces): (Vec<_>, Vec<_>) = kinds.iter().partition(|kind| kind.is_plant());
    assert!(pieces.len() >= 80 && plants.len() >= 20);
    assert!(plants.iter().all(|kind| kind.category == "plants"));
    for room in ["living", "kitchen", "dining", "bedroom", "bathroom", "study", "hall", "lighting", "decor", "outdoor"]
    {
        assert!(pieces.iter().filter(|kind| kind.category == room).count() >= 8, "{room}");
    }
    for kind in kinds {
        kind.check().unwrap();
        let corner = kind.corner.as_ref().map(|name| kinds.iter().find(|other| other.name == *name).unwrap());
        assert!(corner.is_none_or(|corner| corner.role == Role::Corner && corner.mount == kind.mount));
    }
}

#[test]
fn every_kind_fills_its_size_uses_its_materials_and_has_less_detail_far_away() {
    let mut heavy = Vec::new();
    for kind in ObjectKind::built_in() {
        assert_fills(kind, kind.usual_size());
        let [near, middle, far] =
            [Detail::Near, Detail::Middle, Detail::Far].map(|detail| build(kind, kind.usual_size(), 0, detail));
        assert!(near.0.keys().eq(kind.materials.keys()), "{}", kind.name);
        let counts = [&near, &middle, &far].map(triangles);
        let is_lighter = counts.is_sorted_by(|nearer, further| nearer >= further)
            && (counts[0] > counts[2] || counts[0] < 500)
            && (1..1500).contains(&counts[2]);
        if !is_lighter || counts[0] > kind.most_triangles().min(15_000) {
            heavy.push(format!("{}: {counts:?} of {}", kind.name, kind.most_triangles()));
        }
        let mut numbers = near.0.values().flat_map(|mesh| mesh.normals.as_flattened());
        assert!(numbers.all(|number| number.is_finite()), "{}", kind.name);
    }
    assert_eq!(heavy, [""; 0]);
}

#[test]
fn every_kind_fills_the_least_and_the_most_of_its_sizes() {
    for kind in ObjectKind::built_in().iter().filter(|kind| kind.sizes.by_axis().iter().any(Option::is_some)) {
        for wanted in [0.0, 100.0] {
            assert_fills(kind, kind.built_size(V3::splat(wanted)));
        }
    }
}

#[test]
fn a_longer_table_grows_its_top_and_not_its_legs() {
    let mut plot = Plot::new();
    let foot_width = |plot: &mut Plot, length: f64| {
        let table = plot.object("dining-table", [16.0, 16.0], json!({ "size": [length, 0.75, 0.9] }));
        assert_near(plot.bounds(table).size().x, length, 0.002);
        let points = plot.mesh_where(table, |_| true).positions;
        Box3::around(points.into_iter().filter(|point| point.y < 0.3 && point.x > 16.0)).size().x
    };
    assert_near(foot_width(&mut plot, 3.2), foot_width(&mut plot, 1.6), 1e-6);
}

#[test]
fn a_kind_is_defined_replaced_saved_and_undone() {
    let mut plot = Plot::new();
    plot.run("defineObjectKind", crate_kind(1.0));
    let usual = plot.object("crate", [4.0, 4.0], json!({}));
    let tall = plot.object("crate", [8.0, 4.0], json!({ "size": [1, 3, 1] }));
    plot.run("defineObjectKind", crate_kind(2.0));
    assert_eq!([usual, tall].map(|id| Milli::new(plot.bounds(id).max.y).get()), [2.0, 3.0]);
    plot.assert_is_as_fresh();
    plot.0.undo().unwrap();
    assert_near(plot.rain(4.0, 4.0).point[1], 1.0, 1e-9);
}

#[test]
fn a_bad_kind_is_refused_with_the_place_of_its_fault() {
    let part = |fields: Value| json!({ "parts": [with(crate_kind(1.0)["parts"][0].clone(), fields)] });
    let many = json!({ "ring": 100, "repeat": { "axis": "x", "count": 100, "step": 1 } });
    for (change, code, field) in [
        (json!({ "size": [0, 1, 1] }), Code::InvalidArgument, "size"),
        (json!({ "parts": [] }), Code::InvalidArgument, "parts"),
        (part(json!({ "material": "gold" })), Code::InvalidArgument, "parts[0].material"),
        (part(json!({ "shape": "mesh" })), Code::InvalidArgument, "parts[0].mesh"),
        (part(many), Code::Limit, "parts"),
    ] {
        let error = Plot::new().attempt("defineObjectKind", with(crate_kind(1.0), change)).unwrap_err();
        assert_eq!((error.code, error.field.as_deref()), (code, Some(field)), "{error}");
    }
}

#[test]
fn a_picture_shows_its_kind_on_a_clear_ground() {
    let sofa = &ObjectKind::built_in()[0];
    let file = portrait::png(sofa, 32).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut samples = vec![0; 32 * 32 * 4];
    reader.next_frame(&mut samples).unwrap();
    assert_eq!([samples[3], samples[(16 * 32 + 16) * 4 + 3]], [0, 255]);
    assert!(portrait::png(sofa, 5000).is_err());
}
