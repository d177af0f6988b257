//! The triangles of a GLB file's scene, where its nodes put them.

use super::file::GlbFile;
use super::{MOST_TRIANGLES, damaged};
use crate::geometry::{Affine, Mesh, V2, V3};
use crate::lot::{Error, Result, phrase};
use glam::{DMat4, DQuat, DVec4};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Index, Node};

/// The most nodes and primitives that are looked at, and the most vertices that are read for them in all.
const MOST_PARTS: usize = 20_000;
const MOST_VERTICES: usize = 30 * MOST_TRIANGLES;

/// A vertex with all that decides its colour.
#[derive(Clone, Copy)]
pub struct Corner {
    pub position: V3,
    pub normal: V3,
    pub uv: V2,
    /// Linear, with its opacity.
    pub colour: DVec4,
}

/// One primitive at one node.
pub struct Surface {
    /// The number of its material.
    pub material: Option<usize>,
    pub triangles: Vec<[Corner; 3]>,
}

fn transform_of(node: &Node) -> Affine {
    if let Some(matrix) = node.matrix {
        return Affine::from_mat4(DMat4::from_cols_array(&matrix.map(f64::from)));
    }
    let vector = |given: Option<[f32; 3]>, usual: V3| given.map_or(usual, |given| V3::from_array(given.map(f64::from)));
    let turn = node.rotation.and_then(|turn| DVec4::from_array(turn.0.map(f64::from)).try_normalize());
    let turn = turn.map_or(DQuat::IDENTITY, DQuat::from_vec4);
    Affine::from_scale_rotation_translation(vector(node.scale, V3::ONE), turn, vector(node.translation, V3::ZERO))
}

impl Surface {
    /// Those of the scene that the file opens with. Collision shapes for Godot are left out.
    pub fn all_in(file: &GlbFile) -> Result<Vec<Self>> {
        let scene = file.root.scene.map(|scene| file.get(scene)).transpose()?.or(file.root.scenes.first());
        let roots = scene.map_or(&[][..], |scene| &scene.nodes);
        let mut open: Vec<(Index<Node>, Affine)> = roots.iter().map(|&node| (node, Affine::IDENTITY)).collect();
        let mut surfaces = Vec::new();
        let mut parts = 0;
        let mut triangles = 0;
        let mut vertices = 0;
        while let Some((node, outer)) = open.pop() {
            let node = file.get(node)?;
            let placing = outer * transform_of(node);
            let children = node.children.as_deref().unwrap_or_default();
            let mesh = node.mesh.filter(|_| !node.name.as_ref().is_some_and(|name| name.ends_with("-colonly")));
            let primitives = mesh.map(|mesh| file.get(mesh)).transpose()?.map_or(&[][..], |mesh| &mesh.primitives);
            // This also ends a circle of nodes.
            parts += children.len() + primitives.len();
            Error::unless_at_most("file", parts, MOST_PARTS, phrase!("nodes and meshes"))?;
            open.extend(children.iter().map(|&child| (child, placing)));
            for primitive in primitives {
                let corners = corners_of(file, primitive, &placing)?;
                let surface = Self::of(file, primitive, &corners, placing.matrix3.determinant() < 0.0)?;
                triangles += surface.triangles.len();
                vertices += corners.len();
                Error::unless_at_most("file", triangles, MOST_TRIANGLES, phrase!("triangles"))?;
                Error::unless_at_most("file", vertices, MOST_VERTICES, phrase!("vertices"))?;
                surfaces.push(surface);
            }
        }
        Ok(surfaces)
    }

    /// Points and lines have no triangles.
    fn of(file: &GlbFile, primitive: &Primitive, corners: &[Corner], is_mirrored: bool) -> Result<Self> {
        let material = primitive.material.map(|index| file.get(index).map(|_| index.value())).transpose()?;
        let order: Vec<usize> = match primitive.indices {
            Some(indices) => file.numbers(indices)?.into_iter().map(|[index]| index as usize).collect(),
            None => (0..corners.len()).collect(),
        };
        let in_row = 0..order.len().saturating_sub(2);
        let places: Vec<[usize; 3]> = match primitive.mode {
            Valid(Mode::Triangles) => in_row.step_by(3).map(|first| [first, first + 1, first + 2]).collect(),
            Valid(Mode::TriangleStrip) => {
                in_row.map(|first| [first, first + 1 + first % 2, first + 2 - first % 2]).collect()
            }
            Valid(Mode::TriangleFan) => in_row.map(|first| [0, first + 1, first + 2]).collect(),
            _ => Vec::new(),
        };
        if !places.is_empty() && order.iter().any(|&index| index >= corners.len()) {
            return Err(damaged("a triangle names a vertex that its mesh does not have"));
        }
        let triangle = |[a, b, c]: [usize; 3]| {
            let mut triangle = if is_mirrored { [c, b, a] } else { [a, b, c] }.map(|place| corners[order[place]]);
            let flat = Mesh::area_vector(&triangle.map(|corner| corner.position)).normalize_or(V3::Y);
            for corner in &mut triangle {
                corner.normal = corner.normal.normalize_or(flat);
            }
            triangle
        };
        Ok(Self { material, triangles: places.into_iter().map(triangle).collect() })
    }
}

/// A vertex that has no normal gets none here.
fn corners_of(file: &GlbFile, primitive: &Primitive, placing: &Affine) -> Result<Vec<Corner>> {
    fn attribute<const N: usize>(file: &GlbFile, primitive: &Primitive, name: Semantic) -> Result<Vec<[f64; N]>> {
        primitive.attributes.get(&Valid(name)).map_or(Ok(Vec::new()), |&accessor| file.numbers(accessor))
    }
    let material = primitive.material.map(|material| file.get(material)).transpose()?;
    let texture = material.and_then(|material| material.pbr_metallic_roughness.base_color_texture.as_ref());
    let normals = attribute(file, primitive, Semantic::Normals)?;
    let uvs = attribute(file, primitive, Semantic::TexCoords(texture.map_or(0, |texture| texture.tex_coord)))?;
    let colours = attribute(file, primitive, Semantic::Colors(0))?;
    let for_normals = placing.matrix3.inverse().transpose();
    let corner = |(index, position): (usize, [f64; 3])| Corner {
        position: placing.transform_point3(position.into()),
        normal: normals.get(index).map_or(V3::ZERO, |&normal| for_normals * V3::from_array(normal)),
        uv: uvs.get(index).map_or(V2::ZERO, |&uv| uv.into()),
        colour: colours.get(index).map_or(DVec4::ONE, |&colour| colour.into()),
    };
    let corners: Vec<Corner> =
        attribute(file, primitive, Semantic::Positions)?.into_iter().enumerate().map(corner).collect();
    if corners.iter().any(|corner| !corner.position.is_finite()) {
        return Err(damaged("its nodes put it infinitely far away"));
    }
    Ok(corners)
}
