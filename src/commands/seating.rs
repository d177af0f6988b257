//! Finds the nearest place on a roof where a dormer, a skylight or a chimney fits.

use super::Draft;
use crate::construct::buildable;
use crate::construct::roof::{Perch, RoofBody};
use crate::geometry::{Frame, Plane, Rect, Region, SortByNumber, V2};
use crate::lot::{Dormer, Entity, Point};
use std::sync::LazyLock;

/// Nothing slides further than this.
pub const FARTHEST: f64 = 16.0;

/// Where something would like to be.
#[derive(Clone, Copy)]
pub struct Wish {
    pub point: V2,
    /// Slopes that rise this way come before all others.
    pub uphill: Option<V2>,
    /// How far it may slide.
    pub reach: f64,
    pub deal: Deal,
}

/// What something that can size itself would rather do.
#[derive(Clone, Copy)]
pub enum Deal {
    /// Slide a little, before it shrinks.
    KeepSize,
    /// Shrink, before it slides.
    KeepPlace,
}

impl Deal {
    /// The slide that is as bad as one size smaller, in metres.
    fn price_of_shrinking(self) -> f64 {
        match self {
            Self::KeepSize => 0.4,
            Self::KeepPlace => 0.01,
        }
    }
}

/// An entity where it fits, with what it takes of the roof.
pub struct Seat {
    pub entity: Entity,
    pub plan: Region,
    /// It has not had to slide, or to face another way.
    pub is_as_wished: bool,
}

/// A roof, with the axes that what is on it is stored in.
pub struct Seating<'a> {
    pub host: &'a RoofBody,
    pub axes: Frame,
}

/// The slides to try, across and up a slope, the shortest first. They lie further apart as they get longer.
static SLIDES: LazyLock<Vec<V2>> = LazyLock::new(|| {
    let mut slides = Vec::new();
    let mut inner = -1.0;
    for (spacing, outer) in [(0.125, 1.5), (0.25, 4.0), (0.5, FARTHEST)] {
        let cells = Rect::square(V2::ZERO, outer).cells(spacing);
        let points = cells.map(|[column, row]| V2::new(column.into(), row.into()) * spacing);
        slides.extend(points.filter(|slide| slide.length() > inner && slide.length() <= outer));
        inner = outer;
    }
    slides.sort_by_number(|slide| slide.length());
    slides
});

impl Seating<'_> {
    pub fn put_at(entity: &mut Entity, axes: Frame, point: V2) {
        if let Some((_, offset)) = entity.pose().attachment {
            *offset = axes.local(point).into();
        }
    }

    /// At the point as it would be stored.
    fn perch(&self, point: V2) -> Option<Perch<'_>> {
        Perch::at(self.host, self.axes, self.axes.place(Point::from(self.axes.local(point)).get()))
    }

    /// What it takes of the roof at a point, if it fits there.
    pub fn plan_at(&self, entity: &Entity, point: V2) -> Option<Region> {
        buildable(entity).plan_on(&self.perch(point)?).ok()
    }

    /// None if it fits nowhere within reach, clear of what is `taken`.
    pub fn find(&self, entity: &Entity, wish: &Wish, taken: &[&Region]) -> Option<Seat> {
        let on_own_slope = self.search(entity, wish, taken);
        if on_own_slope.is_some() || wish.uphill.is_none() {
            return on_own_slope;
        }
        let elsewhere = self.search(entity, &Wish { uphill: None, ..*wish }, taken)?;
        Some(Seat { is_as_wished: false, ..elsewhere })
    }

    fn search(&self, entity: &Entity, wish: &Wish, taken: &[&Region]) -> Option<Seat> {
        let across = wish.uphill.map_or(self.axes.right, |uphill| uphill.perp());
        let axes = Frame { origin: wish.point, right: across };
        let sizes = entity.sizes();
        let own_size = sizes.iter().position(|size| size == entity).unwrap_or(0);
        let mut best: Option<(f64, Seat)> = None;
        for (index, size) in sizes.into_iter().enumerate() {
            let price = index.saturating_sub(own_size) as f64 * wish.deal.price_of_shrinking();
            // It grows back only where it is.
            let reach = if index < own_size { 0.0 } else { wish.reach };
            let to_beat = best.as_ref().map_or(f64::INFINITY, |(cost, _)| *cost);
            let slides = SLIDES.iter().take_while(|slide| slide.length() <= reach && price + slide.length() < to_beat);
            let mut seats =
                slides.filter_map(|&slide| Some((slide, self.seat(&size, axes.place(slide), wish, taken)?)));
            if let Some((slide, seat)) = seats.next() {
                best = Some((price + slide.length(), seat));
            }
        }
        best.map(|(_, seat)| seat)
    }

    fn seat(&self, entity: &Entity, point: V2, wish: &Wish, taken: &[&Region]) -> Option<Seat> {
        let perch = self.perch(point)?;
        let rises = perch.slope.under.gradient.normalize_or_zero();
        if wish.uphill.is_some_and(|uphill| uphill.dot(rises) < 0.99) {
            return None;
        }
        let plan = buildable(entity).plan_on(&perch).ok()?;
        if taken.iter().any(|other| other.overlaps(&plan)) {
            return None;
        }
        let mut entity = entity.clone();
        Self::put_at(&mut entity, self.axes, point);
        Some(Seat { entity, plan, is_as_wished: point == wish.point })
    }
}

impl Draft {
    /// A chimney steps in from the overhang, and a dormer that sizes itself shrinks or steps down its slope.
    /// One that a tool places is less particular about its place than one that a program places exactly.
    pub(super) fn settle_on_roof(&self, entity: &mut Entity, is_snapped: bool) {
        if !matches!(entity, Entity::Chimney(_) | Entity::Dormer(Dormer { sizes_itself: true, .. })) {
            return;
        }
        let Some((host, offset)) = entity.attachment() else { return };
        let (Some(body), Ok(axes)) = (&self.built().empty_roof(host), self.lot.entity(host).map(Entity::frame)) else {
            return;
        };
        let (seating, point) = (Seating { host: body, axes }, axes.place(offset.get()));
        let Some(slope) = body.slope_at(point) else { return };
        let uphill = slope.under.gradient.try_normalize();
        let from_top = uphill.map_or(0.0, |uphill| slope.region.range(Plane::through(point, 0.0, uphill)).1);
        let reach = match entity {
            Entity::Chimney(_) => FARTHEST,
            _ if is_snapped => FARTHEST,
            // One that is put high on its slope is meant to be high, and is refused before it is moved far.
            _ => from_top.max(0.5),
        };
        let deal = if is_snapped { Deal::KeepSize } else { Deal::KeepPlace };
        if let Some(seat) = seating.search(&entity.sizes()[0], &Wish { point, uphill, reach, deal }, &[]) {
            *entity = seat.entity;
        }
    }
}
