//! A traced picture is no part of what is built. The renderer lays it over the floor.

use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::Rect;
use crate::lot::{Id, Lot, Tracing};

impl Buildable for Tracing {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::around(self.corners()))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        0.0
    }

    fn file(&self, filing: &Filing) {
        filing.sketch();
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }
}
