//! What shows of a pond: water that clears toward its edge, its bed, a muddy bank, and lilies.

use crate::construct::ground::Terrain;
use crate::construct::part::Tag;
use crate::construct::{Part, Shell, Surface};
use crate::geometry::{Dice, Mesh, Region, Ring, V2, V3, heading, lift, plan, ring};
use crate::lot::{Id, Material, Pattern, Pond};

const MUD: Material = Pattern::EARTH.tinted(0x80_76_52);
const PAD: Material = Pattern::LEAF.tinted(0x7f_a8_52);
const PETAL: Material = Pattern::LEAF.tinted(0xf7_d9_e3);
/// How far the bank fades into the grass, and how far the mud lies above the ground.
const BANK: f64 = 0.55;
const MUD_THICKNESS: f64 = 0.012;
/// Water is at its most opaque from this depth, and the bed at its darkest from this one.
const CLOUDY_DEPTH: f64 = 0.22;
const DARK_DEPTH: f64 = 0.7;
/// Lilies grow in clumps about this far apart, between these depths.
const CLUMP_SPACING: f64 = 1.3;
const LILY_DEPTHS: [f64; 2] = [0.2, 1.5];
const MOST_CLUMPS: f64 = 60.0;

/// `water` is where it shows, at `height`.
pub fn add_parts(pond: &Pond, owner: Id, water: &Region, height: f64, shell: &Shell, parts: &mut Vec<Part>) {
    let area = water.bounds().grown(2.0 * BANK);
    let terrain = shell.ground(area);
    let garden = Tag::new(owner, Surface::Garden, 1);
    let bed = terrain.sheet(water, MUD_THICKNESS);
    Tag::new(owner, Surface::Water, 1).push(parts, "water", pond.material, surface_over(&bed, height));
    garden.push(parts, "bed", MUD, darkened(bed, height));
    if pond.lilies {
        let Lilies { pads, petals } = Lilies::on(water, height, &terrain);
        garden.push(parts, "pads", PAD, pads);
        garden.push(parts, "petals", PETAL, petals);
    }
    let floors = shell.cuts(area).into_iter().map(|cut| &cut.region);
    let bank = round_margin(water).intersection(&shell.settings.bounds().into()).minus_all(floors.chain([water]));
    let as_ground_paint = Tag { is_trim: true, ..Tag::new(None, Surface::Ground, 0) };
    as_ground_paint.push(parts, "bank", MUD, fading(terrain.sheet(&bank, MUD_THICKNESS), water));
}

fn byte(share: f64) -> u8 {
    (255.0 * share.clamp(0.0, 1.0)).round() as u8
}

/// It has the bed's vertices, so that it can clear where it is shallow.
fn surface_over(bed: &Mesh, height: f64) -> Mesh {
    let mut surface = Mesh { indices: bed.indices.clone(), ..Mesh::default() };
    for &point in &bed.positions {
        surface.add_vertex(point.with_y(height), V3::Y, plan(point));
        let opacity = byte(0.15 + (height - point.y) / CLOUDY_DEPTH);
        surface.tints.push([u8::MAX, u8::MAX, u8::MAX, opacity]);
    }
    surface
}

fn darkened(bed: Mesh, height: f64) -> Mesh {
    let tint = |depth: f64| {
        let light = byte(1.0 - 0.75 * (depth / DARK_DEPTH).min(1.0));
        [light, light, light, u8::MAX]
    };
    Mesh { tints: bed.positions.iter().map(|point| tint(height - point.y)).collect(), ..bed }
}

fn fading(bank: Mesh, water: &Region) -> Mesh {
    let tint = |point: V2| [u8::MAX, u8::MAX, u8::MAX, byte(1.0 - 1.05 * water.edge_distance(point) / BANK)];
    Mesh { tints: bank.positions.iter().map(|&point| tint(plan(point))).collect(), ..bank }
}

/// The water with a margin whose corners are round, since the ground's triangles make the waterline jagged.
fn round_margin(water: &Region) -> Region {
    let disc = |centre: V2| ring::circle(12).into_iter().map(|way| centre + way * BANK).collect();
    let margins = water.edges().flat_map(|edge| [edge.strip([-BANK, 0.0]), disc(edge.a)]);
    Region::filled(&water.rings().cloned().chain(margins).collect::<Vec<Ring>>())
}

#[derive(Default)]
struct Lilies {
    pads: Mesh,
    petals: Mesh,
}

impl Lilies {
    fn on(water: &Region, height: f64, terrain: &Terrain) -> Self {
        let mut lilies = Self::default();
        let spacing = CLUMP_SPACING.max((water.area() / MOST_CLUMPS).sqrt());
        let can_grow = |at: V2| {
            let is_deep_enough = (LILY_DEPTHS[0]..LILY_DEPTHS[1]).contains(&(height - terrain.height(at)));
            is_deep_enough && water.contains(at) && water.edge_distance(at) > 0.2
        };
        for cell in water.bounds().cells(spacing) {
            let corner = V2::new(cell[0].into(), cell[1].into()) * spacing;
            let mut dice = Dice::new(cell[0] as u64).branch(cell[1] as u64);
            let middle = corner + V2::new(dice.share(), dice.share()) * spacing * 0.5;
            let pads = if dice.share() < 0.45 { 3 + dice.below(3) } else { 0 };
            for index in 0..pads {
                // Each is a fifth of a turn on from the last, so that none lies on another.
                let at = middle + heading(72.0 * index as f64 + dice.within(8.0)) * (0.3 + dice.within(0.03));
                if can_grow(at) {
                    lilies.add_pad(at, height + 0.01, &mut dice);
                }
            }
            if pads > 3 && can_grow(middle) {
                lilies.add_flower(middle, height + 0.01);
            }
        }
        lilies
    }

    /// A disc with a notch.
    fn add_pad(&mut self, at: V2, height: f64, dice: &mut Dice) {
        let (radius, notch) = (0.11 + dice.within(0.03), 360.0 * dice.share());
        let rim = (0..12).map(|corner| at + heading(notch - 30.0 * f64::from(corner)) * radius);
        let corners: Vec<_> = std::iter::once(at).chain(rim).map(|point| lift(point, height)).collect();
        self.pads.add_polygon(&corners);
    }

    fn add_flower(&mut self, at: V2, height: f64) {
        for petal in 0..10 {
            let bearing = 36.0 * f64::from(petal);
            let (length, rise) = if petal % 2 == 0 { (0.13, 0.04) } else { (0.08, 0.09) };
            let corner =
                |turn: f64, share: f64| lift(at + heading(bearing + turn) * length * share, height + rise * share);
            self.petals.add_polygon(&[lift(at, height), corner(25.0, 0.6), corner(0.0, 1.0), corner(-25.0, 0.6)]);
        }
    }
}
