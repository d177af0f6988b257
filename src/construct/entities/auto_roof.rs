//! An auto roof is part of the shell. `roof/follow.rs` finds its outline, and `roof/auto.rs` shapes it.

use crate::construct::roof::{
    CURVED_TRIANGLES, SHARPEST_MITRE, TRIANGLES_PER_EAVE, eaves_reach, file_unpainted, ornament_triangles,
};
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Symbol};
use crate::geometry::{Rect, ring};
use crate::lot::{AutoRoof, AutoRoofShape, Id, Lot, Over, RoofSection};

impl Buildable for AutoRoof {
    fn reach(&self, _lot: &Lot) -> Reach {
        let eaves = eaves_reach(self.overhang, self.wall_thickness, SHARPEST_MITRE);
        match self.over {
            Over::Rings(_) => Reach::Area(Rect::around(self.corners()).grown(eaves)),
            Over::BuildingAt(point) => Reach::Area(Rect::around([point.get()])),
        }
    }

    fn triangles(&self, _lot: &Lot) -> f64 {
        // One that follows walls is taken for a house of usual shape.
        const USUAL_PERIMETER: f64 = 50.0;
        let corners = self.corners();
        let perimeter = if corners.is_empty() { USUAL_PERIMETER } else { ring::perimeter(&corners) };
        let is_curved = self.shape == AutoRoofShape::Conical
            || matches!(self.section, RoofSection::Circular | RoofSection::Elliptic);
        let curves = if is_curved { CURVED_TRIANGLES } else { 0.0 };
        TRIANGLES_PER_EAVE * corners.len().max(12) as f64 + curves + ornament_triangles(self.ornament(), perimeter)
    }

    fn file(&self, filing: &Filing) {
        // What a roof leaves to the storey above depends on the roofs higher up.
        file_unpainted(filing, u8::MAX - self.level);
    }

    fn add_parts(&self, _owner: Id, _shell: &Shell, _parts: &mut Vec<Part>) {}

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn has_slopes(&self) -> bool {
        true
    }

    fn can_fail(&self) -> bool {
        true
    }
}
