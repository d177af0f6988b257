//! A room's light, as a grid of probes.

use crate::geometry::{Box3, V3};
use glam::{UVec3, Vec4};
use std::ops::{Add, Mul};

/// The outermost probes stand this far inside a room's bounds, clear of its walls.
const INSET: f64 = 0.28;
/// The most probes along an axis.
const MOST_PROBES: f64 = 24.0;

/// The light at one point, on surfaces that face +x, -x, +y, -y, +z and -z.
///
/// Each has daylight as red, green and blue, and then the brightness of lamplight that has bounced. They are kept
/// apart because the eye adapts to daylight, and a lamp's own light is drawn with its shadows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Probe(pub [Vec4; 6]);

impl Probe {
    /// The same from every side.
    pub fn even(light: Vec4) -> Self {
        Self([light; 6])
    }

    /// Adds light from a direction, given as it falls on a surface that faces that way.
    pub fn gather(&mut self, from: V3, light: Vec4) {
        for (axis, share) in from.as_vec3().to_array().into_iter().enumerate() {
            self.0[2 * axis + usize::from(share < 0.0)] += light * share.abs();
        }
    }

    /// The light on a surface.
    pub fn facing(&self, normal: V3) -> Vec4 {
        let sides = normal.as_vec3().to_array().into_iter().enumerate();
        sides.map(|(axis, share)| self.0[2 * axis + usize::from(share < 0.0)] * share * share).sum()
    }

    /// Over all its sides.
    pub fn mean(&self) -> Vec4 {
        self.0.iter().sum::<Vec4>() / 6.0
    }
}

impl Add for Probe {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|side| self.0[side] + other.0[side]))
    }
}

impl Mul<f32> for Probe {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|side| side * factor))
    }
}

/// Probes that are spread evenly through a box.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// Where the first stands.
    pub first: V3,
    /// From one to the next.
    pub step: V3,
    /// At least two along each axis.
    pub counts: UVec3,
    /// Along x, then y, then z.
    pub probes: Vec<Probe>,
}

impl Grid {
    /// Dark probes, about this far apart.
    pub fn dark(bounds: &Box3, spacing: f64) -> Self {
        let inset = (bounds.size() / 4.0).min(V3::splat(INSET));
        let extent = (bounds.size() - 2.0 * inset).max(V3::splat(0.01));
        let gaps = (extent / spacing).round().clamp(V3::ONE, V3::splat(MOST_PROBES - 1.0));
        let counts = gaps.as_uvec3() + 1;
        let probes = vec![Probe::default(); counts.element_product() as usize];
        Self { first: bounds.min + inset, step: extent / gaps, counts, probes }
    }

    /// A probe's place along each axis.
    pub fn cell_of(&self, index: usize) -> UVec3 {
        let index = index as u32;
        let UVec3 { x, y, .. } = self.counts;
        UVec3::new(index % x, index / x % y, index / (x * y))
    }

    fn index_of(&self, cell: UVec3) -> usize {
        (cell.x + self.counts.x * (cell.y + self.counts.y * cell.z)) as usize
    }

    /// Where a probe stands.
    pub fn position(&self, index: usize) -> V3 {
        self.first + self.step * self.cell_of(index).as_dvec3()
    }

    /// The light on a surface, from the probe that is nearest to it.
    pub fn light_on(&self, point: V3, normal: V3) -> Vec4 {
        let cell = ((point - self.first) / self.step).round().as_uvec3().min(self.counts - 1);
        self.probes[self.index_of(cell)].facing(normal)
    }

    /// The mean of the probes next to one, among those that are known.
    fn mean_beside(&self, index: usize, known: &[bool]) -> Option<Probe> {
        let cell = self.cell_of(index);
        let beside = UVec3::AXES.into_iter().flat_map(|axis| [cell.wrapping_sub(axis), cell + axis]);
        let inside = beside.filter(|cell| cell.cmplt(self.counts).all()).map(|cell| self.index_of(cell));
        let (sum, count) = inside
            .filter(|&other| known[other])
            .fold((Probe::default(), 0.0), |(sum, count), other| (sum + self.probes[other], count + 1.0));
        (count > 0.0).then(|| sum * (1.0 / count))
    }

    /// Evens out the noise of few rays, among the probes that are known.
    pub fn smooth(&mut self, known: &[bool], share: f32) {
        let smoothed = |(index, &own): (usize, &Probe)| match self.mean_beside(index, known) {
            Some(mean) if known[index] => own * (1.0 - share) + mean * share,
            _ => own,
        };
        self.probes = self.probes.iter().enumerate().map(smoothed).collect();
    }

    /// Gives the probes that are in a wall, or outside the room, the light of the nearest that are known.
    pub fn fill_gaps(&mut self, known: &[bool]) {
        let mut known = known.to_vec();
        loop {
            let unknown = (0..known.len()).filter(|&index| !known[index]);
            let found: Vec<(usize, Probe)> =
                unknown.filter_map(|index| Some((index, self.mean_beside(index, &known)?))).collect();
            if found.is_empty() {
                return;
            }
            for (index, probe) in found {
                self.probes[index] = probe;
                known[index] = true;
            }
        }
    }
}
