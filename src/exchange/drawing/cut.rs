//! Where sections cut: along the lot's own lines, along one that is asked for, or else across the largest roof.

use super::SectionCut;
use super::subject::Subject;
use crate::construct::wall::Piece;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, Segment, V2};
use crate::lot::{Error, Id, Milli, Result};
use crate::quantities::letter_of;

/// Its x axis runs to the right of the picture, and it looks to its front.
#[derive(Clone)]
pub struct Cut {
    pub letter: String,
    pub axes: Frame,
}

impl Subject {
    /// They are lettered over the whole lot, in order of id.
    fn lettered_lines(&self) -> impl Iterator<Item = (Id, Cut)> {
        let lines = self.lot.section_lines().enumerate();
        lines.map(|(index, (id, line))| (id, Cut { letter: letter_of(index), axes: line.axes() }))
    }

    /// Of a selection, those that are in it or start within it.
    pub fn section_lines(&self) -> Vec<Cut> {
        let lines = self.lettered_lines().filter(|(id, cut)| self.has(*id) || self.house.contains(cut.axes.origin));
        lines.map(|(_, cut)| cut).collect()
    }

    /// For a cut that is none of the lot's own lines.
    fn next_letter(&self) -> String {
        letter_of(self.lot.section_lines().count())
    }

    /// Across the largest roof, and clear of the walls that run the same way.
    pub fn usual_cut(&self) -> Cut {
        const STEP: f64 = 0.25;
        let axes = self.axes();
        let largest = self.roofs().into_iter().max_by_key(|roof| Milli::new(roof.footprint.area()));
        let area = largest.map_or(self.house, |roof| roof.footprint.bounds());
        let middle = if area.is_empty() { V2::ZERO } else { area.centre() };
        let sloping_along = |way: V2| {
            let slopes = largest.into_iter().flat_map(|roof| &roof.kept);
            Milli::new(slopes.map(|slope| slope.region.area() * slope.under.gradient.dot(way).abs()).sum())
        };
        let right = [axes.right.perp(), axes.right].into_iter().max_by_key(|&way| sloping_along(way)).unwrap_or(V2::X);
        let walls = self.walls();
        let is_clear = |line: &Frame| {
            let is_along = |wall: &&Piece| {
                [wall.line.a, wall.line.b].iter().all(|&end| line.local(end).y.abs() < wall.half_width + STEP)
            };
            !walls.iter().any(is_along)
        };
        // An odd step off the middle keeps it out of ridges and the points of hips.
        let shifted = |steps: f64| Frame { origin: middle + right.perp() * STEP * (steps + 0.1), right };
        let axes = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0].map(shifted).into_iter().find(is_clear);
        Cut { letter: self.next_letter(), axes: axes.unwrap_or(shifted(0.0)) }
    }

    pub fn cut_for(&self, asked: Option<SectionCut>) -> Result<Cut> {
        match asked {
            None => Ok(self.usual_cut()),
            Some(SectionCut::Through { from, to }) => {
                let line = Segment::new(from.get(), to.get());
                if line.length() < TOUCH {
                    return Err(Error::invalid("to", "the line needs two points that differ"));
                }
                Ok(Cut { letter: self.next_letter(), axes: line.frame() })
            }
            Some(SectionCut::Line(id)) => {
                let found = self.lot.entity(id)?.entity_type();
                let line = self.lettered_lines().find(|(other, _)| *other == id).map(|(_, cut)| cut);
                line.ok_or_else(|| Error::wrong_type(id, found.name(), "section-line"))
            }
        }
    }
}
