//! Where floors take the ground's place.

use crate::construct::kept::Job;
use crate::construct::tables::CUTS;
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Region, SortByNumber};

/// An area where a floor at this height replaces the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Cut {
    /// The plan of the ground that is left out.
    pub region: Region,
    /// The height of the floor's upper face.
    pub floor: f64,
}

impl Cut {
    /// Makes it a job's result, unless it is empty.
    pub(in crate::construct) fn put(self, job: &Job) {
        if !self.region.is_empty() {
            job.put(CUTS, job.own_name(), self.region.bounds().at(self.floor), self);
        }
    }

    /// One for each height, from the deepest up. Where two overlap, the deeper is kept.
    pub fn merged(mut cuts: Vec<&Self>) -> Vec<Self> {
        cuts.sort_by_number(|cut| cut.floor);
        let mut merged: Vec<Self> = Vec::new();
        for same in cuts.chunk_by(|a, b| b.floor - a.floor < TOUCH) {
            let whole = Region::union_of(same.iter().map(|cut| &cut.region));
            let region = whole.minus_all(merged.iter().map(|deeper| &deeper.region));
            merged.extend((!region.is_empty()).then_some(Self { region, floor: same[0].floor }));
        }
        merged
    }
}
