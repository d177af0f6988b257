//! What construction keeps: it equals a fresh start, and an edit runs only the jobs that it touches.

use crate::plot::*;
use crate::random_edits::edit;
use crate::sites::SITES;
use crate::strategies::{config, point};
use crate::tally::Tally;
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::construct::{Scene, Surface, View};
use ridgepole::geometry::{Graph, Ray, Segment, V2, V3};
use ridgepole::lot::{EntityType, Id, file};
use std::rc::Rc;

impl Plot {
    fn nth(&self, index: usize, is_wanted: impl Fn(EntityType) -> bool) -> Id {
        self.0.lot().entities().filter(|(_, entity)| is_wanted(entity.entity_type())).nth(index).unwrap().0
    }

    fn first_roof(&self) -> Id {
        self.nth(0, |found| matches!(found, EntityType::Roof | EntityType::AutoRoof))
    }

    /// How many jobs an edit takes, up to the finished scene.
    fn jobs_for(&mut self, name: &str, arguments: Value) -> u64 {
        self.0.scene();
        let before = self.0.jobs_run();
        self.run(name, arguments);
        self.0.scene();
        self.0.jobs_run() - before
    }
}

#[test]
fn every_site_equals_a_fresh_start_after_random_edits_previews_and_undos() {
    for (name, make, small) in SITES {
        let saved = file::save(make(small).0.lot());
        let tally = Tally::of(10, vec((edit(), 0..6), 12..20), |edits, tally| {
            let mut plot = Plot(ridgepole::commands::Document::load(saved.as_bytes()).unwrap());
            for (edit, afterwards) in edits.into_iter().filter(|((command, _), _)| *command != "replace") {
                if plot.play(edit) {
                    tally.count(name);
                }
                // Each leaves the stages done to a different depth.
                match afterwards {
                    0 => drop(plot.0.undo()),
                    1 => drop(plot.0.problems()),
                    2 => (0..40).for_each(|_| drop(plot.0.prepare_step())),
                    3 => {}
                    _ => drop(plot.0.scene()),
                }
            }
            plot.assert_is_as_fresh();
            Ok(())
        });
        tally.assert_share(name, 4.0);
    }
}

#[test]
fn an_edit_runs_as_many_jobs_on_a_site_of_four_times_the_size() {
    for (name, make, small) in SITES {
        let [few, many] = [small, 4 * small].map(|size| {
            let mut plot = make(size);
            let window = plot.nth(0, |found| found == EntityType::Opening);
            let wall = plot.nth(1, |found| found == EntityType::Wall);
            let mut jobs = vec![
                plot.jobs_for("paint", json!({ "id": window, "material": "brick" })),
                plot.jobs_for("paint", json!({ "id": plot.first_roof(), "material": "slate" })),
                plot.jobs_for("update", json!({ "id": window, "fields": { "offset": [1.5, 0] } })),
                plot.jobs_for("moveWall", json!({ "id": wall, "by": [-0.2, 0] })),
            ];
            // The mansion's one roof sits on all its outer walls.
            if name != "mansion" {
                jobs.push(plot.jobs_for("update", json!({ "id": plot.first_roof(), "fields": { "pitch": 38 } })));
            }
            jobs
        });
        assert!(few.iter().zip(&many).all(|(few, many)| 4 * many <= 5 * few), "{name}: {few:?} and then {many:?}");
    }
}

#[test]
fn looking_back_at_the_lot_as_it_was_shapes_no_roof_again() {
    let mut plot = Plot::new();
    let roof = plot.add("auto-roof", json!({ "level": 1, "over": { "rings": [rect([4, 4], [12, 10])] } }));
    let shaped = |plot: &Plot| plot.0.built().bare_roof(roof).unwrap();
    let first = shaped(&plot);
    plot.run("update", json!({ "id": roof, "fields": { "pitch": 50 } }));
    assert!(shaped(&plot).peak > first.peak);
    plot.0.undo().unwrap();
    assert!(Rc::ptr_eq(&shaped(&plot), &first));
}

/// The meshes of one scene that another lacks, by what they are part of.
fn remade(now: &Scene, before: &Scene) -> Vec<Surface> {
    let is_old = |mesh| before.parts().any(|part| Rc::ptr_eq(&part.mesh, mesh));
    let mut surfaces: Vec<Surface> = now.parts().filter(|part| !is_old(&part.mesh)).map(|part| part.surface).collect();
    surfaces.dedup();
    surfaces
}

#[test]
fn painting_a_roof_makes_no_mesh_and_a_box_makes_only_its_own() {
    let mut plot = Plot::with_house();
    let first = plot.0.scene();
    plot.run("paint", json!({ "id": plot.first_roof(), "material": "slate #102030" }));
    assert_eq!(json!(plot.rain(16.0, 13.0).material), "slate #102030");
    assert_eq!(remade(&plot.0.scene(), &first), []);
    plot.add("shape", json!({ "kind": "box", "level": 1, "at": [13, 13] }));
    assert_eq!(remade(&plot.0.scene(), &first), [Surface::Shape]);
}

#[test]
fn one_large_building_is_prepared_in_many_small_steps() {
    let mut plot = Plot::new();
    plot.add("building", json!({ "segment": 0.5, "storeys": [{ "rings": [rect([1, 1], [31, 31])] }] }));
    let shares: Vec<f64> = std::iter::from_fn(|| plot.0.prepare_step().unwrap()).collect();
    assert!(shares.len() > 50 && shares.is_sorted() && shares.last() == Some(&1.0));
    let jobs = plot.0.jobs_run();
    let floors =
        plot.0.scene().parts().filter(|part| part.group == "floor").map(|part| part.mesh.triangle_count()).max();
    assert!(floors.is_some_and(|largest| largest <= 2048) && plot.0.jobs_run() == jobs, "{floors:?}");
}

#[test]
fn a_ray_finds_what_trying_every_triangle_finds() {
    let mut plot = Plot::with_house();
    plot.add(
        "shape",
        json!({ "kind": "torus", "level": 1, "at": [22, 8], "size": [6, 2, 6], "sides": 40, "steps": 20 }),
    );
    plot.sculpt("raise", [24, 22], 2.0, 1.0);
    let scene = plot.0.scene();
    let ground = scene.ground.iter().flat_map(|patch| patch.parts());
    let parts: Vec<_> = scene.parts().chain(ground).filter(|part| !part.is_trim && View::WHOLE.shows(part)).collect();
    let mut hits = 0;
    for direction in directions(400) {
        let ray = Ray::new(V3::new(21.0, 2.5, 12.0), direction).unwrap();
        let nearest =
            ray.hit_nearest(parts.iter().flat_map(|part| part.mesh.triangles())).map(|(distance, _)| distance);
        let found = scene.raycast(&ray, &View::WHOLE).map(|hit| hit.distance);
        assert_near(found.unwrap_or(-1.0), nearest.unwrap_or(-1.0), 1e-3);
        hits += usize::from(found.is_some());
    }
    assert!(hits > 150, "{hits}");
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn rooms_found_a_wall_at_a_time_are_the_faces_of_the_whole_graph(ends in vec((point(), point()), 3..14)) {
        let (mut plot, mut lines) = (Plot::new(), Vec::new());
        for (from, to) in ends.into_iter().filter(|(from, to)| from != to) {
            plot.wall(from, to);
            plot.0.built().room_infos(None);
            let [a, b] = [from, to].map(|[x, z]| V2::new(x.into(), z.into()));
            lines.push(Segment::new(a, b));
        }
        let mut faces: Vec<f64> = Graph::new(&lines).faces(&|_| true).iter().map(|face| face.region.area()).collect();
        faces.sort_by(f64::total_cmp);
        let rooms = plot.room_areas(1);
        prop_assert_eq!(rooms.len(), faces.len());
        prop_assert!(rooms.iter().zip(&faces).all(|(room, face)| (room - face).abs() < 0.01), "{rooms:?} {faces:?}");
    }
}
