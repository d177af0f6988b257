//! Arranges a lot's entities as a tree of nodes.

use super::GlbOptions;
use super::file::{File, Item};
use super::likeness::likeness;
use super::materials::Look;
use super::pivots;
use crate::construct::model::{Detail, Model};
use crate::construct::wall::{Hole, share_of_leaf};
use crate::construct::{Lamp, Part, Surface};
use crate::exchange::Scope;
use crate::exchange::nodes::{Names, Node, placed_mesh};
use crate::geometry::{Affine, Box3, Mesh, V3};
use crate::lot::{Group, Id, MAX_LEVEL, Material, Pattern};
use gltf::json::{self, Index};
use serde_json::json;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the copies of a model that share a mesh have in common: the model, and the materials of those of its parts.
type Copies = (*const Model, Vec<(String, Material)>);

pub struct Builder<'a> {
    pub file: File,
    scope: &'a Scope<'a>,
    options: &'a GlbOptions,
    names: Names,
    of_models: BTreeMap<Copies, Index<json::Mesh>>,
    of_equals: BTreeMap<u64, Index<json::Mesh>>,
}

/// Whether a player would bump into it.
fn is_solid(part: &Part) -> bool {
    let is_soft =
        part.instance.is_some() && (part.material.pattern == Pattern::LEAF || part.surface == Surface::Garden);
    let is_loose_leaves = part.surface == Surface::Garden && part.group == "leaves";
    !(part.is_door || part.surface == Surface::Water || part.is_ground_paint() || is_soft || is_loose_leaves)
}

/// One primitive for each material.
fn write_by_look(file: &mut File, name: &str, parts: Vec<(&Part, Mesh)>) -> Index<json::Mesh> {
    let mut meshes: BTreeMap<Look, Mesh> = BTreeMap::new();
    for (part, mesh) in parts {
        meshes.entry(Look::of(part)).or_default().append(&mesh);
    }
    file.mesh(name, meshes.iter().map(|(look, mesh)| (*look, mesh)))
}

fn level_name(level: u8) -> String {
    format!("level-{level}")
}

impl<'a> Builder<'a> {
    pub fn new(scope: &'a Scope, options: &'a GlbOptions) -> Self {
        let file = File::new(scope.lot.own_materials());
        let mut names = Names::default();
        // Programs look for these, so no entity may take one.
        for level in 0..=MAX_LEVEL + 1 {
            names.unique(&level_name(level));
        }
        Self { file, scope, options, names, of_models: BTreeMap::new(), of_equals: BTreeMap::new() }
    }

    /// The ground, and a node for each level.
    pub fn roots(&mut self) -> Vec<Item> {
        let nodes = self.scope.nodes(&mut self.names);
        let mut by_level: BTreeMap<Option<u8>, Vec<Item>> = BTreeMap::new();
        let mut by_group: BTreeMap<Id, (&Group, Vec<&Node>)> = BTreeMap::new();
        for node in &nodes {
            match node.id.filter(|_| self.options.pivots).and_then(|id| self.scope.lot.group_of(id)) {
                Some(group) => by_group.entry(group.id).or_insert((group, Vec::new())).1.push(node),
                None => by_level.entry(node.level).or_default().extend(self.with_collision(node)),
            }
        }
        for (group, members) in by_group.into_values() {
            by_level.entry(members[0].level).or_default().push(self.group(group, &members));
        }
        let with_parent = |(level, children): (Option<u8>, Vec<Item>)| match level {
            Some(level) => vec![Item { children, ..Item::named(level_name(level)) }],
            None => children,
        };
        by_level.into_iter().flat_map(with_parent).collect()
    }

    fn group(&mut self, group: &Group, members: &[&Node]) -> Item {
        let wanted = if group.name.is_empty() { format!("group-{}", group.id) } else { group.name.clone() };
        let name = self.names.unique(&wanted);
        let children: Vec<Item> = members.iter().flat_map(|node| self.with_collision(node)).collect();
        let origins = Box3::around(children.iter().map(|child| child.placing.translation));
        let bounds = members.iter().fold(origins, |bounds, node| bounds.union(Part::bounds_of(&node.parts)));
        let placing = pivots::of_group(group, bounds, self.scope.lot.settings());
        Item { placing, children, extras: Some(json!({ "id": group.id, "type": "group" })), ..Item::named(name) }
    }

    /// An entity's node, and that of its collision shape.
    fn with_collision(&mut self, node: &Node) -> Vec<Item> {
        let is_placed = self.options.pivots || node.parts.is_empty();
        let pivot = if is_placed { pivots::of_node(node, self.scope) } else { Affine::IDENTITY };
        let (fixed, leaves) = self.without_leaves(node);
        let mut visible = self.item(node.name.clone(), &fixed, pivot);
        let collision = if self.options.collision { self.collision(node, &visible, pivot) } else { None };
        visible.children.extend(leaves);
        visible.children.extend(self.light(node));
        visible.extras = self.extras(node);
        [visible].into_iter().chain(collision).collect()
    }

    /// None if nothing of it is solid.
    fn collision(&mut self, node: &Node, visible: &Item, pivot: Affine) -> Option<Item> {
        let solid: Vec<Part> = node.parts.iter().filter(|part| is_solid(part)).cloned().collect();
        if solid.is_empty() {
            return None;
        }
        // Godot drops the suffix, so the rest of the name must differ from the visible node's.
        let name = format!("{}-colonly", self.names.unique(&format!("{}-body", node.name)));
        let name = self.names.unique(&name);
        let is_same = solid.len() == node.parts.len() && visible.children.is_empty();
        Some(if is_same { Item { name, ..visible.clone() } } else { self.item(name, &solid, pivot) })
    }

    fn light(&mut self, node: &Node) -> Option<Item> {
        let lamp = Lamp::of(&node.parts)?;
        let name = self.names.unique(&format!("{}-light", node.name));
        Some(Item { placing: Affine::from_translation(lamp.at), lamp: Some(lamp), ..Item::named(name) })
    }

    fn extras(&self, node: &Node) -> Option<json::Value> {
        let (entity, labels) = self.scope.lot.labelled(node.id?).ok()?;
        let mut extras = json!({ "id": node.id, "type": entity.entity_type(), "meta": labels.meta });
        if self.options.pivots {
            extras["title"] = entity.title().into();
        }
        Some(extras)
    }

    /// What is left of an entity's parts, and the nodes of the leaves of its doors.
    fn without_leaves(&mut self, node: &Node) -> (Vec<Part>, Vec<Item>) {
        let mut fixed = node.parts.clone();
        let mut items = Vec::new();
        if !self.options.pivots || !fixed.iter().any(|part| part.is_door) {
            return (fixed, items);
        }
        let mut doors: Vec<&Hole> = self.scope.scene.holes.near(Part::bounds_of(&node.parts).plan());
        doors.retain(|hole| Some(hole.owner) == node.id && hole.can_open());
        doors.sort_by_key(|door| door.id);
        for door in doors {
            let (turning, leaves): (Vec<Part>, _) =
                (fixed.extract_if(.., |part| door.turns(part)).collect(), door.hinged_leaves());
            for (index, leaf) in leaves.iter().enumerate() {
                let parts: Vec<Part> = turning.iter().filter_map(|part| share_of_leaf(part, &leaves, index)).collect();
                let name = self.names.unique(&format!("{}-leaf", node.name));
                let axis = if leaf.axis == V3::Y { "y" } else { "x" };
                let extras = Some(json!({ "type": "leaf", "axis": axis, "opensBy": leaf.opens_by }));
                items.push(Item { extras, ..self.item(name, &parts, pivots::of_leaf(leaf)) });
            }
        }
        (fixed, items)
    }

    /// An object is one node with its own place. An entity that holds many, as a flower bed does, has them as children.
    fn item(&mut self, name: String, parts: &[Part], pivot: Affine) -> Item {
        let (copied, own): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(|part| part.instance.is_some());
        let mut children: Vec<Item> =
            copied.chunk_by(|a, b| a.instance == b.instance).filter_map(|parts| self.copy(parts)).collect();
        if own.is_empty() && children.len() == 1 {
            return Item { name, ..children.remove(0) };
        }
        for child in &mut children {
            child.name = self.names.unique(&format!("{name}-{}", child.name));
        }
        let mesh = (!own.is_empty()).then(|| self.own_mesh(&name, &own, pivot));
        Item { placing: pivot, mesh, children, ..Item::named(name) }
    }

    fn own_mesh(&mut self, name: &str, parts: &[&Part], pivot: Affine) -> Index<json::Mesh> {
        let mut placed: Vec<(&Part, Mesh)> =
            parts.iter().map(|&part| (part, placed_mesh(part, Detail::Near))).collect();
        if !self.options.pivots {
            return write_by_look(&mut self.file, name, placed);
        }
        placed.iter_mut().for_each(|(_, mesh)| mesh.transform(&pivot.inverse()));
        *self.of_equals.entry(likeness(&placed)).or_insert_with(|| write_by_look(&mut self.file, name, placed))
    }

    /// The node of the parts of one instance, under the name of its kind.
    fn copy(&mut self, parts: &[&Part]) -> Option<Item> {
        let instance = parts.first()?.instance.as_ref()?;
        let name = &instance.model.kind.name;
        let copies =
            (Rc::as_ptr(&instance.model), parts.iter().map(|part| (part.group.clone(), part.material)).collect());
        let write = || self.file.mesh(name, parts.iter().map(|part| (Look::of(part), part.mesh.as_ref())));
        let mesh = Some(*self.of_models.entry(copies).or_insert_with(write));
        Some(Item { placing: instance.placing, scale: instance.scale, mesh, ..Item::named(name.clone()) })
    }
}
