//! Solar panels lie on what is left of a slope once it is joined and pierced. `roof/solar/` builds them.

use crate::construct::roof::Perch;
use crate::construct::tables::SOLAR_ARRAYS;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::Region;
use crate::lot::{Id, Lot, SolarArray};

const TRIANGLES_PER_PANEL: f64 = 120.0;

impl Buildable for SolarArray {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Host(self.host)
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        TRIANGLES_PER_PANEL * self.panels.len() as f64
    }

    fn file(&self, filing: &Filing) {
        filing.enter(SOLAR_ARRAYS, 0);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    /// Its panels give way to whatever else is on the slope, so it pushes nothing aside.
    fn plan_on(&self, _perch: &Perch) -> Result<Region, &'static str> {
        Ok(Region::default())
    }

    fn can_fail(&self) -> bool {
        true
    }
}
