//! Paths and drives: a thin layer on the ground. Plans draw them from their plots.

use crate::construct::garden::{PATH_THICKNESS, draped_triangles, pieces_of, reach_of};
use crate::construct::part::Tag;
use crate::construct::tables::GROUNDWORKS;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::path;
use crate::lot::{GardenPath, Id, Lot};

impl Buildable for GardenPath {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(reach_of(&self.line(), self.width.get() / 2.0))
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        let pieces = pieces_of(&self.line());
        draped_triangles(path::length(&pieces) * self.width.get().max(1.0), 2 * pieces.len(), lot.settings().tile.get())
    }

    fn file(&self, filing: &Filing) {
        filing.enter(GROUNDWORKS, 0);
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let Some(open) = shell.plot_of(owner).map(|plot| plot.open_part(shell)) else { return };
        if !open.is_empty() {
            let mesh = shell.ground(open.bounds()).layer(&open, PATH_THICKNESS);
            Tag::new(owner, Surface::Garden, 1).push(parts, "path", self.material, mesh);
        }
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }
}
