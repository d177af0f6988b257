//! A house that is edited to a second plan is the house that would have been built to that plan.

use crate::plot::*;
use crate::strategies::config;
use proptest::prelude::*;
use proptest::sample::select;
use ridgepole::geometry::{Frame, V2, V3, lift};
use ridgepole::lot::{Id, Point};

/// Where the walls are: three rooms in a row, and a wing to the south. Any mix of two plans is a plan too.
#[derive(Clone, Copy, Debug)]
struct Plan([i32; WALLS]);

const WALLS: usize = 9;
const WEST: usize = 0;
const FIRST: usize = 1;
const SECOND: usize = 2;
const EAST: usize = 3;
const WING_WEST: usize = 4;
const WING_EAST: usize = 5;
const NORTH: usize = 6;
const SOUTH: usize = 7;
const WING_END: usize = 8;

#[derive(Clone, Debug)]
struct Decor {
    walls: [&'static str; 5],
    floors: [&'static str; 4],
    /// Whether each room's floor is laid in tiles, and not given to the room.
    is_tiled: [bool; 4],
    /// West, east, and the wing's end.
    gables: [bool; 3],
    north_pitch: i32,
}

fn plan() -> impl Strategy<Value = Plan> {
    [12..17, 17..25, 26..32, 32..38, 18..20, 22..24, 13..16, 23..27, 29..34].prop_map(Plan)
}

fn decor() -> impl Strategy<Value = Decor> {
    let walls = prop::array::uniform5(select(&["plaster", "brick", "wood", "stone", "siding"][..]));
    let floors = prop::array::uniform4(select(&["checker", "paving", "slate"][..]));
    (walls, floors, any::<[bool; 4]>(), any::<[bool; 3]>(), select(&[45, 55][..])).prop_map(
        |(walls, floors, is_tiled, gables, north_pitch)| Decor { walls, floors, is_tiled, gables, north_pitch },
    )
}

impl Plan {
    /// The west, north, east and south of each room.
    fn rooms(self) -> [[i32; 4]; 4] {
        [
            [WEST, NORTH, FIRST, SOUTH],
            [FIRST, NORTH, SECOND, SOUTH],
            [SECOND, NORTH, EAST, SOUTH],
            [WING_WEST, SOUTH, WING_EAST, WING_END],
        ]
        .map(|room| room.map(|wall| self.0[wall]))
    }
}

/// A house with the ids of its walls, in the order of a [`Plan`], and of its roof.
struct House {
    plot: Plot,
    walls: [Id; WALLS],
    roof: Id,
}

impl House {
    /// `frame` puts the plan on the lot.
    fn build(plan: Plan, decor: &Decor, frame: Frame) -> Self {
        let mut plot = Plot::new();
        plot.run("configure", json!({ "width": 60, "depth": 60 }));
        let line = plan.0.map(f64::from);
        let at = |x: f64, z: f64| Point::from(frame.place(V2::new(x, z)));
        let ends = [(NORTH, SOUTH); 4].into_iter().chain([(SOUTH, WING_END); 2]).chain([(WEST, EAST); 2]);
        let ends: Vec<_> = ends.chain([(WING_WEST, WING_EAST)]).collect();
        let walls = std::array::from_fn(|wall| {
            let on_it = |end: usize| if wall < NORTH { at(line[wall], line[end]) } else { at(line[end], line[wall]) };
            plot.add("wall", json!({ "level": 1, "from": on_it(ends[wall].0), "to": on_it(ends[wall].1) }))
        });

        let (middle_z, wing_x) = ((line[NORTH] + line[SOUTH]) / 2.0, (line[WING_WEST] + line[WING_EAST]) / 2.0);
        let ends = [at(line[WEST], middle_z), at(line[EAST], middle_z), at(wing_x, line[WING_END])];
        let mut edges: Vec<Value> =
            ends.iter().zip(decor.gables).map(|(at, gable)| json!({ "at": at, "gable": gable })).collect();
        edges.push(json!({ "at": at(25.0, line[NORTH]), "pitch": decor.north_pitch }));
        let over = json!({ "buildingAt": at(line[WEST] + 0.5, middle_z) });
        let roof = plot.add("auto-roof", json!({ "level": 2, "over": over, "pitch": 45, "edges": edges }));
        plot.add("dormer", json!({ "at": at(23.0, line[NORTH] + 0.5) }));
        plot.add("skylight", json!({ "at": at(26.0, line[NORTH] + 1.5) }));
        plot.add("chimney", json!({ "at": at(27.5, line[SOUTH] - 1.0) }));
        if decor.gables[1] {
            plot.add("opening", json!({ "kind": "window", "level": 2, "at": ends[1] }));
        }

        let fill = |plot: &mut Plot, at: Point, material: &str| plot.fill(at.get().into(), material);
        for (index, [west, north, east, south]) in plan.rooms().into_iter().enumerate() {
            let inside = at(f64::from(west) + 0.5, f64::from(north) + 0.3);
            plot.name_room(inside.get().to_array(), &format!("Room {index}"));
            fill(&mut plot, inside, decor.walls[index]);
            let tile = |x: i32, z: i32| at(f64::from(x) + 0.5, f64::from(z) + 0.5).get().floor().to_array();
            let tiles: Vec<_> =
                (west..east).flat_map(|x| (north..south).map(move |z| (x, z))).map(|(x, z)| tile(x, z)).collect();
            let area =
                if decor.is_tiled[index] { json!({ "tiles": tiles }) } else { json!({ "at": inside, "fill": true }) };
            plot.run("paintFloor", with(json!({ "level": 1, "material": decor.floors[index] }), area));
        }
        fill(&mut plot, at(25.0, line[NORTH] - 0.3), decor.walls[4]);
        Self { plot, walls, roof }
    }

    /// All that can be told of it without its ids.
    fn description(&self) -> Value {
        let plot = &self.plot;
        let rooms = plot.0.built().room_infos(Some(1));
        let rooms: Vec<Value> = rooms.iter().map(|room| json!([room.name, room.area, room.floor])).collect();
        let edges = plot.0.roof_edges(self.roof).unwrap();
        let mut edges: Vec<_> = edges.iter().map(|edge| (edge.at, edge.gable, edge.pitch as i32)).collect();
        edges.sort();
        let attached = plot.0.attachments(self.roof).into_iter().map(|id| plot.get(id));
        let fixtures: Vec<Value> =
            attached.map(|entity| json!([entity["type"], entity["at"], entity["width"]])).collect();
        json!({ "rooms": rooms, "edges": edges, "fixtures": fixtures, "problems": plot.problems() })
    }

    /// The floor of every tile in and round it, and the walls that are seen from there, on both levels.
    fn materials(&self) -> Vec<String> {
        let mut seen = Vec::new();
        let bounds = self.plot.0.scene().bounds(&|_| true).plan().grown(1.0);
        for [column, row] in bounds.cells(1.0) {
            let point = V2::new(column.into(), row.into()) + 0.5;
            let sights = [V3::NEG_Y, V3::X, V3::NEG_X, V3::Z, V3::NEG_Z].map(|way| (1.5, way));
            for (height, way) in sights.into_iter().chain([(3.3, V3::X), (3.3, V3::NEG_Z)]) {
                let material = self.plot.hit(lift(point, height), way).map(|hit| hit.material);
                seen.push(format!("{} from {point} at {height} toward {way}", json!(material)));
            }
        }
        seen
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn an_edited_house_is_the_house_that_would_have_been_built(
        (first, second, decor) in (plan(), plan(), decor()),
        order in Just(Vec::from_iter(0..WALLS)).prop_shuffle(),
        (quarters, by) in (0..4, [0..9, 0..9]),
    ) {
        let mut edited = House::build(first, &decor, Frame::LOT);
        for wall in order {
            let distance = second.0[wall] - first.0[wall];
            let by = if wall < NORTH { [distance, 0] } else { [0, distance] };
            edited.plot.run("moveWall", json!({ "id": edited.walls[wall], "by": by }));
        }
        edited.plot.run("move", json!({ "ids": edited.walls, "by": by }));
        edited.plot.run("rotate", json!({ "ids": edited.walls, "degrees": quarters * 90, "together": true }));

        let north = edited.plot.0.wall(edited.walls[NORTH]).unwrap().chord().frame();
        let origin = north.place(-V2::new(second.0[WEST].into(), second.0[NORTH].into()));
        let built = House::build(second, &decor, Frame { origin, ..north });
        prop_assert_eq!(edited.description(), built.description());
        for (found, expected) in edited.materials().into_iter().zip(built.materials()) {
            prop_assert_eq!(found, expected);
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    /// Every room is wider than two such moves, so none can close up.
    #[test]
    fn no_push_and_no_drag_of_a_corner_opens_a_room(
        edits in prop::collection::vec((0..3, 0..40_usize, [-1..2, -1..2_i32]), 1..3),
    ) {
        let mut plot = Plot::with_room(1, json!([[4, 4], [14, 4], [26, 16], [4, 16]]));
        plot.wall([4, 10], [20, 10]);
        plot.wall([10, 10], [10, 16]);
        plot.room(1, rect([10, 16], [16, 22]));
        plot.room(1, json!([[16, 16], [22, 16], [22, 22], [16, 22]]));
        let names = ["A", "B", "C", "D", "E"];
        for (at, name) in [[8, 7], [7, 13], [15, 13], [13, 19], [19, 19]].into_iter().zip(names) {
            plot.name_room(at, name);
        }
        for (kind, pick, by) in edits {
            let walls: Vec<Id> = plot.0.lot().entities().map(|(id, _)| id).collect();
            let id = walls[pick % walls.len()];
            let line = plot.0.wall(id).unwrap().line();
            let corner = if pick < 20 { line.a } else { line.b };
            let to = Point::from(corner + V2::new(by[0].into(), by[1].into()));
            match kind {
                0 => plot.run("moveWall", json!({ "id": id, "by": by })),
                1 => plot.run("moveCorner", json!({ "level": 1, "from": Point::from(corner), "to": to })),
                _ => plot.run("move", json!({ "ids": [id], "by": by, "together": true })),
            };
            let mut kept: Vec<String> = plot.0.built().room_infos(None).into_iter().filter_map(|room| room.name).collect();
            kept.sort();
            prop_assert_eq!(kept, names);
        }
    }
}
