//! Finds the sun on every slope, a few cells at a time.

use super::{Casters, Shade, Sunshine, Year};
use crate::construct::Scene;
use crate::construct::roof::{RoofBody, Slope};
use crate::geometry::{Frame, Plane, Rect, Region, V2, bearing_of, ring};
use crate::lot::{Error, Id, Milli, Place, Result};
use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// The side of a cell, unless the lot would then have more than about `MOST_CELLS`.
const FINEST_CELL: f64 = 0.3;
const MOST_CELLS: f64 = 12_000.0;
const CELLS_PER_STEP: usize = 4;
/// A ray starts this far off its slope.
const LIFT: f64 = 0.01;
/// Rounding leaves specks of slopes that are smaller than this, in square metres.
const SPECK: f64 = 1e-4;

/// The sun on one slope.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct SlopeSun {
    /// As in the roof report.
    pub roof: Id,
    /// As in the roof report.
    pub face: u64,
    /// The share of a clear year's direct sun on the slope that nothing shades. A flat roof's own parapet does not count.
    pub access: f64,
    /// The direct sun that it does get, as a share of what an unshaded slope with the best pitch and bearing would.
    /// The parapet counts.
    pub exposure: f64,
}

/// A small piece of a slope.
pub struct Cell {
    /// Its roof's.
    pub roof: Id,
    /// Its slope's.
    pub face: u64,
    /// Its plan.
    pub region: Region,
    /// The roof's upper face there.
    pub top: Plane,
    /// The share of its sun that it gets. A parapet counts.
    pub access: f64,
    /// As for a slope.
    pub exposure: f64,
}

/// All that a study depends on.
#[derive(PartialEq)]
struct Subject {
    place: Place,
    north: Milli,
    casters: Casters,
    roofs: Vec<Rc<RoofBody>>,
}

impl Subject {
    fn of(scene: &Scene) -> Result<Self> {
        let place = scene.settings.place;
        let place =
            place.ok_or_else(|| Error::invalid("place", "the lot needs a latitude and a longitude for this"))?;
        let roofs = scene.roofs.shared_near(Rect::EVERYWHERE);
        let feet = roofs.iter().flat_map(|roof| roof.kept.iter().map(|slope| slope.region.range(roof.top_of(slope)).0));
        let casters = Casters::above(scene, feet.fold(f64::INFINITY, f64::min));
        Ok(Self { place, north: scene.settings.north, casters, roofs })
    }
}

/// What a study has found.
pub struct SunMap {
    subject: Subject,
    /// In order of roof, and then of face.
    pub slopes: Vec<SlopeSun>,
    /// Together they cover every slope.
    pub cells: Vec<Cell>,
}

impl SunMap {
    /// Whether a study of this scene would find the same.
    pub fn holds_for(&self, scene: &Scene) -> bool {
        Subject::of(scene).is_ok_and(|now| now == self.subject)
    }
}

/// A square of a grid that lies along a slope.
struct Square {
    roof: usize,
    slope: usize,
    frame: Frame,
    rect: Rect,
}

fn squares_of(roof: usize, index: usize, slope: &Slope, side: f64) -> impl Iterator<Item = Square> {
    let longest = slope.region.edges().max_by_key(|edge| Milli::new(edge.length()));
    let uphill = slope.under.gradient.try_normalize().or(longest.map(|edge| edge.normal())).unwrap_or(V2::Y);
    let frame = Frame::new(V2::ZERO, bearing_of(-uphill));
    let bounds = Rect::around(slope.region.corners().map(|corner| frame.local(corner)));
    let counts = (bounds.size() / V2::new(1.0, slope.under.normal().y) / side).ceil().max(V2::ONE);
    let size = bounds.size() / counts;
    Rect { min: V2::ZERO, max: counts - 0.5 }.cells(1.0).map(move |[column, row]| {
        let min = bounds.min + size * V2::new(column.into(), row.into());
        Square { roof, slope: index, frame, rect: Rect { min, max: min + size } }
    })
}

/// A study on its way. It is of the scene that it began with, whatever happens to the lot.
pub struct Study {
    subject: Subject,
    year: Year,
    shade: Shade,
    waiting: Vec<Square>,
    total: usize,
    cells: Vec<Cell>,
    /// By roof and face, with the area that it fell on.
    sums: BTreeMap<(Id, u64), (Sunshine, f64)>,
}

impl Study {
    /// Fails for a lot with no place.
    pub fn of(scene: &Scene) -> Result<Self> {
        let subject = Subject::of(scene)?;
        let slopes = subject.roofs.iter().flat_map(|roof| &roof.kept);
        let area: f64 = slopes.map(|slope| slope.region.area() / slope.under.normal().y).sum();
        let side = (area / MOST_CELLS).sqrt().max(FINEST_CELL);
        let mut waiting = Vec::new();
        for (number, roof) in subject.roofs.iter().enumerate() {
            for (index, slope) in roof.kept.iter().enumerate() {
                waiting.extend(squares_of(number, index, slope, side));
            }
        }
        Ok(Self {
            year: Year::at(subject.place, &scene.settings),
            shade: Shade::of(subject.casters.clone()),
            total: waiting.len(),
            subject,
            waiting,
            cells: Vec::new(),
            sums: BTreeMap::new(),
        })
    }

    /// Does a little more, and returns how many cells are done and how many there are.
    pub fn step(&mut self) -> [usize; 2] {
        if !self.waiting.is_empty() && !self.shade.gather() {
            let next = self.waiting.split_off(self.waiting.len().saturating_sub(CELLS_PER_STEP));
            next.into_iter().for_each(|square| self.measure(&square));
        }
        [self.total - self.waiting.len(), self.total]
    }

    fn measure(&mut self, square: &Square) {
        let roof = &self.subject.roofs[square.roof];
        let slope = &roof.kept[square.slope];
        let (top, normal) = (roof.top_of(slope), slope.under.normal());
        let within = slope.region.intersection(&Region::simple(square.frame.ring(square.rect)));
        for region in within.pieces().filter(|piece| piece.area() > SPECK) {
            let middle = region.lone_ring().map(|outline| ring::centroid(outline));
            let at = middle.filter(|&middle| region.contains(middle)).unwrap_or_else(|| region.inner_point());
            let sunshine = self.shade.sunshine(&self.year, roof, top.point(at) + normal * LIFT, normal);
            let (sum, area) = self.sums.entry((roof.owner, slope.face)).or_default();
            sum.add(sunshine, region.area() / normal.y);
            *area += region.area() / normal.y;
            let access = sunshine.share(sunshine.received);
            let exposure = sunshine.received / self.year.best;
            self.cells.push(Cell { roof: roof.owner, face: slope.face, region, top, access, exposure });
        }
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> SunMap {
        while !self.waiting.is_empty() {
            self.step();
        }
        let of_slope = |(&(roof, face), (sum, area)): (&(Id, u64), &(Sunshine, f64))| SlopeSun {
            roof,
            face,
            access: sum.share(sum.over_parapet),
            exposure: (sum.received / area / self.year.best).min(1.0),
        };
        SunMap { slopes: self.sums.iter().map(of_slope).collect(), cells: self.cells, subject: self.subject }
    }
}
