//! Says what each stretch of a slope's border is, by looking at what lies beside it.

use super::bend::CREASE;
use super::{EdgeKind, RoofBody, Slope};
use crate::geometry::tolerance::{ON_LINE, PROBE, SLIVER, TOUCH};
use crate::geometry::{Plane, Prism, Rect, Segment, SortByNumber};

/// Gradients that differ by less are equal.
const SAME_GRADIENT: f64 = 1e-4;
/// How far, in radians, rounding to millimetres can turn a short edge. Slopes that differ by less are one plane.
const ROUNDING: f64 = 0.004;
/// A surveyed house's walls are never quite parallel. Within this sine (2°) its ridge is still a ridge, and its eave an eave.
const RIDGE_SKEW: f64 = 0.035;
/// Rounding to millimetres makes no slope wider than this.
const HAIR: f64 = 0.01;
/// Two slopes of one roof that lie closer than this have nothing between them.
const SEAM: f64 = SLIVER + ON_LINE;
/// The cosine of the angle (9°) within which the two halves of a barrel run into each other without a ridge.
const SMOOTH_CROWN: f64 = 0.988;

#[derive(Clone, Copy)]
pub(super) enum Beside {
    /// A slope of this roof that meets it flush.
    Own,
    /// A slope of another roof whose top meets it flush.
    Other { thickness: f64 },
    /// A slope of this roof that would meet it flush, but for a crack that rounding has left.
    Crack,
    /// A slope of this roof at another height.
    Step,
    /// The open air, or a wall.
    Nothing,
}

pub(super) struct Stretch {
    pub line: Segment,
    pub beside: Beside,
    /// None where there is nothing to measure: a seam within one plane, or a step's two edges, measured apart.
    pub kind: Option<EdgeKind>,
}

impl Stretch {
    /// Whether another slope meets it flush.
    pub fn is_shared(&self) -> bool {
        matches!(self.beside, Beside::Own | Beside::Other { .. } | Beside::Crack)
    }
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

/// An edge of a slope that lies near the one in hand.
struct Neighbour<'a> {
    roof: &'a RoofBody,
    slope: &'a Slope,
    edge: Segment,
}

/// The whole border of a slope, edge by edge. The roofs near it include its own.
pub(super) fn border(body: &RoofBody, slope: &Slope, near: &[&RoofBody]) -> Vec<Stretch> {
    let reach = slope.region.bounds().grown(HAIR);
    let mut neighbours = Vec::new();
    for &roof in near {
        for other in roof.kept.iter().filter(|other| other.region.bounds().touches(&reach)) {
            for edge in other.region.edges().filter(|edge| edge.bounds().touches(&reach)) {
                neighbours.push(Neighbour { roof, slope: other, edge });
            }
        }
    }
    let mut stretches = Vec::new();
    slope.region.edges().for_each(|edge| add_stretches(edge, body, slope, &neighbours, &mut stretches));
    stretches
}

/// The stretches of one edge that adjoin other slopes, and the rest.
fn add_stretches(
    edge: Segment,
    body: &RoofBody,
    slope: &Slope,
    neighbours: &[Neighbour],
    stretches: &mut Vec<Stretch>,
) {
    let top = body.top_of(slope);
    let first = stretches.len();
    let mut taken = Vec::<[f64; 2]>::new();
    for (whole, &Neighbour { roof: other, slope: theirs, edge: their_edge }) in facing(edge, body, slope, neighbours) {
        let is_apart = |&[from, to]: &[f64; 2]| to < whole[0] + PROBE || from > whole[1] - PROBE;
        let spans = if taken.iter().all(is_apart) {
            vec![whole]
        } else {
            edge.gaps([&taken[..], &[[0.0, whole[0]], [whole[1], edge.length()]]].concat(), PROBE)
        };
        for span in spans {
            let line = edge.stretch(span);
            let difference = other.top_of(theirs) - top;
            let is_own = other.is(body);
            let (low, high) = difference.range([line.a, line.b]);
            if low.abs().max(high.abs()) < TOUCH + 2.0 * PROBE * difference.gradient.length() {
                if !is_own {
                    let beside = Beside::Other { thickness: other.makeup.thickness };
                    stretches.push(Stretch { line, beside, kind: meeting(&edge, top, theirs.under) });
                } else if their_edge.distance(line.middle()) > SEAM {
                    // A hair of another slope may lie between them.
                    stretches.push(Stretch { line, beside: Beside::Crack, kind: own_meeting(&edge, slope, theirs) });
                } else if body.outline.is_empty() {
                    stretches.push(Stretch { line, beside: Beside::Own, kind: own_meeting(&edge, slope, theirs) });
                } else {
                    stretches.extend(past_hairs(line, body, [slope, theirs], neighbours));
                }
            } else if is_own {
                stretches.push(Stretch { line, beside: Beside::Step, kind: None });
            } else {
                continue;
            }
            taken.push(span);
        }
    }
    stretches[first..].sort_by_number(|stretch| edge.along(stretch.line.a));
    for line in edge.gaps(taken, PROBE).into_iter().map(|span| edge.stretch(span)) {
        let cracks = cracks_along(line, body, slope, neighbours);
        let open = line.gaps(cracks.iter().map(|(span, _)| *span).collect(), PROBE);
        stretches.extend(cracks.into_iter().map(|(span, kind)| Stretch {
            line: line.stretch(span),
            beside: Beside::Crack,
            kind,
        }));
        stretches.extend(open.into_iter().map(|span| Stretch {
            line: line.stretch(span),
            beside: Beside::Nothing,
            kind: None,
        }));
    }
}

/// Two overhangs that just meet across a notch may be parted by a hair once the outline is turned.
fn cracks_along(
    line: Segment,
    body: &RoofBody,
    slope: &Slope,
    neighbours: &[Neighbour],
) -> Vec<([f64; 2], Option<EdgeKind>)> {
    const CRACK: f64 = 4.0 * TOUCH;
    let is_opposite = |other: &&Neighbour| {
        let is_flush = || (other.slope.under - slope.under).at(other.edge.nearest(line.middle())).abs() < HAIR;
        other.roof.is(body)
            && other.slope.under.gradient.dot(slope.under.gradient) < 0.0
            && other.edge.direction().dot(line.direction()) < -0.99
            && is_flush()
    };
    let opposite = neighbours.iter().filter(|_| !body.outline.is_empty()).filter(is_opposite);
    opposite
        .filter_map(|other| Some((line.overlap(&other.edge, CRACK)?, own_meeting(&line, slope, other.slope))))
        .collect()
}

/// The edges that run back along one, each with its stretch of that. Beside a slope as thin as a hair the one beyond
/// is in reach too, so the nearest come first, and of two as near the roof's own.
fn facing<'a>(
    edge: Segment,
    body: &RoofBody,
    slope: &Slope,
    neighbours: &'a [Neighbour<'a>],
) -> Vec<([f64; 2], &'a Neighbour<'a>)> {
    let mut found = Vec::new();
    for neighbour in neighbours.iter().filter(|other| (other.edge.b - other.edge.a).dot(edge.b - edge.a) < 0.0) {
        let Some(span) = edge.overlap(&neighbour.edge, PROBE) else { continue };
        let gap = -neighbour.edge.across(edge.stretch(span).middle());
        // The far side of the slope's own hair is behind the edge, and not before it.
        if !std::ptr::eq(neighbour.slope, slope) || gap >= 0.0 {
            let handicap = if neighbour.roof.is(body) { 0.0 } else { SEAM };
            found.push((gap.abs() + handicap, span, neighbour));
        }
    }
    found.sort_by_number(|(gap, ..)| *gap);
    found.into_iter().map(|(_, span, neighbour)| (span, neighbour)).collect()
}

/// A stretch between two slopes of an auto roof. Rounding a turned outline can leave a slope, or the tail of one, as
/// thin as a hair. That has no edges of its own, and the slopes on either side of it count as meeting.
fn past_hairs(line: Segment, body: &RoofBody, [slope, theirs]: [&Slope; 2], neighbours: &[Neighbour]) -> Vec<Stretch> {
    let stretch = |line: Segment, kind| Stretch { line, beside: Beside::Own, kind };
    let own = || neighbours.iter().filter(|neighbour| neighbour.roof.is(body));
    let is_far_side = |other: &&Neighbour| {
        let is_facing = other.edge.direction().dot(line.direction()) < 0.0;
        std::ptr::eq(other.slope, if is_facing { slope } else { theirs })
    };
    let far_sides = own().filter(is_far_side).filter_map(|other| line.overlap(&other.edge, HAIR));
    let hairs: Vec<[f64; 2]> = far_sides.collect();
    let usual = own_meeting(&line, slope, theirs);
    if hairs.is_empty() {
        return vec![stretch(line, usual)];
    }
    let clear = line.gaps(hairs, 0.0);
    let mut stretches: Vec<Stretch> = clear.iter().map(|&span| stretch(line.stretch(span), usual)).collect();
    for thin in line.gaps(clear, 0.0).into_iter().map(|span| line.stretch(span)) {
        let is_hair = !slope.region.contains(thin.shifted(HAIR).middle());
        // More than one slope may lie beyond it.
        let mut met: Vec<[f64; 2]> = Vec::new();
        for beyond in body.kept.iter().filter(|_| !is_hair) {
            for span in beyond.region.spans(&thin.shifted(-HAIR)) {
                stretches.push(stretch(thin.stretch(span), own_meeting(&line, slope, beyond)));
                met.push(span);
            }
        }
        stretches.extend(thin.gaps(met, PROBE).into_iter().map(|span| stretch(thin.stretch(span), None)));
    }
    stretches.sort_by_number(|stretch| line.along(stretch.line.a));
    stretches
}

/// The facets of a curved slope have no edges between them, and nor has the straight slope that it runs on into.
fn own_meeting(edge: &Segment, mine: &Slope, theirs: &Slope) -> Option<EdgeKind> {
    let is_one_slope = mine.skin.is_some() && mine.face == theirs.face;
    let is_gentle = || {
        let turn = mine.under.gradient.normalize_or_zero().dot(theirs.under.gradient.normalize_or_zero());
        let is_same_way = is_one_slope || turn > 0.97;
        is_same_way && mine.under.normal().dot(theirs.under.normal()) > libm::cos(CREASE)
    };
    let are_opposite = mine.skin.is_some() && mine.under.gradient.dot(theirs.under.gradient) < 0.0;
    let is_crown = are_opposite && mine.under.normal().dot(theirs.under.normal()) > SMOOTH_CROWN;
    if is_crown || ((is_one_slope || mine.is_round() || theirs.is_round()) && is_gentle()) {
        return None;
    }
    match meeting(edge, mine.under, theirs.under) {
        // Near the point of a cone, facets from all round it touch.
        Some(_) if is_one_slope && edge.length() < 2.0 * HAIR => None,
        Some(EdgeKind::Hip) if is_one_slope => Some(EdgeKind::Ridge),
        kind => kind,
    }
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
    let kind = if top.gradient.dot(line.direction()).abs() > SAME_GRADIENT + RIDGE_SKEW * top.gradient.length() {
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
