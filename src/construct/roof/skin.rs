//! How the flat facets of a curved slope are shaded and textured as one smooth surface.

use super::Slope;
use crate::geometry::{Mesh, Plane, Region, Rounding, Segment, V2, V3, lift, plan};

/// The repeat of most roof coverings. A slab is meshed before its covering is known.
const USUAL_REPEAT: f64 = 2.0;
/// Toward a point a facet is meshed in strips, each this share as wide as the one before, so that tiles stay upright.
const TAPER: f64 = 0.794;
/// After this many strips its width has halved, and every other tile is dropped.
const STRIPS_PER_HALVING: i32 = 3;
const MOST_STRIPS: i32 = 12;

/// What a facet knows of the curved slope that it is part of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skin {
    /// None if the slope is straight in plan.
    pub round: Option<Round>,
    /// At the facet's foot and at its head.
    pub stations: [Station; 2],
}

/// A facet of a slope that is curved in plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// The edge of the footprint that it rises from.
    pub eave: Segment,
    /// Its normals are the directions of the facet's two sides.
    pub sides: Rounding,
    /// Of the smooth slope along those sides, before it was bent.
    pub gradients: [V2; 2],
}

/// A height on a curved slope.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Station {
    /// Of the underside.
    pub height: f64,
    /// How far up the slope that is from the eave.
    pub distance: f64,
    /// The smooth slope's gradient there, as a share of the facet's own.
    pub steepness: f64,
}

impl Round {
    /// Shades the upright faces along its eave as a curve.
    pub(super) fn round_off(&self, mesh: &mut Mesh) {
        Rounding { normals: self.gradients.map(V2::normalize), ..self.sides }.round_off(mesh, &self.eave, USUAL_REPEAT);
    }
}

impl Skin {
    /// Adds a facet's upper face, which lies in the plane `top`.
    pub(super) fn add_top(&self, mesh: &mut Mesh, slope: &Slope, top: Plane) {
        for (strip, scale) in self.strips(&slope.region) {
            let first = mesh.positions.len();
            mesh.add_lying(&strip, top, true);
            for index in first..mesh.positions.len() {
                let point = plan(mesh.positions[index]);
                mesh.normals[index] = self.normal_at(slope, point).as_vec3().to_array();
                let [foot, head] = self.stations;
                mesh.uvs[index][1] =
                    (foot.distance + (head.distance - foot.distance) * self.rise_at(slope, point)) as f32;
                if let Some(Round { eave, sides, .. }) = self.round {
                    mesh.uvs[index][0] = -sides.texture_at(sides.share(&eave, point), scale, USUAL_REPEAT) as f32;
                }
            }
        }
    }

    pub(super) fn add_underside(&self, mesh: &mut Mesh, slope: &Slope) {
        let first = mesh.positions.len();
        mesh.add_lying(&slope.region, slope.under, false);
        for index in first..mesh.positions.len() {
            mesh.normals[index] = (-self.normal_at(slope, plan(mesh.positions[index]))).as_vec3().to_array();
        }
    }

    /// 0 at the facet's foot, and 1 at its head.
    fn rise_at(&self, slope: &Slope, point: V2) -> f64 {
        let [foot, head] = self.stations.map(|station| station.height);
        if (head - foot).abs() < 1e-9 { 0.0 } else { (slope.under.at(point) - foot) / (head - foot) }
    }

    fn normal_at(&self, slope: &Slope, point: V2) -> V3 {
        let [foot, head] = self.stations.map(|station| station.steepness);
        let steepness = foot + (head - foot) * self.rise_at(slope, point).clamp(0.0, 1.0);
        let gradient = self.round.map_or(slope.under.gradient, |Round { eave, sides, gradients: [start, end] }| {
            let bent = slope.under.gradient.dot(eave.normal()) / start.midpoint(end).dot(eave.normal());
            start.lerp(end, sides.share(&eave, point).clamp(0.0, 1.0)) * bent
        });
        lift(-gradient * steepness, 1.0).normalize()
    }

    /// The parts to mesh, each with the share of the eave's tiles that go round it.
    fn strips(&self, region: &Region) -> Vec<(Region, f64)> {
        let Some(Round { eave, sides, .. }) = self.round else { return vec![(region.clone(), 1.0)] };
        let [start, end] = sides.sides(&eave, 1.0);
        // The facet's width, as a share of its width at the eave.
        let width = Plane::through(eave.a, 1.0, eave.normal() * ((end - start) / eave.length() - 1.0));
        let mut strips = Vec::new();
        let mut left = region.clone();
        for index in 0..=MOST_STRIPS {
            let wider = width.raised(-libm::pow(TAPER, f64::from(index + 1)));
            let strip = if index == MOST_STRIPS { left.clone() } else { left.where_positive(wider) };
            if !strip.is_empty() {
                strips.push((strip, libm::pow(0.5, f64::from((index + 1) / STRIPS_PER_HALVING))));
                left = left.where_positive(-wider);
            }
        }
        strips
    }
}
