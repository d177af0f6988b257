//! The kinds of entry, and their keys.

use super::json::{self, Fields, Value};
use super::{
    Chunk, ChunkAt, Entity, Error, Id, Labels, Lot, MAX_ID, Material, Milli, Point, Result, RoofKind, Settings, Storey,
    Style,
};
use crate::geometry::{Rect, Region, Ring};
use serde::{Deserialize, Serialize};

/// A point on a storey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot(pub u8, pub Milli, pub Point);

/// The order matters: an entry refers only to entries before it, or to other entities.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    Settings,
    RoofKind(String),
    Style(String),
    Entity(Id),
    Room(Spot),
    Floor(Spot),
    Ground(ChunkAt),
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "entries are always behind an Rc, and most are entities")]
pub enum Entry {
    Settings(Settings),
    RoofKind(RoofKind),
    Style(Style),
    Entity(Entity, Labels),
    Room(RoomMark),
    Floor(FloorPatch),
    Ground(Chunk),
}

/// What a user said about the room round a point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoomMark {
    pub level: u8,
    #[serde(default)]
    pub base: Milli,
    pub at: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub open_air: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attic: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<Material>,
}

/// One connected area of floor paint. A deck is a floor in its own right; other paint shows only in rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FloorPatch {
    pub level: u8,
    #[serde(default)]
    pub base: Milli,
    pub material: Material,
    #[serde(default)]
    pub deck: bool,
    pub rings: Vec<Vec<Point>>,
}

impl RoomMark {
    /// A mark inside a region, which says nothing yet.
    pub fn within(region: &Region, Storey { level, base }: Storey) -> Self {
        Self { level, base, at: region.inner_point().into(), ..Self::default() }
    }

    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    pub fn key(&self) -> Key {
        Key::Room(Spot(self.level, self.base, self.at))
    }

    pub fn says_nothing(&self) -> bool {
        self.name.is_none() && !self.open_air && self.attic.is_none() && self.floor.is_none()
    }
}

impl FloorPatch {
    pub fn new(shape: &[Ring], Storey { level, base }: Storey, material: Material, deck: bool) -> Self {
        Self { level, base, material, deck, rings: shape.iter().map(|ring| Point::list(ring)).collect() }
    }

    pub fn storey(&self) -> Storey {
        Storey { level: self.level, base: self.base }
    }

    pub fn region(&self) -> Region {
        let rings: Vec<Ring> = self.rings.iter().map(|ring| ring.iter().map(|point| point.get()).collect()).collect();
        Region::filled(&rings)
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.rings.iter().flatten().map(|point| point.get()))
    }

    /// Patches never overlap, so a point inside tells them apart.
    pub fn key(&self) -> Key {
        Key::Floor(Spot(self.level, self.base, self.region().inner_point().into()))
    }
}

impl Key {
    pub fn id(&self) -> Option<Id> {
        if let Self::Entity(id) = self { Some(*id) } else { None }
    }

    /// The member of a lot file that holds such entries.
    pub fn section(&self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::RoofKind(_) => "roofKinds",
            Self::Style(_) => "styles",
            Self::Entity(_) => "entities",
            Self::Room(_) => "rooms",
            Self::Floor(_) => "floors",
            Self::Ground(_) => "ground",
        }
    }
}

impl Entry {
    pub fn chunk(&self) -> Option<&Chunk> {
        if let Self::Ground(chunk) = self { Some(chunk) } else { None }
    }

    pub fn entity(&self) -> Option<&Entity> {
        if let Self::Entity(entity, _) = self { Some(entity) } else { None }
    }

    pub fn to_json(&self, key: &Key) -> String {
        #[derive(Serialize)]
        struct Head {
            id: Option<Id>,
            r#type: super::EntityType,
        }
        match self {
            Self::Settings(settings) => json::write(settings),
            Self::RoofKind(kind) => json::write(kind),
            Self::Style(style) => json::write(style),
            Self::Room(mark) => json::write(mark),
            Self::Floor(patch) => json::write(patch),
            Self::Ground(chunk) => json::write(chunk),
            Self::Entity(entity, labels) => {
                let objects = [
                    json::write(&Head { id: key.id(), r#type: entity.entity_type() }),
                    json::write(labels),
                    json::write(entity),
                ];
                let members =
                    objects.iter().filter(|object| object.len() > 2).map(|object| &object[1..object.len() - 1]);
                format!("{{{}}}", members.collect::<Vec<_>>().join(","))
            }
        }
    }

    /// Reads and checks one entry of a section. Where an entity stands is left to [`Entity::check_place`].
    pub fn from_json(section: &str, value: Value, lot: &Lot) -> Result<(Key, Self)> {
        Ok(match section {
            "settings" => {
                let settings: Settings = json::read_fields(json::object(value)?)?;
                settings.check()?;
                (Key::Settings, Self::Settings(settings))
            }
            "roofKinds" => {
                let kind: RoofKind = json::read(&value)?;
                kind.check()?;
                (Key::RoofKind(kind.name.clone()), Self::RoofKind(kind))
            }
            "styles" => {
                let style: Style = json::read(&value)?;
                style.check()?;
                (Key::Style(style.name.clone()), Self::Style(style))
            }
            "entities" => Self::read_entity(json::object(value)?, lot)?,
            "rooms" => {
                let mark: RoomMark = json::read(&value)?;
                mark.storey().check()?;
                lot.settings().check_inside("at", Rect::around([mark.at.get()]))?;
                (mark.key(), Self::Room(mark))
            }
            "floors" => {
                let patch: FloorPatch = json::read(&value)?;
                patch.storey().check()?;
                lot.settings().check_inside("rings", patch.bounds())?;
                (patch.key(), Self::Floor(patch))
            }
            _ => {
                let chunk: Chunk = json::read(&value)?;
                (Key::Ground(chunk.at), Self::Ground(chunk))
            }
        })
    }

    fn read_entity(mut fields: Fields, lot: &Lot) -> Result<(Key, Self)> {
        let id: Id = json::required(json::take(&mut fields, "id")?, "id")?;
        if !(1..=MAX_ID).contains(&id) {
            return Err(Error::invalid("id", "must be a safe integer above 0"));
        }
        let entity_type = json::required(json::take(&mut fields, "type")?, "type")?;
        let labels = Labels::default().take_from(&mut fields)?;
        Ok((Key::Entity(id), Self::Entity(Entity::new(entity_type, fields, lot)?, labels)))
    }
}
