//! What is only drawn: the land round the lot, and the detail that shows close up. None of it is in a scene, so none
//! is picked, measured, exported or counted against the budget.

mod grass;
mod land;
mod neighbours;
mod relief;
mod woods;

pub use grass::{BLADES, GRASS_CELL, TALLEST_BLADE, grass_area, grass_in};
pub use relief::{has_relief, relief_of};

use super::part::Tag;
use super::{Part, PartGroup, Surface};
use crate::geometry::{Mesh, Rect};
use crate::lot::{Material, Scenery};
use land::Land;

/// All that lies round a lot.
#[derive(Default)]
pub struct Landscape {
    /// The ground up to the lot's edge, with its roads and its sea.
    pub ground: Vec<Part>,
    /// Far trees, in one part for each direction.
    pub woods: Vec<Part>,
    /// Near trees, each a copy of a model.
    pub trees: Vec<PartGroup>,
    /// Houses. Each part has the bounds of its whole house.
    pub houses: Vec<PartGroup>,
}

impl Landscape {
    /// Round a lot; or, for the basement view, only soil at this height under all of it.
    pub fn new(lot: Rect, scenery: Scenery, soil: Option<f64>) -> Self {
        if soil.is_some() || !scenery.is_landscape() {
            return Self { ground: vec![land::level(lot, soil)], ..Self::default() };
        }
        let land = Land { lot, scenery };
        let houses = if scenery == Scenery::Street { neighbours::round(&land) } else { Vec::new() };
        Self { ground: land.parts(), woods: woods::far(&land), trees: woods::near(&land, &houses), houses }
    }
}

fn part_of(surface: Surface, material: Material, mesh: Mesh) -> Part {
    Tag::new(None, surface, 0).part("scenery", material, mesh)
}
