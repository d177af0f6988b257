//! The meshes of a kind of object, at one size, from the middle of its underside.

mod coarse;
mod fitting;
mod foliage;
mod forms;
mod growth;
mod instance;
mod shared;

pub use instance::Instance;
pub use shared::Model;

use crate::geometry::{Affine, Dice, Mesh, V3};
use crate::lot::{ObjectKind, standing_box};
use std::collections::BTreeMap;

/// In a model's variant, it swaps left and right. A copy that was scaled by -1 instead would show its inside.
pub const MIRRORED: u32 = 1 << 31;

/// How finely a model is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// All of it. Exports and rays get this.
    Near,
    /// With plainer curves and fewer, larger leaves.
    Middle,
    /// With no round edges and no small parts.
    Far,
}

impl Detail {
    /// One of three values, from near to far.
    pub fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

/// Meshes by the name of their material in a kind.
#[derive(Clone, Debug, Default)]
pub struct Meshes(pub BTreeMap<String, Mesh>);

impl Meshes {
    /// The mesh of a material, which starts empty.
    pub fn of(&mut self, material: &str) -> &mut Mesh {
        if !self.0.contains_key(material) {
            self.0.insert(material.to_owned(), Mesh::default());
        }
        self.0.get_mut(material).expect("it was just put there")
    }

    fn append(&mut self, other: &Self) {
        for (material, mesh) in &other.0 {
            self.of(material).append(mesh);
        }
    }

    fn transformed(mut self, change: &Affine) -> Self {
        for mesh in self.0.values_mut() {
            mesh.transform(change);
        }
        self
    }
}

/// Builds a kind at a size within its ranges. Each `variant` grows its plants differently.
pub fn build(kind: &ObjectKind, size: V3, variant: u32, detail: Detail) -> Meshes {
    let room = fitting::Fit { from: standing_box(kind.usual_size()), to: standing_box(size) };
    let mut meshes = fitting::build_all(&kind.parts, &room, &Dice::new((variant & !MIRRORED).into()), detail);
    if variant & MIRRORED != 0 {
        meshes = meshes.transformed(&Affine::from_scale(V3::new(-1.0, 1.0, 1.0)));
    }
    meshes.0.retain(|_, mesh| !mesh.indices.is_empty());
    meshes.0.values_mut().for_each(Mesh::shrink_to_fit);
    meshes
}
