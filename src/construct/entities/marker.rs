//! A marker has no body. The editor draws its arrow.

use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::{Rect, heading};
use crate::lot::{Id, Lot, Marker};

impl Buildable for Marker {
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

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        vec![Symbol::Arrow(self.at.get(), heading(self.yaw.get()))]
    }
}
