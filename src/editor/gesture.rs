//! What the pointer has done so far.

use super::Optics;
use super::sizes::Typed;
use crate::geometry::{Ray, V2, V3};
use crate::lot::Milli;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A press that moves less than this many pixels is a click.
const DRAG_PIXELS: f64 = 5.0;

/// The most places that a drag remembers.
const LONGEST_TRAIL: usize = 900;

/// What the held keys mean, whichever keys they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Modifiers {
    /// Fill the room, or add to the selection.
    pub more: bool,
    /// No snapping.
    pub free: bool,
    /// Take walls or floors away, in place of building them.
    pub erase: bool,
    /// The pointer is a finger.
    pub coarse: bool,
    /// The press is the second of a double click.
    pub double: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub pixel: V2,
    pub ray: Ray,
    pub modifiers: Modifiers,
    pub optics: Optics,
    pub size: V2,
    pub typed: Typed,
}

impl Pointer {
    pub fn pixels_from(&self, point: V3) -> f64 {
        let (pixel, is_in_front) = self.optics.project(point, self.size);
        if is_in_front { pixel.distance(self.pixel) } else { f64::INFINITY }
    }

    /// How near it must be to take hold of something, in pixels.
    pub fn reach(&self) -> f64 {
        if self.modifiers.coarse { 24.0 } else { 13.0 }
    }

    /// How far it has been dragged along an axis since `start`.
    pub fn dragged_along(&self, start: &Self, origin: V3, axis: V3) -> f64 {
        // Seen end on, an axis has no length on screen, and up stands in for it.
        if start.ray.direction.dot(axis).abs() > 0.97 {
            return (start.pixel.y - self.pixel.y) * self.optics.metres_per_pixel(origin, self.size);
        }
        let along = |ray: &Ray| {
            let (slant, offset) = (ray.direction.dot(axis), ray.origin - origin);
            (offset.dot(axis) - slant * offset.dot(ray.direction)) / (1.0 - slant * slant).max(1e-3)
        };
        (along(&self.ray) - along(&start.ray)).clamp(-600.0, 600.0)
    }
}

/// One press and its release.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub press: Pointer,
    pub release: Pointer,
}

/// All that a tool remembers. Escape, blur, undo and a change of tool all cancel by clearing it.
#[derive(Clone, Debug, Default)]
pub struct Gesture {
    pub pointer: Option<Pointer>,
    pub press: Option<Pointer>,
    pub is_drag: bool,
    /// Where the pointer has been since the press, for tools that are drawn with.
    pub trail: Vec<Pointer>,
    /// For tools that take several clicks.
    pub earlier: Vec<Touch>,
    /// Until the pointer moves on, the tool does not offer the same thing again.
    pub has_just_built: bool,
    /// The last click changed the selection.
    pub has_just_selected: bool,
    /// How the held thing is turned.
    pub yaw: Milli,
    /// Whether its sizes are being typed, and what they are so far.
    pub is_typing: bool,
    pub typed: Typed,
    /// Once a drag is being typed, the hand may leave the pointer.
    pub is_frozen: bool,
    /// A click that began while it was being typed ends it, as Enter does.
    pub awaits_release: bool,
}

impl Gesture {
    pub fn is_under_way(&self) -> bool {
        self.press.is_some() || !self.earlier.is_empty()
    }

    /// A press that has not moved counts as a drag from now on, and the pointer still gives its direction.
    pub fn start_typing(&mut self) {
        (self.is_typing, self.is_frozen, self.has_just_built) = (true, self.is_drag, false);
        self.is_drag = self.press.is_some();
    }

    /// The last press has become one of the earlier touches.
    pub fn go_on(&mut self) {
        let earlier = std::mem::take(&mut self.earlier);
        *self = Self { earlier, pointer: self.pointer, yaw: self.yaw, ..Self::default() };
    }

    pub fn move_to(&mut self, pointer: Pointer) {
        if self.is_frozen {
            return;
        }
        self.is_drag |= self.press.is_some_and(|press| press.pixel.distance(pointer.pixel) > DRAG_PIXELS);
        self.has_just_built &= self.pointer.is_some_and(|last| last.pixel == pointer.pixel);
        self.pointer = Some(pointer);
        let last = self.trail.last().or(self.press.as_ref()).filter(|_| self.press.is_some());
        if last.is_some_and(|last| last.pixel.distance(pointer.pixel) > DRAG_PIXELS) && self.trail.len() < LONGEST_TRAIL
        {
            self.trail.push(pointer);
        }
    }

    /// Returns whether there was anything to cancel.
    pub fn cancel(&mut self) -> bool {
        let was_active = self.is_under_way();
        *self = Self { pointer: self.pointer, yaw: self.yaw, ..Self::default() };
        was_active
    }
}
