//! Two walls of different storeys that stand in the same place are built as one.
//!
//! Between rooms at different heights, each keeps the half toward its own room, so each face has its own paint.
//! Otherwise the one whose floor is higher takes all of the space from that floor up.

use super::drawn::{RELIEF, Run};
use crate::construct::kept::Job;
use crate::construct::tables::{RUNS, SEAMS};
use crate::geometry::tolerance::{SLIVER, TOUCH};
use crate::geometry::{Prism, Region, Segment};
use crate::lot::{Hand, Storey};

/// What one stretch of wall gives up to another.
#[derive(PartialEq)]
pub struct Seam {
    pub storey: Storey,
    pub line: Segment,
    /// None if it is the other that gives way.
    taken: Option<Prism>,
    /// What the walls that meet it lose, since the mitres there reach into the same space.
    taken_at_ends: Option<Prism>,
}

impl Seam {
    /// What the piece of its storey on a line loses.
    pub(super) fn taken_from(&self, line: Segment) -> Option<Prism> {
        if self.line == line { &self.taken } else { &self.taken_at_ends }.clone()
    }
}

/// The side of a line on which a run has its only room.
fn indoor_side(run: &Run, line: Segment) -> Option<Hand> {
    let own = match run.beside {
        [Some(_), None] => Hand::Left,
        [None, Some(_)] => Hand::Right,
        _ => return None,
    };
    Some(if run.line.direction().dot(line.direction()) > 0.0 { own } else { own.opposite() })
}

fn seam_with(own: &Run, other: &Run) -> Option<Seam> {
    let (line, storey) = (own.line, own.edge.storey);
    let [from, to] = line.overlap(&other.line, TOUCH)?;
    let (foot, top) = (own.foot().max(other.foot()), own.top().min(other.top()));
    let [own_half, other_half] = [own, other].map(|run| run.edge.wall.thickness.get() / 2.0);
    let far_side = indoor_side(other, line).filter(|theirs| indoor_side(own, line) == Some(theirs.opposite()));
    if let Some(side) = far_side {
        let past = own_half.min(other_half) + SLIVER;
        let half = line.stretch([from - past, to + past]).strip([0.0, side.sign() * (own_half + 2.0 * RELIEF)]);
        let taken = Some(Prism::level(Region::simple(half), foot, top));
        return Some(Seam { storey, line, taken_at_ends: taken.clone(), taken });
    }
    let is_upper = (own.datum, storey) > (other.datum, other.edge.storey);
    let [low, high] = if is_upper { [foot, top.min(own.datum)] } else { [foot.max(other.datum), top] };
    let prism = |plan| (high - low > TOUCH).then(|| Prism::level(Region::simple(plan), low, high));
    let reach = other_half + SLIVER;
    let filled_by_other = line.stretch([from - reach, to + reach]).strip([-reach, reach]);
    let taken_at_ends = prism(filled_by_other).filter(|_| is_upper && other.beside != [None; 2]);
    Some(Seam { storey, line, taken: prism(line.around([from, to], 4.0 * own_half + RELIEF)), taken_at_ends })
}

/// The walls of buildings are left out, since a street of them shares many and shows none of that.
pub(in crate::construct) fn find_seams(job: &Job, own: &Run) {
    let is_drawn = |run: &Run| run.edge.encloses && run.edge.wall.owner == run.edge.wall.id;
    if !is_drawn(own) {
        return;
    }
    let within = own.line.stretch([2.0 * TOUCH, own.line.length() - 2.0 * TOUCH]).bounds().grown(TOUCH);
    let near = job.near(RUNS, within.between(own.foot() + TOUCH, own.top() - TOUCH)).into_iter();
    let others = near.filter(|other| other.edge.storey != own.edge.storey && is_drawn(other));
    for (number, seam) in others.filter_map(|other| seam_with(own, other)).enumerate() {
        job.put(SEAMS, job.name().numbered(number), job.bounds().grown(own.edge.wall.thickness.get()), seam);
    }
}
