//! The walls between slopes of one roof that lie at different heights, such as a Dutch gable's small gable.

use super::RoofBody;
use crate::construct::kept::Job;
use crate::construct::room::{self, RoomKind};
use crate::construct::tables::PIECES;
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
    // Few roofs have steps, and the rest need not be meshed again when a wall changes.
    if walls.prisms().is_empty() {
        return walls;
    }
    let space = job.bounds().grown(2.0 * TOUCH);
    for piece in job.near(PIECES, space) {
        piece.solid.prisms().iter().for_each(|wall| walls.subtract(wall));
    }
    for room in room::drawn_near(job, space).into_iter().filter(|room| room.kind == RoomKind::Ceiled) {
        walls.subtract(&room.volume());
    }
    for other in near.iter().filter(|other| !other.is(body)) {
        other.slabs().for_each(|slab| walls.subtract(&slab));
        // Of two walls in one place, the earlier roof's is built.
        let is_earlier = other.name() < body.name();
        for space in other.attic.iter().filter(|_| other.encloses()) {
            let theirs = if is_earlier { Vec::new() } else { walls_under(space, &other.attic) };
            let twins = theirs.iter().map(|wall| &wall.region);
            walls.subtract(&Prism { region: space.region.minus_all(twins), ..space.clone() });
        }
    }
    walls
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
