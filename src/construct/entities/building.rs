//! A building is expanded into walls, openings and a roof by `building/`, and those are built as any others.

use crate::construct::roof::{CURVED_TRIANGLES, SHARPEST_MITRE, TRIANGLES_PER_EAVE, eaves_reach};
use crate::construct::wall::opening_triangles;
use crate::construct::{Buildable, Part, Reach, Shell, Symbol};
use crate::geometry::{Rect, Ring, ring};
use crate::lot::{Building, Id, Lot, Milli, RoofShape};

impl Buildable for Building {
    fn reach(&self, lot: &Lot) -> Reach {
        let eaves = eaves_reach(self.parts(lot).roof.overhang, Milli(300), SHARPEST_MITRE);
        Reach::Area(Rect::around(self.corners()).grown(eaves))
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        /// A narrower bay has no window.
        const NARROWEST_BAY: f64 = 0.9;
        let is_curved =
            matches!(self.roof_shape(lot), RoofShape::Conical | RoofShape::Dome | RoofShape::Onion | RoofShape::Barrel);
        let bay = self.segment.get();
        let mut triangles = if is_curved { CURVED_TRIANGLES } else { 0.0 };
        for (index, storey) in self.storeys.iter().enumerate() {
            let rings: Vec<Ring> =
                storey.rings.iter().map(|ring| ring.iter().map(|point| point.get()).collect()).collect();
            let bays = rings.iter().map(|ring| ring::perimeter(ring)).sum::<f64>() / bay;
            let corners = if storey.smooth { bays } else { rings.iter().map(Vec::len).sum::<usize>() as f64 };
            let windows = if bay < NARROWEST_BAY { 1.0 } else { bays };
            // Every square round the outline is tried, whether or not it is in the floor.
            let squares = (Rect::around(rings.iter().flatten().copied()).size() / bay + 1.0).element_product();
            triangles += windows * opening_triangles(1.1, 1.3)
                + 2.0 * squares
                + if storey.smooth { 500.0 } else { 30.0 } * corners;
            if index + 1 == self.storeys.len() {
                triangles += 2.0 * squares + TRIANGLES_PER_EAVE * corners;
            }
        }
        triangles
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
