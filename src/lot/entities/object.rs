//! Furniture and plants: each is a copy of a kind in the catalogue.

use crate::geometry::{Frame, Rect, Region, Segment, V2, V3, random};
use crate::lot::{
    Control, Declared, Error, GroupPaint, Id, Key, LEVEL, Lot, Material, Milli, OBJECT_SIZES, Occupancy, Patchable,
    Placeable, Point, Pose, Reference, Result, Settings, Standing, Storey, json, standing_box,
};
use serde::Serialize;
use tsify::Tsify;

/// The most objects that can stand under one, each on the next.
pub const TALLEST_STACK: usize = 8;

/// A piece of furniture or a plant. It stands on its level's floor, or else on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct LotObject {
    /// One of `objectKinds`.
    #[field(control = Control::Catalogue)]
    pub kind: String,
    /// Its middle.
    #[field(point, label = "Position", step = 0.1)]
    pub at: Point,
    /// 0 is the basement, and 1 the ground floor.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The compass bearing of its front.
    #[field(angle, step = 15.0, default = 0.0)]
    pub yaw: Milli,
    /// Swaps its left and its right.
    #[serde(skip_serializing_if = "crate::lot::is_usual")]
    #[tsify(optional)]
    #[field(flag, default = false)]
    pub mirrored: bool,
    /// Its width, height and depth. Within its kind's ranges its parts are fitted, and beyond them it is stretched.
    #[tsify(type = "Vec3")]
    #[field(length, given = [f64; 3], usual = "The kind's")]
    pub size: [Milli; 3],
    /// Lifts it off what it stands on. On a wall, it is the height of its underside above the floor.
    #[field(length, range = [-100.0, 100.0], usual = "The kind's")]
    pub elevation: Milli,
    /// The object that it rests on and goes with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<Id>,
    /// It rests on the first surface of that object below this share of its height, which picks a shelf.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(range = [0.0, 1.0], usual = "The top")]
    pub shelf: Option<Milli>,
    /// What a plant is grown from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(usual = "One that follows from its first position")]
    pub seed: Option<u32>,
    /// Materials in place of its kind's, by their names there.
    #[tsify(type = "Record<string, Material>")]
    #[field(default = GroupPaint::new())]
    pub paint: GroupPaint,
    /// Whether a lamp or a fire is lit.
    #[field(flag, label = "Lit", default = true)]
    pub switched_on: bool,
    /// The number of the layout that `furnishRoom` made it for. The next one replaces it, unless it has been changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<u32>,
}

impl LotObject {
    /// Its own axes, from its middle. Its front is toward -y.
    pub fn frame(&self) -> Frame {
        Frame::new(self.at.get(), self.yaw.get())
    }

    /// Its size in metres.
    pub fn extent(&self) -> V3 {
        V3::from_array(self.size.map(Milli::get))
    }

    /// Its footprint in its own axes.
    pub fn rect(&self) -> Rect {
        standing_box(self.extent()).plan()
    }

    /// Its footprint on the lot.
    pub fn footprint(&self) -> Region {
        Region::simple(self.frame().ring(self.rect()))
    }

    /// The edge of its footprint that goes against a wall.
    pub fn back(&self) -> Segment {
        let (frame, half) = (self.frame(), self.rect().max);
        Segment::new(frame.place(half.with_x(-half.x)), frame.place(half))
    }

    /// A seed that differs from place to place.
    pub fn seed_at(at: Point) -> u32 {
        let place = u64::from(at.0.0.cast_unsigned()) << 32 | u64::from(at.1.0.cast_unsigned());
        (random(place) * 1e6) as u32
    }
}

impl Placeable for LotObject {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn complete(given: &mut LotObjectPatch, current: Option<&Self>, lot: &Lot) -> Result<()> {
        let name = given.kind.as_ref().or(current.map(|old| &old.kind));
        let kind = lot.object_kind(json::required(name, "kind")?)?;
        if current.is_some_and(|old| old.kind == kind.name) {
            return Ok(());
        }
        given.size.get_or_insert(kind.usual_size().to_array());
        let is_resting = given.on.is_some_and(|on| on.is_some());
        given.elevation.get_or_insert(if is_resting { Milli::ZERO } else { kind.elevation });
        if let Some(old) = current {
            let kept = old.paint.iter().filter(|(name, _)| kind.materials.contains_key(*name));
            given.paint.get_or_insert_with(|| kept.map(|(name, material)| (name.clone(), *material)).collect());
        }
        Ok(())
    }

    fn settle(&mut self, lot: &Lot) -> Result<()> {
        if lot.object_kind(&self.kind)?.is_plant() {
            self.seed.get_or_insert(Self::seed_at(self.at));
        }
        self.yaw = self.yaw.as_bearing();
        self.size.iter().try_for_each(|size| Error::unless_within("size", size.get(), OBJECT_SIZES))?;
        self.shelf = self.shelf.filter(|_| self.on.is_some());
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(Storey { level: self.level, base: Milli::ZERO })
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("at", [self.at.get()])
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose { yaw: Some(&mut self.yaw), level: Some(&mut self.level), ..Pose::on_ground([&mut self.at]) }
    }

    fn mirror(&mut self, lot: &Lot) {
        self.mirrored ^= lot.object_kind(&self.kind).is_ok_and(|kind| !kind.is_plant());
    }

    /// Only its kind knows its parts, so commands paint it part by part.
    fn paint(&mut self, material: Material) {
        for own in self.paint.values_mut() {
            *own = material;
        }
    }

    fn group_paint(&self) -> Option<&GroupPaint> {
        Some(&self.paint)
    }

    fn group_paint_mut(&mut self) -> Option<&mut GroupPaint> {
        Some(&mut self.paint)
    }

    fn plan_corners(&self, _settings: &Settings) -> Option<Vec<V2>> {
        Some(self.frame().ring(self.rect()))
    }

    fn is_loose(&self) -> bool {
        self.on.is_none()
    }

    fn noun(&self) -> Option<String> {
        Some(self.kind.clone())
    }

    fn references(&mut self) -> Vec<Reference<'_>> {
        vec![Reference { name: &mut self.kind, key: Key::ObjectKind }]
    }
}
