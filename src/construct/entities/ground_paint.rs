//! Strokes of ground paint. `garden/paint.rs` blends them.

use crate::construct::garden::PAINT_STEP;
use crate::construct::tables::STROKES;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::{Rect, Ring, ring};
use crate::lot::{GroundPaint, Id, Lot};

fn area_of(paint: &GroundPaint) -> Rect {
    Rect::around(paint.points.iter().map(|point| point.get())).grown(paint.radius.get())
}

impl Buildable for GroundPaint {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(area_of(self))
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        let length: f64 = self.points.windows(2).map(|pair| pair[0].get().distance(pair[1].get())).sum();
        let width = 2.0 * self.radius.get();
        let corners: Ring = self.points.iter().filter(|_| self.filled).map(|point| point.get()).collect();
        let painted =
            ((length + width) * width + ring::area(&corners).abs()).min(area_of(self).size().element_product());
        2.0 * painted / PAINT_STEP.min(lot.settings().tile.get()).powi(2)
    }

    fn file(&self, filing: &Filing) {
        filing.enter(STROKES, 0);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }
}
