//! Block-out shapes of a kind.

use crate::construct::part::Tag;
use crate::construct::shape::{self, Block};
use crate::construct::{Buildable, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Rect, lift, plan};
use crate::lot::{Id, Lot, Settings, Shape, ShapeKind};

impl Buildable for Shape {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::around([self.frame().ring(self.rect()), self.leaning_corners()].concat()))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        let (sides, steps) = (f64::from(self.sides), f64::from(self.steps));
        match self.kind {
            ShapeKind::Box | ShapeKind::Ramp => 12.0,
            ShapeKind::DoorFrame => 28.0,
            ShapeKind::Plane => 2.0 * steps * steps,
            ShapeKind::Stairs => 8.0 * steps + 8.0,
            ShapeKind::Cone => 2.0 * sides,
            ShapeKind::Cylinder => 4.0 * sides,
            ShapeKind::Arch => 4.0 * sides + 28.0,
            ShapeKind::Pipe => 8.0 * sides,
            ShapeKind::Sphere | ShapeKind::Torus => 2.0 * sides * steps,
            ShapeKind::Capsule => 4.0 * sides * steps,
        }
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
        let mut polygons = shape::of_kind(self);
        let frame = self.frame();
        let floor = settings.floor(self.storey()) + self.elevation.get();
        polygons.fit(self.extent());
        for vertex in &mut polygons.vertices {
            *vertex = lift(frame.place(plan(*vertex)), floor + vertex.y);
        }
        Some(Block { upright: polygons, floor, turn: self.leaning() })
    }
}
