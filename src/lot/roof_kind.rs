//! A kind of roof, as data: a profile per side, its walls and its handles.

use super::{Declared, Error, Field, Milli, Patchable, Result, Roof, Side, is_usual, json, phrase};
use crate::geometry::V2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::LazyLock;
use strum::VariantNames;
use tsify::Tsify;

/// The range of a kind's parameters, which are shares of its run or its height.
pub const PARAMETER: Field = Field::new("", "", "").number().range([0.05, 0.95]).step(0.01);
const PROFILE_SHARES: [f64; 2] = [0.0, 4.0];
/// How many of the built-in kinds the first release had. A lot of that release may have defined any other name.
pub(super) const RESERVED_KINDS: usize = 8;
/// Up to this ratio of its sides, a hip roof is a pyramid.
const PYRAMID_RATIO: f64 = 1.1;

/// The distance that a profile's run of 1 stands for. The pitch is the height over it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Run {
    /// Half the width, as from a gable roof's eave to its ridge.
    #[default]
    HalfWidth,
    /// The whole width, from the left side to the right.
    Width,
    /// The whole length, from the front to the back.
    Length,
    /// Half of the width or of the length, whichever is shorter.
    HalfShorter,
    /// As half-shorter, but a footprint that is nearly square gets a pyramid with a level eave.
    Hip,
}

impl Run {
    /// In metres, for a footprint of this width and length.
    pub fn length(self, size: V2) -> f64 {
        match self {
            Self::HalfWidth => size.x / 2.0,
            Self::Width => size.x,
            Self::Length => size.y,
            Self::HalfShorter | Self::Hip => size.min_element() / 2.0,
        }
    }

    /// The run from one side.
    pub fn from_side(self, side: Side, size: V2) -> f64 {
        let is_pyramid = self == Self::Hip && size.max_element() <= PYRAMID_RATIO * size.min_element() + 1e-9;
        if is_pyramid { size.dot(side.outward()).abs() / 2.0 } else { self.length(size) }
    }
}

/// What a kind of roof stands on, within its footprint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoofPlan {
    /// All of it.
    #[default]
    Rectangle,
    /// The ellipse inside it. The kind's first profile is turned round the middle.
    Ellipse,
}

/// The curve that a kind's straight slopes are bent to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoofSection {
    /// They stay straight.
    #[default]
    Straight,
    /// A quarter of an ellipse, upright at the eave and level at the top.
    Elliptic,
    /// A circular arc that is level at the top. It is elliptic where the roof is higher than its run.
    Circular,
    /// Two straight pitches, as those of the gambrel kind.
    Gambrel,
    /// Two straight pitches, as those of the mansard kind.
    Mansard,
}

impl RoofSection {
    /// The eave, the break and the top, as shares of the run and the height. None unless it has two straight pitches.
    pub fn broken_profile(self) -> Option<Vec<V2>> {
        match self {
            Self::Gambrel => Some(RoofKind::usual_profile("gambrel", Side::Left)),
            Self::Mansard => Some(RoofKind::usual_profile("mansard", Side::Left)),
            Self::Straight | Self::Elliptic | Self::Circular => None,
        }
    }
}

/// A number, or the name of one of the kind's parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Share {
    /// The same for every roof of the kind, from 0 to 4.
    Fixed(Milli),
    /// The roof's own value for the parameter of this name, or else the kind's default.
    Parameter(String),
}

impl<'de> Deserialize<'de> for Share {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        json::read_by(deserializer, |value| {
            if value.is_string() { json::read(value).map(Self::Parameter) } else { json::read(value).map(Self::Fixed) }
        })
    }
}

/// A handle that drags one point of a profile, by changing a parameter that the point uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ProfileHandle {
    /// The name of the parameter that it changes.
    pub parameter: String,
    /// The side whose profile has the point.
    pub side: Side,
    /// The point's index in that profile, from 0.
    pub point: u8,
}

/// A kind of roof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify, Declared, Patchable)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RoofKind {
    /// From 1 to 60 characters, and not that of a built-in kind.
    pub name: String,
    /// The distance that a profile's run of 1 stands for.
    #[serde(default)]
    #[field(choices = Run::VARIANTS, default = Run::default())]
    pub run: Run,
    /// For each sloping side, points of [distance from that side, height] as shares of the run and the height.
    /// The roof is the lowest of the profiles that reach a place, and flat where none does.
    #[tsify(type = "Partial<Record<Side, readonly (readonly [Share, Share])[]>>")]
    #[serde(deserialize_with = "Side::read_map")]
    pub profiles: BTreeMap<Side, Vec<[Share; 2]>>,
    /// What it stands on, within its footprint.
    #[serde(default, skip_serializing_if = "is_usual")]
    #[field(choices = RoofPlan::VARIANTS, default = RoofPlan::default())]
    pub plan: RoofPlan,
    /// The curve that its slopes are bent to.
    #[serde(default, skip_serializing_if = "is_usual")]
    #[field(choices = RoofSection::VARIANTS, default = RoofSection::default())]
    pub section: RoofSection,
    /// Each parameter's default, from 0.05 to 0.95.
    #[serde(default)]
    #[tsify(type = "Record<string, number>")]
    #[field(default = BTreeMap::new())]
    pub parameters: BTreeMap<String, Milli>,
    /// The sides that get a supporting wall by default.
    #[serde(default)]
    #[field(default = Vec::new())]
    pub walls: Vec<Side>,
    /// The overhang that its roofs start with.
    #[serde(default = "usual_overhang")]
    #[field(like = Roof::OVERHANG, default = usual_overhang())]
    pub overhang: Milli,
    /// The parapet that its roofs start with.
    #[serde(default)]
    #[field(like = Roof::PARAPET, default = 0.0)]
    pub parapet: Milli,
    /// Whether each overhang has a handle of its own.
    #[serde(default)]
    #[field(flag, default = false)]
    pub overhang_handles: bool,
    /// The handles that change its parameters.
    #[serde(default)]
    #[field(default = Vec::new())]
    pub handles: Vec<ProfileHandle>,
}

fn usual_overhang() -> Milli {
    Milli(500)
}

impl RoofKind {
    /// The kinds that every lot has, from `roof_kinds.json`.
    pub fn built_in() -> &'static [Self] {
        static KINDS: LazyLock<Vec<RoofKind>> =
            LazyLock::new(|| serde_json::from_str(include_str!("roof_kinds.json")).expect("roof_kinds.json is valid"));
        &KINDS
    }

    /// One side's profile in a built-in kind, which roofs over other outlines take after.
    pub fn usual_profile(name: &str, side: Side) -> Vec<V2> {
        let kind = Self::built_in().iter().find(|kind| kind.name == name).expect("roof_kinds.json has it");
        kind.profile(side, &BTreeMap::new())
    }

    /// Whether all four sides must have the same overhang, as a hip roof's do.
    pub fn has_one_overhang(&self) -> bool {
        self.run == Run::Hip || self.plan == RoofPlan::Ellipse
    }

    /// The sides that get a supporting wall by default: all four if there is a knee wall.
    pub fn walls_with(&self, knee: Milli) -> Vec<Side> {
        Side::ALL.into_iter().filter(|side| knee > Milli::ZERO || self.walls.contains(side)).collect()
    }

    /// One side's profile as shares, with these parameters put in. Empty for a side that does not slope.
    pub fn profile(&self, side: Side, parameters: &BTreeMap<String, Milli>) -> Vec<V2> {
        let value = |share: &Share| match share {
            Share::Fixed(value) => value.get(),
            Share::Parameter(name) => {
                parameters.get(name).or(self.parameters.get(name)).map_or(0.0, |value| value.get())
            }
        };
        self.profiles.get(&side).into_iter().flatten().map(|[run, height]| V2::new(value(run), value(height))).collect()
    }

    /// Fails for a parameter that is unknown or out of range, or a profile that does not go inward from 0 with them.
    pub fn check_parameters(&self, parameters: &BTreeMap<String, Milli>) -> Result<()> {
        for (name, value) in parameters {
            self.check_name("parameters", name)?;
            PARAMETER.check(value).map_err(|error| error.at(&format!("parameters.{name}")))?;
        }
        for &side in self.profiles.keys() {
            let points = self.profile(side, parameters);
            if points.len() < 2 || points[0].x != 0.0 || points.windows(2).any(|pair| pair[1].x < pair[0].x) {
                return Err(Error::invalid(
                    side.name(),
                    "needs two or more points that start at distance 0 and go inward",
                )
                .at("profiles"));
            }
        }
        Ok(())
    }

    /// Fails unless a lot may define it: its name, profiles, handles and defaults must all be valid.
    pub fn check(&self) -> Result<()> {
        super::check_catalogue_name(
            &self.name,
            Self::built_in()[..RESERVED_KINDS].iter().map(|kind| kind.name.as_str()),
        )?;
        for (side, points) in &self.profiles {
            let field = format!("profiles.{}", side.name());
            Error::unless_at_most(&field, points.len(), 32, phrase!("points"))?;
            for share in points.iter().flatten() {
                match share {
                    Share::Fixed(value) => Error::unless_within(&field, value.get(), PROFILE_SHARES)?,
                    Share::Parameter(name) => self.check_name(&field, name)?,
                }
            }
        }
        for (index, handle) in self.handles.iter().enumerate() {
            let point = self.profiles.get(&handle.side).and_then(|points| points.get(usize::from(handle.point)));
            if !point.is_some_and(|point| point.contains(&Share::Parameter(handle.parameter.clone()))) {
                return Err(Error::invalid(
                    &format!("handles[{index}]"),
                    "must name a profile's point that uses the parameter",
                ));
            }
        }
        self.check_ranges()?;
        self.check_parameters(&self.parameters)
    }

    fn check_name(&self, field: &str, parameter: &str) -> Result<()> {
        if self.parameters.contains_key(parameter) {
            return Ok(());
        }
        Err(Error::invalid(
            field,
            phrase!("a {kind} roof has no parameter \"{parameter}\"", kind = self.name.as_str(), parameter),
        ))
    }
}
