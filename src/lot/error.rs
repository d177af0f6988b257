//! The one error type. It reaches JavaScript as a `RidgepoleError`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    InvalidArgument,
    NotFound,
    Basement,
    OutsideLot,
    DoesNotFit,
    Limit,
    BadFile,
    NewerVersion,
    OutOfOrder,
    Conflict,
    NoWebgl,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    pub code: Code,
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
}

/// Boxed, since every `?` carries code that copies it.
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
    #[inline(never)]
    pub fn new(code: Code, reason: impl Into<String>) -> Self {
        Self(Box::new(Fault { code, reason: reason.into(), field: None }))
    }

    pub fn with_code(mut self, code: Code) -> Self {
        self.0.code = code;
        self
    }

    /// Blames this field in place of the one that was blamed.
    pub fn with_field(mut self, field: Option<&str>) -> Self {
        self.0.field = field.map(str::to_owned);
        self
    }

    pub fn into_reason(self) -> String {
        self.0.reason
    }

    #[inline(never)]
    pub fn invalid(field: &str, reason: impl Into<String>) -> Self {
        Self::new(Code::InvalidArgument, reason).at(field)
    }

    /// A name that is not among the known ones.
    pub fn unknown<'a>(field: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let name: String = name.chars().take(40).collect();
        Self::invalid(field, format!("\"{name}\" is not one of: {}", known.collect::<Vec<_>>().join(", ")))
    }

    /// Puts the error inside a field: `left` at `overhang` becomes `overhang.left`.
    #[inline(never)]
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
        Err(Self::invalid(field, format!("must be from {low} to {high}, not {value}")))
    }

    /// Fails if there are more of something than the limit.
    pub fn unless_at_most(field: &str, count: usize, limit: usize, things: &str) -> Result<()> {
        if count <= limit {
            return Ok(());
        }
        Err(Self::new(Code::Limit, format!("{count} {things} are more than the limit of {limit}")).at(field))
    }
}
