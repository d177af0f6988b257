//! The core's tests, as one binary. Each reads as a claim about a building.
#![cfg(not(target_arch = "wasm32"))]

mod auto_roofs;
mod buildings;
mod declarations;
mod doubled;
mod editing;
mod files;
mod gestures;
mod ground;
mod images;
mod joins;
mod migrations;
mod openings;
mod plot;
mod random_edits;
mod regions;
mod replicas;
mod roofs;
#[path = "../scripted/mod.rs"]
mod scripted;
mod shapes;
mod strategies;
mod tally;
mod walls;
