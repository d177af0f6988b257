//! The shortcuts past the polygon sweep, beside the sweep itself.

use crate::plot::{Plot, assert_near, is_closed, json, volume};
use crate::strategies::{self, config};
use crate::tally::Tally;
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::geometry::{Rect, Region, Ring, Segment, V2, band, heading, plan, ring};

/// A star with corners on a coarse grid, so that pairs often touch and share edges.
fn star() -> impl Strategy<Value = Region> {
    ([0..6_i32, 0..6], vec(1..5, 3..8)).prop_map(|([x, z], radii)| {
        let spoke =
            |(index, &radius): (usize, &i32)| heading(360.0 * index as f64 / radii.len() as f64) * f64::from(radius);
        let ring: Ring =
            radii.iter().enumerate().map(|corner| spoke(corner).round() + V2::new(x.into(), z.into())).collect();
        Region::filled([&ring])
    })
}

/// Long and thin, as walls and their cuts are.
fn turned_box() -> impl Strategy<Value = Region> {
    ([0..6_i32, 0..6], 0..8, 2..9, 1..3).prop_map(|([x, z], eighths, length, width): ([i32; 2], i32, i32, i32)| {
        let from = V2::new(x.into(), z.into());
        let line = Segment::new(from, from + heading(f64::from(eighths) * 45.0) * f64::from(length));
        Region::simple(line.strip([0.0, width.into()]))
    })
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn intersections_and_differences_have_the_areas_that_the_sweep_finds(a in star(), b in star()) {
        let shared = a.within_rings(&b.rings().cloned().collect::<Vec<_>>()).area();
        prop_assert!((a.intersection(&b).area() - shared).abs() < 1e-3);
        prop_assert!((a.minus(&b).area() + shared - a.area()).abs() < 1e-3);
    }

    #[test]
    fn a_yard_full_of_holes_shares_the_area_that_the_sweep_finds(holes in vec(turned_box(), 1..8), other in star()) {
        let yard = Region::from(Rect::around([V2::splat(-12.0), V2::splat(18.0)])).minus_all(&holes);
        let shared = yard.within_rings(&other.rings().cloned().collect::<Vec<_>>()).area();
        prop_assert!((yard.intersection(&other).area() - shared).abs() < 1e-3);
        prop_assert!((other.intersection(&yard).area() - shared).abs() < 1e-3);
    }

    #[test]
    fn a_box_less_other_boxes_has_the_outline_that_the_sweep_finds(whole in turned_box(), cuts in vec(turned_box(), 1..4)) {
        let mut rings: Vec<Ring> = whole.rings().cloned().collect();
        rings.extend(cuts.iter().flat_map(Region::rings).map(|ring| ring.iter().rev().copied().collect()));
        let (clipped, swept) = (whole.minus_all(&cuts), Region::filled(&rings));
        let length = |region: &Region| region.rings().map(|ring| ring::perimeter(ring)).sum::<f64>();
        prop_assert!((clipped.area() - swept.area()).abs() < 1e-3 && (length(&clipped) - length(&swept)).abs() < 1e-2);
    }

    #[test]
    fn one_side_of_a_line_has_the_outline_that_the_sweep_finds(whole in star(), from in [0..6_i32, 0..6], eighths in 0..8) {
        let from = V2::new(from[0].into(), from[1].into());
        let line = Segment::new(from, from + heading(f64::from(eighths) * 45.0));
        let clipped = whole.where_positive(line.distance_plane());
        let swept = whole.within_rings(&[line.stretch([-20.0, 20.0]).strip([0.0, 20.0])]);
        let length = |region: &Region| region.rings().map(|ring| ring::perimeter(ring)).sum::<f64>();
        prop_assert!((clipped.area() - swept.area()).abs() < 1e-3 && (length(&clipped) - length(&swept)).abs() < 1e-2);
        prop_assert!(clipped.rings().all(ring::is_simple));
    }

    #[test]
    fn the_halves_of_a_region_join_into_that_region(whole in star(), from in [0..6_i32, 0..6], eighths in 0..8) {
        let from = V2::new(from[0].into(), from[1].into());
        let side = Segment::new(from, from + heading(f64::from(eighths) * 45.0)).distance_plane();
        let joined = Region::joined(&[whole.where_positive(side), whole.where_positive(-side)]);
        let length = |region: &Region| region.rings().map(|ring| ring::perimeter(ring)).sum::<f64>();
        prop_assert!((joined.area() - whole.area()).abs() < 1e-3 && (length(&joined) - length(&whole)).abs() < 1e-3);
    }
}

#[test]
fn bands_cover_the_strips_inside_their_edges_and_little_more() {
    let widths = vec(prop_oneof![Just(0.0), 0.05..1.0], 8);
    let tally = Tally::of(500, (star(), widths), |(whole, widths), tally| {
        // A star that touches itself has several rings, and bands that would cross are left to the sweep.
        let outline = whole.lone_ring().filter(|ring| ring.len() <= 8);
        let Some((outline, bands)) = outline.and_then(|outline| Some((outline, band::inside(outline, &widths)?)))
        else {
            tally.count("skipped");
            return Ok(());
        };
        tally.count(if ring::is_convex(outline) { "convex" } else { "concave" });
        let strips = |past: f64| {
            let strip = |(edge, &width): (Segment, &f64)| {
                edge.stretch([-past * width, edge.length() + past * width]).strip([0.0, width])
            };
            whole.within_rings(&ring::edges(outline).zip(&widths).map(strip).collect::<Vec<_>>())
        };
        prop_assert!(whole.covers(&bands));
        prop_assert!((Region::filled(bands.rings()).area() - bands.area()).abs() < 1e-3, "bands overlap");
        if ring::is_convex(outline) {
            prop_assert!(bands.covers(&strips(0.0)));
        }
        for (edge, width) in ring::edges(outline).zip(&widths).filter(|(_, width)| **width > 0.0) {
            prop_assert!(bands.contains(edge.shifted(0.01 * width).middle()), "{edge:?} is bare");
        }
        prop_assert!(strips(100.0).covers(&bands));
        Ok(())
    });
    tally.assert_share("convex", 0.5);
    tally.assert_share("concave", 0.12);
}

#[test]
fn caps_are_closed_lie_on_their_slopes_and_cover_every_ridge_and_hip() {
    use ridgepole::construct::roof::EdgeKind::{Hip, Ridge};
    let tally = Tally::of(60, (vec(strategies::roof(), 1..3), star()), |(roofs, outline), tally| {
        let mut plot = Plot::new();
        for roof in roofs {
            plot.add("roof", roof);
        }
        let moved = |ring: &Ring| ring.iter().map(|corner| (*corner + 22.0).to_array()).collect();
        let rings: Vec<Vec<_>> = outline.rings().map(moved).collect();
        let auto_roof = plot.try_add("auto-roof", json!({ "level": 6, "over": { "rings": rings } }));
        tally.count(if auto_roof.is_ok() { "auto roof" } else { "outline refused" });
        let scene = plot.0.scene();
        for (body, measure) in scene.roofs.sorted().into_iter().zip(plot.measures()) {
            let caps = plot.mesh_where(body.id, |part| part.group == "cap");
            prop_assert!(is_closed(&caps) && volume(&caps) >= 0.0);
            let from_above = caps.triangles().map(|corners| corners.iter().rev().copied().map(plan).collect());
            let tops: Vec<Ring> = from_above.filter(|ring: &Ring| ring::area(ring) > 1e-9).collect();
            let covered = Region::filled(&tops);
            prop_assert!(Region::union_of(body.kept.iter().map(|slope| &slope.region)).covers(&covered));
            for edge in measure.edges.iter().filter(|edge| edge.is_shared && matches!(edge.kind, Ridge | Hip)) {
                let line = Segment::new(plan(edge.from.into()), plan(edge.to.into()));
                prop_assert!(line.length() < 0.05 || covered.contains(line.shifted(0.002).middle()), "{edge:?}");
                tally.count(if line.length() < 0.05 { "too short to cap" } else { "capped edge" });
            }
        }
        Ok(())
    });
    tally.assert_share("auto roof", 0.9);
    tally.assert_share("capped edge", 8.0);
}

#[test]
fn a_band_swallows_an_edge_shorter_than_its_mitres() {
    let outline = [[0.0, 0.0], [8.0, 0.0], [4.01, 3.99], [3.99, 3.99]].map(V2::from).to_vec();
    let bands = band::inside(&outline, &[0.0, 0.5, 0.5, 0.5]).unwrap();
    let core_height = 4.0 - 0.5 * 2.0_f64.sqrt();
    assert_near(bands.area(), ring::area(&outline) - core_height * core_height, 1e-9);
}
