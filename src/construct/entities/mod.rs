//! How each type of entity is built: one module for each, as `lot/entities/mod.rs` lists them.

use super::Buildable;
use crate::lot::{Entity, with_every_entity};

macro_rules! declare_modules {
    ($($module:ident $struct:ident $name:literal,)*) => {
        $(mod $module;)*

        /// How an entity is built, whatever its type.
        pub fn buildable(entity: &Entity) -> &dyn Buildable {
            match entity { $(Entity::$struct(own) => own),* }
        }
    };
}

with_every_entity!(declare_modules);
