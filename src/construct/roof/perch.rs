//! A place on a slope, where a dormer, a skylight or a chimney sits.

use super::{RoofBody, Slope};
use crate::construct::elements::Element;
use crate::construct::kept::{Job, Table};
use crate::geometry::{Frame, Rect, Region, V2, bearing_of};
use crate::lot::Point;

/// A place on a slope.
#[derive(Clone, Copy)]
pub struct Perch<'a> {
    /// The roof.
    pub host: &'a RoofBody,
    /// The slope over the place, before joins.
    pub slope: &'a Slope,
    /// It starts at the place, and its front faces downhill.
    pub frame: Frame,
}

impl<'a> Perch<'a> {
    /// None off the roof. On a flat slope it faces as the roof's own `axes` do.
    pub fn at(host: &'a RoofBody, axes: Frame, point: V2) -> Option<Self> {
        let slope = host.slope_at(point)?;
        let uphill = slope.under.gradient;
        let frame =
            if uphill == V2::ZERO { Frame { origin: point, ..axes } } else { Frame::new(point, bearing_of(-uphill)) };
        Some(Self { host, slope, frame })
    }

    /// Where an element sits, on its roof as one table has that.
    pub(in crate::construct) fn of(
        job: &Job<'a>,
        roofs: Table<RoofBody>,
        element: &Element,
        offset: Point,
    ) -> Result<Self, &'static str> {
        const NOT_BUILT: &str = "its roof is not built";
        let host = element.host.ok_or(NOT_BUILT)?;
        let body = job.named(roofs, host.name).ok_or(NOT_BUILT)?;
        Self::at(body, host.frame, host.frame.place(offset.get())).ok_or("it is off its roof")
    }

    /// Of the roof's upper face there.
    pub fn height(&self) -> f64 {
        self.host.top_of(self.slope).at(self.frame.origin)
    }

    /// A rectangle that is given in its frame.
    pub(super) fn area(&self, rect: Rect) -> Region {
        Region::simple(self.frame.ring(rect))
    }

    /// Whether joins and cuts have left any of the roof at a point of its frame.
    pub(super) fn is_open(&self, local: V2) -> bool {
        let spot = self.area(Rect::square(local, 0.005));
        self.host.kept.iter().any(|kept| kept.region.overlaps(&spot))
    }
}
