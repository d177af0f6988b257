//! What a rule can be about, and the fields of each.

use crate::commands::{RADIUS, ROOF_DEPTH, ROOF_WIDTH, STOREY_COUNT, WALL_LENGTH};
use crate::lot::{Declared, EntityType, Error, Field, Result, Roof, RoomMark, Settings, Support};

const NAME: Field = Field::new("name", "Name", "");
const META: Field = Field::new("meta", "Meta", "");
const HIDDEN: Field = Field::new("hidden", "Hidden", "").flag();

/// A type of thing that a lot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// An entity of this type.
    Entity(EntityType),
    /// What is said about a room.
    Room,
    /// Floor paint and decks.
    Floor,
    /// The ground's heights.
    Ground,
    /// A named group.
    Group,
    /// The lot's own kinds, styles and materials.
    Catalogue,
    /// The lot's settings.
    Settings,
}

impl From<EntityType> for Subject {
    fn from(entity_type: EntityType) -> Self {
        Self::Entity(entity_type)
    }
}

impl Subject {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Room, Self::Floor, Self::Ground, Self::Group, Self::Catalogue, Self::Settings];
        EntityType::ALL.iter().map(|&entity_type| entity_type.into()).chain(others)
    }

    /// As rules spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Entity(entity_type) => entity_type.name(),
            Self::Room => "room",
            Self::Floor => "floor",
            Self::Ground => "ground",
            Self::Group => "group",
            Self::Catalogue => "catalogue",
            Self::Settings => "settings",
        }
    }

    /// The one that rules call so.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::all().find(|subject| subject.name() == name);
        found.ok_or_else(|| Error::unknown(name, name, Self::all().map(Self::name)))
    }

    /// Those that a rule can name. One that the inspector works out comes before a stored one of the same name.
    pub(super) fn fields(self) -> Vec<Field> {
        match self {
            Self::Entity(entity_type) => [&worked_out(entity_type), entity_type.fields(), &[NAME, META]].concat(),
            Self::Room => RoomMark::FIELDS.to_vec(),
            Self::Floor => vec![Roof::MATERIAL, Roof::BASE],
            Self::Group => vec![NAME, HIDDEN],
            Self::Settings => Settings::FIELDS.to_vec(),
            Self::Ground | Self::Catalogue => Vec::new(),
        }
    }

    /// A field of one subject, or with none of any.
    pub(super) fn field_of(subject: Option<Self>, name: &str) -> Result<Field> {
        let fields = subject.map_or_else(|| Self::all().flat_map(Self::fields).collect(), Self::fields);
        let found = fields.iter().find(|field| field.name == name).copied();
        found.ok_or_else(|| Error::unknown(name, name, fields.iter().map(|field| field.name)).at("fields"))
    }
}

fn worked_out(entity_type: EntityType) -> Vec<Field> {
    const HEIGHT: Field = Field::new("height", "Height", "").length();
    match entity_type {
        EntityType::Roof => vec![ROOF_WIDTH, ROOF_DEPTH],
        EntityType::Wall => vec![WALL_LENGTH, RADIUS],
        EntityType::Building => vec![STOREY_COUNT],
        EntityType::Shape => vec![ROOF_WIDTH, HEIGHT, ROOF_DEPTH],
        EntityType::LotObject => vec![ROOF_WIDTH, HEIGHT, ROOF_DEPTH, Roof::MATERIAL],
        attached if attached.support() != Support::Storey => vec![Roof::AT],
        _ => Vec::new(),
    }
}
