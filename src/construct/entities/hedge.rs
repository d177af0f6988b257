//! Hedges. `garden/hedge.rs` grows them.

use crate::construct::garden::{band_along, hedge, pieces_of, reach_of};
use crate::construct::part::Tag;
use crate::construct::{Buildable, Fill, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::path;
use crate::lot::{Hedge, Id, Lot};

impl Buildable for Hedge {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(reach_of(&self.line(), self.width.get() / 2.0))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        let length = path::length(&pieces_of(&self.line()));
        let girth = 2.0 * self.height.get() + self.width.get();
        let ends = self.points.len() as f64 * self.width.get();
        (length + ends) * (50.0 + 2.0 * girth * hedge::LEAVES_PER_SQUARE_METRE)
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let [mass, leaves] = hedge::build(self, shell, reach_of(&self.line(), self.width.get() / 2.0));
        let tag = Tag::new(owner, Surface::Garden, 1);
        tag.push(parts, "hedge", self.material, mass);
        Tag { is_trim: true, ..tag }.push(parts, "leaves", self.material, leaves);
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        vec![Symbol::Area("hedge", band_along(&self.line(), self.width.get() / 2.0), Fill::Planted)]
    }
}
