//! Flower beds. `garden/bed.rs` plants them, and plans draw them from their plots.

use super::object::COPY_TRIANGLES;
use crate::construct::garden::{bed, draped_triangles};
use crate::construct::tables::GROUNDWORKS;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::lot::{FlowerBed, Id, Lot};

impl Buildable for FlowerBed {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(self.region().bounds())
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        let region = self.region();
        let plants = (16.0 * region.area()).min(bed::MOST_PLANTS);
        plants * COPY_TRIANGLES
            + draped_triangles(region.area(), 3 * region.corners().count(), lot.settings().tile.get())
    }

    fn file(&self, filing: &Filing) {
        filing.enter(GROUNDWORKS, 0);
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let open = shell.plot_of(owner).map(|plot| plot.open_part(shell));
        if let Some(open) = open.filter(|open| !open.is_empty()) {
            bed::add_parts(self, owner, &open, shell, parts);
        }
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }
}
