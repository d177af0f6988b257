//! What construction asks of every type of entity.

use super::Part;
use super::floor::Slab;
use super::ground::Footing;
use super::roof::{Perch, RoofBody};
use super::shape::Polygons;
use crate::geometry::{Rect, Region, V2};
use crate::lot::{Id, Lot, Settings};

/// How an entity is built. The methods that have a body suit an entity with nothing of that sort.
pub trait Buildable {
    /// Where it is built, and whether it has to be built together with what it touches.
    fn reach(&self, lot: &Lot) -> Reach;

    /// Adds its meshes, once the shell stands. What is part of the shell adds none here: see `cluster.rs`.
    fn add_parts(&self, owner: Id, shell: &Shell, parts: &mut Vec<Part>);

    /// What the plan of its level shows of it, beside the walls, rooms and openings.
    fn plan_symbols(&self, settings: &Settings) -> Vec<Symbol>;

    /// Its faces before triangulation, in lot coordinates, if it is a block-out shape.
    fn polygons(&self, _settings: &Settings) -> Option<Polygons> {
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
    /// It reads or changes what else is there, so they are built together.
    Shared(Rect),
    /// It affects nothing else, so a fence does not tie a street into one cluster.
    Solitary(Rect),
    /// A roof that follows walls: a point among them, and how far it may stick out past any of them.
    Spilling(V2, f64),
    /// It is within the reach of this wall or roof.
    Host(Id),
}

/// The roofs and floors of a cluster, which other things stand on or reach up to.
pub struct Shell<'a> {
    /// The lot's.
    pub settings: &'a Settings,
    /// Joined and cut.
    pub roofs: &'a [RoofBody],
    /// Floors, ceilings and decks.
    pub slabs: &'a [Slab],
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
}
