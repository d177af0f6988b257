//! A skylight is part of the shell, since it cuts its roof. `roof/fixture.rs` builds it.

use crate::construct::roof::Perch;
use crate::construct::tables::FIXTURES;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::Region;
use crate::lot::{Id, Lot, Skylight};

impl Buildable for Skylight {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Host(self.host)
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        60.0
    }

    fn file(&self, filing: &Filing) {
        // It gives way to a chimney.
        filing.enter(FIXTURES, 1);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn plan_on(&self, perch: &Perch) -> Result<Region, &'static str> {
        perch.skylight_plan(self)
    }

    fn can_fail(&self) -> bool {
        true
    }
}
