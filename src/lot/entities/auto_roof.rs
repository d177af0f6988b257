//! Roofs over any outline.

use super::roof::{USUAL_SLAB, USUAL_WALL, check_roof_level};
use crate::geometry::{V2, outline};
use crate::lot::{
    BASE, BargeBoards, Declared, Eaves, Error, GroupPaint, LEVEL, Look, Lot, Material, Milli, Occupancy, Patchable,
    Pattern, Placeable, Point, Pose, Result, Roof, RoofFinish, RoofOrnament, RoofSection, Settings, Standing, Storey,
    has_ornament, is_usual, phrase, rings_of,
};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use tsify::Tsify;

/// A fixed outline; or a point in a room on the level below, whose building the roof follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Over {
    /// The outer ring, then any holes.
    Rings(#[tsify(type = "Rings")] Vec<Vec<Point>>),
    /// A point in one of the building's rooms.
    BuildingAt(Point),
}

/// How an auto roof's slopes are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AutoRoofShape {
    /// A slope from every edge that is not a gable, up to ridges.
    #[default]
    Ridged,
    /// One slope over the whole outline.
    Shed,
    /// A slope from every edge to one point. The steepest has the roof's pitch.
    Pyramid,
    /// Two slopes from one straight ridge over the whole outline.
    Gable,
    /// A pyramid on an outline that is round. On any other, a cone stands on a flat roof.
    Conical,
}

/// How the edge nearest to `at` differs from the rest of an auto roof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared)]
#[serde(deny_unknown_fields)]
pub struct RoofEdge {
    /// A point on or near the edge.
    #[field(point)]
    pub at: Point,
    /// An upright wall in place of a slope.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(flag)]
    pub gable: Option<bool>,
    /// Of its slope.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(like = Roof::PITCH, usual = "The roof's")]
    pub pitch: Option<Milli>,
    /// Its wing has been opened or removed. It has no effect until an edge passes through `at` again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub waiting: bool,
}

/// A roof with a slope rising from every edge of an outline.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase")]
#[stands_on(Storey)]
pub struct AutoRoof {
    /// Its outline, or the building that it follows.
    pub over: Over,
    /// The level whose floor it stands on, which is one above the walls that carry it.
    #[field(like = LEVEL)]
    pub level: u8,
    /// The height of its house's ground floor, which lets a house stand on a hill.
    #[field(like = BASE, default = 0.0)]
    pub base: Milli,
    /// How its slopes are laid out. Only a ridged roof heeds `edges`.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = AutoRoofShape::VARIANTS, default = AutoRoofShape::Ridged)]
    pub shape: AutoRoofShape,
    /// The compass bearing downhill of a shed, or of one half of a gable.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(angle, label = "Faces", range = [-360.0, 360.0], step = 45.0, usual = "Toward its longest edge")]
    pub direction: Option<Milli>,
    /// Of its slopes. 0 makes it flat.
    #[field(like = Roof::PITCH, or_zero, default = 35.0)]
    pub pitch: Milli,
    /// The profile of its slopes. Unless they are straight, `pitch` is that from the eave to the top.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(choices = RoofSection::VARIANTS, label = "Profile", default = RoofSection::Straight)]
    pub section: RoofSection,
    /// Cuts the top of each gable off with a small hip.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(flag, label = "Half hips", default = false)]
    pub half_hips: bool,
    /// Bends its slopes: from -1, hollow as a pagoda's, to 1, rounded. Below 0 it draws a dome to a point.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = Roof::CURVE, default = 0.0)]
    pub curve: Milli,
    /// Sweeps its eaves outward, from 0 to 1.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(like = Roof::FLARE, default = 0.0)]
    pub flare: Milli,
    /// How far the eaves reach past the outline.
    #[field(like = Roof::OVERHANG, default = 0.5)]
    pub overhang: Milli,
    /// The edges that are gables, or that have a pitch of their own.
    #[field(default = Vec::new())]
    pub edges: Vec<RoofEdge>,
    /// Moves the roof up or down from its level's floor.
    #[field(like = Roof::ELEVATION, default = 0.0)]
    pub elevation: Milli,
    /// Raises the roof on walls of this height.
    #[field(like = Roof::KNEE, default = 0.0)]
    pub knee: Milli,
    /// How far the walls rise above the slab.
    #[field(like = Roof::PARAPET, default = 0.0)]
    pub parapet: Milli,
    /// Of the slab, measured upright.
    #[field(like = Roof::THICKNESS, default = USUAL_SLAB)]
    pub thickness: Milli,
    /// Of the slopes.
    #[field(material, default = Pattern::SHINGLE)]
    pub material: Material,
    /// Of fascia, barge boards and soffits.
    #[field(material, label = "Trim", default = Pattern::PAINT)]
    pub trim_material: Material,
    /// It has no supporting walls and closes no room, as over a porch. It stops at any room that it runs into.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(flag, label = "Open sides", default = false)]
    pub open: bool,
    /// The walls that it follows are not quite straight, so it passes over their kinks of up to 8 cm.
    #[serde(skip_serializing_if = "is_usual")]
    #[tsify(optional)]
    #[field(default = false)]
    pub surveyed: bool,
    /// Of the supporting walls.
    #[field(like = Roof::WALL_THICKNESS, default = USUAL_WALL)]
    pub wall_thickness: Milli,
    /// Of the supporting walls.
    #[field(material, default = Pattern::PLASTER)]
    pub wall_material: Material,
    /// Materials of single mesh groups, such as "slope-0".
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

has_ornament!(AutoRoof);

impl AutoRoof {
    /// Its materials, to change.
    pub fn finish(&mut self) -> RoofFinish<'_> {
        let Self { material, trim_material, wall_material, paint, .. } = self;
        RoofFinish { material, trim_material, wall_material, paint }
    }

    /// The storey that it stands on.
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    /// The corners of its own outline, or the point in the building that it follows.
    pub fn corners(&self) -> Vec<V2> {
        match &self.over {
            Over::Rings(rings) => rings.iter().flatten().map(|point| point.get()).collect(),
            Over::BuildingAt(point) => vec![point.get()],
        }
    }
}

impl Placeable for AutoRoof {
    const OCCUPANCY: Occupancy = Occupancy::Free;

    fn settle(&mut self, _lot: &Lot) -> Result<()> {
        if let Over::Rings(rings) = &self.over {
            rings_of(rings).map_err(|error| error.at("over.rings"))?;
        }
        self.direction = self.direction.map(Milli::as_bearing);
        Error::unless_at_most("edges", self.edges.len(), outline::MAX_CORNERS, phrase!("edges"))?;
        for (index, edge) in self.edges.iter().enumerate() {
            edge.check_ranges().map_err(|error| error.at(&format!("edges[{index}]")))?;
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing::Storey(self.storey())
    }

    fn check_place(&self, lot: &Lot) -> Result<()> {
        check_roof_level(self.level)?;
        lot.settings().check_inside("over", self.corners())
    }

    fn pose(&mut self) -> Pose<'_> {
        let mut points: Vec<&mut Point> = self.edges.iter_mut().map(|edge| &mut edge.at).collect();
        match &mut self.over {
            Over::Rings(rings) => points.extend(rings.iter_mut().flatten()),
            Over::BuildingAt(point) => points.push(point),
        }
        Pose { yaw: self.direction.as_mut(), ..Pose::standing(points, &mut self.level, &mut self.base) }
    }

    /// A point in a building stays, since a grid corner may lie on a wall.
    fn snap(&mut self, given: &AutoRoofPatch, step: f64) {
        if let Some(Over::Rings(_)) = given.over {
            self.pose().snap(step);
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

    fn is_loose(&self) -> bool {
        false
    }

    /// A porch's roof stays as far under the floor above.
    fn fit_to_storeys(&mut self, before: &Settings, after: &Settings) {
        if self.open && 2 * self.elevation.0 > before.height_of(self.level).0 {
            self.elevation = self.elevation + after.height_of(self.level) - before.height_of(self.level);
        }
    }
}
