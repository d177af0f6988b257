//! Draws a [`Picture`](crate::editor::Picture). The only importer of three-d. It holds nothing that cannot be made
//! again, so it is thrown away when its context is lost.

mod batch;
mod cells;
mod close_up;
mod crowd;
mod easel;
mod film;
mod lens;
mod materials;
mod passes;
mod programs;
mod projection;
mod renderer;
mod rooms;
mod shadows;
mod stock;
mod surroundings;
mod underlays;
mod vertices;

pub use easel::{Easel, Purpose};
