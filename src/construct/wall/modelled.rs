//! A door or a window that is a model, stretched to its hole.

use super::Hole;
use crate::construct::Part;
use crate::construct::model::Model;
use crate::construct::part::Tag;
use crate::geometry::{Affine, Mesh, V3, lift};
use crate::lot::{Hinge, MODEL_FRAME, MODEL_LEAF, ObjectKind, Opening};
use std::sync::Arc;

/// Its front faces outdoors, and it keeps its own depth about the middle of the wall.
pub(super) fn add_model(hole: &Hole, opening: &Opening, kind: &Arc<ObjectKind>, tag: Tag, parts: &mut Vec<Part>) {
    let (line, size) = (hole.line.unbent(), kind.usual_size());
    // The hinges are at the start of the line whichever side is outdoors, so the model may be mirrored.
    let along = line.direction() * if hole.hinge == Hinge::Start { 1.0 } else { -1.0 };
    let placing = Affine::from_cols(
        lift(along * line.length() / size.x, 0.0),
        V3::Y * (hole.top - hole.bottom) / size.y,
        lift(line.normal() * hole.inward, 0.0),
        lift(line.middle(), hole.bottom),
    );
    for component in &Model::shared(kind, size, 0).components {
        let material = match component.name.as_str() {
            MODEL_LEAF => opening.material,
            MODEL_FRAME => opening.frame_material,
            other => kind.materials[other],
        };
        let mut mesh = Mesh::clone(&component.mesh);
        mesh.transform(&placing);
        Tag { is_door: hole.is_door(), ..tag }.push(parts, &component.name, material, mesh);
    }
}
