//! The one error type. It reaches JavaScript as a `RidgepoleError`.

use super::{Field, Filler, Id, Phrase, phrase};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, VariantArray};
use tsify::Tsify;

/// What every call that can fail returns.
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, EnumMessage, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// An argument is missing, has the wrong type, is out of range, or has a key that is not known.
    InvalidArgument,
    /// No entity has that id, or there is no room or wall at that place.
    NotFound,
    /// A roof was put on level 0.
    Basement,
    /// Something would lie outside the lot.
    OutsideLot,
    /// Something has nothing to stand on or no room where it was put, or cannot be changed in that way.
    DoesNotFit,
    /// A stated limit was passed, such as a file's size or the number of entities.
    Limit,
    /// A file, a link, a request or a record is damaged, or is something else.
    BadFile,
    /// A file, a request or a record comes from a newer Ridgepole.
    NewerVersion,
    /// A replica was given a record other than the next one.
    OutOfOrder,
    /// On a lot that several people edit: someone else has changed what an undo or a redo would change, or the
    /// connection to the lot's host is lost. The call has changed nothing.
    Conflict,
    /// The user's edit breaks one of the element's `rules`, changes something locked, or was refused by a listener.
    /// No call of a script's ever throws it.
    NotAllowed,
    /// The browser cannot draw with WebGL 2.
    NoWebgl,
}

/// A reason as the page shows it, in the user's language and units.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Wording {
    /// The label of the field at fault.
    pub label: Option<&'static str>,
    /// Why.
    pub phrase: Phrase,
}

/// What an error says.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Fault {
    /// What kind of thing went wrong.
    pub code: Code,
    /// Why, in English and in metres.
    pub reason: String,
    /// The path of the argument or the file's member that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The same for the page.
    pub wording: Wording,
}

/// A [`Fault`], boxed to keep every `Result` small.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{}{}", .0.field.as_ref().map_or(String::new(), |field| format!("{field}: ")), .0.reason)]
pub struct Error(Box<Fault>);

impl std::ops::Deref for Error {
    type Target = Fault;

    fn deref(&self) -> &Fault {
        &self.0
    }
}

impl Error {
    /// An error that blames no field.
    pub fn new(code: Code, reason: impl Into<Phrase>) -> Self {
        let phrase = reason.into();
        Self(Box::new(Fault {
            code,
            reason: phrase.to_string(),
            field: None,
            wording: Wording { label: None, phrase },
        }))
    }

    /// A bad argument.
    pub fn invalid(field: &str, reason: impl Into<Phrase>) -> Self {
        Self::new(Code::InvalidArgument, reason).at(field)
    }

    /// An entity is of another type than the call needs. Both are given by name.
    pub fn wrong_type(id: Id, found: &'static str, wanted: &'static str) -> Self {
        Self::invalid("id", phrase!("{id} is a {found}, not a {wanted}", id, found, wanted))
    }

    /// A name that is not among the known ones.
    pub fn unknown<'a>(field: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let name: String = name.chars().take(40).collect();
        Self::invalid(
            field,
            phrase!("\"{name}\" is not one of: {names}", name, names = known.collect::<Vec<_>>().join(", ")),
        )
    }

    /// The same with another code.
    pub fn with_code(mut self, code: Code) -> Self {
        self.0.code = code;
        self
    }

    /// Blames this field in place of the one that was blamed.
    pub fn with_field(mut self, field: Option<&str>) -> Self {
        self.0.field = field.map(str::to_owned);
        self
    }

    /// Has the page say something other than the API's message.
    pub fn worded(mut self, phrase: Phrase) -> Self {
        self.0.wording.phrase = phrase;
        self
    }

    /// Says which declared field its numbers are values of.
    pub fn about(mut self, field: &Field) -> Self {
        self.0.wording.label = Some(field.label);
        for (_, filler) in &mut self.0.wording.phrase.values {
            if let Filler::Number(number) = *filler {
                *filler = field.filler(number);
            }
        }
        self
    }

    /// Makes its reason the `{reason}` of a longer phrase.
    pub fn within(mut self, outer: Phrase) -> Self {
        self.0.reason = outer.clone().with("reason", self.reason.as_str()).to_string();
        self.0.wording.phrase = outer.with("reason", self.wording.phrase.clone());
        self
    }

    /// The reason alone.
    pub fn into_phrase(self) -> Phrase {
        self.0.wording.phrase
    }

    /// Puts the error inside a field: `left` at `overhang` becomes `overhang.left`.
    pub fn at(mut self, outer: &str) -> Self {
        self.0.field = match self.0.field.take() {
            None if outer.is_empty() => None,
            None => Some(outer.to_owned()),
            Some(inner) if outer.is_empty() || inner.starts_with('[') => Some(format!("{outer}{inner}")),
            Some(inner) => Some(format!("{outer}.{inner}")),
        };
        self
    }

    /// Blames a file rather than a call, unless the cause has a code of its own.
    pub fn in_file(self) -> Self {
        let is_specific = matches!(self.code, Code::Limit | Code::NewerVersion);
        if is_specific { self } else { self.with_code(Code::BadFile) }
    }

    /// Fails unless a number lies in a range.
    pub fn unless_within(field: &str, value: f64, [low, high]: [f64; 2]) -> Result<()> {
        if (low..=high).contains(&value) {
            return Ok(());
        }
        Err(Self::invalid(field, phrase!("must be from {low} to {high}, not {value}", low, high, value)))
    }

    /// Fails if there are more of something than the limit.
    pub fn unless_at_most(field: &str, count: usize, limit: usize, things: Phrase) -> Result<()> {
        if count <= limit {
            return Ok(());
        }
        Err(Self::new(
            Code::Limit,
            phrase!("{count} {things} are more than the limit of {limit}", count, things, limit),
        )
        .at(field))
    }
}
