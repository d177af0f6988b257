//! Areas of floor paint, and decks.

use super::Key;
use super::Spot;
use super::{Material, Milli, Point, Storey};
use crate::geometry::tolerance::TOUCH;
use crate::geometry::{Rect, Region, Ring, V2};
use serde::{Deserialize, Serialize};

/// One connected area of floor paint. A deck is a floor in its own right; other paint shows only in rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloorPatch {
    /// The level whose floor it lies on.
    pub level: u8,
    /// The height of its house's ground floor.
    #[serde(default)]
    pub base: Milli,
    /// Of its upper face.
    pub material: Material,
    /// Whether it is a floor in its own right, which needs no room.
    #[serde(default)]
    pub deck: bool,
    /// Its outline, wound positively, and then any holes, wound negatively.
    pub rings: Vec<Vec<Point>>,
}

impl FloorPatch {
    /// From one shape of a region, with its corners rounded to the millimetre.
    pub fn new(shape: &[Ring], Storey { level, base }: Storey, material: Material, deck: bool) -> Self {
        Self { level, base, material, deck, rings: shape.iter().map(|ring| Point::list(ring)).collect() }
    }

    /// Paint shows only in rooms with this level and this base.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The area that its rings enclose, worked out on each call.
    pub fn region(&self) -> Region {
        let rings: Vec<Ring> = self.rings.iter().map(|ring| ring.iter().map(|point| point.get()).collect()).collect();
        Region::filled(&rings)
    }

    /// Of every ring.
    pub fn corners(&self) -> impl Iterator<Item = V2> {
        self.rings.iter().flatten().map(|point| point.get())
    }

    /// The least rectangle round it.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.corners())
    }

    /// Rounding beside a slanted wall leaves slivers, which the wall hides anyway.
    pub fn is_sliver(&self) -> bool {
        let region = self.region();
        region.is_empty() || region.edge_distance(region.inner_point()) <= 2.0 * TOUCH
    }

    /// Patches never overlap, so a point inside tells them apart.
    pub fn key(&self) -> Key {
        Key::Floor(Spot(self.level, self.base, self.region().inner_point().into()))
    }
}
