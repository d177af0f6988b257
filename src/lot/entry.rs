//! The kinds of entry, and their keys.

use super::json::{self, Members, Value};
use super::{
    Chunk, ChunkAt, Declared, Entity, EntityType, Error, FloorPatch, FormerRoom, Group, Id, Labels, LabelsPatch, Lot,
    MAX_ID, Milli, ObjectKind, OwnMaterial, Patch, Patchable, Phrase, Point, Result, RoofKind, RoomMark, Settings,
    Style, phrase,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A point on a storey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot(pub u8, pub Milli, pub Point);

/// The order matters: an entry refers only to entries before it, or to other entities.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    /// Every lot has exactly one.
    Settings,
    /// By its name.
    Material(String),
    /// By its name.
    RoofKind(String),
    /// By its name.
    Style(String),
    /// By its name.
    ObjectKind(String),
    /// By its id.
    Entity(Id),
    /// By its id.
    Group(Id),
    /// By the mark's own point.
    Room(Spot),
    /// By a point inside the patch.
    Floor(Spot),
    /// By the chunk's column and row.
    Ground(ChunkAt),
}

/// One stored line of a lot, under the [`Key`] of the same name.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "entries are always behind an Rc, and most are entities")]
pub enum Entry {
    /// What holds for the whole lot, such as its size and its grid.
    Settings(Settings),
    /// A material that the lot defines itself.
    Material(OwnMaterial),
    /// A kind of roof that the lot defines itself.
    RoofKind(RoofKind),
    /// A style that the lot defines itself.
    Style(Style),
    /// A kind of object that the lot defines itself. Its models share it.
    ObjectKind(Arc<ObjectKind>),
    /// Something placed, with its name and its meta.
    Entity(Entity, Labels),
    /// What some entities say that they are in.
    Group(Group),
    /// What a user said about a room.
    Room(RoomMark),
    /// An area of floor paint, or a deck.
    Floor(FloorPatch),
    /// One chunk of heights. An edit that levels it removes the entry.
    Ground(Chunk),
}

/// The member of a lot file that holds one kind of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Section {
    /// The one entry that is not in a list.
    Settings,
    /// What `defineMaterial` was given.
    Materials,
    /// What `defineRoofKind` was given.
    RoofKinds,
    /// What `defineStyle` was given.
    Styles,
    /// What `defineObjectKind` and `importModel` were given.
    ObjectKinds,
    /// Everything placed.
    Entities,
    /// The named groups.
    Groups,
    /// What was said about rooms.
    Rooms,
    /// Floor paint and decks.
    Floors,
    /// The chunks that are not level.
    Ground,
}

impl Section {
    /// In the order of [`Key`].
    pub const LISTS: [Self; 9] = [
        Self::Materials,
        Self::RoofKinds,
        Self::Styles,
        Self::ObjectKinds,
        Self::Entities,
        Self::Groups,
        Self::Rooms,
        Self::Floors,
        Self::Ground,
    ];

    /// What a message calls its entries.
    pub fn things(self) -> Phrase {
        match self {
            Self::Settings => phrase!("settings"),
            Self::Materials => phrase!("materials"),
            Self::RoofKinds => phrase!("roof kinds"),
            Self::Styles => phrase!("styles"),
            Self::ObjectKinds => phrase!("kinds of object"),
            Self::Entities => phrase!("entities"),
            Self::Groups => phrase!("groups"),
            Self::Rooms => phrase!("rooms with settings"),
            Self::Floors => phrase!("separate areas of floor"),
            Self::Ground => phrase!("chunks of ground"),
        }
    }
}

/// An entity as it is saved.
#[derive(Serialize)]
pub struct SavedEntity<'a> {
    /// Its key.
    pub id: Id,
    /// What the rest is read as.
    pub r#type: EntityType,
    /// Its name and its meta.
    #[serde(flatten)]
    pub labels: &'a Labels,
    /// Its own fields.
    #[serde(flatten)]
    pub entity: &'a Entity,
}

impl Key {
    /// The entity's id, or None for any other key.
    pub fn id(&self) -> Option<Id> {
        if let Self::Entity(id) = self { Some(*id) } else { None }
    }

    /// The id that it takes up, which is an entity's or a group's.
    pub fn used_id(&self) -> Option<Id> {
        if let Self::Entity(id) | Self::Group(id) = self { Some(*id) } else { None }
    }

    /// The member of a lot file that holds such entries.
    pub fn section(&self) -> Section {
        match self {
            Self::Settings => Section::Settings,
            Self::Material(_) => Section::Materials,
            Self::RoofKind(_) => Section::RoofKinds,
            Self::Style(_) => Section::Styles,
            Self::ObjectKind(_) => Section::ObjectKinds,
            Self::Entity(_) => Section::Entities,
            Self::Group(_) => Section::Groups,
            Self::Room(_) => Section::Rooms,
            Self::Floor(_) => Section::Floors,
            Self::Ground(_) => Section::Ground,
        }
    }
}

impl Entry {
    /// The ground's heights, or None for any other entry.
    pub fn chunk(&self) -> Option<&Chunk> {
        if let Self::Ground(chunk) = self { Some(chunk) } else { None }
    }

    /// The entity without its labels, or None for any other entry.
    pub fn entity(&self) -> Option<&Entity> {
        if let Self::Entity(entity, _) = self { Some(entity) } else { None }
    }

    /// None unless it is a kind of object.
    pub fn object_kind(&self) -> Option<&Arc<ObjectKind>> {
        if let Self::ObjectKind(kind) = self { Some(kind) } else { None }
    }

    /// As it is saved and hashed.
    pub fn to_json(&self, key: &Key) -> String {
        match self {
            Self::Settings(settings) => json::write(settings),
            Self::Material(material) => json::write(material),
            Self::RoofKind(kind) => json::write(kind),
            Self::Style(style) => json::write(style),
            Self::ObjectKind(kind) => json::write(kind),
            Self::Room(mark) => json::write(mark),
            Self::Group(group) => json::write(group),
            Self::Floor(patch) => json::write(patch),
            Self::Ground(chunk) => json::write(chunk),
            Self::Entity(entity, labels) => {
                let id = key.id().expect("an entity is stored under its id");
                json::write(&SavedEntity { id, r#type: entity.entity_type(), labels, entity })
            }
        }
    }

    /// Reads and checks one entry of the current version. Where an entity stands is left to [`Entity::check_place`].
    pub(super) fn read(section: Section, members: Members, lot: &Lot) -> Result<(Key, Self)> {
        let value = Value::Object(members);
        let (key, entry) = match section {
            Section::Settings => (Key::Settings, Self::Settings(Settings::default().with(json::read(&value)?)?)),
            Section::Materials => {
                let material: OwnMaterial = json::read(&value)?;
                material.check()?;
                (material.key(), Self::Material(material))
            }
            Section::RoofKinds => {
                let kind: RoofKind = json::read(&value)?;
                kind.check()?;
                (Key::RoofKind(kind.name.clone()), Self::RoofKind(kind))
            }
            Section::Styles => {
                let style: Style = json::read(&value)?;
                style.check()?;
                (Key::Style(style.name.clone()), Self::Style(style))
            }
            Section::ObjectKinds => {
                let kind: ObjectKind = json::read(&value)?;
                kind.check()?;
                (Key::ObjectKind(kind.name.clone()), Self::ObjectKind(kind.into()))
            }
            Section::Entities => Self::read_entity(json::object(value)?, lot)?,
            Section::Groups => {
                let group: Group = json::read(&value)?;
                group.check()?;
                (Key::Group(group.id), Self::Group(group))
            }
            Section::Rooms => {
                let mark = RoomMark::merged(json::read(&value)?, None)?;
                mark.check_ranges()?;
                FormerRoom::check_all(&mark.former_rooms)?;
                lot.settings().check_inside("at", [mark.at.get()])?;
                (mark.key(), Self::Room(mark))
            }
            Section::Floors => {
                let patch: FloorPatch = json::read(&value)?;
                patch.storey().check()?;
                lot.settings().check_inside("rings", patch.corners())?;
                (patch.key(), Self::Floor(patch))
            }
            Section::Ground => {
                let chunk: Chunk = json::read(&value)?;
                (Key::Ground(chunk.at), Self::Ground(chunk))
            }
        };
        lot.check_materials(&key, &entry).map(|()| (key, entry))
    }

    fn read_entity(mut members: Members, lot: &Lot) -> Result<(Key, Self)> {
        let id: Id = json::required(json::take(&mut members, "id")?, "id")?;
        if !(1..=MAX_ID).contains(&id) {
            return Err(Error::invalid("id", "must be a safe integer above 0"));
        }
        let entity_type = json::required(json::take(&mut members, "type")?, "type")?;
        let twin = json::take(&mut members, "twin")?;
        let labels = Labels { twin, ..Labels::default().with(LabelsPatch::take_from(&mut members)?)? };
        let entity = Entity::new(Patch::read(entity_type, Value::Object(members))?, lot)?;
        Ok((Key::Entity(id), Self::Entity(entity, labels)))
    }
}
