//! Finds where a ray meets a large mesh, through a hierarchy of runs of its triangles.

use crate::geometry::{Box3, Index, Mesh, Ray, V3};
use std::cell::OnceCell;
use std::ops::Range;

/// A leaf of the hierarchy holds this many triangles. Neighbours in a mesh are mostly neighbours in space.
const RUN: usize = 32;
/// A mesh with fewer triangles than this is quicker to search without a hierarchy.
const LEAST_INDEXED: usize = 8 * RUN;

/// The hierarchy of one mesh, which is made when a ray first needs it.
#[derive(Default)]
pub struct Runs(OnceCell<Box<Index>>);

impl Runs {
    /// The distance to the mesh's nearest triangle, from either side, and its outward normal.
    pub fn hit(&self, mesh: &Mesh, ray: &Ray) -> Option<(f64, V3)> {
        let count = mesh.triangle_count();
        if count < LEAST_INDEXED {
            return ray.hit_nearest(mesh.triangles());
        }
        let span = |run: u32| -> Range<usize> { run as usize * RUN..count.min((run as usize + 1) * RUN) };
        let triangles = |run: u32| span(run).map(|triangle| mesh.triangle(triangle));
        let index = self.0.get_or_init(|| {
            let runs = 0..count.div_ceil(RUN) as u32;
            Box::new(Index::of(&mut runs.map(|run| (run, Box3::around(triangles(run).flatten())))))
        });
        ray.hit_nearest(index.along(ray).into_iter().flat_map(triangles))
    }
}
