//! Pools. `garden/pool.rs` builds them.

use crate::construct::garden::{Plot, pool};
use crate::construct::tables::GROUNDWORKS;
use crate::construct::{Buildable, Filing, Fill, Part, Reach, Shell, Symbol};
use crate::lot::{Id, Lot, Pool};

impl Buildable for Pool {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(self.region().bounds().grown(3.0 * pool::COPING_WIDTH))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        1000.0 + 20.0 * self.region().corners().count() as f64
    }

    fn file(&self, filing: &Filing) {
        filing.enter(GROUNDWORKS, 0);
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        if let Some(Plot { region, height: Some(rim), .. }) = shell.plot_of(owner) {
            pool::add_parts(self, owner, region, *rim, parts);
        }
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        vec![Symbol::Area("water", self.region(), Fill::Water)]
    }
}
