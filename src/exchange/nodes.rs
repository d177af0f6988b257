//! The lot as named objects, for the formats that have them. The view plays no part.

use crate::construct::model::Detail;
use crate::construct::{Part, Scene, Show};
use crate::geometry::tolerance::CLEAR;
use crate::geometry::{Mesh, V3};
use crate::lot::{Id, Lot};
use std::collections::BTreeMap;

pub struct Node<'a> {
    pub name: String,
    pub id: Option<Id>,
    /// None for the ground.
    pub level: Option<u8>,
    pub parts: Vec<&'a Part>,
}

/// A wall's top is sunk into the floor above, so that the two do not flicker.
pub fn placed_mesh(part: &Part, detail: Detail) -> Mesh {
    let mut mesh = part.placed_at(detail).into_owned();
    if matches!(part.show, Show::Buried(_)) {
        mesh.positions.iter_mut().for_each(|position| *position -= V3::Y * CLEAR);
    }
    mesh
}

/// One node per entity, one for each level's floors, and one for the ground, in order of level.
pub fn nodes<'a>(lot: &Lot, scene: &'a Scene, with_ground: bool) -> Vec<Node<'a>> {
    let mut groups: BTreeMap<(Option<Id>, Option<u8>), Vec<&Part>> = BTreeMap::new();
    for part in scene.parts().filter(|part| part.is_model() && (with_ground || !part.is_ground_paint())) {
        let is_of_floors = part.owner.is_none() && !part.is_ground_paint();
        groups.entry((part.owner, is_of_floors.then_some(part.level))).or_default().push(part);
    }
    // Foundations are made with the ground, but belong to the house.
    for part in scene.ground.iter().flat_map(|patch| patch.parts()).filter(|part| with_ground || part.level > 0) {
        groups.entry((None, (part.level > 0).then_some(part.level))).or_default().push(part);
    }
    let node = |((id, level), parts): ((Option<Id>, Option<u8>), Vec<&'a Part>)| {
        let name = match (id.and_then(|id| Some((id, lot.labelled(id).ok()?))), level) {
            (Some((id, (entity, labels))), _) => labels
                .name
                .clone()
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| format!("{}-{id}", entity.entity_type().name())),
            (None, Some(level)) => format!("floors-{level}"),
            (None, None) => "ground".into(),
        };
        Node { name, id, level: level.or(id.and(parts.iter().map(|part| part.level).min())), parts }
    };
    let mut nodes: Vec<Node> = groups.into_iter().map(node).collect();
    nodes.sort_by_key(|node| node.level);
    nodes
}
