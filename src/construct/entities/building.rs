//! A building is expanded into walls, openings and a roof by `building.rs`, and those are built as any others.

use crate::construct::roof::{SHARPEST_MITRE, eaves_reach};
use crate::construct::{Buildable, Part, Reach, Shell, Symbol};
use crate::geometry::Rect;
use crate::lot::{Building, Id, Lot, Milli, Settings};

impl Buildable for Building {
    fn reach(&self, lot: &Lot) -> Reach {
        let eaves = eaves_reach(self.parts(lot).roof.overhang, Milli(300), SHARPEST_MITRE);
        Reach::Area(Rect::around(self.corners()).grown(eaves))
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _settings: &Settings) -> Vec<Symbol> {
        Vec::new()
    }

    fn has_slopes(&self) -> bool {
        true
    }

    fn can_fail(&self) -> bool {
        true
    }
}
