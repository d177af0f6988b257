//! What is on a slope keeps its place there, as far from the eave as it was. If it has to slide, it remembers that place.

use super::reshaping::{Eave, Reshaping, rises_from};
use super::roofs::CarriedRoof;
use super::{Draft, Edit};
use crate::commands::motion::Motion;
use crate::commands::seating::{Deal, FARTHEST, Seating, Wish};
use crate::construct::roof::RoofBody;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Frame, PickByNumber, Region, Segment, V2, bearing_of, heading};
use crate::lot::{Entity, Home, Id, Milli, Result};

/// What is this near the top of its slope keeps its distance from the ridge, and not from the eave.
const RIDGE_ZONE: f64 = 0.5;
/// How far something slides on an auto roof when its slope is gone. Further off, it waits for the slope to come back.
const STRAY_REACH: f64 = 1.5;

/// A [`Home`] in the lot's axes.
#[derive(Clone, Copy)]
struct Place {
    point: V2,
    uphill: Option<V2>,
    at_ridge: bool,
}

/// A dormer, a skylight or a chimney on its way.
struct Traveller {
    id: Id,
    entity: Entity,
    place: Place,
    wish: Wish,
    /// What it took of the old roof, if it fitted.
    former_plan: Option<Region>,
}

impl Place {
    fn of_home(home: Home, axes: Frame) -> Self {
        let uphill = home.facing.map(|facing| -axes.direction(heading(facing.get())));
        Self { point: axes.place(home.offset.get()), uphill, at_ridge: home.at_ridge }
    }

    fn on(body: Option<&RoofBody>, point: V2) -> Self {
        let slope = body.and_then(|body| body.slope_at(point));
        let uphill = slope.and_then(|slope| slope.under.gradient.try_normalize());
        let place = Self { point, uphill, at_ridge: false };
        let from_ridge = |body| {
            let (_, eave) = place.eave_in(body)?;
            Some(run_from(body, eave)? - eave.across(point))
        };
        Self { at_ridge: body.and_then(from_ridge).is_some_and(|distance| distance < RIDGE_ZONE), ..place }
    }

    fn home(self, axes: Frame) -> Home {
        let facing = self.uphill.map(|uphill| Milli::new(bearing_of(axes.local(axes.origin - uphill))).as_bearing());
        Home { offset: axes.local(self.point).into(), facing, at_ridge: self.at_ridge }
    }

    fn moved(self, motion: Motion) -> Self {
        let uphill = self.uphill.map(|uphill| motion.line(Segment::new(V2::ZERO, uphill)).direction());
        Self { point: motion.point(self.point), uphill, ..self }
    }

    /// The edge that its slope rises from, with its index among the edges of an auto roof or the sides of another.
    fn eave_in(&self, body: &RoofBody) -> Option<(usize, Segment)> {
        let uphill = self.uphill?;
        let lines: Vec<Segment> = if body.asked.is_empty() {
            body.rims.iter().map(|rim| rim.line).collect()
        } else {
            body.asked.iter().map(|edge| edge.line).collect()
        };
        let own_face = body.slope_at(self.point).map(|slope| slope.face);
        let remoteness = |&(index, line): &(usize, Segment)| {
            let is_own = body.asked.get(index).is_some_and(|edge| Some(edge.face) == own_face);
            if is_own { 0.0 } else { line.distance(self.point) }
        };
        let facing = lines.into_iter().enumerate().filter(|(_, line)| line.normal().dot(uphill) > 0.99);
        facing.min_by_number(remoteness)
    }
}

/// How far in from an edge the slopes that rise from it reach. None if there are none.
fn run_from(body: &RoofBody, edge: Segment) -> Option<f64> {
    let face = body.asked.iter().find(|asked| asked.line == edge).map(|asked| asked.face);
    let slopes =
        body.slopes.iter().filter(|slope| rises_from(slope, edge) && face.is_none_or(|face| face == slope.face));
    slopes.map(|slope| slope.region.range(edge.distance_plane()).1).reduce(f64::max)
}

impl Reshaping<'_> {
    /// Where a place on the old roof is on the new one. None if its eave is gone.
    fn carried_place(&self, place: Place) -> Option<Place> {
        let (old, point) = (self.old?, place.point);
        let (index, line) = place.eave_in(old)?;
        let eave = match old.asked.get(index) {
            Some(edge) => self.edge_heir(old, edge.face, point)?,
            None => Eave { old: line, new: self.new.rims.get(index)?.line },
        };
        let mut from_eave = eave.old.across(point);
        if let (Some(old_run), Some(run)) = (run_from(old, eave.old), run_from(self.new, eave.new)) {
            let slope = old.slope_at(point).filter(|slope| rises_from(slope, eave.old));
            let starts_above_eave = slope.is_some_and(|slope| slope.region.range(eave.old.distance_plane()).0 > TOUCH);
            if place.at_ridge {
                from_eave += run - old_run;
            } else if starts_above_eave {
                from_eave *= run / old_run;
            }
        }
        let point = eave.new.shifted(from_eave).at(eave.along(point, self.motion));
        Some(Place { point, uphill: Some(eave.new.normal()), ..place })
    }

    fn traveller(&self, id: Id, entity: &Entity, point: V2) -> Traveller {
        let was = entity.home().map_or_else(|| Place::on(self.old, point), |home| Place::of_home(home, self.old_axes));
        let carried = self.carried_place(was);
        let place = carried.unwrap_or(was.moved(self.motion));
        let reach = if carried.is_none() && !self.new.asked.is_empty() { STRAY_REACH } else { FARTHEST };
        let has_its_slope = place.eave_in(self.new).and_then(|(_, eave)| run_from(self.new, eave)).is_some();
        let uphill = place.uphill.filter(|_| has_its_slope && !place.at_ridge);
        Traveller {
            id,
            // One that has slid starts afresh from its home.
            entity: if entity.home().is_some() { entity.sizes().swap_remove(0) } else { entity.clone() },
            place,
            wish: Wish { point: place.point, uphill, reach, deal: Deal::KeepSize },
            former_plan: self.old.and_then(|host| Seating { host, axes: self.old_axes }.plan_at(entity, point)),
        }
    }
}

impl Draft {
    pub(super) fn carry_fixtures(&mut self, edit: &Edit, carried: &CarriedRoof) -> Result<()> {
        let Some(former) = edit.former(carried.id) else { return Ok(()) };
        let old_axes = former.frame();
        let axes = self.lot.entity(carried.id)?.frame();
        let motion = carried.motion;
        let on_it = self.built().attached_to(carried.id);
        let attached = on_it.iter().filter_map(|stored| stored.entity());
        let attached: Vec<_> = attached
            .filter_map(|(id, entity)| Some((id, entity, old_axes.place(edit.former_offset(id, entity)?))))
            .collect();
        let is_as_it_was = || {
            let is_unmoved = motion == Motion::NONE && old_axes == axes;
            is_unmoved && self.built().cut_roof(carried.id).is_some_and(|now| edit.before.laden.contains(&now))
        };
        if attached.is_empty() || is_as_it_was() {
            return Ok(());
        }
        let Some(new) = &self.built().empty_roof(carried.id) else {
            for (id, was, point) in attached {
                let home = was.home().map(|home| Place::of_home(home, old_axes).moved(motion).home(axes));
                self.edit(id, |entity| {
                    Seating::put_at(entity, axes, motion.point(point));
                    entity.set_home(home);
                })?;
            }
            return Ok(());
        };
        let reshaping = Reshaping { old: edit.former_body(carried.id), old_axes, new, axes, motion };
        let mut travellers = Vec::new();
        for (id, entity, point) in attached {
            if let Entity::Opening(opening) = entity {
                let carried = reshaping.carried_opening(opening, point);
                self.edit(id, |entity| *entity = Entity::Opening(carried))?;
            } else {
                travellers.push(reshaping.traveller(id, entity, point));
            }
        }
        self.reseat(&Seating { host: new, axes }, travellers)
    }

    /// Those that fit where they belong are placed first, and the rest slide round them.
    fn reseat(&mut self, seating: &Seating, mut travellers: Vec<Traveller>) -> Result<()> {
        travellers.sort_by_cached_key(|traveller| seating.plan_at(&traveller.entity, traveller.wish.point).is_none());
        let mut seated: Vec<(&Traveller, Region)> = Vec::new();
        for traveller in &travellers {
            // Two that were put over one another are not parted.
            let were_apart = |other: &Traveller| match (&traveller.former_plan, &other.former_plan) {
                (Some(mine), Some(theirs)) => !mine.overlaps(theirs),
                _ => true,
            };
            let others = seated.iter().filter(|(other, _)| were_apart(other));
            let taken: Vec<&Region> = others.map(|(_, plan)| plan).collect();
            let home = traveller.place.home(seating.axes);
            let mut entity = traveller.entity.clone();
            Seating::put_at(&mut entity, seating.axes, traveller.place.point);
            entity.set_home(Some(home));
            if let Some(seat) = seating.find(&entity, &traveller.wish, &taken) {
                entity = seat.entity;
                if seat.is_as_wished {
                    entity.set_home(None);
                }
                seated.push((traveller, seat.plan));
            }
            self.edit(traveller.id, |stored| *stored = entity)?;
        }
        Ok(())
    }
}
