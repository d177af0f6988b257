//! The handles of walls, openings, shapes and buildings.

use super::{Handle, Motion, Pull, sideways};
use crate::commands::{Command, Draft};
use crate::fields;
use crate::geometry::{V2, V3, bearing_of, lift};
use crate::lot::json::Fields;
use crate::lot::{Building, Id, MAX_LEVEL, Milli, Opening, Point, PolyShape, Shape, Side, Wall};
use std::rc::Rc;

/// Shapes snap to this share of a tile.
const FINE: f64 = 0.25;

pub fn of_wall(draft: &Draft, id: Id, wall: &Wall) -> Vec<Handle> {
    let (floor, tile, level) = (draft.settings().floor(wall.storey()), draft.settings().tile.get(), wall.level);
    let end = |(name, from): (&str, Point)| Handle {
        name: name.into(),
        at: lift(from.get(), floor),
        motion: Motion::Plan,
        hint: "Drag to move this corner",
        datum: None,
        edit: Box::new(move |pull| vec![Command::MoveCorner { level, from, to: pull.point(from.get(), tile) }]),
    };
    let height = Handle::rising(id, "height", lift(wall.line().middle(), floor), wall.height.get(), [0.2, 0.1]);
    [("from", wall.from), ("to", wall.to)].map(end).into_iter().chain([height]).collect()
}

pub fn of_opening(draft: &Draft, id: Id, opening: &Opening) -> Vec<Handle> {
    const STEP: f64 = 0.05;
    let cluster = draft.cluster_of(id);
    let Some(hole) =
        cluster.as_ref().and_then(|cluster| cluster.structure().holes.iter().find(|hole| hole.owner == id))
    else {
        return Vec::new();
    };
    let ([width, height, sill], line) = ([opening.width, opening.height, opening.sill].map(Milli::get), hole.line);
    let side = |(name, end, sign): (&str, V2, f64)| {
        let fields =
            move |pull: Pull| fields! { "width": pull.round(width + 2.0 * pull.distance, 2.0 * STEP).max(0.3) };
        Handle::new(
            id,
            name,
            lift(end, hole.bottom + height / 2.0),
            sideways(line.direction() * sign, STEP),
            "Drag to change the width",
            fields,
        )
    };
    let mut handles: Vec<Handle> = [("left", line.a, -1.0), ("right", line.b, 1.0)].map(side).into();
    handles.push(Handle {
        datum: None,
        ..Handle::rising(id, "height", lift(line.middle(), hole.bottom), height, [0.3, STEP])
    });
    if opening.kind == crate::lot::OpeningKind::Window {
        let fields = move |pull: Pull| fields! { "sill": pull.round(sill + pull.distance, STEP).max(0.0) };
        handles.push(Handle::new(
            id,
            "sill",
            lift(line.middle(), hole.bottom),
            Motion::Axis(V3::Y, STEP),
            "Drag to raise or lower the window",
            fields,
        ));
    }
    handles
}

fn lift_handle(id: Id, top: V3, elevation: Milli, step: f64) -> Handle {
    let fields = move |pull: Pull| fields! { "elevation": pull.round(elevation.get() + pull.distance, step) };
    Handle::new(id, "lift", top + V3::Y * 0.9, Motion::Axis(V3::Y, step), "Drag to lift it", fields)
}

pub fn of_shape(draft: &Draft, id: Id, shape: &Shape) -> Vec<Handle> {
    let (frame, rect, size, step) = (shape.frame(), shape.rect(), shape.extent(), draft.settings().tile.get() * FINE);
    let floor = draft.settings().floor(shape.storey()) + shape.elevation.get();
    let side = |side: Side| {
        let (edge, axis) = (side.edge(&frame, rect), lift(side.outward().abs(), 0.0));
        let fields = move |pull: Pull| {
            let growth = pull.round(size.dot(axis) + pull.distance, step).max(0.05) - size.dot(axis);
            fields! { "size": (size + axis * growth).to_array(), "at": Point::from(frame.origin - edge.normal() * growth / 2.0) }
        };
        Handle::of_side(id, side, edge, [floor, step], fields)
    };
    let mut handles: Vec<Handle> = Side::ALL.map(side).into();
    let top = lift(frame.origin, floor + size.y);
    if size.y > 0.0 {
        let fields =
            move |pull: Pull| fields! { "size": [size.x, pull.round(size.y + pull.distance, step).max(0.05), size.z] };
        let handle =
            Handle::new(id, "height", top, Motion::Axis(V3::Y, step), "Drag up or down to change the height", fields);
        handles.push(Handle { datum: Some(lift(frame.origin, floor)), ..handle });
    }
    let (arm, yaw) = (frame.direction(rect.max + 0.5), shape.yaw.get());
    let fields =
        move |pull: Pull| fields! { "yaw": pull.round(yaw + bearing_of(arm + pull.by) - bearing_of(arm), 15.0) };
    handles.extend([
        lift_handle(id, top, shape.elevation, step),
        Handle::new(id, "turn", lift(frame.origin + arm, floor), Motion::Plan, "Drag to turn it", fields),
    ]);
    handles
}

/// Handles that move, remove and add the points of rings. `fields` stores the changed rings.
fn of_rings(
    id: Id,
    rings: &[Vec<Point>],
    height: f64,
    tile: f64,
    fields: Rc<dyn Fn(Vec<Vec<Point>>) -> Fields>,
) -> Vec<Handle> {
    let (mut handles, shared) = (Vec::new(), Rc::new(rings.to_vec()));
    let places = rings.iter().enumerate().flat_map(|(ring, points)| (0..points.len()).map(move |index| (ring, index)));
    for (number, (ring, index)) in places.enumerate().take(150) {
        let (point, next) = (rings[ring][index].get(), rings[ring][(index + 1) % rings[ring].len()].get());
        for is_new in [false, true].into_iter().filter(|&is_new| !is_new || point.distance(next) > 1.5 * tile) {
            let (at, shared, fields) =
                (if is_new { point.midpoint(next) } else { point }, shared.clone(), fields.clone());
            let edit = move |pull: Pull| {
                let (mut rings, moved) = (shared.to_vec(), pull.point(at, tile));
                match (is_new, pull.erases) {
                    (true, _) => rings[ring].insert(index + 1, moved),
                    (false, true) => drop(rings[ring].remove(index)),
                    (false, false) => rings[ring][index] = moved,
                }
                // A point that is dropped on its neighbour goes.
                rings[ring].dedup();
                if rings[ring].first() == rings[ring].last() {
                    rings[ring].pop();
                }
                fields(rings)
            };
            let (name, hint) = if is_new {
                ("add", "Drag to add a point")
            } else {
                ("point", "Drag to move this point; drop it on the next to remove it")
            };
            handles.push(Handle::new(id, format!("{name}-{number}"), lift(at, height), Motion::Plan, hint, edit));
        }
    }
    handles
}

pub fn of_poly_shape(draft: &Draft, id: Id, shape: &PolyShape) -> Vec<Handle> {
    let (floor, tile) = (draft.settings().floor(shape.storey()) + shape.elevation.get(), draft.settings().tile.get());
    let middle = crate::geometry::Region::simple(shape.outline.iter().map(|point| point.get()).collect()).inner_point();
    let mut handles = of_rings(
        id,
        std::slice::from_ref(&shape.outline),
        floor,
        tile,
        Rc::new(|rings| fields! { "outline": rings[0] }),
    );
    handles.push(Handle::rising(id, "height", lift(middle, floor), shape.height.get(), [0.05, tile * FINE]));
    handles.push(lift_handle(id, lift(middle, floor + shape.height.get()), shape.elevation, tile * FINE));
    handles
}

pub fn of_building(draft: &Draft, id: Id, building: &Building, level: u8) -> Vec<Handle> {
    let (storeys, rise, count) = (building.storeys.clone(), building.storey_height.get(), building.storeys.len());
    let index = usize::from(level.max(1) - 1).min(count - 1);
    // The storeys above that have the same outline keep it.
    let store = move |rings: Vec<Vec<Point>>| {
        let mut changed = storeys.clone();
        changed[index..]
            .iter_mut()
            .take_while(|storey| storey.rings == storeys[index].rings)
            .for_each(|storey| storey.rings = rings.clone());
        fields! { "storeys": changed }
    };
    let floor = |index: usize| building.base.get() + rise * index as f64;
    let mut handles =
        of_rings(id, &building.storeys[index].rings, floor(index), draft.settings().tile.get(), Rc::new(store));
    let (storeys, top) = (building.storeys.clone(), &building.storeys[count - 1]);
    let middle = crate::geometry::Rect::around(top.rings.iter().flatten().map(|point| point.get())).centre();
    let fields = move |pull: Pull| {
        let mut changed = storeys.clone();
        changed.resize(
            (count as f64 + pull.distance / rise).round().clamp(1.0, f64::from(MAX_LEVEL - 1)) as usize,
            storeys[count - 1].clone(),
        );
        fields! { "storeys": changed }
    };
    handles.push(Handle::new(
        id,
        "storeys",
        lift(middle, floor(count) + 1.5),
        Motion::Axis(V3::Y, rise),
        "Drag up or down to add or remove storeys",
        fields,
    ));
    handles
}
