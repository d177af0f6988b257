//! Binary glTF 2.0: metres, Y up, a node per storey with a node per entity under it.

use super::image;
use super::nodes::{self, Node};
use crate::construct::Scene;
use crate::geometry::Mesh;
use crate::lot::{EntityType, Id, Lot, Material, Texture};
use gltf::json::accessor::{ComponentType, GenericComponentType, Type};
use gltf::json::buffer::{Target, View};
use gltf::json::material::{AlphaMode, PbrBaseColorFactor, PbrMetallicRoughness, StrengthFactor};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Accessor, Index};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

/// About the most memory that writing a file takes, with its copies.
pub const BYTES_PER_TRIANGLE: u64 = 250;

/// What a GLB file holds beside the entities.
#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct GlbOptions {
    /// Adds the ground. False by default.
    pub ground: bool,
    /// Adds a node ending in "-colonly" beside each solid one, which Godot imports as a collision shape.
    pub collision: bool,
}

/// What an entity's node says about it.
#[derive(Serialize)]
struct Extras<'a> {
    id: Id,
    r#type: EntityType,
    meta: &'a BTreeMap<String, String>,
}

/// The file's JSON part and its one buffer.
#[derive(Default)]
struct Writer {
    root: json::Root,
    buffer: Vec<u8>,
    materials: BTreeMap<Material, Index<json::Material>>,
}

/// The whole lot as a GLB file.
pub fn export(lot: &Lot, scene: &Scene, options: GlbOptions) -> Vec<u8> {
    let mut writer = Writer::default();
    let mut roots = Vec::new();
    for storey in nodes::nodes(lot, scene, options.ground).chunk_by(|a, b| a.level == b.level) {
        let mut children = Vec::new();
        for node in storey {
            let mesh = writer.mesh(node);
            let extras = node.id.and_then(|id| extras(lot, id));
            children.push(writer.root.push(json::Node { mesh: Some(mesh), extras, ..named(&node.name) }));
            if options.collision {
                children.extend(writer.collision_node(node, mesh));
            }
        }
        match storey[0].level {
            Some(level) => {
                let node = json::Node { children: Some(children), ..named(&format!("level-{level}")) };
                roots.push(writer.root.push(node));
            }
            None => roots.extend(children),
        }
    }
    let scene = json::Scene { name: Some("lot".into()), nodes: roots, extensions: None, extras: None };
    writer.root.scene = Some(writer.root.push(scene));
    writer.root.asset.generator = Some("Ridgepole".into());
    writer.root.asset.copyright = lot.settings().attribution.clone();
    writer.finish()
}

fn named(name: &str) -> json::Node {
    json::Node { name: Some(name.to_owned()), ..json::Node::default() }
}

fn extras(lot: &Lot, id: Id) -> json::Extras {
    let (entity, labels) = lot.labelled(id).ok()?;
    let extras = Extras { id, r#type: entity.entity_type(), meta: &labels.meta };
    Some(serde_json::value::to_raw_value(&extras).expect("its keys are text"))
}

/// The least or the greatest value along each axis.
fn bound(positions: &[[f32; 3]], pick: fn(f32, f32) -> f32) -> json::Value {
    let along = |axis: usize| positions.iter().map(|position| position[axis]).reduce(pick).unwrap_or(0.0);
    (0..3).map(|axis| f64::from(along(axis))).collect()
}

/// From sRGB, which colours are stored in, to the linear light that glTF wants.
fn linear(channel: u8) -> f32 {
    libm::pow((f64::from(channel) / 255.0 + 0.055) / 1.055, 2.4).min(1.0) as f32
}

impl Writer {
    fn mesh(&mut self, node: &Node) -> Index<json::Mesh> {
        let primitives = node.by_material().iter().map(|(material, mesh)| self.primitive(*material, mesh)).collect();
        let name = Some(node.name.clone());
        self.root.push(json::Mesh { name, primitives, weights: None, extensions: None, extras: None })
    }

    /// Godot drops the suffix, so the rest of the name must differ from the visible node's.
    fn collision_node(&mut self, node: &Node, visible_mesh: Index<json::Mesh>) -> Option<Index<json::Node>> {
        let parts = node.parts.iter().copied().filter(|part| !part.is_door).collect();
        let solid = Node { name: format!("{}-body-colonly", node.name), parts, ..*node };
        let mesh = match solid.parts.len() {
            0 => return None,
            count if count == node.parts.len() => visible_mesh,
            _ => self.mesh(&solid),
        };
        Some(self.root.push(json::Node { mesh: Some(mesh), ..named(&solid.name) }))
    }

    fn view(&mut self, bytes: impl IntoIterator<Item = u8>, target: Option<Target>) -> Index<View> {
        let start = self.buffer.len();
        self.buffer.extend(bytes);
        let length = self.buffer.len() - start;
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.root.push(View {
            buffer: Index::new(0),
            byte_offset: Some(start.into()),
            byte_length: length.into(),
            byte_stride: None,
            target: target.map(Valid),
            name: None,
            extensions: None,
            extras: None,
        })
    }

    fn floats<const N: usize>(&mut self, values: &[[f32; N]], shape: Type) -> Accessor {
        let bytes = values.as_flattened().iter().flat_map(|value| value.to_le_bytes());
        accessor(self.view(bytes, Some(Target::ArrayBuffer)), values.len(), ComponentType::F32, shape)
    }

    fn primitive(&mut self, material: Material, mesh: &Mesh) -> Primitive {
        let points: Vec<[f32; 3]> = mesh.positions.iter().map(|position| position.as_vec3().to_array()).collect();
        let (min, max) = (Some(bound(&points, f32::min)), Some(bound(&points, f32::max)));
        let positions = Accessor { min, max, ..self.floats(&points, Type::Vec3) };
        let normals = self.floats(&mesh.normals, Type::Vec3);
        let repeat = material.pattern.info().size as f32;
        let uvs: Vec<[f32; 2]> = mesh.uvs.iter().map(|[u, v]| [u / repeat, -v / repeat]).collect();
        let uvs = self.floats(&uvs, Type::Vec2);
        let attributes =
            [(Semantic::Positions, positions), (Semantic::Normals, normals), (Semantic::TexCoords(0), uvs)]
                .map(|(semantic, accessor)| (Valid(semantic), self.root.push(accessor)));

        let indices = mesh.indices.iter().flat_map(|index| index.to_le_bytes());
        let indices = self.view(indices, Some(Target::ElementArrayBuffer));
        Primitive {
            attributes: attributes.into(),
            indices: Some(self.root.push(accessor(indices, mesh.indices.len(), ComponentType::U32, Type::Scalar))),
            material: Some(self.material(material)),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: None,
        }
    }

    fn material(&mut self, material: Material) -> Index<json::Material> {
        if let Some(&known) = self.materials.get(&material) {
            return known;
        }
        let info = material.pattern.info();
        let mut surface = PbrMetallicRoughness {
            metallic_factor: StrengthFactor(0.0),
            roughness_factor: StrengthFactor(if info.is_glass { 0.05 } else { 0.9 }),
            ..PbrMetallicRoughness::default()
        };
        if matches!(info.texture, Texture::Plain) {
            let [red, green, blue] = material.colour().map(linear);
            surface.base_color_factor = PbrBaseColorFactor([red, green, blue, if info.is_glass { 0.35 } else { 1.0 }]);
        } else {
            let index = self.texture(material);
            surface.base_color_texture =
                Some(json::texture::Info { index, tex_coord: 0, extensions: None, extras: None });
        }
        let index = self.root.push(json::Material {
            name: Some(material.to_string()),
            pbr_metallic_roughness: surface,
            alpha_mode: Valid(if info.is_glass { AlphaMode::Blend } else { AlphaMode::Opaque }),
            ..json::Material::default()
        });
        self.materials.insert(material, index);
        index
    }

    fn texture(&mut self, material: Material) -> Index<json::Texture> {
        let view = self.view(image::material_png(material), None);
        let source = self.root.push(json::Image {
            name: Some(material.to_string()),
            buffer_view: Some(view),
            mime_type: Some(json::image::MimeType("image/png".into())),
            uri: None,
            extensions: None,
            extras: None,
        });
        self.root.push(json::Texture { source, sampler: None, name: None, extensions: None, extras: None })
    }

    fn finish(mut self) -> Vec<u8> {
        let has_buffer = !self.buffer.is_empty();
        if has_buffer {
            let byte_length = self.buffer.len().into();
            self.root.push(json::Buffer { byte_length, uri: None, name: None, extensions: None, extras: None });
        }
        let file = gltf::Glb {
            // The library works out the length as it writes.
            header: gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 },
            json: self.root.to_vec().expect("its keys are text").into(),
            bin: has_buffer.then(|| self.buffer.into()),
        };
        file.to_vec().expect("memory takes any write")
    }
}

fn accessor(view: Index<View>, count: usize, component: ComponentType, shape: Type) -> Accessor {
    Accessor {
        buffer_view: Some(view),
        byte_offset: None,
        count: count.into(),
        component_type: Valid(GenericComponentType(component)),
        type_: Valid(shape),
        min: None,
        max: None,
        normalized: false,
        sparse: None,
        name: None,
        extensions: None,
        extras: None,
    }
}
