//! The selection's drag handles. Each turns a displacement into commands.

pub mod garden;
mod moving;
pub mod rings;
pub mod roof;

use super::Optics;
use super::dimensions::{Dimension, Measured};
use super::ruler::Grid;
use super::sizes::Size;
use super::stops::Stretch;
use crate::construct::View;
pub use moving::{moved, moving};

use super::Selection;
use super::entities::editable;
use super::proposal::Line;
use crate::commands::{Command, Draft};
use crate::geometry::{Frame, Rect, Segment, V2, V3, bearing_of, lift, plan};
use crate::lot::{Given, Id, Milli, Patch, Point, Side, Snap};
use std::rc::Rc;

/// Shapes snap to this share of a tile.
pub const FINE: f64 = 0.25;

/// How a handle has been moved.
#[derive(Clone, Copy)]
pub struct Pull {
    /// Along its axis.
    pub distance: f64,
    /// In plan.
    pub by: V2,
    /// None while snapping is off.
    pub grid: Option<Grid>,
    /// What has been typed for an angle.
    pub angle: Option<f64>,
    /// Set for a click with the erase key.
    pub erases: bool,
}

impl Pull {
    /// Exactly this far along a handle's axis.
    pub fn exact(distance: f64) -> Self {
        Self { distance, by: V2::ZERO, grid: None, angle: None, erases: false }
    }

    /// A length on the user's grid, if snapping is on. `usual` is its step on the lot's own tiles and in metres.
    pub fn round(&self, length: f64, usual: f64) -> f64 {
        self.grid.map_or(length, |grid| self.round_number(length, grid.step_for(usual)))
    }

    /// The same for what is no length.
    pub fn round_number(&self, value: f64, step: f64) -> f64 {
        if self.grid.is_some() { (value / step).round() * step } else { value }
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

/// A size that a handle changes.
#[derive(Clone, Copy)]
pub struct Span {
    pub size: Size,
    /// How much it grows for each metre that the handle goes.
    pub gain: f64,
    /// Where it is shown while its entity is selected.
    pub shown: Option<Measured>,
}

impl Span {
    pub fn of(size: Size) -> Self {
        Self { size, gain: 1.0, shown: None }
    }

    pub fn shown(label: &'static str, measured: Measured) -> Self {
        Self { shown: Some(measured), ..Self::of(Size::length(label, measured.length)) }
    }
}

pub struct Handle {
    pub name: String,
    pub at: V3,
    pub motion: Motion,
    pub hint: &'static str,
    /// Where the length that it changes is measured from.
    pub datum: Option<V3>,
    /// The size that it changes, if that is not its distance from the datum.
    pub span: Option<Span>,
    /// What is unwise about dragging it.
    pub warning: Option<&'static str>,
    pub edit: Rc<dyn Fn(Pull) -> Vec<Command>>,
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
            span: None,
            warning: None,
            edit: Rc::new(move |pull| vec![Command::Update { id, fields: fields(pull).into() }]),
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
        (frame, rect): (Frame, Rect),
        [height, step]: [f64; 2],
        fields: impl Fn(Pull) -> Change + 'static,
    ) -> Self {
        let edge = side.edge(&frame, rect);
        let (label, beside) = match side {
            Side::Front => ("Depth", Side::Left),
            Side::Back => ("Depth", Side::Right),
            Side::Left => ("Width", Side::Front),
            Side::Right => ("Width", Side::Back),
        };
        let span = Some(Span::shown(label, Measured::along(beside.edge(&frame, rect), height, None)));
        let (at, motion) = (lift(edge.middle(), height), sideways(-edge.normal(), step));
        Self { span, ..Self::new(id, side.name(), at, motion, "Drag to move this side", fields) }
    }

    /// The handle above a shape that lifts it off its floor.
    pub fn lifting(id: Id, top: V3, elevation: Milli, step: f64, set: fn(Option<Milli>) -> Patch) -> Self {
        let fields = move |pull: Pull| set(pull.length(elevation.get(), step, f64::NEG_INFINITY));
        let span = Some(Span::of(Size::length("Elevation", elevation.get())));
        Self { span, ..Self::new(id, "lift", top + V3::Y * 0.9, Motion::Axis(V3::Y, step), "Drag to lift it", fields) }
    }

    /// The handle at the end of an arm that turns something about its middle, by 15° while it snaps.
    pub fn turning(id: Id, middle: V3, arm: V2, yaw: Milli, set: fn(Option<Milli>) -> Patch) -> Self {
        let fields = move |pull: Pull| {
            let dragged = pull.round_number(yaw.get() + bearing_of(arm + pull.by) - bearing_of(arm), 15.0);
            set(Some(Milli::new(pull.angle.unwrap_or(dragged))))
        };
        let span = Some(Span::of(Size::angle("Direction", yaw.get())));
        Self { span, ..Self::new(id, "turn", middle + lift(arm, 0.0), Motion::Plan, "Drag to turn it", fields) }
    }

    /// A plan has no up.
    pub fn can_be_pulled_in(&self, optics: &Optics) -> bool {
        !(optics.is_flat && matches!(self.motion, Motion::Axis(V3::Y, _)))
    }

    /// None if it changes no one size.
    pub fn span(&self) -> Option<Span> {
        let of_datum = |datum: V3| {
            let Motion::Axis(axis, _) = self.motion else { return None };
            let length = (self.at - datum).dot(axis);
            let upright = Measured { ends: [datum, self.at], inside: datum - V3::ONE, length, faces: None };
            Some(if axis == V3::Y {
                Span::shown("Height", upright)
            } else {
                Span::of(Size::length("Distance", length))
            })
        };
        self.span.or_else(|| of_datum(self.datum?))
    }

    pub fn measure(&self) -> Option<Line> {
        self.datum.map(|datum| Line::open(vec![datum, self.at]).measured())
    }

    /// For a key: right or up moves it outward along its axis, or by `step` in plan.
    pub fn nudge(&self, keys: V2, step: V2, grid: Grid) -> Pull {
        let distance = if let Motion::Axis(_, size) = self.motion {
            (keys.x + keys.y) * if grid.snap() == Snap::Tiles { size } else { grid.step_for(size) }
        } else {
            0.0
        };
        Pull { by: step, grid: Some(grid), ..Pull::exact(distance) }
    }

    /// Its commands for any share of a pull.
    pub fn stretch(&self, pull: Pull) -> Stretch {
        let edit = self.edit.clone();
        Stretch::new(move |_, share| edit(Pull { by: pull.by * share, ..Pull::exact(pull.distance * share) }))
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

/// A handle that shows a size.
struct Sizer {
    span: Span,
    measured: Measured,
    handle: Handle,
}

/// Of two that show one size, only that on the viewer's side.
pub fn dimensions_of(handles: Vec<Handle>, view: &View) -> Vec<Dimension> {
    let nearness = |Sizer { measured, .. }: &Sizer| {
        let middle = measured.ends[0].midpoint(measured.ends[1]);
        plan(measured.inside - middle).dot(view.looking)
    };
    let as_sizer = |handle: Handle| Some(Sizer { span: handle.span()?, measured: handle.span()?.shown?, handle });
    let mut sizers: Vec<Sizer> = handles.into_iter().filter_map(as_sizer).collect();
    sizers.sort_by(|a, b| a.span.size.label.cmp(b.span.size.label).then(nearness(b).total_cmp(&nearness(a))));

    let mut dimensions = Vec::new();
    while let Some(Sizer { span, mut measured, mut handle }) = sizers.pop() {
        if let Some(nearer) = sizers.pop_if(|other| other.span.size.label == span.size.label) {
            measured = nearer.measured;
            // Whichever side it shows on, it is the right or the back that moves.
            if matches!(nearer.handle.name.as_str(), "right" | "back") {
                handle = nearer.handle;
            }
        }
        let grow = move |_: &Draft, by: f64| (handle.edit)(Pull::exact(by / span.gain));
        dimensions.push(Dimension { name: span.size.label.to_lowercase(), measured, grow: Box::new(grow) });
    }
    dimensions
}
