//! Areas of the plan, and booleans between them on one fixed integer grid.

use super::tolerance::{GRID_STEPS, ON_LINE, SLIVER, TOUCH};
use super::{Plane, Rect, Ring, Segment, SortByNumber, V2, convex, ring};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use std::iter::Flatten;
use std::rc::Rc;
use std::slice::Iter;

/// Any number of separate shapes, each an outer ring followed by its holes. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    shapes: Option<Rc<[Vec<Ring>]>>,
    bounds: Rect,
}

/// The edges of every ring of a region.
pub struct Edges<'a> {
    rings: Flatten<Iter<'a, Vec<Ring>>>,
    ring: ring::Edges<'a>,
}

impl Iterator for Edges<'_> {
    type Item = Segment;

    fn next(&mut self) -> Option<Segment> {
        loop {
            if let Some(edge) = self.ring.next() {
                return Some(edge);
            }
            self.ring = ring::edges(self.rings.next()?);
        }
    }
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        Self::simple(rect.corners().to_vec())
    }
}

impl Region {
    /// The inside of a ring that does not cross itself, in either winding.
    pub fn simple(mut ring: Ring) -> Self {
        if ring::area(&ring) < 0.0 {
            ring.reverse();
        }
        Self::of_ring(ring)
    }

    /// Everything that these rings wind round positively. They may cross and overlap.
    pub fn filled<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> Self {
        overlay(&mut rings.into_iter(), &mut std::iter::empty(), OverlayRule::Subject)
    }

    /// Everything that any of them covers. [`Self::welded`] also closes the cracks along slanted edges.
    pub fn union_of<'a>(regions: impl IntoIterator<Item = &'a Region>) -> Self {
        Self::filled(regions.into_iter().flat_map(Self::rings))
    }

    /// The union of regions that meet along slanted edges, where rounding would leave cracks between them.
    pub fn welded(regions: &[Region]) -> Self {
        Self::welded_within(regions, 2.0 * ON_LINE)
    }

    /// As [`Self::welded`], where a corner of one may lie as far as `gap` off another's edge.
    pub fn welded_within(regions: &[Region], gap: f64) -> Self {
        let corners: Vec<V2> = regions.iter().flat_map(Self::corners).collect();
        let settled =
            |point: V2| corners.iter().copied().find(|corner| corner.distance_squared(point) < SLIVER * SLIVER);
        let weld = |edge: Segment| {
            let reach = edge.bounds().grown(SLIVER.max(gap));
            let on_edge = corners.iter().filter(|&&corner| reach.contains(corner) && edge.distance(corner) < gap);
            let mut stops: Vec<V2> = on_edge.filter_map(|&corner| settled(corner)).collect();
            stops.sort_by_number(|&stop| (stop - edge.a).dot(edge.b - edge.a));
            stops
        };
        let rings: Vec<Ring> =
            regions.iter().flat_map(Self::rings).map(|ring| ring::edges(ring).flat_map(weld).collect()).collect();
        match regions {
            [alone] if rings.iter().map(Vec::len).sum::<usize>() == 2 * corners.len() => alone.clone(),
            _ => Self::filled(&rings),
        }
    }

    /// As [`Self::welded`], for two regions that do not overlap. Most such pairs share one whole edge.
    pub fn joined(pair: &[Region; 2]) -> Self {
        let spliced = pair[0].lone_ring().zip(pair[1].lone_ring()).and_then(|(a, b)| ring::splice(a, b));
        spliced.map_or_else(|| Self::welded(pair), Self::of_ring)
    }

    /// The part of what these rings wind round that lies within this region.
    pub fn within_rings(&self, rings: &[Ring]) -> Self {
        overlay(&mut self.rings(), &mut rings.iter(), OverlayRule::Intersect)
    }

    fn of_ring(mut ring: Ring) -> Self {
        if !is_solid(&mut ring) {
            return Self::default();
        }
        Self { bounds: Rect::around(ring.iter().copied()), shapes: Some(Rc::new([vec![ring]])) }
    }

    /// Takes shapes that are known to be wound correctly and not to overlap. Slivers are dropped.
    pub fn from_shapes(mut shapes: Vec<Vec<Ring>>) -> Self {
        shapes.retain_mut(|shape| {
            let has_outer = shape.first_mut().is_some_and(is_solid);
            if shape.len() > 1 {
                shape.retain_mut(is_solid);
            }
            has_outer
        });
        let bounds =
            shapes.iter().fold(Rect::EMPTY, |bounds, shape| bounds.union(Rect::around(shape[0].iter().copied())));
        Self { shapes: (!shapes.is_empty()).then(|| shapes.into()), bounds }
    }

    /// Each is an outer ring, wound positively, and then its holes, wound negatively.
    pub fn shapes(&self) -> &[Vec<Ring>] {
        self.shapes.as_deref().unwrap_or_default()
    }

    /// Each separate shape as a region of its own.
    pub fn pieces(&self) -> impl Iterator<Item = Self> + '_ {
        self.shapes().iter().map(|shape| Self::from_shapes(vec![shape.clone()]))
    }

    /// Every ring of every shape, holes included.
    pub fn rings(&self) -> Flatten<Iter<'_, Vec<Ring>>> {
        self.shapes().iter().flatten()
    }

    /// Those of every ring, holes included.
    pub fn corners(&self) -> impl Iterator<Item = V2> + '_ {
        self.edges().map(|edge| edge.a)
    }

    /// The boundary, with the inside on each edge's normal side.
    pub fn edges(&self) -> Edges<'_> {
        Edges { rings: self.rings(), ring: ring::edges(&[]) }
    }

    /// The least box round it, which is stored and so costs nothing.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Whether it has no shape. Slivers do not count, since they are never kept.
    pub fn is_empty(&self) -> bool {
        self.shapes.is_none()
    }

    /// In square metres, without its holes.
    pub fn area(&self) -> f64 {
        self.rings().fold(0.0, |sum, ring| sum + ring::area(ring))
    }

    /// False in a hole. A point on the boundary may count either way.
    pub fn contains(&self, point: V2) -> bool {
        self.bounds.contains(point) && self.rings().filter(|ring| ring::contains(ring, point)).count() % 2 == 1
    }

    /// The lowest and the highest that a plane is over the region.
    pub fn range(&self, plane: Plane) -> (f64, f64) {
        let mut low = f64::INFINITY;
        let mut high = f64::NEG_INFINITY;
        for shape in self.shapes() {
            for &corner in &shape[0] {
                let height = plane.at(corner);
                low = if height < low { height } else { low };
                high = if height > high { height } else { high };
            }
        }
        (low, high)
    }

    /// How far a point is from the boundary, inside or out.
    pub fn edge_distance(&self, point: V2) -> f64 {
        self.edges().map(|edge| edge.distance(point)).fold(f64::INFINITY, f64::min)
    }

    /// Whether the regions' boxes share more than a sliver.
    pub fn may_overlap(&self, other: &Self) -> bool {
        self.bounds.grown(-SLIVER / 2.0).touches(&other.bounds)
    }

    /// A cheap proof that the regions share nothing: an edge of one has the whole of each on its own side.
    fn is_apart(&self, other: &Self) -> bool {
        let parts = |mine: &Self, theirs: &Self| match (mine.shapes(), theirs.shapes()) {
            ([mine], [theirs]) => ring::has_parting_edge(&mine[0], &theirs[0]),
            _ => false,
        };
        !self.may_overlap(other) || parts(self, other) || parts(other, self)
    }

    /// Whether nothing of `other` lies outside, apart from rounding.
    pub fn covers(&self, other: &Self) -> bool {
        let outside = other.minus(self);
        outside.area() <= TOUCH * outside.rings().map(|ring| ring::perimeter(ring)).sum::<f64>() / 2.0
    }

    /// Whether they share more than a sliver. Sharing an edge is not enough.
    pub fn overlaps(&self, other: &Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Whether they share more than the hair that rounding their corners to millimetres can leave, as after a turn.
    pub fn overlaps_clearly(&self, other: &Self) -> bool {
        let shared = self.intersection(other);
        shared.area() > TOUCH * shared.rings().map(|ring| ring::perimeter(ring)).sum::<f64>()
    }

    /// Whether they overlap, or come within a millimetre of each other.
    pub fn touches(&self, other: &Self) -> bool {
        let holds_corner = |outer: &Self, inner: &Self| inner.rings().any(|ring| outer.contains(ring[0]));
        let meets = |mine: Segment| {
            let reach = mine.bounds().grown(TOUCH);
            other.edges().any(|theirs| reach.touches(&theirs.bounds()) && mine.comes_within(&theirs, TOUCH))
        };
        holds_corner(self, other) || holds_corner(other, self) || self.edges().any(meets)
    }

    /// What both cover, without slivers.
    pub fn intersection(&self, other: &Self) -> Self {
        if self.is_apart(other) {
            return Self::default();
        }
        let swept = || overlay(&mut self.rings_near(other), &mut other.rings_near(self), OverlayRule::Intersect);
        self.intersection_by_clipping(other).unwrap_or_else(swept)
    }

    /// The rings that can bear on what it shares with `other`. A courtyard may have hundreds that do not.
    fn rings_near(&self, other: &Self) -> impl Iterator<Item = &Ring> {
        let reach = other.bounds.grown(TOUCH);
        self.rings().filter(move |ring| Rect::around(ring.iter().copied()).touches(&reach))
    }

    /// None unless each part that they share is convex, and so is one of the two shapes that share it.
    fn intersection_by_clipping(&self, other: &Self) -> Option<Self> {
        if self.shapes().len() * other.shapes().len() > convex::MOST_CLIPS {
            return None;
        }
        let mut shared = Vec::new();
        for (mine, theirs) in
            self.shapes().iter().flat_map(|mine| other.shapes().iter().map(move |theirs| (mine, theirs)))
        {
            let ([mine], [theirs]) = (&mine[..], &theirs[..]) else { return None };
            let (any, convex) = if convex::is_small(theirs) { (mine, theirs) } else { (theirs, mine) };
            if !convex::is_small(convex) {
                return None;
            }
            shared.push(vec![convex::part_within(any, convex)?]);
        }
        Some(Self::from_shapes(shared))
    }

    /// What is left outside `other`, without slivers.
    pub fn minus(&self, other: &Self) -> Self {
        self.minus_all([other])
    }

    /// What is left outside all of them, found in one pass. They may overlap one another.
    pub fn minus_all<'a>(&self, others: impl IntoIterator<Item = &'a Region>) -> Self {
        let cuts: Vec<&Self> = others.into_iter().filter(|other| !self.is_apart(other)).collect();
        if cuts.is_empty() {
            return self.clone();
        }
        let swept =
            || overlay(&mut self.rings(), &mut cuts.iter().copied().flat_map(Self::rings), OverlayRule::Difference);
        self.minus_by_clipping(&cuts).unwrap_or_else(swept)
    }

    /// None unless its shapes are convex, and stay so at every cut.
    fn minus_by_clipping(&self, cuts: &[&Self]) -> Option<Self> {
        let is_convex = |shape: &Vec<Ring>| matches!(&shape[..], [ring] if convex::is_small(ring));
        if cuts.len() > convex::MOST_CLIPS || !self.shapes().iter().all(is_convex) {
            return None;
        }
        let mut left: Vec<Ring> = self.rings().cloned().collect();
        for shape in cuts.iter().flat_map(|cut| cut.shapes()) {
            let [cut] = &shape[..] else { return None };
            let reach = Rect::around(cut.iter().copied());
            for piece in std::mem::take(&mut left) {
                let is_near = Rect::around(piece.iter().copied()).touches(&reach);
                let mut shared = if is_near { convex::part_within(cut, &piece)? } else { Ring::new() };
                if is_solid(&mut shared) {
                    left.extend(convex::pieces_round(&piece, &shared)?.into_iter().filter_map(solid));
                } else {
                    left.push(piece);
                }
            }
        }
        Some(Self::from_shapes(left.into_iter().map(|ring| vec![ring]).collect()))
    }

    /// The part where `side` is above zero. A plane that is zero all over the region leaves nothing.
    pub fn where_positive(&self, side: Plane) -> Self {
        let (low, high) = self.range(side);
        if high <= ON_LINE {
            Self::default()
        } else if low >= -ON_LINE * side.gradient.length() {
            self.clone()
        } else if let Some(ring) = self.lone_ring().filter(|ring| ring::is_cut_once(ring, side)) {
            Self::of_ring(ring::clip(ring, side))
        } else {
            let half = ring::clip(&self.bounds.grown(1.0).corners(), side);
            overlay(&mut self.rings(), &mut [&half].into_iter(), OverlayRule::Intersect)
        }
    }

    /// The region widened by `by`, with mitred corners that are cut off where they would grow into spikes.
    pub fn grown(&self, by: f64) -> Self {
        let mut rings: Vec<Ring> = self.rings().cloned().collect();
        for ring in self.rings() {
            let edges: Vec<Segment> = ring::edges(ring).collect();
            for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
                rings.push(edge.strip([-by, 0.0]));
                let (before, after) = (edge.direction(), next.direction());
                if before.perp_dot(after) > 0.0 {
                    let reach = by * (before.perp_dot(after) / (1.0 + before.dot(after))).min(2.5);
                    let (from, to) = (edge.b - edge.normal() * by, edge.b - next.normal() * by);
                    rings.push(vec![edge.b, from, from + before * reach, to - after * reach, to]);
                }
            }
        }
        Self::filled(&rings)
    }

    /// The stretches of `segment` that lie inside, as distances from its start.
    pub fn spans(&self, segment: &Segment) -> Vec<[f64; 2]> {
        if !self.bounds.touches(&segment.bounds()) {
            return Vec::new();
        }
        let frame = segment.frame();
        let mut crossings = Vec::new();
        for edge in self.edges() {
            let (a, b) = (frame.local(edge.a), frame.local(edge.b));
            if (a.y > 0.0) != (b.y > 0.0) {
                crossings.push(a.x + (b.x - a.x) * a.y / (a.y - b.y));
            }
        }
        crossings.sort_by(f64::total_cmp);
        let length = segment.length();
        let spans = crossings.chunks_exact(2).map(|pair| [pair[0].max(0.0), pair[1].min(length)]);
        spans.filter(|[from, to]| to > from).collect()
    }

    /// A point well inside: the best of the midpoints of a few scan lines.
    pub fn inner_point(&self) -> V2 {
        let Rect { min, max } = self.bounds;
        let candidates = [0.5, 0.3, 0.7, 0.1, 0.9].into_iter().flat_map(|share| {
            let y = min.y + (max.y - min.y) * share;
            let scan = Segment::new(V2::new(min.x, y), V2::new(max.x, y));
            self.spans(&scan).into_iter().map(move |span| scan.stretch(span).middle())
        });
        let scored = candidates.map(|point| (self.edge_distance(point), point));
        scored.reduce(|best, next| if next.0 > best.0 + SLIVER { next } else { best }).map_or(min, |best| best.1)
    }

    /// Its outline, if it is one shape with no holes.
    pub fn lone_ring(&self) -> Option<&Ring> {
        match self.shapes() {
            [shape] if shape.len() == 1 => shape.first(),
            _ => None,
        }
    }
}

/// Tidies a ring, and says whether more than a sliver is left.
fn is_solid(ring: &mut Ring) -> bool {
    ring::tidy(ring, ON_LINE);
    ring.len() >= 3 && 2.0 * ring::area(ring).abs() > SLIVER * ring::perimeter(ring)
}

fn solid(mut ring: Ring) -> Option<Ring> {
    is_solid(&mut ring).then_some(ring)
}

fn overlay(
    subject: &mut dyn Iterator<Item = &Ring>,
    clip: &mut dyn Iterator<Item = &Ring>,
    rule: OverlayRule,
) -> Region {
    // The library's arithmetic holds for 30 bits.
    let to_grid = |value: f64| (value * GRID_STEPS + 0.5_f64.copysign(value)).clamp(-1e9, 1e9) as i32;
    let mut overlay = Overlay::<i32>::new(32);
    let mut add = |ring: &Ring, role| {
        overlay.add_path_iter(ring.iter().map(|point| IntPoint::new(to_grid(point.x), to_grid(point.y))), role);
    };
    subject.for_each(|ring| add(ring, ShapeType::Subject));
    clip.for_each(|ring| add(ring, ShapeType::Clip));
    let from_grid = |ring: Vec<IntPoint<i32>>| -> Ring {
        ring.into_iter().map(|point| V2::new(point.x.into(), point.y.into()) / GRID_STEPS).collect()
    };
    let shapes = overlay.overlay(rule, FillRule::Positive);
    Region::from_shapes(shapes.into_iter().map(|shape| shape.into_iter().map(from_grid).collect()).collect())
}
