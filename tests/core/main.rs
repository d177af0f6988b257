//! The core's tests, as one binary. Each reads as a claim about a building.
#![cfg(not(target_arch = "wasm32"))]

mod auto_roofs;
mod budget;
mod buildings;
mod carried_objects;
mod carried_on_roofs;
mod carried_rooms;
mod catalogue;
mod changed_plans;
mod closed_roofs;
mod curved_roofs;
mod curved_walls;
mod declarations;
mod doubled;
mod editing;
mod files;
mod furnishing;
mod garden;
mod gestures;
mod ground;
mod hands;
mod houses;
mod images;
mod intentions;
mod joins;
mod kept;
mod migrations;
mod models;
mod objects;
mod openings;
mod ornament;
mod placing;
mod plot;
mod porches;
mod random_edits;
mod regions;
mod replicas;
mod roofs;
#[path = "../scripted/mod.rs"]
mod scripted;
mod shapes;
mod sites;
mod stairs;
mod strategies;
mod tally;
mod walls;
