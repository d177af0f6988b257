//! Ivy. `garden/ivy.rs` grows it.

use crate::construct::garden::ivy;
use crate::construct::{Buildable, Part, Reach, Shell, Symbol};
use crate::geometry::Rect;
use crate::lot::{Id, Ivy, Lot};

fn area_of(ivy: &Ivy) -> Rect {
    Rect::around(ivy.dabs.iter().map(|dab| dab.at.get())).grown(ivy.radius.get())
}

impl Buildable for Ivy {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(area_of(self))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        let places_across = self.radius.get() / ivy::LATTICE;
        3.0 * places_across * places_across * self.dabs.len() as f64
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        ivy::add_parts(self, owner, shell, area_of(self), parts);
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }
}
