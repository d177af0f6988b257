//! What shows under a slope: boxed eaves, rafters' tails, brackets, and the bars of a glass roof.

use super::Dressed;
use crate::construct::roof::{EdgeKind, Rim, Slope};
use crate::construct::tables::{HOLES, PIECES};
use crate::geometry::tolerance::{CLEAR, PROBE, TOUCH};
use crate::geometry::{Facet, Mesh, Plane, Prism, Rect, Region, Rounding, Segment, Solid, V2};
use crate::lot::Eaves;

const BRACKET_SPACING: f64 = 1.2;
/// A bracket's lower edge, from its tip back to the wall, in shares of its reach out from the wall and down.
const SCROLL: [(f64, f64); 8] =
    [(1.0, 0.16), (0.82, 0.24), (0.6, 0.28), (0.42, 0.42), (0.3, 0.62), (0.26, 0.84), (0.16, 1.0), (0.0, 1.0)];

/// Where multiples of a spacing, fitted to the whole curve, fall on one of its facets. Each is a share of the facet.
fn shares_round(rounding: &Rounding, spacing: f64) -> impl Iterator<Item = f64> {
    let step = rounding.girth / (rounding.girth / spacing).round().max(1.0);
    let [start, end] = rounding.along.map(|along| along / step - 0.37);
    (start.ceil() as i32..end.ceil() as i32).map(move |index| (f64::from(index) - start) / (end - start))
}

/// The plan of evenly spaced timbers that run straight up a slope, within a part of it.
fn ribs(slope: &Slope, within: &Region, spacing: f64, half_width: f64) -> Vec<Region> {
    let reach = within.bounds().size().length() + 1.0;
    let uphill = |foot: V2, way: V2| {
        let middle = foot + way * (within.bounds().centre() - foot).dot(way);
        Segment::new(middle - way * reach, middle + way * reach)
    };
    let lines: Vec<Segment> = if let Some(round) = slope.skin.as_ref().and_then(|skin| skin.round) {
        let [start, end] = round.sides.normals;
        let line = |share: f64| uphill(round.eave.a.lerp(round.eave.b, share), start.lerp(end, share).normalize());
        shares_round(&round.sides, spacing).map(line).collect()
    } else {
        let way = slope.under.gradient.normalize_or(V2::X);
        let (low, high) = within.range(Plane::through(V2::ZERO, -0.5, way.perp() / spacing));
        let line = |index: i32| uphill(way.perp() * (f64::from(index) + 0.5) * spacing, way);
        (low.ceil() as i32..=high.floor() as i32).map(line).collect()
    };
    lines.iter().map(|line| within.intersection(&Region::simple(line.strip([-half_width, half_width])))).collect()
}

impl Dressed<'_> {
    /// The height of the underside at a slope's lowest free eave.
    fn eave_height(&self, face: u64) -> Option<f64> {
        let eaves = self.edges(EdgeKind::Eave).filter(|edge| edge.slope.face == face);
        eaves.map(|edge| edge.slope.under.at(edge.line.a)).reduce(f64::min)
    }

    /// The slopes that have a free eave, each with that height and the part that hangs outside the walls.
    fn overhangs(&self) -> impl Iterator<Item = (&Slope, f64, Region)> {
        self.body.kept.iter().filter_map(|slope| {
            let hanging = slope.region.where_positive(Plane::level(self.body.floor + TOUCH) - slope.under);
            let eave = self.eave_height(slope.face).filter(|_| !hanging.is_empty())?;
            Some((slope, eave, hanging.minus(&self.body.footprint)))
        })
    }

    pub(super) fn add_boxes(&self, mesh: &mut Mesh) {
        let mut boxes = Solid::default();
        for (slope, eave, region) in self.overhangs() {
            boxes.add(Prism { region, bottom: Plane::level(eave), top: slope.under });
        }
        let is_against_slab = |facet: &Facet| matches!(facet, Facet::Lying { faces_up: true, .. });
        boxes.facets().iter().filter(|facet| !is_against_slab(facet)).for_each(|facet| mesh.add_facet(facet));
    }

    pub(super) fn add_rafter_tails(&self, mesh: &mut Mesh) {
        const DEPTH: f64 = 0.13;
        for (slope, _, overhang) in self.overhangs() {
            for region in ribs(slope, &overhang, 0.5, 0.03) {
                mesh.add_prism(&Prism { region, bottom: slope.under.raised(-DEPTH), top: slope.under });
            }
        }
    }

    pub(super) fn add_glazing_bars(&self, mesh: &mut Mesh, glazed: &[&Slope]) {
        const PROUD: f64 = 0.02;
        // They stop just short of the eaves, or their ends would lie in the fascia.
        let eaves = self.edges(EdgeKind::Eave).map(|edge| Region::simple(edge.line.strip([-CLEAR, CLEAR])));
        let eaves: Vec<Region> = eaves.collect();
        for slope in glazed {
            let (bottom, top) = (slope.under.raised(-PROUD), self.body.top_of(slope).raised(PROUD));
            for region in ribs(slope, &slope.region.minus_all(&eaves), 0.75, 0.02) {
                mesh.add_prism(&Prism { region, bottom, top });
            }
        }
    }

    pub(super) fn add_brackets(&self, mesh: &mut Mesh) {
        for rim in &self.body.rims {
            for point in bracket_places(rim) {
                self.add_bracket(mesh, point, -rim.curve().normal_at(point));
            }
        }
    }

    /// It needs an overhang to hold, and a wall with no opening to stand on.
    fn add_bracket(&self, mesh: &mut Mesh, point: V2, outward: V2) -> Option<()> {
        const REACHES: [f64; 6] = [0.5, 0.4, 0.32, 0.25, 0.18, 0.12];
        let half_wall = self.body.makeup.wall_thickness / 2.0;
        let line = Segment::new(point + outward * (half_wall - 0.02), point + outward * (half_wall + 1.0));
        let underside = |along: f64| {
            let slope = self.body.kept.iter().find(|slope| slope.region.contains(line.at(along)))?;
            let own = slope.under.at(line.at(along));
            let is_boxed = self.ornament.eaves == Eaves::Boxed && own < self.body.floor;
            Some(self.eave_height(slope.face).filter(|_| is_boxed).unwrap_or(own))
        };
        let reach = REACHES.into_iter().find(|reach| underside(reach + 0.03).is_some())?;
        let (root, tip) = (underside(PROBE)?, underside(reach)?);
        let depth = 1.1 * reach + 0.08;
        let foot = root.min(tip) - depth;
        let behind = Rect::square(point, 0.06).between(foot, root.min(tip));
        let has_wall = self.job.near(PIECES, behind).iter().any(|piece| piece.curve.passes(point, 0.05));
        let is_at_opening = self.job.near(HOLES, behind.grown(0.05)).iter().any(|hole| hole.line.passes(point, 0.1));
        if has_wall && !is_at_opening {
            let mut outline = vec![V2::new(0.0, root + 0.01), V2::new(reach, tip + 0.01)];
            outline.extend(SCROLL.map(|(out, down)| V2::new(out * reach, root.min(tip) - down * depth)));
            mesh.add_extrusion(&line, &Region::simple(outline), [-0.04, 0.04]);
        }
        Some(())
    }
}

fn bracket_places(rim: &Rim) -> Vec<V2> {
    const FROM_CORNER: f64 = 0.2;
    if let Some(rounding) = &rim.rounding {
        return shares_round(rounding, BRACKET_SPACING).map(|share| rim.line.a.lerp(rim.line.b, share)).collect();
    }
    let span = rim.line.length() - 2.0 * FROM_CORNER;
    if span < FROM_CORNER {
        return Vec::new();
    }
    let count = (span / BRACKET_SPACING).round().max(1.0);
    (0..=count as u32).map(|index| rim.line.at(FROM_CORNER + span * f64::from(index) / count)).collect()
}
