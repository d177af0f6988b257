//! The lot as named objects, for the formats that have them. The view plays no part.

use crate::commands::{Belongings, Draft};
use crate::construct::model::Detail;
use crate::construct::{Part, Scene, Show, Surface};
use crate::geometry::tolerance::CLEAR;
use crate::geometry::{Mesh, V3, plan};
use crate::lot::{Entity, Id, Lot, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What an export takes of a lot.
pub struct Scope<'a> {
    /// Whose entities they are.
    pub lot: &'a Lot,
    /// As that lot is built.
    pub scene: Rc<Scene>,
    /// None for all of it.
    pub chosen: Option<Belongings>,
    /// Whether the ground comes too.
    pub ground: bool,
    /// Whether what only dresses a surface comes too.
    pub ornament: bool,
}

pub(super) struct Node {
    /// No other node has it.
    pub name: String,
    pub id: Option<Id>,
    /// None for the ground.
    pub level: Option<u8>,
    pub parts: Vec<Part>,
}

/// The names that a file has given out.
#[derive(Default)]
pub(super) struct Names {
    taken: BTreeSet<String>,
    /// The last number that each name has been given.
    numbers: BTreeMap<String, u32>,
}

impl Names {
    /// The name itself if it is free, and otherwise with "-2", "-3" and so on.
    pub fn unique(&mut self, wanted: &str) -> String {
        let number = self.numbers.entry(wanted.to_owned()).or_insert(1);
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            *number += 1;
            name = format!("{wanted}-{number}");
        }
        name
    }
}

/// A wall's top is sunk into the floor above, so that the two do not flicker.
pub(super) fn placed_mesh(part: &Part, detail: Detail) -> Mesh {
    let mut mesh = part.placed_at(detail).into_owned();
    if matches!(part.show, Show::Buried(_)) {
        mesh.positions.iter_mut().for_each(|position| *position -= V3::Y * CLEAR);
    }
    mesh
}

impl<'a> Scope<'a> {
    /// With its ornament and without the ground. Fails for an id that the lot does not have.
    pub fn of(draft: &'a Draft, ids: Option<&[Id]>) -> Result<Self> {
        let chosen = draft.chosen(ids)?;
        Ok(Self { lot: draft.lot(), scene: draft.scene(), chosen, ground: false, ornament: true })
    }

    pub(super) fn has(&self, id: Id) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen.ids.contains(&id))
    }

    /// The lot's attribution, on one line.
    pub(super) fn credit(&self) -> Option<String> {
        let words = self
            .lot
            .settings()
            .attribution
            .as_ref()?
            .split(|letter: char| letter.is_control() || letter.is_whitespace());
        Some(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
    }

    /// What it takes of one part.
    pub(super) fn share_of(&self, part: &Part) -> Option<Part> {
        if part.surface == Surface::Ground {
            return self.ground.then(|| part.clone());
        }
        if !part.is_model() || (part.is_trim && !self.ornament) {
            return None;
        }
        match (part.owner, &self.chosen) {
            (None, Some(chosen)) => {
                part.filtered(|corners| chosen.has_floor(part.level, plan(corners.into_iter().sum::<V3>() / 3.0)))
            }
            (owner, _) => owner.is_none_or(|id| self.has(id)).then(|| part.clone()),
        }
    }

    /// One node per entity, one for each level's floors, and one for the ground, in order of level.
    pub(super) fn nodes(&self, names: &mut Names) -> Vec<Node> {
        let mut groups: BTreeMap<(Option<Id>, Option<u8>), Vec<Part>> = BTreeMap::new();
        // Foundations are made with the ground, but belong to the house.
        let of_ground = self.scene.ground.iter().flat_map(|patch| patch.parts());
        for part in self.scene.parts().chain(of_ground).filter_map(|part| self.share_of(part)) {
            let is_of_floors = part.owner.is_none() && part.surface != Surface::Ground;
            groups.entry((part.owner, is_of_floors.then_some(part.level))).or_default().push(part);
        }
        let markers = self.lot.entities().filter(|&(id, entity)| matches!(entity, Entity::Marker(_)) && self.has(id));
        groups.extend(markers.map(|(id, _)| ((Some(id), None), Vec::new())));
        let node = |((id, level), parts): ((Option<Id>, Option<u8>), Vec<Part>)| {
            let Some((id, (entity, labels))) = id.and_then(|id| Some((id, self.lot.labelled(id).ok()?))) else {
                let name = level.map_or_else(|| "ground".into(), |level| format!("floors-{level}"));
                return Node { name: names.unique(&name), id, level, parts };
            };
            let given = labels.name.clone().filter(|name| !name.is_empty());
            let name = given.unwrap_or_else(|| format!("{}-{id}", entity.entity_type().name()));
            let level = parts.iter().map(|part| part.level).min().or(entity.storey().map(|storey| storey.level));
            Node { name: names.unique(&name), id: Some(id), level, parts }
        };
        let mut nodes: Vec<Node> = groups.into_iter().map(node).collect();
        nodes.sort_by_key(|node| node.level);
        nodes
    }
}
