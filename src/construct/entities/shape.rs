//! Block-out shapes of a kind.

use crate::construct::part::Tag;
use crate::construct::shape::{self, Polygons};
use crate::construct::{Buildable, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Rect, lift, plan};
use crate::lot::{Id, Lot, Settings, Shape};

impl Buildable for Shape {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::around(self.frame().ring(self.rect())))
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        if let Some(polygons) = self.polygons(shell.settings) {
            shape::add_groups(
                &polygons,
                Tag::new(owner, Surface::Shape, self.level),
                self.material,
                &self.paint,
                parts,
            );
        }
    }

    fn plan_symbols(&self, settings: &Settings) -> Vec<Symbol> {
        self.polygons(settings).iter().map(shape::from_above).collect()
    }

    fn polygons(&self, settings: &Settings) -> Option<Polygons> {
        let (mut polygons, frame) = (shape::of_kind(self), self.frame());
        let floor = settings.floor(self.storey()) + self.elevation.get();
        polygons.fit(self.extent());
        for vertex in &mut polygons.vertices {
            *vertex = lift(frame.place(plan(*vertex)), floor + vertex.y);
        }
        Some(polygons)
    }
}
