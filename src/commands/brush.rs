//! A ground brush, and what one step of it does to the heights.

use super::Draft;
use crate::construct::tiles::TileShape;
use crate::geometry::{Frame, Rect, V2, random, smoothstep};
use crate::lot::{
    CHUNK, Chunk, ChunkAt, Control, Declared, Error, GROUND_HEIGHTS, Key, MAX_HEIGHT, Milli, Patchable, Result, json,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantNames};
use tsify::Tsify;

pub(super) const USUAL_RATE: f64 = 30.0;
pub(super) const USUAL_ANGLE_RANGE: f64 = 180.0;
const USUAL_FALLOFF: f64 = 1.0;
const USUAL_STAMP_HEIGHT: f64 = 2.0;

/// What a brush does to the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Operation {
    /// Lifts it.
    Raise,
    /// Sinks it.
    Lower,
    /// Evens it out with its neighbours.
    Smooth,
    /// Brings it toward one height.
    Flatten,
    /// Brings it toward the shape of the mask.
    Stamp,
}

/// The outline of a brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, Default)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BrushShape {
    /// A circle.
    #[default]
    Round,
    /// With its sides along the grid.
    Square,
    /// A square on its corner.
    Diamond,
}

/// How a brush's mask is turned for each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames, Default)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MaskTurn {
    /// It keeps its angle.
    #[default]
    Fixed,
    /// It follows the stroke.
    Along,
    /// By a random angle, from the seed.
    Random,
}

/// The built-in masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MaskName {
    /// Scattered boulders.
    Rocky,
    /// One long crest.
    Ridge,
    /// A ring.
    Crater,
    /// Wavy crests.
    Dunes,
}

/// Values from 0 to 1, row by row from the north.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct GreyImage {
    /// The number of values in a row.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Exactly `width` times `height` of them, with 0 for black and 1 for white.
    #[tsify(type = "ArrayLike<number>")]
    pub values: Vec<f64>,
}

/// A pattern laid over a brush, which scales its strength or gives a stamp its shape.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Mask {
    /// One of the built-in masks.
    Named(MaskName),
    /// An image, stretched over the square round the brush.
    Image(GreyImage),
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        json::read_by(deserializer, |value| {
            if value.is_object() { json::read(value).map(Self::Image) } else { json::read(value).map(Self::Named) }
        })
    }
}

/// A ground brush.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Brush {
    /// What it does.
    #[field(choices = Operation::VARIANTS)]
    pub operation: Operation,
    /// From its centre to its rim.
    #[field(length, range = [0.05, 200.0], step = 0.5)]
    pub radius: Milli,
    /// Metres moved per step at the brush's centre.
    #[field(length, range = [0.001, 100.0], step = 0.005)]
    pub strength: Milli,
    /// Steps per second, unless they come by distance.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(number, label = "Steps a second", range = [0.1, 1000.0], step = 5.0, default = USUAL_RATE)]
    pub rate: Option<Milli>,
    /// Takes one step for each such share of the radius that is travelled, in place of steps by time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(number, range = [0.01, 10.0], step = 0.05)]
    pub spacing: Option<Milli>,
    /// Steps by distance at a spacing of 0.25.
    #[serde(default)]
    #[field(flag, default = false)]
    pub by_distance: bool,
    /// The share of the radius over which the strength fades.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(number, range = [0.0, 1.0], step = 0.05, default = USUAL_FALLOFF)]
    pub falloff: Option<Milli>,
    /// Its outline.
    #[serde(default)]
    #[field(choices = BrushShape::VARIANTS, default = BrushShape::default())]
    pub shape: BrushShape,
    /// A built-in mask, or an image of at most 65,536 values. It scales the strength, or gives a stamp its shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(choices = MaskName::VARIANTS, control = Control::Mask)]
    pub mask: Option<Mask>,
    /// The mask's base angle, clockwise.
    #[serde(default)]
    #[field(angle, step = 5.0, default = 0.0)]
    pub angle: Milli,
    /// How the mask is turned for each step.
    #[serde(default)]
    #[field(choices = MaskTurn::VARIANTS, default = MaskTurn::default())]
    pub turn: MaskTurn,
    /// How far a random turn goes either way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(angle, label = "Range", range = [0.0, 180.0], step = 5.0, default = USUAL_ANGLE_RANGE)]
    pub angle_range: Option<Milli>,
    /// The same seed gives the same random turns.
    #[serde(default)]
    #[field(number, default = 0_u32)]
    pub seed: u32,
    /// The height that flatten and stamp aim at.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(length, label = "Target height", range = GROUND_HEIGHTS, step = 0.1, usual = "The ground where it begins")]
    pub target: Option<Milli>,
    /// How far above the target a white mask stamps.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[field(length, range = GROUND_HEIGHTS, step = 0.1, default = USUAL_STAMP_HEIGHT)]
    pub stamp_height: Option<Milli>,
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
    /// The spacing of a brush that steps by distance and gives none.
    pub const USUAL_SPACING: f64 = 0.25;

    /// Fails for a field out of range, or an image that is not whole.
    pub fn check(&self) -> Result<()> {
        self.check_ranges()?;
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
        self.spacing
            .map(Milli::get)
            .or(self.by_distance.then_some(Self::USUAL_SPACING))
            .map(|share| share * self.radius.get())
    }

    /// The shape that measures how far a place is from the brush's centre.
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
        let terrain = draft.terrain();
        let frame = Frame::new(at, angle);
        let height_at = |corner| f64::from(terrain.millimetres(corner));
        let mean_round = |[column, row]: [i32; 2]| {
            let mut sum = 0.0;
            for down in -1..=1 {
                for across in -1..=1 {
                    sum += height_at([column + across, row + down]);
                }
            }
            sum / 9.0
        };
        let falloff = self.falloff.map_or(USUAL_FALLOFF, Milli::get);
        let stamp_height = self.stamp_height.map_or(USUAL_STAMP_HEIGHT, Milli::get);

        let mut chunks: BTreeMap<ChunkAt, Chunk> = BTreeMap::new();
        for corner in self.reach(at, draft).cells(1.0) {
            let place = frame.local(terrain.position(corner)) / self.radius.get();
            let inside = 1.0 - self.outline().distance(place);
            if inside < -1e-9 {
                continue;
            }
            let fade = if falloff == 0.0 { 1.0 } else { smoothstep([0.0, falloff], inside) };
            let mask = self.mask.as_ref().map_or(1.0, |mask| mask.value(place));
            // A stamp's mask is its shape. Any other brush's is its strength.
            let weight = if self.operation == Operation::Stamp { fade } else { fade * mask };

            // From here on, in millimetres.
            let most = (f64::from(self.strength.0) * weight).round().max(0.0);
            let goal = match self.operation {
                Operation::Raise => f64::INFINITY,
                Operation::Lower => f64::NEG_INFINITY,
                Operation::Flatten => target * 1000.0,
                Operation::Stamp => (target + mask * stamp_height) * 1000.0,
                Operation::Smooth => mean_round(corner),
            };
            let change = (goal - height_at(corner)).clamp(-most, most).round() as i32;
            let (key, index) = Chunk::locate(corner);
            let stored = || Chunk::of(draft.lot.entry(&Key::Ground(key)), key);
            let offset = &mut chunks.entry(key).or_insert_with(stored).heights[index];
            *offset = (*offset + change).clamp(-MAX_HEIGHT, MAX_HEIGHT);
        }
        drop(terrain);
        for chunk in chunks.into_values() {
            draft.write_chunk(chunk);
        }
    }
}
