//! Hidden-line removal, for a view with no perspective. Points are given as x and y on the picture, and z as depth.
//!
//! Guarantee: a line is drawn where the surface that is seen ends, folds or changes its coat, and nowhere else. So the
//! seams between meshes leave no trace.

use super::{Box3, Index, PickByNumber, Plane, Segment, SortByNumber, V2, V3, ring};

/// What lies beside an edge is looked for this far to each side of it.
const BESIDE: f64 = 0.001;
/// Depths that differ by less are the same.
const FLUSH: f64 = 0.004;
/// An edge with nothing within this depth behind it is an outline.
const STANDS_OUT: f64 = 0.35;
/// Shorter lines are left out.
const SHORTEST: f64 = 0.005;
/// A triangle whose normal leans less than this toward the eye is seen edge on.
const EDGE_ON: f64 = 0.002;
/// The cosines of the least fold that is drawn: 2° between flat faces, and 32° on a curved surface.
const FOLDS: [f64; 2] = [0.9994, 0.85];

/// Faces are searched by their areas on the picture, in these ranges.
const TIERS: [[f64; 2]; 3] = [[2.0, f64::INFINITY], [0.1, 2.0], [0.0, 0.1]];

/// One side of a triangle.
struct FaceEdge {
    ends: [V3; 2],
    /// The triangle's place in `faces`.
    face: usize,
}

/// How a line is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It only shades a surface.
    Hatch,
    /// A fold or a shallow step.
    Detail,
    /// Where a surface ends against the sky or well before another.
    Outline,
}

/// What a triangle looks like.
#[derive(Clone, Copy)]
pub struct Finish {
    /// A line parts two surfaces with different ones.
    pub coat: usize,
    /// Whether it is a facet of a curved surface.
    pub is_curved: bool,
}

struct Face {
    /// Wound positively on the picture.
    corners: [V2; 3],
    depth: Plane,
    /// Toward the eye.
    normal: V3,
    finish: Finish,
}

impl Face {
    fn area(&self) -> f64 {
        ring::area(&self.corners).abs()
    }

    fn runs_into(&self, other: &Self) -> bool {
        let is_curved = self.finish.is_curved || other.finish.is_curved;
        self.finish.coat == other.finish.coat && self.normal.dot(other.normal) > FOLDS[usize::from(is_curved)]
    }

    fn span_of(&self, line: &Segment) -> Option<[f64; 2]> {
        let mut sides = (0..3).map(|index| Segment::new(self.corners[index], self.corners[(index + 1) % 3]));
        sides.try_fold([0.0, line.length()], |span, side| line.where_positive(span, side.distance_plane()))
    }
}

/// Triangles on their way into a [`Sight`].
#[derive(Default)]
pub struct Screens {
    faces: Vec<Face>,
    boxes: Vec<Box3>,
    edges: Vec<FaceEdge>,
}

fn rounded(point: V3) -> [i64; 3] {
    (point * 1e4).round().to_array().map(|value| value as i64)
}

impl Screens {
    /// Adds one that hides what is behind it, and has no lines of its own. Returns false if it is seen edge on.
    pub fn add_screen(&mut self, corners @ [a, b, c]: [V3; 3], finish: Finish) -> bool {
        let Some(normal) = (b - a).cross(c - a).try_normalize().filter(|normal| normal.z.abs() > EDGE_ON) else {
            return false;
        };
        let flat = if normal.z > 0.0 { [a, b, c] } else { [a, c, b] }.map(V3::truncate);
        let depth = Plane::through(a.truncate(), a.z, -normal.truncate() / normal.z);
        self.faces.push(Face { corners: flat, depth, normal: normal * -normal.z.signum(), finish });
        self.boxes.push(Box3::around(corners));
        true
    }

    /// Adds one with its edges.
    pub fn add(&mut self, corners: [V3; 3], finish: Finish) {
        if self.add_screen(corners, finish) {
            for index in 0..3 {
                let mut ends = [corners[index], corners[(index + 1) % 3]];
                ends.sort_by_key(|&end| rounded(end));
                self.edges.push(FaceEdge { ends, face: self.faces.len() - 1 });
            }
        }
    }

    /// Readies it for questions.
    pub fn finish(mut self) -> Sight {
        let place_of = |edge: &FaceEdge| edge.ends.map(rounded);
        self.edges.sort_by_cached_key(place_of);
        let mut edges = Vec::new();
        for sharing in self.edges.chunk_by(|a, b| place_of(a) == place_of(b)) {
            let [from, to] = sharing[0].ends;
            let line = Segment::new(from.truncate(), to.truncate());
            // Most edges only divide a surface into triangles, which is quicker to see here.
            let side_of = |face: &Face| line.across(face.corners.into_iter().sum::<V2>() / 3.0) > 0.0;
            let is_inner = match sharing {
                [first, second] => {
                    let [first, second] = [&self.faces[first.face], &self.faces[second.face]];
                    first.runs_into(second) && side_of(first) != side_of(second)
                }
                _ => false,
            };
            if !is_inner && line.length() > SHORTEST {
                edges.push([from, to]);
            }
        }
        let tier = |[least, most]: [f64; 2]| {
            let is_in_tier = |&(number, _): &(u32, Box3)| (least..most).contains(&self.faces[number as usize].area());
            Index::of(&mut (0..).zip(self.boxes.iter().map(|bounds| magnified(*bounds))).filter(is_in_tier))
        };
        Sight { tiers: TIERS.map(tier), faces: self.faces, edges }
    }
}

/// The index rounds boxes outward, by more than the parts of a window measure.
fn magnified(bounds: Box3) -> Box3 {
    let by = V3::new(32.0, 32.0, 1.0);
    Box3 { min: bounds.min * by, max: bounds.max * by }
}

/// Triangles as they are seen from far off.
pub struct Sight {
    faces: Vec<Face>,
    /// From the largest faces to the smallest. Most edges are behind a large one, and then no other is looked at.
    tiers: [Index; TIERS.len()],
    edges: Vec<[V3; 2]>,
}

/// What lies to one side of an edge, in stretches of its line.
#[derive(Default)]
struct Beside<'a> {
    /// The faces that come up to the edge.
    touching: Vec<([f64; 2], &'a Face)>,
    /// Where some face lies not far behind it.
    backed: Vec<[f64; 2]>,
    /// Where some face lies before it.
    hidden: Vec<[f64; 2]>,
}

impl<'a> Beside<'a> {
    /// `probe` runs beside the edge's `line`, and `depth` is the edge's.
    fn note(&mut self, face: &'a Face, line: &Segment, probe: &Segment, depth: Plane) {
        let Some(span) = face.span_of(probe) else { return };
        let in_front = depth - face.depth;
        self.hidden.extend(line.where_positive(span, in_front.raised(-FLUSH)));
        self.touching.extend(line.where_positive(span, in_front.raised(FLUSH)).map(|span| (span, face)));
        self.backed.extend(line.where_positive(span, in_front.raised(STANDS_OUT)));
    }
}

fn holds([from, to]: [f64; 2], along: f64) -> bool {
    (from..=to).contains(&along)
}

impl Sight {
    /// The stretches of an edge that nothing hides, and what lies to its left and to its right.
    fn look_along(&self, [from, to]: [V3; 2]) -> (Vec<[f64; 2]>, [Beside<'_>; 2]) {
        let line = Segment::new(from.truncate(), to.truncate());
        let depth = Plane::through(line.a, from.z, line.direction() * (to.z - from.z) / line.length());
        let mut reach = Box3::around([from, to]).grown(2.0 * BESIDE);
        (reach.min.z, reach.max.z) = (f64::NEG_INFINITY, reach.max.z + STANDS_OUT);
        let mut sides = <[Beside; 2]>::default();
        let probes = [line.shifted(-BESIDE), line.shifted(BESIDE)];
        let mut open = Vec::new();
        for tier in &self.tiers {
            tier.touching(&magnified(reach), &mut |number| {
                let face = &self.faces[number as usize];
                for (side, probe) in sides.iter_mut().zip(&probes) {
                    side.note(face, &line, probe, depth);
                }
            });
            // It shows where it is open to either side, as it is along the rim of a ball.
            let to_either = sides.iter().flat_map(|side| line.gaps(side.hidden.clone(), SHORTEST)).collect();
            open = line.gaps(line.gaps(to_either, 0.0), SHORTEST);
            if open.is_empty() {
                break;
            }
        }
        (open, sides)
    }

    fn add_lines(&self, edge: [V3; 2], lines: &mut Vec<(Weight, Segment)>) {
        let line = Segment::new(edge[0].truncate(), edge[1].truncate());
        let (open, sides) = self.look_along(edge);
        for span in open {
            let touching = sides.iter().flat_map(|side| side.touching.iter().map(|(span, _)| *span));
            let ends = touching.chain(sides.iter().flat_map(|side| side.backed.iter().copied())).flatten();
            let mut stops: Vec<f64> = ends.filter(|&end| holds(span, end)).chain(span).collect();
            stops.sort_by(f64::total_cmp);
            stops.dedup_by(|next, kept| *next - *kept < BESIDE);
            for pair in stops.windows(2) {
                let middle = pair[0].midpoint(pair[1]);
                let seen = |side: usize| {
                    let at = line.shifted([-BESIDE, BESIDE][side]).at(middle);
                    let there = sides[side].touching.iter().filter(|(span, _)| holds(*span, middle));
                    there.map(|(_, face)| *face).min_by_number(|each| each.depth.at(at))
                };
                if seen(0).zip(seen(1)).is_some_and(|(left, right)| left.runs_into(right)) {
                    continue;
                }
                let is_backed = sides.iter().all(|side| side.backed.iter().any(|&span| holds(span, middle)));
                let weight = if is_backed { Weight::Detail } else { Weight::Outline };
                lines.push((weight, line.stretch([pair[0], pair[1]])));
            }
        }
    }

    /// All that can be seen of its edges, and of some more lines that lie on its faces. Pieces of one line are joined.
    pub fn lines(&self, hatching: &[[V3; 2]]) -> Vec<(Weight, Segment)> {
        let mut lines = Vec::new();
        self.edges.iter().for_each(|&edge| self.add_lines(edge, &mut lines));
        for &ends in hatching {
            let line = Segment::new(ends[0].truncate(), ends[1].truncate());
            if line.length() > SHORTEST {
                lines.extend(self.look_along(ends).0.into_iter().map(|span| (Weight::Hatch, line.stretch(span))));
            }
        }
        joined(lines)
    }

    /// Whether nothing is in front of a point.
    pub fn shows(&self, point: V3) -> bool {
        let half = V3::X * SHORTEST;
        !self.look_along([point - half, point + half]).0.is_empty()
    }
}

fn joined(mut lines: Vec<(Weight, Segment)>) -> Vec<(Weight, Segment)> {
    /// No wall or roof is square to this, so lines that are alike point alike.
    const FORWARD: V2 = V2::new(1.0, 0.2137);
    for (_, line) in lines.iter_mut().filter(|(_, line)| line.direction().dot(FORWARD) < 0.0) {
        *line = line.reversed();
    }
    let carrier = |(weight, line): &(Weight, Segment)| {
        let place = [line.direction().x * 1e4, line.direction().y * 1e4, line.across(V2::ZERO) * 500.0];
        (*weight, place.map(|value| value.round() as i64))
    };
    lines.sort_by_number(|(_, line)| line.a.dot(line.direction()));
    lines.sort_by_cached_key(carrier);
    lines.dedup_by(|(weight, next), (kept_weight, kept)| {
        let is_along = next.direction().dot(kept.direction()) > 0.9999 && kept.across(next.b).abs() < 2.0 * BESIDE;
        let goes_on = weight == kept_weight && is_along && kept.distance(next.a) < SHORTEST;
        if goes_on && kept.along(next.b) > kept.length() {
            kept.b = next.b;
        }
        goes_on
    });
    lines.retain(|(_, line)| line.length() > SHORTEST);
    lines
}
