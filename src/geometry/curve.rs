//! Lines that are straight or bowed into a circular arc, and the straight facets that stand in for an arc.

use super::tolerance::TOUCH;
use super::{PickByNumber, Rect, Ring, Rounding, Segment, SortByNumber, V2, angle_of};
use std::f64::consts::TAU;

/// The most that an arc lies outside a facet. A facet at the end of an arc is a third longer than the others.
pub const MOST_SAG: f64 = 0.018;
/// The same for a facet of the usual length.
const USUAL_SAG: f64 = 0.01;

/// A straight line or a circular arc. Distances along it are from its start, round the arc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// Its start.
    pub a: V2,
    /// Its end.
    pub b: V2,
    /// How far its middle lies to the left of its chord, which is away from the chord's normal.
    pub bulge: f64,
}

/// The circle that an arc lies on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// In plan.
    pub centre: V2,
    /// Never negative.
    pub radius: f64,
}

fn direction_of(angle: f64) -> V2 {
    V2::new(libm::cos(angle), libm::sin(angle))
}

/// From one direction to another, in radians.
pub(super) fn turn_between(from: V2, to: V2) -> f64 {
    angle_of(V2::new(from.dot(to), from.perp_dot(to)))
}

impl Circle {
    /// The angle of each of its facets. Their corners are at multiples of it, so arcs of one circle share them.
    pub fn facet_angle(&self) -> f64 {
        const SHORTEST_FACET: f64 = 0.03;
        let mut angle = TAU / 48.0;
        while self.radius * angle * angle / 8.0 > USUAL_SAG {
            angle /= 2.0;
        }
        while self.radius * angle < SHORTEST_FACET && angle < TAU / 4.0 {
            angle *= 2.0;
        }
        angle
    }

    /// Where a line crosses it, however far that goes.
    fn on_line(&self, line: &Segment) -> Vec<V2> {
        let (foot, aside) = (line.along(self.centre), line.across(self.centre));
        let half = (self.radius * self.radius - aside * aside).sqrt();
        if half.is_nan() { Vec::new() } else { vec![line.at(foot - half), line.at(foot + half)] }
    }

    fn on_circle(&self, other: &Self) -> Vec<V2> {
        let between = Segment::new(self.centre, other.centre);
        let apart = between.length();
        if apart < TOUCH {
            return Vec::new();
        }
        let foot =
            between.at((apart * apart + self.radius * self.radius - other.radius * other.radius) / (2.0 * apart));
        self.on_line(&Segment::new(foot, foot + between.normal()))
    }
}

impl From<Segment> for Curve {
    fn from(Segment { a, b }: Segment) -> Self {
        Self { a, b, bulge: 0.0 }
    }
}

impl Curve {
    /// The arc that turns by this many radians toward its normal.
    pub fn turning(chord: Segment, turn: f64) -> Self {
        Self { bulge: chord.length() / 2.0 * libm::tan(turn / 4.0), ..chord.into() }
    }

    /// The arc from one end of a chord to the other that passes through a point beside it.
    pub fn through(chord: Segment, point: V2) -> Self {
        Self::turning(chord, 2.0 * turn_between(point - chord.a, chord.b - point))
    }

    /// The straight line between its ends.
    pub fn chord(&self) -> Segment {
        Segment::new(self.a, self.b)
    }

    /// None if it is no arc.
    pub fn straight(&self) -> Option<Segment> {
        (!self.is_arc()).then(|| self.chord())
    }

    /// Whether it is bowed.
    pub fn is_arc(&self) -> bool {
        self.bulge != 0.0 && self.a != self.b
    }

    /// None if it is straight.
    pub fn circle(&self) -> Option<Circle> {
        if !self.is_arc() {
            return None;
        }
        let (chord, half) = (self.chord(), self.chord().length() / 2.0);
        let radius = (half * half + self.bulge * self.bulge) / (2.0 * self.bulge);
        Some(Circle { centre: chord.middle() + chord.normal() * (radius - self.bulge), radius: radius.abs() })
    }

    /// How far it turns toward its normal from end to end, in radians.
    pub fn turn(&self) -> f64 {
        if self.is_arc() { 4.0 * libm::atan(2.0 * self.bulge / self.chord().length()) } else { 0.0 }
    }

    /// Round the arc.
    pub fn length(&self) -> f64 {
        self.circle().map_or_else(|| self.chord().length(), |circle| circle.radius * self.turn().abs())
    }

    /// The point halfway along it.
    pub fn middle(&self) -> V2 {
        self.chord().middle() - self.chord().normal() * self.bulge
    }

    /// From `b` to `a`.
    pub fn reversed(&self) -> Self {
        Self { a: self.b, b: self.a, bulge: -self.bulge }
    }

    /// The point this far along it, which may be past either end.
    pub fn at(&self, distance: f64) -> V2 {
        let Some(Circle { centre, radius }) = self.circle() else { return self.chord().at(distance) };
        centre + direction_of(self.bulge.signum() * distance / radius).rotate(self.a - centre)
    }

    /// How far along it a point is. Round an arc, the way past its ends is shared between them.
    pub fn along(&self, point: V2) -> f64 {
        let Some(Circle { centre, radius }) = self.circle() else { return self.chord().along(point) };
        self.length() / 2.0 + self.bulge.signum() * radius * turn_between(self.middle() - centre, point - centre)
    }

    /// The signed distance from its line or its circle, positive on the normal's side.
    pub fn across(&self, point: V2) -> f64 {
        let Some(Circle { centre, radius }) = self.circle() else { return self.chord().across(point) };
        self.bulge.signum() * (radius - point.distance(centre))
    }

    /// To its right, where it passes a point.
    pub fn normal_at(&self, point: V2) -> V2 {
        let Some(circle) = self.circle() else { return self.chord().normal() };
        (circle.centre - point).normalize_or(V2::X) * self.bulge.signum()
    }

    /// Whether a short line that lies along it runs the other way.
    pub fn runs_against(&self, line: &Segment) -> bool {
        self.normal_at(line.middle()).dot(line.normal()) < 0.0
    }

    /// Its point that is closest to this one, which is never past an end.
    pub fn nearest(&self, point: V2) -> V2 {
        self.straight().map_or_else(|| self.at(self.along(point).clamp(0.0, self.length())), |line| line.nearest(point))
    }

    /// From a point to [`Self::nearest`].
    pub fn distance(&self, point: V2) -> f64 {
        self.nearest(point).distance(point)
    }

    /// How far a facet, or anything that is joined to one, may be from it.
    pub fn slack(&self) -> f64 {
        if self.is_arc() { MOST_SAG } else { 0.0 }
    }

    /// Whether a point is on it or on its facets, to within a gap.
    pub fn passes(&self, point: V2, gap: f64) -> bool {
        self.distance(point) < gap + self.slack()
    }

    /// The part of its line or its circle between two distances from `a`.
    pub fn stretch(&self, [from, to]: [f64; 2]) -> Self {
        let Some(circle) = self.circle() else { return self.chord().stretch([from, to]).into() };
        Self::turning(Segment::new(self.at(from), self.at(to)), self.bulge.signum() * (to - from) / circle.radius)
    }

    /// The same shape between other ends.
    pub fn between(&self, chord: Segment) -> Self {
        Self::turning(chord, self.turn())
    }

    /// Moved sideways, toward its normal for a positive distance.
    pub fn shifted(&self, across: f64) -> Self {
        let [a, b] = [self.a, self.b].map(|end| end + self.normal_at(end) * across);
        self.between(Segment::new(a, b))
    }

    /// A straight line of its length that starts as it does. What is drawn along that can be bent onto it.
    pub fn unbent(&self) -> Segment {
        self.straight().unwrap_or_else(|| Segment::new(self.a, self.a - self.normal_at(self.a).perp() * self.length()))
    }

    /// The band beside it between two signed distances, which stops short of its centre.
    pub fn strip(&self, across: [f64; 2]) -> Ring {
        let Some(circle) = self.circle() else { return self.chord().strip(across) };
        let (corners, inward) = (self.corners(), self.bulge.signum());
        let [near, far] = across.map(|distance| inward * (inward * distance).min(0.95 * circle.radius));
        let beside = |corner: &V2, distance: f64| *corner + self.normal_at(*corner) * distance;
        let near_side = corners.iter().map(|corner| beside(corner, near));
        near_side.chain(corners.iter().rev().map(|corner| beside(corner, far))).collect()
    }

    /// Whether another runs along any of it.
    pub fn is_overlapped_by(&self, other: &Self, tolerance: f64) -> bool {
        !self.overlaps(other, tolerance).is_empty()
    }

    /// The least box round it.
    pub fn bounds(&self) -> Rect {
        let Some(Circle { centre, radius }) = self.circle() else { return self.chord().bounds() };
        let extremes = [V2::X, V2::Y, V2::NEG_X, V2::NEG_Y].map(|way| centre + way * radius);
        let reached = extremes.into_iter().filter(|&point| (0.0..self.length()).contains(&self.along(point)));
        Rect::around(reached.chain([self.a, self.b]))
    }

    /// The ends of its facets, from `a` to `b`.
    pub fn corners(&self) -> Vec<V2> {
        const FEWEST_FACETS: f64 = 4.0;
        const SHORT_FACET: f64 = 0.25;
        let Some(circle) = self.circle() else { return vec![self.a, self.b] };
        let turn = self.turn();
        let mut step = circle.facet_angle();
        while turn.abs() < FEWEST_FACETS * step && circle.radius * step > 2.0 * SHORT_FACET {
            step /= 2.0;
        }
        let start = angle_of(self.a - circle.centre) / step;
        let (low, high) = (start.min(start + turn / step), start.max(start + turn / step));
        // None comes so near an end that it leaves a stub of a facet.
        let steps = (low + 1.0 / 3.0).ceil() as i64..=(high - 1.0 / 3.0).floor() as i64;
        let mut between: Vec<V2> =
            steps.map(|index| circle.centre + direction_of(index as f64 * step) * circle.radius).collect();
        if turn < 0.0 {
            between.reverse();
        }
        [vec![self.a], between, vec![self.b]].concat()
    }

    /// The corners of the facets of some curves that make a ring.
    pub fn corners_round(sides: &[Self]) -> Ring {
        sides.iter().flat_map(|side| side.corners().into_iter().rev().skip(1).rev().collect::<Vec<_>>()).collect()
    }

    /// The straight lines that are built for it. If it is straight, that is itself.
    pub fn facets(&self) -> Vec<Segment> {
        self.corners().windows(2).map(|pair| Segment::new(pair[0], pair[1])).collect()
    }

    /// Its facets, with a corner wherever another line ends on it or crosses it, so that the two meet on the true arc.
    pub fn facets_among(&self, others: &[Self]) -> Vec<Segment> {
        const SHORTEST_FACET: f64 = 0.02;
        if !self.is_arc() {
            return self.facets();
        }
        let ends: Vec<V2> =
            others.iter().flat_map(|other| [other.a, other.b]).filter(|&end| self.passes(end, TOUCH)).collect();
        let mut joints = ends.clone();
        for other in others {
            let is_on_both = |point: &V2| self.distance(*point).max(other.distance(*point)) < TOUCH;
            let is_at_end = |point: &V2| ends.iter().any(|end| end.distance(*point) < SHORTEST_FACET);
            joints.extend(self.crossings(other).into_iter().filter(|point| is_on_both(point) && !is_at_end(point)));
        }
        joints.retain(|&joint| (TOUCH..self.length() - TOUCH).contains(&self.along(joint)));
        // The further a joint is off the arc, the more room its kink needs.
        let crowds = |joint: V2, corner: V2| corner.distance(joint) < SHORTEST_FACET.max(10.0 * self.distance(joint));
        let mut corners = self.corners();
        corners.retain(|&corner| {
            corner == self.a || corner == self.b || !joints.iter().any(|&joint| crowds(joint, corner))
        });
        corners.extend(joints);
        corners.sort_by_number(|&corner| self.along(corner));
        corners.dedup_by(|next, kept| next.distance(*kept) < TOUCH);
        corners.windows(2).map(|pair| Segment::new(pair[0], pair[1])).collect()
    }

    /// How to shade a line that lies along it, and runs its way. None if it is straight.
    pub fn rounding(&self, facet: &Segment) -> Option<Rounding> {
        let Circle { centre, radius } = self.circle()?;
        let start = self.bulge.signum() * angle_of(facet.a - centre) * radius;
        let length = turn_between(facet.a - centre, facet.b - centre).abs() * radius;
        let normals = [facet.a, facet.b].map(|end| self.normal_at(end));
        Some(Rounding { normals, along: [start, start + length], girth: TAU * radius })
    }

    /// The area between its arc and a line that lies along it. It is positive if the arc is to the line's left.
    pub fn area_beside(&self, facet: &Segment) -> f64 {
        self.circle().map_or(0.0, |Circle { centre, radius }| {
            let turn = turn_between(facet.a - centre, facet.b - centre);
            radius * radius * (turn - libm::sin(turn)) / 2.0
        })
    }

    /// Whether both are arcs of one circle, as nearly as rounding allows.
    pub fn shares_circle(&self, other: &Self) -> bool {
        const SAME_CIRCLE: f64 = 0.01;
        let (Some(mine), Some(theirs)) = (self.circle(), other.circle()) else { return false };
        mine.centre.distance(theirs.centre) + (mine.radius - theirs.radius).abs() < SAME_CIRCLE
    }

    /// Whether both are straight and parallel to within a sine, or both go round one circle.
    pub fn is_parallel_to(&self, other: &Self, sine: f64) -> bool {
        match (self.straight(), other.straight()) {
            (Some(mine), Some(theirs)) => mine.direction().perp_dot(theirs.direction()).abs() < sine,
            _ => self.shares_circle(other),
        }
    }

    /// With its ends slid along its line or round its circle, to those of a chord.
    pub fn slid_to(&self, chord: Segment) -> Self {
        let Some(circle) = self.circle() else { return chord.into() };
        Self::turning(chord, self.bulge.signum() * (self.along(chord.b) - self.along(chord.a)) / circle.radius)
    }

    /// The distances along it of the ends of a line that lies on it, the lower first.
    pub fn span_of(&self, line: &Segment) -> [f64; 2] {
        let [start, end] = [line.a, line.b].map(|end| self.along(end));
        [start.min(end), start.max(end)]
    }

    /// Where its line or its circle crosses another's, if those go on as far as it takes.
    pub fn crossings(&self, other: &Self) -> Vec<V2> {
        match (self.circle(), other.circle()) {
            _ if self.shares_circle(other) => Vec::new(),
            (Some(mine), Some(theirs)) => mine.on_circle(&theirs),
            (Some(mine), None) => mine.on_line(&other.chord()),
            (None, Some(theirs)) => theirs.on_line(&self.chord()),
            (None, None) => {
                Vec::from_iter(self.chord().line_crossing(&other.chord()).map(|[share, _]| self.a.lerp(self.b, share)))
            }
        }
    }

    /// The one of [`Self::crossings`] that is nearest to a point.
    pub fn crossing_near(&self, other: &Self, point: V2) -> Option<V2> {
        self.crossings(other).into_iter().min_by_number(|each| each.distance(point))
    }

    /// Whether the two cross, or are less than `gap` apart anywhere.
    pub fn comes_within(&self, other: &Self, gap: f64) -> bool {
        if let (Some(mine), Some(theirs)) = (self.straight(), other.straight()) {
            return mine.comes_within(&theirs, gap);
        }
        let ends_on = |one: &Self, another: &Self| another.passes(one.a, gap) || another.passes(one.b, gap);
        let theirs = other.facets();
        let is_crossed = |facet: &Segment| theirs.iter().any(|their| facet.crossing(their).is_some());
        ends_on(self, other) || ends_on(other, self) || self.facets().iter().any(is_crossed)
    }

    /// The stretches of it that another runs along, in order. Two arcs of one circle can share two.
    pub fn overlaps(&self, other: &Self, tolerance: f64) -> Vec<[f64; 2]> {
        if let (Some(mine), Some(theirs)) = (self.straight(), other.straight()) {
            return mine.overlap(&theirs, tolerance).into_iter().collect();
        }
        let other =
            if self.normal_at(other.middle()).dot(other.chord().normal()) < 0.0 { other.reversed() } else { *other };
        let length = self.length();
        let girth = self.circle().map(|circle| TAU * circle.radius);
        let (from, to) = (self.along(other.a), self.along(other.b));
        // The other may pass the place where distances round the circle start again.
        let whole = match girth {
            Some(girth) if to < from => vec![[from - girth, to], [from, to + girth]],
            _ => vec![[from, to]],
        };
        let mut spans: Vec<[f64; 2]> = whole.into_iter().map(|[from, to]| [from.max(0.0), to.min(length)]).collect();
        spans.retain(|&[from, to]| {
            let is_on_other = |along: f64| other.across(self.at(along)).abs() < tolerance + MOST_SAG;
            let middle = self.at(from.midpoint(to));
            let is_parallel = self.normal_at(middle).dot(other.normal_at(middle)) > 0.98;
            to - from > tolerance && is_parallel && [from, from.midpoint(to), to].into_iter().all(is_on_other)
        });
        spans
    }

    /// The longest stretches of it that some of its facets make up.
    pub fn joined<'a>(&self, facets: impl IntoIterator<Item = &'a Segment>) -> Vec<Self> {
        let rest = self.gaps(facets.into_iter().map(|facet| self.span_of(facet)).collect(), 2.0 * TOUCH);
        self.gaps(rest, 2.0 * TOUCH).into_iter().map(|span| self.stretch(span)).collect()
    }

    /// What is left of it without these stretches, ignoring remains up to `tolerance` long.
    pub fn gaps(&self, taken: Vec<[f64; 2]>, tolerance: f64) -> Vec<[f64; 2]> {
        super::segment::gaps_in(self.length(), taken, tolerance)
    }
}
