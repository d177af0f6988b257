//! Roofs over a rectangle. Each side's profile gives a height against the distance from that side.

use super::bend::Bend;
use super::round::Cone;
use super::{BareRoof, Rim, RoofBody, Slope, cover_for, makeup_of};
use crate::construct::elements::Element;
use crate::geometry::tolerance::{ON_LINE, SLIVER};
use crate::geometry::{Frame, Plane, Rect, Region, V2, V3, lift};
use crate::lot::{Lot, Milli, Roof, RoofKind, RoofPlan, RoofSection, Settings, Side};
use std::collections::BTreeMap;

const FACES_PER_STEP: u64 = RoofKind::FACES_PER_STEP;

/// A kind of roof at a size and a place.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub kind: &'a RoofKind,
    pub parameters: &'a BTreeMap<String, Milli>,
    pub frame: Frame,
    pub rect: Rect,
    /// The height at which the profiles start.
    pub spring: f64,
    pub rise: f64,
}

/// One straight piece of a profile, and the half planes between which it holds.
struct Band {
    face: u64,
    plane: Plane,
    limits: Vec<Plane>,
}

impl Band {
    fn within(&self, region: &Region) -> Region {
        self.limits.iter().fold(region.clone(), |region, &limit| region.where_positive(limit))
    }
}

impl<'a> Layout<'a> {
    fn of(roof: &'a Roof, kind: &'a RoofKind, settings: &Settings) -> Self {
        let spring = settings.floor(roof.storey()) + roof.elevation.get() + roof.knee.get();
        Self {
            kind,
            parameters: &roof.parameters,
            frame: roof.frame(),
            rect: roof.rect(settings),
            spring,
            rise: roof.rise(kind, settings),
        }
    }

    /// A side's profile in metres: distance inward, and height.
    fn profile(&self, side: Side) -> Vec<V2> {
        let scale = V2::new(self.kind.run.from_side(side, self.rect.size()), self.rise);
        self.kind.profile(side, self.parameters).into_iter().map(|share| share * scale + V2::Y * self.spring).collect()
    }

    fn bands(&self) -> Vec<Band> {
        let mut bands = Vec::new();
        for (order, side) in Side::ALL.into_iter().filter(|side| self.kind.profiles.contains_key(side)).enumerate() {
            let (edge, points) = (side.edge(&self.frame, self.rect), self.profile(side));
            let distance = edge.distance_plane();
            let span = self.rect.size().dot(side.outward()).abs();
            for (step, pair) in points.windows(2).enumerate().filter(|(_, pair)| pair[1].x - pair[0].x > SLIVER) {
                let (from, to) = (pair[0], pair[1]);
                let gradient = edge.normal() * (to.y - from.y) / (to.x - from.x);
                // A profile's ends carry on into the overhangs.
                let limits = [
                    (from.x > 0.0).then(|| distance.raised(-from.x)),
                    (to.x < span - SLIVER).then(|| (-distance).raised(to.x)),
                ];
                bands.push(Band {
                    face: order as u64 + FACES_PER_STEP * step as u64,
                    plane: Plane::through(edge.shifted(from.x).a, from.y, gradient),
                    limits: limits.into_iter().flatten().collect(),
                });
            }
        }
        bands
    }

    /// The slopes with these overhangs, in the order of [`Side::ALL`].
    fn slopes(&self, [front, back, left, right]: [f64; 4]) -> Vec<Slope> {
        let outer = Rect { min: self.rect.min - V2::new(left, front), max: self.rect.max + V2::new(right, back) };
        let (outer, bands) = (Region::simple(self.frame.ring(outer)), self.bands());
        let mut slopes = Vec::new();
        for band in &bands {
            let mut region = band.within(&outer);
            for other in bands.iter().filter(|other| other.face % FACES_PER_STEP != band.face % FACES_PER_STEP) {
                // Of two in one plane, the lower number wins.
                let above = (band.plane - other.plane).raised(if other.face < band.face && band.plane == other.plane {
                    1.0
                } else {
                    0.0
                });
                let lost = region.where_positive(above);
                let beaten = other.within(&lost);
                if !beaten.is_empty() {
                    let is_whole = (beaten.area() - lost.area()).abs() < ON_LINE * ON_LINE;
                    region = if is_whole { region.where_positive(-above) } else { region.minus(&beaten) };
                }
            }
            slopes.extend((!region.is_empty()).then_some(Slope::flat(band.face, region, band.plane)));
        }
        if outer.area() - slopes.iter().map(|slope| slope.region.area()).sum::<f64>() > SLIVER {
            let highest = Side::ALL
                .iter()
                .filter_map(|&side| self.profile(side).pop())
                .map(|end| end.y)
                .fold(self.spring, f64::max);
            let region = outer.minus_all(slopes.iter().map(|slope| &slope.region));
            let face = bands.iter().map(|band| band.face + 1).max().unwrap_or(0);
            slopes.extend((!region.is_empty()).then_some(Slope::flat(face, region, Plane::level(highest))));
        }
        slopes
    }

    pub fn bare(&self, overhangs: [f64; 4], walls: &[Side], cover: f64) -> BareRoof {
        // A pyramid's gentler faces reach further, which keeps its eave level.
        let size = self.rect.size();
        let overhangs = Side::ALL
            .map(|side| overhangs[side as usize] * self.kind.run.from_side(side, size) / self.kind.run.length(size));
        let rim = |side: Side| Rim::of_side(side.edge(&self.frame, self.rect), side, walls);
        let footprint = Region::simple(self.frame.ring(self.rect));
        let slopes = self.slopes(overhangs);
        BareRoof {
            inner: slopes.iter().filter_map(|slope| slope.over(slope.region.intersection(&footprint))).collect(),
            footprint,
            slopes,
            canopy: overhangs
                .iter()
                .any(|&width| width < cover)
                .then(|| self.slopes(overhangs.map(|width| width.max(cover)))),
            rims: Side::ALL.map(rim).to_vec(),
        }
    }
}

/// The curve that its slopes are bent to.
fn bend_of(roof: &Roof, layout: &Layout) -> Bend {
    let (kind, run) = (layout.kind, layout.kind.run.length(layout.rect.size()));
    let bend = if kind.plan == RoofPlan::Ellipse && kind.section == RoofSection::Straight {
        Bend::of_profile(kind.profiles.keys().next().map_or(Vec::new(), |&side| kind.profile(side, &roof.parameters)))
    } else {
        Bend::of_section(kind.section, layout.rise / run)
    };
    bend.shaped(roof.curve, roof.flare)
}

pub(super) fn body(element: &Element, roof: &Roof, lot: &Lot) -> Option<RoofBody> {
    let layout = Layout::of(roof, lot.roof_kind(&roof.kind).ok()?, lot.settings());
    let Layout { frame, rect, spring, rise, .. } = layout;
    let cover = cover_for(roof.wall_thickness);
    let straight = match layout.kind.plan {
        RoofPlan::Rectangle => layout.bare(roof.overhang.each().map(Milli::get), &roof.walls, cover),
        RoofPlan::Ellipse => Cone { frame, rect, spring, rise }.bare(roof.overhang.widest().get(), &roof.walls, cover),
    };
    let bare = bend_of(roof, &layout).apply(straight, spring, rise);
    Some(RoofBody::new(element, roof.storey(), spring - roof.knee.get(), bare, makeup_of!(roof)))
}

/// Where a point of a side's profile is, midway along that side.
pub fn profile_point(roof: &Roof, kind: &RoofKind, side: Side, point: usize, settings: &Settings) -> Option<V3> {
    let layout = Layout::of(roof, kind, settings);
    let place = *layout.profile(side).get(point)?;
    let share = (place.y - layout.spring) / layout.rise;
    let is_turned = kind.plan == RoofPlan::Ellipse;
    let height = if is_turned { place.y } else { layout.spring + layout.rise * bend_of(roof, &layout).at(share) };
    Some(lift(side.edge(&layout.frame, layout.rect).shifted(place.x).middle(), height))
}
