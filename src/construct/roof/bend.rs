//! Bends straight slopes into domes, barrels and bells.
//!
//! Every height is mapped to another by one rising curve. Slopes that met still meet, along the same lines in plan, so
//! any roof can be bent.

use super::skin::{Skin, Station};
use super::{BareRoof, Slope};
use crate::geometry::tolerance::{SLIVER, TOUCH};
use crate::geometry::{Plane, V2};
use crate::lot::{Milli, RoofSection};
use std::f64::consts::{FRAC_PI_2, PI};
use std::rc::Rc;

const ARC_BANDS: u32 = 12;
/// Closer together near the eave, where a flare bends most.
const STRAIGHT_SHARES: [f64; 11] = [0.0, 0.04, 0.1, 0.18, 0.3, 0.42, 0.54, 0.66, 0.78, 0.89, 1.0];
/// The share of the height that a flare reaches up, and of the run that a full one takes.
const FLARE: f64 = 0.3;
/// The steepest gradient of the overhang round a dome or a barrel, whose own slope may start upright.
const BRIM: f64 = 0.6;
/// The steepest gradient (88°) from the eave to the top of a band. A steeper band is a sliver in plan.
const UPRIGHT: f64 = 30.0;
/// Bands that meet at more than this angle, in radians, keep a crease between them.
pub(super) const CREASE: f64 = 0.36;
/// What the upper pitch of a broken slope adds to its number. It is half the step between those of one wall.
const UPPER_FACE: u64 = 500_000;

/// A cross-section: for shares of the straight slope's height, the shares that they become.
pub(super) struct Bend {
    points: Vec<V2>,
    flare: f64,
    has_brim: bool,
    /// Whether each band is a flat slope of its own, and not a part of a curve.
    is_broken: bool,
}

fn sampled(bands: u32, point_at: impl Fn(f64) -> V2) -> Vec<V2> {
    (0..=bands).map(|band| point_at(f64::from(band) / f64::from(bands))).collect()
}

impl Bend {
    /// `gradient` is that of the straight slope.
    pub fn of_section(section: RoofSection, gradient: f64) -> Self {
        if let Some(points) = section.broken_profile() {
            return Self { is_broken: true, ..Self::through(points) };
        }
        let points = match section {
            RoofSection::Straight | RoofSection::Gambrel | RoofSection::Mansard => vec![V2::ZERO, V2::ONE],
            RoofSection::Circular | RoofSection::Elliptic => {
                let is_cap = section == RoofSection::Circular && gradient < 1.0;
                let arc = if is_cap { 2.0 * libm::atan(gradient.max(1e-3)) } else { FRAC_PI_2 };
                sampled(ARC_BANDS, |share| {
                    let angle = arc * (1.0 - share);
                    let height = (libm::cos(angle) - libm::cos(arc)) / (1.0 - libm::cos(arc));
                    V2::new(1.0 - libm::sin(angle) / libm::sin(arc), height)
                })
            }
        };
        Self { has_brim: section != RoofSection::Straight, ..Self::through(points) }
    }

    fn through(points: Vec<V2>) -> Self {
        Self { points, flare: 0.0, has_brim: false, is_broken: false }
    }

    /// Level at the eave and at the top, as an eyebrow is.
    pub fn wave() -> Self {
        Self::through(sampled(ARC_BANDS, |share| V2::new(share, (1.0 - libm::cos(share * PI)) / 2.0)))
    }

    /// A profile from the eave at 0 to the middle at 1, with its heights as they are.
    pub fn of_profile(mut points: Vec<V2>) -> Self {
        points.retain(|point| point.x <= 1.0);
        let last = points.last().copied().unwrap_or_default();
        points.extend([V2::new(1.0, last.y)].into_iter().filter(|_| last.x < 1.0));
        points.dedup_by(|next, kept| next.x - kept.x < SLIVER);
        Self::through(if points.len() < 2 { vec![V2::ZERO, V2::X] } else { points })
    }

    /// With a roof's own `curve` and `flare`.
    pub fn shaped(mut self, curve: Milli, flare: Milli) -> Self {
        if (curve, flare) == (Milli::ZERO, Milli::ZERO) {
            return self;
        }
        if self.is_straight() {
            self.points = STRAIGHT_SHARES.map(V2::splat).to_vec();
        }
        let (curve, flare) = (curve.get(), flare.get());
        for point in &mut self.points {
            let rounded = 1.0 - (1.0 - point.y) * (1.0 - point.y);
            // Added to a dome, this leaves its shoulder and draws its top to a point.
            let pointed = point.x * point.x * point.x;
            point.y += if curve > 0.0 { curve * (rounded - point.y) } else { -0.75 * curve * (pointed - point.y) };
            let below = (1.0 - point.y / FLARE).clamp(0.0, 1.0);
            point.x = (point.x + flare * FLARE * (1.0 - below * below * below)) / (1.0 + flare * FLARE);
        }
        self.points.dedup_by(|next, kept| next.x - kept.x < SLIVER);
        Self { flare, is_broken: false, ..self }
    }

    fn is_straight(&self) -> bool {
        self.points == [V2::ZERO, V2::ONE]
    }

    /// The share of the height that a share of the straight slope's becomes.
    pub fn at(&self, share: f64) -> f64 {
        let next = self.points.partition_point(|point| point.x < share).clamp(1, self.points.len() - 1);
        let (from, to) = (self.points[next - 1], self.points[next]);
        from.y + (to.y - from.y) * (share - from.x) / (to.x - from.x)
    }

    /// Bends the slopes of a roof that start at one height, and reach this much higher.
    pub fn apply(&self, mut roof: BareRoof, spring: f64, rise: f64) -> BareRoof {
        let is_round = roof.slopes.iter().any(|slope| slope.skin.is_some());
        if rise < TOUCH || (self.is_straight() && !is_round) {
            return roof;
        }
        let steepest = roof.slopes.iter().map(|slope| slope.under.gradient.length()).fold(0.0, f64::max);
        let (is_straight, is_broken) = (self.is_straight(), self.is_broken);
        let bands = Bands { points: self.with_overhang(steepest), spring, rise, is_straight, is_broken };
        for slopes in [&mut roof.slopes, &mut roof.inner].into_iter().chain(&mut roof.canopy) {
            *slopes = slopes.iter().flat_map(|slope| bands.facets(slope, slopes)).collect();
        }
        roof
    }

    /// The points, after one more that gives the overhang its slope.
    fn with_overhang(&self, gradient: f64) -> Vec<V2> {
        if self.is_straight() || self.is_broken {
            return self.points.clone();
        }
        let mut points = self.points.clone();
        let (eave, top) = (points[0], points[points.len() - 1]);
        points.retain(|&point| point == top || gradient * (point.y - eave.y) <= UPRIGHT * (point.x - eave.x));
        let first = points[1] - eave;
        let mut steepness = first.y / first.x * (1.0 - 0.4 * self.flare);
        if self.has_brim {
            steepness = steepness.min(BRIM / gradient);
        }
        [vec![eave - V2::new(1.0, steepness) * 0.1], points].concat()
    }
}

/// A bend at a roof's size. The first and the last band go on without end.
struct Bands {
    points: Vec<V2>,
    spring: f64,
    rise: f64,
    is_straight: bool,
    is_broken: bool,
}

impl Bands {
    fn height(&self, share: f64) -> f64 {
        self.spring + self.rise * share
    }

    /// How many times as steep as the straight slope one band is.
    fn steepness(&self, band: usize) -> f64 {
        let step = self.points[band + 1] - self.points[band];
        step.y / step.x
    }

    /// At a point between two bands, as a share of one's own steepness.
    fn smoothed(&self, own: usize, other: Option<usize>, gradient: f64) -> f64 {
        let angle = |band: usize| libm::atan(gradient * self.steepness(band));
        let other = other.filter(|&other| other + 1 < self.points.len() && (angle(own) - angle(other)).abs() < CREASE);
        let (Some(other), true) = (other, angle(own).abs() > 1e-6) else { return 1.0 };
        libm::tan(angle(own).midpoint(angle(other))) / libm::tan(angle(own))
    }

    fn facets(&self, slope: &Slope, all: &[Slope]) -> Vec<Slope> {
        if slope.under == Plane::level(self.spring) {
            return vec![slope.clone()];
        }
        // Courses run on round a slope whose facets differ in pitch, if they are all measured at one.
        let gradients = all.iter().filter(|other| other.face == slope.face).map(|other| other.under.gradient.length());
        let gradient = gradients.fold(TOUCH, f64::max);
        let last = self.points.len() - 2;
        let mut distance = 0.0;
        let mut facets = Vec::new();
        for (band, pair) in self.points.windows(2).enumerate() {
            let from = pair[0];
            let to = pair[1];
            let start = distance;
            distance += ((to - from) * V2::new(1.0 / gradient, 1.0)).length() * self.rise;
            let above = slope.under.raised(-self.height(from.x));
            let region = if slope.under.gradient == V2::ZERO {
                let is_in_band =
                    (band == 0 || above.offset > 0.0) && (band == last || slope.under.offset <= self.height(to.x));
                if is_in_band { slope.region.clone() } else { continue }
            } else {
                let region = if band == 0 { slope.region.clone() } else { slope.region.where_positive(above) };
                if band == last { region } else { region.where_positive(Plane::level(self.height(to.x)) - slope.under) }
            };
            let steepness = self.steepness(band);
            let bent =
                Plane { gradient: above.gradient * steepness, offset: above.offset * steepness + self.height(from.y) };
            let station = |point: V2, distance: f64, other: Option<usize>| Station {
                height: self.height(point.y),
                distance,
                steepness: self.smoothed(band, other, gradient),
            };
            let stations = [station(from, start, band.checked_sub(1)), station(to, distance, Some(band + 1))];
            let skin = Skin { round: slope.skin.as_ref().and_then(|skin| skin.round), stations };
            let is_flat = (self.is_straight || self.is_broken) && skin.round.is_none();
            let facet = Slope {
                face: if self.is_broken { slope.face + UPPER_FACE * band as u64 } else { slope.face },
                facet: slope.facet * self.points.len() as u32 + band as u32,
                under: if self.is_straight { slope.under } else { bent },
                skin: (!is_flat).then(|| Rc::new(skin)),
                ..slope.clone()
            };
            facets.extend(facet.over(region));
        }
        facets
    }
}
