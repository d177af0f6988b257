//! How the user measures: the step that the tools snap to, and the faces that dimensions are taken to.

use crate::geometry::V2;
use crate::geometry::tolerance::TOUCH;
use crate::lot::{Error, FOOT, Point, Result, SNAP_STEPS, Settings, Snap, Units};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const INCH: f64 = FOOT / 12.0;
/// Grid lines that are closer together than this are not drawn.
const CLOSEST_LINES: f64 = 0.2;

/// What dimensions of walls and rooms are taken to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Faces {
    /// The walls' centre lines.
    #[default]
    Centre,
    /// Their outer faces.
    Outer,
    /// Their inner faces.
    Inner,
}

impl Faces {
    /// How far out from a wall's centre line they are, in halves of its thickness.
    pub fn sign(self) -> f64 {
        match self {
            Self::Centre => 0.0,
            Self::Outer => 1.0,
            Self::Inner => -1.0,
        }
    }
}

/// One user's way of measuring. It is no part of the lot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Ruler {
    /// They decide the usual step.
    pub units: Units,
    /// In metres. Without one it is the lot's tile, or in imperial units a foot.
    #[tsify(type = "number | null")]
    pub step: Option<f64>,
    /// What dimensions are taken to.
    pub faces: Faces,
}

/// A ruler on one lot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// What points snap to.
    pub step: f64,
    tile: f64,
    is_imperial: bool,
}

impl Ruler {
    pub(super) fn checked(self) -> Result<Self> {
        self.step.map_or(Ok(()), |step| Error::unless_within("snapStep", step, SNAP_STEPS)).map(|()| self)
    }

    pub(super) fn grid(&self, settings: &Settings) -> Grid {
        let (tile, is_imperial) = (settings.tile.get(), self.units == Units::Imperial);
        Grid { step: self.step.unwrap_or(if is_imperial { FOOT } else { tile }), tile, is_imperial }
    }
}

impl Grid {
    /// For a command.
    pub fn snap(&self) -> Snap {
        if self.step == self.tile { Snap::Tiles } else { Snap::Step(self.step) }
    }

    /// The step for a length that would go by `usual` on the lot's own tiles and in metres.
    pub fn step_for(&self, usual: f64) -> f64 {
        if usual == self.tile || (self.step != self.tile && usual > self.step) {
            return self.step;
        }
        if self.is_imperial { INCH.min(self.step) } else { usual }
    }

    /// Puts a point back on the grid if only rounding has taken it off. A foot is no whole number of millimetres, so
    /// steps that are added up would drift.
    pub fn settled(&self, point: V2) -> V2 {
        let on_grid = Point::from(point).snapped(self.step).get();
        V2::select((on_grid - point).abs().cmplt(V2::splat(1.5 * TOUCH)), on_grid, point)
    }

    /// Between the lines that are drawn, and the side of a square of floor.
    pub fn spacing(&self) -> f64 {
        if self.step >= CLOSEST_LINES || self.step == self.tile {
            return self.step;
        }
        if self.is_imperial { FOOT } else { self.tile }
    }
}
