//! Takes a convex solid out of a closed surface. Faces are clipped, and the lining is found with 2D booleans.

use super::tolerance::ON_LINE;
use super::{Mesh, Region, Ring, V2, V3};

/// The plane of one face of the cutter, with two axes in it.
struct Blade {
    origin: V3,
    /// Out of the cutter.
    normal: V3,
    axes: [V3; 2],
    outline: Ring,
}

#[derive(Clone, Copy)]
struct Vertex {
    position: V3,
    normal: V3,
    uv: V2,
}

impl Vertex {
    fn of(mesh: &Mesh, index: u32) -> Self {
        let index = index as usize;
        Self {
            position: mesh.positions[index],
            normal: glam::Vec3::from_array(mesh.normals[index]).as_dvec3(),
            uv: glam::Vec2::from_array(mesh.uvs[index]).as_dvec2(),
        }
    }

    fn toward(self, other: Self, share: f64) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            normal: self.normal.lerp(other.normal, share).normalize_or(self.normal),
            uv: self.uv.lerp(other.uv, share),
        }
    }
}

impl Blade {
    fn new(face: &[V3]) -> Self {
        let (origin, normal) = (face[0], Mesh::area_vector(face).normalize_or(V3::Y));
        let blade = Self { origin, normal, axes: Mesh::texture_axes(-normal), outline: Ring::new() };
        Self { outline: face.iter().map(|&corner| blade.flat(corner)).collect(), ..blade }
    }

    fn flat(&self, point: V3) -> V2 {
        V2::from_array(self.axes.map(|axis| (point - self.origin).dot(axis)))
    }

    /// What lies in the plane counts as inside, so that every triangle that touches it is judged alike.
    fn outside_by(&self, point: V3) -> f64 {
        (point - self.origin).dot(self.normal) - ON_LINE
    }

    /// The parts of a convex polygon that are outside the plane and inside it.
    fn split(&self, polygon: &[Vertex]) -> [Vec<Vertex>; 2] {
        let [mut outside, mut inside] = [Vec::new(), Vec::new()];
        for (&own, &next) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let [here, there] = [own, next].map(|vertex| self.outside_by(vertex.position));
            if here > 0.0 {
                outside.push(own)
            } else {
                inside.push(own)
            }
            if (here > 0.0) != (there > 0.0) {
                let crossing = own.toward(next, here / (here - there));
                outside.push(crossing);
                inside.push(crossing);
            }
        }
        [outside, inside]
    }

    /// The strip from where a triangle crosses the plane to a far line. Those where the solid begins wind positively,
    /// and are cancelled by those where it ends.
    fn strip_behind(&self, triangle: [V3; 3], far: f64) -> Option<Ring> {
        let crossings = (0..3).filter_map(|index| {
            let (own, next) = (triangle[index], triangle[(index + 1) % 3]);
            let [here, there] = [own, next].map(|corner| self.outside_by(corner));
            ((here > 0.0) != (there > 0.0)).then(|| self.flat(own.lerp(next, here / (here - there))))
        });
        let [mut first, mut last] = crossings.collect::<Vec<_>>()[..] else { return None };
        let begins = Mesh::area_vector(&triangle).dot(self.axes[1]) < 0.0;
        if (first.x < last.x) != begins {
            std::mem::swap(&mut first, &mut last);
        }
        Some(vec![first, last, last.with_y(far), first.with_y(far)])
    }

    /// The part of its face that is within a closed surface.
    fn add_lining(&self, surface: &[[V3; 3]], lining: &mut Mesh) {
        let far = surface.iter().flatten().map(|&corner| self.flat(corner).y).fold(0.0, f64::max) + 1.0;
        let strips: Vec<Ring> = surface.iter().filter_map(|&triangle| self.strip_behind(triangle, far)).collect();
        let within = Region::filled(&strips).intersection(&Region::simple(self.outline.clone()));
        for shape in within.shapes() {
            lining
                .add_shape(shape, -self.normal, &|point| self.origin + self.axes[0] * point.x + self.axes[1] * point.y);
        }
    }
}

fn add_polygon(mesh: &mut Mesh, polygon: &[Vertex]) {
    if polygon.len() < 3 {
        return;
    }
    let first = mesh.positions.len() as u32;
    for vertex in polygon {
        mesh.add_vertex(vertex.position, vertex.normal, vertex.uv);
    }
    mesh.add_fan(first, false);
}

fn outside_of(mesh: &Mesh, blades: &[Blade]) -> Mesh {
    let mut kept = Mesh::default();
    for corners in mesh.indices.chunks_exact(3) {
        let whole: Vec<Vertex> = corners.iter().map(|&index| Vertex::of(mesh, index)).collect();
        let mut rest = whole.clone();
        let mut pieces = Vec::new();
        for blade in blades {
            let [outside, inside] = blade.split(&rest);
            pieces.push(outside);
            rest = inside;
        }
        let is_missed = rest.len() < 3;
        for piece in if is_missed { vec![whole] } else { pieces } {
            add_polygon(&mut kept, &piece);
        }
    }
    kept
}

/// The meshes together must be closed. The cutter is given by its faces, anticlockwise from outside. Returns the
/// lining, which closes them again.
pub fn carve<'a>(meshes: impl Iterator<Item = &'a mut Mesh>, cutter: &[Vec<V3>]) -> Mesh {
    let blades: Vec<Blade> = cutter.iter().map(|face| Blade::new(face)).collect();
    let mut surface = Vec::new();
    let mut lining = Mesh::default();
    for mesh in meshes {
        surface.extend(mesh.triangles());
        *mesh = outside_of(mesh, &blades);
    }
    blades.iter().for_each(|blade| blade.add_lining(&surface, &mut lining));
    lining
}
