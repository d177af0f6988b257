//! Roofs of a kind, over a rectangle.

use crate::geometry::{Frame, Rect, V2, gradient_of, pitch_of};
use crate::lot::{
    Accepts, BASE, BargeBoards, Code, Declared, Eaves, Error, Extents, Filler, GivenOverhang, GroupPaint, Key, LEVEL,
    Look, Lot, Material, Milli, Occupancy, Overhangs, Patchable, Pattern, Placeable, Point, Pose, Reference, Result,
    RoofFinish, RoofKind, RoofOrnament, Settings, Side, Standing, Storey, Wall, has_ornament, is_usual, json, phrase,
    step_along,
};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// The range of a slope's pitch.
pub const PITCHES: [f64; 2] = [0.1, 89.0];
/// The range of a roof's width and of its depth.
pub const SPANS: [f64; 2] = [0.1, EXTENTS[1]];
const EXTENTS: [f64; 2] = [0.0, 10_000.0];
pub(super) const USUAL_SLAB: f64 = 0.15;
pub(super) const USUAL_WALL: f64 = 0.2;

/// A roof of a kind, such as a gable, over a rectangle round its anchor.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct Roof {
    /// "gable", "hip", "shed", "flat", "gambrel", "mansard", "half-hip", "dutch-gable", "conical", "dome", "barrel",
    /// or a defined kind.
    pub kind: String,
    /// Its anchor, which it turns about.
    #[field(point, label = "Position")]
    pub at: Point,
    /// The level whose floor it stands on, which is one above the walls that carry it.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor, which lets a house stand on a hill.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// The compass bearing of the roof's front, a multiple of 45. At 0 the front is north and the right is east.
    #[field(angle, step = 45.0, default = 0.0)]
    pub yaw: Milli,
    /// From the anchor to the front.
    #[field(length, range = EXTENTS, step = 0.5, default = 3.0)]
    pub front: Milli,
    /// From the anchor to the back.
    #[field(length, range = EXTENTS, step = 0.5, default = 3.0)]
    pub back: Milli,
    /// From the anchor to the left side.
    #[field(length, range = EXTENTS, step = 0.5, default = 3.0)]
    pub left: Milli,
    /// From the anchor to the right side.
    #[field(length, range = EXTENTS, step = 0.5, default = 3.0)]
    pub right: Milli,
    /// Above its knee walls. A roof has a height or a pitch, and keeps whichever it was given when it is resized.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(length, range = [0.001, 500.0], step = 0.1, default = 3.0)]
    pub height: Option<Milli>,
    /// Of its slopes, in place of a height.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(angle, range = PITCHES)]
    pub pitch: Option<Milli>,
    /// Bends its slopes: from -1, hollow as a pagoda's, to 1, rounded. Below 0 it draws a dome to a point.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(number, range = [-1.0, 1.0], step = 0.1, default = 0.0)]
    pub curve: Milli,
    /// Sweeps its eaves outward, from 0 to 1.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(number, range = [0.0, 1.0], step = 0.1, default = 0.0)]
    pub flare: Milli,
    /// How far the eaves reach past the footprint. It is given as one number, or by side.
    #[field(length, range = [0.0, 10.0], given = GivenOverhang, usual = "The kind's")]
    pub overhang: Overhangs,
    /// Moves the roof up or down from its level's floor.
    #[field(length, range = [-100.0, 100.0], step = 0.1, default = 0.0)]
    pub elevation: Milli,
    /// Raises the roof on walls of this height.
    #[field(length, label = "Knee wall", range = [0.0, 100.0], step = 0.1, default = 0.0)]
    pub knee: Milli,
    /// How far the walls rise above the slab.
    #[field(length, range = [0.0, 10.0], usual = "The kind's")]
    pub parapet: Milli,
    /// Of the slab, measured upright.
    #[field(length, range = [0.001, 5.0], step = 0.01, default = USUAL_SLAB)]
    pub thickness: Milli,
    /// Of the slopes.
    #[field(material, default = Pattern::SHINGLE)]
    pub material: Material,
    /// Of fascia, barge boards and soffits.
    #[field(material, label = "Trim", default = Pattern::PAINT)]
    pub trim_material: Material,
    /// The sides that get a supporting wall.
    #[field(usual = "The kind's, or all four with a knee")]
    pub walls: Vec<Side>,
    /// Of the supporting walls.
    #[field(like = Wall::THICKNESS, label = "Wall thickness", default = USUAL_WALL)]
    pub wall_thickness: Milli,
    /// Of the supporting walls.
    #[field(material, default = Pattern::PLASTER)]
    pub wall_material: Material,
    /// The kind's own numbers, such as a gambrel's `breakHeight`. Each is from 0.05 to 0.95.
    #[tsify(type = "Record<string, number>")]
    #[field(usual = "The kind's")]
    pub parameters: BTreeMap<String, Milli>,
    /// Materials of single mesh groups, such as "slope-0" or "wall-front".
    #[tsify(type = "Record<string, Material>")]
    #[field(default = GroupPaint::new())]
    pub paint: GroupPaint,
    /// A gutter on every free eave, with downpipes.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = RoofOrnament::GUTTERS, default = false)]
    pub gutters: bool,
    /// How the overhangs are finished underneath.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = RoofOrnament::EAVES, default = Eaves::Plain)]
    pub eaves: Eaves,
    /// Brackets from the walls to the overhangs.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = RoofOrnament::BRACKETS, default = false)]
    pub brackets: bool,
    /// The boards along the sloping edges of its gables.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = RoofOrnament::BARGE_BOARDS, default = BargeBoards::Plain)]
    pub barge_boards: BargeBoards,
    /// A spike on each peak, and on each free end of a ridge.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = RoofOrnament::FINIALS, default = false)]
    pub finials: bool,
    /// Ironwork along its ridges.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = RoofOrnament::CRESTING, default = false)]
    pub cresting: bool,
}

has_ornament!(Roof);

impl From<Extents> for RoofPatch {
    fn from(Extents { front, back, left, right }: Extents) -> Self {
        Self { front, back, left, right, ..Self::default() }
    }
}

/// How steep a roof is. It stores only one of the two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct RoofRise {
    /// Above its knee walls.
    pub height: Milli,
    /// In degrees.
    pub pitch: Milli,
}

impl Roof {
    /// Its materials, to change.
    pub fn finish(&mut self) -> RoofFinish<'_> {
        let Self { material, trim_material, wall_material, paint, .. } = self;
        RoofFinish { material, trim_material, wall_material, paint }
    }

    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The corners of its footprint.
    pub fn corners(&self, settings: &Settings) -> Vec<V2> {
        self.frame().ring(self.rect(settings))
    }

    /// Both its height and its pitch.
    pub fn height_and_pitch(&self, lot: &Lot) -> Result<RoofRise> {
        let (kind, settings) = (lot.roof_kind(&self.kind)?, lot.settings());
        let height = self.rise(kind, settings);
        let run = kind.run.length(self.rect(settings).size());
        Ok(RoofRise { height: Milli::new(height), pitch: Milli::new(pitch_of(height / run)) })
    }

    /// Its own axes, from its anchor.
    pub fn frame(&self) -> Frame {
        Frame::new(self.at.get(), self.yaw.get())
    }

    /// From the anchor to one side.
    pub fn extent(&self, side: Side) -> Milli {
        [self.front, self.back, self.left, self.right][side as usize]
    }

    /// As [`Self::extent`], to change.
    pub fn extent_mut(&mut self, side: Side) -> &mut Milli {
        match side {
            Side::Front => &mut self.front,
            Side::Back => &mut self.back,
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }

    /// The footprint in the roof's frame. An extent that was rounded from a grid diagonal is taken as exact.
    pub fn rect(&self, settings: &Settings) -> Rect {
        let step = settings.grid_step(self.yaw);
        let [front, back, left, right] = Side::ALL.map(|side| {
            let extent = self.extent(side);
            if extent.snapped(step) == extent { (extent.get() / step).round() * step } else { extent.get() }
        });
        Rect::new([-left, right], [-front, back])
    }

    /// Its height above its knee walls, whether it stores that or a pitch.
    pub fn rise(&self, kind: &RoofKind, settings: &Settings) -> f64 {
        let run = kind.run.length(self.rect(settings).size());
        self.pitch.map_or(self.height.unwrap_or_default().get(), |pitch| run * gradient_of(pitch.get()))
    }

    /// Moves one side out along the grid until the footprint is at least a step across.
    fn keep_a_step(&mut self, side: Side, grid: f64) {
        let step = step_along(grid, self.yaw);
        let least = ((grid.max(SPANS[0]) - self.extent(side.opposite()).get()) / step - 1e-3).ceil().max(0.0) * step;
        *self.extent_mut(side) = self.extent(side).max(Milli::new(least));
    }
}

impl Placeable for Roof {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn complete(given: &mut RoofPatch, current: Option<&Self>, lot: &Lot) -> Result<()> {
        let kind = lot.roof_kind(json::required(given.kind.as_ref().or(current.map(|roof| &roof.kind)), "kind")?)?;
        let old = current.map(|roof| lot.roof_kind(&roof.kind).map(|kind| (roof, kind))).transpose()?;
        complete_rise(given)?;

        // What still has its kind's default follows the kind and the knee.
        let knee = given.knee.or(current.map(|roof| roof.knee)).unwrap_or_default();
        if old.is_none_or(|(roof, kind)| roof.walls == kind.walls_with(roof.knee)) {
            given.walls.get_or_insert(kind.walls_with(knee));
        }
        if old.is_none_or(|(roof, kind)| roof.parapet == kind.parapet) {
            given.parapet.get_or_insert(kind.parapet);
        }
        let mut overhang = match old.filter(|(roof, kind)| roof.overhang != Overhangs::all(kind.overhang)) {
            Some((roof, _)) if kind.has_one_overhang() => Overhangs::all(roof.overhang.widest()),
            Some((roof, _)) => roof.overhang,
            None => Overhangs::all(kind.overhang),
        };
        if let Some(change) = &given.overhang {
            overhang = changed_overhang(overhang, change, kind)?;
        }
        given.overhang = Some(overhang.offer());

        let mut parameters = kind.parameters.clone();
        if let Some(roof) = current.filter(|roof| roof.kind == kind.name) {
            parameters
                .extend(roof.parameters.clone().into_iter().filter(|(name, _)| kind.parameters.contains_key(name)));
        }
        parameters.extend(given.parameters.take().unwrap_or_default());
        given.parameters = Some(parameters);
        Ok(())
    }

    fn settle(&mut self, lot: &Lot) -> Result<()> {
        self.yaw.check_eighth_turn("yaw")?;
        self.yaw = self.yaw.as_bearing();
        for side in [Side::Front, Side::Left] {
            let [narrowest, _] = SPANS;
            if (self.extent(side) + self.extent(side.opposite())).get() < narrowest {
                let least = Filler::Length(narrowest);
                let reason = match side {
                    Side::Front | Side::Back => phrase!("front and back must add up to at least {least}", least),
                    Side::Left | Side::Right => phrase!("left and right must add up to at least {least}", least),
                };
                return Err(Error::invalid(side.name(), reason));
            }
        }
        self.walls.sort();
        self.walls.dedup();
        lot.roof_kind(&self.kind)?.check_parameters(&self.parameters)
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        check_roof_level(self.level)?;
        lot.settings().check_inside("at", self.corners(lot.settings()))
    }

    fn pose(&mut self) -> Pose<'_> {
        Pose { yaw: Some(&mut self.yaw), ..Pose::standing(vec![&mut self.at], &mut self.level, &mut self.base) }
    }

    fn snap(&mut self, given: &RoofPatch, step: f64) {
        if given.at.is_some() {
            self.pose().snap(step);
        }
        let sides = Extents { front: given.front, back: given.back, left: given.left, right: given.right };
        for (side, _) in sides.given() {
            *self.extent_mut(side) = self.extent(side).snapped(step_along(step, self.yaw));
        }
        for (side, _) in sides.given() {
            self.keep_a_step(side, step);
        }
    }

    fn mirror(&mut self, lot: &Lot) {
        if let Ok(kind) = lot.roof_kind(&self.kind) {
            self.swap_sides(kind);
        }
    }

    fn paint(&mut self, material: Material) {
        self.finish().paint_slopes(material);
    }

    fn group_paint(&self) -> Option<&GroupPaint> {
        Some(&self.paint)
    }

    fn group_paint_mut(&mut self) -> Option<&mut GroupPaint> {
        Some(&mut self.paint)
    }

    fn dress(&mut self, look: &Look) {
        self.finish().dress(look);
        self.set_ornament(look.whole.roof.ornament);
    }

    fn frame(&self) -> Frame {
        Self::frame(self)
    }

    fn plan_corners(&self, settings: &Settings) -> Option<Vec<V2>> {
        Some(self.corners(settings))
    }

    fn is_loose(&self) -> bool {
        false
    }

    fn noun(&self) -> Option<String> {
        Some(format!("{} roof", self.kind))
    }

    fn references(&mut self) -> Vec<Reference<'_>> {
        vec![Reference { name: &mut self.kind, key: Key::RoofKind }]
    }
}

pub(super) fn check_roof_level(level: u8) -> Result<()> {
    if level == 0 {
        return Err(Error::new(Code::Basement, "a roof cannot go in the basement").at("level"));
    }
    Ok(())
}

/// Giving a height drops the pitch, and the other way round.
fn complete_rise(given: &mut RoofPatch) -> Result<()> {
    match (given.height, given.pitch) {
        (Some(None), _) => return Err(Error::invalid("height", "must be a number; give a pitch to drop it")),
        (_, Some(None)) => return Err(Error::invalid("pitch", "must be a number; give a height to drop it")),
        (Some(_), Some(_)) => return Err(Error::invalid("pitch", "give a height or a pitch, not both")),
        (Some(_), None) => given.pitch = Some(None),
        (None, Some(_)) => given.height = Some(None),
        (None, None) => {}
    }
    Ok(())
}

fn changed_overhang(before: Overhangs, given: &GivenOverhang, kind: &RoofKind) -> Result<Overhangs> {
    let sides = match given {
        GivenOverhang::All(width) => return Roof::OVERHANG.check(width).map(|()| Overhangs::all(*width)),
        GivenOverhang::Sides(sides) => sides,
    };
    for (side, width) in sides.given() {
        Roof::OVERHANG.check(&width).map_err(|error| error.with_field(Some(side.name())).at("overhang"))?;
    }
    let Some((_, first)) = sides.given().next().filter(|_| kind.has_one_overhang()) else {
        return Ok(before.with(given));
    };
    if sides.given().any(|(_, width)| width != first) {
        return Err(Error::invalid(
            "overhang",
            phrase!("a {kind} roof has one overhang all round", kind = kind.name.as_str()),
        ));
    }
    Ok(Overhangs::all(first))
}
