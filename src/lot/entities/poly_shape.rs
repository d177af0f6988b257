//! Block-out shapes from an outline that is pulled up.

use crate::geometry::V2;
use crate::lot::{
    BASE, Declared, Footing, GroupPaint, LEVEL, Lot, Material, Milli, Patchable, Pattern, Placeable, Point, Pose,
    Result, Settings, Shape, Storey, rings_of,
};
use serde::Serialize;
use tsify::Tsify;

/// A prism over any outline.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct PolyShape {
    /// Its corners, in either winding.
    #[tsify(type = "readonly Point[]")]
    pub outline: Vec<Point>,
    /// From its bottom to its top.
    #[field(like = Shape::SIZE, clamps, label = "Height", step = 0.05)]
    pub height: Milli,
    /// 0 is the basement, and 1 the ground floor.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor, which lets a house stand on a hill.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// Lifts it off its level's floor.
    #[field(like = Shape::ELEVATION, default = 0.0)]
    pub elevation: Milli,
    /// Of the faces that are not painted.
    #[field(material, default = Pattern::GRID)]
    pub material: Material,
    /// Materials of face groups: top, bottom, side.
    #[tsify(type = "Record<string, Material>")]
    #[field(default = GroupPaint::new())]
    pub paint: GroupPaint,
}

impl PolyShape {
    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The outline in metres.
    pub fn corners(&self) -> Vec<V2> {
        self.outline.iter().map(|point| point.get()).collect()
    }
}

impl Placeable for PolyShape {
    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        rings_of(std::slice::from_ref(&self.outline)).map_err(|error| error.at("outline"))?;
        self.height = Self::HEIGHT.clamp(self.height);
        Ok(())
    }

    fn footing(&self) -> Footing {
        Footing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("outline", self.corners())
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::standing(self.outline.iter_mut().collect(), &mut self.level, &mut self.base)
    }

    fn snap(&mut self, given: &PolyShapePatch, settings: &Settings) {
        if given.outline.is_some() {
            self.pose().snap(settings);
        }
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
        self.paint.clear();
    }

    fn group_paint(&self) -> Option<&GroupPaint> {
        Some(&self.paint)
    }

    fn group_paint_mut(&mut self) -> Option<&mut GroupPaint> {
        Some(&mut self.paint)
    }
}
