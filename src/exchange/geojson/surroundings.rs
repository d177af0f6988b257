//! Roads, water, lawns and trees, as the commands that make them on a lot.

use super::features::Geometry;
use super::landscape::Landscape;
use super::parts::region_of;
use crate::commands::{Command, Digging, FloorPainting};
use crate::construct::garden::{band_along, pieces_of};
use crate::geometry::{Dice, Plane, Rect, Region, Ring, Segment, V2, path, ring};
use crate::lot::{
    GardenPath, GardenPathPatch, Given, GroundCover, GroundPaint, GroundPaintPatch, Hedge, HedgePatch, InPatch, Lot,
    LotObject, LotObjectPatch, Material, Milli, Pattern, Point, Pool, PoolPatch,
};

/// Between the trees of a row or a wood.
const TREE_SPACING: f64 = 7.0;
/// A larger wood is planted more thinly.
const MOST_TREES: f64 = 300.0;
/// Water that is narrower, or that reaches further, gets built banks. The ground's grid cannot hold it.
const POND_SIZES: [f64; 2] = [4.0, 50.0];

/// What is already known of the lot.
pub struct Ground<'a> {
    pub lot: &'a Lot,
    /// What water and woods keep clear of: the buildings, and the roads that bridge or cross them.
    pub taken: &'a [Region],
    /// The buildings that have a floor on the ground.
    pub built: &'a [Region],
    /// The lawns and the water, which a larger square is paved round.
    pub soft: &'a [Region],
}

impl Landscape {
    /// Covers come first, so that small ones lie on large ones, and trees last.
    pub fn order(self) -> u8 {
        match self {
            Self::Cover(_) => 0,
            Self::Water { .. } | Self::SwimmingPool => 1,
            Self::Way { .. } => 2,
            Self::Hedge | Self::Trees { .. } => 3,
        }
    }

    /// The ground that it keeps water and woods off.
    pub fn taken(self, geometry: &Geometry, bounds: Rect) -> Vec<Region> {
        let Self::Way { width, .. } = self else { return Vec::new() };
        lines_within(geometry, bounds).iter().map(|line| band_along(line, width / 2.0)).collect()
    }

    /// The ground that it keeps paving off.
    pub fn soft(self, geometry: &Geometry, bounds: Rect) -> Option<Region> {
        matches!(self, Self::Cover(_) | Self::Water { .. }).then(|| area_within(geometry, bounds))
    }

    /// Nothing where none of it is on the lot.
    pub fn commands(self, geometry: &Geometry, ground: &Ground) -> Vec<Command> {
        let bounds = ground.lot.settings().bounds();
        let (lines, area) = (lines_within(geometry, bounds), area_within(geometry, bounds));
        match self {
            Self::Way { width, material } => {
                let width = Some(GardenPath::WIDTH.clamp(Milli::new(width)));
                let way = |line: &Vec<V2>| {
                    let points = Some(Point::list(line));
                    add::<GardenPath>(GardenPathPatch { points, width, material: Some(material), smooth: Some(false) })
                };
                square(&area, ground, material).into_iter().chain(lines.iter().map(way)).collect()
            }
            Self::Cover(cover) => paint(&area, cover),
            Self::Water { width } => {
                let streams: Vec<Region> = lines.iter().map(|line| band_along(line, width / 2.0)).collect();
                let wet = Region::union_of(streams.iter().chain([&area])).intersection(&bounds.grown(-1.5).into());
                let open = wet.minus_all(ground.taken.iter().filter(|taken| taken.may_overlap(&wet)));
                without_holes(&open)
                    .into_iter()
                    .filter(|shore| mean_width(shore) > 0.5)
                    .map(|shore| water(&shore))
                    .collect()
            }
            Self::SwimmingPool => without_holes(&area).iter().map(|rim| add::<Pool>(pool(rim))).collect(),
            Self::Hedge => {
                let hedge = |line: &Vec<V2>| HedgePatch { points: Some(Point::list(line)), ..HedgePatch::default() };
                lines.iter().map(|line| add::<Hedge>(hedge(line))).collect()
            }
            Self::Trees { kinds, height } => {
                let alone = geometry.points.iter().copied().filter(|&point| bounds.contains(point));
                let places = alone.chain(lines.iter().flat_map(|line| row(line))).chain(wood(&area, ground.taken));
                places.filter_map(|at| tree(at, kinds, height, ground.lot)).collect()
            }
        }
    }
}

fn add<T: InPatch>(fields: T::Patch) -> Command {
    Command::add::<T>(Given::only(fields))
}

/// The stretches of its lines that are on the lot.
fn lines_within(geometry: &Geometry, bounds: Rect) -> Vec<Vec<V2>> {
    let sides: Vec<Plane> = ring::edges(&bounds.grown(-0.01).corners()).map(|side| side.distance_plane()).collect();
    let mut stretches: Vec<Vec<V2>> = Vec::new();
    for piece in geometry.lines.iter().flat_map(|line| pieces_of(line)) {
        let span = sides.iter().try_fold([0.0, piece.length()], |span, &side| piece.where_positive(span, side));
        let Some(Segment { a, b }) = span.map(|span| piece.stretch(span)).filter(|left| left.length() > 0.01) else {
            continue;
        };
        match stretches.last_mut().filter(|stretch| stretch[stretch.len() - 1].distance(a) < 0.02) {
            Some(stretch) => stretch.push(b),
            None => stretches.push(vec![a, b]),
        }
    }
    stretches
}

fn area_within(geometry: &Geometry, bounds: Rect) -> Region {
    let inside = bounds.grown(-0.01);
    // The booleans cannot hold the far corners of a forest or a sea, so it is first cut down roughly.
    let near = |ring: &Ring| ring::clip_to(ring, inside.grown(1.0));
    let polygons = geometry.polygons.iter().map(|rings| region_of(&rings.iter().map(near).collect::<Vec<_>>()));
    Region::union_of(&polygons.collect::<Vec<_>>()).intersection(&inside.into())
}

/// An area as outlines. One that has a hole is cut in two through it.
fn without_holes(area: &Region) -> Vec<Ring> {
    let mut outlines = Vec::new();
    for piece in area.pieces() {
        let Some(hole) = piece.shapes()[0].get(1) else {
            outlines.push(piece.shapes()[0][0].clone());
            continue;
        };
        let Rect { min, max } = piece.bounds().grown(1.0);
        let through = Rect::around(hole.iter().copied()).centre().x;
        let halves = [[min.x, through], [through, max.x]].map(|span| Rect::new(span, [min.y, max.y]).into());
        outlines.extend(halves.iter().flat_map(|half| without_holes(&piece.intersection(half))));
    }
    outlines
}

fn mean_width(outline: &[V2]) -> f64 {
    2.0 * ring::area(outline) / ring::perimeter(outline)
}

/// A deck that is level with the ground.
fn square(area: &Region, ground: &Ground, material: Material) -> Vec<Command> {
    let smaller = ground.soft.iter().filter(|other| other.may_overlap(area) && other.area() < area.area());
    let within = smaller.chain(ground.built.iter().filter(|building| building.may_overlap(area)));
    let deck = |outline: Ring| {
        let (outline, material) = (Some(Point::list(&outline)), Some(material));
        Command::PaintFloor(FloorPainting {
            level: 1,
            base: Milli::ZERO,
            at: None,
            tiles: None,
            outline,
            material,
            fill: false,
        })
    };
    without_holes(&area.minus_all(within)).into_iter().filter(|outline| mean_width(outline) > 0.2).map(deck).collect()
}

fn paint(area: &Region, cover: GroundCover) -> Vec<Command> {
    let patch = |outline: &Ring| GroundPaintPatch {
        cover: Some(cover),
        points: Some(Point::list(outline)),
        radius: Some(GroundPaint::RADIUS.clamp(Milli::ZERO)),
        filled: Some(true),
    };
    without_holes(area).iter().map(|outline| add::<GroundPaint>(patch(outline))).collect()
}

fn pool(rim: &[V2]) -> PoolPatch {
    let mut corners = rim.to_vec();
    ring::tidy(&mut corners, 0.02);
    PoolPatch { outline: Some(Point::list(&corners)), ..PoolPatch::default() }
}

fn water(shore: &Ring) -> Command {
    let reach = Rect::around(shore.iter().copied()).size().length();
    if mean_width(shore) >= POND_SIZES[0] / 2.0 && reach <= POND_SIZES[1] {
        // A pond's shore curves through its points, so a long side needs more than its ends.
        let along = |side: Segment| {
            let count = (side.length() / 2.0).ceil();
            (0..count as u32).map(move |index| side.at(side.length() * f64::from(index) / count))
        };
        let points: Ring = ring::edges(shore).flat_map(along).collect();
        return Command::DigPond(Digging { outline: Point::list(&points), depth: None });
    }
    let (material, coping_material) = (Some(Pattern::EARTH.tinted(0x35_52_4c)), Some(Pattern::ROCK.plain()));
    add::<Pool>(PoolPatch { depth: Some(Milli(600)), material, coping_material, ..pool(shore) })
}

fn row(line: &[V2]) -> Vec<V2> {
    let pieces = pieces_of(line);
    let length = path::length(&pieces);
    let gaps = (length / TREE_SPACING).round().max(1.0);
    (0..=gaps as u32).map(|index| path::at(&pieces, length * f64::from(index) / gaps)).collect()
}

fn wood(area: &Region, taken: &[Region]) -> Vec<V2> {
    if area.is_empty() {
        return Vec::new();
    }
    let spacing = (area.area() / MOST_TREES).sqrt().max(TREE_SPACING);
    let mut dice = Dice::new(area.area() as u64);
    let mut jolted = |cell: [i32; 2]| {
        (V2::new(cell[0].into(), cell[1].into()) + 0.5 + V2::new(dice.within(0.35), dice.within(0.35))) * spacing
    };
    let is_free = |&point: &V2| area.contains(point) && !taken.iter().any(|region| region.contains(point));
    area.bounds().cells(spacing).map(&mut jolted).filter(is_free).collect()
}

fn tree(at: V2, kinds: &[&str], height: Option<f64>, lot: &Lot) -> Option<Command> {
    let kind = kinds[Dice::new((1000.0 * at.x + at.y) as u64).below(kinds.len())];
    let usual = lot.object_kind(kind).ok()?.usual_size();
    let size = height.map(|height| (usual * height.min(40.0) / usual.y).to_array());
    let (kind, at) = (Some(kind.to_owned()), Some(at.into()));
    Some(add::<LotObject>(LotObjectPatch { kind, at, level: Some(1), size, ..LotObjectPatch::default() }))
}
