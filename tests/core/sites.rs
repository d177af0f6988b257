//! Lots that grow: one large house, houses that share walls, and houses whose boxes overlap. Each starts where the
//! random edits fall, and its first house or room is the same at any size.

use crate::plot::*;
use ridgepole::geometry::{Frame, V2};
use ridgepole::lot::Point;

/// A name, a way to make it at a size, and the smaller of the sizes that are compared.
pub type Site = (&'static str, fn(u32) -> Plot, u32);

pub const SITES: [Site; 4] = [
    ("mansion", mansion, 9),
    ("terrace", terrace, 12),
    ("walled garden", walled_garden, 4),
    ("turned street", turned_street, 4),
];

fn land() -> Plot {
    let mut plot = Plot::new();
    plot.run("configure", json!({ "width": 320, "depth": 140 }));
    plot
}

/// Places in growing squares, as columns and rows.
fn place_of(index: u32) -> V2 {
    let side = index.isqrt();
    let along = index - side * side;
    let [column, row] = if along <= side { [side, along] } else { [along - side - 1, side] };
    V2::new(column.into(), row.into())
}

/// Two storeys of one room, each with an opening in its north and its west wall.
fn add_block(plot: &mut Plot, frame: Frame, size: V2) {
    let at = |x: f64, z: f64| Point::from(frame.place(V2::new(x, z) * size));
    for level in [1, 2] {
        plot.room(level, json!([at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)]));
        plot.add("opening", json!({ "kind": "window", "level": level, "at": at(0.5, 0.0) }));
        plot.add("opening", json!({ "kind": "door", "level": level, "at": at(0.0, 0.5) }));
    }
}

fn mansion(rooms: u32) -> Plot {
    let mut plot = land();
    for index in 0..rooms {
        add_block(&mut plot, Frame::new(place_of(index) * 4.0 + 10.0, 0.0), V2::splat(4.0));
    }
    plot.add("auto-roof", json!({ "level": 3, "over": { "buildingAt": [12, 12] }, "pitch": 30 }));
    plot
}

/// The ridges run along the row, so that it has one long attic.
fn terrace(houses: u32) -> Plot {
    let mut plot = land();
    for left in (0..houses).map(|index| 10.0 + 6.0 * f64::from(index)) {
        add_block(&mut plot, Frame::new(V2::new(left, 10.0), 0.0), V2::new(6.0, 8.0));
        let extents = json!({ "front": 3, "back": 3, "left": 4, "right": 4 });
        plot.roof("gable", with(extents, json!({ "level": 3, "at": [left + 3.0, 14], "yaw": 90 })));
    }
    plot
}

fn street(houses: u32, first: Frame) -> Plot {
    let mut plot = land();
    for index in 0..houses {
        let frame = Frame { origin: first.place(place_of(index) * V2::new(11.0, 9.0)), ..first };
        add_block(&mut plot, frame, V2::new(8.0, 6.0));
        plot.add("auto-roof", json!({ "level": 3, "over": { "buildingAt": Point::from(frame.place(V2::ONE)) } }));
    }
    plot
}

fn turned_street(houses: u32) -> Plot {
    street(houses, Frame::new(V2::new(24.0, 8.0), 30.0))
}

/// The wall is a storey high, so the garden is a courtyard with a hole for each house.
fn walled_garden(houses: u32) -> Plot {
    let mut plot = street(houses, Frame::new(V2::splat(10.0), 0.0));
    let side = 12 + 11 * (houses.isqrt() + 1);
    plot.room(1, rect([6, 6], [side, side]));
    plot.run("setRoom", json!({ "level": 1, "at": [7, 7], "openAir": true }));
    plot
}
