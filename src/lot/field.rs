//! Field declarations. A field's unit, range, default and label are written once, in `#[field(...)]` beside it, and
//! the checks, the panels and the reference all read that.
//!
//! Each item of the attribute is a method of [`Field`], but for two. `default = 0.5` is the value of a field that is
//! left out. `given = Type` names the type that callers give it in, where that differs from the stored one.

use super::{Error, Filler, MAX_LEVEL, Milli, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;

pub use ridgepole_macros::{Declared, Patchable};

/// What a field's value is, which decides how a panel shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    /// No panel shows it.
    None,
    /// Metres, shown in the user's units.
    Length,
    /// Degrees.
    Angle,
    /// A count or a share.
    Number,
    /// True or false.
    Flag,
    /// One of the field's choices.
    Choice,
    /// A material, from a list.
    Material,
    /// A material, from swatches with the walls' first.
    WallPalette,
    /// A material, from swatches with the floors' first.
    FloorPalette,
    /// A point in plan.
    Point,
    /// The name of one of the lot's styles.
    Style,
    /// The name of a kind of object, from the catalogue with its pictures.
    Catalogue,
    /// One of the field's choices of a door's or a window's model, or null for none.
    Model,
    /// The names of several plants.
    Plants,
    /// A brush's mask.
    Mask,
    /// The height of white, with a button that imports a height map.
    HeightMap,
    /// A button that takes a picture to trace.
    Picture,
}

/// The declaration of one field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Field {
    /// As calls and files spell it.
    pub name: &'static str,
    /// As panels call it.
    pub label: &'static str,
    /// Its comment.
    pub doc: &'static str,
    /// What its value is.
    pub control: Control,
    /// The least and the greatest value.
    pub range: Option<[f64; 2]>,
    /// Whether a value out of range is brought into it, rather than refused.
    pub clamps: bool,
    /// Whether 0 is allowed too, though it is out of range.
    pub allows_zero: bool,
    /// What an arrow key changes it by.
    pub step: f64,
    /// The names that it may have.
    pub choices: &'static [&'static str],
    /// Its default in words, where that depends on other fields.
    pub usual: Option<&'static str>,
    /// Whether a caller who makes something new must give it.
    pub is_required: bool,
}

/// A level: 0 is the basement.
pub const LEVEL: Field = Field::new("level", "Level", "").number().range([0.0, MAX_LEVEL as f64]);
/// The height of a house's level 1.
pub const BASE: Field = Field::new("base", "Base", "").length().range([-5000.0, 5000.0]).step(0.1);

impl Field {
    /// A field that no panel shows, with any value.
    pub const fn new(name: &'static str, label: &'static str, doc: &'static str) -> Self {
        Self {
            name,
            label,
            doc,
            control: Control::None,
            range: None,
            clamps: false,
            allows_zero: false,
            step: 1.0,
            choices: &[],
            usual: None,
            is_required: false,
        }
    }

    /// Takes the label, unit, range and step of another field.
    pub const fn like(self, other: Self) -> Self {
        Self { name: self.name, doc: self.doc, usual: None, is_required: false, ..other }
    }

    /// In place of the field's name in words.
    pub const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// For a control that has no method of its own.
    pub const fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// In metres.
    pub const fn length(self) -> Self {
        self.control(Control::Length).step(0.05)
    }

    /// In degrees.
    pub const fn angle(self) -> Self {
        self.control(Control::Angle)
    }

    /// With no unit.
    pub const fn number(self) -> Self {
        self.control(Control::Number)
    }

    /// True or false.
    pub const fn flag(self) -> Self {
        self.control(Control::Flag)
    }

    /// A material.
    pub const fn material(self) -> Self {
        self.control(Control::Material)
    }

    /// A point in plan.
    pub const fn point(self) -> Self {
        self.control(Control::Point).step(0.5)
    }

    /// One of these names.
    pub const fn choices(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self.control(Control::Choice) }
    }

    /// From the first number to the second, both included.
    pub const fn range(self, range: [f64; 2]) -> Self {
        Self { range: Some(range), ..self }
    }

    /// A value out of range is no error. The entity's `settle` passes it through [`Self::clamp`].
    pub const fn clamps(self) -> Self {
        Self { clamps: true, ..self }
    }

    /// 0 is allowed beside the range.
    pub const fn or_zero(self) -> Self {
        Self { allows_zero: true, ..self }
    }

    /// What an arrow key changes it by.
    pub const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// Describes a default that the entity's `complete` works out.
    pub const fn usual(self, words: &'static str) -> Self {
        Self { usual: Some(words), ..self }
    }

    /// The derive says this of a field with no default.
    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// One of its values, for a phrase that gives it in the user's units.
    pub fn filler(&self, value: f64) -> Filler {
        match self.control {
            Control::Length | Control::HeightMap => Filler::Length(value),
            Control::Angle => Filler::Angle(value),
            _ => Filler::Number(value),
        }
    }

    /// The nearest value in range.
    pub fn clamp<T: Accepts<f64>>(&self, value: T) -> T {
        let Some([low, high]) = self.range else { return value };
        T::accept(value.offer().clamp(low, high))
    }

    /// Fails if the value is out of range.
    pub fn check(&self, value: &impl Measured) -> Result<()> {
        let (Some(number), Some(range)) = (value.number(), self.range) else { return Ok(()) };
        if self.allows_zero && number == 0.0 {
            return Ok(());
        }
        Error::unless_within(self.name, number, range).map_err(|error| error.about(self))
    }
}

/// A value that a range can apply to.
pub trait Measured {
    /// None for a value that is left out.
    fn number(&self) -> Option<f64>;
}

macro_rules! measured {
    ($($number:ty),*) => {
        $(impl Measured for $number {
            fn number(&self) -> Option<f64> {
                Some(f64::from(*self))
            }
        })*
    };
}

measured!(u8, u32, f64, Milli);

macro_rules! unmeasured {
    ($($choice:ty),*) => {
        $(impl Measured for $choice {
            fn number(&self) -> Option<f64> {
                None
            }
        })*
    };
}

// For fields that are `like` a flag or a choice.
unmeasured!(bool, super::Eaves, super::BargeBoards, super::Timbering);

impl<T: Measured> Measured for Option<T> {
    fn number(&self) -> Option<f64> {
        self.as_ref()?.number()
    }
}

/// A struct whose fields are declared. Derive it.
pub trait Declared {
    /// In the struct's order.
    const FIELDS: &'static [Field];

    /// Fails for the first field that is out of range.
    fn check_ranges(&self) -> Result<()>;
}

/// A struct that can be given in part. Derive it.
pub trait Patchable: Declared + Sized {
    /// The same fields, any of which may be left out. Null clears an optional one.
    type Patch: Clone + Default + Serialize + DeserializeOwned;

    /// The declared defaults.
    fn defaults() -> Self::Patch;

    /// Every field.
    fn to_patch(&self) -> Self::Patch;

    /// The fields of `over`, and those of `under` that it leaves out.
    fn layered(over: Self::Patch, under: Self::Patch) -> Self::Patch;

    /// Fails if a field is missing that the struct cannot do without.
    fn from_patch(patch: Self::Patch) -> Result<Self>;

    /// Fails for the first given field that is out of range.
    fn check_patch(patch: &Self::Patch) -> Result<()>;

    /// For a struct whose every field has a default.
    fn usual() -> Self {
        Self::from_patch(Self::defaults()).expect("every field has a default")
    }

    /// The given fields, over the current ones or else over the defaults.
    fn merged(given: Self::Patch, current: Option<&Self>) -> Result<Self> {
        Self::from_patch(Self::layered(given, current.map_or_else(Self::defaults, Self::to_patch)))
    }
}

/// A stored type that callers give as another.
pub trait Accepts<Given> {
    /// What is stored for a given value.
    fn accept(given: Given) -> Self;

    /// The value that would give this.
    fn offer(&self) -> Given;
}

/// Any finite number, for a field that clamps.
impl Accepts<f64> for Milli {
    fn accept(given: f64) -> Self {
        Self::new(given)
    }

    fn offer(&self) -> f64 {
        self.get()
    }
}

impl Accepts<f64> for u32 {
    fn accept(given: f64) -> Self {
        given.round() as Self
    }

    fn offer(&self) -> f64 {
        f64::from(*self)
    }
}

impl Accepts<[f64; 3]> for [Milli; 3] {
    fn accept(given: [f64; 3]) -> Self {
        given.map(Milli::new)
    }

    fn offer(&self) -> [f64; 3] {
        self.map(Milli::get)
    }
}
