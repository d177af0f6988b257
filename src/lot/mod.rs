//! What the user meant: entries, their validation and diffs, and the file format. Knows nothing of meshes.

pub mod bitmap;
mod catalogue;
mod coats;
pub(crate) mod colour;
mod date;
mod diff;
mod entities;
mod entity;
mod entry;
mod error;
mod estimate;
mod field;
pub mod file;
mod floor_patch;
pub mod foreign;
mod former_room;
mod garden;
mod given;
mod ground;
mod group;
mod home;
pub mod json;
mod json_error;
mod leaning;
mod material;
pub mod migration;
mod notation;
mod object_kind;
mod own_material;
mod phrase;
pub mod pitch;
mod placeable;
mod roof_finish;
mod roof_kind;
mod roof_mirror;
mod roof_ornament;
mod room_mark;
mod settings;
mod sides;
mod snap;
mod stored_image;
mod storey_heights;
mod style;
pub mod text;
mod texture;
mod units;
mod views;
mod wall_ornament;
mod words;

pub use coats::{Coats, WallPaint};
pub use date::{CalendarDate, YEARS};
pub use diff::{Change, Diff};
pub(crate) use entities::with_every_entity;
pub use entities::*;
pub use entity::{Entity, EntityType, InPatch, Patch, Reference, make};
pub use entry::{Entry, Key, SavedEntity, Section, Spot};
pub use error::{Code, Error, Fault, Result, Wording};
pub use estimate::{Estimate, EstimateChange, ItemSort};
pub use field::{Accepts, BASE, Control, Declared, Field, LEVEL, Measured, Patchable};
pub use floor_patch::FloorPatch;
pub use former_room::{FormerRoom, MOST_FORMER_ROOMS};
pub use garden::{GARDEN, area_within, check_line, check_outline, check_untangled, line_through};
pub use given::{Given, Labels, LabelsPatch, Placement, check_name};
pub use ground::{CHUNK, Chunk, ChunkAt, GROUND_HEIGHTS, MAX_HEIGHT};
pub use group::{Group, Link};
pub use home::Home;
use leaning::leaning;
pub use material::{Colour, Material, MaterialFamily, MaterialInfo, Pattern, materials};
pub use notation::{FOOT, OrderUnit, SQUARE, Units};
pub use object_kind::*;
pub use own_material::{MOST_OWN_MATERIALS, MaterialOptions, OwnMaterial, OwnMaterials};
pub(crate) use phrase::phrase;
pub use phrase::{Filler, Lexicon, Phrase};
pub use placeable::{GroupPaint, Look, Occupancy, OuterFace, Placeable, Pose, Seat, Standing, Support, Supported};
pub use roof_finish::RoofFinish;
pub use roof_kind::*;
use roof_ornament::has_ornament;
pub use roof_ornament::{BargeBoards, Eaves, RoofOrnament};
pub use room_mark::{RoomMark, RoomMarkPatch};
pub use settings::{MAX_LEVEL, MAX_TILES, Place, Settings, SettingsPatch, Storey};
use sides::swap_in_names;
pub use sides::{Extents, GivenOverhang, Overhangs, Side};
pub use snap::{SNAP_STEPS, Snap, step_along};
pub use stored_image::StoredImage;
pub use storey_heights::StoreyHeights;
pub use style::*;
pub use texture::{Courses, Noise, Texture};
pub use units::{Milli, Point, rings_of};
pub use views::{FARTHEST, MOST_VIEWS, Photo, PhotoPatch, SavedView, Scenery, WallMode};
pub use wall_ornament::{FenceDesign, RailingDesign, Timbering, WallOrnament};
pub use words::titled;

use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// A participant's number times 2³², plus a counter.
pub type Id = u64;

/// A field that came after version 1 is left out of a file while this holds, so that old lots keep their hashes.
pub(crate) fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The most that one lot may hold. A building counts as one.
pub const MAX_ENTITIES: usize = 100_000;
/// The largest id that JavaScript holds exactly.
pub const MAX_ID: Id = (1 << 53) - 1;

/// The participant who gave out an id.
pub const fn participant_of(id: Id) -> u32 {
    (id >> 32) as u32
}

/// How much has been built, for a question or a list to mention.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// How many there are. A building counts as one.
    pub entities: usize,
    /// Whether the lot stores any change to the ground's height.
    pub is_sculpted: bool,
    /// It holds nothing but its settings.
    pub is_empty: bool,
}

/// Everything that is stored, in one ordered map.
#[derive(Clone, Debug, Default)]
pub struct Lot {
    entries: BTreeMap<Key, Rc<Entry>>,
    settings: Settings,
    entity_count: usize,
    /// The last id that each participant has used.
    last_ids: BTreeMap<u32, Id>,
}

impl Lot {
    /// An empty lot. The settings are taken as they are, unchecked.
    pub fn new(settings: Settings) -> Self {
        let mut lot = Self::default();
        lot.set(Key::Settings, Some(Rc::new(Entry::Settings(settings))));
        lot
    }

    /// What the entry under [`Key::Settings`] holds, without looking it up.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// None if nothing is stored under the key.
    pub fn entry(&self, key: &Key) -> Option<&Rc<Entry>> {
        self.entries.get(key)
    }

    /// All of them in order of key, so the settings come first.
    pub fn entries(&self) -> impl Iterator<Item = (&Key, &Rc<Entry>)> {
        self.entries.iter()
    }

    /// Stores or removes an entry, and returns the one that was there.
    pub fn set(&mut self, key: Key, entry: Option<Rc<Entry>>) -> Option<Rc<Entry>> {
        if let Some(Entry::Settings(settings)) = entry.as_deref() {
            self.settings = settings.clone();
        }
        let (is_entity, is_stored) = (matches!(key, Key::Entity(_)), entry.is_some());
        let before = match entry {
            Some(entry) => self.entries.insert(key, entry),
            None => self.entries.remove(&key),
        };
        if is_entity {
            self.entity_count = self.entity_count + usize::from(is_stored) - usize::from(before.is_some());
        }
        before
    }

    /// Kept as entries are set, so it costs nothing.
    pub fn entity_count(&self) -> usize {
        self.entity_count
    }

    /// What the lot holds, found without building anything.
    pub fn summary(&self) -> Summary {
        Summary {
            entities: self.entity_count,
            // The ground's keys sort last, and level ground is not stored.
            is_sculpted: matches!(self.entries.keys().next_back(), Some(Key::Ground(_))),
            is_empty: self.entries.keys().all(|key| *key == Key::Settings),
        }
    }

    /// An entity with its name and its meta. An unknown id is a [`Code::NotFound`] error.
    pub fn labelled(&self, id: Id) -> Result<(&Entity, &Labels)> {
        match self.entry(&Key::Entity(id)).map(Rc::as_ref) {
            Some(Entry::Entity(entity, labels)) => Ok((entity, labels)),
            _ => Err(Error::new(Code::NotFound, phrase!("nothing on the lot has the id {id}", id)).at("id")),
        }
    }

    /// As [`Self::labelled`], without the labels.
    pub fn entity(&self, id: Id) -> Result<&Entity> {
        Ok(self.labelled(id)?.0)
    }

    /// An entity's name, or else what it is.
    pub fn title_of(&self, id: Id) -> Result<Phrase> {
        let (entity, labels) = self.labelled(id)?;
        Ok(entity.title_with(labels))
    }

    /// All of them, in order of id.
    pub fn entities(&self) -> impl Iterator<Item = (Id, &Entity)> {
        let all = self.entries.range(Key::Entity(0)..=Key::Entity(Id::MAX));
        all.filter_map(|(key, entry)| Some((key.id()?, entry.entity()?)))
    }

    /// In order of id, which is that of their letters.
    pub fn section_lines(&self) -> impl Iterator<Item = (Id, &SectionLine)> {
        self.entities()
            .filter_map(|(id, entity)| if let Entity::SectionLine(line) = entity { Some((id, line)) } else { None })
    }

    /// An unknown id is a [`Code::NotFound`] error.
    pub fn group(&self, id: Id) -> Result<&Group> {
        match self.entry(&Key::Group(id)).map(Rc::as_ref) {
            Some(Entry::Group(group)) => Ok(group),
            _ => Err(Error::new(Code::NotFound, phrase!("no group has the id {id}", id)).at("id")),
        }
    }

    /// All of them, in order of id.
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        let all = self.entries.range(Key::Group(0)..=Key::Group(Id::MAX));
        all.filter_map(|(_, entry)| if let Entry::Group(group) = entry.as_ref() { Some(group) } else { None })
    }

    /// The group that an entity is in. What is attached is in its host's.
    pub fn group_of(&self, id: Id) -> Option<&Group> {
        let (entity, labels) = self.labelled(id).ok()?;
        let of_host = || self.labelled(entity.host()?).ok()?.1.group;
        self.group(labels.group.or_else(of_host)?).ok()
    }

    /// Whether an entity is in a group that the view leaves out.
    pub fn is_hidden(&self, id: Id) -> bool {
        self.group_of(id).is_some_and(|group| group.hidden)
    }

    /// The entities that name each group, in order of id. It reads the whole lot, if that has any group.
    pub fn members_by_group(&self) -> BTreeMap<Id, Vec<Id>> {
        let mut members: BTreeMap<Id, Vec<Id>> = self.groups().map(|group| (group.id, Vec::new())).collect();
        if members.is_empty() {
            return members;
        }
        for (key, entry) in self.entries.range(Key::Entity(0)..=Key::Entity(Id::MAX)) {
            if let Entry::Entity(_, Labels { group: Some(group), .. }) = entry.as_ref()
                && let Some(list) = members.get_mut(group)
            {
                list.extend(key.id());
            }
        }
        members
    }

    /// The chunks of ground that are not level.
    pub fn chunks(&self) -> impl Iterator<Item = &Chunk> {
        self.entries.range(Key::Ground([i32::MIN; 2])..).filter_map(|(_, entry)| entry.chunk())
    }

    /// The settings and the catalogue alone: all that construction needs beside its tables.
    pub fn without_contents(&self) -> Self {
        let entries = self.entries.range(..Key::Entity(0)).map(|(key, entry)| (key.clone(), entry.clone()));
        Self { entries: entries.collect(), settings: self.settings.clone(), ..Self::default() }
    }

    /// The id that a participant would give out next. Only [`Self::use_id`] takes it.
    pub fn next_id(&self, participant: u32) -> Id {
        self.last_ids.get(&participant).copied().unwrap_or(Id::from(participant) << 32) + 1
    }

    /// Keeps an id, and those before it, from being given out again.
    pub fn use_id(&mut self, id: Id) {
        let last = self.last_ids.entry(participant_of(id)).or_default();
        *last = id.max(*last);
    }

    /// The lowest participant number above every one that has made something.
    pub fn unused_participant(&self) -> u32 {
        self.last_ids.keys().next_back().map_or(1, |last| last + 1)
    }

    /// FNV-1a over the entries as they are saved.
    pub fn hash(&self) -> String {
        const PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013b;
        // Whether a lot is oversize is left out, so that it keeps the hash that it had in version 1.
        let settings = json::write(&Settings { oversize: false, ..self.settings.clone() });
        let others = self.entries.iter().filter(|(key, _)| **key != Key::Settings);
        let lines = std::iter::once(settings).chain(others.map(|(key, entry)| entry.to_json(key)));
        let lines = lines.flat_map(String::into_bytes);
        let hash = lines.fold(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d, |hash: u128, byte| {
            (hash ^ u128::from(byte)).wrapping_mul(PRIME)
        });
        format!("{hash:032x}")
    }
}
