//! The parts that one job has made. They are kept, drawn and searched together.

use super::Part;
use super::kept::Job;
use super::model::Instance;
use super::runs::Runs;
use super::tables::PARTS;
use crate::geometry::{Box3, Ray, V3};
use crate::lot::Id;
use std::rc::Rc;

/// Parts that change together, such as those of one stretch of wall. Either none has an instance or all have the same.
pub struct PartGroup {
    parts: Vec<Part>,
    /// For each part.
    runs: Vec<Runs>,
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
        Self { runs: parts.iter().map(|_| Runs::default()).collect(), parts }
    }

    /// Makes them a job's results: a group for each instance, and one for each run of other parts.
    pub(super) fn put(job: &Job, parts: Vec<Part>) {
        let instance_of = |part: &Part| part.instance.as_ref().map(Rc::as_ptr);
        let lengths: Vec<usize> = parts.chunk_by(|a, b| instance_of(a) == instance_of(b)).map(<[Part]>::len).collect();
        let mut parts = parts.into_iter();
        for (index, length) in lengths.into_iter().enumerate() {
            let group = Self::new(parts.by_ref().take(length).collect());
            let name = if index == 0 { job.own_name() } else { job.own_name().numbered(index) };
            job.put(PARTS, name, group.bounds(), group);
        }
    }

    /// The copy of a model that its parts make up, if they do.
    pub fn instance(&self) -> Option<&Rc<Instance>> {
        self.parts.first()?.instance.as_ref()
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
        Part::bounds_of(self.parts())
    }

    /// The distance to the nearest triangle of one part, from either side, and its outward normal.
    pub(super) fn hit(&self, part: usize, ray: &Ray) -> Option<(f64, V3)> {
        match self.instance() {
            Some(instance) => instance.hit(part, ray),
            None => self.runs[part].hit(&self.parts[part].mesh, ray),
        }
    }
}
