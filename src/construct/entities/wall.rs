//! A wall is part of the shell, and is built in `wall/`.

use crate::construct::net::{Line, WallShape, on_floor};
use crate::construct::tables::{FENCES, LINES};
use crate::construct::wall::fence_piece;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::lot::{Corners, Id, Lot, Settings, Wall, WallKind};

impl Buildable for Wall {
    fn reach(&self, _lot: &Lot) -> Reach {
        let core = self.line().bounds();
        match self.kind {
            WallKind::Wall => Reach::Area(core.grown(self.thickness.get() * 2.0 + 0.1)),
            WallKind::Railing | WallKind::Fence => Reach::Area(core.grown(0.1)),
        }
    }

    fn triangles(&self, _settings: &Settings) -> f64 {
        match self.kind {
            WallKind::Wall if self.corners == Corners::Quoins => {
                4.0 * self.paint.len() as f64 + 50.0 * self.height.get()
            }
            WallKind::Wall => 4.0 * self.paint.len() as f64,
            WallKind::Railing | WallKind::Fence => 50.0 + 120.0 * self.line().length(),
        }
    }

    fn file(&self, filing: &Filing) {
        let (job, element) = (filing.job, &filing.element);
        if self.kind != WallKind::Wall {
            return filing.put(FENCES, 0, fence_piece(element, self, job.settings()));
        }
        let shape = WallShape {
            owner: element.owner,
            id: element.id,
            line: self.line(),
            height: self.height,
            thickness: self.thickness,
            dressing: self.trim.map(|_| self.corners),
        };
        let line = Line { storey: self.storey(), encloses: self.encloses(), wall: shape, material: self.material };
        job.put(LINES, element.name(), on_floor(job, self.storey(), self.line().bounds()), line);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _settings: &Settings) -> Vec<Symbol> {
        Vec::new()
    }
}
