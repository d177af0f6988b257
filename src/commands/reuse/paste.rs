//! Pasting a clip as new entities.

use super::Clip;
use super::placing::Placing;
use crate::commands::Draft;
use crate::commands::motion::Motion;
use crate::lot::{
    BASE, Entity, Entry, Error, Group, Id, Key, LEVEL, Labels, Milli, ObjectKind, Point, Result, RoofKind, Storey,
    Style,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// What to paste, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Pasting {
    /// What `copy` has returned, in this lot or in another.
    #[tsify(type = "string")]
    pub text: Rc<str>,
    /// How far from where it stood when it was copied.
    #[serde(default)]
    #[tsify(optional)]
    pub by: Point,
    /// Turns it first, about its corner that is nearest to its middle.
    #[serde(default)]
    #[tsify(optional)]
    pub degrees: Milli,
    /// The level that its lowest part goes on. Without it, everything keeps its level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// The base that its lowest part takes. Without it, everything keeps its base.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<Milli>,
}

/// A catalogue's entry under another name, with its key.
fn renamed(entry: &Entry, number: usize) -> Option<(Key, String, Entry)> {
    const LONGEST_STEM: usize = 50;
    let numbered = |name: &str| format!("{} {number}", name.chars().take(LONGEST_STEM).collect::<String>());
    Some(match entry {
        Entry::RoofKind(kind) => {
            let name = numbered(&kind.name);
            (Key::RoofKind(name.clone()), name.clone(), Entry::RoofKind(RoofKind { name, ..kind.clone() }))
        }
        Entry::Style(style) => {
            let name = numbered(&style.name);
            (Key::Style(name.clone()), name.clone(), Entry::Style(Style { name, ..style.clone() }))
        }
        Entry::ObjectKind(kind) => {
            let name = numbered(&kind.name);
            let kind = ObjectKind { name: name.clone(), ..ObjectKind::clone(kind) };
            (Key::ObjectKind(name.clone()), name, Entry::ObjectKind(kind.into()))
        }
        _ => return None,
    })
}

impl Draft {
    pub(in crate::commands) fn paste(&mut self, given: &Pasting) -> Result<Vec<Id>> {
        LEVEL.check(&given.level)?;
        BASE.check(&given.base)?;
        let mut clip = Clip::read(&given.text)?;
        self.take_over_catalogue(&mut clip);
        let from = clip.storey();
        let to = Storey { level: given.level.unwrap_or(from.level), base: given.base.unwrap_or(from.base) };
        let motion = Motion::turn(clip.anchor(), given.degrees.as_bearing()).shifted(given.by.get());
        self.place_copy(&clip, motion.climbing(from, to))
    }

    /// A kind or a style whose name means something else here gets a number after it. A material becomes this lot's.
    fn take_over_catalogue(&mut self, clip: &mut Clip) {
        let catalogue = clip.lot.without_contents();
        for (key, entry) in catalogue.entries().filter(|(key, _)| **key != Key::Settings) {
            let is_free = |key: &Key, entry: &Entry| self.lot.entry(key).is_none_or(|own| **own == *entry);
            if is_free(key, entry) {
                self.set(key.clone(), Some(entry.clone()));
                continue;
            }
            let mut others = (2..).map_while(|number| renamed(entry, number));
            if let Some((new_key, name, entry)) = others.find(|(key, _, entry)| is_free(key, entry)) {
                self.write(new_key, entry);
                clip.change_entities(|entity| {
                    let references = entity.references().into_iter().filter(|reference| reference.key() == *key);
                    references.for_each(|reference| reference.name.clone_from(&name));
                });
            }
        }
    }

    /// New entities in new groups. Returns their ids, in the order of their originals'.
    pub(super) fn place_copy(&mut self, clip: &Clip, motion: Motion) -> Result<Vec<Id>> {
        let mut groups = BTreeMap::new();
        for group in clip.lot.groups() {
            groups.insert(group.id, self.add_group(Group { name: group.name.clone(), ..Group::default() })?);
        }
        let labels = |id: Id| {
            let own = clip.lot.labelled(id).map(|(_, labels)| labels.clone()).unwrap_or_default();
            Labels { group: own.group.and_then(|group| groups.get(&group).copied()), twin: None, ..own }
        };
        self.place_new(Placing { clip, motion, targets: BTreeMap::new(), labels: &labels })
    }

    /// What stood there already is carried as for any new walls, and the copy itself is kept as it came.
    pub(super) fn place_new(&mut self, mut placing: Placing) -> Result<Vec<Id>> {
        let (mark, before) = (self.journal.len(), self.tally());
        self.place_entities(&mut placing).map_err(blame_the_angle)?;
        self.check_within_budget(mark, &before)?;
        let made: Vec<Id> = placing.targets.values().copied().collect();
        let as_placed: Vec<(Key, Option<Rc<Entry>>)> =
            made.iter().map(|&id| (Key::Entity(id), self.lot.entry(&Key::Entity(id)).cloned())).collect();
        self.carry(mark)?;
        as_placed.into_iter().for_each(|(key, entry)| self.set(key, entry));
        self.place_floors(placing.clip, placing.motion)?;
        Ok(made)
    }
}

impl Clip {
    fn change_entities(&mut self, change: impl Fn(&mut Entity)) {
        for id in self.ids.clone() {
            if let Ok((entity, labels)) = self.lot.labelled(id) {
                let mut entity = entity.clone();
                let labels = labels.clone();
                change(&mut entity);
                self.lot.set(Key::Entity(id), Some(Rc::new(Entry::Entity(entity, labels))));
            }
        }
    }
}

/// The caller has given no yaw.
fn blame_the_angle(error: Error) -> Error {
    if error.field.as_deref() != Some("yaw") {
        return error;
    }
    Error::invalid("degrees", "roofs and stairs turn only by multiples of 45°")
}
