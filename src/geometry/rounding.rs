//! Curves are built of flat facets, and then shaded and textured as if they were smooth.

use super::curve::turn_between;
use super::{Curve, Mesh, Segment, V2, lift, plan, ring};

/// Edges that turn by less than this, in radians, may be facets of one curve.
const GENTLE_TURN: f64 = 0.21;
/// An edge that is this many times as long as the facet beside it is a straight side.
const STRAIGHT_RATIO: f64 = 4.5;

/// What one straight line knows of the curve that it is a facet of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounding {
    /// The curve's own normals at the facet's start and end.
    pub normals: [V2; 2],
    /// How far round the curve those are.
    pub along: [f64; 2],
    /// The length of the whole curve, which a texture is fitted to so that it closes without a seam.
    pub girth: f64,
}

impl Rounding {
    /// How far along the facet its sides have come, this far across from it.
    pub fn sides(&self, facet: &Segment, across: f64) -> [f64; 2] {
        let lean = |normal: V2| normal.dot(facet.direction()) / normal.dot(facet.normal());
        [across * lean(self.normals[0]), facet.length() + across * lean(self.normals[1])]
    }

    /// Where a point beside the facet is between its two sides, from 0 to 1.
    pub fn share(&self, facet: &Segment, point: V2) -> f64 {
        let [start, end] = self.sides(facet, facet.across(point));
        if end - start < 1e-4 { 0.5 } else { (facet.along(point) - start) / (end - start) }
    }

    /// A texture's coordinate round the curve. It comes to a whole number of repeats over the girth, at any scale.
    pub fn texture_at(&self, share: f64, scale: f64, repeat: f64) -> f64 {
        let fit = (self.girth * scale / repeat).round().max(1.0) * repeat / self.girth;
        // Kept small, since a mesh stores it in single precision.
        (self.along[0] * fit).rem_euclid(180.0 * repeat) + (self.along[1] - self.along[0]) * fit * share
    }

    /// The arc that the facet stands for.
    pub fn arc(&self, facet: Segment) -> Curve {
        Curve::turning(facet, turn_between(self.normals[0], self.normals[1]))
    }

    /// Shades the faces of a mesh that run along the facet as the curve, for a texture with this repeat.
    pub fn round_off(&self, mesh: &mut Mesh, facet: &Segment, repeat: f64) {
        for index in 0..mesh.positions.len() {
            let flat = glam::Vec3::from_array(mesh.normals[index]).as_dvec3();
            let side = plan(flat).dot(facet.normal());
            if side.abs() > (0.995 * plan(flat).length()).max(0.01) {
                let share = self.share(facet, plan(mesh.positions[index]));
                let normal = self.normals[0].lerp(self.normals[1], share).normalize_or(facet.normal());
                mesh.normals[index] = lift(normal * side.signum() * plan(flat).length(), flat.y).as_vec3().to_array();
                mesh.uvs[index][0] = (self.texture_at(share, 1.0, repeat) * side.signum()) as f32;
            }
        }
    }
}

/// Some edges of a ring, one after another, that make one curve.
pub struct CurvedRun {
    /// Each edge's index in the ring, and how it is shaded.
    pub facets: Vec<(usize, Rounding)>,
}

/// Finds the curves in a ring: wherever it turns gently at two or more corners in a row.
pub fn curved_runs(outline: &[V2]) -> Vec<CurvedRun> {
    let edges: Vec<Segment> = ring::edges(outline).collect();
    let count = edges.len();
    let before = |index: usize| (index + count - 1) % count;
    let after = |index: usize| (index + 1) % count;
    // A corner has the index of the edge that starts there.
    let is_gentle: Vec<bool> = (0..count)
        .map(|corner| turn_between(edges[before(corner)].direction(), edges[corner].direction()).abs() < GENTLE_TURN)
        .collect();
    let is_smooth = |corner: usize| is_gentle[corner] && (is_gentle[before(corner)] || is_gentle[after(corner)]);
    let is_facet = |edge: usize| {
        // Another wall may have cut the next facet short, so the one after that counts too.
        let neighbours =
            [(edge, [before(edge), before(before(edge))]), (after(edge), [after(edge), after(after(edge))])];
        let is_in_scale = |other: &usize| edges[edge].length() < STRAIGHT_RATIO * edges[*other].length();
        neighbours.iter().any(|(corner, beyond)| is_smooth(*corner) && beyond.iter().any(is_in_scale))
    };
    let facets: Vec<bool> = (0..count).map(is_facet).collect();
    let goes_on = |corner: usize| is_smooth(corner) && facets[before(corner)] && facets[corner];
    let normal_at = |corner: usize, own: usize| {
        let (first, second) = (edges[before(corner)], edges[corner]);
        if goes_on(corner) {
            return (first.normal() / first.length() + second.normal() / second.length()).normalize();
        }
        let other = if own == corner { first } else { second };
        if is_smooth(corner) { other.normal() } else { edges[own].normal() }
    };

    let mut starts: Vec<usize> = (0..count).filter(|&edge| facets[edge] && !goes_on(edge)).collect();
    if starts.is_empty() && facets.contains(&true) {
        starts.push(0);
    }
    let run_from = |start: usize| {
        let onward = (1..count).map(|step| (start + step) % count).take_while(|&edge| goes_on(edge));
        let members: Vec<usize> = [start].into_iter().chain(onward).collect();
        let girth = members.iter().map(|&edge| edges[edge].length()).sum();
        let mut facets = Vec::new();
        let mut reached = 0.0;
        for edge in members {
            let along = [reached, reached + edges[edge].length()];
            facets.push((
                edge,
                Rounding { normals: [normal_at(edge, edge), normal_at(after(edge), edge)], along, girth },
            ));
            reached = along[1];
        }
        CurvedRun { facets }
    };
    starts.into_iter().map(run_from).collect()
}
