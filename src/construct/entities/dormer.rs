//! A dormer is part of the shell. `roof/dormer.rs` shapes it.

use crate::construct::roof::Perch;
use crate::construct::tables::{DORMERS, OPENINGS};
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::Region;
use crate::lot::{Dormer, Id, Lot};

impl Buildable for Dormer {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Host(self.host)
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        600.0
    }

    fn file(&self, filing: &Filing) {
        filing.enter(DORMERS, 0);
        filing.enter(OPENINGS, 0);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn has_slopes(&self) -> bool {
        true
    }

    fn plan_on(&self, perch: &Perch) -> Result<Region, &'static str> {
        perch.dormer_plan(self)
    }

    fn can_fail(&self) -> bool {
        true
    }
}
