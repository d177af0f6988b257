//! Ridgepole: a building sandbox. A module uses only those listed before it in `docs/architecture.md`.

pub mod geometry;
pub mod lot;
pub mod construct;
pub mod commands;
pub mod editor;
pub mod exchange;

#[cfg(target_arch = "wasm32")]
pub mod api;
#[cfg(target_arch = "wasm32")]
pub mod render;
