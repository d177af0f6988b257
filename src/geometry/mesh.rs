//! Triangle meshes, built from flat faces.

use super::{Box3, Facet, Plane, Prism, Region, Ring, Segment, Solid, V2, V3, lift};

/// Triangles, anticlockwise seen from outside. Texture coordinates are metres on the surface.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub positions: Vec<V3>,
    pub normals: Vec<[f32; 3]>,
    pub uvs: Vec<[f32; 2]>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn bounds(&self) -> Box3 {
        Box3::around(self.positions.iter().copied())
    }

    pub fn triangles(&self) -> impl Iterator<Item = [V3; 3]> + '_ {
        self.indices.chunks_exact(3).map(|corners| [0, 1, 2].map(|i| self.positions[corners[i] as usize]))
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.positions.len() as u32;
        self.indices.extend(other.indices.iter().map(|index| first + index));
        self.positions.extend(&other.positions);
        self.normals.extend(&other.normals);
        self.uvs.extend(&other.uvs);
    }

    pub fn add_vertex(&mut self, position: V3, normal: V3, uv: V2) {
        self.positions.push(position);
        self.normals.push(normal.as_vec3().to_array());
        self.uvs.push(uv.as_vec2().to_array());
    }

    /// Adds a convex polygon, given anticlockwise from outside.
    pub fn add_polygon(&mut self, corners: &[V3]) {
        let Some(normal) = Self::area_vector(corners).try_normalize() else { return };
        let first = self.positions.len() as u32;
        self.add_flat_vertices(&mut corners.iter().copied(), normal);
        self.indices.extend((2..corners.len() as u32).flat_map(|i| [first, first + i - 1, first + i]));
    }

    /// A polygon's normal times twice its area.
    pub fn area_vector(corners: &[V3]) -> V3 {
        corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0])).sum()
    }

    pub fn add_lying(&mut self, region: &Region, plane: Plane, faces_up: bool) {
        let normal = if faces_up { plane.normal() } else { -plane.normal() };
        region.shapes().iter().for_each(|shape| self.add_shape(shape, normal, &|point| plane.point(point)));
    }

    pub fn add_facet(&mut self, facet: &Facet) {
        match facet {
            Facet::Lying { region, plane, faces_up } => self.add_lying(region, *plane, *faces_up),
            Facet::Upright { line, region } => {
                let direction = line.direction();
                for shape in region.shapes() {
                    self.add_shape(shape, facet.normal(), &|point| lift(line.a + direction * point.x, point.y));
                }
            }
        }
    }

    pub fn add_solid(&mut self, solid: &Solid) {
        solid.facets().iter().for_each(|facet| self.add_facet(facet));
    }

    pub fn add_prism(&mut self, prism: &Prism) {
        self.add_lying(&prism.region, prism.top, true);
        self.add_lying(&prism.region, prism.bottom, false);
        prism.region.edges().for_each(|edge| self.add_side(edge.a, edge.b, prism.bottom, prism.top));
    }

    /// Sweeps a region, drawn in distance along a line and height, between two distances across that line.
    pub fn add_extrusion(&mut self, line: &Segment, region: &Region, [near, far]: [f64; 2]) {
        let frame = line.frame();
        let place = |point: V2, across: f64| lift(frame.place(V2::new(point.x, across)), point.y);
        for shape in region.shapes() {
            self.add_shape(shape, lift(-line.normal(), 0.0), &|point| place(point, near));
            self.add_shape(shape, lift(line.normal(), 0.0), &|point| place(point, far));
        }
        for Segment { a, b } in region.edges().filter(|_| far > near) {
            self.add_polygon(&[place(a, near), place(b, near), place(b, far), place(a, far)]);
        }
    }

    /// The upright face between two planes along one edge of a ring.
    pub fn add_side(&mut self, a: V2, b: V2, bottom: Plane, top: Plane) {
        self.add_polygon(&[bottom.point(a), top.point(a), top.point(b), bottom.point(b)]);
    }

    /// Adds a flat shape with holes, given in 2D and put into space by `place`.
    pub fn add_shape(&mut self, shape: &[Ring], normal: V3, place: &dyn Fn(V2) -> V3) {
        let first = self.positions.len() as u32;
        self.add_flat_vertices(&mut shape.iter().flatten().map(|&point| place(point)), normal);
        for corners in triangulate(shape).chunks_exact(3) {
            let [a, b, c] = [0, 1, 2].map(|i| first + corners[i]);
            let facing = Self::area_vector(&[a, b, c].map(|i| self.positions[i as usize])).dot(normal);
            self.indices.extend(if facing < 0.0 { [a, c, b] } else { [a, b, c] });
        }
    }

    /// Texture axes that run level and straight uphill, so courses stay level and line up across faces.
    pub fn texture_axes(normal: V3) -> [V3; 2] {
        let level = if normal.y.abs() > 0.999_999 { V3::X } else { V3::Y.cross(normal).normalize() };
        [level, normal.cross(level)]
    }

    fn add_flat_vertices(&mut self, points: &mut dyn Iterator<Item = V3>, normal: V3) {
        let [level, uphill] = Self::texture_axes(normal);
        points.for_each(|point| self.add_vertex(point, normal, V2::new(point.dot(level), point.dot(uphill))));
    }
}

fn triangulate(shape: &[Ring]) -> Vec<u32> {
    if let [ring] = shape
        && ring.len() <= 4
        && super::ring::is_convex(ring)
    {
        return (2..ring.len() as u32).flat_map(|i| [0, i - 1, i]).collect();
    }
    let ends = shape.iter().scan(0, |end, ring| {
        *end += ring.len() as u32;
        Some(*end)
    });
    let holes: Vec<u32> = ends.take(shape.len().saturating_sub(1)).collect();
    let mut triangles = Vec::new();
    earcut::Earcut::new().earcut(shape.iter().flatten().map(V2::to_array), &holes, &mut triangles);
    triangles
}
