//! The parts that one job has made. They are kept, drawn and searched together.

use super::Part;
use super::kept::Job;
use super::tables::PARTS;
use crate::geometry::{Box3, Index, Ray, V3};
use crate::lot::Id;
use std::cell::OnceCell;
use std::ops::Range;

/// A leaf of the hierarchy holds this many triangles. Neighbours in a mesh are mostly neighbours in space.
const RUN: usize = 32;
/// A part with fewer triangles than this is quicker to search without a hierarchy.
const LEAST_INDEXED: usize = 8 * RUN;

/// Parts that change together, such as those of one stretch of wall.
pub struct PartGroup {
    parts: Vec<Part>,
    /// For each part, its runs of triangles. Each is made when a ray first needs it.
    runs: Vec<OnceCell<Box<Index>>>,
}

impl PartialEq for PartGroup {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl PartGroup {
    /// Nothing is indexed yet.
    pub fn new(mut parts: Vec<Part>) -> Self {
        parts.shrink_to_fit();
        Self { runs: parts.iter().map(|_| OnceCell::new()).collect(), parts }
    }

    /// Makes them a job's result, if there are any.
    pub(super) fn put(job: &Job, parts: Vec<Part>) {
        if !parts.is_empty() {
            let group = Self::new(parts);
            job.put(PARTS, job.own_name(), group.bounds(), group);
        }
    }

    /// Whichever view shows them.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The entity that a job's parts belong to. Plinths among them belong to none.
    pub fn owner(&self) -> Option<Id> {
        self.parts.iter().find_map(|part| part.owner)
    }

    /// The least box round them.
    pub fn bounds(&self) -> Box3 {
        self.parts.iter().fold(Box3::default(), |bounds, part| bounds.union(part.bounds))
    }

    /// The distance to the nearest triangle of one part, from either side, and its outward normal.
    pub(super) fn hit(&self, part: usize, ray: &Ray) -> Option<(f64, V3)> {
        let mesh = &self.parts[part].mesh;
        let count = mesh.triangle_count();
        if count < LEAST_INDEXED {
            return ray.hit_nearest(mesh.triangles());
        }
        let span = |run: u32| -> Range<usize> { run as usize * RUN..count.min((run as usize + 1) * RUN) };
        let triangles = |run: u32| span(run).map(|triangle| mesh.triangle(triangle));
        let index = self.runs[part].get_or_init(|| {
            let runs = 0..count.div_ceil(RUN) as u32;
            Box::new(Index::of(&mut runs.map(|run| (run, Box3::around(triangles(run).flatten())))))
        });
        ray.hit_nearest(index.along(ray).into_iter().flat_map(triangles))
    }
}
