//! Polygons over shared vertices, and the two ways of making them: a sweep and a lathe.

use crate::geometry::tolerance::SLIVER;
use crate::geometry::{Box3, Mesh, V2, V3, lift, ring};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// A point of an outline, with the group of the edge that leaves it and whether that edge is part of a curve.
pub type Corner<T> = (T, &'static str, bool);

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Face {
    /// What the face is: top, bottom, side, front, back, left, right or bore.
    pub group: &'static str,
    /// Anticlockwise seen from outside.
    pub corners: Vec<usize>,
    /// Only a curved face has its own, and shades smoothly.
    #[serde(skip)]
    uvs: Vec<V2>,
}

/// A shape's surface before it is cut into triangles.
#[derive(Clone, Debug, Default)]
pub struct Polygons {
    /// Shared by the faces that meet at them.
    pub vertices: Vec<V3>,
    /// Their corners are indices into `vertices`.
    pub faces: Vec<Face>,
}

/// A shape as polygons over shared vertices, in the lot's coordinates.
#[derive(Serialize, Tsify)]
pub struct PolygonsInfo {
    #[tsify(type = "Vec3[]")]
    vertices: Vec<[f64; 3]>,
    faces: Vec<Face>,
}

impl Polygons {
    /// As the API gives them, with no negative zeros.
    pub fn info(self) -> PolygonsInfo {
        PolygonsInfo {
            vertices: self.vertices.iter().map(|vertex| (*vertex + 0.0).to_array()).collect(),
            faces: self.faces,
        }
    }

    /// Adds a face that shades flat, over vertices given anticlockwise from outside.
    pub fn add_flat(&mut self, group: &'static str, corners: Vec<usize>) {
        self.faces.push(Face { group, corners, uvs: Vec::new() });
    }

    /// An outline, in either winding, swept along a line and capped at both ends.
    pub fn sweep(outline: &[Corner<V3>], along: V3, [start, end]: [&'static str; 2]) -> Self {
        let n = outline.len();
        let points = outline.iter().map(|corner| corner.0).collect::<Vec<_>>();
        let mut shape = Self {
            vertices: points.iter().copied().chain(points.iter().map(|&point| point + along)).collect(),
            faces: Vec::new(),
        };
        let mut travelled = 0.0;
        for (i, &(point, group, is_curved)) in outline.iter().enumerate() {
            let next = (i + 1) % n;
            let (from, to) = (travelled, travelled + point.distance(points[next]));
            let uvs = [(from, 0.0), (to, 0.0), (to, along.length()), (from, along.length())].map(V2::from);
            shape.faces.push(Face {
                group,
                corners: vec![i, next, n + next, n + i],
                uvs: if is_curved { uvs.to_vec() } else { Vec::new() },
            });
            travelled = to;
        }
        shape.add_flat(start, (0..n).rev().collect());
        shape.add_flat(end, (n..2 * n).collect());
        if Mesh::area_vector(&points).dot(along) < 0.0 {
            for face in &mut shape.faces {
                face.corners.reverse();
                face.uvs.reverse();
            }
        }
        shape
    }

    /// A profile of radius and height, going up the outside, turned about the Y axis. A radius of 0 is a pole.
    pub fn lathe(profile: &[Corner<V2>], sides: usize, is_loop: bool) -> Self {
        let mut shape = Self::default();
        let circle = ring::circle(sides);
        let mut rings: Vec<Vec<usize>> = Vec::new();
        for &(point, ..) in profile {
            let (first, count) = (shape.vertices.len(), if point.x > 0.0 { sides } else { 1 });
            shape.vertices.extend(circle[..count].iter().map(|&direction| lift(direction * point.x, point.y)));
            rings.push((0..=sides).map(|side| first + side % count).collect());
        }
        let girth = profile.iter().map(|corner| corner.0.x).fold(0.0, f64::max) * std::f64::consts::TAU;
        let mut climbed = 0.0;
        for (i, &(point, group, is_curved)) in profile.iter().enumerate().take(profile.len() - usize::from(!is_loop)) {
            let next = (i + 1) % profile.len();
            let (low, high) = (climbed, climbed + point.distance(profile[next].0));
            for side in 0..sides {
                let corner = |ring: usize, side: usize, v: f64| {
                    (rings[ring][side], V2::new(-girth * side as f64 / sides as f64, v))
                };
                let mut corners = vec![
                    corner(i, side + 1, low),
                    corner(i, side, low),
                    corner(next, side, high),
                    corner(next, side + 1, high),
                ];
                corners.dedup_by_key(|corner| corner.0);
                let (corners, uvs) = corners.into_iter().unzip();
                shape.faces.push(Face { group, corners, uvs: if is_curved { uvs } else { Vec::new() } });
            }
            climbed = high;
        }
        shape
    }

    /// Stretches it axis by axis to this size, centred in plan and sitting on zero.
    pub fn fit(&mut self, size: V3) {
        let bounds = Box3::around(self.vertices.iter().copied());
        let extent = (bounds.max - bounds.min).max(V3::splat(f64::MIN_POSITIVE));
        self.vertices
            .iter_mut()
            .for_each(|vertex| *vertex = ((*vertex - bounds.min) / extent - V3::new(0.5, 0.0, 0.5)) * size);
    }

    /// Where a face's corners are, in their order.
    pub fn points(&self, face: &Face) -> Vec<V3> {
        face.corners.iter().map(|&corner| self.vertices[corner]).collect()
    }

    /// All of it.
    pub fn mesh(&self) -> Mesh {
        let mut whole = Mesh::default();
        self.meshes().values().for_each(|mesh| whole.append(mesh));
        whole
    }

    /// Its faces cut into triangles, as three of its own vertices each.
    pub fn triangles(&self) -> Vec<u32> {
        // The odd offset keeps round numbers away from where it steps.
        let key = |point: V3| (point / SLIVER + 0.3137).floor().to_array().map(|steps| steps as i64);
        let numbers: BTreeMap<[i64; 3], u32> = self.vertices.iter().map(|&vertex| key(vertex)).zip(0..).collect();
        self.mesh().triangles().flatten().filter_map(|corner| numbers.get(&key(corner)).copied()).collect()
    }

    fn normal(&self, face: &Face) -> V3 {
        Mesh::area_vector(&self.points(face)).normalize_or(V3::Y)
    }

    fn faces_of(&self, group: &str) -> impl Iterator<Item = &Face> {
        self.faces.iter().filter(move |face| face.group == group)
    }

    /// For each vertex, the sum of the normals of a group's smooth faces round it.
    fn normal_sums(&self, group: &str) -> Vec<V3> {
        let mut sums = vec![V3::ZERO; self.vertices.len()];
        for face in self.faces_of(group).filter(|face| !face.uvs.is_empty()) {
            let normal = self.normal(face);
            face.corners.iter().for_each(|&corner| sums[corner] += normal);
        }
        sums
    }

    /// A vertex for each of a face's corners, and no triangles.
    fn add_corners(&self, face: &Face, normal_sums: &[V3], mesh: &mut Mesh) {
        let normal = self.normal(face);
        for (index, &corner) in face.corners.iter().enumerate() {
            let point = self.vertices[corner];
            let Some(&uv) = face.uvs.get(index) else {
                let [level, uphill] = Mesh::texture_axes(normal);
                mesh.add_vertex(point, normal, V2::new(point.dot(level), point.dot(uphill)));
                continue;
            };
            // At a cone's tip the average points straight up, which would darken the whole side.
            let average = normal_sums[corner].normalize_or(normal);
            mesh.add_vertex(point, if average.dot(normal) < 0.45 { normal } else { average }, uv);
        }
    }

    /// Each face of a group, with a vertex for each of its corners and no triangles.
    pub fn shaded_faces(&self, group: &str) -> Vec<(&Face, Mesh)> {
        let sums = self.normal_sums(group);
        let mut shaded = Vec::new();
        for face in self.faces_of(group) {
            let mut corners = Mesh::default();
            self.add_corners(face, &sums, &mut corners);
            shaded.push((face, corners));
        }
        shaded
    }

    /// One mesh per face group.
    pub fn meshes(&self) -> BTreeMap<&'static str, Mesh> {
        let mut meshes: BTreeMap<_, _> = self.faces.iter().map(|face| (face.group, Mesh::default())).collect();
        for (group, mesh) in &mut meshes {
            let sums = self.normal_sums(group);
            for face in self.faces_of(group) {
                if face.uvs.is_empty() {
                    self.add_flat_face(face, mesh);
                } else {
                    let first = mesh.positions.len() as u32;
                    self.add_corners(face, &sums, mesh);
                    mesh.add_fan(first, false);
                }
            }
        }
        meshes
    }

    /// It need not be convex.
    fn add_flat_face(&self, face: &Face, mesh: &mut Mesh) {
        let (points, normal) = (self.points(face), self.normal(face));
        let [level, uphill] = Mesh::texture_axes(normal);
        let origin = points[0];
        let flat = points.iter().map(|&point| V2::new((point - origin).dot(level), (point - origin).dot(uphill)));
        mesh.add_shape(&[flat.collect()], normal, &|point| origin + level * point.x + uphill * point.y);
    }
}
