//! Shapes that are swept, turned or bent: mouldings, pipes, balusters, and whatever follows a curve.

use super::{Curve, Mesh, Segment, V2, V3, lift, plan, ring};

/// A profile that runs along a level line.
pub struct Moulding<'a> {
    /// In distance to the line's left, and height.
    pub profile: &'a [V2],
    /// How much longer it gets at its start and its end for each metre to the left. 1 mitres an outside corner.
    pub flares: [f64; 2],
    /// Whether each end is closed.
    pub caps: [bool; 2],
}

/// One vertex of a triangle that is being cut into slices.
#[derive(Clone, Copy)]
struct Corner {
    position: V3,
    normal: V3,
    uv: V2,
}

impl Mesh {
    /// Joins two copies of a profile, each put into space by its own function.
    pub fn add_sweep(&mut self, profile: &[V2], ends: [&dyn Fn(V2) -> V3; 2], caps: [bool; 2]) {
        let [start, end] = ends.map(|place| profile.iter().map(|&point| place(point)).collect::<Vec<V3>>());
        let onward: V3 = end.iter().zip(&start).map(|(to, from)| to - from).sum();
        let is_reversed = Self::area_vector(&start).dot(onward) < 0.0;
        for index in 0..profile.len() {
            let next = (index + 1) % profile.len();
            let mut quad = [start[index], start[next], end[next], end[index]];
            if is_reversed {
                quad.reverse();
            }
            self.add_polygon(&quad);
        }
        for (index, corners) in [start, end].iter().enumerate().filter(|&(index, _)| caps[index]) {
            let normal = Self::area_vector(corners).normalize_or(V3::Y);
            let faces_onward = normal.dot(onward) > 0.0;
            let outward = if faces_onward == (index == 1) { normal } else { -normal };
            self.add_shape(&[profile.to_vec()], outward, ends[index]);
        }
    }

    /// Adds a moulding whose profile has its zero at `height`.
    pub fn add_moulding(&mut self, line: &Segment, height: f64, moulding: &Moulding) {
        let frame = line.frame();
        let [start, end] = moulding.flares;
        let place = |along: f64, point: V2| lift(frame.place(V2::new(along, -point.x)), height + point.y);
        let at_start = |point: V2| place(-start * point.x, point);
        let at_end = |point: V2| place(line.length() + end * point.x, point);
        self.add_sweep(moulding.profile, [&at_start, &at_end], moulding.caps);
    }

    /// Turns a profile of radii and distances round an axis, with smooth sides. The profile runs the axis's way.
    pub fn add_lathe(&mut self, origin: V3, axis: V3, profile: &[V2], sides: usize) {
        let (first_way, second_way) = axis.any_orthonormal_pair();
        let circle = ring::circle(sides);
        for pair in profile.windows(2) {
            let Some(slant) = (pair[1] - pair[0]).try_normalize() else { continue };
            let first = self.positions.len() as u32;
            for (index, way) in circle.iter().chain(&circle[..1]).enumerate() {
                let outward = first_way * way.x + second_way * way.y;
                let round = std::f64::consts::TAU * index as f64 / sides as f64;
                for point in pair {
                    let position = origin + outward * point.x + axis * point.y;
                    self.add_vertex(position, outward * slant.y - axis * slant.x, V2::new(round * point.x, point.y));
                }
            }
            for low in (first..).step_by(2).take(sides) {
                if pair[0].x > 0.0 {
                    self.indices.extend([low, low + 2, low + 3]);
                }
                if pair[1].x > 0.0 {
                    self.indices.extend([low, low + 3, low + 1]);
                }
            }
        }
    }

    /// Adds a round bar with open ends.
    pub fn add_pipe(&mut self, from: V3, to: V3, radius: f64, sides: usize) {
        let Some(axis) = (to - from).try_normalize() else { return };
        self.add_lathe(from, axis, &[V2::new(radius, 0.0), V2::new(radius, from.distance(to))], sides);
    }

    /// A mesh that was drawn along [`Curve::unbent`], bent to follow the curve.
    pub fn bent(self, curve: &Curve) -> Self {
        let Some(circle) = curve.circle() else { return self };
        let unbent = curve.unbent();
        let mut bent = Self::default();
        let step = curve.length() / (curve.turn().abs() / circle.facet_angle()).ceil();
        let slices_along = |corner: &Corner| unbent.along(plan(corner.position)) / step;
        for triangle in self.indices.chunks_exact(3) {
            let mut rest: Vec<Corner> = triangle.iter().map(|&index| self.corner(index as usize)).collect();
            let first = rest.iter().map(slices_along).fold(f64::INFINITY, f64::min).floor() as i32;
            for cut in first + 1.. {
                let [slice, beyond] = split(&rest, &|corner| slices_along(corner) - f64::from(cut));
                bent.add_bent(&slice, &unbent, curve);
                rest = beyond;
                if rest.is_empty() {
                    break;
                }
            }
        }
        bent
    }

    fn corner(&self, index: usize) -> Corner {
        let normal = glam::Vec3::from_array(self.normals[index]).as_dvec3();
        Corner { position: self.positions[index], normal, uv: glam::Vec2::from_array(self.uvs[index]).as_dvec2() }
    }

    fn add_bent(&mut self, corners: &[Corner], unbent: &Segment, curve: &Curve) {
        let (first, frame) = (self.positions.len() as u32, unbent.frame());
        for corner in corners {
            let local = frame.local(plan(corner.position));
            let on_curve = curve.at(local.x);
            let sideways = curve.normal_at(on_curve);
            let turn = V2::new(sideways.dot(unbent.normal()), unbent.normal().perp_dot(sideways));
            let normal = lift(turn.rotate(plan(corner.normal)), corner.normal.y);
            self.add_vertex(lift(on_curve + sideways * local.y, corner.position.y), normal, corner.uv);
        }
        self.add_fan(first, false);
    }
}

/// The parts of a convex polygon where `side` is negative and where it is positive. Either may be empty.
fn split(corners: &[Corner], side: &dyn Fn(&Corner) -> f64) -> [Vec<Corner>; 2] {
    const ON_CUT: f64 = 1e-6;
    let mut before = Vec::new();
    let mut beyond = Vec::new();
    if corners.iter().all(|corner| side(corner) < ON_CUT) {
        return [corners.to_vec(), beyond];
    }
    if corners.iter().all(|corner| side(corner) > -ON_CUT) {
        return [before, corners.to_vec()];
    }
    for (index, from) in corners.iter().enumerate() {
        let to = &corners[(index + 1) % corners.len()];
        let (start, end) = (side(from), side(to));
        before.extend((start < ON_CUT).then_some(*from));
        beyond.extend((start > -ON_CUT).then_some(*from));
        if start.min(end) <= -ON_CUT && start.max(end) >= ON_CUT {
            let share = start / (start - end);
            let crossing = Corner {
                position: from.position.lerp(to.position, share),
                normal: from.normal.lerp(to.normal, share).normalize_or(from.normal),
                uv: from.uv.lerp(to.uv, share),
            };
            before.push(crossing);
            beyond.push(crossing);
        }
    }
    [before, beyond]
}
