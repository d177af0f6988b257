//! Binary glTF 2.0: metres, Y up, a node per storey with a node per entity under it.

use super::image;
use super::nodes::{self, Node};
use crate::construct::{Scene, texture};
use crate::fields;
use crate::geometry::Mesh;
use crate::lot::json::{self, Fields, Value};
use crate::lot::{Lot, Material, Pattern};
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct ExportOptions {
    pub ground: bool,
    /// Adds a node ending in "-colonly" beside each solid one, which Godot imports as a collision shape.
    pub collision: bool,
}

/// The file's top-level arrays, as JSON text, and its one buffer.
#[derive(Default)]
struct Writer {
    lists: BTreeMap<&'static str, Vec<String>>,
    buffer: Vec<u8>,
    materials: BTreeMap<Material, usize>,
}

pub fn export(lot: &Lot, scene: &Scene, options: ExportOptions) -> Vec<u8> {
    let (mut writer, mut roots) = (Writer::default(), Vec::new());
    for storey in nodes::nodes(lot, scene, options.ground).chunk_by(|a, b| a.level == b.level) {
        let mut children = Vec::new();
        for node in storey {
            let mesh = writer.mesh(node);
            let mut entry = fields! { "name": node.name, "mesh": mesh };
            if let Some((id, (entity, labels))) = node.id.and_then(|id| Some((id, lot.labelled(id).ok()?))) {
                entry.extend(
                    fields! { "extras": fields! { "id": id, "type": entity.entity_type(), "meta": labels.meta } },
                );
            }
            children.push(writer.push("nodes", &entry));
            if options.collision {
                children.extend(writer.collision_node(node, mesh));
            }
        }
        match storey[0].level {
            Some(level) => {
                roots.push(writer.push("nodes", &fields! { "name": format!("level-{level}"), "children": children }))
            }
            None => roots.extend(children),
        }
    }
    writer.push(
        "scenes",
        &if roots.is_empty() {
            fields! { "name": "lot" }
        } else {
            fields! { "name": "lot", "nodes": roots }
        },
    );
    let mut asset = fields! { "version": "2.0", "generator": "Ridgepole" };
    asset.extend(lot.settings().attribution.iter().flat_map(|credit| fields! { "copyright": credit }));
    writer.finish(&asset)
}

impl Writer {
    fn push(&mut self, list: &'static str, entry: &Fields) -> usize {
        let list = self.lists.entry(list).or_default();
        list.push(json::write(entry));
        list.len() - 1
    }

    fn mesh(&mut self, node: &Node) -> usize {
        let primitives: Vec<Fields> =
            node.by_material().iter().map(|(material, mesh)| self.primitive(*material, mesh)).collect();
        self.push("meshes", &fields! { "name": node.name, "primitives": primitives })
    }

    /// Godot drops the suffix, so the rest of the name must differ from the visible node's.
    fn collision_node(&mut self, node: &Node, visible_mesh: usize) -> Option<usize> {
        let parts = node.parts.iter().copied().filter(|part| !part.is_door).collect();
        let solid = Node { name: format!("{}-body-colonly", node.name), parts, ..*node };
        let mesh = match solid.parts.len() {
            0 => return None,
            count if count == node.parts.len() => visible_mesh,
            _ => self.mesh(&solid),
        };
        Some(self.push("nodes", &fields! { "name": solid.name, "mesh": mesh }))
    }

    fn view(&mut self, bytes: &mut dyn Iterator<Item = u8>, target: Option<u32>) -> usize {
        let start = self.buffer.len();
        self.buffer.extend(bytes);
        let mut view = fields! { "buffer": 0, "byteOffset": start, "byteLength": self.buffer.len() - start };
        view.extend(target.map(|target| ("target".into(), target.into())));
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.push("bufferViews", &view)
    }

    fn floats<const N: usize>(&mut self, values: &[[f32; N]], has_bounds: bool) -> usize {
        let view = self.view(&mut values.iter().flatten().flat_map(|value| value.to_le_bytes()), Some(VERTICES));
        let mut accessor =
            fields! { "bufferView": view, "componentType": FLOAT, "count": values.len(), "type": format!("VEC{N}") };
        for (key, pick) in
            [("min", f32::min as fn(f32, f32) -> f32), ("max", f32::max)].into_iter().filter(|_| has_bounds)
        {
            let bound =
                (0..N).map(|axis| f64::from(values.iter().map(|value| value[axis]).reduce(pick).unwrap_or(0.0)));
            accessor.insert(key.into(), bound.collect::<Value>());
        }
        self.push("accessors", &accessor)
    }

    fn primitive(&mut self, material: Material, mesh: &Mesh) -> Fields {
        let positions: Vec<[f32; 3]> = mesh.positions.iter().map(|position| position.as_vec3().to_array()).collect();
        let mut attributes =
            fields! { "POSITION": self.floats(&positions, true), "NORMAL": self.floats(&mesh.normals, false) };
        let repeat = texture::size(material.pattern).as_vec2();
        let uvs: Vec<[f32; 2]> = mesh.uvs.iter().map(|[u, v]| [u / repeat.x, -v / repeat.y]).collect();
        attributes.extend(fields! { "TEXCOORD_0": self.floats(&uvs, false) });
        let view = self.view(&mut mesh.indices.iter().flat_map(|index| index.to_le_bytes()), Some(INDICES));
        let indices = self.push("accessors", &fields! { "bufferView": view, "componentType": UNSIGNED_INT, "count": mesh.indices.len(), "type": "SCALAR" });
        fields! { "attributes": attributes, "indices": indices, "material": self.material(material) }
    }

    fn material(&mut self, material: Material) -> usize {
        if let Some(&known) = self.materials.get(&material) {
            return known;
        }
        let is_glass = material.pattern == Pattern::Glass;
        let mut surface = fields! { "metallicFactor": 0, "roughnessFactor": if is_glass { 0.05 } else { 0.9 } };
        if is_glass || material.pattern == Pattern::Paint {
            let [red, green, blue] =
                material.colour().map(|channel| libm::pow((f64::from(channel) / 255.0 + 0.055) / 1.055, 2.4).min(1.0));
            surface.extend(fields! { "baseColorFactor": [red, green, blue, if is_glass { 0.35 } else { 1.0 }] });
        } else {
            let view = self.view(&mut image::material_png(material).into_iter(), None);
            let source =
                self.push("images", &fields! { "name": material, "bufferView": view, "mimeType": "image/png" });
            surface.extend(fields! { "baseColorTexture": fields! { "index": self.push("textures", &fields! { "source": source }) } });
        }
        let index = self.push("materials", &fields! { "name": material, "pbrMetallicRoughness": surface, "alphaMode": if is_glass { "BLEND" } else { "OPAQUE" } });
        self.materials.insert(material, index);
        index
    }

    fn finish(mut self, asset: &Fields) -> Vec<u8> {
        if !self.buffer.is_empty() {
            self.push("buffers", &fields! { "byteLength": self.buffer.len() });
        }
        let lists: String =
            self.lists.iter().map(|(name, entries)| format!(",\"{name}\":[{}]", entries.join(","))).collect();
        let mut text = format!("{{\"asset\":{},\"scene\":0{lists}}}", json::write(asset)).into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let mut file = [*b"glTF", 2_u32.to_le_bytes(), [0; 4]].concat();
        for (tag, bytes) in [(b"JSON", &text), (b"BIN\0", &self.buffer)].into_iter().filter(|chunk| !chunk.1.is_empty())
        {
            file.extend((bytes.len() as u32).to_le_bytes());
            file.extend(tag);
            file.extend(bytes);
        }
        let length = file.len() as u32;
        file[8..12].copy_from_slice(&length.to_le_bytes());
        file
    }
}
