//! The auto roof that a building gets for its shape of roof.

use crate::construct::roof::{Layout, layout_of, longest};
use crate::geometry::surveyed::{SnugBox, straightened};
use crate::geometry::tolerance::{KINK, TOUCH};
use crate::geometry::{Curve, Ring, Segment, SortByNumber, V2, bearing_of, gradient_of, pitch_of, ring, skeleton};
use crate::lot::{
    AutoRoof, AutoRoofPatch, AutoRoofShape, Building, Lot, Milli, Over, PITCHES, Point, Result, RoofEdge, RoofSection,
    RoofShape, make,
};

const PARAPET: Milli = Milli(500);
/// A roof over a very wide building gets a lower pitch rather than grow taller than this.
const TALLEST_ROOF: f64 = 7.0;
/// The eaves of a roof that is steeper than its style's hang no further than this below the top of the walls.
const DEEPEST_EAVES: f64 = 0.6;

/// A building's roof, and what comes of it.
pub struct Roofing {
    /// As an ordinary entity.
    pub roof: AutoRoof,
    /// From the top of the walls to the top of the roof or its parapet.
    pub height: f64,
    /// Why its shape is plainer than was asked for, if it is.
    pub note: Option<&'static str>,
}

/// How a shape of roof is put together from an auto roof's fields.
struct Recipe {
    shape: AutoRoofShape,
    section: RoofSection,
    /// With less, it would not be known for what it is.
    least_pitch: f64,
}

fn recipe(shape: RoofShape) -> Recipe {
    let (shape, section, least_pitch) = match shape {
        RoofShape::Hip | RoofShape::Gable | RoofShape::Flat | RoofShape::HalfHip => {
            (AutoRoofShape::Ridged, RoofSection::Straight, 0.0)
        }
        RoofShape::Shed => (AutoRoofShape::Shed, RoofSection::Straight, 0.0),
        RoofShape::Gambrel => (AutoRoofShape::Ridged, RoofSection::Gambrel, 42.0),
        RoofShape::Mansard => (AutoRoofShape::Ridged, RoofSection::Mansard, 36.0),
        RoofShape::Barrel => (AutoRoofShape::Ridged, RoofSection::Circular, 30.0),
        RoofShape::Pyramid => (AutoRoofShape::Pyramid, RoofSection::Straight, 30.0),
        RoofShape::Conical => (AutoRoofShape::Conical, RoofSection::Straight, 45.0),
        RoofShape::Dome => (AutoRoofShape::Conical, RoofSection::Elliptic, 45.0),
        RoofShape::Onion => (AutoRoofShape::Conical, RoofSection::Elliptic, 62.0),
    };
    Recipe { shape, section, least_pitch }
}

/// The outline that a building's pitched roof stands on.
pub fn roof_outline(building: &Building) -> Vec<Ring> {
    let rings = top_outline(building);
    if building.top_storey().smooth { rings } else { straightened(&rings, KINK, &|_| false) }
}

fn top_outline(building: &Building) -> Vec<Ring> {
    building.top_storey().sides(building.segment).iter().map(|sides| Curve::corners_round(sides)).collect()
}

/// The bearing that a roof faces while it has no direction of its own. Where it has wings, that of the main one.
pub fn usual_direction(building: &Building, shape: RoofShape) -> f64 {
    let rings = roof_outline(building);
    let Some(outline) = rings.first() else { return 0.0 };
    let downhill = match shape {
        RoofShape::Shed => -longest(rings.iter().flat_map(|ring| ring::edges(ring))).normal(),
        _ => SnugBox::around(outline).across(),
    };
    Milli::new(bearing_of(downhill)).get()
}

/// Fails where the roof may not stand.
pub fn roofing(building: &Building, lot: &Lot) -> Result<Roofing> {
    let parts = building.parts(lot);
    let overrides = &building.overrides;
    let shape = building.roof_shape(lot);
    let top = building.storeys.len();
    let (storey, chosen) = (building.storey(top, lot), parts.storey(top));
    let walls = top_outline(building);
    let rings = if shape == RoofShape::Flat { walls.clone() } else { roof_outline(building) };
    let given = AutoRoofPatch {
        over: Some(Over::Rings(rings.iter().map(|ring| Point::list(ring)).collect())),
        level: Some(storey.level),
        base: Some(storey.base),
        open: Some(building.open),
        surveyed: Some(rings != walls),
        material: Some(overrides.roof_material.unwrap_or(parts.roof.material)),
        trim_material: Some(chosen.trim.as_paint()),
        wall_material: Some(overrides.wall_material.unwrap_or(chosen.wall)),
        ..AutoRoofPatch::default()
    };
    let mut roof: AutoRoof = make(given, None, lot)?;
    roof.set_ornament(parts.roof.ornament);
    if shape == RoofShape::Flat {
        (roof.pitch, roof.overhang) = (Milli::ZERO, Milli::ZERO);
        roof.parapet = if building.open { Milli::ZERO } else { overrides.parapet.unwrap_or(PARAPET) };
        return Ok(Roofing { height: (roof.thickness + roof.parapet).get(), roof, note: None });
    }
    lay_out(&mut roof, shape, &rings, overrides.roof_direction);

    let layout @ Layout { run, note, .. } = layout_of(&roof, &rings);
    let usual = gradient_of(parts.roof.pitch.get().max(recipe(shape).least_pitch));
    let gradient = match (overrides.roof_height, overrides.roof_pitch) {
        (Some(height), _) => height.get() / run,
        (None, Some(pitch)) => gradient_of(pitch.get()),
        (None, None) if roof.shape == AutoRoofShape::Conical => usual,
        (None, None) => usual.min(TALLEST_ROOF / run),
    };
    roof.pitch = Milli::new(pitch_of(gradient)).clamped(PITCHES);
    roof.overhang = overhang(&roof, parts.roof.overhang, parts.roof.pitch);
    let height = layout.run_with(roof.overhang.get()) * gradient_of(roof.pitch.get()) + roof.thickness.get();
    Ok(Roofing { roof, height, note })
}

/// Sets all of a pitched roof's shape but its pitch.
fn lay_out(roof: &mut AutoRoof, shape: RoofShape, rings: &[Ring], direction: Option<Milli>) {
    Recipe { shape: roof.shape, section: roof.section, .. } = recipe(shape);
    roof.half_hips = shape == RoofShape::HalfHip;
    if shape == RoofShape::Onion {
        roof.curve = Milli::new(-0.7);
    }
    if shape == RoofShape::Shed {
        roof.direction = direction;
    } else if shape.has_gables() && direction.is_some() {
        (roof.shape, roof.direction) = (AutoRoofShape::Gable, direction);
    } else if shape.has_gables() {
        let gable = |end: Segment| RoofEdge { at: end.middle().into(), gable: Some(true), pitch: None, waiting: false };
        roof.edges = wing_ends(rings).into_iter().map(gable).collect();
    }
}

/// The style's, unless the roof is so much steeper that its eaves would hang before the windows.
fn overhang(roof: &AutoRoof, usual: Milli, usual_pitch: Milli) -> Milli {
    let deepest = DEEPEST_EAVES.max(usual.get() * gradient_of(usual_pitch.get()));
    let first_step = roof.section.broken_profile().map_or(V2::ONE, |profile| profile[1]);
    let gradient = gradient_of(roof.pitch.get()) * first_step.y / first_step.x;
    usual.min(Milli::new(deepest / gradient))
}

/// The sides that take gables. Each would be a triangular hip between two sides that run back from it.
pub fn wing_ends(rings: &[Ring]) -> Vec<Segment> {
    let sides: Vec<Segment> = rings.iter().flat_map(|ring| ring::edges(ring)).collect();
    let hips = skeleton::sweep(rings, &vec![1.0; sides.len()]).unwrap_or_default();
    let is_end = |&index: &usize| is_wing_end(&rings[0], index) && hips[index].corners().count() == 3;
    let mut candidates: Vec<usize> = (0..hips.len().min(rings[0].len())).filter(is_end).collect();
    candidates.sort_by_number(|&index| sides[index].length());
    let mut ends: Vec<Segment> = Vec::new();
    for end in candidates.into_iter().map(|index| sides[index]) {
        let is_beside = |other: &Segment| other.a.distance(end.b) < TOUCH || other.b.distance(end.a) < TOUCH;
        if !ends.iter().any(is_beside) {
            ends.push(end);
        }
    }
    ends
}

fn is_wing_end(ring: &[V2], index: usize) -> bool {
    let [before, end, after] = [ring.len() - 1, 0, 1]
        .map(|step| Segment::new(ring[(index + step) % ring.len()], ring[(index + step + 1) % ring.len()]));
    end.length() > 1.5
        && before.direction().perp_dot(end.direction()) > 0.8
        && end.direction().perp_dot(after.direction()) > 0.8
}
