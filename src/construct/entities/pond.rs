//! Ponds: water over a bed of mud. `garden/pond.rs` finds how far it reaches.

use crate::construct::garden::{Plot, draped_triangles, pond_surfaces};
use crate::construct::tables::GROUNDWORKS;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::Rect;
use crate::lot::{Id, Lot, Pond};

impl Buildable for Pond {
    fn reach(&self, lot: &Lot) -> Reach {
        Reach::Area(Rect::square(self.at.get(), self.radius.get() + 2.0 * lot.settings().tile.get()))
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        draped_triangles(2.0 * self.radius.get() * self.radius.get(), 500, lot.settings().tile.get())
    }

    fn file(&self, filing: &Filing) {
        filing.enter(GROUNDWORKS, 0);
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let Some(plot @ Plot { height: Some(height), .. }) = shell.plot_of(owner) else { return };
        let water = plot.open_part(shell);
        if !water.is_empty() {
            pond_surfaces::add_parts(self, owner, &water, *height, shell, parts);
        }
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn can_fail(&self) -> bool {
        true
    }
}
