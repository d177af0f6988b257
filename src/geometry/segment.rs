//! Line segments in plan.

use super::tolerance::TOUCH;
use super::{Frame, Plane, Rect, Ring, V2};

/// A straight line from one plan point to another. Distances along it are from its start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Its start.
    pub a: V2,
    /// Its end.
    pub b: V2,
}

impl Segment {
    /// From `a` to `b`, which may be the same point.
    pub fn new(a: V2, b: V2) -> Self {
        Self { a, b }
    }

    /// In metres.
    pub fn length(&self) -> f64 {
        self.a.distance(self.b)
    }

    /// From `a` toward `b`, of length 1. A segment with no length runs along x.
    pub fn direction(&self) -> V2 {
        (self.b - self.a).normalize_or(V2::X)
    }

    /// To the right of the direction, seen from above; the inside of a ring.
    pub fn normal(&self) -> V2 {
        self.direction().perp()
    }

    /// The point halfway between its ends.
    pub fn middle(&self) -> V2 {
        (self.a + self.b) / 2.0
    }

    /// From `b` to `a`, which turns its normal round too.
    pub fn reversed(&self) -> Self {
        Self::new(self.b, self.a)
    }

    /// The least box round both ends.
    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        Rect { min: self.a.min(self.b), max: self.a.max(self.b) }
    }

    /// `x` runs along the segment from `a`, and `y` along the normal.
    pub fn frame(&self) -> Frame {
        Frame { origin: self.a, right: self.direction() }
    }

    /// The point this far from `a` toward `b`, which may be past either end.
    pub fn at(&self, distance: f64) -> V2 {
        self.a + self.direction() * distance
    }

    /// The part of its line between two distances from `a`.
    pub fn stretch(&self, [from, to]: [f64; 2]) -> Self {
        let direction = self.direction();
        Self::new(self.a + direction * from, self.a + direction * to)
    }

    /// Moved sideways, toward its normal for a positive distance.
    pub fn shifted(&self, across: f64) -> Self {
        let by = self.normal() * across;
        Self::new(self.a + by, self.b + by)
    }

    /// How far from `a` a point is along the segment's line, negative before the start.
    pub fn along(&self, point: V2) -> f64 {
        (point - self.a).dot(self.direction())
    }

    /// The signed distance from the segment's line, positive on the normal's side.
    pub fn across(&self, point: V2) -> f64 {
        (point - self.a).dot(self.normal())
    }

    /// [`Self::across`] as a plane.
    pub fn distance_plane(&self) -> Plane {
        Plane::through(self.a, 0.0, self.normal())
    }

    /// Its point that is closest to this one, which is never past an end.
    pub fn nearest(&self, point: V2) -> V2 {
        let run = self.b - self.a;
        self.a + run * ((point - self.a).dot(run) / run.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
    }

    /// From a point to [`Self::nearest`], so never negative.
    pub fn distance(&self, point: V2) -> f64 {
        self.nearest(point).distance(point)
    }

    /// The rectangle beside the segment between two signed distances from it.
    pub fn strip(&self, across: [f64; 2]) -> Ring {
        self.frame().ring(Rect::new([0.0, self.length()], across))
    }

    /// Where the two lines cross, as a fraction of each segment.
    pub fn line_crossing(&self, other: &Self) -> Option<[f64; 2]> {
        let mine = self.b - self.a;
        let theirs = other.b - other.a;
        let between = other.a - self.a;
        let cross = mine.perp_dot(theirs);
        (cross * cross > 1e-20 * mine.length_squared() * theirs.length_squared())
            .then(|| [between.perp_dot(theirs) / cross, between.perp_dot(mine) / cross])
    }

    /// Where two segments cross, ends included. None if they are parallel, even if they overlap.
    pub fn crossing(&self, other: &Self) -> Option<V2> {
        let [mine, theirs] = self.line_crossing(other)?;
        ((0.0..=1.0).contains(&mine) && (0.0..=1.0).contains(&theirs)).then(|| self.a.lerp(self.b, mine))
    }

    /// Whether the two cross, or are less than `gap` apart anywhere.
    pub fn comes_within(&self, other: &Self, gap: f64) -> bool {
        let ends_apart =
            [self.distance(other.a), self.distance(other.b), other.distance(self.a), other.distance(self.b)];
        ends_apart.iter().any(|&distance| distance < gap) || self.crossing(other).is_some()
    }

    /// The stretch of this segment that `other` runs along, if they share a line.
    pub fn overlap(&self, other: &Self, tolerance: f64) -> Option<[f64; 2]> {
        // Most pairs are nowhere near one line.
        let run = self.b - self.a;
        let [first, second] = [run.perp_dot(other.a - self.a), run.perp_dot(other.b - self.a)];
        let slack = 2.0 * tolerance * (run.x.abs() + run.y.abs());
        if (first > slack && second > slack)
            || (first < -slack && second < -slack)
            || !self.bounds().grown(tolerance).touches(&other.bounds())
        {
            return None;
        }
        let direction = self.direction();
        let [a, b] = [other.a, other.b].map(|end| (end - self.a).dot(direction));
        let span = [a.min(b).max(0.0), a.max(b).min(self.length())];
        let normal = other.normal();
        let is_near = |along: f64| (self.a + direction * along - other.a).dot(normal).abs() <= tolerance;
        (span[1] - span[0] > tolerance && is_near(span[0]) && is_near(span[1])).then_some(span)
    }

    /// The part of a stretch where `side` is not negative.
    pub fn where_positive(&self, [from, to]: [f64; 2], side: Plane) -> Option<[f64; 2]> {
        let (start, end) = (side.at(self.at(from)), side.at(self.at(to)));
        let zero = from + (to - from) * start / (start - end);
        (start >= 0.0 || end >= 0.0)
            .then_some([if start < 0.0 { zero } else { from }, if end < 0.0 { zero } else { to }])
    }

    /// The rectangle over a stretch, `reach` to either side, and as far past an end that the stretch comes to.
    pub fn around(&self, [from, to]: [f64; 2], reach: f64) -> Ring {
        let past = |is_end: bool| if is_end { reach } else { 0.0 };
        self.frame()
            .ring(Rect::new([from - past(from < TOUCH), to + past(to > self.length() - TOUCH)], [-reach, reach]))
    }

    /// What is left of the segment without these stretches, ignoring remains up to `tolerance` long.
    pub fn gaps(&self, taken: Vec<[f64; 2]>, tolerance: f64) -> Vec<[f64; 2]> {
        gaps_in(self.length(), taken, tolerance)
    }
}

pub(super) fn gaps_in(length: f64, mut taken: Vec<[f64; 2]>, tolerance: f64) -> Vec<[f64; 2]> {
    taken.sort_by(|a, b| a[0].total_cmp(&b[0]));
    taken.push([length; 2]);
    let mut gaps = Vec::new();
    let mut reached = 0.0;
    for [from, to] in taken {
        if from - reached > tolerance {
            gaps.push([reached, from]);
        }
        reached = to.max(reached);
    }
    gaps
}
