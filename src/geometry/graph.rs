//! The planar graph of a set of segments, and the faces it encloses. The segments' order plays no part.

use super::tolerance::TOUCH;
use super::{Region, Ring, Segment, SortByNumber, V2, ring};
use std::collections::BTreeMap;

/// A loop of half edges, and then any holes in it.
struct Outline {
    /// Within its first ring. It is negative for the outside of an island.
    area: f64,
    rings: Vec<Ring>,
    halves: Vec<usize>,
}

/// A stretch between two neighbouring nodes.
#[derive(Clone, Debug)]
pub struct Edge {
    /// Indices into the graph's nodes, the lower first.
    pub nodes: [usize; 2],
    /// The segments that run along it.
    pub sources: Vec<usize>,
}

/// An enclosed area. Edges that have it on both sides are no part of its outline.
#[derive(Clone, Debug)]
pub struct Face {
    pub region: Region,
    pub edges: Vec<usize>,
}

/// Segments, split wherever they meet or cross.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// The ends and crossings, merged where they touch and sorted by x.
    pub nodes: Vec<V2>,
    /// At most one between any two nodes, however many segments run there.
    pub edges: Vec<Edge>,
}

impl Graph {
    /// Segments and nodes further than this from a segment have no say in how it is split.
    pub const REACH: f64 = 4.0 * TOUCH;

    /// Each edge's `sources` are indices into `segments`.
    pub fn new(segments: &[Segment]) -> Self {
        Self::with_nodes(segments, find_nodes(segments, None))
    }

    /// The part of the graph that lies along one of the segments. The others need only be those that come near it.
    pub fn along(segments: &[Segment], focus: Segment) -> Self {
        Self::with_nodes(segments, find_nodes(segments, Some(focus)))
    }

    fn with_nodes(segments: &[Segment], nodes: Vec<V2>) -> Self {
        let mut edges: BTreeMap<[usize; 2], Vec<usize>> = BTreeMap::new();
        for (source, segment) in segments.iter().enumerate() {
            let reach = segment.bounds().grown(TOUCH);
            let near =
                nodes.partition_point(|node| node.x < reach.min.x)..nodes.partition_point(|node| node.x <= reach.max.x);
            let mut stops: Vec<usize> =
                near.filter(|&i| reach.contains(nodes[i]) && segment.distance(nodes[i]) < TOUCH * 0.99).collect();
            stops.sort_by_number(|&stop| segment.along(nodes[stop]));
            for pair in stops.windows(2) {
                edges.entry([pair[0].min(pair[1]), pair[0].max(pair[1])]).or_default().push(source);
            }
        }
        Self { nodes, edges: edges.into_iter().map(|(nodes, sources)| Edge { nodes, sources }).collect() }
    }

    /// The line of the edge with this index, from its lower node to its higher.
    pub fn segment(&self, edge: usize) -> Segment {
        let [a, b] = self.edges[edge].nodes;
        Segment::new(self.nodes[a], self.nodes[b])
    }

    /// The faces enclosed by the edges that `encloses` accepts.
    pub fn faces(&self, encloses: &dyn Fn(&Edge) -> bool) -> Vec<Face> {
        let mut used: Vec<bool> = self.edges.iter().map(encloses).collect();
        // An edge walked both ways in one loop dangles, or only bridges two outlines.
        for mut walk in self.loops(&used) {
            walk.sort();
            for pair in walk.windows(2) {
                let are_halves_of_one_edge = pair[0] ^ 1 == pair[1];
                if are_halves_of_one_edge {
                    used[pair[0] / 2] = false;
                }
            }
        }
        let outlines = self.loops(&used).into_iter().map(|halves| {
            let ring: Ring = halves.iter().map(|&half| self.half_edge(half).a).collect();
            Outline { area: ring::area(&ring), rings: vec![ring], halves }
        });
        let (mut faces, islands): (Vec<Outline>, Vec<Outline>) = outlines.partition(|outline| outline.area > 0.0);
        // An island is a hole in the smallest face that lies round it.
        faces.sort_by_number(|face| face.area);
        for island in islands {
            let beside = self.half_edge(island.halves[0]).shifted(TOUCH / 10.0).middle();
            if let Some(face) = faces.iter_mut().find(|face| ring::contains(&face.rings[0], beside)) {
                face.rings.extend(island.rings);
                face.halves.extend(island.halves);
            }
        }
        let faces = faces.into_iter().map(|Outline { rings, halves, .. }| Face {
            region: Self::area_within(rings),
            edges: halves.iter().map(|half| half / 2).collect(),
        });
        faces.filter(|face| !face.region.is_empty()).collect()
    }

    /// A face from its outline and its holes, without the nodes that are no corners.
    pub fn area_within(mut rings: Vec<Ring>) -> Region {
        rings.iter_mut().for_each(|ring| ring::tidy(ring, TOUCH));
        Region::filled(&rings)
    }

    /// Half edge `2e` runs along edge `e`, and `2e + 1` against it.
    fn half_edge(&self, half: usize) -> Segment {
        let segment = self.segment(half / 2);
        if half.is_multiple_of(2) { segment } else { segment.reversed() }
    }

    fn loops(&self, used: &[bool]) -> Vec<Vec<usize>> {
        let mut leaving = vec![Vec::new(); self.nodes.len()];
        let mut unwalked: Vec<bool> = (0..self.edges.len() * 2).map(|half| used[half / 2]).collect();
        for half in (0..unwalked.len()).filter(|&half| unwalked[half]) {
            leaving[self.edges[half / 2].nodes[half % 2]]
                .push((super::angle_of(self.half_edge(half).direction()), half));
        }
        let mut next = vec![0; unwalked.len()];
        for fan in &mut leaving {
            fan.sort_by_number(|(angle, _)| *angle);
            for i in 0..fan.len() {
                next[fan[(i + 1) % fan.len()].1 ^ 1] = fan[i].1;
            }
        }
        let mut loops = Vec::new();
        for start in 0..unwalked.len() {
            let mut half = start;
            let mut walk = Vec::new();
            while std::mem::take(&mut unwalked[half]) {
                walk.push(half);
                half = next[half];
            }
            loops.extend((!walk.is_empty()).then_some(walk));
        }
        loops
    }
}

fn by_position(a: &V2, b: &V2) -> std::cmp::Ordering {
    a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y))
}

/// Ends and crossings, merged where they touch and sorted by x.
fn find_nodes(segments: &[Segment], focus: Option<Segment>) -> Vec<V2> {
    let is_wanted = |point: &V2| focus.is_none_or(|focus| focus.distance(*point) < Graph::REACH);
    let mut sorted: Vec<Segment> =
        segments.iter().map(|s| if by_position(&s.a, &s.b).is_le() { *s } else { s.reversed() }).collect();
    sorted.sort_by(|s, t| by_position(&s.a, &t.a).then(by_position(&s.b, &t.b)));
    let mut candidates: Vec<V2> = sorted.iter().flat_map(|segment| [segment.a, segment.b]).filter(is_wanted).collect();
    for (i, segment) in sorted.iter().enumerate() {
        let reach = segment.bounds();
        for other in sorted[i + 1..].iter().take_while(|other| other.a.x <= segment.b.x) {
            if !reach.touches(&other.bounds()) || segment.a == other.a || segment.b == other.b || segment.b == other.a {
                continue;
            }
            // Where an end already touches the other segment, that end is the node.
            let ends_on = |s: &Segment, t: &Segment| t.distance(s.a).min(t.distance(s.b)) < TOUCH * 0.99;
            let crossing = segment.crossing(other).filter(is_wanted);
            candidates.extend(crossing.filter(|_| !ends_on(segment, other) && !ends_on(other, segment)));
        }
    }
    // They are kept sorted, so that those that a point may touch lie side by side.
    let mut nodes: Vec<V2> = Vec::new();
    for point in candidates {
        let first = nodes.partition_point(|node| node.x < point.x - TOUCH);
        let mut near = nodes[first..].iter().take_while(|node| node.x < point.x + TOUCH);
        if !near.any(|node| node.distance(point) < TOUCH * 0.99) {
            nodes.insert(nodes.partition_point(|node| by_position(node, &point).is_lt()), point);
        }
    }
    nodes
}
