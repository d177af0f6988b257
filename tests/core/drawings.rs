//! Plans, elevations, sections and sets of sheets.

use crate::hands::Hands;
use crate::plot::*;
use crate::strategies::{config, roof, room};
use proptest::prelude::*;
use ridgepole::exchange::drawing::{Compass, Draughtsman, DrawnSheet, Paper, SheetSet};
use ridgepole::geometry::sight::{Finish, Screens};
use ridgepole::geometry::{Mesh, Prism, Ray, Rect, Segment, V2, V3, heading, rotation};
use ridgepole::lot::{Code, FOOT, Result, Units, json};
use ridgepole::quantities::Lettering;
use strum::VariantArray;

impl Plot {
    pub fn draughtsman(&self, options: Value, lettering: Lettering) -> Draughtsman {
        Draughtsman::new(&self.0, &json::read(&options).unwrap(), lettering).unwrap()
    }

    pub fn drawn(&self) -> Draughtsman {
        self.draughtsman(json!({}), Lettering::default())
    }

    fn sheets(&self, options: Value) -> Result<Vec<DrawnSheet>> {
        SheetSet::begin(&self.0, json::read(&options)?, Lettering::default())?.finish()
    }
}

fn imperial() -> Lettering {
    Lettering { units: Units::Imperial, ..Lettering::default() }
}

fn words(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

#[track_caller]
fn assert_says(svg: &str, expected: &[&str]) {
    for text in expected {
        assert!(words(svg).contains(text), "{text} is not among {:?}", words(svg));
    }
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap()
}

/// The straight lines of the paths of these classes.
fn lines(svg: &str, classes: &[&str]) -> Vec<Segment> {
    let paths = svg.lines().filter(|line| classes.iter().any(|class| line.contains(&format!("class=\"{class}\""))));
    let point = |pair: &str| V2::from_slice(&pair.split(' ').map(|value| value.parse().unwrap()).collect::<Vec<f64>>());
    let mut lines = Vec::new();
    for run in paths.flat_map(|path| attribute(path, "d").split('M').skip(1)) {
        let points: Vec<V2> = run.trim_end_matches('Z').split('L').map(point).collect();
        lines.extend(points.windows(2).map(|pair| Segment::new(pair[0], pair[1])));
    }
    lines
}

fn house() -> Plot {
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    plot.wall([8, 4], [8, 10]);
    plot.name_room([5, 5], "Study");
    plot.name_room([12, 5], "Kitchen");
    plot.add("opening", json!({ "kind": "window", "level": 1, "at": [11, 4], "width": 1.2 }));
    plot.add("opening", json!({ "kind": "door", "level": 1, "at": [8, 5.5] }));
    plot.roof("gable", json!({ "at": [9, 7], "yaw": 90, "front": 5, "back": 5, "pitch": 30 }));
    plot
}

#[test]
fn a_house_of_41_feet_6_over_its_faces_prints_as_that() {
    let [width, depth] = [41.5, 28.0 + 1.0 / 3.0].map(|feet| feet * FOOT - 0.2);
    let plot = Plot::with_room(1, rect([4.0, 4.0], [4.0 + width, 4.0 + depth]));
    assert_says(&plot.draughtsman(json!({}), imperial()).plan(1).unwrap(), &["41′ 6″", "28′ 4″", "7 7/8″"]);
}

#[test]
fn a_plan_measures_to_the_faces_of_walls_and_to_openings_whichever_way_the_house_is_turned() {
    let mut plot = house();
    for degrees in [0, 45] {
        let ids = plot.0.house_at([9.0, 7.0].into());
        plot.run("rotate", json!({ "ids": ids, "degrees": degrees, "together": true, "about": [9, 7] }));
        let svg = plot.draughtsman(json!({ "areas": "inner" }), imperial()).plan(1).unwrap();
        // In metres: 10.2 and 6.2 overall, rooms of 3.8 and 5.8, and a window of 1.2 that is 2.5 from the corner.
        assert_says(&svg, &["33′ 5 5/8″", "20′ 4 1/8″", "12′ 5 5/8″", "19′ 0 3/8″", "3′ 11 1/4″", "8′ 2 3/8″"]);
        assert_says(&svg, &["Study", "237 ft²", "W1", "D1"]);
    }
    // The door's width, and how far it is from the wall beside it.
    assert_says(&house().drawn().plan(1).unwrap(), &["0.90", "0.95", "24.00 m²"]);
}

#[test]
fn the_like_sides_of_a_turret_are_measured_once() {
    let corners = (0..12).map(|index| V2::splat(10.0) + heading(f64::from(index * 30)) * 3.0);
    let svg =
        Plot::with_room(1, json!(corners.map(|corner| corner.to_array()).collect::<Vec<_>>())).drawn().plan(1).unwrap();
    // A side's outer face is 2 × (3 cos 15° + 0.1) × tan 15° long.
    assert_eq!(words(&svg).iter().filter(|&&word| word == "1.607").count(), 1);
    assert!(svg.contains("alike are measured once"));
}

#[test]
fn a_lower_roof_that_runs_into_a_wall_leaves_no_notch_in_its_plan() {
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    plot.room(2, rect([4, 4], [14, 10]));
    plot.roof("hip", json!({ "level": 3, "at": [9, 7], "front": 3, "back": 3, "left": 5, "right": 5 }));
    let walls = |plot: &Plot| lines(&plot.drawn().plan(2).unwrap(), &["wall"]).iter().map(Segment::length).sum::<f64>();
    let before = walls(&plot);
    let (bay, at_wall) = ([[6, 10], [10, 10], [9, 11], [7, 11]], json!({ "at": [8, 10], "gable": true }));
    plot.add("auto-roof", json!({ "level": 2, "over": { "rings": [bay] }, "edges": [at_wall], "overhang": 0.2 }));
    assert!((walls(&plot) - before).abs() < 1e-3, "{} is not {before}", walls(&plot));
}

#[test]
fn an_elevation_shows_its_own_side_alone_with_heights_and_pitch_and_follows_true_north() {
    let mut plot = house();
    let has_window = |plot: &Plot, side: Compass| {
        let drawn = lines(&plot.drawn().elevation(side).unwrap(), &["detail", "outline"]);
        drawn.iter().any(|line| {
            (1.0..2.0).contains(&-line.middle().y) && (0.3..1.5).contains(&line.length()) && line.a.y == line.b.y
        })
    };
    assert_eq!([Compass::North, Compass::South].map(|side| has_window(&plot, side)), [true, false]);
    assert_says(
        &plot.drawn().elevation(Compass::East).unwrap(),
        &["30°", "±0.00 m Level 1", "+4.88 m Ridge", "4.88 m"],
    );
    assert_says(&plot.draughtsman(json!({}), imperial()).elevation(Compass::East).unwrap(), &["6.9:12"]);
    plot.run("configure", json!({ "north": 170 }));
    assert_eq!([Compass::North, Compass::South].map(|side| has_window(&plot, side)), [false, true]);
}

#[test]
fn two_storeys_of_several_walls_are_one_outline_with_no_seams() {
    let mut plot = Plot::new();
    for (level, outline) in [(1, rect([4, 4], [8, 8])), (1, rect([8, 4], [12, 8])), (2, rect([4, 4], [12, 8]))] {
        plot.room(level, outline);
    }
    let drawn = lines(&plot.drawn().elevation(Compass::South).unwrap(), &["detail", "outline"]);
    let inside = Rect::new([4.0, 12.0], [-5.9, -0.1]);
    assert_eq!(drawn.iter().filter(|line| inside.touches(&line.bounds())).count(), 0);
    assert_near(drawn.iter().filter(|line| line.middle().y < -0.1).map(Segment::length).sum(), 8.2 + 2.0 * 6.0, 0.05);
}

#[test]
fn a_section_cuts_along_its_line_and_that_goes_with_the_house() {
    let mut plot = house();
    let id = plot.add("section-line", json!({ "at": [6, 8], "yaw": 90 }));
    let section = |plot: &Plot, cut: Value| plot.drawn().section(Some(json::read(&cut).unwrap())).unwrap();
    let before = section(&plot, json!(id));
    assert_says(&before, &["Section A", "Study", "30°"]);
    assert!(!words(&before).contains(&"Kitchen"));
    let cut = Rect::around(lines(&before, &["cut"]).iter().map(|line| line.a));
    assert_near(cut.size().x, 7.0, 1e-3);
    assert_says(&section(&plot, json!({ "from": [0, 8], "to": [20, 8] })), &["Study", "Kitchen"]);

    plot.run("move", json!({ "ids": plot.0.house_at([9.0, 7.0].into()), "by": [7, 9], "together": true }));
    assert_eq!(plot.get(id)["at"], json!([13, 17]));
    assert_eq!(words(&section(&plot, json!(id))), words(&before));
    let error = plot.drawn().section(Some(json::read(&json!(1)).unwrap())).unwrap_err();
    assert_eq!(error.to_string(), "id: 1 is a wall, not a section-line");
}

#[test]
fn a_section_line_that_is_dragged_nearly_square_to_the_house_is_square_to_it() {
    let mut hands = Hands::on(house());
    hands.tool("section-line").drag([10.0, 0.0, 14.0], [11.5, 4.0, 8.5]);
    let line = hands.selected(&["yaw"]);
    assert_eq!(line[0].as_f64().unwrap() % 180.0, 90.0, "{line}");
}

#[test]
fn a_roof_plan_names_each_edge_once_and_each_slope() {
    let mut plot = Plot::new();
    plot.roof("hip", json!({ "front": 5, "back": 5, "pitch": 45, "overhang": 0 }));
    let svg = plot.drawn().roof_plan();
    let count = |text: &str| words(&svg).iter().filter(|word| **word == text).count();
    assert_eq!(["Ridge 4.00", "Hip 5.20", "Eave 10.00", "Eave 6.00"].map(count), [1, 4, 2, 2]);
    assert_says(&svg, &["A", "D", "45°", "29.70 m²", "12.73 m²", "Area: 84.85 m²"]);
}

#[test]
fn every_sheet_is_its_papers_size_at_the_scale_that_it_states() {
    let plot = house();
    for &paper in Paper::VARIANTS {
        let sheets = plot.sheets(json!({ "paper": paper, "project": "<b>&" })).unwrap();
        let titles: Vec<&str> = sheets.iter().map(|sheet| sheet.title.split(' ').next().unwrap()).collect();
        assert_eq!(titles, ["Level", "Roof", "North", "East", "South", "West", "Section", "Schedules"]);
        for sheet in &sheets {
            assert_eq!(attribute(&sheet.svg, "width"), format!("{}mm", paper.size().x));
            assert_says(&sheet.svg, &["&lt;b&gt;&amp;"]);
            let Some(scale) = sheet.scale else { continue };
            let metres_across: f64 = attribute(&sheet.svg, "viewBox").split(' ').nth(2).unwrap().parse().unwrap();
            assert_near(metres_across * 1000.0 / paper.size().x, scale, 1e-3);
            assert_says(&sheet.svg, &[&format!("1:{scale} on {paper}")]);
        }
        let longest = lines(&sheets[0].svg, &["dimension"]).iter().map(Segment::length).fold(0.0, f64::max);
        assert_near(longest, 10.2, 1e-4);
    }
}

#[test]
fn a_scale_that_does_not_fit_and_an_empty_lot_are_refused_with_the_cause() {
    let error = house().sheets(json!({ "scale": 20 })).unwrap_err();
    assert_eq!(error.to_string(), "scale: “Level 1” does not fit on A4 at 1:20. It does at 1:50");
    assert_eq!(Plot::new().sheets(json!({})).unwrap_err().code, Code::NotFound);
    assert_eq!(house().sheets(json!({ "scale": 0 })).unwrap_err().field.as_deref(), Some("scale"));
    assert!(Plot::new().drawn().elevation(Compass::North).unwrap().contains("There is nothing to see"));
}

#[test]
fn a_long_schedule_goes_on_over_more_sheets_and_loses_no_row() {
    let mut plot = Plot::new();
    for [x, z] in (0..49).map(|index| [3 + 4 * (index % 7), 3 + 4 * (index / 7)]) {
        plot.roof(
            "hip",
            json!({ "level": 1, "at": [x, z], "front": 1, "back": 1, "left": 1, "right": 1, "height": 1 }),
        );
    }
    let sheets = plot.sheets(json!({})).unwrap();
    let tables: Vec<&DrawnSheet> = sheets.iter().filter(|sheet| sheet.scale.is_none()).collect();
    let rows = tables.iter().flat_map(|sheet| words(&sheet.svg)).filter(|word| *word == "Shingle").count();
    assert!(tables.len() > 1);
    assert_eq!(rows, 4 * 49);
}

fn tilted_box() -> impl Strategy<Value = Mesh> {
    ([-2.0..2.0, -2.0..2.0, -4.0..4.0], [0.5..2.0, 0.5..2.0], 10.0..80.0, 10.0..80.0).prop_map(
        |(at, [half, height], yaw, tilt)| {
            let mut mesh = Mesh::default();
            mesh.add_prism(&Prism::level(Rect::square(V2::ZERO, half).into(), 0.0, height));
            let mut placing = rotation(V3::X, tilt) * rotation(V3::Y, yaw);
            placing.translation = at.into();
            mesh.transform(&placing);
            mesh
        },
    )
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn an_edge_is_drawn_just_where_a_ray_from_the_eye_reaches_it(boxes in proptest::collection::vec(tilted_box(), 1..4)) {
        let mut screens = Screens::default();
        let triangles = || boxes.iter().flat_map(Mesh::triangles);
        triangles().for_each(|corners| screens.add(corners, Finish { coat: 0, is_curved: false }));
        let drawn = screens.finish().lines(&[]);
        let cover = |point: V3| {
            let first = Ray { origin: point.with_z(-100.0), direction: V3::Z }.hit_nearest(triangles());
            first.map_or(0.0, |(distance, _)| point.z + 100.0 - distance)
        };
        // The two shorter sides of each triangle are edges of its box.
        let mut seen = Vec::new();
        for [a, b, c] in triangles() {
            let mut sides = [[a, b], [b, c], [c, a]];
            sides.sort_by(|one, other| one[0].distance(one[1]).total_cmp(&other[0].distance(other[1])));
            for [from, to] in &sides[..2] {
                let points = (0..=200).map(|step| from.lerp(*to, f64::from(step) / 200.0));
                seen.extend(points.filter(|&point| cover(point) < 0.01).map(|point| (point, cover(point))));
            }
        }
        for (point, _) in seen.iter().filter(|(_, cover)| *cover < 1e-6) {
            prop_assert!(drawn.iter().any(|(_, line)| line.distance(point.truncate()) < 0.02), "{point} is missing");
        }
        for (_, line) in &drawn {
            prop_assert!(seen.iter().any(|(point, _)| point.truncate().distance(line.middle()) < 0.03), "{line:?} is hidden");
        }
    }
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn any_house_fits_its_sheets_and_its_roof_plan_has_the_reports_lengths(
        roofs in proptest::collection::vec(roof(), 1..3),
        rooms in proptest::collection::vec(room(), 0..3),
    ) {
        let plot = Plot::with_all(&roofs, &rooms);
        for sheet in plot.sheets(json!({})).unwrap() {
            prop_assert!(!sheet.svg.contains("NaN") && !sheet.svg.contains("inf"), "{}", sheet.title);
            let border = Rect::around(lines(&sheet.svg, &["border"]).iter().map(|line| line.a));
            let drawn = lines(&sheet.svg, &["outline", "wall", "slope", "dimension", "leader", "ground"]);
            prop_assert!(drawn.iter().all(|line| border.holds(&line.bounds())), "{}", sheet.title);
        }
        let svg = plot.drawn().roof_plan();
        let in_legend = |word: &&str| word.split_once("): ")?.1.strip_suffix(" m")?.parse::<f64>().ok();
        assert_near(words(&svg).iter().filter_map(in_legend).sum(), plot.report().lengths.values().sum(), 0.1);
    }
}
