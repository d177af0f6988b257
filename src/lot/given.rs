//! What a caller says about an entity: some of its own fields, and those that every entity has.

use super::json::{self, Members, Value};
use super::{EntityType, Error, Id, InPatch, LEVEL, Lot, Patch, Point, Result, Snap, Support, phrase};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const SPECS: &str = r#"
/** A value as a call takes it: its arrays may be read-only. */
export type Input<Value> = Value extends readonly unknown[]
  ? { readonly [Key in keyof Value]: Input<Value[Key]> }
  : Value extends object
    ? { [Key in keyof Value]: Input<Value[Key]> }
    : Value;
/** A patch in which the fields without a default are needed, and those that can only be cleared are not null. */
export type Spec<Patch, Needed extends keyof Patch, Cleared extends keyof Patch> = Input<
  Required<Pick<Patch, Needed>> & { [Key in keyof Patch]: Key extends Cleared ? Exclude<Patch[Key], null> : Patch[Key] }
> & Labels;
/** What stands on a storey says where by its own fields. */
export type OnStorey<Fields> = Fields;
/** What goes on a roof is given a point, and finds its host from that: the highest roof over it, or that of `level`. */
export type OnRoof<Fields> = Omit<Fields, "host" | "offset" | "side" | "home"> & Placement & { at: Point };
/** What goes in a wall is centred on the nearest point of the level's walls, supporting walls included. */
export type OnWall<Fields> = OnRoof<Fields> & { level: number };
"#;

/// The longest name of an entity or a room, in characters.
pub const MAX_NAME: usize = 1000;
const MAX_META_BYTES: usize = 100_000;

/// What any entity can be given beside its own fields. It is saved with the entity.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Labels {
    /// What panels call it, in at most 1,000 characters. It also names the entity's node in exports.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Your own text by your own keys, at most 100,000 bytes in all.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, string>", optional)]
    pub meta: BTreeMap<String, String>,
    /// The group that it is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<Id>,
    /// The user cannot select, change or remove it. A script still can.
    #[serde(skip_serializing_if = "super::is_usual")]
    #[tsify(optional)]
    pub locked: bool,
    /// The same for it and for its counterparts in linked groups. Whatever a call gives for it is ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twin: Option<Id>,
}

/// Changes to an entity's labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct LabelsPatch {
    /// Null takes the name away.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string | null")]
    pub name: Option<Option<String>>,
    /// Replaces all of `meta`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Record<string, string>")]
    pub meta: Option<BTreeMap<String, String>>,
    /// Puts it in a group. Null takes it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Id | null")]
    pub group: Option<Option<Id>>,
    /// Keeps the user from selecting, changing or removing it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "boolean")]
    pub locked: Option<bool>,
}

impl LabelsPatch {
    /// Moves `name`, `meta`, `group` and `locked` out of an object.
    pub fn take_from(members: &mut Members) -> Result<Self> {
        Ok(Self {
            name: json::take(members, "name")?,
            meta: json::take(members, "meta")?,
            group: json::take(members, "group")?,
            locked: json::take(members, "locked")?,
        })
    }
}

impl From<Labels> for LabelsPatch {
    fn from(labels: Labels) -> Self {
        Self {
            name: Some(labels.name),
            meta: Some(labels.meta),
            group: Some(labels.group),
            locked: Some(labels.locked),
        }
    }
}

impl Labels {
    /// The labels with these changes, checked.
    pub fn with(self, given: LabelsPatch) -> Result<Self> {
        let (name, meta) = (given.name.unwrap_or(self.name), given.meta.unwrap_or(self.meta));
        check_name(name.as_deref())?;
        let meta_bytes = meta.iter().map(|(key, value)| key.len() + value.len()).sum();
        Error::unless_at_most("meta", meta_bytes, MAX_META_BYTES, phrase!("bytes"))?;
        let group = given.group.unwrap_or(self.group);
        let locked = given.locked.unwrap_or(self.locked);
        Ok(Self { name, meta, group, locked, twin: self.twin.filter(|_| group == self.group) })
    }

    /// Fails if they name a group that the lot does not have.
    pub fn check_group(&self, lot: &Lot) -> Result<()> {
        self.group.map_or(Ok(()), |id| lot.group(id).map(drop)).map_err(|error| error.with_field(Some("group")))
    }
}

/// Fails for a name that is too long.
pub fn check_name(name: Option<&str>) -> Result<()> {
    Error::unless_at_most("name", name.map_or(0, |name| name.chars().count()), MAX_NAME, phrase!("characters"))
}

/// Where a door, a window or a roof fixture is. Its host and its offset follow from this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Placement {
    /// The level of the wall or roof that it is on. Left out on a roof, it means the highest roof over `at`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// Its centre in plan, or for a dormer the middle of its front wall. Changing this is the way to move it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Point>,
}

impl Placement {
    /// At a point of a level.
    pub fn new(level: u8, at: impl Into<Point>) -> Self {
        Self { level: Some(level), at: Some(at.into()) }
    }
}

/// A spec or a change. It is written as one object.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Given<Fields = Patch> {
    /// The entity's own fields.
    #[serde(flatten)]
    pub fields: Fields,
    /// Its name and its meta.
    #[serde(flatten)]
    pub labels: LabelsPatch,
    /// Only for what is attached.
    #[serde(flatten)]
    pub placement: Placement,
    /// Puts the given fields on the grid.
    #[serde(skip_serializing_if = "super::is_usual")]
    pub snap: Snap,
}

impl<Fields> Given<Fields> {
    /// These fields and nothing else.
    pub fn only(fields: Fields) -> Self {
        Self { fields, labels: LabelsPatch::default(), placement: Placement::default(), snap: Snap::Off }
    }

    /// The same with other fields.
    pub fn map<Other>(self, change: impl FnOnce(Fields) -> Other) -> Given<Other> {
        Given { fields: change(self.fields), labels: self.labels, placement: self.placement, snap: self.snap }
    }

    /// Takes out what every entity has, and lets `read_fields` read the rest.
    fn split(
        mut members: Members,
        support: Support,
        read_fields: impl FnOnce(Value) -> Result<Fields>,
    ) -> Result<Self> {
        let snap = members
            .remove("snap")
            .map_or(Ok(Snap::Off), |given| Snap::read(&given))
            .map_err(|error| error.at("snap"))?;
        let labels = LabelsPatch::take_from(&mut members)?;
        let mut placement = Placement::default();
        if support != Support::Storey {
            placement = Placement { level: json::take(&mut members, "level")?, at: json::take(&mut members, "at")? };
            LEVEL.check(&placement.level)?;
        }
        Ok(Self { fields: read_fields(Value::Object(members))?, labels, placement, snap })
    }

    /// Reads an object as the fields of one type.
    pub fn read_for<T: InPatch<Patch = Fields>>(members: Members) -> Result<Self>
    where
        Fields: serde::de::DeserializeOwned,
    {
        Self::split(members, T::SUPPORT, json::read_object)
    }
}

impl From<Patch> for Given {
    fn from(fields: Patch) -> Self {
        Self::only(fields)
    }
}

impl Given {
    /// Reads an object as the fields of a type. What `get` adds is passed over, so that it can be written back.
    pub fn read(entity_type: EntityType, mut members: Members) -> Result<Self> {
        if json::take::<EntityType>(&mut members, "type")?.is_some_and(|given| given != entity_type) {
            return Err(Error::invalid("type", phrase!("must be \"{wanted}\" here", wanted = entity_type.name())));
        }
        // What `get` gave may come from another lot, whose groups mean nothing here.
        if members.contains_key("id") {
            members.remove("group");
        }
        for derived in ["id", "problem", "hidden", "twin"] {
            members.remove(derived);
        }
        Self::split(members, entity_type.support(), |fields| Patch::read(entity_type, fields))
    }
}
