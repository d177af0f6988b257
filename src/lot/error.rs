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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}{reason}", .field.as_ref().map_or(String::new(), |field| format!("{field}: ")))]
pub struct Error {
    pub code: Code,
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
}

impl Error {
    pub fn new(code: Code, reason: impl Into<String>) -> Self {
        Self { code, reason: reason.into(), field: None }
    }

    pub fn invalid(field: &str, reason: impl Into<String>) -> Self {
        Self::new(Code::InvalidArgument, reason).at(field)
    }

    /// A name that is not among the known ones.
    pub fn unknown<'a>(field: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        let name: String = name.chars().take(40).collect();
        Self::invalid(field, format!("\"{name}\" is not one of: {}", known.collect::<Vec<_>>().join(", ")))
    }

    /// Puts the error inside a field: `left` at `overhang` becomes `overhang.left`.
    pub fn at(self, outer: &str) -> Self {
        let field = match self.field {
            None if outer.is_empty() => None,
            None => Some(outer.to_owned()),
            Some(inner) if outer.is_empty() || inner.starts_with('[') => Some(format!("{outer}{inner}")),
            Some(inner) => Some(format!("{outer}.{inner}")),
        };
        Self { field, ..self }
    }

    /// Blames a file rather than a call, unless the cause has a code of its own.
    pub fn in_file(self) -> Self {
        let is_specific = matches!(self.code, Code::Limit | Code::NewerVersion);
        Self { code: if is_specific { self.code } else { Code::BadFile }, ..self }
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
