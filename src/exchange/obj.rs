//! Wavefront OBJ: an object per entity and a group per face group. Shapes keep their polygons.

use super::nodes;
use crate::construct::model::Detail;
use crate::construct::{Part, Scene, buildable};
use crate::geometry::V3;
use crate::lot::{Id, Lot};

/// About the most memory that writing a file takes, with its copies.
pub const BYTES_PER_TRIANGLE: u64 = 400;

/// A name as one word, so that it cannot start a statement or a comment of its own.
fn word(name: &str) -> String {
    name.chars()
        .map(
            |letter| if letter.is_whitespace() || letter.is_control() || "#\\".contains(letter) { '_' } else { letter },
        )
        .collect()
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

/// The file's text, in metres with Y up. It names its materials, but comes with no material library.
pub fn export(lot: &Lot, scene: &Scene, with_ground: bool) -> String {
    let (mut lines, mut vertices, mut attributes) = (vec!["# Ridgepole: metres, Y up".to_owned()], 1, 1);
    let vertex = |point: &V3| format!("v {} {} {}", point.x as f32, point.y as f32, point.z as f32);
    for node in nodes::nodes(lot, scene, with_ground) {
        lines.push(format!("o {}", word(&node.name)));
        // A shape with a door in it has faces with holes, which the format cannot hold.
        let is_pierced = |id: &Id| scene.holes.iter().any(|hole| hole.in_shape.is_some_and(|place| place.host == *id));
        let block = node.id.and_then(|id| Some((id, buildable(lot.entity(id).ok()?).block(lot.settings())?)));
        let polygons = block.filter(|(id, _)| !is_pierced(id)).map(|(_, block)| block.polygons());
        lines.extend(polygons.iter().flat_map(|polygons| &polygons.vertices).map(vertex));
        for part in node.parts.iter().filter(|part| !part.is_ground_paint()) {
            lines.push(format!(
                "g {}\nusemtl {}",
                word(&part.group),
                word(&part.material.to_string().replace('#', ""))
            ));
            if let Some(polygons) = &polygons {
                let faces = polygons.faces.iter().filter(|face| face.group == part.group);
                lines.extend(faces.map(|face| {
                    face.corners.iter().fold("f".to_owned(), |line, corner| format!("{line} {}", vertices + corner))
                }));
                continue;
            }
            let mesh = nodes::placed_mesh(part, detail_of(part));
            lines.extend(mesh.positions.iter().map(vertex));
            lines.extend(
                mesh.uvs.iter().zip(&mesh.normals).map(|([u, v], [x, y, z])| format!("vt {u} {v}\nvn {x} {y} {z}")),
            );
            let corner = |line: String, &index: &u32| {
                format!("{line} {}/{1}/{1}", vertices + index as usize, attributes + index as usize)
            };
            lines.extend(mesh.indices.chunks_exact(3).map(|triangle| triangle.iter().fold("f".to_owned(), corner)));
            (vertices, attributes) = (vertices + mesh.positions.len(), attributes + mesh.positions.len());
        }
        vertices += polygons.map_or(0, |polygons| polygons.vertices.len());
    }
    lines.join("\n") + "\n"
}
