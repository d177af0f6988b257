//! Says what each stretch of a slope's border is, by looking at what lies beside it.

use super::{EdgeKind, RoofBody, Slope};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Plane, Prism, Rect, Segment};

/// Gradients that differ by less are equal.
const SAME_GRADIENT: f64 = 1e-4;
/// How far, in radians, rounding to millimetres can turn a short edge. Slopes that differ by less are one plane.
const ROUNDING: f64 = 0.004;
/// A surveyed house's walls are never quite parallel. Within this sine (2°) its ridge is still a ridge.
const RIDGE_SKEW: f64 = 0.035;

#[derive(Clone, Copy)]
pub(super) enum Beside<'a> {
    /// A slope of this roof that meets it flush.
    Own,
    /// A slope of another roof whose top meets it flush.
    Other { thickness: f64 },
    /// A slope of this roof at another height.
    Step(&'a Slope),
    /// The open air, or a wall.
    Nothing,
}

pub(super) struct Stretch<'a> {
    pub line: Segment,
    pub beside: Beside<'a>,
    /// None where there is nothing to measure: a seam within one plane, or a step's two edges, measured apart.
    pub kind: Option<EdgeKind>,
}

/// What an edge can end against. Under a slab or at a skylight it is not measured.
pub(super) struct Obstacles<'a> {
    pub walls: Vec<&'a Prism>,
    pub unmeasured: Vec<&'a Prism>,
}

impl<'a> Obstacles<'a> {
    pub fn near(&self, area: Rect) -> Self {
        let near =
            |all: &[&'a Prism]| all.iter().copied().filter(|prism| prism.region.bounds().touches(&area)).collect();
        Self { walls: near(&self.walls), unmeasured: near(&self.unmeasured) }
    }
}

/// The stretches of one edge that adjoin other slopes, and the rest.
pub(super) fn stretches<'a>(
    edge: Segment,
    body: &RoofBody,
    slope: &Slope,
    neighbours: &[(&RoofBody, &'a Slope)],
) -> Vec<Stretch<'a>> {
    let (top, reach) = (body.top_of(slope), edge.bounds().grown(TOUCH));
    let (mut stretches, mut taken) = (Vec::new(), Vec::new());
    for &(other, theirs) in neighbours.iter().filter(|(_, theirs)| theirs.region.bounds().touches(&reach)) {
        let facing = theirs.region.edges().filter(|border| (border.b - border.a).dot(edge.b - edge.a) < 0.0);
        for span in facing.filter_map(|border| edge.overlap(&border, PROBE)) {
            // Beside a slope as thin as a hair, the one beyond it is in reach too.
            if taken.iter().any(|[from, to]: &[f64; 2]| to.min(span[1]) - from.max(span[0]) > (span[1] - span[0]) / 2.0)
            {
                continue;
            }
            let (line, difference, is_own) = (edge.stretch(span), other.top_of(theirs) - top, other.is(body));
            let (low, high) = difference.range([line.a, line.b]);
            if low.abs().max(high.abs()) < TOUCH + 2.0 * PROBE * difference.gradient.length() {
                stretches.push(Stretch {
                    line,
                    beside: if is_own { Beside::Own } else { Beside::Other { thickness: other.makeup.thickness } },
                    kind: meeting(&edge, top, theirs.under),
                });
            } else if is_own {
                stretches.push(Stretch { line, beside: Beside::Step(theirs), kind: None });
            } else {
                continue;
            }
            taken.push(span);
        }
    }
    let free = edge.gaps(taken, PROBE).into_iter();
    stretches.extend(free.map(|span| Stretch { line: edge.stretch(span), beside: Beside::Nothing, kind: None }));
    stretches
}

/// Splits a stretch that meets no slope into abutments and open edges.
pub(super) fn open_kinds(line: Segment, top: Plane, obstacles: &Obstacles) -> Vec<(Segment, EdgeKind)> {
    // Walls were cut by probes too, so one probe away there may be a seam that belongs to neither side.
    let (probe, height) = (line.shifted(-0.8 * PROBE), top.along(&line).raised(-PROBE));
    let reach = probe.bounds();
    let spans_in = |prisms: &[&Prism]| {
        let mut spans = Vec::new();
        for prism in prisms.iter().filter(|prism| prism.region.bounds().touches(&reach)) {
            spans.append(&mut prism.spans(&probe, height));
        }
        spans
    };
    let (walled, hidden) = (spans_in(&obstacles.walls), spans_in(&obstacles.unmeasured));
    let kind = if top.gradient.dot(line.direction()).abs() > SAME_GRADIENT * (1.0 + 10.0 * top.gradient.length()) {
        EdgeKind::Rake
    } else if top.gradient.dot(line.normal()) < -SAME_GRADIENT {
        EdgeKind::Ridge
    } else {
        EdgeKind::Eave
    };
    if walled.is_empty() && hidden.is_empty() && line.length() > 6.0 * TOUCH {
        return vec![(line, kind)];
    }
    let open = line.gaps([&walled[..], &hidden].concat(), 5.0 * TOUCH);
    let clear = line.gaps(walled, 5.0 * TOUCH);
    let abutments = line.gaps(clear, 6.0 * TOUCH).into_iter().map(|span| (span, EdgeKind::Abutment));
    open.into_iter().map(|span| (span, kind)).chain(abutments).map(|(span, kind)| (line.stretch(span), kind)).collect()
}

fn meeting(edge: &Segment, mine: Plane, theirs: Plane) -> Option<EdgeKind> {
    let [arriving, leaving] = [mine, theirs].map(|plane| -plane.gradient.dot(edge.normal()));
    // Judged from the planes, since a short edge's own direction is mostly rounding.
    let is_parallel = |within: f64| {
        mine.gradient.perp_dot(theirs.gradient).abs() <= within * mine.gradient.length() * theirs.gradient.length()
    };
    if mine.gradient.distance(theirs.gradient)
        < SAME_GRADIENT + ROUNDING * mine.gradient.length().min(theirs.gradient.length())
    {
        None
    } else if is_parallel(SAME_GRADIENT) && arriving * leaving > -SAME_GRADIENT * SAME_GRADIENT {
        Some(EdgeKind::Break)
    } else if leaving > arriving {
        Some(EdgeKind::Valley)
    } else if is_parallel(RIDGE_SKEW) && mine.gradient.dot(theirs.gradient) < 0.0 {
        Some(EdgeKind::Ridge)
    } else {
        Some(EdgeKind::Hip)
    }
}
