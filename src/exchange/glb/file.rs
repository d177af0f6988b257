//! Writes nodes and meshes into a glTF file.

use super::materials::{Look, Written};
use crate::construct::Lamp;
use crate::exchange::nodes::Names;
use crate::geometry::{Affine, Mesh, V3};
use crate::lot::OwnMaterials;
use crate::lot::colour::linear;
use gltf::json::accessor::{ComponentType, GenericComponentType, Type};
use gltf::json::buffer::{Target, View};
use gltf::json::extensions::scene::khr_lights_punctual::{self as lights, KhrLightsPunctual, Light};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Accessor, Index};

/// For a lamp whose light is 1. A ceiling lamp then gives about 1,300 lumens, as a bright bulb does.
const CANDELAS: f64 = 35.0;

/// A node that has not been written yet.
#[derive(Clone)]
pub struct Item {
    pub name: String,
    /// A turn and a move from its own axes to the lot's, whatever its parent's.
    pub placing: Affine,
    pub scale: V3,
    pub mesh: Option<Index<json::Mesh>>,
    pub lamp: Option<Lamp>,
    pub extras: Option<json::Value>,
    pub children: Vec<Item>,
}

impl Item {
    /// With nothing in it, at the lot's origin.
    pub fn named(name: String) -> Self {
        Self {
            name,
            placing: Affine::IDENTITY,
            scale: V3::ONE,
            mesh: None,
            lamp: None,
            extras: None,
            children: Vec::new(),
        }
    }
}

/// The file's JSON part and its one buffer.
#[derive(Default)]
pub struct File {
    pub(super) root: json::Root,
    pub(super) own: OwnMaterials,
    pub(super) written: Written,
    buffer: Vec<u8>,
    mesh_names: Names,
}

/// The least or the greatest value along each axis.
fn bound(positions: &[[f32; 3]], pick: fn(f32, f32) -> f32) -> json::Value {
    let along = |axis: usize| positions.iter().map(|position| position[axis]).reduce(pick).unwrap_or(0.0);
    (0..3).map(|axis| f64::from(along(axis))).collect()
}

impl File {
    pub fn new(own: OwnMaterials) -> Self {
        Self { own, ..Self::default() }
    }

    /// `parent` is the placing and the scale of the node that it goes under.
    fn node(&mut self, item: Item, parent: (Affine, V3)) -> Index<json::Node> {
        let own = parent.0.inverse() * item.placing;
        let translation = own.translation / parent.1;
        let turn = glam::DQuat::from_mat3(&own.matrix3).as_quat().normalize();
        let children: Vec<_> =
            item.children.into_iter().map(|child| self.node(child, (item.placing, item.scale))).collect();
        let light = item.lamp.map(|lamp| KhrLightsPunctual { light: self.light(&item.name, lamp) });
        self.root.push(json::Node {
            name: Some(item.name),
            mesh: item.mesh,
            children: (!children.is_empty()).then_some(children),
            translation: (translation != V3::ZERO).then(|| translation.as_vec3().to_array()),
            rotation: (turn != glam::Quat::IDENTITY).then(|| json::scene::UnitQuaternion(turn.to_array())),
            scale: (item.scale != V3::ONE).then(|| item.scale.as_vec3().to_array()),
            extras: item.extras.map(|extras| serde_json::value::to_raw_value(&extras).expect("its keys are text")),
            extensions: light.map(|light| json::extensions::scene::Node { khr_lights_punctual: Some(light) }),
            ..json::Node::default()
        })
    }

    fn light(&mut self, name: &str, lamp: Lamp) -> Index<Light> {
        let strength = lamp.light.max_element().max(f64::MIN_POSITIVE);
        self.root.extensions_used = vec!["KHR_lights_punctual".into()];
        self.root.push(Light {
            name: Some(name.to_owned()),
            type_: Valid(lights::Type::Point),
            color: (lamp.light / strength).as_vec3().to_array(),
            intensity: (CANDELAS * strength) as f32,
            range: Some(lamp.reach as f32),
            spot: None,
            extensions: None,
            extras: None,
        })
    }

    pub fn mesh<'a>(&mut self, name: &str, meshes: impl Iterator<Item = (Look, &'a Mesh)>) -> Index<json::Mesh> {
        let primitives = meshes.map(|(look, mesh)| self.primitive(look, mesh)).collect();
        let name = Some(self.mesh_names.unique(name));
        self.root.push(json::Mesh { name, primitives, weights: None, extensions: None, extras: None })
    }

    pub(super) fn view(&mut self, bytes: impl IntoIterator<Item = u8>, target: Option<Target>) -> Index<View> {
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
        if self.relief(look.material.pattern).is_some() {
            attributes.push((Semantic::Tangents, self.floats(&mesh.tangents(), Type::Vec4)));
        }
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

    pub fn finish(mut self, roots: Vec<Item>, copyright: Option<String>) -> Vec<u8> {
        let nodes = roots.into_iter().map(|item| self.node(item, (Affine::IDENTITY, V3::ONE))).collect();
        let scene = json::Scene { name: Some("lot".into()), nodes, extensions: None, extras: None };
        self.root.scene = Some(self.root.push(scene));
        self.root.asset.generator = Some("Ridgepole".into());
        self.root.asset.copyright = copyright;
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
