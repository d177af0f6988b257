//! Drawn walls, railings and fences.

use crate::geometry::{Curve, Frame, Segment, V2};
use crate::lot::{
    BASE, Coats, Declared, Error, FenceDesign, LEVEL, Look, Lot, MAX_LEVEL, Material, Milli, Occupancy, Patchable,
    Pattern, Placeable, Point, Pose, RailingDesign, Result, Settings, Standing, Storey, Timbering, WallOrnament,
    WallPaint, is_usual, phrase,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};
use tsify::Tsify;

/// Anything shorter is a slip of the hand.
pub const SHORTEST_WALL: f64 = 0.005;
const LOW_HEIGHT: Milli = Milli(1000);
const MOST_COATS: usize = 2000;
/// How far round one wall may go, in degrees. A whole circle takes two.
pub const MOST_WALL_TURN: f64 = 340.0;

/// What stands along a line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify, VariantNames, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum WallKind {
    /// Solid.
    Wall,
    /// A handrail on posts.
    Railing,
    /// It follows the ground.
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

    /// The other one.
    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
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

/// A wall, a railing or a fence, straight or bowed.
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
    /// Bows it into an arc: its middle lies this far to the left of the straight line, or to the right if negative.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(length, label = "Bow", range = [-1000.0, 1000.0], step = 0.1, default = 0.0)]
    pub bulge: Milli,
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
    #[tsify(optional)]
    #[field(default = Vec::new())]
    pub indoor_paint: Vec<WallPaint>,
    /// A band along the foot of its outer face.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(material)]
    pub trim: Option<Material>,
    /// What dresses its outside corners, in the trim's material.
    #[field(choices = Corners::VARIANTS, default = Corners::None)]
    pub corners: Corners,
    /// A moulding along the top of its outer face.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = WallOrnament::CORNICE, default = false)]
    pub cornice: bool,
    /// A band round its outer face, under the windows.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = WallOrnament::STRING_COURSE, default = false)]
    pub string_course: bool,
    /// Timbers on its outer face.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = WallOrnament::TIMBERING, default = Timbering::None)]
    pub timbering: Timbering,
    /// A board along the foot of each face that is in a room.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = WallOrnament::SKIRTING, default = false)]
    pub skirting: bool,
    /// How it looks while it is a railing.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = RailingDesign::VARIANTS, label = "Design", default = RailingDesign::Balusters)]
    pub railing_design: RailingDesign,
    /// How it looks while it is a fence.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = FenceDesign::VARIANTS, label = "Design", default = FenceDesign::Picket)]
    pub fence_design: FenceDesign,
}

impl Wall {
    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// Its centre line.
    pub fn line(&self) -> Curve {
        Curve { a: self.from.get(), b: self.to.get(), bulge: self.bulge.get() }
    }

    /// The straight line between its ends.
    pub fn chord(&self) -> Segment {
        self.line().chord()
    }

    /// The `offset` of something that is attached this far along it.
    pub fn offset_at(&self, along: f64) -> Point {
        let line = self.line();
        if line.is_arc() { self.frame().local(line.at(along)).into() } else { V2::new(along, 0.0).into() }
    }

    /// How far along it something with this `offset` is.
    pub fn along_of(&self, offset: Point) -> f64 {
        let line = self.line();
        if line.is_arc() { line.along(self.frame().place(offset.get())) } else { offset.get().x }
    }

    /// What dresses its faces.
    pub fn ornament(&self) -> WallOrnament {
        let Self { cornice, string_course, timbering, skirting, .. } = *self;
        WallOrnament { cornice, string_course, timbering, skirting }
    }

    /// Replaces all of that.
    pub fn set_ornament(&mut self, ornament: WallOrnament) {
        WallOrnament {
            cornice: self.cornice,
            string_course: self.string_course,
            timbering: self.timbering,
            skirting: self.skirting,
        } = ornament;
    }

    /// Whether it closes rooms.
    pub fn encloses(&self) -> bool {
        self.kind == WallKind::Wall && !self.half
    }

    /// The same wall on a new line.
    pub fn along(&self, line: impl Into<Curve>) -> Self {
        let line = line.into();
        Self { from: line.a.into(), to: line.b.into(), bulge: Milli::new(line.bulge), ..self.clone() }
    }

    /// The stretch between two distances from its start, with the paint that is on that.
    pub fn part(&self, [from, to]: [f64; 2]) -> Self {
        let line = self.line();
        let mut part = self.along(self.line().stretch([from, to]));
        for coats in [&mut part.paint, &mut part.indoor_paint] {
            *coats = coats.shifted(-from, line.length(), to - from);
        }
        part
    }

    /// The height that takes it past as many storeys from another level, or with other settings. One that ends at no
    /// floor keeps its own.
    pub fn height_on(&self, level: u8, [before, after]: [&Settings; 2]) -> Milli {
        let past = |settings: &Settings, from: u8, count: u8| settings.rise_to(from + count) - settings.rise_to(from);
        let storeys = (1..=MAX_LEVEL + 1).find(|&count| past(before, self.level, count) == self.height);
        let fitted = |count: u8| Self::HEIGHT.clamp(past(after, level.min(MAX_LEVEL), count));
        storeys.filter(|_| self.encloses()).map_or(self.height, fitted)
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
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn complete(given: &mut WallPatch, current: Option<&Self>, lot: &Lot) -> Result<()> {
        let known = Self::layered(given.clone(), current.map_or_else(Self::defaults, Self::to_patch));
        let is_solid = known.kind == Some(WallKind::Wall);
        let usual_height =
            |encloses: bool, level: u8| if encloses { lot.settings().height_of(level) } else { LOW_HEIGHT };
        // A height that is still the usual one follows the kind and the level.
        if current.is_none_or(|old| old.height == usual_height(old.encloses(), old.level)) {
            given.height.get_or_insert(usual_height(is_solid && known.half == Some(false), known.level.unwrap_or(1)));
        }
        if current.is_none() {
            given.material.get_or_insert(if is_solid { Pattern::PLASTER } else { Pattern::PAINT }.plain());
        }
        Ok(())
    }

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        let line = self.line();
        if line.chord().length() < SHORTEST_WALL {
            return Err(Error::invalid("to", "the wall has no length"));
        }
        if line.turn().abs().to_degrees() > MOST_WALL_TURN {
            return Err(Error::invalid(
                "bulge",
                phrase!("one wall goes round by at most {most}°", most = MOST_WALL_TURN),
            ));
        }
        if line.circle().is_some_and(|circle| circle.radius < self.thickness.get()) {
            return Err(Error::invalid("bulge", "the curve's radius must be at least the wall's thickness"));
        }
        for (field, coats) in [("paint", &mut self.paint), ("indoorPaint", &mut self.indoor_paint)] {
            Error::unless_at_most(field, coats.len(), MOST_COATS, phrase!("stretches"))?;
            for coat in std::mem::take(coats) {
                coats.cover(coat);
            }
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("from", [self.from.get()])?;
        lot.settings().check_inside("to", [self.to.get()])?;
        lot.settings().check_inside("bulge", self.line().corners().into_iter().map(|corner| Point::from(corner).get()))
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose::standing(vec![&mut self.from, &mut self.to], &mut self.level, &mut self.base)
    }

    fn snap(&mut self, given: &WallPatch, step: f64) {
        if given.from.is_some() {
            self.from = self.from.snapped(step);
        }
        if given.to.is_some() {
            self.to = self.to.snapped(step);
        }
    }

    /// It is turned round, so that each face still looks into the same room.
    fn mirror(&mut self, _lot: &Lot) {
        std::mem::swap(&mut self.from, &mut self.to);
        let length = Milli::new(self.line().length());
        for coat in self.paint.iter_mut().chain(&mut self.indoor_paint) {
            (coat.from, coat.to) = (length - coat.to, length - coat.from);
        }
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
        self.paint.clear();
        self.indoor_paint.clear();
    }

    /// Its outer face is painted apart, since only the built house knows which face that is.
    fn dress(&mut self, look: &Look) {
        match self.kind {
            WallKind::Wall => {
                self.trim = Some(look.parts.trim);
                self.corners = look.whole.corners;
                self.set_ornament(look.parts.ornament);
            }
            WallKind::Railing => self.railing_design = look.whole.railing_design,
            WallKind::Fence => self.fence_design = look.whole.fence_design,
        }
    }

    fn frame(&self) -> Frame {
        self.chord().frame()
    }

    fn plan_corners(&self, _settings: &Settings) -> Option<Vec<V2>> {
        Some(self.line().corners())
    }

    fn is_loose(&self) -> bool {
        false
    }

    fn noun(&self) -> Option<String> {
        Some(<&str>::from(self.kind).into())
    }

    /// One that reached a floor above still does.
    fn fit_to_storeys(&mut self, before: &Settings, after: &Settings) {
        self.height = self.height_on(self.level, [before, after]);
    }
}
