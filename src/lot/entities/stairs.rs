//! Stairs and porch steps.

use crate::geometry::{Frame, Rect, V2};
use crate::lot::{
    BASE, Declared, Footing, Hand, LEVEL, Lot, Material, Milli, Patchable, Pattern, Placeable, Point, Pose, Result,
    Settings, Storey,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// The depth of a tread.
pub const TREAD: f64 = 0.25;
const STEEPEST_RISER: f64 = 0.19;

/// The shape of a staircase in plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum StairsKind {
    /// One flight.
    Straight,
    /// Two flights with a quarter turn.
    L,
    /// Two flights with a half turn.
    U,
}

/// A staircase, or the steps up to a porch.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Stairs {
    /// Its shape in plan.
    #[field(choices = StairsKind::VARIANTS, default = StairsKind::Straight)]
    pub kind: StairsKind,
    /// The middle of the bottom step's edge.
    #[field(point, label = "Position")]
    pub at: Point,
    /// 0 is the basement, and 1 the ground floor.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor, which lets a house stand on a hill.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// The compass bearing in which the first flight climbs, a multiple of 45.
    #[field(angle, step = 45.0, default = 0.0)]
    pub yaw: Milli,
    /// Of a flight.
    #[field(length, range = [0.4, 20.0], default = 1.0)]
    pub width: Milli,
    /// The way that it turns at its landing.
    #[field(choices = Hand::VARIANTS, default = Hand::Right)]
    pub turn: Hand,
    /// How far it climbs, for steps up to a porch.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(length, range = [0.05, 30.0], usual = "It reaches the next level")]
    pub height: Option<Milli>,
    /// Whether it has a railing on each side.
    #[field(flag, default = true)]
    pub railing: bool,
    /// Of the treads.
    #[field(material, default = Pattern::WOOD.tinted(0xb9_8d_5f))]
    pub material: Material,
}

/// A run of treads, or a landing. It climbs toward its frame's front.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// Its own axes.
    pub frame: Frame,
    /// Where it lies in them.
    pub rect: Rect,
    /// The number of its lowest tread, counted from 1.
    pub first: u32,
    /// How many treads it has. A landing has one.
    pub treads: u32,
}

impl Stairs {
    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The corners of its flights and its landing.
    pub fn corners(&self, settings: &Settings) -> Vec<V2> {
        self.flights(settings).iter().flat_map(|flight| flight.frame.ring(flight.rect)).collect()
    }

    /// How far it climbs.
    pub fn rise(&self, settings: &Settings) -> f64 {
        self.height.unwrap_or(settings.storey_height).get()
    }

    /// The last tread is level with the floor that the stairs reach.
    pub fn treads(&self, settings: &Settings) -> u32 {
        let least = if self.kind == StairsKind::Straight { 1 } else { 3 };
        ((self.rise(settings) / STEEPEST_RISER).ceil() as u32).max(least)
    }

    /// From the bottom up, with any landing.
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
            StairsKind::U | StairsKind::Straight => (1.5, V2::new(hand * width, reached), 180.0),
        };
        let landing = Rect::new([-hand * width / 2.0, hand * width * across], [reached - width, reached]);
        vec![
            run(start, 1, below),
            Flight { frame: start, rect: landing, first: below + 1, treads: 1 },
            run(Frame::new(start.place(onward), self.yaw.get() + turn), below + 2, count - below - 1),
        ]
    }
}

impl Placeable for Stairs {
    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.yaw.check_eighth_turn("yaw")?;
        self.yaw = self.yaw.as_bearing();
        Ok(())
    }

    fn footing(&self) -> Footing {
        Footing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("at", self.corners(lot.settings()))
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose { yaw: Some(&mut self.yaw), ..Pose::standing(vec![&mut self.at], &mut self.level, &mut self.base) }
    }

    fn snap(&mut self, given: &StairsPatch, settings: &Settings) {
        if given.at.is_some() {
            self.pose().snap(settings);
        }
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }

    fn plan_corners(&self, settings: &Settings) -> Option<Vec<V2>> {
        Some(self.corners(settings))
    }
}
