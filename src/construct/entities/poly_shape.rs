//! Block-out shapes from an outline.

use crate::construct::part::Tag;
use crate::construct::shape::{self, Polygons};
use crate::construct::{Buildable, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Rect, V3, lift};
use crate::lot::{Id, Lot, PolyShape, Settings, rings_of};

impl Buildable for PolyShape {
    fn reach(&self, _lot: &Lot) -> Reach {
        Reach::Area(Rect::around(self.corners()))
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        4.0 * self.outline.len() as f64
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

    fn plan_symbols(&self, lot: &Lot) -> Vec<Symbol> {
        self.polygons(lot.settings()).iter().map(shape::from_above).collect()
    }

    fn polygons(&self, settings: &Settings) -> Option<Polygons> {
        let ring = rings_of(std::slice::from_ref(&self.outline)).ok()?.pop()?;
        let floor = settings.floor(self.storey()) + self.elevation.get();
        let outline: Vec<_> = ring.into_iter().map(|corner| (lift(corner, floor), "side", false)).collect();
        Some(Polygons::sweep(&outline, V3::Y * self.height.get(), ["bottom", "top"]))
    }
}
