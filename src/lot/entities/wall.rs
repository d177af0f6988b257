//! Drawn walls, railings and fences.

use crate::geometry::{Frame, Segment};
use crate::lot::{
    BASE, Coats, Declared, Error, Footing, LEVEL, Look, Lot, Material, Milli, Patchable, Pattern, Placeable, Point,
    Pose, Result, Settings, Storey, WallPaint,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};
use tsify::Tsify;

/// Anything shorter is a slip of the hand.
pub const SHORTEST_WALL: f64 = 0.005;
const LOW_HEIGHT: Milli = Milli(1000);
const MOST_COATS: usize = 2000;

/// What stands along a line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, VariantNames, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum WallKind {
    /// Solid.
    Wall,
    /// Balusters and a handrail.
    Railing,
    /// Pickets.
    Fence,
}

/// Left or right, looking from a wall's start to its end, or up a flight of stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hand {
    /// To the left.
    Left,
    /// To the right.
    Right,
}

impl Hand {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The sign of [`Segment::across`] on this side.
    pub fn sign(self) -> f64 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    /// The side that a distance across a wall is on.
    pub fn of(across: f64) -> Self {
        if across < 0.0 { Self::Left } else { Self::Right }
    }
}

/// What dresses a wall's outside corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Corners {
    /// Nothing.
    None,
    /// An upright board on each face.
    Boards,
    /// Long and short stones in turn.
    Quoins,
}

/// A straight wall, railing or fence.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Wall {
    /// Which of the three it is.
    #[field(choices = WallKind::VARIANTS, default = WallKind::Wall)]
    pub kind: WallKind,
    /// The start of its centre line.
    #[field(point, label = "Start")]
    pub from: Point,
    /// The end of its centre line.
    #[field(point, label = "End")]
    pub to: Point,
    /// 0 is the basement, and 1 the ground floor.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor, which lets a house stand on a hill.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// Half walls, railings and fences enclose nothing.
    #[field(flag, label = "Half wall", default = false)]
    pub half: bool,
    /// Above its floor.
    #[field(length, range = [0.01, 100.0], usual = "A storey, or 1 m if it encloses nothing")]
    pub height: Milli,
    /// From face to face.
    #[field(length, range = [0.01, 5.0], step = 0.01, default = 0.2)]
    pub thickness: Milli,
    /// Of whatever is not painted.
    #[field(material, usual = "Plaster for a wall, and paint for a railing or a fence")]
    pub material: Material,
    /// At most 2,000 painted stretches.
    #[field(default = Vec::new())]
    pub paint: Vec<WallPaint>,
    /// The finish of faces whose room has been opened. It comes back when a room is closed in front of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[field(default = Vec::new())]
    pub indoor_paint: Vec<WallPaint>,
    /// A band along the foot of its outer face.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(material)]
    pub trim: Option<Material>,
    /// What dresses its outside corners, in the trim's material.
    #[field(choices = Corners::VARIANTS, default = Corners::None)]
    pub corners: Corners,
}

impl Wall {
    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// Its centre line.
    pub fn line(&self) -> Segment {
        Segment::new(self.from.get(), self.to.get())
    }

    /// Whether it closes rooms.
    pub fn encloses(&self) -> bool {
        self.kind == WallKind::Wall && !self.half
    }

    /// The same wall between new ends.
    pub fn along(&self, line: Segment) -> Self {
        Self { from: line.a.into(), to: line.b.into(), ..self.clone() }
    }

    /// Whether it has no paint, on show or remembered.
    pub fn is_unpainted(&self) -> bool {
        self.paint.is_empty() && self.indoor_paint.is_empty()
    }

    /// Whether any of its own material shows on its faces.
    pub fn has_bare_face(&self) -> bool {
        let line = self.line();
        Hand::BOTH.into_iter().any(|side| {
            let coats = self.paint.iter().filter(|coat| coat.side == side);
            !line.gaps(coats.map(|coat| [coat.from.get(), coat.to.get()]).collect(), SHORTEST_WALL).is_empty()
        })
    }
}

impl Placeable for Wall {
    fn complete(given: &mut WallPatch, current: Option<&Self>, lot: &Lot) -> Result<()> {
        let known = Self::layered(given.clone(), current.map_or_else(Self::defaults, Self::to_patch));
        let is_solid = known.kind == Some(WallKind::Wall);
        let usual_height = |encloses: bool| if encloses { lot.settings().storey_height } else { LOW_HEIGHT };
        // A height that is still the usual one follows the kind.
        if current.is_none_or(|old| old.height == usual_height(old.encloses())) {
            given.height.get_or_insert(usual_height(is_solid && known.half == Some(false)));
        }
        if current.is_none() {
            given.material.get_or_insert(if is_solid { Pattern::PLASTER } else { Pattern::PAINT }.plain());
        }
        Ok(())
    }

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        if self.line().length() < SHORTEST_WALL {
            return Err(Error::invalid("to", "the wall has no length"));
        }
        for (field, coats) in [("paint", &mut self.paint), ("indoorPaint", &mut self.indoor_paint)] {
            Error::unless_at_most(field, coats.len(), MOST_COATS, "stretches")?;
            for coat in std::mem::take(coats) {
                coats.cover(coat);
            }
        }
        Ok(())
    }

    fn footing(&self) -> Footing {
        Footing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("from", [self.from.get()])?;
        lot.settings().check_inside("to", [self.to.get()])
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::standing(vec![&mut self.from, &mut self.to], &mut self.level, &mut self.base)
    }

    fn snap(&mut self, given: &WallPatch, settings: &Settings) {
        if given.from.is_some() {
            self.from = self.from.snapped(settings.tile.get());
        }
        if given.to.is_some() {
            self.to = self.to.snapped(settings.tile.get());
        }
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
        self.paint.clear();
        self.indoor_paint.clear();
    }

    /// Its outer face is painted apart, since only the built house knows which face that is.
    fn dress(&mut self, look: &Look) {
        self.trim = Some(look.parts.trim);
        self.corners = look.corners;
    }

    fn frame(&self) -> Frame {
        self.line().frame()
    }

    fn is_loose(&self) -> bool {
        false
    }

    fn noun(&self) -> Option<String> {
        Some(<&str>::from(self.kind).into())
    }
}
