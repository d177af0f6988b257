//! Outlines for thick lines that meet: each gets its share of every joint.

use super::{Region, Ring, Segment, SortByNumber, V2, ring};

/// A sharp corner is cut off this many half widths from its node.
const MITRE_LIMIT: f64 = 3.0;

/// A thick line.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Its centre line.
    pub line: Segment,
    /// From the centre line to either side.
    pub half_width: f64,
    /// Only strokes of one rank mitre. A lower one butts against a higher.
    pub rank: i64,
}

impl Stroke {
    /// The same from its other end.
    pub fn reversed(self) -> Self {
        Self { line: self.line.reversed(), ..self }
    }
}

/// The outline of one stroke. Free ends stop square. `leaving` gives every stroke that ends at a point, this one too,
/// each turned so that it starts there.
pub fn mitre(stroke: Stroke, leaving: &dyn Fn(V2) -> Vec<Stroke>) -> Region {
    let joints_of = |stroke: Stroke| {
        [stroke.line.a, stroke.line.b].map(|end| {
            let mut arms = leaving(end);
            arms.sort_by_number(|arm| super::angle_of(arm.line.direction()));
            arms
        })
    };
    let joints = joints_of(stroke);
    let higher = joints.iter().flatten().filter(|other| other.rank > stroke.rank);
    let higher: Vec<Region> = higher.map(|&other| whole_outline(other, &joints_of(other))).collect();
    whole_outline(stroke, &joints).minus_all(&higher)
}

fn whole_outline(stroke: Stroke, [start, end]: &[Vec<Stroke>; 2]) -> Region {
    let mut outline = end_outline(&stroke, start);
    outline.extend(end_outline(&stroke.reversed(), end));
    ring::tidy(&mut outline, super::tolerance::ON_LINE);
    if outline.len() == 4 && ring::is_convex(&outline) { Region::simple(outline) } else { Region::filled([&outline]) }
}

/// The corners round one end, from the normal's side to the other.
fn end_outline(arm: &Stroke, joint: &[Stroke]) -> Ring {
    let peers: Vec<&Stroke> = joint.iter().filter(|other| other.rank == arm.rank).collect();
    if peers.len() <= 1 {
        // The highest stroke takes the whole corner, so lower ones have something to butt against.
        let is_highest = joint.iter().all(|other| other.rank <= arm.rank);
        let reach = |other: &Stroke| other.half_width * other.line.direction().perp_dot(arm.line.direction()).abs();
        let past = if is_highest { joint.iter().map(reach).fold(0.0, f64::max) } else { 0.0 };
        return [arm.half_width, -arm.half_width].map(|y| arm.line.frame().place(V2::new(-past, y))).to_vec();
    }
    let place = peers.iter().position(|peer| peer.line == arm.line).unwrap_or(0);
    let mut outline = corner(arm, peers[(place + 1) % peers.len()], 1.0);
    outline.push(arm.line.a);
    outline.extend(corner(arm, peers[(place + peers.len() - 1) % peers.len()], -1.0).into_iter().rev());
    outline
}

/// Where `arm`'s face on `side` ends against its neighbour there.
fn corner(arm: &Stroke, neighbour: &Stroke, side: f64) -> Ring {
    let mine = arm.line.shifted(side * arm.half_width);
    let theirs = neighbour.line.shifted(-side * neighbour.half_width);
    let limit = MITRE_LIMIT * arm.half_width.max(neighbour.half_width);
    let is_outside = side * mine.direction().perp_dot(theirs.direction()) < 0.0;
    let Some([along_mine, along_theirs]) = mine.line_crossing(&theirs) else { return vec![mine.a] };
    let fits = |share: f64, face: &Segment| share * face.length() >= -limit && share <= 0.5;
    if fits(along_mine, &mine) && fits(along_theirs, &theirs) {
        vec![mine.a.lerp(mine.b, along_mine)]
    } else if is_outside {
        let sharpness = mine.direction().dot(theirs.direction()).max(0.0);
        let my_end = mine.at(-arm.half_width * sharpness);
        let their_end = theirs.at(-neighbour.half_width * sharpness);
        vec![my_end, my_end.midpoint(their_end)]
    } else {
        vec![mine.a]
    }
}
