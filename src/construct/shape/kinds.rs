//! The twelve kinds. Round ones are built regular here, and fitted to their box afterwards.

use super::polygons::{Corner, Polygons};
use crate::geometry::{V2, V3, heading, lift, ring};
use crate::lot::{Shape, ShapeKind};

pub fn build(shape: &Shape) -> Polygons {
    let size = shape.extent();
    let sides = shape.sides as usize;
    let steps = shape.steps;
    let inner = shape.inner.get();
    let (radius, height) = ((size.x + size.z) / 4.0, size.y);
    let share = |step: u32| f64::from(step) / f64::from(steps);
    let curved = |point: V2| (point, "side", true);
    match shape.kind {
        ShapeKind::Box => {
            let outline =
                [(0.0, 0.0, "front"), (size.x, 0.0, "right"), (size.x, size.z, "back"), (0.0, size.z, "left")];
            Polygons::sweep(
                &outline.map(|(x, z, group)| (V3::new(x, 0.0, z), group, false)),
                V3::Y * height,
                ["bottom", "top"],
            )
        }
        ShapeKind::Plane => plane(steps as usize),
        ShapeKind::Cylinder => {
            let outline: Vec<_> =
                ring::circle(sides).into_iter().map(|point| (lift(point * radius, 0.0), "side", true)).collect();
            Polygons::sweep(&outline, V3::Y * height, ["bottom", "top"])
        }
        ShapeKind::Cone => {
            let mut cone = Polygons::lathe(&[V2::X * radius, V2::Y * height].map(curved), sides, false);
            cone.add_flat("bottom", (0..sides).collect());
            cone
        }
        ShapeKind::Sphere => {
            let profile: Vec<_> =
                (0..=steps).map(|band| curved(heading(180.0 * share(band)) * V2::new(radius, height / 2.0))).collect();
            Polygons::lathe(&profile, sides, false)
        }
        ShapeKind::Capsule => {
            let cap = V2::new(radius, size.min_element() / 2.0);
            let arc = |start: f64, centre: f64| {
                (0..=steps).map(move |band| heading(start + 90.0 * share(band)) * cap + V2::Y * centre)
            };
            let mut profile: Vec<_> = arc(0.0, cap.y).chain(arc(90.0, height - cap.y)).map(curved).collect();
            profile.dedup_by_key(|corner| corner.0);
            Polygons::lathe(&profile, sides, false)
        }
        ShapeKind::Torus => {
            let tube = |step: u32| {
                heading(90.0 + 360.0 * share(step)) * V2::new(radius * inner, height / 2.0)
                    + V2::X * radius * (1.0 - inner)
            };
            Polygons::lathe(&(0..steps).map(tube).map(curved).collect::<Vec<_>>(), sides, true)
        }
        ShapeKind::Pipe => {
            let wall = [
                (1.0, 0.0, "side", true),
                (1.0, height, "top", false),
                (inner, height, "bore", true),
                (inner, 0.0, "bottom", false),
            ];
            Polygons::lathe(
                &wall.map(|(share, y, group, is_curved)| (V2::new(radius * share, y), group, is_curved)),
                sides,
                true,
            )
        }
        ShapeKind::Stairs => {
            let flight = (0..steps)
                .flat_map(|step| [(share(step), share(step), "front"), (share(step), share(step + 1), "top")]);
            side_on(flight.chain([(1.0, 1.0, "back"), (1.0, 0.0, "bottom")]), size)
        }
        ShapeKind::Ramp => side_on([(0.0, 0.0, "top"), (1.0, 1.0, "back"), (1.0, 0.0, "bottom")].into_iter(), size),
        ShapeKind::Arch | ShapeKind::DoorFrame => portal(shape),
    }
}

fn plane(cells: usize) -> Polygons {
    let row = cells + 1;
    let mut plane = Polygons {
        vertices: (0..row * row).map(|i| V3::new((i % row) as f64, 0.0, (i / row) as f64)).collect(),
        faces: Vec::new(),
    };
    for corner in (0..cells * cells).map(|cell| cell / cells * row + cell % cells) {
        plane.add_flat("top", vec![corner, corner + row, corner + row + 1, corner + 1]);
    }
    plane
}

/// An outline in shares of the depth and the height, swept from left to right.
fn side_on(outline: impl Iterator<Item = (f64, f64, &'static str)>, size: V3) -> Polygons {
    let outline: Vec<_> = outline.map(|(z, y, group)| (V3::new(0.0, y, z) * size, group, false)).collect();
    Polygons::sweep(&outline, V3::X * size.x, ["left", "right"])
}

/// A wall with an opening, swept from front to back.
fn portal(shape: &Shape) -> Polygons {
    let size = shape.extent();
    let (outer, half) = (size.x / 2.0, size.x * shape.inner.get() / 2.0);
    // Only in a wall one millimetre high is the stored thickness too much.
    let clear = if shape.thickness.get() < size.y { size.y - shape.thickness.get() } else { size.y / 2.0 };
    let mut outline: Vec<Corner<V2>> = vec![(V2::new(-outer, 0.0), "bottom", false)];
    if shape.kind == ShapeKind::Arch {
        let (rise, sides) = (half.min(clear), shape.sides);
        outline.extend((rise < clear).then_some((V2::new(-half, 0.0), "bore", false)));
        let arc = |side: u32| heading(90.0 - 180.0 * f64::from(side) / f64::from(sides));
        let point = |side: u32| V2::new(-arc(side).x * half, clear - rise - arc(side).y * rise);
        outline.extend((0..sides).map(|side| (point(side), "bore", true)));
        outline.extend((rise < clear).then_some((point(sides), "bore", false)));
    } else {
        outline.extend([(-half, 0.0), (-half, clear), (half, clear)].map(|point| (point.into(), "bore", false)));
    }
    let rest = [(half, 0.0, "bottom"), (outer, 0.0, "right"), (outer, size.y, "top"), (-outer, size.y, "left")];
    outline.extend(rest.map(|(x, y, group)| (V2::new(x, y), group, false)));
    let outline: Vec<_> =
        outline.into_iter().map(|(point, group, is_curved)| (point.extend(0.0), group, is_curved)).collect();
    Polygons::sweep(&outline, V3::Z * size.z, ["front", "back"])
}
