//! A cluster's entries as construction takes them, with each building expanded into ordinary ones.

use super::building;
use crate::lot::{Entity, Entry, FloorPatch, Id, Key, Lot, MAX_ID, RoomMark};
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Element {
    /// The entity that answers for it: itself, or its building.
    pub owner: Id,
    pub id: Id,
    pub entity: Entity,
}

#[derive(Default)]
pub struct Elements {
    /// In order of id.
    pub items: Vec<Element>,
    pub marks: Vec<RoomMark>,
    /// Each with the building that it belongs to.
    pub patches: Vec<(FloorPatch, Option<Id>)>,
    /// The side of each building's floor tiles.
    pub segments: BTreeMap<Id, f64>,
    /// Buildings whose roof is a guess.
    pub assumed: Vec<Id>,
}

impl Elements {
    pub fn new(members: &[(Key, Rc<Entry>)], lot: &Lot) -> Self {
        let (mut elements, mut derived) = (Self::default(), Vec::new());
        for (key, entry) in members {
            let id = key.id().unwrap_or_default();
            match entry.as_ref() {
                Entry::Entity(Entity::Building(building), _) => {
                    let first = MAX_ID + 1 + derived.len() as Id;
                    let contents = building::expand(building, lot, first);
                    derived.extend((first..).zip(contents.entities).map(|(own, entity)| Element {
                        owner: id,
                        id: own,
                        entity,
                    }));
                    elements.marks.extend(contents.marks);
                    elements.patches.extend(contents.patches.into_iter().map(|patch| (patch, Some(id))));
                    elements.segments.insert(id, building.segment.get());
                    elements.assumed.extend(building.roof_assumed.then_some(id));
                }
                Entry::Entity(entity, _) => elements.items.push(Element { owner: id, id, entity: entity.clone() }),
                Entry::Room(mark) => elements.marks.push(mark.clone()),
                Entry::Floor(patch) => elements.patches.push((patch.clone(), None)),
                Entry::Settings(_) | Entry::RoofKind(_) | Entry::Style(_) | Entry::Ground(_) => {}
            }
        }
        elements.items.extend(derived);
        elements
    }

    pub fn get(&self, id: Id) -> Option<&Element> {
        self.items.binary_search_by_key(&id, |element| element.id).ok().map(|index| &self.items[index])
    }
}

/// The elements of one type, each with its entry.
macro_rules! each {
    ($elements:expr, $variant:ident) => {
        $elements.items.iter().filter_map(|element| match &element.entity {
            $crate::lot::Entity::$variant(spec) => Some((element, spec)),
            _ => None,
        })
    };
}
pub(super) use each;
