//! What a tool answers: the commands that a release would apply, and what to show meanwhile.

use super::Selection;
use super::dimensions::Measured;
use super::sizes::Size;
use super::snapping::Snapped;
use super::stops::Stretch;
use crate::commands::{Brush, Command};
use crate::construct::Surface;
use crate::geometry::{Mesh, Rect, V3};
use crate::lot::{Code, Error, Id, LotObjectPatch, Material, Phrase, Point};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub points: Vec<V3>,
    pub is_closed: bool,
    /// Whether each stretch shows its length.
    pub is_measured: bool,
}

impl Line {
    pub fn open(points: Vec<V3>) -> Self {
        Self { points, is_closed: false, is_measured: false }
    }

    pub fn closed(points: Vec<V3>) -> Self {
        Self { is_closed: true, ..Self::open(points) }
    }

    pub fn measured(self) -> Self {
        Self { is_measured: true, ..self }
    }
}

/// CSS cursor names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Cursor {
    Default,
    Pointer,
    Grab,
    Grabbing,
    #[default]
    Crosshair,
    NotAllowed,
}

/// What follows the release, once the commands are applied.
#[derive(Clone, Debug, Default)]
pub enum Then {
    #[default]
    Stay,
    /// The gesture goes on, and nothing is applied yet.
    Continue,
    /// What was made is selected, and the select tool returns.
    SelectMade,
    /// The same, but the tool stays in hand.
    SelectMadeAndStay,
    Select(Selection),
    /// The same, and the select tool returns.
    SelectAndReturn(Selection),
    /// The gesture goes on until a size has been typed for it.
    AskSize,
    /// The selection grows to its whole house.
    SelectHouse,
    PickUp(Material, Surface),
    /// The fields with which to place another like it.
    PickUpObject(Box<LotObjectPatch>),
}

#[derive(Clone, Debug, Default)]
pub struct Proposal {
    pub commands: Vec<Command>,
    /// The same without snapping, for a mesh that follows the pointer smoothly.
    pub smooth: Vec<Command>,
    /// The same for any share of the drag, so that a rule can stop it short.
    pub stretch: Option<Stretch>,
    pub is_previewed: bool,
    /// Whether what is made shows translucent.
    pub is_ghost: bool,
    /// The handle that is being dragged.
    pub held: Option<String>,
    pub then: Then,
    pub lines: Vec<Line>,
    /// Points to mark, such as the corner that a wall would start from.
    pub dots: Vec<V3>,
    /// A surface to tint, such as tiles.
    pub area: Mesh,
    /// What would be demolished.
    pub doomed: Vec<Id>,
    /// The surface of what would be erased.
    pub doomed_area: Mesh,
    /// A release is refused if what is made or dragged would have a problem.
    pub must_be_sound: bool,
    /// The level that it builds on, which the view goes to.
    pub level: Option<u8>,
    /// A brush, and where it is on the ground.
    pub stroke: Option<(Brush, Option<Point>)>,
    pub hint: &'static str,
    pub cursor: Cursor,
    pub refusal: Option<Error>,
    /// What is unwise about it, though it is allowed.
    pub warning: Option<&'static str>,
    /// Those that can be typed.
    pub sizes: Vec<Size>,
    /// What holds the pointer's point, if anything.
    pub snapped: Option<Snapped>,
    /// A selection box, in pixels.
    pub rubber_band: Option<Rect>,
    /// In place of the lengths of what is made.
    pub dimensions: Vec<Measured>,
}

impl Proposal {
    pub fn hint(hint: &'static str) -> Self {
        Self { hint, ..Self::default() }
    }

    pub fn refused(reason: impl Into<Phrase>) -> Self {
        Self { refusal: Some(Error::new(Code::DoesNotFit, reason)), ..Self::default() }
    }

    pub fn of(command: Command, hint: &'static str) -> Self {
        Self { commands: vec![command], is_previewed: true, ..Self::hint(hint) }
    }

    /// Something new, shown translucent and selected once it is placed.
    pub fn placing(command: Command, hint: &'static str) -> Self {
        Self { is_ghost: true, then: Then::SelectMade, ..Self::of(command, hint) }
    }
}
