//! An entity of any type, and the one way in which given fields become a checked one.

use super::entities::{self, Over, with_every_entity};
use super::json::{self, Value};
use super::{
    Declared, Error, Field, GroupPaint, Home, Id, Key, Labels, Look, Lot, Material, Milli, Occupancy, OuterFace,
    Patchable, Phrase, Placeable, Point, Pose, Result, RoofOrnament, Seat, Settings, Side, Standing, Storey, Support,
    Supported, phrase, titled,
};
use crate::geometry::{Frame, V2};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

/// The given fields over the current ones or over the defaults, checked.
pub fn make<T: Placeable>(mut given: T::Patch, current: Option<&T>, lot: &Lot) -> Result<T> {
    T::complete(&mut given, current, lot)?;
    let mut entity = T::merged(given, current)?;
    settle(&mut entity, lot)?;
    Ok(entity)
}

fn settle<T: Placeable>(entity: &mut T, lot: &Lot) -> Result<()> {
    entity.check_ranges()?;
    entity.settle(lot)
}

/// The given fields with every default filled in, though a required field may still be missing.
fn with_defaults<T: Placeable>(mut given: T::Patch, lot: &Lot) -> Result<T::Patch> {
    T::check_patch(&given)?;
    T::complete(&mut given, None, lot)?;
    Ok(T::layered(given, T::defaults()))
}

/// Where an entity names a kind or a style.
pub struct Reference<'a> {
    /// The entity's own field.
    pub name: &'a mut String,
    pub(super) key: fn(String) -> Key,
}

impl Reference<'_> {
    /// What the lot would store it under, if it is not built in.
    pub fn key(&self) -> Key {
        (self.key)(self.name.clone())
    }
}

fn wrong_type(expected: EntityType) -> Error {
    Error::invalid("type", phrase!("must be \"{wanted}\" here", wanted = expected.name()))
}

/// Each method here only passes the call on to the entity's own type.
macro_rules! declare_entities {
    ($($module:ident $struct:ident $name:literal,)*) => {
        /// The type of an entity.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
        pub enum EntityType {
            $(#[doc = $name] #[serde(rename = $name)] $struct),*
        }

        /// Anything placed on the lot.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Entity {
            $(#[doc = $name] $struct(entities::$struct)),*
        }

        /// Some of the fields of an entity of any type.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Patch {
            $(#[doc = $name] $struct(<entities::$struct as Patchable>::Patch)),*
        }

        #[wasm_bindgen(typescript_custom_section)]
        const BY_TYPE: &str = concat!(
            "/** What `add` takes, by the entity's type. */\nexport interface Specs {\n",
            $("  \"", $name, "\": ", stringify!($struct), "Spec;\n",)*
            "}\n/** The fields that can be changed, by the entity's type. */\nexport interface Patches {\n",
            $("  \"", $name, "\": ", stringify!($struct), "Patch;\n",)*
            "}\n/** The stored fields, by the entity's type. */\nexport interface Entities {\n",
            $("  \"", $name, "\": Placed", stringify!($struct), ";\n",)*
            "}",
        );

        /// A type of entity that a [`Patch`] may be for.
        pub trait InPatch: Placeable {
            /// Its place in the list.
            const TYPE: EntityType;

            /// Wraps its own patch.
            fn wrap(patch: Self::Patch) -> Patch;

            /// Its own patch, unless this one is for another type.
            fn unwrap(patch: Patch) -> Option<Self::Patch>;
        }

        $(impl InPatch for entities::$struct {
            const TYPE: EntityType = EntityType::$struct;

            fn wrap(patch: Self::Patch) -> Patch {
                Patch::$struct(patch)
            }

            fn unwrap(patch: Patch) -> Option<Self::Patch> {
                if let Patch::$struct(own) = patch { Some(own) } else { None }
            }
        })*

        impl EntityType {
            /// Every type.
            pub const ALL: &[Self] = &[$(Self::$struct),*];

            /// As calls and files spell it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$struct => $name),* }
            }

            /// Its declared fields.
            pub fn fields(self) -> &'static [Field] {
                match self { $(Self::$struct => entities::$struct::FIELDS),* }
            }

            /// Its declared defaults.
            pub fn defaults(self) -> Patch {
                match self { $(Self::$struct => Patch::$struct(entities::$struct::defaults())),* }
            }

            /// What it is placed on.
            pub fn support(self) -> Support {
                match self { $(Self::$struct => entities::$struct::SUPPORT),* }
            }
        }

        impl Patch {
            /// It changes nothing.
            pub fn empty(entity_type: EntityType) -> Self {
                match entity_type { $(EntityType::$struct => Self::$struct(Default::default())),* }
            }

            /// Reads an object as the fields of this type.
            pub fn read(entity_type: EntityType, fields: Value) -> Result<Self> {
                match entity_type { $(EntityType::$struct => json::read_object(fields).map(Self::$struct)),* }
            }

            /// The type that it is for.
            pub fn entity_type(&self) -> EntityType {
                match self { $(Self::$struct(_) => EntityType::$struct),* }
            }

            /// These fields, and those of `under` that it leaves out.
            pub fn over(self, under: Self) -> Result<Self> {
                match under {
                    $(Self::$struct(under) => {
                        let over = entities::$struct::unwrap(self).ok_or_else(|| wrong_type(EntityType::$struct))?;
                        Ok(Self::$struct(entities::$struct::layered(over, under)))
                    })*
                }
            }

            /// Checks the fields that are given, and fills in the defaults of the rest.
            pub fn with_defaults(self, lot: &Lot) -> Result<Self> {
                match self { $(Self::$struct(own) => with_defaults::<entities::$struct>(own, lot).map(Self::$struct)),* }
            }

            /// See [`Supported::seat`].
            pub fn seat(&mut self, seat: Seat) {
                match self { $(Self::$struct(own) => entities::$struct::seat(own, seat)),* }
            }

            /// See [`Supported::is_seated`].
            pub fn is_seated(&self) -> bool {
                match self { $(Self::$struct(own) => entities::$struct::is_seated(own)),* }
            }
        }

        impl Entity {
            /// A checked entity, with defaults for the fields that are left out.
            pub fn new(given: Patch, lot: &Lot) -> Result<Self> {
                match given { $(Patch::$struct(own) => make(own, None, lot).map(Self::$struct)),* }
            }

            /// The entity with these fields changed, checked.
            pub fn with(&self, given: Patch, lot: &Lot) -> Result<Self> {
                match self {
                    $(Self::$struct(current) => {
                        let own = entities::$struct::unwrap(given).ok_or_else(|| wrong_type(EntityType::$struct))?;
                        make(own, Some(current), lot).map(Self::$struct)
                    })*
                }
            }

            /// Its type.
            pub fn entity_type(&self) -> EntityType {
                match self { $(Self::$struct(_) => EntityType::$struct),* }
            }

            /// Every field.
            pub fn to_patch(&self) -> Patch {
                match self { $(Self::$struct(own) => Patch::$struct(own.to_patch())),* }
            }

            /// Checks the declared ranges, and then see [`Placeable::settle`].
            pub fn settle(&mut self, lot: &Lot) -> Result<()> {
                match self { $(Self::$struct(own) => settle(own, lot)),* }
            }

            /// See [`Placeable::snap`]. The patch must be of its type.
            pub fn snap(&mut self, given: Patch, step: f64) -> Result<()> {
                match self {
                    $(Self::$struct(own) => {
                        let given = entities::$struct::unwrap(given).ok_or_else(|| wrong_type(EntityType::$struct))?;
                        own.snap(&given, step);
                    })*
                }
                Ok(())
            }

            /// See [`Placeable::standing`].
            pub fn standing(&self) -> Standing {
                match self { $(Self::$struct(own) => own.standing()),* }
            }

            /// Checks its host, and then see [`Placeable::check_place`].
            pub fn check_place(&self, lot: &Lot) -> Result<()> {
                self.check_host(lot)?;
                match self { $(Self::$struct(own) => own.check_place(lot)),* }
            }

            /// See [`Placeable::pose`].
            pub fn pose(&mut self) -> Pose<'_> {
                match self { $(Self::$struct(own) => own.pose()),* }
            }

            /// See [`Placeable::mirror`].
            pub fn mirror(&mut self, lot: &Lot) {
                match self { $(Self::$struct(own) => own.mirror(lot)),* }
            }

            /// See [`Placeable::outer_face`].
            pub fn outer_face(&self, near: V2, side: Option<Side>) -> Option<OuterFace> {
                match self { $(Self::$struct(own) => own.outer_face(near, side)),* }
            }

            /// See [`Placeable::paint`].
            pub fn paint(&mut self, material: Material) {
                match self { $(Self::$struct(own) => own.paint(material)),* }
            }

            /// See [`Placeable::group_paint`].
            pub fn group_paint(&self) -> Option<&GroupPaint> {
                match self { $(Self::$struct(own) => own.group_paint()),* }
            }

            /// See [`Placeable::group_paint_mut`].
            pub fn group_paint_mut(&mut self) -> Option<&mut GroupPaint> {
                match self { $(Self::$struct(own) => own.group_paint_mut()),* }
            }

            /// See [`Placeable::dress`].
            pub fn dress(&mut self, look: &Look) {
                match self { $(Self::$struct(own) => own.dress(look)),* }
            }

            /// See [`Placeable::frame`].
            pub fn frame(&self) -> Frame {
                match self { $(Self::$struct(own) => Placeable::frame(own)),* }
            }

            /// Its corners in plan. What is attached has none of its own.
            pub fn corners(&self, settings: &Settings) -> Vec<V2> {
                let corners = match self { $(Self::$struct(own) => own.plan_corners(settings)),* };
                corners.unwrap_or_else(|| self.clone().pose().points.into_iter().map(|point| point.get()).collect())
            }

            /// See [`Placeable::sizes`].
            pub fn sizes(&self) -> Vec<Self> {
                match self { $(Self::$struct(own) => own.sizes().into_iter().map(Self::$struct).collect()),* }
            }

            /// See [`Placeable::OCCUPANCY`].
            pub fn occupancy(&self) -> Occupancy {
                match self { $(Self::$struct(_) => entities::$struct::OCCUPANCY),* }
            }

            /// See [`Placeable::fit_to_storeys`].
            pub fn fit_to_storeys(&mut self, before: &Settings, after: &Settings) {
                match self { $(Self::$struct(own) => own.fit_to_storeys(before, after)),* }
            }

            /// See [`Placeable::elevation_mut`].
            pub fn elevation_mut(&mut self) -> Option<&mut Milli> {
                match self { $(Self::$struct(own) => own.elevation_mut()),* }
            }

            /// See [`Placeable::references`].
            pub fn references(&mut self) -> Vec<Reference<'_>> {
                match self { $(Self::$struct(own) => own.references()),* }
            }

            /// See [`Placeable::is_loose`].
            pub fn is_loose(&self) -> bool {
                match self { $(Self::$struct(own) => own.is_loose()),* }
            }

            /// What to call it when it has no name, such as "Gable roof".
            pub fn title(&self) -> String {
                let noun = match self { $(Self::$struct(own) => own.noun()),* };
                titled(noun.as_deref().unwrap_or(self.entity_type().name()))
            }
        }
    };
}

with_every_entity!(declare_entities);

impl Entity {
    /// Its name, or else what it is.
    pub fn title_with(&self, labels: &Labels) -> Phrase {
        let context = if self.as_object().is_some() { "object" } else { "entity" };
        let name = labels.name.as_ref().filter(|name| !name.is_empty());
        name.map_or_else(|| Phrase::naming(context, self.title()), Phrase::verbatim)
    }

    /// None for what takes its storey from a host.
    pub fn storey(&self) -> Option<Storey> {
        match self.standing() {
            Standing::Storey(storey) => Some(storey),
            Standing::Host(..) => None,
        }
    }

    /// The wall or roof that it goes with, and its place in that host's [`Self::frame`].
    pub fn attachment(&self) -> Option<(Id, Point)> {
        match self.standing() {
            Standing::Storey(_) => None,
            Standing::Host(host, offset) => Some((host, offset)),
        }
    }

    /// The wall or roof that it goes with.
    pub fn host(&self) -> Option<Id> {
        self.attachment().map(|(host, _)| host)
    }

    /// Whether it is an auto roof that takes its outline from the walls below.
    pub fn follows_building(&self) -> bool {
        matches!(self, Self::AutoRoof(roof) if matches!(roof.over, Over::BuildingAt(_)))
    }

    /// Where it belongs on its roof, if it has had to slide away from there.
    pub fn home(&self) -> Option<Home> {
        *self.clone().pose().home?
    }

    /// Changes nothing of an entity that cannot slide.
    pub fn set_home(&mut self, home: Option<Home>) {
        if let Some(own) = self.pose().home {
            *own = home;
        }
    }

    /// The material of its slopes, if it is a roof.
    pub fn covering(&self) -> Option<Material> {
        match self {
            Self::Roof(roof) => Some(roof.material),
            Self::AutoRoof(roof) => Some(roof.material),
            _ => None,
        }
    }

    /// Its own fields, if it is a door, a window or a gate.
    pub fn as_opening(&self) -> Option<&entities::Opening> {
        if let Self::Opening(opening) = self { Some(opening) } else { None }
    }

    /// Its own fields, if it is a piece of furniture or a plant.
    pub fn as_object(&self) -> Option<&entities::LotObject> {
        if let Self::LotObject(object) = self { Some(object) } else { None }
    }

    /// Its own fields, if it is a wall, a railing or a fence.
    pub fn as_wall(&self) -> Option<&entities::Wall> {
        if let Self::Wall(wall) = self { Some(wall) } else { None }
    }

    /// Whether it is a roof of a kind or an auto roof.
    pub fn is_roof(&self) -> bool {
        matches!(self, Self::Roof(_) | Self::AutoRoof(_))
    }

    /// Whether it is a shape or a poly shape.
    pub fn is_block_out(&self) -> bool {
        matches!(self, Self::Shape(_) | Self::PolyShape(_))
    }

    /// Whether it has a `base` of its own, and does not take its height from a host or the ground.
    pub fn has_base(&self) -> bool {
        self.clone().pose().base.is_some()
    }

    /// A copy that has lost its materials and its ornament, if it is a roof.
    pub fn bare_roof(&self) -> Self {
        let mut copy = self.clone();
        match &mut copy {
            Self::Roof(roof) => {
                roof.finish().strip();
                roof.set_ornament(RoofOrnament::default());
            }
            Self::AutoRoof(roof) => {
                roof.finish().strip();
                roof.set_ornament(RoofOrnament::default());
            }
            _ => {}
        }
        copy
    }

    fn check_host(&self, lot: &Lot) -> Result<()> {
        let Some(host) = self.host() else { return Ok(()) };
        let host = lot.entity(host).map_err(|error| error.with_field(Some("host")))?;
        let is_in_wall = self.entity_type().support() == Support::Wall && host.entity_type() == EntityType::Wall;
        let is_in_shape = self.as_opening().is_some() && host.is_block_out();
        if host.is_roof() || is_in_wall || is_in_shape {
            return Ok(());
        }
        Err(Error::invalid("host", phrase!("a {host} cannot hold it", host = host.entity_type().name())))
    }
}
