//! Wavefront OBJ: an object per entity and a group per face group. Shapes keep their polygons.

mod library;

use super::Scope;
use super::nodes::{Names, Node, placed_mesh};
use crate::commands::Draft;
use crate::construct::model::Detail;
use crate::construct::shape::Polygons;
use crate::construct::{Part, Scene, buildable};
use crate::geometry::{Mesh, V2, V3};
use crate::lot::{Id, Material, OwnMaterials, Result};
use serde::Deserialize;
use std::collections::BTreeSet;
use tsify::Tsify;

/// About the most memory that writing a file takes, with its copies.
pub const BYTES_PER_TRIANGLE: u64 = 400;

/// What an OBJ file holds.
#[derive(Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct ObjOptions {
    /// Adds the ground. False by default.
    pub ground: bool,
    /// Takes only these entities, with what is attached to them and the floors of the rooms that they close.
    #[tsify(type = "readonly Id[]")]
    pub ids: Option<Vec<Id>>,
    /// Keeps what only dresses a surface, such as gutters, ridge caps and cornices. True by default.
    pub ornament: bool,
}

impl Default for ObjOptions {
    fn default() -> Self {
        Self { ground: false, ids: None, ornament: true }
    }
}

impl ObjOptions {
    fn scope<'a>(&self, draft: &'a Draft) -> Result<Scope<'a>> {
        Ok(Scope { ground: self.ground, ornament: self.ornament, ..Scope::of(draft, self.ids.as_deref())? })
    }
}

/// A name as one word, so that it cannot start a statement or a comment of its own.
fn word(name: &str) -> String {
    let is_unsafe = |letter: char| letter.is_whitespace() || letter.is_control() || "#\\".contains(letter);
    name.replace(is_unsafe, "_")
}

fn material_name(material: Material) -> String {
    word(&material.to_string().replace('#', ""))
}

/// The comments that a file starts with.
fn heading(scope: &Scope) -> Vec<String> {
    // A backslash at its end would join the next line to it.
    let credit = scope.credit().map(|credit| format!("# {}", credit.replace('\\', "/")));
    ["# Ridgepole: metres, Y up".to_owned()].into_iter().chain(credit).collect()
}

/// The format cannot share a mesh, so plants, which are many, have fewer leaves.
fn detail_of(part: &Part) -> Detail {
    if part.instance.as_ref().is_some_and(|copy| copy.model.kind.is_plant()) { Detail::Middle } else { Detail::Near }
}

/// The triangles that it writes for copies of models.
pub fn copied_triangles(scene: &Scene) -> u64 {
    let copies = scene.parts().filter(|part| part.instance.is_some());
    copies.filter_map(|part| part.mesh_at(detail_of(part))).map(|mesh| mesh.triangle_count() as u64).sum()
}

/// The file's text alone, in metres with Y up. Its texture coordinates are in metres too.
pub fn export(draft: &Draft, options: &ObjOptions) -> Result<String> {
    let scope = options.scope(draft)?;
    Ok(Writer { lines: heading(&scope), ..Writer::default() }.finish(&scope).0)
}

/// The model, its material file and their textures, each with the name that the others know it by.
pub fn export_files(draft: &Draft, options: &ObjOptions, stem: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let (scope, stem) = (options.scope(draft)?, word(stem).replace(['/', ':'], "_"));
    let own = scope.lot.own_materials();
    let mut lines = heading(&scope);
    lines.push(format!("mtllib {stem}.mtl"));
    let (model, materials) = Writer { lines, textures: Some(own.clone()), ..Writer::default() }.finish(&scope);
    let (statements, textures) = library::of(&materials, &own);
    let library = [heading(&scope), statements].concat().join("\n") + "\n";
    let texts = [(format!("{stem}.obj"), model.into_bytes()), (format!("{stem}.mtl"), library.into_bytes())];
    Ok(texts.into_iter().chain(textures).collect())
}

#[derive(Default)]
struct Writer {
    lines: Vec<String>,
    /// How many positions have been written, and how many pairs of a texture coordinate and a normal.
    positions: usize,
    attributes: usize,
    /// Set if texture coordinates count in repeats of a texture.
    textures: Option<OwnMaterials>,
    materials: BTreeSet<Material>,
}

impl Writer {
    fn finish(mut self, scope: &Scope) -> (String, BTreeSet<Material>) {
        let mut names = Names::default();
        for node in scope.nodes(&mut Names::default()).iter().filter(|node| !node.parts.is_empty()) {
            self.lines.push(format!("o {}", names.unique(&word(&node.name))));
            let polygons = polygons_of(node, scope);
            let first = self.add_positions(polygons.iter().flat_map(|polygons| &polygons.vertices));
            for part in node.parts.iter().filter(|part| !part.is_ground_paint()) {
                self.lines.push(format!("g {}\nusemtl {}", word(&part.group), material_name(part.material)));
                self.materials.insert(part.material);
                match &polygons {
                    Some(polygons) => self.add_polygons(part, polygons, first),
                    None => self.add_triangles(part),
                }
            }
        }
        (self.lines.join("\n") + "\n", self.materials)
    }

    /// Returns the number of the first.
    fn add_positions<'a>(&mut self, positions: impl Iterator<Item = &'a V3>) -> usize {
        let first = self.positions + 1;
        for position in positions.map(|position| position.as_vec3()) {
            self.lines.push(format!("v {} {} {}", position.x, position.y, position.z));
            self.positions += 1;
        }
        first
    }

    /// Returns the number of the first.
    fn add_attributes(&mut self, mesh: &Mesh, material: Material) -> usize {
        let repeat = self.textures.as_ref().map_or(V2::ONE, |own| own.repeat_of(material.pattern)).as_vec2();
        for ([u, v], [x, y, z]) in mesh.uvs.iter().zip(&mesh.normals) {
            self.lines.push(format!("vt {} {}\nvn {x} {y} {z}", u / repeat.x, v / repeat.y));
        }
        self.attributes += mesh.uvs.len();
        self.attributes - mesh.uvs.len() + 1
    }

    /// Each corner is the number of its position, and that of its attributes.
    fn add_face(&mut self, corners: impl Iterator<Item = (usize, usize)>) {
        let words: Vec<String> = corners.map(|(position, other)| format!("{position}/{other}/{other}")).collect();
        self.lines.push(format!("f {}", words.join(" ")));
    }

    fn add_triangles(&mut self, part: &Part) {
        let mesh = placed_mesh(part, detail_of(part));
        let positions = self.add_positions(mesh.positions.iter());
        let attributes = self.add_attributes(&mesh, part.material);
        for triangle in mesh.indices.chunks_exact(3) {
            self.add_face(triangle.iter().map(|&index| (positions + index as usize, attributes + index as usize)));
        }
    }

    fn add_polygons(&mut self, part: &Part, polygons: &Polygons, first: usize) {
        for (face, corners) in polygons.shaded_faces(&part.group) {
            let attributes = self.add_attributes(&corners, part.material);
            self.add_face(face.corners.iter().map(|corner| first + corner).zip(attributes..));
        }
    }
}

/// None for all but a shape. One with a door in it has faces with holes, which the format cannot hold.
fn polygons_of(node: &Node, scope: &Scope) -> Option<Polygons> {
    let id = node.id?;
    let block = buildable(scope.lot.entity(id).ok()?).block(scope.lot.settings())?;
    let is_pierced = scope.scene.holes.iter().any(|hole| hole.in_shape.is_some_and(|place| place.host == id));
    (!is_pierced).then(|| block.polygons())
}
