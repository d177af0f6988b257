//! The weighted straight skeleton: every edge of an outline moves along its normal at its own speed, and
//! sweeps one face. With time as height, the faces are a roof.
//!
//! Guarantee: a result tiles the swept area and every face is planar. Both are checked, since a wrong
//! skeleton can look plausible.

mod front;

use super::{Rect, Region, Ring, V2, ring};
use front::{Front, Line, Trace};

/// How close events must be to count as one, tried in turn: what separates one outline's events merges another's.
const MERGE_DISTANCES: [f64; 5] = [1e-9, 1e-7, 1e-11, 1e-6, 2e-5];
/// How far a face's corner may be from its moving edge.
const PLANARITY: f64 = 1e-4;

/// One face per edge, counted through all the rings, or None if no valid skeleton was found.
pub fn sweep(rings: &[Ring], speeds: &[f64]) -> Option<Vec<Region>> {
    // Small coordinates keep more digits.
    let centre = Rect::around(rings.iter().flatten().copied()).centre().round();
    let rings: Vec<Ring> = rings.iter().map(|ring| ring.iter().map(|&point| point - centre).collect()).collect();
    let edges = rings.iter().flat_map(|ring| ring::edges(ring));
    let lines: Vec<Line> = edges.zip(speeds).map(|(edge, &speed)| Line::new(edge, speed)).collect();
    MERGE_DISTANCES.into_iter().find_map(|merge| {
        let trace = Front::new(&rings, &lines, merge).run()?;
        (0..lines.len()).map(|index| face(&trace, index, &lines[index], centre)).collect()
    })
}

fn face(trace: &Trace, index: usize, line: &Line, centre: V2) -> Option<Region> {
    let mut arcs = trace.arcs[index].clone();
    let point = |node: usize| trace.nodes[node].0 + centre;
    let is_on_line = |node: usize| line.gap(trace.nodes[node].0, trace.nodes[node].1).abs() < PLANARITY;
    if !arcs.iter().all(|arc| is_on_line(arc.from)) {
        return None;
    }
    let mut loops: Vec<Ring> = Vec::new();
    while let Some(first) = arcs.pop() {
        let mut corners = vec![point(first.from)];
        let mut reached = first.to;
        while reached != first.from {
            corners.push(point(reached));
            reached = arcs.swap_remove(arcs.iter().position(|arc| arc.from == reached)?).to;
        }
        loops.push(corners);
    }
    // Signed areas always add up to the whole, so the faces tile it if none folds over itself.
    let signed_area: f64 = loops.iter().map(|ring| ring::area(ring)).sum();
    let slack = PLANARITY * loops.iter().map(|ring| ring::perimeter(ring)).sum::<f64>();
    let region = match loops.as_slice() {
        [only] if signed_area > 0.0 && ring::is_simple(only) => Region::from_shapes(vec![loops]),
        _ => Region::filled(&loops),
    };
    ((region.area() - signed_area).abs() <= slack).then_some(region)
}
