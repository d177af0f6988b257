//! Outlines for thick lines that meet: each gets its share of every joint.

use super::{Region, Ring, Segment, V2, ring};
use std::collections::BTreeMap;

/// A sharp corner is cut off this many half widths from its node.
const MITRE_LIMIT: f64 = 3.0;

/// A thick line between two numbered nodes.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Its centre line.
    pub line: Segment,
    /// The numbers of the nodes at `line.a` and `line.b`. Strokes that share a number meet there.
    pub nodes: [usize; 2],
    /// From the centre line to either side.
    pub half_width: f64,
    /// Only strokes of one rank mitre. A lower one butts against a higher.
    pub rank: i64,
}

/// A stroke seen from one of its nodes.
#[derive(Clone, Copy)]
struct Arm {
    stroke: usize,
    end: usize,
    line: Segment,
    half_width: f64,
    rank: i64,
}

/// The outline of each stroke. Free ends stop square at their node.
pub fn mitre(strokes: &[Stroke]) -> Vec<Region> {
    let mut joints: BTreeMap<usize, Vec<Arm>> = BTreeMap::new();
    for (index, &Stroke { line, nodes, half_width, rank }) in strokes.iter().enumerate() {
        for (end, line) in [line, line.reversed()].into_iter().enumerate() {
            joints.entry(nodes[end]).or_default().push(Arm { stroke: index, end, line, half_width, rank });
        }
    }
    let mut ends = vec![[Ring::new(), Ring::new()]; strokes.len()];
    let mut higher = vec![Vec::new(); strokes.len()];
    for arms in joints.values_mut() {
        arms.sort_by(|a, b| super::angle_of(a.line.direction()).total_cmp(&super::angle_of(b.line.direction())));
        for arm in arms.iter() {
            ends[arm.stroke][arm.end] = end_outline(arm, arms);
            higher[arm.stroke].extend(arms.iter().filter(|other| other.rank > arm.rank).map(|other| other.stroke));
        }
    }
    let outlines: Vec<Region> = ends
        .iter()
        .map(|ends| {
            let mut outline = ends.concat();
            ring::tidy(&mut outline, super::tolerance::ON_LINE);
            if outline.len() == 4 && ring::is_convex(&outline) {
                Region::simple(outline)
            } else {
                Region::filled([&outline])
            }
        })
        .collect();
    outlines
        .iter()
        .zip(higher)
        .map(|(outline, higher)| outline.minus_all(higher.iter().map(|&i| &outlines[i])))
        .collect()
}

/// The corners round one end, from the normal's side to the other.
fn end_outline(arm: &Arm, joint: &[Arm]) -> Ring {
    let peers: Vec<&Arm> = joint.iter().filter(|other| other.rank == arm.rank).collect();
    if peers.len() == 1 {
        // The highest stroke takes the whole corner, so lower ones have something to butt against.
        let is_highest = joint.iter().all(|other| other.rank <= arm.rank);
        let reach = |other: &Arm| other.half_width * other.line.direction().perp_dot(arm.line.direction()).abs();
        let past = if is_highest { joint.iter().map(reach).fold(0.0, f64::max) } else { 0.0 };
        return [arm.half_width, -arm.half_width].map(|y| arm.line.frame().place(V2::new(-past, y))).to_vec();
    }
    let place = peers.iter().position(|peer| peer.stroke == arm.stroke).unwrap_or(0);
    let mut outline = corner(arm, peers[(place + 1) % peers.len()], 1.0);
    outline.push(arm.line.a);
    outline.extend(corner(arm, peers[(place + peers.len() - 1) % peers.len()], -1.0).into_iter().rev());
    outline
}

/// Where `arm`'s face on `side` ends against its neighbour there.
fn corner(arm: &Arm, neighbour: &Arm, side: f64) -> Ring {
    let (mine, theirs) =
        (arm.line.shifted(side * arm.half_width), neighbour.line.shifted(-side * neighbour.half_width));
    let limit = MITRE_LIMIT * arm.half_width.max(neighbour.half_width);
    let is_outside = side * mine.direction().perp_dot(theirs.direction()) < 0.0;
    let Some([along_mine, along_theirs]) = mine.line_crossing(&theirs) else { return vec![mine.a] };
    let fits = |share: f64, face: &Segment| share * face.length() >= -limit && share <= 0.5;
    if fits(along_mine, &mine) && fits(along_theirs, &theirs) {
        vec![mine.a.lerp(mine.b, along_mine)]
    } else if is_outside {
        let sharpness = mine.direction().dot(theirs.direction()).max(0.0);
        let (my_end, their_end) = (mine.at(-arm.half_width * sharpness), theirs.at(-neighbour.half_width * sharpness));
        vec![my_end, my_end.midpoint(their_end)]
    } else {
        vec![mine.a]
    }
}
