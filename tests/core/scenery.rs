//! What is only drawn: the land round the lot, grass, and the relief of tiles and stones.

use crate::plot::*;
use crate::strategies::{self, config};
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::construct::scenery::{Landscape, grass_in, relief_of};
use ridgepole::construct::{Part, Surface};
use ridgepole::geometry::{Box3, Ray, Rect, V2, V3, heading, lift, plan};
use ridgepole::lot::Scenery;

#[test]
fn land_meets_every_lot_all_round_and_nothing_stands_on_the_lot() {
    for scenery in [Scenery::Meadow, Scenery::Street, Scenery::Coast, Scenery::Snow, Scenery::Studio] {
        for size in [[1.0, 1.0], [32.0, 32.0], [512.0, 20.0]] {
            let lot = Rect { min: V2::ZERO, max: size.into() };
            let land = Landscape::new(lot, scenery, None);
            let height_at = |at: V2| {
                let down = Ray { origin: lift(at, 1e3), direction: V3::NEG_Y };
                down.hit_nearest(land.ground.iter().flat_map(|part| part.mesh.triangles()))
                    .map(|hit| (1e3 - hit.0, hit.1.y))
            };
            assert_eq!(height_at(lot.centre()), None);
            for way in (0..12).map(|step| heading(30.0 * f64::from(step) + 7.0)) {
                let edge = lot.centre() + way * (lot.size() / 2.0 / way.abs()).min_element();
                assert_near(height_at(edge + way * 0.05).unwrap().0, 0.0, 1e-6);
                assert!([5.0, 60.0, 900.0, 5e4].iter().all(|&far| height_at(edge + way * far).unwrap().1 > 0.5));
            }
            assert!(land.trees.iter().chain(&land.houses).all(|group| !group.bounds().plan().touches(&lot)));
            assert_eq!(land.trees.len() > 20, scenery.is_landscape(), "{scenery:?}");
        }
    }
}

#[test]
fn grass_grows_on_the_lawn_and_not_through_a_floor_a_path_or_sand() {
    let mut plot = Plot::with_room(1, rect([8, 8], [10, 12]));
    plot.add("path", json!({ "points": [[11, 6], [11, 14]], "width": 0.6 }));
    plot.add("ground-paint", json!({ "cover": "sand", "points": [[18, 10]], "radius": 6 }));
    let scene = plot.0.scene();
    let blades = grass_in(&scene, Scenery::Meadow, [2, 2]).unwrap();
    let roots: Vec<V2> = blades.mesh.uvs.iter().map(|&[x, z]| V2::new(x.into(), (-z).into())).collect();
    assert!(roots.len() > 3_000 && roots.iter().all(|root| root.x > 10.0 && (root.x - 11.0).abs() > 0.3));
    assert!(grass_in(&scene, Scenery::Meadow, [4, 2]).is_none());
}

fn parts_with_relief(plot: &Plot) -> Vec<(Part, Part)> {
    plot.0.scene().parts().filter_map(|part| Some((part.clone(), relief_of(part)?))).collect()
}

#[test]
fn tiles_jut_unevenly_over_an_eave_and_stones_stand_out_of_a_wall() {
    let mut plot = Plot::with_room(1, rect([8, 8], [14, 12]));
    plot.fill([7.8, 10.0], "stone");
    plot.add("roof", json!({ "kind": "gable", "level": 2, "at": [11, 10], "material": "slate" }));
    let found = parts_with_relief(&plot);
    let (slope, slates) = found.iter().find(|(part, _)| part.surface == Surface::Roof).unwrap();
    let mut juts: Vec<i64> = slates
        .mesh
        .positions
        .iter()
        .map(|point| ((slope.bounds.min.y - point.y) * 1000.0) as i64)
        .filter(|&jut| jut > 0)
        .collect();
    juts.sort_unstable();
    juts.dedup();
    assert!(juts.len() > 10, "{juts:?}");
    let (face, stones) = found.iter().find(|(part, _)| part.group == "left" || part.group == "right").unwrap();
    assert!((0.01..0.03).contains(&(stones.bounds.size() - face.bounds.size()).max_element()));
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn relief_keeps_close_to_its_slope_and_covers_most_of_it(
        roof in strategies::roof(),
        material in select(&["slate", "shake", "clay-tile", "fish-scale"][..]),
    ) {
        let plot = Plot::with_all(&[with(roof, json!({ "material": material }))], &[]);
        let from_above = |part: &Part| -> f64 {
            part.mesh.triangles().map(|[a, b, c]| (plan(c - a).perp_dot(plan(b - a)) / 2.0).max(0.0)).sum()
        };
        for (flat, relief) in parts_with_relief(&plot).iter().filter(|(part, _)| part.surface == Surface::Roof) {
            let allowed = flat.bounds.grown(0.12);
            prop_assert!(relief.mesh.positions.iter().all(|&point| Box3::around([point]).touches(&allowed)));
            prop_assert!(from_above(relief) > 0.55 * from_above(flat), "{} of {}", from_above(relief), from_above(flat));
        }
    }
}
