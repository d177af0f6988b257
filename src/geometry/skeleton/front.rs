//! The moving front. On a grid many events fall on one point at one time, so an event is not a kind
//! (edge, split) but a place: everything there is gathered, sorted by angle and reconnected in one step.

use crate::geometry::SortByNumber;
use crate::geometry::{Rect, Ring, Segment, V2, angle_of};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Directions whose cross product is smaller are parallel.
const PARALLEL: f64 = 1e-10;

/// The line that an edge of the outline moves on.
pub struct Line {
    direction: V2,
    normal: V2,
    offset: f64,
    speed: f64,
}

impl Line {
    pub fn new(edge: Segment, speed: f64) -> Self {
        Self { direction: edge.direction(), normal: edge.normal(), offset: edge.normal().dot(edge.a), speed }
    }

    /// How far ahead of the line a point is at a time.
    pub fn gap(&self, point: V2, time: f64) -> f64 {
        self.normal.dot(point) - self.offset - self.speed * time
    }
}

/// Part of a face's boundary, between two nodes.
#[derive(Clone, Copy)]
pub struct Arc {
    pub from: usize,
    pub to: usize,
}

/// Nodes as a place and a time, and the arcs round each line's face.
pub struct Trace {
    pub nodes: Vec<(V2, f64)>,
    pub arcs: Vec<Vec<Arc>>,
}

#[derive(Clone, Copy)]
struct Vertex {
    previous: usize,
    next: usize,
    arriving: usize,
    leaving: usize,
    born: usize,
    origin: V2,
    since: f64,
    velocity: V2,
    is_alive: bool,
}

impl Vertex {
    fn at(&self, time: f64) -> V2 {
        self.origin + self.velocity * (time - self.since)
    }
}

/// A time and what happens then; the earliest is the greatest, for the heap.
#[derive(Clone, Copy, PartialEq)]
struct Event {
    time: f64,
    vertex: usize,
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    MeetsNext(usize),
    HitsLine(usize),
}

impl Eq for Event {}

impl Ord for Event {
    fn cmp(&self, other: &Self) -> Ordering {
        other.time.total_cmp(&self.time)
    }
}

impl PartialOrd for Event {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An edge that goes on from an event's place, and the vertex at its far end.
#[derive(Clone, Copy)]
struct Spoke {
    line: usize,
    far: usize,
    leaves: bool,
    angle: f64,
}

pub struct Front<'a> {
    lines: &'a [Line],
    merge: f64,
    field: Rect,
    vertices: Vec<Vertex>,
    alive: Vec<usize>,
    /// For each line, the vertices at which one of its edges has started.
    starts: Vec<Vec<usize>>,
    /// For each reflex vertex, the lines in its way. Only the nearest waits in `events`.
    in_the_way: Vec<BinaryHeap<Event>>,
    events: BinaryHeap<Event>,
    /// Vertices between parallel edges, which run to a neighbour in no time.
    sliding: Vec<usize>,
    trace: Trace,
}

impl<'a> Front<'a> {
    pub fn new(rings: &[Ring], lines: &'a [Line], merge: f64) -> Self {
        let mut front = Self {
            lines,
            merge,
            field: Rect::around(rings.iter().flatten().copied()).grown(1.0),
            vertices: Vec::new(),
            alive: Vec::new(),
            starts: vec![Vec::new(); lines.len()],
            in_the_way: Vec::new(),
            events: BinaryHeap::new(),
            sliding: Vec::new(),
            trace: Trace { nodes: Vec::new(), arcs: vec![Vec::new(); lines.len()] },
        };
        for ring in rings {
            let (first, count) = (front.vertices.len(), ring.len());
            for (i, &point) in ring.iter().enumerate() {
                let (previous, next) = (first + (i + count - 1) % count, first + (i + 1) % count);
                front.trace.nodes.push((point, 0.0));
                front.trace.arcs[first + i].push(Arc { from: first + i, to: next });
                front.spawn([previous, next], [previous, first + i], first + i);
            }
        }
        front
    }

    pub fn run(mut self) -> Option<Trace> {
        // Rings that touch are joined there first.
        for corner in 0..self.lines.len() {
            let point = self.trace.nodes[corner].0;
            if self.vertices[corner].is_alive
                && self.trace.nodes[corner + 1..self.lines.len()].iter().any(|node| node.0 == point)
            {
                self.reconnect(point, 0.0, None)?;
            }
        }
        for vertex in 0..self.lines.len() {
            if self.vertices[vertex].is_alive {
                self.schedule(vertex, 0.0);
            }
        }
        let mut now = 0.0;
        // A skeleton has fewer than two nodes an edge; a front that needs far more is going round in circles.
        while self.trace.nodes.len() < 12 * self.lines.len() {
            if let Some(vertex) = self.sliding.pop() {
                self.slide(vertex, now)?;
                continue;
            }
            let Some(event) = self.events.pop() else {
                return self.alive.is_empty().then_some(self.trace);
            };
            if let Some(point) = self.place_of(event) {
                now = event.time;
                self.reconnect(point, now, Some(event))?;
            }
        }
        None
    }

    fn spawn(&mut self, [previous, next]: [usize; 2], [arriving, leaving]: [usize; 2], born: usize) -> usize {
        let index = self.vertices.len();
        let (origin, since) = self.trace.nodes[born];
        let (a, b) = (&self.lines[arriving], &self.lines[leaving]);
        let (cross, dot) = (a.normal.perp_dot(b.normal), a.normal.dot(b.normal));
        let velocity = if a.speed == b.speed && dot > 0.0 {
            (a.normal + b.normal) * a.speed / (1.0 + dot)
        } else if cross.abs() > PARALLEL {
            (b.direction * -a.speed + a.direction * b.speed) / -cross
        } else {
            self.sliding.push(index);
            V2::ZERO
        };
        self.vertices.push(Vertex { previous, next, arriving, leaving, born, origin, since, velocity, is_alive: true });
        self.alive.push(index);
        self.starts[leaving].push(index);
        self.in_the_way.push(BinaryHeap::new());
        index
    }

    fn retire(&mut self, vertex: usize, node: usize) {
        let Vertex { arriving, leaving, born, .. } = self.vertices[vertex];
        self.trace.arcs[arriving].push(Arc { from: born, to: node });
        self.trace.arcs[leaving].push(Arc { from: node, to: born });
        self.vertices[vertex].is_alive = false;
        self.in_the_way[vertex] = BinaryHeap::new();
    }

    fn schedule(&mut self, index: usize, now: f64) {
        let vertex = self.vertices[index];
        for start in [vertex.previous, index] {
            let (a, b) = (self.vertices[start], self.vertices[self.vertices[start].next]);
            let direction = self.lines[a.leaving].direction;
            let length = (b.at(now) - a.at(now)).dot(direction);
            let shrinking = (a.velocity - b.velocity).dot(direction);
            if shrinking > PARALLEL {
                self.events.push(Event {
                    time: now + length.max(0.0) / shrinking,
                    vertex: start,
                    cause: Cause::MeetsNext(a.next),
                });
            }
        }
        if self.lines[vertex.arriving].direction.perp_dot(self.lines[vertex.leaving].direction) > PARALLEL {
            return;
        }
        let hits = self.lines.iter().enumerate().filter_map(|(number, line)| {
            let gap = line.gap(vertex.at(now), now);
            let closing = line.speed - line.normal.dot(vertex.velocity);
            let time = now + gap.max(0.0) / closing;
            let is_other = number != vertex.arriving && number != vertex.leaving;
            let in_reach = self.field.contains(vertex.at(time));
            (is_other && closing > PARALLEL && gap > -self.merge && in_reach).then_some(Event {
                time,
                vertex: index,
                cause: Cause::HitsLine(number),
            })
        });
        self.in_the_way[index] = hits.collect();
        self.events.extend(self.in_the_way[index].pop());
    }

    /// Where an event happens, unless earlier ones have overtaken it.
    fn place_of(&mut self, event: Event) -> Option<V2> {
        let vertex = self.vertices[event.vertex];
        let point = vertex.is_alive.then(|| vertex.at(event.time))?;
        match event.cause {
            Cause::MeetsNext(next) => {
                let other = self.vertices[next];
                // The slower vertex knows its place better.
                let is_slower = vertex.velocity.length_squared() <= other.velocity.length_squared();
                (vertex.next == next).then(|| if is_slower { point } else { other.at(event.time) })
            }
            Cause::HitsLine(line) => {
                self.events.extend(self.in_the_way[event.vertex].pop());
                let is_hit =
                    |&start: &usize| self.vertices[start].is_alive && self.passes(start, point, event.time, self.merge);
                // At its birth a vertex touches the edges that it has just been parted from.
                let has_moved = point.distance(vertex.origin) > self.merge;
                (has_moved && self.starts[line].iter().any(is_hit)).then_some(point)
            }
        }
    }

    /// Whether a point on its line lies between the ends of the edge that leaves `start`.
    fn passes(&self, start: usize, point: V2, time: f64, slack: f64) -> bool {
        let vertex = &self.vertices[start];
        let direction = self.lines[vertex.leaving].direction;
        (point - vertex.at(time)).dot(direction) >= -slack
            && (self.vertices[vertex.next].at(time) - point).dot(direction) >= -slack
    }

    /// Opposite edges close into a ridge as far as the shorter goes. Of two in one line, the faster wins.
    fn slide(&mut self, index: usize, now: f64) -> Option<()> {
        let vertex = self.vertices[index];
        if !vertex.is_alive {
            return Some(());
        }
        let (a, b) = (&self.lines[vertex.arriving], &self.lines[vertex.leaving]);
        let behind = self.vertices[vertex.previous].at(now);
        let ahead = self.vertices[vertex.next].at(now);
        let runs_ahead = if a.normal.dot(b.normal) > 0.0 {
            a.speed > b.speed
        } else {
            vertex.origin.distance(ahead) < vertex.origin.distance(behind)
        };
        self.vertices[index].origin = if runs_ahead { ahead } else { behind };
        self.reconnect(self.vertices[index].origin, now, None)
    }

    fn reconnect(&mut self, point: V2, time: f64, event: Option<Event>) -> Option<()> {
        let node = self.trace.nodes.len();
        self.trace.nodes.push((point, time));
        let is_named =
            |index: usize| event.is_some_and(|event| event.vertex == index || event.cause == Cause::MeetsNext(index));
        let is_here = |index: usize| {
            let vertex = &self.vertices[index];
            // A fast vertex turns a rounding error in time into a large one in place.
            let reach = self.merge + 1e-13 * vertex.velocity.abs().max_element();
            is_named(index) || vertex.at(time).distance_squared(point) <= reach * reach
        };
        let gathered: Vec<usize> = self.alive.iter().copied().filter(|&index| is_here(index)).collect();
        gathered.iter().for_each(|&index| self.retire(index, node));
        let mut spokes = self.spokes(point, time);
        self.alive.retain(|&index| self.vertices[index].is_alive);

        // What is not yet swept lies between a leaving edge and the next arriving one.
        spokes.sort_by_number(|spoke| spoke.angle);
        let mut born = Vec::new();
        for (i, leaving) in spokes.iter().enumerate() {
            let arriving = spokes[(i + 1) % spokes.len()];
            if leaving.leaves == arriving.leaves {
                return None;
            }
            if leaving.leaves {
                let index = self.spawn([arriving.far, leaving.far], [arriving.line, leaving.line], node);
                self.vertices[arriving.far].next = index;
                self.vertices[leaving.far].previous = index;
                born.push(index);
            }
        }
        born.into_iter().for_each(|index| self.schedule(index, time));
        Some(())
    }

    /// The edges that end at a retired vertex or pass through the point.
    fn spokes(&self, point: V2, time: f64) -> Vec<Spoke> {
        let mut spokes = Vec::new();
        for &start in &self.alive {
            let Vertex { next, leaving: number, is_alive, .. } = self.vertices[start];
            let (line, next_is_alive) = (&self.lines[number], self.vertices[next].is_alive);
            if is_alive
                && next_is_alive
                && (line.gap(point, time).abs() > self.merge || !self.passes(start, point, time, 0.0))
            {
                continue;
            }
            if is_alive {
                spokes.push(Spoke { line: number, far: start, leaves: false, angle: turn_of(-line.direction) });
            }
            if next_is_alive {
                // Of two edges that lie on each other, the leaving one comes first: nothing is left between them.
                spokes.push(Spoke { line: number, far: next, leaves: true, angle: turn_of(line.direction) - PARALLEL });
            }
        }
        spokes
    }
}

/// A direction's angle, measured from a direction that no grid has, so equal ones never straddle the seam.
fn turn_of(direction: V2) -> f64 {
    angle_of(direction.rotate(V2::new(0.913_088_940_312_3, 0.407_760_453_059_6)))
}
