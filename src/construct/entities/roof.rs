//! A roof is part of the shell. `roof/profile.rs` shapes it, and `roof/join.rs` joins it to the others.

use crate::construct::roof::{SQUARE_MITRE, eaves_reach, file_unpainted};
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::Rect;
use crate::lot::{Id, Lot, Roof, Settings};

impl Buildable for Roof {
    fn reach(&self, lot: &Lot) -> Reach {
        let eaves = eaves_reach(self.overhang.widest(), self.wall_thickness, SQUARE_MITRE);
        Reach::Area(Rect::around(self.corners(lot.settings())).grown(eaves))
    }

    fn triangles(&self, _settings: &Settings) -> f64 {
        300.0
    }

    fn file(&self, filing: &Filing) {
        file_unpainted(filing, 0);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _settings: &Settings) -> Vec<Symbol> {
        Vec::new()
    }

    fn has_slopes(&self) -> bool {
        true
    }
}
