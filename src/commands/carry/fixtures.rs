//! What is on a roof keeps its place: on its slope, as far from the eave as it was; or in its gable.

use super::edges::{Outlines, edge_facing};
use super::roofs::CarriedRoof;
use super::{Draft, Edit};
use crate::commands::motion::Motion;
use crate::commands::seating::{Deal, FARTHEST, Seating, Wish};
use crate::construct::roof::{OutlineEdge, RoofBody, Slope};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, Region, Segment, V2};
use crate::lot::{Entity, Id, Milli, Opening, Result, Support};

/// What is this near the top of its slope keeps its distance from the ridge, and not from the eave.
const RIDGE_ZONE: f64 = 0.5;
/// How far something slides when its slope is gone. Further off, it waits for the slope to come back.
const STRAY_REACH: f64 = 1.5;

/// One roof before and after.
struct Change<'a> {
    old: Option<&'a RoofBody>,
    old_axes: Frame,
    new: &'a RoofBody,
    axes: Frame,
    motion: Motion,
}

/// An edge of the footprint before and after, each with the roof on its normal's side.
#[derive(Clone, Copy)]
struct Eave {
    old: Segment,
    new: Segment,
}

/// A dormer, a skylight or a chimney on its way.
struct Traveller<'a> {
    id: Id,
    entity: &'a Entity,
    wish: Wish,
    /// What it took of the old roof, if it fitted.
    former_plan: Option<Region>,
}

fn rises_from(slope: &Slope, edge: Segment) -> bool {
    slope.under.gradient.normalize_or_zero().dot(edge.normal()) > 0.99
}

/// How far in from an edge the slopes that rise from it reach. None if there are none.
fn run_from(body: &RoofBody, edge: Segment) -> Option<f64> {
    let face = body.asked.iter().find(|asked| asked.line == edge).map(|asked| asked.face);
    let slopes =
        body.slopes.iter().filter(|slope| rises_from(slope, edge) && face.is_none_or(|face| face == slope.face));
    slopes.map(|slope| slope.region.range(edge.distance_plane()).1).reduce(f64::max)
}

impl Eave {
    /// The same share of the way along.
    fn by_share(&self, point: V2) -> f64 {
        self.old.along(point) / self.old.length() * self.new.length()
    }

    /// While either end stays, so does a place along it.
    fn along(&self, point: V2, motion: Motion) -> f64 {
        let moved = motion.line(self.old);
        let keeps_start = self.new.along(moved.a).abs() < 5.0 * TOUCH;
        let keeps_end = (self.new.along(moved.b) - self.new.length()).abs() < 5.0 * TOUCH;
        if keeps_start || keeps_end { self.new.along(motion.point(point)) } else { self.by_share(point) }
    }
}

impl Change<'_> {
    /// What has become of the edge of an auto roof that has this number, at the place nearest to a point.
    fn edge_heir(&self, old: &RoofBody, face: u64, point: V2) -> Option<Eave> {
        let outlines = Outlines::new(old, self.motion, self.new);
        let index = old.asked.iter().position(|edge| edge.face == face)?;
        let moved = self.motion.point(point);
        let aside = |line: &Segment| (-line.along(moved)).max(line.along(moved) - line.length()).max(0.0);
        let heirs = outlines.heirs_of(&outlines.old[index]).into_iter().map(|heir| self.new.asked[heir.index].line);
        Some(Eave { old: old.asked[index].line, new: heirs.min_by(|a, b| aside(a).total_cmp(&aside(b)))? })
    }

    fn eave_of(&self, old: &RoofBody, slope: &Slope, point: V2) -> Option<Eave> {
        if !old.asked.is_empty() {
            return self.edge_heir(old, slope.face, point).filter(|_| slope.under.gradient != V2::ZERO);
        }
        let side = old.rims.iter().position(|rim| rises_from(slope, rim.line))?;
        Some(Eave { old: old.rims[side].line, new: self.new.rims.get(side)?.line })
    }

    /// Where something that stood at a point of the old roof belongs on the new one.
    fn wish_for(&self, point: V2) -> Wish {
        let reach = if self.new.asked.is_empty() { FARTHEST } else { STRAY_REACH };
        let stray = Wish { point: self.motion.point(point), uphill: None, reach, deal: Deal::KeepSize };
        let Some((old, slope)) = self.old.and_then(|old| Some((old, old.slope_at(point)?))) else { return stray };
        let Some(eave) = self.eave_of(old, slope, point) else { return stray };
        let (Some(old_run), Some(run)) = (run_from(old, eave.old), run_from(self.new, eave.new)) else { return stray };
        let from_eave = eave.old.across(point);
        let starts_above_eave = slope.region.range(eave.old.distance_plane()).0 > TOUCH;
        let is_at_ridge = old_run - from_eave < RIDGE_ZONE;
        let from_eave = if is_at_ridge {
            run - (old_run - from_eave)
        } else if starts_above_eave {
            from_eave * run / old_run
        } else {
            from_eave.min(run)
        };
        let point = eave.new.shifted(from_eave).at(eave.along(point, self.motion));
        Wish { point, uphill: (!is_at_ridge).then_some(eave.new.normal()), reach: FARTHEST, ..stray }
    }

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
        self.edge_heir(old, edge.face, point)
    }

    /// In a gable it keeps its place under the peak. It moves toward the middle, and then down, to stay in the wall.
    fn carried_opening(&self, opening: &Opening, point: V2) -> Opening {
        const STEP: f64 = 0.05;
        const LOWEST_SILL: f64 = 0.1;
        let placed = |point: V2, sill| Opening { offset: self.axes.local(point).into(), sill, ..opening.clone() };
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
    let (head, half) = (body.floor + opening.sill.get() + opening.height.get(), opening.width.get() / 2.0);
    let parapet = if body.makeup.parapet > 0.0 { body.makeup.thickness + body.makeup.parapet } else { 0.0 };
    let spare = |along: f64| {
        let point = wall.shifted(TOUCH).at(along);
        let slope = body.slope_at(point).filter(|_| (0.0..=wall.length()).contains(&along));
        slope.map_or(f64::NEG_INFINITY, |slope| slope.under.at(point) + parapet - head)
    };
    spare(along - half).min(spare(along + half))
}

impl Draft {
    pub(super) fn carry_fixtures(&mut self, edit: &Edit, carried: &CarriedRoof) -> Result<()> {
        let (Some(cluster), Some(former)) = (self.cluster_of(carried.id), edit.former(carried.id)) else {
            return Ok(());
        };
        let attached = cluster.entities().filter(|(_, entity)| entity.host() == Some(carried.id));
        let attached: Vec<_> = attached
            .filter_map(|(id, entity)| Some((id, entity, former.frame().place(edit.former_offset(id, entity)?))))
            .collect();
        if attached.is_empty() {
            return Ok(());
        }
        let axes = self.lot.entity(carried.id)?.frame();
        let Some(new) = cluster.roofing().roof(carried.id) else {
            for (id, _, point) in attached {
                self.edit(id, |entity| Seating::put_at(entity, axes, carried.motion.point(point)))?;
            }
            return Ok(());
        };
        let old = edit.former_body(carried.id);
        let change = Change { old, old_axes: former.frame(), new, axes, motion: carried.motion };
        let mut travellers = Vec::new();
        for (id, entity, point) in attached {
            if let Entity::Opening(opening) = entity {
                let carried = change.carried_opening(opening, point);
                self.edit(id, |entity| *entity = Entity::Opening(carried))?;
            } else if entity.entity_type().support() == Support::Roof {
                let former_plan =
                    old.and_then(|old| Seating { host: old, axes: change.old_axes }.plan_at(entity, point));
                travellers.push(Traveller { id, entity, wish: change.wish_for(point), former_plan });
            }
        }
        self.reseat(&change, travellers)
    }

    /// Those that fit where they belong are placed first, and the rest slide round them.
    fn reseat(&mut self, change: &Change, mut travellers: Vec<Traveller>) -> Result<()> {
        let seating = Seating { host: change.new, axes: change.axes };
        travellers.sort_by_key(|traveller| seating.plan_at(traveller.entity, traveller.wish.point).is_none());
        let mut seated: Vec<(&Traveller, Region)> = Vec::new();
        for traveller in &travellers {
            // Two that were put over one another are not parted.
            let were_apart = |other: &Traveller| match (&traveller.former_plan, &other.former_plan) {
                (Some(mine), Some(theirs)) => !mine.overlaps(theirs),
                _ => true,
            };
            let taken: Vec<&Region> =
                seated.iter().filter(|(other, _)| were_apart(other)).map(|(_, plan)| plan).collect();
            let found = seating.find(traveller.entity, &traveller.wish, &taken);
            self.edit(traveller.id, |entity| match &found {
                Some(seat) => *entity = seat.entity.clone(),
                None => Seating::put_at(entity, change.axes, traveller.wish.point),
            })?;
            seated.extend(found.map(|seat| (traveller, seat.plan)));
        }
        Ok(())
    }
}
