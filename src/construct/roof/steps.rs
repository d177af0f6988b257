//! The walls between slopes of one roof that lie at different heights, such as a Dutch gable's small gable, and
//! those that close a roof under another's overhang.

use super::RoofBody;
use crate::construct::FLOOR_THICKNESS;
use crate::construct::kept::Job;
use crate::construct::room::{self, RoomKind};
use crate::construct::tables::{COVERS, PIECES};
use crate::geometry::tolerance::{PROBE, TOUCH};
use crate::geometry::{Prism, Region, Solid};

const THICKNESS: f64 = 0.1;

/// They are found before any join, since the slope below one may be buried in another roof while the wall is not.
pub(super) fn step_walls(job: &Job, body: &RoofBody, near: &[&RoofBody]) -> Solid {
    // One solid, so that no face is left inside it to show as a seam.
    let mut walls = Solid::default();
    for upper in &body.attic {
        for wall in walls_under(upper, &body.attic) {
            walls.subtract(&wall);
            walls.add(wall);
        }
    }
    for filler in near.iter().filter(|other| !other.is(body)).flat_map(|other| fillers_under(other, body)) {
        walls.subtract(&filler);
        walls.add(filler);
    }
    // Few roofs have steps, and the rest need not be meshed again when a wall changes.
    if walls.prisms().is_empty() {
        return walls;
    }
    let space = job.bounds().grown(2.0 * TOUCH);
    for piece in job.near(PIECES, space) {
        piece.solid.prisms().iter().for_each(|wall| walls.subtract(wall));
    }
    for floor in job.near(COVERS, walls.bounds().grown(FLOOR_THICKNESS)) {
        walls.subtract(&Prism::level(floor.region.clone(), floor.top - FLOOR_THICKNESS, floor.top));
    }
    for room in room::drawn_near(job, space).into_iter().filter(|room| room.kind == RoomKind::Ceiled) {
        walls.subtract(&room.volume());
    }
    for other in near.iter().filter(|other| !other.is(body)) {
        other.slabs().for_each(|slab| walls.subtract(&slab));
        // Of two walls in one place, the earlier roof's is built.
        let is_earlier = other.name() < body.name();
        for third in near.iter().filter(|third| is_earlier && !third.is(other)) {
            fillers_under(third, other).iter().for_each(|filler| walls.subtract(filler));
        }
        for space in other.attic.iter().filter(|_| other.encloses()) {
            let theirs = if is_earlier { Vec::new() } else { walls_under(space, &other.attic) };
            let twins = theirs.iter().map(|wall| &wall.region);
            walls.subtract(&Prism { region: space.region.minus_all(twins), ..space.clone() });
        }
    }
    walls
}

/// A slope is cut where its top is in another roof's overhang. Where that cut comes to its edge, the gap between the
/// two undersides would open its attic.
fn fillers_under(other: &RoofBody, body: &RoofBody) -> Vec<Prism> {
    let mut fillers = Vec::new();
    for space in &body.attic {
        for theirs in other.kept.iter().filter(|theirs| theirs.region.may_overlap(&space.region)) {
            let gap = theirs.under - space.top;
            let shared = space.region.intersection(&theirs.region);
            let region =
                shared.where_positive(gap).where_positive((-gap).raised(body.makeup.thickness)).minus(&other.footprint);
            fillers.extend((!region.is_empty()).then_some(Prism { region, bottom: space.top, top: theirs.under }));
        }
    }
    let is_at_edge =
        |filler: &Prism| filler.region.corners().any(|corner| body.footprint.edge_distance(corner) < PROBE);
    if fillers.iter().any(is_at_edge) { fillers } else { Vec::new() }
}

/// Along the edges of one slope, wherever the slope beside it is lower.
fn walls_under(upper: &Prism, attic: &[Prism]) -> Vec<Prism> {
    let mut walls = Vec::new();
    for edge in upper.region.edges() {
        let probe = edge.shifted(-PROBE);
        for lower in attic {
            for span in lower.region.spans(&probe).into_iter().filter(|[from, to]| to - from > 5.0 * TOUCH) {
                let (line, drop) = (edge.stretch(span), upper.top - lower.top);
                if drop.range([line.a, line.b]).1 > 2.0 * TOUCH + 4.0 * PROBE * drop.gradient.length() {
                    let region = Region::simple(line.strip([0.0, THICKNESS])).intersection(&upper.region);
                    walls.push(Prism { region, bottom: lower.top.along(&line), top: upper.top });
                }
            }
        }
    }
    walls
}
