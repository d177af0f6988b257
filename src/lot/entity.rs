//! Anything placed on the lot, and the one way in which given fields become a checked entry.

use super::json::{self, Fields};
use super::{
    AutoRoof, Building, Chimney, Code, Column, Dormer, Error, Id, Lot, Material, Milli, Opening, Point, PolyShape,
    Result, Roof, Shape, Skylight, Stairs, Storey, Wall,
};
use crate::geometry::{Frame, Rect, V2};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

/// Saved with the entity. `name` also names its node in exports.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Labels {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "Record<string, string>", optional)]
    pub meta: BTreeMap<String, String>,
}

impl Labels {
    /// Moves `name` and `meta` out of the fields.
    pub fn take_from(&self, fields: &mut Fields) -> Result<Self> {
        let name: Option<String> = json::take(fields, "name")?.unwrap_or_else(|| self.name.clone());
        let meta: BTreeMap<String, String> = json::take(fields, "meta")?.unwrap_or_else(|| self.meta.clone());
        Error::unless_at_most("name", name.as_ref().map_or(0, |name| name.chars().count()), 1000, "characters")?;
        Error::unless_at_most("meta", meta.iter().map(|(key, value)| key.len() + value.len()).sum(), 100_000, "bytes")?;
        Ok(Self { name, meta })
    }
}

/// What every type of entity says about itself.
pub trait Spec: Serialize + DeserializeOwned {
    /// The fields that a caller may leave out, as a JSON object.
    const DEFAULTS: &str;

    /// Rewrites shorthand, and adds the defaults that depend on other fields or on the lot.
    fn expand(_given: &mut Fields, _current: Option<&Self>, _lot: &Lot) -> Result<()> {
        Ok(())
    }

    /// Checks the fields and puts them in their one stored form.
    fn settle(&mut self, lot: &Lot) -> Result<()>;

    /// The points that must lie on the lot.
    fn corners(&self, _lot: &Lot) -> Vec<V2> {
        Vec::new()
    }

    /// The stored points, which move when it moves.
    fn points_mut(&mut self) -> Vec<&mut Point> {
        Vec::new()
    }
}

fn merge<T: Spec>(mut given: Fields, current: Option<&T>, lot: &Lot) -> Result<T> {
    T::expand(&mut given, current, lot)?;
    let fields = current.map_or_else(|| json::literal(T::DEFAULTS), |spec| json::to_fields(spec));
    let mut spec: T = json::read_fields(json::merged(fields, given))?;
    spec.settle(lot)?;
    Ok(spec)
}

macro_rules! entities {
    ($($name:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
        #[serde(rename_all = "kebab-case")]
        pub enum EntityType { $($name),* }

        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Entity { $($name($name)),* }

        impl Entity {
            pub fn new(entity_type: EntityType, given: Fields, lot: &Lot) -> Result<Self> {
                match entity_type { $(EntityType::$name => merge(given, None, lot).map(Self::$name)),* }
            }

            /// The entity with these fields changed.
            pub fn with(&self, given: Fields, lot: &Lot) -> Result<Self> {
                match self { $(Self::$name(current) => merge(given, Some(current), lot).map(Self::$name)),* }
            }

            pub fn settle(&mut self, lot: &Lot) -> Result<()> {
                match self { $(Self::$name(spec) => spec.settle(lot)),* }
            }

            pub fn entity_type(&self) -> EntityType {
                match self { $(Self::$name(_) => EntityType::$name),* }
            }

            pub fn corners(&self, lot: &Lot) -> Vec<V2> {
                match self { $(Self::$name(spec) => spec.corners(lot)),* }
            }

            pub fn points_mut(&mut self) -> Vec<&mut Point> {
                match self { $(Self::$name(spec) => spec.points_mut()),* }
            }
        }
    };
}

entities!(Roof, AutoRoof, Wall, Opening, Stairs, Column, Dormer, Skylight, Chimney, Building, Shape, PolyShape);

impl EntityType {
    pub fn name(self) -> String {
        json::write(&self).replace('"', "")
    }
}

impl Entity {
    /// None for what takes its storey from a host.
    pub fn storey(&self) -> Option<Storey> {
        let (level, base) = match self {
            Self::Roof(Roof { level, base, .. })
            | Self::AutoRoof(AutoRoof { level, base, .. })
            | Self::Wall(Wall { level, base, .. })
            | Self::Stairs(Stairs { level, base, .. })
            | Self::Column(Column { level, base, .. })
            | Self::Shape(Shape { level, base, .. })
            | Self::PolyShape(PolyShape { level, base, .. }) => (*level, *base),
            Self::Building(building) => (1, building.base),
            Self::Opening(_) | Self::Dormer(_) | Self::Skylight(_) | Self::Chimney(_) => return None,
        };
        Some(Storey { level, base })
    }

    /// The wall or roof that it goes with, and its place in that host's [`Self::frame`].
    pub fn attachment(&self) -> Option<(Id, Point)> {
        self.storey().is_none().then(|| self.clone())?.attachment_mut().map(|(host, offset)| (*host, *offset))
    }

    pub fn attachment_mut(&mut self) -> Option<(&mut Id, &mut Point)> {
        match self {
            Self::Opening(Opening { host, offset, .. })
            | Self::Dormer(Dormer { host, offset, .. })
            | Self::Skylight(Skylight { host, offset, .. })
            | Self::Chimney(Chimney { host, offset, .. }) => Some((host, offset)),
            _ => None,
        }
    }

    pub fn host(&self) -> Option<Id> {
        self.attachment().map(|(host, _)| host)
    }

    /// The axes that its attachments are stored in, so that they move and turn with it exactly.
    pub fn frame(&self) -> Frame {
        match self {
            Self::Roof(roof) => roof.frame(),
            Self::Wall(wall) => wall.line().frame(),
            _ => Frame::LOT,
        }
    }

    pub fn level_mut(&mut self) -> Option<&mut u8> {
        match self {
            Self::Roof(Roof { level, .. })
            | Self::AutoRoof(AutoRoof { level, .. })
            | Self::Wall(Wall { level, .. }) => Some(level),
            _ => None,
        }
    }

    pub fn yaw_mut(&mut self) -> Option<&mut Milli> {
        match self {
            Self::Roof(Roof { yaw, .. }) | Self::Stairs(Stairs { yaw, .. }) | Self::Shape(Shape { yaw, .. }) => {
                Some(yaw)
            }
            _ => None,
        }
    }

    /// Materials by mesh group, where single groups can be painted.
    pub fn paint_mut(&mut self) -> Option<&mut BTreeMap<String, Material>> {
        match self {
            Self::Roof(Roof { paint, .. })
            | Self::AutoRoof(AutoRoof { paint, .. })
            | Self::Shape(Shape { paint, .. })
            | Self::PolyShape(PolyShape { paint, .. }) => Some(paint),
            _ => None,
        }
    }

    pub fn follows_building(&self) -> bool {
        matches!(self, Self::AutoRoof(AutoRoof { over: super::Over::BuildingAt(_), .. }))
    }

    pub fn is_roof(&self) -> bool {
        matches!(self, Self::Roof(_) | Self::AutoRoof(_))
    }

    /// Whether it may stand where it is. A preview shows what fails only this.
    pub fn check_place(&self, lot: &Lot) -> Result<()> {
        if self.is_roof() && self.storey().is_some_and(|storey| storey.level == 0) {
            return Err(Error::new(Code::Basement, "a roof cannot go in the basement").at("level"));
        }
        if let Some(host) = self.host() {
            let host = lot.entity(host).map_err(|error| error.with_field(Some("host")))?;
            if !(host.is_roof() || matches!((self, host), (Self::Opening(_), Self::Wall(_)))) {
                return Err(Error::invalid("host", format!("a {} cannot hold it", host.entity_type().name())));
            }
        }
        let field = match self {
            Self::Wall(wall) if lot.settings().bounds().contains(wall.from.get()) => "to",
            Self::Wall(_) => "from",
            Self::AutoRoof(_) => "over",
            Self::Building(_) => "storeys",
            Self::PolyShape(_) => "outline",
            _ => "at",
        };
        lot.settings().check_inside(field, Rect::around(self.corners(lot)))
    }
}
