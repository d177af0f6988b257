//! What a rule says of one field.

use crate::lot::json::{self, Value};
use crate::lot::{Code, Control, Error, Field, Material, Result, phrase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Values are stored to a thousandth, and a size may be the sum of two.
const SLACK: f64 = 0.0011;

/// What a user may make of a field.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    /// Anything.
    Free,
    /// Nothing.
    Locked,
    /// A number.
    Range(Range),
    /// One of these names or materials.
    Choices(Vec<String>),
}

/// The numbers that a field may have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
#[tsify(missing_as_null)]
pub struct Range {
    /// The least.
    pub min: Option<f64>,
    /// The greatest.
    pub max: Option<f64>,
    /// They are whole steps from the least, or else from 0.
    pub step: Option<f64>,
}

/// Which step a value between two goes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    /// The nearer one.
    Nearest,
    /// The one on the side of the value that it had.
    Back,
    /// The first one from the value that it had, as for a press of a key.
    OneStep,
}

impl Range {
    /// The allowed value for one that has gone from `before` to `wanted`.
    pub fn allowed(&self, before: f64, wanted: f64, rounding: Rounding) -> f64 {
        let (min, max) = (self.min.unwrap_or(f64::NEG_INFINITY), self.max.unwrap_or(f64::INFINITY));
        let Some(step) = self.step else { return wanted.clamp(min, max) };
        let (origin, way) = (self.min.unwrap_or(0.0), (wanted - before).signum());
        let steps_to = |value: f64| (value - origin) / step;
        let last_before = |value: f64| way * (way * steps_to(value) + SLACK / step).floor();
        let steps = match rounding {
            Rounding::Nearest => steps_to(wanted).round(),
            Rounding::Back => last_before(wanted),
            Rounding::OneStep => last_before(before) + way,
        };
        origin + step * steps.clamp(steps_to(min), steps_to(max + SLACK).floor())
    }

    /// Whether a value is in it and on a step.
    pub fn has(&self, value: f64) -> bool {
        (self.allowed(value, value, Rounding::Nearest) - value).abs() <= SLACK
    }

    /// Fails for a value that it does not have.
    pub(super) fn check(&self, field: &Field, value: f64) -> Result<()> {
        if self.has(value) {
            return Ok(());
        }
        let is_between_steps = Self { step: None, ..*self }.has(value);
        let [min, max, step] = [self.min, self.max, self.step].map(|bound| bound.map(|bound| field.filler(bound)));
        let reason = match (min, max, step) {
            (_, _, Some(step)) if is_between_steps => phrase!("comes in steps of {step}", step),
            (Some(min), Some(max), _) => phrase!("must be from {min} to {max}", min, max),
            (Some(min), None, _) => phrase!("must be at least {min}", min),
            (None, Some(max), _) => phrase!("must be at most {max}", max),
            (None, None, _) => return Ok(()),
        };
        Err(Error::new(Code::NotAllowed, reason).at(field.name).about(field))
    }

    fn checked(self) -> Result<Self> {
        if let Some(step) = self.step {
            Error::unless_within("step", step, [0.001, 1e6])?;
        }
        if self.min.zip(self.max).is_some_and(|(min, max)| min > max) {
            return Err(Error::invalid("max", "must not be less than min"));
        }
        Ok(self)
    }
}

impl Limit {
    /// Without a field it is for all that are not named, which can only be free or locked.
    pub(super) fn read(given: Value, field: Option<&Field>) -> Result<Self> {
        let is_number = |field: &Field| matches!(field.control, Control::Length | Control::Angle | Control::Number);
        let is_name = |field: &Field| !is_number(field) && !matches!(field.control, Control::Flag | Control::Point);
        match (&given, field) {
            (Value::Bool(true), _) => Ok(Self::Free),
            (Value::Bool(false), _) => Ok(Self::Locked),
            (Value::Object(_), Some(field)) if is_number(field) => {
                json::read::<Range>(&given)?.checked().map(Self::Range)
            }
            (Value::Array(_), Some(field)) if is_name(field) => choices(json::read(&given)?, field).map(Self::Choices),
            (_, Some(field)) if is_number(field) => Err(Error::invalid("", "must be true, false or a range")),
            (_, Some(field)) if is_name(field) => Err(Error::invalid("", "must be true, false or a list of choices")),
            _ => Err(Error::invalid("", "must be true or false")),
        }
    }
}

/// As they are stored. Kinds and styles are not looked up, since the lot that defines them may come later.
fn choices(given: Vec<String>, field: &Field) -> Result<Vec<String>> {
    if given.is_empty() {
        return Err(Error::invalid("", "must have at least one choice"));
    }
    let as_stored = |name: String| match field.control {
        Control::Material => Ok(name.parse::<Material>()?.to_string()),
        Control::Choice if !field.choices.contains(&name.as_str()) => {
            Err(Error::unknown("", &name, field.choices.iter().copied()))
        }
        _ => Ok(name),
    };
    given.into_iter().map(as_stored).collect()
}
