//! Block-out shapes from an outline.

use crate::construct::part::Tag;
use crate::construct::shape::{Block, Polygons};
use crate::construct::{Buildable, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Rect, V3, lift, plan};
use crate::lot::{Id, Lot, PolyShape, Settings, rings_of};

impl Buildable for PolyShape {
    fn reach(&self, _lot: &Lot) -> Reach {
        let upright =
            self.corners().into_iter().flat_map(|corner| [lift(corner, 0.0), lift(corner, self.height.get())]);
        let leaning = upright.map(|corner| plan(self.leaning().transform_point3(corner)));
        Reach::Area(Rect::around(leaning.chain(self.corners())))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        4.0 * self.outline.len() as f64
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        if let Some(block) = self.block(shell.settings) {
            let tag = Tag::new(owner, Surface::Shape, self.level);
            block.add_parts((owner, tag), shell, (self.material, &self.paint), parts);
        }
    }

    fn plan_symbols(&self, lot: &Lot) -> Vec<Symbol> {
        Vec::from_iter(self.block(lot.settings()).map(Block::symbol))
    }

    fn block(&self, settings: &Settings) -> Option<Block> {
        let ring = rings_of(std::slice::from_ref(&self.outline)).ok()?.pop()?;
        let floor = settings.floor(self.storey()) + self.elevation.get();
        let outline: Vec<_> = ring.into_iter().map(|corner| (lift(corner, floor), "side", false)).collect();
        let upright = Polygons::sweep(&outline, V3::Y * self.height.get(), ["bottom", "top"]);
        Some(Block { upright, floor, turn: self.leaning() })
    }
}
