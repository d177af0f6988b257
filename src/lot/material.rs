//! Materials. Each is a pattern from the catalogue in `materials.json`, and a free colour.

use super::{Error, Texture};
use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;
use tsify::Tsify;

/// Red, green and blue in sRGB.
pub type Colour = [u8; 3];

/// Where the pickers offer a material. Any material works anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MaterialFamily {
    /// Roof coverings.
    Roof,
    /// Wall finishes.
    Wall,
    /// Floors and paving.
    Floor,
    /// The rest.
    Other,
}

/// A material of the catalogue.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MaterialInfo {
    /// The name that calls and files give it by.
    pub name: String,
    /// Where the pickers offer it. Any material works anywhere.
    pub family: MaterialFamily,
    /// Its colour when none is given, such as "#6b7078".
    #[serde(serialize_with = "write_colour", deserialize_with = "read_colour")]
    #[tsify(type = "string")]
    pub colour: Colour,
    /// The metres that one repeat of its texture covers, across and up.
    #[serde(skip_serializing)]
    pub size: f64,
    /// How strongly it mirrors the sun, from 0 to 1.
    #[serde(default, skip_serializing)]
    pub gloss: f64,
    /// Whether it is seen through.
    #[serde(default, skip_serializing)]
    pub is_glass: bool,
    /// Whether it mirrors its surroundings in its own colour.
    #[serde(default, skip_serializing)]
    pub is_metal: bool,
    /// How its texture is drawn.
    #[serde(skip_serializing)]
    pub texture: Texture,
}

impl MaterialInfo {
    /// From 0 to 1, as engines take it.
    pub fn roughness(&self) -> f64 {
        if self.is_glass { 0.05 } else { (0.9 * (1.0 - self.gloss.sqrt())).max(0.2) }
    }

    /// From 0 to 1. A dull metal is painted or weathered, and so is only partly one.
    pub fn metalness(&self) -> f64 {
        if self.is_metal { self.gloss } else { 0.0 }
    }

    /// From 0 to 1.
    pub fn opacity(&self) -> f64 {
        if self.is_glass { 0.35 } else { 1.0 }
    }
}

/// Every material, in the order in which the pickers offer them.
pub fn materials() -> &'static [MaterialInfo] {
    static CATALOGUE: LazyLock<Vec<MaterialInfo>> =
        LazyLock::new(|| serde_json::from_str(include_str!("materials.json")).expect("materials.json is valid"));
    &CATALOGUE
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn write_colour<S: Serializer>(colour: &Colour, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&hex(*colour))
}

fn read_colour<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Colour, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.strip_prefix('#').and_then(Material::hex_colour).ok_or_else(|| de::Error::custom(BAD_COLOUR))
}

const BAD_COLOUR: &str = "a colour is written like #e8dcc8";

/// What the name of a lot's own material starts with. A material is read without its lot, and a slip in any other
/// name must still be an error.
pub const OWN_PREFIX: &str = "own:";
/// In bytes, with the prefix.
const LONGEST_OWN_NAME: usize = 28;

/// A material by its name. Patterns sort in the catalogue's order, and then come the lot's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(Name);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Name {
    Listed(&'static str),
    Own(ArrayString<LONGEST_OWN_NAME>),
}

/// Declares the patterns that the code itself names, and lists them so that a test can look for each.
macro_rules! named_in_code {
    ($($constant:ident = $name:literal),*) => {
        impl Pattern {
            $(#[doc = concat!("The catalogue's \"", $name, "\".")] pub const $constant: Self = Self(Name::Listed($name));)*
            /// Every pattern that has a constant.
            pub const NAMED_IN_CODE: &[Self] = &[$(Self::$constant),*];
        }
    };
}

named_in_code!(
    BRICK = "brick",
    CONCRETE = "concrete",
    DECKING = "decking",
    EARTH = "earth",
    GLASS = "glass",
    GLASS_ROOF = "glass-roof",
    GRASS = "grass",
    GRAVEL = "gravel",
    GRID = "grid",
    LEAF = "leaf",
    LIGHT = "light",
    MEADOW = "meadow",
    MEMBRANE = "membrane",
    PAINT = "paint",
    PAVING = "paving",
    PLANK = "plank",
    PLASTER = "plaster",
    ROCK = "rock",
    SAND = "sand",
    SHINGLE = "shingle",
    STEEL = "steel",
    STONE = "stone",
    TILE = "tile",
    WATER = "water",
    WOOD = "wood"
);

impl Ord for Pattern {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { (self.index(), self.name()).cmp(&(other.index(), other.name())) }
    }
}

impl PartialOrd for Pattern {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

const fn rgb(hex: u32) -> Colour {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

/// A catalogue name such as "slate", one with a colour such as "plaster #e8dcc8", or what `defineMaterial` returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Tsify)]
#[tsify(type = "string")]
pub struct Material {
    /// The catalogue's material, which gives the texture.
    pub pattern: Pattern,
    /// A colour in place of the catalogue's.
    pub tint: Option<Colour>,
}

impl Pattern {
    /// In the catalogue's own colour.
    pub const fn plain(self) -> Material {
        Material { pattern: self, tint: None }
    }

    /// In a colour written as `0xRRGGBB`.
    pub const fn tinted(self, hex: u32) -> Material {
        Material { pattern: self, tint: Some(rgb(hex)) }
    }

    /// One of a lot's own, with or without its prefix.
    pub fn own(name: &str) -> Result<Self, Error> {
        let stem = name.strip_prefix(OWN_PREFIX).unwrap_or(name);
        let is_plain = |letter: u8| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == b'-';
        let whole = ArrayString::from(&format!("{OWN_PREFIX}{stem}"))
            .ok()
            .filter(|_| !stem.is_empty() && stem.bytes().all(is_plain));
        let reason = "must have from 1 to 24 small letters from a to z, digits and hyphens";
        whole.map(|name| Self(Name::Own(name))).ok_or_else(|| Error::invalid("", reason))
    }

    /// As calls and files spell it.
    pub fn name(&self) -> &str {
        match &self.0 {
            Name::Listed(name) => name,
            Name::Own(name) => name,
        }
    }

    /// Whether it is a lot's own, whose picture and size only that lot knows.
    pub fn is_own(self) -> bool {
        matches!(self.0, Name::Own(_))
    }

    /// What the catalogue says of it. A lot's own is plain white, which its picture is multiplied by.
    pub fn info(self) -> &'static MaterialInfo {
        static OWN: MaterialInfo = MaterialInfo {
            name: String::new(),
            family: MaterialFamily::Other,
            colour: [u8::MAX; 3],
            size: 1.0,
            gloss: 0.0,
            is_glass: false,
            is_metal: false,
            texture: Texture::Plain,
        };
        materials().get(self.index()).unwrap_or(&OWN)
    }

    fn index(self) -> usize {
        let Name::Listed(name) = self.0 else { return usize::MAX };
        materials().iter().position(|info| info.name == name).expect("a pattern is in the catalogue")
    }
}

impl From<Pattern> for Material {
    fn from(pattern: Pattern) -> Self {
        pattern.plain()
    }
}

impl Material {
    /// Its tint, or else the catalogue's colour.
    pub fn colour(self) -> Colour {
        self.tint.unwrap_or(self.pattern.info().colour)
    }

    /// Plain paint of the same colour, for joinery that matches a trim.
    pub fn as_paint(self) -> Self {
        Self { pattern: Pattern::PAINT, tint: Some(self.colour()) }
    }

    /// Reads three or six hexadecimal digits.
    pub fn hex_colour(digits: &str) -> Option<Colour> {
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
        match digits.len() {
            3 => Some([8, 4, 0].map(|shift| ((value >> shift) & 15) as u8 * 17)),
            6 => Some(rgb(value)),
            _ => None,
        }
    }
}

impl FromStr for Material {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, digits) = text.split_once('#').map_or((text, None), |(name, digits)| (name, Some(digits.trim())));
        let names = || materials().iter().map(|info| info.name.as_str());
        let pattern = match names().find(|known| known.eq_ignore_ascii_case(name.trim())) {
            Some(known) => Pattern(Name::Listed(known)),
            None if name.trim().starts_with(OWN_PREFIX) => Pattern::own(name.trim())?,
            None => return Err(Error::unknown("", name.trim(), names())),
        };
        let tint = digits.map(|digits| Self::hex_colour(digits).ok_or_else(|| Error::invalid("", BAD_COLOUR)));
        Ok(Self { pattern, tint: tint.transpose()? })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.pattern.name())?;
        self.tint.map_or(Ok(()), |tint| write!(out, " {}", hex(tint)))
    }
}

impl Serialize for Material {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Material {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
