//! Which tools a shop's rules leave, and settings for them that those rules allow.

use super::{Tool, ToolGroup, ToolSettings, ToolSpec};
use crate::commands::{Limit, NO_MODEL, Rounding, Rules, Subject};
use crate::lot::json::Value;
use crate::lot::{Control, Entity, EntityType, Given, Lot, Milli, Patch, Result};
use serde_json::json;

/// Where the rules give the pitch a range, a roof tool starts as near to this as it may.
const USUAL_PITCH: f64 = 35.0;

impl Tool {
    /// What it makes or changes, where that is one type of thing.
    pub fn subject(&self) -> Option<Subject> {
        match (&self.usual.spec, self.action.name, self.group) {
            (ToolSpec::Entity(given), ..) => Some(given.fields.entity_type().into()),
            (ToolSpec::Brush(_), ..) => Some(Subject::Ground),
            (_, "floor" | "porch", _) => Some(Subject::Floor),
            (_, "trace" | "scale-picture", _) => Some(EntityType::Tracing.into()),
            (_, _, Some(ToolGroup::Furniture | ToolGroup::Garden)) => Some(EntityType::LotObject.into()),
            _ => None,
        }
    }

    /// Whether the rules leave it anything to do.
    pub fn is_allowed(&self, rules: &Rules, lot: &Lot) -> bool {
        let is_free = |subject: Subject, name: &str| *rules.limit(subject, name) != Limit::Locked;
        let any_type = |allows: &dyn Fn(EntityType) -> bool| EntityType::ALL.iter().any(|&each| allows(each));
        let can_paint = |each: EntityType| ["material", "wallMaterial"].iter().any(|name| is_free(each.into(), name));
        match (self.name.as_str(), self.subject()) {
            ("plant" | "scatter", _) if allowed_plants(rules, lot).is_some_and(|plants| plants.is_empty()) => false,
            // A layout brings its own kinds.
            _ if self.family == Some("furnish") && allowed_plants(rules, lot).is_some() => false,
            ("demolish", _) => any_type(&|each| rules.may_remove(each)),
            ("erase", _) => rules.may_remove(EntityType::Wall),
            ("paint" | "eyedropper", _) => any_type(&can_paint),
            ("style", _) => is_free(EntityType::Building.into(), "style"),
            ("repeat" | "repeat-round", _) => any_type(&|each| rules.may_add(each)),
            ("north", _) => is_free(Subject::Settings, "north"),
            ("floor", _) => is_free(Subject::Floor, "material"),
            (_, Some(subject)) => rules.may_add(subject) && self.makes_a_choice(rules, subject),
            (_, None) => true,
        }
    }

    /// Whether the kind or the design that it stands for is among the choices. An object's is chosen in its panel.
    fn makes_a_choice(&self, rules: &Rules, subject: Subject) -> bool {
        let mut usual = json!(self.usual.spec);
        if subject == EntityType::Opening.into() && usual["model"].is_null() {
            usual["model"] = NO_MODEL.into();
        }
        let is_choice = |name: &str| match rules.limit(subject, name) {
            Limit::Choices(choices) => usual[name].is_null() || choices.iter().any(|choice| usual[name] == *choice),
            _ => true,
        };
        subject == EntityType::LotObject.into() || ["kind", "design", "model"].into_iter().all(is_choice)
    }
}

impl ToolSettings {
    /// The same, with the first choice or the nearest number in place of what the rules would refuse.
    pub(in crate::editor) fn within(mut self, rules: &Rules, lot: &Lot) -> Result<Self> {
        let (materials, filled) = (rules.materials(), self.clone().with_defaults(lot)?);
        if !materials.is_empty() && filled.options.material.is_some_and(|own| !materials.contains(&own)) {
            self.options.material = Some(materials[0]);
        }
        if let Some(allowed) = allowed_plants(rules, lot).filter(|plants| !plants.is_empty()) {
            let mut mix = filled.options.plants.unwrap_or_default();
            mix.retain(|plant| allowed.contains(plant));
            self.options.plants = Some(if mix.is_empty() { allowed[..1].to_vec() } else { mix });
        }
        let ToolSpec::Entity(given) = &mut self.spec else { return Ok(self) };
        if let (Patch::Roof(roof), Limit::Range(_)) = (&mut given.fields, rules.limit(EntityType::Roof, "pitch"))
            && roof.pitch.is_none()
        {
            (roof.height, roof.pitch) = (None, Some(Some(Milli::new(USUAL_PITCH))));
        }
        // A choice may bring sizes with it, so the numbers come after.
        let mut fields = given.fields.entity_type().fields().to_vec();
        fields.sort_by_key(|field| matches!(field.control, Control::Length | Control::Angle | Control::Number));
        for field in fields {
            let now = json!(given.fields.clone().with_defaults(lot)?);
            let mut candidates = candidates(rules, given.fields.entity_type(), field.name, &now);
            // A plant stands in for a plant, and furniture for furniture.
            let names_a_plant = |kind: &Value| kind.as_str().is_some_and(|name| is_plant(lot, name));
            candidates.sort_by_key(|candidate| names_a_plant(candidate) != names_a_plant(&now[field.name]));
            let fitting = candidates.into_iter().find_map(|value| with_field(given, field.name, value, lot));
            if let Some(fields) = fitting {
                given.fields = fields;
            }
        }
        Ok(self)
    }
}

fn is_plant(lot: &Lot, kind: &str) -> bool {
    lot.object_kind(kind).is_ok_and(|kind| kind.is_plant())
}

/// The plants among the choices of objects, if there are choices.
fn allowed_plants(rules: &Rules, lot: &Lot) -> Option<Vec<String>> {
    let Limit::Choices(kinds) = rules.limit(EntityType::LotObject, "kind") else { return None };
    Some(kinds.iter().filter(|kind| is_plant(lot, kind)).cloned().collect())
}

/// The allowed values to try for a field, or none if it has one.
fn candidates(rules: &Rules, entity_type: EntityType, name: &str, now: &Value) -> Vec<Value> {
    let nearest = |limit: &Limit, value: f64| match limit {
        Limit::Range(range) if !range.has(value) => Some(range.allowed(value, value, Rounding::Nearest)),
        _ => None,
    };
    let half_of = |whole: &str, parts: [&str; 2]| {
        let size = parts.iter().filter_map(|part| now[part].as_f64()).sum();
        let wanted = nearest(rules.limit(entity_type, whole), size)?;
        Some(if name == parts[0] { wanted / 2.0 } else { wanted - now[parts[0]].as_f64()? })
    };
    let number = match (entity_type, name, rules.limit(entity_type, name)) {
        (EntityType::Roof, "left" | "right", _) => half_of("width", ["left", "right"]),
        (EntityType::Roof, "front" | "back", _) => half_of("depth", ["front", "back"]),
        // Each model has a tool of its own.
        (EntityType::Opening, "model", _) => None,
        (_, _, Limit::Choices(choices)) if !choices.iter().any(|choice| now[name] == *choice) => {
            return choices.iter().map(|choice| json!(choice)).collect();
        }
        (_, _, limit) => now[name].as_f64().and_then(|value| nearest(limit, value)),
    };
    number.into_iter().map(|number| json!(number)).collect()
}

/// None if it does not go with the other fields, as a window's design does not with a door.
fn with_field(given: &Given, name: &str, value: Value, lot: &Lot) -> Option<Patch> {
    let entity_type = given.fields.entity_type();
    let fields = Patch::read(entity_type, json!({ name: value })).ok()?.over(given.fields.clone()).ok()?;
    let mut seated = fields.clone().with_defaults(lot).ok().map(|_| fields.clone())?;
    seated.seat(Default::default());
    (entity_type != EntityType::Opening || Entity::new(seated, lot).is_ok()).then_some(fields)
}
