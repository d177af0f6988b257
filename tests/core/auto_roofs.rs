use crate::plot::*;
use crate::strategies::config;
use crate::tally::Tally;
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::construct::Surface;
use ridgepole::construct::roof::EdgeKind::*;
use ridgepole::geometry::{Rect, Region, Ring, V2, heading, outline};
use ridgepole::lot::{Code, Point};

fn ell() -> Value {
    json!([[0, 0], [10, 0], [10, 6], [6, 6], [6, 12], [0, 12]])
}

fn over(rings: Value, more: Value) -> Value {
    with(json!({ "level": 2, "pitch": 45, "over": { "rings": rings } }), more)
}

fn following(plot: &mut Plot) -> u64 {
    plot.add("auto-roof", json!({ "level": 2, "pitch": 45, "overhang": 0, "over": { "buildingAt": [5, 5] } }))
}

#[test]
fn an_l_gets_hips_and_a_valley() {
    let mut plot = Plot::new();
    plot.add("auto-roof", over(json!([ell()]), json!({ "overhang": 0 })));
    plot.assert_report(135.76, &[(Ridge, 10.0), (Hip, 25.98), (Valley, 5.20), (Eave, 44.0)]);
}

#[test]
fn gabled_ends_make_it_the_same_as_a_gable_roof() {
    let mut plot = Plot::new();
    let edges = json!([{ "at": [10, 7], "gable": true }, { "at": [10, 13], "gable": true }]);
    plot.add("auto-roof", over(json!([rect([7, 7], [13, 13])]), json!({ "edges": edges })));
    plot.assert_report(69.30, &[(Ridge, 7.0), (Eave, 14.0), (Rake, 19.80)]);
    assert_eq!(plot.looking([10.0, 4.0, 10.0], [0.0, 0.0, 1.0]), Some(Surface::Wall));
}

#[test]
fn an_edge_takes_its_own_pitch() {
    let mut plot = Plot::new();
    plot.add("auto-roof", over(json!([ell()]), json!({ "edges": [{ "at": [3, 12], "pitch": 70 }] })));
    assert_eq!(
        plot.report().faces.iter().filter(|face| face.pitch == 70.0).map(|face| face.azimuth).collect::<Vec<_>>(),
        [Some(180.0)]
    );
}

#[test]
fn it_follows_the_walls_and_is_orphaned_when_they_open() {
    let mut plot = Plot::new();
    let walls = plot.room(1, rect([4, 4], [10, 10]));
    let roof = following(&mut plot);
    let faces = |plot: &Plot| plot.report().faces.iter().map(|face| (face.face, face.azimuth)).collect::<Vec<_>>();
    let before = faces(&plot);
    plot.run("moveWall", json!({ "id": walls[3], "by": [2, 0] }));
    plot.assert_report(24.0 * 2.0_f64.sqrt(), &[(Ridge, 2.0)]);
    assert_eq!(faces(&plot), before);
    plot.remove(walls[0]);
    assert!(plot.get(roof)["problem"].as_str().unwrap().contains("orphaned") && plot.report().area == 0.0);
}

#[test]
fn it_leaves_out_courtyards_and_the_storey_above() {
    let mut plot = Plot::with_room(1, rect([2, 2], [22, 16]));
    plot.room(1, rect([6, 6], [10, 10]));
    plot.run("setRoom", json!({ "level": 1, "at": [8, 8], "openAir": true }));
    plot.room(2, rect([16, 2], [22, 16]));
    following(&mut plot);
    assert_near(plot.report().area, (14.0 * 14.0 - 16.0) * 2.0_f64.sqrt(), 0.01);
    assert_eq!([plot.rain(8.0, 8.0).surface, plot.rain(19.0, 8.0).surface], [Surface::Ground, Surface::Floor]);
}

#[test]
fn a_bad_outline_gets_a_clear_error() {
    let circle: Vec<[f64; 2]> =
        (0..2001).map(|i| (heading(f64::from(i) * 360.0 / 2001.0) * 15.0 + 16.0).into()).collect();
    let cases = [
        (json!([[0, 0], [5, 5], [5, 0], [0, 5]]), Code::InvalidArgument, "crosses"),
        (json!([[0, 0], [2, 2], [5, 5]]), Code::InvalidArgument, "no area"),
        (json!(circle), Code::Limit, "2,000"),
    ];
    for (ring, code, words) in cases {
        let error = Plot::new().try_add("auto-roof", over(json!([ring]), json!({}))).unwrap_err();
        assert!(error.code == code && error.reason.contains(words), "{error}");
    }
}

/// Blocks on the grid, stars and turned blocks: ties everywhere, and none at all.
fn outlines() -> impl Strategy<Value = Vec<Ring>> {
    let blocks = (vec(([8..20, 8..20], [1..7, 1..7]), 1..9), prop_oneof![Just(0.0), Just(45.0), 0.0..90.0]).prop_map(
        |(blocks, turn)| {
            let block = |([x, z], [width, depth]): ([i32; 2], [i32; 2])| {
                Region::from(Rect::new([x.into(), (x + width).into()], [z.into(), (z + depth).into()]))
            };
            let union = Region::union_of(&blocks.into_iter().map(block).collect::<Vec<_>>());
            let turned = |ring: &Ring| ring.iter().map(|&corner| heading(turn).rotate(corner - 17.0) + 16.0).collect();
            union.shapes()[0].iter().map(turned).collect()
        },
    );
    let star = vec(2.0..14.0, 3..24).prop_map(|radii: Vec<f64>| {
        vec![
            radii
                .iter()
                .enumerate()
                .map(|(i, radius)| heading(360.0 * i as f64 / radii.len() as f64) * *radius + 16.0)
                .collect(),
        ]
    });
    let stored = |rings: Vec<Ring>| {
        outline::clean(
            &rings
                .iter()
                .map(|ring| ring.iter().map(|&corner| Point::from(corner).get()).collect())
                .collect::<Vec<Ring>>(),
        )
        .ok()
    };
    prop_oneof![3 => blocks, 1 => star].prop_filter_map("touches itself", stored)
}

fn as_json(rings: &[Ring]) -> Value {
    json!(rings.iter().map(|ring| Point::list(ring)).collect::<Vec<_>>())
}

#[test]
fn at_one_pitch_it_peaks_where_another_skeleton_does() {
    let tally = Tally::of(200, outlines(), |rings, tally| {
        let mut plot = Plot::new();
        plot.add("auto-roof", over(as_json(&rings), json!({ "overhang": 0 })));
        assert_near(plot.report().area, Region::filled(&rings).area() * 2.0_f64.sqrt(), 0.01);
        let plain: Vec<Vec<[f64; 2]>> = rings.iter().map(|ring| ring.iter().map(V2::to_array).collect()).collect();
        let Ok(skeleton) = geo_straight_skeleton::Skeleton::build(&plain) else {
            tally.count("the other skeleton failed");
            return Ok(());
        };
        let peak = skeleton.vertices.iter().map(|vertex| vertex[2]).fold(0.0, f64::max);
        assert_near(plot.0.scene().roofs.sorted()[0].peak, 3.0 + peak, 0.002);
        tally.count("compared");
        Ok(())
    });
    tally.assert_share("compared", 0.95);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn with_any_gables_and_pitches_it_keeps_the_weather_out(rings in outlines(), edges in vec((0..40_usize, any::<bool>(), 20..70), 0..5)) {
        let (mut plot, footprint) = (Plot::new(), Region::filled(&rings));
        let sides: Vec<_> = footprint.edges().collect();
        let edges: Vec<Value> = edges.into_iter().map(|(side, gable, pitch)| json!({ "at": Point::from(sides[side % sides.len()].middle()), "gable": gable, "pitch": pitch })).collect();
        let id = plot.add("auto-roof", over(as_json(&rings), json!({ "edges": edges })));
        for point in sides.iter().flat_map(|side| [-0.02, 0.02].map(|across| side.shifted(across).at(side.length() * 0.37))) {
            prop_assert_eq!(plot.rain(point.x, point.y).id, Some(id), "at {}", point);
        }
        let inside = ridgepole::geometry::lift(footprint.inner_point(), 3.01);
        for direction in directions(120) {
            prop_assert!(plot.hit(inside, direction).is_some_and(|hit| hit.surface != Surface::Ground), "toward {direction}");
        }
    }
}

#[test]
fn a_gable_goes_with_its_wall_and_the_roof_does_not_leave_its_building() {
    let mut plot = Plot::new();
    let walls = plot.room(1, rect([4, 4], [8, 10]));
    let roof = following(&mut plot);
    plot.update(roof, json!({ "edges": [{ "at": [6, 10], "gable": true }] }));
    plot.run("moveWall", json!({ "id": walls[2], "by": [0, 8] }));
    assert_eq!(plot.get(roof)["edges"], json!([{ "at": [6, 18], "gable": true }]));
    assert_eq!(plot.attempt("move", json!({ "ids": [roof], "by": [9, 0] })).unwrap_err().code, Code::DoesNotFit);
}

#[test]
fn edges_nearly_in_line_keep_their_overhang_at_different_pitches() {
    let mut plot = Plot::new();
    let ring = json!([[4, 4], [20, 4], [20, 12], [12, 12.05], [4, 12]]);
    plot.add("auto-roof", over(json!([ring]), json!({ "edges": [{ "at": [16, 12], "pitch": 67 }] })));
    assert!((5..20).all(|x| plot.rain(x.into(), 12.4).surface == Surface::Roof));
}

#[test]
fn a_surveyed_house_that_is_not_quite_square_has_a_ridge_and_four_hips() {
    let [exact, surveyed] =
        [rect([4, 4], [16, 10]), json!([[4, 4], [10, 3.997], [16, 4], [16, 10.05], [4, 10]])].map(|ring| {
            let mut plot = Plot::new();
            plot.add("auto-roof", json!({ "level": 2, "over": { "rings": [ring] } }));
            plot.report().lengths
        });
    exact.iter().for_each(|(kind, length)| assert_near(surveyed[kind], *length, 0.2));
}
