//! Ground paint. The lot is painted in cells, each with a layer for every cover in it, however many strokes there are.

use super::pieces_of;
use crate::construct::elements::Element;
use crate::construct::ground::Terrain;
use crate::construct::kept::{Job, Name};
use crate::construct::part::Tag;
use crate::construct::tables::{PAINT_CELLS, STROKES};
use crate::construct::{PartGroup, Shell, Surface};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Mesh, Rect, Region, Ring, Segment, V2, heading, plan, ring};
use crate::lot::{Entity, GroundCover, GroundPaint, Settings};
use strum::VariantArray;

/// The paint has a vertex at least this often.
pub const LONGEST_STEP: f64 = 0.5;
const STEPS_IN_CELL: usize = 16;
/// How far it lies above the ground.
const LIFT: f64 = 0.004;
/// A stroke is solid to this share of its radius, and fades from there.
const SOLID: f64 = 0.45;
/// Grass is the last cover, and has no layer.
const LAYERS: usize = GroundCover::Grass as usize;

/// A square that some stroke may reach.
#[derive(PartialEq)]
pub struct PaintCell(Rect);

/// A whole number of steps make a tile, so that the paint creases where the ground does.
fn step_of(settings: &Settings) -> f64 {
    settings.tile.get() / (settings.tile.get() / LONGEST_STEP).ceil()
}

/// Lists the cells that a stroke is the first to reach.
pub fn list_cells(job: &Job, _stroke: &Element) {
    let side = step_of(job.settings()) * STEPS_IN_CELL as f64;
    let reach = job.bounds().plan();
    for [column, row] in reach.cells(side).filter(|cell| cell[0] >= 0 && cell[1] >= 0) {
        let cell = Rect::square((V2::new(column.into(), row.into()) + 0.5) * side, side / 2.0);
        let inside = cell.grown(-TOUCH);
        if inside.touches(&reach) && job.near_before(STROKES, inside.column(), job.name()).is_empty() {
            job.put(PAINT_CELLS, Name::of_owner(column as u64, row as u64), cell.column(), PaintCell(cell));
        }
    }
}

/// The part of a stroke that comes near a cell.
struct Stroke {
    cover: GroundCover,
    radius: f64,
    pieces: Vec<Segment>,
    /// What it fills of the cell.
    inside: Ring,
}

impl Stroke {
    fn near(paint: &GroundPaint, cell: Rect) -> Option<Self> {
        let radius = paint.radius.get();
        let points = paint.points.iter().map(|point| point.get()).collect::<Vec<_>>();
        let mut pieces = if paint.filled { ring::edges(&points).collect() } else { pieces_of(&points) };
        if pieces.is_empty() {
            pieces.push(Segment::new(points[0], points[0] + V2::X * TOUCH));
        }
        pieces.retain(|piece| piece.bounds().grown(radius).touches(&cell));
        let inside = if paint.filled { ring::clip_to(&points, cell.grown(TOUCH)) } else { Vec::new() };
        let is_near = !pieces.is_empty() || ring::contains(&inside, cell.centre());
        is_near.then_some(Self { cover: paint.cover, radius, pieces, inside })
    }

    /// From 0 to 1. Its edge wanders, as one that has worn does.
    fn strength(&self, point: V2) -> f64 {
        if ring::contains(&self.inside, point) {
            return 1.0;
        }
        let distance = self.pieces.iter().map(|piece| piece.distance(point)).fold(f64::INFINITY, f64::min);
        let wave = |way: V2| heading(point.dot(way)).x;
        let wander = 0.07 * (2.0 + wave(V2::new(130.0, 75.0)) + wave(V2::new(-95.0, 210.0)));
        let inward = ((1.0 - distance * (1.0 + wander) / self.radius) / (1.0 - SOLID)).clamp(0.0, 1.0);
        inward * inward * (3.0 - 2.0 * inward)
    }
}

/// The opacity of each layer at a point, where the layers are blended in their order.
fn opacities(strokes: &[Stroke], point: V2) -> [u8; LAYERS] {
    let mut shares = [0.0; LAYERS + 1];
    for stroke in strokes {
        let strength = stroke.strength(point);
        shares = shares.map(|share| share * (1.0 - strength));
        shares[stroke.cover as usize] += strength;
    }
    std::array::from_fn(|layer| {
        let let_through = 1.0 - shares[layer + 1..LAYERS].iter().sum::<f64>();
        (255.0 * shares[layer] / let_through.max(1e-6)).round() as u8
    })
}

pub fn paint_cell(job: &Job, &PaintCell(cell): &PaintCell) {
    let paints = job.near(STROKES, cell.column()).into_iter().filter_map(|element| match &element.entity {
        Entity::GroundPaint(paint) => Stroke::near(paint, cell),
        _ => None,
    });
    let strokes: Vec<Stroke> = paints.collect();
    if strokes.is_empty() {
        return;
    }
    let shell = Shell::new(job);
    let floors = Region::union_of(shell.cuts(cell).into_iter().map(|cut| &cut.region));
    let sheet = open_ground(cell, &floors, &shell.ground(cell), step_of(job.settings()));
    let painted: Vec<_> = sheet.positions.iter().map(|&point| opacities(&strokes, plan(point))).collect();
    let mut parts = Vec::new();
    let tag = Tag { is_trim: true, ..Tag::new(None, Surface::Ground, 0) };
    for (layer, cover) in GroundCover::VARIANTS[..LAYERS].iter().enumerate() {
        let shows = |triangle: &&[u32]| triangle.iter().any(|&corner| painted[corner as usize][layer] > 0);
        let indices = sheet.indices.chunks(3).filter(shows).flatten().copied().collect();
        let tints = painted.iter().map(|opacity| [u8::MAX, u8::MAX, u8::MAX, opacity[layer]]).collect();
        let material = cover.pattern().plain();
        tag.push(&mut parts, &material.to_string(), material, Mesh { indices, tints, ..sheet.clone() });
    }
    PartGroup::put(job, parts);
}

/// A grid over what floors leave of a cell, within the lot.
fn open_ground(cell: Rect, floors: &Region, terrain: &Terrain, step: f64) -> Mesh {
    const ROW: usize = STEPS_IN_CELL + 1;
    let mut mesh = Mesh::default();
    let corner = |index: usize| cell.min + V2::new((index % ROW) as f64, (index / ROW) as f64) * step;
    for index in 0..ROW * ROW {
        terrain.add_vertex(&mut mesh, corner(index), LIFT);
    }
    for first in (0..ROW * STEPS_IN_CELL).filter(|index| index % ROW < STEPS_IN_CELL) {
        let square = Rect { min: corner(first), max: corner(first + ROW + 1) };
        if !terrain.bounds().contains(square.centre()) {
            continue;
        }
        if floors.edges().any(|edge| edge.bounds().touches(&square.grown(-TOUCH))) {
            mesh.append(&terrain.sheet(&Region::from(square).minus(floors), LIFT));
        } else if !floors.contains(square.centre()) {
            mesh.indices.extend([0, ROW + 1, 1, 0, ROW, ROW + 1].map(|offset| (first + offset) as u32));
        }
    }
    mesh
}
