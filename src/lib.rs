//! Ridgepole: a building sandbox. A module uses only those listed before it in `docs/architecture.md`.

pub mod commands;
pub mod construct;
pub mod editor;
pub mod exchange;
pub mod geometry;
pub mod light;
pub mod lot;
pub mod quantities;
pub mod sun;

#[cfg(target_arch = "wasm32")]
pub mod api;
#[cfg(target_arch = "wasm32")]
pub mod render;
