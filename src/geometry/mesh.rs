//! Triangle meshes, built from flat faces.

use super::{Affine, Box3, Facet, Plane, Prism, Region, Ring, Segment, Solid, V2, V3, lift, plan, ring, triangles};

/// Triangles, anticlockwise seen from outside. Texture coordinates are metres on the surface.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// One for each vertex, in metres.
    pub positions: Vec<V3>,
    /// One for each vertex, of length 1.
    pub normals: Vec<[f32; 3]>,
    /// One for each vertex: across the surface, and then up it.
    pub uvs: Vec<[f32; 2]>,
    /// None, or one for each vertex: what the material's sRGB colour and its opacity are multiplied by, out of 255.
    pub tints: Vec<[u8; 4]>,
    /// Three vertex numbers for each triangle.
    pub indices: Vec<u32>,
}

// No number in a mesh is NaN. Saying so lets an `Rc` that is shared compare without being read.
impl Eq for Mesh {}

impl Mesh {
    /// The tint that leaves a material as it is.
    pub const UNTINTED: [u8; 4] = [255; 4];

    /// The least box round every vertex, worked out on each call.
    pub fn bounds(&self) -> Box3 {
        Box3::around(self.positions.iter().copied())
    }

    /// Each triangle's corners, anticlockwise seen from outside.
    pub fn triangles(&self) -> impl Iterator<Item = [V3; 3]> + '_ {
        (0..self.triangle_count()).map(|index| self.triangle(index))
    }

    /// A third of its indices.
    pub fn triangle_count(&self) -> usize {
        self.indices.len() / 3
    }

    /// One of [`Self::triangles`].
    pub fn triangle(&self, index: usize) -> [V3; 3] {
        let corner = |corner: usize| self.positions[self.indices[3 * index + corner] as usize];
        [corner(0), corner(1), corner(2)]
    }

    /// Adds another mesh's triangles, without merging any vertices.
    pub fn append(&mut self, other: &Self) {
        let first = self.positions.len() as u32;
        self.indices.extend(other.indices.iter().map(|index| first + index));
        self.positions.extend(&other.positions);
        self.normals.extend(&other.normals);
        self.uvs.extend(&other.uvs);
        if !self.tints.is_empty() || !other.tints.is_empty() {
            self.tints.resize(first as usize, Self::UNTINTED);
            self.tints.extend(&other.tints);
            self.tints.resize(self.positions.len(), Self::UNTINTED);
        }
    }

    /// Some of its triangles, with only the vertices that those use.
    pub fn filtered(&self, keep: impl Fn([V3; 3]) -> bool) -> Self {
        let mut kept = Self::default();
        let mut numbers = vec![None; self.positions.len()];
        for triangle in (0..self.triangle_count()).filter(|&triangle| keep(self.triangle(triangle))) {
            for old in self.indices[3 * triangle..][..3].iter().map(|&index| index as usize) {
                let new = *numbers[old].get_or_insert_with(|| {
                    kept.positions.push(self.positions[old]);
                    kept.normals.push(self.normals[old]);
                    kept.uvs.push(self.uvs[old]);
                    kept.tints.extend(self.tints.get(old));
                    kept.positions.len() as u32 - 1
                });
                kept.indices.push(new);
            }
        }
        kept
    }

    /// For each vertex, the way across its texture, and 1 or -1 for whether up it is to the left of that.
    pub fn tangents(&self) -> Vec<[f32; 4]> {
        let mut ways = vec![[V3::ZERO; 2]; self.positions.len()];
        for (corners, [a, b, c]) in self.indices.as_chunks::<3>().0.iter().zip(self.triangles()) {
            let [at_a, at_b, at_c] = corners.map(|corner| glam::Vec2::from(self.uvs[corner as usize]).as_dvec2());
            let (first, second) = (at_b - at_a, at_c - at_a);
            let winding = first.perp_dot(second).signum();
            let across = (b - a) * second.y - (c - a) * first.y;
            let up = (c - a) * first.x - (b - a) * second.x;
            for &corner in corners {
                ways[corner as usize][0] += across * winding;
                ways[corner as usize][1] += up * winding;
            }
        }
        let tangent = |(normal, [across, up]): (&[f32; 3], [V3; 2])| {
            let normal = glam::Vec3::from(*normal).as_dvec3().normalize_or(V3::Y);
            let across =
                across.reject_from_normalized(normal).try_normalize().unwrap_or(normal.any_orthonormal_vector());
            across.extend(if normal.cross(across).dot(up) < 0.0 { -1.0 } else { 1.0 }).as_vec4().to_array()
        };
        self.normals.iter().zip(ways).map(tangent).collect()
    }

    /// Gives a tint to every vertex that has none yet.
    pub fn tint_rest(&mut self, tint: [u8; 4]) {
        self.tints.resize(self.positions.len(), tint);
    }

    /// The tint of one vertex.
    pub fn tint(&self, index: usize) -> [u8; 4] {
        self.tints.get(index).copied().unwrap_or(Self::UNTINTED)
    }

    /// Moves, turns, stretches or mirrors it. Its texture goes with it, and its outside stays outside.
    pub fn transform(&mut self, change: &Affine) {
        let for_normals = change.matrix3.inverse().transpose().as_mat3();
        for position in &mut self.positions {
            *position = change.transform_point3(*position);
        }
        for normal in &mut self.normals {
            *normal = (for_normals * glam::Vec3::from_array(*normal)).normalize_or(glam::Vec3::Y).to_array();
        }
        if change.matrix3.determinant() < 0.0 {
            self.indices.reverse();
        }
    }

    /// Makes room for this many more vertices, and their triangles.
    pub fn reserve(&mut self, vertices: usize) {
        // Most meshes are about this small, and so never have to grow.
        const USUAL: usize = 32;
        let vertices = if self.positions.is_empty() { vertices.max(USUAL) } else { vertices };
        self.positions.reserve(vertices);
        self.normals.reserve(vertices);
        self.uvs.reserve(vertices);
        self.indices.reserve(2 * vertices);
    }

    /// Gives back the room that it has not used.
    pub fn shrink_to_fit(&mut self) {
        self.positions.shrink_to_fit();
        self.normals.shrink_to_fit();
        self.uvs.shrink_to_fit();
        self.tints.shrink_to_fit();
        self.indices.shrink_to_fit();
    }

    /// Adds a vertex at the end, which no triangle uses yet.
    pub fn add_vertex(&mut self, position: V3, normal: V3, uv: V2) {
        self.positions.push(position);
        self.normals.push(normal.as_vec3().to_array());
        self.uvs.push(uv.as_vec2().to_array());
    }

    /// Adds a convex polygon, given anticlockwise from outside.
    pub fn add_polygon(&mut self, corners: &[V3]) {
        let Some(normal) = Self::area_vector(corners).try_normalize() else { return };
        let first = self.positions.len() as u32;
        let axes = Self::texture_axes(normal);
        self.reserve(corners.len());
        corners.iter().for_each(|&corner| self.add_flat_vertex(corner, normal, &axes));
        self.add_fan(first, false);
    }

    /// Triangles round the vertex `first`, over it and all after it.
    pub fn add_fan(&mut self, first: u32, is_reversed: bool) {
        for last in first + 2..self.positions.len() as u32 {
            self.indices.extend_from_slice(&if is_reversed {
                [first, last, last - 1]
            } else {
                [first, last - 1, last]
            });
        }
    }

    /// A polygon's normal times twice its area.
    pub fn area_vector(corners: &[V3]) -> V3 {
        corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0])).sum()
    }

    /// Adds a region laid on a plane, to be seen from above or else from below.
    pub fn add_lying(&mut self, region: &Region, plane: Plane, faces_up: bool) {
        let normal = if faces_up { plane.normal() } else { -plane.normal() };
        region.shapes().iter().for_each(|shape| self.add_shape(shape, normal, &|point| plane.point(point)));
    }

    /// Adds one face of a solid, looking outward.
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

    /// Adds a solid's outer surface, as [`Solid::facets`] finds it.
    pub fn add_solid(&mut self, solid: &Solid) {
        solid.facets().iter().for_each(|facet| self.add_facet(facet));
    }

    /// Adds a prism's top, bottom and sides, as a closed surface.
    pub fn add_prism(&mut self, prism: &Prism) {
        self.reserve(6 * prism.region.rings().map(Vec::len).sum::<usize>());
        let (first, first_index) = (self.positions.len(), self.indices.len());
        self.add_lying(&prism.region, prism.top, true);
        // The bottom has the top's triangles, turned over.
        let (count, normal) = (self.positions.len() - first, -prism.bottom.normal());
        let axes = Self::texture_axes(normal);
        for index in first..first + count {
            self.add_flat_vertex(prism.bottom.point(plan(self.positions[index])), normal, &axes);
        }
        for index in (first_index..self.indices.len()).rev() {
            self.indices.push(self.indices[index] + count as u32);
        }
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
        if let [ring] = shape
            && ring::is_convex(ring)
        {
            return self.add_convex(ring, normal, place);
        }
        let corners = shape.concat();
        let Some(triangles) = triangles::by_ears(shape, &corners) else {
            return triangles::slices(shape).iter().for_each(|slice| self.add_convex(slice, normal, place));
        };
        let first = self.add_flat_vertices(&corners, normal, place);
        let is_reversed = self.faces_away(first, shape[0].len(), normal);
        for [a, b, c] in triangles {
            let (b, c) = if is_reversed { (c, b) } else { (b, c) };
            self.indices.extend_from_slice(&[first + a, first + b, first + c]);
        }
    }

    fn add_convex(&mut self, ring: &[V2], normal: V3, place: &dyn Fn(V2) -> V3) {
        let first = self.add_flat_vertices(ring, normal, place);
        self.add_fan(first, self.faces_away(first, ring.len(), normal));
    }

    /// Gives the number of the first.
    fn add_flat_vertices(&mut self, corners: &[V2], normal: V3, place: &dyn Fn(V2) -> V3) -> u32 {
        let first = self.positions.len() as u32;
        let axes = Self::texture_axes(normal);
        self.reserve(corners.len());
        corners.iter().for_each(|&corner| self.add_flat_vertex(place(corner), normal, &axes));
        first
    }

    /// Whether a ring of vertices runs clockwise round a normal.
    fn faces_away(&self, first: u32, count: usize, normal: V3) -> bool {
        Self::area_vector(&self.positions[first as usize..][..count]).dot(normal) < 0.0
    }

    /// Texture axes that run level and straight uphill, so courses stay level and line up across faces.
    pub fn texture_axes(normal: V3) -> [V3; 2] {
        let level = if normal.y.abs() > 0.999_999 { V3::X } else { V3::Y.cross(normal).normalize() };
        [level, normal.cross(level)]
    }

    fn add_flat_vertex(&mut self, point: V3, normal: V3, [level, uphill]: &[V3; 2]) {
        self.add_vertex(point, normal, V2::new(point.dot(*level), point.dot(*uphill)));
    }
}
