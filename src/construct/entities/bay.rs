//! A bay window is expanded into a roof on knee walls and its windows by `bay.rs`. It is itself the hole in its wall.

use crate::construct::tables::OPENINGS;
use crate::construct::wall::opening_triangles;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::lot::{Bay, BayKind, Id, Lot};

impl Buildable for Bay {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Host(self.host)
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        let shell = if self.kind == BayKind::Round { 4000.0 } else { 500.0 };
        shell + (self.width.get() + self.depth.get()) * opening_triangles(1.0, 1.5)
    }

    fn file(&self, filing: &Filing) {
        filing.enter(OPENINGS, 1);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn has_slopes(&self) -> bool {
        true
    }

    fn can_fail(&self) -> bool {
        true
    }
}
