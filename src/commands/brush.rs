//! A ground brush, and what one step of it does to the heights.

use super::Draft;
use crate::construct::tiles::TileShape;
use crate::geometry::{Frame, Rect, V2};
use crate::lot::{CHUNK, Chunk, ChunkAt, Error, Key, MAX_HEIGHT, Milli, Result, json};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    Raise,
    Lower,
    Smooth,
    Flatten,
    Stamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum BrushShape {
    #[default]
    Round,
    Square,
    Diamond,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MaskTurn {
    #[default]
    Fixed,
    Along,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MaskName {
    Rocky,
    Ridge,
    Crater,
    Dunes,
}

/// Values from 0 to 1, row by row from the north.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct GreyImage {
    pub width: u32,
    pub height: u32,
    #[tsify(type = "ArrayLike<number>")]
    pub values: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Mask {
    Named(MaskName),
    Image(GreyImage),
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        json::read_by(deserializer, |value| {
            if value.is_object() { json::read(value).map(Self::Image) } else { json::read(value).map(Self::Named) }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Brush {
    pub operation: Operation,
    pub radius: Milli,
    /// Metres moved per step at the brush's centre.
    pub strength: Milli,
    /// Steps per second (default 30), or with `spacing` one step per that fraction of the radius travelled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<Milli>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spacing: Option<Milli>,
    /// Steps by distance at the default spacing of 0.25.
    #[serde(default)]
    pub by_distance: bool,
    /// The share of the radius over which the strength fades, 1 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub falloff: Option<Milli>,
    #[serde(default)]
    pub shape: BrushShape,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<Mask>,
    /// The mask's base angle, clockwise.
    #[serde(default)]
    pub angle: Milli,
    #[serde(default)]
    pub turn: MaskTurn,
    /// How far a random turn goes either way, 180 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub angle_range: Option<Milli>,
    #[serde(default)]
    pub seed: u32,
    /// What flatten and stamp aim at. By default the ground where the stroke begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Milli>,
    /// How far above the target a white mask stamps, 2 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamp_height: Option<Milli>,
}

/// A number from 0 up to 1 that depends only on the seed.
pub fn random(seed: u64) -> f64 {
    let mixed = [30, 27].into_iter().zip([0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb]);
    let bits = mixed.fold(seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15), |bits, (shift, factor)| {
        (bits ^ (bits >> shift)).wrapping_mul(factor)
    });
    (bits >> 11) as f64 / (1_u64 << 53) as f64
}

impl GreyImage {
    /// Interpolates at a place from (0, 0) to (1, 1), the centres of the corner pixels.
    pub fn sample(&self, place: V2) -> f64 {
        let last = V2::new(self.width.into(), self.height.into()) - 1.0;
        let at = place.clamp(V2::ZERO, V2::ONE) * last;
        let pixel = |step: V2| (at.floor() + step).min(last).dot(V2::new(1.0, self.width.into())) as usize;
        let row = |y: f64| {
            self.values[pixel(V2::new(0.0, y))] * (1.0 - at.x.fract())
                + self.values[pixel(V2::new(1.0, y))] * at.x.fract()
        };
        row(0.0) * (1.0 - at.y.fract()) + row(1.0) * at.y.fract()
    }
}

impl Mask {
    /// At a place from (-1, -1) to (1, 1).
    fn value(&self, place: V2) -> f64 {
        let bump = |distance: f64| libm::exp(-distance * distance);
        match self {
            Self::Image(image) => image.sample((place + 1.0) / 2.0),
            Self::Named(MaskName::Ridge) => bump(place.x / 0.3),
            Self::Named(MaskName::Crater) => bump((place.length() - 0.55) / 0.2),
            Self::Named(MaskName::Dunes) => 0.5 + 0.5 * libm::cos(place.y * 9.0 + libm::sin(place.x * 3.0)),
            Self::Named(MaskName::Rocky) => {
                let stones =
                    (0..14).map(|i| bump(place.distance(V2::new(random(2 * i), random(2 * i + 1)) * 1.6 - 0.8) / 0.22));
                stones.fold(0.0, f64::max)
            }
        }
    }
}

impl Brush {
    pub fn check(&self) -> Result<()> {
        self.radius.check("radius", [0.05, 200.0])?;
        self.strength.check("strength", [0.001, 100.0])?;
        let optional = [
            ("rate", self.rate, [0.1, 1000.0]),
            ("spacing", self.spacing, [0.01, 10.0]),
            ("falloff", self.falloff, [0.0, 1.0]),
            ("angleRange", self.angle_range, [0.0, 180.0]),
            ("target", self.target, [-2000.0, 2000.0]),
            ("stampHeight", self.stamp_height, [-2000.0, 2000.0]),
        ];
        optional
            .into_iter()
            .try_for_each(|(field, value, range)| value.map_or(Ok(()), |value| value.check(field, range)))?;
        if let Some(Mask::Image(GreyImage { width, height, values })) = &self.mask {
            let is_whole = !values.is_empty() && values.len() as u64 == u64::from(*width) * u64::from(*height);
            if !is_whole || values.len() > 256 * 256 || values.iter().any(|value| !(0.0..=1.0).contains(value)) {
                return Err(Error::invalid(
                    "mask",
                    "must have width times height values from 0 to 1, and at most 65,536",
                ));
            }
        }
        Ok(())
    }

    /// The distance between steps, if they come by distance.
    pub fn stride(&self) -> Option<f64> {
        self.spacing.map(Milli::get).or(self.by_distance.then_some(0.25)).map(|share| share * self.radius.get())
    }

    pub fn outline(&self) -> TileShape {
        [TileShape::Circle, TileShape::Square, TileShape::Diamond][self.shape as usize]
    }

    /// The grid corners that a step reads: a turned square's reach, and one more for smoothing.
    fn reach(&self, at: V2, draft: &Draft) -> Rect {
        let (tile, lot) = (draft.settings().tile.get(), draft.settings().bounds());
        let Rect { min, max } = Rect::square(
            at,
            self.radius.get() * if self.shape == BrushShape::Square { std::f64::consts::SQRT_2 } else { 1.0 } + tile,
        );
        Rect { min: (min.max(lot.min) / tile).round(), max: (max.min(lot.max) / tile).round() }
    }

    pub(super) fn chunks(&self, at: V2, draft: &Draft) -> impl Iterator<Item = ChunkAt> + use<> {
        self.reach(at, draft).cells(CHUNK.into())
    }

    pub(super) fn step(&self, draft: &mut Draft, at: V2, angle: f64, target: f64) {
        let (terrain, frame) = (draft.terrain(), Frame::new(at, angle));
        let mut chunks: BTreeMap<ChunkAt, Chunk> = BTreeMap::new();
        for corner in self.reach(at, draft).cells(1.0) {
            let place = frame.local(terrain.position(corner)) / self.radius.get();
            let inside = 1.0 - self.outline().distance(place);
            if inside < -1e-9 {
                continue;
            }
            let falloff = self.falloff.map_or(1.0, Milli::get);
            let fade = if inside >= falloff || falloff == 0.0 { 1.0 } else { inside / falloff };
            let mask = self.mask.as_ref().map_or(1.0, |mask| mask.value(place));
            let weight = fade * fade * (3.0 - 2.0 * fade) * if self.operation == Operation::Stamp { 1.0 } else { mask };
            let (most, height) =
                ((f64::from(self.strength.0) * weight).round().max(0.0), f64::from(terrain.millimetres(corner)));
            let goal = match self.operation {
                Operation::Raise => f64::INFINITY,
                Operation::Lower => f64::NEG_INFINITY,
                Operation::Flatten => target * 1000.0,
                Operation::Stamp => (target + mask * self.stamp_height.map_or(2.0, Milli::get)) * 1000.0,
                Operation::Smooth => {
                    (0..9)
                        .map(|i| f64::from(terrain.millimetres([corner[0] + i % 3 - 1, corner[1] + i / 3 - 1])))
                        .sum::<f64>()
                        / 9.0
                }
            };
            let (key, index) = Chunk::locate(corner);
            let stored = || Chunk::of(draft.lot.entry(&Key::Ground(key)), key);
            let offset = &mut chunks.entry(key).or_insert_with(stored).heights[index];
            *offset = (*offset + (goal - height).clamp(-most, most).round() as i32).clamp(-MAX_HEIGHT, MAX_HEIGHT);
        }
        drop(terrain);
        chunks.into_iter().for_each(|(_, chunk)| draft.write_chunk(chunk));
    }
}
