//! Drawn walls, railings and fences.

use super::json::{self, Fields};
use super::{Error, Lot, Material, Milli, Pattern, Point, Result, Spec, Storey, WALL_THICKNESSES};
use crate::geometry::{Segment, V2};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Anything shorter is a slip of the hand.
pub const SHORTEST_WALL: f64 = 0.005;
const LOW_HEIGHT: Milli = Milli(1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum WallKind {
    Wall,
    Railing,
    Fence,
}

/// Left or right, looking from a wall's start to its end, or up a flight of stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The sign of [`Segment::across`] on this side.
    pub fn sign(self) -> f64 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    pub fn of(across: f64) -> Self {
        if across < 0.0 { Self::Left } else { Self::Right }
    }
}

/// What dresses a wall's outside corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Corners {
    #[default]
    None,
    Boards,
    Quoins,
}

/// Paint on one side of a wall, between two distances from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct WallPaint {
    pub side: Hand,
    pub from: Milli,
    pub to: Milli,
    pub material: Material,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Wall {
    pub kind: WallKind,
    pub from: Point,
    pub to: Point,
    pub level: u8,
    pub base: Milli,
    /// Half walls, railings and fences enclose nothing.
    pub half: bool,
    pub height: Milli,
    pub thickness: Milli,
    pub material: Material,
    pub paint: Vec<WallPaint>,
    /// A band along the foot of its outer face.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trim: Option<Material>,
    /// Made of the trim's material.
    pub corners: Corners,
}

impl Wall {
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    pub fn line(&self) -> Segment {
        Segment::new(self.from.get(), self.to.get())
    }

    pub fn encloses(&self) -> bool {
        self.kind == WallKind::Wall && !self.half
    }

    /// Paints over whatever is on that stretch.
    pub fn add_paint(&mut self, coat: WallPaint) {
        let remains = |old: &WallPaint| match old.side == coat.side {
            true => {
                vec![WallPaint { to: old.to.min(coat.from), ..*old }, WallPaint { from: old.from.max(coat.to), ..*old }]
            }
            false => vec![*old],
        };
        self.paint = self.paint.iter().flat_map(remains).chain([coat]).filter(|paint| paint.from < paint.to).collect();
        self.paint.sort();
        self.paint.dedup_by(|next, kept| {
            let continues = (next.side, next.from, next.material) == (kept.side, kept.to, kept.material);
            kept.to = if continues { next.to } else { kept.to };
            continues
        });
    }

    /// The wall between new ends. Its paint moves by `shift`, and paint that reached an end still does.
    pub fn stretched(&self, line: Segment, shift: f64) -> Self {
        let (old_length, length) = (Milli::new(self.line().length()), Milli::new(line.length()));
        let moved = |at: Milli| (at + Milli::new(shift)).clamp(Milli::ZERO, length);
        let paint = self.paint.iter().map(|paint| WallPaint {
            from: if paint.from <= Milli(1) && shift > 0.0 { Milli::ZERO } else { moved(paint.from) },
            to: if paint.to + Milli(1) >= old_length && moved(paint.to) > Milli::ZERO {
                length
            } else {
                moved(paint.to)
            },
            ..*paint
        });
        Self {
            from: line.a.into(),
            to: line.b.into(),
            paint: paint.filter(|paint| paint.from < paint.to).collect(),
            ..self.clone()
        }
    }
}

impl Spec for Wall {
    const DEFAULTS: &str =
        r#"{ "kind": "wall", "base": 0, "half": false, "thickness": 0.2, "paint": [], "corners": "none" }"#;

    fn expand(given: &mut Fields, current: Option<&Self>, lot: &Lot) -> Result<()> {
        let kind = json::peek(given, "kind")?.or(current.map(|wall| wall.kind)).unwrap_or(WallKind::Wall);
        let half = json::peek(given, "half")?.or(current.map(|wall| wall.half)).unwrap_or(false);
        let usual = |encloses: bool| if encloses { lot.settings().storey_height } else { LOW_HEIGHT };
        if current.is_none_or(|wall| wall.height == usual(wall.encloses())) {
            json::or_default(given, "height", usual(kind == WallKind::Wall && !half));
        }
        if current.is_none() {
            json::or_default(
                given,
                "material",
                if kind == WallKind::Wall { Pattern::PLASTER } else { Pattern::PAINT }.plain(),
            );
        }
        Ok(())
    }

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.storey().check()?;
        if self.line().length() < SHORTEST_WALL {
            return Err(Error::invalid("to", "the wall has no length"));
        }
        Error::unless_at_most("paint", self.paint.len(), 2000, "stretches")?;
        std::mem::take(&mut self.paint).into_iter().for_each(|coat| self.add_paint(coat));
        self.height.check("height", [0.01, 100.0])?;
        self.thickness.check("thickness", WALL_THICKNESSES)
    }

    fn corners(&self, _lot: &Lot) -> Vec<V2> {
        vec![self.from.get(), self.to.get()]
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        vec![&mut self.from, &mut self.to]
    }
}
