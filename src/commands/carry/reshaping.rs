//! One roof before and after an edit, and what has become of its edges.

use super::edges::Outlines;
use crate::commands::motion::Motion;
use crate::construct::roof::{RoofBody, Slope};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, PickByNumber, Segment, V2};

pub struct Reshaping<'a> {
    /// None if it was not built.
    pub old: Option<&'a RoofBody>,
    pub old_axes: Frame,
    pub new: &'a RoofBody,
    pub axes: Frame,
    pub motion: Motion,
}

/// An edge of the footprint before and after, each with the roof on its normal's side.
#[derive(Clone, Copy)]
pub struct Eave {
    pub old: Segment,
    pub new: Segment,
}

pub fn rises_from(slope: &Slope, edge: Segment) -> bool {
    slope.under.gradient.normalize_or_zero().dot(edge.normal()) > 0.99
}

impl Eave {
    /// The same share of the way along.
    pub fn by_share(&self, point: V2) -> f64 {
        self.old.along(point) / self.old.length() * self.new.length()
    }

    /// While either end stays, so does a place along it.
    pub fn along(&self, point: V2, motion: Motion) -> f64 {
        let moved = motion.line(self.old);
        let keeps_start = self.new.along(moved.a).abs() < 5.0 * TOUCH;
        let keeps_end = (self.new.along(moved.b) - self.new.length()).abs() < 5.0 * TOUCH;
        if keeps_start || keeps_end { self.new.along(motion.point(point)) } else { self.by_share(point) }
    }
}

impl Reshaping<'_> {
    /// What has become of the edge of an auto roof that has this number, at the place nearest to a point.
    pub fn edge_heir(&self, old: &RoofBody, face: u64, point: V2) -> Option<Eave> {
        let outlines = Outlines::new(old, self.motion, self.new);
        let index = old.asked.iter().position(|edge| edge.face == face)?;
        let moved = self.motion.point(point);
        let aside = |line: &Segment| (-line.along(moved)).max(line.along(moved) - line.length()).max(0.0);
        let heirs = outlines.heirs_of(&outlines.old[index]).into_iter().map(|heir| self.new.asked[heir.index].line);
        Some(Eave { old: old.asked[index].line, new: heirs.min_by_number(aside)? })
    }
}
