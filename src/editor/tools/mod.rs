//! The tools. What each does is a function from the gesture so far to a [`Proposal`], so cancelling one is
//! forgetting the gesture. The tools that make an entity are listed with it, in `editor/entities/`.

mod arrange;
pub(super) mod auto_roof;
pub(super) mod building;
mod demolish;
mod drag;
mod erase;
pub(super) mod floor;
mod furnish;
mod gap;
pub(super) mod garden;
mod lean_to;
mod measure;
pub(super) mod object;
pub(super) mod opening;
mod paint;
pub(super) mod paste;
pub(super) mod place;
mod polygon;
pub(super) mod porch;
pub(super) mod roof;
mod rooftop;
pub(super) mod room;
mod ruled;
mod sculpt;
mod select;
mod settings;
pub(super) mod shape;
pub(super) mod stairs;
mod veranda;
pub(super) mod wall;
mod wing;

pub use settings::{ToolOptions, ToolOptionsPatch, ToolPanel, ToolSettings, ToolSpec};

use super::context::{Context, Notes};
use super::entities;
use super::panel::Row;
use super::proposal::Proposal;
use crate::lot::{Error, Field, Given, InPatch, Lot, Result, phrase, titled};
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

/// Tools that belong together. The tool bar has a few groups in each of its modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum ToolGroup {
    /// Roofs, and what sits on them.
    Roofs,
    /// Walls, rooms, railings and fences.
    Walls,
    /// Doors and windows.
    Openings,
    /// Stairs, and the parts of a porch.
    Stairs,
    /// Paint and floors.
    Paint,
    /// Furniture, and rooms full of it.
    Furniture,
    /// Plants, paths and water.
    Garden,
    /// Whole buildings and styles.
    Buildings,
    /// Block-out shapes.
    Shapes,
    /// The ground's brushes.
    Ground,
    /// Selecting many things, and repeating them.
    Arrange,
    /// The tape, pictures to trace, and north.
    Measure,
}

/// What must be in view for an action. Taking its tool changes the view to suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The view stays.
    Any,
    /// It builds under the roofs, so the levels above are hidden.
    Indoors,
    /// It works inside rooms, so the walls in the way are lowered too.
    Rooms,
    /// It works on the outside of walls, so they are all up.
    Walls,
    /// It builds on roofs, so the whole house shows.
    Roofs,
}

/// What the pointer does. Several tools may share one, with other settings.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// Going between tools whose actions have one name keeps the view, and the turn of what is held.
    pub(super) name: &'static str,
    pub(super) propose: fn(&Context) -> Proposal,
    /// What the pointer will do, when there is nothing more particular to say.
    pub(super) hint: &'static str,
    pub(super) sight: Sight,
    /// Whether the turning keys turn what is about to be placed.
    pub(super) holds_something: bool,
    /// Whether it works on the selection, which taking it then keeps.
    pub(super) needs_selection: bool,
    pub(super) snaps_to_faces: bool,
}

impl Action {
    pub(super) const fn new(name: &'static str, propose: fn(&Context) -> Proposal, hint: &'static str) -> Self {
        Self {
            name,
            propose,
            hint,
            sight: Sight::Any,
            holds_something: false,
            needs_selection: false,
            snaps_to_faces: false,
        }
    }

    pub(super) const fn seeing(self, sight: Sight) -> Self {
        Self { sight, ..self }
    }

    pub(super) const fn holding(self) -> Self {
        Self { holds_something: true, ..self }
    }

    pub(super) const fn on_selection(self) -> Self {
        Self { needs_selection: true, ..self }
    }

    pub(super) const fn with_faces(self) -> Self {
        Self { snaps_to_faces: true, ..self }
    }

    pub(super) fn proposal(&self, context: &Context) -> Proposal {
        let proposal = (self.propose)(context);
        let Notes { snapped, sizes } = context.notes.take();
        let hint = if proposal.hint.is_empty() { self.hint } else { proposal.hint };
        Proposal { hint, snapped, sizes: if context.gesture.is_under_way() { sizes } else { Vec::new() }, ..proposal }
    }
}

/// A button of the tool bar.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Tool {
    /// As `setTool` and the `tools` attribute spell it.
    pub name: String,
    /// What its button says.
    pub label: String,
    /// Null for those that are always at hand.
    pub group: Option<ToolGroup>,
    /// A name in the `tools` attribute that stands for it and for others like it.
    pub family: Option<&'static str>,
    #[serde(skip)]
    pub(super) action: Action,
    /// Its settings where they differ from the declared defaults.
    #[serde(skip)]
    pub(super) usual: ToolSettings,
    #[serde(skip)]
    pub(super) rows: fn(&ToolSettings) -> Vec<Row>,
}

impl Tool {
    pub(super) fn new(name: &str, group: impl Into<Option<ToolGroup>>, action: Action) -> Self {
        Self {
            name: name.to_owned(),
            label: titled(name),
            group: group.into(),
            family: None,
            action,
            usual: ToolSettings::default(),
            rows: |_| Vec::new(),
        }
    }

    pub(super) fn labelled(self, label: &str) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    /// Says which type of entity it makes, and with which fields unless the user sets others.
    pub(super) fn making<T: InPatch>(mut self, usual: T::Patch) -> Self {
        self.usual.spec = ToolSpec::Entity(Given::only(T::wrap(usual)));
        self
    }

    pub(super) fn with_options(mut self, usual: ToolOptionsPatch) -> Self {
        self.usual.options = usual;
        self
    }

    /// Gives it a panel. The rows may depend on what is set.
    pub(super) fn with_rows(self, rows: fn(&ToolSettings) -> Vec<Row>) -> Self {
        Self { rows, ..self }
    }

    /// The tool that is in hand when no other is.
    pub fn select() -> Self {
        Self::new("select", None, select::SELECT)
    }

    /// Whether it is [`Self::select`].
    pub fn is_select(&self) -> bool {
        self.action.name == select::SELECT.name
    }

    pub(super) fn is_brush(&self) -> bool {
        matches!(self.usual.spec, ToolSpec::Brush(_))
    }

    /// Every tool that a lot offers, in the tool bar's order.
    pub fn all(lot: &Lot) -> Vec<Self> {
        let always = vec![Self::select(), Self::new("demolish", None, demolish::DEMOLISH)];
        let mut tools = [
            always,
            measure::tools(),
            entities::tools(lot),
            furnish::tools(),
            paint::tools(),
            sculpt::tools(),
            arrange::tools(),
        ]
        .concat();
        // A lot may define a kind of roof that has another tool's name.
        let taken: Vec<String> =
            tools.iter().filter(|tool| !roof::is_roof_tool(tool)).map(|tool| tool.name.clone()).collect();
        for tool in tools.iter_mut().filter(|tool| roof::is_roof_tool(tool) && taken.contains(&tool.name)) {
            tool.name.push_str("-roof");
            tool.label = titled(&tool.name);
        }
        tools
    }

    /// The lot's tool of this name.
    pub fn named(name: &str, lot: &Lot) -> Result<Self> {
        let found = Self::all(lot).into_iter().find(|tool| tool.name == name);
        found.ok_or_else(|| Error::invalid("tool", phrase!("\"{name}\" is not a tool", name)))
    }

    /// Reads settings as a host page gives them.
    pub fn read_settings(&self, given: serde_json::Value) -> Result<ToolSettings> {
        self.usual.read_like(given)
    }

    /// Fails if the tool could not work on this lot with these settings.
    pub fn check(&self, chosen: ToolSettings, lot: &Lot) -> Result<()> {
        chosen.over(self.usual.clone())?.with_defaults(lot).map(drop)
    }

    /// As [`Self::check`], for what a user has typed. A number that a program could leave to be clamped is refused.
    pub fn check_typed(&self, chosen: ToolSettings, lot: &Lot) -> Result<()> {
        Field { clamps: false, ..ToolOptions::SIZE }.check(&chosen.options.size)?;
        self.check(chosen, lot)
    }

    /// The chosen settings over its usual ones, checked.
    pub(super) fn settings(&self, mut chosen: ToolSettings, lot: &Lot) -> Result<ToolSettings> {
        chosen.fit_to(lot);
        self.check(chosen.clone(), lot)?;
        chosen.over(self.usual.clone())
    }
}
