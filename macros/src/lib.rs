//! The derives behind `#[field(...)]`. `src/lot/field.rs` says what a declaration can hold.

mod declared;
mod field;
mod patch;

use proc_macro::TokenStream;
use syn::{DeriveInput, Error, parse_macro_input};

/// Gives a struct a `Field` constant for each of its fields, and checks their ranges.
#[proc_macro_derive(Declared, attributes(field))]
pub fn declared(input: TokenStream) -> TokenStream {
    declared::derive(&parse_macro_input!(input as DeriveInput)).unwrap_or_else(Error::into_compile_error).into()
}

/// Makes a second struct, such as `WallPatch` for `Wall`, in which any field may be left out.
///
/// An entity also says `#[stands_on(Storey)]`, `#[stands_on(Wall)]` or `#[stands_on(Roof)]`, and gets a TypeScript
/// spec. One on a wall or a roof has the fields `host` and `offset`, and one on a wall also has `side`.
#[proc_macro_derive(Patchable, attributes(field, stands_on))]
pub fn patchable(input: TokenStream) -> TokenStream {
    patch::derive(&parse_macro_input!(input as DeriveInput)).unwrap_or_else(Error::into_compile_error).into()
}
