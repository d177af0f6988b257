use crate::plot::*;
use crate::strategies::config;
use proptest::collection::vec;
use proptest::prelude::*;
use ridgepole::construct::tiles::{self, TileShape};
use ridgepole::construct::{Surface, View, WallMode};
use ridgepole::geometry::{Ray, V2, V3, lift};

fn material_seen(plot: &Plot, origin: [f64; 3], direction: [f64; 3]) -> String {
    plot.hit(origin, direction).unwrap().material.to_string()
}

#[test]
fn a_corridor_between_eight_rooms_gives_nine() {
    let mut plot = Plot::with_room(1, rect([2, 2], [14, 10]));
    plot.wall([2, 5], [14, 5]);
    plot.wall([2, 7], [14, 7]);
    for x in [5, 8, 11] {
        plot.wall([x, 2], [x, 5]);
        plot.wall([x, 7], [x, 10]);
    }
    assert_eq!(plot.room_areas(1), [9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 24.0]);
}

#[test]
fn a_stub_changes_no_room_and_a_free_room_nests() {
    let mut plot = Plot::with_room(1, rect([2, 2], [8, 8]));
    let stub = plot.wall([2, 3], [4, 3]);
    assert_eq!((plot.room_areas(1), plot.0.built().room_infos(None)[0].rings[0].len()), (vec![36.0], 4));
    plot.remove(stub);
    plot.room(1, rect([4, 4], [6, 6]));
    assert_eq!(plot.room_areas(1), [4.0, 32.0]);
}

#[test]
fn rooms_share_walls_and_half_walls_enclose_nothing() {
    let mut plot = Plot::with_room(1, rect([2, 2], [8, 8]));
    assert_eq!(plot.room(1, rect([8, 2], [11, 8])).len(), 3);
    for fields in [json!({ "half": true }), json!({ "kind": "fence" }), json!({ "base": 1 })] {
        plot.add("wall", with(json!({ "level": 1, "from": [5, 2], "to": [5, 8] }), fields));
    }
    assert_eq!(plot.room_areas(1), [18.0, 36.0]);
}

#[test]
fn mitred_walls_neither_overlap_nor_leave_gaps() {
    let mut plot = Plot::new();
    let mut walls = plot.room(1, rect([2, 2], [8, 8]));
    walls.extend([plot.wall([5, 2], [5, 8]), plot.wall([2, 5], [8, 5]), plot.wall([2, 2], [6, 2])]);
    let total: f64 = walls.iter().map(|&id| volume(&plot.mesh_where(id, |_| true))).sum();
    assert_near(total, (6.2 * 6.2 - 4.0 * 2.8 * 2.8) * 3.0, 1e-3);
}

#[test]
fn a_courtyard_has_no_floor_and_no_ceiling() {
    let mut plot = Plot::with_room(1, rect([2, 2], [8, 8]));
    plot.run("setRoom", json!({ "level": 1, "at": [5, 5], "openAir": true }));
    assert_eq!((plot.room_areas(1), plot.rain(5.0, 5.0).surface), (vec![], Surface::Ground));
}

#[test]
fn a_basement_cuts_away_the_ground() {
    let plot = Plot::with_room(0, rect([2, 2], [8, 8]));
    assert_eq!(plot.rain(5.0, 5.0).surface, Surface::Floor);
    assert!(
        directions(200).all(|direction| plot
            .looking([5.0, -1.0, 5.0], direction)
            .is_some_and(|surface| surface != Surface::Ground))
    );
}

#[test]
fn dragging_a_wall_or_a_corner_reshapes_the_rooms_on_both_sides() {
    let mut plot = Plot::with_room(1, rect([2, 2], [12, 6]));
    let partition = plot.wall([7, 2], [7, 6]);
    plot.run("paintFloor", json!({ "level": 1, "at": [9, 4], "material": "tile", "fill": true }));
    plot.run("moveWall", json!({ "id": partition, "by": [3, 0] }));
    assert_eq!(plot.room_areas(1), [8.0, 32.0]);
    assert_eq!([9.5, 11.0].map(|x| material_seen(&plot, [x, 1.0, 4.0], [0.0, -1.0, 0.0])), ["plank", "tile"]);
    plot.run("moveCorner", json!({ "level": 1, "from": [12, 6], "to": [12, 11] }));
    assert_eq!(plot.room_areas(1), [17.0, 48.0]);
}

#[test]
fn paint_survives_its_wall_being_split_and_moved() {
    let mut plot = Plot::new();
    let walls = plot.room(1, rect([2, 2], [12, 6]));
    plot.wall([7, 2], [7, 6]);
    plot.run("paintWall", json!({ "level": 1, "at": [9, 2.2], "material": "brick", "fill": true }));
    plot.run("paintWall", json!({ "level": 1, "at": [9, 1.8], "material": "stone", "fill": true }));
    plot.run("moveWall", json!({ "id": walls[0], "by": [0, -1] }));
    plot.run("eraseWalls", json!({ "level": 1, "from": [4, 1], "to": [5, 1] }));
    assert_eq!(
        [3.0, 6.0, 9.0].map(|x| material_seen(&plot, [x, 1.0, 4.0], [0.0, 0.0, -1.0])),
        ["plaster", "plaster", "brick"]
    );
    assert_eq!([1.5, 5.0].map(|z| material_seen(&plot, [20.0, 1.0, z], [-1.0, 0.0, 0.0])), ["stone", "stone"]);
    assert_eq!(plot.looking([4.5, 1.0, 4.0], [0.0, 0.0, -1.0]), None);
}

#[test]
fn a_diagonal_wall_cuts_a_painted_tile_and_a_deck_can_be_laid_and_removed() {
    let mut plot = Plot::with_room(1, rect([2, 2], [6, 6]));
    plot.wall([2, 2], [6, 6]);
    plot.run("paintFloor", json!({ "level": 1, "at": [3.8, 3.2], "material": "tile" }));
    assert_eq!(
        [[3.8, 3.2], [3.2, 3.8]].map(|[x, z]| material_seen(&plot, [x, 1.0, z], [0.0, -1.0, 0.0])),
        ["tile", "plank"]
    );
    let before = plot.hash();
    plot.run("paintFloor", json!({ "level": 2, "tiles": [[6, 3], [7, 3]], "material": "decking" }));
    assert_eq!(plot.rain(7.5, 3.5).point[1], 3.0);
    plot.run("paintFloor", json!({ "level": 2, "tiles": [[6, 3], [7, 3]], "material": null }));
    assert_eq!(plot.hash(), before);
}

#[test]
fn copying_a_storey_takes_its_windows_and_lifts_its_roof() {
    let mut plot = Plot::with_room(1, rect([7, 7], [13, 13]));
    plot.add("opening", json!({ "kind": "window", "level": 1, "at": [10, 7] }));
    let roof = plot.roof("gable", json!({}));
    plot.run("copyStorey", json!({ "level": 1 }));
    assert_eq!((plot.room_areas(2), &plot.get(roof)["level"]), (vec![36.0], &json!(3)));
    assert_eq!(plot.looking([10.2, 4.3, 10.0], [0.0, 0.0, -1.0]), Some(Surface::Opening));
}

#[test]
fn tile_shapes_hold_the_right_tiles_and_highlight_as_one_mesh() {
    let plot = Plot::new();
    let tiles = |shape, centre: f64, size| tiles::tiles_in(shape, V2::splat(centre), size, plot.0.settings());
    assert_eq!([1.0, 1.5, 2.0, 2.5, 3.0].map(|size| tiles(TileShape::Circle, 10.0, size).len()), [5, 9, 13, 21, 29]);
    assert_eq!([1.0, 2.0].map(|size| tiles(TileShape::Square, 10.0, size).len()), [9, 25]);
    assert_eq!([1.0, 2.0, 3.0, 4.0, 5.0].map(|size| tiles(TileShape::Diamond, 10.0, size).len()), [5, 13, 25, 41, 61]);
    assert_eq!([0.0, 31.0, 40.0, -9.0].map(|centre| tiles(TileShape::Square, centre, 1.0).len()), [4, 4, 0, 0]);
    let mesh = tiles::highlight(&[[3, 4], [5, 4]], 0.9, &plot.0.terrain(), plot.0.settings());
    assert_eq!((mesh.indices.len(), &mesh.uvs[..3]), (12, &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]][..]));
    assert_near(mesh.bounds().min.x, 3.05, 1e-9);
}

fn plans() -> impl Strategy<Value = Vec<Value>> {
    let wall = ([4..12, 4..12], [4..12, 4..12], proptest::sample::select(&[0.1, 0.2, 0.2, 0.4][..]))
        .prop_filter("no length", |(from, to, _)| from != to);
    vec(
        wall.prop_map(|(from, to, thickness)| json!({ "level": 1, "from": from, "to": to, "thickness": thickness })),
        3..14,
    )
}

fn draw<'a>(walls: impl Iterator<Item = &'a Value>) -> Plot {
    let mut plot = Plot::new();
    for wall in walls {
        plot.add("wall", wall.clone());
    }
    plot
}

#[test]
fn a_joint_shows_only_in_a_cutaway_and_then_in_the_paint_of_its_room() {
    let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
    plot.wall([9, 4], [9, 10]);
    plot.fill([6.0, 3.7], "brick");
    let scene = plot.0.scene();
    let view = |wall_mode| View { level: 1, all_levels: false, wall_mode, looking: V2::new(0.6, -0.8) };
    let into_the_joint = Ray::new(V3::new(8.95, 1.5, 7.0), V3::NEG_Z).unwrap();
    let seen = scene.raycast(&into_the_joint, &view(WallMode::Cutaway)).unwrap();
    assert_eq!(json!([seen.group, seen.material]), json!(["edge", "plaster"]));
    let along_the_wall = Ray::new(V3::new(6.0, 1.5, 3.95), V3::X).unwrap();
    assert!(scene.raycast(&along_the_wall, &view(WallMode::Up)).unwrap().point[0] > 14.0);
}

#[test]
fn no_joint_shows_in_walls_that_a_roof_trims() {
    for kind in ["gable", "hip", "shed"] {
        let mut plot = Plot::with_room(1, rect([4, 4], [14, 10]));
        plot.run("eraseWalls", json!({ "level": 1, "from": [6, 4], "to": [8, 4] }));
        plot.wall([6, 4], [8, 4]);
        plot.roof(kind, json!({ "level": 2, "at": [9, 7], "left": 5, "right": 5 }));
        let view = View { level: 1, all_levels: false, wall_mode: WallMode::Up, looking: V2::NEG_Y };
        for inside_the_wall in [3.95, 4.05] {
            let along_the_wall = Ray::new(V3::new(5.0, 1.5, inside_the_wall), V3::X).unwrap();
            assert!(plot.0.scene().raycast(&along_the_wall, &view).unwrap().point[0] > 14.09, "{kind}");
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_drawing_order_gives_the_same_rooms(walls in plans()) {
        let [first, second] = [draw(walls.iter()), draw(walls.iter().rev())].map(|plot| json!(plot.0.built().room_infos(None)));
        prop_assert_eq!(first, second);
    }

    #[test]
    fn a_ray_from_inside_a_closed_room_always_hits_something(walls in plans()) {
        let plot = draw(walls.iter());
        for room in plot.0.scene().rooms.iter() {
            let (point, corners) = (room.region.inner_point(), room.region.corners().collect::<Vec<_>>());
            // Thick walls can fill a small room, and a ray that starts in one meets the ground under it.
            if plot.0.scene().walls.iter().any(|piece| piece.outline.contains(point)) {
                continue;
            }
            let at_corners = corners.into_iter().map(|corner| lift(corner - point, 0.0));
            for direction in directions(40).chain(at_corners) {
                prop_assert!(plot.looking(lift(point, 1.5), direction).is_some_and(|surface| surface != Surface::Ground), "from {point} toward {direction}");
            }
        }
    }
}

#[test]
fn a_point_in_the_notch_of_a_house_copies_that_house_alone() {
    let mut plot = Plot::with_room(1, json!([[2, 2], [14, 2], [14, 6], [6, 6], [6, 14], [2, 14]]));
    plot.room(1, rect([20, 2], [26, 8]));
    assert!(plot.attempt("copyStorey", json!({ "level": 1, "at": [28, 28] })).is_err());
    plot.run("copyStorey", json!({ "level": 1, "at": [11, 11] }));
    assert_eq!(plot.room_areas(2), [80.0]);
}
