//! Block-out shapes from an outline that is pulled up.

use crate::geometry::{Affine, Frame, PickByNumber, Region, Segment, V2};
use crate::lot::{
    BASE, Declared, GroupPaint, LEVEL, Lot, Material, Milli, Occupancy, OuterFace, Patchable, Pattern, Placeable,
    Point, Pose, Result, Shape, Side, Standing, Storey, is_usual, leaning, rings_of,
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
    /// Leans it about its first side, in degrees. Its lowest point stays at its elevation.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = Shape::TILT, default = 0.0)]
    pub tilt: Milli,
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

    /// Its tilt, about its first side on the floor.
    pub fn leaning(&self) -> Affine {
        leaning(self.frame(), self.tilt, Milli::ZERO)
    }

    /// Whether the other's outline is this one, moved or turned.
    pub fn is_congruent_to(&self, other: &Self) -> bool {
        let local =
            |shape: &Self| shape.corners().into_iter().map(|corner| shape.frame().local(corner)).collect::<Vec<_>>();
        let (mine, theirs) = (local(self), local(other));
        mine.len() == theirs.len() && mine.iter().zip(theirs).all(|(own, other)| own.distance(other) < 0.005)
    }

    /// The outline in metres.
    pub fn corners(&self) -> Vec<V2> {
        self.outline.iter().map(|point| point.get()).collect()
    }
}

impl Placeable for PolyShape {
    const OCCUPANCY: Occupancy = Occupancy::Solid;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        rings_of(std::slice::from_ref(&self.outline)).map_err(|error| error.at("outline"))?;
        self.height = Self::HEIGHT.clamp(self.height);
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("outline", self.corners())
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::standing(self.outline.iter_mut().collect(), &mut self.level, &mut self.base)
    }

    fn snap(&mut self, given: &PolyShapePatch, step: f64) {
        if given.outline.is_some() {
            self.pose().snap(step);
        }
    }

    /// Its first side is turned round, and so stays the one that it leans about.
    fn mirror(&mut self, _lot: &Lot) {
        self.outline.reverse();
        self.outline.rotate_right(2);
    }

    fn outer_face(&self, near: V2, _side: Option<Side>) -> Option<OuterFace> {
        let region = Region::filled(&rings_of(std::slice::from_ref(&self.outline)).ok()?);
        let edge = region.edges().min_by_number(|edge| edge.distance(near))?;
        Some(OuterFace { point: edge.nearest(near), outward: -edge.normal(), side: None })
    }

    fn frame(&self) -> Frame {
        match self.outline[..] {
            [first, second, ..] => Segment::new(first.get(), second.get()).frame(),
            _ => Frame::LOT,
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

    fn elevation_mut(&mut self) -> Option<&mut Milli> {
        Some(&mut self.elevation)
    }
}
