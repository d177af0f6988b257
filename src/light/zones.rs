//! Which room each point is in. Every room has its own light, so none can leak through a wall or a roof.

use crate::construct::room::Room;
use crate::construct::{FLOOR_THICKNESS, Scene};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Box3, Rect, Region, Segment, SortByNumber, V2, V3, plan};
use std::rc::Rc;

/// The most rooms above one another that a column tells apart. Those nearest the camera's height are kept.
pub const SPANS: usize = 4;
/// The most columns along a side, and their least width in metres.
const MOST_COLUMNS: f64 = 512.0;
const FINEST: f64 = 0.0625;
/// A span's lowest ten bits are its zone's number, counted from 1.
const ZONE_NUMBERS: u32 = 1024;
/// Its other fourteen are its top, in steps of this many metres. A float holds all of them exactly.
const HEIGHT_STEP: f64 = 0.02;
const HEIGHT_STEPS: f64 = 16_383.0;

/// The air of one room.
#[derive(Clone)]
pub struct Zone {
    /// That room.
    pub room: Rc<Room>,
    /// From its floor to its highest point.
    pub bounds: Box3,
}

/// The rooms in an area, as a grid of columns.
pub struct Zones {
    /// Nearest to the camera first.
    pub zones: Vec<Zone>,
    /// The corner of the first column, at the height that tops are counted from.
    pub origin: V3,
    /// Of a column, in metres.
    pub width: f64,
    /// How many columns there are across and down.
    pub size: [usize; 2],
    /// Row by row. Each has its rooms from the top down, packed as `shaders/rooms.glsl` reads them, and then zeros.
    pub columns: Vec<[f32; SPANS]>,
}

impl Zones {
    /// Those of the rooms in an area.
    pub fn of(scene: &Scene, area: Rect, focus: V3) -> Self {
        let mut rooms = scene.rooms.shared_near(area);
        rooms.retain(|room| room.is_indoors());
        rooms.sort_by_number(|room| {
            let bounds = room.region.bounds().between(room.floor, room.top);
            focus.clamp(bounds.min, bounds.max).distance(focus)
        });
        rooms.truncate(ZONE_NUMBERS as usize - 1);

        let all = rooms.iter().fold(Rect::EMPTY, |all, room| all.union(room.region.bounds()));
        let covered = if rooms.is_empty() {
            Rect::square(V2::ZERO, FINEST)
        } else {
            Rect { min: all.min.max(area.min).floor(), max: all.max.min(area.max) + FINEST }
        };
        let width = libm::exp2(libm::log2(covered.size().max_element() / MOST_COLUMNS).ceil()).max(FINEST);
        let size = (covered.size() / width).ceil().max(V2::ONE).to_array().map(|count| count as usize);
        let lowest = rooms.iter().map(|room| room.floor).fold(focus.y, f64::min);
        let origin = V3::new(covered.min.x, lowest.max(focus.y - HEIGHT_STEP * HEIGHT_STEPS / 2.0), covered.min.y);

        let columns = vec![[0.0; SPANS]; size[0] * size[1]];
        let mut zones = Self { zones: Vec::new(), origin, width, size, columns };
        for room in rooms {
            zones.add(scene, room);
        }
        zones
    }

    /// The numbers of the columns whose middles are in a region, each with that middle.
    fn visit(&self, region: &Region, visit: &mut impl FnMut(usize, V2)) {
        let (corner, bounds) = (plan(self.origin), region.bounds());
        let index_at = |along: f64, axis: usize| ((along / self.width - 0.5).ceil() as usize).min(self.size[axis]);
        for row in index_at(bounds.min.y - corner.y, 1)..index_at(bounds.max.y - corner.y, 1) {
            let start = corner + V2::new(-1.0, (row as f64 + 0.5) * self.width);
            for [from, to] in region.spans(&Segment::new(start, start.with_x(bounds.max.x + 1.0))) {
                // A middle that is right on the seam between two slopes must not fall between them.
                for column in index_at(from - 1.0 - TOUCH, 0)..index_at(to - 1.0 + TOUCH, 0) {
                    visit(row * self.size[0] + column, start.with_x(corner.x + (column as f64 + 0.5) * self.width));
                }
            }
        }
    }

    /// The height at which a room ends over each of its columns. Under a roof that is the middle of the slab.
    fn tops_of(&self, scene: &Scene, room: &Room) -> Vec<(usize, f64)> {
        let mut tops = Vec::new();
        if !room.is_roof_room() {
            self.visit(&room.region, &mut |column, _| tops.push((column, room.top - FLOOR_THICKNESS / 2.0)));
            return tops;
        }
        // For each column, the lowest slope that is built and the highest before any hole was cut.
        let mut found: Vec<(usize, f64, f64)> = Vec::new();
        self.visit(&room.region, &mut |column, _| found.push((column, f64::INFINITY, room.top)));
        for roof in scene.roofs.near(room.region.bounds()) {
            // A lower roof that ends inside the floor does not reach the room.
            let sunk = if roof.floor < room.floor - FLOOR_THICKNESS { 0.0 } else { FLOOR_THICKNESS };
            let slopes = roof.kept.iter().map(|slope| (slope, true));
            for (slope, is_built) in slopes.chain(roof.slopes.iter().map(|slope| (slope, false))) {
                let middle = slope.under.raised(roof.makeup.thickness / 2.0);
                self.visit(&slope.region, &mut |column, at| {
                    let Ok(place) = found.binary_search_by_key(&column, |entry| entry.0) else { return };
                    let height = middle.at(at);
                    let (_, lowest, highest) = &mut found[place];
                    if is_built && height > room.floor - sunk {
                        *lowest = lowest.min(height);
                    }
                    *highest = highest.max(height);
                });
            }
        }
        found.into_iter().map(|(column, lowest, highest)| (column, lowest.min(highest))).collect()
    }

    fn add(&mut self, scene: &Scene, room: Rc<Room>) {
        let number = self.zones.len() as u32 + 1;
        let mut highest = room.floor;
        for (column, top) in self.tops_of(scene, &room) {
            let steps = ((top - self.origin.y) / HEIGHT_STEP).clamp(0.0, HEIGHT_STEPS) as u32;
            let spans = &mut self.columns[column];
            let mut span = (steps * ZONE_NUMBERS + number) as f32;
            highest = highest.max(top);
            if spans[SPANS - 1] > 0.0 {
                continue;
            }
            for held in spans.iter_mut() {
                if span > *held {
                    std::mem::swap(held, &mut span);
                }
            }
        }
        self.zones.push(Zone { bounds: room.region.bounds().between(room.floor, highest), room });
    }

    /// The number of the zone that a point is in, or None out of doors.
    pub fn at(&self, point: V3) -> Option<usize> {
        let [column, row] = (plan(point - self.origin) / self.width).floor().to_array();
        if !(0.0..self.size[0] as f64).contains(&column) || !(0.0..self.size[1] as f64).contains(&row) {
            return None;
        }
        let spans = self.columns[row as usize * self.size[0] + column as usize].map(|span| span as u32);
        let top_of = |span: u32| self.origin.y + f64::from(span / ZONE_NUMBERS) * HEIGHT_STEP;
        let span = spans.into_iter().rfind(|&span| span > 0 && top_of(span) > point.y)?;
        let zone = (span % ZONE_NUMBERS) as usize - 1;
        (point.y > self.zones[zone].bounds.min.y - FLOOR_THICKNESS / 2.0).then_some(zone)
    }
}
