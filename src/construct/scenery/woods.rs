//! The trees round the lot: real ones near it, and plain crowns on the hills.

use super::land::{Land, STREET, waves};
use super::part_of;
use crate::construct::model::Instance;
use crate::construct::part::Tag;
use crate::construct::{Part, PartGroup, Surface};
use crate::geometry::{Affine, Dice, Mesh, V2, V3, heading, lift};
use crate::lot::{Lot, Pattern, Scenery, Settings};

/// Real trees stand between these distances from the lot, and crowns from there to the last.
const DISTANCES: [f64; 3] = [9.0, 85.0, 700.0];
const CLUMPS: u32 = 22;
/// Crowns are drawn in this many wedges, so that those behind the camera cost nothing.
const WEDGES: u32 = 8;
const TRIES_PER_WEDGE: u32 = 620;

/// Radii and heights, as shares of the height.
const ROUND_CROWN: [(f64, f64); 5] = [(0.3, 0.0), (0.52, 0.26), (0.47, 0.6), (0.27, 0.86), (0.0, 0.95)];
const FIR_CROWN: [(f64, f64); 3] = [(0.27, 0.0), (0.15, 0.5), (0.0, 1.15)];
const BOUGH: [(f64, f64); 4] = [(0.15, 0.0), (0.55, 0.3), (0.42, 0.72), (0.0, 0.92)];
const TIERED_FIR: [(f64, f64); 6] = [(0.32, 0.04), (0.13, 0.4), (0.24, 0.36), (0.07, 0.72), (0.15, 0.68), (0.0, 1.15)];
/// Crowns within this distance of the lot are large enough on screen to need boughs or tiers.
const DETAILED: f64 = 270.0;

/// The point that lies in a direction from the lot's middle, this far past its edge.
fn beyond(land: &Land, bearing: f64, distance: f64) -> V2 {
    let way = heading(bearing);
    land.lot.centre() + way * ((land.lot.size() / 2.0 / way.abs()).min_element() + distance)
}

fn kinds_of(scenery: Scenery) -> &'static [&'static str] {
    match scenery {
        Scenery::Snow => &["spruce", "spruce", "pine"],
        Scenery::Coast => &["pine", "olive-tree"],
        _ => &["oak", "oak", "birch", "poplar"],
    }
}

/// In clumps of one kind, and along a street in a row.
pub fn near(land: &Land, houses: &[PartGroup]) -> Vec<PartGroup> {
    let kinds = kinds_of(land.scenery);
    let mut dice = Dice::new(11);
    let mut places: Vec<(&str, V2)> = Vec::new();
    for clump in 0..CLUMPS {
        let bearing = 360.0 * (f64::from(clump) + dice.share()) / f64::from(CLUMPS);
        let distance = DISTANCES[0] + 5.0 + (DISTANCES[1] - DISTANCES[0]) * (0.618 * f64::from(clump)).fract().powi(2);
        let (kind, middle) = (kinds[dice.below(kinds.len())], beyond(land, bearing, distance));
        for tree in 0..2 + dice.below(3) {
            places.push((kind, middle + heading(137.5 * tree as f64 + bearing) * 4.2 * (tree as f64).sqrt()));
        }
    }
    if land.scenery == Scenery::Street {
        let row = V2::new(land.lot.centre().x, land.lot.max.y + STREET[2] + 1.5);
        places.extend((-4..4).map(|place| ("birch", row + V2::X * 19.0 * (f64::from(place) + 0.5))));
    }
    let is_clear = |at: V2| houses.iter().all(|house| !house.bounds().plan().grown(3.0).contains(at));
    places.retain(|&(_, at)| land.is_green(at) && land.distance(at) > DISTANCES[0] && is_clear(at));

    let catalogue = Lot::new(Settings::default());
    let tree = |(seed, (name, at)): (u32, (&str, V2))| {
        let kind = catalogue.object_kind(name).expect("it is built in");
        let mut parts = Vec::new();
        let foot = Affine::from_translation(lift(at, land.height(at) - 0.15));
        let mut copy = Instance::new(kind, kind.usual_size(), foot, Some(seed));
        copy.scale *= 0.9 + 0.35 * dice.share();
        copy.add_parts(Tag::new(None, Surface::Object, 0), &|component| kind.materials[component], &mut parts);
        PartGroup::new(parts)
    };
    (0..).zip(places).map(tree).collect()
}

/// In woods, with a few that stand alone.
pub fn far(land: &Land) -> Vec<Part> {
    let wedge = |wedge: u32| {
        let mut mesh = Mesh::default();
        let mut dice = Dice::new(wedge.into());
        for _ in 0..TRIES_PER_WEDGE {
            let bearing = 360.0 * (f64::from(wedge) + dice.share()) / f64::from(WEDGES);
            let distance = DISTANCES[1] + 50.0 + (DISTANCES[2] - DISTANCES[1]) * dice.share() * dice.share().sqrt();
            let at = beyond(land, bearing, distance);
            if land.is_green(at) && (waves(at, 70.0) > 0.2 || dice.share() < 0.012) {
                add_crown(&mut mesh, land, at, &mut dice);
            }
        }
        part_of(Surface::Object, Pattern::MEADOW.tinted(0x7a_9c_4a), mesh)
    };
    (0..WEDGES).map(wedge).filter(|part| !part.mesh.indices.is_empty()).collect()
}

fn add_crown(mesh: &mut Mesh, land: &Land, at: V2, dice: &mut Dice) {
    let is_fir = land.scenery == Scenery::Snow || waves(at + 500.0, 160.0) > 0.2;
    // Further off, one stands for several.
    let height = (4.5 + 4.0 * dice.share()) * (1.0 + land.distance(at) / 900.0);
    let hue = if is_fir { V3::new(0.58, 0.72, 0.95) } else { V3::new(0.8 + 0.2 * dice.share(), 0.95, 0.9) };
    let (foot, colour) = (lift(at, land.height(at) - 0.5), hue * (0.85 + 0.15 * dice.share()));
    let crown = Crown { foot, height, colour, is_fir };
    match (is_fir, land.distance(at) < DETAILED) {
        (true, true) => crown.add_mass(mesh, &TIERED_FIR, foot, height, dice),
        (true, false) => crown.add_mass(mesh, &FIR_CROWN, foot, height, dice),
        (false, true) => crown.add_boughs(mesh, dice),
        (false, false) => crown.add_mass(mesh, &ROUND_CROWN, foot, height, dice),
    }
}

struct Crown {
    foot: V3,
    height: f64,
    colour: V3,
    is_fir: bool,
}

impl Crown {
    /// Small masses that wind up round a large one, which alone would look like a boulder.
    fn add_boughs(&self, mesh: &mut Mesh, dice: &mut Dice) {
        const BOUGHS: u32 = 7;
        self.add_mass(mesh, &ROUND_CROWN, self.foot, 0.75 * self.height, dice);
        let turn = 360.0 * dice.share();
        for bough in 0..BOUGHS {
            let share = f64::from(bough) / f64::from(BOUGHS - 1);
            let outward = heading(turn + 137.5 * f64::from(bough)) * (0.4 - 0.3 * share * share);
            let foot = self.foot + lift(outward, 0.08 + 0.52 * share) * self.height;
            self.add_mass(mesh, &BOUGH, foot, (0.34 + 0.1 * dice.share()) * self.height, dice);
        }
    }

    /// A profile, turned unevenly about its foot.
    fn add_mass(&self, mesh: &mut Mesh, profile: &[(f64, f64)], foot: V3, size: f64, dice: &mut Dice) {
        const SIDES: u32 = 6;
        let (first, turn) = (mesh.positions.len() as u32, 360.0 * dice.share());
        for (ring, &(radius, rise)) in (0..).zip(profile) {
            for side in 0..SIDES {
                let way = heading(turn + 360.0 * (f64::from(side) + 0.5 * f64::from(ring)) / f64::from(SIDES));
                let offset = lift(way * radius * (1.0 + dice.within(0.28)), rise + dice.within(0.14) * radius);
                let point = foot + offset * size;
                let upward = if self.is_fir { radius * (0.2 + 0.3 * dice.share()) + 0.001 } else { rise - 0.3 };
                let uv = V2::new(point.x + point.z, point.y) * 0.06;
                mesh.add_vertex(point, lift(way * radius, upward).normalize(), uv);
                mesh.tints.push(self.tint_at(point, rise));
                if ring > 0 {
                    let [own, next] = [side, (side + 1) % SIDES].map(|side| first + ring * SIDES + side);
                    mesh.indices.extend([own - SIDES, own, next - SIDES, next - SIDES, own, next]);
                }
            }
        }
    }

    /// Darker low in the crown, and low in its own mass.
    fn tint_at(&self, point: V3, rise_in_mass: f64) -> [u8; 4] {
        let rise = 0.5 * (rise_in_mass + (point.y - self.foot.y) / self.height);
        let shaded = self.colour * (0.62 + 0.38 * rise.clamp(0.0, 1.0));
        (shaded * 255.0).extend(255.0).to_array().map(|channel| channel as u8)
    }
}
