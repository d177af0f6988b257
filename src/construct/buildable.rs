//! What construction asks of every type of entity.

use super::ground::Footing;
use super::roof::Perch;
use super::shape::Block;
use super::{Filing, Part, Shell};
use crate::geometry::{Rect, Region, V2};
use crate::lot::{Id, Lot, Settings};

/// How an entity is built. The methods that have a body suit an entity with nothing of that sort.
pub trait Buildable {
    /// Where it is built.
    fn reach(&self, lot: &Lot) -> Reach;

    /// About how many triangles it comes to, found without building it. The lot's budget adds these up. Stretches of
    /// wall are counted apart, since they depend on what a wall meets.
    fn triangles(&self, lot: &Lot) -> f64;

    /// Enters it in the tables of the shell, if it is part of that.
    fn file(&self, _filing: &Filing) {}

    /// Adds its meshes, once the shell stands. What is part of the shell adds none here: see `stages.rs`.
    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>);

    /// What the plan of its level shows of it, beside the walls, rooms and openings.
    fn plan_symbols(&self, lot: &Lot) -> Vec<Symbol>;

    /// Its faces and how it leans, if it is a block-out shape.
    fn block(&self, _settings: &Settings) -> Option<Block> {
        None
    }

    /// What it has to be carried down to the ground by, where that lies lower.
    fn footing(&self, _owner: Id, _settings: &Settings) -> Option<Footing> {
        None
    }

    /// The plan that it takes of a roof if it sits here, or why it cannot. Only for what stands on a roof.
    fn plan_on(&self, _perch: &Perch) -> Result<Region, &'static str> {
        Err("it does not go on a roof")
    }

    /// Whether the roof report measures it.
    fn has_slopes(&self) -> bool {
        false
    }

    /// Whether building it can end in a [`super::Problem`].
    fn can_fail(&self) -> bool {
        false
    }
}

/// The area that everything built for an entity lies in.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    /// For a roof that follows walls, it is only the point that names them.
    Area(Rect),
    /// It is within the reach of this wall or roof.
    Host(Id),
}

/// Something drawn in a plan.
pub enum Symbol {
    /// An area, with the class that its SVG path gets.
    Area(&'static str, Region, Fill),
    /// An arrow, by its middle and its direction.
    Arrow(V2, V2),
}

/// How an area of a plan is drawn.
#[derive(Clone, Copy)]
pub enum Fill {
    /// White with a thin line, for what lies below the cut.
    Outlined,
    /// Grey with a line.
    Shaded,
    /// Black, for what the plan cuts through.
    Solid,
    /// A thin line round nothing, for what lies under or hangs over other things.
    Clear,
    /// Pale green with a thin line.
    Planted,
    /// Pale blue with a thin line.
    Water,
}
