//! Reads a GLB file as a kind of object. Its meshes are stored in the kind, with their textures as vertex colours.

mod baking;
mod file;
mod picture;
mod surface;

use crate::geometry::{Affine, Box3, Mesh, V3};
use crate::lot::{
    Code, Error, GroupPaint, KindPart, Lot, MOST_MATERIALS, Material, Milli, Mount, OBJECT_SIZES, ObjectKind,
    PackedMesh, PartShape, Pattern, Phrase, Result, check_catalogue_name, phrase, standing_box,
};
use file::GlbFile;
use gltf::json::{self, material::AlphaMode};
use serde::Deserialize;
use std::collections::BTreeMap;
use surface::Surface;
use tsify::Tsify;

/// The largest file that is read.
pub const MOST_BYTES: usize = 20 * 1024 * 1024;
/// The most triangles in one, counting each copy of a mesh.
pub const MOST_TRIANGLES: usize = 100_000;
/// A model that is smaller than this can rest on other pieces.
const SMALL: f64 = 0.6;

/// How a model is imported.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ModelOptions {
    /// What its kind is called, in 1 to 60 characters.
    pub name: String,
    /// Where it is offered, which is "imported" by default. With "doors" or "windows" it goes in walls.
    #[tsify(optional)]
    pub category: Option<String>,
}

fn damaged(cause: impl Into<Phrase>) -> Error {
    Error::new(Code::BadFile, phrase!("the file is not a whole GLB model: {cause}", cause = cause.into()))
}

fn unsupported(cause: impl Into<Phrase>) -> Error {
    Error::new(Code::BadFile, phrase!("the model cannot be used: {cause}", cause = cause.into()))
}

/// The kind that a file describes. It has `name`, or that with a number if the lot has another kind of that name.
pub fn read_kind(bytes: &[u8], ModelOptions { name, category }: &ModelOptions, lot: &Lot) -> Result<ObjectKind> {
    check_catalogue_name(name, std::iter::empty())?;
    Error::unless_at_most("file", bytes.len(), MOST_BYTES, phrase!("bytes"))?;
    let file = GlbFile::open(bytes)?;
    let meshes = baking::meshes_by_material(&file, Surface::all_in(&file)?)?;
    let mut kind = kind_of(&file.root, meshes)?;
    if let Some(category) = category {
        kind.category.clone_from(category);
    }
    for number in 1.. {
        let stem: String = name.chars().take(54).collect();
        kind.name = if number == 1 { name.to_owned() } else { format!("{stem} {number}") };
        if lot.object_kind(&kind.name).ok().is_none_or(|known| **known == kind) {
            break;
        }
    }
    Ok(kind)
}

/// `meshes` are by the numbers of their materials.
fn kind_of(root: &json::Root, meshes: BTreeMap<Option<usize>, Mesh>) -> Result<ObjectKind> {
    let bounds = meshes.values().fold(Box3::default(), |bounds, mesh| bounds.union(mesh.bounds()));
    if bounds.is_empty() {
        return Err(unsupported("it has no triangles"));
    }
    let longest = bounds.size().max_element();
    if !(OBJECT_SIZES[0]..=OBJECT_SIZES[1]).contains(&longest) {
        let reason = phrase!(
            "the model is {size} m across, and must be from 2 mm to 100 m; glTF is in metres",
            size = (longest * 1000.0).round() / 1000.0
        );
        return Err(Error::new(Code::Limit, reason).at("file"));
    }
    // In even millimetres, so that half of it is a whole number of them.
    let size = ((bounds.size() / OBJECT_SIZES[0]).round().max(V3::ONE)) * OBJECT_SIZES[0];
    let room = standing_box(size);
    let to_room = Affine::from_translation(room.centre() - bounds.centre());
    let mut materials = GroupPaint::new();
    let mut parts = Vec::new();
    let is_crowded = meshes.len() > MOST_MATERIALS;
    for (number, mut mesh) in meshes {
        let source = number.and_then(|number| root.materials.get(number));
        let name = material_name(source, &materials, is_crowded);
        // With so many materials that they cannot each be painted, their colours go into the vertices.
        let colour = if is_crowded { [u8::MAX; 3] } else { baking::take_out_colour(&mut mesh) };
        let pattern = if source.is_some_and(is_seen_through) { Pattern::GLASS } else { Pattern::PAINT };
        materials.insert(name.clone(), Material { pattern, tint: Some(colour) });
        mesh.transform(&to_room);
        let [x, y, z] = [0, 1, 2].map(|axis| [room.min[axis], room.max[axis]].map(Milli::new));
        let mesh = Some(PackedMesh::new(&mesh, room));
        parts.push(KindPart { shape: PartShape::Mesh, material: name, x, y, z, mesh, ..KindPart::default() });
    }
    Ok(ObjectKind {
        name: String::new(),
        category: "imported".into(),
        keywords: String::new(),
        size: size.to_array().map(Milli::new),
        sizes: Default::default(),
        mount: if longest < SMALL { Mount::Top } else { Mount::Floor },
        role: Default::default(),
        corner: None,
        elevation: Milli::ZERO,
        materials,
        parts,
    })
}

fn is_seen_through(material: &json::Material) -> bool {
    let is_blended = material.alpha_mode == json::validation::Checked::Valid(AlphaMode::Blend);
    is_blended && material.pbr_metallic_roughness.base_color_factor.0[3] < 0.9
}

/// Its own name as one word that a path can hold, if no other has that.
fn material_name(source: Option<&json::Material>, taken: &GroupPaint, is_crowded: bool) -> String {
    if is_crowded {
        return if source.is_some_and(is_seen_through) { "glass" } else { "surface" }.into();
    }
    let given = source.and_then(|material| material.name.as_deref()).unwrap_or_default();
    let words: Vec<&str> =
        given.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = if words.is_empty() { "surface".into() } else { words.join("-").chars().take(40).collect() };
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.clone()).chain(numbered).find(|name| !taken.contains_key(name)).unwrap_or_default()
}
