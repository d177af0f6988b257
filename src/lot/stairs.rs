//! Stairs, porch steps and columns.

use super::{Hand, Lot, Material, Milli, Point, Result, Settings, Spec, Storey};
use crate::geometry::{Frame, Rect, V2};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const TREAD: f64 = 0.25;
const STEEPEST_RISER: f64 = 0.19;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum StairsKind {
    Straight,
    L,
    U,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Stairs {
    pub kind: StairsKind,
    /// The middle of the bottom step's edge.
    pub at: Point,
    pub level: u8,
    pub base: Milli,
    /// The compass bearing in which the first flight climbs, a multiple of 45.
    pub yaw: Milli,
    pub width: Milli,
    pub turn: Hand,
    /// How far it climbs, for steps up to a porch. Without one it reaches the next level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<Milli>,
    pub railing: bool,
    pub material: Material,
}

/// A run of treads, or a landing. It climbs toward its frame's front.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub frame: Frame,
    pub rect: Rect,
    /// The number of its lowest tread, counted from 1.
    pub first: u32,
    pub treads: u32,
}

impl Stairs {
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    pub fn rise(&self, settings: &Settings) -> f64 {
        self.height.unwrap_or(settings.storey_height).get()
    }

    /// The last tread is level with the floor that the stairs reach.
    pub fn treads(&self, settings: &Settings) -> u32 {
        let least = if self.kind == StairsKind::Straight { 1 } else { 3 };
        ((self.rise(settings) / STEEPEST_RISER).ceil() as u32).max(least)
    }

    pub fn flights(&self, settings: &Settings) -> Vec<Flight> {
        let (start, width, count) =
            (Frame::new(self.at.get(), self.yaw.get()), self.width.get(), self.treads(settings));
        let run = |frame, first, treads: u32| Flight {
            frame,
            rect: Rect::new([-width / 2.0, width / 2.0], [-TREAD * f64::from(treads), 0.0]),
            first,
            treads,
        };
        if self.kind == StairsKind::Straight {
            return vec![run(start, 1, count)];
        }
        let (below, hand) = (count / 2, self.turn.sign());
        let reached = -TREAD * f64::from(below);
        let (across, onward, turn) = match self.kind {
            StairsKind::L => (0.5, V2::new(hand * width / 2.0, reached - width / 2.0), 90.0 * hand),
            _ => (1.5, V2::new(hand * width, reached), 180.0),
        };
        let landing = Rect::new([-hand * width / 2.0, hand * width * across], [reached - width, reached]);
        vec![
            run(start, 1, below),
            Flight { frame: start, rect: landing, first: below + 1, treads: 1 },
            run(Frame::new(start.place(onward), self.yaw.get() + turn), below + 2, count - below - 1),
        ]
    }
}

impl Spec for Stairs {
    const DEFAULTS: &str = r#"{ "kind": "straight", "base": 0, "yaw": 0, "width": 1, "turn": "right", "railing": true, "material": "wood #b98d5f" }"#;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.storey().check()?;
        self.yaw.check_eighth_turn("yaw")?;
        self.yaw = self.yaw.as_bearing();
        self.height.map_or(Ok(()), |height| height.check("height", [0.05, 30.0]))?;
        self.width.check("width", [0.4, 20.0])
    }

    fn corners(&self, lot: &Lot) -> Vec<V2> {
        self.flights(lot.settings()).iter().flat_map(|flight| flight.frame.ring(flight.rect)).collect()
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        vec![&mut self.at]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ColumnKind {
    Square,
    Round,
}

/// It reaches the roof or floor above it, or else the next level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Column {
    pub kind: ColumnKind,
    pub at: Point,
    pub level: u8,
    pub base: Milli,
    pub width: Milli,
    pub material: Material,
}

impl Column {
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }
}

impl Spec for Column {
    const DEFAULTS: &str = r#"{ "kind": "square", "base": 0, "width": 0.18, "material": "paint" }"#;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.storey().check()?;
        self.width.check("width", [0.04, 3.0])
    }

    fn corners(&self, _lot: &Lot) -> Vec<V2> {
        vec![self.at.get()]
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        vec![&mut self.at]
    }
}
