//! A material that a lot makes from a picture.

use super::json::{self, Value};
use super::material::OWN_PREFIX;
use super::{
    Colour, Entity, Entry, Error, Key, Lot, Material, MaterialFamily, MaterialInfo, Milli, Pattern, Result,
    StoredImage, phrase,
};
use crate::geometry::V2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tsify::Tsify;

/// With the catalogue's, they fill the renderer's layers.
pub const MOST_OWN_MATERIALS: usize = 16;
const SIZES: [f64; 2] = [0.01, 100.0];

/// How a picture becomes a material.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct MaterialOptions {
    /// From 1 to 24 small letters, digits and hyphens.
    pub name: String,
    /// The metres that the picture covers from left to right.
    pub width: Milli,
    /// The same from bottom to top. By default it keeps its proportions.
    #[tsify(optional)]
    pub height: Option<Milli>,
    /// Where the pickers offer it, which is with the walls' by default.
    #[tsify(optional)]
    pub family: Option<MaterialFamily>,
}

/// A material that a lot defines itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct OwnMaterial {
    /// With its prefix.
    pub name: Material,
    /// Where the pickers offer it.
    pub family: MaterialFamily,
    /// The metres that one repeat covers, across and up.
    pub size: [Milli; 2],
    /// One repeat.
    #[tsify(type = "string")]
    pub image: StoredImage,
}

impl OwnMaterial {
    /// From a PNG or a JPEG file.
    pub fn new(file: &[u8], MaterialOptions { name, width, height, family }: MaterialOptions) -> Result<Self> {
        let name = Pattern::own(&name).map_err(|error| error.at("name"))?.plain();
        let image = StoredImage::of_file(file).map_err(|error| error.in_file().at("file"))?;
        let size = [width, height.unwrap_or(Milli::new(width.get() * image.aspect()))];
        Ok(Self { name, family: family.unwrap_or(MaterialFamily::Wall), size, image })
    }

    /// Fails unless a lot may define it.
    pub fn check(&self) -> Result<()> {
        if !self.name.pattern.is_own() || self.name.tint.is_some() {
            return Err(Error::invalid("name", phrase!("must start with {prefix}", prefix = OWN_PREFIX)));
        }
        Error::unless_within("width", self.size[0].get(), SIZES)?;
        Error::unless_within("height", self.size[1].get(), SIZES)
    }

    /// What the lot stores it under.
    pub fn key(&self) -> Key {
        self.name.pattern.key()
    }

    /// What a picker is told of it.
    pub fn info(&self) -> MaterialInfo {
        let (name, colour) = (self.name.to_string(), self.image.mean());
        MaterialInfo { name, family: self.family, colour, ..self.name.pattern.info().clone() }
    }
}

impl Pattern {
    /// What a lot would store it under, if it is that lot's own.
    pub fn key(self) -> Key {
        Key::Material(self.name().to_owned())
    }
}

/// A lot's own materials, for what is drawn or exported without the lot at hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnMaterials(Vec<OwnMaterial>);

impl OwnMaterials {
    /// In order of name.
    pub fn all(&self) -> &[OwnMaterial] {
        &self.0
    }

    /// None for one of the catalogue's.
    pub fn get(&self, pattern: Pattern) -> Option<&OwnMaterial> {
        self.0.iter().find(|own| own.name.pattern == pattern)
    }

    /// The metres that one repeat of any material covers, across and up.
    pub fn repeat_of(&self, pattern: Pattern) -> V2 {
        self.get(pattern).map_or(V2::splat(pattern.info().size), |own| own.size.map(Milli::get).into())
    }

    /// The colour of any material from far off.
    pub fn colour_of(&self, material: Material) -> Colour {
        self.get(material.pattern).map_or(material.colour(), |own| material.multiply(own.image.mean()))
    }
}

impl Material {
    /// A colour of its picture, with its tint.
    pub fn multiply(self, colour: Colour) -> Colour {
        let tint = self.colour();
        [0, 1, 2].map(|channel| (u16::from(tint[channel]) * u16::from(colour[channel]) / 255) as u8)
    }
}

impl Lot {
    /// Those that it defines.
    pub fn own_materials(&self) -> OwnMaterials {
        let own = self.catalogue().filter_map(|entry| if let Entry::Material(own) = entry { Some(own) } else { None });
        OwnMaterials(own.cloned().collect())
    }

    /// Fails if an entry uses a material of the lot's own that the lot does not define.
    pub fn check_materials(&self, key: &Key, entry: &Entry) -> Result<()> {
        if let Entry::Material(_) = entry {
            let count = self.own_materials().all().len() + usize::from(self.entry(key).is_none());
            return Error::unless_at_most("", count, MOST_OWN_MATERIALS, phrase!("materials"));
        }
        let Some(missing) = entry.own_patterns(key).into_iter().find(|own| self.entry(&own.key()).is_none()) else {
            return Ok(());
        };
        let reason =
            phrase!("the lot has no material called \"{name}\"; defineMaterial() adds one", name = missing.name());
        Err(Error::invalid("material", reason))
    }
}

impl Entry {
    /// The lot's own materials that it uses. They are looked for in what it saves, since any field may hold one.
    pub fn own_patterns(&self, key: &Key) -> BTreeSet<Pattern> {
        let saved = match self {
            Self::Entity(Entity::Tracing(_), _) | Self::Material(_) | Self::Ground(_) | Self::Settings(_) => {
                String::new()
            }
            Self::Entity(entity, _) => json::write(entity),
            other => other.to_json(key),
        };
        let mut found = BTreeSet::new();
        if saved.contains(OWN_PREFIX) {
            gather(&json::parse(&saved).unwrap_or_default(), &mut found);
        }
        found
    }
}

fn gather(value: &Value, found: &mut BTreeSet<Pattern>) {
    /// These hold a user's own names, which may look like a material's.
    const NAMES: [&str; 8] = ["name", "kind", "style", "model", "plants", "category", "keywords", "corner"];
    match value {
        Value::String(text) if text.starts_with(OWN_PREFIX) => {
            found.extend(text.parse().map(|own: Material| own.pattern))
        }
        Value::Array(items) => items.iter().for_each(|item| gather(item, found)),
        Value::Object(members) => {
            members
                .iter()
                .filter(|(name, _)| !NAMES.contains(&name.as_str()))
                .for_each(|(_, inner)| gather(inner, found));
        }
        _ => {}
    }
}
