//! The tools. Each is a function from the gesture so far to a [`Proposal`], so cancelling one is forgetting the gesture.

mod auto_roof;
mod building;
mod demolish;
mod floor;
mod lean_to;
mod opening;
mod paint;
mod place;
mod polygon;
mod roof;
mod room;
mod sculpt;
mod select;
mod shape;
mod wall;

use super::context::Context;
use super::proposal::Proposal;
use crate::lot::EntityType;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Select,
    Demolish,
    Eyedropper,
    Roof,
    AutoRoof,
    Dormer,
    Skylight,
    Chimney,
    Wall,
    Room,
    Opening,
    Stairs,
    Column,
    Paint,
    Floor,
    Shape,
    PolyShape,
    Building,
    Style,
    Sculpt,
}

impl Tool {
    pub(super) fn propose(self, context: &Context) -> Proposal {
        let proposal = match self {
            Self::Select => select::propose(context),
            Self::Demolish => demolish::propose(context),
            Self::Eyedropper => paint::pick_up(context),
            Self::Roof => roof::propose(context),
            Self::AutoRoof => auto_roof::propose(context),
            Self::Dormer => place::fixture(context, EntityType::Dormer),
            Self::Skylight => place::fixture(context, EntityType::Skylight),
            Self::Chimney => place::fixture(context, EntityType::Chimney),
            Self::Wall => wall::propose(context),
            Self::Room => room::propose(context),
            Self::Opening => opening::propose(context),
            Self::Stairs => place::stairs(context),
            Self::Column => place::column(context),
            Self::Paint => paint::propose(context),
            Self::Floor => floor::propose(context),
            Self::Shape => shape::propose(context),
            Self::PolyShape => shape::propose_poly(context),
            Self::Building => building::propose(context),
            Self::Style => building::restyle(context),
            Self::Sculpt => sculpt::propose(context),
        };
        if proposal.hint.is_empty() { Proposal { hint: self.hint(), ..proposal } } else { proposal }
    }

    /// What the pointer will do, when there is nothing more particular to say.
    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Select => "Pick a tool, or click something to select it. Drag the ground to look around",
            Self::Demolish => "Click something to remove it",
            Self::Eyedropper => "Click a surface to pick up its material",
            Self::Roof => "Click to place a roof, or drag out its footprint",
            Self::AutoRoof => "Click a building to roof it",
            Self::Dormer | Self::Skylight | Self::Chimney => "Click a slope of a roof",
            Self::Wall => "Drag from corner to corner. Alt for any angle, Ctrl to erase",
            Self::Room => "Drag out a room",
            Self::Opening => "Click a wall",
            Self::Stairs => "Click to place the stairs. Comma and full stop turn them",
            Self::Column => "Click to place a column",
            Self::Paint => "Click a surface to paint it. Shift for the whole room, outside or roof",
            Self::Floor => "Click or drag to lay floor. Shift fills the room, Ctrl removes",
            Self::Shape => "Click to place the shape, or drag out its footprint",
            Self::PolyShape => "Click the corners of an outline",
            Self::Building => "Drag out a building, or click its corners",
            Self::Style => "Click a house to give it this style",
            Self::Sculpt => "Hold and drag on the ground. Ctrl swaps raise and lower",
        }
    }

    pub(super) fn holds_something(self) -> bool {
        matches!(self, Self::Roof | Self::Stairs | Self::Shape)
    }

    pub(super) fn builds_indoors(self) -> bool {
        matches!(self, Self::Wall | Self::Room | Self::Stairs | Self::Floor)
    }

    pub(super) fn needs_roofs_in_view(self) -> bool {
        matches!(self, Self::Dormer | Self::Skylight | Self::Chimney | Self::Building | Self::Style)
    }
}
