//! Which of a file's features are taken, and where the lot lies round them.

use super::features::{Feature, Geometry, middle_of};
use super::landscape;
use super::projection::Projection;
use crate::geometry::{Rect, Ring, V2};
use crate::lot::{Code, Declared, Error, MAX_TILES, Phrase, Place, Result, Settings, phrase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// An import's tiles are a metre wide.
pub const LARGEST_LOT: f64 = MAX_TILES as f64;

/// A circle on the earth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(deny_unknown_fields)]
pub struct MapCircle {
    /// Of its centre.
    #[field(like = Place::LATITUDE)]
    pub latitude: f64,
    /// Of its centre.
    #[field(like = Place::LONGITUDE)]
    pub longitude: f64,
    /// In metres.
    #[field(length, range = [0.1, 100_000.0])]
    pub radius: f64,
}

/// Tells what lies in a circle.
pub struct Within {
    projection: Projection,
    radius: f64,
}

impl MapCircle {
    pub(super) fn within(&self) -> Within {
        Within { projection: Projection::at(V2::new(self.longitude, self.latitude)), radius: self.radius }
    }
}

impl Within {
    pub fn holds(&self, position: V2) -> bool {
        self.projection.project(position).length() <= self.radius
    }

    /// Whether a building goes by its middle.
    pub fn takes(&self, outline: &[V2]) -> bool {
        let projected: Ring = outline.iter().map(|&position| self.projection.project(position)).collect();
        // One on the far side of the earth is torn in two by the projection, and has no middle.
        middle_of(&projected).length() <= self.radius && Rect::around(projected).size().x < 1e6
    }

    /// Whether a building that it takes is sure to be on the largest lot round the centre.
    pub fn has_room_for(&self, outline: &[V2]) -> bool {
        let is_on_lot =
            |&position: &V2| self.projection.project(position).abs().max_element() < LARGEST_LOT / 2.0 - 0.5;
        self.radius > LARGEST_LOT / 2.0 || outline.iter().all(is_on_lot)
    }
}

/// Tells buildings from the rest.
pub struct Sorter {
    has_tagged: bool,
}

impl Sorter {
    pub fn of(features: &[Feature]) -> Self {
        Self { has_tagged: features.iter().any(|feature| feature.tags.names_building()) }
    }

    /// None for a building. Where nothing is tagged as one, every polygon is, but for those that are plainly land.
    pub fn why_not_built(&self, feature: &Feature) -> Option<Phrase> {
        let Feature { tags, geometry, .. } = feature;
        let may_be_one = !self.has_tagged && !tags.has("building") && landscape::sort_of(tags).is_none();
        if geometry.lack.is_some() {
            geometry.lack.clone()
        } else if !tags.names_building() && !may_be_one {
            Some(phrase!("it is not tagged as a building"))
        } else {
            tags.is_underground().then(|| phrase!("it is underground"))
        }
    }
}

/// The lot's rectangle on the earth.
pub struct Site {
    projection: Projection,
    /// Its north-west corner, in the projection.
    corner: V2,
    size: V2,
}

impl Site {
    /// None if there is no position. Fails if they are too far apart.
    pub fn around(positions: impl Iterator<Item = V2> + Clone, margin: f64) -> Result<Option<Self>> {
        let Some(projection) = Projection::around(positions.clone()) else { return Ok(None) };
        let extent = Rect::around(positions.map(|position| projection.project(position)));
        if extent.size().max_element() > LARGEST_LOT {
            let size = extent.size().round();
            let reason = phrase!(
                "the buildings are too far apart for one lot: they span {width} by {depth} m, and a lot is at most 512 m a side",
                width = size.x,
                depth = size.y
            );
            return Err(Error::new(Code::Limit, reason).at("features"));
        }
        let size = (extent.size() + 2.0 * margin).ceil().clamp(V2::ONE, V2::splat(LARGEST_LOT));
        Ok(Some(Self { projection, corner: extent.centre() - size / 2.0, size }))
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: V2::ZERO, max: self.size }
    }

    /// From longitude and latitude to the lot's own coordinates.
    pub fn point(&self, position: V2) -> V2 {
        self.projection.project(position) - self.corner
    }

    pub fn geometry(&self, geometry: &Geometry) -> Geometry {
        geometry.mapped(|position| self.point(position))
    }

    pub fn settings(&self, attribution: Option<String>) -> Settings {
        let place = Some(self.projection.place(self.corner));
        Settings { width: self.size.x as u32, depth: self.size.y as u32, place, attribution, ..Settings::default() }
    }
}
