//! A dormer is a small roof on tall walls. The general rules of joining sink it into its host.

use super::profile::Layout;
use super::{RoofBody, RoofMakeup, Slope};
use crate::construct::elements::{Element, Elements};
use crate::geometry::{Frame, Rect, V2, bearing_of, gradient_of};
use crate::lot::{Dormer, DormerKind, Id, Point, RoofKind, Side};
use std::collections::BTreeMap;

const OVERHANG: f64 = 0.18;
const WALL_THICKNESS: f64 = 0.12;
/// The dormer is lengthened by this much at a time until its back is inside the roof.
const STEP: f64 = 0.1;

/// The host's body and slope at an attachment's place, and a frame there whose front faces downhill.
pub(super) fn seat<'a>(
    host: Id,
    offset: Point,
    elements: &Elements,
    bodies: &'a [RoofBody],
) -> Result<(&'a RoofBody, &'a Slope, Frame), &'static str> {
    let body = bodies.iter().find(|body| body.id == host).ok_or("its roof is not built")?;
    let axes = elements.get(host).map_or(Frame::LOT, |element| element.entity.frame());
    let point = axes.place(offset.get());
    let slope = body.slope_at(point).ok_or("it is off its roof")?;
    let is_flat = slope.under.gradient == V2::ZERO;
    Ok((
        body,
        slope,
        if is_flat { Frame { origin: point, ..axes } } else { Frame::new(point, bearing_of(-slope.under.gradient)) },
    ))
}

pub(super) fn body(
    element: &Element,
    dormer: &Dormer,
    elements: &Elements,
    bodies: &[RoofBody],
) -> Result<RoofBody, &'static str> {
    let (host, slope, frame) = seat(dormer.host, dormer.offset, elements, bodies)?;
    let (half, thickness) = (dormer.width.get() / 2.0, host.makeup.thickness.min(0.12));
    let spring = host.top_of(slope).at(frame.origin) + dormer.height.get();
    let gradient = gradient_of(dormer.pitch.get() / if dormer.kind == DormerKind::Shed { 3.0 } else { 1.0 });
    let top_at = |x: f64, back: f64| {
        spring + thickness + gradient * if dormer.kind == DormerKind::Shed { back } else { half - x.abs() }
    };
    let is_buried = |back: f64| {
        [-1.0, -0.5, 0.0, 0.5, 1.0].iter().all(|share| {
            let point = frame.place(V2::new(share * half, back));
            host.slope_at(point).is_some_and(|slope| host.top_of(slope).at(point) > top_at(share * half, back) + 0.01)
        })
    };
    let lengths = (1..=(host.bounds.size().length() / STEP) as u32).map(|steps| f64::from(steps) * STEP);
    let length = lengths
        .into_iter()
        .find(|&back| is_buried(back))
        .ok_or("the roof does not rise high enough behind the dormer")?;

    let sides: &[Side] = match dormer.kind {
        DormerKind::Gable => &[Side::Left, Side::Right],
        DormerKind::Hip => &[Side::Front, Side::Left, Side::Right],
        DormerKind::Shed => &[Side::Front],
    };
    // Every side gets the shed's one straight slope.
    let shed = RoofKind::built_in().iter().find(|kind| kind.name == "shed").expect("the shed is built in");
    let straight = shed.profiles.get(&Side::Back).cloned().unwrap_or_default();
    let (run, rise) = if dormer.kind == DormerKind::Shed {
        (shed.run, length * gradient)
    } else {
        (Default::default(), half * gradient)
    };
    let kind = RoofKind { run, profiles: sides.iter().map(|&side| (side, straight.clone())).collect(), ..shed.clone() };
    let layout = Layout {
        kind: &kind,
        parameters: &BTreeMap::new(),
        frame,
        rect: Rect::new([-half, half], [0.0, length]),
        spring,
        rise,
    };
    let bare = layout.bare([OVERHANG, 0.0, OVERHANG, OVERHANG], &[Side::Front, Side::Left, Side::Right], 0.0);
    if !host.footprint.covers(&bare.footprint) {
        return Err("the dormer would stick out past its roof's walls");
    }
    let makeup = RoofMakeup {
        thickness,
        parapet: 0.0,
        wall_thickness: WALL_THICKNESS,
        material: host.makeup.painted(&format!("slope-{}", slope.face), host.makeup.material),
        trim: host.makeup.trim,
        wall_material: dormer.material.unwrap_or(host.makeup.wall_material),
        paint: BTreeMap::new(),
    };
    Ok(RoofBody { host: Some(host.id), ..RoofBody::new(element, host.storey, host.floor, bare, makeup) })
}
