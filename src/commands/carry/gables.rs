//! A door or a window stays in its wall of a roof.

use super::edges::edge_facing;
use super::reshaping::{Eave, Reshaping, rises_from};
use crate::construct::roof::{OutlineEdge, RoofBody};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Segment, V2};
use crate::lot::{Milli, Opening};

impl Reshaping<'_> {
    /// The wall of the roof that a door or a window was in.
    fn wall_of(&self, opening: &Opening, point: V2) -> Option<Eave> {
        let Some(old) = self.old else {
            let gables: Vec<OutlineEdge> = self.new.asked.iter().filter(|edge| edge.gable).copied().collect();
            let new = edge_facing(&gables, point)?.line;
            return Some(Eave { old: new, new });
        };
        if let Some(side) = opening.side {
            let line_in = |body: &RoofBody| body.rims.iter().find(|rim| rim.side == Some(side)).map(|rim| rim.line);
            return Some(Eave { old: line_in(old)?, new: line_in(self.new)? });
        }
        let edge = old.asked.iter().find(|edge| edge.line.distance(point) < 5.0 * TOUCH)?;
        let heir = self.edge_heir(old, edge.face, point)?;
        // Without its gable it waits where it is.
        let is_gable = self.new.asked.iter().any(|new| new.line == heir.new && new.gable);
        (is_gable || !edge.gable).then_some(heir)
    }

    /// In the wall of a round roof, it keeps its bearing from the middle.
    fn round_the_drum(&self, opening: &Opening, point: V2) -> Option<V2> {
        let is_round = |body: &RoofBody| body.rims.iter().all(|rim| rim.rounding.is_some());
        let old = self.old.filter(|old| opening.side.is_some() && (is_round(old) || is_round(self.new)))?;
        let way = self.motion.line(Segment::new(old.footprint.bounds().centre(), point)).direction();
        let bounds = self.new.footprint.bounds();
        let ray = Segment::new(bounds.centre(), bounds.centre() + way * bounds.size().length());
        Some(ray.at(self.new.footprint.spans(&ray).last()?[1]))
    }

    /// In a gable it keeps its place under the peak. It moves toward the middle, and then down, to stay in the wall.
    pub(super) fn carried_opening(&self, opening: &Opening, point: V2) -> Opening {
        const STEP: f64 = 0.05;
        const LOWEST_SILL: f64 = 0.1;
        let placed = |point: V2, sill| Opening { offset: self.axes.local(point).into(), sill, ..opening.clone() };
        if let Some(point) = self.round_the_drum(opening, point) {
            return placed(point, opening.sill);
        }
        let Some(wall) = self.wall_of(opening, point) else { return placed(self.motion.point(point), opening.sill) };
        let is_gable =
            !self.new.slopes.iter().any(|slope| {
                rises_from(slope, wall.new) && slope.region.contains(wall.new.shifted(5.0 * TOUCH).middle())
            });
        let along = if is_gable { wall.by_share(point) } else { wall.along(point, self.motion) };
        let fitted_before =
            self.old.is_some_and(|old| spare_height(old, wall.old, wall.old.along(point), opening) >= 0.0);
        if !fitted_before || spare_height(self.new, wall.new, along, opening) >= 0.0 {
            return placed(wall.new.at(along), opening.sill);
        }
        let to_middle = wall.new.length() / 2.0 - along;
        let steps = (to_middle.abs() / STEP).ceil().max(1.0);
        let mut places = (1..=steps as u32).map(|step| along + to_middle * f64::from(step) / steps);
        if let Some(along) = places.find(|&along| spare_height(self.new, wall.new, along, opening) >= STEP) {
            return placed(wall.new.at(along), opening.sill);
        }
        let lowered = opening.sill.get() + spare_height(self.new, wall.new, along + to_middle, opening) - STEP;
        if lowered < LOWEST_SILL {
            return placed(wall.new.at(along), opening.sill);
        }
        placed(wall.new.middle(), Milli::new(lowered))
    }
}

/// The wall that is left over an opening's lower top corner. It is negative if the opening does not fit.
fn spare_height(body: &RoofBody, wall: Segment, along: f64, opening: &Opening) -> f64 {
    let head = body.floor + opening.sill.get() + opening.height.get();
    let half = opening.width.get() / 2.0;
    let parapet = if body.makeup.parapet > 0.0 { body.makeup.thickness + body.makeup.parapet } else { 0.0 };
    let spare = |along: f64| {
        let point = wall.shifted(TOUCH).at(along);
        let slope = body.slope_at(point).filter(|_| (0.0..=wall.length()).contains(&along));
        slope.map_or(f64::NEG_INFINITY, |slope| slope.under.at(point) + parapet - head)
    };
    spare(along - half).min(spare(along + half))
}
