//! A wall is part of the shell, and is built in `wall/`.

use crate::construct::net::{Line, WallShape, on_floor};
use crate::construct::tables::{ARCS, FENCES, LINES};
use crate::construct::wall::{fence_piece, ornament_triangles};
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::lot::{Corners, Id, Lot, RailingDesign, Wall, WallKind};

impl Buildable for Wall {
    fn reach(&self, _lot: &Lot) -> Reach {
        let core = self.line().bounds();
        match self.kind {
            WallKind::Wall => {
                Reach::Area(core.grown(self.thickness.get() * 2.0 + 0.1 + if self.cornice { 0.4 } else { 0.0 }))
            }
            WallKind::Railing | WallKind::Fence => Reach::Area(core.grown(0.1)),
        }
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        /// Each facet of a bowed wall costs as much as a wall.
        const PER_FACET: f64 = 100.0;
        let line = self.line();
        let facets = if line.is_arc() { PER_FACET * line.corners().len() as f64 } else { 0.0 };
        let per_metre = match (self.kind, self.railing_design) {
            (WallKind::Wall, _) => {
                let quoins = if self.corners == Corners::Quoins { 50.0 * self.height.get() } else { 0.0 };
                return facets + 4.0 * self.paint.len() as f64 + quoins + ornament_triangles(self);
            }
            (WallKind::Railing, RailingDesign::Turned) => 600.0,
            (WallKind::Railing | WallKind::Fence, _) => 120.0,
        };
        facets + 50.0 + per_metre * line.length()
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
        let line = Line {
            storey: self.storey(),
            encloses: self.encloses(),
            wall: shape,
            facet: self.chord(),
            material: self.material,
        };
        let table = if shape.line.is_arc() { ARCS } else { LINES };
        job.put(table, element.name(), on_floor(job, self.storey(), self.line().bounds()), line);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }
}
