//! Matrices, and the one place where glam's types become three-d's.

use crate::editor::Optics;
use crate::geometry::{Box3, Extremes, V2, V3, extremes};
use glam::{DMat4, DVec4};
use three_d::core::{Mat4, Vec3, vec3};

pub fn vector(value: V3) -> Vec3 {
    vec3(value.x as f32, value.y as f32, value.z as f32)
}

pub fn matrix(value: DMat4) -> Mat4 {
    Mat4::from(value.as_mat4().to_cols_array_2d())
}

fn from_rows(rows: [DVec4; 4]) -> DMat4 {
    DMat4::from_cols(rows[0], rows[1], rows[2], rows[3]).transpose()
}

/// The distance along an axis from an origin, as a row of a matrix.
fn along(axis: V3, origin: V3) -> DVec4 {
    axis.extend(-axis.dot(origin))
}

/// From the lot to the picture.
pub fn through(optics: &Optics, size: V2, [near, far]: [f64; 2]) -> DMat4 {
    let (camera, spread) = (optics.camera, optics.spread(size));
    let [right, up, depth] = camera.axes().map(|axis| along(axis, camera.eye()));
    if optics.is_flat {
        let half = spread * camera.distance;
        let ahead = (depth * 2.0 - DVec4::W * (far + near)) / (far - near);
        return from_rows([right / half.x, up / half.y, ahead, DVec4::W]);
    }
    from_rows([
        right / spread.x,
        up / spread.y,
        (depth * (far + near) - DVec4::W * 2.0 * far * near) / (far - near),
        depth,
    ])
}

/// Looks along `forward`, and holds `focus` across and `casters` in depth. Also returns the metres that a texel covers.
/// It moves by whole texels, so that the edges of shadows hold still as it follows the camera.
pub fn orthographic(forward: V3, focus: &Box3, casters: &Box3, texels: u32) -> (DMat4, f64) {
    let right = forward.cross(V3::Z).normalize_or(V3::X);
    struct Fit {
        row: DVec4,
        texel: f64,
    }
    let fit = |axis: V3, bounds: &Box3| {
        let Extremes { low, high } = extremes(bounds.corners().map(|corner| corner.dot(axis)));
        // The size goes up in quarters of a doubling, so that it seldom changes.
        let doublings = libm::log2((high - low) / 2.0 + 0.5);
        let half = libm::exp2((4.0 * doublings).ceil() / 4.0);
        let texel = 2.0 * half / f64::from(texels);
        Fit { row: along(axis, axis * (low.midpoint(high) / texel).round() * texel) / half, texel }
    };
    let across = fit(right, focus);
    let up = fit(right.cross(forward), focus);
    let depth = fit(forward, &focus.union(*casters));
    (from_rows([across.row, up.row, depth.row, DVec4::W]), across.texel.max(up.texel))
}

/// False only if a box is wholly off one side of the view.
pub fn may_show(to_clip: &DMat4, bounds: &Box3) -> bool {
    let corners = bounds.corners().map(|corner| *to_clip * corner.extend(1.0));
    [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)]
        .iter()
        .all(|&(axis, sign)| corners.iter().any(|corner| corner[axis] * sign <= corner.w))
}
