//! The height field. Each tile is two triangles, split along the diagonal on which x and z grow together.

use crate::geometry::{Box3, Ray, Rect, V2, V3, lift, plan};
use crate::lot::{CHUNK, Chunk, ChunkAt, Settings};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The ground's height all over the lot, before floors are cut out of it.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// A tile's side, in metres.
    pub tile: f64,
    /// In tiles.
    pub size: [i32; 2],
    /// Stored plus supplied heights, for the chunks that are not level.
    pub(super) chunks: BTreeMap<ChunkAt, Rc<Chunk>>,
}

impl Terrain {
    /// Level ground of the lot's size.
    pub fn new(settings: &Settings) -> Self {
        Self {
            tile: settings.tile.get(),
            size: [settings.width as i32, settings.depth as i32],
            chunks: BTreeMap::new(),
        }
    }

    /// The whole lot, in metres.
    pub fn bounds(&self) -> Rect {
        Rect { min: V2::ZERO, max: self.position(self.size) }
    }

    /// Where a grid corner is in plan, in metres.
    pub fn position(&self, [column, row]: [i32; 2]) -> V2 {
        V2::new(column.into(), row.into()) * self.tile
    }

    /// The tiles of a chunk that are on the lot.
    pub fn area_of(&self, at: ChunkAt) -> Option<Rect> {
        let min = self.position(at.map(|index| index * CHUNK));
        let area = Rect { min, max: self.position(at.map(|index| (index + 1) * CHUNK)).min(self.bounds().max) };
        (area.size().min_element() > 0.0).then_some(area)
    }

    /// Makes a chunk the sum of these layers, and returns the area whose mesh that changes.
    pub fn set(&mut self, at: ChunkAt, layers: [Option<&Chunk>; 2]) -> Rect {
        let mut sum = Chunk::level(at);
        for layer in layers.into_iter().flatten() {
            sum.heights.iter_mut().zip(&layer.heights).for_each(|(height, more)| *height += more);
        }
        let before = self.chunks.remove(&at);
        let moved = (0..CHUNK * CHUNK)
            .filter(|&i| sum.heights[i as usize] != before.as_ref().map_or(0, |chunk| chunk.heights[i as usize]));
        let mut moved =
            Rect::around(moved.map(|i| self.position([at[0] * CHUNK + i % CHUNK, at[1] * CHUNK + i / CHUNK])));
        // Whether a chunk is level decides how those beside it are meshed.
        if before.is_none() != sum.is_level() {
            moved = Rect::around([0, CHUNK - 1].map(|step| self.position(at.map(|index| index * CHUNK + step))));
        }
        if !sum.is_level() {
            self.chunks.insert(at, Rc::new(sum));
        }
        // A corner's height also tilts its neighbours' normals.
        moved.grown(1.5 * self.tile)
    }

    /// Whether all of an area is at height zero.
    pub fn is_level(&self, area: Rect) -> bool {
        area.grown(self.tile * 1.5).cells(self.tile * f64::from(CHUNK)).all(|at| !self.chunks.contains_key(&at))
    }

    /// The height of a grid corner in millimetres. One off the lot has that of the nearest on it.
    pub fn millimetres(&self, corner: [i32; 2]) -> i32 {
        let (at, index) = Chunk::locate([0, 1].map(|axis| corner[axis].clamp(0, self.size[axis])));
        self.chunks.get(&at).map_or(0, |chunk| chunk.heights[index])
    }

    /// A grid corner on the ground, in metres.
    pub fn point(&self, corner: [i32; 2]) -> V3 {
        lift(self.position(corner), f64::from(self.millimetres(corner)) / 1000.0)
    }

    /// A tile's two triangles, facing up.
    pub fn triangles(&self, [column, row]: [i32; 2]) -> [[V3; 3]; 2] {
        let [a, b, c, d] = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[x, z]| self.point([column + x, row + z]));
        [[a, c, b], [a, d, c]]
    }

    /// In metres, on the triangle under a point. A point off the lot has the height of the nearest on it.
    pub fn height(&self, point: V2) -> f64 {
        let place = point.clamp(V2::ZERO, self.bounds().max) / self.tile;
        let (tile, within) = (place.floor(), place.fract_gl());
        let [[a, c, b], [_, d, _]] =
            self.triangles([tile.x as i32, tile.y as i32]).map(|corners| corners.map(|corner| corner.y));
        if within.x >= within.y {
            a + (b - a) * within.x + (c - b) * within.y
        } else {
            a + (d - a) * within.y + (c - d) * within.x
        }
    }

    /// The upward unit normal, smoothed over a tile each way.
    pub fn normal(&self, point: V2) -> V3 {
        let slope = |step: V2| {
            (self.height(point + step * self.tile) - self.height(point - step * self.tile)) / (2.0 * self.tile)
        };
        V3::new(-slope(V2::X), 1.0, -slope(V2::Y)).normalize()
    }

    /// Where a ray first meets the height field within `reach`, walking it tile by tile. Nothing built is in the way.
    pub fn raycast(&self, ray: &Ray, reach: f64) -> Option<V3> {
        let Rect { min, max } = self.bounds();
        let [mut distance, leave] = ray.through_box(&Box3 { min: lift(min, -1e4), max: lift(max, 1e4) })?;
        let direction = plan(ray.direction);
        let start = (plan(ray.at(distance)) / self.tile).floor();
        let mut tile = [0, 1].map(|axis| (start[axis] as i32).clamp(0, self.size[axis] - 1));
        while distance <= leave.min(reach) && (0..2).all(|axis| (0..self.size[axis]).contains(&tile[axis])) {
            let hits =
                self.triangles(tile).map(|triangle| ray.hit_triangle(triangle).map_or(f64::INFINITY, |hit| hit.0));
            let nearest = hits[0].min(hits[1]);
            if nearest.is_finite() {
                return (nearest <= reach).then(|| ray.at(nearest));
            }
            let exits = [0, 1].map(|axis| {
                let border = f64::from(tile[axis] + i32::from(direction[axis] > 0.0)) * self.tile;
                if direction[axis] == 0.0 { f64::INFINITY } else { (border - plan(ray.origin)[axis]) / direction[axis] }
            });
            let axis = usize::from(exits[1] < exits[0]);
            tile[axis] += if direction[axis] > 0.0 { 1 } else { -1 };
            distance = exits[axis];
        }
        None
    }
}
