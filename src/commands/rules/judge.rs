//! Whether what an edit has changed keeps to the rules.

use super::case::Case;
use super::readings::{self, Readings, leaves};
use super::{Limit, Range, Rules, Subject};
use crate::commands::Command;
use crate::lot::json::{Members, Value};
use crate::lot::{Code, Diff, Entity, Entry, Error, Field, Id, Key, Labels, Lot, Patch, Phrase, Result};
use serde_json::json;
use std::rc::Rc;

/// Whether an edit brings something or takes something away.
#[derive(Clone, Copy)]
pub struct Presence {
    /// It is there afterwards.
    pub is_added: bool,
    /// What was there is gone.
    pub is_removed: bool,
}

impl Presence {
    const ADDED: Self = Self { is_added: true, is_removed: false };
    const REMOVED: Self = Self { is_added: false, is_removed: true };
    /// Changing the ground counts as both.
    pub const CHANGED: Self = Self { is_added: true, is_removed: true };
}

/// How closely an edit is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrutiny {
    /// Only whether it may be done at all, whatever the values.
    Locks,
    /// Its values too.
    Values,
    /// Also the locked fields of what it adds, which comes from a clipboard or a file.
    Foreign,
}

impl Scrutiny {
    /// That which these commands call for.
    pub fn of(commands: &[Command]) -> Self {
        let is_foreign = |command: &Command| matches!(command, Command::Paste(_) | Command::Replace { .. });
        if commands.iter().any(is_foreign) { Self::Foreign } else { Self::Values }
    }
}

/// A number that an edit has changed, and that a rule gives a range.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounded {
    /// The entity.
    pub id: Id,
    /// Its field.
    pub name: String,
    /// What the number was.
    pub before: f64,
    /// What it is.
    pub after: f64,
    /// What it may be.
    pub range: Range,
}

pub(super) fn refusal(reason: impl Into<Phrase>) -> Error {
    Error::new(Code::NotAllowed, reason)
}

fn locked(field: &Field) -> Error {
    match field.name {
        name if readings::is_place(name) => refusal("it cannot be moved"),
        name => refusal("cannot be changed").at(name).about(field),
    }
}

fn labelled(side: &Option<Rc<Entry>>) -> Option<(&Entity, &Labels)> {
    if let Entry::Entity(entity, labels) = side.as_deref()? { Some((entity, labels)) } else { None }
}

impl Rules {
    /// Fails if these changes break a rule. The lot is only asked for its kinds and its entities.
    pub fn judge(&self, diff: &Diff, lot: &Lot, scrutiny: Scrutiny) -> Result<()> {
        // What is said of rooms and floors is carried along with their walls.
        let mut entities = diff.entities();
        let makes_rooms = |entity: &Entity| entity.is_roof() || matches!(entity, Entity::Wall(_) | Entity::Building(_));
        let is_carried = scrutiny != Scrutiny::Foreign && entities.any(makes_rooms);
        for (key, sides) in &diff.0 {
            let [before, after] = sides.each_ref().map(Option::as_deref);
            match key {
                Key::Entity(_) => self.judge_entity(sides.each_ref().map(labelled), diff, lot, scrutiny)?,
                Key::Settings | Key::Group(_) => self.judge_record(before, after, scrutiny)?,
                Key::Room(_) if !is_carried => self.judge_record(before, after, scrutiny)?,
                Key::Ground(_) => self.judge_presence(Subject::Ground, Presence::CHANGED)?,
                Key::Material(_) | Key::RoofKind(_) | Key::Style(_) | Key::ObjectKind(_) => {
                    self.judge_presence(
                        Subject::Catalogue,
                        Presence { is_added: after.is_some(), is_removed: before.is_some() },
                    )?;
                }
                Key::Room(_) | Key::Floor(_) => {}
            }
        }
        self.judge_floors(diff, is_carried, scrutiny)
    }

    /// The numbers with a range that these changes give to entities that were there before.
    pub fn bounded(&self, diff: &Diff, lot: &Lot) -> Vec<Bounded> {
        let mut all = Vec::new();
        for (key, [before, after]) in &diff.0 {
            let (Some(id), Some(before), Some(after)) = (key.id(), labelled(before), labelled(after)) else { continue };
            let case = Case::of_entity(Some(before), after, diff, lot);
            for name in case.changed_fields().into_iter().map(|field| field.name) {
                let Some(&Limit::Range(range)) = self.named_limit(case.subject, name) else { continue };
                let (was, is) = (leaves(case.was(name)), leaves(case.is(name)));
                for (path, leaf) in &is {
                    let old = was.iter().find(|(old_path, _)| old_path == path).or(was.first());
                    let numbers = old.and_then(|(_, old)| old.as_f64()).zip(leaf.as_f64());
                    let Some((before, after)) = numbers.filter(|(before, after)| before != after) else { continue };
                    all.push(Bounded { id, name: name.to_owned(), before, after, range: case.range_of(name, range) });
                }
            }
        }
        all
    }

    /// Fails if something is added or removed that may not be.
    pub fn judge_presence(&self, subject: Subject, presence: Presence) -> Result<()> {
        let is_wrongly_added = presence.is_added && !self.may_add(subject);
        let is_wrongly_removed = presence.is_removed && !self.may_remove(subject);
        if !is_wrongly_added && !is_wrongly_removed {
            Ok(())
        } else if subject == Subject::Ground {
            Err(refusal("the ground cannot be changed"))
        } else if is_wrongly_removed {
            Err(refusal("it cannot be removed"))
        } else {
            Err(refusal("that cannot be added here"))
        }
    }

    fn judge_entity(
        &self,
        [before, after]: [Option<(&Entity, &Labels)>; 2],
        diff: &Diff,
        lot: &Lot,
        scrutiny: Scrutiny,
    ) -> Result<()> {
        // A file may have something else under the same id.
        let kept = before.filter(|(old, _)| after.is_some_and(|(new, _)| new.entity_type() == old.entity_type()));
        if let Some((old, _)) = before
            && kept.is_none()
        {
            self.judge_presence(old.entity_type().into(), Presence::REMOVED)?;
        }
        let Some((entity, labels)) = after else { return Ok(()) };
        match kept {
            None => self.judge_presence(entity.entity_type().into(), Presence::ADDED)?,
            Some((_, old)) if old.locked != labels.locked => return Err(refusal("locks cannot be changed here")),
            Some(_) => {}
        }
        let case = Case::of_entity(kept, (entity, labels), diff, lot);
        let expected = self.with_free_changes(&case, kept.map(|(old, _)| old), entity, lot);
        let is_excused = |name: &str| match kept {
            Some(_) => self.named_limit(case.subject, name).is_none() && expected.get(name) == Some(case.is(name)),
            None if scrutiny != Scrutiny::Foreign || is_placing(name) => true,
            None => expected.get(name) == Some(case.is(name)) || is_on_lot(&case, name, diff, lot),
        };
        self.judge_fields(&case, scrutiny, is_excused)
    }

    /// What an entity would be if only its free fields were given, since others follow those: a design has its size.
    fn with_free_changes(&self, case: &Case, before: Option<&Entity>, after: &Entity, lot: &Lot) -> Readings {
        let (entity_type, stored) = (after.entity_type(), json!(after.to_patch()));
        let old = before.map_or(Value::Null, |before| json!(before.to_patch()));
        let mut given = Members::new();
        for field in entity_type.fields().iter().filter(|field| !stored[field.name].is_null()) {
            let is_needed = before.is_none() && (field.is_required || is_placing(field.name));
            // These are several fields each, which are judged one by one.
            let is_compound = ["size", "paint", "edges", "storeys"].contains(&field.name);
            let is_free = !is_compound && !self.is_locked_with_its_whole(case.subject, field.name);
            if stored[field.name] != old[field.name] && (is_needed || is_free) {
                given.insert(field.name.to_owned(), stored[field.name].clone());
            }
        }
        let expected = Patch::read(entity_type, given.into()).and_then(|patch| match before {
            Some(before) => before.with(patch, lot),
            None => Entity::new(patch, lot),
        });
        let mut readings =
            expected.map(|entity| readings::of_entity(&entity, &Labels::default(), lot)).unwrap_or_default();
        readings.retain(|name, _| before.is_none() || !["name", "meta"].contains(&name.as_str()));
        readings
    }

    fn is_locked_with_its_whole(&self, subject: Subject, name: &str) -> bool {
        let names = [name].into_iter().chain(readings::whole_of(subject, name));
        names.map(|name| self.limit(subject, name)).any(|limit| *limit == Limit::Locked)
    }

    pub(super) fn judge_fields(
        &self,
        case: &Case,
        scrutiny: Scrutiny,
        is_excused: impl Fn(&str) -> bool,
    ) -> Result<()> {
        for field in case.changed_fields() {
            let fresh = if scrutiny == Scrutiny::Locks { Vec::new() } else { case.fresh(field.name) };
            match self.limit(case.subject, field.name) {
                Limit::Free => {}
                Limit::Locked if case.followers.contains(&field.name) || is_excused(field.name) => {}
                Limit::Locked => return Err(locked(&field)),
                Limit::Range(range) => {
                    let range = case.range_of(field.name, *range);
                    fresh.into_iter().filter_map(Value::as_f64).try_for_each(|value| range.check(&field, value))?;
                }
                Limit::Choices(choices) => {
                    if !fresh.into_iter().all(|value| choices.iter().any(|choice| value == choice)) {
                        return Err(refusal("that is not one of the choices").at(field.name).about(&field));
                    }
                }
            }
        }
        Ok(())
    }
}

/// Whether a field says where something stands, which for something new is the user's to say.
fn is_placing(name: &str) -> bool {
    readings::is_place(name) || ["level", "base", "yaw", "host", "offset", "side", "length"].contains(&name)
}

/// Whether the lot had another of its type with the same value.
fn is_on_lot(case: &Case, name: &str, diff: &Diff, lot: &Lot) -> bool {
    let as_it_was =
        |(key, entry): (&Key, &Rc<Entry>)| diff.0.get(key).map_or(Some(entry.clone()), |sides| sides[0].clone());
    lot.entries().map(as_it_was).any(|entry| {
        let like = labelled(&entry).filter(|(entity, _)| case.subject == entity.entity_type().into());
        like.is_some_and(|(entity, labels)| readings::of_entity(entity, labels, lot).get(name) == Some(case.is(name)))
    })
}
