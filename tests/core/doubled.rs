//! Two faces in one place flicker on screen, and come out black in a path tracer.

use crate::plot::*;
use crate::strategies::{self, config};
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::commands::Document;
use ridgepole::construct::{Part, View};
use ridgepole::geometry::{Mesh, Ray, V3};
use std::collections::BTreeMap;

/// A square centimetre.
const NOTICEABLE: f64 = 1e-4;

fn normal([a, b, c]: [V3; 3]) -> V3 {
    (b - a).cross(c - a).normalize_or_zero()
}

/// The middle of what two triangles share, if they lie in one plane and face the same way.
fn shared(first: [V3; 3], second: [V3; 3]) -> Option<V3> {
    let facing = normal(first);
    if second.iter().any(|corner| (*corner - first[0]).dot(facing).abs() > 5e-5) || facing.dot(normal(second)) < 0.99 {
        return None;
    }
    let left = (0..3).fold(second.to_vec(), |corners, side| {
        let inside = |point: V3| facing.cross(first[(side + 1) % 3] - first[side]).dot(point - first[side]);
        let kept = |(&from, &to): (&V3, &V3)| {
            let (near, far) = (inside(from), inside(to));
            [(near >= 0.0).then_some(from), ((near >= 0.0) != (far >= 0.0)).then(|| from.lerp(to, near / (near - far)))]
        };
        corners.iter().zip(corners.iter().cycle().skip(1)).flat_map(kept).flatten().collect()
    });
    let longest = left.iter().map(|corner| corner.distance(left[0])).fold(0.0, f64::max);
    let area = Mesh::area_vector(&left).length() / 2.0;
    (area > NOTICEABLE && area > longest * 1e-3).then(|| left.iter().sum::<V3>() / left.len() as f64)
}

/// From inside a solid or under the ground, some ray meets the back of a face, or falls without end.
fn is_in_the_open(parts: &[&Part], point: V3) -> bool {
    directions(24).all(|direction| {
        let ray = Ray { origin: point, direction };
        let solid = parts.iter().filter(|part| part.group != "glass" && ray.through_box(&part.bounds).is_some());
        let hits = solid.flat_map(|part| part.mesh.triangles()).filter_map(|triangle| ray.hit_triangle(triangle));
        // Where solids touch, the one that the ray leaves comes first.
        let rank = |(distance, facing): &(f64, V3)| distance - facing.dot(direction).signum() * 1e-4;
        let first = hits.min_by(|a, b| rank(a).total_cmp(&rank(b)));
        first.map_or(direction.y > -0.5, |(_, facing)| facing.dot(direction) < 0.0)
    })
}

/// A line for each pair of parts that shows a face twice.
pub fn doubled(plot: &Plot) -> Vec<String> {
    let scene = plot.0.scene();
    let ground = scene.ground.iter().flat_map(|patch| patch.parts());
    // The meshes of furniture and plants are shared, and not in the lot's coordinates.
    let is_built = |part: &&Part| part.instance.is_none() && View::WHOLE.shows(part);
    let parts: Vec<&Part> = scene.parts().chain(ground).filter(is_built).collect();
    let owners: Vec<&Part> = parts.iter().flat_map(|&part| part.mesh.triangles().map(move |_| part)).collect();
    let triangles = Nearby::new(parts.iter().flat_map(|part| part.mesh.triangles()).collect());
    let name = |part: &Part| format!("{:?} {} of {:?}", part.surface, part.group, part.owner);
    let mut found = BTreeMap::new();
    for (place, &first) in triangles.all.iter().enumerate() {
        for other in triangles.near(&first).into_iter().filter(|&other| other > place) {
            let Some(middle) = shared(first, triangles.all[other]) else { continue };
            let pair = format!("{} and {}", name(owners[place]), name(owners[other]));
            let point = middle + normal(first) * 2e-4;
            if !found.contains_key(&pair) && is_in_the_open(&parts, point) {
                found.insert(pair, point);
            }
        }
    }
    found.into_iter().map(|(pair, point)| format!("{pair} at {point:.3}")).collect()
}

#[test]
fn two_boxes_in_one_place_are_found() {
    let mut plot = Plot::new();
    for x in [9, 10] {
        plot.add("shape", json!({ "kind": "box", "level": 1, "at": [x, 9] }));
    }
    assert_eq!(doubled(&plot).len(), 3, "the top, the front and the back");
}

#[test]
fn a_wall_that_is_too_short_to_be_mitred_shows_no_face_twice() {
    let mut plot = Plot::new();
    for (from, to) in [([10.0, 19.0], [14.0, 19.0]), ([14.0, 19.0], [14.0, 18.85])] {
        plot.add("wall", json!({ "level": 1, "from": from, "to": to }));
    }
    assert_eq!(doubled(&plot), [""; 0]);
}

#[test]
fn windows_side_by_side_share_the_wall_between_them() {
    let designs = ["casement", "arched", "shuttered"];
    for gap in [0.0, 0.03, 0.1, 0.15, 0.6] {
        for pair in designs.iter().flat_map(|first| designs.map(|second| [*first, second])) {
            let mut plot = Plot::new();
            plot.add("wall", json!({ "level": 1, "from": [10, 10], "to": [18, 10] }));
            for (design, x) in pair.into_iter().zip([13.0, 14.0 + gap]) {
                let window = json!({ "kind": "window", "level": 1, "at": [x, 10], "design": design, "width": 1 });
                plot.add("opening", window);
            }
            assert_eq!(doubled(&plot), [""; 0], "{pair:?}, {gap} m apart");
        }
    }
}

#[test]
fn no_example_shows_a_face_twice() {
    let files = std::fs::read_dir("examples/lots").unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let examples = files.filter(|path| path.ends_with(".json"));
    let found = examples.chain(["tests/fixtures/version-1.json".into()]).flat_map(|path| {
        let plot = Plot(Document::load(&std::fs::read(&path).unwrap()).unwrap());
        doubled(&plot).into_iter().map(move |line| format!("{path}: {line}"))
    });
    let found: Vec<String> = found.collect();
    assert!(found.is_empty(), "{found:#?}");
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn roofs_and_rooms_that_run_into_each_other_show_no_face_twice(roofs in vec(strategies::roof(), 2..4), rooms in vec(strategies::room(), 0..3)) {
        let found = doubled(&Plot::with_all(&roofs, &rooms));
        prop_assert!(found.is_empty(), "{found:#?}");
    }
}
