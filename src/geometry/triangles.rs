//! Cuts a flat shape with holes into pieces that can be drawn.

use super::{Ring, Segment, SortByNumber, V2, ring};

/// Triangles over `corners`, which are the shape's rings end to end, each wound as the outer ring is.
/// Ear cutting goes wrong where a ring touches another in the middle of an edge, and then there are none.
pub fn by_ears(shape: &[Ring], corners: &[V2]) -> Option<Vec<[u32; 3]>> {
    let ends = shape.iter().scan(0, |end, ring| {
        *end += ring.len() as u32;
        Some(*end)
    });
    let holes: Vec<u32> = ends.take(shape.len().saturating_sub(1)).collect();
    let mut indices = Vec::new();
    earcut::Earcut::new().earcut(corners.iter().map(V2::to_array), &holes, &mut indices);

    let winding = ring::area(&shape[0]);
    let mut triangles = Vec::with_capacity(indices.len() / 3);
    let mut covered = 0.0;
    for &[a, b, c] in indices.as_chunks().0 {
        let area = ring::area(&[a, b, c].map(|corner| corners[corner as usize]));
        triangles.push(if area * winding < 0.0 { [a, c, b] } else { [a, b, c] });
        covered += area.abs();
    }
    let whole: f64 = shape.iter().map(|ring| ring::area(ring)).sum();
    ((covered - whole.abs()).abs() <= 1e-6).then_some(triangles)
}

/// A shape as convex slices, cut at the x of every corner.
pub fn slices(shape: &[Ring]) -> Vec<Ring> {
    let mut cuts: Vec<f64> = shape.iter().flatten().map(|corner| corner.x).collect();
    cuts.sort_by_number(|&x| x);
    let mut slices = Vec::new();
    for pair in cuts.windows(2).filter(|pair| pair[1] - pair[0] > 1e-7) {
        let middle = pair[0].midpoint(pair[1]);
        let crossing =
            shape.iter().flat_map(|ring| ring::edges(ring)).filter(|edge| (edge.a.x < middle) != (edge.b.x < middle));
        let within =
            |Segment { a, b }: Segment| [pair[0], pair[1]].map(|x| V2::new(x, a.lerp(b, (x - a.x) / (b.x - a.x)).y));
        let mut sides: Vec<[V2; 2]> = crossing.map(within).collect();
        sides.sort_by_number(|[left, right]| left.y + right.y);
        for pair in sides.chunks_exact(2) {
            let [low_left, low_right] = pair[0];
            let [high_left, high_right] = pair[1];
            slices.push(vec![low_left, low_right, high_right.max(low_right), high_left.max(low_left)]);
        }
    }
    slices
}
