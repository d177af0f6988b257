//! The level land round the lot.

use crate::construct::part::Tag;
use crate::construct::{Part, Surface};
use crate::geometry::{Mesh, Plane, Rect, Region};
use crate::lot::Pattern;

/// Rings that grow outward keep the triangles near the lot small, and so their depths exact.
const MARGINS: [f64; 5] = [0.0, 60.0, 600.0, 6000.0, 200_000.0];

/// Grass up to the lot's edge; or, for the basement view, soil at this height under all of it.
pub fn surroundings(lot: Rect, soil: Option<f64>) -> Part {
    let (mut mesh, level) = (Mesh::default(), Plane::level(soil.unwrap_or(0.0)));
    for pair in MARGINS.map(|margin| lot.grown(margin).corners().to_vec()).windows(2) {
        mesh.add_lying(
            &Region::from_shapes(vec![vec![pair[1].clone(), pair[0].iter().rev().copied().collect()]]),
            level,
            true,
        );
    }
    if soil.is_some() {
        mesh.add_lying(&lot.into(), level, true);
    }
    let pattern = if soil.is_some() { Pattern::EARTH } else { Pattern::GRASS };
    Tag::new(None, Surface::Ground, 0).part("land", pattern.plain(), mesh)
}
