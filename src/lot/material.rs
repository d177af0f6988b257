//! Materials. Each is a pattern from the catalogue in `materials.json`, and a free colour.

use super::{Error, Texture};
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

/// A material of the catalogue, by its name. Patterns sort in the catalogue's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(&'static str);

/// Declares the patterns that the code itself names, and lists them so that a test can look for each.
macro_rules! named_in_code {
    ($($constant:ident = $name:literal),*) => {
        impl Pattern {
            $(#[doc = concat!("The catalogue's \"", $name, "\".")] pub const $constant: Self = Self($name);)*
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
        if self == other { Ordering::Equal } else { self.index().cmp(&other.index()) }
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

/// A catalogue name such as "slate", or one with a colour such as "plaster #e8dcc8".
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

    /// What the catalogue says of it.
    pub fn info(self) -> &'static MaterialInfo {
        &materials()[self.index()]
    }

    fn index(self) -> usize {
        materials().iter().position(|info| info.name == self.0).expect("a pattern is in the catalogue")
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
        let Some(name) = names().find(|known| known.eq_ignore_ascii_case(name.trim())) else {
            return Err(Error::unknown("", name.trim(), names()));
        };
        let tint = digits.map(|digits| Self::hex_colour(digits).ok_or_else(|| Error::invalid("", BAD_COLOUR)));
        Ok(Self { pattern: Pattern(name), tint: tint.transpose()? })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.pattern.0)?;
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
