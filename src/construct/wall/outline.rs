//! The plan of the wall on one edge, with its share of each joint.

use crate::construct::kept::{Job, Name};
use crate::construct::net::{self, Edge, Step, on_floor};
use crate::construct::tables::EDGES;
use crate::geometry::{Region, Segment, Stroke, V2, mitre};
use std::cmp::Reverse;

/// A facet may be shorter than a mitre, so the walls that it meets take it to go on for this many of its thicknesses.
const FACET_REACH: f64 = 8.0;

/// An edge that is shorter than this many of its thicknesses may have no room for its mitres.
pub(super) const STUB: f64 = 3.0;

/// Of two edges of one height that overlap, the one that comes later here is built.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Facet,
    Stub,
    Mitred,
}

impl Claim {
    fn of(edge: &Edge) -> Self {
        if edge.wall.line.is_arc() {
            Self::Facet
        } else if edge.line.length() < STUB * edge.wall.thickness.get() {
            Self::Stub
        } else {
            Self::Mitred
        }
    }
}

/// The outline of the wall on an edge, if every wall were this much thicker on each side.
pub(super) fn outline_of(job: &Job, edge: &Edge, extra: f64) -> Region {
    outline_among(job, edge, extra, &|_| true)
}

/// The same, if only some of the edges had a wall on them.
pub(super) fn outline_among(job: &Job, edge: &Edge, extra: f64, has_wall: &dyn Fn(&Edge) -> bool) -> Region {
    let own = whole_outline(job, edge, extra, has_wall);
    // The edges at the two ends of a stub can overlap each other.
    let ends_at_stub =
        |node: V2| net::leaving(job, edge.storey, node).iter().any(|arm| Claim::of(arm.edge) == Claim::Stub);
    if Claim::of(edge) == Claim::Mitred && !ends_at_stub(edge.line.a) && !ends_at_stub(edge.line.b) {
        return own;
    }
    let rank =
        |edge: &Edge| (edge.wall.height, Claim::of(edge), Reverse(Name::of_element(edge.wall.owner, edge.wall.id)));
    let reach = edge.wall.thickness.get() + extra;
    let near = job.near(EDGES, on_floor(job, edge.storey, own.bounds().grown(reach))).into_iter();
    let stronger = near.filter(|other| other.storey == edge.storey && rank(other) > rank(edge));
    let stronger = stronger.filter(|other| has_wall(other) && !goes_on_from(other, edge));
    own.minus_all(&stronger.map(|other| whole_outline(job, other, extra, has_wall)).collect::<Vec<_>>())
}

/// Whether two edges are facets of one circle, and as thick and as high, so that they need no joint.
fn goes_on_from(edge: &Edge, other: &Edge) -> bool {
    let (mine, theirs) = (edge.wall, other.wall);
    (mine.height, mine.thickness) == (theirs.height, theirs.thickness) && mine.line.shares_circle(&theirs.line)
}

fn whole_outline(job: &Job, edge: &Edge, extra: f64, has_wall: &dyn Fn(&Edge) -> bool) -> Region {
    let leaving = |node: V2| {
        let arms = arms_for(job, edge, node).into_iter().filter(|step| has_wall(step.edge));
        arms.map(|step| stroke(step, extra)).collect()
    };
    let own = Step { edge, line: edge.line };
    if !edge.wall.line.is_arc() {
        return mitre(stroke(own, extra), &leaving);
    }
    // Facets meet along the arc's radii.
    let (arc, half_width) = (edge.wall.line, edge.wall.thickness.get() / 2.0 + extra);
    let rib = |end: V2| Segment::new(end - arc.normal_at(end) * half_width, end + arc.normal_at(end) * half_width);
    let (start, end) = (rib(edge.line.a), rib(edge.line.b));
    let mut parts = vec![Region::simple(vec![start.a, end.a, end.b, start.b])];
    for step in [own, Step { edge, line: edge.line.reversed() }] {
        let arms = net::leaving(job, edge.storey, step.line.a);
        let is_corner = arms.iter().filter(|arm| goes_on_from(arm.edge, edge)).count() < 2;
        if is_corner && arms.len() > 1 {
            // The outside of a corner lies past the last radius.
            let past = rib(step.line.a).distance_plane();
            let past = if past.at(step.line.b) > 0.0 { -past } else { past };
            parts.push(mitre(stroke(step, extra), &leaving).where_positive(past));
        }
    }
    if parts.len() == 1 { parts.remove(0) } else { Region::welded(&parts) }
}

/// What an edge is mitred with at a node. Straight walls that meet there close the joint by themselves.
fn arms_for<'a>(job: &Job<'a>, edge: &Edge, node: V2) -> Vec<Step<'a>> {
    let mut arms = net::leaving(job, edge.storey, node);
    let is_peer = |arm: &Step| arm.edge.wall.height == edge.wall.height;
    let straight_peers = arms.iter().filter(|arm| is_peer(arm) && !arm.edge.wall.line.is_arc()).count();
    if straight_peers > 1 && !edge.wall.line.is_arc() {
        arms.retain(|arm| !is_peer(arm) || !arm.edge.wall.line.is_arc());
    }
    arms
}

fn stroke(Step { edge, line }: Step, extra: f64) -> Stroke {
    let (wall, half_width) = (edge.wall, edge.wall.thickness.get() / 2.0 + extra);
    let line = if wall.line.is_arc() { Segment::new(line.a, line.at(FACET_REACH * 2.0 * half_width)) } else { line };
    Stroke { line, half_width, rank: wall.height.0.into() }
}
