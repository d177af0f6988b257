//! serde's errors, in the words of someone who writes JavaScript or edits a file.

use super::{Code, Error, Phrase, phrase};
use serde_path_to_error::{Path, Segment};

/// No more of a user's text than this is quoted.
const QUOTED_CHARACTERS: usize = 50;

/// For text that is not JSON.
pub fn in_text(error: &serde_json::Error, text: &str) -> Error {
    let cause = Phrase::from(if error.is_eof() { "the JSON is cut short" } else { "the JSON is damaged" });
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("");
    let onward = line.char_indices().filter(|(at, _)| at + 12 >= error.column());
    let near: String = onward.map(|(_, letter)| letter).take(30).collect();
    let (detail, near) = (error.to_string(), format!("{:?}", near.trim()));
    Error::new(Code::InvalidArgument, phrase!("{cause}: {detail}, near {near}", cause, detail, near))
}

/// For JSON that does not fit its type.
pub fn in_value(error: serde_path_to_error::Error<serde_json::Error>) -> Error {
    locate(reword(&error.inner().to_string()), error.path())
}

/// A coordinate is blamed on its point, and a point on its ring: the path ends at the last name.
fn locate(mut error: Error, path: &Path) -> Error {
    for segment in path.iter().rev() {
        error = match segment {
            Segment::Seq { index } if error.field.is_some() => error.at(&format!("[{index}]")),
            Segment::Map { key: name } | Segment::Enum { variant: name } => error.at(name),
            Segment::Seq { .. } | Segment::Unknown => error,
        };
    }
    error
}

/// serde gives the kind of a fault only in its message.
fn reword(message: &str) -> Error {
    if let Some(name) = message.strip_prefix("missing field ") {
        return Error::invalid(name.trim_matches('`'), "is required");
    }
    let Some((fault, expected)) = message.rsplit_once(", expected ") else {
        return Error::invalid("", Phrase::verbatim(message));
    };
    let names = || expected.split('`').skip(1).step_by(2);
    if let Some(name) = fault.strip_prefix("unknown variant ") {
        return Error::unknown("", name.trim_matches('`'), names());
    }
    if fault.starts_with("unknown field ") {
        return Error::invalid(
            "",
            phrase!("is not a field here; there are: {names}", names = names().collect::<Vec<_>>().join(", ")),
        );
    }
    let reason = match (fault.strip_prefix("invalid length "), fault.split_once(": ")) {
        (Some(_), _) if expected.starts_with("fewer") => "has too many items".into(),
        (Some(_), _) => phrase!("must be {wanted}, not a shorter array", wanted = wanted(expected)),
        (None, Some(("invalid type" | "invalid value", value))) => {
            phrase!("must be {wanted}, not {found}", wanted = wanted(expected), found = found(value))
        }
        (None, _) => Phrase::verbatim(message),
    };
    Error::invalid("", reason)
}

fn wanted(expected: &str) -> Phrase {
    let known = match expected {
        "f64" => "a number",
        "i32" => "a whole number",
        "u8" => "a small whole number, 0 or more",
        "u32" | "u64" => "a whole number, 0 or more",
        "a boolean" => "true or false",
        "a sequence" => "an array",
        "a map" => "an object",
        "string or map" | "unit" => "a name",
        "map with a single key" => "an object with exactly one field",
        name if name.starts_with("struct ") => "an object",
        words => return Phrase::verbatim(words),
    };
    known.into()
}

fn found(value: &str) -> Phrase {
    match value.split_once(' ') {
        Some(("string", text)) => {
            phrase!("the text {text}", text = text.chars().take(QUOTED_CHARACTERS).collect::<String>())
        }
        _ if value == "sequence" => "an array".into(),
        _ if value == "map" => "an object".into(),
        // A number or a boolean, which serde puts in backticks.
        _ => Phrase::verbatim(value.split('`').nth(1).unwrap_or(value)),
    }
}
