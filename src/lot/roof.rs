//! Roofs of a kind, over a rectangle.

use super::json::{self, Fields, Value};
use super::{Error, Lot, Material, Milli, Point, Result, RoofKind, Settings, Spec, Storey};
use crate::geometry::{Frame, Rect, Segment, V2, gradient_of};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

pub const PITCHES: [f64; 2] = [0.1, 89.0];
pub const OVERHANGS: [f64; 2] = [0.0, 10.0];
pub const HEIGHTS: [f64; 2] = [0.001, 500.0];
pub const WALL_THICKNESSES: [f64; 2] = [0.01, 5.0];
const NARROWEST: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Front,
    Back,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Front, Self::Back, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["front", "back", "left", "right"][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// In the roof's own frame.
    pub fn outward(self) -> V2 {
        [V2::NEG_Y, V2::Y, V2::NEG_X, V2::X][self as usize]
    }

    /// This side of a rectangle, with the inside on its normal's side.
    pub fn edge(self, frame: &Frame, rect: Rect) -> Segment {
        let (corners, first) = (rect.corners(), [0, 2, 3, 1][self as usize]);
        Segment::new(frame.place(corners[first]), frame.place(corners[(first + 1) % 4]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Overhangs {
    pub front: Milli,
    pub back: Milli,
    pub left: Milli,
    pub right: Milli,
}

impl Overhangs {
    pub fn all(value: Milli) -> Self {
        Self { front: value, back: value, left: value, right: value }
    }

    /// In the order of [`Side::ALL`].
    pub fn each(&self) -> [Milli; 4] {
        [self.front, self.back, self.left, self.right]
    }

    pub fn widest(&self) -> Milli {
        self.each().into_iter().max().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Roof {
    /// "gable", "hip", "shed", "flat", "gambrel", "mansard", "half-hip", "dutch-gable", or a defined kind.
    pub kind: String,
    pub at: Point,
    pub level: u8,
    pub base: Milli,
    /// The compass bearing of the roof's front, a multiple of 45. At 0 the front is north and the right is east.
    pub yaw: Milli,
    /// The distance from the anchor to the front. The other three extents are alike.
    pub front: Milli,
    pub back: Milli,
    pub left: Milli,
    pub right: Milli,
    /// A roof has a height or a pitch, and keeps whichever it was given when it is resized.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<Milli>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pitch: Option<Milli>,
    pub overhang: Overhangs,
    /// Moves the roof up or down from its level's floor.
    pub elevation: Milli,
    /// Raises the roof on walls of this height; `height` is measured above them.
    pub knee: Milli,
    /// How far the walls rise above the slab.
    pub parapet: Milli,
    pub thickness: Milli,
    pub material: Material,
    /// Of fascia, barge boards and soffits.
    pub trim_material: Material,
    /// The sides that get a supporting wall. With a knee, all four by default.
    pub walls: Vec<Side>,
    pub wall_thickness: Milli,
    pub wall_material: Material,
    /// The kind's own numbers, such as a gambrel's `breakHeight`.
    #[tsify(type = "Record<string, number>")]
    pub parameters: BTreeMap<String, Milli>,
    /// Materials of single mesh groups, such as "slope-0" or "wall-front".
    #[tsify(type = "Record<string, Material>")]
    pub paint: BTreeMap<String, Material>,
}

impl Roof {
    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.at.get(), self.yaw.get())
    }

    pub fn extent(&self, side: Side) -> Milli {
        [self.front, self.back, self.left, self.right][side as usize]
    }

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

    pub fn rise(&self, kind: &RoofKind, settings: &Settings) -> f64 {
        let run = kind.run.length(self.rect(settings).size());
        self.pitch.map_or(self.height.unwrap_or_default().get(), |pitch| run * gradient_of(pitch.get()))
    }

    /// Moves one side out along the grid until the footprint is at least a tile across.
    pub fn keep_a_tile(&mut self, side: Side, settings: &Settings) {
        let step = settings.grid_step(self.yaw);
        let least = ((settings.tile.get() - self.extent(side.opposite()).get()) / step - 1e-3).ceil().max(0.0) * step;
        *self.extent_mut(side) = self.extent(side).max(Milli::new(least));
    }
}

impl Spec for Roof {
    const DEFAULTS: &str = r#"{
        "base": 0, "yaw": 0, "front": 3, "back": 3, "left": 3, "right": 3, "height": 3, "elevation": 0, "knee": 0,
        "thickness": 0.15, "material": "shingle", "trimMaterial": "paint", "wallThickness": 0.2,
        "wallMaterial": "plaster", "paint": {}
    }"#;

    fn expand(given: &mut Fields, current: Option<&Self>, lot: &Lot) -> Result<()> {
        let name: Option<String> = json::peek(given, "kind")?;
        let kind = lot.roof_kind(json::required(name.as_ref().or(current.map(|roof| &roof.kind)), "kind")?)?;
        let old = current.map(|roof| Ok((roof, lot.roof_kind(&roof.kind)?))).transpose()?;

        let (height, pitch) = (json::peek::<Milli>(given, "height")?, json::peek::<Milli>(given, "pitch")?);
        if height.is_some() && pitch.is_some() {
            return Err(Error::invalid("pitch", "give a height or a pitch, not both"));
        } else if height.or(pitch).is_some() {
            given.insert(if height.is_some() { "pitch" } else { "height" }.into(), Value::Null);
        }

        // What still has its kind's default follows the kind and the knee.
        let knee = json::peek(given, "knee")?.or(current.map(|roof| roof.knee)).unwrap_or_default();
        if old.is_none_or(|(roof, kind)| roof.walls == kind.walls_with(roof.knee)) {
            json::or_default(given, "walls", kind.walls_with(knee));
        }
        if old.is_none_or(|(roof, kind)| roof.parapet == kind.parapet) {
            json::or_default(given, "parapet", kind.parapet);
        }
        let overhang = match old.filter(|(roof, kind)| roof.overhang != Overhangs::all(kind.overhang)) {
            Some((roof, _)) if kind.has_one_overhang() => Overhangs::all(roof.overhang.widest()),
            Some((roof, _)) => roof.overhang,
            None => Overhangs::all(kind.overhang),
        };
        let overhang =
            expand_overhang(given.remove("overhang"), overhang, kind).map_err(|error| error.at("overhang"))?;
        given.insert("overhang".into(), json::to_value(&overhang));

        let kept = current.filter(|roof| roof.kind == kind.name).map(|roof| &roof.parameters);
        let mut parameters = kind.parameters.clone();
        parameters.extend(
            kept.into_iter()
                .flatten()
                .filter(|(name, _)| kind.parameters.contains_key(*name))
                .map(|(name, value)| (name.clone(), *value)),
        );
        parameters.extend(json::peek::<BTreeMap<String, Milli>>(given, "parameters")?.unwrap_or_default());
        given.insert("parameters".into(), json::to_value(&parameters));
        Ok(())
    }

    fn settle(&mut self, lot: &Lot) -> Result<()> {
        self.storey().check()?;
        self.yaw.check_eighth_turn("yaw")?;
        self.yaw = self.yaw.as_bearing();
        for side in Side::ALL {
            self.extent(side).check(side.name(), [0.0, 10_000.0])?;
            if (self.extent(side) + self.extent(side.opposite())).get() < NARROWEST {
                let reason =
                    format!("{} and {} must add up to at least {NARROWEST} m", side.name(), side.opposite().name());
                return Err(Error::invalid(side.name(), reason));
            }
        }
        self.height.map_or(Ok(()), |height| height.check("height", HEIGHTS))?;
        self.pitch.map_or(Ok(()), |pitch| pitch.check("pitch", PITCHES))?;
        self.parapet.check("parapet", [0.0, 10.0])?;
        self.walls.sort();
        self.walls.dedup();
        lot.roof_kind(&self.kind)?.check_parameters(&self.parameters)?;
        check_build([self.elevation, self.knee, self.thickness, self.wall_thickness])
    }

    fn corners(&self, lot: &Lot) -> Vec<V2> {
        self.frame().ring(self.rect(lot.settings()))
    }

    fn points_mut(&mut self) -> Vec<&mut Point> {
        vec![&mut self.at]
    }
}

/// An overhang is given as one number, or as the sides that change.
fn expand_overhang(given: Option<Value>, before: Overhangs, kind: &RoofKind) -> Result<Overhangs> {
    let checked =
        |value: &Value| json::read::<Milli>(value).and_then(|width| width.check("", OVERHANGS).map(|()| width));
    let sides = match given {
        None => return Ok(before),
        Some(Value::Object(sides)) => sides,
        Some(number) => return checked(&number).map(Overhangs::all),
    };
    let widths =
        sides.iter().map(|(side, value)| checked(value).map_err(|error| error.at(side))).collect::<Result<Vec<_>>>()?;
    let overhang = json::read_fields(json::merged(json::to_fields(&before), sides))?;
    match widths.first().filter(|_| kind.has_one_overhang()) {
        Some(first) if widths.iter().all(|width| width == first) => Ok(Overhangs::all(*first)),
        Some(_) => Err(Error::invalid("", format!("a {} roof has one overhang all round", kind.name))),
        None => Ok(overhang),
    }
}

pub(super) fn check_build([elevation, knee, thickness, wall_thickness]: [Milli; 4]) -> Result<()> {
    elevation.check("elevation", [-100.0, 100.0])?;
    knee.check("knee", [0.0, 100.0])?;
    thickness.check("thickness", [0.001, 5.0])?;
    wall_thickness.check("wallThickness", WALL_THICKNESSES)
}
