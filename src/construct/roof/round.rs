//! Slopes that are curved in plan: cones over an ellipse, and those that rise from the curves of any outline.

use super::skin::{Round, Skin};
use super::{BareRoof, Rim, Slope};
use crate::geometry::{
    Circle, Frame, PickByNumber, Plane, Rect, Region, Ring, Rounding, Segment, V2, curved_runs, ring,
};
use crate::lot::Side;
use std::f64::consts::TAU;
use std::rc::Rc;

/// Joining takes time by the number of facets.
const MOST_FACETS: f64 = 96.0;

/// The ellipse inside a rectangle. A circle gets the corners that a round wall on it has.
fn ellipse(frame: Frame, rect: Rect) -> Ring {
    let circle = Circle { centre: rect.centre(), radius: rect.size().max_element() / 2.0 };
    let facets = (TAU / circle.facet_angle()).round().clamp(48.0, MOST_FACETS);
    ring::circle(facets as usize).into_iter().map(|way| frame.place(circle.centre + way * rect.size() / 2.0)).collect()
}

/// The plane that rises from an edge to a point.
pub(super) fn plane_to(apex: V2, edge: &Segment, spring: f64, rise: f64) -> Plane {
    Plane::through(edge.a, spring, edge.normal() * rise / edge.across(apex))
}

/// Makes a slope one facet of a curved one. `planes` are those of the facet before it, its own and the next.
pub(super) fn rounded(slope: Slope, facet: usize, eave: Segment, sides: Rounding, planes: [Plane; 3]) -> Slope {
    let [before, own, after] = planes.map(|plane| plane.gradient);
    let round = Round { eave, sides, gradients: [before.midpoint(own), own.midpoint(after)] };
    let skin = Skin { round: Some(round), stations: Default::default() };
    Slope { facet: facet as u32, skin: Some(Rc::new(skin)), ..slope }
}

/// A roof that rises to a point from the ellipse inside a rectangle.
pub(super) struct Cone {
    pub frame: Frame,
    pub rect: Rect,
    pub spring: f64,
    pub rise: f64,
}

impl Cone {
    pub fn outline(&self) -> Ring {
        ellipse(self.frame, self.rect)
    }

    /// With no overhang.
    pub fn slopes_within(&self) -> Vec<Slope> {
        self.slopes(&ring::edges(&self.outline()).collect::<Vec<_>>(), 1.0)
    }

    /// The eave stays level, so on an ellipse only the long axis gets the whole overhang.
    pub fn bare(&self, overhang: f64, walls: &[Side], cover: f64) -> BareRoof {
        let (outline, radii) = (self.outline(), self.rect.size() / 2.0);
        let edges: Vec<Segment> = ring::edges(&outline).collect();
        let mut rims: Vec<Rim> = edges.iter().map(|&line| self.rim(line, walls)).collect();
        for (index, rounding) in curved_runs(&outline).into_iter().flat_map(|run| run.facets) {
            rims[index].rounding = Some(rounding);
        }
        let spread = 1.0 + overhang / radii.max_element();
        let covering = 1.0 + cover / radii.min_element();
        BareRoof {
            slopes: self.slopes(&edges, spread),
            inner: self.slopes(&edges, 1.0),
            canopy: (spread < covering).then(|| self.slopes(&edges, covering)),
            footprint: Region::simple(outline),
            rims,
        }
    }

    fn rim(&self, line: Segment, walls: &[Side]) -> Rim {
        let outward = (self.frame.local(line.middle()) - self.rect.centre()) / self.rect.size();
        let nearness = |side: &Side| side.outward().dot(outward);
        let side = Side::ALL.into_iter().max_by_number(nearness).unwrap_or(Side::Front);
        Rim::of_side(line, side, walls)
    }

    fn slopes(&self, edges: &[Segment], spread: f64) -> Vec<Slope> {
        let (apex, count) = (self.frame.place(self.rect.centre()), edges.len());
        let plane = |index: usize| plane_to(apex, &edges[index % count], self.spring, self.rise);
        let girth = edges.iter().map(Segment::length).sum();
        let mut reached = 0.0;
        let mut slopes = Vec::new();
        for (index, &edge) in edges.iter().enumerate() {
            let along = [reached, reached + edge.length()];
            let sides = Rounding { normals: [edge.a, edge.b].map(|end| (apex - end).normalize()), along, girth };
            let region = Region::simple(vec![apex.lerp(edge.a, spread), apex.lerp(edge.b, spread), apex]);
            let planes = [plane(index + count - 1), plane(index), plane(index + 1)];
            slopes.push(rounded(Slope::flat(0, region, plane(index)), index, edge, sides, planes));
            reached = along[1];
        }
        slopes.retain(|slope| !slope.region.is_empty());
        slopes
    }
}
