//! A roof is part of the shell. `roof/profile.rs` shapes it, and `roof/join.rs` joins it to the others.

use crate::construct::roof::{CURVED_TRIANGLES, SQUARE_MITRE, eaves_reach, file_unpainted, ornament_triangles};
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::{Rect, ring};
use crate::lot::{Id, Lot, Milli, Roof};

impl Buildable for Roof {
    fn reach(&self, lot: &Lot) -> Reach {
        let eaves = eaves_reach(self.overhang.widest(), self.wall_thickness, SQUARE_MITRE);
        Reach::Area(Rect::around(self.corners(lot.settings())).grown(eaves))
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        let settings = lot.settings();
        let is_round = matches!(self.kind.as_str(), "conical" | "dome" | "barrel");
        let is_bent = self.curve != Milli::ZERO || self.flare != Milli::ZERO;
        let slab = if is_round || is_bent { CURVED_TRIANGLES } else { 300.0 };
        slab + ornament_triangles(self.ornament(), ring::perimeter(&self.corners(settings)))
    }

    fn file(&self, filing: &Filing) {
        file_unpainted(filing, 0);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn has_slopes(&self) -> bool {
        true
    }
}
