//! One thing before an edit and after it.

use super::readings::{self, Readings, leaves};
use super::{RISES, Range, Subject};
use crate::lot::json::Value;
use crate::lot::{Diff, Entity, Field, Labels, Lot, Roof};

/// One thing's readings on both sides of an edit.
pub struct Case {
    pub subject: Subject,
    /// None for something new.
    before: Option<Readings>,
    after: Readings,
    /// Those that have changed only because others have.
    pub followers: Vec<&'static str>,
}

impl Case {
    pub fn new(subject: Subject, before: Option<Readings>, after: Readings) -> Self {
        Self { subject, before, after, followers: Vec::new() }
    }

    pub fn of_entity(before: Option<(&Entity, &Labels)>, after: (&Entity, &Labels), diff: &Diff, lot: &Lot) -> Self {
        let read = |(entity, labels)| readings::of_entity(entity, labels, lot);
        let mut case = Self::new(after.0.entity_type().into(), before.map(read), read(after));
        if let (Some((Entity::Roof(old), _)), Entity::Roof(new)) = (before, after.0)
            && (old.height, old.pitch) == (new.height, new.pitch)
        {
            case.followers.extend(RISES);
        }
        if before.is_some_and(|(old, _)| diff.carries_auto_roof(old, after.0)) {
            case.followers.extend(["over", "edges"]);
        }
        if after.0.host().is_some_and(|host| diff.touches(host)) {
            case.followers.push("at");
        }
        case
    }

    pub fn was(&self, name: &str) -> &Value {
        self.before.as_ref().and_then(|before| before.get(name)).unwrap_or(&Value::Null)
    }

    pub fn is(&self, name: &str) -> &Value {
        self.after.get(name).unwrap_or(&Value::Null)
    }

    /// Paint is kept by stretches and slopes, which change with the shape of what they are on.
    fn is_reshaped(&self) -> bool {
        ["from", "to", "bulge", "kind", "over", "edges"].iter().any(|name| self.was(name) != self.is(name))
    }

    /// The names and numbers that a field did not have before.
    pub fn fresh(&self, name: &str) -> Vec<&Value> {
        let (known, is_reshaped) = (leaves(self.was(name)), self.is_reshaped());
        let is_known = |(path, leaf): &(String, &Value)| {
            known.iter().any(|(old_path, old)| old == leaf && (is_reshaped || old_path == path))
        };
        leaves(self.is(name)).into_iter().filter(|leaf| !is_known(leaf)).map(|(_, leaf)| leaf).collect()
    }

    fn has_changed(&self, name: &str) -> bool {
        let is_paint = self.is(name).is_object() || self.was(name).is_object();
        if is_paint && self.is_reshaped() { !self.fresh(name).is_empty() } else { self.was(name) != self.is(name) }
    }

    pub fn changed_fields(&self) -> Vec<Field> {
        let mut fields = self.subject.fields();
        // A building has no field that says where it is.
        fields.push(Roof::AT);
        fields.retain(|field| self.has_changed(field.name));
        fields
    }

    /// One that follows another cannot keep to steps.
    pub fn range_of(&self, name: &str, range: Range) -> Range {
        Range { step: range.step.filter(|_| !self.followers.contains(&name)), ..range }
    }
}
