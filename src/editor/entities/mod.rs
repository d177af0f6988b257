//! How each type of entity is edited: one module for each, as `lot/entities/mod.rs` lists them.

use super::editable::Editable;
use super::tools::Tool;
use crate::lot::{self, Entity, Lot, with_every_entity};

macro_rules! declare_modules {
    ($($module:ident $struct:ident $name:literal,)*) => {
        $(pub(super) mod $module;)*

        /// How an entity is edited, whatever its type.
        pub fn editable(entity: &Entity) -> &dyn Editable {
            match entity { $(Entity::$struct(own) => own),* }
        }

        /// The tools of every type of entity.
        pub fn tools(lot: &Lot) -> Vec<Tool> {
            [$(lot::$struct::tools(lot)),*].concat()
        }
    };
}

with_every_entity!(declare_modules);
