//! Ridge and hip caps. Each slope carries its own half, so that caps meet wherever slopes do.

use crate::geometry::tolerance::{CLEAR, ON_LINE, PROBE};
use crate::geometry::{Mesh, Plane, Prism, Region, Segment, V2, band, path, ring};
use crate::lot::{Material, Pattern};

/// How far a cap reaches down each slope.
const REACH: f64 = 0.14;
const HEIGHT: f64 = 0.035;

/// The covering's colour, a little darker.
pub(super) fn material(covering: Material) -> Material {
    Material {
        pattern: Pattern::CONCRETE,
        tint: Some(covering.colour().map(|channel| (f64::from(channel) * 0.86) as u8)),
    }
}

pub(super) fn add(mesh: &mut Mesh, lines: &[Segment], open_edges: &[Segment], slope: &Region, top: Plane) {
    if lines.is_empty() {
        return;
    }
    let width = |line: &Segment| REACH / V2::new(top.gradient.dot(line.normal()), 1.0).length();
    let strip = |line: &Segment| {
        let width = width(line);
        let past = band::MITRE_LIMIT * width;
        line.stretch([-past, line.length() + past]).strip([-width, width])
    };
    let region = mitred(lines, slope, &width)
        .unwrap_or_else(|| slope.within_rings(&lines.iter().map(strip).collect::<Vec<_>>()));
    // It stops short of an open edge, where its end could be flush with whatever the roof ends against.
    let drawn_back = |&corner: &V2| {
        if open_edges.iter().all(|edge| edge.distance(corner) > ON_LINE) {
            return corner;
        }
        let line = lines[path::nearest_edge(lines, corner)];
        let moved = corner + line.direction() * (line.length() / 2.0 - line.along(corner)).clamp(-CLEAR, CLEAR);
        let is_on_slope = slope.contains(moved) || slope.edge_distance(moved) < ON_LINE;
        let parts_halves = |other: &Segment| other.across(corner).abs() < ON_LINE && other.across(moved).abs() > PROBE;
        if is_on_slope && !lines.iter().any(parts_halves) { moved } else { corner }
    };
    let shapes =
        region.shapes().iter().map(|shape| shape.iter().map(|ring| ring.iter().map(drawn_back).collect()).collect());
    mesh.add_prism(&Prism { region: Region::from_shapes(shapes.collect()), bottom: top, top: top.raised(HEIGHT) });
}

/// The usual case needs no booleans: each edge is capped from end to end, or not at all.
fn mitred(mut lines: &[Segment], slope: &Region, width: &dyn Fn(&Segment) -> f64) -> Option<Region> {
    let mut bands = Vec::new();
    for shape in slope.shapes() {
        let [outline] = &shape[..] else { return None };
        bands.push(band::inside(outline, &widths(outline, &mut lines, width)?)?);
    }
    if !lines.is_empty() {
        return None;
    }
    match &bands[..] {
        [only] => Some(only.clone()),
        all => Some(Region::from_shapes(all.iter().flat_map(Region::shapes).cloned().collect())),
    }
}

/// The cap's width on each edge of a ring. The lines come in the order of the edges, and those that it uses are taken.
fn widths(outline: &[V2], lines: &mut &[Segment], width: &dyn Fn(&Segment) -> f64) -> Option<Vec<f64>> {
    let mut widths = Vec::with_capacity(outline.len());
    for edge in ring::edges(outline) {
        let mut reached = edge.a;
        let mut is_capped = false;
        while let [line, others @ ..] = *lines
            && line.a.distance(reached) < 2.0 * PROBE
            && edge.distance(line.b) < ON_LINE
        {
            reached = line.b;
            is_capped = true;
            *lines = others;
        }
        if is_capped && reached.distance(edge.b) > 2.0 * PROBE {
            return None;
        }
        widths.push(if is_capped { width(&edge) } else { 0.0 });
    }
    Some(widths)
}
