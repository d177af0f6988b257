//! The list of edits, and how one is read from a call or a request.

use super::{
    Adjustment, DeckMove, Digging, Draft, FloorPainting, Furnishing, GroupChange, Mirroring, Pasting, Porch, Repeating,
    RoomWalls, RoundRoom, ScatteringPatch, WallPainting,
};
use crate::lot::json::{self, Members, Value};
use crate::lot::{
    Chunk, EntityType, Error, EstimateChange, Given, Id, InPatch, Lot, Material, Milli, ObjectKind, OwnMaterial, Point,
    Result, RoofKind, RoomMarkPatch, SettingsPatch, Snap, Style, Wall, WallPatch,
};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use strum::VariantNames;
use tsify::Tsify;

/// One edit. It is the same for the page, a script, a test and a remote replica.
/// The first five are read as an `EntityCall`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[strum(serialize_all = "camelCase")]
#[expect(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Command {
    /// Makes an entity.
    #[serde(skip_deserializing, serialize_with = "with_type")]
    Add(Given),
    /// Changes the given fields of an entity.
    #[serde(skip_deserializing)]
    Update { id: Id, fields: Given },
    /// Adds the stretches of a wall where none stands yet.
    #[serde(skip_deserializing)]
    DrawWall(Given<WallPatch>),
    /// Draws a wall along each side of an outline.
    #[serde(skip_deserializing)]
    AddRoom(RoomWalls),
    /// Draws walls round a circle.
    #[serde(skip_deserializing)]
    AddRoundRoom(RoundRoom),
    /// Lays a deck along the outside of a house, with posts, a railing and a roof.
    AddPorch(Porch),
    /// Lays out furniture in a room, in place of an earlier layout.
    FurnishRoom(Furnishing),
    /// Scatters plants along the way of a brush.
    Scatter(ScatteringPatch),
    /// Digs a hollow and fills it with water.
    DigPond(Digging),
    /// Removes entities, with what is attached to them.
    Remove {
        #[tsify(type = "readonly Id[]")]
        ids: Vec<Id>,
    },
    /// Changes the lot's settings.
    Configure(SettingsPatch),
    /// Changes the waste, or some packs or prices.
    SetEstimate(EstimateChange),
    /// Takes one solar panel out of its array, by its place in the list. The last takes the array with it.
    RemovePanel { id: Id, index: usize },
    /// Changes a roof's extents, height or pitch.
    ResizeRoof { id: Id, fields: RoofSize },
    /// Puts a roof's anchor at a point.
    MoveRoof {
        id: Id,
        at: Point,
        #[serde(default)]
        #[tsify(type = "boolean | number", optional)]
        snap: Snap,
    },
    /// Turns a roof about its anchor.
    RotateRoof { id: Id, degrees: Milli },
    /// Removes a roof, and refuses anything else.
    DeleteRoof { id: Id },
    /// Changes several fields of an entity at once, as one control of a panel does.
    Adjust { id: Id, adjustment: Adjustment },
    /// Shifts entities in plan. With `together`, what stands in or on their rooms goes too, and walls stay joined.
    Move {
        #[tsify(type = "readonly Id[]")]
        ids: Vec<Id>,
        by: Point,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[tsify(optional)]
        together: bool,
    },
    /// Turns entities about a point, or else about their middle. `together` is as for a move.
    Rotate {
        #[tsify(type = "readonly Id[]")]
        ids: Vec<Id>,
        degrees: Milli,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        about: Option<Point>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[tsify(optional)]
        together: bool,
    },
    /// Copies entities to a place this far away. `together` is as for a move.
    Duplicate {
        #[tsify(type = "readonly Id[]")]
        ids: Vec<Id>,
        by: Point,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[tsify(optional)]
        together: bool,
    },
    /// Places what has been copied.
    Paste(Pasting),
    /// Reflects entities in a line.
    Mirror(Mirroring),
    /// Copies entities several times.
    Repeat(Repeating),
    /// Makes a group of entities.
    Group {
        #[tsify(type = "readonly Id[]")]
        ids: Vec<Id>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    /// Names, hides, locks or unlinks a group.
    SetGroup { id: Id, fields: GroupChange },
    /// Ends a group, and leaves its entities.
    Ungroup { id: Id },
    /// Gives a wall a length, by pushing the wall at its end. With `above`, the walls on top of that go too.
    SetWallLength {
        id: Id,
        length: Milli,
        #[serde(default)]
        #[tsify(optional)]
        above: bool,
    },
    /// Adds to the base of entities, and of the whole of any house that they are walls of.
    Raise {
        #[tsify(type = "readonly Id[]")]
        ids: Vec<Id>,
        by: Milli,
    },
    /// Shifts the room at a point, with all that is in it.
    MoveRoom { level: u8, at: Point, by: Point },
    /// Shifts or raises a deck, with what stands on it.
    MoveDeck(DeckMove),
    /// Removes a stretch of the walls that lie along it.
    EraseWalls {
        level: u8,
        from: Point,
        to: Point,
        #[serde(default, skip_serializing_if = "crate::lot::is_usual")]
        #[tsify(optional)]
        bulge: Milli,
    },
    /// Shifts a wall, and stretches those that end on it.
    MoveWall { id: Id, by: Point },
    /// Moves the end of every wall that ends at a corner.
    MoveCorner { level: u8, from: Point, to: Point },
    /// Copies a level's walls one level up: those of the house at a point, or else all.
    CopyStorey {
        level: u8,
        #[serde(default)]
        at: Option<Point>,
    },
    /// Says something about the room round a point.
    SetRoom(RoomMarkPatch),
    /// Paints a stretch of wall, a room or a house.
    PaintWall(WallPainting),
    /// Paints floors, or lays a deck.
    PaintFloor(FloorPainting),
    /// Paints one mesh group, or else the whole of an entity.
    Paint {
        id: Id,
        #[serde(default)]
        group: Option<String>,
        material: Material,
    },
    /// Adds or replaces a material.
    DefineMaterial(OwnMaterial),
    /// Adds or replaces a kind of roof.
    DefineRoofKind(#[tsify(type = "Input<RoofKind>")] RoofKind),
    /// Adds or replaces a style.
    DefineStyle(#[tsify(type = "Input<Style>")] Style),
    /// Adds or replaces a kind of object.
    DefineObjectKind(#[tsify(type = "Input<ObjectKindDefinition>")] Box<ObjectKind>),
    /// Adds one under a name that is still free. Another replica may have taken it meanwhile.
    AddObjectKind(#[tsify(type = "Input<ObjectKindDefinition>")] Box<ObjectKind>),
    /// Dresses the house nearest to a point.
    ApplyStyle { style: String, at: Point },
    /// Turns a building into walls, openings and a roof.
    MakeEditable { id: Id },
    /// Replaces the stored heights.
    SetGround {
        #[tsify(type = "unknown[]")]
        chunks: Vec<Chunk>,
    },
    /// Gives the lot the content of a lot file.
    Replace { file: String },
}

/// What `resizeRoof` may change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct RoofSize {
    /// From the anchor to the front.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub front: Option<Milli>,
    /// From the anchor to the back.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub back: Option<Milli>,
    /// From the anchor to the left side.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub left: Option<Milli>,
    /// From the anchor to the right side.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub right: Option<Milli>,
    /// Above its knee walls. Giving it drops the pitch.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub height: Option<Milli>,
    /// In degrees. Giving it drops the height.
    #[serde(deserialize_with = "json::given", skip_serializing_if = "Option::is_none")]
    pub pitch: Option<Milli>,
    /// Puts the given extents on the grid.
    #[tsify(type = "boolean | number")]
    pub snap: Snap,
}

/// The commands that carry an entity's fields. Which fields those are depends on the entity's type, which for an
/// update only the lot knows.
#[derive(Deserialize, Tsify, VariantNames)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[strum(serialize_all = "camelCase")]
#[expect(missing_docs, reason = "each is the command of the same name")]
pub enum EntityCall {
    Add {
        r#type: EntityType,
        #[tsify(type = "Specs[EntityType]")]
        fields: Members,
    },
    Update {
        id: Id,
        #[tsify(type = "Input<Patches[EntityType]> & LabelsPatch")]
        fields: Members,
    },
    DrawWall(#[tsify(type = "WallSpec")] Members),
    AddRoom(#[tsify(type = "RoomSpec")] Members),
    AddRoundRoom(#[tsify(type = "RoundRoomSpec")] Members),
}

impl EntityCall {
    fn resolve(self, lot: &Lot) -> Result<Command> {
        match self {
            Self::Add { r#type, fields } => Given::read(r#type, fields).map(Command::Add),
            Self::Update { id, mut fields } => {
                let entity_type = lot.entity(id)?.entity_type();
                if json::take::<Id>(&mut fields, "id")?.is_some_and(|given| given != id) {
                    return Err(Error::invalid("id", "cannot be changed"));
                }
                Ok(Command::Update { id, fields: Given::read(entity_type, fields)? })
            }
            Self::DrawWall(fields) => Given::read_for::<Wall>(fields).map(Command::DrawWall),
            Self::AddRoom(fields) => RoomWalls::read(fields).map(Command::AddRoom),
            Self::AddRoundRoom(fields) => RoundRoom::read(fields).map(Command::AddRoundRoom),
        }
    }
}

/// As [`EntityCall::Add`] reads it.
fn with_type<S: Serializer>(given: &Given, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    let mut call = serializer.serialize_struct("Add", 2)?;
    call.serialize_field("type", &given.fields.entity_type())?;
    call.serialize_field("fields", given)?;
    call.end()
}

impl Command {
    /// Reads `{ "name": arguments }`, as a call or a request gives it.
    pub fn read(call: &Value, lot: &Lot) -> Result<Self> {
        if EntityCall::VARIANTS.iter().any(|name| call.get(name).is_some()) {
            json::read_call::<EntityCall>(call)?.resolve(lot)
        } else {
            json::read_call(call)
        }
    }

    /// Makes an entity of one type.
    pub fn add<T: InPatch>(given: Given<T::Patch>) -> Self {
        Self::Add(given.map(T::wrap))
    }

    /// Changes some fields of an entity of one type.
    pub fn update<T: InPatch>(id: Id, patch: T::Patch) -> Self {
        Self::Update { id, fields: Given::only(T::wrap(patch)) }
    }

    /// Returns the ids of what it made.
    pub(super) fn run(self, draft: &mut Draft) -> Result<Vec<Id>> {
        match self {
            Self::Add(given) => return Ok(vec![draft.add(given)?]),
            Self::DrawWall(given) => return draft.draw_wall(given),
            Self::AddRoom(room) => return draft.add_room(room),
            Self::AddRoundRoom(room) => return draft.add_round_room(room),
            Self::AddPorch(porch) => return draft.add_porch(&porch),
            Self::FurnishRoom(given) => return draft.furnish_room(&given),
            Self::Scatter(given) => return draft.scatter(given),
            Self::DigPond(given) => return Ok(vec![draft.dig_pond(&given)?]),
            Self::Duplicate { ids, by, together } => return draft.duplicate(&ids, by, together),
            Self::EraseWalls { level, from, to, bulge } => return draft.erase_walls(level, [from, to], bulge),
            Self::MoveWall { id, by } => return draft.move_wall(id, by.get()),
            Self::CopyStorey { level, at } => return draft.copy_storey(level, at),
            Self::Paste(given) => return draft.paste(&given),
            Self::Repeat(given) => return draft.repeat(&given),
            Self::Group { ids, name } => return Ok(vec![draft.group(&ids, name)?]),
            Self::MakeEditable { id } => return draft.make_editable(id),

            Self::Update { id, fields } => draft.update(id, fields)?,
            Self::Remove { ids } => draft.remove(&ids)?,
            Self::Configure(given) => draft.configure(given)?,
            Self::SetEstimate(change) => draft.set_estimate(change)?,
            Self::RemovePanel { id, index } => draft.remove_panel(id, index)?,
            Self::ResizeRoof { id, fields } => draft.resize_roof(id, fields)?,
            Self::MoveRoof { id, at, snap } => draft.move_roof(id, at, snap)?,
            Self::RotateRoof { id, degrees } => {
                draft.check_roof(id)?;
                draft.rotate(&[id], degrees, None, false)?;
            }
            Self::DeleteRoof { id } => {
                draft.check_roof(id)?;
                draft.remove(&[id])?;
            }
            Self::Adjust { id, adjustment } => draft.adjust(id, adjustment)?,
            Self::Move { ids, by, together } => draft.shift(&ids, by, together)?,
            Self::Rotate { ids, degrees, about, together } => draft.rotate(&ids, degrees, about, together)?,
            Self::Mirror(given) => draft.mirror(&given)?,
            Self::SetGroup { id, fields } => draft.set_group(id, fields)?,
            Self::Ungroup { id } => draft.ungroup(id)?,
            Self::SetWallLength { id, length, above } => draft.set_wall_length(id, length, above)?,
            Self::Raise { ids, by } => draft.raise(&ids, by)?,
            Self::MoveRoom { level, at, by } => draft.move_room(level, at, by)?,
            Self::MoveDeck(given) => draft.move_deck(&given)?,
            Self::MoveCorner { level, from, to } => draft.move_corner(level, from.get(), to.get())?,
            Self::SetRoom(given) => draft.set_room(given)?,
            Self::PaintWall(painting) => draft.paint_wall(&painting)?,
            Self::PaintFloor(painting) => draft.paint_floor(&painting)?,
            Self::Paint { id, group, material } => draft.paint(id, group, material)?,
            Self::DefineMaterial(material) => draft.define_material(material)?,
            Self::DefineRoofKind(kind) => draft.define_roof_kind(kind)?,
            Self::DefineStyle(style) => draft.define_style(style)?,
            Self::DefineObjectKind(kind) => draft.define_object_kind(*kind)?,
            Self::AddObjectKind(kind) => draft.add_object_kind(*kind)?,
            Self::ApplyStyle { style, at } => draft.apply_style(&style, at.get())?,
            Self::SetGround { chunks } => draft.set_ground(chunks),
            Self::Replace { file } => draft.replace(&file)?,
        }
        Ok(Vec::new())
    }
}
