//! A section line has no body. The editor and the plans draw it.

use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::Rect;
use crate::lot::{Id, Lot, SectionLine};

impl Buildable for SectionLine {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::around([self.at.get()]))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        0.0
    }

    fn file(&self, filing: &Filing) {
        filing.sketch();
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    /// It is in the plan of every level, and so is none of one level's symbols.
    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }
}
