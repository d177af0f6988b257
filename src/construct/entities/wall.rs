//! A wall is part of the shell, and is built in `wall/`.

use crate::construct::{Buildable, Part, Reach, Shell, Symbol};
use crate::lot::{Id, Lot, Settings, Wall, WallKind};

impl Buildable for Wall {
    fn reach(&self, _lot: &Lot) -> Reach {
        let core = self.line().bounds();
        match self.kind {
            WallKind::Wall => Reach::Shared(core.grown(self.thickness.get() * 2.0 + 0.1)),
            WallKind::Railing | WallKind::Fence => Reach::Solitary(core.grown(0.1)),
        }
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _settings: &Settings) -> Vec<Symbol> {
        Vec::new()
    }
}
