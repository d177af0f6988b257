//! Stairs and porch steps.

use crate::geometry::{Curve, Frame, Rect, Ring, V2, heading};
use crate::lot::{
    BASE, Declared, Hand, LEVEL, Look, Lot, Material, Milli, Occupancy, Patchable, Pattern, Placeable, Point, Pose,
    RailingDesign, Result, RoomMark, Settings, Standing, Storey, is_usual,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// The depth of a tread.
pub const TREAD: f64 = 0.25;
/// The most that one step climbs.
pub const STEEPEST_RISER: f64 = 0.19;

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
    /// It winds round a pole, and ends in a landing that is open on its outer side.
    Spiral,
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
    /// How far above its level's floor it starts, as in a room that is raised or sunk.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = RoomMark::ELEVATION, label = "Elevation", default = 0.0)]
    pub elevation: Milli,
    /// The compass bearing in which the first flight climbs, a multiple of 45.
    #[field(angle, step = 45.0, default = 0.0)]
    pub yaw: Milli,
    /// Of a flight.
    #[field(length, range = [0.4, 20.0], default = 1.0)]
    pub width: Milli,
    /// The way that it turns at its landing, or winds.
    #[field(choices = Hand::VARIANTS, default = Hand::Right)]
    pub turn: Hand,
    /// How far it climbs, for steps up to a porch.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(length, range = [0.05, 30.0], usual = "It reaches the next level")]
    pub height: Option<Milli>,
    /// Whether it has a railing on each side.
    #[field(flag, default = true)]
    pub railing: bool,
    /// What that railing looks like.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = RailingDesign::VARIANTS, label = "Railing design", default = RailingDesign::Balusters)]
    pub railing_design: RailingDesign,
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

/// The plan of spiral stairs. Places round it are counted in treads from the bottom step's edge.
#[derive(Clone, Copy, Debug)]
pub struct Spiral {
    /// The middle of its pole.
    pub centre: V2,
    /// To the outer ends of its treads.
    pub radius: f64,
    /// With the landing, which is the last.
    pub treads: u32,
    /// The bearing of the bottom step's edge from the pole.
    start: f64,
    /// How far each tread turns, in degrees clockwise.
    step: f64,
}

impl Spiral {
    /// The radius of its pole.
    pub const POLE: f64 = 0.06;
    /// The landing is as wide as this many treads.
    const LANDING: f64 = 3.0;

    /// The point this many treads round, and this far from the centre.
    pub fn point(&self, place: f64, radius: f64) -> V2 {
        self.centre + heading(self.start + self.step * place) * radius
    }

    /// The arc between two places, which are less than a whole turn apart.
    pub fn arc(&self, [from, to]: [f64; 2], radius: f64) -> Curve {
        let chord = crate::geometry::Segment::new(self.point(from, radius), self.point(to, radius));
        Curve::turning(chord, (self.step * (to - from)).to_radians())
    }

    /// Where the tread with this index starts and ends.
    pub fn span(&self, index: u32) -> [f64; 2] {
        let start = f64::from(index);
        [start, start + if index + 1 == self.treads { Self::LANDING } else { 1.0 }]
    }

    /// The plan of what lies between two places, out to a radius.
    pub fn wedge(&self, span: [f64; 2], radius: f64) -> Ring {
        [vec![self.centre], self.arc(span, radius).corners()].concat()
    }

    /// The plan of all its treads, out to a radius. Most of a turn counts as all of it.
    pub fn outline(&self, radius: f64) -> Ring {
        let end = self.span(self.treads - 1)[1];
        if (end * self.step).abs() < 300.0 {
            return self.wedge([0.0, end], radius);
        }
        let half_turn = 180.0 / self.step.abs();
        let halves = [0.0, half_turn].map(|from| self.arc([from, from + half_turn], radius).corners());
        [&halves[0][1..], &halves[1][1..]].concat()
    }
}

impl Stairs {
    /// None for any other kind.
    pub fn spiral(&self, settings: &Settings) -> Option<Spiral> {
        /// People walk this share of the way out, so that is where a tread has its full depth.
        const WALKING_LINE: f64 = 0.675;
        /// In degrees. A whole turn must rise enough for a head.
        const SHARPEST_STEP: f64 = 25.0;
        let (radius, hand) = (self.width.get() + Spiral::POLE, self.turn.sign());
        let start = self.yaw.get() - 90.0 * hand;
        (self.kind == StairsKind::Spiral).then(|| Spiral {
            centre: self.at.get() - heading(start) * (radius - self.width.get() / 2.0),
            radius,
            treads: self.treads(settings),
            start,
            step: hand * (TREAD / (WALKING_LINE * radius)).to_degrees().min(SHARPEST_STEP),
        })
    }

    /// The plan of each flight and landing, or of a whole spiral, with every side moved outward.
    pub fn outlines(&self, settings: &Settings, outward: f64) -> Vec<Ring> {
        if let Some(spiral) = self.spiral(settings) {
            return vec![spiral.outline(spiral.radius + outward)];
        }
        let flights = self.flights(settings).into_iter().filter(|flight| flight.treads > 0);
        flights.map(|flight| flight.frame.ring(flight.rect.grown(outward))).collect()
    }

    /// The plan of each tread from the bottom up. A landing is one.
    pub fn tread_outlines(&self, settings: &Settings) -> Vec<Ring> {
        if let Some(spiral) = self.spiral(settings) {
            return (0..spiral.treads).map(|index| spiral.wedge(spiral.span(index), spiral.radius)).collect();
        }
        let mut outlines = Vec::new();
        for Flight { frame, rect: Rect { min, max }, treads, .. } in self.flights(settings) {
            let edge = |tread: u32| max.y + (min.y - max.y) * f64::from(tread) / f64::from(treads);
            outlines
                .extend((0..treads).map(|tread| frame.ring(Rect::new([min.x, max.x], [edge(tread), edge(tread + 1)]))));
        }
        outlines
    }

    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The corners of its flights and its landing.
    pub fn corners(&self, settings: &Settings) -> Vec<V2> {
        self.outlines(settings, 0.0).concat()
    }

    /// How far it climbs.
    pub fn rise(&self, settings: &Settings) -> f64 {
        let to_next_level = Self::HEIGHT.clamp(settings.height_of(self.level) - self.elevation);
        self.height.unwrap_or(to_next_level).get()
    }

    /// The height of the floor that it starts from.
    pub fn foot(&self, settings: &Settings) -> f64 {
        settings.floor(Storey { level: self.level, base: self.base + self.elevation })
    }

    /// The last tread is level with the floor that the stairs reach.
    pub fn treads(&self, settings: &Settings) -> u32 {
        let least = if self.kind == StairsKind::Straight { 1 } else { 3 };
        ((self.rise(settings) / STEEPEST_RISER).ceil() as u32).max(least)
    }

    /// From the bottom up, with any landing. A spiral has none.
    pub fn flights(&self, settings: &Settings) -> Vec<Flight> {
        let start = Frame::new(self.at.get(), self.yaw.get());
        let width = self.width.get();
        let count = self.treads(settings);
        let run = |frame, first, treads: u32| Flight {
            frame,
            rect: Rect::new([-width / 2.0, width / 2.0], [-TREAD * f64::from(treads), 0.0]),
            first,
            treads,
        };
        match self.kind {
            StairsKind::Straight => return vec![run(start, 1, count)],
            StairsKind::Spiral => return Vec::new(),
            StairsKind::L | StairsKind::U => {}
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

impl Placeable for Stairs {
    const OCCUPANCY: Occupancy = Occupancy::Solid;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        self.yaw.check_eighth_turn("yaw")?;
        self.yaw = self.yaw.as_bearing();
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        lot.settings().check_inside("at", self.corners(lot.settings()))
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose { yaw: Some(&mut self.yaw), ..Pose::standing(vec![&mut self.at], &mut self.level, &mut self.base) }
    }

    fn snap(&mut self, given: &StairsPatch, step: f64) {
        if given.at.is_some() {
            self.pose().snap(step);
        }
    }

    fn mirror(&mut self, _lot: &Lot) {
        self.turn = self.turn.opposite();
    }

    fn paint(&mut self, material: Material) {
        self.material = material;
    }

    fn dress(&mut self, look: &Look) {
        self.railing_design = look.whole.railing_design;
    }

    fn plan_corners(&self, settings: &Settings) -> Option<Vec<V2>> {
        Some(self.corners(settings))
    }

    fn elevation_mut(&mut self) -> Option<&mut Milli> {
        Some(&mut self.elevation)
    }
}
