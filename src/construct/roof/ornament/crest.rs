//! What stands on top of a roof: finials on its peaks, and cresting along its ridges.

use super::Dressed;
use crate::construct::roof::{EdgeKind, Slope};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Mesh, Rect, Region, SortByNumber, V2, V3, plan};

/// Radii and heights, from a little under the peak.
const FINIAL: [(f64, f64); 10] = [
    (0.1, -0.1),
    (0.07, 0.08),
    (0.025, 0.2),
    (0.03, 0.25),
    (0.075, 0.3),
    (0.075, 0.36),
    (0.02, 0.43),
    (0.035, 0.52),
    (0.014, 0.57),
    (0.0, 0.9),
];
/// Half of one spike of cresting, from its foot to its tip.
const SPIKE: [(f64, f64); 7] =
    [(0.125, 0.06), (0.125, 0.09), (0.012, 0.22), (0.012, 0.25), (0.04, 0.28), (0.012, 0.3), (0.0, 0.37)];
const SPIKE_SPACING: f64 = 0.25;
/// Points this near are one peak.
const SAME_PEAK: f64 = 0.02;

impl Dressed<'_> {
    pub(super) fn add_finials(&self, mesh: &mut Mesh) {
        let scale = if self.body.host.is_some() { 0.6 } else { 1.0 };
        let profile = FINIAL.map(|point| V2::from(point) * scale);
        let mut placed: Vec<V3> = Vec::new();
        for (_, facets) in self.body.kept_by_face() {
            let sloping = facets.iter().filter(|slope| slope.under.gradient != V2::ZERO);
            let mut corners: Vec<V3> = sloping
                .flat_map(|slope| slope.region.corners().map(|corner| self.body.top_of(slope).point(corner)))
                .collect();
            corners.sort_by_number(|corner| -corner.y);
            // The top of a dome may be almost level, and is one peak all the same.
            let count = if facets[0].is_round() { 1 } else { corners.len() };
            for &peak in corners.iter().take(count).take_while(|corner| corner.y > corners[0].y - TOUCH) {
                if placed.iter().all(|other| other.distance(peak) > 0.5) && self.is_free_peak(peak) {
                    mesh.add_lathe(peak, V3::Y, &profile, 8);
                    placed.push(peak);
                }
            }
        }
    }

    /// Nothing rises from it, it ends against nothing, and no more than one ridge leaves it.
    fn is_free_peak(&self, peak: V3) -> bool {
        let point = plan(peak);
        let near = self.body.kept.iter().filter(|slope| slope.region.bounds().grown(SAME_PEAK).contains(point));
        let mut touching = near.filter(|slope| slope.region.edge_distance(point) < SAME_PEAK);
        let rises = |slope: &Slope| slope.region.range(self.body.top_of(slope)).1 > peak.y + SAME_PEAK / 4.0;
        if touching.any(rises) {
            return false;
        }
        let mut ridges: Vec<V2> = Vec::new();
        for edge in self.edges.iter().filter(|edge| edge.line.distance(point) < SAME_PEAK) {
            match edge.kind {
                EdgeKind::Valley | EdgeKind::Abutment => return false,
                EdgeKind::Ridge => {
                    let far_ends = [edge.line.a, edge.line.b].into_iter().filter(|end| end.distance(point) > 0.1);
                    ridges.extend(far_ends.map(|end| (end - point).normalize()));
                }
                _ => {}
            }
        }
        ridges.iter().all(|way| way.dot(ridges[0]) > 0.99)
    }

    pub(super) fn add_cresting(&self, mesh: &mut Mesh) {
        // Two slopes list a ridge, one each way.
        let is_first = |way: V2| way.dot(V2::new(0.8, 0.61)) > 0.0;
        for edge in self.edges(EdgeKind::Ridge).filter(|edge| !edge.is_shared || is_first(edge.line.direction())) {
            // It stops short of the ends of the caps.
            let line = edge.line.stretch([SAME_PEAK, edge.line.length() - SAME_PEAK]);
            let top = self.body.top_of(edge.slope);
            let count = (line.length() / SPIKE_SPACING).floor();
            let spike = Self::spike();
            for index in (0..count as u32).map(f64::from) {
                let along = line.length() * (index + 0.5) / count;
                let stretch = V2::new(line.length() / count / SPIKE_SPACING, 1.0);
                let place = |point: &V2| *point * stretch + V2::new(along, top.at(line.at(along)));
                let rings = spike.rings().map(|ring| ring.iter().map(place).collect()).collect();
                mesh.add_extrusion(&line, &Region::from_shapes(vec![rings]), [-0.008, 0.008]);
            }
        }
    }

    fn spike() -> Region {
        let right = SPIKE.map(V2::from);
        let left = right.iter().rev().skip(1).map(|point| V2::new(-point.x, point.y));
        let foot = Rect::new([-SPIKE[0].0, SPIKE[0].0], [0.0, 0.0]);
        let outline = [foot.min, foot.max].into_iter().chain(right).chain(left).collect();
        let opening = vec![V2::new(-0.09, 0.085), V2::new(0.09, 0.085), V2::new(0.0, 0.19)];
        Region::simple(outline).minus(&Region::simple(opening))
    }
}
