//! What an edit changed. The one diff drives undo, change events and replication.

use super::{AutoRoof, Entity, Entry, Id, Key, Point, RoofEdge};
use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use tsify::Tsify;

/// For each key, the entry before and after.
#[derive(Clone, Debug, Default)]
pub struct Diff(pub BTreeMap<Key, [Option<Rc<Entry>>; 2]>);

/// What has changed on the lot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Change {
    /// The entities that are new.
    pub added: Vec<Id>,
    /// The entities whose own fields, name or meta have changed.
    pub changed: Vec<Id>,
    /// The entities that are gone.
    pub removed: Vec<Id>,
    /// What else has changed. "floors" includes rooms' settings, and "catalogue" is kinds and styles.
    #[tsify(type = "(\"ground\" | \"paint\" | \"floors\" | \"catalogue\" | \"groups\" | \"settings\")[]")]
    pub other: Vec<&'static str>,
}

impl Diff {
    /// Whether every entry is as it was.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the entity was added, changed or removed.
    pub fn touches(&self, id: Id) -> bool {
        self.0.contains_key(&Key::Entity(id))
    }

    /// Every entry that it holds, from before the edit and from after.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().flatten().flatten().map(Rc::as_ref)
    }

    /// Those of them that are entities.
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.entries().filter_map(Entry::entity)
    }

    /// Whether an auto roof has only had its points moved, to stay on the walls that these changes move.
    pub fn carries_auto_roof(&self, before: &Entity, after: &Entity) -> bool {
        let (Entity::AutoRoof(old), Entity::AutoRoof(new)) = (before, after) else { return false };
        let without_points = |roof: &AutoRoof| {
            let edges = roof.edges.iter().map(|edge| RoofEdge { at: Point::default(), waiting: false, ..*edge });
            AutoRoof { over: old.over.clone(), edges: edges.collect(), ..roof.clone() }
        };
        before.follows_building()
            && after.follows_building()
            && self.entities().any(|entity| entity.as_wall().is_some())
            && without_points(old) == without_points(new)
    }

    /// Notes one more change. An entry that is back where it began drops out.
    pub fn push(&mut self, key: Key, [before, after]: [Option<Rc<Entry>>; 2]) {
        let before = self.0.remove(&key).map_or(before, |[first, _]| first);
        if before != after {
            self.0.insert(key, [before, after]);
        }
    }

    /// The summary that listeners get.
    pub fn change(&self) -> Change {
        let mut change = Change::default();
        for (key, [before, after]) in &self.0 {
            match (key, before, after) {
                (Key::Entity(id), None, _) => change.added.push(*id),
                (Key::Entity(id), _, None) => change.removed.push(*id),
                (Key::Entity(id), Some(before), Some(after)) => {
                    change.changed.push(*id);
                    if is_repainted(before, after) {
                        change.other.push("paint");
                    }
                }
                (Key::Settings, ..) => change.other.push("settings"),
                (Key::Group(_), ..) => change.other.push("groups"),
                (Key::Material(_) | Key::RoofKind(_) | Key::Style(_) | Key::ObjectKind(_), ..) => {
                    change.other.push("catalogue")
                }
                (Key::Room(_) | Key::Floor(_), ..) => change.other.push("floors"),
                (Key::Ground(_), ..) => change.other.push("ground"),
            }
        }
        change.other.sort();
        change.other.dedup();
        change
    }
}

fn is_repainted(before: &Entry, after: &Entry) -> bool {
    match (before.entity(), after.entity()) {
        (Some(Entity::Wall(before)), Some(Entity::Wall(after))) => before.paint != after.paint,
        (Some(before), Some(after)) => before.group_paint() != after.group_paint(),
        _ => false,
    }
}
