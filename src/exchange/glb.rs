//! Binary glTF 2.0: metres, Y up, a node per storey with a node per entity under it.

use super::colour::linear;
use super::image;
use super::nodes::{self, Node};
use crate::construct::model::{Detail, Model};
use crate::construct::{Part, Scene, Surface};
use crate::geometry::Mesh;
use crate::lot::{EntityType, Id, Lot, Material, OwnMaterials, Pattern, Texture};
use gltf::json::accessor::{ComponentType, GenericComponentType, Type};
use gltf::json::buffer::{Target, View};
use gltf::json::material::{AlphaMode, PbrBaseColorFactor, PbrMetallicRoughness, StrengthFactor};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Accessor, Index};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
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
    own: OwnMaterials,
    /// A picture is written once, whatever its tints.
    pictures: BTreeMap<Pattern, Index<json::Texture>>,
    materials: BTreeMap<Look, Index<json::Material>>,
    shared: BTreeMap<Likeness, Index<json::Mesh>>,
}

/// What tells one of the file's materials from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    /// Ground paint, whose vertices have opacities.
    is_blended: bool,
    material: Material,
}

impl Look {
    fn of(part: &Part) -> Self {
        Self { is_blended: part.is_ground_paint(), material: part.material }
    }
}

/// The whole lot as a GLB file.
pub fn export(lot: &Lot, scene: &Scene, options: GlbOptions) -> Vec<u8> {
    let mut writer = Writer { own: lot.own_materials(), ..Writer::default() };
    let mut roots = Vec::new();
    for storey in nodes::nodes(lot, scene, options.ground).chunk_by(|a, b| a.level == b.level) {
        let mut children = Vec::new();
        for node in storey {
            let visible = writer.node(&node.name, &node.parts);
            let solid = options.collision.then(|| writer.collision_node(node, &visible)).flatten();
            let extras = node.id.and_then(|id| extras(lot, id));
            children.push(writer.root.push(json::Node { extras, ..visible }));
            children.extend(solid.map(|solid| writer.root.push(solid)));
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

/// What the copies of a model that share a mesh have in common: the model, and the materials of those of its parts.
type Likeness = (*const Model, Vec<(String, Material)>);

/// Whether a player would bump into it.
fn is_solid(part: &Part) -> bool {
    let is_soft =
        part.instance.is_some() && (part.material.pattern == Pattern::LEAF || part.surface == Surface::Garden);
    let is_loose_leaves = part.surface == Surface::Garden && part.group == "leaves";
    !(part.is_door || part.surface == Surface::Water || part.is_ground_paint() || is_soft || is_loose_leaves)
}

impl Writer {
    /// An object is one node with its own place. An entity that holds many, as a flower bed does, has them as children.
    fn node(&mut self, name: &str, parts: &[&Part]) -> json::Node {
        let (copied, own): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(|part| part.instance.is_some());
        let mut copies: Vec<json::Node> =
            copied.chunk_by(|a, b| a.instance == b.instance).filter_map(|parts| self.copy(parts)).collect();
        if own.is_empty() && copies.len() == 1 {
            return json::Node { name: Some(name.to_owned()), ..copies.remove(0) };
        }
        let mut meshes: BTreeMap<Look, Mesh> = BTreeMap::new();
        own.iter()
            .for_each(|part| meshes.entry(Look::of(part)).or_default().append(&nodes::placed_mesh(part, Detail::Near)));
        let mesh = (!meshes.is_empty()).then(|| self.mesh(name, meshes.iter().map(|(look, mesh)| (*look, mesh))));
        let children: Vec<_> = copies.into_iter().map(|copy| self.root.push(copy)).collect();
        json::Node { mesh, children: (!children.is_empty()).then_some(children), ..named(name) }
    }

    /// The node of the parts of one instance.
    fn copy(&mut self, parts: &[&Part]) -> Option<json::Node> {
        let instance = parts.first()?.instance.as_ref()?;
        let name = &instance.model.kind.name;
        let likeness =
            (Rc::as_ptr(&instance.model), parts.iter().map(|part| (part.group.clone(), part.material)).collect());
        let mesh = match self.shared.get(&likeness) {
            Some(&known) => known,
            None => self.mesh(name, parts.iter().map(|part| (Look::of(part), part.mesh.as_ref()))),
        };
        self.shared.insert(likeness, mesh);
        let turn = glam::DQuat::from_mat3(&instance.placing.matrix3).as_quat().normalize();
        Some(json::Node {
            mesh: Some(mesh),
            translation: Some(instance.placing.translation.as_vec3().to_array()),
            rotation: Some(json::scene::UnitQuaternion(turn.to_array())),
            scale: Some(instance.scale.as_vec3().to_array()),
            ..named(name)
        })
    }

    fn mesh<'a>(&mut self, name: &str, meshes: impl Iterator<Item = (Look, &'a Mesh)>) -> Index<json::Mesh> {
        let primitives = meshes.map(|(look, mesh)| self.primitive(look, mesh)).collect();
        let name = Some(name.to_owned());
        self.root.push(json::Mesh { name, primitives, weights: None, extensions: None, extras: None })
    }

    /// Godot drops the suffix, so the rest of the name must differ from the visible node's.
    fn collision_node(&mut self, node: &Node, visible: &json::Node) -> Option<json::Node> {
        let parts: Vec<&Part> = node.parts.iter().copied().filter(|part| is_solid(part)).collect();
        let name = format!("{}-body-colonly", node.name);
        match parts.len() {
            0 => None,
            count if count == node.parts.len() => Some(json::Node { name: Some(name), ..visible.clone() }),
            _ => Some(self.node(&name, &parts)),
        }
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

    fn primitive(&mut self, look: Look, mesh: &Mesh) -> Primitive {
        let points: Vec<[f32; 3]> = mesh.positions.iter().map(|position| position.as_vec3().to_array()).collect();
        let (min, max) = (Some(bound(&points, f32::min)), Some(bound(&points, f32::max)));
        let positions = Accessor { min, max, ..self.floats(&points, Type::Vec3) };
        let normals = self.floats(&mesh.normals, Type::Vec3);
        let repeat = self.own.repeat_of(look.material.pattern).as_vec2();
        let uvs: Vec<[f32; 2]> = mesh.uvs.iter().map(|[u, v]| [u / repeat.x, -v / repeat.y]).collect();
        let uvs = self.floats(&uvs, Type::Vec2);
        let mut attributes =
            vec![(Semantic::Positions, positions), (Semantic::Normals, normals), (Semantic::TexCoords(0), uvs)];
        if mesh.tints.iter().any(|&tint| tint != Mesh::UNTINTED) {
            let colour = |&[red, green, blue, opacity]: &[u8; 4]| {
                [linear(red), linear(green), linear(blue), f32::from(opacity) / 255.0]
            };
            attributes.push((
                Semantic::Colors(0),
                self.floats(&mesh.tints.iter().map(colour).collect::<Vec<_>>(), Type::Vec4),
            ));
        }
        let attributes =
            attributes.into_iter().map(|(name, accessor)| (Valid(name), self.root.push(accessor))).collect();

        let indices = mesh.indices.iter().flat_map(|index| index.to_le_bytes());
        let indices = self.view(indices, Some(Target::ElementArrayBuffer));
        Primitive {
            attributes,
            indices: Some(self.root.push(accessor(indices, mesh.indices.len(), ComponentType::U32, Type::Scalar))),
            material: Some(self.material(look)),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: None,
        }
    }

    fn material(&mut self, look @ Look { material, is_blended }: Look) -> Index<json::Material> {
        if let Some(&known) = self.materials.get(&look) {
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
        }
        surface.base_color_texture = self.texture(material).map(|index| json::texture::Info {
            index,
            tex_coord: 0,
            extensions: None,
            extras: None,
        });
        let glow = if material.pattern == Pattern::LIGHT { material.colour().map(linear) } else { [0.0; 3] };
        let index = self.root.push(json::Material {
            emissive_factor: json::material::EmissiveFactor(glow),
            name: Some(material.to_string()),
            pbr_metallic_roughness: surface,
            alpha_mode: Valid(if info.is_glass || is_blended { AlphaMode::Blend } else { AlphaMode::Opaque }),
            ..json::Material::default()
        });
        self.materials.insert(look, index);
        index
    }

    /// A pattern is drawn in its material's colour, and a picture goes in as it came.
    fn texture(&mut self, material: Material) -> Option<Index<json::Texture>> {
        let pattern = material.pattern;
        if let Some(image) = self.own.get(pattern).map(|own| own.image.clone()) {
            let known = self.pictures.get(&pattern).copied();
            let index = known.unwrap_or_else(|| self.image(pattern.plain(), image.file()));
            self.pictures.insert(pattern, index);
            return Some(index);
        }
        let is_plain = matches!(pattern.info().texture, Texture::Plain);
        (!is_plain).then(|| self.image(material, (image::material_png(material, &self.own), "image/png")))
    }

    fn image(&mut self, material: Material, (file, media_type): (Vec<u8>, &str)) -> Index<json::Texture> {
        let view = self.view(file, None);
        let source = self.root.push(json::Image {
            name: Some(material.to_string()),
            buffer_view: Some(view),
            mime_type: Some(json::image::MimeType(media_type.into())),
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
