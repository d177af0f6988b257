//! The planar graph of each storey's walls, found a wall at a time: lines are split into edges, edges are traced into
//! loops, and a loop with the islands in it is a face.

use super::kept::{Job, Name};
use super::tables::{ARCS, EDGES, ISLANDS, LINES, LOOPS, TOPMOST};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{
    Box3, Curve, Graph, PickByNumber, Rect, Region, Ring, Segment, SortByNumber, V2, angle_of, ring,
};
use crate::lot::{Corners, Id, Material, Milli, Storey};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// What of a wall bears on its shape.
#[derive(Clone, Copy, PartialEq)]
pub struct WallShape {
    /// The entity that answers for it: itself, or its building.
    pub owner: Id,
    pub id: Id,
    pub line: Curve,
    pub height: Milli,
    pub thickness: Milli,
    /// What dresses its corners. None if it has no trim at all.
    pub dressing: Option<Corners>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    pub storey: Storey,
    pub encloses: bool,
    pub wall: WallShape,
    /// All of a straight wall, or one facet of a bowed one.
    pub facet: Segment,
    /// It only settles a tie between walls that overlap.
    pub material: Material,
}

impl Line {
    /// Of walls that overlap, the highest is built. The order of drawing only settles a tie between equals.
    fn rank(&self) -> impl Ord {
        let WallShape { owner, id, height, thickness, .. } = self.wall;
        (self.encloses, height, thickness, self.material, Reverse(Name::of_element(owner, id)))
    }
}

/// A stretch between two neighbouring nodes, from the lower to the higher.
#[derive(PartialEq)]
pub struct Edge {
    pub storey: Storey,
    pub line: Segment,
    pub encloses: bool,
    /// Of the walls that lie on it, the one that is built.
    pub wall: WallShape,
    /// The owner and the id of each of them.
    pub sources: Vec<(Id, Id)>,
}

/// A closed walk along edges, with a face on its normal's side. Its area is negative round an island.
#[derive(Clone, PartialEq)]
pub struct Loop {
    pub name: Name,
    pub storey: Storey,
    pub corners: Ring,
    pub area: f64,
    /// What the face gains where its walls are arcs that lie outside their facets.
    pub bowed_area: f64,
    /// The height of its lowest wall.
    pub height: Milli,
    /// The building that any of its walls belongs to.
    pub owner: Option<Id>,
    /// Whether it has only the outsides of buildings round it, as the yard in a block of them has.
    pub is_between_buildings: bool,
}

/// A loop that makes a hole in a face.
#[derive(PartialEq)]
pub struct Island {
    within: Name,
    outline: Loop,
}

/// An enclosed area. Edges that have it on both sides are no part of its outline.
pub struct Face {
    pub region: Region,
    /// As for a [`Loop`], with its islands' walls.
    pub bowed_area: f64,
    pub height: Milli,
    pub owner: Option<Id>,
}

/// An edge, walked one way.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub edge: &'a Edge,
    pub line: Segment,
}

impl Step<'_> {
    fn name(&self) -> Name {
        Name::of_line(self.edge.storey, self.line)
    }

    /// A building's walls run with its inside on their normal's side.
    fn is_outside_building(&self) -> bool {
        let Edge { wall, sources, .. } = self.edge;
        wall.owner != wall.id && sources.len() == 1 && wall.line.runs_against(&self.line)
    }

    fn reversed(self) -> Self {
        Self { line: self.line.reversed(), ..self }
    }
}

/// Where the items of a net lie: flat on their storey's floor.
pub fn on_floor(job: &Job, storey: Storey, area: Rect) -> Box3 {
    area.at(job.settings().floor(storey))
}

/// Writes the facets of a bowed wall.
pub fn facet(job: &Job, own: &Line) {
    const FACETS: u8 = 1;
    let space = job.bounds().grown(own.wall.line.slack() + TOUCH);
    let near = [job.near_before(LINES, space, Name::start_of(FACETS)), job.near(ARCS, space)].concat();
    let others: Vec<Curve> =
        near.iter().filter(|other| other.storey == own.storey).map(|other| other.wall.line).collect();
    for (index, facet) in own.wall.line.facets_among(&others).into_iter().enumerate() {
        let name = job.name().under(FACETS).numbered(index);
        job.put(LINES, name, on_floor(job, own.storey, facet.bounds()), Line { facet, ..*own });
    }
}

/// Writes the edges of one line, but for those that a better line lies on too.
pub fn split(job: &Job, own: &Line) {
    let mut lines = job.near(LINES, job.bounds().grown(Graph::REACH));
    lines.retain(|other| other.storey == own.storey && other.facet.comes_within(&own.facet, Graph::REACH));
    let is_beaten_by = |other: &Line| other.facet == own.facet && other.rank() > own.rank();
    if lines.iter().any(|other| is_beaten_by(other)) {
        return;
    }
    let graph = Graph::along(&lines.iter().map(|other| other.facet).collect::<Vec<_>>(), own.facet);
    for (index, edge) in graph.edges.iter().enumerate() {
        let best = edge.sources.iter().map(|&source| lines[source]).max_by_key(|line| line.rank());
        if !best.is_some_and(|best| std::ptr::eq(best, own)) {
            continue;
        }
        let walls = edge.sources.iter().map(|&source| lines[source].wall);
        let edge = Edge {
            storey: own.storey,
            line: graph.segment(index),
            encloses: own.encloses,
            wall: own.wall,
            sources: walls.map(|wall| (wall.owner, wall.id)).collect(),
        };
        let bounds = on_floor(job, own.storey, edge.line.bounds());
        job.put(EDGES, Name::of_line(own.storey, edge.line), bounds, edge);
    }
}

/// A wall that has none just like it on the level above.
#[derive(PartialEq)]
pub struct Topmost {
    pub level: u8,
    pub id: Id,
}

/// Notes whether a wall is a [`Topmost`]. Those of buildings are left out.
pub fn look_up(job: &Job, own: &Line) {
    let WallShape { owner, id, line, .. } = own.wall;
    let level = own.storey.level;
    // A bowed wall's first facet answers for it.
    if owner != id || own.facet.a != line.a {
        return;
    }
    let above = Storey { level: level + 1, ..own.storey };
    let is_its_like = |other: &&Line| {
        let is_drawn = other.wall.owner == other.wall.id;
        is_drawn && (other.storey, other.wall.line, other.encloses) == (above, line, own.encloses)
    };
    if !job.near(LINES, on_floor(job, above, Rect::around([line.a]))).iter().any(is_its_like) {
        job.put(TOPMOST, job.name().under(level), job.bounds(), Topmost { level, id });
    }
}

/// The edges that end at a node, each turned to start there.
pub fn leaving<'a>(job: &Job<'a>, storey: Storey, node: V2) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for edge in job.near(EDGES, on_floor(job, storey, Rect::around([node]))) {
        if edge.storey == storey && (edge.line.a == node || edge.line.b == node) {
            steps.push(Step { edge, line: if edge.line.a == node { edge.line } else { edge.line.reversed() } });
        }
    }
    steps
}

/// The enclosing edge that is next to one round its start, in order of angle or against it.
fn turn<'a>(job: &Job<'a>, from: Step<'a>, is_forward: bool) -> Step<'a> {
    let mut fan = leaving(job, from.edge.storey, from.line.a);
    fan.retain(|step| step.edge.encloses);
    if fan.len() > 2 {
        fan.sort_by_number(|step| angle_of(step.line.direction()));
    }
    let Some(place) = fan.iter().position(|step| step.line == from.line) else { return from };
    fan[(place + if is_forward { 1 } else { fan.len() - 1 }) % fan.len()]
}

/// The walk that an edge is part of, if it is that walk's first by name. Most edges soon meet an earlier one, since
/// this looks both ways at once.
fn walk_from<'a>(job: &Job<'a>, start: Step<'a>) -> Option<Vec<Step<'a>>> {
    let mut ahead = vec![start];
    let mut behind = Vec::new();
    let mut head = start;
    let mut tail = start;
    loop {
        let before = turn(job, tail, true).reversed();
        if before.line == head.line {
            break;
        }
        tail = Some(before).filter(|step| step.name() > start.name())?;
        behind.push(tail);
        let after = turn(job, head.reversed(), false);
        if after.line == tail.line {
            break;
        }
        head = Some(after).filter(|step| step.name() > start.name())?;
        ahead.push(head);
    }
    ahead.extend(behind.into_iter().rev());
    Some(ahead)
}

/// Writes the loops of the walk that starts with this edge, if one does.
pub fn trace<'a>(job: &Job<'a>, edge: &'a Edge) {
    if !edge.encloses {
        return;
    }
    let Some(walk) = walk_from(job, Step { edge, line: edge.line }) else { return };
    for mut steps in without_bridges(walk) {
        let Some(first) = (0..steps.len()).min_by_key(|&index| steps[index].name()) else { continue };
        steps.rotate_left(first);
        let corners: Ring = steps.iter().map(|step| step.line.a).collect();
        let walls = || steps.iter().map(|step| step.edge.wall);
        let bounds = on_floor(job, edge.storey, Rect::around(corners.iter().copied()));
        let found = Loop {
            name: steps[0].name(),
            storey: edge.storey,
            area: ring::area(&corners),
            bowed_area: steps.iter().map(|step| step.edge.wall.line.area_beside(&step.line)).sum(),
            corners,
            height: walls().map(|wall| wall.height).min().unwrap_or_default(),
            owner: walls().filter(|wall| wall.owner != wall.id).map(|wall| wall.owner).max(),
            is_between_buildings: steps.iter().all(Step::is_outside_building),
        };
        job.put(LOOPS, found.name, bounds, found);
    }
}

/// Gives a loop round an island to the smallest face that holds it.
pub fn place_island(job: &Job, outline: &Loop) {
    let (&[a, b, ..], false) = (outline.corners.as_slice(), outline.area > 0.0) else { return };
    let beside = Segment::new(a, b).shifted(TOUCH / 10.0).middle();
    let place = on_floor(job, outline.storey, Rect::around([beside]));
    let mut around = job.near(LOOPS, place);
    around.retain(|other| other.storey == outline.storey && other.area > 0.0);
    around.retain(|other| ring::contains(&other.corners, beside));
    if let Some(smallest) = around.into_iter().min_by_number(|each| each.area) {
        job.put(ISLANDS, outline.name, place, Island { within: smallest.name, outline: outline.clone() });
    }
}

/// The face that a loop is the outline of. None for a loop round an island.
pub fn face(job: &Job, outline: &Loop) -> Option<Face> {
    if outline.area <= 0.0 {
        return None;
    }
    let islands = job.near(ISLANDS, job.bounds()).into_iter().filter(|island| island.within == outline.name);
    let loops: Vec<&Loop> = [outline].into_iter().chain(islands.map(|island| &island.outline)).collect();
    let face = Face {
        region: Graph::area_within(loops.iter().map(|each| each.corners.clone()).collect()),
        bowed_area: loops.iter().map(|each| each.bowed_area).sum(),
        height: loops.iter().map(|each| each.height).min()?,
        owner: loops.iter().filter_map(|each| each.owner).max(),
    };
    (!face.region.is_empty()).then_some(face)
}

/// An edge that is walked both ways dangles, or only bridges two outlines. What lies between is a loop of its own.
fn without_bridges(walk: Vec<Step>) -> Vec<Vec<Step>> {
    let mut loops = Vec::new();
    let mut open = Vec::new();
    let mut places = BTreeMap::new();
    for step in walk {
        match places.get(&step.reversed().name()).map(|&place: &u32| place as usize) {
            Some(place) if place < open.len() => {
                loops.push(open.split_off(place + 1));
                open.pop();
            }
            _ => {
                places.insert(step.name(), open.len() as u32);
                open.push(step);
            }
        }
    }
    loops.push(open);
    loops
}
