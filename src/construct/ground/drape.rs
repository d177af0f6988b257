//! Lays lines and areas on the ground, cut where it creases.

use super::Terrain;
use crate::geometry::tolerance::PROBE;
use crate::geometry::{Mesh, Plane, Region, Ring, Segment, V2, lift, plan, ring};
use std::ops::Range;

/// Along each of these, the ground creases at every tile.
const ACROSS_CREASES: [V2; 3] = [V2::X, V2::Y, V2::new(1.0, -1.0)];

/// The whole numbers that lie strictly between two.
fn creases_between(from: f64, to: f64) -> Range<i32> {
    from.min(to).floor() as i32 + 1..from.max(to).ceil() as i32
}

impl Terrain {
    /// A line split where it crosses the creases, with the heights at each piece's ends.
    pub fn draped(&self, line: Segment) -> Vec<(Segment, [f64; 2])> {
        let mut stops = vec![0.0, 1.0];
        for across in ACROSS_CREASES.into_iter().filter(|_| !self.is_level(line.bounds())) {
            let [from, to] = [line.a, line.b].map(|end| end.dot(across) / self.tile);
            stops.extend(creases_between(from, to).map(|crease| (f64::from(crease) - from) / (to - from)));
        }
        stops.sort_by(f64::total_cmp);
        let pieces =
            stops.windows(2).map(|pair| Segment::new(line.a.lerp(line.b, pair[0]), line.a.lerp(line.b, pair[1])));
        pieces
            .filter(|piece| piece.length() > PROBE)
            .map(|piece| (piece, [piece.a, piece.b].map(|end| self.height(end))))
            .collect()
    }

    /// The upper face of an area that lies `thickness` above the ground.
    pub fn sheet(&self, region: &Region, thickness: f64) -> Mesh {
        let mut flat = Mesh::default();
        flat.add_lying(region, Plane::level(thickness), true);
        if region.is_empty() || self.is_level(region.bounds()) {
            return flat;
        }
        let mut pieces: Vec<Ring> = flat.triangles().map(|corners| corners.map(plan).to_vec()).collect();
        for across in ACROSS_CREASES {
            pieces = pieces.into_iter().flat_map(|piece| sliced(piece, across / self.tile)).collect();
        }
        let mut mesh = Mesh::default();
        for piece in pieces {
            let first = mesh.positions.len() as u32;
            for point in piece {
                self.add_vertex(&mut mesh, point, thickness);
            }
            mesh.add_fan(first, false);
        }
        mesh
    }

    /// The same with sides that go down to the ground.
    pub fn layer(&self, region: &Region, thickness: f64) -> Mesh {
        let mut mesh = self.sheet(region, thickness);
        for (line, ground) in region.edges().flat_map(|edge| self.draped(edge)) {
            super::patch::add_bank(&mut mesh, line, ground, ground.map(|height| height + thickness));
        }
        mesh
    }

    /// A vertex over the ground, which is shaded and textured as the ground is.
    pub fn add_vertex(&self, mesh: &mut Mesh, point: V2, above: f64) {
        mesh.add_vertex(lift(point, self.height(point) + above), self.normal(point), V2::new(point.x, -point.y));
    }
}

/// A convex ring, cut wherever its points' product with `gradient` is a whole number.
fn sliced(mut rest: Ring, gradient: V2) -> Vec<Ring> {
    let (low, high) = Plane { gradient, offset: 0.0 }.range(rest.iter().copied());
    let mut slices = Vec::new();
    for crease in creases_between(low, high).map(f64::from) {
        slices.push(ring::clip(&rest, Plane { gradient: -gradient, offset: crease }));
        rest = ring::clip(&rest, Plane { gradient, offset: -crease });
    }
    slices.push(rest);
    slices.retain(|slice| slice.len() > 2 && ring::area(slice).abs() > PROBE * PROBE);
    slices
}
