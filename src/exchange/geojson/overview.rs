//! A small map of a file that is too wide for a lot, on which to pick a part of it.

use super::features::{MapFile, middle_of};
use super::site::{LARGEST_LOT, MapCircle, Sorter};
use crate::geometry::{PickByNumber, Ring, SortByNumber, V2};
use crate::lot::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// Of a degree, at the equator.
const METRES: f64 = 111_319.491;
/// The least and the greatest radius that the page offers. The greatest leaves room for what reaches out of it.
const RADII: [f64; 2] = [10.0, LARGEST_LOT / 2.0 - 26.0];
/// The first circle holds about this many buildings.
const USUAL_COUNT: usize = 40;

/// The outlines of a file's buildings. Its own points are in Mercator's projection, which keeps circles round at any
/// latitude: metres at the equator, east and south.
pub struct Overview {
    /// In longitude and latitude.
    outlines: Vec<Ring>,
    middles: Vec<V2>,
}

/// A circle on an overview.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapPick {
    /// For the import.
    pub around: MapCircle,
    /// On the overview.
    pub centre: [f64; 2],
    /// How many of the overview's units a metre is there.
    pub scale: f64,
    /// The numbers of the outlines that it takes.
    pub taken: Vec<usize>,
    /// The least and the greatest radius to offer.
    pub radii: [f64; 2],
}

fn to_overview(position: V2) -> V2 {
    let stretched = libm::asinh(libm::tan(position.y.clamp(-89.0, 89.0).to_radians())).to_degrees();
    V2::new(position.x, -stretched) * METRES
}

fn from_overview(point: V2) -> V2 {
    let latitude = libm::atan(libm::sinh((-point.y / METRES).to_radians())).to_degrees();
    V2::new((point.x / METRES + 180.0).rem_euclid(360.0) - 180.0, latitude.clamp(-89.0, 89.0))
}

impl Overview {
    /// Fails as an import would for a file that cannot be read.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let features = MapFile::read(bytes)?.features;
        let sorter = Sorter::of(&features);
        let buildings = features.into_iter().filter(|feature| sorter.why_not_built(feature).is_none());
        let polygons = buildings.flat_map(|feature| feature.geometry.polygons);
        let outlines: Vec<Ring> = polygons.map(|mut rings| rings.swap_remove(0)).collect();
        Ok(Self { middles: outlines.iter().map(|outline| middle_of(outline)).collect(), outlines })
    }

    /// For each outline, the number of its corners, and then x and y of each.
    pub fn shapes(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        for outline in &self.outlines {
            numbers.push(outline.len() as f64);
            numbers.extend(outline.iter().flat_map(|&position| to_overview(position).to_array()));
        }
        numbers
    }

    /// The circle with this centre on the overview, and this radius in metres.
    pub fn pick(&self, centre: V2, radius: f64) -> MapPick {
        let (position, radius) = (from_overview(centre), radius.clamp(RADII[0], RADII[1]));
        let around = MapCircle { longitude: position.x, latitude: position.y, radius };
        let within = around.within();
        let taken = (0..self.middles.len()).filter(|&index| within.holds(self.middles[index])).collect();
        let scale = 1.0 / libm::cos(position.y.to_radians());
        MapPick { around, centre: centre.to_array(), scale, taken, radii: RADII }
    }

    /// A circle in the place where the buildings stand closest.
    pub fn first_pick(&self) -> MapPick {
        const CELL: f64 = 400.0;
        let points: Vec<V2> = self.middles.iter().map(|&middle| to_overview(middle)).collect();
        let mut cells: BTreeMap<[i64; 2], Vec<V2>> = BTreeMap::new();
        for &point in &points {
            cells.entry((point / CELL).floor().to_array().map(|index| index as i64)).or_default().push(point);
        }
        let fullest = cells.into_values().max_by_key(Vec::len).unwrap_or(vec![V2::ZERO]);
        let mean = fullest.iter().sum::<V2>() / fullest.len() as f64;
        let centre = fullest.into_iter().min_by_number(|each| each.distance(mean)).unwrap_or(mean);
        let widest = self.pick(centre, RADII[1]);
        let mut distances: Vec<f64> = widest.taken.iter().map(|&index| points[index].distance(centre)).collect();
        distances.sort_by_number(|distance| *distance);
        let radius = distances.get(USUAL_COUNT).map_or(RADII[1], |distance| distance / widest.scale);
        self.pick(centre, (radius / 10.0).round() * 10.0)
    }
}
