//! A hedge: a soft mass along a line, with loose leaves all over it.

use super::leaves::{add_leaf, shade};
use super::{PlotSort, pieces_of};
use crate::construct::Shell;
use crate::construct::ground::Terrain;
use crate::geometry::{Dice, Mesh, Rect, Region, Segment, V2, V3, lift, path};
use crate::lot::Hedge;

/// From one cross-section to the next.
const STEP: f64 = 0.3;
/// At a corner that turns by more than about 35°, two runs overlap in place of bending.
const SHARP_COSINE: f64 = 0.82;
pub const LEAVES_PER_SQUARE_METRE: f64 = 70.0;
const LEAF_LENGTH: f64 = 0.13;
const LUMPS: f64 = 0.035;
/// The gap that it leaves beside a path.
const CLEARANCE: f64 = 0.1;

/// The mass, and then the leaves.
pub fn build(hedge: &Hedge, shell: &Shell, area: Rect) -> [Mesh; 2] {
    let plots = shell.plots(area).into_iter().filter(|plot| plot.sort != PlotSort::Bed);
    let gaps: Vec<Region> = plots.map(|plot| plot.region.grown(CLEARANCE)).collect();
    let taken: Vec<&Region> = gaps.iter().chain(shell.cuts(area).into_iter().map(|cut| &cut.region)).collect();
    let mut growing = Growing {
        half: hedge.width.get() / 2.0,
        height: hedge.height.get(),
        terrain: shell.ground(area),
        dice: Dice::new(0),
        meshes: Default::default(),
    };
    let open_parts = |piece: Segment| {
        let spans = taken.iter().flat_map(|region| region.spans(&piece)).collect();
        piece.gaps(spans, 0.01).into_iter().map(move |span| piece.stretch(span))
    };
    let pieces: Vec<Segment> = pieces_of(&hedge.line()).into_iter().flat_map(open_parts).collect();
    let meets = |before: &Segment, after: &Segment| before.b.distance(after.a) < 0.02;
    let goes_on = |a: &Segment, b: &Segment| meets(a, b) && a.direction().dot(b.direction()) > SHARP_COSINE;
    let runs: Vec<&[Segment]> = pieces.chunk_by(goes_on).collect();
    for (index, run) in runs.iter().enumerate() {
        let before = runs[(index + runs.len() - 1) % runs.len()];
        let after = runs[(index + 1) % runs.len()];
        growing.add_run(run, [meets(&before[before.len() - 1], &run[0]), meets(&run[run.len() - 1], &after[0])]);
    }
    growing.meshes
}

struct Growing {
    half: f64,
    height: f64,
    terrain: Terrain,
    dice: Dice,
    meshes: [Mesh; 2],
}

/// One place on the skin.
#[derive(Clone, Copy)]
struct Spot {
    at: V3,
    outward: V3,
    brightness: f64,
}

impl Growing {
    /// An end that is in a corner reaches through the run that it meets.
    fn add_run(&mut self, run: &[Segment], in_corner: [bool; 2]) {
        let mut run = run.to_vec();
        let last = run.len() - 1;
        let [before, after] = in_corner.map(|is_in| if is_in { self.half } else { 0.0 });
        run[0].a = run[0].at(-before);
        run[last].b = run[last].at(run[last].length() + after);
        let length = path::length(&run);
        let rounding = self.rounding().min(length / 3.0);
        let steps = ((length - 2.0 * rounding) / STEP).ceil().max(1.0) as usize;
        let inner = (0..=steps).map(|step| rounding + (length - 2.0 * rounding) * step as f64 / steps as f64);
        let mut rows: Vec<Vec<Spot>> = Vec::new();
        rows.extend([0.0, 0.7].map(|fullness| self.section(&run, 0.0, fullness, -1.0)));
        rows.extend(inner.map(|along| self.section(&run, along, 1.0, 0.0)));
        rows.extend([0.7, 0.0].map(|fullness| self.section(&run, length, fullness, 1.0)));
        self.add_skin(&rows);
    }

    fn rounding(&self) -> f64 {
        (0.55 * self.half).min(0.4 * self.height)
    }

    /// From the left foot over the top to the right foot. An end is narrower, and faces along the run by `endward`.
    fn section(&mut self, run: &[Segment], along: f64, fullness: f64, endward: f64) -> Vec<Spot> {
        let at = |distance: f64| path::at(run, distance.max(0.0));
        let onward = (at(along + 0.1) - at(along - 0.1)).normalize_or(V2::X);
        let (centre, side) = (at(along), onward.perp());
        let (half, round) = (self.half * fullness, self.rounding() * fullness);
        let top = self.height - if fullness < 1.0 { 0.4 * self.rounding() } else { 0.0 };
        // Across, up, and how far it faces up.
        let right =
            [[half - round, top, 0.9], [half, top - round, 0.35], [half, 0.45 * top, 0.0], [0.85 * half, 0.0, 0.0]];
        let left = right.iter().rev().map(|&[across, up, upward]| [-across, up, upward]);
        let spot = |[across, up, upward]: [f64; 3]| {
            let point = centre + side * across;
            let ground = if up == 0.0 { self.terrain.height(point) } else { self.terrain.height(centre) };
            let level = side * across.signum() * fullness * (1.0 - upward) + onward * endward;
            let outward = lift(level, upward).normalize_or(V3::Y);
            // The two sides meet at the very end, where lumps would part them.
            let lump = if up == 0.0 { 0.0 } else { (self.dice.within(LUMPS) - LUMPS) * fullness };
            Spot { at: lift(point, ground + up) + outward * lump, outward, brightness: 0.76 + 0.24 * up / self.height }
        };
        left.chain(right).map(spot).collect()
    }

    fn add_skin(&mut self, rows: &[Vec<Spot>]) {
        let [mass, leaves] = &mut self.meshes;
        let (first, columns) = (mass.positions.len(), rows[0].len());
        for spot in rows.iter().flatten() {
            mass.add_vertex(spot.at, spot.outward, V2::ZERO);
            mass.tint_rest(shade(0.74 * spot.brightness, &mut self.dice));
        }
        let spots = rows.concat();
        for low in (0..spots.len() - columns).filter(|index| (index + 1) % columns != 0) {
            let high = low + columns;
            for corners in [[low, low + 1, high + 1], [low, high + 1, high]] {
                mass.indices.extend(corners.map(|index| (first + index) as u32));
                scatter_leaves(leaves, corners.map(|index| spots[index]), &mut self.dice);
            }
        }
    }
}

fn scatter_leaves(leaves: &mut Mesh, [a, b, c]: [Spot; 3], dice: &mut Dice) {
    let area = Mesh::area_vector(&[a.at, b.at, c.at]).length() / 2.0;
    for _ in 0..(area * LEAVES_PER_SQUARE_METRE + dice.share()) as usize {
        let (from_a, toward_c) = (dice.share().sqrt(), dice.share());
        let blend = |of: fn(Spot) -> V3| of(a).lerp(of(b).lerp(of(c), toward_c), from_a);
        let outward = blend(|spot| spot.outward).normalize_or(V3::Y);
        let brightness = blend(|spot| V3::X * spot.brightness).x;
        add_leaf(leaves, blend(|spot| spot.at) + outward * LUMPS, outward, LEAF_LENGTH, brightness, dice);
    }
}
