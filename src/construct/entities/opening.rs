//! A door or a window is part of the shell. `wall/opening.rs` cuts its hole, and `wall/joinery.rs` fills it.

use crate::construct::tables::OPENINGS;
use crate::construct::wall::opening_triangles;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::lot::{Id, Lot, Opening};

impl Buildable for Opening {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Host(self.host)
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        opening_triangles(self.width.get(), self.height.get())
            + self.model_in(lot).map_or(0, |model| model.most_triangles()) as f64
    }

    fn file(&self, filing: &Filing) {
        // It gives way to a dormer's window.
        filing.enter(OPENINGS, 1);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn can_fail(&self) -> bool {
        true
    }
}
