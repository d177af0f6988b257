//! What the core says to a person. The English text is also its key in the catalogues of `www/languages/`, so names
//! and numbers are kept apart from it until it is shown.

use serde::{Deserialize, Serialize, Serializer};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use tsify::Tsify;

/// A text with `{name}` for each of the values that follow it. A value is `name = value`, or a variable.
macro_rules! phrase {
    ($text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::lot::Phrase::from($text)$(.with(stringify!($name), $crate::lot::phrase!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use phrase;

/// Words that can be put into another language. It displays in English.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Phrase {
    /// In English, with `{name}` for each value.
    #[tsify(type = "string")]
    pub text: Cow<'static, str>,
    /// What kind of thing it names, where one English word may need several translations.
    pub context: Option<&'static str>,
    /// By their names.
    pub values: Vec<(&'static str, Filler)>,
}

/// What fills a gap in a phrase.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Filler {
    /// A count or a share.
    Number(f64),
    /// In metres.
    Length(f64),
    /// In degrees.
    Angle(f64),
    /// It reads the same in every language: a user's own text, a name from the API, or a library's message.
    Text(String),
    /// More words.
    Phrase(Phrase),
}

/// The words of a language, for what the core writes itself.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Lexicon {
    /// By their English texts. One that is missing stays English.
    #[tsify(type = "Record<string, string>")]
    pub words: BTreeMap<String, String>,
    /// Whether a half is written 0,5.
    pub has_decimal_comma: bool,
}

impl Phrase {
    /// Text that is never translated.
    pub fn verbatim(text: impl ToString) -> Self {
        phrase!("{text}", text = text.to_string())
    }

    /// The title of something in a catalogue, such as a kind of object.
    pub fn naming(context: &'static str, title: String) -> Self {
        Self { text: title.into(), context: Some(context), values: Vec::new() }
    }

    /// The same with one more value.
    pub fn with(mut self, name: &'static str, value: impl Into<Filler>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// For `serialize_with`, where the API gives English.
    pub fn write_english<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Lexicon {
    /// A phrase in this language, with lengths in metres.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        let phrase = phrase.into();
        let in_context = phrase.context.and_then(|context| self.words.get(&format!("{} ({context})", phrase.text)));
        let template = in_context.or(self.words.get(&*phrase.text)).map_or(&*phrase.text, String::as_str);
        let mut pieces = template.split('{');
        let mut said = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                let (_, filler) = phrase.values.iter().find(|(known, _)| *known == name)?;
                Some(self.fill(filler) + rest)
            });
            said += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        said
    }

    /// A number that is written with a point, with this language's mark.
    pub fn figure(&self, number: impl ToString) -> String {
        if self.has_decimal_comma { number.to_string().replace('.', ",") } else { number.to_string() }
    }

    fn fill(&self, filler: &Filler) -> String {
        match filler {
            Filler::Number(number) => self.figure(number),
            Filler::Length(metres) => format!("{} m", self.figure(metres)),
            Filler::Angle(degrees) => format!("{}°", self.figure(degrees)),
            Filler::Text(text) => text.clone(),
            Filler::Phrase(phrase) => self.say(phrase.clone()),
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Lexicon::default().say(self.clone()))
    }
}

impl From<&'static str> for Phrase {
    fn from(text: &'static str) -> Self {
        Self { text: text.into(), context: None, values: Vec::new() }
    }
}

impl From<Phrase> for Filler {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<String> for Filler {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Filler {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! numbers_fill {
    ($($number:ty),*) => {
        $(impl From<$number> for Filler {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })*
    };
}

numbers_fill!(u8, i32, u32, u64, usize, f64);
