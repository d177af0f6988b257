//! Paths, hedges, beds, ivy, paint and water, on ground that is sculpted.

use crate::plot::*;
use proptest::prelude::*;
use ridgepole::construct::Surface;
use ridgepole::geometry::{Mesh, Rect, Region, V2, heading, plan};
use ridgepole::lot::{Code, Id};

fn clearance(plot: &Plot, mesh: &Mesh) -> (f64, f64) {
    let terrain = plot.0.terrain();
    let middles = mesh.triangles().map(|[a, b, c]| (a + b + c) / 3.0);
    let heights = middles.map(|point| point.y - terrain.height(plan(point)));
    heights.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), height| (low.min(height), high.max(height)))
}

fn water_of(plot: &Plot, id: Id) -> (Region, f64) {
    let found = plot.0.built().plots(Rect::EVERYWHERE).into_iter().find(|plot| plot.owner == id).unwrap();
    (found.region.clone(), found.height.unwrap())
}

proptest! {
    #![proptest_config(crate::strategies::config(16))]

    #[test]
    fn a_path_lies_just_over_the_ground_however_that_is_sculpted(
        points in proptest::collection::vec([4..28, 4..28], 3..6),
        hills in proptest::collection::vec(([4..28, 4..28], any::<bool>()), 1..4),
    ) {
        let mut plot = Plot::new();
        let Ok(path) = plot.try_add("path", json!({ "points": points })) else { return Err(TestCaseError::reject("one point")) };
        plot.0.scene();
        for (at, is_hill) in hills {
            plot.sculpt(if is_hill { "raise" } else { "lower" }, at, 8.0, 1.0);
        }
        let (low, high) = clearance(&plot, &plot.group(path, "path"));
        prop_assert!(low > 0.0 && (high - 0.025).abs() < 1e-6, "{low} to {high}");
        plot.assert_is_as_fresh();
    }

    #[test]
    fn a_pond_is_wet_within_its_shore_and_dry_on_it(dips in proptest::collection::vec([12..20, 12..20], 1..4)) {
        let mut plot = Plot::new();
        for &at in &dips {
            plot.sculpt("lower", at, 8.0, 1.0);
        }
        let pond = plot.add("pond", json!({ "at": dips[0] }));
        let ((water, level), terrain) = (water_of(&plot, pond), plot.0.terrain());
        prop_assert!(level < 0.0 && water.area() > 4.0);
        prop_assert!(water.corners().all(|corner| (terrain.height(corner) - level).abs() < 0.002));
        for point in samples(&water, 0.05) {
            prop_assert!(terrain.height(point) < level);
        }
    }
}

#[test]
fn everything_in_a_garden_rises_with_the_ground() {
    let mut plot = Plot::new();
    let ids = [
        plot.object("birch", [16.0, 16.0], json!({})),
        plot.add("hedge", json!({ "points": [[15, 14], [17, 14]] })),
        plot.add("flower-bed", json!({ "outline": rect([13, 15], [15, 17]) })),
        plot.add("pool", json!({ "outline": rect([17, 16], [18, 18]) })),
    ];
    let before = ids.map(|id| plot.bounds(id).max.y);
    plot.sculpt("raise", [16, 16], 8.0, 0.1);
    let rise = plot.0.terrain().height(V2::splat(16.0));
    assert!(rise > 0.1);
    for (id, top) in ids.into_iter().zip(before) {
        assert_near(plot.bounds(id).max.y, top + rise, 0.01);
    }
    plot.assert_is_as_fresh();
}

#[test]
fn a_path_stops_at_a_floor_lies_over_an_earlier_one_and_opens_a_hedge() {
    let mut plot = Plot::with_room(1, rect([4, 4], [10, 10]));
    plot.add("path", json!({ "points": [[2, 7], [20, 7]], "material": "gravel" }));
    plot.add("path", json!({ "points": [[14, 2], [14, 12]], "material": "brick" }));
    let hedge = plot.add("hedge", json!({ "points": [[18, 2], [18, 12]] }));
    let seen = [7.0, 12.0, 14.0, 18.0].map(|x| plot.floor_at(x, 7.0));
    assert_eq!(seen, ["plank", "gravel", "brick", "gravel"]);
    assert_eq!(plot.rain(18.0, 4.0).id, Some(hedge));
}

#[test]
fn a_hedge_is_closed_round_its_corners_and_faces_outward() {
    let mut plot = Plot::new();
    let hedge = plot.add("hedge", json!({ "points": [[4, 4], [12, 4], [12, 10], [4, 10], [4, 4]] }));
    for step in 0..72 {
        let way = ridgepole::geometry::heading(5.0 * f64::from(step));
        let hit = plot.hit([8.0, 0.6, 7.0], [way.x, 0.0, way.y]).unwrap();
        assert!(hit.id == Some(hedge) && plan(hit.facing()).dot(way) < 0.0, "{step}");
    }
}

#[test]
fn a_pool_has_water_steps_and_its_depth_in_the_ground_or_in_a_deck() {
    for base in [0.0, 0.6] {
        let mut plot = Plot::new();
        if base > 0.0 {
            plot.run(
                "paintFloor",
                json!({ "level": 1, "base": base, "outline": rect([4, 4], [20, 16]), "material": "decking" }),
            );
        }
        let pool = plot.add("pool", json!({ "outline": [[8, 8], [16, 8], [16, 12], [12, 14], [8, 12]], "depth": 2 }));
        let under_water = |x: f64, z: f64| plot.hit([x, base - 0.15, z], [0.0, -1.0, 0.0]).unwrap();
        assert_eq!((plot.rain(14.0, 10.0).surface, plot.rain(14.0, 10.0).id), (Surface::Water, Some(pool)));
        assert_near(under_water(14.0, 10.0).point[1], base - 2.0, 1e-9);
        assert_eq!([under_water(8.2, 8.2).group, plot.rain(7.8, 10.0).group], ["steps", "coping"]);
        for way in directions(60).filter(|way| way.y < 0.0) {
            let hit = plot.hit([13.0, base - 0.15, 11.0], way).unwrap();
            assert!(hit.id == Some(pool) && hit.facing().dot(way) < 0.0);
        }
    }
}

#[test]
fn a_pond_keeps_a_lower_level_and_says_when_its_hollow_is_gone() {
    let mut plot = Plot::new();
    let pond = plot.run("digPond", json!({ "outline": rect([12, 12], [20, 18]) }))[0];
    let (full, level) = water_of(&plot, pond);
    assert_eq!((plot.rain(16.0, 15.0).surface, level), (Surface::Water, -0.15));
    plot.update(pond, json!({ "waterLevel": -0.5 }));
    assert!(water_of(&plot, pond).0.area() < full.area() - 5.0);
    plot.update(pond, json!({ "waterLevel": 3 }));
    assert!(water_of(&plot, pond).1 < 0.0);
    plot.run("setGround", json!({ "chunks": [] }));
    assert_eq!(plot.problems(), ["there is no hollow here to hold its water"]);
}

#[test]
fn scattered_plants_keep_off_floors_paths_water_and_one_another() {
    let mut plot = Plot::with_room(1, rect([4, 12], [9, 20]));
    plot.add("path", json!({ "points": [[12, 4], [12, 28]], "width": 2 }));
    plot.add("pool", json!({ "outline": rect([16, 14], [20, 18]) }));
    let pond = plot.run("digPond", json!({ "outline": rect([23, 13], [28, 19]) }))[0];
    let bare = plot.reloaded();
    let stroke = json!({ "plants": ["daisies", "lilac"], "points": [[2, 16], [30, 16]], "radius": 5 });
    assert!(plot.run("scatter", stroke.clone()).len() > 100);
    for (_, plant) in plot.objects() {
        let [x, z] = plant.at.get().to_array();
        let under = bare.rain(x, z);
        let is_on_bank = under.id == Some(pond) && under.surface != Surface::Water;
        assert!(under.surface == Surface::Ground || is_on_bank, "{x}, {z}");
    }
    assert!(plot.run("scatter", stroke).is_empty());
    let huge = json!({ "plants": ["daisies"], "points": [[16, 16]], "radius": 50, "density": 1 });
    assert_eq!(plot.attempt("scatter", huge).unwrap_err().code, Code::Limit);
}

#[test]
fn a_path_clears_low_plants_from_the_ground_that_it_takes() {
    let mut plot = Plot::new();
    let [covered, beside, tree] =
        [("daisies", 8.0), ("daisies", 12.0), ("birch", 8.2)].map(|(kind, z)| plot.object(kind, [10.0, z], json!({})));
    let path = plot.add("path", json!({ "points": [[4, 8], [16, 8]] }));
    let on_purpose = plot.object("daisies", [6.0, 8.0], json!({}));
    plot.update(path, json!({ "width": 2 }));
    let remaining = |plot: &Plot| plot.objects().iter().map(|(id, _)| *id).collect::<Vec<_>>();
    assert_eq!(remaining(&plot), [beside, tree, on_purpose]);
    for _ in 0..3 {
        plot.0.undo().unwrap();
    }
    assert_eq!(remaining(&plot), [covered, beside, tree]);
}

#[test]
fn the_ends_of_a_hedge_are_closed() {
    let mut plot = Plot::new();
    plot.add("hedge", json!({ "points": [[4, 8], [16, 8]] }));
    for (from, way) in [(3.0, 1.0), (17.0, -1.0)] {
        for step in 1..20 {
            let hit = plot.hit([from, 0.05 * f64::from(step), 8.001], [way, 0.0, 0.0]);
            assert!(hit.is_some_and(|hit| hit.distance < 1.15), "{from}, {step}");
        }
    }
}

#[test]
fn a_line_or_an_outline_that_is_a_scribble_is_refused() {
    let round =
        |index: u32, degrees: f64, radius: f64| (heading(f64::from(index) * degrees) * radius + 16.0).to_array();
    let scribble: Vec<_> = (0..1000).map(|index| round(index, 137.5, 10.0)).collect();
    let star: Vec<_> = (0..1000).map(|index| round(index, 0.36, if index % 2 == 0 { 3.0 } else { 12.0 })).collect();
    let circle: Vec<_> = (0..200).map(|index| round(index, 1.8, 14.0)).collect();
    let mut plot = Plot::new();
    for (kind, field, tangled) in [
        ("path", "points", &scribble),
        ("hedge", "points", &scribble),
        ("pool", "outline", &star),
        ("flower-bed", "outline", &star),
    ] {
        let adding = |points| json!({ field: points, "smooth": true });
        assert_eq!(plot.try_add(kind, adding(tangled)).unwrap_err().code, Code::Limit, "{kind}");
        plot.add(kind, adding(&circle));
    }
}

#[test]
fn at_most_forty_plots_lie_on_one_spot() {
    let mut plot = Plot::new();
    let crossing = json!({ "points": [[4, 4], [8, 8]] });
    for _ in 0..40 {
        plot.add("path", crossing.clone());
    }
    plot.add("path", json!({ "points": [[20, 20], [24, 24]] }));
    assert_eq!(plot.try_add("path", crossing).unwrap_err().code, Code::Limit);
}

#[test]
fn a_bed_grows_its_own_plants_within_its_outline_and_takes_them_along() {
    let mut plot = Plot::new();
    let bed = plot.add("flower-bed", json!({ "outline": rect([4, 4], [9, 7]), "plants": ["tulips", "hosta"] }));
    let plants = |plot: &Plot| -> Vec<(String, V2)> {
        let scene = plot.0.scene();
        let copies = scene.groups.sorted().into_iter().filter_map(|group| group.instance());
        copies.map(|copy| (copy.model.kind.name.clone(), plan(copy.placing.translation))).collect()
    };
    let before = plants(&plot);
    assert!(before.len() > 40 && before.iter().all(|(_, at)| Rect::new([4.0, 9.0], [4.0, 7.0]).contains(*at)));
    assert!(["tulips", "hosta"].iter().all(|kind| before.iter().any(|(own, _)| own == kind)));
    plot.run("move", json!({ "ids": [bed], "by": [3.3, 0] }));
    assert!(before.iter().zip(plants(&plot)).all(|(old, new)| (new.1 - old.1).distance(V2::X * 3.3) < 1e-6));
}

#[test]
fn ivy_grows_outdoors_round_a_window_and_goes_with_its_wall() {
    let mut plot = Plot::with_room(1, rect([4, 4], [12, 10]));
    plot.add(
        "opening",
        json!({ "kind": "window", "level": 1, "at": [8, 10], "width": 1.2, "height": 1.2, "sill": 0.9 }),
    );
    let ivy = plot.add("ivy", json!({ "dabs": [{ "at": [8, 10.1], "height": 1.5 }], "radius": 1.5 }));
    let leaves = plot.group(ivy, "leaves").positions;
    let glass = Rect::new([7.55, 8.45], [1.05, 1.95]);
    assert!(leaves.len() > 400 && leaves.iter().all(|point| point.z > 10.09 && !glass.contains(point.truncate())));
    plot.push([6, 10], [0, 2]);
    assert_near(plot.bounds(ivy).centre().z, 12.2, 0.1);
    plot.remove(plot.wall_at(6, 12));
    assert!(plot.try_get(ivy).is_err());
}

#[test]
fn ground_paint_fades_at_its_edge_and_a_later_stroke_covers_it() {
    let mut plot = Plot::with_room(1, rect([18, 14], [22, 18]));
    let opacity = |plot: &Plot, cover: &str, x: f64| {
        let scene = plot.0.scene();
        let meshes = scene.parts().filter(|part| part.is_ground_paint() && part.group == cover).map(|part| &part.mesh);
        let used = meshes.flat_map(|mesh| mesh.indices.iter().map(move |&index| (mesh, index as usize)));
        let here = used.filter(|(mesh, index)| plan(mesh.positions[*index]).distance(V2::new(x, 16.0)) < 1e-6);
        here.map(|(mesh, index)| mesh.tint(index)[3]).max().unwrap_or(0)
    };
    plot.add("ground-paint", json!({ "cover": "rock", "points": [[8, 16], [20, 16]], "radius": 3 }));
    let [outside, edge, middle, indoors] = [4.5, 6.0, 12.0, 20.0].map(|x| opacity(&plot, "rock", x));
    assert_eq!([outside, middle, indoors], [0, 255, 0]);
    assert!((20..235).contains(&edge));
    plot.add("ground-paint", json!({ "cover": "earth", "points": [[12, 16]] }));
    plot.add("ground-paint", json!({ "cover": "grass", "points": [[15, 16]] }));
    assert_eq!(
        [opacity(&plot, "earth", 12.0), opacity(&plot, "rock", 12.0), opacity(&plot, "rock", 15.0)],
        [255, 0, 0]
    );
    plot.remove(5);
    plot.assert_is_as_fresh();
}
