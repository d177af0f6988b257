//! Binary glTF 2.0: metres, Y up, a node per storey with a node per entity under it.

mod file;
mod likeness;
mod materials;
mod pivots;
mod tree;

use super::Scope;
use crate::commands::Draft;
use crate::lot::{Id, Result};
use serde::Deserialize;
use tree::Builder;
use tsify::Tsify;

/// About the most memory that writing a file takes, with its copies.
pub const BYTES_PER_TRIANGLE: u64 = 330;

/// What a GLB file holds, and how it is arranged.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct GlbOptions {
    /// Adds the ground. False by default.
    pub ground: bool,
    /// Adds a node ending in "-colonly" beside each solid one, which Godot imports as a collision shape.
    pub collision: bool,
    /// Each node carries its own place and turn, and equal things share one mesh. A door's leaves are nodes on their
    /// hinges, and a group is a parent node. False by default.
    pub pivots: bool,
    /// Takes only these entities, with what is attached to them and the floors of the rooms that they close.
    #[tsify(type = "readonly Id[]")]
    pub ids: Option<Vec<Id>>,
    /// Keeps what only dresses a surface, such as gutters, ridge caps and cornices. True by default.
    pub ornament: bool,
}

impl Default for GlbOptions {
    fn default() -> Self {
        Self { ground: false, collision: false, pivots: false, ids: None, ornament: true }
    }
}

/// The lot, or a part of it, as a GLB file.
pub fn export(draft: &Draft, options: &GlbOptions) -> Result<Vec<u8>> {
    let scope =
        Scope { ground: options.ground, ornament: options.ornament, ..Scope::of(draft, options.ids.as_deref())? };
    let mut builder = Builder::new(&scope, options);
    let roots = builder.roots();
    Ok(builder.file.finish(roots, scope.lot.settings().attribution.clone()))
}
