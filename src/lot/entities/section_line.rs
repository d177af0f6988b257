//! The lines that sections are drawn along.

use crate::geometry::Frame;
use crate::lot::{
    BASE, Declared, LEVEL, Lot, Material, Milli, Occupancy, Patchable, Placeable, Point, Pose, Result, Standing, Storey,
};
use serde::Serialize;
use tsify::Tsify;

/// Where the drawings cut through the house. The cut is upright and has no ends.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct SectionLine {
    /// A point of the cut. The line goes with the room that this is in.
    #[field(point, label = "Position")]
    pub at: Point,
    /// That of the room. The cut goes through every level.
    #[field(like = LEVEL, default = 1_u8)]
    pub level: u8,
    /// The height of its house's ground floor.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// The bearing in which the section looks, square to the cut.
    #[field(angle, label = "Direction", step = 15.0, default = 0.0)]
    pub yaw: Milli,
}

impl SectionLine {
    /// The storey that it is drawn on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// Its x axis runs along the cut, and its front is the way that it looks.
    pub fn axes(&self) -> Frame {
        Frame::new(self.at.get(), self.yaw.get())
    }
}

impl Placeable for SectionLine {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.yaw = self.yaw.as_bearing();
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("at", [self.at.get()])
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose { yaw: Some(&mut self.yaw), ..Pose::standing(vec![&mut self.at], &mut self.level, &mut self.base) }
    }

    /// It has no surface.
    fn paint(&mut self, _material: Material) {}
}
