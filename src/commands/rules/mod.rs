//! A shop's rules. They are asked about what an edit has changed, and so hold for every way of making one.

mod case;
mod judge;
mod limit;
mod readings;
mod records;
mod subject;

pub use judge::{Bounded, Presence, Scrutiny};
pub use limit::{Limit, Range, Rounding};
pub use readings::NO_MODEL;
pub use subject::Subject;

use crate::lot::json::{self, Value};
use crate::lot::{Control, EntityType, Material, Result};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::wasm_bindgen;

/// Stands for each type, or each field, that is not named.
const ANY: &str = "*";
/// A roof stores one of these, and the other follows its width.
const RISES: [&str; 2] = ["height", "pitch"];

#[wasm_bindgen(typescript_custom_section)]
const RULES: &str = r#"
/** A field is free, locked, kept in a range, or one of some choices. Steps are counted from `min`. */
export type FieldRule = boolean | { min?: number; max?: number; step?: number } | readonly string[];
/** What the user may do with one type of thing. Whatever it leaves out is allowed. */
export interface TypeRule {
  /** Whether the user may make one. */
  add?: boolean;
  /** Whether the user may remove one. */
  remove?: boolean;
  /** By the inspector's fields, such as "width", "kind" and "material". "*" stands for those that are not named. */
  fields?: Record<string, FieldRule>;
}
/** What the user may add, remove and change. They never bind a script. */
export interface Rules {
  /**
   * By an entity's type, or by "room", "floor", "ground", "group", "catalogue" or "settings". "*" stands for those that
   * are not named. False allows nothing.
   */
  [type: string]: TypeRule | boolean;
}"#;

/// What a user may do with one type of thing.
#[derive(Clone, Debug, PartialEq)]
struct TypeRule {
    add: bool,
    remove: bool,
    fields: BTreeMap<String, Limit>,
}

/// What a user may add, remove and change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules(BTreeMap<String, TypeRule>);

impl TypeRule {
    fn read(given: Value, subject: Option<Subject>) -> Result<Self> {
        if let Value::Bool(is_allowed) = given {
            let limit = if is_allowed { Limit::Free } else { Limit::Locked };
            return Ok(Self { add: is_allowed, remove: is_allowed, fields: [(ANY.to_owned(), limit)].into() });
        }
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Given {
            add: Option<bool>,
            remove: Option<bool>,
            #[serde(default)]
            fields: json::Members,
        }
        let Given { add, remove, fields: given } = json::read_object(given)?;
        let mut fields = BTreeMap::new();
        for (name, limit) in given {
            let field = if name == ANY { None } else { Some(Subject::field_of(subject, &name)?) };
            let limit = Limit::read(limit, field.as_ref()).map_err(|error| error.at(&name).at("fields"))?;
            fields.insert(name, limit);
        }
        Ok(Self { add: add.unwrap_or(true), remove: remove.unwrap_or(true), fields })
    }
}

impl Rules {
    /// Reads and checks what a host has given. A name that is misspelt would lock nothing, so it is an error.
    pub fn read(given: Value) -> Result<Self> {
        let mut rules = BTreeMap::new();
        for (name, rule) in json::object(given)? {
            let subject = if name == ANY { None } else { Some(Subject::named(&name)?) };
            let rule = TypeRule::read(rule, subject).map_err(|error| error.at(&name))?;
            rules.insert(name, rule);
        }
        Ok(Self(rules))
    }

    fn of(&self, subject: Subject) -> Option<&TypeRule> {
        self.0.get(subject.name()).or(self.0.get(ANY))
    }

    /// Whether a user may make one.
    pub fn may_add(&self, subject: impl Into<Subject>) -> bool {
        self.of(subject.into()).is_none_or(|rule| rule.add)
    }

    /// Whether a user may remove one.
    pub fn may_remove(&self, subject: impl Into<Subject>) -> bool {
        self.of(subject.into()).is_none_or(|rule| rule.remove)
    }

    /// What is said of a field by its own name.
    pub fn named_limit(&self, subject: Subject, name: &str) -> Option<&Limit> {
        self.of(subject)?.fields.get(name)
    }

    /// What holds for a field.
    pub fn limit(&self, subject: impl Into<Subject>, name: &str) -> &Limit {
        let subject = subject.into();
        // A room's floor is stored with the room, but is painted as any floor is.
        if (subject, name) == (Subject::Room, "floor")
            && self.named_limit(subject, name).is_none()
            && self.0.contains_key(Subject::Floor.name())
        {
            return self.limit(Subject::Floor, "material");
        }
        let usual = self.named_limit(subject, ANY).filter(|_| readings::whole_of(subject, name).is_none());
        self.named_limit(subject, name).or(usual).unwrap_or(&Limit::Free)
    }

    /// What holds for the row of a panel at this path, such as "size.0" or "paint.slope-1".
    pub fn limit_at(&self, subject: Subject, path: &str) -> &Limit {
        let name = readings::name_at(subject, path);
        let is_coat = path.starts_with("paint.") && *self.limit(subject, "paint") == Limit::Locked;
        // One side of a roof knows nothing of the range of its width, whose own row is the one to use.
        let is_ruled_whole =
            readings::whole_of(subject, name).is_some_and(|whole| *self.limit(subject, whole) != Limit::Free);
        let is_other_rise = subject == EntityType::Roof.into()
            && self.only_ranged_rise().is_some_and(|(ruled, _)| ruled != name && RISES.contains(&name));
        if is_coat || is_other_rise || (is_ruled_whole && self.named_limit(subject, name).is_none()) {
            &Limit::Locked
        } else {
            self.limit(subject, name)
        }
    }

    /// A roof's height or its pitch, if just one has a range. A user then gives roofs that one, so that they keep it.
    pub fn only_ranged_rise(&self) -> Option<(&'static str, Range)> {
        match RISES.map(|name| (name, self.limit(EntityType::Roof, name))) {
            [(_, Limit::Range(_)), (_, Limit::Range(_))] => None,
            [(name, &Limit::Range(range)), _] | [_, (name, &Limit::Range(range))] => Some((name, range)),
            _ => None,
        }
    }

    /// Fails for a number that the row at this path may not have.
    pub fn check_number(&self, subject: Subject, path: &str, value: f64) -> Result<()> {
        let Limit::Range(range) = self.limit_at(subject, path) else { return Ok(()) };
        range.check(&Subject::field_of(Some(subject), readings::name_at(subject, path))?, value)
    }

    /// Whether one of this type must stay where it is.
    pub fn pins(&self, entity_type: EntityType) -> bool {
        let places = Subject::from(entity_type).fields().into_iter().filter(|field| readings::is_place(field.name));
        places.map(|field| self.limit(entity_type, field.name)).any(|limit| *limit == Limit::Locked)
    }

    /// Every material that is a choice for anything, which is what a brush then offers.
    pub fn materials(&self) -> Vec<Material> {
        let mut all = Vec::new();
        for subject in Subject::all() {
            for field in subject.fields().iter().filter(|field| field.control == Control::Material) {
                let Limit::Choices(choices) = self.limit(subject, field.name) else { continue };
                for material in choices.iter().filter_map(|choice| choice.parse().ok()) {
                    if !all.contains(&material) {
                        all.push(material);
                    }
                }
            }
        }
        all
    }
}
