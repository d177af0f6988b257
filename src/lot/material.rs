//! The catalogue of materials. Each is a pattern and a free colour.

use super::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::str::FromStr;
use tsify::Tsify;

/// Red, green and blue in sRGB.
pub type Colour = [u8; 3];

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct MaterialInfo {
    #[serde(skip)]
    pub pattern: Pattern,
    pub name: &'static str,
    /// Where the pickers offer it. Any material works anywhere.
    #[tsify(type = "\"roof\" | \"wall\" | \"floor\" | \"other\"")]
    pub family: &'static str,
    /// Its colour when none is given, such as "#6b7078".
    #[serde(serialize_with = "as_hex")]
    #[tsify(type = "string")]
    pub colour: Colour,
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn as_hex<S: Serializer>(colour: &Colour, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&hex(*colour))
}

macro_rules! catalogue {
    ($($pattern:ident $name:literal $family:literal $colour:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Pattern { $($pattern),* }

        /// In the order of [`Pattern`].
        pub const CATALOGUE: &[MaterialInfo] = &[
            $(MaterialInfo { pattern: Pattern::$pattern, name: $name, family: $family, colour: rgb($colour) }),*
        ];
    };
}

catalogue! {
    Shingle "shingle" "roof" 0x6b7078,
    Slate "slate" "roof" 0x525c6b,
    ClayTile "clay-tile" "roof" 0xab6748,
    Shake "shake" "roof" 0x94765a,
    Metal "metal" "roof" 0x5d7a72,
    Thatch "thatch" "roof" 0xbfa064,
    Membrane "membrane" "roof" 0x8b8d90,
    Plaster "plaster" "wall" 0xece4d4,
    Brick "brick" "wall" 0xa8573f,
    Stone "stone" "wall" 0xa9a191,
    Siding "siding" "wall" 0xdfe3e0,
    Batten "batten" "wall" 0x9c4036,
    Log "log" "wall" 0xa87a4c,
    Concrete "concrete" "wall" 0xb5b3ad,
    Wallpaper "wallpaper" "wall" 0xb9cdbd,
    Plank "plank" "floor" 0xc49a6a,
    Parquet "parquet" "floor" 0xb07f4f,
    Tile "tile" "floor" 0xd9dcda,
    Checker "checker" "floor" 0xe9e6de,
    Carpet "carpet" "floor" 0x8a97a8,
    Paving "paving" "floor" 0xb3ab9c,
    Decking "decking" "floor" 0x9d7853,
    Gravel "gravel" "floor" 0xbdb4a2,
    Paint "paint" "other" 0xf4f2ec,
    Wood "wood" "other" 0x8f6541,
    Grid "grid" "other" 0xc4c8cf,
    Glass "glass" "other" 0x7fa3b8,
    Grass "grass" "other" 0x8aa467,
    Earth "earth" "other" 0x86694d,
}

const fn rgb(hex: u32) -> Colour {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

/// A catalogue name such as "slate", or one with a colour such as "plaster #e8dcc8".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Tsify)]
#[tsify(type = "string")]
pub struct Material {
    pub pattern: Pattern,
    pub tint: Option<Colour>,
}

impl Pattern {
    pub const fn plain(self) -> Material {
        Material { pattern: self, tint: None }
    }

    pub const fn tinted(self, hex: u32) -> Material {
        Material { pattern: self, tint: Some(rgb(hex)) }
    }

    pub fn info(self) -> &'static MaterialInfo {
        &CATALOGUE[self as usize]
    }
}

impl Material {
    pub fn colour(self) -> Colour {
        self.tint.unwrap_or(self.pattern.info().colour)
    }

    /// Plain paint of the same colour, for joinery that matches a trim.
    pub fn as_paint(self) -> Self {
        Self { pattern: Pattern::Paint, tint: Some(self.colour()) }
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
        let found = CATALOGUE.iter().find(|info| info.name.eq_ignore_ascii_case(name.trim()));
        let info = found.ok_or_else(|| Error::unknown("", name.trim(), CATALOGUE.iter().map(|info| info.name)))?;
        let tint = digits.map(|digits| {
            Self::hex_colour(digits).ok_or_else(|| Error::invalid("", "a colour is written like #e8dcc8"))
        });
        Ok(Self { pattern: info.pattern, tint: tint.transpose()? })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.pattern.info().name)?;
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
