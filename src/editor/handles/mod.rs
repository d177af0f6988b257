//! The selection's drag handles. Each turns a displacement into commands.

pub mod garden;
mod moving;
pub mod rings;
pub mod roof;

pub use moving::{moved, walls_on_top};

use super::Selection;
use super::entities::editable;
use super::proposal::Line;
use crate::commands::{Command, Draft};
use crate::geometry::{Segment, V2, V3, bearing_of, lift};
use crate::lot::{Given, Id, Milli, Patch, Point, Side};

/// Shapes snap to this share of a tile.
pub const FINE: f64 = 0.25;

/// How a handle has been moved.
#[derive(Clone, Copy)]
pub struct Pull {
    /// Along its axis.
    pub distance: f64,
    /// In plan.
    pub by: V2,
    pub snaps: bool,
    /// Set for a click with the erase key.
    pub erases: bool,
}

impl Pull {
    /// A value on a grid of this step, if snapping is on.
    pub fn round(&self, value: f64, step: f64) -> f64 {
        if self.snaps { (value / step).round() * step } else { value }
    }

    /// A length that was `before`, pulled and snapped, and no less than `least`.
    pub fn length(&self, before: f64, step: f64, least: f64) -> Option<Milli> {
        Some(Milli::new(self.round(before + self.distance, step).max(least)))
    }

    pub fn point(&self, from: V2, tile: f64) -> Point {
        (from + self.by).map(|value| self.round(value, tile)).into()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    /// Along a unit direction, by this much for each press of a key.
    Axis(V3, f64),
    Plan,
    /// It is clicked, and so is the roof anywhere along its edge, if it has one.
    Click(Option<Segment>),
}

pub struct Handle {
    pub name: String,
    pub at: V3,
    pub motion: Motion,
    pub hint: &'static str,
    /// Where the length that it changes is measured from.
    pub datum: Option<V3>,
    /// What is unwise about dragging it.
    pub warning: Option<&'static str>,
    pub edit: Box<dyn Fn(Pull) -> Vec<Command>>,
}

impl Handle {
    /// A handle that changes some fields of one entity.
    pub fn new<Change: Into<Given>>(
        id: Id,
        name: impl Into<String>,
        at: V3,
        motion: Motion,
        hint: &'static str,
        fields: impl Fn(Pull) -> Change + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            at,
            motion,
            hint,
            datum: None,
            warning: None,
            edit: Box::new(move |pull| vec![Command::Update { id, fields: fields(pull).into() }]),
        }
    }

    /// A vertical handle that sets one field, from the top of a height that is measured.
    pub fn rising(id: Id, foot: V3, height: f64, [least, step]: [f64; 2], set: fn(Option<Milli>) -> Patch) -> Self {
        let fields = move |pull: Pull| set(pull.length(height, step, least));
        Self {
            datum: Some(foot),
            ..Self::new(
                id,
                "height",
                foot + V3::Y * height,
                Motion::Axis(V3::Y, step.max(0.1)),
                "Drag up or down to change the height",
                fields,
            )
        }
    }

    /// The handle in the middle of one side of a rectangle.
    pub fn of_side<Change: Into<Given>>(
        id: Id,
        side: Side,
        edge: Segment,
        [height, step]: [f64; 2],
        fields: impl Fn(Pull) -> Change + 'static,
    ) -> Self {
        Self::new(
            id,
            side.name(),
            lift(edge.middle(), height),
            sideways(-edge.normal(), step),
            "Drag to move this side",
            fields,
        )
    }

    /// The handle above a shape that lifts it off its floor.
    pub fn lifting(id: Id, top: V3, elevation: Milli, step: f64, set: fn(Option<Milli>) -> Patch) -> Self {
        let fields = move |pull: Pull| set(pull.length(elevation.get(), step, f64::NEG_INFINITY));
        Self::new(id, "lift", top + V3::Y * 0.9, Motion::Axis(V3::Y, step), "Drag to lift it", fields)
    }

    /// The handle at the end of an arm that turns something about its middle, by 15° while it snaps.
    pub fn turning(id: Id, middle: V3, arm: V2, yaw: Milli, set: fn(Option<Milli>) -> Patch) -> Self {
        let fields = move |pull: Pull| {
            set(Some(Milli::new(pull.round(yaw.get() + bearing_of(arm + pull.by) - bearing_of(arm), 15.0))))
        };
        Self::new(id, "turn", middle + lift(arm, 0.0), Motion::Plan, "Drag to turn it", fields)
    }

    pub fn measure(&self) -> Option<Line> {
        self.datum.map(|datum| Line::open(vec![datum, self.at]).measured())
    }

    /// For a key: right or up moves it outward along its axis, or by `step` in plan.
    pub fn nudged(&self, keys: V2, step: V2) -> Vec<Command> {
        let distance = if let Motion::Axis(_, size) = self.motion { (keys.x + keys.y) * size } else { 0.0 };
        (self.edit)(Pull { distance, by: step, snaps: true, erases: false })
    }
}

pub fn sideways(direction: V2, step: f64) -> Motion {
    Motion::Axis(lift(direction, 0.0), step)
}

/// A single selected entity has handles. A building's are those of its storey on `level`.
pub fn of(draft: &Draft, selection: &Selection, level: u8) -> Vec<Handle> {
    let &[id] = selection.ids.as_slice() else { return Vec::new() };
    draft.lot().entity(id).map_or_else(|_| Vec::new(), |entity| editable(entity).handles(id, draft, level))
}
