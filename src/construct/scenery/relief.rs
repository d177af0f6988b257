//! Tiles, slates, shakes and stones as shapes of their own, laid over the flat face whose texture shows them.
//!
//! Each unit is drawn in the texture's axes, and cut to the face's triangles. So it follows every edge, hole and curve.

use crate::construct::texture::{random, row_shift, rubble_warp};
use crate::construct::{Part, Surface};
use crate::geometry::{Mesh, Rect, V2, V3};
use crate::lot::{Courses, Texture};
use std::rc::Rc;

/// A part with more units than this stays flat.
const MOST_UNITS: f64 = 12_000.0;
/// The most that a unit juts out over an eave. Ridge caps and window casings stand higher than any unit.
const MOST_JUT: f64 = 0.04;
/// A face that is no wider than this may be the side of a window, where stones would come through its lining.
const REVEAL: f64 = 0.31;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Flat,
    Rolled,
    Scale,
    Stone,
}

/// A corner of a facet, in the texture's metres and the height above the face.
type Corner = V3;

fn laying_of(part: &Part) -> Option<(Form, Courses)> {
    let is_covering = part.surface == Surface::Roof && part.group.starts_with("slope");
    match part.material.pattern.info().texture {
        _ if part.instance.is_some() => None,
        Texture::Lapped { courses, .. } if is_covering => Some((Form::Flat, courses)),
        Texture::Rolled { courses, .. } if is_covering => Some((Form::Rolled, courses)),
        Texture::Scaled { courses, .. } if is_covering => Some((Form::Scale, courses)),
        Texture::Rubble { courses, .. } => Some((Form::Stone, courses)),
        _ => None,
    }
}

/// Whether a part is in a material that is laid in such units.
pub fn has_relief(part: &Part) -> bool {
    laying_of(part).is_some()
}

/// Its units, as a part in the same material.
pub fn relief_of(part: &Part) -> Option<Part> {
    let (form, courses) = laying_of(part)?;
    let repeat = part.material.pattern.info().size;
    let laying = Laying { form, courses, repeat, unit: repeat / V2::new(courses.columns, courses.rows) };
    let area: f64 = part.mesh.triangles().map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum();
    if area / laying.unit.element_product() > MOST_UNITS {
        return None;
    }
    let mut mesh = Mesh::default();
    for triangle in part.mesh.indices.chunks_exact(3).filter_map(|corners| Triangle::of(&part.mesh, corners)) {
        let rise = triangle.normals[0].y;
        let is_wall = rise.abs() < 0.3 && Rect::around(triangle.uvs).size().x > REVEAL;
        let is_faced = if form == Form::Stone { is_wall } else { rise > 0.1 };
        if is_faced {
            laying.cover(&triangle, &mut mesh);
        }
    }
    (!mesh.indices.is_empty()).then(|| Part { bounds: mesh.bounds(), mesh: Rc::new(mesh), ..part.clone() })
}

/// One triangle of a face.
struct Triangle {
    uvs: [V2; 3],
    points: [V3; 3],
    normals: [V3; 3],
    /// Twice its area in the texture. It is negative if the texture is mirrored.
    span: f64,
}

impl Triangle {
    fn of(mesh: &Mesh, corners: &[u32]) -> Option<Self> {
        let corners = [0, 1, 2].map(|corner| corners[corner] as usize);
        let uvs = corners.map(|corner| V2::from(mesh.uvs[corner].map(f64::from)));
        let span = (uvs[1] - uvs[0]).perp_dot(uvs[2] - uvs[0]);
        (span.abs() > 1e-5).then(|| Self {
            uvs,
            points: corners.map(|corner| mesh.positions[corner]),
            normals: corners.map(|corner| V3::from(mesh.normals[corner].map(f64::from))),
            span,
        })
    }

    /// A corner's share in a place. It is 0 on the side across from that corner.
    fn share(&self, corner: usize, uv: V2) -> f64 {
        let [from, to] = [1, 2].map(|step| self.uvs[(corner + step) % 3]);
        (to - from).perp_dot(uv - from) / self.span
    }

    fn place(&self, corner: Corner) -> V3 {
        let blend =
            |values: [V3; 3]| (0..3).map(|index| values[index] * self.share(index, corner.truncate())).sum::<V3>();
        blend(self.points) + blend(self.normals).normalize_or_zero() * corner.z
    }

    /// What is left of a convex facet within it.
    fn clipped(&self, mut facet: Vec<Corner>) -> Vec<Corner> {
        for side in 0..3 {
            let mut kept = Vec::with_capacity(facet.len() + 1);
            for (&from, &to) in facet.iter().zip(facet.iter().cycle().skip(1)) {
                let [here, there] = [from, to].map(|corner| self.share(side, corner.truncate()));
                kept.extend((here >= 0.0).then_some(from));
                kept.extend((here * there < 0.0).then(|| from.lerp(to, here / (here - there))));
            }
            facet = kept;
        }
        facet
    }

    /// Whether a place is on a side of it that is level and has the rest above: an eave.
    fn is_on_foot(&self, uv: V2) -> bool {
        let lowest = self.uvs.iter().map(|corner| corner.y).fold(f64::INFINITY, f64::min);
        uv.y < lowest + 1e-3 && self.uvs.iter().filter(|corner| corner.y < lowest + 1e-3).count() == 2
    }

    fn is_on_side(&self, from: Corner, to: Corner) -> bool {
        (0..3).any(|side| [from, to].iter().all(|corner| self.share(side, corner.truncate()).abs() < 1e-6))
    }
}

struct Laying {
    form: Form,
    courses: Courses,
    /// The metres that the texture covers, and those that a unit does.
    repeat: f64,
    unit: V2,
}

impl Laying {
    fn cover(&self, triangle: &Triangle, mesh: &mut Mesh) {
        let bounds = Rect::around(triangle.uvs).grown(0.04);
        for row in (bounds.min.y / self.unit.y).floor() as i32 - 1..=(bounds.max.y / self.unit.y) as i32 {
            let shift = row_shift(f64::from(row).rem_euclid(self.courses.rows), self.courses);
            let [first, last] = [bounds.min.x, bounds.max.x].map(|x| (x / self.unit.x + shift).floor() as i32);
            for column in first..=last {
                let cell = V2::new(column.into(), row.into());
                self.add_unit(cell - V2::X * shift, [0, 1, 2].map(|salt| random(cell, 20 + salt)), triangle, mesh);
            }
        }
    }

    /// The facets of a unit, each anticlockwise, in shares of its width and its height.
    fn facets(&self, [lift, lean, _]: [f64; 3]) -> Vec<Vec<Corner>> {
        let lapped = |x: f64, y: f64| {
            V3::new(x, y, 0.002 + (0.011 + 0.011 * lift + 0.009 * (lean - 0.5) * (2.0 * x - 1.0)) * (1.0 - y))
        };
        match self.form {
            Form::Flat => vec![vec![lapped(0.015, 0.0), lapped(0.985, 0.0), lapped(0.985, 1.0), lapped(0.015, 1.0)]],
            Form::Scale => {
                let foot =
                    [(0.0, 1.0), (0.07, 0.52), (0.25, 0.18), (0.5, 0.05), (0.75, 0.18), (0.93, 0.52), (1.0, 1.0)];
                vec![foot.map(|(x, y)| lapped(x, y)).to_vec()]
            }
            Form::Rolled => {
                let back = [(0.0, 0.0), (0.2, 0.65), (0.5, 1.0), (0.8, 0.65), (1.0, 0.0)];
                let corner = |(x, roll): (f64, f64), y: f64| {
                    V3::new(x, y, 0.002 + roll * 0.018 + (0.007 + 0.008 * lift) * (1.0 - y))
                };
                let strip = |pair: &[(f64, f64)]| {
                    vec![corner(pair[0], 0.0), corner(pair[1], 0.0), corner(pair[1], 1.0), corner(pair[0], 1.0)]
                };
                back.windows(2).map(strip).collect()
            }
            Form::Stone => {
                let ring = |inset: f64, height: f64| {
                    let inside = Rect { min: inset / self.unit, max: 1.0 - inset / self.unit }.corners();
                    inside.map(|at| at.extend(0.001 + height * (1.0 + 0.5 * (lean - 0.5) * (2.0 * at.x - 1.0))))
                };
                let (foot, face) = (ring(0.008, 0.0), ring(0.035, 0.008 + 0.014 * lift));
                let bevels =
                    (0..4).map(|side| vec![foot[side], foot[(side + 1) % 4], face[(side + 1) % 4], face[side]]);
                bevels.chain([face.to_vec()]).collect()
            }
        }
    }

    fn add_unit(&self, cell: V2, chances: [f64; 3], triangle: &Triangle, mesh: &mut Mesh) {
        let in_metres = |corner: Corner| {
            let at = (cell + corner.truncate()) * self.unit;
            let warp = if self.form == Form::Stone {
                rubble_warp((at / self.repeat).fract_gl()) * self.repeat
            } else {
                V2::ZERO
            };
            (at - warp).extend(corner.z)
        };
        for facet in self.facets(chances) {
            let mut corners = triangle.clipped(facet.into_iter().map(in_metres).collect());
            if triangle.span < 0.0 {
                corners.reverse();
            }
            let place = |corner: Corner| {
                let is_eave = self.form != Form::Stone && triangle.is_on_foot(corner.truncate());
                triangle.place(corner - V3::Y * if is_eave { MOST_JUT * (0.2 + 0.8 * chances[2]) } else { 0.0 })
            };
            add_facet(mesh, &corners, &place, Some(triangle.normals[0]));
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let is_lip = self.form != Form::Stone && (to.x - from.x) * triangle.span.signum() > 1e-6;
                let is_flank = self.form == Form::Flat && (to.x - from.x).abs() < 1e-6;
                if from.z.max(to.z) > 0.004 && (is_lip || is_flank || triangle.is_on_side(from, to)) {
                    add_facet(mesh, &[from.with_z(-0.004), to.with_z(-0.004), to, from], &place, None);
                }
            }
        }
    }
}

/// A top keeps much of its face's normal, since the texture tilts that too. An edge is darker, as if in its own shade.
fn add_facet(mesh: &mut Mesh, corners: &[Corner], place: &dyn Fn(Corner) -> V3, face: Option<V3>) {
    let points: Vec<V3> = corners.iter().map(|&corner| place(corner)).collect();
    let Some(own) = Mesh::area_vector(&points).try_normalize() else { return };
    let first = mesh.positions.len() as u32;
    let normal = face.map_or(own, |face| (face + own).normalize_or(own));
    for (point, corner) in points.into_iter().zip(corners) {
        mesh.add_vertex(point, normal, corner.truncate() + if face.is_some() { V2::ZERO } else { V2::Y * 0.02 });
    }
    mesh.add_fan(first, false);
    mesh.tint_rest(if face.is_some() { Mesh::UNTINTED } else { [200, 200, 200, u8::MAX] });
}
