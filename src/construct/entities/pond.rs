//! Ponds: water over a bed of mud. `garden/pond.rs` finds how far it reaches.

use crate::construct::garden::{Plot, draped_triangles};
use crate::construct::part::Tag;
use crate::construct::tables::GROUNDWORKS;
use crate::construct::{Buildable, Filing, Part, Reach, Shell, Surface, Symbol};
use crate::geometry::{Plane, Rect, Region, Ring, V2, ring};
use crate::lot::{Id, Lot, Material, Pattern, Pond};

const MUD: Material = Pattern::EARTH.tinted(0x8a_7a_58);
/// How far the mud shows round the water, and how far it lies above the ground.
const SHORE: f64 = 0.25;
const MUD_THICKNESS: f64 = 0.012;

impl Buildable for Pond {
    fn reach(&self, lot: &Lot) -> Reach {
        Reach::Area(Rect::square(self.at.get(), self.radius.get() + 2.0 * lot.settings().tile.get()))
    }

    fn triangles(&self, lot: &Lot) -> f64 {
        draped_triangles(self.radius.get() * self.radius.get(), 100, lot.settings().tile.get())
    }

    fn file(&self, filing: &Filing) {
        filing.enter(GROUNDWORKS, 0);
    }

    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>) {
        let Some(plot @ Plot { height: Some(height), .. }) = shell.plot_of(owner) else { return };
        let water = plot.open_part(shell);
        if water.is_empty() {
            return;
        }
        let floors = shell.cuts(water.bounds().grown(2.0 * SHORE)).into_iter().map(|cut| &cut.region);
        let bed = shore_round(&water).minus_all(floors);
        Tag::new(owner, Surface::Garden, 1).push(
            parts,
            "bed",
            MUD,
            shell.ground(bed.bounds()).sheet(&bed, MUD_THICKNESS),
        );
        Tag::new(owner, Surface::Water, 1).add(parts, "water", self.material, |mesh| {
            mesh.add_lying(&water, Plane::level(*height), true);
        });
    }

    fn plan_symbols(&self, _lot: &Lot) -> Vec<Symbol> {
        Vec::new()
    }

    fn can_fail(&self) -> bool {
        true
    }
}

/// The water with a margin whose corners are round, since the ground's triangles make the waterline jagged.
fn shore_round(water: &Region) -> Region {
    let disc = |centre: V2| ring::circle(12).into_iter().map(|way| centre + way * SHORE).collect();
    let margins = water.edges().flat_map(|edge| [edge.strip([-SHORE, 0.0]), disc(edge.a)]);
    Region::filled(&water.rings().cloned().chain(margins).collect::<Vec<Ring>>())
}
