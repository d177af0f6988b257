//! Gutters on the free eaves, mitred where one runs into the next.

use super::Dressed;
use super::downpipes::Downpipe;
use crate::construct::roof::EdgeKind;
use crate::construct::tables::ROOFS;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Mesh, Moulding, Rect, Segment, V2, V3, lift};
use crate::lot::Id;

/// In distance out from the eave, and height above its upper edge.
const PROFILE: [(f64, f64); 10] = [
    (0.0, -0.03),
    (0.0, -0.1),
    (0.03, -0.13),
    (0.09, -0.13),
    (0.125, -0.09),
    (0.13, -0.03),
    (0.118, -0.03),
    (0.088, -0.115),
    (0.032, -0.115),
    (0.01, -0.03),
];
/// Where a downpipe leaves it, in the same measures.
pub(super) const OUTLET: V2 = V2::new(0.06, -0.125);
/// Eaves whose ends are this near run into each other.
const JOINT: f64 = 0.02;
const SHORTEST_RUN: f64 = 0.25;

/// One run of gutter, for a list of quantities.
#[derive(Clone, Debug, PartialEq)]
pub struct Gutter {
    /// The roof or the building that it is on.
    pub roof: Id,
    /// The roof's.
    pub level: u8,
    /// Along the eave's upper edge. A run that closes on itself ends where it starts.
    pub line: Vec<V3>,
    /// The corners of each, from the gutter down.
    pub downpipes: Vec<Vec<V3>>,
}

/// One straight length of gutter.
#[derive(Clone, Copy)]
pub(super) struct Length {
    /// With the roof on its right.
    pub line: Segment,
    /// Of the eave's upper edge.
    pub height: f64,
}

impl Length {
    pub fn leads_to(&self, next: &Self) -> bool {
        let turns_back = self.line.direction().dot(next.line.direction()) < -0.9;
        self.line.b.distance(next.line.a) < JOINT && (self.height - next.height).abs() < JOINT && !turns_back
    }

    /// The mitre between it and the next.
    fn flare(&self, next: &Self) -> f64 {
        let (mine, theirs) = (self.line.direction(), next.line.direction());
        mine.perp_dot(theirs) / (1.0 + mine.dot(theirs))
    }
}

impl Dressed<'_> {
    /// The lengths that lead one into the next. A run may close on itself.
    pub(super) fn gutter_runs(&self) -> Vec<Vec<Length>> {
        let eaves = self.edges(EdgeKind::Eave);
        let mut loose: Vec<Length> = eaves
            .map(|edge| Length { line: edge.line, height: self.body.top_of(edge.slope).at(edge.line.a) })
            .collect();
        let mut runs = Vec::new();
        while let Some(first) = loose.pop() {
            let mut run = vec![first];
            while let Some(next) = loose.iter().position(|next| run[run.len() - 1].leads_to(next)) {
                run.push(loose.remove(next));
            }
            while let Some(before) = loose.iter().position(|before| before.leads_to(&run[0])) {
                run.insert(0, loose.remove(before));
            }
            runs.push(run);
        }
        runs.retain(|run| run.iter().map(|length| length.line.length()).sum::<f64>() > SHORTEST_RUN);
        runs
    }

    pub(super) fn gutter(&self, index: usize, run: &[Length], pipes: &[Downpipe]) -> Gutter {
        let ends = run.iter().map(|length| lift(length.line.b, length.height));
        Gutter {
            roof: self.body.owner,
            level: self.body.storey.level,
            line: std::iter::once(lift(run[0].line.a, run[0].height)).chain(ends).collect(),
            downpipes: pipes.iter().filter(|pipe| pipe.run == index).map(|pipe| pipe.path.clone()).collect(),
        }
    }

    pub(super) fn add_gutter(&self, mesh: &mut Mesh, run: &[Length]) {
        let (profile, count) = (PROFILE.map(V2::from), run.len());
        for (index, own) in run.iter().enumerate() {
            let before = Some(run[(index + count - 1) % count]).filter(|before| before.leads_to(own));
            let after = Some(run[(index + 1) % count]).filter(|after| own.leads_to(after));
            let caps = [before.is_none(), after.is_none()];
            let before = before.or_else(|| self.foreign_eave(own.line.a, &|other| other.leads_to(own)));
            let after = after.or_else(|| self.foreign_eave(own.line.b, &|other| own.leads_to(other)));
            let flares = [before.map_or(0.0, |before| before.flare(own)), after.map_or(0.0, |after| own.flare(&after))];
            mesh.add_moulding(&own.line, own.height, &Moulding { profile: &profile, flares, caps });
        }
    }

    /// An eave of another roof that ends at a point, as at the foot of a valley.
    fn foreign_eave(&self, point: V2, is_wanted: &dyn Fn(&Length) -> bool) -> Option<Length> {
        let near = self.job.near(ROOFS, Rect::square(point, JOINT).column());
        let others = near.into_iter().filter(|other| !other.is(self.body));
        let mut lengths = others.flat_map(|other| {
            other.kept.iter().flat_map(move |slope| {
                let top = other.top_of(slope);
                let level = slope.region.edges().filter(move |edge| (top.at(edge.a) - top.at(edge.b)).abs() < TOUCH);
                level.map(move |line| Length { line, height: top.at(line.a) })
            })
        });
        lengths.find(is_wanted)
    }
}
