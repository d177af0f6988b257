//! Building a thing only once. Copying, pasting, mirroring, repeating and linked groups all take a [`Clip`] of the lot
//! and place it again with a motion.

mod belongings;
mod clip;
mod groups;
mod links;
mod locks;
mod mirror;
mod paste;
mod placing;
mod repeat;
mod taking;
mod veil;

pub use belongings::Belongings;
pub use clip::Clip;
pub use groups::{GroupChange, GroupInfo};
pub use mirror::Mirroring;
pub use paste::Pasting;
pub use repeat::Repeating;
pub use taking::Besides;
pub(super) use veil::Veil;
